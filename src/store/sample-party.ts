import type { LogId } from '../log/ids';

export async function createSampleParty(_systemId: string): Promise<LogId | undefined> {
  return undefined;
}
