/** Talents, creature traits, and the scripts that items carry. */
import type { Data } from '../../../engine/fields';
import { sum } from '../../../engine/numbers';
import {
  at,
  isOn,
  itemsOf,
  nameOf,
  numberIn,
  numberInName,
  recordsAt,
  rootOf,
  textAt,
} from '../shared/document';
import { changesOf, statusesOf } from '../shared/effects';
import type { Reader } from '../shared/reader';
import { isCondition } from './conditions';
import { isSwitchedOn } from './items';
import { isForTheTable, mayBeRenamed, meaningOf, type Meaning } from './names';

/** The talents and traits that are in force, by what they mean. */
export type Talents = (meaning: Meaning) => Data[];

const CHOICES = {
  armour: 'The Armour trait',
  robust: 'Robust',
  implacable: 'Implacable',
  ironJaw: 'Iron Jaw',
  regenerates: 'Regeneration',
  mightyBlow: 'Strike Mighty Blow',
  accurateShot: 'Accurate Shot',
};

const DAMAGE_PATHS = new Map([
  ['mightyBlow', 'flags.meleeDamageIncrease'],
  ['accurateShot', 'flags.rangedDamageIncrease'],
]);

/** When a script runs says what it can change. */
const SCRIPTS_MAY_CHANGE: [trigger: RegExp, what: string][] = [
  [/APCalc$/, 'armour'],
  [/takeDamage/i, 'the damage taken'],
  [/opposedDamage|applyDamage/i, 'the damage dealt'],
  [/^(pre)?prepare|^computeCharacteristics$/i, 'characteristics, armour or weapons'],
];

/** Before version 3 nothing marked an attack: any trait that was rolled and had a number did damage. */
export function isAttack(trait: Data): boolean {
  const { rollable } = rootOf(trait);
  if (trait.type !== 'trait') return false;
  if (at(rollable, 'damage') !== undefined) return isOn(at(rollable, 'damage'));
  const isFought = ['ws', 'bs'].includes(textAt(rollable, 'rollCharacteristic'));
  const addsBonus = textAt(rollable, 'bonusCharacteristic') !== '';
  return isOn(rollable) && (addsBonus || (isFought && ratingOf(trait) !== undefined));
}

/** The number of a trait such as Armour 2, if it has one. */
export function ratingOf(trait: Data): number | undefined {
  // The number in "Ranged (40)" is its range.
  const name = nameOf(trait).replace(/(\d)\s*\(.*/, '$1');
  const isRange =
    textAt(rootOf(trait), 'rollable.rollCharacteristic') === 'bs' && name.endsWith(')');
  return (
    numberIn(at(rootOf(trait), 'specification.value')) ?? (isRange ? undefined : numberInName(name))
  );
}

/** A talent taken twice is either two items or one with two advances. */
export function levelOf(talents: Data[]): number {
  return sum(
    talents.map((item) => numberIn(at(rootOf(item), 'advances.value')) ?? ratingOf(item) ?? 1),
  );
}

export function findTalents(reader: Reader): Talents {
  const all = itemsOf(reader.actor, 'talent', 'trait');
  const isOff = (item: Data): boolean => !isSwitchedOn(item, reader.actor);
  reader.list('skipped', 'Switched off in Foundry', all.filter(isOff));

  const scripts = scriptsIn(reader, all);
  const changing = new Set(
    reader.effects.filter((each) => changesOf(each).length > 0).map(({ item }) => item),
  );
  const meanings = new Map<Data, Meaning | undefined>();
  for (const item of all.filter((each) => !isOff(each))) {
    const isRated =
      item.type === 'trait' && !isAttack(item) && ratingOf(item) && mayBeRenamed(item);
    const doubt = isRated
      ? `It has the rating ${ratingOf(item)}, as Armour would.`
      : isForTheTable(item)
        ? 'It bears on a fight, and no rule here applies it.'
        : scripts.get(item);
    const isUsed = !doubt && (isAttack(item) || changing.has(item));
    meanings.set(item, meaningOf(item) ?? (isUsed ? undefined : reader.ask(item, CHOICES, doubt)));
  }

  const others = [...scripts].filter(([source]) => !meanings.has(source));
  for (const [source, doubt] of others) if (doubt) reader.doubt(nameOf(source), doubt);
  const harmless = others.filter(([, doubt]) => !doubt).map(([source]) => source);
  reader.list('skipped', 'Scripts, which are never run', harmless);
  return (meaning) => [...meanings].filter(([, each]) => each === meaning).map(([item]) => item);
}

/** By the item that has the script, or else by its effect: what it may change, if anything. */
function scriptsIn(reader: Reader, talents: Data[]): Map<Data, string | undefined> {
  // In a pack, the copy of a talent's effect no longer points to the talent.
  const byName = new Map(talents.map((item) => [nameOf(item), item]));
  const scripts = new Map<Data, string | undefined>();
  for (const { effect, item } of reader.effects) {
    if (statusesOf(effect).some(isCondition)) continue;
    const triggers = ['system.scriptData', 'flags.wfrp4e.scriptData']
      .flatMap((path) => recordsAt(effect, path))
      .map((script) => textAt(script, 'trigger'));
    const oldTrigger = textAt(effect, 'flags.wfrp4e.effectTrigger');
    if (oldTrigger || textAt(effect, 'flags.wfrp4e.script')) triggers.push(oldTrigger);
    if (triggers.length === 0) continue;

    const [, what] =
      SCRIPTS_MAY_CHANGE.find(([when]) => triggers.some((each) => when.test(each))) ?? [];
    const source = item ?? byName.get(nameOf(effect)) ?? effect;
    scripts.set(
      source,
      what ? `Its script, which is never run, may change ${what}.` : scripts.get(source),
    );
  }
  return scripts;
}

export function readFear(reader: Reader, talents: Talents): Data {
  const fear = reader.rating(levelOf(talents('fear')), 4, 'Fear');
  return fear > 0 ? { fear } : {};
}

export function readTalents(reader: Reader, talents: Talents): Data[] {
  return (
    ['robust', 'implacable', 'ironJaw', 'mightyBlow', 'accurateShot', 'regenerates'] as const
  ).flatMap((meaning) => {
    const name = CHOICES[meaning];
    // A talent's own effect may raise the same damage, and must not count twice.
    const path = DAMAGE_PATHS.get(meaning);
    const byEffects = path ? reader.changed(0, path, name) : 0;
    const level = reader.within(Math.max(levelOf(talents(meaning)), byEffects), 9, name);
    if (level === 0) return [];
    const isFlag = meaning === 'ironJaw' || meaning === 'regenerates';
    reader.read.push(isFlag ? name : `${name} ${level}`);
    return [{ name, kind: 'talent', [meaning]: isFlag || level }];
  });
}
