/** Foundry's two Dark Heresy 2 systems, as characters for Lethal Injuries. */
import { keysOf, mapValues, type Data } from '../../../engine/fields';
import { clamp, tens } from '../../../engine/numbers';
import { signed } from '../../../engine/words';
import {
  CHARACTERISTIC_NAMES,
  HUMAN_SIZE,
  SIZE_WORDS,
  type Characteristic,
} from '../../../systems/lethal/data/terms';
import { listed, type Imported, type Said } from '../shared/account';
import { at, itemsOf, numberIn, rootOf, textAt } from '../shared/document';
import type { Reaches } from '../shared/effects';
import { Reader } from '../shared/reader';
import { readArmour, readFields } from './armour';
import { readConditions } from './conditions';
import { UNTRAINED, type Dialect } from './dialects';
import { readTraits } from './traits';
import { readWeapons } from './weapons';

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

/** Counted by other rules than Lethal Injuries', so none of them carries over. */
const NOT_CARRIED = {
  'wounds.critical': 'Critical damage',
  'fatigue.value': 'Fatigue',
  corruption: 'Corruption',
};
/** The box at which a foe is taken out, by its rank in Foundry. A master never is. */
const OUT_AT = new Map([
  ['troop', 2],
  ['elite', 4],
]);
/** The paths where an effect's change would show on the sheet. */
const PATHS_USED =
  /^characteristics\.\w+\.(?!cost)|^armour\.|^fate\.|^skills\.(medicae|dodge|parry)\./;

export function readDarkHeresy(actor: Data, said: Said, dialect: Dialect): Imported {
  const reader = new Reader(actor, said, reachesActor(actor));
  const changed = (total: number, path: string, label: string): number =>
    dialect.changesTotals ? reader.changed(total, path, label) : total;
  const scores = mapValues(CHARACTERISTICS, (name, key) => {
    const [path, label] = [`characteristics.${name}`, CHARACTERISTIC_NAMES[key]];
    const total = dialect.score((part) => reader.value(`${path}.${part}`, label));
    return reader.within(changed(total, `${path}.total`, label), 200, label);
  });
  reader.needsToughness(scores.T);
  reader.read.unshift(listed(Object.entries(scores)));

  const unnatural = mapValues(CHARACTERISTICS, (name, key) => {
    const [path, label] = [`characteristics.${name}`, `${CHARACTERISTIC_NAMES[key]} Bonus`];
    const bonus = tens(scores[key]) + reader.value(`${path}.unnatural`, label);
    return changed(bonus, `${path}.bonus`, label) - tens(scores[key]);
  });
  const { traits, flags, size, extraTB: saidTB } = readTraits(reader, dialect, unnatural.T !== 0);
  const extraTB = reader.rating(unnatural.T || saidTB, 9, 'Unnatural Toughness');
  if (unnatural.S !== 0)
    reader.assumed.push(`Unnatural Strength ${unnatural.S} is added to each melee weapon.`);

  const natural = Math.max(0, ...traits.map(({ naturalArmour = 0 }) => naturalArmour as number));
  const conditions = readConditions(reader);
  const sheet = {
    ...scores,
    ...flags,
    extraTB,
    ...readArmour(reader, dialect, natural),
    ...readFate(reader),
    ...readReactions(reader, dialect),
    ...readSize(reader, size),
    medicae: readMedicae(reader, dialect, scores),
    weapons: readWeapons(reader, { scores, unnatural }),
    traits: [...traits, ...readFields(reader, dialect), ...conditions.traits],
    ...conditions.fields,
  };
  noteWhatIsLeft(reader, unnatural);
  const outAt = OUT_AT.get(textAt(reader.root, 'type').toLowerCase()) ?? 0;
  return reader.finish(
    { systemId: 'lethal', sheet, asFoe: actor.type === 'npc' ? { outAt } : undefined },
    PATHS_USED,
  );
}

/** One fork, known by its `fatigue.base`, switches off the effects of what is not installed. */
function reachesActor(actor: Data): Reaches {
  const needsInstalling = at(rootOf(actor), 'fatigue.base') !== undefined;
  return (_, item) => !(needsInstalling && item && rootOf(item).installed === false);
}

function readFate(reader: Reader): Data {
  const fate = reader.within(reader.value('fate.max', 'Fate threshold'), 20, 'Fate threshold');
  const left = reader.within(reader.value('fate.value', 'Fate'), fate, 'Fate');
  if (fate > 0) reader.read.push(`Fate ${left} of ${fate}`);
  return { fate, fateSpent: fate - left };
}

/** Absent where the file does not have the skill. */
function trainingIn(
  skill: string,
  label: string,
  reader: Reader,
  dialect: Dialect,
): number | undefined {
  const path = `skills.${skill}`;
  if (at(reader.root, `${path}.advance`) === undefined) return undefined;
  const training =
    dialect.training(reader.value(`${path}.advance`, label)) + reader.value(`${path}.base`, label);
  return clamp(training, -99, 99);
}

function readMedicae(
  reader: Reader,
  dialect: Dialect,
  scores: Record<Characteristic, number>,
): number {
  const training = trainingIn('medicae', 'Medicae', reader, dialect) ?? UNTRAINED;
  if (training <= UNTRAINED) return 0;
  const chosen = textAt(reader.root, 'skills.medicae.characteristic');
  const total = scores[keysOf(scores).find((key) => key === chosen) ?? 'Int'] + training;
  return reader.rating(reader.changed(total, 'skills.medicae.total', 'Medicae'), 200, 'Medicae');
}

function readReactions(reader: Reader, dialect: Dialect): Data {
  const trainings = Object.entries({ dodge: 'Dodge', parry: 'Parry' }).flatMap(([skill, label]) => {
    const training = trainingIn(skill, label, reader, dialect);
    if (training === undefined) return [];
    reader.read.push(training <= UNTRAINED ? `${label} untrained` : `${label} ${signed(training)}`);
    return [[skill, Math.max(UNTRAINED, training)]];
  });
  return Object.fromEntries(trainings) as Data;
}

/** The Size trait has no effect in Foundry, so the actor's own size is often left at a human's. */
function readSize(reader: Reader, ofTrait: number | undefined): Data {
  const stored = numberIn(reader.root.size);
  const size = stored === undefined || stored === HUMAN_SIZE ? (ofTrait ?? stored) : stored;
  if (!size) return {};
  const fitted = clamp(size, 1, 10);
  if (fitted !== HUMAN_SIZE) reader.read.push(`Size: ${SIZE_WORDS[fitted]}`);
  return { size: fitted };
}

function noteWhatIsLeft(reader: Reader, unnatural: Record<Characteristic, number>): void {
  const { skipped, root, actor } = reader;
  const keys = keysOf(CHARACTERISTICS);
  const bonuses = keys
    .filter((key) => key !== 'S' && key !== 'T' && unnatural[key] !== 0)
    .map((key) => `${CHARACTERISTIC_NAMES[key]} ${unnatural[key]}`);
  reader.list('skipped', 'Unnatural bonuses', bonuses);
  const damaged = keys
    .filter((key) => numberIn(at(root, `characteristics.${CHARACTERISTICS[key]}.damage`)))
    .map((key) => CHARACTERISTIC_NAMES[key]);
  reader.list('skipped', 'Characteristic damage', damaged);
  const extras = itemsOf(actor, 'ammunition', 'weaponModification', 'armourModification');
  reader.list('skipped', 'Ammunition and modifications', extras);
  reader.list('skipped', 'Critical injuries', itemsOf(actor, 'criticalInjury'));
  for (const [path, name] of Object.entries(NOT_CARRIED)) {
    const count = numberIn(at(root, path));
    if (count) skipped.push(`${name} ${count}: these rules count it differently.`);
  }
  skipped.push('Wounds: these rules have an injury track instead.');
}
