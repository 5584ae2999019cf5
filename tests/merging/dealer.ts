// Makes up one true history, and deals it to a GM and phones that are often out of touch.
import type { Data } from '../../src/engine/fields';
import { playAction } from '../../src/engine/play-action';
import { seededDie } from '../../src/engine/seeded';
import { contentOf } from '../../src/log/entry';
import { effectsByHand, requestOf } from '../../src/log/content';
import { hasTurnOrder } from '../../src/log/records/party';
import { coerce } from '../../src/engine/coerce';
import type { Weapon } from '../../src/engine/fight';
import { itemShape } from '../../src/engine/system';
import { answerBatch } from '../../src/table/attacks/answer';
import { targetAt, typedAttack, weaponAttack } from '../../src/table/attacks/attack';
import { attackBatch } from '../../src/table/attacks/batch';
import { blowsAt } from '../../src/table/attacks/post';
import { amendment, byHand, joiningEntry } from '../../src/table/changes';
import type { Answer } from '../../src/table/play-batch';
import { ruleEntries } from '../../src/table/house-rules';
import { revision, rewritten } from '../../src/table/revisions';
import { actionBatch } from '../../src/table/single-action';
import { gameNightBatch } from '../../src/table/time/game-night';
import { timeBatch } from '../../src/table/time/pass';
import { endFightBatch } from '../../src/table/turns/fight';
import { fightStartEntries } from '../../src/table/turns/fight-start';
import { endRoundBatch, nextTurnBatch } from '../../src/table/turns/turns';
import { initiativeBatch } from '../../src/table/turns/arrange';
import { mayTake, roundOn } from '../../src/table/views';
import type { Batch } from '../../src/table/batch';
import { newGm, type Device } from '../support/table';
import type { Game } from './games';
import { answerTo, type Fact } from './true-history';

const YEAR = 365 * 24 * 3_600_000;

/** How a player whose phone is out of touch keeps count. A careless one misses taps, and adds some. */
type Habit = 'every' | 'none' | 'careless';

export interface Player {
  log: string;
  phone: Device;
  habit: Habit;
  isLive: boolean;
  hasLeft: boolean;
  /** The round in which they last had their turn. */
  turn?: string;
}

/** Plain play has hits, blows, rescues, turns, rounds and rests. The rest is dealt only where it is not plain. */
export async function newDealer(game: Game, seed: number, isPlain: boolean) {
  const die = seededDie(seed);
  const chance = (percent: number) => die(100) <= percent;
  const among = <Item>(items: Item[]) => items[die(items.length) - 1]!;

  const gm = await newGm(game.id);
  const { party, system } = gm;
  const habits: Habit[] = isPlain ? ['every', 'none'] : ['every', 'none', 'careless'];
  const players = ['Ann', 'Bob', 'Cy', 'Dee'].slice(0, 1 + die(3)).map((name): Player => {
    const log = gm.join(name, game.start);
    return { log, phone: gm.phoneFor(log), habit: among(habits), isLive: true, hasLeft: false };
  });
  const devices = [gm, ...players.map(({ phone }) => phone)];
  for (const { phone } of players) phone.clockLead = among([0, 0, -5 * YEAR, 3_600_000, 3 * YEAR]);

  const facts: Fact[] = [];
  /** By sheet and event. */
  const known = new Map<string, Fact>();
  /** The blows that someone has answered. A second answer, made apart, is not part of the history. */
  const answered = new Set<string>();
  const typedTwice = new Set<string>();
  /** The table's own account of time. */
  const table = { fights: 0, round: 0, minutes: 0, options: system.options.initial };
  const dayLength = system.recovery.hoursInDay * 60;
  // Once the past has been corrected, a number that was typed is no longer a change of so much.
  const corrects = !isPlain && chance(50);
  const listeners = { acted(_: Device) {}, heard(_: Device) {} };

  const factOf = (log: string, event = '') => known.get(`${log} ${event}`);
  const seedOf = (log: string, event?: string) => factOf(log, event)?.seed ?? log;
  for (const device of devices) {
    device.appAnswerer = (question, { log, event }) => answerTo(question, seedOf(log, event));
  }

  function note(log: string, what: Partial<Fact>) {
    const day = Math.floor(table.minutes / dayLength) + 1;
    const when = table.round ? `in round ${table.round}` : `on day ${day}`;
    facts.push({ log, seed: log, options: table.options, when, ...what });
    return facts.at(-1)!;
  }

  /** Plays a batch with real dice. `seedFor` says what they show, for each sheet and event. */
  function play(
    device: Device,
    batch: Batch,
    seedFor: typeof seedOf = seedOf,
    given: Answer[] = [],
  ) {
    for (const answers = [...given]; ;) {
      const progress = device.attempt(batch, answers);
      if (progress.done) {
        listeners.acted(device);
        return progress;
      }
      const { step, key, question, progress: { request } = {} } = progress.asked;
      const about = seedFor(request?.view.log ?? '', request?.situation.eventId);
      answers.push(...progress.found, { step, key, value: answerTo(question, about) });
    }
  }

  function hear(listener: Device, speaker: Device) {
    listener.hear(speaker);
    listeners.heard(listener);
  }

  function meet({ phone }: Player) {
    hear(gm, phone);
    hear(phone, gm);
  }

  function share() {
    const live = players.filter(({ isLive, hasLeft }) => isLive && !hasLeft);
    for (const { phone } of live) hear(gm, phone);
    for (const { phone } of live) hear(phone, gm);
  }

  function setLive(player: Player, isLive: boolean) {
    player.isLive = isLive;
    player.phone.table = { ...player.phone.table, liveWithGm: isLive ? [party] : [] };
  }

  const present = () => players.filter(({ hasLeft }) => !hasLeft);
  const isCounting = ({ isLive, habit }: Player) =>
    !isLive && (habit === 'every' || (habit === 'careless' && chance(60)));
  const isInFight = ({ phone, log }: Player) =>
    roundOn(phone.table, phone.view(log)) !== undefined && !phone.status(log).dead;

  /** One action on a sheet, entered on this device if it is open to them there. */
  function act(device: Device, log: string, action: string, input: Data = {}) {
    if (!mayTake(device.view(log), { action })) return undefined;
    const about = `${seed} ${facts.length}`;
    const [played] = play(device, actionBatch(log, { action, input }), () => about).played;
    const { request, result } = played!;
    const inFight = request.action.time ? undefined : table.round > 0 || request.situation.inFight;
    const fact = note(log, {
      action,
      input: request.input,
      dice: result.answers,
      seed: about,
      inFight,
    });
    known.set(`${log} ${request.situation.eventId}`, fact);
    return { fact, event: request.situation.eventId! };
  }

  /** Plays a half of an attack. Each of its steps is a fact, unless it is a second answer. */
  function playHalf(device: Device, batch: Batch, isTrue = true) {
    const about = `${seed} ${facts.length} ${device.table.device}`;
    const { played } = play(device, batch, () => about);
    for (const { request, result } of isTrue ? [] : played) {
      // A die that only the second answer threw is still a die that was thrown.
      const fact = factOf(request.view.log, request.situation.eventId);
      if (fact) fact.dice = { ...result.answers, ...fact.dice };
    }
    for (const { request, result } of isTrue ? played : []) {
      const { view, actionId: action, input, situation } = request;
      const fact = note(view.log, { action, input, dice: result.answers, seed: about });
      known.set(`${view.log} ${situation.eventId}`, fact);
    }
  }

  /** The GM plays a step for everyone. Phones that are counting tap it too, before or after. */
  function step(byGm: () => Batch, tap: (player: Player) => Batch | false, noteAll: Noter) {
    const counting = present().filter(isCounting);
    const early = counting.filter(() => chance(50));
    const thrown = new Map<string, Data>();
    // A careless phone's dice may be taken for another round's, so all of its rounds roll alike.
    const diceOf = (device: string) => (log: string) =>
      table.round && players.some((each) => each.log === log && each.habit !== 'careless')
        ? `${seed} ${facts.length} ${device} ${log}`
        : log;
    const tapOn = (player: Player) => {
      const batch = tap(player);
      const [played] = batch ? play(player.phone, batch, diceOf('phone')).played : [];
      if (played) thrown.set(player.log, played.result.answers);
    };
    early.forEach(tapOn);
    const { played } = play(gm, byGm(), diceOf('gm'));
    counting.filter((player) => !early.includes(player)).forEach(tapOn);

    for (const { log } of present()) {
      const own = played.filter(({ request }) => request.view.log === log);
      const closing = own.filter(({ request }) => request.actionId !== 'startTurn');
      const dice = Object.assign(
        {},
        ...closing.map(({ result }) => result.answers),
        thrown.get(log),
      );
      noteAll(log, dice);
    }
    return played;
  }
  type Noter = (log: string, dice: Data) => unknown;

  /** Who begins or ends a turn is for the GM's board to say. */
  function noteTurns(played: ReturnType<typeof play>['played'], action: 'startTurn' | 'endTurn') {
    for (const { request, result } of played.filter((each) => each.request.actionId === action)) {
      const player = present().find(({ log }) => log === request.view.log);
      if (!player || request.step === 'missedTurn') continue;
      if (action === 'endTurn' && !takesTurn(player)) continue;
      note(player.log, { action, dice: result.answers, inFight: true });
    }
  }

  function takesTurn(player: Player) {
    const round = `${table.fights} ${table.round}`;
    const isFirst = player.turn !== round;
    player.turn = round;
    return isFirst;
  }

  const tapping = (action: string) => (player: Player) =>
    isInFight(player) && actionBatch(player.log, { action, input: {} });

  function endRound() {
    const played = step(
      () => endRoundBatch(party, table.round),
      tapping('endRound'),
      (log, dice) => note(log, { action: 'endRound', dice }),
    );
    table.round += 1;
    noteTurns(played, 'startTurn');
  }

  function passTime() {
    const minutes = among([4, 8, 8]) * 60 * among([1, 1, 5]);
    const batch = timeBatch(party, { minutes }, true);
    const before = gm.record.days * dayLength + gm.record.minutes;
    const { played } = play(gm, batch);
    // Who tends whom is for the GM to say.
    const careOf = (log: string) => {
      const at = played.findIndex(({ request }) => request.view.log === log);
      return at < 0 ? {} : played.splice(at, 1)[0]!.request.input;
    };
    const passed = gm.record.days * dayLength + gm.record.minutes - before;
    for (const player of present().filter(isCounting)) {
      // A phone that has missed some of the table's time cannot say where these hours lie.
      const { phone, log } = player;
      const { clock, sheet } = phone.view(log).character;
      const isInStep = clock.day * dayLength + Number(sheet.minutesToday) === table.minutes;
      if (passed > 0 && isInStep && !sheet.dead)
        play(phone, timeBatch(log, { minutes: passed }, true));
    }
    for (let left = passed; left > 0;) {
      const from = table.minutes % dayLength;
      const length = Math.min(left, dayLength - from);
      const [action, input] =
        from + length === dayLength
          ? ['passDays', { days: 1 }]
          : ['passHours', { minutes: length }];
      for (const { log } of present())
        note(log, { action, input: { ...careOf(log), from, ...input } });
      table.minutes += length;
      left -= length;
    }
  }

  const writerFor = ({ phone }: Player) => (chance(50) ? gm : phone);

  /** One of the hits that this device shows on this sheet. */
  function someHit(device: Device, log: string) {
    const hits = device.events(log).filter(({ id, entry }) => {
      const fact = factOf(log, id);
      return fact?.action === 'hit' && !fact.isRemoved && !entry.undone && !typedTwice.has(id);
    });
    return hits.length > 0 ? among(hits) : undefined;
  }

  function write(device: Device, ...entries: Parameters<Device['write']>[0]) {
    device.write(entries);
    listeners.acted(device);
  }

  function type(device: Device, log: string, values: Data) {
    const { sheet } = device.view(log).character;
    const effects = effectsByHand(system, sheet, { ...sheet, ...values });
    if (effects.length === 0) return false;
    write(device, byHand(device.table, { log, content: { summary: 'Sheet edited', effects } }));
    return true;
  }

  const moves = {
    time() {
      if (table.round && chance(80)) return endRound();
      if (table.round) {
        step(
          () => endFightBatch(party, true),
          tapping('endFight'),
          (log, dice) => note(log, { action: 'endFight', dice }),
        );
        table.round = 0;
      } else if (chance(35)) passTime();
      else {
        [table.fights, table.round] = [table.fights + 1, 1];
        const minutesToday = table.minutes % dayLength;
        for (const { log } of present())
          note(log, {
            edit: (sheet) => Object.assign(sheet, { turnCounted: false, minutesToday }),
          });
        const typed = Object.fromEntries(players.map(({ log }, index) => [log, index]));
        if (chance(50)) write(gm, ...fightStartEntries(gm.table, party));
        else noteTurns(play(gm, initiativeBatch(party, { typed })).played, 'startTurn');
      }
    },
    next() {
      const { now, isLastOfRound } = gm.turns;
      if (!hasTurnOrder(gm.record) || !now || isLastOfRound) return;
      const { played } = play(gm, nextTurnBatch(party, table.round, now.id));
      noteTurns(played, 'endTurn');
      noteTurns(played, 'startTurn');
    },
    endMyTurn(player: Player) {
      const { phone, log, isLive, habit } = player;
      const isUp =
        !hasTurnOrder(gm.record) || (gm.turns.now?.id === log && !gm.turns.isLastOfRound);
      if (!table.round || !isUp || !isInFight(player) || (!isLive && habit === 'careless')) return;
      if (phone.sheet(log).turnCounted || !takesTurn(player)) return;
      const [played] = play(phone, actionBatch(log, { action: 'endTurn', input: {} })).played;
      note(log, { action: 'endTurn', dice: played!.result.answers });
    },
    hit(player: Player) {
      if (table.round) act(writerFor(player), player.log, 'hit', game.hit(die(999)));
    },
    sendHits({ log }: Player) {
      const hits = times(die(2), targetAt(log)).map((hit) => ({ ...hit, own: game.hit(die(999)) }));
      if (table.round) playHalf(gm, attackBatch(party, { ...typedAttack(hits), sentTo: [log] }));
    },
    attack({ phone, log }: Player) {
      const target = among(present()).log;
      if (!table.round || target === log || phone.status(log).dead) return;
      const weapon = coerce(itemShape(system, 'weapons'), game.weapon) as Weapon;
      playHalf(phone, attackBatch(log, weaponAttack(phone.view(log), weapon, [target])));
    },
    answer(player: Player) {
      const [{ log, phone }, first] = [player, writerFor(player)];
      // Whoever is out of touch may answer too, not knowing that the other has.
      for (const device of [first, ...(chance(50) ? [first === gm ? phone : gm] : [])]) {
        const [posted] = table.round ? blowsAt(device.table, log) : [];
        if (!posted) continue;
        const reaction = among(['dodge', 'melee', 'none']);
        playHalf(device, answerBatch(log, posted.id, { reaction }), !answered.has(posted.id));
        answered.add(posted.id);
      }
    },
    rescue({ log }: Player) {
      const medic = among(present());
      if (!table.round || medic.log === log || medic.phone.view(log).character.party !== party)
        return;
      const [action, inputBy] = game.rescue;
      const device = writerFor(medic);
      const hasTried = device.sheet(log).rescuers.some(({ id }: Data) => id === medic.log);
      if (!hasTried) act(device, log, action, inputBy(medic.log));
    },
    cheatDeath(player: Player) {
      const device = writerFor(player);
      const { action, input } = device.status(player.log).cheatDeath ?? {};
      if (action) act(device, player.log, action, input);
    },
    condition(player: Player) {
      const lasts = among(['turns', 'rounds', 'fight', 'hours', 'days']);
      const trait = { name: `Curse ${facts.length}`, lasts, duration: die(4), modifier: -die(2) };
      if (table.round) act(writerFor(player), player.log, 'addTrait', trait);
    },
    spend: (player: Player) => game.spend && act(writerFor(player), player.log, ...game.spend),
    gameNight() {
      if (!system.actions.newGameNight || table.round) return;
      play(gm, gameNightBatch(party));
      for (const { log } of present()) note(log, { action: 'newGameNight' });
    },
    outage(player: Player) {
      setLive(player, !player.isLive);
    },
    swapCodes: meet,
  };

  const oddMoves = {
    oneCode: ({ phone }: Player) => (chance(50) ? hear(gm, phone) : hear(phone, gm)),
    withoutGm: ({ phone }: Player) => hear(phone, among(present()).phone),
    extraTap(player: Player) {
      const batch =
        table.round && !player.isLive && player.habit === 'careless' && tapping('endRound')(player);
      if (batch) play(player.phone, batch);
    },
    misTap(player: Player) {
      const device = writerFor(player);
      if (!table.round || device.status(player.log).dead) return;
      const hit = actionBatch(player.log, { action: 'hit', input: game.hit(die(999)) });
      play(device, device === gm && chance(50) ? endRoundBatch(party, table.round) : hit);
      device.undo();
      listeners.acted(device);
    },
    hitTypedTwice({ log, phone, isLive }: Player) {
      const first =
        table.round &&
        !isLive &&
        !phone.status(log).dead &&
        act(gm, log, 'hit', game.hit(die(999)));
      if (!first) return;
      const batch = actionBatch(log, { action: 'hit', input: first.fact.input! });
      const [played] = play(phone, batch, () => first.fact.seed).played;
      const second = played!.request.situation.eventId!;
      known.set(`${log} ${second}`, first.fact);
      typedTwice.add(first.event).add(second);
    },
    edit(player: Player) {
      const [device, { log }] = [writerFor(player), player];
      const [trait, lowest] = game.trait;
      const name = among([trait, game.tally, !corrects && game.track]);
      if (!name) return;
      const amount = die(3);
      const value =
        name === trait ? lowest + amount * (lowest > 20 ? 5 : 1) : device.sheet(log)[name] + amount;
      const edit = (sheet: any) => (sheet[name] = name === trait ? value : sheet[name] + amount);
      if (type(device, log, { [name]: value })) note(log, { edit });
    },
    houseRule() {
      if (!game.rule) return;
      const [name, other] = game.rule;
      const value = table.options[name] === other ? system.options.initial[name]! : other;
      table.options = { ...table.options, [name]: value };
      const rules = { ...gm.record.rules, options: table.options };
      write(gm, ...ruleEntries(gm.table, system, party, 'House rule', rules));
    },
    correct(player: Player) {
      const [device, { log }] = [writerFor(player), player];
      const past = corrects && someHit(device, log);
      if (!past) return;
      const fact = factOf(log, past.id)!;
      const input = { ...fact.input, [game.force]: game.hit(die(999))[game.force]! };
      const request = { ...requestOf(system, past.entry, past.before.sheet as any)!, input };
      const result = playAction(request.action, request.situation, input, fact.dice, (question) =>
        answerTo(question, fact.seed),
      );
      fact.input = input;
      if (result.done) write(device, rewritten(past.entry, request, result, 'corrected'));
    },
    remove(player: Player) {
      const [device, { log }] = [writerFor(player), player];
      const past = corrects && someHit(device, log);
      if (!past) return;
      factOf(log, past.id)!.isRemoved = true;
      write(
        device,
        ...past.copies.map(({ standing }) =>
          revision(standing, { ...contentOf(standing), undone: true, isRemoved: true }),
        ),
      );
    },
    leave(player: Player) {
      if (!chance(20) || table.round || present().length < 2) return;
      const { phone, log } = player;
      write(phone, byHand(phone.table, amendment(log, 'Left the party', { party: '' })));
      if (player.isLive) hear(gm, phone);
      player.hasLeft = true;
    },
  };

  const times = <Item>(count: number, item: Item) => Array<Item>(count).fill(item);
  const deck: ((player: Player) => unknown)[] = [
    ...Object.values(moves),
    ...times(5, moves.time),
    ...times(3, moves.hit),
    ...times(2, moves.next),
    ...times(2, moves.outage),
    ...times(2, moves.answer),
    moves.rescue,
    ...(isPlain ? [] : Object.values(oddMoves)),
  ];

  function deal() {
    among(deck)(among(present()));
    share();
  }

  /** The fight ends, and everyone meets. Whoever had left comes back. */
  function gather() {
    while (table.round) moves.time();
    for (const player of players.filter(({ hasLeft }) => hasLeft)) {
      const { phone, log } = player;
      hear(phone, gm);
      write(phone, joiningEntry(phone.table, log, party, 'Joined', {}));
      note(log, {
        edit: (sheet) =>
          (sheet.minutesToday = Math.min(sheet.minutesToday, table.minutes % dayLength)),
      });
      player.hasLeft = false;
    }
    for (const player of players) setLive(player, true);
    share();
  }

  return {
    gm,
    players,
    devices,
    facts,
    table,
    typedTwice,
    listeners,
    chance,
    factOf,
    play,
    write,
    deal,
    share,
    gather,
  };
}

export type Dealer = Awaited<ReturnType<typeof newDealer>>;
