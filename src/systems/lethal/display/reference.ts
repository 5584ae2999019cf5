/** The effects sheet and a character's thresholds, drawn from the data that the rules run on. */
import { diceName } from '../../../engine/dice';
import { range, totalOf } from '../../../engine/numbers';
import type { Chart, ChartRow, ReferenceView, Severity } from '../../../engine/status';
import { counted, plain, signed } from '../../../engine/words';
import { WITNESSING_DEATH, deathScene } from '../data/deaths';
import { MAIMINGS } from '../data/maimings';
import { ROWS, type Harm, type Row } from '../data/rows';
import {
  CRIPPLING,
  DAMAGE_TYPES,
  LETHAL,
  TYPE_NAMES,
  categoryName,
  type DamageType,
  type Location,
} from '../data/terms';
import { FLAT_TARGET, healingCell, resistCell } from '../data/toughness';
import type { Options } from '../options';
import { healingStatus, toughnessBonus } from '../rules/character';
import { certainHarm, harmInWords, raisedBy, storyOf } from '../rules/harm';
import { resistModifiers } from '../rules/hit';
import type { Sheet } from '../sheet';
import { wordsOf, type Words } from '../words';
import { damageBand, rowId } from './chart';

export const SECTIONS: [title: string, location: Location][] = [
  ['Head', 'head'],
  ['Arm', 'rightArm'],
  ['Torso', 'torso'],
  ['Groin', 'groin'],
  ['Leg', 'rightLeg'],
];

export const TYPE_NOTES: Record<DamageType, string> = {
  E: 'Energy raises characteristic damage by 1, and gives Fatigue in place of Bleeding.',
  I: 'Impact raises Dazed and Stunned by a turn.',
  R: 'Rending raises Bleeding by 1.',
  X: 'Explosive raises characteristic damage and Bleeding by 1.',
  W: 'Warp gives Physical Corruption equal to the row.',
};

export function reference(options: Options): ReferenceView[] {
  return DAMAGE_TYPES.map((type) => ({
    label: TYPE_NAMES[type],
    note: `${TYPE_NOTES[type]} The rows include that. ${WITNESSING_DEATH}.`,
    charts: SECTIONS.map(([title, location]) => ({
      id: location,
      title,
      columns: options.armourWear ? ['Injury', 'Effects', 'DV lost'] : ['Injury', 'Effects'],
      rows: [
        ...ROWS[location].map((row, index) => injuryRow(row, index + 1, type, wordsOf(options))),
        deathRow(location, type),
      ].map((row, index) => ({
        ...row,
        id: rowId(location, type, index + 1),
        cells: options.armourWear ? row.cells : row.cells.slice(0, 1),
      })),
    })),
  }));
}

export function inWords(harm: Harm, words: Words): string {
  const cost = harm.maiming && MAIMINGS[harm.maiming].cost;
  return harmInWords(harm, words, ' ')
    .map(({ label }, index) => (cost && index === 0 ? `${label} (${cost})` : label))
    .join(', ');
}

/** The row's Agility test and its table, where it has them. */
export function rollsInWords(
  { agility, table }: Row,
  type: DamageType,
  words: Words,
): (string | undefined)[] {
  const results = table?.results.map(({ upTo, name, gives }, index) => {
    const from = (table.results[index - 1]?.upTo ?? 0) + 1;
    const rolls = from === upTo ? `${upTo}` : `${from}–${upTo}`;
    return `${rolls} ${name.toLowerCase()}: ${inWords(raisedBy(type, gives), words)}`;
  });
  return [
    agility && `Agility ${signed(agility.modifier)} or: ${inWords(agility.or, words)}`,
    table &&
      `${table.helmetSaves ? 'With no closed helmet, roll' : 'Roll'} ${diceName(table.dice)}. ${results?.join('; ')}`,
  ];
}

function injuryRow(row: Row, number: number, type: DamageType, words: Words): ChartRow {
  const sentences = [
    inWords(certainHarm(row, number, type), words),
    ...rollsInWords(row, type, words),
    type === 'W' && `Physical Corruption +${number}`,
  ];
  return {
    heading: categoryName(number),
    severity: number as Severity,
    story: storyOf(row, type),
    cells: [
      `${sentences.filter(Boolean).join('. ') || 'No further effect'}.`,
      `${row.wear ?? '–'}`,
    ],
  };
}

export function deathRow(location: Location, type: DamageType): ChartRow {
  const { story, hazard, scatter } = deathScene(location, type);
  const flung = scatter === undefined ? '' : ` What is held scatters d5+${scatter} m.`;
  const cells = [`Dead. ${hazard}.${flung}`, 'All'];
  return { heading: categoryName(LETHAL), severity: LETHAL, story, cells };
}

export function thresholds(sheet: Sheet, options: Options): Chart[] {
  const bonus = toughnessBonus(sheet, options);
  const bands = range(1, CRIPPLING).map((category) => ({
    heading: categoryName(category),
    severity: category as Severity,
    cells: [damageBand(category, bonus), ...resistInWords(sheet, options, category)],
  }));
  const healing = range(1, CRIPPLING).map((status) => ({
    heading: categoryName(status),
    severity: status as Severity,
    cells: [counted(status, 'day'), healingInWords(healingStatus(sheet, status), bonus)],
  }));

  return [
    {
      title: `Damage bands at TB ${bonus}`,
      note: options.armourAidsResist ? 'The DV that meets the hit adds to the target.' : undefined,
      columns: ['Hit', 'Damage past armour', 'Resist', 'Target now'],
      rows: [
        { heading: 'No injury', severity: 0, cells: [damageBand(0, bonus), '–', '–'] },
        ...bands,
        {
          heading: categoryName(LETHAL),
          severity: LETHAL,
          cells: [damageBand(LETHAL, bonus), 'Dead', '–'],
        },
      ],
    },
    { title: 'Natural healing', columns: ['Status', 'Every', 'Toughness test'], rows: healing },
  ];
}

function resistInWords(sheet: Sheet, options: Options, category: number): string[] {
  const cell = resistCell(category, toughnessBonus(sheet, options));
  if (cell === 'dead') return ['Dead', '–'];
  if (cell === 'immune') return ['No injury', '–'];
  const target = plain(totalOf(resistModifiers(sheet, options, cell, 0)));
  if (typeof cell === 'number') return [signed(cell), target];
  return [cell.as ? `As ${categoryName(cell.as)}` : 'Flat', target];
}

function healingInWords(status: number, bonus: number): string {
  const cell = healingCell(status, bonus);
  if (typeof cell === 'number') return signed(cell);
  if (cell === 'dead') return 'Dead';
  return cell === 'automatic' ? 'Improves a box' : `Improves a box on ${FLAT_TARGET} or under`;
}
