/** A RollTable exported from Foundry VTT. */
import { decodeHTML } from 'entities/decode';
import { isData, type Data } from '../../engine/fields';
import { HIGHEST_ROW, formulaFor } from '../../engine/system/tables';
import { Refusal } from '../../input/refusal';
import { at, recordsAt, textAt } from '../foundry/shared/document';
import { findDocuments } from '../documents';
import { diceIn } from '../../engine/written-dice';
import { quoted } from './cells';
import { rangeOf } from './coverage';
import type { Grid } from './grid';

function isRollTable(value: unknown): value is Data {
  return isData(value) && Array.isArray(value.results);
}

/** Those of an export, a compendium pack or an adventure. Throws a `Refusal` if there are none. */
export function rollTablesIn(text: string): Data[] {
  const tables = findDocuments(text)
    .flatMap((document) => [document, ...recordsAt(document, 'tables')])
    .filter(isRollTable);
  if (tables.length > 0) return tables;
  throw new Refusal(
    'This holds no RollTable. In Foundry, right-click a table in the Rollable Tables list and choose Export Data.',
  );
}

/** Throws a `Refusal` that names the cause. */
export function readRollTable(table: Data): Grid {
  const formula = textAt(table, 'formula');
  const dice = diceIn(formula);
  if (formula && !dice) {
    throw new Refusal(
      `It is rolled on ${quoted(formula)}. Only plain dice such as 1d100 or 2d6+1 can be rolled here, so change its formula in Foundry.`,
    );
  }

  let next = 1;
  const results = recordsAt(table, 'results').map((result, index) => {
    const range = at(result, 'range');
    const [from = next, upTo = from + Number(result.weight ?? 1) - 1] = Array.isArray(range)
      ? range.map(Number)
      : [];
    next = upTo + 1;
    return { place: `Result ${index + 1}`, from, upTo, words: wordsOf(result) };
  });
  // Foundry lets a table start below its dice, for rolls with a penalty.
  const [lowest] = rangeOf(formulaFor(dice, 1));
  const isTooLow = ({ upTo }: { upTo: number }): boolean => upTo < lowest;
  const notes = results
    .filter(isTooLow)
    .map(({ place }) => `${place} is left out: only a penalty reaches it.`);
  const lines = results
    .filter((result) => !isTooLow(result))
    .map(({ place, from, upTo, words }) => ({
      place,
      cells: [`${Math.max(from, lowest)}-${Math.min(upTo, HIGHEST_ROW)}`, ...words],
    }));
  const hasNames = lines.some(({ cells }) => cells[2]);
  const cells = [dice ?? 'Roll', 'Result', hasNames ? 'Description' : ''];
  return { title: '', header: { place: 'The formula', cells }, lines, notes };
}

/** A result has one `text` up to Foundry 12, and then a `name` and a `description`. */
function wordsOf(result: Data): string[] {
  return ['name', 'text', 'description']
    .map((key) => plainWords(textAt(result, key)))
    .filter(Boolean)
    .slice(0, 2);
}

/** Takes out the markup. Bold words or a heading at the start are the name, so they get a colon. */
function plainWords(html: string): string {
  const marked = html
    .replace(/@\w+\[[^[\]]*\]\{([^{}]*)\}|\[\[[^[\]]*\]\]\{([^{}]*)\}/g, '<b>$1$2</b>')
    .replace(/@\w+\[([^[\]]*)\]|\[\[(?:\/\w+ )?([^[\]]*)\]\]/g, '$1$2')
    .replace(/^(?:<p>)?(?:<(?:b|strong|h\d)>)+([^<]+?)[.:]?(?:<\/(?:b|strong|h\d)>)+[.:]?/, '$1: ')
    .replace(/<\/?(?:p|br|div|li|h\d|td)\b[^<>]*>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '');
  return decodeHTML(marked).replace(/\s+/g, ' ').trim().replace(/:$/, '');
}
