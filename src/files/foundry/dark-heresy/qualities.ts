/** A weapon's qualities. One that has no rule here is kept by name, as a reminder. */
import { cutTo } from '../../../engine/coerce';
import { isData, type Data } from '../../../engine/fields';
import { clamp } from '../../../engine/numbers';
import { signed } from '../../../engine/words';
import {
  bareName,
  isOn,
  nameOf,
  numberIn,
  numberInName,
  plainName,
  recordsAt,
  rootOf,
  textAt,
} from '../shared/document';
import type { Reader } from '../shared/reader';

/** By the quality's name in Foundry, the weapon's fields that it sets. */
const SETS = new Map<string, Data>([
  ...'tearing corrosive shocking blast flame reliable unreliable accurate scatter spray'
    .split(' ')
    .map((name): [string, Data] => [name, { [name]: true }]),
  ['razorsharp', { razorSharp: true }],
  ['sanctified', { blessed: true }],
  ['balanced', { parry: 10 }],
  ['unbalanced', { parry: -10 }],
  ['defensive', { parry: 15 }],
]);
const RATED = new Set(['concussive', 'toxic', 'proven', 'primitive', 'vengeful', 'felling']);
/** What is left for the table to apply, of a quality that sets a field. */
const REMAINDERS = new Map([['defensive', 'Defensive (−10 to hit)']]);
/** Sheets write these where a weapon has no quality. */
const NONE = ['', 'none', 'na'];

type Quality = [name: string, rating: number | undefined];

export function qualityFields(item: Data, reader: Reader): Data {
  const fields: Data = {};
  const reminders: string[] = [];
  for (const [name, rating] of qualitiesOf(item)) {
    const key = bareName(name);
    // Concussive 0 and Toxic 0 are qualities, but the others need their number.
    const isRated =
      RATED.has(key) && (rating !== undefined || key === 'concussive' || key === 'toxic');
    Object.assign(fields, SETS.get(key), isRated && { [key]: clamp(rating ?? 0, 0, 10) });
    if (REMAINDERS.has(key)) reminders.push(REMAINDERS.get(key) as string);
    if (!isRated && !SETS.has(key) && !NONE.includes(key)) reminders.push(inWords(name, rating));
  }
  const toHit = numberIn(rootOf(item).attack) ?? numberIn(rootOf(item).attackBonus);
  if (toHit) reminders.push(`${signed(toHit)} to hit`);
  if (reminders.length === 0) return fields;

  const other = cutTo([...new Set(reminders)].join(', '), 200);
  reader.doubt(nameOf(item), `Each attack reminds you to apply this yourself: ${other}.`);
  return { ...fields, other };
}

/** "Snare (2)", from a key such as "snare" and its number. */
function inWords(written: string, rating: number | undefined): string {
  const name = cutTo(written.trim(), 40).replace(/^./, (first) => first.toUpperCase());
  return rating && !/\d/.test(name) ? `${name} (${rating})` : name;
}

/** `dark-heresy-2nd` keeps items inside a weapon, in a place that changed with Foundry 12. */
export function nestedIn(item: Data): Data[] {
  return ['flags.dark-heresy-2nd.nested', 'flags.itemcollection.contentsData'].flatMap((path) =>
    recordsAt(item, path),
  );
}

/** They come as one text, as a record, as a list, or as items inside the weapon. */
function qualitiesOf(item: Data): Quality[] {
  const root = rootOf(item);
  const nested = nestedIn(item).filter(({ type }) => type === 'attackSpecial');
  // The record is a compendium's, and gives way to the items that are made from it.
  const record = isData(root.special) && nested.length === 0 ? root.special : {};
  return [
    ...textAt(root, 'special')
      .split(/[,;]/)
      .map((text): Quality => [text, numberInName(text.slice(0, 80))]),
    ...Object.entries(record)
      .filter(([, value]) => value !== false)
      .map(([name, value]): Quality => [name, numberIn(value)]),
    ...recordsAt(root, 'specialQualities').map((each): Quality => [
      plainName(textAt(each, 'key')),
      numberIn(each.value),
    ]),
    ...nested
      .filter((each) => isOn(rootOf(each).enabled ?? true))
      .map((each): Quality => [nameOf(each), numberIn(rootOf(each).level)]),
  ];
}
