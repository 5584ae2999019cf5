import type { Action } from '../../../engine/action';
import { flag } from '../../../engine/fields';
import { healNowAction } from '../../../engine/fight';
import type { Options } from '../options';
import type { Play, Sheet } from '../sheet';
import { maxWounds, toughnessBonus, woundsLeft } from './character';
import { restoreWounds } from './wounds';

function whyNoDraught(sheet: Sheet): string | undefined {
  if (woundsLeft(sheet) === 0) return 'A draught does nothing at 0 Wounds';
  return sheet.hadDraught ? 'They have had a draught in this fight' : undefined;
}

export const healNow: Action<Sheet, Options> = {
  ...healNowAction({
    sides: [10],
    fields: {
      draught: flag('Healing draught', { hint: 'Heals TB, if above 0 Wounds, once a fight.' }),
    },
    isHurt: (sheet: Sheet) => sheet.lost > 0,
    restore(play: Play, points, { draught }) {
      const { sheet } = play;
      const refusal = draught ? whyNoDraught(sheet) : undefined;
      if (refusal) {
        play.stakes(refusal);
        play.gain(refusal);
      }
      if (refusal || points === 0) return { id: 'noChange', label: 'No change' };

      const before = woundsLeft(sheet);
      sheet.hadDraught ||= draught && play.inFight;
      restoreWounds(play, points, `Heals ${points}`);
      play.stakes(`Wounds left ${before} → ${woundsLeft(sheet)} of ${maxWounds(sheet)}`);
      return { id: 'woundsRestored', label: 'Wounds restored', severity: 0, succeeded: true };
    },
  }),
  adjust: (input, sheet, changed) =>
    changed === 'draught' && input.draught
      ? { ...input, points: toughnessBonus(sheet), cause: 'A draught' }
      : input,
};
