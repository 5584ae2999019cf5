/** What goes on a printed character sheet, filled or blank. */
import type { AnySheet } from '../../engine/action';
import { coerce } from '../../engine/coerce';
import { mapValues, type Data, type Field, type Json } from '../../engine/fields';
import type { Chart, Status } from '../../engine/status';
import type { Guide, System } from '../../engine/system';
import type { CharacterView } from '../../store/views';

export interface PrintedSheet {
  /** Absent on a blank sheet. */
  name?: string;
  status: Status;
  thresholds: Chart[];
}

export function filledSheet(
  { character, rules, status }: CharacterView,
  guide: Guide,
): PrintedSheet {
  const thresholds = guide.thresholds(character.sheet, rules.options);
  return { name: character.name, status, thresholds };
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
  return {
    status: {
      ...status,
      conditions: [],
      lasting: [],
      figures: status.figures.map((figure) => ({ ...figure, value: '' })),
      regions: status.regions.map((region) => ({
        ...region,
        cells: region.cells.map((cell) => ({ ...cell, value: '' })),
      })),
      tracks: status.tracks.map((track) => ({
        ...track,
        boxes: track.boxes.map((box) =>
          box.current ? { ...box, value: undefined, current: false } : box,
        ),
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
