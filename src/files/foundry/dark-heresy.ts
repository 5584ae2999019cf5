/** Foundry's two Dark Heresy 2 systems, which use the same paths differently. */
import { keysOf, mapValues, type Data } from '../../engine/fields';
import { sum } from '../../engine/numbers';
import {
  CHARACTERISTIC_NAMES,
  LOCATION_NAMES,
  type Characteristic,
  type Location,
} from '../../systems/lethal/data/terms';
import {
  armourInWords,
  at,
  countIn,
  isOn,
  itemsOf,
  listed,
  nameOf,
  numberIn,
  rootOf,
  within,
  withoutToughness,
  type Account,
  type Imported,
} from './document';
import { valuesOf } from './effects';

interface Dialect {
  score(part: (name: string) => number): number;
  armourField: string;
  isWorn(piece: Data): boolean;
  isAdditive(piece: Data): boolean;
}

export const DIALECTS = {
  'dark-heresy': {
    score: (part) => part('base') + part('advance'),
    armourField: 'part',
    isWorn: () => true,
    isAdditive: (piece) => isOn(rootOf(piece).isAdditive),
  },
  'dark-heresy-2nd': {
    score: (part) => part('base') + part('advance') * 5 + part('modifier'),
    armourField: 'armourPoints',
    isWorn: (piece) => isOn(rootOf(piece).equipped),
    isAdditive: () => false,
  },
} satisfies Record<string, Dialect>;

const CHARACTERISTICS: Record<Characteristic, string> = {
  CC: 'weaponSkill',
  RC: 'ballisticSkill',
  S: 'strength',
  T: 'toughness',
  Ag: 'agility',
  Int: 'intelligence',
  Per: 'perception',
  WP: 'willpower',
  Fel: 'fellowship',
};

const PLACES: Record<Exclude<Location, 'groin'>, string> = {
  head: 'head',
  rightArm: 'rightArm',
  leftArm: 'leftArm',
  torso: 'body',
  rightLeg: 'rightLeg',
  leftLeg: 'leftLeg',
};

/** Counted by other rules than Lethal Injuries', so none of them carries over. */
const NOT_CARRIED = { 'wounds.critical': 'Critical damage', 'fatigue.value': 'Fatigue' };

export function readDarkHeresy(actor: Data, dialect: Dialect): Imported {
  const account: Account = { read: [], assumed: [], skipped: [] };
  const values = valuesOf(actor, account);
  const scores = mapValues(CHARACTERISTICS, (path, key) => {
    const label = CHARACTERISTIC_NAMES[key];
    const total = dialect.score((part) => values(`characteristics.${path}.${part}`, label));
    return within(total, 200, label, account);
  });
  if (scores.T === 0) throw withoutToughness(actor);
  account.read.unshift(listed(Object.entries(scores)));

  const label = 'Unnatural Toughness';
  const extraTB = within(values('characteristics.toughness.unnatural', label), 9, label, account);
  if (extraTB > 0) account.read.push(`${label} ${extraTB}`);
  const armour = readArmour(actor, dialect, account);

  for (const [path, name] of Object.entries(NOT_CARRIED)) {
    const count = numberIn(at(rootOf(actor), path));
    if (count) account.skipped.push(`${name} ${count}: these rules count it differently.`);
  }
  account.skipped.push(
    'Wounds: these rules have an injury track instead, which starts empty.',
    'Weapons, talents and skills. Set Medicae with Edit.',
  );
  return {
    systemId: 'lethal',
    name: nameOf(actor),
    sheet: { ...scores, extraTB, armour },
    ...account,
  };
}

function readArmour(actor: Data, dialect: Dialect, account: Account): Data {
  const pieces = itemsOf(actor, 'armour');
  const carried = pieces.filter((piece) => !dialect.isWorn(piece));
  if (carried.length > 0) account.skipped.push(`Not worn: ${carried.map(nameOf).join(', ')}.`);

  const points = mapValues(PLACES, (place, location) => {
    let highest = 0;
    let added = 0;
    for (const piece of pieces.filter(dialect.isWorn)) {
      const value = countIn(
        at(rootOf(piece), `${dialect.armourField}.${place}`),
        nameOf(piece),
        account,
      );
      if (dialect.isAdditive(piece)) added += value;
      else highest = Math.max(highest, value);
    }
    return within(highest + added, 99, `${LOCATION_NAMES[location]} armour`, account);
  });

  account.read.push(armourInWords(keysOf(PLACES).map((key) => [LOCATION_NAMES[key], points[key]])));
  if (sum(Object.values(points)) > 0) {
    account.assumed.push(
      `The groin has the body’s armour, ${points.torso}.`,
      'Each location has one value against Energy, Impact, Rending and Explosive, and none against Warp.',
    );
  }
  return mapValues({ ...points, groin: points.torso }, (value) => ({
    E: value,
    I: value,
    R: value,
    X: value,
  }));
}
