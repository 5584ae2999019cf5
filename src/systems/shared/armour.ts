/** Armour by location, in any system: one number for each location, or one for each damage type. */
import { isData, type Data, type GroupField, type Json } from '../../engine/fields';
import { span } from '../../engine/words';

/** The values at one location, but for a type that few have any against, such as Warp. */
function valuesAt(field: GroupField, value: Json | undefined): number[] {
  if (!isData(value)) return [Number(value ?? 0)];
  return Object.entries(value)
    .filter(([type, points]) => points !== 0 || !field.apartFrom?.includes(type))
    .map(([, points]) => Number(points));
}

export function covers(field: GroupField, armour: Data, location: string): boolean {
  return valuesAt(field, armour[location]).some((value) => value > 0);
}

/** "3: arms, torso, groin". */
export function coverInWords(field: GroupField, armour: Data): string {
  const locations = Object.keys(field.fields);
  const covered = locations.filter((location) => covers(field, armour, location));
  if (covered.length === 0) return '0: covers nothing';
  const values = covered.flatMap((location) => valuesAt(field, armour[location]));
  const places = covered
    .map((location) => field.fields[location]?.label.toLowerCase())
    .join(', ')
    .replaceAll(/(?:right|left) (\w+), (?:right|left) \1/g, '$1s');
  return `${span(...values)}: ${covered.length === locations.length ? 'all over' : places}`;
}
