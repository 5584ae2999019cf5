import { describe, expect, test } from 'vitest';
import { covering } from '../../src/systems/lethal/outfit';
import { newTable, unlucky } from './table';

describe('an attack', () => {
  test('in a burst sees the armour wear and the status that the last hit left', async () => {
    const table = await newTable();
    const korr = await table.join('Korr', { T: 45, armour: covering(4) });
    const played = await table.attack({ damage: 17 }, [
      [korr, 'torso'],
      [korr, 'torso'],
    ]);

    expect(played.map(({ result }) => [result.steps[0]?.label, result.verdict.label])).toEqual([
      ['Damage 17 − armour 4', 'Serious injury'],
      ['Damage 17 − armour 3', 'Dead'],
    ]);
    expect(table.snapshots()[korr]!.doubts).toBe(0);
    await table.undoLast();
    expect(table.status(korr).brief).toBe('Uninjured');
  });

  test('in a blast lands on each target’s own location, behind their own shield', async () => {
    const table = await newTable();
    const evan = await table.join('Evan', { shield: 3 });
    const [foe] = await table.addFoes(1, { armour: 2 });
    const played = await table.attack({ damage: 9, type: 'X' }, [
      [foe!, 'head'],
      [evan, 'leftLeg'],
    ]);
    expect(played.map(({ request }) => request.input)).toMatchObject([
      { location: 'head', shield: false },
      { location: 'leftLeg', shield: true },
    ]);
    expect([table.status(foe!).down, table.status(evan).brief]).toEqual([true, 'Light']);
  });

  test('in WFRP is placed by the attack roll, but for a blast, which rolls for each', async () => {
    const table = await newTable('wfrp');
    const foes = (await table.addFoes(3)).map((log) => table.characterView(table.tableNow(), log)!);
    const rolls = [5, 50, 95];
    const places = (targets: typeof foes) =>
      table.openingTargets(targets, () => rolls.shift()!).map(({ own }) => own.location);
    expect(places(foes.slice(0, 1))).toEqual([undefined]);
    expect(places(foes)).toEqual(['head', 'body', 'rightLeg']);
  });

  test('changes the status of nobody else', async () => {
    const table = await newTable();
    const logs = [
      await table.join('Evan'),
      await table.join('Korr'),
      ...(await table.addFoes(100)),
    ];
    await table.startFight();
    const before = logs.map((log) => table.characterView(table.tableNow(), log));
    await table.attack({ damage: 5 }, [[logs[0]!]]);
    expect(
      logs.filter((log, index) => table.characterView(table.tableNow(), log) !== before[index]),
    ).toEqual([logs[0]]);
  });

  test('starts a fight unless told not to, and undoing it takes the fight back too', async () => {
    const table = await newTable();
    const evan = await table.join('Evan');
    await table.attack({ damage: 5 }, [[evan]], false);
    expect([table.record().fight, table.character(evan).clock.fight]).toEqual([null, null]);
    await table.attack({ damage: 5 }, [[evan]]);
    expect(table.record().fight?.round).toBe(1);
    await table.undoLast();
    expect(table.record().fight).toBeNull();
  });

  test('asks a character for a choice, and makes a foe’s for it', async () => {
    const table = await newTable('hellcrashers');
    const [foe] = await table.addFoes(1);
    const dee = await table.join('Dee');
    const batch = table.attackBatch({ successes: 2, rating: 2 }, [[foe!], [dee]]);
    const progress = table.playBatch(table.tableNow(), batch, [], { die: unlucky, rollsAll: true });
    expect(progress).toMatchObject({
      done: false,
      asked: { name: 'Dee', question: { kind: 'choice' } },
    });
  });

  test('asks for the Degrees behind Righteous Fury, even on a mook', async () => {
    const table = await newTable();
    const [foe] = await table.addFoes(1);
    const batch = table.attackBatch({ damage: '1d10' }, [[foe!]]);
    const progress = table.playBatch(table.tableNow(), batch, [], {
      die: (sides) => sides,
      rollsAll: true,
    });
    expect(progress).toMatchObject({ done: false, asked: { key: 'fury' } });
  });
});
