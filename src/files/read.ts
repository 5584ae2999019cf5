/** Reads whatever was picked, dropped or pasted. It goes by the content, never by the name. */
import { megabytes, withCommas } from '../input/limits';
import { Refusal, tooLarge } from '../input/refusal';
import { isBackup, readBackup, type ReadBackup } from './backup';
import { findDocuments } from './documents';
import { readActor } from './foundry';
import type { Imported } from './foundry/shared/account';
import { FILE_LIMITS } from './limits';
import { isPack, readPack, type ReadPack } from './pack';

export type Finding =
  { backup: ReadBackup } | { pack: ReadPack } | { character: Imported } | { problem: string };

/** Never rejects, and always finds something: at the least, a problem. */
export async function readFile(file: Blob): Promise<Finding[]> {
  try {
    if (file.size > FILE_LIMITS.bytes) throw tooLarge(megabytes(FILE_LIMITS.bytes));
    const documents = findDocuments(await file.text());
    if (documents.length > FILE_LIMITS.characters) {
      throw tooLarge(`${withCommas(FILE_LIMITS.characters)} characters in one file`);
    }
    return await Promise.all(documents.map(readDocument));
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

async function readDocument(value: unknown): Promise<Finding> {
  try {
    if (isPack(value)) return { pack: await readPack(value) };
    if (isBackup(value)) return { backup: readBackup(value) };
    return { character: readActor(value) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}
