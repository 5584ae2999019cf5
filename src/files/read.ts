/** Reads whatever was picked, dropped or pasted. It goes by the content, never by the name. */
import { parseWithinLimits } from '../input/json';
import { megabytes, withCommas } from '../input/limits';
import { Refusal, tooLarge } from '../input/refusal';
import { isBackup, readBackup, type ReadBackup } from './backup';
import { readActor } from './foundry';
import type { Imported } from './foundry/actor';
import { FILE_LIMITS } from './limits';

export type Finding = { backup: ReadBackup } | { character: Imported } | { problem: string };

/** Never rejects, and always finds something: at the least, a problem. */
export async function readFile(file: Blob): Promise<Finding[]> {
  try {
    if (file.size > FILE_LIMITS.bytes) throw tooLarge(megabytes(FILE_LIMITS.bytes));
    return documentsIn(await file.text()).map(readDocument);
  } catch (error) {
    if (error instanceof Refusal) return [{ problem: error.message }];
    return [
      {
        problem:
          'This could not be opened. Save it on this device as a file, then choose it again.',
      },
    ];
  }
}

function readDocument(value: unknown): Finding {
  try {
    return isBackup(value) ? { backup: readBackup(value) } : { character: readActor(value) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}

/** One document, a list of them, or several in a row, as in a Foundry pack or a second paste. */
function documentsIn(given: string): unknown[] {
  // A chat program's code fence often comes along with a paste.
  const text = given
    .trim()
    .replace(/^```\w*|```$/g, '')
    .trim();
  if (!/^[{[]/.test(text)) throw new Refusal('foreign', whyNotJson(text));

  // JSON has no bare line break inside a string, so this can only be between two documents.
  const listed = text.replace(/\}[ \t]*[\r\n]\s*\{/g, '},{');
  const value = parseWithinLimits(listed === text ? text : `[${listed}]`, FILE_LIMITS.parts);
  const documents: unknown[] = Array.isArray(value) ? value : [value];
  if (documents.length === 0) throw new Refusal('foreign', 'This is an empty list.');
  if (documents.length > FILE_LIMITS.characters) {
    throw tooLarge(`${withCommas(FILE_LIMITS.characters)} characters in one file`);
  }
  return documents;
}

function whyNotJson(text: string): string {
  const start = text.slice(0, 1000);
  if (text === '') return 'This is empty.';
  if (/FW\d+-[\dA-F]{8}-/i.test(start)) {
    return 'This is news from another device at the table. Open it on the Connect screen.';
  }
  if (start.startsWith('PK'))
    return 'This is a zip archive. Unpack it, and choose the files inside.';
  if (start.includes('\0')) {
    return 'This is not UTF-8 text. Choose the file as it was exported, or save it again as UTF-8.';
  }
  return 'This is neither a Fleshwound backup nor a Foundry VTT export, which both begin with “{”. If you pasted it, copy all of it and nothing else.';
}
