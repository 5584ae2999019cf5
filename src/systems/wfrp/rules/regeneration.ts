/** The game has this at the start of each round, which is just after the end of the last. */
import { d10 } from '../../../engine/dice';
import { roll, type Procedure } from '../../../engine/questions';
import { activeTraits } from '../../../engine/traits';
import type { Play, Sheet } from '../sheet';
import { nameOf, openCriticals, woundsLeft } from './character';
import { restoreWounds } from './wounds';

const STIRS_ON = 8;

export function regenerates(sheet: Sheet): boolean {
  return activeTraits(sheet).some((trait) => trait.regenerates);
}

export function* regenerate(play: Play): Procedure {
  const { sheet } = play;
  const [critical] = openCriticals(sheet);
  const isHurt = sheet.lost > 0 || critical !== undefined;
  if (!isHurt || !regenerates(sheet)) return;
  if (sheet.conditions.ablaze > 0) return play.note('Regeneration', 'Not while Ablaze');

  const rolled = yield* roll({ name: 'regeneration', label: 'Regeneration', dice: d10 });
  const why = `Regeneration: rolled ${rolled}`;
  const points = woundsLeft(sheet) > 0 ? rolled : Number(rolled >= STIRS_ON);
  if (points > 0) restoreWounds(play, points, why);
  else play.note(why, `At 0 Wounds it needs ${STIRS_ON}`);
  if (rolled === 10 && critical) {
    critical.healed = true;
    play.gain(`${nameOf(critical)} has grown back`, 0);
  }
}
