/** A foe's rise: from a tile to a card, and from a card to a seat in the party. */
import type { Data } from '../../../engine/fields';
import { effectsByHand } from '../../../log/content';
import { logId, systemIdOf } from '../../../log/ids';
import { amendment, creationEntry } from '../../../table/changes';
import type { NewEntry } from '../../../table/entries';
import { boardTurns, orderEntries } from '../../../table/turns/order';
import { placeIdOf } from '../../../table/turns/shared-order';
import { partyRecord, type CharacterView } from '../../../table/views';
import { newId } from '../../command';
import { tableNow } from '../../state';
import { save } from '../../storage/save';
import { setting } from '../../../engine/effects';

/** Gives a foe a card and every rule. It stays private. */
export function promote(view: CharacterView): Promise<boolean> {
  const { log, system, character } = view;
  const { name, sheet, party } = character;
  const promoted = { ...sheet, ...system.foes.promote(sheet) } as Data;
  const effects = [...setting({ group: '' }), ...effectsByHand(system, sheet, promoted)];
  // A group's turn is not stored on the foes that it left unchanged.
  const hasActed = boardTurns(tableNow(), party).past.some(({ id }) => id === placeIdOf(view));
  if (hasActed) effects.push(['set', ['sheet', 'acted'], true]);
  const alone = placeIdOf({ ...view, character: { ...character, group: '' } });
  return save(`Promote ${name}`, [
    { log, content: { summary: 'Promoted', effects } },
    ...keepingInitiative(view, alone),
  ]);
}

/** Makes a character of a foe as it stands now. Its past stays behind, in the private log. */
export function enlist(view: CharacterView): Promise<boolean> {
  const { log, system, character } = view;
  const { name, sheet, party } = character;
  const member = logId('sheet', systemIdOf(log), newId());
  return save(`Add ${name} to the party`, [
    creationEntry(member, system, { name, sheet, party }),
    amendment(log, 'Joined the party', { present: false }),
    ...keepingInitiative(view, member),
  ]);
}

/** Gives the foe's initiative to the new place `id`, without moving the turn or giving a second. */
function keepingInitiative(foe: CharacterView, id: string): NewEntry[] {
  const { party } = foe.character;
  const fight = partyRecord(tableNow(), party)?.fight;
  const { order, now } = boardTurns(tableNow(), party);
  const old = order.find((place) => place.id === placeIdOf(foe));
  if (!fight || !old) return [];
  const index = order.indexOf(old) + (old === now ? 1 : 0);
  const widened = order.toSpliced(index, 0, { ...old, id });
  return orderEntries(tableNow(), party, fight, widened, 'Turn order changed');
}
