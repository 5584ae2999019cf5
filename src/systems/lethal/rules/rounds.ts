import type { Verdict } from '../../../engine/action';
import { choice, group } from '../../../engine/fields';
import type { Procedure } from '../../../engine/questions';
import type { RoundRules } from '../../../engine/system/rounds';
import { nameOf } from '../../../engine/traits';
import { STANCE_NAMES } from '../data/terms';
import type { Options } from '../options';
import { defineAction, type Play, type Sheet } from '../sheet';
import {
  canOnlyCrawl,
  fatigueThreshold,
  isUnconscious,
  totalFatigue,
  traitWith,
} from './character';
import { DEAD_OF_FATIGUE, checkFatigue } from './fatigue';
import { isPassed, ownTest, percentileTest } from './percentile';
import { finishTurn, startTurn } from './turns';

function* bleed(play: Play): Procedure {
  const { sheet } = play;
  const trait = traitWith(sheet, 'dieHard');
  if (trait) {
    const { passed } = yield* percentileTest(play, {
      die: 'dieHard',
      label: nameOf(trait),
      modifiers: ownTest(sheet, 'WP'),
      matters: isPassed,
    });
    if (passed) return play.gain(`${nameOf(trait)}: no blood lost`, 0);
  }
  sheet.bloodLoss += sheet.bleeding;
  play.gain(`Blood loss +${sheet.bleeding}`, 5);
}

function* endRound(play: Play): Procedure<Verdict | undefined> {
  const { sheet, options } = play;
  const wasOut = sheet.unconscious > 0;
  sheet.turnBegun = sheet.reacted = false;

  if (sheet.unconscious > 0) sheet.unconscious -= 1;
  const woke = wasOut && !isUnconscious(sheet);

  const fatigueBefore = totalFatigue(sheet);
  if (sheet.bleeding > 0) yield* bleed(play);
  if (sheet.burning > 0) {
    sheet.burns += 1;
    sheet.burning -= 1;
    play.gain('Burns +1', 5);
    if (sheet.burning === 0) play.gain('The fire goes out');
    sheet.clinging &&= sheet.burning > 0;
  }
  if (totalFatigue(sheet) > fatigueBefore) {
    play.note('Fatigue', `${totalFatigue(sheet)} / ${fatigueThreshold(sheet, options)}`);
    yield* checkFatigue(play);
  }

  if (sheet.dead) return DEAD_OF_FATIGUE;
  if (!wasOut && sheet.unconscious > 0)
    return { id: 'passesOut', label: 'Passes out', severity: 5 };
  if (woke && !isUnconscious(sheet)) return { id: 'wakesUp', label: 'Wakes up', severity: 0 };
  return undefined;
}

/** Bleeding and Burning go on. Whatever else is counted in turns or rounds ends. */
function endFight(play: Play): void {
  const { sheet } = play;
  if (sheet.toxin) play.gain('The toxin wears off');
  sheet.dazed = sheet.stunned = sheet.unconscious = 0;
  sheet.turnBegun = sheet.reeling = sheet.outOfFight = false;
  sheet.reacted = sheet.coverAll = false;
  sheet.cover = 0;
  sheet.toxin = null;
  sheet.owed = [];
  if (!canOnlyCrawl(sheet)) sheet.stance = 'standing';
}

export const rounds: RoundRules<Sheet, Options> = {
  startTurn,
  endTurn: finishTurn,
  endRound,
  endFight,
};

export const changeStance = defineAction({
  label: 'Change stance',
  menu: 'sheet',
  input: group('Stance', { stance: choice('Stance', STANCE_NAMES) }),
  procedure(play, { stance }) {
    if (stance === 'standing' && canOnlyCrawl(play.sheet)) {
      play.note('A lost leg must be healed and given a bionic first');
      return { id: 'cannotStand', label: 'Cannot stand', severity: 3 };
    }
    play.sheet.stance = stance;
    return { id: stance, label: STANCE_NAMES[stance] };
  },
});
