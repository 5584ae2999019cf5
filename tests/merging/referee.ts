// Plays one dealt game to its end, answers as someone who was at the table would, and judges it.
import { dequal } from 'dequal/lite';
import { expect } from 'vitest';
import { sum } from '../../src/engine/numbers';
import type { DoubtAnswer } from '../../src/log/doubt';
import type { LogEvent } from '../../src/log/fold';
import { snapshotOf } from '../../src/log/fold/snapshot';
import { answerEntries, playingAgain, type OpenDoubt } from '../../src/table/settle/answers';
import type { Device } from '../support/table';
import { newDealer, type Dealer } from './dealer';
import type { Game } from './games';
import { trueSheet, withoutIds } from './true-history';

const MOVES = 45;

export interface Verdict {
  fights: number;
  /** How many doubts of each kind the table had to answer. */
  asked: Record<string, number>;
  faults: string[];
}

export async function judge(game: Game, seed: number, isPlain: boolean): Promise<Verdict> {
  const dealer = await newDealer(game, seed, isPlain);
  const { gm, players } = dealer;
  const verdict: Verdict = { fights: 0, asked: {}, faults: [] };
  const fault = (what: string) => verdict.faults.push(`${game.id}, seed ${seed}: ${what}`);
  watchForHarmBySync(dealer, fault);
  dealer.share();

  /** Gives false where it takes the end of the game to tell which answer was true. */
  function answerOne(log: string, pick?: number) {
    const doubt = gm.view(log).doubts > 0 && gm.doubt(log);
    if (!doubt) return false;
    const answers = trueAnswers(dealer, doubt);
    if (answers.length > 1 && pick === undefined) return false;
    verdict.asked[doubt.kind] = (verdict.asked[doubt.kind] ?? 0) + 1;
    if (answers.length === 0) dealer.play(gm, playingAgain(doubt));
    else dealer.write(gm, ...answerEntries(doubt, answers[(pick ?? 0) % answers.length]!));
    return true;
  }

  for (let move = 0; move < MOVES; move++) {
    dealer.deal();
    for (const { log, hasLeft } of players) {
      while (!hasLeft && dealer.chance(60) && answerOne(log)) dealer.share();
    }
  }
  dealer.gather();

  for (const { log } of players) {
    const truth = withoutIds(trueSheet(gm.system, dealer.facts, log, game.start));
    const [table, asked] = [gm.table, verdict.asked];
    // Two answers can name the same round, and only the sheet that they leave tells them apart.
    const isRight = [0, 1].some((pick) => {
      [gm.table, verdict.asked] = [table, { ...asked }];
      for (let count = 0; count < 50 && answerOne(log, pick); count++);
      return gm.view(log).doubts === 0 && dequal(withoutIds(gm.sheet(log)), truth);
    });
    if (!isRight) fault(describe(dealer, log, truth));
  }

  dealer.share();
  for (const { log } of players) {
    const whole = snapshotOf(log, gm.system, gm.table.logs[log]!);
    if (whole.unsettled) fault(`${log} is left unsettled: ${whole.unsettled}`);
    if (!dealer.devices.every(({ table }) => dequal(table.snapshots[log], whole))) {
      fault(`the devices do not agree on ${log}`);
    }
  }
  return { ...verdict, fights: dealer.table.fights };
}

/** A death or a maiming may show on a device only once someone has brought it about on one. */
function watchForHarmBySync({ gm, players, listeners }: Dealer, fault: (what: string) => void) {
  const seen = new Set<string>();
  const harmsOn = (device: Device) =>
    players.flatMap(({ log }) => {
      const sheet = device.table.snapshots[log]?.record.sheet as any;
      const harms = sheet
        ? [...(gm.system.maimings?.on(sheet) ?? []), ...(sheet.dead ? ['kills'] : [])]
        : [];
      return harms.map((harm) => `${harm}: ${log}`);
    });
  listeners.acted = (device) => harmsOn(device).forEach((harm) => seen.add(harm));
  listeners.heard = (device) => {
    for (const harm of harmsOn(device).filter((each) => !seen.has(each))) {
      fault(`a sync ${harm}`);
      seen.add(harm);
    }
  };
}

/** None, for a doubt that is answered by playing the event again. */
function trueAnswers({ typedTwice, factOf }: Dealer, doubt: OpenDoubt): DoubtAnswer[] {
  const { kind, answers, copy } = doubt;
  const { log, event } = copy.first;
  const fact = factOf(log, event);
  switch (kind) {
    case 'grave':
    case 'die':
      return [];
    case 'rounds':
      return [answers[0]!];
    case 'twice': {
      const isGone = ({ id, entry }: LogEvent) => entry.undone && factOf(log, id) === fact;
      return [answers[typedTwice.has(event) && !doubt.events.some(isGone) ? 0 : 1]!];
    }
    case 'value':
      return [answers.find(({ label }) => label === 'Count both changes') ?? answers[0]!];
    case 'fork': {
      const isTrue = ({ changes }: DoubtAnswer) => {
        const { undone, cause } = copy.revisions.find(({ id }) => id === changes[0]!.like)!;
        return fact?.isRemoved
          ? undone
          : !undone &&
              Object.entries(fact?.input ?? {}).every(([name, value]) =>
                dequal(cause?.input[name], value),
              );
      };
      return [answers.find(isTrue) ?? answers[0]!];
    }
    case 'when': {
      const named = answers.filter(({ label }) => `${label},`.startsWith(`It was ${fact?.when},`));
      return named.length > 0 ? named : answers;
    }
  }
}

function describe({ gm, facts, players }: Dealer, log: string, truth: any) {
  const sheet = withoutIds(gm.sheet(log));
  const wrong = Object.keys(truth)
    .filter((name) => !dequal(sheet[name], truth[name]))
    .map((name) => `${name} is ${JSON.stringify(sheet[name])}, not ${JSON.stringify(truth[name])}`);
  const events = gm.events(log).flatMap(({ id, entry, copies }) => {
    const by = copies.map(({ first, standing }) =>
      [
        first.device,
        first.order,
        standing.aside,
        standing.undone && 'undone',
        standing.mark,
        standing.doubt?.kind,
      ]
        .filter(Boolean)
        .join(' '),
    );
    const dice = JSON.stringify(entry.cause?.answers ?? entry.effects).slice(0, 70);
    return entry.settles
      ? []
      : `  ${entry.step ? id : `round ${entry.when.round}`} ${entry.summary} ${dice} (${by.join(', ')})`;
  });
  const told = facts
    .filter((fact) => fact.log === log && !fact.isRemoved)
    .map(
      ({ action = 'edit', when, dice = {} }) =>
        `${action} ${when} ${JSON.stringify(dice).slice(0, 70)}`,
    );
  const { habit } = players.find((player) => player.log === log)!;
  return [
    `${log}, who taps ${habit}: ${wrong.join('; ').slice(0, 300)}`,
    ...events,
    `truly: ${told.join(', ')}`,
  ].join('\n');
}

/** Judges the games of seeds 1 to `count`, and fails at any fault. */
export async function judgeAll(game: Game, count: number, isPlain: boolean) {
  const verdicts = [];
  for (let seed = 1; seed <= count; seed++) verdicts.push(await judge(game, seed, isPlain));
  expect(
    verdicts
      .flatMap(({ faults }) => faults)
      .slice(0, 3)
      .join('\n\n'),
  ).toBe('');
  // A kill or a maiming that waits for its tap, or a die that a player owes, is no question about the table.
  const asked = verdicts.map(({ asked: { grave: _, die: __, ...others } }) =>
    sum(Object.values(others)),
  );
  return { questions: sum(asked), fights: sum(verdicts.map(({ fights }) => fights)) };
}
