import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { withChanges, type Data, type Field, type Json } from '../../src/engine/fields';
import { registry } from '../../src/systems/registry';
import {
  changedAttack,
  openingTargets,
  typedAttack,
  type Attack,
} from '../../src/table/attacks/attack';
import { attackBatch } from '../../src/table/attacks/batch';
import { requestOfHit } from '../../src/table/attacks/typed-hit';
import type { Batch } from '../../src/table/batch';
import { playBatch } from '../../src/table/play-batch';
import { entryOf, requestOn } from '../../src/table/requests';
import { actionBatch, wholeInput } from '../../src/table/single-action';
import { changesFrom, openingInput, remember } from '../../src/widgets/pad/inputs';
import { newGm, unlucky } from '../support/table';
import { show } from './shown';

/** A table, with the functions that the pad's keys and chips call. */
async function newPad(systemId = 'lethal') {
  const gm = await newGm(systemId);
  const { system, view } = gm;
  const { hit } = system.actions;
  show(gm);
  const inputsPlayed = (batch: Batch) => {
    const progress = playBatch(gm.table, { ...batch, id: 'pad' }, [], {
      die: unlucky,
      rollsAll: true,
      choosesAll: true,
    });
    if (!progress.done) throw new Error(`Stopped at "${progress.asked.question.label}".`);
    return progress.played.map((each) => entryOf(each.request, each.result).content.cause!.input);
  };

  function onSheet(log: string, given: Data = {}) {
    let single = { action: 'hit', input: openingInput(view(log), hit, given) };
    const request = () => requestOn(gm.table, view(log), 'hit', wholeInput(view(log), single));
    return {
      shown: () => [coerce(hit.input, request().input)],
      played: () => inputsPlayed(actionBatch(log, single)),
      tap(name: string, value: Json, _selected?: number) {
        const changes = changesFrom(view(log), request(), [name], value);
        single = { ...single, input: withChanges(single.input, changes) };
        return changes;
      },
    };
  }

  function onBoard(logs: string[]) {
    const hits = openingTargets(logs.map(view), unlucky);
    let attack: Attack = typedAttack(hits);
    const request = (index = 0) => requestOfHit(gm.table, attack, attack.targets[index]!);
    return {
      shown: () => logs.map((_, index) => coerce(hit.input, request(index).input)),
      played: () => inputsPlayed(attackBatch(gm.party, attack)),
      tap(name: string, value: Json, selected?: number) {
        const changes = changesFrom(view(logs[selected ?? 0]!), request(selected), [name], value);
        attack = changedAttack(attack, changes, selected);
        return changes;
      },
    };
  }
  return { system, view, join: gm.join.bind(gm), onSheet, onBoard };
}

/** Numbers are small, so that nobody dies part way through a burst. */
function valuesOf(field: Field): fc.Arbitrary<Json> {
  if (field.kind === 'flag') return fc.boolean();
  if (field.kind === 'choice') return fc.constantFrom(...Object.keys(field.options));
  if (field.kind === 'optional') return fc.option(valuesOf(field.field));
  if (field.kind === 'text') return fc.constantFrom('', 'Arrows');
  return fc.integer({ min: 0, max: 1 });
}

describe.each(Object.keys(registry))('for any taps on a %s pad', (systemId) => {
  test.each(['sheet', 'burst', 'area'])(
    'the %s plays what it shows, and keeps each choice',
    async (where) => {
      const pad = await newPad(systemId);
      const sheet = { ...pad.system.samples[0]!.sheet, shield: 5 };
      const [one, two] = [pad.join('One', sheet), pad.join('Two', { ...sheet, shield: 0 })];
      const logs = { sheet: [one], burst: [one, one, one], area: [two, one] }[where]!;
      const { hit } = pad.system.actions;
      const fields = Object.entries(hit.input.fields).filter(([, { hidden }]) => !hidden);
      const tap = fc.oneof(
        ...fields.map(([name, field]) =>
          fc.tuple(
            fc.constant(name),
            valuesOf(field),
            fc.option(fc.nat(logs.length - 1), { nil: undefined }),
          ),
        ),
      );
      // Only these are tied to another input: Flame ignites, and a weapon has its rating.
      const tied = ['ignites', 'weapon', 'rating', 'firearm'];

      fc.assert(
        fc.property(fc.array(tap, { maxLength: 25, size: 'max' }), (taps) => {
          const screen = where === 'sheet' ? pad.onSheet(one) : pad.onBoard(logs);
          const chosen = logs.map((): Data => ({}));
          for (const [name, value, selected] of taps) {
            screen.tap(name, value, selected);
            if (tied.includes(name)) continue;
            for (const each of selected === undefined ? chosen : [chosen[selected]!]) {
              each[name] = value;
              // Typing how far someone fell is a way of typing the damage, at 3 a yard.
              if (name === 'yards' && value !== 0) each.damage = 3 * Number(value);
            }
          }
          expect(screen.shown()).toMatchObject(chosen);
          expect(screen.played()).toEqual(screen.shown());
        }),
        { seed: 14, numRuns: 40 },
      );
    },
  );
});

describe('a shield', () => {
  const shields = (inputs: Data[]) => inputs.map(({ shield }) => shield);

  test('that was tapped stays on when the damage type changes', async () => {
    const pad = await newPad();
    const screen = pad.onSheet(pad.join('Evan', { shield: 5 }), { location: 'torso' });
    screen.tap('shield', true);
    screen.tap('type', 'R');
    expect(shields(screen.played())).toEqual([true]);
  });

  test('follows a blast and its own arm, until it is tapped', async () => {
    const pad = await newPad();
    const screen = pad.onSheet(pad.join('Evan', { shield: 5 }), { location: 'torso' });
    const after = (name: string, value: Json) => (
      screen.tap(name, value),
      screen.played()[0]!.shield
    );
    expect([after('type', 'X'), after('type', 'R'), after('location', 'leftArm')]).toEqual([
      true,
      false,
      true,
    ]);
    expect([after('shield', false), after('type', 'X')]).toEqual([false, false]);
  });

  test('counts for every hit of a burst, unless one hit is set apart', async () => {
    const pad = await newPad();
    const evan = pad.join('Evan', { shield: 5 });
    const screen = pad.onBoard([evan, evan, evan]);
    screen.tap('shield', true);
    expect(shields(screen.played())).toEqual([true, true, true]);
    screen.tap('shield', false, 1);
    expect(shields(screen.played())).toEqual([true, false, true]);
  });
});

test.each(Object.keys(registry))(
  'no number from the last %s hit waits for the next',
  async (systemId) => {
    const pad = await newPad(systemId);
    const evan = pad.join('Evan');
    const view = pad.view(evan);
    const { hit } = pad.system.actions;
    const numbers = Object.keys(hit.input.fields).filter(
      (name) => hit.input.fields[name]!.kind === 'integer',
    );
    remember(view, hit, {
      ...hit.input.initial,
      ...Object.fromEntries(numbers.map((name) => [name, 3])),
    });
    expect(openingInput(view, hit)).toEqual({});
  },
);
