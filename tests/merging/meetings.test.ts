// What a table sees when its devices meet: the numbers, and the words that explain them.
import { describe, expect, test } from 'vitest';
import type { Die } from '../../src/engine/dice';
import { isData, mapValues, type Data } from '../../src/engine/fields';
import { fold, standingIn } from '../../src/log/fold';
import { answerEntries, playingAgain } from '../../src/table/settle/answers';
import { gameNightBatch } from '../../src/table/time/game-night';
import { timeBatch } from '../../src/table/time/pass';
import { endFightBatch } from '../../src/table/turns/fight';
import { fightStartEntries } from '../../src/table/turns/fight-start';
import { newGm, type Device } from '../support/table';

const BLEEDER = { location: 'leftLeg', type: 'R', damage: 17 };
const lucky = () => 1;

/** Evan and Bob each have a phone, and both have just dropped out of touch. */
async function apart(sheet: Data = {}, { systemId = 'lethal', inFight = true } = {}) {
  const gm = await newGm(systemId);
  const [evan, bob] = [gm.join('Evan', { T: 34, ...sheet }), gm.join('Bob', { T: 34 })];
  const phones = [gm.phoneFor(evan), gm.phoneFor(bob)] as const;
  const startFight = () => gm.write(fightStartEntries(gm.table, gm.party));
  if (inFight) startFight();

  function meet() {
    for (const phone of phones) gm.hear(phone);
    for (const phone of phones) phone.hear(gm);
    expect(phones[0].table.snapshots[evan]).toEqual(gm.table.snapshots[evan]);
    return { ...gm.sheet(evan), doubts: gm.view(evan).doubts, line: gm.lines.at(-1) };
  }
  meet();
  for (const phone of phones) phone.table = { ...phone.table, liveWithGm: [] };

  function answer(words: string) {
    const doubt = gm.doubt(evan)!;
    gm.write(
      answerEntries(
        doubt,
        doubt.answers.find(({ label }) => label === words)!,
      ),
    );
  }
  const rounds = (count: number) => Array.from({ length: count }, () => gm.endRound());
  const hit = (device: Device, input: Data, die?: Die) =>
    device.act(evan, 'hit', { location: 'torso', type: 'I', ...input }, die)!;
  const staunch = (die = lucky) =>
    phones[1].act(evan, 'staunch', { medic: { skill: 60, member: bob } }, die)!;
  return {
    gm,
    phone: phones[0],
    medic: phones[1],
    evan,
    bob,
    startFight,
    meet,
    answer,
    rounds,
    hit,
    staunch,
  };
}

describe('a phone that counted nothing', () => {
  test('bleeds in the rounds that the GM ended after its hit', async () => {
    const { phone, hit, rounds, meet } = await apart();
    hit(phone, BLEEDER);
    rounds(2);
    expect(meet()).toMatchObject({
      bloodLoss: 6,
      doubts: 0,
      line: 'Evan’s phone: “Hit to the left leg” in round 1. Rounds 1 and 2 were played again, so Evan’s blood loss is 6.',
    });
  });

  test.each([0, -5e11, 3_600_000])(
    'and not in those before it, with its clock %i ms out',
    async (lead) => {
      const { gm, phone, evan, hit, rounds, meet } = await apart();
      phone.clockLead = lead;
      rounds(5);
      hit(phone, BLEEDER);
      expect(meet()).toMatchObject({ bleeding: 3, bloodLoss: 0, doubts: 0, line: undefined });
      expect(gm.events(evan).find(({ entry }) => entry.cause?.action === 'hit')!.when.round).toBe(
        6,
      );
    },
  );

  test('has its hit in order among the board’s, whatever its clock says', async () => {
    const { gm, phone, evan, hit, meet } = await apart();
    phone.clockLead = -3_600_000;
    hit(gm, { damage: 6 });
    hit(phone, { damage: 7 });
    hit(gm, { damage: 8 });
    meet();
    expect(gm.events(evan).flatMap(({ entry }) => entry.cause?.input.damage ?? [])).toEqual([
      6, 7, 8,
    ]);
  });

  test('is asked about where its clock is plainly wrong and was never measured', async () => {
    const { gm, phone, evan, hit, rounds, answer } = await apart();
    phone.clockLead = -5e11;
    rounds(1);
    hit(phone, BLEEDER);
    rounds(1);
    gm.hear(phone, { byFile: true });
    expect(gm.doubt(evan)!.title).toBe('When was Evan hit?');
    answer('It was in round 2');
    expect(gm.sheet(evan).bloodLoss).toBe(3);
  });
});

describe('a replay', () => {
  test('that would maim waits for a tap, and names what the board had missed', async () => {
    const { gm, phone, evan, hit, rounds, meet } = await apart();
    hit(phone, { damage: 9 });
    phone.act(evan, 'endRound');
    rounds(1);
    hit(gm, { location: 'leftArm', type: 'R', damage: 13 }, (sides) => (sides === 100 ? 20 : 3));
    const lost = () => meet().maimings.map(({ kind }: Data) => kind);
    expect(lost()).toEqual(['fingers']);
    expect(gm.doubt(evan)!.detail).toMatch(
      /^With “Hit to the torso”, which the board had not heard of, this is Crippling and takes the left arm\./,
    );
    gm.play(playingAgain(gm.doubt(evan)!));
    expect([lost(), gm.view(evan).doubts]).toEqual([['arm'], 0]);
  });

  test('rolls a scatter by itself, and says what the hit now is', async () => {
    const { gm, phone, evan, hit, meet } = await apart();
    hit(phone, { damage: 5 });
    // Resist fails and Agility passes, so nothing is dropped.
    const rolls = [90, 1];
    const { answers } = hit(gm, { location: 'leftArm', damage: 9 }, () => rolls.shift()!).result;
    expect(answers).not.toHaveProperty('scatter');
    meet();
    expect(gm.doubt(evan)!.detail).toContain(
      'this is Serious and takes fingers from the left arm.',
    );
    expect(gm.attempt(playingAgain(gm.doubt(evan)!)).done).toBe(true);
    expect([gm.status(evan).brief, gm.view(evan).doubts]).toEqual(['Serious', 0]);
  });

  test('that is no graver than a worse wound needs no tap', async () => {
    const { gm, phone, evan, hit, meet } = await apart();
    hit(phone, { location: 'head', damage: 5 });
    hit(gm, { damage: 9 });
    const { doubts, line } = meet();
    expect([gm.status(evan).brief, doubts]).toEqual(['Serious', 0]);
    expect(line).toContain('“Hit to the torso” (now Serious injury) was played again');
  });

  test('asks for a die that matters, after saying what is certain', async () => {
    const { gm, phone, evan, rounds, meet } = await apart({}, { systemId: 'wfrp' });
    phone.act(evan, 'hit', { location: 'body', damage: 26 });
    phone.act(evan, 'gainCondition', { condition: 'bleeding', amount: 1 });
    rounds(4);
    expect(meet()).toMatchObject({ dead: false, doubts: 1 });
    const doubt = gm.doubt(evan)!;
    expect(doubt).toMatchObject({
      kind: 'die',
      title: expect.stringMatching(/^Round \d needs a roll$/),
    });
    expect(doubt.detail).toMatch(/^With “Hit to the body”.*which the board had not heard of/);
    gm.play(playingAgain(doubt));
    expect(meet()).toMatchObject({ doubts: 0 });
  });

  test('goes by a house rule that the phone had not heard of', async () => {
    const { gm, phone, hit, meet } = await apart({ armour: { torso: { I: 4 } } });
    const options = { ...gm.record.rules.options, armourWear: false };
    gm.changeRules(gm.party, { options });
    expect((hit(phone, { damage: 16 }).result.sheet as any).wear.torso.I).toBeGreaterThan(0);
    const { wear, doubts, line } = meet();
    expect([wear.torso.I, doubts]).toEqual([0, 0]);
    expect(line).toContain('“Hit to the torso” was played again');
  });
});

describe('the GM’s count is the table’s', () => {
  test.each([1, 2])(
    '%i rounds ended early wait, so a staunch in round 1 is in time',
    async (count) => {
      const { gm, phone, evan, staunch, rounds, meet } = await apart({ bleeding: 2 });
      for (let round = 0; round < count; round++) phone.act(evan, 'endRound');
      expect(meet().line).toMatch(
        /^Rounds? 1 (and 2 )?on Evan’s phone will count when the GM gets there\.$/,
      );
      staunch();
      meet();
      rounds(1);
      expect(meet()).toMatchObject({ bleeding: 0, bloodLoss: 0, doubts: 0 });
      expect(gm.act(evan, 'endTurn')!.request.wasPlayed).toBe(false);
    },
  );

  test('a turn that a phone ended in a round to come is still its player’s to take', async () => {
    const { gm, phone, evan, rounds, meet } = await apart({ stunned: 3 });
    gm.arrange({ Evan: 20, Bob: 10 });
    meet();
    for (const action of ['endTurn', 'endRound', 'endTurn', 'endRound']) phone.act(evan, action);
    expect(meet().stunned).toBe(2);
    rounds(1);
    expect([gm.turns.now!.name, gm.sheet(evan).stunned]).toEqual(['Evan', 2]);
  });

  test('a round that waits keeps its dice', async () => {
    const { gm, phone, evan, meet } = await apart(
      { conditions: { ablaze: 1 } },
      { systemId: 'wfrp' },
    );
    const { answers, sheet } = phone.act(evan, 'endRound', {}, (sides) =>
      Math.min(sides, 7),
    )!.result;
    expect(Object.keys(answers)).not.toEqual([]);
    meet();
    gm.endRound();
    expect(meet()).toMatchObject(sheet);
  });

  test('a phone that missed the fight’s start counts the same three rounds', async () => {
    const { gm, phone, evan, startFight, meet } = await apart({ bleeding: 1 }, { inFight: false });
    startFight();
    for (let round = 0; round < 3; round++) {
      gm.endRound();
      phone.act(evan, 'endRound');
    }
    expect(meet()).toMatchObject({ bloodLoss: 3, doubts: 0 });
  });

  test.each([
    ['1 round', 1],
    ['2 rounds', 2],
  ])('if the fight ends first, the table is asked how long it was: %s', async (label, lost) => {
    const { gm, phone, evan, rounds, meet, answer } = await apart({ bleeding: 1 });
    for (let round = 0; round < 3; round++) phone.act(evan, 'endRound');
    rounds(1);
    meet();
    gm.play(endFightBatch(gm.party, true));
    expect(gm.doubt(evan)).toMatchObject({
      title: 'How many rounds did the fight have?',
      detail: 'The GM ended 1, and Evan’s phone 3.',
    });
    answer(label);
    expect(meet()).toMatchObject({ bloodLoss: lost, doubts: 0 });
  });

  test.each([
    ['It was in round 1', 15],
    ['It was in round 6', 0],
  ])(
    'where a phone’s count and its clock disagree, the table is asked: %s',
    async (label, lost) => {
      const { gm, phone, evan, hit, rounds, meet, answer } = await apart({ T: 39 });
      rounds(5);
      hit(phone, BLEEDER);
      phone.act(evan, 'endRound');
      meet();
      expect(gm.doubt(evan)!.title).toBe('Was Evan hit in round 6 or in round 1?');
      answer(label);
      expect(meet()).toMatchObject({ bloodLoss: lost });
    },
  );

  test('the board’s log drops a round of the phone’s that the GM’s has replaced', async () => {
    const { gm, phone, evan, staunch, rounds, meet } = await apart({ bleeding: 2 });
    phone.act(evan, 'endRound');
    staunch();
    rounds(1);
    expect(meet()).toMatchObject({ bloodLoss: 0, doubts: 0 });
    const told = standingIn(gm.table.logs[evan]!).filter(({ step }) => step === 'round');
    expect(told.map(({ standing }) => standing.gains)).toEqual([[]]);
  });
});

describe('a rescue', () => {
  test('that fails can be tried again once the round has ended, even out of touch', async () => {
    const { medic, bob, staunch, rounds, meet } = await apart({ bleeding: 2 });
    expect(staunch(() => 90).result.verdict.label).toBe('Still bleeding');
    rounds(1);
    medic.act(bob, 'endRound');
    expect(staunch().result.verdict.succeeded).toBe(true);
    expect(meet()).toMatchObject({ bleeding: 0, bloodLoss: 2, doubts: 0 });
  });

  test('and once live again, by a medic who counted nothing', async () => {
    const { staunch, rounds, meet } = await apart({ bleeding: 2 });
    staunch(() => 90);
    rounds(1);
    meet();
    expect(staunch().result.verdict.succeeded).toBe(true);
    expect(meet()).toMatchObject({ bleeding: 0, bloodLoss: 2, doubts: 0 });
  });

  test('is timed by whoever did it', async () => {
    const sheet = { T: 40, S: 40, WP: 40, conditions: { bleeding: 2 } };
    const { gm, medic, evan, bob, rounds, meet } = await apart(sheet, { systemId: 'wfrp' });
    rounds(3);
    medic.act(evan, 'staunch', { healer: { skill: 60, member: bob } }, lucky);
    rounds(2);
    const { lost, doubts, line } = meet();
    expect([lost, doubts, gm.sheet(evan).conditions.bleeding]).toEqual([6, 0, 0]);
    expect(line).toMatch(/^Bob’s phone: “.*” in round 4\. Rounds 4 and 5 were played again/);
  });
});

describe('a step of the table is for everyone who was there', () => {
  test('a new game night refills Fate that the GM did not know was spent', async () => {
    const { gm, phone, evan, meet } = await apart({ fate: 2 }, { inFight: false });
    expect(phone.act(evan, 'spendFate', { use: 'bonus' })!.result.sheet.fateSpent).toBe(1);
    gm.play(gameNightBatch(gm.party));
    expect(meet()).toMatchObject({
      fateSpent: 0,
      doubts: 0,
      line: expect.stringContaining(
        '“New game night” (now Fate refilled to 2) was played again for Evan.',
      ),
    });
  });

  test('hours pass for someone whom the GM took for dead', async () => {
    const { gm, phone, evan, hit, meet } = await apart({ fate: 2 });
    hit(gm, { location: 'head', damage: 60 });
    gm.play(endFightBatch(gm.party, true));
    meet();
    phone.act(evan, 'burnFate');
    gm.play(timeBatch(gm.party, { minutes: 8 * 60 }, true));
    expect(meet()).toMatchObject({
      dead: false,
      minutesToday: 8 * 60,
      doubts: 0,
      line: expect.stringContaining('“Rest for 8 hours” was played again'),
    });
  });

  test('rounds of bleeding count, though the phone then entered a death and burned Fate', async () => {
    const { phone, evan, hit, rounds, meet } = await apart({ bleeding: 1, fate: 2 });
    rounds(3);
    hit(phone, { location: 'head', damage: 60 });
    phone.act(evan, 'burnFate');
    expect(meet()).toMatchObject({ dead: false, bloodLoss: 3, doubts: 0 });
  });
});

test('a hit that both devices entered is asked about', async () => {
  const { gm, phone, evan, hit, meet, answer } = await apart();
  const once = hit(gm, { damage: 8 }).result.sheet;
  hit(phone, { damage: 8 });
  meet();
  expect(gm.doubt(evan)!.title).toBe('Were these two hits, or one typed twice?');
  answer('One, typed twice');
  expect(meet()).toMatchObject({ ...once, doubts: 0 });
});

test('the fold gives the same sheets with rules that throw', async () => {
  const { gm, phone, evan, hit, rounds } = await apart();
  hit(phone, BLEEDER);
  phone.act(evan, 'endRound');
  rounds(2);
  hit(gm, { location: 'head', damage: 60 });
  const unsettled = [...new Set([...gm.table.logs[evan]!, ...phone.table.logs[evan]!])];
  gm.hear(phone);

  const refuse = () => {
    throw new Error('The fold ran a rule.');
  };
  /** The same fields, with every function replaced. */
  const broken = (value: any): any =>
    typeof value === 'function'
      ? refuse
      : isData(value) && !('kind' in value)
        ? mapValues(value, broken)
        : value;
  const throwing = broken(gm.system);
  expect(() => throwing.actions.hit.procedure()).toThrow('ran a rule');
  for (const entries of [unsettled, gm.table.logs[evan]!]) {
    expect(fold(evan, throwing, entries)).toEqual(fold(evan, gm.system, entries));
  }
});
