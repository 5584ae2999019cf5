/** A foe's rise: from a tile to a card, and from a card to a seat in the party. */
import { setting, type Effect } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import { effectsByHand } from '../../log/content';
import type { LogId } from '../../log/ids';
import { amendment, creationEntry } from '../changes';
import type { NewEntry } from '../entries';
import type { Table } from '../table';
import { hasFact, placeIdOf, runningFight, TURN_FACTS, withFact } from '../turn-facts';
import type { CharacterView } from '../views';
import { boardTurns, fightEntries } from './order';

/** Gives a foe a card and every rule. It stays private. */
export function promotionEntries(table: Table, view: CharacterView): NewEntry[] {
  const { log, system, character } = view;
  const { sheet } = character;
  const promoted = { ...sheet, ...system.foes.promote(sheet) } as Data;
  const effects: Effect[] = [...setting({ group: '' }), ...effectsByHand(system, sheet, promoted)];
  const alone = placeIdOf({ log, character: { ...character, group: '' } });
  return [{ log, content: { summary: 'Promoted', effects } }, ...splittingOff(table, view, alone)];
}

/** Makes a character of a foe as it stands now. Its past stays behind, in the private log. */
export function enlistingEntries(table: Table, view: CharacterView, member: LogId): NewEntry[] {
  const { name, sheet, party } = view.character;
  return [
    creationEntry(member, view.system, { name, sheet, party }),
    amendment(view.log, 'Joined the party', { present: false }),
    ...splittingOff(table, view, member),
  ];
}

/** Gives a foe's initiative, and its turn as that stands, to the new place `id`. */
function splittingOff(table: Table, foe: CharacterView, id: string): NewEntry[] {
  const { party } = foe.character;
  const running = runningFight(table, party);
  const { order, now } = boardTurns(table, party);
  const old = order.find((place) => place.id === placeIdOf(foe));
  if (!running || !old) return [];
  const fight = TURN_FACTS.reduce(
    (copied, fact) => withFact(copied, fact, id, hasFact(running, fact, old.id)),
    running,
  );
  const index = order.indexOf(old) + (old === now ? 1 : 0);
  const widened = order.toSpliced(index, 0, { ...old, id });
  return fightEntries(table, party, 'Turn order changed', { fight, order: widened });
}
