/** A RollTable exported from Foundry VTT. */
import { decodeHTML } from 'entities/decode';
import { isData, type Data } from '../../engine/fields';
import { atOnce } from '../../engine/pausable';
import { Refusal } from '../../input/refusal';
import { at, recordsAt, textAt } from '../foundry/shared/document';
import { findingDocuments } from '../documents';
import { diceIn } from '../../engine/written-dice';
import { quoted } from './cells';
import type { Grid } from './grid';

function isRollTable(value: unknown): value is Data {
  return isData(value) && Array.isArray(value.results);
}

/** Throws a `Refusal` that names the cause. */
export function readRollTable(text: string): Grid {
  const tables = atOnce(findingDocuments(text)).filter(isRollTable);
  const [table] = tables;
  if (!table || tables.length > 1) {
    throw new Refusal(
      'foreign',
      `This holds ${table ? `${tables.length} tables` : 'no RollTable'}. In Foundry, right-click one table in the Rollable Tables list and choose Export Data.`,
    );
  }
  const formula = textAt(table, 'formula');
  const dice = diceIn(formula);
  if (formula && !dice) {
    throw new Refusal(
      'foreign',
      `It is rolled on ${quoted(formula)}. Only plain dice such as 1d100 or 2d6+1 can be rolled here, so change its formula in Foundry.`,
    );
  }

  let next = 1;
  const lines = recordsAt(table, 'results').map((result, index) => {
    const range = at(result, 'range');
    const [from = next, upTo = from + Number(result.weight ?? 1) - 1] = Array.isArray(range)
      ? range.map(Number)
      : [];
    next = upTo + 1;
    return { place: `Result ${index + 1}`, cells: [`${from}-${upTo}`, ...wordsOf(result)] };
  });
  const hasNames = lines.some(({ cells }) => cells[2]);
  const cells = [dice ?? 'Roll', 'Result', hasNames ? 'Description' : ''];
  return { title: '', header: { place: 'The formula', cells }, lines };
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
