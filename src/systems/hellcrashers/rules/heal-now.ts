import { healNowAction } from '../../../engine/fight';
import { STAGE_NAMES } from '../data/terms';
import type { Play, Sheet } from '../sheet';
import { isDying, stageAt } from './character';
import { removeDamage } from './dying';

export const healNow = healNowAction({
  sides: [6],
  fields: {},
  isHurt: (sheet: Sheet) => sheet.damage > 0,
  restore(play: Play, points) {
    const { sheet } = play;
    if (points === 0) return { id: 'noChange', label: 'No change' };
    const [before, wasDying] = [sheet.damage, isDying(sheet)];
    removeDamage(play, `Heals ${points}`, points);
    play.stakes(`Damage ${before} → ${sheet.damage}: ${STAGE_NAMES[stageAt(sheet)]}`);
    if (isDying(sheet)) return { id: 'stillDying', label: 'Still dying', severity: 5 };
    return {
      id: 'eased',
      label: wasDying ? 'No longer dying' : 'Damage removed',
      severity: 0,
      succeeded: true,
    };
  },
});
