// Deals one true history to a GM and phones that are often out of touch, and answers for the table.
import type { Data } from '../../src/engine/fields';
import { isRecalled } from '../../src/engine/run';
import { branchesOf } from '../../src/log/copies';
import { takesEffect } from '../../src/log/entry';
import { isTrack } from '../../src/log/hand-edits';
import { hasTurnOrder } from '../../src/log/records/party';
import type { Moment } from '../../src/log/records/time';
import type { Game } from './games';
import { answerTo, meet, newTable, type Dice, type Seat } from './seats';
import { trueDie, type Fact } from './true-history';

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
export async function newDealer(game: Game, clocks: number[], isHonest: boolean) {
  const table = await newTable(
    clocks.slice(1).map(() => game.start),
    game.id,
  );
  const { gm, party } = table;
  for (const [index, seat] of [gm, ...table.phones].entries()) seat.clock.wrongBy = clocks[index]!;

  const facts: Fact[] = [];
  /** The hits that can be revised, by their events' ids. */
  const hits = new Map<string, Fact>();
  /** For each entry, when it was really written: how far into the history, and by the GM's count. */
  const written = new Map<string, { index: number; when: Partial<Moment> }>();
  const rescued = new Set<string>();
  const typedTwice = new Set<string>();
  const players = table.phones.map((phone) => ({
    phone,
    log: phone.log,
    /** The steps of time that the GM has played and this phone has not. */
    owed: [] as { action: string; input: Data; sheet: string }[],
    /** Who has written to the sheet since the two last met. */
    writers: new Set<Seat>(),
    hasLeft: false,
    days: 0,
  }));
  type Player = (typeof players)[number];
  const lastHit = new Map<Seat, { id: string; isUndone: boolean } | undefined>();
  const fight = () => gm.partyRecord(gm.tableNow(), party)!.fight;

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
      if (step.action === 'passDays' || step.action === 'passHours') {
        const { hoursInDay } = phone.view(log).system.recovery;
        const { from, minutes = hoursInDay * 60 - Number(from) } = step.input;
        const passed = await phone.passHours(log, Number(minutes) / 60, dice);
        if (passed.entries.length === 0) return false;
      } else if (step.action === 'endTurn') {
        if (phone.roundOn(phone.tableNow(), phone.view(log)))
          await phone.tap(log, 'endTurn', {}, trueDice);
      } else if (phone.roundOn(phone.tableNow(), phone.view(log))) {
        if (step.action === 'endRound' && !status.hasActed && pick % 3)
          await phone.tap(log, 'endTurn', {}, trueDice);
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
    const knowsFight =
      player.phone.partyRecord(player.phone.tableNow(), party)!.fight?.id === fight()?.id;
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
    for (const { request } of played.filter((each) => each.request.step !== 'missedTurn')) {
      const player = players.find(({ log }) => log === request.view.log)!;
      if (player.hasLeft) continue;
      const { actionId: action, input } = request;
      facts.push({ log: player.log, action, input });
      // Only the GM's device begins a turn.
      if (action === 'startTurn') player.writers.add(gm);
      else player.owed.push({ action, input, sheet: before.get(player.log) ?? '' });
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

  async function strike(seat: Seat, log: string, input: Data) {
    const { request } = (await seat.tap(log, 'hit', input, trueDice)).played[0]!;
    return { id: request.situation.eventId!, input: request.input };
  }

  /** Plays one action on whichever device the move names, if it is open to the sheet there. */
  async function act(player: Player, move: Move, action: string, input: Data = {}) {
    const { log } = player;
    const seat = fight() && (await writer(player, move));
    if (!seat || !seat.mayTake(seat.view(log), { action })) return undefined;
    const [played] = (await seat.tap(log, action, input, trueDice)).played;
    const { request } = played!;
    const fact: Fact = { log, action, input: request.input, inFight: request.situation.inFight };
    facts.push(fact);
    return { seat, fact, played: played! };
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
      const passing =
        pick % 4 < 2 ? gm.rest(party, 1 + (pick % 2), trueDice) : gm.passHours(party, 8, trueDice);
      pass((await passing).played, before);
    },
    async next() {
      if (!fight()) return;
      // A turn falls among a round's hits, so a wrong clock cannot place it either.
      for (const player of players.filter(({ phone, writers }) => writers.has(phone))) {
        if (isHonest || player.phone.clock.wrongBy !== gm.clock.wrongBy) await swap(player);
      }
      const before = sheetsOnGm();
      const typed = Object.fromEntries(players.map(({ log }, index) => [log, index]));
      const batch = hasTurnOrder(gm.partyRecord(gm.tableNow(), party))
        ? gm.nextTurnBatch(party, fight()!.round, gm.boardTurns(gm.tableNow(), party).now?.id ?? '')
        : gm.initiativeBatch(party, { typed });
      const { played } = await gm.run(batch, trueDice);
      pass(played, before);
      for (const { request } of played.filter((each) => each.request.step === 'turn')) {
        players.find(({ log }) => log === request.view.log)!.writers.add(gm);
      }
    },
    async endMyTurn(player: Player, move: Move) {
      if (player.phone.partyRecord(player.phone.tableNow(), party)!.fight?.id !== fight()?.id)
        return;
      await act(player, { ...move, isByGm: false }, 'endTurn');
    },
    condition: (player: Player, move: Move) =>
      act(player, move, 'addTrait', {
        name: `Curse ${move.pick % 3}`,
        lasts: ['turns', 'rounds', 'fight', 'hours', 'days'][move.pick % 5]!,
        duration: 1 + (move.pick % 4) * (move.pick % 5 === 3 ? 7 : 1),
        modifier: -1 - (move.pick % 2),
      }),
    heal: (player: Player, move: Move) =>
      act(player, move, 'healNow', { points: 1 + (move.pick % 4) }),
    async rescue(player: Player, move: Move) {
      const [action, inputBy] = game.rescue;
      const rescuer = players[(players.indexOf(player) + 1) % players.length]!.log;
      // A second try in one round is the same try, so it is dealt only as a copy of the first.
      const round = `${player.log} ${fight()?.id} ${fight()?.round}`;
      if (
        rescued.has(round) ||
        player.phone.partyRecord(player.phone.tableNow(), party)!.fight?.id !== fight()?.id
      )
        return;
      if (await act(player, move, action, inputBy(rescuer))) rescued.add(round);
    },
    async hitAndReroll(player: Player, move: Move) {
      const struck = await act(player, move, 'hit', game.hit(move.pick));
      const chance = struck?.played.result.secondChances[0];
      if (!struck || !chance) return;
      await struck.seat.reroll(struck.played, trueDice);
      const taken = Object.entries(chance.answers).filter(
        ([key, value]) => isRecalled(key) && value === true,
      );
      struck.fact.answers = Object.fromEntries(taken);
    },
    async keepUp(player: Player, { pick }: Move) {
      if (!player.hasLeft && player.phone.partyRecord(player.phone.tableNow(), party)!.fight)
        await catchUp(player, pick);
    },
    async hit(player: Player, move: Move) {
      const seat = fight() && (await writer(player, move));
      if (!seat) return;
      const { id, input } = await strike(seat, player.log, game.hit(move.pick));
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
      typedTwice.add(first.id).add((await strike(player.phone, player.log, first.input)).id);
      player.writers.add(player.phone);
      lastHit.delete(gm);
    },
    async edit(player: Player, move: Move) {
      const seat = await writer(player, move);
      if (!seat) return;
      const { log } = player;
      const amount = 1 + (move.pick % 9);
      const { tally } = game;
      const [trait, lowest] = game.trait;
      const value = lowest + (amount - 1) * (lowest > 20 ? 3 : 1);
      if (move.pick % 2 && tally) {
        await seat.edit(log, { [tally]: seat.sheet(log)[tally] + amount });
        facts.push({ log, edit: (sheet) => (sheet[tally] += amount) });
      } else if (seat.sheet(log)[trait] !== value) {
        await seat.edit(log, { [trait]: value });
        facts.push({ log, edit: (sheet) => (sheet[trait] = value) });
      }
      // Outside a fight, only the clocks can say whether it came before the GM's next one.
      if (seat.clock.wrongBy !== gm.clock.wrongBy && !seat.roundOn(seat.tableNow(), seat.view(log)))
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
      const input = { ...hits.get(id)!.input, [game.force]: game.hit(pick + 1)[game.force]! };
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
    async rejoin(player: Player) {
      if (!player.hasLeft) return;
      const { phone, log } = player;
      await phone.now(() => phone.play(party, log));
      player.hasLeft = false;
      await swap(player);
      await swap(player);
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
