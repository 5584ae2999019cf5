import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { withChanges, type Data, type Field, type Json } from '../../src/engine/fields';
import type { Attack } from '../../src/table/attacks/attack';
import { registry } from '../../src/systems/registry';
import { newTable, unlucky } from './table';

/** A table, with the functions that the pad's keys and chips call. */
async function newPad(systemId = 'lethal') {
  const table = await newTable(systemId);
  const app = {
    ...table,
    ...(await import('../../src/widgets/pad/inputs')),
    ...(await import('../../src/table/single-action')),
  };
  const { hit } = table.system.actions;
  const view = (log: string) => app.characterView(app.tableNow(), log)!;
  const inputsPlayed = (batch: ReturnType<typeof app.actionBatch | typeof app.attackOf>) => {
    const progress = app.playBatch(app.tableNow(), batch, [], {
      die: unlucky,
      rollsAll: true,
      choosesAll: true,
    });
    if (!progress.done) throw new Error(`Stopped at "${progress.asked.question.label}".`);
    return progress.played.map(
      (each) => app.entryOf(each.request, each.result).content.cause!.input,
    );
  };

  function onSheet(log: string, given: Data = {}) {
    let single = { action: 'hit', input: app.openingInput(view(log), hit, given) };
    const request = () =>
      app.requestOn(app.tableNow(), view(log), 'hit', app.wholeInput(view(log), single));
    return {
      shown: () => [coerce(hit.input, request().input)],
      played: () => inputsPlayed(app.actionBatch(log, single)),
      tap(name: string, value: Json, _selected?: number) {
        const changes = app.changesFrom(view(log), request(), [name], value);
        single = { ...single, input: withChanges(single.input, changes) };
        return changes;
      },
    };
  }

  function onBoard(logs: string[]) {
    const hits = app.openingTargets(logs.map(view), unlucky);
    let attack: Attack = app.typedAttack(hits);
    const request = (index = 0) => app.requestOfHit(app.tableNow(), attack, attack.targets[index]!);
    return {
      shown: () => logs.map((_, index) => coerce(hit.input, request(index).input)),
      played: () => inputsPlayed(app.attackOf(app.party, attack)),
      tap(name: string, value: Json, selected?: number) {
        const changes = app.changesFrom(
          view(logs[selected ?? 0]!),
          request(selected),
          [name],
          value,
        );
        attack = app.changedAttack(attack, changes, selected);
        return changes;
      },
    };
  }
  return { ...app, onSheet, onBoard };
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
      const [one, two] = [
        await pad.join('One', sheet),
        await pad.join('Two', { ...sheet, shield: 0 }),
      ];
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
    const screen = pad.onSheet(await pad.join('Evan', { shield: 5 }), { location: 'torso' });
    screen.tap('shield', true);
    screen.tap('type', 'R');
    expect(shields(screen.played())).toEqual([true]);
  });

  test('follows a blast and its own arm, until it is tapped', async () => {
    const pad = await newPad();
    const screen = pad.onSheet(await pad.join('Evan', { shield: 5 }), { location: 'torso' });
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
    const evan = await pad.join('Evan', { shield: 5 });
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
    const evan = await pad.join('Evan');
    const view = pad.characterView(pad.tableNow(), evan)!;
    const { hit } = pad.system.actions;
    const numbers = Object.keys(hit.input.fields).filter(
      (name) => hit.input.fields[name]!.kind === 'integer',
    );
    pad.remember(view, hit, {
      ...hit.input.initial,
      ...Object.fromEntries(numbers.map((name) => [name, 3])),
    });
    expect(pad.openingInput(view, hit)).toEqual({});
  },
);
