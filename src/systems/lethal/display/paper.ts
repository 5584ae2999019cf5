/** What is printed: the effects sheet for all five damage types at once, and the boxes to count in. */
import type { ChartRow, ReferenceView } from '../../../engine/status';
import { WITNESSING_DEATH, deathScene } from '../data/deaths';
import { ROWS, type Row } from '../data/rows';
import { DAMAGE_TYPES, categoryName, type DamageType } from '../data/terms';
import type { Options } from '../options';
import { certainHarm } from '../rules/harm';
import type { Sheet } from '../sheet';
import { wordsOf, type Words } from '../words';
import { SECTIONS, TYPE_NOTES, deathRow, inWords, rollsInWords } from './reference';

/** It raises nothing, so its rows are the plain ones. */
const UNRAISED: DamageType = 'W';

/** Fatigue is split by its three causes, since each wears off in its own way. */
export function tallies(sheet: Sheet): Record<string, number> {
  return {
    Fatigue: sheet.fatigue,
    'Blood loss': sheet.bloodLoss,
    Burns: sheet.burns,
    Bleeding: sheet.bleeding,
    Burning: sheet.burning,
    Dazed: sheet.dazed,
    Stunned: sheet.stunned,
  };
}

export function effectsSheet(options: Options): ReferenceView {
  const byLocation = SECTIONS.map(([title, location]) => ({
    title,
    columns: options.armourWear ? ['Injury', 'Effects', 'DV lost'] : ['Injury', 'Effects'],
    rows: [
      ...ROWS[location].map((row, index) => plainRow(row, index + 1, wordsOf(options))),
      deathRow(location, UNRAISED),
    ].map((row) => (options.armourWear ? row : { ...row, cells: row.cells.slice(0, 1) })),
  }));
  const byType = {
    title: 'Damage types',
    note: `A type raises only what the row already gives. Death by Energy leaves no blood. ${deathScene('torso', 'E').hazard}. ${WITNESSING_DEATH}.`,
    columns: ['Type', 'Then'],
    rows: DAMAGE_TYPES.map((type) => ({ heading: type, cells: [TYPE_NOTES[type]] })),
  };
  return { label: 'Every damage type', charts: [...byLocation, byType] };
}

function plainRow(row: Row, number: number, words: Words): ChartRow {
  const { also, gives } = row;
  const sentences = [
    inWords(certainHarm(row, number, UNRAISED), words),
    ...rollsInWords(row, UNRAISED, words),
    also && `${also.from.join(' or ')}: also ${inWords(also.gives, words)}`,
    gives.seared && `E: Fatigue +${gives.seared} in place of Bleeding`,
  ];
  return {
    heading: categoryName(number),
    story: row.story,
    cells: [
      `${sentences.filter(Boolean).join('. ') || 'No further effect'}.`,
      `${row.wear ?? '–'}`,
    ],
  };
}
