// Removing, correcting and moving a past event.
import { describe, expect, test } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { FORMAT } from '../../src/log/entry';
import { loadSystem } from '../../src/systems/registry';
import { creationEntry } from '../../src/table/changes';
import { canBeUndone, retypedEntry } from '../../src/table/history/events';
import { moveTargets } from '../../src/table/history/move';
import { answer, correct, eventOf, move, remove, restore } from '../support/history';
import { newGm, type Device } from '../support/table';

/** At TB 3 and with no armour, 4 is Light, 7 is Heavy and 10 is Serious. Every Resist roll fails. */
const hit = (device: Device, log: string, damage: number) =>
  device.strike(log, { type: 'R', damage });
const boxes = (device: Device, log: string) => Object.values(device.sheet(log).boxes);
const told = (device: Device, log: string) =>
  device.events(log).filter(({ entry }) => !entry.settles);
const TB_3 = { T: 34 };

async function evanAfter(...damages: number[]) {
  const app = await newGm();
  const evan = app.make('Evan', TB_3);
  return { app, evan, hits: damages.map((damage) => hit(app, evan, damage)) };
}

describe('undoing a past event', () => {
  test('leaves the sheet as if it had never been, and restoring it brings back the same sheet', async () => {
    const { app, evan, hits } = await evanAfter(4, 7);
    const sheet = app.sheet(evan);
    remove(app, evan, hits[0]);
    expect(boxes(app, evan)).toEqual([0, 7, 0, 0, 0, 0]);

    restore(app, evan, hits[0]);
    expect([app.sheet(evan), app.view(evan).doubts]).toEqual([sheet, 0]);
  });

  test('is not offered for a creation, nor for what a newer version wrote', async () => {
    const { app, evan } = await evanAfter(4);
    const [creation, struck] = app.events(evan);
    const newer = { ...struck, entry: { ...struck.entry, v: FORMAT + 1 } };
    const offered = [creation, struck, newer].map((event) => canBeUndone(app.table, event));
    expect(offered).toEqual([false, true, false]);
  });
});

describe('correcting', () => {
  test('keeps the event in its place, with its dice, and is one undo', async () => {
    const { app, evan, hits } = await evanAfter(4, 4);
    correct(app, evan, hits[0], { damage: 5 }, () => expect.unreachable());
    expect(boxes(app, evan)).toEqual([5, 4, 0, 0, 0, 0]);
    expect(told(app, evan)[1].entry).toMatchObject({
      mark: 'corrected',
      cause: { answers: { resist: 90 } },
    });
    app.undo();
    expect(boxes(app, evan)).toEqual([4, 4, 0, 0, 0, 0]);
  });

  test('goes by the house rules that the event was played by', async () => {
    const { app, evan, hits } = await evanAfter(7, 4);
    app.changeRules(evan, { options: { ...app.view(evan).rules.options, effectsFrom: 'hit' } });
    expect(app.view(evan).doubts).toBe(0);
    correct(app, evan, hits[1], { damage: 5 });
    // Only the Serious row gives Fatigue. By the new rule this hit would use the Light one.
    expect(app.sheet(evan).fatigue).toBe(1);
  });

  test('a creation plays again the hits that Toughness decided', async () => {
    const { app, evan } = await evanAfter(7);
    const [creation] = app.events(evan);
    const sheet = { ...(creation.after.record.sheet as Data), T: 44 };
    app.write([retypedEntry(app.system, creation, { sheet, note: 'Misread' })]);
    expect(app.view(evan).character).toMatchObject({
      name: 'Evan',
      present: true,
      sheet: { T: 44 },
    });
    expect(boxes(app, evan)).toEqual([7, 0, 0, 0, 0, 0]);
  });
});

describe('moving', () => {
  const lastOn = (device: Device, log: string) => told(device, log).at(-1)!;

  test('plays the event on the other sheet as it then was, and is one undo', async () => {
    const { app, evan } = await evanAfter();
    const korr = app.make('Korr', TB_3);
    const first = hit(app, evan, 7);
    hit(app, korr, 4);
    move(app, evan, first, korr);

    expect(boxes(app, evan)).toEqual([0, 0, 0, 0, 0, 0]);
    expect(told(app, korr)[1].entry).toMatchObject({
      note: 'Moved from Evan',
      outcome: { label: 'Heavy injury' },
    });
    expect(lastOn(app, korr).entry.mark).toBe('recalculated');

    app.undo();
    expect([boxes(app, evan)[1], boxes(app, korr)[1], app.view(korr).doubts]).toEqual([7, 0, 0]);
  });

  test('to a character made since then makes it their latest event', async () => {
    const { app, evan, hits } = await evanAfter(7);
    const korr = app.make('Korr', TB_3);
    move(app, evan, hits[0], korr);
    expect(boxes(app, korr)).toEqual([0, 7, 0, 0, 0, 0]);
  });

  test('a hand edit takes its values along, and leaves the name', async () => {
    const { app, evan } = await evanAfter();
    const korr = app.make('Korr');
    app.edit(evan, { burns: 2 }, { name: 'Evan the Burnt', note: 'Steam' });
    move(app, evan, lastOn(app, evan).id, korr);
    expect(app.view(korr).character).toMatchObject({ name: 'Korr', sheet: { burns: 2 } });
    expect(app.sheet(evan).burns).toBe(0);
  });

  test('from a foe keeps the foe’s name out of a log that players read', async () => {
    const gm = await newGm();
    const evan = gm.join('Evan', TB_3);
    const [foe] = gm.addFoes(1, { rank: 'master' }, 'Assassin');
    move(gm, foe, hit(gm, foe, 4), evan);
    expect(boxes(gm, evan)[0]).toBe(4);
    expect(JSON.stringify(gm.table.logs[evan])).not.toContain('Assassin');
  });

  test('keeps the GM’s note on a foe, and the name of an outsider, from the party', async () => {
    const gm = await newGm();
    const [evan, outsider, [foe]] = [
      gm.join('Evan'),
      gm.make('Assassin'),
      gm.addFoes(1, {}, 'Clerk'),
    ];
    gm.edit(foe, { burns: 2 }, { note: 'The Assassin did it' });
    const { id } = lastOn(gm, foe);
    const moved = move(gm, foe, id, evan);
    expect(gm.sheet(evan).burns).toBe(2);
    move(gm, outsider, move(gm, evan, moved, outsider), evan);
    expect(JSON.stringify(gm.table.logs[evan])).not.toContain('Assassin');
    expect(eventOf(gm, foe, id).entry.note).toBe('The Assassin did it · Moved to Evan');
  });

  test('is offered only to sheets of one system that this device may change', async () => {
    const gm = await newGm();
    const [hale, evan] = [gm.join('Hale'), gm.join('Evan')];
    const phone = gm.phoneFor(evan);
    gm.write([
      creationEntry('sheet:fudge:knight', await loadSystem('fudge'), { name: 'Knight', sheet: {} }),
    ]);
    expect(moveTargets(gm.table, gm.view(hale))).toEqual([evan]);
    expect(phone.view(hale).character.name).toBe('Hale');
    expect(moveTargets(phone.table, phone.view(evan))).toEqual([]);
  });
});

describe('what follows a change', () => {
  test('is played again, and one Undo takes back both', async () => {
    const { app, evan, hits } = await evanAfter(4, 7, 4);
    const sheet = app.sheet(evan);
    remove(app, evan, hits[0]);
    expect([boxes(app, evan), app.view(evan).doubts]).toEqual([[0, 7, 4, 0, 0, 0], 0]);
    app.undo();
    expect(app.sheet(evan)).toEqual(sheet);
  });

  test('asks for a roll that was never made, and can be kept as it was', async () => {
    // The second hit is Light on someone already injured, so it was not resisted.
    const { app, evan, hits } = await evanAfter(4, 5);
    remove(app, evan, hits[0]);
    const doubt = app.doubt(evan)!;
    expect(doubt).toMatchObject({ kind: 'die', title: '“Hit to the torso” needs a roll' });
    expect(doubt.detail).toMatch(
      /^With “Hit to the torso” taken back, this is .* or Light and needs a roll/,
    );

    const before = boxes(app, evan);
    answer(app, evan, 'Keep');
    expect([boxes(app, evan), app.view(evan).doubts]).toEqual([before, 0]);
    app.undo();
    expect(app.view(evan).doubts).toBe(1);
  });

  test('kills nobody until that is chosen', async () => {
    const { app, evan, hits } = await evanAfter(4, 10);
    correct(app, evan, hits[0], { damage: 10 });
    expect(app.doubt(evan)!.title).toBe('“Hit to the torso” kills Evan');
    expect(app.sheet(evan).dead).toBe(false);
  });

  test('keeps an overruled death marked as one', async () => {
    const { app, evan, hits } = await evanAfter(30);
    const overruling = app.tap(evan, 'overrule');
    remove(app, evan, hits[0]);
    expect(eventOf(app, evan, overruling).entry).toMatchObject({ mark: 'overruled', effects: [] });
  });

  test('two hits that only looked alike are stacked like any others', async () => {
    const gm = await newGm();
    const evan = gm.join('Evan', TB_3);
    const phone = gm.phoneFor(evan);
    hit(phone, evan, 4);
    hit(gm, evan, 4);
    gm.hear(phone);
    answer(gm, evan, 'Two hits');
    phone.hear(gm);
    expect([boxes(phone, evan), phone.view(evan).doubts]).toEqual([[4, 4, 0, 0, 0, 0], 0]);
  });
});
