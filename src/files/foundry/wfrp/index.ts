/** Foundry's `wfrp4e` system. */
import { keysOf, type Data } from '../../../engine/fields';
import { clamp, sum } from '../../../engine/numbers';
import { signed } from '../../../engine/words';
import { listed, type Imported, type Said } from '../shared/account';
import { at, itemsOf, nameOf, rootOf } from '../shared/document';
import { Reader } from '../shared/reader';
import { readArmour } from './armour';
import { readConditions } from './conditions';
import { reachesActor } from './items';
import { readSkills, type Score } from './skills';
import { findTalents, readFear, readTalents } from './talents';
import { readShields, readWeapons } from './weapons';
import { readCriticals, readSize, readWounds } from './wounds';

const CHARACTERISTIC_NAMES = {
  ws: 'Weapon Skill',
  bs: 'Ballistic Skill',
  s: 'Strength',
  t: 'Toughness',
  i: 'Initiative',
  ag: 'Agility',
  dex: 'Dexterity',
  int: 'Intelligence',
  wp: 'Willpower',
  fel: 'Fellowship',
};
type Characteristic = keyof typeof CHARACTERISTIC_NAMES;

/** The ones that the sheet has, by its names for them. */
const ON_SHEET = { S: 's', T: 't', I: 'i', Ag: 'ag', Int: 'int', WP: 'wp' } as const;

/** The paths where an effect's change would show on the sheet. */
const PATHS_USED =
  /^characteristics\.(ws|bs|s|t|i|ag|int|wp)\.(?!cost|calculation)|^status\.(wounds|criticalWounds|armour|ward|fate|fortune|res)|^flags\.(robust|\w+DamageIncrease)/;

export function readWfrp(actor: Data, said: Said): Imported {
  const reader = new Reader(actor, said, reachesActor(actor));
  const score = scoresOf(reader);
  reader.needsToughness(score('t'));
  const isGiven = (key: Characteristic): boolean =>
    at(reader.root, `characteristics.${key}`) !== undefined;
  const scores = keysOf(ON_SHEET)
    .filter((key) => isGiven(ON_SHEET[key]))
    .map((key): [string, number] => [key, score(ON_SHEET[key])]);
  reader.read.unshift(listed(scores));
  const missing = Object.values(ON_SHEET).filter((key) => !isGiven(key));
  if (missing.length > 0) {
    reader.skipped.push(
      `Not in the file: ${missing.map((key) => CHARACTERISTIC_NAMES[key]).join(', ')}.`,
    );
  }

  const talents = findTalents(reader);
  const sheet = {
    ...Object.fromEntries(scores),
    ...readWounds(reader, score, talents),
    size: readSize(reader, talents),
    ...readFear(reader, talents),
    ...readArmour(reader, talents),
    ...readSkills(reader, score),
    ...readPoints(reader),
    ...readConditions(reader),
    weapons: readWeapons(reader, score),
    traits: [...readTalents(reader, talents), ...readShields(reader), ...extraToughness(reader)],
    criticals: readCriticals(reader),
  };
  const ward = reader.value('status.ward.value', 'Ward');
  if (ward > 0) reader.skipped.push(`Ward ${ward}: roll for it yourself.`);
  const asFoe = actor.type === 'character' ? undefined : {};
  return reader.finish({ systemId: 'wfrp', sheet, asFoe }, PATHS_USED);
}

/** Each is worked out when it is first wanted, so that the account leaves out the rest. */
function scoresOf(reader: Reader): Score {
  const known = new Map<string, number>();
  const templates = itemsOf(reader.actor, 'template');

  function workOut(key: Characteristic): number {
    const path = `characteristics.${key}`;
    const label = CHARACTERISTIC_NAMES[key];
    const parts = ['initial', 'modifier', 'advances'].map((part) =>
      reader.value(`${path}.${part}`, label),
    );
    for (const template of templates) {
      const added = reader.count(at(rootOf(template), path), nameOf(template));
      if (added !== 0) reader.read.push(`${nameOf(template)} adds ${added} to ${label}`);
      parts.push(added);
    }
    return reader.within(sum(parts), 200, label);
  }

  return (key) => {
    const isGiven =
      Object.hasOwn(CHARACTERISTIC_NAMES, key) &&
      at(reader.root, `characteristics.${key}`) !== undefined;
    const total = known.get(key) ?? (isGiven ? workOut(key as Characteristic) : 0);
    known.set(key, total);
    return total;
  };
}

/** Foundry can raise a bonus without its characteristic, which the sheet here cannot. */
function extraToughness(reader: Reader): Data[] {
  const willpower = reader.value('characteristics.wp.bonusMod', 'Willpower Bonus');
  if (willpower !== 0)
    reader.assumed.push(`Willpower Bonus ${signed(willpower)} counts only for Wounds.`);
  const extra = clamp(reader.value('characteristics.t.bonusMod', 'Toughness Bonus'), -99, 99);
  if (extra === 0) return [];
  const name = `Toughness Bonus ${signed(extra)}`;
  reader.assumed.push(`${name} counts for damage and Wounds, but not for healing or dying.`);
  return [{ name, kind: 'talent', damage: -extra }];
}

/** Foundry counts the Fortune and Resolve that are left, and the sheet those that are spent. */
function readPoints(reader: Reader): Data {
  function points(path: string, label: string): number {
    return reader.rating(reader.value(`status.${path}.value`, label), 99, label);
  }
  function spent(path: string, label: string, most: number): number {
    if (at(reader.root, `status.${path}`) === undefined) return 0;
    const left = points(path, label);
    if (left > most) reader.assumed.push(`${label} is ${most}, the most that it refills to here.`);
    return Math.max(0, most - left);
  }

  const fate = points('fate', 'Fate');
  const fortuneSpent = spent('fortune', 'Fortune', fate);
  const resilience = points('resilience', 'Resilience');
  const resolveSpent = spent('resolve', 'Resolve', resilience);
  return {
    fate,
    fortuneSpent,
    resilience,
    resolveSpent,
    advantage: points('advantage', 'Advantage'),
  };
}
