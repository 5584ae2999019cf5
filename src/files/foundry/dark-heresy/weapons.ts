/** Weapons and their qualities. */
import { isData, type Data } from '../../../engine/fields';
import { clamp, sum, tens } from '../../../engine/numbers';
import { readAmount, storedSum, withBonuses, type Sum } from '../../../engine/written-dice';
import type { Characteristic } from '../../../systems/lethal/data/terms';
import { weaponDamageField } from '../../../systems/lethal/gear';
import { addNames } from '../shared/account';
import {
  at,
  bareName,
  isOn,
  itemsOf,
  nameOf,
  numberIn,
  numberInName,
  plainName,
  recordsAt,
  rootOf,
  sumIn,
  textAt,
} from '../shared/document';
import type { Reader } from '../shared/reader';

const TYPES: [written: RegExp, type: string][] = [
  [/^(x|ex)/, 'X'],
  [/^e/, 'E'],
  [/^r/, 'R'],
  [/^i/, 'I'],
];

/** By the quality's name in Foundry, the weapon's fields that it sets. */
const FLAGS = new Map([
  ['tearing', ['tearing']],
  ['razorsharp', ['razorSharp']],
  ['corrosive', ['corrosive']],
  ['shocking', ['shocking']],
  ['blast', ['blast']],
  ['flame', ['flame', 'ignites']],
  ['sanctified', ['blessed']],
]);
const RATED = new Set(['concussive', 'toxic', 'proven', 'primitive', 'vengeful', 'felling']);

type Quality = [name: string, rating: number | undefined];

export interface Wielder {
  scores: Record<Characteristic, number>;
  /** The part of each bonus that the sheet does not have, such as Unnatural Strength. */
  unnatural: Record<Characteristic, number>;
}

export function readWeapons(reader: Reader, wielder: Wielder): Data[] {
  const weapons = itemsOf(reader.actor, 'weapon')
    .map((item) => readWeapon(item, wielder, reader))
    .filter((weapon) => weapon !== undefined);
  addNames(
    reader.read,
    'Weapons',
    weapons.map(({ name }) => name as string),
  );
  return weapons;
}

function readWeapon(item: Data, wielder: Wielder, reader: Reader): Data | undefined {
  const root = rootOf(item);
  const name = nameOf(item);
  const melee = /melee/i.test(textAt(root, 'class'));
  const written = sumIn(root.damage, weaponDamageField);
  const damage = written && damageOf(written, melee, wielder);
  if (!written || damage === undefined) {
    reader.doubt(name, 'It is left out, since its damage is not dice, bonuses and a number.');
    return undefined;
  }

  const [, stated] =
    TYPES.find(([starts]) => starts.test(textAt(root, 'damageType').toLowerCase())) ?? [];
  const type = written.type ?? stated;
  if (!type) reader.assumed.push(`${name} does Impact damage.`);
  if (stated && type !== stated) {
    reader.doubt(name, `Its damage ends in ${type}, which is used, but its type is ${stated}.`);
  }
  const pen = sumIn(root.penetration || 0, weaponDamageField);
  if (!pen || pen.dice) reader.doubt(name, 'Its Penetration is not a number, and is left out.');
  const bonusOf = (key: string): number =>
    tens(wielder.scores[key as Characteristic]) + wielder.unnatural[key as Characteristic];
  const rate = (mode: string): number =>
    melee ? 0 : clamp(numberIn(at(root, `rateOfFire.${mode}`)) ?? 0, 0, 20);
  const fittings = nestedIn(item).filter((each) => each.type !== 'attackSpecial');
  addNames(reader.skipped, `Fitted to ${name}`, fittings.map(nameOf));
  return {
    name,
    damage,
    type: type ?? 'I',
    pen: pen && !pen.dice ? clamp(Number(withBonuses(pen, bonusOf)), 0, 99) : 0,
    semi: rate('burst'),
    full: rate('full'),
    melee,
    ...qualityFields(item, reader),
  };
}

/** The sheet adds its own part of each bonus at every attack, so only the rest is counted in. */
function damageOf(
  written: Sum,
  melee: boolean,
  { unnatural }: Wielder,
): number | string | undefined {
  const bonuses = Object.entries(melee ? { S: 1, ...written.bonuses } : written.bonuses);
  const extra = sum(bonuses.map(([key, times]) => times * unnatural[key as Characteristic]));
  const stored = storedSum({ ...written, number: written.number + extra });
  if (typeof stored === 'number') return clamp(stored, 0, weaponDamageField.max);
  return readAmount(stored, weaponDamageField).value;
}

function qualityFields(item: Data, reader: Reader): Data {
  const fields: Data = {};
  const unplayed: string[] = [];
  for (const [name, rating] of qualitiesOf(item)) {
    const key = bareName(name);
    for (const flag of FLAGS.get(key) ?? []) fields[flag] = true;
    // Concussive 0 and Toxic 0 are qualities, but the others need their number.
    const isRated =
      RATED.has(key) && (rating !== undefined || key === 'concussive' || key === 'toxic');
    if (isRated) fields[key] = clamp(rating ?? 0, 0, 10);
    else if (key && !FLAGS.has(key)) unplayed.push(name.trim().slice(0, 40));
  }
  addNames(reader.skipped, `Qualities of ${nameOf(item)} with no rule here`, unplayed);
  return fields;
}

/** `dark-heresy-2nd` keeps items inside a weapon, in a place that changed with Foundry 12. */
function nestedIn(item: Data): Data[] {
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
