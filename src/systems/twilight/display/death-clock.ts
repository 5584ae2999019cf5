import { imagine } from '../../../engine/imagine';
import type { DeathClock } from '../../../engine/status';
import { counted } from '../../../engine/words';
import { MINUTES_IN_HOUR } from '../data/terms';
import type { Options } from '../options';
import { bloodLost, passMinutes } from '../rules/time';
import { bleeding, surgeryAwaited } from '../rules/tracks';
import { sheetShape, type Sheet } from '../sheet';

/** Plays the coming hours with nobody helping, and the same face on every die. */
function hoursLeft(sheet: Sheet, options: Options, face: number): number | undefined {
  if (bloodLost(sheet, face) === 0) return undefined;
  let hours = 0;
  imagine(
    { shape: sheetShape, sheet, options, inFight: false },
    () => face,
    function* (play) {
      for (; !play.sheet.dead; hours++) yield* passMinutes(play, MINUTES_IN_HOUR);
    },
  );
  return hours;
}

export function deathClock(sheet: Sheet, options: Options): DeathClock | undefined {
  const [location, another] = bleeding(sheet, options);
  const least = location && !sheet.dead ? hoursLeft(sheet, options, 10) : undefined;
  if (!location || least === undefined) return undefined;

  const most = hoursLeft(sheet, options, 1);
  const hours = counted(least, 'hour');
  const span = most === least ? hours : most ? `${least}–${most} hours` : `${hours} or more`;
  const action = `${surgeryAwaited(sheet, options, location)}Surgery`;
  // One operation cannot save someone who bleeds in two places.
  return {
    text: `Bleeds to death in ${span}`,
    rescue: another ? undefined : { action, tries: least },
  };
}
