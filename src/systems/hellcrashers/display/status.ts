import type { LivingFooting, OwnStatus } from '../../../engine/define/system';
import { keysOf } from '../../../engine/fields';
import { isOpenTo } from '../../../engine/action';
import { incapacitatedBy } from '../../shared/incapacity';
import { partialPenalties } from '../../shared/penalties';
import { totalOf, type Modifier } from '../../../engine/numbers';
import type {
  Condition,
  DeathClock,
  Figure,
  Prompt,
  Status,
  Step,
  Tag,
} from '../../../engine/status';
import { rowId } from '../../../engine/system/tables';
import { counted, signed } from '../../../engine/words';
import {
  ARMOUR_NAMES,
  INJURY_KINDS,
  INJURY_NAMES,
  INJURY_SEVERITY,
  ROLL_NAMES,
  STAGE_NAMES,
  STAGE_SEVERITY,
  type RollKind,
} from '../data/terms';
import { diceInWords, handicapInWords } from '../data/words';
import type { Options } from '../options';
import { clockOf, isDying, penalties, sparedBy, stageAt, thresholdsOf } from '../rules/character';
import { firstAid, hospital, lacksClock, mustWait, timeToLive } from '../rules/dying';
import { timeToHeal } from '../rules/injury';
import { canRally, poolSize, rallyPool } from '../rules/pools';
import type { Injury, Sheet } from '../sheet';
import { tracks } from './tracks';

export function footing(sheet: Sheet): LivingFooting {
  return {
    awake: !isDying(sheet),
    down: sheet.minor && isDying(sheet),
    ongoing: lacksClock(sheet) || clockOf(sheet)?.unit === 'rounds' ? 'Dying' : undefined,
  };
}

export function status(sheet: Sheet, options: Options): OwnStatus {
  const stage = stageAt(sheet);
  const headline = STAGE_NAMES[stage];
  const armour = sheet.armour === 'none' ? '' : ` · ${ARMOUR_NAMES[sheet.armour]}`;
  return {
    id: stage,
    headline,
    brief: headline,
    severity: STAGE_SEVERITY[stage],
    vitals: `Resolve ${sheet.resolve} · Brawn ${sheet.brawn}${armour}`,
    defences: `Dying at ${thresholdsOf(sheet).dying}${armour}`,
    penalty: penaltyTag(sheet),
    partialPenalties: isDying(sheet)
      ? []
      : partialPenalties(ROLL_NAMES, (kind) => penalties(sheet, kind)),
    readiness: readiness(sheet),
    tracks: tracks(sheet, options),
    injuries: injuries(sheet),
    regions: [],
    conditions: sheet.dead ? [] : conditions(sheet),
    lasting: sheet.injuries.map(injuryTag),
    figures: keysOf(ROLL_NAMES).map((kind) => figure(sheet, kind)),
    prompts: prompts(sheet, options),
    scenes: [],
    deathClock: deathClock(sheet),
    danger: danger(sheet, options),
  };
}

function explain(modifiers: Modifier[]): Step[] {
  if (modifiers.length === 0) return [{ label: 'Nothing takes dice away.' }];
  return modifiers.map(({ label, value }) => ({ label, value: diceInWords(value) }));
}

function penaltyTag(sheet: Sheet): Tag {
  if (isDying(sheet)) {
    return { label: 'No rolls', severity: 5, explanation: [{ label: 'The dying are helpless.' }] };
  }
  const total = totalOf(penalties(sheet));
  return {
    label: `All rolls ${signed(total)}`,
    severity: total < 0 ? 3 : undefined,
    explanation: explain(penalties(sheet)),
  };
}

function injuries(sheet: Sheet): Status['injuries'] {
  return sheet.injuries
    .map((injury) => ({
      box: INJURY_NAMES[injury.kind],
      severity: INJURY_SEVERITY[injury.kind],
      name: injury.name,
      effects: [
        handicapInWords(injury),
        injury.kind === 'severe' ? 'permanent' : `heals in ${timeToHeal(injury)}`,
      ]
        .filter(Boolean)
        .join(', '),
      row: rowId(injury.kind, injury.name),
    }))
    .toSorted((one, other) => other.severity - one.severity);
}

function readiness(sheet: Sheet): Tag {
  if (isDying(sheet)) return { label: 'Helpless, but can speak', severity: 5 };
  if (incapacitatedBy(sheet))
    return { label: `Cannot act: ${incapacitatedBy(sheet)}`, severity: 3 };
  if (!sheet.outOfAction) return { label: 'Can act' };
  const wait = sheet.roundsToWait;
  const when = wait === 0 ? 'now' : wait === 1 ? 'next round' : `in ${counted(wait, 'round')}`;
  return { label: `Can try to rally ${when}`, severity: 4 };
}

function conditions(sheet: Sheet): Condition[] {
  const explanation = [{ label: 'Until they pass a Resolve or Brawn roll, one try a round.' }];
  const end = {
    label: 'Back in action, with no roll',
    action: 'setOutOfAction',
    input: { isOut: false },
  };
  const isShown = sheet.outOfAction && !isDying(sheet);
  const failed = (['firstAid', 'hospital'] as const).filter((each) => mustWait(sheet, each));
  return [
    ...(isShown
      ? [{ id: 'outOfAction', label: 'Out of action', severity: 4 as const, explanation, end }]
      : []),
    ...failed.map((each) => ({
      id: each,
      label: `${each === 'firstAid' ? 'First aid' : 'Hospital'} again next round`,
      explanation: [{ label: 'It has failed this round, and there is one try a round.' }],
    })),
  ];
}

function injuryTag(injury: Injury): Tag {
  const isPermanent = injury.kind === 'severe';
  return {
    label: `${injury.name} · ${isPermanent ? 'permanent' : timeToHeal(injury)}`,
    severity: isPermanent ? 4 : 2,
    isInjury: true,
    explanation: [
      { label: `${INJURY_NAMES[injury.kind]} Injury`, value: handicapInWords(injury) || undefined },
      ...(injury.note ? [{ label: injury.note }] : []),
      isPermanent ? { label: 'It never heals.' } : { label: 'Heals in', value: timeToHeal(injury) },
    ],
  };
}

function figure(sheet: Sheet, kind: RollKind): Figure {
  const modifiers = penalties(sheet, kind);
  const test = { label: 'Roll a pool', action: 'rollDice', input: { kind } };
  return {
    label: ROLL_NAMES[kind],
    value: signed(totalOf(modifiers)),
    lowered: totalOf(modifiers) < 0,
    explanation: explain(modifiers),
    test: sheet.dead || isDying(sheet) ? undefined : test,
  };
}

function prompts(sheet: Sheet, options: Options): Prompt[] {
  const rallyDice = diceInWords(poolSize(rallyPool(sheet)));
  const waiting: [boolean, Prompt][] = [
    [lacksClock(sheet), { label: 'Roll the dying clock', detail: 'd6', action: 'rollClock' }],
    [
      isOpenTo(firstAid, sheet, options),
      { label: 'First aid', detail: 'Buys hours', action: 'firstAid' },
    ],
    [
      isOpenTo(hospital, sheet, options),
      { label: 'Hospital', detail: 'Buys days', action: 'hospital' },
    ],
    [canRally(sheet), { label: 'Rally', detail: rallyDice, action: 'rally' }],
  ];
  return waiting.filter(([applies]) => applies).map(([, prompt]) => prompt);
}

function deathClock(sheet: Sheet): DeathClock | undefined {
  const clock = clockOf(sheet);
  if (!clock) return undefined;
  const { unit, left } = clock;
  const isNow = unit === 'rounds' && left <= 1;
  const tries = left - (mustWait(sheet, 'firstAid') ? 1 : 0);
  return {
    text: isNow ? 'Dies this round' : `Dies in ${timeToLive(sheet, clock)}`,
    rounds: unit === 'rounds' ? left : undefined,
    rescue: unit === 'rounds' && tries > 0 ? { action: 'firstAid', tries } : undefined,
  };
}

function danger(sheet: Sheet, options: Options): string | undefined {
  const fatal = INJURY_KINDS.filter((kind) => sparedBy(sheet, options, kind) === undefined);
  if (fatal.length === 0) return undefined;
  return `One more ${fatal.map((kind) => INJURY_NAMES[kind]).join(' or ')} Injury kills`;
}
