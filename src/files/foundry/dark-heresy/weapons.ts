/** Weapons and their qualities. */
import { readFormula } from '../../../engine/amount';
import { isData, type Data } from '../../../engine/fields';
import { clamp } from '../../../engine/numbers';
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
  textAt,
} from '../shared/document';
import { damageIn } from '../shared/formula';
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

export interface Strength {
  bonus: number;
  /** The part of the bonus that the sheet does not have: Unnatural Strength. */
  extra: number;
}

export function readWeapons(reader: Reader, strength: Strength): Data[] {
  const weapons = itemsOf(reader.actor, 'weapon')
    .map((item) => readWeapon(item, strength, reader))
    .filter((weapon) => weapon !== undefined);
  addNames(
    reader.read,
    'Weapons',
    weapons.map(({ name }) => name as string),
  );
  return weapons;
}

function readWeapon(item: Data, strength: Strength, reader: Reader): Data | undefined {
  const root = rootOf(item);
  const name = nameOf(item);
  const melee = /melee/i.test(textAt(root, 'class'));
  const formula = damageIn(root.damage);
  const added = melee ? strength.extra : formula?.addsStrength ? strength.bonus : 0;
  const bonus = (formula?.bonus ?? 0) + added;
  const damage = formula?.dice
    ? `${formula.dice}${bonus > 0 ? '+' : ''}${bonus || ''}`
    : clamp(bonus, 0, 999);
  if (!formula || (typeof damage === 'string' && !readFormula(damage))) {
    reader.skipped.push(`${name}: its damage is not dice and a number.`);
    return undefined;
  }

  const [, type] =
    TYPES.find(([written]) => written.test(textAt(root, 'damageType').toLowerCase())) ?? [];
  if (!type) reader.assumed.push(`${name} does Impact damage.`);
  const pen = damageIn(root.penetration || 0);
  if (!pen || pen.dice) reader.skipped.push(`${name}: its Penetration is not a number.`);
  const rate = (mode: string): number =>
    melee ? 0 : clamp(numberIn(at(root, `rateOfFire.${mode}`)) ?? 0, 0, 20);
  const fittings = nestedIn(item).filter((each) => each.type !== 'attackSpecial');
  addNames(reader.skipped, `Fitted to ${name}`, fittings.map(nameOf));
  return {
    name,
    damage,
    type: type ?? 'I',
    pen: clamp((pen?.bonus ?? 0) + (pen?.addsStrength ? strength.bonus : 0), 0, 99),
    semi: rate('burst'),
    full: rate('full'),
    melee,
    ...qualityFields(item, reader),
  };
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
