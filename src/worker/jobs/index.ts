/** All that the worker can be asked to do. A job takes and gives plain data, and reads no store. */
import { readFile } from '../../files/read';
import { readEach, unpack, writeParts } from '../../sync/packet';
import { backupFile, packetAsText } from './files';
import { events, record, scars, snapshot } from './folds';
import { deadliness, odds, oddsOfAttack, prognosis, weaponOdds } from './forecasts';

export const jobs = {
  backupFile,
  deadliness,
  events,
  odds,
  oddsOfAttack,
  packetAsText,
  prognosis,
  readEach,
  readFile,
  record,
  scars,
  snapshot,
  unpack,
  weaponOdds,
  writeParts,
};

type AllJobs = typeof jobs;

declare module '../thread' {
  interface Jobs extends AllJobs {}
}
