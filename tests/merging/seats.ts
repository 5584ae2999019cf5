// A GM and phones, each with the real store, acting through the commands that the screens call.
import { expect, vi } from 'vitest';
import { throwDice } from '../../src/engine/dice';
import type { Data, Json } from '../../src/engine/fields';
import type { Question } from '../../src/engine/questions';
import { seededDie } from '../../src/engine/seeded';
import { murmur } from '../../src/log/hash';
import type { Asked, Batch, Played } from '../../src/table/batch';
import type { Answer } from '../../src/table/runner';
import { newDevice } from '../sync/devices';

/** Says what a question's dice show, or which option is taken. */
export type Dice = (asked: Asked) => Json;

/** The same question about the same thing always gets the same answer, on any sheet. */
export function answerTo(question: Question, about: string): Json {
  if (question.kind === 'choice') return question.options[0]!.value;
  return throwDice(question.dice, seededDie(parseInt(murmur(`${about} ${question.name}`), 36)));
}

/** These answers, and otherwise a failure at every percentile test and a 3 on any smaller die. */
export function showing(given: Record<string, Json> = {}): Dice {
  return ({ question, key }) =>
    given[key] ??
    (question.kind === 'choice'
      ? question.options[0]!.value
      : throwDice(question.dice, (sides) => (sides === 100 ? 90 : 3)));
}

/** A minute goes by at the table with each thing that anyone does. */
let tableTime = Date.UTC(2027, 0, 1);

export async function newSeat() {
  const device = await newDevice();
  const app = {
    ...device,
    ...(await import('../../src/table/time/pass')),
    ...(await import('../../src/table/turns/fight')),
    ...(await import('../../src/store/commands/board/fight')),
    ...(await import('../../src/table/foes')),
    ...(await import('../../src/store/commands/board/foes')),
    ...(await import('../../src/table/turns/order')),
    ...(await import('../../src/table/turns/turns')),
    ...(await import('../../src/table/turns/arrange')),
    ...(await import('../../src/table/turns/initiative')),
    ...(await import('../../src/table/turn-order')),
    ...(await import('../../src/store/commands/move')),
    ...(await import('../../src/table/party')),
    ...(await import('../../src/store/commands/parties')),
    ...(await import('../../src/store/commands/replay')),
    ...(await import('../../src/log/questions')),
    ...(await import('../../src/store/commands/recalculate')),
    ...(await import('../../src/store/commands/reviews')),
    ...(await import('../../src/store/commands/attempt')),
    ...(await import('../../src/table/batch')),
    ...(await import('../../src/table/runner')),
    ...(await import('../../src/table/single-action')),
    ...(await import('../../src/store/commands/undo')),
    ...(await import('../../src/store/queries/recalculation')),
  };
  const clock = { wrongBy: 0 };
  const view = (log: string) => app.characterView(app.tableNow(), log)!;

  async function now<Result>(act: () => Promise<Result>) {
    tableTime += 60_000;
    const spy = vi.spyOn(Date, 'now').mockReturnValue(tableTime + clock.wrongBy);
    return act().finally(() => spy.mockRestore());
  }

  function run(batch: Batch, dice = showing(), given: Answer[] = []) {
    return now(async () => {
      const answers = [...given];
      const open = { ...batch, id: crypto.randomUUID() };
      for (;;) {
        const roller = { die: seededDie(1), rollsAll: false };
        const progress = await app.enqueue(() => app.attemptNow(open, answers, roller));
        if (progress.done) {
          expect(progress.wasSaved).toBe(true);
          return progress;
        }
        const { step, key } = progress.asked;
        answers.push(...progress.found, { step, key, value: dice(progress.asked) });
      }
    });
  }

  async function event(log: string, id: string) {
    return (await app.readEvents(log)).find((each) => each.id === id);
  }

  const tap = (log: string, action: string, input: Data = {}, dice?: Dice) =>
    run(app.actionBatch(log, { action, input }), dice);

  return {
    ...app,
    clock,
    view,
    now,
    run,
    tap,
    event,
    sheet: (log: string) => app.character(log).sheet as any,
    question: async (log: string) => app.firstQuestion(await app.readEvents(log)),
    answer: (answer: Parameters<typeof app.giveAnswer>[0]) => now(() => app.giveAnswer(answer)),
    undoLast: () => now(() => app.undo(() => true)),
    redoLast: () => now(() => app.redo(() => true)),
    /** Gives the event's id. */
    strike: async (log: string, input: Data, dice?: Dice) =>
      (await tap(log, 'hit', { location: 'torso', type: 'I', ...input }, dice)).entries[0]!.event!,
    edit: (log: string, values: Data) =>
      now(() => {
        const { name, sheet } = view(log).character;
        return app.editCharacter(view(log), { name, sheet: { ...sheet, ...values }, note: '' });
      }),
    rest(log: string, days: number, dice?: Dice) {
      const { hoursInDay } = app.systemOf(log)!.recovery;
      return run(app.timeBatch(log, { minutes: days * hoursInDay * 60 }, true), dice);
    },
    passHours: (log: string, hours: number, dice?: Dice) =>
      run(app.timeBatch(log, { minutes: hours * 60 }, true), dice),
    /** Takes the first second chance that a step offers, such as a reroll for Fate. */
    async reroll(played: Played, dice?: Dice) {
      const { request, result } = played;
      const entry = (await app.entryFor(played))!;
      const batch = app.replayOf(request.view.log, entry, request, { mark: undefined });
      return run(batch, dice, app.answersFor(batch, result.secondChances[0]!.answers));
    },
    async correct(log: string, id: string, input: Data, dice?: Dice) {
      const past = (await event(log, id))!;
      const request = app.requestAgain(view(log), past)!;
      const changed = { ...request, input: { ...request.input, ...input } };
      const batch = app.replayOf(log, past.entry, changed, { mark: 'corrected' });
      return run(batch, dice, app.answersFor(batch, batch.args[1].kept));
    },
    remove: async (log: string, id: string) => {
      const past = (await event(log, id))!;
      return now(() => app.removeEvent(past));
    },
    /** Gives the event's id on the other sheet. */
    async moveTo(from: string, id: string, to: string, dice?: Dice) {
      const past = (await event(from, id))!;
      const landing = await app.landingOf(view(from), past, view(to));
      const batch = app.replayOf(to, past.entry, landing.request!, { from, past: landing.past });
      return (await run(batch, dice, app.answersFor(batch, batch.args[1].kept))).entries[1]!.event!;
    },
  };
}

export type Seat = Awaited<ReturnType<typeof newSeat>>;

/** Each of the two shows a code, and the other scans it. */
export async function meet(party: string, phone: Seat, gm: Seat) {
  await gm.scan(await phone.packetFor(party, [gm.id]));
  await phone.scan(await gm.packetFor(party, [phone.id]));
}

/** A GM, and a phone for each of these sheets. All have heard from each other. */
export async function newTable(sheets: Data[], systemId = 'lethal') {
  const party = `party:${systemId}:sump`;
  const gm = await newSeat();
  await gm.loadSystem(systemId);
  await gm.now(() => gm.amend(party, { name: 'The Sump Job', present: true, gm: gm.id }));
  const phones: (Seat & { log: string })[] = [];
  for (const [index, sheet] of sheets.entries()) {
    const phone = await newSeat();
    const character = { name: `Player ${index + 1}`, sheet };
    const log = (await phone.now(() => phone.createCharacter(systemId, character)))!;
    await gm.now(async () => gm.scan(await phone.askToJoin(log), party));
    await phone.now(async () => phone.scan(await gm.packetFor(party, [phone.id])));
    phones.push({ ...phone, log });
  }
  async function meetAll() {
    for (const phone of [...phones, ...phones]) await meet(party, phone, gm);
  }
  await meetAll();

  return {
    party,
    gm,
    phones,
    meetAll,
    startFight: () => gm.now(() => gm.startFight(party)),
    endRound: (dice?: Dice) =>
      gm.run(
        gm.endRoundBatch(party, gm.partyRecord(gm.tableNow(), party)?.fight?.round ?? 0),
        dice,
      ),
    endFight: (dice?: Dice) => gm.run(gm.endFightBatch(party, true), dice),
  };
}

export type Table = Awaited<ReturnType<typeof newTable>>;
