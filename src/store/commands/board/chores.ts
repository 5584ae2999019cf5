/** What the GM's device does by itself after each change, whichever screen is open. */
import { dequal } from 'dequal/lite';
import { fairDie } from '../../../device/dice';
import type { Entry } from '../../../log/entry';
import { isCharacterLog, partyOfGmLog, type LogId } from '../../../log/ids';
import type { Party } from '../../../log/records/party';
import { gmRecord } from '../../../table/party';
import { runningFight } from '../../../table/turn-facts';
import { boardTurns } from '../../../table/turns/order';
import { carryOnBatch } from '../../../table/turns/turns';
import { nextChore, type Chore } from '../../../table/chores';
import { withdrawalEntries, withdrawnEvents } from '../../../table/chores/blows';
import type { Table } from '../../../table/table';
import { isRunHere, partyRecord, snapshotsOf } from '../../../table/views';
import { commandOf, newId } from '../../command';
import { loadFoes } from '../../queries/foes';
import { tableNow, useStore } from '../../state';
import { loadSystemsOf, readEvent } from '../../storage/logs';
import {
  enqueue,
  followArrivals,
  noteFailure,
  onChange,
  saveNow,
  type Sequel,
} from '../../storage/save';
import { savedOn, type Saved } from '../attempt';
import { startBatch } from '../runs';
import { followFoes } from './reports';

/** Told of each turn or round that a chore has moved on, and each blow that it has applied. */
export type Reporter = (party: LogId, saved: Saved) => void;

export interface Turn {
  round: number;
  /** Empty once everyone has had their turn. */
  place: string;
}

/** A tap that comes this soon after a phone has moved the turn on was aimed at the turn before. */
const REACTION_MS = 1000;

const ROLLER = { die: fairDie, rollsAll: false };

interface Watch {
  /** The chores so far. Each waits for the one before it. */
  done: Promise<unknown>;
  hasFoes?: boolean;
  /** What the phones have written in the party's log since the chores were last all done. */
  heard: Entry[];
  turn?: Turn;
  /** The turn that a phone last ended, and when this device heard of it. */
  overtaken?: Turn & { at: number };
  /** The turn for which a roll has been put to the GM. It is not asked for twice. */
  asked?: Turn;
}

const watches = new Map<LogId, Watch>();

function turnNow(party: LogId): Turn | undefined {
  const table = tableNow();
  const fight = runningFight(table, party);
  return fight && { round: fight.round, place: boardTurns(table, party).now?.id ?? '' };
}

/** The turn that the GM means by a tap on Next or End round just now. */
export function turnMeant(party: LogId): Turn | undefined {
  const { overtaken } = watches.get(party) ?? {};
  return overtaken && performance.now() - overtaken.at < REACTION_MS ? overtaken : turnNow(party);
}

/** Starts with what each party has waiting, and gives the function that stops it. */
export function startChores(report: Reporter): () => void {
  for (const { log, record } of snapshotsOf<Party>(tableNow(), 'party')) {
    if (record.fight || gmRecord(tableNow(), log).seats.length === 0) followChange(log, [], report);
  }
  followArrivals((table, arrived) => choreOnArrival(table, arrived, report));
  const stop = onChange((logs, entries) => {
    // With no entries it was another tab's change, and that tab does the chores.
    if (entries.length === 0) return;
    const { snapshots } = tableNow();
    const parties = logs.map((log) =>
      isCharacterLog(log) ? (snapshots[log]?.record.party as LogId) : partyOfGmLog(log),
    );
    for (const party of new Set(parties)) followChange(party, entries, report);
  });
  return () => {
    followArrivals(undefined);
    stop();
  };
}

function followChange(party: LogId, entries: Entry[], report: Reporter): void {
  const table = tableNow();
  if (partyRecord(table, party)?.gm !== table.device) return;
  const watch = watches.get(party) ?? { done: Promise.resolve(), heard: [] };
  watches.set(party, watch);

  const fromPlayers = entries.filter(({ log, device }) => log === party && device !== table.device);
  watch.heard = watch.heard.concat(fromPlayers);
  const turn = turnNow(party);
  if (fromPlayers.length > 0 && watch.turn && !dequal(turn, watch.turn)) {
    watch.overtaken = { ...watch.turn, at: performance.now() };
  }
  watch.turn = turn;
  // Nothing else waits for this, and a report that is opened makes good a failure.
  void followFoes(party, entries).catch(() => {});
  watch.done = watch.done
    .then(async () => {
      if (!watch.hasFoes) await loadSystemsOf([party]).then(() => loadFoes(party));
      watch.hasFoes = true;
      await enqueue(() => doChores(party, watch, report));
    })
    .catch(noteFailure);
}

/** Leaves to `doChores` whatever must read a log, wait for a die, or tell of a failure. */
function choreOnArrival(table: Table, arrived: Entry[], report: Reporter): Sequel | undefined {
  const party = arrived.find(({ log }) => watches.get(log)?.hasFoes)?.log;
  if (!party || !isRunHere(table, party) || withdrawnEvents(table, party).length > 0)
    return undefined;
  try {
    const chore = nextChore(table, party, arrived, newId(), ROLLER);
    return chore && sequelOf(table, chore, report);
  } catch {
    return undefined;
  }
}

/** Gives nothing for a chore that waits for a die. */
function sequelOf(
  table: Table,
  { batch, progress, isUndoable }: Chore,
  report: Reporter,
): Sequel | undefined {
  if (!progress.done) return undefined;
  const command = commandOf(
    progress.label,
    progress.entries,
    isUndoable ? undefined : 'none',
    table,
  );
  // A reply has no Undo of its own, and so no line.
  const isTold = isUndoable || carryOnBatch.is(batch);
  return {
    command: { ...command, id: batch.id },
    onSaved: () => isTold && report(batch.args[0], savedOn(table, batch, progress)),
  };
}

/** Does one, whose own change then leads to the next. */
async function doChores(party: LogId, watch: Watch, report: Reporter): Promise<void> {
  if (useStore.getState().unsaved.length > 0) return;
  const withdrawn = await Promise.all(
    withdrawnEvents(tableNow(), party).map(([log, event]) => readEvent(log, event)),
  );
  const takenBack = withdrawn.flatMap(withdrawalEntries);
  if (takenBack.length > 0) {
    await saveNow(commandOf('Blow taken back', takenBack, 'none'));
    return;
  }

  const turn = (watch.turn = turnNow(party));
  const chore = nextChore(tableNow(), party, watch.heard, newId(), ROLLER);
  const sequel = chore && sequelOf(tableNow(), chore, report);
  if (sequel) {
    if (await saveNow(sequel.command)) sequel.onSaved();
    return;
  }

  watch.heard = [];
  if (!chore || dequal(watch.asked, turn)) return;
  watch.asked = turn;
  // It is not awaited, since the write queue must go on while the GM answers.
  void startBatch(chore.batch, 'mine').then((saved) => saved?.wasSaved && report(party, saved));
}
