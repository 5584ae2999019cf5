// Devices that play on the pure table: the real runner and the real fold, with no store or disk.
import type { Die } from '../../src/engine/dice';
import type { Data } from '../../src/engine/fields';
import { contentOf, type Entry } from '../../src/log/entry';
import { gmLogOf, kindOf, logId, systemIdOf } from '../../src/log/ids';
import { loadedSystem, loadSystem } from '../../src/systems/registry';
import { answerBatch } from '../../src/table/attacks/answer';
import {
  blowsToApply,
  blowUpkeepEntries,
  withdrawalEntries,
  withdrawnEvents,
} from '../../src/table/attacks/upkeep';
import type { Batch } from '../../src/table/batch';
import { amendment, creationEntry } from '../../src/table/changes';
import type { NewEntry } from '../../src/table/entries';
import { foesOf, newFoeEntries } from '../../src/table/foes';
import { afterReceiving, afterWriting, emptyTable, type MemoryTable } from '../../src/table/memory';
import { gmRecord, partyCreationEntry, seatedMembers, seatingEntry } from '../../src/table/party';
import { playBatch, type Answer, type Roller } from '../../src/table/runner';
import { actionBatch } from '../../src/table/single-action';
import { endsTurnIn } from '../../src/table/turn-facts';
import { initiativeBatch } from '../../src/table/turns/arrange';
import { boardTurns, combatantsOf } from '../../src/table/turns/order';
import { carryOnBatch, endRoundBatch, nextTurnBatch } from '../../src/table/turns/turns';
import { upkeepEntries } from '../../src/table/turns/upkeep';
import { characterView, partyRecord } from '../../src/table/views';

/** Fails every percentile test without a botch, and shows 3 on any smaller die. */
export const unlucky: Die = (sides) => (sides === 100 ? 90 : 3);

/** One clock for all devices, which ticks at every command. */
let time = 0;

export class Device {
  table: MemoryTable;
  #commands = 0;
  /** What each command wrote, for Undo. */
  #written: Entry[][] = [];
  /** What has come from other devices since the chores were last done. */
  #heard: Entry[] = [];

  constructor(
    name: string,
    readonly party: string,
  ) {
    this.table = emptyTable(name);
  }

  get system() {
    return loadedSystem(systemIdOf(this.party))!;
  }

  get record() {
    return partyRecord(this.table, this.party)!;
  }

  view = (log: string) => characterView(this.table, log)!;
  sheet = (log: string) => this.view(log).character.sheet as any;
  status = (log: string) => this.view(log).status;

  #nextId = () => `${this.table.device}${this.#commands}.`;

  write(entries: NewEntry[], isUndoable = true) {
    const before = this.table;
    this.table = afterWriting(before, entries, { id: this.#nextId(), time: ++time });
    this.#commands += 1;
    if (isUndoable && this.table !== before) this.#written.push(addedSince(before, this.table));
  }

  /** Takes back this device's last command, which must have revised nothing. */
  undo() {
    const entries = (this.#written.pop() ?? []).map((entry) => {
      const { log, slot: event, id, place, when, step } = entry;
      const content = { ...contentOf(entry), undone: true };
      return { log, event, copy: id, replaces: [id], place, when, step, content };
    });
    this.write(entries, false);
  }

  /** Plays a batch up to its first open question, and saves it if there is none. */
  attempt(batch: Batch, answers: Answer[] = [], roller: Partial<Roller> = {}) {
    const open = { ...batch, id: this.#nextId() };
    const progress = playBatch(this.table, open, answers, {
      die: unlucky,
      rollsAll: false,
      ...roller,
    });
    if (progress.done) this.write(progress.entries);
    return progress;
  }

  /** Plays and saves a batch with the app's dice, taking the usual option of every choice. */
  play(batch: Batch, die = unlucky) {
    const progress = this.attempt(batch, [], { die, rollsAll: true, choosesAll: true });
    if (!progress.done) throw new Error(`Stopped at "${progress.asked.question.label}".`);
    return progress;
  }

  act(log: string, action: string, input: Data = {}, die = unlucky) {
    return this.play(actionBatch(log, { action, input }), die).played[0];
  }

  get turns() {
    return boardTurns(this.table, this.party);
  }

  /** Types these initiatives, by the names of their places, and rolls for any others. */
  arrange(numbers: Record<string, number> = {}) {
    const typed = combatantsOf(this.table, this.party).flatMap(({ id, name }) =>
      name in numbers ? [[id, numbers[name]]] : [],
    );
    return this.play(initiativeBatch(this.party, { typed: Object.fromEntries(typed) }));
  }

  next(die = unlucky) {
    return this.play(
      nextTurnBatch(this.party, this.record.fight!.round, this.turns.now?.id ?? ''),
      die,
    );
  }

  endRound(die = unlucky) {
    return this.play(endRoundBatch(this.party, this.record.fight!.round), die);
  }

  tendBlows(die = unlucky) {
    for (;;) {
      const takenBack = withdrawnEvents(this.table, this.party).flatMap(([log, event]) =>
        withdrawalEntries(this.table.logs[log]!.filter(({ slot }) => slot === event)),
      );
      const due = takenBack.length > 0 ? [] : blowsToApply(this.table, this.party);
      this.write(
        takenBack.length > 0 ? takenBack : blowUpkeepEntries(this.table, this.party),
        false,
      );
      for (const { id, aimed } of due) {
        this.play(answerBatch(this.party, id, {}), die);
        if (aimed[0]!.blow.isReply) this.#written.pop();
      }
      if (takenBack.length + due.length === 0) return;
    }
  }

  /** What the GM's device does by itself after a change. */
  chores(die = unlucky) {
    this.tendBlows(die);
    this.write(upkeepEntries(this.table, this.party), false);
    const round = this.record.fight?.round ?? 0;
    const endsRound = this.#heard.splice(0).some((entry) => endsTurnIn(entry, round));
    const isOver = !this.turns.now;
    const finished = this.play(carryOnBatch(this.party, round, endsRound), die);
    if (!isOver && finished.entries.length > 0) this.#written.pop();
    return finished;
  }

  /** Adds a character to the party, in the next seat. */
  join(name: string, sheet: Data = {}) {
    const { party, table } = this;
    const log = logId('sheet', systemIdOf(party), name.toLowerCase());
    const seats = seatingEntry(party, [...seatedMembers(table, party), log]);
    this.write([creationEntry(log, this.system, { name, sheet, party }), seats]);
    return log;
  }

  /** Gives the foes' logs. `input` is the foe form. */
  addFoes(count: number, input: Data = {}, name = 'Cultists') {
    this.write(newFoeEntries(this.table, this.party, this.system, { name, count, input }));
    return foesOf(this.table, this.party, gmRecord(this.table, this.party).groups.at(-1)!.id);
  }

  /** Hands a character to a new phone, which is live with this GM. */
  phoneFor(log: string) {
    const phone = new Device(`${this.view(log).character.name}’s phone`, this.party);
    this.write([amendment(log, 'Claimed', { player: phone.table.device })]);
    phone.table = { ...phone.table, liveWithGm: [this.party] };
    phone.hear(this);
    return phone;
  }

  /** Takes all that another device shares. */
  hear(other: Device) {
    const shared = Object.entries(other.table.logs).filter(
      ([log]) => kindOf(log) !== 'foe' && log !== gmLogOf(this.party),
    );
    const before = this.table;
    this.table = afterReceiving(
      before,
      shared.flatMap(([, entries]) => entries),
    );
    this.#heard.push(...addedSince(before, this.table));
  }
}

function addedSince(before: MemoryTable, after: MemoryTable) {
  return Object.entries(after.logs).flatMap(([log, all]) => all.slice(before.logs[log]?.length));
}

/** A GM's device with an empty party on it. */
export async function newGm(systemId = 'lethal') {
  await loadSystem(systemId);
  const gm = new Device('gm', logId('party', systemId, 'sump'));
  gm.write([partyCreationEntry(gm.table, gm.party, 'The Sump Job')]);
  return gm;
}
