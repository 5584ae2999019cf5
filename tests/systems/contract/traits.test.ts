/** What every system promises of traits, weapons and presets. */
import { beforeAll, describe, expect, test } from 'vitest';
import type { AnySheet } from '../../../src/engine/action';
import { coerce } from '../../../src/engine/coerce';
import type { Data } from '../../../src/engine/fields';
import type { Weapon } from '../../../src/engine/fight';
import { range } from '../../../src/engine/numbers';
import { playUnattended } from '../../../src/engine/play-action';
import { seededDie } from '../../../src/engine/seeded';
import { itemShape, type System } from '../../../src/engine/system';
import { loadSystem, registry } from '../../../src/systems/registry';
import { Chance } from './values';

describe.each(Object.keys(registry))('%s', (id) => {
  let system: System;
  let unhurt: AnySheet;

  beforeAll(async () => {
    system = await loadSystem(id);
    unhurt = coerce(system.sheet, { ...system.samples[0]!.sheet, traits: [] });
  });

  function play(sheet: AnySheet, action: string, input: Data = {}) {
    const situation = {
      shape: system.sheet,
      sheet,
      options: system.options.initial,
      inFight: true,
    };
    return playUnattended(system.actions[action]!, situation, input, seededDie(1));
  }
  const after = (sheet: AnySheet, actions: string[], input?: Data) =>
    actions.reduce((now, action) => play(now, action, input).sheet, sheet);
  const statusOf = (sheet: AnySheet) => system.status(sheet, system.options.initial);
  const cursed = (lasts: string, sheet = unhurt) =>
    play(sheet, 'addTrait', { name: 'Cursed', lasts, duration: 2, modifier: -1 }).sheet;
  const chips = (sheet: AnySheet) => statusOf(sheet).conditions.map(({ label }) => label);

  test('a condition is in the penalty by name, and its chip removes it', () => {
    const { penalty, conditions } = statusOf(cursed('removed'));
    expect(penalty.explanation).toContainEqual({
      label: 'Cursed',
      value: expect.stringMatching(/^−1\b/),
    });
    const { action, input } = conditions[0]!.end!;
    expect(play(cursed('removed'), action, input).sheet).toEqual(unhurt);
  });

  test('a second dose renews a condition, and leaves a talent of that name alone', () => {
    const gifted = play(unhurt, 'addTrait', { name: 'Cursed', kind: 'talent' }).sheet;
    const twice = cursed('rounds', after(cursed('rounds', gifted), ['endRound']));
    expect(chips(twice)).toEqual(['Cursed · 2 rounds']);
    expect(statusOf(twice).talents).toHaveLength(1);
  });

  test('a turn counts once, whether it is ended by itself or with the round', () => {
    for (const round of [['endRound'], ['endTurn', 'endRound']]) {
      expect(chips(after(cursed('turns'), round))).toEqual(['Cursed · 1 turn']);
      expect(chips(after(cursed('turns'), [...round, ...round]))).toEqual([]);
    }
    const gainedLate = cursed('turns', after(unhurt, ['endTurn']));
    expect(chips(after(gainedLate, ['endRound']))).toEqual(['Cursed · 2 turns']);
  });

  test('rounds count at their end, and the end of a fight ends what lasts no longer', () => {
    expect(chips(after(cursed('rounds'), ['endTurn', 'endRound', 'endTurn']))).toEqual([
      'Cursed · 1 round',
    ]);
    const left = ['turns', 'rounds', 'fight', 'hours', 'days', 'removed'].map(
      (lasts) => chips(after(cursed(lasts), ['endFight'])).length,
    );
    expect(left).toEqual([0, 0, 0, 1, 1, 1]);
  });

  test('hours and days count as they pass, and a day equals its hours', () => {
    const { hoursInDay } = system.recovery;
    expect(chips(after(cursed('hours'), ['passHours'], { minutes: 60 }))).toEqual([
      'Cursed · 1 hour',
    ]);
    expect(chips(after(cursed('hours'), ['passDays'], { days: 1 }))).toEqual([]);
    const byDay = after(cursed('days'), ['passDays'], { days: 1 });
    const byHour = range(0, hoursInDay - 1).reduce(
      (now, hour) => play(now, 'passHours', { from: 60 * hour, minutes: 60 }).sheet,
      cursed('days'),
    );
    expect(chips(byDay)).toEqual(['Cursed · 1 day']);
    expect(byHour.traits).toEqual(byDay.traits);
  });

  test('a reminder for hits is on their result', () => {
    const { sheet } = play(unhurt, 'addTrait', {
      name: 'Ward',
      reminder: 'Roll for it',
      remindOn: 'hit',
    });
    expect(play(sheet, 'hit').gains).toContainEqual({ label: 'Ward: Roll for it' });
  });

  test('any weapon, in any hands, is described and makes an attack that can be played', () => {
    const chance = new Chance(3);
    const { attacks, options, actions } = system;
    for (const round of range(1, 40)) {
      const pick = (field: any) => (round % 2 ? chance.any(field) : chance.likely(field));
      const weapon = pick(itemShape(system, 'weapons')) as Weapon;
      const attacker = { ...(pick(system.sheet) as AnySheet), dead: false };
      expect(attacks!.describe(weapon, options.initial)).toMatch(/^(?!.*(undefined|NaN|null))./);
      const input = attacks!.hitWith(weapon, attacker, options.initial);
      const modes = attacks!.modes?.(weapon, attacker, options.initial) ?? [];
      const rolled = modes.flatMap(
        (mode) => play(attacker, mode.action, mode.input).verdict.hits ?? [],
      );
      for (const hit of [input, ...rolled]) {
        expect(Object.keys(actions.hit.input.fields)).toEqual(
          expect.arrayContaining(Object.keys(hit)),
        );
        expect(play(unhurt, 'hit', { ...input, ...hit }).verdict.label).not.toBe('Nothing happens');
      }
    }
  });

  test('every preset fits, and every condition can be given', async () => {
    const { conditions, traits, armour, weapons, hazards = [] } = await system.presets!();
    const lists = { traits, pieces: armour, weapons: [...weapons, ...hazards] };
    for (const [list, items] of Object.entries(lists)) {
      for (const { foeOnly: _, ...item } of items)
        expect(coerce(itemShape(system, list as 'traits')!, item)).toMatchObject(item);
    }
    for (const { label, action, input } of conditions) {
      expect(play(unhurt, action, input).sheet, label).not.toEqual(unhurt);
    }
  });
});
