import type { LivingFooting, OwnStatus } from '../../../engine/define/system';
import { incapacitatedBy } from '../../shared/incapacity';
import { totalOf } from '../../../engine/numbers';
import { asSteps, partialPenalties } from '../../shared/penalties';
import { testModifiers } from '../../../engine/traits';
import type { Figure, Injury, Points, Prompt, Tag, Track } from '../../../engine/status';
import { counted, percent, plain, signed, span } from '../../../engine/words';
import { TAKEN_OUT_STATUS } from '../../shared/taken-out';
import { rung } from '../data/ladder';
import { LEVELS, TEST_NAMES, WOUNDS, type Level } from '../data/wounds';
import type { Options } from '../options';
import {
  canAct,
  canBeSaved,
  isAwake,
  isBleeding,
  isFightingOn,
  isTakenOut,
  mustTestConsciousness,
  worstFirst,
  worstLevel,
  woundsAt,
} from '../rules/character';
import { running, runningByRound } from '../rules/countdowns';
import { chanceToPass } from '../rules/peril';
import { deathTest } from '../rules/hit';
import { actionModifiers, consciousnessTest } from '../rules/rounds';
import { stateOf } from '../rules/treatment';
import { MOST_FUDGE_POINTS, type Sheet } from '../sheet';
import { conditions, deathClock } from './conditions';
import { woundEffects } from './reference';

export function footing(sheet: Sheet): LivingFooting {
  return {
    awake: isAwake(sheet),
    down: isTakenOut(sheet),
    ongoing: runningByRound(sheet),
  };
}

export function status(sheet: Sheet, options: Options): OwnStatus {
  const worst = worstLevel(sheet);
  const { down } = footing(sheet);
  const wound = worst === 'scratch' ? 'Scratched' : worst && WOUNDS[worst].name;
  const headline = sheet.dying ? 'Dying' : (wound ?? 'Unhurt');
  return {
    id: sheet.dying ? 'dying' : (worst ?? 'unhurt'),
    headline,
    brief: headline,
    severity: sheet.dying ? 5 : worst ? WOUNDS[worst].severity : 0,
    vitals: `${rung(sheet.damageCapacity)} Damage Capacity`,
    defences: `Capacity ${rung(sheet.damageCapacity)} · Armour ${plain(sheet.armourModifier)}`,
    points: [fudgePoints(sheet)],
    penalty: penaltyTag(sheet),
    partialPenalties: otherTests(sheet),
    readiness: readiness(sheet, options),
    tracks: [woundTrack(sheet)],
    injuries: injuries(sheet),
    regions: [],
    conditions: conditions(sheet, options),
    lasting: [],
    figures: figures(sheet),
    prompts: down ? [] : prompts(sheet),
    scenes: [],
    deathClock: deathClock(sheet),
    ...(down && TAKEN_OUT_STATUS),
  };
}

function fudgePoints(sheet: Sheet): Points {
  const change = (label: string, points: number): Prompt => ({
    label,
    action: 'changePoints',
    input: { points },
  });
  return {
    label: 'Fudge Points',
    left: sheet.fudgePoints,
    uses: [
      ...(sheet.fudgePoints > 0 ? [change('Spend one', -1)] : []),
      ...(sheet.fudgePoints < MOST_FUDGE_POINTS ? [change('Gain one', 1)] : []),
    ],
  };
}

function penaltyTag(sheet: Sheet): Tag {
  const total = totalOf(actionModifiers(sheet));
  return {
    label: `Next action ${signed(total)}`,
    severity: total < 0 ? 3 : undefined,
    explanation: [
      ...asSteps(actionModifiers(sheet)),
      { label: 'Each wound of Hurt or worse gives −1, and the next action spends it all.' },
      { label: 'Wounds never hinder a Death or Consciousness Test in this way.' },
    ],
  };
}

/** The penalty that is always in view is that on actions, so any other is shown beside it. */
function otherTests(sheet: Sheet): Tag[] {
  const { action: _action, ...names } = TEST_NAMES;
  return partialPenalties(names, (kind) => (kind === 'all' ? [] : testModifiers(sheet, kind)));
}

function readiness(sheet: Sheet, options: Options): Tag {
  if (sheet.unconscious) return { label: 'Cannot act', severity: 5 };
  if (incapacitatedBy(sheet))
    return { label: `Cannot act: ${incapacitatedBy(sheet)}`, severity: 3 };
  if (isFightingOn(sheet)) return { label: 'Fights on to the last', severity: 5 };
  if (sheet.dying && sheet.lastAct === 'speak') return { label: 'Can only speak', severity: 5 };
  if (sheet.dying) return { label: 'Must choose a last act', severity: 5 };
  if (!mustTestConsciousness(sheet) || sheet.charmed) return { label: 'Can act' };
  const chance = percent(chanceToPass(consciousnessTest(sheet), options));
  return { label: `Can act · ${chance} to stay awake each round`, severity: 2 };
}

/** Each box counts the wounds of its level. */
function woundTrack(sheet: Sheet): Track {
  const worst = worstLevel(sheet);
  const boxes = LEVELS.map((level) => {
    const here = woundsAt(sheet, level);
    return {
      label: WOUNDS[level].name,
      value: here.length > 0 ? `×${here.length}` : undefined,
      band: damageBand(level),
      severity: WOUNDS[level].severity,
      marked: here.length > 0,
      current: level === worst,
      notes: [
        ...here.map((wound, index) => ({ label: `Wound ${index + 1}`, value: stateOf(wound) })),
        { label: woundEffects(level) },
      ],
    };
  });
  const unhurt = {
    label: 'Unhurt',
    severity: 0 as const,
    marked: false,
    current: !worst,
    notes: [],
  };
  return { label: 'Wounds', boxes: [unhurt, ...boxes] };
}

function damageBand(level: Level): string {
  const { from } = WOUNDS[level];
  const next = LEVELS[LEVELS.indexOf(level) + 1];
  if (!next) return `${from}+`;
  const most = WOUNDS[next].from - 1;
  return level === 'scratch' ? `to ${most}` : span(from, most);
}

function injuries(sheet: Sheet): Injury[] {
  return LEVELS.toReversed().flatMap((level) => {
    const here = woundsAt(sheet, level);
    const { name: box, severity } = WOUNDS[level];
    if (here.length === 0) return [];
    const name = counted(here.length, 'wound');
    const effects = woundEffects(level);
    return { box, severity, name, effects, row: level };
  });
}

function figures(sheet: Sheet): Figure[] {
  const { damageCapacity, damageResistant, armourLevel, armourModifier } = sheet;
  const hasArmour = armourModifier < 0;
  const gift =
    damageResistant > 0 ? [{ label: 'Damage Resistant', value: signed(damageResistant) }] : [];
  const armour = `An attack of ${rung(armourLevel)} or worse does ${-armourModifier} less damage.`;
  return [
    {
      label: 'Damage Capacity',
      value: rung(damageCapacity),
      explanation: [...gift, { label: 'Death Tests at', value: rung(deathTest(sheet, 0).trait) }],
    },
    {
      label: 'Stamina',
      value: rung(sheet.stamina),
      explanation: [
        { label: 'Consciousness Tests at', value: rung(consciousnessTest(sheet).trait) },
      ],
    },
    {
      label: 'Armour',
      value: hasArmour ? `${rung(armourLevel)} ${plain(armourModifier)}` : 'None',
      explanation: [{ label: hasArmour ? armour : 'Every attack does its full damage.' }],
    },
  ].map((figure) => ({ ...figure, lowered: false }));
}

function prompts(sheet: Sheet): Prompt[] {
  const [bleeding] = worstFirst(sheet.wounds.filter(isBleeding));
  const isChoosing = sheet.dying && sheet.lastAct === 'undecided' && !sheet.unconscious;
  const mayLive = !sheet.dying || canBeSaved(sheet);
  const waiting: [unknown, Prompt][] = [
    [
      isChoosing,
      { label: 'Choose a last act', detail: 'Faint, fight or speak', action: 'lastAct' },
    ],
    [
      sheet.dying && sheet.lastAct === 'speak',
      { label: 'Say last words, and die', detail: 'When companions come', action: 'lastWords' },
    ],
    [
      sheet.penalty > 0 && canAct(sheet),
      {
        label: `Took an action at −${sheet.penalty}`,
        detail: 'Clears the penalty',
        action: 'spendPenalty',
      },
    ],
    [
      canBeSaved(sheet),
      { label: 'Deryni Healing', detail: 'Can save them', action: 'deryniHealing' },
    ],
    [
      bleeding && mayLive,
      {
        label: 'Bind the wound',
        detail: `First Aid, ${sheet.dying ? 'but they stay dying' : bleeding && WOUNDS[bleeding.level].name}`,
        action: 'bind',
        input: { wound: bleeding?.id ?? '' },
      },
    ],
    [
      canBeSaved(sheet) && !isChoosing && !sheet.dies,
      { label: 'Set lingering time', detail: 'The GM’s call', action: 'setLingering' },
    ],
    [
      bleeding?.level === 'mortal' && mayLive && !running(sheet, 'bleedsOut'),
      { label: 'Set bleed-out time', detail: 'The GM’s call', action: 'setBleeding' },
    ],
    [
      sheet.unconscious && !sheet.dying && !sheet.wakes,
      { label: 'Set waking time', detail: 'The GM’s call', action: 'setWaking' },
    ],
  ];
  return waiting.filter(([isDue]) => isDue).map(([, prompt]) => prompt);
}
