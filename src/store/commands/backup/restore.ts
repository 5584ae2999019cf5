/** Restoring is a merge, and then a few new entries: who is back, and who runs or plays what. */
import { dequal } from 'dequal/lite';
import { coerce } from '../../../engine/coerce';
import type { Data } from '../../../engine/fields';
import type { Backup } from '../../../files/backup';
import type { Entry } from '../../../log/entry';
import type { GmRecord } from '../../../log/records/gm';
import type { Character } from '../../../log/records/character';
import { momentOf, type Party } from '../../../log/records/party';
import { isCharacterLog, kindOf, type LogId } from '../../../log/ids';
import { rulesShape } from '../../../log/records/rules';
import { groupBy } from '../../../log/revision';
import { faultInEntry } from '../../../log/validity';
import { amendment } from '../../../table/changes';
import type { NewEntry } from '../../../table/entries';
import { partyRecord } from '../../../table/views';
import { recordOf } from './export';
import { commandOf } from '../../command';
import { loadSystemsOf, readLog, systemOf } from '../../storage/logs';
import { replaceDamaged } from '../../storage/repair';
import { receive, retryUnsaved } from '../../storage/save';
import { tableNow, useStore } from '../../state';

/** One log of a backup, beside what this device holds of it. */
export interface Found {
  log: LogId;
  /** As the file has it, and as it will be once merged. Neither has its sheet. */
  saved: Data;
  merged: Data;
  isNew: boolean;
  /** Its entries in the file, and those of them that this device lacks. */
  given: Entry[];
  fresh: Entry[];
  /** Its copies of entries that are damaged here. */
  mends: Entry[];
}

export interface Choices {
  /** Whether this device takes over the parties and characters that the backup's device had. */
  takeOver: boolean;
  /** Deleted since the backup, and to stay so. */
  leaveDeleted: LogId[];
}

type OnProgress = (share: number) => void;

/** A snapshot stands in for a history, so it is not wanted where the history is held. */
function freshOf(backup: Backup, given: Entry[], held: Entry[]): Entry[] {
  const unwanted = held.length > 0 ? [...held, ...backup.snapshots] : [];
  const known = new Set(unwanted.map(({ id }) => id));
  return given.filter(({ id }) => !known.has(id) && known.add(id));
}

/** Changes nothing. */
export async function compare(backup: Backup, onProgress?: OnProgress): Promise<Found[]> {
  const logs = groupBy([...backup.snapshots, ...backup.entries], ({ log }) => log);
  const found: Found[] = [];
  for (const [log, given] of logs) {
    onProgress?.(found.length / logs.size);
    const damaged = new Set<string>();
    // Checked a page at a time, since a whole campaign would hold the page for a second.
    const held = await readLog(log, (page) => {
      for (const { id } of page.filter(faultInEntry)) damaged.add(id);
      return page;
    });
    const fresh = freshOf(backup, given, held);
    const isNew = held.length === 0;
    const mends = given.filter(({ id }) => damaged.has(id));
    const saved = await recordOf(log, given);
    const merged = isNew
      ? saved
      : await recordOf(log, [...held.filter(({ id }) => !damaged.has(id)), ...mends, ...fresh]);
    found.push({ log, saved, merged, isNew, given, fresh, mends });
  }
  return found;
}

/** What restoring would do beyond the merge. */
export interface Plan {
  /** Parties and characters that would pass from another device to this one. */
  takeable: Found[];
  /** In the file, deleted since, and this device's to bring back. */
  revivable: Found[];
  /** Those that this device may change once it is done. */
  mine: Found[];
}

export function planOf(backup: Backup, found: Found[], takeOver: boolean): Plan {
  const { device, snapshots } = useStore.getState();
  const own = new Set(backup.own);
  const merged = new Map(found.map((each) => [each.log, each.merged]));
  const gmOf = (party: unknown): unknown =>
    (merged.get(party as LogId) ?? snapshots[party as LogId]?.record)?.gm;

  const takeable = found.filter(({ log, merged: { gm, player, party } }) => {
    if (kindOf(log) === 'party') return own.has(log) && gm !== device;
    // A GM may change every sheet already, and must not take one from its player.
    if (kindOf(log) !== 'sheet' || player === device || gmOf(party) === device) return false;
    // A character who comes without their party could otherwise be played by nobody here.
    return own.has(log) || (backup.kind === 'backup' && player !== '' && !gmOf(party));
  });
  const taken = new Set(takeOver ? takeable.map(({ log }) => log) : []);
  const runs = (party: unknown): boolean => gmOf(party) === device || taken.has(party as LogId);
  const mine = found.filter(({ log, merged: record }) => {
    if (!isCharacterLog(log)) return runs(log);
    const isUnclaimed = !gmOf(record.party) && record.player === '';
    return isUnclaimed || runs(record.party) || record.player === device || taken.has(log);
  });
  const revivable = mine.filter((each) => each.saved.present && !each.merged.present);
  return { takeable, revivable, mine };
}

/** Once damaged entries are mended, the rest is stored in one transaction, or it rejects. */
export async function restore(
  backup: Backup,
  choices: Choices,
  onProgress?: OnProgress,
): Promise<void> {
  // Unsaved work goes first, since the file may hold it too.
  if (useStore.getState().storageError && !(await retryUnsaved()))
    throw useStore.getState().storageError;
  const found = await compare(backup);
  await replaceDamaged(found.flatMap(({ mends }) => mends));
  await loadSystemsOf(found.map(({ log }) => log));
  const plan = planOf(backup, found, choices.takeOver);
  const mine = new Set(plan.mine);
  const revived = plan.revivable.filter(({ log }) => !choices.leaveDeleted.includes(log));
  const amendments: NewEntry[] = [];

  for (const each of found) {
    const { log } = each;
    const fields = {
      ...(mine.has(each) && !choices.leaveDeleted.includes(log) && (await presence(each))),
      ...(choices.takeOver && plan.takeable.includes(each) && role(log)),
      ...(kindOf(log) === 'gm' && groupsFor(revived, each)),
      ...(await ownRules(backup, each)),
    };
    if (Object.keys(fields).length > 0) amendments.push(restoringEntry(each, fields, found));
  }
  const { pending } = commandOf('Restore', amendments);
  const arrivals = found.flatMap(({ fresh }) => fresh);
  await receive(arrivals, pending, onProgress);
}

/**
 * Said anew for whatever is new here too: another device may hold a deletion that is later than
 * the backup, and would undo the restore at the next sync.
 */
async function presence({ log, saved, merged, isNew, given }: Found): Promise<Data> {
  if (!saved.present) return {};
  // Its very creation has been undone since, so nothing of it is left to bring back.
  if (saved.name && !merged.name) return recordOf(log, given, systemOf(log));
  return !merged.present || (isNew && kindOf(log) !== 'foe') ? { present: true } : {};
}

/** A foe is on the board only as one of a group, and the group was cleared with it. */
function groupsFor(revived: Found[], { saved, merged }: Found): Data {
  const { groups } = merged as GmRecord;
  const wanted = new Set(revived.map((foe) => foe.saved.group));
  for (const { id } of groups) wanted.delete(id);
  const missing = (saved as GmRecord).groups.filter(({ id }) => wanted.has(id));
  return missing.length > 0 ? { groups: [...groups, ...missing] } : {};
}

function role(log: LogId): Data {
  return { [kindOf(log) === 'party' ? 'gm' : 'player']: useStore.getState().device };
}

/** A character who arrives without their party goes on playing by its rules. */
async function ownRules({ rules }: Backup, { log, merged, fresh, mends }: Found): Promise<Data> {
  const system = systemOf(log);
  const hasParty = useStore.getState().snapshots[merged.party as LogId]?.record.present;
  if (!rules[log] || !system || hasParty || fresh.length + mends.length === 0) return {};
  const entries = [...(await readLog(log)), ...fresh];
  const wanted = coerce(rulesShape(system), rules[log]);
  return dequal(wanted, (await recordOf(log, entries, system)).rules) ? {} : { rules: wanted };
}

/** The new entry comes after all the others, on the day that they have reached. */
function restoringEntry({ log, merged }: Found, fields: Data, found: Found[]): NewEntry {
  const character = merged as Character;
  const party = partyRecord(tableNow(), character.party);
  // The date is by the party's calendar, and the party may itself be only in the file so far.
  const inFile = found.find((each) => each.log === character.party && each.merged.present);
  const when = character.clock && {
    ...momentOf(character, party),
    date: momentOf(character, (inFile?.merged as Party | undefined) ?? party).date,
  };
  const { clock: _, ...restored } = fields;
  return { ...amendment(log, 'Restored from a file', restored), when };
}
