import type { ReactNode } from 'react';
import type { Character } from '../../log/records/character';
import type { LogId } from '../../log/ids';
import { acceptClaim, claimedAway, play } from '../../store/commands/devices';
import { deviceIn, isOutside } from '../../store/queries/devices';
import { useSetting } from '../../store/settings';
import { useStore } from '../../store/state';
import { Button, ButtonRow } from '../../ui/Button';
import { Problem } from '../../ui/Page';

/** Tells a player that another phone has claimed their character, until they answer. */
export function ClaimedAway({ sheet }: { sheet: LogId }): ReactNode {
  const isUnanswered = useSetting(claimedAway).includes(sheet);
  const character = useStore((state) => state.snapshots[sheet]?.record as Character | undefined);
  const device = useStore((state) => state.device);
  if (!isUnanswered || !character?.party || character.player === device) return null;

  const { name, party, player } = character;
  const taker = deviceIn(party, player)?.name;
  return (
    <div className="flex flex-col gap-2">
      <Problem>
        {taker ? `${taker}’s phone` : 'Another phone'} has claimed {name}, so you can no longer
        change this sheet.
      </Problem>
      <ButtonRow>
        {!isOutside(party) && (
          <Button once onClick={() => play(party, sheet).then(() => acceptClaim(sheet))}>
            Take {name} back
          </Button>
        )}
        <Button once onClick={() => acceptClaim(sheet)}>
          That is fine
        </Button>
      </ButtonRow>
    </div>
  );
}
