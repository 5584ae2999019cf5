/** The JSON documents in a file or a paste. */
import { isData } from '../engine/fields';
import { parseWithinLimits } from '../input/json';
import { Refusal } from '../input/refusal';
import { FILE_LIMITS } from './limits';

/** One document, a list of them, or several in a row, as in a Foundry pack or a second paste. */
export function findDocuments(given: string): unknown[] {
  // A chat program's code fence often comes along with a paste.
  const text = given
    .trim()
    .replace(/^```\w*/, '')
    .replace(/```$/, '')
    .trim();
  if (!/^[{[]/.test(text)) throw new Refusal(whyNotJson(text));

  // JSON has no bare line break inside a string, so this can only be between two documents.
  const listed = text.replace(/\}[ \t]*[\r\n]\s*\{/g, '},{');
  const isOne = listed === text || text.startsWith('[');
  const value = parseWithinLimits(isOne ? text : `[${listed}]`, FILE_LIMITS.parts);
  const documents = standing(Array.isArray(value) ? value : [value]);
  if (documents.length === 0) throw new Refusal('This is an empty list.');
  return documents;
}

/** A pack is a journal: a later line replaces an earlier one with its id, or deletes it. */
function standing(lines: unknown[]): unknown[] {
  const byId = new Map<unknown, unknown>();
  for (const [index, line] of lines.entries()) {
    const record = isData(line) ? line : {};
    const id = typeof record._id === 'string' && record._id ? record._id : index;
    if (record.$$deleted === true) byId.delete(id);
    else if (!record.$$indexCreated && !record.$$indexRemoved) byId.set(id, line);
  }
  return [...byId.values()];
}

function whyNotJson(text: string): string {
  const start = text.slice(0, 1000);
  if (text === '') return 'This is empty.';
  if (/FW\d+-[\dA-F]{8}-/i.test(start)) {
    return 'This is news from another device at the table. Open it on the Connect screen.';
  }
  if (/![a-z]+(\.[a-z]+)?!\w{16}/.test(start)) {
    return 'This is part of a compendium that only Foundry can open. Export each character from Foundry instead.';
  }
  if (start.startsWith('PK'))
    return 'This is a zip archive. Unpack it, and choose the files inside.';
  if (start.includes('\0')) {
    return 'This is not UTF-8 text. Choose the file as it was exported, or save it again as UTF-8.';
  }
  return 'This is neither a Fleshwound backup nor a Foundry VTT export, which both begin with “{”. If you pasted it, copy all of it and nothing else.';
}
