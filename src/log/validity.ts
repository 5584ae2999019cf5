/** The check on an entry's form, whether it came in a packet, from a backup or off the disk. */
import * as v from 'valibot';
import { isData } from '../engine/fields';
import { DOUBT_KINDS } from './doubt';
import { FORMAT, isEffect, isUnderstood, LAST_MOMENT, type Entry } from './entry';

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const timeSchema = v.pipe(v.number(), v.minValue(-LAST_MOMENT), v.maxValue(LAST_MOMENT));
/** Devices' ids are used as keys of objects. */
export const ID = /^(?!__proto__$)[\w-]{1,64}$/;
export const idSchema = v.pipe(v.string(), v.regex(ID));
export const logSchema = v.pipe(v.string(), v.regex(/^[a-z]{1,20}:[\w-]{1,40}:[\w-]{1,64}$/));
export const versionVectorSchema = v.record(idSchema, countSchema);

const position = v.pipe(v.number(), v.finite());
const data = v.custom(isData);
const severity = v.optional(v.picklist([0, 1, 2, 3, 4, 5, 6]));
const optionalText = v.optional(v.string());
const steps = v.optional(v.array(v.object({ label: v.string(), value: optionalText })));
const moment = v.optional(
  v.object({
    day: countSchema,
    date: countSchema,
    fight: optionalText,
    round: v.optional(countSchema),
  }),
);

/** What every version promises: enough to store an entry, place it and show its summary. */
const envelope = v.object({
  v: v.pipe(countSchema, v.minValue(1)),
  id: idSchema,
  log: logSchema,
  device: idSchema,
  seq: v.pipe(countSchema, v.minValue(1)),
  order: position,
  time: timeSchema,
  author: v.string(),
  slot: v.pipe(v.string(), v.nonEmpty(), v.maxLength(300)),
  revision: position,
  place: position,
  summary: v.string(),
});

const amendment = v.object({
  copy: v.string(),
  like: optionalText,
  undone: v.optional(v.boolean()),
  place: v.optional(position),
  when: moment,
  effects: v.optional(v.array(v.custom(isEffect))),
  was: v.optional(v.array(v.unknown())),
  keptOn: optionalText,
});

const doubt = v.object({
  kind: v.picklist(DOUBT_KINDS),
  title: v.string(),
  detail: v.string(),
  answers: v.array(v.object({ label: v.string(), changes: v.array(amendment) })),
});

const content = v.object({
  outcome: v.optional(
    v.object({
      label: v.string(),
      severity,
      story: optionalText,
      brief: optionalText,
      blow: v.optional(v.object({ label: v.string(), severity })),
    }),
  ),
  steps,
  gains: v.optional(v.array(v.object({ label: v.string(), severity, explanation: steps }))),
  cause: v.optional(
    v.object({
      action: v.string(),
      input: data,
      answers: data,
      options: data,
      inFight: v.boolean(),
    }),
  ),
  detail: optionalText,
  damage: v.optional(v.number()),
  by: v.optional(v.object({ attacker: optionalText, weapon: optionalText })),
  stateHash: optionalText,
  was: v.optional(v.array(v.unknown())),
  movedAs: optionalText,
  confirmed: v.optional(versionVectorSchema),
  retimed: moment,
  copy: optionalText,
  replaces: v.optional(v.array(idSchema)),
  when: moment,
  step: v.optional(v.picklist(['turn', 'missedTurn', 'round', 'endOfFight', 'rest', 'day'])),
  gmOf: optionalText,
  pinned: v.optional(v.boolean()),
  aside: v.optional(v.picklist(['copy', 'early', 'absent'])),
  doubt: v.optional(doubt),
  bySettling: v.optional(v.boolean()),
  isRemoved: v.optional(v.boolean()),
  settles: v.optional(v.boolean()),
  saw: v.optional(versionVectorSchema),
  mark: optionalText,
  note: optionalText,
  undone: v.optional(v.boolean()),
});

/** The name of the first field that is wrong, if any. */
export function faultIn(schema: v.GenericSchema, value: unknown): string | undefined {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  return issue && (v.getDotPath(issue)?.slice(0, 60) ?? 'form');
}

/** What is wrong with this entry, if anything. Of one from a newer version, only the envelope is read. */
export function faultInEntry(value: unknown): string | undefined {
  const fault = faultIn(envelope, value);
  if (fault || (value as Entry).v > FORMAT) return fault;
  return isUnderstood(value as Entry) ? faultIn(content, value) : 'effects';
}

/** What the fold needs to place an entry, beyond its envelope. */
const PLACING: (keyof Entry)[] = [
  'copy',
  'replaces',
  'saw',
  'when',
  'step',
  'gmOf',
  'pinned',
  'aside',
  'bySettling',
  'settles',
];

/**
 * A stored entry in a form that is safe to show or pass on, or nothing. One whose explanation is
 * damaged still changes the sheet, so its effects are kept.
 */
export function salvaged(entry: Entry): Entry[] {
  if (!faultInEntry(entry)) return [entry];
  const words = { time: 0, author: '', summary: 'A damaged event', undone: Boolean(entry.undone) };
  const envelopeKeys = Object.keys(envelope.entries) as (keyof Entry)[];
  const pick = (keys: (keyof Entry)[]): Partial<Entry> =>
    Object.fromEntries(keys.filter((key) => key in entry).map((key) => [key, entry[key]]));
  const bare = { ...pick([...envelopeKeys, 'effects']), ...words } as Entry;
  if (faultInEntry(bare)) return [];
  const sound = PLACING.filter((key) => !faultInEntry({ ...bare, ...pick([key]) }));
  return [{ ...bare, ...pick(sound) }];
}
