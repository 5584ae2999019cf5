/** Making good what a fight has cost, and the GM's say over a death. */
import type { Verdict } from '../../../engine/action';
import { coerce } from '../../../engine/coerce';
import { choice, group, noInput, text, integer } from '../../../engine/fields';
import { healNowAction, overruleAction } from '../../../engine/fight';
import type { Severity } from '../../../engine/status';
import { nameOf } from '../../../engine/traits';
import { DEAD, LIVES } from '../../../engine/verdicts';
import { counted } from '../../../engine/words';
import { MAIMINGS, isLimb } from '../data/maimings';
import { CHARACTERISTICS, CRIPPLING, LETHAL, categoryName } from '../data/terms';
import { traitsField, type Trait } from '../gear';
import { bionicLimb } from '../outfit';
import { defineAction, type Play, type Sheet } from '../sheet';
import { CHARACTERISTIC_IDS, wordsOf } from '../words';
import { fatigueThreshold, injuryStatus, totalFatigue } from './character';
import { isBeyondHealing } from './healing';
import { improveByOne, restoreThrough } from './track';

export function healPoints(play: Play, points: number): Verdict {
  const before = injuryStatus(play.sheet);
  const restored = restoreThrough(play.sheet, points);
  const after = injuryStatus(play.sheet);
  play.gain(`Heals ${restored}`, 0);
  if (after < before) play.gain(`${categoryName(before)} → ${categoryName(after)}`, 0);
  const label =
    after === 0 ? 'Uninjured' : `${after < before ? 'Now' : 'Still'} ${categoryName(after)}`;
  return {
    id: `injury ${after}`,
    label,
    brief: categoryName(after),
    severity: Math.min(after, CRIPPLING) as Severity,
  };
}

export const healNow = healNowAction({
  sides: [5, 10],
  fields: {},
  isHurt: (sheet: Sheet) => injuryStatus(sheet) > 0,
  restore: healPoints,
});

export const recover = defineAction({
  label: 'Buy back a characteristic',
  hint: 'Temporary damage is bought back with XP, at your GM’s price. Permanent damage stays.',
  menu: 'recovery',
  input: group('Recovery', {
    points: integer('Points', { initial: 1, max: 200 }),
    characteristic: choice('Characteristic', CHARACTERISTIC_IDS),
    price: integer('XP paid', { max: 99999 }),
  }),
  title: ({ characteristic }, _, options) => `Buy back ${wordsOf(options).long[characteristic]}`,
  applies: (sheet) =>
    injuryStatus(sheet) === 0 && CHARACTERISTICS.some((each) => sheet.tcd[each] > 0),
  adjust(input, sheet, changed) {
    const damaged = CHARACTERISTICS.find((each) => sheet.tcd[each] > 0);
    return changed === undefined && damaged ? { ...input, characteristic: damaged } : input;
  },
  procedure(play, { characteristic, points, price }) {
    const { sheet } = play;
    const owed = sheet.tcd[characteristic];
    const name = wordsOf(play.options).short[characteristic];
    play.stakes(`${name} has ${owed} to buy back`);
    if (owed === 0 || points === 0) return { id: 'nothingToBuyBack', label: 'Nothing to buy back' };
    if (points > owed) {
      play.note('Nothing was bought, and no XP was paid');
      return { id: 'tooMany', label: `Only ${counted(owed, 'point')} to buy back`, severity: 3 };
    }
    sheet.tcd[characteristic] -= points;
    sheet.xpSpent += price;
    play.note('XP paid', price);
    return { id: 'boughtBack', label: `${name} +${points}`, severity: 0 };
  },
});

export const fitReplacement = defineAction({
  label: 'Fit a replacement',
  input: group('Replacement', { id: text('Injury', { hidden: true }) }),
  procedure(play, input) {
    const { sheet } = play;
    const maiming = sheet.maimings.find(({ id }) => id === input.id);
    const replacement = maiming && MAIMINGS[maiming.kind].replacement;
    if (!replacement) return { id: 'nothingToReplace', label: 'Nothing to replace' };
    const { kind, location } = maiming;
    const hasOne = sheet.traits.some(
      (each) => each.kind === 'bionic' && each.location === location,
    );
    if (isLimb(kind) && !hasOne) {
      const limb = { ...bionicLimb(location), id: play.newId() };
      sheet.traits.push(coerce(traitsField.item, limb) as Trait);
      play.gain('TB +2 against hits there', 0);
    }
    maiming.replaced = true;
    return { id: 'fitted', label: `Fitted: ${replacement}`, severity: 0 };
  },
});

export const repairField = defineAction({
  label: 'Repair the field',
  menu: 'recovery',
  input: noInput,
  applies: (sheet) => sheet.traits.some(({ overloaded }) => overloaded),
  procedure(play) {
    for (const field of play.sheet.traits.filter(({ overloaded }) => overloaded)) {
      field.overloaded = false;
      play.gain(`${nameOf(field)} works again`, 0);
    }
    return { id: 'repaired', label: 'Repaired', severity: 0 };
  },
});

export const confirmDeath = defineAction({
  label: 'Confirm the death',
  input: noInput,
  applies: isBeyondHealing,
  procedure(play) {
    play.note('TB 1 cannot live with an Acute or Crippling injury');
    play.sheet.dead = true;
    return DEAD;
  },
});

export const spare = defineAction({
  label: 'Overrule the death',
  overrules: true,
  input: noInput,
  applies: isBeyondHealing,
  procedure(play) {
    play.sheet.spared = true;
    return LIVES;
  },
});

/** Leaves nothing on the sheet that would kill again at the next check. */
export function cancelDeath(play: Play, effects = ''): void {
  const { sheet, options } = play;
  if (injuryStatus(sheet) === LETHAL) {
    for (const injury of sheet.injuries) if (injury.box === LETHAL) injury.effects = effects;
    improveByOne(sheet);
    play.note('The Lethal box moves down', 'Crippling');
  }
  const threshold = fatigueThreshold(sheet, options);
  if (totalFatigue(sheet) > threshold) play.note('Fatigue falls to the threshold', threshold);
  for (const pool of ['bloodLoss', 'burns', 'fatigue'] as const) {
    sheet[pool] -= Math.min(sheet[pool], Math.max(0, totalFatigue(sheet) - threshold));
  }
  Object.assign(sheet, { dead: false, bleeding: 0, burning: 0, toxin: null, spared: true });
}

export const overrule = overruleAction(
  'They live, no worse than Crippling. Bleeding and Burning stop, and Fatigue falls to the threshold.',
  cancelDeath,
);
