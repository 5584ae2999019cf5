import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { LogId } from '../../../log/ids';
import { showGroup } from '../../../store/commands/board/foes';
import { writeSetting } from '../../../store/commands/settings';
import { useSetting, type Setting } from '../../../store/settings';
import { useStore } from '../../../store/state';
import { gmRecord } from '../../../table/party';
import { isOnAPhone, partyRecord } from '../../../table/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Hint, Panel } from '../../../ui/Page';
import { useCardViews } from './hooks';

/** The ids of the groups that the GM has chosen to keep hidden. */
function keptHidden(party: LogId): Setting<string[]> {
  return { key: `kept hidden ${party}`, initial: NONE };
}
const NONE: string[] = [];

/** In a fight with phones at the table, asks once about each group that the players cannot see. */
export function ShowFoesOffer({ party }: { party: LogId }): ReactNode {
  const hasPhones = useCardViews(party).some(isOnAPhone);
  const kept = useSetting(keptHidden(party));
  const hidden = useStore(
    useShallow((table) =>
      partyRecord(table, party)?.fight
        ? gmRecord(table, party).groups.filter(({ shown }) => !shown)
        : [],
    ),
  );
  const unasked = hidden.filter(({ id }) => !kept.includes(id));
  if (!hasPhones || unasked.length === 0) return null;

  return (
    <Panel title="Can the players see them?">
      <Hint>
        They can then aim at them. They learn names, sizes and who is hurt, and no numbers.
      </Hint>
      <ButtonRow className="gap-1.5! text-sm">
        {unasked.map(({ id, name }) => (
          <Button key={id} once look="primary" onClick={() => showGroup(party, id, true)}>
            Show {name}
          </Button>
        ))}
        <Button
          once
          onClick={() =>
            writeSetting(
              keptHidden(party),
              hidden.map(({ id }) => id),
            )
          }
        >
          Keep hidden
        </Button>
      </ButtonRow>
    </Panel>
  );
}
