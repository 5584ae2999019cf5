// A round that was ended once is never ended again, so a name that was used twice would skip one.
import { describe, expect, test } from 'vitest';
import { amendment } from '../../src/table/changes';
import { roundOn } from '../../src/table/views';
import { newGm, type Device } from '../support/table';
import { meet, pair } from './pair';

const BLEEDER = { location: 'leftLeg', damage: 17, type: 'R' };

function endRounds(device: Device, log: string, count: number) {
  for (let round = 0; round < count; round++) device.act(log, 'endRound');
}

function roundsPlayed(device: Device, log: string) {
  return device.events(log).filter(({ entry }) => entry.cause?.action === 'endRound').length;
}

test('rounds still end for a character who fought alone, then in a party, and has left it', async () => {
  const gm = await newGm();
  const evan = gm.make('Evan');
  const moveTo = (party: string) => gm.write([amendment(evan, 'Moved', { party })]);
  endRounds(gm, evan, 3);
  moveTo(gm.party);
  endRounds(gm, evan, 2);
  moveTo('');
  gm.act(evan, 'endFight');
  expect(roundOn(gm.table, gm.view(evan))).toBeUndefined();

  endRounds(gm, evan, 1);
  expect([roundsPlayed(gm, evan), roundOn(gm.table, gm.view(evan))]).toEqual([6, 2]);

  moveTo(gm.party);
  endRounds(gm, evan, 1);
  expect(roundsPlayed(gm, evan)).toBe(7);
});

test('the next fight skips no round after the board ended one without a phone’s last rounds', async () => {
  const { gm, phone, log } = await pair();
  gm.strike(log, { damage: 4 });
  meet(phone, gm);
  endRounds(phone, log, 3);
  gm.endFight();
  meet(phone, gm);

  gm.startFight();
  gm.endRound();
  expect(roundsPlayed(gm, log)).toBe(4);
});

test('a phone plays on after the GM’s late ending of an earlier round has met its own', async () => {
  const { gm, phone, log } = await pair();
  endRounds(phone, log, 3);
  gm.strike(log, BLEEDER);
  endRounds(gm, log, 1);
  meet(phone, gm);
  // Its rounds 2 and 3 wait for the GM.
  expect(phone.sheet(log).bloodLoss).toBe(3);

  endRounds(phone, log, 1);
  expect([phone.sheet(log).bloodLoss, roundOn(phone.table, phone.view(log))]).toEqual([6, 3]);
});

test('a phone that joined during the fight counts the GM’s rounds, and none of its own', async () => {
  const gm = await newGm();
  gm.startFight();
  const log = gm.join('Evan', { T: 54, bleeding: 1 });
  const phone = gm.phoneFor(log);
  phone.table = { ...phone.table, liveWithGm: [] };
  endRounds(phone, log, 3);
  gm.endRound();
  meet(phone, gm);
  gm.endRound();
  gm.endRound();
  expect(gm.sheet(log).bloodLoss).toBe(3);
});

test('End round leaves a character as their phone did, if that has ended it already', async () => {
  const { gm, phone, log } = await pair();
  gm.strike(log, BLEEDER);
  meet(phone, gm);
  endRounds(phone, log, 1);
  const sheet = phone.sheet(log);
  meet(phone, gm);

  gm.endRound();
  expect(gm.sheet(log)).toEqual(sheet);
  expect([sheet.bloodLoss, gm.record.fight?.round]).toEqual([3, 2]);
});

describe('rounds that a phone ends after a fight', () => {
  async function playOn(rounds: number) {
    const { gm, phone, log } = await pair({ bleeding: 1 }, { inFight: false });
    const korr = gm.join('Korr', { T: 99, bleeding: 1 });
    gm.startFight();
    gm.endRound();
    gm.endFight();
    meet(phone, gm);
    endRounds(phone, log, rounds);
    const standing = () => ({
      lost: [log, korr].map((each) => gm.sheet(each).bloodLoss),
      doubts: gm.view(log).doubts,
      round: gm.record.fight?.round,
    });
    return { gm, phone, log, standing };
  }

  test('neither skip nor double the bleeding in the next one', async () => {
    const { gm, phone, log, standing } = await playOn(2);
    meet(phone, gm);
    gm.startFight();
    meet(phone, gm);
    endRounds(phone, log, 1);
    gm.endRound();
    meet(phone, gm);
    expect(standing()).toEqual({ lost: [4, 2], doubts: 0, round: 2 });
  });

  test.each([1, 2])(
    'count, %i of them, though the board hears only once the next has begun',
    async (rounds) => {
      const { gm, phone, standing } = await playOn(rounds);
      gm.startFight();
      meet(phone, gm);
      gm.endRound();
      expect(standing()).toEqual({ lost: [2 + rounds, 2], doubts: 0, round: 2 });
    },
  );
});
