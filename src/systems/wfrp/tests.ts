/** The tests that the GM calls for. */
import { choice, group, integer } from '../../engine/fields';
import { testsFor, type CalledTest } from '../../engine/system';
import { signed } from '../../engine/words';
import type { TestKind } from './data/terms';
import type { Options } from './options';
import { faceFear } from './rules/fear';
import { enduranceOf } from './rules/modifiers';
import { termsOf, testSkill } from './rules/tests';
import type { Sheet } from './sheet';

const SKILL_NAMES = {
  cool: 'Cool',
  endurance: 'Endurance',
  dodge: 'Dodge',
  S: 'Strength',
  T: 'Toughness',
  I: 'Initiative',
  Ag: 'Agility',
  Int: 'Intelligence',
  WP: 'Willpower',
};
type Skill = keyof typeof SKILL_NAMES;

const KINDS: Partial<Record<Skill, TestKind>> = { dodge: 'moving', Ag: 'moving', S: 'effort' };

function valueOf(sheet: Sheet, skill: Skill): number {
  if (skill === 'cool') return sheet.cool || sheet.WP;
  if (skill === 'dodge') return sheet.dodge || sheet.Ag;
  return skill === 'endurance' ? enduranceOf(sheet) : sheet[skill];
}

function fear(rating: number): CalledTest<{ fear: number }> {
  return { purpose: `Fear ${rating}`, called: { fear: rating } };
}

export const tests = testsFor<Sheet, Options>()({
  called: group('Test', {
    skill: choice('Skill or characteristic', SKILL_NAMES),
    modifier: integer('Modifier', { min: -99, max: 99 }),
    fear: integer('Fear', {
      max: 9,
      hint: 'With 1 or more, they are Afraid until their SL add up to it.',
    }),
  }),
  own: {
    advances: integer('Advances', { max: 99, hint: 'In a skill that the sheet does not hold.' }),
  },
  describe: ({ skill, modifier }) => `${SKILL_NAMES[skill]} ${signed(modifier)}`,
  passes(play, { skill: tested, modifier, advances, fear: rating }) {
    const test = { skill: valueOf(play.sheet, tested) + advances, modifier, kind: KINDS[tested] };
    return rating > 0
      ? faceFear(play, rating, termsOf(play.sheet, test))
      : testSkill(play, SKILL_NAMES[tested], test);
  },
  usual: [1, 2, 3, 4].map(fear),
  fear,
});
