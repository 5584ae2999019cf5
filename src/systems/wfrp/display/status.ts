import type { LivingFooting, OwnStatus } from '../../../engine/define/system';
import { totalOf, type Modifier } from '../../../engine/numbers';
import { asSteps, partialPenalties } from '../../shared/penalties';
import type { Figure, Prompt, Severity, Step, Tag } from '../../../engine/status';
import { counted, plain, signed, span } from '../../../engine/words';
import { armourGear } from '../../shared/worn-armour';
import { armourField } from '../data/gear';
import { penaltyInWords } from '../data/row';
import { LOCATIONS, locationName, TEST_NAMES, type TestKind } from '../data/terms';
import { whenItHeals } from '../recovery';
import { armourAt } from '../rules/armour';
import {
  canAct,
  isAwake,
  isUnconscious,
  maxWounds,
  nameOf,
  ongoingHarm,
  openCriticals,
  stacksOf,
  toughnessBonus,
  woundsLeft,
} from '../rules/character';
import { canStand } from '../rules/conditions';
import { canBeStaunched, canBeTended } from '../rules/healing';
import { enduranceOf, kindsSingledOut, modifiersTo } from '../rules/modifiers';
import { fatePrompt } from '../rules/wounds';
import type { Critical, Sheet } from '../sheet';
import { injuries, regions, severityOf, woundTrack, woundsSeverity } from './chart';
import { conditions, points } from './conditions';
import { deathClock } from './death-clock';

export function footing(sheet: Sheet): LivingFooting {
  return {
    awake: isAwake(sheet),
    down: sheet.suddenDeath && isUnconscious(sheet),
    ongoing: ongoingHarm(sheet),
  };
}

export function status(sheet: Sheet): OwnStatus {
  const fate = isUnconscious(sheet) ? 'Unconscious' : undefined;
  const { down } = footing(sheet);
  const wounds = `${woundsLeft(sheet)} of ${maxWounds(sheet)}`;
  const armour = LOCATIONS.map((location) => armourAt(sheet, location));
  const total = totalOf(modifiersTo(sheet));
  return {
    id: fate ? 'unconscious' : `wounds ${woundsLeft(sheet)}`,
    headline: fate ?? `${wounds} Wounds left`,
    brief: fate ?? `${wounds} left`,
    severity: severity(sheet),
    vitals: `T ${sheet.T} · TB ${toughnessBonus(sheet)}`,
    points: points(sheet),
    cheatDeath: fatePrompt(sheet),
    gear: armourGear(armourField, sheet, !sheet.softArmour),
    defences: `TB ${toughnessBonus(sheet)} · Armour ${span(...armour)}`,
    penalty: {
      label: `All tests ${signed(total)}`,
      severity: total < 0 ? 3 : undefined,
      explanation: explain(modifiersTo(sheet)),
    },
    partialPenalties: isAwake(sheet) ? namedPenalties(sheet) : [],
    readiness: readiness(sheet),
    tracks: [woundTrack(sheet)],
    injuries: injuries(sheet),
    regions: regions(sheet),
    conditions: sheet.dead ? [] : conditions(sheet),
    lasting: sheet.criticals
      .filter((each) => each.permanent || !each.healed)
      .map((critical) => criticalTag(critical, sheet)),
    figures: figures(sheet),
    prompts: [...urgent(sheet), ...aftercare(sheet)],
    scenes: [],
    deathClock: down ? undefined : deathClock(sheet),
    danger: down ? undefined : danger(sheet),
  };
}

function severity(sheet: Sheet): Severity {
  if (isUnconscious(sheet)) return 5;
  const criticals = openCriticals(sheet).map(({ value }) => severityOf(value));
  return Math.max(woundsSeverity(sheet), ...criticals) as Severity;
}

function explain(modifiers: Modifier[]): Step[] {
  if (modifiers.length === 0) return [{ label: 'Nothing hinders these tests.' }];
  return [...asSteps(modifiers), { label: 'Between conditions, only the worst penalty counts.' }];
}

/** Leaves out kinds that only follow from another, as an attack does from sight. */
function namedPenalties(sheet: Sheet): Tag[] {
  const names = Object.fromEntries(kindsSingledOut(sheet).map((kind) => [kind, TEST_NAMES[kind]]));
  return partialPenalties(names, (kind) => modifiersTo(sheet, kind as TestKind));
}

function readiness(sheet: Sheet): Tag {
  if (isUnconscious(sheet)) return { label: 'Cannot act', severity: 5 };
  if (!canAct(sheet)) {
    const why = stacksOf(sheet, 'stunned') > 0 ? 'Stunned' : 'Surprised';
    return { label: `Cannot act: ${why}`, severity: 3 };
  }
  if (woundsLeft(sheet) === 0) return { label: 'Cannot stand until healed', severity: 4 };
  return sheet.prone ? { label: 'Can act, from the ground', severity: 2 } : { label: 'Can act' };
}

function criticalTag(critical: Critical, sheet: Sheet): Tag {
  const { healed, surgery, days, location, value, penalty } = critical;
  const state = healed ? 'for good' : surgery ? 'needs surgery' : days > 0 && counted(days, 'day');
  return {
    label: [nameOf(critical), state].filter(Boolean).join(' · '),
    severity: healed ? undefined : severityOf(value),
    isInjury: !healed,
    explanation: [
      { label: `${locationName(location, sheet)}, Critical Wound`, value: `+${value}` },
      ...(penalty > 0 ? [{ label: penaltyInWords(critical) }] : []),
      ...(critical.note ? [{ label: critical.note }] : []),
      healed
        ? { label: 'Healed, so it no longer adds to a Critical Wound.' }
        : { label: 'Heals', value: whenItHeals(critical) },
    ],
  };
}

/** The skills that the sheet has, and then each kind of test that something singles out. */
function figures(sheet: Sheet): Figure[] {
  const skills: [name: string, skill: number, kind: TestKind][] = [
    ['Endurance', enduranceOf(sheet), 'all'],
    ['Cool', sheet.cool || sheet.WP, 'all'],
    ['Melee', sheet.melee, 'melee'],
    ['Ranged', sheet.ranged, 'ranged'],
    ['Heal', sheet.heal, 'all'],
  ];
  return [
    ...skills.filter(([, skill]) => skill > 0).map((each) => figure(sheet, ...each)),
    ...kindsSingledOut(sheet).map((kind) => figure(sheet, TEST_NAMES[kind], undefined, kind)),
  ];
}

function figure(sheet: Sheet, label: string, skill: number | undefined, kind: TestKind): Figure {
  const modifiers = modifiersTo(sheet, kind);
  const total = totalOf(modifiers);
  const test = { label: 'Make a test', action: 'test', input: { kind, skill: skill ?? 0 } };
  return {
    label,
    value: skill ? plain(skill + total) : signed(total),
    lowered: total < 0,
    explanation: [...(skill ? [{ label, value: `${skill}` }] : []), ...explain(modifiers)],
    test: isAwake(sheet) ? test : undefined,
  };
}

function urgent(sheet: Sheet): Prompt[] {
  const { ablaze, poisoned } = sheet.conditions;
  const action = 'loseCondition';
  const waiting: [boolean, Prompt][] = [
    [canBeStaunched(sheet), { label: 'Stop the bleeding', detail: 'Heal test', action: 'staunch' }],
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
