/** One character's turn: what is due at its start, and what counts down or strikes at its end. */
import type { Verdict } from '../../../engine/action';
import { d10 } from '../../../engine/dice';
import { unlessZero } from '../../../engine/numbers';
import { roll, type Procedure } from '../../../engine/questions';
import { endTraits } from '../../../engine/traits/actions';
import { activeTraits, nameOf } from '../../../engine/traits';
import { counted } from '../../../engine/words';
import type { Play, Sheet } from '../sheet';
import { healPoints } from './aftermath';
import { blowInput } from './blow';
import { injuryStatus, traitWith } from './character';
import { sufferBlow } from './hit';
import { isPassed, ownTest, percentileTest } from './percentile';
import { traitRules } from './traits';

function isDueToRegenerate(sheet: Sheet): boolean {
  return !sheet.turnBegun && injuryStatus(sheet) > 0 && Boolean(traitWith(sheet, 'regeneration'));
}

function* regenerate(play: Play): Procedure<Verdict> {
  const trait = traitWith(play.sheet, 'regeneration');
  const { passed } = yield* percentileTest(play, {
    die: 'regeneration',
    label: trait ? nameOf(trait) : 'Regeneration',
    modifiers: ownTest(play.sheet, 'T'),
    matters: isPassed,
  });
  return passed
    ? healPoints(play, trait?.regeneration ?? 0)
    : { id: 'noHealing', label: 'No healing' };
}

export const startTurn = {
  isDue: (sheet: Sheet): boolean => sheet.reeling || isDueToRegenerate(sheet),
  *procedure(play: Play): Procedure<Verdict> {
    play.sheet.reeling = false;
    if (!isDueToRegenerate(play.sheet)) return { id: 'canActAgain', label: 'Can act again' };
    play.sheet.turnBegun = true;
    return yield* regenerate(play);
  },
};

function countDown(play: Play): void {
  const { sheet } = play;
  sheet.reeling = sheet.stunned === 1;
  for (const [condition, name] of [
    ['stunned', 'Stunned'],
    ['dazed', 'Dazed'],
  ] as const) {
    if (sheet[condition] === 0) continue;
    sheet[condition] -= 1;
    const left = sheet[condition];
    play.gain(left > 0 ? `${name} · ${counted(left, 'turn')} left` : `No longer ${name}`);
  }
}

/** Gives the verdict of the toxin's hit, if there is one. */
function* fightToxin(play: Play): Procedure<Verdict | undefined> {
  const { sheet } = play;
  if (!sheet.toxin) return undefined;
  const { rating, location, type } = sheet.toxin;
  sheet.toxin = null;
  const { passed } = yield* percentileTest(play, {
    die: 'toxic',
    label: `Toxic ${rating}`,
    modifiers: ownTest(sheet, 'T', ...unlessZero('Toxic', -10 * rating)),
    matters: isPassed,
  });
  if (passed) {
    play.gain('Fights off the toxin', 0);
    return undefined;
  }
  const damage = yield* roll({ name: 'toxicDamage', label: 'Toxic damage', dice: d10 });
  play.gain(`The toxin strikes for ${damage}`, 4);
  const blow = { ...blowInput.initial, location, type, damage, ignoresArmour: true };
  return { ...(yield* sufferBlow(play, blow)), offers: [] };
}

function* breakFree(play: Play): Procedure<Verdict | undefined> {
  for (const trait of activeTraits(play.sheet).filter((each) => each.endsOnWillpower)) {
    const { passed } = yield* percentileTest(play, {
      die: 'willpower',
      label: `Willpower against ${nameOf(trait)}`,
      modifiers: ownTest(
        play.sheet,
        'WP',
        ...unlessZero('in cover', play.sheet.cover > 0 ? 30 : 0),
      ),
      matters: isPassed,
    });
    const death = passed ? yield* endTraits(play, [trait], traitRules) : undefined;
    if (death) return death;
  }
  return undefined;
}

/** Gives a verdict where the turn's end hurt or killed. */
export function* finishTurn(play: Play): Procedure<Verdict | undefined> {
  const { sheet } = play;
  // With no turn order, nothing marked the start of this turn.
  if (isDueToRegenerate(sheet)) yield* regenerate(play);
  sheet.turnBegun = false;
  countDown(play);
  const poisoned = yield* fightToxin(play);
  return sheet.dead ? poisoned : ((yield* breakFree(play)) ?? poisoned);
}
