import { describe, expect, test } from 'vitest';
import { covering } from '../../../src/systems/lethal/outfit';
import { openingTargets } from '../../../src/table/attacks/attack';
import { fightStartEntries } from '../../../src/table/turns/fight-start';
import { newGm, unlucky } from '../../support/table';
import { strike, typed } from '../brawl';

describe('an attack', () => {
  test('in a burst sees the armour wear and the status that the last hit left', async () => {
    const gm = await newGm();
    const korr = gm.join('Korr', { T: 45, armour: covering(4) });
    const played = strike(gm, { damage: 17 }, [
      [korr, 'torso'],
      [korr, 'torso'],
    ]);

    expect(played.map(({ result }) => [result.steps[0]?.label, result.verdict.label])).toEqual([
      ['Damage 17 − armour 4', 'Serious injury'],
      ['Damage 17 − armour 3', 'Dead'],
    ]);
    gm.undo();
    expect(gm.status(korr).brief).toBe('Uninjured');
  });

  test('in a blast lands on each target’s own location, behind their own shield', async () => {
    const gm = await newGm();
    const evan = gm.join('Evan', { shield: 3 });
    const [foe] = gm.addFoes(1, { armour: 2 });
    const played = strike(gm, { damage: 9, type: 'X' }, [
      [foe!, 'head'],
      [evan, 'leftLeg'],
    ]);
    expect(played.map(({ request }) => request.input)).toMatchObject([
      { location: 'head', shield: false },
      { location: 'leftLeg', shield: true },
    ]);
    expect([gm.status(foe!).down, gm.status(evan).brief]).toEqual([true, 'Light']);
  });

  test('in WFRP is placed by the attack roll, but for a blast, which rolls for each', async () => {
    const gm = await newGm('wfrp');
    const foes = gm.addFoes(3).map((log) => gm.view(log));
    const rolls = [5, 50, 95];
    const places = (targets: typeof foes) =>
      openingTargets(targets, () => rolls.shift()!).map(({ own }) => own.location);
    expect(places(foes.slice(0, 1))).toEqual([undefined]);
    expect(places(foes)).toEqual(['head', 'body', 'rightLeg']);
  });

  test('changes the status of nobody else', async () => {
    const gm = await newGm();
    const logs = [gm.join('Evan'), gm.join('Korr'), ...gm.addFoes(100)];
    gm.write(fightStartEntries(gm.table, gm.party));
    const before = logs.map((log) => gm.view(log));
    strike(gm, { damage: 5 }, [[logs[0]!]]);
    expect(logs.filter((log, index) => gm.view(log) !== before[index])).toEqual([logs[0]]);
  });

  test('starts a fight unless told not to, and undoing it takes the fight back too', async () => {
    const gm = await newGm();
    const evan = gm.join('Evan');
    strike(gm, { damage: 5 }, [[evan]], false);
    expect([gm.record.fight, gm.view(evan).character.clock.fight]).toEqual([null, null]);
    strike(gm, { damage: 5 }, [[evan]]);
    expect(gm.record.fight?.round).toBe(1);
    gm.undo();
    expect(gm.record.fight).toBeNull();
  });

  test('asks a character for a choice, and makes a foe’s for it', async () => {
    const gm = await newGm('hellcrashers');
    const [foe] = gm.addFoes(1);
    const dee = gm.join('Dee');
    const batch = typed(gm, { successes: 2, rating: 2 }, [[foe!], [dee]]);
    const progress = gm.attempt(batch, [], { die: unlucky, rollsAll: true });
    expect(progress).toMatchObject({
      done: false,
      asked: { name: 'Dee', question: { kind: 'choice' } },
    });
  });

  test('asks for the Degrees behind Righteous Fury, even on a mook', async () => {
    const gm = await newGm();
    const [foe] = gm.addFoes(1);
    const batch = typed(gm, { damage: '1d10' }, [[foe!]]);
    const progress = gm.attempt(batch, [], {
      die: (sides) => sides,
      rollsAll: true,
    });
    expect(progress).toMatchObject({ done: false, asked: { key: 'fury' } });
  });
});
