import type { LivingFooting, OwnStatus } from '../../../engine/define/system';
import { incapacitatedBy } from '../../shared/incapacity';
import { totalOf } from '../../../engine/numbers';
import { asSteps, partialPenalties } from '../../shared/penalties';
import { testModifiers } from '../../../engine/traits';
import type { Figure, Status, Step, Tag } from '../../../engine/status';
import { plain, signed } from '../../../engine/words';
import { TAKEN_OUT_STATUS } from '../../shared/taken-out';
import {
  ATTRIBUTES,
  ATTRIBUTE_NAMES,
  DEADLY,
  LEVEL_NAMES,
  TEST_NAMES,
  type Attribute,
} from '../data/terms';
import type { Options } from '../options';
import {
  canAct,
  current,
  effectLevel,
  feltLevel,
  handicap,
  initiative,
  isAwake,
  isDeadlyWounded,
  isTakenOut,
  isUnconscious,
  movement,
  natural,
  threat,
} from '../rules/character';
import { paceCheck, paceInDoubt } from '../rules/checks';
import { targetOf } from '../rules/task';
import { damagePastDeadly, deathMargin, stunLevel, wounded, woundLevel } from '../rules/tracks';
import type { Sheet } from '../sheet';
import { injuries, regions, stunTrack, woundTrack } from './chart';
import { conditions, lastingCosts } from './conditions';
import { deathClock } from './death-clock';
import { stunInWords, tasksInWords, woundInWords } from './effects';
import { prompts } from './prompts';

export function footing(sheet: Sheet, options: Options): LivingFooting {
  return {
    awake: isAwake(sheet, options),
    down: isTakenOut(sheet, options),
  };
}

export function status(sheet: Sheet, options: Options): OwnStatus {
  const { down } = footing(sheet, options);
  const isOnTheEdge = damagePastDeadly(sheet) >= deathMargin(sheet);
  return {
    ...standing(sheet, options),
    vitals: `STR ${natural(sheet, 'STR')} · CON ${natural(sheet, 'CON')}`,
    defences: `CON ${natural(sheet, 'CON')}`,
    penalty: penaltyTag(sheet, options),
    partialPenalties: partialPenalties(TEST_NAMES, (kind) => testModifiers(sheet, kind)),
    readiness: readiness(sheet, options),
    tracks: [woundTrack(sheet, options), stunTrack(sheet, options)],
    injuries: injuries(sheet, options),
    regions: regions(sheet, options),
    conditions: conditions(sheet, options),
    lasting: lastingCosts(sheet),
    figures: ATTRIBUTES.map((attribute) => figure(sheet, options, attribute)),
    prompts: down ? [] : prompts(sheet, options),
    scenes: [],
    deathClock: deathClock(sheet, options),
    danger: !down && isOnTheEdge ? 'One more point on a Deadly wound kills' : undefined,
    ...(down && TAKEN_OUT_STATUS),
  };
}

function standing(
  sheet: Sheet,
  options: Options,
): Pick<Status, 'id' | 'headline' | 'brief' | 'severity'> {
  const [wound, stun] = [woundLevel(sheet, options), stunLevel(sheet, options)];
  if (stun > wound) {
    const headline = `${LEVEL_NAMES[stun]} stun`;
    return { id: `stun ${stun}`, headline, brief: headline, severity: stun };
  }
  if (wound > 0) {
    const brief = LEVEL_NAMES[wound];
    return { id: `wound ${wound}`, headline: `${brief} wound`, brief, severity: wound };
  }
  const [id, headline] = wounded(sheet).length > 0 ? ['grazed', 'Grazed'] : ['unhurt', 'Unhurt'];
  return { id, headline, brief: headline, severity: 0 };
}

function effectsInForce(sheet: Sheet, options: Options): Step[] {
  return [
    { label: `Wounds: ${woundInWords(feltLevel(sheet, options))}` },
    { label: `Stun: ${stunInWords(stunLevel(sheet, options))}` },
    { label: 'Where both give an effect, the worse one holds.' },
  ];
}

function penaltyTag(sheet: Sheet, options: Options): Tag {
  const traits = testModifiers(sheet);
  const isHurt = effectLevel(sheet, options) > 0;
  const parts = [
    isHurt && `Initiative ${plain(initiative(sheet, options))} · Threat ${threat(sheet, options)}`,
    totalOf(traits) !== 0 && `All rolls ${signed(totalOf(traits))}`,
  ].filter(Boolean);
  return {
    label: parts.join(' · ') || 'All rolls ±0',
    severity: isHurt || totalOf(traits) < 0 ? 3 : undefined,
    explanation: [...asSteps(traits), ...effectsInForce(sheet, options)],
  };
}

/** One line for what they can still do. */
function readiness(sheet: Sheet, options: Options): Tag {
  const explanation = effectsInForce(sheet, options);
  const level = effectLevel(sheet, options);
  return {
    label: ability(sheet, options),
    severity: level || (incapacitatedBy(sheet) ? 3 : undefined),
    explanation,
  };
}

function ability(sheet: Sheet, options: Options): string {
  if (isUnconscious(sheet, options)) return 'Cannot act';
  if (incapacitatedBy(sheet)) return `Cannot act: ${incapacitatedBy(sheet)}`;
  if (isDeadlyWounded(sheet, options)) {
    const lines = {
      untried: 'No actions, unless the GM allows a last one',
      allowed: 'Has one last action',
      spent: 'No actions',
    };
    return lines[sheet.lastAction];
  }
  if (effectLevel(sheet, options) === 0) return 'Can act';

  const pace = paceInDoubt(sheet, options);
  const moving = pace
    ? `${pace} on ${targetOf(paceCheck(sheet, options, pace))} or under`
    : movement(sheet, options).words.toLowerCase();
  const tasks = tasksInWords(
    handicap(sheet, options, 'physical'),
    handicap(sheet, options, 'mental'),
  );
  const fading = stunLevel(sheet, options) === DEADLY ? ['may pass out each round'] : [];
  return [`Can act, ${moving}`, ...tasks.map((each) => each.toLowerCase()), ...fading].join(' · ');
}

function figure(sheet: Sheet, options: Options, attribute: Attribute): Figure {
  const name = ATTRIBUTE_NAMES[attribute];
  const value = current(sheet, options, attribute);
  const lost = sheet[attribute] - natural(sheet, attribute);
  const test = { label: `Roll a ${name} task`, action: 'task', input: { attribute } };
  return {
    label: attribute,
    value: `${value}`,
    lowered: value < sheet[attribute],
    explanation: [
      { label: `${name}, unhurt`, value: `${sheet[attribute]}` },
      ...(lost > 0 ? [{ label: 'Lost for good', value: `−${lost}` }] : []),
      { label: 'In checks, after wounds and stun', value: `${value}` },
    ],
    test: canAct(sheet, options) ? test : undefined,
  };
}
