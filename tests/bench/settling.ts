// A GM and a phone that have each played a long campaign without the other, on the pure table.
import { afterReceiving } from '../support/memory';
import { settle } from '../../src/table/settle';
import { timeBatch } from '../../src/table/time/pass';
import { endFightBatch } from '../../src/table/turns/fight';
import { fightStartEntries } from '../../src/table/turns/fight-start';
import { newGm } from '../support/table';
import { ratio, type Figure } from './figure';
import { median } from './stopwatch';

const FIGHTS = 30;
const TRIES = 5;

/** In each fight the phone starts to bleed and counts two rounds of the GM's four. A day follows. */
async function longApart(fights: number) {
  const gm = await newGm();
  const evan = gm.join('Evan', { T: 54 });
  const phone = gm.phoneFor(evan);
  phone.table = { ...phone.table, liveWithGm: [] };
  const type = (bleeding: number) =>
    phone.write([
      {
        log: evan,
        content: { summary: 'Edit', effects: [['set', ['sheet', 'bleeding'], bleeding]] },
      },
    ]);
  const day = { minutes: gm.system.recovery.hoursInDay * 60 };

  for (let fight = 0; fight < fights; fight++) {
    gm.write(fightStartEntries(gm.table, gm.party));
    for (let round = 1; round <= 4; round++) {
      if (round !== 4) type(Number(round === 2));
      if (round <= 2) phone.act(evan, 'endRound');
      gm.endRound();
    }
    gm.play(endFightBatch(gm.party, true));
    gm.play(timeBatch(gm.party, day, true));
    phone.play(timeBatch(evan, day, true));
  }
  gm.table = afterReceiving(gm.table, phone.table.logs[evan]!);
  return gm.meeting(evan);
}

async function timeSettling(fights: number) {
  const meeting = await longApart(fights);
  const times = Array.from({ length: TRIES }, () => {
    const started = process.cpuUsage();
    settle(meeting);
    return process.cpuUsage(started).user / 1000;
  });
  return { time: median(times), events: meeting.entries.length };
}

export async function benchSettling(): Promise<Figure[]> {
  // The long one goes first, so that the short one is not timed while the code is still cold.
  const [long, short] = [await timeSettling(10 * FIGHTS), await timeSettling(FIGHTS)];
  const measure = `Settling ${long.events} events made apart, against ${short.events}`;
  return [ratio(measure, long.time, short.time, 12)];
}
