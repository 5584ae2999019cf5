/** The effects sheet and a character's thresholds, drawn from the data that the rules run on. */
import { range } from '../../../engine/numbers';
import type { Chart, ChartRow, ReferenceView } from '../../../engine/status';
import { counted, percent, signed } from '../../../engine/words';
import { ABYSMAL, LEGENDARY, rung } from '../data/ladder';
import {
  LEVELS,
  METHOD_NAMES,
  SCRATCHES_TO_A_POINT,
  WOUNDS,
  isGrave,
  type Level,
} from '../data/wounds';
import type { Options } from '../options';
import { LAST_ACTS } from '../rules/dying';
import { daysToFall } from '../rules/healing';
import { deathTest } from '../rules/hit';
import { chanceOf, chanceToPass, type Peril } from '../rules/peril';
import { consciousnessTest } from '../rules/rounds';
import type { Sheet } from '../sheet';

/** Where the Consciousness Test reaches Legendary. */
const POINTS_LISTED = 8;

function damageInWords(level: Level): string {
  const { from } = WOUNDS[level];
  const next = LEVELS[LEVELS.indexOf(level) + 1];
  if (!next) return `${from} or more`;
  const to = WOUNDS[next].from - 1;
  if (level === 'scratch') return `${to} or less`;
  return from === to ? `${from}` : `${from}–${to}`;
}

export function woundEffects(level: Level): string {
  const { deathTest: difficulty, points, alsoCalled } = WOUNDS[level];
  if (level === 'scratch') return `No test. Every ${SCRATCHES_TO_A_POINT} make a wound point.`;
  const sentences = [
    difficulty === undefined ? 'Dying, with no roll' : `Death Test against ${rung(difficulty)}`,
    '−1 to the next action',
    counted(points, 'wound point'),
    isGrave(level) && 'Bleeds until bound',
    alsoCalled && `Also called ${alsoCalled}`,
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

function levelRow(level: Level, cells: string[]): ChartRow {
  return { heading: WOUNDS[level].name, severity: WOUNDS[level].severity, cells };
}

function rowsOf(rows: [heading: string, ...cells: string[]][]): ChartRow[] {
  return rows.map(([heading, ...cells]) => ({ heading, cells }));
}

export function reference(options: Options): ReferenceView[] {
  const rungs = range(ABYSMAL, LEGENDARY).map((value) => `${rung(value)} ${signed(value)}`);
  const note = `The ladder: ${rungs.join(', ')}.`;
  return [
    { label: 'Wounds', note, charts: [woundChart(), testChart(options), lastActChart()] },
    { label: 'Healing', charts: healingCharts() },
  ];
}

function woundChart(): Chart {
  return {
    title: 'Wounds',
    note: 'Damage is the relative degree, plus Strength, plus 1 if sharp or less 1 if unarmed. Armour counts unless the attack beats its level.',
    columns: ['Wound', 'Effects', 'Damage'],
    rows: LEVELS.map((level) => ({
      id: level,
      ...levelRow(level, [woundEffects(level), damageInWords(level)]),
      story: WOUNDS[level].story,
    })),
  };
}

function testChart({ extremes }: Options): Chart {
  const [best, worst] =
    extremes === 'dice'
      ? ['The dice show +4', 'The dice show −4']
      : ['Passed by 4 or more', 'Failed by 4 or more'];
  return {
    title: 'The two tests',
    note: 'One Fudge Point before the roll buys a pass, and so do two after any failure.',
    columns: ['Roll', 'Death Test', 'Consciousness Test'],
    rows: rowsOf([
      [best, 'Alive, and passes every test this round', 'Awake, with no tests until a new wound'],
      ['Any other pass', 'Alive', 'Awake'],
      ['A failure', 'The wound is Mortal: dying', 'Unconscious'],
      [`${worst}, or an Abysmal failure`, 'Dead', 'Unconscious and dying'],
    ]),
  };
}

function lastActChart(): Chart {
  return {
    title: 'The dying choose',
    columns: ['Last act', 'What follows'],
    rows: rowsOf(LAST_ACTS.map(({ label, detail }) => [label, detail ?? ''])),
  };
}

function healingCharts(): Chart[] {
  const days = (level: Level, treated: boolean, care: boolean): string =>
    `${daysToFall({ level, treated }, care)}`;
  return [
    {
      title: 'Treatment',
      note: 'Each wound is treated by itself, against Fair, and takes one mundane success. Any treatment erases a Scratch, unless the dice show −4.',
      columns: ['Treatment', 'On a success'],
      rows: rowsOf([
        [METHOD_NAMES.firstAid, 'Hurt or Very Hurt falls one level. A worse wound stops bleeding.'],
        [METHOD_NAMES.battleSurgery, 'Any wound falls one level; a Mortal one if the GM allows.'],
        [METHOD_NAMES.deryniHealing, 'Any wound falls one level.'],
      ]),
    },
    {
      title: 'Days to fall one level',
      columns: ['Wound', 'Untreated', 'Treated', 'With continued care'],
      rows: LEVELS.map((level) =>
        levelRow(level, [
          days(level, false, false),
          days(level, true, false),
          days(level, true, true),
        ]),
      ),
    },
  ];
}

export function thresholds(sheet: Sheet, options: Options): Chart[] {
  const odds = (peril: Peril): string[] => [
    rung(peril.difficulty),
    percent(chanceToPass(peril, options)),
    percent(chanceOf(peril, options, 'disaster')),
  ];
  const deathRow = (level: Level): ChartRow => {
    const difficulty = WOUNDS[level].deathTest;
    const untested = [level === 'scratch' ? 'None' : 'Dying', '–', '–'];
    const test = difficulty === undefined ? untested : odds(deathTest(sheet, difficulty));
    return levelRow(level, [damageInWords(level), ...test]);
  };
  return [
    {
      title: `Death Tests at ${rung(deathTest(sheet, 0).trait)}`,
      columns: ['Wound', 'Damage', 'Against', 'Passes', 'Dead'],
      rows: LEVELS.map(deathRow),
    },
    {
      title: `Consciousness Tests at ${rung(consciousnessTest(sheet).trait)}`,
      note: 'Each further point is one step harder.',
      columns: ['Wound points', 'Against', 'Passes', 'Dying'],
      rows: range(1, POINTS_LISTED).map((points) => ({
        heading: `${points}`,
        cells: odds(consciousnessTest(sheet, points)),
      })),
    },
  ];
}
