import { fudgeDice } from '../../engine/dice';
import { clamp } from '../../engine/numbers';
import { roll } from '../../engine/questions';
import type { Tactics } from '../../engine/tactics';
import { POOR, REACH } from './data/ladder';
import { canAct } from './rules/character';
import type { Sheet } from './sheet';

export const tactics: Tactics<Sheet> = {
  inWords: [
    'Everyone defends with their best weapon skill and 4dF. With no skill, the defence is Poor.',
    'A character spends 2 Fudge Points to undo a failed test, and faints when dying.',
  ],
  choose: ({ name }) => (name === 'spendAfter' ? 'spend' : undefined),
  *targetsPart(target) {
    const skills = canAct(target) ? target.weapons.flatMap(({ skill }) => skill ?? []) : [];
    if (skills.length === 0) return { defence: POOR };
    const dice = yield* roll({ name: 'defence', label: 'Defence', dice: fudgeDice });
    return { defence: clamp(Math.max(...skills) + dice, -REACH, REACH) };
  },
};
