import { describe, expect, test } from 'vitest';
import type { Data } from '../../../src/engine/fields';
import { weaponsOf } from '../../../src/engine/fight';
import { range } from '../../../src/engine/numbers';
import { seededDie } from '../../../src/engine/seeded';
import { takesEffect } from '../../../src/log/entry';
import { registry } from '../../../src/systems/registry';
import { answerBatch, dismissBatch } from '../../../src/table/attacks/answer';
import {
  targetAt,
  typedAttack,
  weaponAttack,
  type Attack,
} from '../../../src/table/attacks/attack';
import { mayBeEntered } from '../../../src/table/attacks/attacked';
import { attackBatch } from '../../../src/table/attacks/batch';
import { chipsOf } from '../../../src/table/attacks/options';
import { blowsAt, lastBlowBy, waitingBlows } from '../../../src/table/attacks/post';
import { GM_PICKS, handleOf, targetsFor } from '../../../src/table/attacks/targets';
import { gmEntry } from '../../../src/table/party';
import { newGm, type Device } from '../../support/table';
import { meet } from '../brawl';
import { attackBy, autogun, typing, type Typed } from './range';

const axe = { name: 'Axe', damage: 4, melee: true };

/** Kell, who is up and on a phone, and three Cultists whom the GM has shown. */
async function fight(
  systemId = 'lethal',
  weapon: Data = autogun,
  foes: Data = {},
  kells: Data = {},
) {
  const gm = await newGm(systemId);
  const kell = gm.join('Kell', {
    RC: 40,
    melee: 45,
    Ag: 40,
    T: 40,
    maxWounds: 40,
    weapons: [{ id: 'held', ...weapon }],
    ...kells,
  });
  const cultists = gm.addFoes(3);
  const { group } = gm.view(cultists[0]!).character;
  const own = { weapons: [{ id: 'theirs', ...weapon, name: 'Secret weapon' }], ...foes };
  const effects = Object.entries(own).map(([key, value]) => ['set', ['sheet', key], value]) as any;
  gm.write(cultists.map((log) => ({ log, content: { summary: 'Armed', effects } })));
  const show = (shown: boolean) =>
    gm.write([gmEntry(gm.party, 'Shown', [['set', ['groups', group, 'shown'], shown]])]);
  show(true);
  gm.arrange({ Kell: 20, Cultists: 10 });
  const phone = gm.phoneFor(kell);
  meet(gm, phone);
  const strike = (
    typed: Typed,
    targets = [handleOf(cultists[1]!)],
    changes: Partial<Attack> = {},
  ) => typing(phone, attackBatch(kell, attackBy(phone, kell, targets, changes)), typed);
  const strikeBack = (typed: Typed, changes: Partial<Attack> = {}) =>
    typing(
      gm,
      attackBatch(gm.party, attackBy(gm, cultists[0]!, [kell], { sentTo: [kell], ...changes })),
      typed,
    );
  const waiting = () => waitingBlows(gm.table, gm.party);
  return { gm, phone, kell, cultists, foe: cultists[1]!, show, strike, strikeBack, waiting };
}

const scars = (device: Device, log: string) =>
  Object.values<any>(device.sheet(log).scars).reduce((all, { count }) => all + count, 0);

/** A hit to the torso for 8, which a Cultist who fails to resist takes as Heavy. */
const SHOT = [45, 5];

describe('a phone’s attack', () => {
  test('on its turn is applied by the board, which tells it the outcome in a word', async () => {
    const { gm, phone, kell, foe, strike } = await fight();
    strike(SHOT);
    expect(lastBlowBy(phone.table, kell)!.outcome).toBeUndefined();
    meet(gm, phone);
    expect([scars(gm, foe), lastBlowBy(phone.table, kell)!.outcome]).toEqual([
      1,
      'Cultists 2: down',
    ]);
    expect(gm.table.logs[foe]!.at(-1)!.by).toEqual({ attacker: 'Kell', weapon: 'Autogun' });
    expect(targetsFor(phone.view(kell))[0]!.foes.map(({ state }) => state)).toEqual([
      'up',
      'down',
      'up',
    ]);
    meet(gm, phone);
    expect(scars(gm, foe)).toBe(1);
  });

  test('is applied though the phone ended its turn before the board heard', async () => {
    const { gm, phone, kell, foe, strike } = await fight();
    strike(SHOT);
    phone.act(kell, 'endTurn');
    meet(gm, phone);
    expect(scars(gm, foe)).toBe(1);
  });

  test('waits for a tap out of turn, late, or with no target named', async () => {
    const { gm, phone, cultists, foe, strike, waiting } = await fight();
    strike(SHOT, [GM_PICKS]);
    meet(gm, phone);
    strike(SHOT);
    gm.next();
    meet(gm, phone);
    strike(SHOT);
    meet(gm, phone);
    expect([waiting().length, scars(gm, foe)]).toEqual([3, 0]);
    gm.play(answerBatch(gm.party, waiting()[0]!.id, { targets: [cultists[2]!] }));
    expect([waiting().length, scars(gm, cultists[2]!)]).toEqual([2, 1]);
  });

  test('that the GM undoes waits for a tap, and is not applied again', async () => {
    const { gm, phone, foe, strike, waiting } = await fight();
    strike(SHOT);
    meet(gm, phone);
    gm.undo();
    meet(gm, phone);
    expect([waiting().length, scars(gm, foe)]).toEqual([1, 0]);
  });

  test('that the phone undoes is taken back on the board', async () => {
    const { gm, phone, kell, foe, strike, waiting } = await fight();
    strike(SHOT);
    meet(gm, phone);
    phone.undo();
    meet(gm, phone);
    expect([waiting().length, scars(gm, foe), gm.sheet(kell).weapons[0].spent]).toEqual([0, 0, 0]);
  });

  test('counts once where the GM typed it while the phone was out of touch', async () => {
    const { gm, phone, foe, strike, waiting } = await fight('lethal', autogun, { outAt: 0 });
    strike(SHOT);
    gm.play(attackBatch(gm.party, typedAttack([targetAt(foe, 'torso')], { damage: 8 })));
    meet(gm, phone);
    expect([scars(gm, foe), mayBeEntered(gm.table, gm.party, waiting()[0]!)]).toEqual([1, true]);
    gm.play(dismissBatch(gm.party, waiting()[0]!.id));
    expect([scars(gm, foe), waiting()]).toEqual([1, []]);
  });

  test('is known for typed though the phone had not heard of the rounds since', async () => {
    const { gm, phone, foe, strike, waiting } = await fight('lethal', autogun, { outAt: 0 });
    const typeIt = () =>
      gm.play(attackBatch(gm.party, typedAttack([targetAt(foe, 'torso')], { damage: 1 })));
    gm.endRound();
    strike(SHOT);
    typeIt();
    meet(gm, phone);
    expect(mayBeEntered(gm.table, gm.party, waiting()[0]!)).toBe(true);

    // The next round's attack is another one.
    gm.endRound();
    meet(gm, phone);
    strike(SHOT);
    meet(gm, phone);
    expect([waiting().length, lastBlowBy(phone.table, waiting()[0]!.attacker)!.outcome]).toEqual([
      1,
      expect.stringContaining('Cultists 2'),
    ]);
  });

  test('passes a burst’s spare hits on from one shown foe to the next', async () => {
    const { gm, phone, kell, cultists, strike } = await fight(
      'lethal',
      { ...autogun, damage: 4 },
      { boxes: { 1: 4 } },
    );
    strike([5, 5, 5, 5], cultists.map(handleOf), { mode: 'full' });
    meet(gm, phone);
    // The fourth hit was dealt to the first of them.
    expect(cultists.map((log) => scars(gm, log))).toEqual([1, 1, 2]);
    expect(lastBlowBy(phone.table, kell)!.outcome).toBe(
      'Cultists 1: down · Cultists 2: down · Cultists 3: down',
    );
  });

  test('with no target, or no party, counts its shots and gives its hits to be read out', async () => {
    const { phone, kell, strike } = await fight();
    const { blows } = strike(SHOT, []);
    expect(
      blows!.flatMap(({ blow }) => blow.hits.map((hit) => phone.system.attacks.hitInWords(hit))),
    ).toEqual(['Torso: 8 Impact']);
    expect([phone.sheet(kell).weapons[0].spent, phone.record.blows]).toEqual([1, []]);
  });

  test.each(Object.keys(registry))(
    'in %s does to a foe what the same dice do on the board',
    async (systemId) => {
      const { system } = await newGm(systemId);
      const { sheet } = system.samples[0]!;
      const [weapon] = (await system.presets()).weapons;
      const [sent, local] = [
        await fight(systemId, weapon, {}, { ...sheet, weapons: [{ ...weapon, id: 'a' }] }),
        await fight(systemId, weapon, {}, { ...sheet, weapons: [{ ...weapon, id: 'a' }] }),
      ];
      for (const seed of range(1, 4)) {
        const die = seededDie(seed);
        sent.phone.play(
          attackBatch(sent.kell, attackBy(sent.phone, sent.kell, [handleOf(sent.foe)])),
          die,
        );
        sent.gm.hear(sent.phone);
        for (const { id } of sent.waiting()) sent.gm.play(answerBatch(sent.gm.party, id, {}), die);
        sent.gm.chores(die);
        sent.phone.hear(sent.gm);
        local.gm.play(
          attackBatch(local.gm.party, attackBy(local.gm, local.kell, [local.foe])),
          seededDie(seed),
        );
      }
      const withoutIds = (device: Device, log: string) =>
        JSON.stringify(device.sheet(log), (key, value) => (key === 'id' ? undefined : value));
      expect(withoutIds(sent.gm, sent.foe)).toBe(withoutIds(local.gm, local.foe));
      expect(withoutIds(sent.phone, sent.kell)).toBe(withoutIds(local.gm, local.kell));
      expect(sent.gm.table.logs[sent.foe]!.some(({ cause }) => cause?.action === 'hit')).toBe(true);
    },
  );
});

describe('what reaches a phone', () => {
  const bytes = (phone: Device) => JSON.stringify(phone.table.logs);

  test('of a shown foe is its name, number, size and state, and none of its armour, numbers or rolls', async () => {
    const secrets = {
      T: 187,
      Ag: 173,
      outAt: 0,
      size: 6,
      armour: { torso: { I: 71 } },
      traits: [{ id: 'a', name: 'Secret hide', field: 3 }],
    };
    const { gm, phone, kell, foe, strike } = await fight('lethal', autogun, secrets);
    expect(targetsFor(phone.view(kell))[0]!.foes[1]).toEqual({
      log: handleOf(foe),
      name: 'Cultists 2',
      number: 2,
      size: 6,
      state: 'up',
    });
    expect(
      chipsOf(phone.table, attackBy(phone, kell, [handleOf(foe)]))
        .filter(({ isLit }) => isLit)
        .map(({ id }) => id),
    ).toEqual(['size6']);
    strike(SHOT);
    gm.hear(phone);
    gm.chores((sides) => (sides === 100 ? 97 : 3));
    phone.hear(gm);
    expect(lastBlowBy(phone.table, kell)!.outcome).toBe('Cultists 2: unhurt');
    expect(JSON.stringify(gm.table.logs[foe])).toMatch(/Rolled 97/);
    const sent = phone.table.logs[gm.party]!.map(({ summary, effects, steps, cause, gains }) => [
      summary,
      effects,
      steps,
      cause,
      gains,
    ]);
    expect(JSON.stringify(sent)).not.toMatch(/[:,[ ](187|173|71|97)\b|Secret hide/);
    expect(bytes(phone)).not.toContain(foe);
  });

  test('of a hidden foe is neither its name nor its weapon’s, whether it attacks or is picked', async () => {
    const gm = await newGm();
    const kell = gm.join('Kell', { weapons: [{ id: 'held', ...autogun }] });
    const [foe] = gm.addFoes(2, { skill: 40 }, 'Secret cult');
    gm.write([
      {
        log: foe!,
        content: {
          summary: 'Armed',
          effects: [['set', ['sheet', 'weapons', 'a'], { name: 'Secret gun' }]],
        },
      },
    ]);
    const phone = gm.phoneFor(kell);
    typing(gm, attackBatch(gm.party, attackBy(gm, foe!, [kell], { sentTo: [kell] })), SHOT);
    typing(phone, attackBatch(kell, attackBy(phone, kell, [GM_PICKS])), [35, 5]);
    meet(gm, phone);
    for (const { id } of waitingBlows(gm.table, gm.party))
      gm.play(answerBatch(gm.party, id, { targets: [foe!] }));
    meet(gm, phone);
    expect(phone.record.blows.map(({ by }) => by.attacker).toSorted()).toEqual(['A foe', 'Kell']);
    expect(bytes(phone)).not.toMatch(/secret|foe:/i);
  });
});

describe('a blow at a player', () => {
  /** Two hits to the torso, each of 8. */
  const BURST = [15, 5, 5, 5];
  const burst = { mode: 'full' };

  test('waits for them without holding up the board, and is rolled on their phone', async () => {
    const { gm, phone, kell, strikeBack, waiting } = await fight();
    strikeBack(BURST, burst);
    gm.next();
    meet(gm, phone);
    const [{ id, by }] = blowsAt(phone.table, kell) as any;
    expect([by, scars(gm, kell)]).toEqual([{ attacker: 'Cultists 1', weapon: 'Secret weapon' }, 0]);
    expect(typing(phone, answerBatch(kell, id, { reaction: 'dodge' }), [40, 90]).asked).toEqual([
      'evade',
      'resist',
    ]);
    meet(gm, phone);
    expect([scars(gm, kell), waiting()]).toEqual([1, []]);
    expect(gm.play(answerBatch(gm.party, id, {})).entries).toEqual([]);
  });

  test.each([
    ['the phone, which dodges both', 'phone', 0],
    ['the GM, who takes both', 'gm', 2],
  ])(
    'answered on both devices while apart counts once, as first played by %s',
    async (_, first, injuries) => {
      const { gm, phone, kell, strikeBack, waiting } = await fight();
      strikeBack(BURST, burst);
      meet(gm, phone);
      const { id } = waiting()[0]!;
      const answers = [
        () => phone.play(answerBatch(kell, id, { reaction: 'dodge' }), () => 1),
        () => gm.play(answerBatch(gm.party, id, { reaction: 'none' })),
      ];
      for (const answer of first === 'phone' ? answers : answers.toReversed()) answer();
      const kept = (first === 'phone' ? phone : gm).sheet(kell);
      meet(gm, phone);
      expect([gm.sheet(kell), phone.sheet(kell), scars(gm, kell)]).toEqual([kept, kept, injuries]);
    },
  );

  test('that the GM has dismissed is not taken on a phone that had not heard', async () => {
    const { gm, phone, kell, strikeBack, waiting } = await fight();
    strikeBack(BURST, burst);
    meet(gm, phone);
    const { id } = waiting()[0]!;
    gm.play(dismissBatch(gm.party, id));
    phone.play(answerBatch(kell, id, { reaction: 'none' }));
    meet(gm, phone);
    expect([scars(gm, kell), scars(phone, kell)]).toEqual([0, 0]);
  });

  test.each(['gm', 'phone'] as const)(
    'whose answer the %s undoes is not redone over the one given since',
    async (name) => {
      const { gm, phone, kell, strikeBack, waiting } = await fight();
      const [first, second] = name === 'gm' ? [gm, phone] : [phone, gm];
      strikeBack(BURST, burst);
      meet(gm, phone);
      const { id } = waiting()[0]!;
      first.play(answerBatch(kell, id, { reaction: 'none' }));
      first.undo();
      expect([first.redo(), first.undo()]).toEqual([true, true]);
      meet(gm, phone);
      second.play(answerBatch(kell, id, { reaction: 'dodge' }));
      const answered = second.sheet(kell);
      meet(gm, phone);
      expect(first.redo()).toBe(false);
      meet(gm, phone);
      expect([gm.sheet(kell), phone.sheet(kell)]).toEqual([answered, answered]);
    },
  );

  test('that the GM undoes takes the player’s answer with it', async () => {
    const { gm, phone, kell, strikeBack, waiting } = await fight();
    strikeBack(BURST, burst);
    meet(gm, phone);
    phone.play(answerBatch(kell, waiting()[0]!.id, {}));
    meet(gm, phone);
    gm.undo();
    meet(gm, phone);
    expect([scars(phone, kell), phone.sheet(kell).reacted, phone.record.blows]).toEqual([
      0,
      false,
      [],
    ]);
  });

  test('is answered together with others, on one choice of reaction', async () => {
    const { gm, phone, kell, strikeBack, waiting } = await fight('lethal', {
      ...autogun,
      damage: 0,
    });
    strikeBack([35]);
    strikeBack([35]);
    meet(gm, phone);
    const [first, ...also] = waiting().map(({ id }) => id);
    expect(typing(phone, answerBatch(kell, first!, { also }), ['none']).hits).toHaveLength(2);
  });

  test('that is damaged is passed over', async () => {
    const { gm, waiting } = await fight();
    const junk = [7, [null, { target: 3 }, { target: 'x', blow: 'y' }]];
    gm.write(
      junk.map((aimed, id) => ({
        log: gm.party,
        content: { summary: 'Junk', effects: [['set', ['blows', `${id}`], { aimed }]] },
      })),
    );
    gm.chores();
    expect(waiting()).toEqual([]);
  });
});

describe('in WFRP the reply goes back', () => {
  const MELEE = { melee: 35, maxWounds: 40, suddenDeath: false };

  test('to a foe, whose Advantage and Critical the board applies', async () => {
    const { gm, phone, kell, cultists, strikeBack, waiting } = await fight('wfrp', axe, {
      ...MELEE,
      advantage: 2,
    });
    strikeBack([80]);
    meet(gm, phone);
    typing(phone, answerBatch(kell, waiting()[0]!.id, { reaction: 'melee' }), [11]);
    meet(gm, phone);
    const { advantage, criticals } = gm.sheet(cultists[0]!);
    expect([advantage, criticals.length, gm.sheet(kell).advantage, waiting()]).toEqual([
      0,
      1,
      1,
      [],
    ]);
    phone.undo();
    meet(gm, phone);
    expect([
      gm.sheet(cultists[0]!).advantage,
      gm.sheet(cultists[0]!).criticals,
      waiting().length,
    ]).toEqual([2, [], 1]);
  });

  test.each([
    ['phone', 'wins', true],
    ['phone', 'loses', true],
    ['gm', 'wins', true],
    ['gm', 'loses', true],
    ['phone', 'wins', false],
    ['phone', 'loses', false],
    ['gm', 'wins', false],
    ['gm', 'loses', false],
  ])(
    'from the first of two answers made apart: the %s’s, which %s (board tended between: %s)',
    async (first, outcome, isTended) => {
      const { gm, phone, kell, cultists, strikeBack, waiting } = await fight('wfrp', axe, {
        ...MELEE,
        advantage: 2,
      });
      strikeBack([54]);
      meet(gm, phone);
      const { id } = waiting()[0]!;
      const answer = (device: Device, rolled: number) => {
        const home = device === gm ? gm.party : kell;
        typing(device, answerBatch(home, id, { reaction: 'melee' }), [rolled]);
        if (device === gm && isTended) gm.chores();
      };
      const wins = outcome === 'wins';
      answer(first === 'gm' ? gm : phone, wins ? 12 : 81);
      answer(first === 'gm' ? phone : gm, wins ? 81 : 12);
      meet(gm, phone);
      meet(gm, phone);
      expect([gm.sheet(kell).advantage, gm.sheet(cultists[0]!).advantage, waiting()]).toEqual(
        wins ? [1, 0, []] : [0, 3, []],
      );
    },
  );

  // P and G are the answers on the phone and the board, and p and g the ends of a round on each.
  test.each(['pPGg', 'ppPGgg', 'gGPp', 'gPGp'])(
    'from the answer that counts on the sheet, however rounds were counted: %s',
    async (steps) => {
      const { gm, phone, kell, cultists, strikeBack, waiting } = await fight('wfrp', axe, {
        ...MELEE,
        advantage: 5,
      });
      strikeBack([94]);
      meet(gm, phone);
      const { id } = waiting()[0]!;
      phone.table = { ...phone.table, liveWithGm: [] };
      const play: any = {
        P: () => typing(phone, answerBatch(kell, id, { reaction: 'melee' }), [12]),
        G: () => typing(gm, answerBatch(gm.party, id, { reaction: 'melee' }), [95]),
        p: () => phone.act(kell, 'endRound'),
        g: () => gm.endRound(),
      };
      for (const step of steps) play[step]();
      meet(gm, phone);
      const hasLost = steps.includes('GP');
      expect([gm.sheet(kell).lost > 0, gm.sheet(cultists[0]!).advantage > 0]).toEqual([
        hasLost,
        hasLost,
      ]);
    },
  );

  test('to a player, who gains Advantage by itself, and rolls a Critical for themselves', async () => {
    const { gm, phone, kell, strike } = await fight('wfrp', axe, MELEE);
    strike([10]);
    meet(gm, phone);
    expect([phone.sheet(kell).advantage, blowsAt(phone.table, kell)]).toEqual([1, []]);
    strike([80]);
    gm.hear(phone);
    gm.chores(() => 11);
    phone.hear(gm);
    phone.play(answerBatch(kell, blowsAt(phone.table, kell)[0]!.id, {}));
    expect([phone.sheet(kell).advantage, phone.sheet(kell).criticals.length]).toEqual([0, 1]);
  });
});

test.each([
  ['lethal', { ...autogun, damage: 1, clip: 0 }, { outAt: 0, T: 90 }],
  ['wfrp', { ...axe, damage: 0 }, { melee: 35, maxWounds: 200, suddenDeath: false }],
])(
  'in %s, through outages, Undo and rival answers, the sheets hold just what the answers that stand wrote',
  async (systemId, weapon, foes) => {
    let answered = 0;
    for (const seed of range(1, 6)) {
      const { gm, phone, kell, cultists } = await fight(systemId, weapon, foes, {
        T: 90,
        maxWounds: 200,
      });
      const die = seededDie(seed);
      const foe = () => cultists[die(3) - 1]!;
      const answer = (device: Device, home: string) => {
        const [posted] = device === gm ? waitingBlows(gm.table, home) : blowsAt(phone.table, kell);
        const batch =
          die(5) > 1
            ? answerBatch(home, posted?.id ?? '', {})
            : dismissBatch(home, posted?.id ?? '');
        device.play(batch, die);
      };
      const moves = [
        () => phone.play(attackBatch(kell, attackBy(phone, kell, [handleOf(foe())])), die),
        () => gm.play(attackBatch(gm.party, attackBy(gm, foe(), [kell], { sentTo: [kell] })), die),
        () => answer(phone, kell),
        () => answer(gm, gm.party),
        () => gm.hear(phone),
        () => phone.hear(gm),
        () => phone.undo(),
        () => gm.record.blows.length > 0 && gm.undo(),
      ];
      for (let left = 40; left > 0; left--) {
        moves[Math.min(die(moves.length), die(moves.length + 4)) - 1]!();
        gm.chores(die);
      }
      meet(gm, phone);

      const { blows, answers } = gm.record;
      const written = answers.flatMap(({ events }) =>
        events.map(({ target, event }) => `${target} ${event}`),
      );
      const everSent = gm.table.logs[gm.party]!.flatMap(({ effects }) =>
        effects.flatMap(([, [field, id]]) => (field === 'blows' ? [id!] : [])),
      );
      const counting = [kell, ...cultists].flatMap((log) =>
        gm
          .events(log)
          .filter(
            ({ id, entry }) => takesEffect(entry) && everSent.some((blow) => id.startsWith(blow)),
          )
          .map(({ id }) => `${handleOf(log)} ${id}`),
      );
      expect(counting.toSorted(), `seed ${seed}`).toEqual(written.toSorted());
      expect(answers.filter(({ id }) => !blows.some((blow) => blow.id === id))).toEqual([]);
      expect([phone.record, phone.sheet(kell)]).toEqual([gm.record, gm.sheet(kell)]);
      answered += answers.length;
    }
    expect(answered).toBeGreaterThan(10);
  },
);

test('old answers are cleared from the party’s record, and stay in force', async () => {
  const { gm, phone, kell, foe } = await fight('hellcrashers', { name: 'Feather', rating: 0 });
  const view = phone.view(kell);
  const attack = weaponAttack(view, weaponsOf(view.character.sheet)[0]!, [handleOf(foe)]);
  for (let sent = 0; sent < 82; sent++) phone.play(attackBatch(kell, attack));
  meet(gm, phone);
  meet(gm, phone);
  expect(phone.record.blows).toHaveLength(40);
  expect(gm.table.logs[foe]!.filter(({ undone }) => undone)).toEqual([]);
});
