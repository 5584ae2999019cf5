import { choice, group, noInput } from '../../../engine/fields';
import type { Procedure } from '../../../engine/questions';
import { nameOf } from '../../../engine/traits';
import { STANCE_NAMES } from '../data/terms';
import { defineAction, type Play } from '../sheet';
import {
  canOnlyCrawl,
  fatigueThreshold,
  isUnconscious,
  totalFatigue,
  traitWith,
} from './character';
import { DEAD_OF_FATIGUE, checkFatigue } from './fatigue';
import { isPassed, ownTest, percentileTest } from './percentile';
import { finishTurn } from './turns';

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

export const endRound = defineAction({
  label: 'End round',
  time: 'fight',
  input: noInput,
  *procedure(play) {
    const { sheet, options } = play;
    const wasOut = sheet.unconscious > 0;
    const ofTurn = sheet.acted ? undefined : yield* finishTurn(play);
    sheet.acted = sheet.turnBegun = sheet.reacted = false;
    if (ofTurn && sheet.dead) return ofTurn;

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
    if (!wasOut && sheet.unconscious > 0) return { label: 'Passes out', severity: 5 };
    if (ofTurn) return ofTurn;
    if (woke && !isUnconscious(sheet)) return { label: 'Wakes up', severity: 0 };
    return { label: 'Round ended' };
  },
});

/** Bleeding and Burning go on. Whatever else is counted in turns or rounds ends. */
export const endFight = defineAction({
  label: 'End the fight',
  time: 'longer',
  input: noInput,
  procedure(play) {
    const { sheet } = play;
    if (sheet.toxin) play.gain('The toxin wears off');
    sheet.dazed = sheet.stunned = sheet.unconscious = 0;
    sheet.acted = sheet.turnBegun = sheet.reeling = sheet.outOfFight = false;
    sheet.reacted = sheet.coverAll = false;
    sheet.cover = 0;
    sheet.toxin = null;
    sheet.owed = [];
    if (!canOnlyCrawl(sheet)) sheet.stance = 'standing';
    return { label: 'Fight over' };
  },
});

export const changeStance = defineAction({
  label: 'Change stance',
  menu: 'sheet',
  input: group('Stance', { stance: choice('Stance', STANCE_NAMES) }),
  procedure(play, { stance }) {
    if (stance === 'standing' && canOnlyCrawl(play.sheet)) {
      play.note('A lost leg must be healed and given a bionic first');
      return { label: 'Cannot stand', severity: 3 };
    }
    play.sheet.stance = stance;
    return { label: STANCE_NAMES[stance] };
  },
});
