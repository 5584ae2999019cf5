/** The file that holds a backup or a copy for players. docs/formats.md describes it. */
import * as v from 'valibot';
import { isData, type Data } from '../engine/fields';
import type { Entry } from '../log/entry';
import { kindOf, type LogId } from '../log/ids';
import { countSchema, faultIn, faultInEntry, logSchema, timeSchema } from '../log/validity';
import { damaged, Refusal } from '../input/refusal';

const FORMAT_NAME = 'fleshwound';
/** Every version is laid out alike. The number keeps an older app from half reading it. */
const VERSION = 3;

export interface Backup {
  /** A copy for players has no private logs, and gives nobody a role. */
  kind: 'backup' | 'players';
  madeAt: number;
  /** The parties that the writing device ran, and the characters that it played. */
  own: LogId[];
  /** For a character who is here without their party: the rules that the party played by. */
  rules: Record<LogId, Data>;
  /** One for each log whose history could not be read. It sets the whole record as last shown. */
  snapshots: Entry[];
  entries: Entry[];
}

export interface ReadBackup extends Backup {
  /** How many entries were damaged, or gone from the file. */
  unreadable: number;
}

const schema = v.object({
  version: v.picklist([1, 2, VERSION]),
  kind: v.picklist(['backup', 'players']),
  madeAt: timeSchema,
  own: v.array(logSchema),
  rules: v.record(logSchema, v.custom<Data>(isData)),
  snapshots: v.custom<Entry[]>(Array.isArray),
  count: countSchema,
  entries: v.custom<Entry[]>(Array.isArray),
});

/** Has an entry on each line, and comes in pieces, since a long history can be more than one string holds. */
export function writeBackup({ entries, ...about }: Backup): string[] {
  const header = { format: FORMAT_NAME, version: VERSION, ...about, count: entries.length };
  const lines = entries.map((entry, index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(entry)}`);
  return [`${JSON.stringify(header).slice(0, -1)},"entries":[`, ...lines, '\n]}\n'];
}

export function isBackup(value: unknown): value is Data {
  return isData(value) && value.format === FORMAT_NAME;
}

/** Throws a `Refusal`. A damaged entry is counted and left out, since this may be the only copy. */
export function readBackup(value: Data): ReadBackup {
  if (typeof value.version === 'number' && value.version > VERSION) {
    throw new Refusal(
      'This backup comes from a newer Fleshwound. Update this device, then open it again.',
    );
  }
  const fault = faultIn(schema, value);
  if (fault) throw damaged(`it has no valid “${fault}”`);

  const { kind, madeAt, own, rules, count, ...given } = value as unknown as v.InferOutput<
    typeof schema
  >;
  const entries = given.entries.filter((entry) => !faultInEntry(entry));
  const snapshots = given.snapshots.filter((entry) => !faultInEntry(entry));
  const all = [...snapshots, ...entries];
  if (all.length === 0) throw damaged('no character or party in it can be read');
  if (kind === 'players' && all.some(({ log }) => !['party', 'sheet'].includes(kindOf(log)))) {
    throw damaged('a copy for players should hold nothing private');
  }
  const unreadable = Math.max(count, given.entries.length) + given.snapshots.length - all.length;
  return { kind, madeAt, own: kind === 'backup' ? own : [], rules, snapshots, entries, unreadable };
}
