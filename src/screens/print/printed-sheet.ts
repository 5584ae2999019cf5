/** What goes on a printed character sheet, filled or blank. */
import { dequal } from 'dequal/lite';
import type { AnySheet } from '../../engine/action';
import { coerce } from '../../engine/coerce';
import { mapValues, type Data, type Field, type Json } from '../../engine/fields';
import { weaponsOf } from '../../engine/fight';
import type { Chart, Status } from '../../engine/status';
import type { Guide, System } from '../../engine/system';
import type { CharacterView } from '../../table/views';
import { valueInWords } from '../../log/describe';

export interface PrintedBox {
  label: string;
  value?: string;
  /** Printed faintly in an empty box, to be written over. */
  band?: string;
  current?: boolean;
}

export interface PrintedSheet {
  /** Absent on a blank sheet. */
  name?: string;
  status: Status;
  thresholds: Chart[];
  tallies: PrintedBox[];
  /** A line for each weapon, piece of gear and talent. */
  kit: string[];
  /** A line for each that is not at its default. */
  houseRules: string[];
}

export function filledSheet(view: CharacterView, guide: Guide): PrintedSheet {
  const { system, character, status } = view;
  const { sheet, name } = character;
  const { options } = view.rules;
  const tallies = Object.entries(guide.tallies?.(sheet, options) ?? {});
  return {
    name,
    status,
    thresholds: guide.thresholds(sheet, options),
    tallies: [
      ...tallies.map(([label, count]) => ({ label, value: count > 0 ? `${count}` : '' })),
      ...(status.points ?? []).map(({ label, left, most }) => ({
        label,
        value: most === undefined ? `${left}` : `${left} of ${most}`,
      })),
    ],
    kit: kitOf(view),
    houseRules: changedRules(system, options),
  };
}

function kitOf({ system, character, rules, status }: CharacterView): string[] {
  const lines = [
    ...weaponsOf(character.sheet).map((weapon) => [
      weapon.name,
      system.attacks.describe(weapon, rules.options),
    ]),
    ...(status.gear ?? []).map(({ name, detail, isOn }) => [isOn ? name : `${name} (off)`, detail]),
    ...(status.talents ?? []).map(({ label, explanation = [] }) => [
      label,
      explanation.map((change) => change.label).join(', '),
    ]),
  ];
  return lines.map((line) => line.filter(Boolean).join(' · '));
}

function changedRules(system: System, options: Data): string[] {
  return Object.entries(system.options.fields).flatMap(([name, field]) => {
    const value = options[name] ?? field.initial;
    return dequal(value, field.initial) ? [] : `${field.label}: ${valueInWords(field, value)}`;
  });
}

const GAP = '____';
/** Far enough apart that any number which depends on the character differs for one of them. */
const SHIFTS = [0, 1, 3, -2, 17, 60];

/** What a range of very different characters all have on their sheets, with gaps for the rest. */
export function blankSheet(system: System, guide: Guide, options: Data): PrintedSheet {
  const described = new Set([...system.form.essential, ...system.form.detail]);
  const sheets = SHIFTS.map((shift) => {
    const values = mapValues(system.sheet.fields, (field, name) =>
      described.has(name) ? shifted(field, shift) : field.initial,
    );
    return coerce(system.sheet, values) as AnySheet;
  });
  const statuses = sheets.map((sheet) => system.status(sheet, options));
  const status = common(statuses);
  const tallies = [
    ...Object.keys(guide.tallies?.(system.sheet.initial, options) ?? {}),
    ...new Set(statuses.flatMap(({ points = [] }) => points.map(({ label }) => label))),
  ];
  return {
    tallies: tallies.map((label) => ({ label })),
    kit: [],
    houseRules: changedRules(system, options),
    status: {
      ...status,
      conditions: [],
      lasting: [],
      figures: status.figures.map((figure) => ({ ...figure, value: '' })),
      regions: status.regions.map((region) => ({
        ...region,
        shield: undefined,
        cells: region.cells.map((cell) => ({ ...cell, value: '' })),
      })),
      tracks: status.tracks.map((track) => ({
        ...track,
        boxes: track.boxes.map((box) => ({
          ...box,
          value: box.current ? undefined : box.value,
          band: box.band?.includes(GAP) ? undefined : box.band,
          current: false,
        })),
      })),
    },
    thresholds: common(sheets.map((sheet) => guide.thresholds(sheet, options))),
  };
}

function shifted(field: Field, shift: number): Json {
  if (field.kind === 'group') return mapValues(field.fields, (inner) => shifted(inner, shift));
  return field.kind === 'integer' ? field.initial + shift : field.initial;
}

/** The first of these, with a gap for each word that is not the same in all. */
function common<Value>(values: Value[]): Value {
  const [first] = values as [Value];
  if (typeof first === 'string') return commonWords(values.map(String)) as Value;
  if (typeof first !== 'object' || first === null) return first;
  const at = (key: string | number): unknown =>
    common(
      values
        .map((value) => (value as Record<string, unknown> | undefined)?.[key])
        .filter((inner) => inner !== undefined),
    );
  if (Array.isArray(first)) return first.map((_, index) => at(index)) as Value;
  return mapValues(first as Data, (inner, key) => (inner === undefined ? inner : at(key))) as Value;
}

function commonWords(texts: string[]): string {
  const [first = [], ...others] = texts.map((text) => text.split(/([\s,:.]+)/));
  // A plural is the same word.
  const stem = (word = ''): string => word.replace(/s$/, '');
  const words = first.map((word, index) =>
    others.every((other) => stem(other[index]) === stem(word)) ? word : GAP,
  );
  const isAlike = others.every((other) => other.length === first.length);
  return isAlike
    ? words.join('')
    : words.slice(0, words.includes(GAP) ? words.indexOf(GAP) : undefined).join('') + GAP;
}
