/** The tests that the GM calls for. */
import { choice, group, integer } from '../../engine/fields';
import { testsFor } from '../../engine/system';
import { signed } from '../../engine/words';
import type { TestKind } from './data/terms';
import type { Options } from './options';
import { enduranceOf } from './rules/modifiers';
import { testSkill } from './rules/tests';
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

const AFRAID = {
  name: 'Afraid',
  lasts: 'fight',
  reminder: '−1 SL on tests against what they fear, and Cool to go nearer to it',
  remindOn: 'turn',
};

const FEAR = {
  purpose: 'Fear',
  called: {},
  ifFailed: { label: AFRAID.name, action: 'addTrait', input: AFRAID },
};

export const tests = testsFor<Sheet, Options>()({
  called: group('Test', {
    skill: choice('Skill or characteristic', SKILL_NAMES),
    modifier: integer('Modifier', { min: -99, max: 99 }),
  }),
  own: {
    advances: integer('Advances', { max: 99, hint: 'In a skill that the sheet does not hold.' }),
  },
  describe: ({ skill, modifier }) => `${SKILL_NAMES[skill]} ${signed(modifier)}`,
  passes: (play, { skill, modifier, advances }) =>
    testSkill(play, SKILL_NAMES[skill], {
      skill: valueOf(play.sheet, skill) + advances,
      modifier,
      kind: KINDS[skill],
    }),
  usual: [FEAR],
  fear: () => FEAR,
});
