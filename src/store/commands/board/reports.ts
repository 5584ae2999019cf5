/** Keeps what the party is told of each fight's foes true to the GM's own logs. */
import { dequal } from 'dequal/lite';
import type { Entry } from '../../../log/entry';
import { kindOf, type LogId } from '../../../log/ids';
import { fightsIn, type PastFight } from '../../../table/report/fights';
import { fightNameEntry, foesTollEntry } from '../../../table/report/foes-toll';
import { isRunHere, partyRecord } from '../../../table/views';
import { readEvents } from '../../queries/events';
import { readFight, readFoesTolls } from '../../queries/reports';
import { tableNow } from '../../state';
import { readEvent } from '../../storage/logs';
import { save } from '../../storage/save';

async function tellOfFoes(party: LogId, fights: PastFight[]): Promise<void> {
  if (fights.length === 0) return;
  const news = (await readFoesTolls(party, fights)).filter(
    (toll, index) => !dequal(toll, fights[index]?.foes),
  );
  const entries = news.map((toll) => foesTollEntry(party, toll));
  await save('Count the foes', entries, 'none');
}

/** Follows the entries that end a fight, and those that correct what befell a foe in one. */
export async function followFoes(party: LogId, entries: Entry[]): Promise<void> {
  const ids = new Set<string | undefined>();
  for (const entry of entries.filter(({ log }) => ['foe', 'gm'].includes(kindOf(log)))) {
    const [first = entry] = entry.copy ? await readEvent(entry.log, entry.slot) : [];
    ids.add(first.when?.fight);
  }
  const running = partyRecord(tableNow(), party)?.fight?.id;
  const past = [...ids].filter((id): id is string => id !== undefined && id !== running);
  const fights = await Promise.all(past.map((id) => readFight(party, id)));
  await tellOfFoes(
    party,
    fights.filter((fight) => fight !== undefined),
  );
}

/** For fights that were played before there were reports, or just before the app was closed. */
export async function tellOfUntoldFoes(party: LogId): Promise<void> {
  if (!isRunHere(tableNow(), party)) return;
  const untold = fightsIn(await readEvents(party)).filter(({ foes }) => !foes);
  await tellOfFoes(party, untold);
}

export function nameFight(party: LogId, fight: string, name: string): Promise<boolean> {
  return save('Name the fight', [fightNameEntry(party, fight, name)], 'none');
}
