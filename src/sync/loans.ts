/** The first packet for a new phone: enough of every log to play on, however long the campaign. */
import type { LogId } from '../log/ids';
import type { Versions } from '../log/versions';
import { sharedEntries, sharedLogs } from '../store/queries/shared';
import { lend } from '../store/storage/borrowing';
import type { Packet } from './packet';
import { packetOf } from './sender';

/** Lends the long logs that they lack, and sends the short ones whole. Nothing if none is long. */
export async function packetOfLoans(party: LogId, theirs: Versions): Promise<Packet | undefined> {
  const wanted = sharedLogs(party).filter((log) => !(log in theirs));
  const loans = (await Promise.all(wanted.map(lend))).filter((loan) => loan !== undefined);
  if (loans.length === 0) return undefined;
  const short = wanted.filter((log) => !loans.some(({ snapshot }) => snapshot.log === log));
  const entries = await Promise.all(short.map((log) => sharedEntries(party, log)));
  return { ...packetOf(party, entries.flat()), loans };
}
