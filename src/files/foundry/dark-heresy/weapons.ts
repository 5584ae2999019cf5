/** Weapons, and the psychic powers that do damage. */
import { isData, type Data } from '../../../engine/fields';
import { clamp, sum, tens } from '../../../engine/numbers';
import { readAmount, storedSum, withBonuses, type Sum } from '../../../engine/written-dice';
import type { Characteristic } from '../../../systems/lethal/data/terms';
import { weaponDamageField } from '../../../systems/lethal/gear';
import { at, isBlank, itemsOf, nameOf, numberIn, rootOf, sumIn, textAt } from '../shared/document';
import type { Reader } from '../shared/reader';
import { nestedIn, qualityFields } from './qualities';

const TYPES: [written: RegExp, type: string][] = [
  [/^(x|ex)/, 'X'],
  [/^e/, 'E'],
  [/^r/, 'R'],
  [/^i/, 'I'],
];
const PSY_RATING = /(?:(\d+) ?[x×*]? ?|\b)PR\b(?: ?[x×*] ?(\d+))?/gi;

export interface Wielder {
  scores: Record<Characteristic, number>;
  /** The part of each bonus that the sheet does not have, such as Unnatural Strength. */
  unnatural: Record<Characteristic, number>;
}

export function readWeapons(reader: Reader, wielder: Wielder): Data[] {
  const powers = itemsOf(reader.actor, 'psychicPower')
    .map(asWeapon)
    .filter((power) => !isBlank(rootOf(power).damage));
  const weapons = [...itemsOf(reader.actor, 'weapon'), ...powers]
    .map((item) => readWeapon(item, wielder, reader))
    .filter((weapon) => weapon !== undefined);
  reader.list('read', 'Weapons', weapons);
  return weapons;
}

/** `dark-heresy` keeps a power's damage in a record of its own. */
function asWeapon(power: Data): Data {
  const { damage } = rootOf(power);
  if (!isData(damage)) return power;
  const { formula = '', type = '', penetration = '', special = '' } = damage;
  return { ...power, system: { damage: formula, damageType: type, penetration, special } };
}

function readWeapon(item: Data, wielder: Wielder, reader: Reader): Data | undefined {
  const root = rootOf(item);
  const name = nameOf(item);
  const melee = /melee/i.test(textAt(root, 'class'));
  const read = (formula: unknown): Sum | undefined =>
    sumIn(withPsyRating(formula, name, reader), weaponDamageField);
  const written = read(root.damage);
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
  const pen = read(root.penetration || 0);
  if (!pen || pen.dice) reader.doubt(name, 'Its Penetration is not a number, and is left out.');
  const bonusOf = (key: string): number =>
    tens(wielder.scores[key as Characteristic]) + wielder.unnatural[key as Characteristic];
  const fittings = nestedIn(item).filter((each) => each.type !== 'attackSpecial');
  reader.list('skipped', `Fitted to ${name}`, fittings);
  return {
    name,
    damage,
    type: type ?? 'I',
    pen: pen && !pen.dice ? clamp(Number(withBonuses(pen, bonusOf)), 0, 99) : 0,
    melee,
    ...(item.type === 'psychicPower' ? { characteristic: 'WP' } : !melee && readFire(item, reader)),
    ...qualityFields(item, reader),
  };
}

/** The sheet has no psy rating, so today's is written in. */
function withPsyRating(formula: unknown, name: string, reader: Reader): unknown {
  if (typeof formula !== 'string') return formula;
  const rating = numberIn(at(reader.root, 'psy.rating')) ?? 0;
  return formula.slice(0, 100).replace(PSY_RATING, (_, before = 1, after = 1) => {
    reader.assumed.push(`${name} is used at psy rating ${rating}.`);
    return `${rating * Number(before) * Number(after)}`;
  });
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

/** The rates of fire and the clip of a ranged weapon. */
function readFire(item: Data, reader: Reader): Data {
  const root = rootOf(item);
  const count = (path: string, most: number): number =>
    clamp(numberIn(at(root, path)) ?? 0, 0, most);
  const [semi, full] = [count('rateOfFire.burst', 20), count('rateOfFire.full', 20)];
  const single = at(root, 'rateOfFire.single');
  const noSingle = semi + full > 0 && (numberIn(single) === 0 || single === '-');
  if (noSingle) reader.assumed.push(`${nameOf(item)} cannot fire a single shot.`);

  // A thrown weapon's clip of 1 says nothing of how many are carried.
  const thrown = /thrown/i.test(textAt(root, 'class'));
  const clip =
    thrown && count('clip.max', 999) <= 1 ? count('quantity', 999) : count('clip.max', 999);
  // One of the systems never counts shots, and leaves the rounds in a clip at 0.
  const left = count('clip.value', clip);
  const spent = left > 0 && !thrown ? clip - left : 0;
  return { semi, full, noSingle, thrown, clip, spent };
}
