/** The game has this at the start of each round, which is just after the end of the last. */
import { d10 } from '../../../engine/dice';
import { roll, type Procedure } from '../../../engine/questions';
import { activeTraits } from '../../../engine/traits';
import type { Critical, Play, Sheet } from '../sheet';
import { openCriticals, woundsLeft } from './character';
import { markHealed } from './criticals';
import { addStacks, MOST_STACKS } from './stacks';
import { restoreWounds } from './wounds';

const STIRS_ON = 8;

export function regenerates(sheet: Sheet): boolean {
  return activeTraits(sheet).some((trait) => trait.regenerates);
}

/** Notes what this procedure costs a creature that regenerates, since fire's harm does not grow back. */
export function* byFire(play: Play, harm: () => Procedure<unknown>): Procedure {
  const { sheet } = play;
  const [lost, criticals] = [sheet.lost, sheet.criticals.length];
  yield* harm();
  if (!regenerates(sheet)) return;
  sheet.lostToFire += sheet.lost - lost;
  for (const critical of sheet.criticals.slice(criticals)) critical.byFire = true;
}

export function* regenerate(play: Play): Procedure {
  const { sheet } = play;
  if (!regenerates(sheet)) return;
  const critical = openCriticals(sheet).find((each) => !each.byFire);
  const most = Math.max(0, sheet.lost - sheet.lostToFire);
  if (most === 0 && !critical) return;

  const rolled = yield* roll({ name: 'regeneration', label: 'Regeneration', dice: d10 });
  const why = `Regeneration: rolled ${rolled}`;
  const points = woundsLeft(sheet) > 0 ? rolled : Number(rolled >= STIRS_ON);
  if (points > 0) restoreWounds(play, Math.min(points, most), why);
  else play.note(why, `At 0 Wounds it needs ${STIRS_ON}`);
  if (points > most && sheet.lostToFire > 0) play.note('Wounds lost to fire do not regenerate');
  if (rolled === 10 && critical) growBack(play, critical);
}

/** Even a severed part grows back, and the conditions that it gave end. */
function growBack(play: Play, critical: Critical): void {
  for (const { name } of critical.gave) addStacks(play, name, -MOST_STACKS);
  critical.permanent = false;
  markHealed(play, critical);
}
