import type { ReactNode } from 'react';
import { moveCharacter } from '../../store/commands/parties';
import { isGmOf } from '../../store/queries/devices';
import { tableNow } from '../../store/state';
import { mayChange, partyRecordOrDeleted, type CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/Page';

/** Tells a player why their character is no longer with a party. */
export function DeletedParty({ view }: { view: CharacterView }): ReactNode {
  const { character } = view;
  const party = partyRecordOrDeleted(tableNow(), character.party);
  if (!party?.name || party.present || isGmOf(character.party)) return null;
  return (
    <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-2">
      <Hint>The GM deleted the party “{party.name}”.</Hint>
      {mayChange(tableNow(), character) && (
        // They keep the house rules that they have been playing by.
        <Button
          once
          className="text-sm"
          onClick={() => moveCharacter({ ...view, rules: party.rules }, '')}
        >
          Play on alone
        </Button>
      )}
    </div>
  );
}
