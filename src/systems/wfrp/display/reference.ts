/** The effects sheet and a character's thresholds, drawn from the data that the rules run on. */
import type { TableSet } from '../../../engine/action';
import { keysOf } from '../../../engine/fields';
import { totalOf } from '../../../engine/numbers';
import type { Chart, ReferenceView, Severity } from '../../../engine/status';
import { allSets, tableChart } from '../../../engine/system/tables';
import { damageModifiers } from '../../../engine/traits';
import { counted } from '../../../engine/words';
import { fumbleTable } from '../data/fumbles';
import type { CriticalRow } from '../data/row';
import { tables } from '../data/tables';
import {
  CONDITIONS,
  CONDITION_EFFECTS,
  CONDITION_NAMES,
  LOCATIONS,
  LOCATION_NAMES,
  LOCATION_ROLLS,
  PRONE_EFFECT,
  QUALITIES,
  QUALITY_EFFECTS,
  QUALITY_NAMES,
  twoDigits,
} from '../data/terms';
import type { Options } from '../options';
import { armourAt } from '../rules/armour';
import { openCriticals, rankIn, toughnessBonus, woundsLeft } from '../rules/character';
import { targetTonight } from '../rules/healing';
import type { Sheet } from '../sheet';
import { severityOf } from './chart';

export function reference(_: Options, tableSets: TableSet[]): ReferenceView[] {
  const sets = allSets(tableSets);
  return [
    ...sets.map((set) => ({
      label: sets.length > 1 ? set.name : 'Critical Wounds',
      note: 'The value is the tens of a double, or the loss past the last Wound, plus 1 for each unhealed Critical Wound.',
      charts: keysOf(tables).map((id) => tableChart(set, id, tables[id], severityOfRow)),
    })),
    {
      label: 'Fumbles',
      charts: sets.map((set) => ({
        ...tableChart(set, 'fumble', fumbleTable, () => 2),
        id: `fumble ${set.id}`,
        title: sets.length > 1 ? `Fumble: ${set.name}` : 'Fumble',
      })),
    },
    { label: 'Conditions', charts: [conditions, qualities] },
  ];
}

function severityOfRow(row: CriticalRow): Severity {
  return row.kills ? 6 : severityOf(row.upTo);
}

const conditions: Chart = {
  title: 'Conditions',
  note: 'Stacks of one condition add up. Between different conditions, only the worst penalty counts.',
  columns: ['Condition', 'Effect'],
  rows: [
    ...CONDITIONS.map((key) => ({
      heading: CONDITION_NAMES[key],
      cells: [CONDITION_EFFECTS[key]],
    })),
    { heading: 'Prone', cells: [PRONE_EFFECT] },
  ],
};

const qualities: Chart = {
  title: 'Weapon qualities',
  columns: ['Quality', 'Effect'],
  rows: QUALITIES.map((key) => ({ heading: QUALITY_NAMES[key], cells: [QUALITY_EFFECTS[key]] })),
};

export function tallies({ conditions: stacks }: Sheet): Record<string, number> {
  const counts = ['bleeding', 'ablaze', 'poisoned', 'stunned', 'fatigued'] as const;
  return Object.fromEntries(counts.map((key) => [CONDITION_NAMES[key], stacks[key]]));
}

export function thresholds(sheet: Sheet): Chart[] {
  const bonus = toughnessBonus(sheet);
  const left = woundsLeft(sheet);
  const locations = LOCATIONS.map((location) => {
    const soak =
      bonus +
      armourAt(sheet, location) +
      rankIn(sheet, 'robust') -
      totalOf(damageModifiers(sheet, { location }));
    const rolls = LOCATION_ROLLS[location].map(twoDigits).join('–');
    const cells = [rolls, `${soak}`, left > 0 ? `${soak + left + 1}+` : 'Any'];
    return { heading: LOCATION_NAMES[location], cells };
  });
  const limits: [string, string][] = [
    ['Next Critical Wound', `Value +${openCriticals(sheet).length}`],
    ['Unconscious', `After ${counted(bonus, 'round')} at 0 Wounds`],
    ['Dead', `Unconscious at 0 Wounds, with ${counted(bonus + 1, 'Critical Wound')}`],
    ['Each day', `Endurance on ${targetTonight(sheet)}: ${bonus} + SL`],
    ['A restful day', `${counted(bonus, 'Wound')} more`],
  ];
  return [
    {
      title: `Damage at TB ${bonus}, with ${counted(left, 'Wound')} left`,
      note: 'Swap the attack roll’s digits for the location. A Critical Hit rolls its own.',
      columns: ['Location', 'Roll', 'Taken off', 'Critical from'],
      rows: locations,
    },
    {
      title: 'Dying and healing',
      columns: ['What', 'How'],
      rows: limits.map(([heading, cell]) => ({ heading, cells: [cell] })),
    },
  ];
}
