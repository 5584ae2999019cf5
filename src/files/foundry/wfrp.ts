/** Foundry's `wfrp4e` system. */
import { keysOf, mapValues, type Data } from '../../engine/fields';
import { clamp, sum, tens } from '../../engine/numbers';
import { CONDITION_NAMES, LOCATION_NAMES, type Location } from '../../systems/wfrp/data/terms';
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
  textAt,
  within,
  withoutToughness,
  type Account,
  type Imported,
} from './document';
import { ownEffects, valuesOf, type Values } from './effects';

const CHARACTERISTICS = { S: 'Strength', T: 'Toughness', WP: 'Willpower', Int: 'Intelligence' };
const STATES = { prone: 'Prone', unconscious: 'Unconscious', dead: 'Dead' };
const PLACES: Record<Location, string> = {
  head: 'head',
  body: 'body',
  leftArm: 'lArm',
  rightArm: 'rArm',
  leftLeg: 'lLeg',
  rightLeg: 'rLeg',
};
const ARMOUR_TRAIT = /^armou?r\s*(\(?\d+\)?)?$/i;

type Scores = Record<keyof typeof CHARACTERISTICS, number>;

export function readWfrp(actor: Data): Imported {
  const account: Account = { read: [], assumed: [], skipped: [] };
  const values = valuesOf(actor, account);
  const scores = mapValues(CHARACTERISTICS, (label, key) => {
    const parts = ['initial', 'modifier', 'advances'];
    const total = sum(
      parts.map((part) => values(`characteristics.${key.toLowerCase()}.${part}`, label)),
    );
    return within(total, 200, label, account);
  });
  if (scores.T === 0) throw withoutToughness(actor);
  account.read.unshift(listed(Object.entries(scores)));

  const sheet = {
    ...scores,
    ...readWounds(actor, scores, account),
    ...readArmour(actor, values, account),
    ...readSkills(actor, scores, account),
    ...readConditions(actor, account),
    fate: within(values('status.fate.value', 'Fate'), 99, 'Fate', account),
  };
  if (sheet.fate > 0) account.read.push(`Fate ${sheet.fate}`);

  const hurts = ['critical', 'injury', 'disease'].flatMap((type) => itemsOf(actor, type));
  if (hurts.length > 0) {
    account.skipped.push(`${hurts.map(nameOf).join(', ')}: add any that still count with Edit.`);
  }
  account.skipped.push('Weapons, trappings, spells and the other skills.');
  return { systemId: 'wfrp', name: nameOf(actor), sheet, ...account };
}

/** The stored maximum is trusted, since size and talents change it. */
function readWounds(actor: Data, { S, T, WP }: Scores, account: Account): Data {
  const usual = tens(S) + 2 * tens(T) + tens(WP);
  const stored = numberIn(at(rootOf(actor), 'status.wounds.max')) ?? 0;
  const most = stored > 0 ? within(stored, 999, 'Maximum Wounds', account) : usual;
  if (stored <= 0)
    account.assumed.push('The file has no maximum Wounds: SB + 2 × TB + WPB is used.');

  const given = numberIn(at(rootOf(actor), 'status.wounds.value'));
  // A sheet that Foundry has never worked out holds 0 of 0.
  const isKnown = given !== undefined && (stored > 0 || given > 0);
  if (!isKnown) account.assumed.push('The file has no Wounds left: none are lost.');
  const left = isKnown ? within(given, most, 'Wounds left', account) : most;
  account.read.push(`Wounds ${left} of ${most}`);
  return { maxWounds: most === usual ? null : most, lost: most - left };
}

function readArmour(actor: Data, values: Values, account: Account): Data {
  const pieces = itemsOf(actor, 'armour');
  const isWorn = (piece: Data): boolean => isOn(rootOf(piece).equipped ?? rootOf(piece).worn);
  const carried = pieces.filter((piece) => !isWorn(piece));
  if (carried.length > 0) account.skipped.push(`Not worn: ${carried.map(nameOf).join(', ')}.`);

  const hide = naturalArmour(actor, account);
  const layers = mapValues(PLACES, (place) =>
    pieces.filter(isWorn).map((piece) => layerAt(piece, place, account)),
  );
  const armour = mapValues(PLACES, (place, location) => {
    const label = `${LOCATION_NAMES[location]} armour`;
    // A total that an old version stored already counts the pieces.
    const path = `status.armour.${place}.value`;
    const added = values(path, label) - (numberIn(at(rootOf(actor), path)) ?? 0);
    return within(
      hide + added + sum(layers[location].map(({ points }) => points)),
      99,
      label,
      account,
    );
  });
  const wear = mapValues(layers, (each) => sum(each.map(({ damage }) => damage)));

  const locations = keysOf(LOCATION_NAMES);
  account.read.push(armourInWords(locations.map((key) => [LOCATION_NAMES[key], armour[key]])));
  const damaged = locations.filter((key) => wear[key] > 0);
  if (damaged.length > 0) {
    const losses = listed(damaged.map((key) => [LOCATION_NAMES[key], wear[key]]));
    account.read.push(`Armour damage: ${losses}`);
  }
  return { armour, wear };
}

function layerAt(piece: Data, place: string, account: Account): { points: number; damage: number } {
  const root = rootOf(piece);
  const count = (field: string): number =>
    countIn(at(root, `${field}.${place}`), nameOf(piece), account);
  if (root.AP) {
    const points = Math.max(0, count('AP'));
    return { points, damage: clamp(count('APdamage'), 0, points) };
  }
  // Up to version 5.4 the file holds what is left, or −1 for no damage.
  const points = Math.max(0, count('maxAP'));
  const left = numberIn(at(root, `currentAP.${place}`)) ?? -1;
  return { points, damage: left < 0 ? 0 : Math.max(0, points - left) };
}

function naturalArmour(actor: Data, account: Account): number {
  const excluded = rootOf(actor).excludedTraits;
  const traits = itemsOf(actor, 'trait')
    .filter((trait) => ARMOUR_TRAIT.test(nameOf(trait)) && !isOn(rootOf(trait).disabled))
    .filter(({ _id = '' }) => !(Array.isArray(excluded) && excluded.includes(_id)));
  const ratings = traits.map((trait) => {
    const rating =
      at(rootOf(trait), 'specification.value') || ARMOUR_TRAIT.exec(nameOf(trait))?.[1];
    return countIn(rating ?? 'nothing', 'The Armour trait', account);
  });
  if (sum(ratings) > 0) account.read.push(`The Armour trait gives ${sum(ratings)} everywhere`);
  return sum(ratings);
}

/** 0 stands for no advances: Endurance is then Toughness, and Heal cannot be tried. */
function readSkills(actor: Data, { T, Int }: Scores, account: Account): Data {
  function total(name: string, characteristic: number): number {
    const skill = itemsOf(actor, 'skill').find(
      (item) => nameOf(item).toLowerCase() === name.toLowerCase(),
    );
    const advances = countIn(at(rootOf(skill ?? {}), 'advances.value'), name, account);
    const modifier = countIn(at(rootOf(skill ?? {}), 'modifier.value'), name, account);
    if (advances <= 0 && (name === 'Heal' || modifier === 0)) return 0;
    const value = within(characteristic + advances + modifier, 200, name, account);
    account.read.push(`${name} ${value}`);
    return value;
  }
  return { endurance: total('Endurance', T), heal: total('Heal', Int) };
}

function readConditions(actor: Data, account: Account): Data {
  const stacks = new Map(
    ownEffects(actor).map((effect) => {
      const [status] = Array.isArray(effect.statuses) ? effect.statuses : [];
      const count = numberIn(
        at(effect, 'system.condition.value') ?? at(effect, 'flags.wfrp4e.value'),
      );
      return [status ?? textAt(effect, 'flags.core.statusId'), clamp(count ?? 1, 0, 99)];
    }),
  );
  const conditions = mapValues(CONDITION_NAMES, (name, key) => {
    if (stacks.get(key)) account.read.push(`${name} ${stacks.get(key)}`);
    return stacks.get(key) ?? 0;
  });
  const states = mapValues(STATES, (name, key) => {
    if (stacks.has(key)) account.read.push(name);
    return stacks.has(key);
  });
  return { conditions, ...states };
}
