/** All that the worker can be asked to do. A job takes and gives plain data, and reads no store. */
import { readFile } from '../../files/read';
import { readWhole } from '../../sync/codes/read-whole';
import { readEach, writeParts } from '../../sync/packet';
import { backupFile, packetAsText } from './files';
import { answering, events, record, scars, settling, snapshot } from './folds';
import { odds, oddsOfAttack, oddsOfBlow, prognosis } from './forecasts';
import { rehearsal, weaponOdds } from './rehearsals';
import { campaign, casualtyReport, foesToll } from './reports';

export const jobs = {
  answering,
  backupFile,
  campaign,
  casualtyReport,
  events,
  foesToll,
  odds,
  oddsOfAttack,
  oddsOfBlow,
  packetAsText,
  prognosis,
  readEach,
  readFile,
  readWhole,
  record,
  rehearsal,
  scars,
  settling,
  snapshot,
  weaponOdds,
  writeParts,
};

type AllJobs = typeof jobs;

declare module '../thread' {
  interface Jobs extends AllJobs {}
}
