import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { planOf } from '../../src/engine/downtime/care';
import { range } from '../../src/engine/numbers';
import { prognosisFrom, simulatorOf } from '../../src/engine/downtime/prognosis';
import { seededDie } from '../../src/engine/seeded';
import { changesInWords } from '../../src/log/describe';
import { answeredIn } from '../../src/store/queries/kept-dice';
import { headlineOf, outlookOf } from '../../src/widgets/care/prognosis-words';
import { loadSystem, registry } from '../../src/systems/registry';
import { downtimeOf } from '../support/downtime';
import { playCampaign } from '../systems/contract/campaign';

const GARBLED = /undefined|null|NaN|\[object/;

describe.each(Object.keys(registry))('%s', async (id) => {
  const system = await loadSystem(id);
  const turns = range(1, 4).flatMap((seed) => playCampaign(system, seed));

  test('whatever an event changes can be told in words', () => {
    const changes = turns.flatMap(({ situation, result }) =>
      changesInWords(system.sheet, situation.sheet, result.sheet),
    );
    expect(changes.length).toBeGreaterThan(0);
    expect(changes.map(({ label, value }) => `${label} ${value}`).join('\n')).not.toMatch(GARBLED);
  });

  test('each kept die is matched with the question that it answered', () => {
    const answered = turns.flatMap((turn) => answeredIn(turn, turn.result.answers));
    expect(answered.length).toBeGreaterThan(0);
    for (const { key, question } of answered) expect(key.split('#')[0]).toBe(question.name);
  });

  test('a prognosis gives days, or says why not', () => {
    const { care: shape, tended } = system.recovery;
    const living = turns.filter(({ situation }, index) => index % 6 === 1 && !situation.sheet.dead);
    const words = living.flatMap(({ situation }) =>
      [shape.initial, coerce(shape, tended.care)].map((care) => {
        const { sheet, options } = situation;
        const downtime = downtimeOf(system, { sheet }, planOf(system, care), options);
        const prognosis = prognosisFrom(
          range(1, 5).map(seededDie).map(simulatorOf(downtime, 'sheet')),
        );
        return `${headlineOf(prognosis)} | ${outlookOf(prognosis)}`;
      }),
    );
    expect(words.length).toBeGreaterThan(0);
    for (const line of words) {
      expect(line).toMatch(/^(About )?\d+ days? \||^Dies \||\| .+/);
      expect(line).not.toMatch(GARBLED);
    }
  });
});
