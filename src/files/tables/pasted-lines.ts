/** Lines copied from a PDF or a page, where nothing but spaces stands between the cells. */
import type { Table } from '../../engine/system/tables';
import type { Grid } from './grid';
import { diceNamedIn, headingsOf } from './headings';
import { plainLines, withoutEmphasis } from './markdown';
import { spanIn, type Span } from './spans';
import { isDeath, lettersOf } from './words';

const STARTS_WITH_ROLL =
  /^(?:[-•*+] )?([<>≤≥+]?\d+(?: ?(?:\p{Dash}|to) ?\+?\d+)?(?:\+| or (?:more|less|higher|lower))?)(?:[.:)]|\s\p{Dash}(?=\s))?(?:\s+|$)(.*)$/u;
/** A line this long that ends with no full stop was probably wrapped. */
const WRAPPED_LENGTH = 30;
/** A name, then a number or one word standing alone, then the sentences of the effects. */
const WOUNDS_AFTER_NAME = /^([^\d.:!]+?)\s+(\d{1,2}|Death|\p{Dash})(?:\s+(\p{Lu}[^]*))?$/u;

interface Entry {
  place: string;
  roll: string;
  span: Span;
  parts: string[];
}

export function findPastedLines(text: string, table: Table): Grid | undefined {
  const above: string[] = [];
  const entries: Entry[] = [];
  for (const [index, raw] of plainLines(linesOf(text)).entries()) {
    const line = raw.replace(/\s{3,}/g, '  ');
    if (!line || line.startsWith('```')) continue;
    const [, roll = '', marked = ''] = STARTS_WITH_ROLL.exec(line) ?? [];
    const rest = withoutEmphasis(marked);
    const span = spanIn(roll);
    const last = entries.at(-1);
    if (span && !(last && carriesOn(last, span, rest, table))) {
      entries.push({ place: `Line ${index + 1}`, roll, span, parts: rest ? [rest] : [] });
    } else if (last) {
      // The headings come again at the top of each page.
      if (line !== above.at(-1)) last.parts.push(withoutEmphasis(line.replace(/^[-•*+] /, '')));
    } else above.push(line);
  }
  if (entries.length < (above.length > 0 ? 2 : 1)) return undefined;

  const texts = entries.map(({ parts }) => joined(parts));
  const withWounds = texts.map((each) => WOUNDS_AFTER_NAME.exec(each));
  const hasWounds =
    'wounds' in table.row.fields &&
    withWounds.some((match) => /\d/.test(match?.[2] ?? '') || isDeath(match?.[2] ?? '')) &&
    withWounds.filter(Boolean).length > entries.length / 2;
  const rolls = diceNamedIn(above.at(-1)?.split(' ')[0] ?? '') ?? 'Roll';
  return {
    title: above.join(' '),
    header: {
      place: 'Line 1',
      cells: hasWounds ? [rolls, 'Result', 'Wounds', 'Effects'] : [rolls, 'Result'],
    },
    lines: entries.map(({ place, roll, parts }, index) => {
      // Where the other rows have Wounds, a row without is reported, by way of its Wounds cell.
      const [, name = texts[index], wounds = texts[index], effects] = withWounds[index] ?? [];
      const cells = hasWounds ? [name, wounds, effects] : [withNameMarked(parts)];
      return { place, cells: [roll, ...cells.map((cell) => cell ?? '')] };
    }),
  };
}

/** Some PDF readers copy a whole table as one line. */
function linesOf(text: string): string[] {
  return text.trim().includes('\n')
    ? text.split('\n')
    : text.split(/ (?=\d+(?:\p{Dash}\d+|\+) \p{Lu})/u);
}

/** Whether a line that starts with a number is more of the row before: "2 Bleeding Conditions." */
function carriesOn(last: Entry, span: Span, rest: string, table: Table): boolean {
  const before = last.parts.at(-1) ?? '';
  const isWrapped = before.length >= WRAPPED_LENGTH && !/[.!?]["”)]?$/.test(before);
  const [word = ''] = rest.split(' ');
  const isMidSentence =
    /^\p{Ll}/u.test(word) ||
    headingsOf(table).some((label) => lettersOf(label) === lettersOf(word));
  if (isWrapped && isMidSentence) return true;
  // A lower number is the row's Wounds, or part of a sentence, unless it reads as a row of its own.
  const isLower = span.isSingle === true && span.from <= Math.min(last.span.upTo, 99);
  return isLower && (isWrapped || rest === '' || !last.span.isSingle);
}

function joined(parts: string[]): string {
  return parts
    .join('\n')
    .replace(/(\p{Ll})[-\u00ad]\n(?=\p{Ll})/gu, '$1')
    .replace(/\n/g, ' ');
}

/** A name that has a line or a column to itself gets a colon, which is what ends a name. */
function withNameMarked(parts: string[]): string {
  const [first = '', ...rest] = parts;
  const isAlone = first.length < WRAPPED_LENGTH && /^\p{Lu}/u.test(rest[0] ?? '');
  if (isAlone && !/[.:!]/.test(first)) return `${first}: ${joined(rest)}`;
  return joined(parts).replace(/^([^.:!]*?\S)\s{2,}/, '$1: ');
}
