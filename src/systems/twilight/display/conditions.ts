/** What is in force now, and what has been lost for good. */
import type { Tag } from '../../../engine/status';
import { counted } from '../../../engine/words';
import { PAINKILLER_NAMES } from '../data/effects';
import { LEVEL_NAMES, LOCATION_NAMES, MINUTES_IN_HOUR, PHYSICAL } from '../data/terms';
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
  woundLevel,
  wounded,
} from '../rules/tracks';
import type { Sheet } from '../sheet';

export function conditions(sheet: Sheet, options: Options): Tag[] {
  if (sheet.dead) return [];
  return [
    isUnconscious(sheet, options) && unconsciousTag,
    ...wounded(sheet).map((location) => woundTag(sheet, options, location)),
    damagePastDeadly(sheet) > 0 && marginTag(sheet),
    sheet.painkiller !== 'none' && painkillerTag(sheet, options),
  ].filter((tag) => tag !== false);
}

const unconsciousTag: Tag = {
  label: 'Unconscious',
  severity: 5,
  explanation: [{ label: 'They wake when the wound or the stun that did it is below Deadly.' }],
};

function timeInWords(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / MINUTES_IN_HOUR), minutes % MINUTES_IN_HOUR];
  return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(' ');
}

function woundTag(sheet: Sheet, options: Options, location: Location): Tag | false {
  const need = wanted(sheet, options, location);
  if (!need) return false;

  const name = LOCATION_NAMES[location];
  const { stableMinutes, bledMinutes } = sheet.care[location];
  const severity = levelAt(sheet, options, location);
  const stalled = { label: `It will not heal without ${need}.` };
  if (!bleeding(sheet, options).includes(location)) {
    return { label: `${name} needs ${need}`, severity, explanation: [stalled] };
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
    ? { label: `${name} stable · ${timeInWords(stableMinutes)}`, severity: 3, explanation }
    : { label: `${name} bleeding`, severity: 5, explanation };
}

function marginTag(sheet: Sheet): Tag {
  const [past, margin] = [damagePastDeadly(sheet), deathMargin(sheet)];
  return {
    label: `${counted(Math.max(1, margin + 1 - past), 'point')} from death`,
    severity: 5,
    explanation: [
      { label: 'Damage past 5 × base, over all locations', value: `${past}` },
      { label: 'Dies over WILL + CON', value: `${margin}` },
    ],
  };
}

function painkillerTag(sheet: Sheet, options: Options): Tag {
  const [level, felt] = [woundLevel(sheet, options), feltLevel(sheet, options)];
  return {
    label: level > 0 && felt === level ? 'Painkillers, too weak' : 'Painkillers',
    explanation: [
      { label: 'Taken', value: PAINKILLER_NAMES[sheet.painkiller] },
      { label: 'Wound level', value: LEVEL_NAMES[level] },
      { label: 'Effects as for', value: LEVEL_NAMES[felt] },
    ],
  };
}

export function lastingCosts(sheet: Sheet): Tag[] {
  return PHYSICAL.filter((attribute) => sheet.lost[attribute] > 0).map((attribute) => ({
    label: `${attribute} −${sheet.lost[attribute]} for good`,
    explanation: [
      { label: 'Lost on reaching Critical. Hit points follow once you accept the new values.' },
    ],
  }));
}
