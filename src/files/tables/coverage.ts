/** Checks that every roll or value has exactly one row, and works out what a table is rolled on. */
import type { Formula } from '../../engine/amount';
import { HIGHEST_ROW, formulaFor, type Row, type Table } from '../../engine/system/tables';
import type { ReadRow } from './rows';

const LARGEST_DIE = 100;
const USUAL_DICE = [4, 6, 8, 10, 12, 20, LARGEST_DIE];
/** A table that starts higher than this has a gap: it is not rolled on that many dice. */
const MOST_DICE_GUESSED = 4;

export interface Coverage {
  rows: Row[];
  /** Absent for a table that is looked up by value. */
  formula?: Formula;
  problems: string[];
  notes: string[];
}

export interface DiceClues {
  /** By the user, or by the heading of the rolls. */
  stated?: string;
  /** By the words above the table, which count only if they fit the rows. */
  mentioned?: string;
}

export function formulaInWords({ count, sides, bonus }: Formula): string {
  return `${count > 1 ? count : ''}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

export function rangeOf({ count, sides, bonus }: Formula): [lowest: number, highest: number] {
  return [count + bonus, count * sides + bonus];
}

export function coverageOf(given: ReadRow[], table: Table, clues: DiceClues): Coverage {
  const read = withZeroAsTop(given).toSorted(
    ({ span: one }, { span: other }) => one.from - other.from || 0,
  );
  const problems: string[] = [];
  const notes = read.flatMap((each) => each.notes);
  const formula = table.isOpenEnded ? undefined : diceFor(read, clues, notes);
  const dice = formula && formulaInWords(formula);
  const [lowest, highest] = formula ? rangeOf(formula) : [1, Infinity];
  if (lowest < 1) problems.push(`${dice} can roll ${lowest}, and a table starts at 1 or more.`);

  let next = lowest;
  let hasMetRange = false;
  const rows = read.map(({ place, span, row }, index) => {
    const before = read[index - 1];
    const after = read[index + 1];
    const isOpenBelow = span.from === -Infinity || (!formula && span.from === 0);
    const from = isOpenBelow && !before ? lowest : span.from;
    // "4+" lasts until the next row starts.
    const end = after ? Math.max(from, after.span.from - 1) : formula ? highest : from;
    const isOpenAbove = span.upTo === Infinity || (!after && span.upTo >= HIGHEST_ROW);
    const upTo = isOpenAbove ? Math.max(from, end) : span.upTo;
    const skipped = numbers(next, from - 1);

    if (from === 0) {
      problems.push(`${place}: it starts at 0. Number the rows from 1, with 00 for 100.`);
    } else if (upTo > HIGHEST_ROW) {
      problems.push(`${place}: it reaches ${upTo}, and a table ends at ${HIGHEST_ROW} or before.`);
    } else if (from < next && before) {
      const both = numbers(Math.max(from, lowest), Math.min(upTo, next - 1));
      problems.push(`${place}: ${before.place.toLowerCase()} already serves ${both}.`);
    } else if (from < lowest || upTo < lowest) {
      const beyond = Math.min(from, upTo);
      problems.push(`${place}: ${dice ? `${dice} cannot roll` : 'no value is'} ${beyond}.`);
    } else if (from > next && span.isSingle && !hasMetRange) {
      // This is how the app exports a table, since a spreadsheet would make dates of ranges.
      notes.push(
        `${place}: no row has ${skipped}, so “${row.name}” serves ${numbers(next, upTo)}.`,
      );
    } else if (from > next) {
      problems.push(`${place}: it starts at ${from}, so no row serves ${skipped}.`);
    }
    if (upTo > highest) {
      const beyond = numbers(Math.max(from, highest + 1), upTo);
      notes.push(`${place}: ${dice} reaches ${beyond} only with a bonus.`);
    }
    hasMetRange ||= !span.isSingle;
    next = Math.max(next, upTo + 1);
    return { ...row, upTo };
  });

  if (formula && next <= highest) {
    problems.push(`No row serves ${numbers(next, highest)}, which ${dice} can roll.`);
  }
  if (!formula && (clues.stated || next > LARGEST_DIE)) {
    notes.push(
      'These rows look made for a roll, but no dice are rolled here: a row is looked up by the Critical Wound’s value.',
    );
  }
  return { rows, formula, problems, notes };
}

function numbers(from: number, upTo: number): string {
  return from >= upTo ? `${upTo}` : `${from} to ${upTo}`;
}

/** A last row of "0" is the 10 on a d10, or a "00" that a spreadsheet has shortened. */
function withZeroAsTop(read: ReadRow[]): ReadRow[] {
  const last = read.at(-1);
  const top = (read.at(-2)?.span.upTo ?? 0) + 1;
  if (last?.span.upTo !== 0 || (top !== 10 && top !== 100)) return read;
  return read.with(-1, { ...last, span: { from: top, upTo: top } });
}

function diceFor(read: ReadRow[], { stated, mentioned }: DiceClues, notes: string[]): Formula {
  if (stated) return formulaFor(stated, 0);
  const spans = read.map(({ span }) => span);
  const { from: lastFrom = 1, upTo: lastUpTo = 1 } = spans.at(-1) ?? {};
  const isOpen = lastUpTo === Infinity;
  const fits = (highest: number): boolean => (isOpen ? highest >= lastFrom : highest === lastUpTo);
  if (mentioned && fits(rangeOf(formulaFor(mentioned, 0))[1])) return formulaFor(mentioned, 0);

  // Rows numbered 2, 5 and 6 are the tops of ranges from 1. Rows from 2 to 12 are for two dice.
  const areTops = spans.some(
    ({ from, isSingle }, index) => isSingle && from > (spans[index - 1]?.upTo ?? from) + 1,
  );
  const lowest = spans[0]?.from ?? 1;
  const count = !areTops && lowest > 1 && lowest <= MOST_DICE_GUESSED ? lowest : 1;
  const sides = USUAL_DICE.find((each) => count * each <= LARGEST_DIE && fits(count * each));
  const formula = sides
    ? { count, sides, bonus: 0 }
    : { count: 1, sides: Math.min(LARGEST_DIE, isOpen ? lastFrom : lastUpTo), bonus: 0 };
  if (formula.count > 1 || isOpen || (!sides && !spans.every(({ isSingle }) => isSingle))) {
    const reach = isOpen ? `${lastFrom}+` : lastUpTo;
    notes.push(
      `The table names no dice. Its rows run from ${Math.max(1, lowest)} to ${reach}, so it is taken to be rolled on ${formulaInWords(formula)}.`,
    );
  }
  return formula;
}
