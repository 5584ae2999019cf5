/** Losing and regaining Wounds, and death. */
import { noInput } from '../../../engine/fields';
import { overruleAction } from '../../../engine/fight';
import type { Prompt } from '../../../engine/status';
import { DEAD, LIVES } from '../../../engine/verdicts';
import { counted } from '../../../engine/words';
import { defineAction, type Play, type Sheet } from '../sheet';
import { loseAdvantage } from './advantage';
import { fortuneLeft, isBleedingOut, isUnconscious, maxWounds, woundsLeft } from './character';
import { addStacks } from './stacks';

/** Gives the loss beyond the Wounds that were left. */
export function loseWounds(play: Play, loss: number, why = 'Wounds'): number {
  const { sheet } = play;
  const before = woundsLeft(sheet);
  const taken = Math.min(before, loss);
  if (taken === 0) return loss;

  sheet.lost += taken;
  sheet.tended = false;
  sheet.roundsAtZero = 0;
  loseAdvantage(play);
  play.note(why, `${before} → ${before - taken}`);
  if (taken === before) fallProne(play);
  return loss - taken;
}

export function fallProne(play: Play): void {
  if (!play.sheet.prone) play.gain('Prone', 3);
  play.sheet.prone = true;
  loseAdvantage(play);
}

export function passOut(play: Play, why: string): void {
  if (play.sheet.unconscious) return;
  Object.assign(play.sheet, { unconscious: true, prone: true });
  play.note(why, 'Unconscious');
  play.gain('Unconscious', 5);
  loseAdvantage(play);
}

export function wakeUp(play: Play): void {
  play.sheet.unconscious = false;
  play.gain('Wakes up', 0);
  addStacks(play, 'fatigued', 1);
}

/** Written down, so that they stay unconscious once the Bleeding stops. */
export function checkBleedingOut(play: Play): void {
  if (isBleedingOut(play.sheet)) passOut(play, 'Bleeding at 0 Wounds');
}

export function restoreWounds(play: Play, points: number, why: string): void {
  const { sheet } = play;
  const before = woundsLeft(sheet);
  const after = Math.min(maxWounds(sheet), before + points);
  play.note(why, `Wounds ${before} → ${after}`);
  if (after === before) return;

  play.gain(`Wounds +${after - before}`, 0);
  if (isUnconscious(sheet)) wakeUp(play);
  Object.assign(sheet, { lost: maxWounds(sheet) - after, roundsAtZero: 0 });
  sheet.lostToFire = Math.min(sheet.lostToFire, sheet.lost);
}

export function die(play: Play, why: string): void {
  play.sheet.dead = true;
  play.note(why, DEAD);
}

export function fatePrompt(sheet: Sheet): Prompt | undefined {
  const prompt = { label: 'Spend a Fate point', detail: `${sheet.fate} left`, action: 'spendFate' };
  return sheet.dead && sheet.fate > 0 ? prompt : undefined;
}

/** Leaves nothing that would kill them again at the round's end. */
function cheatDeath(play: Play): void {
  const { sheet } = play;
  Object.assign(sheet.conditions, { bleeding: 0, ablaze: 0, poisoned: 0 });
  sheet.dead = false;
  sheet.lost = Math.min(sheet.lost, maxWounds(sheet) - 1);
  sheet.roundsAtZero = 0;
  play.gain(`${counted(woundsLeft(sheet), 'Wound')} left`);
  if (sheet.unconscious) wakeUp(play);
}

/** The Fortune that is left stays as it is, as far as the new Fate allows. */
export function setFate(sheet: Sheet, fate: number): void {
  Object.assign(sheet, { fate, fortuneSpent: Math.max(0, fate - fortuneLeft(sheet)) });
}

const SURVIVAL =
  'They are awake with at least 1 Wound, and stop being Bleeding, Ablaze or Poisoned.';

export const spendFate = defineAction({
  label: 'Spend a Fate point',
  hint: SURVIVAL,
  forTheDead: true,
  overrules: false,
  input: noInput,
  applies: (sheet) => sheet.fate > 0,
  procedure(play) {
    setFate(play.sheet, play.sheet.fate - 1);
    play.gain(`${counted(play.sheet.fate, 'Fate point')} left`, 3);
    cheatDeath(play);
    return LIVES;
  },
});

export const overrule = overruleAction(SURVIVAL, cheatDeath);
