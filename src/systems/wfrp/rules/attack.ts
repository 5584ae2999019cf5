/** The attack roll, made on the attacker's sheet. */
import { choice, group, integer } from '../../../engine/fields';
import { unlessZero } from '../../../engine/numbers';
import { counted } from '../../../engine/words';
import { defineAction } from '../sheet';
import { isAwake } from './character';
import { modifiersTo } from './modifiers';
import { ownTest, percentileTest, type Attempt } from './tests';

const SKILL_NAMES = { melee: 'Melee', ranged: 'Ranged' };

export const attack = defineAction({
  label: 'Attack',
  time: 'fight',
  input: group('Attack', {
    modifier: integer('Modifier', { min: -99, max: 99 }),
    defence: integer('Opposed by', {
      max: 200,
      hint: 'The number that the defender tests on, or 0 if the attack is unopposed.',
    }),
    skill: choice('Skill', SKILL_NAMES, { hidden: true }),
  }),
  title: ({ skill }) => `${SKILL_NAMES[skill]} attack`,
  applies: isAwake,
  *procedure(play, { skill, modifier, defence }) {
    const { sheet } = play;
    const { passed, levels, rolled } = yield* ownTest(play, {
      die: 'attack',
      label: SKILL_NAMES[skill],
      modifiers: [
        { label: 'skill', value: sheet[skill] },
        ...unlessZero('modifier', modifier),
        ...modifiersTo(sheet, skill),
      ],
      matters: (tried) => tried.passed && (defence === 0 || tried.levels),
    });
    const miss = { label: 'Miss', severity: 4 as const, succeeded: false, hits: [] };
    if (!passed) return miss;

    let margin = levels;
    if (defence > 0) {
      // Equal SL go to the higher skill.
      const wins = (other: Attempt): boolean =>
        levels > other.levels || (levels === other.levels && sheet[skill] > defence);
      const modifiers = [{ label: 'skill', value: defence }];
      const parry = yield* percentileTest(play, {
        die: 'defence',
        label: 'Defence',
        modifiers,
        matters: wins,
      });
      if (!wins(parry)) return miss;
      margin -= parry.levels;
    }
    play.gain(`Wins by ${counted(margin, 'SL', 'SL')}`, 0);
    return { label: 'Hit', severity: 0, succeeded: true, hits: [{ roll: rolled, levels: margin }] };
  },
});
