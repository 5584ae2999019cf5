import { keysOf } from '../../../engine/fields';
import { totalOf, type Modifier } from '../../../engine/numbers';
import type { Figure, Prompt, Severity, Status, Step, Tag } from '../../../engine/status';
import { counted, plain, signed, span } from '../../../engine/words';
import {
  CONDITIONS,
  CONDITION_EFFECTS,
  CONDITION_NAMES,
  LOCATIONS,
  LOCATION_NAMES,
  TEST_NAMES,
  type TestKind,
} from '../data/terms';
import { whenItHeals } from '../recovery';
import {
  armourAt,
  enduranceOf,
  enduranceTest,
  isAwake,
  isProne,
  isUnconscious,
  maxWounds,
  nameOf,
  ongoingHarm,
  openCriticals,
  penalties,
  toughnessBonus,
  woundsLeft,
} from '../rules/character';
import { canStand } from '../rules/conditions';
import { penaltyInWords } from '../data/row';
import { canBeStaunched, canBeTended } from '../rules/healing';
import { fatePrompts } from '../rules/wounds';
import type { Critical, Sheet } from '../sheet';
import { injuries, regions, severityOf, woundTrack, woundsSeverity } from './chart';
import { deathClock } from './death-clock';

const FIGURES: [label: string, kind: TestKind][] = [
  ['Move', 'moving'],
  ['Arm', 'hands'],
  ['Effort', 'effort'],
  ['Notice', 'senses'],
  ['Talk', 'talking'],
];

export function status(sheet: Sheet): Status {
  const fate = sheet.dead ? 'Dead' : isUnconscious(sheet) ? 'Unconscious' : undefined;
  const down = sheet.dead || (sheet.suddenDeath && isUnconscious(sheet));
  const wounds = `${woundsLeft(sheet)} of ${maxWounds(sheet)}`;
  const armour = LOCATIONS.map((location) => armourAt(sheet, location));
  const total = totalOf(penalties(sheet));
  return {
    headline: fate ?? `${wounds} Wounds left`,
    brief: fate ?? `${wounds} left`,
    severity: severity(sheet),
    vitals: `T ${sheet.T} · TB ${toughnessBonus(sheet)}${sheet.fate > 0 ? ` · Fate ${sheet.fate}` : ''}`,
    defences: `TB ${toughnessBonus(sheet)} · Armour ${span(...armour)}`,
    penalty: {
      label: `All tests ${signed(total)}`,
      severity: total < 0 ? 3 : undefined,
      explanation: explain(penalties(sheet)),
    },
    partialPenalties: partialPenalties(sheet),
    readiness: readiness(sheet),
    awake: isAwake(sheet),
    dead: sheet.dead,
    down,
    tracks: [woundTrack(sheet)],
    injuries: injuries(sheet),
    regions: regions(sheet),
    conditions: sheet.dead ? [] : conditions(sheet),
    lasting: sheet.criticals.filter((each) => each.permanent || !each.healed).map(criticalTag),
    figures: [enduranceFigure(sheet), ...FIGURES.map((each) => figure(sheet, ...each))],
    prompts: sheet.dead ? fatePrompts(sheet) : [...urgent(sheet), ...aftercare(sheet)],
    scenes: [],
    deathClock: down ? undefined : deathClock(sheet),
    danger: down ? undefined : danger(sheet),
    ongoing: down ? undefined : ongoingHarm(sheet),
  };
}

function severity(sheet: Sheet): Severity {
  if (sheet.dead) return 6;
  if (isUnconscious(sheet)) return 5;
  const criticals = openCriticals(sheet).map(({ value }) => severityOf(value));
  return Math.max(woundsSeverity(sheet), ...criticals) as Severity;
}

function explain(modifiers: Modifier[]): Step[] {
  if (modifiers.length === 0) return [{ label: 'Nothing hinders these tests.' }];
  return modifiers.map(({ label, value }) => ({ label, value: signed(value) }));
}

function partialPenalties(sheet: Sheet): Tag[] {
  return keysOf(TEST_NAMES).flatMap((kind) => {
    const total = totalOf(penalties(sheet, kind));
    if (total === totalOf(penalties(sheet))) return [];
    return { label: `${TEST_NAMES[kind]} ${signed(total)}` };
  });
}

function readiness(sheet: Sheet): Tag {
  if (sheet.dead) return { label: 'Dead', severity: 6 };
  if (isUnconscious(sheet)) return { label: 'Cannot act', severity: 5 };
  if (woundsLeft(sheet) === 0) return { label: 'Cannot stand until healed', severity: 4 };
  if (sheet.conditions.stunned > 0) return { label: 'Stunned', severity: 3 };
  return sheet.prone ? { label: 'Can act, from the ground', severity: 2 } : { label: 'Can act' };
}

function tag(label: string, why: string, severity?: Severity): Tag {
  return { label, severity, explanation: [{ label: why }] };
}

function conditions(sheet: Sheet): Tag[] {
  const posture = isUnconscious(sheet)
    ? [tag('Unconscious', 'Until they regain a Wound.', 5)]
    : [tag('Prone', 'Until they stand, which takes at least 1 Wound.')];
  return [
    ...(isUnconscious(sheet) || isProne(sheet) ? posture : []),
    ...CONDITIONS.filter((key) => sheet.conditions[key] > 0).map((key) =>
      tag(
        `${CONDITION_NAMES[key]} ${sheet.conditions[key]}`,
        CONDITION_EFFECTS[key],
        ['bleeding', 'ablaze', 'poisoned'].includes(key) ? 5 : 3,
      ),
    ),
    ...sheet.others.map(({ name, stacks }) =>
      tag(`${name} ${stacks}`, 'Counted here until you remove it.'),
    ),
  ];
}

function criticalTag(critical: Critical): Tag {
  const { healed, surgery, days, location, value, penalty } = critical;
  const state = healed ? 'for good' : surgery ? 'needs surgery' : days > 0 && counted(days, 'day');
  return {
    label: [nameOf(critical), state].filter(Boolean).join(' · '),
    severity: healed ? undefined : severityOf(value),
    isInjury: !healed,
    explanation: [
      { label: `${LOCATION_NAMES[location]}, Critical Wound`, value: `+${value}` },
      ...(penalty > 0 ? [{ label: penaltyInWords(critical) }] : []),
      ...(critical.note ? [{ label: critical.note }] : []),
      healed
        ? { label: 'Healed, so it no longer adds to a Critical Wound.' }
        : { label: 'Heals', value: whenItHeals(critical) },
    ],
  };
}

function enduranceFigure(sheet: Sheet): Figure {
  const skill = enduranceOf(sheet);
  const target = totalOf(enduranceTest(sheet));
  const test = { label: 'Test Endurance', action: 'test', input: { skill } };
  return {
    label: 'Endure',
    value: plain(target),
    lowered: target < skill,
    explanation: [{ label: 'Endurance', value: `${skill}` }, ...explain(penalties(sheet))],
    test: isAwake(sheet) ? test : undefined,
  };
}

function figure(sheet: Sheet, label: string, kind: TestKind): Figure {
  const modifiers = penalties(sheet, kind);
  const test = { label: `Test: ${TEST_NAMES[kind]}`, action: 'test', input: { kind } };
  return {
    label,
    value: signed(totalOf(modifiers)),
    lowered: modifiers.length > 0,
    explanation: explain(modifiers),
    test: isAwake(sheet) ? test : undefined,
  };
}

function urgent(sheet: Sheet): Prompt[] {
  const { ablaze, poisoned } = sheet.conditions;
  const action = 'loseCondition';
  const waiting: [boolean, Prompt][] = [
    [canBeStaunched(sheet), { label: 'Stop the bleeding', detail: 'Heal', action: 'staunch' }],
    [ablaze > 0, { label: 'Beat out the fire', action, input: { condition: 'ablaze' } }],
    [poisoned > 0, { label: 'Purge the poison', action, input: { condition: 'poisoned' } }],
    [
      woundsLeft(sheet) === 0 && canBeTended(sheet) && !sheet.suddenDeath,
      { label: 'Heal Wounds', detail: 'One try', action: 'heal' },
    ],
    [canStand(sheet), { label: 'Stand up', action: 'standUp' }],
  ];
  return waiting.filter(([applies]) => applies).map(([, prompt]) => prompt);
}

function aftercare(sheet: Sheet): Prompt[] {
  return openCriticals(sheet).flatMap((critical) => {
    const shared = {
      detail: nameOf(critical),
      input: { id: critical.id },
      menu: 'recovery' as const,
    };
    return [
      ...(critical.surgery ? [{ ...shared, label: 'Surgery', action: 'operate' }] : []),
      { ...shared, label: 'Mark healed', action: 'healCritical' },
    ];
  });
}

function danger(sheet: Sheet): string | undefined {
  const isBrink = woundsLeft(sheet) === 0 && openCriticals(sheet).length === toughnessBonus(sheet);
  return isBrink && !sheet.suddenDeath ? 'One more hit leaves them dying' : undefined;
}
