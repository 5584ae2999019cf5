/** Talents, traits and bionics. Neither system gives them ids, so they are known by name. */
import { keysOf, mapValues, type Data } from '../../../engine/fields';
import { SIZE_WORDS } from '../../../systems/lethal/data/terms';
import { bionicLimb } from '../../../systems/lethal/outfit';
import { presets } from '../../../systems/lethal/presets';
import {
  bareName,
  isOn,
  itemsOf,
  nameOf,
  namesOf,
  numberIn,
  numberInName,
  plainName,
  rootOf,
} from '../shared/document';
import type { Reader } from '../shared/reader';
import type { Dialect } from './dialects';

const TYPES = ['talent', 'trait', 'specialAbility', 'mutation', 'malignancy', 'cybernetic'];
const LIMBS = ['rightArm', 'leftArm', 'rightLeg', 'leftLeg'] as const;

/** The presets that a file can name, by their plain names. */
const PRESETS = new Map(
  [
    ...presets.traits.filter(({ kind }) => kind === 'talent'),
    ...(LIMBS.map(bionicLimb) as Data[]),
  ].map((preset) => [plainName(preset.name as string), preset]),
);
/** These set a field of the sheet, and are no trait. */
const OF_SHEET = {
  unnaturaltoughness: 'Unnatural Toughness',
  jaded: 'Jaded',
  daemonic: 'Daemonic',
  size: 'Size',
  fear: 'Fear',
};
const MEANINGS: Record<string, string> = {
  ...Object.fromEntries([...PRESETS].map(([key, { name }]) => [key, name as string])),
  ...OF_SHEET,
};
const SPELLINGS = new Map([['naturalarmor', 'naturalarmour']]);
/** Traits with a number that changes nothing on the sheet. */
const OTHER_RATED = new Set(
  'flyer hoverer burrower multiplearms quadruped psyker banefulpresence unnaturalsenses'.split(' '),
);

/** Talents and traits that bear on an attack or a defence, and that no rule here applies. */
const FOR_THE_TABLE = new Set(
  `berserkcharge blademaster brutalcharge bulgingbiceps combatmaster counterattack deadeyeshot
  deadlynaturalweapons deathdealer devastatingassault doubletap doubleteam eyeofvengeance frenzy
  hammerblow hardtarget hatred inescapableattack killingstrike marksman naturalweapons neverdie
  precisionkiller shieldwall stepaside stuffofnightmares surestrike targetselection thundercharge
  toxic twoweaponmaster twoweaponwielder unarmedspecialist warpweapons whirlwindofdeath`.split(
    /\s+/,
  ),
);

export interface Traits {
  traits: Data[];
  flags: Data;
  /** From an Unnatural Toughness trait that the user has said should count. */
  extraTB: number;
  size?: number;
}

function levelOf(item: Data): number | undefined {
  return numberIn(rootOf(item).level) || numberInName(nameOf(item));
}

export function readTraits(reader: Reader, dialect: Dialect, hasExtraTB: boolean): Traits {
  const found = itemsOf(reader.actor, ...TYPES)
    .filter((item) => !dialect.armourOf(item))
    .flatMap((item) =>
      meaningsOf(item, reader, dialect, hasExtraTB).map((meaning) => ({ item, meaning })),
    );
  const having = (meaning: string): Data[] =>
    found.filter((each) => each.meaning === meaning).map(({ item }) => item);

  const flags = mapValues({ jaded: 0, daemonic: 0 }, (_, meaning) => having(meaning).length > 0);
  for (const key of keysOf(flags)) if (flags[key]) reader.read.push(OF_SHEET[key]);
  const rating = having('daemonic').map(levelOf).find(Boolean);
  if (rating)
    reader.doubt(
      'Daemonic',
      `Its rating of ${rating} is not added to Toughness Bonus, as it is not in Foundry.`,
    );

  const traits = found.flatMap(({ item, meaning }) => {
    const preset = PRESETS.get(meaning);
    return preset ? [rated(preset, item, reader)] : [];
  });
  const extraTB = having('unnaturaltoughness').map(levelOf).find(Boolean) ?? 0;
  const fears = having('fear').map((item) => levelOf(item) ?? 1);
  const fear = reader.rating(Math.max(0, ...fears), 4, 'Fear');
  // A flag that the file lacks is left out, so that an update keeps one that was set here.
  return {
    traits,
    extraTB,
    size: having('size')
      .map((item) => sizeOf(item, reader))
      .find(Boolean),
    flags: Object.fromEntries(Object.entries({ ...flags, fear }).filter(([, isSet]) => isSet)),
  };
}

/** From "Size (6)", "Size (Enormous)" or the trait's level. */
function sizeOf(item: Data, reader: Reader): number | undefined {
  const name = plainName(nameOf(item));
  const [named] =
    Object.entries(SIZE_WORDS).find(([, word]) => name.includes(plainName(word))) ?? [];
  const size = levelOf(item) ?? numberIn(named);
  if (!size)
    reader.doubt(nameOf(item), 'It does not say which size, so the character’s own is used.');
  return size;
}

function meaningsOf(item: Data, reader: Reader, dialect: Dialect, hasExtraTB: boolean): string[] {
  const ask = (doubt?: string): string[] => [reader.ask(item, MEANINGS, doubt) ?? []].flat();
  const words = namesOf(item).map(plainName).join();
  if (item.type === 'cybernetic') {
    const { equipped, installed } = rootOf(item);
    if (!/bionic.*(arm(?!o)|leg)/.test(words)) return ask();
    if (!isOn(equipped ?? installed ?? true)) return ask('It is not marked as fitted in Foundry.');
    const limb = words.includes('leg') ? 'leg' : 'arm';
    const sides = ['left', 'right'].filter(
      (side) => words.includes(side) || words.includes(`${limb}s`),
    );
    return sides.length > 0
      ? sides.map((side) => `bionic${side}${limb}`)
      : ask('The file does not say which side it is on.');
  }

  const level = levelOf(item);
  if (/^unnatural.*toughness/.test(words)) {
    return hasExtraTB
      ? []
      : ask('Foundry does not count it, since the Toughness there has no unnatural bonus.');
  }
  const names = namesOf(item).map(bareName);
  const meaning = names
    .map((name) => SPELLINGS.get(name) ?? name)
    .find((name) => Object.hasOwn(MEANINGS, name));
  if (meaning && PRESETS.get(meaning)?.naturalArmour && !dialect.countsTraitArmour) {
    return ask('Foundry gives no armour for it, so it may already be among the pieces of armour.');
  }
  if (meaning) return [meaning];
  if (names.some((name) => FOR_THE_TABLE.has(name))) {
    return ask('It bears on a fight, and no rule here applies it.');
  }
  const isRated = item.type === 'trait' && level && !names.some((name) => OTHER_RATED.has(name));
  return ask(isRated ? `It has the rating ${level}, and may change a number.` : undefined);
}

/** A preset such as Machine takes its number from the item. */
function rated(preset: Data, item: Data, reader: Reader): Data {
  const name = preset.name as string;
  const field = ['naturalArmour', 'regeneration'].find((key) => key in preset);
  if (!field) {
    reader.read.push(name);
    return preset;
  }
  const level = reader.rating(levelOf(item) ?? 0, 99, name);
  if (level === 0) reader.doubt(nameOf(item), 'It has no rating, and so does nothing.');
  return { ...preset, [field]: level };
}
