import { imagine } from '../../../engine/imagine';
import { range } from '../../../engine/numbers';
import type { Answerer } from '../../../engine/play-action';
import type { DeathClock } from '../../../engine/status';
import { emptyTables } from '../../../engine/system/tables';
import { counted } from '../../../engine/words';
import { tables } from '../data/tables';
import { isDouble } from '../data/terms';
import { houseRules } from '../options';
import {
  isBleedingOut,
  isMortallyHurt,
  isUnconscious,
  rankIn,
  woundsLeft,
} from '../rules/character';
import { canBeTended } from '../rules/healing';
import { regenerates } from '../rules/regeneration';
import { bleedingRisk, endRound } from '../rules/rounds';
import { sheetShape, type Sheet } from '../sheet';

const MOST_ROUNDS = 30;
/** A middling fire and regeneration. */
const MIDDLING: Record<string, number> = { ablaze: 6, regeneration: 5 };
/** A d100 that neither clots, kills nor passes. */
const QUIET_ROLL = 98;

/** Plays the coming rounds with nobody helping, and with no table to add to the harm. */
export function deathClock(now: Sheet): DeathClock | undefined {
  let rounds = 0;
  let passesOut: number | undefined;
  const options = { ...houseRules.initial, deflection: false };
  const tableSets = emptyTables(tables);
  const situation = { shape: sheetShape, sheet: now, options, inFight: true, tableSets };
  const dice: Answerer = ({ name }) => MIDDLING[name] ?? QUIET_ROLL;
  const sheet = imagine(situation, dice, function* (play) {
    while (isSinking(play.sheet) && rounds < MOST_ROUNDS) {
      yield* endRound(play);
      rounds += 1;
      if (!isUnconscious(now) && isUnconscious(play.sheet)) passesOut ??= rounds;
    }
  });

  const about = now.conditions.ablaze > 0 || regenerates(now) ? 'about ' : '';
  const when = (round: number): string =>
    round === 1 ? 'this round' : `in ${about}${counted(round, 'round')}`;
  const dies = sheet.dead && !now.dead;
  const bleedsOut = !sheet.dead && isBleedingOut(sheet);
  const text = [
    passesOut && !(dies && passesOut === rounds) && `passes out ${when(passesOut)}`,
    dies && `dies ${when(rounds)}`,
    bleedsOut && `${passesOut ? 'then ' : ''}${deathChance(sheet)}% to bleed to death each round`,
  ]
    .filter(Boolean)
    .join(', ');
  if (!text) return undefined;
  return {
    text: text.charAt(0).toUpperCase() + text.slice(1),
    rounds: dies && !about ? rounds : undefined,
    rescue: rescue(now, bleedsOut ? rounds : undefined),
  };
}

/** Bleeding sets no last round, so its tries are those that come before the first roll for death. */
function rescue(sheet: Sheet, roundsToBleedOut: number | undefined): DeathClock['rescue'] {
  if (isMortallyHurt(sheet)) return canBeTended(sheet) ? { action: 'heal', tries: 1 } : undefined;
  if (roundsToBleedOut === undefined) return undefined;
  return { action: 'staunch', tries: roundsToBleedOut + 1 };
}

function isSinking(sheet: Sheet): boolean {
  if (sheet.dead) return false;
  if (woundsLeft(sheet) > 0) {
    const { bleeding, ablaze, poisoned } = sheet.conditions;
    return ablaze + poisoned > 0 || bleeding > rankIn(sheet, 'implacable');
  }
  return !isUnconscious(sheet) || isMortallyHurt(sheet) || sheet.conditions.ablaze > 0;
}

/** A little under 10 a stack, since doubles clot. */
function deathChance(sheet: Sheet): number {
  return range(1, bleedingRisk(sheet)).filter((rolled) => !isDouble(rolled)).length;
}
