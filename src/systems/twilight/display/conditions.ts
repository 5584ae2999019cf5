/** What is in force now, and what has been lost for good. */
import { conditionNamed, type Condition, type Tag } from '../../../engine/status';
import { counted } from '../../../engine/words';
import { PAINKILLER_NAMES } from '../data/effects';
import { LEVEL_NAMES, MINUTES_IN_HOUR, PHYSICAL, locationInWords } from '../data/terms';
import type { Location } from '../data/terms';
import type { Options } from '../options';
import { wanted } from '../recovery';
import { feltLevel, isUnconscious } from '../rules/character';
import { bloodLost } from '../rules/time';
import {
  bleeding,
  damagePastDeadly,
  deathMargin,
  levelAt,
  stunLevel,
  woundLevel,
  wounded,
} from '../rules/tracks';
import type { Sheet } from '../sheet';
import { stunInWords } from './effects';

export function conditions(sheet: Sheet, options: Options): Condition[] {
  if (sheet.dead) return [];
  return [
    isUnconscious(sheet, options) && unconsciousTag,
    ...wounded(sheet).map((location) => woundTag(sheet, options, location)),
    damagePastDeadly(sheet) > 0 && marginTag(sheet),
    stunTag(sheet, options),
    sheet.painkiller !== 'none' && painkillerTag(sheet, options),
  ].filter((tag) => tag !== false);
}

const unconsciousTag: Condition = {
  id: 'unconscious',
  label: 'Unconscious',
  severity: 5,
  explanation: [{ label: 'They wake when the wound or the stun that did it is below Deadly.' }],
};

function timeInWords(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / MINUTES_IN_HOUR), minutes % MINUTES_IN_HOUR];
  return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(' ');
}

function woundTag(sheet: Sheet, options: Options, location: Location): Condition | false {
  const need = wanted(sheet, options, location);
  if (!need) return false;

  const where = locationInWords(location, sheet);
  const { stableMinutes, bledMinutes } = sheet.care[location];
  const severity = levelAt(sheet, options, location);
  const stalled = { label: `It will not heal without ${need}.` };
  const stable = {
    ...conditionNamed(location, `Stable ${timeInWords(stableMinutes)}`, where),
    severity: 3 as const,
  };
  if (!bleeding(sheet, options).includes(location)) {
    const tag =
      stableMinutes > 0
        ? stable
        : { ...conditionNamed(location, `Needs ${need}`, where), severity };
    return { ...tag, explanation: [stalled] };
  }

  const explanation = [
    {
      label: 'Damage an hour, unless stable',
      value: `${bloodLost(sheet, 1)}–${bloodLost(sheet, 10)}`,
    },
    {
      label: 'Next blood loss in',
      value: timeInWords(stableMinutes + Math.max(1, MINUTES_IN_HOUR - bledMinutes)),
    },
    stalled,
  ];
  return stableMinutes > 0
    ? { ...stable, explanation }
    : { ...conditionNamed(location, 'Bleeding', where), severity: 5, explanation };
}

function marginTag(sheet: Sheet): Condition {
  const [past, margin] = [damagePastDeadly(sheet), deathMargin(sheet)];
  return {
    id: 'margin',
    label: `${counted(Math.max(1, margin + 1 - past), 'point')} from death`,
    severity: 5,
    explanation: [
      { label: 'Damage past 5 × base, over all locations', value: `${past}` },
      { label: 'Dies over WILL + CON', value: `${margin}` },
    ],
  };
}

/** Stun that is worse than the wounds is the headline already. */
function stunTag(sheet: Sheet, options: Options): Condition | false {
  const level = stunLevel(sheet, options);
  if (level === 0 || level > woundLevel(sheet, options)) return false;
  return {
    id: `stun ${level}`,
    label: `${LEVEL_NAMES[level]} stun`,
    severity: level,
    explanation: [{ label: stunInWords(level) }],
  };
}

function painkillerTag(sheet: Sheet, options: Options): Condition {
  const [level, felt] = [woundLevel(sheet, options), feltLevel(sheet, options)];
  return {
    id: 'painkiller',
    label: level > 0 && felt === level ? 'Painkillers, too weak' : 'Painkillers',
    explanation: [
      { label: 'Taken', value: PAINKILLER_NAMES[sheet.painkiller] },
      { label: 'Wound level', value: LEVEL_NAMES[level] },
      { label: 'Effects as for', value: LEVEL_NAMES[felt] },
    ],
    end: { label: 'Remove', action: 'takePainkiller', input: { painkiller: 'none' } },
  };
}

export function lastingCosts(sheet: Sheet): Tag[] {
  const losses = PHYSICAL.filter((each) => sheet.lost[each] > 0).map(
    (each) => `${each} −${sheet.lost[each]}`,
  );
  const label = 'Lost on reaching Critical. Hit points follow once you accept the new values.';
  return losses.length > 0
    ? [{ label: `${losses.join(' · ')} for good`, explanation: [{ label }] }]
    : [];
}
