import { expect, test } from 'vitest';
import { range } from '../../src/engine/numbers';
import { playUnattended } from '../../src/engine/play-action';
import { seededDie } from '../../src/engine/seeded';
import { loadSystem } from '../../src/systems/registry';
import { playCampaign } from './contract/campaign';

const HARMLESS = {
  wfrp: { damage: 0, direct: true },
  twilight: { damage: 0 },
  fudge: { attack: -1, defence: 0 },
  hellcrashers: { successes: 0 },
};

test.each(Object.entries(HARMLESS))(
  'in %s, an overruled death holds through a harmless hit, two rounds and the end of the fight',
  async (id, hit) => {
    const system = await loadSystem(id);
    const spared = range(1, 10)
      .flatMap((seed) => playCampaign(system, 7 * seed))
      .filter(({ actionId }) => actionId === 'overrule');
    expect(spared.length).toBeGreaterThan(1);

    const steps = [['hit', hit], ['endRound'], ['endRound'], ['endFight']] as const;
    for (const { name, situation, result } of spared) {
      let { sheet } = result;
      for (const [action, input = {}] of steps) {
        ({ sheet } = playUnattended(
          system.actions[action]!,
          { ...situation, sheet },
          input,
          seededDie(1),
        ));
      }
      expect(sheet.dead, name).toBe(false);
    }
  },
);
