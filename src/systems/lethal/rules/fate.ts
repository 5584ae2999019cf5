/** Fate, apart from what it does for a test, which is in `percentile.ts`. */
import { d5 } from '../../../engine/dice';
import { choice, group, integer, keysOf, mapValues, noInput } from '../../../engine/fields';
import { clamp } from '../../../engine/numbers';
import { roll } from '../../../engine/questions';
import type { Prompt } from '../../../engine/status';
import { LIVES } from '../../../engine/verdicts';
import { CRIPPLING, LETHAL } from '../data/terms';
import { defineAction, type Sheet } from '../sheet';
import { cancelDeath, healPoints } from './aftermath';
import { canOnlyCrawl, fateLeft, injuryStatus } from './character';
import { sufferLasting } from './injury';

const USES = {
  stun: {
    label: 'End Stunned and Dazed',
    helps: (sheet: Sheet) => sheet.stunned + sheet.dazed > 0,
  },
  fatigue: { label: 'Clear Fatigue', helps: (sheet: Sheet) => sheet.fatigue > 0 },
  heal: { label: 'Heal d5', helps: (sheet: Sheet) => injuryStatus(sheet) > 0 },
  bonus: { label: '+10 to the next test', helps: (sheet: Sheet) => !sheet.favoured },
};

/** What a point would do for them now. */
export function fateUses(sheet: Sheet): Prompt[] {
  if (sheet.dead) return [];
  const change = (label: string, points: number): Prompt[] => [
    { label, action: 'changeFate', input: { points } },
  ];
  return [
    ...(fateLeft(sheet) > 0 ? [...helpfulUses(sheet), ...change('Spend one', -1)] : []),
    ...(fateLeft(sheet) < sheet.fate ? change('Regain one', 1) : []),
  ];
}

function helpfulUses(sheet: Sheet): Prompt[] {
  return keysOf(USES)
    .filter((use) => USES[use].helps(sheet))
    .map((use) => ({
      label: USES[use].label,
      detail: '1 Fate point',
      action: 'spendFate',
      input: { use },
    }));
}

export const spendFate = defineAction({
  label: 'Spend a Fate point',
  input: group('Fate', {
    use: choice(
      'To',
      mapValues(USES, ({ label }) => label),
      { hidden: true },
    ),
  }),
  title: ({ use }) => `Fate: ${USES[use].label}`,
  applies: (sheet) => fateLeft(sheet) > 0,
  *procedure(play, { use }) {
    const { sheet } = play;
    if (!USES[use].helps(sheet)) return { id: 'noNeed', label: 'No need' };
    sheet.fateSpent += 1;
    play.gain(`Fate spent · ${fateLeft(sheet)} left`);

    if (use === 'heal') {
      const points = yield* roll({ name: 'heal', label: 'Healing', dice: d5 });
      play.note('Healing: rolled', points);
      return healPoints(play, points);
    }
    if (use === 'bonus') {
      sheet.favoured = true;
      return { id: 'favoured', label: USES.bonus.label, severity: 0 };
    }
    if (use === 'fatigue') {
      play.gain(`Fatigue −${sheet.fatigue}`, 0);
      sheet.fatigue = 0;
      return { id: 'fatigueCleared', label: 'Fatigue cleared', severity: 0 };
    }
    Object.assign(sheet, { stunned: 0, dazed: 0, reeling: false });
    return { id: 'clearHeaded', label: 'Clear-headed', severity: 0 };
  },
});

/** For a point that is spent on a roll made away from the app, or that the GM gives back. */
export const changeFate = defineAction({
  label: 'Spend or regain Fate',
  input: group('Fate', { points: integer('Points', { initial: -1, min: -1, max: 1 }) }),
  title: ({ points }) => (points < 0 ? 'Spends a Fate point' : 'Regains a Fate point'),
  procedure({ sheet }, { points }) {
    const before = fateLeft(sheet);
    sheet.fateSpent = sheet.fate - clamp(before + points, 0, sheet.fate);
    return { id: 'changed', label: `Fate ${before} → ${fateLeft(sheet)}` };
  },
});

/** Pays for a second chance at a roll that is on another's sheet, such as a medic's. */
export const spendFateOnAnother = defineAction({
  label: 'Spend Fate on a roll for another',
  input: noInput,
  applies: (sheet) => fateLeft(sheet) > 0,
  procedure({ sheet }) {
    sheet.fateSpent += 1;
    return { id: 'spent', label: `Fate spent · ${fateLeft(sheet)} left` };
  },
});

export function offerToBurn({ dead, fate }: Sheet): Prompt | undefined {
  const detail = `Lives. Fate falls to ${fate - 1} for good`;
  return dead && fate > 0 ? { label: 'Burn Fate', detail, action: 'burnFate' } : undefined;
}

export const burnFate = defineAction({
  label: 'Burn Fate',
  hint: 'They live, and are out of this fight. A hit that killed them leaves its mark, and their Fate threshold falls by 1 for good.',
  forTheDead: true,
  overrules: false,
  input: noInput,
  applies: (sheet) => sheet.fate > 0,
  *procedure(play) {
    const { sheet } = play;
    const left = fateLeft(sheet);
    sheet.fate -= 1;
    sheet.fateSpent = Math.max(0, sheet.fate - left);
    play.gain(`Fate threshold ${sheet.fate + 1} → ${sheet.fate}`, 4);
    const killer = sheet.injuries.find(({ box }) => box === LETHAL);
    // The mark comes first, since lost Toughness lowers the Fatigue that they can be left with.
    const mark =
      killer &&
      (yield* sufferLasting(play, { location: killer.location, row: CRIPPLING }, killer.type));
    cancelDeath(play, mark);
    if (canOnlyCrawl(sheet)) sheet.stance = 'prone';
    sheet.outOfFight = play.inFight;
    if (play.inFight) play.gain('Out of this fight', 5);
    return LIVES;
  },
});

export const newGameNight = defineAction({
  label: 'New game night',
  input: noInput,
  applies: (sheet) => sheet.fateSpent > 0,
  procedure(play) {
    play.sheet.fateSpent = 0;
    return { id: 'refilled', label: `Fate refilled to ${play.sheet.fate}`, severity: 0 };
  },
});
