import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { seededDie } from '../../src/engine/seeded';
import { foesShape } from '../../src/log/records/encounters';
import { registry } from '../../src/systems/registry';
import { attackBatch } from '../../src/table/attacks/batch';
import { chipsOf } from '../../src/table/attacks/options';
import { foesOf, newFoeEntries } from '../../src/table/foes';
import { answerCallsBatch, openCalls } from '../../src/table/several/calls';
import { newGm } from '../support/table';
import { attackBy, sword } from './attacks/range';
import { brawl, KILL } from './brawl';

describe.each(Object.keys(registry))('in %s', (systemId) => {
  test('every foe of the bestiary fits its form, and can hurt someone with each weapon', async () => {
    const { foes = [] } = await (await newGm(systemId)).system.presets();
    expect(foes.length).toBeGreaterThanOrEqual(['lethal', 'wfrp'].includes(systemId) ? 15 : 5);
    for (const entry of foes) {
      const gm = await newGm(systemId);
      const group = coerce(foesShape(gm.system), entry);
      expect(group).toMatchObject(entry);
      gm.write(newFoeEntries(gm.table, gm.party, gm.system, group));
      const [foe] = foesOf(gm.table, gm.party);
      const die = seededDie(1);
      for (const [index, weapon] of gm.sheet(foe).weapons.entries()) {
        const victim = gm.join(`Victim${index}`);
        for (let tries = 0; tries < 40 && gm.status(victim).severity === 0; tries++) {
          gm.play(attackBatch(gm.party, attackBy(gm, foe, [victim], { weapon })), die);
        }
        expect(gm.status(victim).severity, `${group.name}: ${weapon.name}`).toBeGreaterThan(0);
      }
    }
  });
});

describe('the foe form of Lethal Injuries', () => {
  async function against(input: object) {
    const gm = await newGm('lethal');
    const ann = gm.join('Ann', { weapons: [{ id: 'sword', ...sword }] });
    const [foe] = gm.addFoes(1, { rank: 'master', ...input });
    return { gm, ann, foe };
  }

  test('Unnatural Toughness makes a hit count for less', async () => {
    const briefs = [];
    for (const extraTB of [0, 3]) {
      const { gm, foe } = await against({ extraTB });
      gm.act(foe, 'hit', { damage: 7 });
      briefs.push(gm.status(foe).brief);
    }
    expect(briefs).toEqual(['Heavy', 'Light']);
  });

  test('Size changes the roll to hit, and the reaction skill the Dodge and the Parry', async () => {
    const { gm, ann, foe } = await against({ size: 6, reaction: 20, agility: 35, skill: 40 });
    const lit = chipsOf(gm.table, attackBy(gm, ann, [foe])).filter(({ isLit }) => isLit);
    expect(lit.map(({ modifier }) => modifier)).toEqual([20]);
    const blow = { hits: [{}], threat: { melee: true } };
    const [parry, dodge] = gm.system.attacks.reactions!(blow, gm.sheet(foe));
    expect([parry.detail, dodge.detail]).toEqual([
      expect.stringContaining('60'),
      expect.stringContaining('55'),
    ]);
  });

  test('Regeneration heals at the start of their turn', async () => {
    const { gm, foe } = await against({ regeneration: 2 });
    gm.act(foe, 'hit', { damage: 5 });
    const hurt = gm.sheet(foe).boxes[1];
    gm.act(foe, 'startTurn', {}, () => 1);
    expect(gm.sheet(foe).boxes[1]).toBe(Math.max(0, hurt - 2));
    expect(hurt).toBeGreaterThan(0);
  });
});

test.each([
  [{ lost: 9 }, 4, 5],
  [{ lost: 3 }, 7, 0],
  [{ lost: 12 }, 7, 12],
  [{ lost: 12 }, 8, 11],
  [{ lost: 3, T: 99, conditions: { ablaze: 1 } }, 5, 1],
  [{ lost: 9, lostToFire: 6 }, 7, 6],
])(
  'in WFRP, a regenerating creature with %j that rolls %i has lost %i',
  async (sheet, rolled, lost) => {
    const gm = await newGm('wfrp');
    const troll = gm.join('Troll', {
      ...sheet,
      maxWounds: 12,
      traits: [{ id: 'r', regenerates: true }],
    });
    gm.act(troll, 'endRound', {}, () => rolled);
    expect(gm.sheet(troll).lost).toBe(lost);
  },
);

describe('a group with Fear', () => {
  test.each([
    ['lethal', 'Frightened'],
    ['wfrp', 'Afraid'],
  ])('in %s makes each character test once, and names no foe', async (systemId, condition) => {
    const { gm, ann } = await brawl({ Thugs: { fear: 2 } }, systemId);
    gm.chores();
    const calls = openCalls(gm.table, gm.party);
    expect(calls).toHaveLength(3);
    expect(JSON.stringify(gm.record)).not.toContain('Thugs');
    gm.play(
      answerCallsBatch(
        gm.party,
        calls.map(({ id }) => id),
      ),
    );
    gm.chores();
    expect(gm.sheet(ann).traits).toMatchObject([{ name: condition }]);
    expect(openCalls(gm.table, gm.party)).toEqual([]);
  });

  test('is feared only in a fight, and only while one of them is up', async () => {
    const gm = await newGm('lethal');
    gm.join('Ann');
    const [foe] = gm.addFoes(1, { fear: 3 }, 'Horror');
    const waiting = () => (gm.chores(), openCalls(gm.table, gm.party).map(({ detail }) => detail));
    expect(waiting()).toEqual([]);
    gm.arrange({ Ann: 20, Horror: 10 });
    expect(waiting()).toEqual(['Willpower −20, or Frightened']);
    gm.act(foe, 'hit', KILL);
    expect(waiting()).toEqual([]);
  });
});

test.each(['lethal', 'wfrp', 'twilight'])(
  'in %s, four legs change names and no rule',
  async (systemId) => {
    const gm = await newGm(systemId);
    const [[man], [dog]] = [false, true].map((fourLegged) => gm.addFoes(1, { fourLegged }));
    for (const log of [man, dog]) gm.act(log, 'hit', { location: 'leftArm', damage: 9 });
    expect(gm.status(dog).regions.map(({ label }) => label)).toEqual(
      expect.arrayContaining(['Left foreleg', 'Right hind leg']),
    );
    expect(gm.table.logs[dog].at(-1)!.summary).toBe('Hit to the left foreleg');
    expect(gm.status(dog).headline).toBe(gm.status(man).headline);
  },
);
