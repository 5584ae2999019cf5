/** Armour, piece by piece. */
import type { Gear } from '../../../engine/status';
import { BASE_ARMOUR } from '../../../engine/trait-actions';
import { asGear } from '../../../engine/trait-status';
import { span } from '../../../engine/words';
import { LOCATIONS, locationInWords, type Location } from '../data/terms';
import type { Sheet } from '../sheet';

/** "2: arms, body · metal". */
function coverInWords({
  armour,
  metal,
}: Pick<Sheet['pieces'][number], 'armour' | 'metal'>): string {
  const covered = LOCATIONS.filter((location) => armour[location] > 0);
  if (covered.length === 0) return 'Covers nothing';
  const places = covered
    .map(locationInWords)
    .join(', ')
    .replace('left arm, right arm', 'arms')
    .replace('left leg, right leg', 'legs');
  const points = span(...covered.map((location) => armour[location]));
  const where = covered.length === LOCATIONS.length ? 'all over' : places;
  return `${points}: ${where}${metal ? ' · metal' : ''}`;
}

export function armourGear(sheet: Sheet): Gear[] {
  const { armour, armourOff, softArmour, pieces } = sheet;
  const base = { id: BASE_ARMOUR, name: '', off: armourOff, armour, metal: !softArmour };
  const hasBase = LOCATIONS.some((location) => armour[location] > 0);
  return [...(hasBase ? [base] : []), ...pieces].map((piece) =>
    asGear({ ...piece, name: piece.name || 'Armour' }, coverInWords(piece)),
  );
}

/** The names of the pieces that are worn there. */
export function coveringAt(sheet: Sheet, location: Location): string | undefined {
  const worn = sheet.pieces.filter(({ off, armour }) => !off && armour[location] > 0);
  return worn.map(({ name }) => name).join(', ') || undefined;
}
