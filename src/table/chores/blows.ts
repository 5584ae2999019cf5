/** What the GM's device does about blows by itself. */
import type { Effect } from '../../engine/effects';
import { copiesOf } from '../../log/copies';
import { contentOf, type Entry } from '../../log/entry';
import { revisionsOf } from '../../log/formats';
import { kindOf, type LogId } from '../../log/ids';
import { mayBeEntered } from '../attacks/attacked';
import { systemOf } from '../attacks/batch';
import { answerEvent, isRoundNow, postingEvent, waitingBlows, type Posted } from '../attacks/post';
import { logOf } from '../attacks/targets';
import type { NewEntry } from '../entries';
import { revision } from '../revisions';
import type { Table } from '../table';
import { placesThat, runningFight } from '../turn-facts';
import { sharedTurns } from '../turn-order';
import { characterView, isOnAPhone, partyRecord } from '../views';

/** An attack that is undone takes its answer with it, for at least this many blows after it. */
const ANSWERS_KEPT = 40;

/** A reply is owed at once, unless it is a Critical that a player is to roll. */
function isOwed(table: Table, { aimed }: Posted): boolean {
  return aimed.every(({ target, blow }) => {
    const view = characterView(table, target);
    return blow.isReply && (blow.hits.length === 0 || !view || !isOnAPhone(view));
  });
}

/** The phone may have ended the turn straight after, and then no other has begun yet. */
function isStillTurnOf(table: Table, party: LogId, member: LogId): boolean {
  const fight = runningFight(table, party);
  return (
    sharedTurns(table, party).now?.id === member ||
    (fight && placesThat(fight, 'begun').at(-1)) === member
  );
}

function isAppliedAtOnce(table: Table, party: LogId, posted: Posted): boolean {
  const { attacker, turn, aimed } = posted;
  const isAtFoes = aimed.every(({ target }) => kindOf(logOf(table, party, target) ?? '') === 'foe');
  const isInTurn =
    turn === attacker && isRoundNow(table, party, posted) && isStillTurnOf(table, party, attacker);
  const isComplete = !systemOf(party).attacks.targetsPart;
  return isAtFoes && isInTurn && isComplete && !mayBeEntered(table, party, posted);
}

/**
 * The blows to be applied with no tap. An attack is among them only as it arrives, in the entries
 * just `heard`, so one whose answer the GM undoes goes on waiting.
 */
export function blowsToApply(table: Table, party: LogId, heard: Entry[]): Posted[] {
  const arrived = new Set(heard.map(({ slot }) => slot));
  return waitingBlows(table, party).filter(
    (posted) =>
      isOwed(table, posted) ||
      (arrived.has(postingEvent(posted.id)) && isAppliedAtOnce(table, party, posted)),
  );
}

/** The events of the answers whose blows have been undone or rerolled since. */
export function withdrawnEvents(table: Table, party: LogId): [log: LogId, event: string][] {
  const { blows = [], answers = [] } = partyRecord(table, party) ?? {};
  const standing = new Set(blows.map(({ id }) => id));
  return answers
    .filter(({ id }) => !standing.has(id))
    .flatMap(({ id, events }): [LogId, string][] => {
      // Another device wrote this list, and may name only what belongs to the blow.
      const onSheets = events.flatMap(({ target, event }): [LogId, string][] => {
        const log = event.startsWith(id) && logOf(table, party, target);
        return log ? [[log, event]] : [];
      });
      return [...onSheets, [party, answerEvent(id)]];
    });
}

/** Takes back every copy of one event, given its entries. */
export function withdrawalEntries(entries: Entry[]): NewEntry[] {
  return copiesOf(revisionsOf(entries))
    .filter(({ standing }) => !standing.undone)
    .map(({ standing, latest }) =>
      revision(standing, { ...contentOf(standing), undone: true }, latest),
    );
}

/** Clears away the oldest blows that have been answered, once there are many. */
export function blowClearingEntries(table: Table, party: LogId): NewEntry[] {
  const answers = partyRecord(table, party)?.answers ?? [];
  if (answers.length <= 2 * ANSWERS_KEPT) return [];
  const effects = answers.slice(0, -ANSWERS_KEPT).flatMap(({ id }): Effect[] => [
    ['drop', ['blows', id]],
    ['drop', ['answers', id]],
  ]);
  return [{ log: party, content: { summary: 'Blows cleared', effects } }];
}
