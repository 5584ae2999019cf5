/** A hit, in the order of the rules. */
import type { Verdict } from '../../../engine/action';
import { choice, group, integer, type ValueOf } from '../../../engine/fields';
import { totalOf, unlessZero } from '../../../engine/numbers';
import type { Procedure } from '../../../engine/questions';
import { damageModifiers, testModifiers } from '../../../engine/traits';
import { DEAD } from '../../../engine/verdicts';
import { plain, signed } from '../../../engine/words';
import { TAKEN_OUT } from '../../shared/taken-out';
import { POOR, ladder, rung } from '../data/ladder';
import { STORIES, WEAPON_DAMAGE, WEAPON_NAMES, WOUNDS, isGrave, levelFor } from '../data/wounds';
import { defineAction, type Play, type Sheet, type Wound } from '../sheet';
import { isFightingOn, isTakenOut } from './character';
import { startDying } from './dying';
import { face, modified, type Fate, type Peril } from './peril';

const blowInput = group('Hit', {
  attack: ladder('Attack', { rolled: true }),
  defence: ladder('Defence', { rolled: true, initial: POOR, hint: 'No defence counts as Poor.' }),
  strength: ladder('Strength', { remember: true, hint: 'The attacker’s.' }),
  weapon: choice('Weapon', WEAPON_NAMES, { remember: true }),
  other: integer('Other modifier', { min: -20, max: 20, rare: true }),
});

export const hit = defineAction({
  label: 'Take a hit',
  time: 'fight',
  input: blowInput,
  title: ({ weapon }) => `${WEAPON_NAMES[weapon]} attack`,
  likeness: ['attack', 'defence'],
  *procedure(play, blow) {
    const { sheet } = play;
    const degree = blow.attack - blow.defence;
    const contest = `${rung(blow.attack)} against ${rung(blow.defence)}`;
    play.note(`Relative degree: ${contest}`, signed(degree));
    if (degree < 0) {
      play.stakes(`${contest} misses`);
      return { id: 'miss', label: 'Miss', severity: 0 };
    }

    const level = levelFor(damageOf(play, blow, degree));
    play.note('Wound', WOUNDS[level].name);
    play.stakes(WOUNDS[level].name);
    const wound = {
      id: play.newId(),
      level,
      treated: false,
      dressed: false,
      bound: false,
      days: 0,
    };
    sheet.wounds.push(wound);
    sheet.steeled = false;
    if (level === 'scratch') return survived(sheet, wound);

    sheet.penalty += 1;
    const fate = yield* testDeath(play, wound);
    if (fate === 'disaster') {
      sheet.dead = true;
      return { ...DEAD, story: STORIES.killed };
    }

    play.gain(`Next action −${sheet.penalty}`);
    if (fate === 'triumph') {
      sheet.charmed = true;
      play.gain('Passes every further test this round', 0);
    }
    if (fate === 'failure') return yield* takeMortalWound(play, wound);
    if (isGrave(level)) play.gain('Bleeding until bound', 4);
    return survived(sheet, wound);
  },
});

/** Steps 2 and 3. */
function damageOf(play: Play, blow: ValueOf<typeof blowInput>, degree: number): number {
  const { armourLevel, armourModifier } = play.sheet;
  const isPastArmour = blow.attack > armourLevel;
  if (armourModifier < 0 && isPastArmour) {
    play.note(`${rung(blow.attack)} gets past ${rung(armourLevel)} armour`);
  }

  const modifiers = [
    { label: `${rung(blow.strength)} Strength`, value: blow.strength },
    { label: WEAPON_NAMES[blow.weapon], value: WEAPON_DAMAGE[blow.weapon] },
    { label: 'Other', value: blow.other },
    { label: `${rung(armourLevel)} armour`, value: isPastArmour ? 0 : armourModifier },
    ...damageModifiers(play.sheet, { type: blow.weapon }),
  ].filter(({ value }) => value !== 0);
  for (const { label, value } of modifiers) play.note(label, signed(value));

  const damage = degree + totalOf(modifiers);
  play.tell(damage, 'damage');
  const terms = modifiers.map(({ label, value }) => `, ${label} ${signed(value)}`).join('');
  play.note('Damage', damage);
  play.stakes(`Degree ${signed(degree)}${terms} = ${plain(damage)}`);
  return damage;
}

export function deathTest(sheet: Sheet, difficulty: number): Peril {
  return {
    die: 'death',
    label: 'Death Test',
    ...modified('Damage Capacity', sheet.damageCapacity, [
      ...unlessZero('Damage Resistant', sheet.damageResistant),
      ...testModifiers(sheet, 'death'),
    ]),
    difficulty,
    costs: { failure: 'The wound is Mortal, and they are dying.', disaster: 'Dead on the spot.' },
  };
}

/** Step 6. */
function* testDeath(play: Play, { level }: Wound): Procedure<Fate> {
  if (isFightingOn(play.sheet)) {
    play.note('Those who fight on make no more tests');
    return 'pass';
  }
  const difficulty = WOUNDS[level].deathTest;
  if (difficulty !== undefined) return yield* face(play, deathTest(play.sheet, difficulty));
  play.note('A Mortal wound fails the Death Test, with no roll');
  return 'failure';
}

function* takeMortalWound(play: Play, wound: Wound): Procedure<Verdict> {
  if (wound.level !== 'mortal') play.gain(`${WOUNDS[wound.level].name} becomes Mortal`, 5);
  wound.level = 'mortal';
  yield* startDying(play);
  return { id: 'dying', label: 'Dying', severity: 5, story: WOUNDS.mortal.story };
}

function survived(sheet: Sheet, { level }: Wound): Verdict {
  const { name, severity, story } = WOUNDS[level];
  return { ...(isTakenOut(sheet) ? TAKEN_OUT : { id: level, label: name }), severity, story };
}
