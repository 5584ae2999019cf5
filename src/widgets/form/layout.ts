/** How a form's fields share the width of the screen. */
import type { Field } from '../../engine/fields';

export const LAYOUTS = {
  // Aligned at the foot, so that a label which wraps does not push its box out of line.
  numbers:
    'grid-cols-[repeat(auto-fill,minmax(min(100%,5.5rem),1fr))] items-end gap-x-2 gap-y-3 sm:grid-cols-[repeat(auto-fill,minmax(min(100%,7.5rem),1fr))]',
  rows: 'grid-cols-[repeat(auto-fill,minmax(min(100%,17rem),1fr))] gap-x-6 gap-y-2',
  switches: 'grid-cols-[repeat(auto-fill,minmax(min(100%,8.5rem),1fr))] gap-x-3',
  wide: 'grid-cols-1 gap-3',
};
type Layout = keyof typeof LAYOUTS;

/** A number that needs no explaining, and so fits in a narrow column. */
export function isPlainNumber(field: Field | undefined): boolean {
  return field?.kind === 'integer' && !field.words && !field.hint && field.label.length <= 15;
}

function layoutOf(field: Field): Layout {
  if (isPlainNumber(field)) return 'numbers';
  if (field.kind === 'flag') return field.hint || field.label.length > 16 ? 'rows' : 'switches';
  const inner = field.kind === 'optional' ? field.field : field;
  return inner.kind === 'amount' || (inner.kind === 'integer' && !inner.words) ? 'rows' : 'wide';
}

/** Neighbours of one layout share a grid. A plain number by itself joins the rows around it. */
export function runsOf(fields: [string, Field][]): { layout: Layout; fields: [string, Field][] }[] {
  const layouts = fields.map(([, field]) => layoutOf(field));
  const runs: ReturnType<typeof runsOf> = [];
  for (const [index, entry] of fields.entries()) {
    const own = layouts[index] as Layout;
    const isAlone = layouts[index - 1] !== own && layouts[index + 1] !== own;
    const layout = isAlone && own !== 'wide' ? 'rows' : own;
    if (runs.at(-1)?.layout !== layout) runs.push({ layout, fields: [] });
    runs.at(-1)?.fields.push(entry);
  }
  return runs;
}
