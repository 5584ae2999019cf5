/** The effects sheet and a character's thresholds, drawn from the data that the rules run on. */
import type { TableSet } from '../../../engine/action';
import { totalOf } from '../../../engine/numbers';
import type { Chart, ReferenceView, Severity } from '../../../engine/status';
import { allSets, tableChart } from '../../../engine/system/tables';
import { tables, type InjuryRow } from '../data/tables';
import {
  INJURY_KINDS,
  INJURY_NAMES,
  ORDINALS,
  STAGE_NAMES,
  STAGE_SEVERITY,
  WEAPONS,
} from '../data/terms';
import type { Options } from '../options';
import { thresholdsOf } from '../rules/character';
import { dailyHealing } from '../rules/time';
import type { Sheet } from '../sheet';
import { injuryEffect, reachableStages, stageEffect } from './tracks';

export function reference(options: Options, tableSets: TableSet[]): ReferenceView[] {
  const sets = allSets(tableSets);
  return [
    ...sets.map((set) => ({
      label: sets.length > 1 ? set.name : 'Injuries',
      note: 'Any Injury costs the rest of the round, and then a Resolve or Brawn roll to act again.',
      charts: INJURY_KINDS.map((kind) => tableChart(set, kind, tables[kind], severityOfRow)),
    })),
    { label: 'Damage', charts: [choices(options), armour, dying, weapons] },
  ];
}

function severityOfRow({ unit }: InjuryRow): Severity {
  return unit ? ({ hours: 1, days: 2, weeks: 3 } as const)[unit] : 4;
}

function choices({ injuryLimit }: Options): Chart {
  const columns = injuryLimit ? ORDINALS : ['Every time'];
  return {
    title: 'An Injury in place of damage',
    note: injuryLimit ? 'The two kinds are counted apart, fight by fight.' : undefined,
    columns: ['Injury', ...columns],
    rows: INJURY_KINDS.map((kind) => ({
      heading: INJURY_NAMES[kind],
      cells: columns.map((_, earlier) => injuryEffect(kind, earlier)),
    })),
  };
}

const armour: Chart = {
  title: 'Armour',
  columns: ['Armour', 'Firearm', 'Other', 'Catch'],
  rows: [
    { heading: 'Vest', cells: ['−3', '−1', 'No use against a called shot off the chest'] },
    { heading: 'Riot gear', cells: ['−3', '−3', 'Athletics and Reflex −1 die'] },
  ],
};

const dying: Chart = {
  title: 'Saving the dying',
  note: 'Each needs one success. Under the dying threshold, the clock stops.',
  columns: ['Treatment', 'Removes', 'If still dying'],
  rows: [
    { heading: 'First aid', cells: ['d6 + successes', 'd6 hours to live'] },
    { heading: 'Hospital', cells: ['d6 for each success', 'd6 days to live'] },
  ],
};

const weapons: Chart = {
  title: 'Typical weapons',
  note: 'Damage is the rating times the attack’s successes.',
  columns: ['Weapon', 'Rating'],
  rows: Object.values(WEAPONS)
    .toSorted((one, other) => one.rating - other.rating)
    .map(({ name, rating }) => ({ heading: name, cells: [`${rating}`] })),
};

export function thresholds(sheet: Sheet): Chart[] {
  const from = thresholdsOf(sheet);
  const stages = reachableStages(sheet).map((stage, index, all) => {
    const next = all[index + 1];
    return {
      heading: STAGE_NAMES[stage],
      severity: STAGE_SEVERITY[stage],
      cells: [next ? `${from[stage]}–${from[next] - 1}` : `${from[stage]}+`, stageEffect(stage)],
    };
  });
  const healing = [false, true].map((hospital) => ({
    heading: hospital ? 'In hospital' : 'Out of hospital',
    cells: [`${totalOf(dailyHealing(sheet, hospital)) || 'Nothing'}`],
  }));
  return [
    { title: 'Pain stages', columns: ['Stage', 'Damage', 'Effect'], rows: stages },
    { title: 'Healing', columns: ['Where', 'Damage healed each day'], rows: healing },
  ];
}
