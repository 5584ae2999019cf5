/** The effects sheet and a character's thresholds, drawn from the data that the rules run on. */
import { keysOf } from '../../../engine/fields';
import type { Chart, ChartRow, ReferenceView } from '../../../engine/status';
import { counted } from '../../../engine/words';
import { STUN_STORIES, WOUND_STORIES } from '../data/stories';
import {
  BODY,
  DIFFICULTIES,
  DIFFICULTY_NAMES,
  DIFFICULTY_PERCENT,
  LEVELS,
  LEVEL_NAMES,
  type Location,
} from '../data/terms';
import { INFECTION_NOTE, STABILISING, SURGERIES, SURGERY_NAMES, TREATING } from '../data/treatment';
import type { Options } from '../options';
import { unitsForInvasive } from '../rules/surgery';
import { endurance } from '../rules/task';
import { bloodLost, stunEasedInHour, stunEasedInRound } from '../rules/time';
import { baseOf, built, deathMargin, startOf, stunBase } from '../rules/tracks';
import { bloodToStabilise } from '../rules/treatment';
import type { Sheet } from '../sheet';
import { stunInWords, woundInWords } from './effects';
import { approachesInWords } from './prompts';

const SECTIONS: [title: string, location: Location][] = [
  ['Head', 'head'],
  ['Arm', 'rightArm'],
  ['Chest', 'chest'],
  ['Abdomen', 'abdomen'],
  ['Leg', 'rightLeg'],
];

const SINGLE_BLOW = {
  1: 'The same',
  2: 'The same',
  3: '[CON + WILL], or it needs minor surgery',
  4: '[CON + WILL]: minor surgery on a pass, major on a failure',
  5: `Stabilise: ${approachesInWords(STABILISING.singleBlowDeadly)}. Needs invasive surgery`,
};

const SURGERY_NEEDS = {
  minor: `A doctor’s kit; +1 with a field surgical kit. ${INFECTION_NOTE}`,
  major: `A field surgical kit, anaesthesia, blood or plasma. ${INFECTION_NOTE}`,
  invasive:
    'A field surgical kit, 15 − CON units of blood or plasma, 12 − CON of saline; +1 in a mobile surgical suite. Leaves the wound Critical',
};

function byLevel(
  cells: (level: (typeof LEVELS)[number]) => string[],
  effectsOf?: { kind: 'wound' | 'stun'; stories: Record<number, string> },
): ChartRow[] {
  return LEVELS.map((level) => ({
    id: effectsOf && `${effectsOf.kind} ${level}`,
    heading: LEVEL_NAMES[level],
    severity: level,
    story: effectsOf?.stories[level],
    cells: cells(level),
  }));
}

export function reference(): ReferenceView[] {
  const wounds = {
    title: 'Wounds',
    note: 'The worst location gives the level. Painkillers lower these effects by one level.',
    columns: ['Level', 'Effects'],
    rows: byLevel((level) => [woundInWords(level)], {
      kind: 'wound',
      stories: WOUND_STORIES.chest,
    }),
  };
  const stun = {
    title: 'Stun',
    columns: ['Level', 'Effects'],
    rows: byLevel((level) => [stunInWords(level)], { kind: 'stun', stories: STUN_STORIES }),
  };
  return [
    {
      label: 'Effects',
      note: 'Where wounds and stun both give an effect, the worse one holds.',
      charts: [wounds, stun, tasks()],
    },
    {
      label: 'Treatment',
      note: 'A Critical or Deadly location that awaits surgery gains 10 + d10 − CON damage an hour, unless stable.',
      charts: treatment(),
    },
  ];
}

function tasks(): Chart {
  return {
    title: 'Tasks',
    note: 'Roll a d20 at or under the result, rounded down. A shift past Impossible fails.',
    columns: ['Difficulty', 'Asset ×'],
    rows: DIFFICULTIES.map((difficulty) => ({
      heading: DIFFICULTY_NAMES[difficulty],
      cells: [`${DIFFICULTY_PERCENT[difficulty] / 100}`],
    })),
  };
}

function treatment(): Chart[] {
  const cumulative = (level: (typeof LEVELS)[number]): string =>
    level === 5
      ? `Stabilise: ${approachesInWords(STABILISING.cumulativeDeadly)}`
      : approachesInWords(TREATING[level]);
  return [
    {
      title: 'Treating a wound',
      note: `Stabilising a Critical wound is ${approachesInWords(STABILISING.critical)}. Any stabilising takes a doctor’s kit.`,
      columns: ['Level', 'Built up by several hits', 'From a single blow'],
      rows: byLevel((level) => [cumulative(level), SINGLE_BLOW[level]]),
    },
    {
      title: 'Surgery',
      columns: ['Surgery', 'Task', 'Needs'],
      rows: keysOf(SURGERIES).map((surgery) => ({
        heading: SURGERY_NAMES[surgery],
        cells: [approachesInWords(SURGERIES[surgery]), SURGERY_NEEDS[surgery]],
      })),
    },
  ];
}

/** "CON + 2 × STR". */
function baseInWords(location: Location): string {
  return (['CON', 'STR'] as const)
    .filter((each) => BODY[location][each] > 0)
    .map((each) => (BODY[location][each] > 1 ? `${BODY[location][each]} × ${each}` : each))
    .join(' + ');
}

export function thresholds(sheet: Sheet, options: Options): Chart[] {
  const starts = (base: number): string[] =>
    LEVELS.map((level) => `${startOf(level, base, options)}`);
  const constitution = built(sheet, 'CON');
  const { blood, saline } = unitsForInvasive(sheet);
  const bases = SECTIONS.map(
    ([title, location]) => `${title.toLowerCase()} ${baseInWords(location)}`,
  );
  const figures = {
    '[CON + WILL]': `${endurance(sheet, '', '').asset} or under`,
    'Blood loss, awaiting surgery': `${bloodLost(sheet, 1)}–${bloodLost(sheet, 10)} an hour`,
    'Stabilising Critical': `Holds ${counted(constitution, 'hour')}`,
    'Stabilising Deadly': `${counted(bloodToStabilise(sheet), 'unit')} of blood, holds ${constitution + sheet.WILL} minutes`,
    'Invasive surgery': `${counted(blood, 'unit')} of blood, ${saline} of saline`,
    Healing: `${constitution} a day, or a week from Serious`,
    'Stun recovered': `${stunEasedInRound(sheet)} a round of rest, ${stunEasedInHour(sheet, false)} an hour, ${stunEasedInHour(sheet, true)} resting`,
  };
  return [
    {
      title: 'Where each level starts',
      note: `From Light to Deadly. Bases: ${bases.join(', ')}, stun CON + STR + WILL. More than ${deathMargin(sheet)} past Deadly, added over all locations, kills.`,
      columns: ['Track', ...LEVELS.map((level) => LEVEL_NAMES[level].charAt(0)), 'Stun ×'],
      rows: [
        ...SECTIONS.map(([title, location]) => ({
          heading: title,
          cells: [...starts(baseOf(sheet, location)), `${BODY[location].stunFactor}`],
        })),
        { heading: 'Stun', cells: [...starts(stunBase(sheet)), '–'] },
      ],
    },
    {
      title: `At CON ${constitution} and WILL ${sheet.WILL}`,
      columns: ['Rule', 'Comes to'],
      rows: Object.entries(figures).map(([heading, figure]) => ({ heading, cells: [figure] })),
    },
  ];
}
