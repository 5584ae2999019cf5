import { describe, expect, test } from 'vitest';
import type { Die } from '../../src/engine/dice';
import type { Data } from '../../src/engine/fields';
import { weaponsOf } from '../../src/engine/fight';
import { sum } from '../../src/engine/numbers';
import { seededDie } from '../../src/engine/seeded';
import type { Attack } from '../../src/store/commands/board/attacks';
import { registry } from '../../src/systems/registry';
import type { Batch } from '../../src/table/batch';
import type { Answer } from '../../src/table/runner';
import { newPlayer, swap } from '../sync/devices';
import { newTable, unlucky } from './table';

const autogun = { id: 'gun', name: 'Autogun', damage: '1d10+3', type: 'I', semi: 3, full: 10 };
const grenade = { id: 'frag', name: 'Frag grenade', damage: '2d10', type: 'X', blast: true };

async function newFight(systemId = 'lethal') {
  const table = await newTable(systemId);
  const app = {
    ...table,
  };

  /** Types these dice in turn, and gives the result with what was asked. */
  async function typed(batch: Batch, dice: (number | string)[], given: Answer[] = []) {
    const [answers, asked, left] = [[...given], [] as string[], [...dice]];
    for (;;) {
      const progress = await app.attempt(batch, answers, { die: unlucky, rollsAll: false });
      if (progress.done) {
        expect(left).toEqual([]);
        const hits = progress.played.filter(({ request }) => request.actionId === 'hit');
        return { ...progress, asked, hits: hits.map(({ request }) => request.input) };
      }
      const { step, key, question } = progress.asked;
      asked.push(question.name);
      if (left.length === 0) throw new Error(`Asked for ${asked.join(', ')}.`);
      answers.push(...progress.found, { step, key, value: left.shift()! });
    }
  }

  function aim(attacker: string, targets: string[], changes: Partial<Attack> = {}, mode = 0) {
    const view = app.characterView(app.tableNow(), attacker)!;
    const attack = app.weaponAttack(view, weaponsOf(view.character.sheet)[0]!, targets, unlucky);
    return app.attackOf(app.party, { ...attack, mode: app.modesOf(attack)[mode], ...changes });
  }

  const gunner = (weapon: Data = autogun, more: Data = {}) =>
    app.join('Varn', { RC: 50, weapons: [weapon], ...more });
  // Nothing here gets through, so no Resist roll comes between the dice that are under test.
  const wall = (name = 'Korr', more: Data = {}) => app.join(name, { T: 99, extraTB: 9, ...more });
  const lastEntry = async (log: string) => (await app.readEvents(log)).at(-1)!.entry;
  return { ...app, typed, aim, gunner, wall, lastEntry };
}

describe('an attack with a weapon', () => {
  test('rolls to hit, places the first hit by the units, and rolls the rest', async () => {
    const fight = await newFight();
    const [varn, korr] = [await fight.gunner(), await fight.wall()];
    // Full auto is on 40. A roll of 31 has 2 Degrees of Success.
    const { asked, hits } = await fight.typed(fight.aim(varn, [korr], {}, 2), [31, 2, 9, 3]);
    expect(asked).toEqual(['attack', 'damage', 'location', 'damage']);
    expect(hits.map(({ location }) => location)).toEqual(['head', 'rightLeg']);
    expect((await fight.lastEntry(korr)).by).toEqual({ attacker: 'Varn', weapon: 'Autogun' });
    expect(await fight.undoLast()).toBe('Autogun on Korr');
  });

  test('that misses asks for nothing more', async () => {
    const fight = await newFight();
    const { hits } = await fight.typed(fight.aim(await fight.gunner(), [await fight.wall()]), [80]);
    expect(hits).toEqual([]);
  });

  test('loses a hit to each degree of a Dodge', async () => {
    const fight = await newFight();
    const [varn, korr] = [await fight.gunner(), await fight.wall('Korr', { Ag: 40 })];
    // Three hits, and a Dodge with two degrees.
    const { asked, hits } = await fight.typed(
      fight.aim(varn, [korr], { dodge: {} }, 2),
      [21, 35, 2],
    );
    expect([asked, hits.length]).toEqual([['attack', 'dodge', 'damage'], 1]);
  });

  test('with Blast has one attack roll and one damage roll, and a location for each', async () => {
    const fight = await newFight();
    const targets = [await fight.wall('Korr'), await fight.wall('Ilse')];
    const batch = fight.aim(await fight.gunner(grenade), targets);
    const { asked, hits, played } = await fight.typed(batch, [41, 2, 3, 9]);
    expect(asked).toEqual(['attack', 'damage', 'damage', 'location']);
    expect(hits.map(({ location }) => location)).toEqual(['head', 'rightLeg']);
    expect(played.at(-1)!.result.answers).toEqual({ damage: 2, 'damage#2': 3 });
  });

  test.each(Object.keys(registry))(
    'is played to its end with every %s preset',
    async (systemId) => {
      const fight = await newFight(systemId);
      const { sheet } = fight.system.samples[0]!;
      const target = await fight.join('Target', sheet);
      const { weapons } = await fight.system.presets();
      const all = weapons.map((weapon, index) => ({ ...weapon, id: `${index}` }));
      const view = fight.characterView(
        fight.tableNow(),
        await fight.join('Attacker', { ...sheet, weapons: all }),
      )!;
      const die = seededDie(3);
      const hits = weaponsOf(view.character.sheet).flatMap((weapon) => {
        const batch = fight.attackOf(fight.party, fight.weaponAttack(view, weapon, [target], die));
        const progress = fight.playBatch(fight.tableNow(), batch, [], {
          die,
          rollsAll: true,
          choosesAll: true,
        });
        return progress.done
          ? progress.entries.filter(({ log, content }) => log === target && content.cause)
          : [undefined];
      });
      expect(hits.length).toBeGreaterThan(0);
      for (const hit of hits) expect(hit?.content.by?.attacker).toBe('Attacker');
    },
  );

  test('has the odds of a plain count over every location and die', async () => {
    const fight = await newFight();
    const varn = await fight.gunner({ ...autogun, damage: '1d5+2' }, { RC: 0 });
    const evan = await fight.join('Evan', { T: 30, armour: { torso: { I: 3 }, head: { I: 1 } } });
    const batch = fight.aim(varn, [evan]);
    const unhurt = Array.from({ length: 50 }, (_, index) => {
      const faces = { 10: (index % 10) + 1, 5: Math.floor(index / 10) + 1 };
      const die: Die = (sides) => faces[sides as 5 | 10] ?? 90;
      const progress = fight.playBatch(fight.tableNow(), batch, [], { die, rollsAll: true });
      return Number(progress.done && progress.played[0]!.result.verdict.label === 'No injury');
    });
    const { odds } = fight.oddsOfAttack(batch.args[1]);
    expect(odds.method).toBe('exact');
    expect(odds.outcomes.find(({ label }) => label === 'No injury')!.chance).toBeCloseTo(
      sum(unhurt) / 50,
    );
  });
});

test('the odds of a burst are those of all its hits', async () => {
  const table = await newTable();
  const evan = await table.join('Evan', { T: 30, boxes: { 4: 5 } });
  const hits = [table.hitAt(evan, 'torso'), { log: evan, own: { location: 'torso', damage: 30 } }];
  const attack = { input: { damage: 2 }, hits, startsFight: true };
  const labels = (selected?: number) =>
    table.oddsOfAttack(attack, selected).odds.outcomes.map(({ label }) => label);
  expect([labels(), labels(0)]).toEqual([['Dead'], ['Dead']]);
});

test('a saved attack keeps nothing of one shot', async () => {
  const table = await newTable();
  await table.saveAsWeapon(table.party, table.system, 'Gun', {
    damage: 9,
    pen: 2,
    cover: 8,
    fury: 3,
  });
  const input = table.gmRecord(table.tableNow(), table.party).attacks[0]!.input as Data;
  expect([input.damage, input.pen, input.cover, input.fury]).toEqual([9, 2, undefined, undefined]);
});

test('a phone is told “A foe” and no weapon, until the group is shown', async () => {
  const fight = await newFight();
  const phone = await newPlayer(fight, 'Evan');
  const [foe] = await fight.addFoes(2, {}, 'Secret cultists');
  const weapons = [{ ...autogun, name: 'Secret gun', damage: 1 }];
  await fight.editCharacter(fight.characterView(fight.tableNow(), foe!)!, {
    name: 'Secret cultists 1',
    sheet: { ...fight.sheet(foe!), weapons },
    note: '',
  });
  const shoot = async () => {
    await fight.play(() => fight.aim(foe!, [phone.sheet], { mode: undefined }));
    await swap(fight, phone);
    return (await phone.readEvents(phone.sheet)).at(-1)!.entry.by;
  };

  expect(await shoot()).toEqual({ attacker: 'A foe' });
  expect(JSON.stringify(await phone.database.entries.toArray())).not.toMatch(/secret/i);
  const { events } = await fight.readTableLog(fight.tableSnapshots(fight.party), 10);
  expect(events.flatMap(({ standing }) => standing.by ?? [])).toEqual([
    { attacker: 'Secret cultists 1', weapon: 'Secret gun' },
  ]);
  const { group } = fight.character(foe!);
  await fight.save('Show', [
    fight.gmEntry(fight.party, 'Shown', [['set', ['groups', group, 'shown'], true]]),
  ]);
  expect(await shoot()).toEqual({ attacker: 'Secret cultists 1', weapon: 'Secret gun' });
});
