import { runUnattended } from '../../../engine/run';
import type { DeathClock } from '../../../engine/status';
import { countingDown } from '../../../engine/trait-actions';
import type { Options } from '../options';
import { isUnconscious, ongoingHarm } from '../rules/character';
import { endRound } from '../rules/rounds';
import { traitRules } from '../rules/traits';
import { sheetShape, type Sheet } from '../sheet';

const playRound = countingDown('endRound', endRound, traitRules);

/**
 * Plays the coming rounds with nobody helping, and with every test failed, so that it never promises
 * more time than there is. A waiting toxin is left out, since it has a warning of its own.
 */
export function deathClock(now: Sheet, options: Options): DeathClock | undefined {
  let sheet: Sheet = { ...now, toxin: null };
  let rounds = 0;
  let passesOut: number | undefined;
  while (!sheet.dead && ongoingHarm(sheet)) {
    const situation = { shape: sheetShape, sheet, options, inFight: true };
    sheet = runUnattended(playRound, situation, {}, (sides) => sides).sheet;
    rounds += 1;
    if (!isUnconscious(now) && isUnconscious(sheet)) passesOut ??= rounds;
  }

  const when = (round: number): string => (round === 1 ? 'this round' : `in ${round}`);
  const dies = sheet.dead && rounds > 0;
  const text = [passesOut && `passes out ${when(passesOut)}`, dies && `dies ${when(rounds)}`]
    .filter(Boolean)
    .join(', ')
    .replace(/in \d+$/, '$& rounds');
  if (!text) return undefined;
  return {
    text: text.charAt(0).toUpperCase() + text.slice(1),
    rescue: dies ? { action: now.bleeding > 0 ? 'staunch' : 'douse', tries: rounds } : undefined,
  };
}
