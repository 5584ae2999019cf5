import { describe, expect, test } from 'vitest';
import { distributionOf } from '../../../src/engine/dice';
import type { Data } from '../../../src/engine/fields';
import { sum } from '../../../src/engine/numbers';
import { oddsOf } from '../../../src/engine/odds';
import { playAction, type Result, type Situation } from '../../../src/engine/play-action';
import type { Answers } from '../../../src/engine/questions';
import { DAMAGE_TYPES, LOCATIONS } from '../../../src/systems/lethal/data/terms';
import { armourAt } from '../../../src/systems/lethal/rules/armour';
import * as character from '../../../src/systems/lethal/rules/character';
import type { Sheet } from '../../../src/systems/lethal/sheet';
import { evan, situationOf, system } from './support';

const { hit } = system.actions;

/** Every face of every die, with none of the grouping that the odds use. */
function* paths(
  situation: Situation,
  input: Data,
  answers: Answers = {},
  chance = 1,
): Generator<[Result, number]> {
  const next = playAction(hit, situation, input, answers);
  if (next.done) return yield [next, chance];
  if (next.question.kind !== 'roll') throw new Error('A typed hit asks only for dice.');
  for (const [total, weight] of distributionOf(next.question.dice)) {
    yield* paths(situation, input, { ...answers, [next.key]: total }, chance * weight);
  }
}

function brokenInvariants(before: Sheet, after: Sheet, { location, type }: any, options: any) {
  const [was, now] = [character.injuryStatus(before), character.injuryStatus(after)];
  const changedBoxes = Object.entries(after.boxes).filter(
    ([box, value]) => (before.boxes as any)[box] !== value,
  );
  const fatigue = character.totalFatigue(after);
  const wornElsewhere = LOCATIONS.some((place) =>
    DAMAGE_TYPES.some(
      (each) => after.wear[place][each] > 0 && (place !== location || (each !== type && now < 6)),
    ),
  );
  return Object.entries({
    'the status never falls': now >= was,
    'only the new status’s box is written in': changedBoxes.every(([box]) => Number(box) === now),
    'death is box 6 or too much Fatigue':
      after.dead === (now === 6 || fatigue > character.fatigueLimit(after, options)),
    'nobody stays awake over the threshold':
      after.dead || fatigue <= character.fatigueThreshold(after, options) || after.unconscious > 0,
    'Energy never opens a bleed': type !== 'E' || after.bleeding === before.bleeding,
    'only Warp corrupts': type === 'W' || after.corruption === 0,
    'only the armour that was hit wears': !wornElsewhere,
    'no injury gives no effects':
      now > was || (after.dazed + after.stunned === before.dazed && fatigue === before.fatigue),
  }).flatMap(([rule, holds]) => (holds ? [] : [rule]));
}

/** Evan with his armour as plain numbers, which is quicker to play so many times than three pieces. */
const plainEvan = {
  T: 34,
  shield: 3,
  armour: Object.assign({}, ...(evan.pieces as Data[]).map(({ armour }) => armour)),
};

const victims = {
  unhurt: plainEvan,
  'at Heavy and Dazed': { ...plainEvan, boxes: { 1: 5, 2: 5 }, dazed: 1, fatigue: 4 },
  'at TB 9': { T: 45, extraTB: 5, boxes: { 3: 20 } },
};

describe.each(Object.entries(victims))('every dice path of a hit on someone %s', (_, sheet) => {
  const situation = situationOf(sheet);
  const bonus = character.toughnessBonus(situation.sheet as Sheet, situation.options as any);
  const hits = LOCATIONS.flatMap((location, place) =>
    [0, 1, 2, 3, 4, 5, 6].map((category) => {
      const type = DAMAGE_TYPES[(place + category) % DAMAGE_TYPES.length]!;
      const armour = armourAt(situation.sheet as Sheet, location, type);
      return { location, type, damage: armour + category * bonus + 1 };
    }),
  ).filter(({ location, damage }) => !location.startsWith('left') || damage > 3 * bonus);

  test.each(hits)('$damage $type to the $location', { tags: ['long'] }, (input) => {
    const chances = new Map<string, number>();
    for (const [{ sheet: after, verdict, answers }, chance] of paths(situation, input)) {
      const broken = brokenInvariants(
        situation.sheet as Sheet,
        after as Sheet,
        input,
        situation.options,
      );
      if (broken.length > 0) expect.fail(`${broken.join('; ')}, with ${JSON.stringify(answers)}`);
      chances.set(verdict.label, (chances.get(verdict.label) ?? 0) + chance);
    }

    const odds = oddsOf(hit, situation, input);
    expect(odds.method).toBe('exact');
    expect(sum(odds.outcomes.map(({ chance }) => chance))).toBeCloseTo(1, 12);
    expect(odds.outcomes).toHaveLength(chances.size);
    for (const { label, chance } of odds.outcomes)
      expect(chance).toBeCloseTo(chances.get(label)!, 9);
  });
});
