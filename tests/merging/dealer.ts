// Deals one true history to a GM and phones that are often out of touch, and answers for the table.
import { branchesOf } from '../../src/log/copies';
import { takesEffect } from '../../src/log/entry';
import { isTrack } from '../../src/log/hand-edits';
import type { Moment } from '../../src/log/time';
import { answerTo, meet, newTable, type Dice, type Seat } from './seats';
import { trueDie, type Fact } from './true-history';

export const START = { T: 54, armour: { torso: { I: 2 } } };
const LOCATIONS = ['torso', 'head', 'leftLeg', 'rightArm', 'groin'];

export interface Move {
  kind: keyof Awaited<ReturnType<typeof newDealer>>['moves'];
  /** Which player's sheet it concerns. */
  player: number;
  isByGm: boolean;
  pick: number;
}

const inputOf = (asked: Parameters<Dice>[0]) => asked.progress?.request.input ?? {};
const trueDice: Dice = (asked) => trueDie(asked.question, inputOf(asked));
const otherDice: Dice = ({ question }) => answerTo(question, 'thrown again');

/** In an honest history, nobody writes to a sheet without first hearing all that was done to it. */
export async function newDealer(clocks: number[], isHonest: boolean) {
  const table = await newTable(clocks.slice(1).map(() => START));
  const { gm, party } = table;
  for (const [index, seat] of [gm, ...table.phones].entries()) seat.clock.wrongBy = clocks[index]!;

  const facts: Fact[] = [];
  /** The hits that can be revised, by their events' ids. */
  const hits = new Map<string, Fact>();
  /** For each entry, when it was really written: how far into the history, and by the GM's count. */
  const written = new Map<string, { index: number; when: Partial<Moment> }>();
  const typedTwice = new Set<string>();
  const players = table.phones.map((phone) => ({
    phone,
    log: phone.log,
    /** The steps of time that the GM has played and this phone has not. */
    owed: [] as { action: string; fight?: string; sheet: string }[],
    /** Who has written to the sheet since the two last met. */
    writers: new Set<Seat>(),
    hasLeft: false,
    days: 0,
  }));
  type Player = (typeof players)[number];
  const lastHit = new Map<Seat, { id: string; isUndone: boolean } | undefined>();
  const fight = () => gm.partyRecord(party)!.fight;

  for (const seat of [gm, ...table.phones]) {
    seat.onChange((_, entries) => {
      for (const { id, log, device } of entries.filter((entry) => entry.device === seat.id)) {
        const day = players.find((player) => player.log === log)?.days;
        const when = { day, fight: fight()?.id, round: fight()?.round };
        if (!written.has(id)) written.set(id, { index: written.size, when });
        if (device === seat.id) lastHit.delete(seat);
      }
    });
  }

  /** A phone counts the time that has passed before it does anything else. Says whether it could. */
  async function catchUp({ phone, log, owed }: Player, pick = 0) {
    for (let step = owed[0]; step; step = owed[0]) {
      const { status } = phone.view(log);
      if (status.dead) return false;
      // Other dice are thrown only where both devices rolled for the same thing.
      const dice =
        !isHonest && pick % 2 && step.sheet === sheetOn(phone, log) ? otherDice : trueDice;
      if (step.action === 'passDays') {
        if ((await phone.rest(log, 1, dice)).entries.length === 0) return false;
      } else if (phone.roundOn(phone.view(log))) {
        if (step.action === 'endRound' && !status.hasActed && pick % 3)
          await phone.tap(log, 'endTurn');
        await phone.tap(log, step.action, {}, dice);
      }
      owed.shift();
    }
    return !phone.view(log).status.dead;
  }

  const sheetOn = (seat: Seat, log: string) => JSON.stringify(seat.sheet(log));

  async function swap(player: Player) {
    if (isHonest && !player.hasLeft) await catchUp(player);
    await meet(party, player.phone, gm);
    player.owed.length = 0;
    player.writers.clear();
  }

  /** Gives the device that may now write to this player's sheet, if it may. */
  async function writer(player: Player, { isByGm, pick, kind }: Move) {
    const seat = isByGm ? gm : player.phone;
    const other = isByGm ? player.phone : gm;
    const isBlind = player.writers.has(other);
    const knowsFight = player.phone.partyRecord(party)!.fight?.id === fight()?.id;
    // Within one round only the clocks can order two devices' events, so a wrong one cannot.
    const needsClocks = isBlind || (!isByGm && !knowsFight);
    const hasWrongClock = seat.clock.wrongBy !== other.clock.wrongBy;
    if (player.hasLeft) return undefined;
    if (isHonest && needsClocks) await swap(player);
    else if (hasWrongClock && (isBlind || (needsClocks && kind !== 'hit'))) await swap(player);
    if (!isByGm && !(await catchUp(player, pick))) return undefined;
    if (seat.view(player.log).status.dead) return undefined;
    player.writers.add(seat);
    return seat;
  }

  /** Notes the steps that one of the GM's commands really played. */
  function pass(played: Awaited<ReturnType<Seat['run']>>['played'], before: Map<string, string>) {
    for (const { request } of played.filter((each) => each.request.actionId !== 'endTurn')) {
      const player = players.find(({ log }) => log === request.view.log)!;
      if (player.hasLeft) continue;
      const { actionId: action, input } = request;
      facts.push({ log: player.log, action, input });
      player.owed.push({ action, sheet: before.get(player.log) ?? '' });
      before.delete(player.log);
      if (action === 'passDays') player.days += 1;
    }
  }
  const sheetsOnGm = () => new Map(players.map(({ log }) => [log, sheetOn(gm, log)]));

  /** One of the hits that this device shows on this sheet. */
  async function someHit(seat: Seat, log: string, pick: number) {
    const shown = (await seat.readEvents(log)).filter(
      ({ id, entry }) => takesEffect(entry) && hits.get(id)?.log === log && !typedTwice.has(id),
    );
    const id = shown[pick % shown.length]?.id;
    return id && !hits.get(id)!.isRemoved ? id : undefined;
  }

  const moves = {
    meet: swap,
    async time(_: Player, { pick }: Move) {
      const before = sheetsOnGm();
      if (fight() && pick % 5) return pass((await table.endRound(trueDice)).played, before);
      if (fight()) return pass((await table.endFight(trueDice)).played, before);
      // An honest GM hears from everyone before time passes that their phones do not know of.
      if (isHonest) for (const player of players) await swap(player);
      if (pick % 3) {
        await table.startFight();
        if (isHonest) for (const player of players) await swap(player);
        return;
      }
      pass((await gm.rest(party, 1 + (pick % 2), trueDice)).played, before);
    },
    async keepUp(player: Player, { pick }: Move) {
      if (!player.hasLeft && player.phone.partyRecord(party)!.fight) await catchUp(player, pick);
    },
    async hit(player: Player, move: Move) {
      const seat = fight() && (await writer(player, move));
      if (!seat) return;
      const { pick } = move;
      const input = {
        location: LOCATIONS[pick % 5]!,
        type: 'IRE'[pick % 3]!,
        damage: 3 + (pick % 24),
      };
      const id = await seat.strike(player.log, input, trueDice);
      hits.set(id, { log: player.log, action: 'hit', input });
      facts.push(hits.get(id)!);
      lastHit.set(seat, { id, isUndone: false });
      return { id, input };
    },
    async hitTypedTwice(player: Player, move: Move) {
      await swap(player);
      const first = await moves.hit(player, { ...move, isByGm: true });
      const changed = first && (await gm.event(player.log, first.id))!.effects.length > 0;
      if (!first || !changed) return;
      typedTwice.add(first.id).add(await player.phone.strike(player.log, first.input, trueDice));
      player.writers.add(player.phone);
      lastHit.delete(gm);
    },
    async edit(player: Player, move: Move) {
      const seat = await writer(player, move);
      if (!seat) return;
      const { log } = player;
      const amount = 1 + (move.pick % 9);
      if (move.pick % 2) {
        await seat.edit(log, { moralCorruption: seat.sheet(log).moralCorruption + amount });
        facts.push({ log, edit: (sheet) => (sheet.moralCorruption += amount) });
      } else if (seat.sheet(log).T !== 40 + 3 * amount) {
        await seat.edit(log, { T: 40 + 3 * amount });
        facts.push({ log, edit: (sheet) => (sheet.T = 40 + 3 * amount) });
      }
      // Outside a fight, only the clocks can say whether it came before the GM's next one.
      if (seat.clock.wrongBy !== gm.clock.wrongBy && !seat.roundOn(seat.view(log)))
        await swap(player);
    },
    async misTap(player: Player, move: Move) {
      const seat = fight() && (await writer(player, move));
      if (!seat?.roundOn(seat.view(player.log))) return;
      await (seat === gm
        ? table.endRound(otherDice)
        : seat.tap(player.log, 'endRound', {}, otherDice));
      await seat.undoLast();
    },
    async correct({ log, phone, hasLeft }: Player, { isByGm, pick }: Move) {
      const seat = isByGm ? gm : phone;
      const id = !hasLeft && (await someHit(seat, log, pick));
      if (!id) return;
      const input = { ...hits.get(id)!.input, damage: 3 + (pick % 23) };
      await seat.correct(log, id, input, trueDice);
      hits.get(id)!.input = input;
    },
    async remove({ log, phone, hasLeft }: Player, { isByGm, pick }: Move) {
      const seat = isByGm ? gm : phone;
      const id = !hasLeft && (await someHit(seat, log, pick));
      if (id) hits.get(id)!.isRemoved = await seat.remove(log, id);
    },
    async undoOrRedo({ phone }: Player, { isByGm }: Move) {
      const seat = isByGm ? gm : phone;
      const last = lastHit.get(seat);
      const fact = last && hits.get(last.id);
      const event = fact && (await seat.event(fact.log, last.id));
      if (!event || !fact || Boolean(fact.isRemoved) !== last.isUndone) return;
      const label = await (last.isUndone ? seat.redoLast() : seat.undoLast()).catch(
        () => undefined,
      );
      if (!label) return void lastHit.delete(seat);
      fact.isRemoved = !last.isUndone;
      fact.input = event.entry.cause!.input;
      lastHit.set(seat, { ...last, isUndone: fact.isRemoved });
    },
    async move(player: Player, { pick }: Move) {
      const target = players[(players.indexOf(player) + 1) % players.length]!;
      // Across two sheets the clocks give the order within a round, so the GM's must be the only one.
      if (player.hasLeft || target.hasLeft || clocks.some(Boolean)) return;
      await swap(target);
      const id = await someHit(gm, player.log, pick);
      const past = id && (await gm.event(player.log, id));
      if (!past || gm.view(target.log).status.dead || gm.view(target.log).reviews > 0) return;
      if (gm.view(player.log).reviews > 0) return;
      const fact = hits.get(id)!;
      Object.assign(fact, { log: target.log, input: past.entry.cause!.input });
      hits.set(await gm.moveTo(player.log, id, target.log, trueDice), fact);
      hits.delete(id);
      target.writers.add(gm);
    },
    async leave(player: Player, move: Move) {
      if (clocks.some(Boolean) || move.pick % 3) return;
      const seat = await writer(player, { ...move, isByGm: false });
      if (!seat) return;
      await seat.now(() => seat.moveCharacter(seat.view(player.log), ''));
      player.hasLeft = true;
    },
  };

  const latest = <Item extends { id: string }>(items: Item[]) =>
    items.reduce((one, other) =>
      written.get(other.id)!.index > written.get(one.id)!.index ? other : one,
    );

  /** Answers the open question on a sheet as someone who was at the table would. */
  async function answer(log: string) {
    const question = (await gm.question(log))!;
    const { event, review } = question;
    switch (review.kind) {
      case 'stale':
        return gm.run(gm.recalculation(question), trueDice);
      case 'copies':
        return gm.answer(gm.choosingCopies(question, gm.id));
      case 'duplicate':
        return gm.answer(
          typedTwice.has(event.id) && typedTwice.has(review.other.event)
            ? gm.removing(event)
            : gm.leaving(event),
        );
      case 'removedTwice':
        return gm.answer(gm.leaving(event));
      case 'fork':
        return gm.answer(
          (await gm.choosingBranch(event, review.copy, latest(branchesOf(review.copy))))!,
        );
      case 'clash':
        return gm.answer(
          gm.settlingClash(
            event,
            review.clashes,
            isTrack(review.clashes[0]!.field) ? 'both' : 'mine',
          ),
        );
      case 'timing': {
        const { when } = written.get(review.copy.first.id)!;
        const wasThen = review.options.find(
          ({ fight: id, round }) => id === when.fight && round === when.round,
        );
        const onTheDay = review.options.find(({ day }) => day === when.day);
        return gm.answer(
          gm.retiming(event, review.copy, wasThen ?? onTheDay ?? review.options[0]!),
        );
      }
    }
  }

  async function play(move: Move) {
    const player = players[move.player % players.length]!;
    await moves[move.kind](player, move);
  }

  async function gather() {
    for (const player of players) await swap(player);
    await table.meetAll();
  }

  /** A sheet's log in the GM's order, for a failure's message. */
  async function describe(log: string) {
    const lines = (await gm.readEvents(log)).map(({ when, step, entry, copy, copies, review }) => {
      const by = copies.map((each) => {
        const { first, standing } = each;
        const marks = [
          each === copy && '*',
          standing.undone && ' undone',
          standing.mark && ` ${standing.mark}`,
        ];
        return `${first.gmOf ? 'GM' : 'phone'} #${written.get(first.id)?.index}${marks.filter(Boolean).join('')}`;
      });
      const what = entry.cause
        ? `${Number(entry.cause.input.damage ?? 0)} ${entry.outcome?.label}`
        : JSON.stringify(entry.effects).slice(0, 60);
      const time = `day ${when.day} ${when.fight ?? ''} ${when.round ?? ''} ${step ?? ''}`;
      return `${time} | ${entry.summary} ${what} | ${by.join(', ')} | ${review?.kind ?? ''}`;
    });
    const told = facts
      .filter((fact) => fact.log === log && !fact.isRemoved)
      .map(({ action = 'edit', input }) => `${action} ${Number(input?.damage ?? 0)}`);
    return [`clocks ${clocks.join()}`, ...lines, `truth: ${told.join(', ')}`].join('\n');
  }

  return { table, players, facts, moves, play, gather, answer, describe };
}
