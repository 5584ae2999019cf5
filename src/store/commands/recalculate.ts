/** Playing past events again on the sheet that is now before them, and what that would leave. */
import type { AnySheet } from '../../engine/action';
import { apply, type Effect } from '../../engine/effects';
import { clamp } from '../../engine/numbers';
import type { Answers } from '../../engine/questions';
import { seededDie } from '../../engine/seeded';
import type { Step } from '../../engine/status';
import { actionOf, type System } from '../../engine/system';
import { titleOf } from '../../log/content';
import { characterShape, type Character } from '../../log/records/character';
import type { LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import type { OpenQuestion } from '../../log/questions';
import { diceOf, isStale, requestOf, wouldDiffer } from '../../log/review';
import type { Revision } from '../../log/revision';
import { defineBatch, type Batch } from '../../table/batch';
import type { NewEntry } from '../../table/entries';
import { requestOn } from '../../table/requests';
import { playBatch, type Finished } from '../../table/runner';
import { characterView, type CharacterView } from '../../table/views';
import { whyNothingHappens } from '../queries/recalculation';
import { tableNow } from '../state';
import { rewritten } from './history';

/** An event to be played again if the sheet before it has changed. */
interface Replayable {
  entry: Revision;
  effects: Effect[];
  dice: Answers;
  /** It has a question of another kind, which is left for someone to answer. */
  isAsked: boolean;
}

/** A forecast gives the index of the last event that could revive anyone, and stops at a later death. */
export const recalculateBatch = defineBatch(
  'recalculate',
  function* (table, log: LogId, first: Character, events: Replayable[], lastRevival?: number) {
    const view = characterView(table, log) as CharacterView;
    const { system } = view;
    const entries: NewEntry[] = [];
    const shape = characterShape(system);
    let record = first;
    for (const [index, { entry, effects, dice, isAsked }] of events.entries()) {
      const { sheet } = record;
      if (sheet.dead && index > (lastRevival ?? Infinity)) break;
      const differs =
        !isAsked && isStale(system, entry, sheet) && wouldDiffer(system, entry, sheet);
      const past = differs && requestOf(system, entry, sheet);
      if (past) {
        const situation = { ...past.situation, tableSets: view.rules.tableSets };
        const request = { ...requestOn(table, view, past.actionId), ...past, situation };
        const { result } = yield* table.play(request, dice);
        const why = whyNothingHappens(view.character.name, request);
        const gains = why ? [{ label: why }] : result.gains;
        entries.push(rewritten(entry, request, { ...result, gains }, 'recalculated'));
      }
      const applied = past ? (entries.at(-1) as NewEntry).content.effects : effects;
      record = apply(shape, record, applied);
    }
    return { label: 'Recalculate', entries };
  },
);

/** A death that is held back comes into force if playing it again changes nothing. */
function effectsIfUnchanged({ isHeldBack, entry, effects, review }: LogEvent): Effect[] {
  return isHeldBack && review?.kind === 'stale' ? entry.effects : effects;
}

function replayablesOf({ since }: OpenQuestion): Replayable[] {
  // A step that fell after a death may come to count, if the death does not.
  return since
    .filter(({ counts, isVoid, before }) => counts || (isVoid && (before.sheet as AnySheet).dead))
    .map((each) => ({
      entry: each.entry,
      effects: effectsIfUnchanged(each),
      dice: diceOf(each.entry, each.copies),
      isAsked: each.review !== undefined && each.review.kind !== 'stale',
    }));
}

/** Plays again, with their own dice, all the events from the question on that would now differ. */
export function recalculation(question: OpenQuestion): Batch {
  const { entry, before } = question.event;
  return recalculateBatch(entry.log, before as Character, replayablesOf(question));
}

export interface Forecast {
  /** The sheet that it leaves, where no new roll or choice has a say in that. */
  sheet?: AnySheet;
  /** From 0 to 1. It is sampled where dice are still to be thrown. */
  chanceOfDeath: number;
  /** There was time for too few samples to give that chance, or to rule a death out. */
  isRough?: boolean;
  /** The later events that would come to nothing, and why. Those that are alike are given once. */
  lost: Step[];
}

/** Enough for a risk to the nearest few per cent, and fewer where each try is weeks long. */
const EVENTS_SAMPLED = 2000;
const [FEWEST_SAMPLES, MOST_SAMPLES] = [20, 200];

/** Where each try is years long, no more are begun after this many events, some ten seconds' worth. */
const MOST_EVENTS_PLAYED = 30_000;

export function forecastOf(view: CharacterView, question: OpenQuestion): Forecast {
  const { log, system } = view;
  const first = question.event.before as Character;
  const events = replayablesOf(question);
  const die = seededDie(1);

  function sheetLeft({ entries }: Finished, lastRevival = Infinity): AnySheet {
    const changed = new Map(
      entries.map(({ replaces, content }) => [replaces?.[0], content.effects]),
    );
    let record = first;
    for (const [index, { entry, effects }] of events.entries()) {
      if (record.sheet.dead && index > lastRevival) break;
      record = apply(characterShape(system), record, changed.get(entry.id) ?? effects);
    }
    return record.sheet;
  }

  const whole = recalculateBatch(log, first, events);
  const plain = playBatch(tableNow(), { ...whole, id: 'forecast' }, [], { die, rollsAll: false });
  if (plain.done) {
    const sheet = sheetLeft(plain);
    return { sheet, chanceOfDeath: Number(sheet.dead), lost: lostIn(plain, view, question) };
  }

  const lastRevival = events.findLastIndex((event) => mayRevive(system, event));
  const untilDeath = recalculateBatch(log, first, events, lastRevival);
  const wanted = clamp(Math.floor(EVENTS_SAMPLED / events.length), FEWEST_SAMPLES, MOST_SAMPLES);
  let [tries, deaths, eventsPlayed] = [0, 0, 0];
  for (; tries < wanted && eventsPlayed < MOST_EVENTS_PLAYED; tries++) {
    const tried = playBatch(tableNow(), { ...untilDeath, id: 'forecast' }, [], {
      die,
      rollsAll: true,
    });
    eventsPlayed += events.length;
    if (tried.done && sheetLeft(tried, lastRevival).dead) deaths++;
  }
  return { chanceOfDeath: deaths / tries, isRough: tries < wanted, lost: [] };
}

function mayRevive(system: System, { entry, effects }: Replayable): boolean {
  const action = entry.cause && actionOf(system, entry.cause.action);
  const revives = ([kind, path, value]: Effect): boolean =>
    kind === 'set' && (path.join() === 'sheet' || (path.join() === 'sheet,dead' && !value));
  return Boolean(action?.forTheDead) || effects.some(revives);
}

function lostIn(
  { played }: Finished,
  { character }: CharacterView,
  { event }: OpenQuestion,
): Step[] {
  const lost = played.flatMap(({ request }) => {
    const why = whyNothingHappens(character.name, request);
    const isLater = request.situation.eventId !== event.entry.event;
    return why && isLater
      ? [{ label: `Later: ${titleOf(request)}`, value: `Nothing happens: ${why}` }]
      : [];
  });
  return [...new Map(lost.map((step) => [step.label, step])).values()];
}
