/** What is in force now. */
import { conditionNamed, type Condition, type DeathClock } from '../../../engine/status';
import { counted, percent } from '../../../engine/words';
import { rung } from '../data/ladder';
import { WOUNDS } from '../data/wounds';
import type { Options } from '../options';
import {
  canBeSaved,
  isBleeding,
  isFightingOn,
  mustTestConsciousness,
  worstFirst,
  woundPoints,
} from '../rules/character';
import { running, timeInWords, type Clock } from '../rules/countdowns';
import { LAST_ACTS } from '../rules/dying';
import { daysToFall } from '../rules/healing';
import { chanceToPass } from '../rules/peril';
import { consciousnessTest } from '../rules/rounds';
import { stateOf } from '../rules/treatment';
import type { Countdown, Sheet, Wound } from '../sheet';

export function conditions(sheet: Sheet, options: Options): Condition[] {
  if (sheet.dead) return [];
  return [
    sheet.dying && dyingTag(sheet),
    sheet.unconscious && unconsciousTag(sheet),
    ...worstFirst(sheet.wounds).map((wound) => wound.level !== 'scratch' && woundTag(wound)),
    sheet.charmed && {
      id: 'charmed',
      label: 'Safe this round',
      severity: 0 as const,
      explanation: [
        { label: 'A +4 passes every further Death and Consciousness Test this round.' },
      ],
    },
    woundPoints(sheet) > 0 && pointsTag(sheet, options),
  ].filter((tag) => tag !== false);
}

function withTime(id: string, name: string, sheet: Sheet, clock: Clock): Condition {
  const countdown = running(sheet, clock);
  return conditionNamed(id, name, countdown ? timeInWords(countdown) : undefined);
}

function dyingTag(sheet: Sheet): Condition {
  const act = LAST_ACTS.find(({ value }) => value === sheet.lastAct);
  const label = act?.detail ?? 'Extraordinary help can still save them.';
  return { ...withTime('dying', 'Dying', sheet, 'dies'), severity: 5, explanation: [{ label }] };
}

function unconsciousTag(sheet: Sheet): Condition {
  const label = sheet.dying
    ? 'They will not wake while they are dying.'
    : 'They wake when the GM says, or after a night’s rest if no time is set.';
  const end = sheet.dying ? undefined : { label: 'Wake up', action: 'wake' };
  return {
    ...withTime('unconscious', 'Unconscious', sheet, 'wakes'),
    severity: 4,
    explanation: [{ label }],
    end,
  };
}

function bleedingWarning({ level }: Wound): string {
  return level === 'mortal'
    ? 'Bleeds to death soon unless bound'
    : 'May slowly bleed to death unless bound';
}

function woundTag(wound: Wound): Condition {
  const { severity, points } = WOUNDS[wound.level];
  const days = Math.max(1, daysToFall(wound, false) - wound.days);
  return {
    ...conditionNamed(wound.id, WOUNDS[wound.level].name, stateOf(wound)),
    severity: wound.treated ? undefined : severity,
    explanation: [
      ...(isBleeding(wound)
        ? [{ label: `${bleedingWarning(wound)}, in a time that the GM sets` }]
        : []),
      { label: 'Wound points', value: `${points}` },
      { label: 'Falls a level by itself', value: `in ${counted(days, 'day')}` },
      { label: 'Mundane treatment', value: wound.dressed ? 'Has had its success' : 'Can help' },
    ],
  };
}

function pointsTag(sheet: Sheet, options: Options): Condition {
  const test = consciousnessTest(sheet);
  const reprieve = sheet.steeled ? 'None until a new wound' : 'None just now';
  return {
    id: 'woundPoints',
    label: counted(woundPoints(sheet), 'wound point'),
    explanation: [
      { label: 'Hurt is 1, Very Hurt 2, Critical 3, Mortal 4, and three Scratches 1' },
      { label: 'The awake test Stamina each round, while any wound is untreated' },
      { label: 'Difficulty', value: rung(test.difficulty) },
      {
        label: 'Consciousness Test',
        value: mustTestConsciousness(sheet)
          ? `${percent(chanceToPass(test, options))} to pass`
          : reprieve,
      },
    ],
  };
}

function isSooner(one: Countdown, other: Countdown | null): boolean {
  if (!other) return true;
  return one.unit === other.unit ? one.left < other.left : one.unit === 'rounds';
}

export function deathClock(sheet: Sheet): DeathClock | undefined {
  const [dies, bleedsOut] = [running(sheet, 'dies'), running(sheet, 'bleedsOut')];
  const bleedsFirst = bleedsOut !== null && isSooner(bleedsOut, dies);
  const time = bleedsFirst ? bleedsOut : dies;
  const rescue = rescueWithin(sheet, time);
  const rounds = time?.unit === 'rounds' ? time.left : undefined;
  if (bleedsFirst) return { text: `Bleeds to death ${when(bleedsOut)}`, rounds, rescue };
  if (dies) {
    const ending = dies.left === 1 ? 'this' : 'the next';
    const text = isFightingOn(sheet) ? `at the end of ${ending} round` : when(dies);
    return { text: `Dies ${text}`, rounds, rescue };
  }
  if (sheet.dying) {
    const isSpeaking = sheet.lastAct === 'speak';
    return {
      text: isSpeaking ? 'Dies after last words' : 'Dies without extraordinary help',
      rescue,
    };
  }
  const [worst] = worstFirst(sheet.wounds.filter(isBleeding));
  return worst && { text: bleedingWarning(worst) };
}

function when(countdown: Countdown): string {
  const isNow = countdown.unit === 'rounds' && countdown.left <= 1;
  return isNow ? 'this round' : `in ${timeInWords(countdown)}`;
}

/**
 * One success saves them only where one wound is the cause, and binding it does not save the dying.
 * There is a try each round. The rules do not say how many a longer time allows, so one is counted.
 */
function rescueWithin(sheet: Sheet, time: Countdown | null): DeathClock['rescue'] {
  if (sheet.dying && !canBeSaved(sheet)) return undefined;
  const bleedsOut = running(sheet, 'bleedsOut') !== null;
  const causes = sheet.wounds.filter(
    (wound) => (sheet.dying && wound.level === 'mortal') || (bleedsOut && isBleeding(wound)),
  );
  const tries = time?.unit === 'rounds' ? time.left : 1;
  const action = sheet.dying ? 'deryniHealing' : 'bind';
  return causes.length === 1 && tries > 0 ? { action, tries } : undefined;
}
