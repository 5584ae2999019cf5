import type { ReactNode } from 'react';
import { moveCharacter } from '../../store/commands/parties';
import { isGmOf } from '../../store/queries/devices';
import { mayChange, partyRecordOrDeleted, type CharacterView } from '../../store/views';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/Page';

/** Tells a player why their character is no longer with a party. */
export function DeletedParty({ view }: { view: CharacterView }): ReactNode {
  const { character } = view;
  const party = partyRecordOrDeleted(character.party);
  if (!party?.name || party.present || isGmOf(character.party)) return null;
  return (
    <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-2">
      <Hint>The GM deleted the party “{party.name}”.</Hint>
      {mayChange(character) && (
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
