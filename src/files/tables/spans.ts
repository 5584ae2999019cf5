/** The rolls or values that one row serves, as they are written in its cell. */
import { numberIn } from './cells';
import { tidy } from './words';

/** An open end, as in "12+" or "3 or less", is infinite. */
export interface Span {
  from: number;
  upTo: number;
  /** Written as one number, which may stand for the highest of a range. */
  isSingle?: boolean;
}

const LONGEST = 30;
const OR_MORE =
  /^(?:>=|≥)(\d+)$|^\+?(\d+)(?:\+|ormore|orhigher|orabove|andup|andabove|odermehr|etplus|et\+|ouplus|ou\+|omás|opiù|oumais|lubwięcej|ивыше)$/;
const OR_LESS =
  /^(?:<=|≤|upto|bis)(\d+)$|^(\d+)(?:orless|orlower|orbelow|orunder|oderweniger|oumoins|omenos|omeno|lubmniej)$/;
const BETWEEN = /^\+?(\d+)(?:-{1,2}|\.{2,3}|~|to|bis|à|a|do|до)\+?(\d+)(\+?)%?$/;
const PAIR = /^(\d+)(?:, | or | & )(\d+)$/;

/** Takes "3", "+3", "4–6", "4 to 6", "96-00", "12+", "≥12" and "3 or less". */
export function spanIn(cell: string): Span | undefined {
  const [, one, next] = PAIR.exec(cell.trim()) ?? [];
  if (Number(next) === Number(one) + 1) return { from: Number(one), upTo: Number(next) };
  // Two numbers with only a space between them must not be run together.
  if (cell.length > LONGEST || /\d\s+\d/.test(cell)) return undefined;
  const written = tidy(cell)
    .replace(/^="(.*)"$|^[([](.*)[)\]]$/, '$1$2')
    .replace(/\(\p{L}+\)$|[.:)]$/u, '');

  const single = written === '00' ? 100 : numberIn(written);
  if (single !== undefined) return { from: single, upTo: single, isSingle: true };

  const [, low, high, plus] = BETWEEN.exec(written) ?? [];
  if (low && high) {
    const from = Number(low);
    // The 0 on a d10 is 10, and the 00 on a d100 is 100.
    const upTo = Number(high) || (high === '0' && from <= 10 ? 10 : 100);
    return from <= upTo ? { from, upTo: plus ? Infinity : upTo } : undefined;
  }

  const [, sign, beyond] = /^([<>])(\d+)$/.exec(written) ?? [];
  const least = sign === '>' ? Number(beyond) + 1 : endIn(OR_MORE, written);
  if (least !== undefined) return { from: least, upTo: Infinity };
  const most = sign === '<' ? Number(beyond) - 1 : endIn(OR_LESS, written);
  return most === undefined ? undefined : { from: -Infinity, upTo: most };
}

function endIn(pattern: RegExp, written: string): number | undefined {
  const end = pattern.exec(written)?.slice(1).find(Boolean);
  return end === undefined ? undefined : Number(end) || (end === '00' ? 100 : 0);
}

/** The first letters of the months in the main European languages. */
const MONTH =
  '(?:jan|ene|gen|sty|янв|f[eé][bv]|lut|фев|m[aä]r|mrz|mrt|мар|a[pbv]r|kwi|апр|ma[yijg]|mei|ма[йя]|ju[nil]|giu|lug|cze|lip|ию[нл]|aug|ago|ao[uû]|sie|авг|se[pt]|wrz|сен|o[ck]t|o[tu]t|paź|окт|nov|lis|ноя|d[eéi][cz]|gru|дек)\\p{L}*\\.?';
const DATES = [
  `^\\d{1,2}[-./]?${MONTH}([-./]?\\d{2,4})?$`,
  `^${MONTH}[-./]?\\d{1,4}(,\\d{4})?$`,
  '^\\d{1,4}([-./])\\d{1,2}\\1\\d{1,4}',
  '^\\d{1,2}/\\d{1,4}$',
  '^\\d{2}\\.\\d{2}\\.?$',
  '^\\d+[年月]\\d+[月日]',
  // A date that has lost its format is a count of days since 1900.
  '^[2-5]\\d{4}$',
].map((pattern) => new RegExp(pattern, 'u'));

/** A spreadsheet takes a typed "1-10" for the tenth of January or the first of October. */
export function isDate(cell: string): boolean {
  return cell.length <= LONGEST && DATES.some((pattern) => pattern.test(tidy(cell)));
}

export function isRoll(cell: string): boolean {
  return spanIn(cell) !== undefined || isDate(cell);
}

/** As "1-95 Bruise" does, where two cells have run together. */
export function startsWithRange(cell: string): boolean {
  return /^\s*\d{1,3}(\p{Dash}\d{1,3}|\+)(\s|$)/u.test(cell);
}
