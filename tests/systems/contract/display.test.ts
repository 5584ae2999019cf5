/** What every system promises to the screens, which know nothing else about it. */
import { beforeAll, describe, expect, test } from 'vitest';
import { isOpenTo, type AnySheet } from '../../../src/engine/action';
import { coerce } from '../../../src/engine/coerce';
import { distributionOf } from '../../../src/engine/dice';
import type { Data } from '../../../src/engine/fields';
import { range } from '../../../src/engine/numbers';
import { findRow } from '../../../src/screens/sheet/find-row';
import type { Chart, Prompt } from '../../../src/engine/status';
import type { Guide, System } from '../../../src/engine/system';
import { titleOf } from '../../../src/log/content';
import { loadSystem, registry } from '../../../src/systems/registry';
import { offersOf, playCampaign, type Turn } from './campaign';
import { Chance, fieldsIn } from './values';

/** The strings in a value that betray a slip in putting words together. */
function slipsIn(value: unknown): string[] {
  if (typeof value === 'string') {
    return /undefined|NaN|Infinity|\bnull\b|\bfalse\b|\[object/.test(value) ? [value] : [];
  }
  return typeof value === 'object' && value ? Object.values(value).flatMap(slipsIn) : [];
}

describe.each(Object.keys(registry))('%s', (id) => {
  let system: System;
  let guide: Guide;
  let turns: Turn[];

  beforeAll(async () => {
    system = await loadSystem(id);
    guide = await system.guide();
    turns = range(1, 12).flatMap((seed) => playCampaign(system, seed));
  });

  function everythingShown(sheet: AnySheet, options: Data) {
    const { recovery } = system;
    return [
      system.status(sheet, options),
      guide.thresholds(sheet, options),
      system.foes.describe(sheet),
      recovery.due(sheet, options),
      recovery.blocked(sheet, options),
      recovery.hopeless(sheet, options, recovery.care.initial),
    ];
  }

  function expectSound({ action, input = {} }: Prompt) {
    expect(Object.keys(system.actions)).toContain(action);
    expect(coerce(system.actions[action]!.input, input), action).toMatchObject(input);
  }

  test('any sheet that fits the fields can be shown', () => {
    const chance = new Chance(1);
    for (const round of range(1, 100)) {
      const sheet = (
        round % 2 ? chance.any(system.sheet) : chance.likely(system.sheet)
      ) as AnySheet;
      const shown = everythingShown(sheet, chance.any(system.options) as Data);
      expect(slipsIn(shown), `sheet ${round}`).toEqual([]);
    }
  });

  test('every turn is told in whole words', () => {
    for (const turn of turns) {
      const { verdict, steps, gains, stakes, sheet } = turn.result;
      const shown = everythingShown(sheet, turn.situation.options);
      expect(slipsIn([titleOf(turn), verdict, steps, gains, stakes, shown]), turn.name).toEqual([]);
    }
  });

  test('the status agrees with itself, and with the sheet about death', () => {
    for (const { name, situation, result } of turns) {
      const { dead, down, awake, severity, tracks } = system.status(
        result.sheet,
        situation.options,
      );
      expect(dead, name).toBe(result.sheet.dead);
      if (dead) expect([down, awake, severity], name).toEqual([true, false, 6]);
      expect(
        tracks[0]?.boxes.filter(({ current }) => current),
        name,
      ).toHaveLength(1);
    }
  });

  test('every injury names the row of the effects sheet that it came from', () => {
    const named = turns.flatMap(({ situation: { options, tableSets = [] }, result }) =>
      system
        .status(result.sheet, options)
        .injuries.flatMap(({ row }) => row ?? [])
        .map((row) => [row, findRow(guide.reference(options, tableSets), row)]),
    );
    expect(named.length).toBeGreaterThan(0);
    expect(named.filter(([, found]) => !found).slice(0, 3)).toEqual([]);
  });

  test('every prompt leads to an action that can be taken', () => {
    for (const turn of turns) {
      const [{ sheet }, { options }] = [turn.result, turn.situation];
      const { prompts, figures, scenes, deathClock } = system.status(sheet, options);
      for (const prompt of [...prompts, ...offersOf(turn)]) {
        expectSound(prompt);
        const isOpen = isOpenTo(system.actions[prompt.action]!, sheet, options);
        expect(isOpen, `${turn.name}: ${prompt.label}`).toBe(true);
      }
      for (const { test: prompt } of figures) if (prompt) expectSound(prompt);
      for (const { prompt } of scenes) expectSound(prompt);
      if (deathClock?.rescue) expectSound({ label: '', action: deathClock.rescue.action });
    }
    const { shortSpans, rescues } = system.recovery;
    for (const { label, care } of shortSpans)
      expectSound({ label, action: 'passHours', input: care });
    for (const action of Object.keys(rescues)) expectSound({ label: '', action });
  });

  test('every region, and every location roll, is a place to be hit', () => {
    const { regions } = system.status(system.sheet.initial, system.options.initial);
    for (const region of regions) {
      expectSound({ label: '', action: 'hit', input: { location: region.id } });
    }
    const { locationRoll } = system;
    const totals = locationRoll ? distributionOf(locationRoll.dice) : [];
    const rolled = new Set(totals.map(([total]) => locationRoll?.locate(total)));
    expect(regions.map((region) => region.id)).toEqual(expect.arrayContaining([...rolled]));
  });

  test('a party member can fill every role that an input names', () => {
    const groups = Object.values(system.actions)
      .flatMap(({ input }) => fieldsIn(input))
      .filter((field) => field.kind === 'group');
    for (const group of groups.filter(({ role }) => role)) {
      const offers = system.samples
        .map(({ sheet }) => coerce(system.sheet, sheet))
        .map((sheet) => system.roles[group.role!]?.(sheet, system.options.initial))
        .filter((offer) => offer !== undefined);
      expect(offers, group.role).not.toEqual([]);
      for (const offer of offers) expect(coerce(group, offer), group.role).toMatchObject(offer);
    }
  });

  test('every default is in range, and words name every value', () => {
    const inputs = Object.values(system.actions).map(({ input }) => input);
    const shapes = [system.sheet, system.options, system.foes.input, ...inputs];
    for (const field of shapes.flatMap(fieldsIn)) {
      expect(coerce(field, field.initial), field.label).toEqual(field.initial);
      if (field.kind !== 'integer' || !field.words) continue;
      const unnamed = range(field.min, field.max).filter((value) => !field.words?.[value]);
      expect(unnamed, field.label).toEqual([]);
    }
  });

  test('there are four samples, whole and unhurt', () => {
    expect(system.samples.length).toBeGreaterThanOrEqual(4);
    for (const { name, sheet } of system.samples) {
      const fitted = coerce(system.sheet, sheet);
      expect(fitted, name).toMatchObject(sheet);
      expect(system.recovery.isHealed(fitted, system.options.initial), name).toBe(true);
    }
  });

  test('a foe starts in the fight, and can be promoted', () => {
    const built = system.foes.build(system.foes.input.initial, 2);
    const foe = coerce(system.sheet, built);
    expect(foe).toMatchObject(built);
    expect(system.status(foe, system.options.initial).down).toBe(false);
    const promoted = { ...foe, ...system.foes.promote(foe) };
    expect(coerce(system.sheet, promoted)).toEqual(promoted);
  });

  test('every chart has a cell for each column', () => {
    const { options, sheet } = system;
    const views = guide.reference(options.initial, []);
    const charts: Chart[] = [
      ...views.flatMap((view) => view.charts),
      ...guide.thresholds(sheet.initial, options.initial),
    ];
    expect(slipsIn(views)).toEqual([]);
    for (const { title, columns, rows } of charts) {
      for (const { cells } of rows) expect(cells, title).toHaveLength(columns.length - 1);
    }
  });

  test('the guide gives credit, says that it is unofficial, and lists rulings', async () => {
    const { credit, sections, rulings } = await system.guide();
    expect(credit).toContain('unofficial');
    expect(sections).not.toEqual([]);
    expect(rulings).not.toEqual([]);
  });
});
