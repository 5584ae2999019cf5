// A GM and phones, each with the real store, acting through the commands that the screens call.
import { expect, vi } from 'vitest';
import type { Data, Json } from '../../src/engine/fields';
import { seededDie } from '../../src/engine/seeded';
import type { Batch } from '../../src/table/batch';
import type { Answer } from '../../src/table/play-batch';
import { showing, type Dice } from '../support/table';
import { newDevice } from './devices';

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
    ...(await import('../../src/table/history/events')),
    ...(await import('../../src/table/party')),
    ...(await import('../../src/store/commands/parties')),
    ...(await import('../../src/table/history/replay')),
    ...(await import('../../src/table/settle/answers')),
    ...(await import('../../src/store/commands/doubts')),
    ...(await import('../../src/store/commands/attempt')),
    ...(await import('../../src/table/batch')),
    ...(await import('../../src/table/play-batch')),
    ...(await import('../../src/table/single-action')),
    ...(await import('../../src/store/commands/undo')),
  };
  const clock = { wrongBy: 0 };
  const view = (log: string) => app.characterView(app.tableNow(), log)!;

  async function now<Result>(act: () => Promise<Result>, after = 60_000) {
    tableTime += after;
    const spy = vi.spyOn(Date, 'now').mockReturnValue(tableTime + clock.wrongBy);
    return act().finally(() => spy.mockRestore());
  }

  function run(batch: Batch, dice = showing(), given: Answer[] = [], retake?: any) {
    return now(async () => {
      const answers = [...given];
      const open = { ...batch, id: crypto.randomUUID() };
      for (;;) {
        const roller = { die: seededDie(1), rollsAll: false };
        const progress = await app.enqueue(() => app.attemptNow(open, answers, roller, { retake }));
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

  const doubt = async (log: string) => app.firstDoubt(await app.readEvents(log));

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
    doubt,
    /** Gives the answer to the oldest doubt that has these words. */
    async answer(log: string, words: string) {
      const open = (await doubt(log))!;
      const chosen = open.answers.find(({ label }) => label.includes(words));
      expect(chosen, open.answers.map(({ label }) => label).join()).toBeDefined();
      return now(() => app.giveAnswer(open, chosen!));
    },
    playAgain: async (log: string, dice?: Dice) => run(app.playingAgain((await doubt(log))!), dice),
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
    reroll({ batch, retake, played: [first] }: any, dice?: Dice) {
      const kept = Object.entries<Json>(first.result.secondChances[0].answers);
      const answers = kept.map(([key, value]) => ({ step: first.step, key, value }));
      return run(batch, dice, answers, retake);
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
      const landing = await app.findLanding(view(from), past, view(to));
      const batch = app.replayOf(to, past.entry, landing.request!, { from, past: landing.past });
      return (await run(batch, dice, app.answersFor(batch, batch.args[1].kept))).entries[1]!.event!;
    },
  };
}

export type Seat = Awaited<ReturnType<typeof newSeat>>;

/** Each of the two shows a code, and the other scans it. */
export async function meet(party: string, phone: Seat, gm: Seat) {
  for (const [from, to] of [
    [phone, gm],
    [gm, phone],
  ] as const) {
    const packet = await from.now(() => from.packetFor(party, [to.id]));
    await to.now(() => to.scan(packet), 5000);
  }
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

/** A GM and one phone, for tests that play a few steps on each and then let them meet. */
export async function pair(
  sheet: Data = {},
  { inFight = true, systemId = 'lethal', second = false } = {},
) {
  const sheets = [{ T: 34, ...sheet }, ...(second ? [{ T: 34 }] : [])];
  const table = await newTable(sheets, systemId);
  if (inFight) await table.startFight();
  await table.meetAll();
  const { gm, phones } = table;
  const phone = phones[0]!;
  const { log } = phone;

  /** Meets, checks that both devices agree, and gives the sheet and the kind of any doubt. */
  async function merged() {
    await table.meetAll();
    expect(phone.snapshots()[log]).toEqual(gm.snapshots()[log]);
    const { doubts } = gm.view(log);
    return { ...gm.sheet(log), doubts, asks: (await gm.doubt(log))?.kind };
  }
  return { ...table, phone, log, merged, other: phones[1]?.log ?? '' };
}

export async function hitsOn(seat: Seat, log: string) {
  const events = await seat.readEvents(log);
  return events
    .filter(({ entry }) => entry.cause?.action === 'hit' && !entry.undone)
    .map(({ entry }) => entry.cause!.input.damage);
}
