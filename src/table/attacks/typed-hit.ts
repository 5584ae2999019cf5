/** A typed hit as the pad shows it, before anything is rolled. */
import { requestOn, type SheetRequest } from '../requests';
import type { Table } from '../table';
import { characterView, type CharacterView } from '../views';
import { inputOfHit, isUnplaced, type Attack, type Target } from './attack';

/** One hit as the pad shows it, at this location if one is given. */
export function requestOfHit(
  table: Table,
  attack: Attack,
  target: Target,
  location?: string,
): SheetRequest {
  const view = characterView(table, target.log) as CharacterView;
  const placed = location ? { log: target.log, own: { ...target.own, location } } : target;
  const inFight = Boolean(view.party?.fight) || attack.startsFight;
  return requestOn(table, view, 'hit', inputOfHit(table, view, attack, placed), {
    eventId: 'forecast',
    inFight,
  });
}

/** Tells what the rules will switch on once a location is rolled. */
export function placeNotes(table: Table, attack: Attack, target: Target): string[] {
  const { view, action, input: shown } = requestOfHit(table, attack, target);
  const { fields } = action.input;
  if (!isUnplaced(view.system, attack, target) || fields.location?.kind !== 'choice') return [];
  return Object.entries(fields.location.options).flatMap(([location, place]) =>
    Object.entries(requestOfHit(table, attack, target, location).input)
      .filter(([name, value]) => name !== 'location' && value !== shown[name])
      .map(([name]) => `${fields[name]?.label} counts by itself on the ${place.toLowerCase()}.`),
  );
}
