/** What the GM's device does about blows by itself. */
import { difference, setting, type Effect } from '../../engine/effects';
import type { Json } from '../../engine/fields';
import { contentOf, takesEffect, type Entry } from '../../log/entry';
import { copiesOf } from '../../log/copies';
import { revisionsOf } from '../../log/formats';
import { kindOf, type LogId } from '../../log/ids';
import { gmShape } from '../../log/records/gm';
import type { NewEntry } from '../entries';
import { gmEntry, gmRecord } from '../party';
import { revision } from '../revisions';
import type { Table } from '../table';
import { placesThat, runningFight } from '../turn-facts';
import { sharedTurns } from '../turn-order';
import { characterView, partyRecord } from '../views';
import { roundNow } from './attacked';
import { systemOf } from './batch';
import { mayBeEntered, needsTargets, waitingBlows, type Posted } from './post';
import { logOf } from './targets';

/** An attack that is undone takes its answer with it, for at least this many blows after it. */
const ANSWERS_KEPT = 40;

/** A reply is owed at once, unless it is a Critical that a player is to roll. */
function isOwed(table: Table, { aimed }: Posted): boolean {
  return aimed.every(({ target, blow }) => {
    const player = kindOf(target) === 'sheet' ? characterView(table, target)?.character.player : '';
    return blow.isReply && (blow.hits.length === 0 || !player || player === table.device);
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
  const { attacker, turn, round, aimed } = posted;
  const isAtFoes = aimed.every(({ target }) => kindOf(logOf(table, party, target) ?? '') === 'foe');
  const isInTurn =
    turn === attacker && round === roundNow(table, party) && isStillTurnOf(table, party, attacker);
  const isComplete = !needsTargets(posted) && !systemOf(party).attacks.targetsPart;
  return isAtFoes && isInTurn && isComplete && !mayBeEntered(table, party, posted);
}

/** The blows to be applied with no tap. Each is considered once, so one that the GM undoes waits. */
export function blowsToApply(table: Table, party: LogId): Posted[] {
  const { blowsSeen } = gmRecord(table, party);
  return waitingBlows(table, party).filter(
    (posted) =>
      !blowsSeen.some(({ id }) => id === posted.id) &&
      (isOwed(table, posted) || isAppliedAtOnce(table, party, posted)),
  );
}

/** The events of the answers whose blows have been undone or rerolled since. */
export function withdrawnEvents(table: Table, party: LogId): [log: LogId, event: string][] {
  const { blows = [], lastBlowCleared } = partyRecord(table, party) ?? {};
  const notes = gmRecord(table, party);
  // Notes from a backup may be older than the party's log, whose blows were then cleared and not undone.
  if (notes.lastBlowCleared !== lastBlowCleared) return [];
  const standing = new Set(blows.map(({ id }) => id));
  return notes.blowsSeen
    .filter(({ id }) => !standing.has(id))
    .flatMap(({ id, events }): [LogId, string][] => {
      if (!Array.isArray(events)) return [];
      const onSheets = events.flatMap((pair: Json): [LogId, string][] => {
        const [handle, event] = Array.isArray(pair) ? pair : [];
        // Another device wrote this list, and may name only what belongs to the blow.
        const isOwn =
          typeof handle === 'string' && typeof event === 'string' && event.startsWith(id);
        const log = isOwn ? logOf(table, party, handle) : undefined;
        return log ? [[log, event as string]] : [];
      });
      return [...onSheets, [party, `${id} answered`]];
    });
}

/** Takes back every copy of one event, given its entries. */
export function withdrawalEntries(entries: Entry[]): NewEntry[] {
  return copiesOf(revisionsOf(entries))
    .filter(({ standing }) => takesEffect(standing))
    .map(({ standing, latest }) =>
      revision(standing, { ...contentOf(standing), undone: true }, latest),
    );
}

/** Brings the GM's notes up to date, and clears away the oldest answers once there are many. */
export function blowUpkeepEntries(table: Table, party: LogId): NewEntry[] {
  const { blows = [], fight, lastBlowCleared = '' } = partyRecord(table, party) ?? {};
  const answered = blows.filter(({ answer }) => answer);
  const old = answered.length > 2 * ANSWERS_KEPT ? answered.slice(0, -ANSWERS_KEPT) : [];
  const cleared = { lastBlowCleared: old.at(-1)?.id ?? lastBlowCleared };

  const notes = gmRecord(table, party);
  const noted = difference(gmShape(undefined), notes, {
    ...notes,
    ...cleared,
    blowsSeen: blows
      .filter((each) => !old.includes(each))
      .map(({ id, answer }) => ({ id, events: answer?.events ?? null })),
    entered: notes.entered.filter(({ id }) => !fight || id.startsWith(`${fight.id}:`)),
  });
  const effects = [...old.map(({ id }): Effect => ['drop', ['blows', id]]), ...setting(cleared)];
  return [
    ...(noted.length > 0 ? [gmEntry(party, 'Blows noted', noted)] : []),
    ...(old.length > 0 ? [{ log: party, content: { summary: 'Blows cleared', effects } }] : []),
  ];
}
