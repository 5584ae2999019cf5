// Devices that play on the pure table: the real runner and the real fold, with no store or disk.
import { throwDice, type Die } from '../../src/engine/dice';
import type { Data, Json } from '../../src/engine/fields';
import type { Entry } from '../../src/log/entry';
import { fold } from '../../src/log/fold';
import type { Rules } from '../../src/log/records/rules';
import { gmLogOf, kindOf, logId, systemIdOf } from '../../src/log/ids';
import { loadedSystem, loadSystem } from '../../src/systems/registry';
import { withdrawalEntries, withdrawnEvents } from '../../src/table/chores/blows';
import type { Asked, Batch } from '../../src/table/batch';
import { amendment, creationEntry, editEntries } from '../../src/table/changes';
import type { NewEntry } from '../../src/table/entries';
import { foesOf, newFoeEntries } from '../../src/table/foes';
import { ruleEntries } from '../../src/table/house-rules';
import { timeBatch } from '../../src/table/time/pass';
import { endFightBatch } from '../../src/table/turns/fight';
import { fightStartEntries } from '../../src/table/turns/fight-start';
import { afterReceiving, afterWriting, emptyTable, type MemoryTable } from './memory';
import { gmRecord, partyCreationEntry, seatedMembers, seatingEntry } from '../../src/table/party';
import { playBatch, type Answer, type Roller } from '../../src/table/play-batch';
import { settle } from '../../src/table/settle';
import { firstDoubt } from '../../src/table/settle/answers';
import { isOursToSettle, meetingOn } from '../../src/table/settle/duty';
import type { AppAnswerer } from '../../src/table/settle/play-through';
import { actionBatch } from '../../src/table/single-action';
import { initiativeBatch } from '../../src/table/turns/arrange';
import { boardTurns, combatantsOf } from '../../src/table/turns/order';
import { endRoundBatch, nextTurnBatch } from '../../src/table/turns/turns';
import { nextChore } from '../../src/table/chores';
import { changedSince, turnedBack, writtenAmong } from '../../src/table/undo';
import { characterView, partyRecord } from '../../src/table/views';

/** Fails every percentile test without a botch, and shows 3 on any smaller die. */
export const unlucky: Die = (sides) => (sides === 100 ? 90 : 3);

/** Says what a question's dice show, or which option is taken. */
export type Dice = (asked: Asked) => Json;

/** These answers, and otherwise `unlucky` dice and the first option. */
export function showing(given: Record<string, Json> = {}): Dice {
  return ({ question, key }) =>
    given[key] ??
    (question.kind === 'choice' ? question.options[0]!.value : throwDice(question.dice, unlucky));
}

/** The true time, for all devices. Half a minute goes by with each command. */
let time = Date.UTC(2027, 0, 1);

export class Device {
  table: MemoryTable;
  /** How far its clock is ahead of the true time. */
  clockLead = 0;
  /** The same of the devices that it has met, by its own clock. */
  clockLeads: Record<string, number> = {};
  /** What each settling here has told the table. */
  lines: string[] = [];
  /** Throws the dice that settling needs, in place of the app's own. */
  appAnswerer?: AppAnswerer;
  #commands = 0;
  /** What each command wrote, for Undo. */
  #written: Entry[][] = [];
  /** The same of those that were undone, for Redo. */
  #undone: Entry[][] = [];
  /** What has come from other devices since the chores were last done. */
  #heard: Entry[] = [];

  constructor(
    name: string,
    readonly party: string,
  ) {
    this.table = emptyTable(name.replaceAll(/\W/g, '-'));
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
    time += 30_000;
    this.#save(entries, isUndoable);
    this.#settle(entries.map(({ log }) => log));
  }

  #save(entries: NewEntry[], isUndoable: boolean) {
    const [before, id] = [this.table, this.#nextId()];
    this.table = afterWriting(before, entries, { id, time: time + this.clockLead });
    this.#commands += 1;
    const final = new Set(
      entries.map(({ mode }, index) => mode === 'final' && id + index.toString(36)),
    );
    const added = addedSince(before, this.table).filter((entry) => !final.has(entry.id));
    if (isUndoable && added.length > 0) this.#written.push(added);
  }

  #settle(changedHere: string[]) {
    for (const log of Object.keys(this.table.snapshots)) {
      if (!isOursToSettle(this.table, log, changedHere.includes(log))) continue;
      const { entries, line, isMeeting } = settle(this.meeting(log), this.appAnswerer);
      this.#save(entries, isMeeting);
      if (line) this.lines.push(line);
    }
  }

  meeting(log: string) {
    const clocks = { clockLeads: this.clockLeads, now: time + this.clockLead };
    return meetingOn(this.table, log, { entries: this.table.logs[log]!, ...clocks });
  }

  events = (log: string) =>
    fold(log, this.system, this.table.logs[log]!, undefined, this.table.device).events;

  doubt = (log: string) => firstDoubt(this.events(log));

  /** Takes back this device's last command. Gives false if someone else has changed that since. */
  undo = () => this.#turnBack(this.#written, this.#undone);

  redo = () => this.#turnBack(this.#undone, this.#written);

  #turnBack(from: Entry[][], to: Entry[][]) {
    const [wrote, isUndo] = [from.pop() ?? [], from === this.#written];
    const written = [...new Set(wrote.map(({ log }) => log))].flatMap((log) =>
      writtenAmong(this.events(log), new Set(wrote.map(({ id }) => id))),
    );
    if (written.some((each) => changedSince(this.table, each, isUndo))) return false;
    to.push(wrote);
    this.write(
      written.flatMap((each) => turnedBack(this.table, each, isUndo)),
      false,
    );
    return true;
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

  /** Plays and saves a batch whose every question is answered by hand. */
  type(batch: Batch, dice = showing(), given: Answer[] = []) {
    for (const answers = [...given]; ;) {
      const progress = this.attempt(batch, answers);
      if (progress.done) return progress;
      const { step, key } = progress.asked;
      answers.push(...progress.found, { step, key, value: dice(progress.asked) });
    }
  }

  /** As `act`, with dice that are typed. Gives the event's id. */
  tap(log: string, action: string, input: Data = {}, dice?: Dice) {
    return this.type(actionBatch(log, { action, input }), dice).entries[0]?.event as string;
  }

  strike = (log: string, input: Data, dice?: Dice) =>
    this.tap(log, 'hit', { location: 'torso', type: 'I', ...input }, dice);

  edit(log: string, values: Data, words: { name?: string; note?: string } = {}) {
    const { name, sheet } = this.view(log).character;
    const edited = { name, note: '', ...words, sheet: { ...sheet, ...values } };
    this.write(editEntries(this.table, this.view(log), edited));
  }

  /** `log` is the party, or a character who is in none. */
  changeRules(log: string, changes: Partial<Rules>) {
    const rules = { ...(this.table.snapshots[log]!.record.rules as Rules), ...changes };
    this.write(ruleEntries(this.table, this.system, log, 'House rule', rules));
  }

  passHours = (log: string, hours: number, dice?: Dice) =>
    this.type(timeBatch(log, { minutes: hours * 60 }, true), dice);

  passDays = (log: string, days: number, dice?: Dice) =>
    this.passHours(log, days * this.system.recovery.hoursInDay, dice);

  startFight = () => this.write(fightStartEntries(this.table, this.party));

  endFight = () => this.play(endFightBatch(this.party, true));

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

  /** What the GM's device does by itself after a change. */
  chores(die = unlucky) {
    const heard = this.#heard.splice(0);
    for (;;) {
      const takenBack = withdrawnEvents(this.table, this.party).flatMap(([log, event]) =>
        withdrawalEntries(this.table.logs[log]!.filter(({ slot }) => slot === event)),
      );
      if (takenBack.length > 0) {
        this.write(takenBack, false);
        continue;
      }
      const roller = { die, rollsAll: true, choosesAll: true };
      const chore = nextChore(this.table, this.party, heard, this.#nextId(), roller);
      if (!chore?.progress.done) return;
      this.write(chore.progress.entries, chore.isUndoable);
    }
  }

  /** Adds a character to the party, in the next seat. */
  join(name: string, sheet: Data = {}) {
    const { party, table } = this;
    const log = logId('sheet', systemIdOf(party), name.toLowerCase());
    const seats = seatingEntry(party, [...seatedMembers(table, party), log]);
    this.write([creationEntry(log, this.system, { name, sheet, party }), seats]);
    return log;
  }

  /** Makes a character who is in no party. */
  make(name: string, sheet: Data = {}) {
    const log = logId('sheet', systemIdOf(this.party), name.toLowerCase());
    this.write([creationEntry(log, this.system, { name, sheet })], false);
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

  /** Takes all that another device shares. A file, unlike a link or a camera, says nothing of its clock. */
  hear(other: Device, { byFile = false } = {}) {
    if (!byFile) this.clockLeads[other.table.device] = other.clockLead - this.clockLead;
    const shared = Object.entries(other.table.logs).filter(
      ([log]) =>
        kindOf(log) !== 'foe' &&
        log !== gmLogOf(this.party) &&
        other.table.snapshots[log]!.digest !== this.table.snapshots[log]?.digest,
    );
    const before = this.table;
    this.table = afterReceiving(
      before,
      shared.flatMap(([, entries]) => entries),
    );
    this.#heard.push(...addedSince(before, this.table));
    this.#settle([]);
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
