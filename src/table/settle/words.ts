/** How settling speaks of the table: who did what, what it missed, and what came of it. */
import type { AnySheet } from '../../engine/action';
import { valueInWords } from '../../log/describe';
import type { Question } from '../../engine/questions';
import { counted } from '../../engine/words';
import { touchesSheet } from '../../log/content';
import type { Amendment, Doubt } from '../../log/doubt';
import type { Content } from '../../log/entry';
import type { Character } from '../../log/records/character';
import { groupBy, hasSeen, type Revision } from '../../log/revision';
import { isLive, type Draft, type Settling } from './draft';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function quoted({ content }: Draft): string {
  return `“${content.summary}”`;
}

/** The device that wrote it: "the board", or "Evan’s phone". */
export function named({ device, gmOf }: Revision, settling: Settling): string {
  if (gmOf) return 'the board';
  if (Object.hasOwn(settling.names, device)) return settling.names[device] as string;
  return device === settling.device ? 'the first device' : 'the second device';
}

/** The person who wrote it: "the GM", or "Evan’s player". */
export function whose(entry: Revision, settling: Settling): string {
  const { player, name } = settling.before as Partial<Character>;
  if (entry.gmOf) return 'the GM';
  if (entry.device === player) return `${name}’s player`;
  return ['', 'Player'].includes(entry.author) ? named(entry, settling) : entry.author;
}

/** "Serious injury, Bleeding 3". */
export function resultsOf({ outcome, gains = [] }: Content): string {
  return [outcome?.label, ...gains.map(({ label }) => label)].filter(Boolean).join(', ');
}

/** Longer lists are cut short with "and 3 more". */
const MOST_NAMED = 3;

function listed(items: string[], joiner = 'and'): string {
  const more = items.length - MOST_NAMED;
  const shown = more > 1 ? [...items.slice(0, MOST_NAMED), `${more} more`] : items;
  return [shown.slice(0, -1).join(', '), shown.at(-1)].filter(Boolean).join(` ${joiner} `);
}

function titleOf(draft: Draft): string {
  if (draft.step === 'round') return `round ${draft.when.round}`;
  return draft.step === 'day' ? `day ${draft.when.date + 1}` : quoted(draft);
}

/** "“Hit to the torso” corrected", for an event that has been changed since it was first entered. */
function asChanged(draft: Draft): string {
  const { origin, copy } = draft;
  if (origin.id === copy.first.id) return titleOf(draft);
  const how = origin.undone ? 'taken back' : origin.mark === 'corrected' ? 'corrected' : 'changed';
  return `${titleOf(draft)} ${how}`;
}

/** "With “Hit to the torso”, which the board had not heard of". Steps are blamed only where nothing else is. */
function withMissed({ origin }: Draft, earlier: Draft[], settling: Settling): string {
  const missed = earlier.filter((each) => !hasSeen(origin, each.origin));
  const events = missed.filter(({ step }) => !step);
  const blamed = (events.length > 0 ? events : missed).slice(-MOST_NAMED);
  if (blamed.length === 0) return 'On the sheet as it now is';
  const isUnheard = blamed.every(
    (each) => each.origin.id === each.copy.first.id && each.origin.device !== origin.device,
  );
  const unheard = isUnheard ? `, which ${named(origin, settling)} had not heard of` : '';
  return `With ${listed(blamed.map(asChanged))}${unheard}`;
}

interface Replay {
  /** "takes the left arm". */
  harm?: string;
  /** What it can come to. */
  results: { label: string; brief?: string; severity?: number }[];
  needs?: Question;
}

/** `earlier` is the events that bear on it, and `held` is this event and the later ones that wait with it. */
export function replayDoubt(
  draft: Draft,
  earlier: Draft[],
  { harm, results, needs }: Replay,
  held: Amendment[],
  settling: Settling,
): Doubt {
  const { name } = settling.before as Character;
  const subject = titleOf(draft);
  const risk =
    !harm && draft.step && results.some(({ severity }) => severity === 6) && `could kill ${name}`;
  const ends = listed([...new Set(results.map(({ label, brief }) => brief ?? label))], 'or');
  const wanted = needs && `needs ${needs.kind === 'roll' ? 'a roll' : 'a choice'}`;
  const facts = [
    !draft.step && results.some(({ severity }) => !harm || severity !== 6) && `is ${ends}`,
    harm ?? risk,
    needs && `${wanted} that nobody made: ${needs.label}`,
  ].filter(Boolean);
  const played = resultsOf(draft.origin);
  return {
    kind: needs ? 'die' : 'grave',
    title: `${capitalised(subject)} ${wanted ?? harm ?? `goes differently for ${name}`}`,
    detail: `${withMissed(draft, earlier, settling)}, ${draft.step ? subject : 'this'} ${facts.join(' and ') || 'goes differently'}.${played && ` As it was played: ${played}.`}`,
    answers: [{ label: 'Keep it as it was played', changes: held }],
  };
}

/**
 * Tells the table what was played again, and what that changed. It is empty where nothing was.
 * `unplayed` is the sheet that the events would have left as they were.
 */
export function lineFor(
  drafts: Draft[],
  unplayed: AnySheet,
  left: Character,
  settling: Settling,
): string {
  const replayed = drafts.filter(({ isReplayed }) => isReplayed);
  const early = drafts.filter(
    (each) => each.isNew && each.aside === 'early' && each.step === 'round' && each.content.cause,
  );
  if (replayed.length + early.length === 0) return '';

  const news = drafts.filter(
    (each) => each.isNew && isLive(each) && !each.step && each.content.effects.some(touchesSheet),
  );
  const sources = [...groupBy(news, ({ copy }) => named(copy.first, settling))].map(
    ([device, own]) => {
      const told = own.map(
        (each) => `${quoted(each)}${each.when.round ? ` in round ${each.when.round}` : ''}`,
      );
      return `${capitalised(device)}: ${listed(told)}.`;
    },
  );
  const waits =
    early.length > 0 &&
    `${capitalised(stepsInWords(early).join())} on ${named((early[0] as Draft).copy.first, settling)} will count when the GM gets there.`;
  return [
    ...sources,
    replayed.length > 0 && replaysInWords(replayed, unplayed, left, settling),
    waits,
  ]
    .filter(Boolean)
    .join(' ');
}

function isOfRound({ step }: Draft): boolean {
  return step === 'round' || step === 'missedTurn';
}

/** "rounds 3 and 4", "days 2 to 9", and then each of the other events by name. */
function stepsInWords(drafts: Draft[]): string[] {
  const numbered = (unit: string, numbers: number[]): string[] => {
    const all = [...new Set(numbers)];
    if (all.length < 2) return all.map((number) => `${unit} ${number}`);
    const isRun =
      all.length > 2 && all.every((number, index) => number === (all[0] as number) + index);
    return [`${unit}s ${isRun ? `${all[0]} to ${all.at(-1)}` : listed(all.map(String))}`];
  };
  const days = drafts.filter(({ step }) => step === 'day');
  const others = drafts.filter((draft) => !isOfRound(draft) && draft.step !== 'day');
  return [
    ...others.map((draft) => {
      const [outcome, was] = [draft.content.outcome, draft.entry.outcome];
      const isOther =
        outcome &&
        !draft.step &&
        outcome.id !== 'nothing' &&
        (was?.id ? outcome.id !== was.id : outcome.severity !== was?.severity);
      return isOther ? `${quoted(draft)} (now ${outcome.label})` : quoted(draft);
    }),
    ...numbered(
      'round',
      drafts.filter(isOfRound).map(({ when }) => when.round ?? 1),
    ),
    ...numbered(
      'day',
      days.map(({ when }) => when.date + 1),
    ),
  ];
}

function replaysInWords(
  replayed: Draft[],
  unplayed: AnySheet,
  left: Character,
  { system }: Settling,
): string {
  const { name, sheet } = left;
  const numbers = Object.entries(system.sheet.fields).flatMap(([key, field]) =>
    field.kind === 'integer' && !field.hidden && !field.unquotable && sheet[key] !== unplayed[key]
      ? `${field.label.toLowerCase()} is ${valueInWords(field, sheet[key] ?? 0)}`
      : [],
  );
  const isOne =
    new Set(replayed.map((each) => (isOfRound(each) ? each.when.round : each))).size < 2;
  const played = `${capitalised(listed(stepsInWords(replayed)))} ${isOne ? 'was' : 'were'} played again`;
  if (unplayed.dead && !sheet.dead) return `${played}, so ${name} is alive.`;

  // Days change counters that nobody at the table reads.
  const isOfFight = replayed.some(isOfRound);
  const result =
    numbers.length > 0 && isOfFight
      ? `, so ${name}’s ${listed(numbers.slice(0, MOST_NAMED))}`
      : ` for ${name}`;
  const lost = replayed.filter(({ content }) => content.outcome?.id === 'nothing');
  const why = lost[0]?.content.gains?.[0]?.label;
  const unit = lost.every(({ step }) => step === 'day') ? 'day' : 'event';
  return `${played}${result}.${why ? ` ${counted(lost.length, unit)} did nothing: ${why}` : ''}`;
}
