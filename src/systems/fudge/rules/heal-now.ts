import { amount, choice } from '../../../engine/fields';
import { healNowAction } from '../../../engine/fight';
import { LEVEL_NAMES } from '../data/wounds';
import type { Play, Sheet } from '../sheet';
import { worstFirst } from './character';
import { dropIdleCountdowns } from './countdowns';
import { lower, saveIfNoneMortal } from './treatment';

export const healNow = healNowAction({
  sides: [],
  fields: {
    points: amount('Levels', { sides: [3, 6] }),
    level: choice('Which wound', { worst: 'The worst', ...LEVEL_NAMES }),
  },
  isHurt: (sheet: Sheet) => sheet.wounds.length > 0,
  restore(play: Play, levels, { level }) {
    const { sheet } = play;
    const untreatedFirst = sheet.wounds.toSorted((one, other) => +one.treated - +other.treated);
    const wound = worstFirst(untreatedFirst).find(
      (each) => level === 'worst' || each.level === level,
    );
    if (!wound) play.stakes('They have no such wound');
    if (!wound || levels === 0) return { id: 'noChange', label: 'No change' };

    const before = wound.level;
    for (let fallen = 0; fallen < levels && sheet.wounds.includes(wound); fallen++) {
      lower(sheet, wound);
    }
    const after = sheet.wounds.includes(wound) ? LEVEL_NAMES[wound.level] : 'gone';
    play.stakes(`${LEVEL_NAMES[before]} → ${after}`);
    play.gain(`${LEVEL_NAMES[before]} → ${after}`, 0);
    if (before !== 'scratch') saveIfNoneMortal(play);
    dropIdleCountdowns(sheet);
    return { id: 'woundLessened', label: 'Wound lessened', severity: 0, succeeded: true };
  },
});
