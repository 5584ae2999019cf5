import { describe, expect, test } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { playAction } from '../../src/engine/play-action';
import type { Answers } from '../../src/engine/questions';
import type { ActionRequest } from '../../src/log/content';
import { FORMAT } from '../../src/log/entry';
import type { ReplayBatch } from '../../src/store/commands/replay';
import { PARTY, newDevice, newGm, newPlayer, swap, type Device } from '../sync/devices';

const FAILS = { resist: 99 };

function resultOf(request: ActionRequest, answers: Answers) {
  const result = playAction(request.action, request.situation, request.input, answers);
  if (!result.done) throw new Error(`Asked for ${result.key}`);
  return result;
}

/** Call it before the next device is made, which loads the modules afresh. */
async function withHistory<Base extends Device>(device: Base) {
  const app = {
    ...device,
    ...(await import('../../src/table/settle/answers')),
    ...(await import('../../src/store/commands/doubts')),
    ...(await import('../../src/store/commands/move')),
    ...(await import('../../src/store/commands/replay')),
    ...(await import('../../src/store/commands/attempt')),
    ...(await import('../../src/table/batch')),
    ...(await import('../../src/table/play-batch')),
    ...(await import('../../src/store/commands/undo')),
  };
  const view = (log: string) => app.characterView(app.tableNow(), log)!;
  return {
    ...app,
    view,
    boxes: (log: string) => Object.values(app.character(log).sheet.boxes as Data),
    event: async (log: string, index: number) =>
      (await app.readEvents(log)).filter(({ entry }) => !entry.settles).at(index)!,
    doubt: async (log: string) => app.firstDoubt(await app.readEvents(log))!,
    undoLast: () => app.undo(() => true),
    async replay(batch: ReplayBatch, answers = batch.args[1].kept) {
      const roller = { die: () => 1, rollsAll: false };
      const given = app.answersFor(batch, answers);
      expect(
        await app.attemptNow({ ...batch, id: crypto.randomUUID() }, given, roller),
      ).toMatchObject({ wasSaved: true });
    },
    async play(log: string, action: string, input: Data, answers: Answers = FAILS) {
      const request = app.requestOn(app.tableNow(), view(log), action, input);
      await app.save(request.action.label, [app.entryOf(request, resultOf(request, answers))]);
    },
  };
}

/** At TB 3 and with no armour, 4 is Light, 7 is Heavy and 10 is Serious. */
const blow = (damage: number) => ({ location: 'torso', type: 'R', damage });

async function evanAfter(...damages: number[]) {
  const app = await withHistory(await newDevice());
  const evan = await app.make('Evan');
  for (const damage of damages) await app.play(evan, 'hit', blow(damage));
  return { app, evan };
}

async function correct(
  app: Awaited<ReturnType<typeof withHistory>>,
  log: string,
  index: number,
  input: Data,
) {
  const event = await app.event(log, index);
  const request = { ...app.requestAgain(app.view(log), event)!, input };
  await app.replay(app.replayOf(log, event.entry, request, { mark: 'corrected' }));
}

describe('undoing a past event', () => {
  test('leaves the sheet as if it had never been, and restoring it brings back the same sheet', async () => {
    const { app, evan } = await evanAfter(4, 7);
    const { sheet } = app.character(evan);
    await app.removeEvent(await app.event(evan, 1));
    expect(app.boxes(evan)).toEqual([0, 7, 0, 0, 0, 0]);

    await app.restoreEvent(await app.event(evan, 1));
    expect(app.character(evan).sheet).toEqual(sheet);
    expect(app.view(evan).doubts).toBe(0);
  });

  test('leaves it with its first author', async () => {
    const { app, evan } = await evanAfter();
    await app.writeSetting(app.authorName, 'Sam');
    await app.play(evan, 'hit', blow(4));
    await app.writeSetting(app.authorName, 'Alex');
    await app.removeEvent(await app.event(evan, 1));
    expect(await app.event(evan, 1)).toMatchObject({
      copy: { first: { author: 'Sam' } },
      entry: { author: 'Alex' },
    });
  });

  test('is not offered for a creation, nor for what a newer version wrote', async () => {
    const { app, evan } = await evanAfter(4);
    const [creation, hit] = await app.readEvents(evan);
    const newer = { ...hit!, entry: { ...hit!.entry, v: FORMAT + 1 } };
    expect([creation!, hit!, newer].map(app.canBeUndone)).toEqual([false, true, false]);
  });
});

describe('correcting', () => {
  test('keeps the event in its place, with its dice, and is one undo', async () => {
    const { app, evan } = await evanAfter(4, 4);
    await correct(app, evan, 1, blow(5));
    expect(app.boxes(evan)).toEqual([5, 4, 0, 0, 0, 0]);
    expect((await app.event(evan, 1)).entry).toMatchObject({
      mark: 'corrected',
      cause: { answers: FAILS },
    });
    await app.undoLast();
    expect(app.boxes(evan)).toEqual([4, 4, 0, 0, 0, 0]);
  });

  test('goes by the house rules that the event was played by', async () => {
    const { app, evan } = await evanAfter(7, 4);
    const { rules } = app.view(evan);
    const options = { ...rules.options, effectsFrom: 'hit' };
    await app.changeRules(evan, 'House rule', { ...rules, options });
    expect(app.view(evan).doubts).toBe(0);
    await correct(app, evan, 2, blow(5));
    // Only the Serious row gives Fatigue. By the new rule this hit would use the Light one.
    expect(app.character(evan).sheet.fatigue).toBe(1);
  });

  test('a creation plays again the hits that Toughness decided', async () => {
    const { app, evan } = await evanAfter(7);
    const creation = await app.event(evan, 0);
    const sheet = { ...(creation.after.record.sheet as Data), T: 44 };
    await app.retype(app.system, creation, { sheet, note: 'Misread' });
    expect(app.character(evan)).toMatchObject({ name: 'Evan', present: true, sheet: { T: 44 } });
    expect(app.boxes(evan)).toEqual([7, 0, 0, 0, 0, 0]);
  });
});

describe('moving', () => {
  async function moveTo(
    app: Awaited<ReturnType<typeof withHistory>>,
    from: string,
    index: number,
    to: string,
  ) {
    const event = await app.event(from, index);
    const { entry } = event;
    const landing = await app.landingOf(app.view(from), event, app.view(to));
    const { request } = landing;
    const purpose = { from, past: landing.past };
    await (request
      ? app.replay(app.replayOf(to, entry, request, purpose), FAILS)
      : app.move(app.view(from), entry, landing));
  }

  test('plays the event on the other sheet as it then was, and is one undo', async () => {
    const { app, evan } = await evanAfter();
    const korr = await app.make('Korr');
    await app.play(evan, 'hit', blow(7));
    await app.play(korr, 'hit', blow(4));
    await moveTo(app, evan, 1, korr);

    expect(app.boxes(evan)).toEqual([0, 0, 0, 0, 0, 0]);
    expect((await app.event(korr, 1)).entry).toMatchObject({
      note: 'Moved from Evan',
      outcome: { label: 'Heavy injury' },
    });
    expect((await app.event(korr, -1)).entry.mark).toBe('recalculated');

    await app.undoLast();
    expect([app.boxes(evan)[1], app.boxes(korr)[1], app.view(korr).doubts]).toEqual([7, 0, 0]);
  });

  test('to a character made since then makes it their latest event', async () => {
    const { app, evan } = await evanAfter(7);
    const korr = await app.make('Korr');
    await moveTo(app, evan, 1, korr);
    expect(app.boxes(korr)).toEqual([0, 7, 0, 0, 0, 0]);
  });

  test('a hand edit takes its values along, and leaves the name', async () => {
    const { app, evan } = await evanAfter();
    const korr = await app.make('Korr');
    const sheet = { ...app.character(evan).sheet, burns: 2 };
    await app.editCharacter(app.view(evan), { name: 'Evan the Burnt', sheet, note: 'Steam' });
    await moveTo(app, evan, 1, korr);
    expect(app.character(korr)).toMatchObject({ name: 'Korr', sheet: { burns: 2 } });
    expect(app.character(evan).sheet.burns).toBe(0);
  });

  test('from a foe keeps the foe’s name out of a log that players read', async () => {
    const gm = await withHistory(await newGm());
    const evan = await gm.make('Evan', { party: PARTY });
    const foe = 'foe:lethal:one';
    await gm.save('Foe', [
      gm.creationEntry(foe, gm.system, { name: 'Assassin', sheet: {}, party: PARTY }),
    ]);
    await gm.play(foe, 'hit', blow(4));
    await moveTo(gm, foe, 1, evan);
    expect(gm.boxes(evan)[0]).toBe(4);
    expect(JSON.stringify(await gm.readLog(evan))).not.toContain('Assassin');
  });

  test('keeps the GM’s note on a foe, and the name of an outsider, from the party', async () => {
    const gm = await withHistory(await newGm());
    const evan = await gm.make('Evan', { party: PARTY });
    const outsider = await gm.make('Assassin');
    const foe = 'foe:lethal:one';
    await gm.save('Foe', [
      gm.creationEntry(foe, gm.system, { name: 'Clerk', sheet: {}, party: PARTY }),
    ]);
    const sheet = { ...gm.character(foe).sheet, burns: 2 };
    await gm.editCharacter(gm.view(foe), { name: 'Clerk', sheet, note: 'The Assassin did it' });
    await moveTo(gm, foe, 1, evan);
    expect(gm.character(evan).sheet.burns).toBe(2);
    await moveTo(gm, evan, 1, outsider);
    await moveTo(gm, outsider, -1, evan);
    expect(JSON.stringify(await gm.readLog(evan))).not.toContain('Assassin');
    expect((await gm.event(foe, 1)).entry.note).toBe('The Assassin did it · Moved to Evan');
  });

  test('is offered only to sheets of one system that this device may change', async () => {
    const gm = await withHistory(await newGm());
    const hale = await gm.make('Hale', { party: PARTY });
    await gm.createSample('fudge');
    const phone = await withHistory(await newPlayer(gm, 'Evan'));
    expect(gm.moveTargets(gm.characterView(gm.tableNow(), hale)!)).toEqual([phone.sheet]);
    expect(phone.character(hale).name).toBe('Hale');
    expect(phone.moveTargets(phone.characterView(phone.tableNow(), phone.sheet)!)).toEqual([]);
  });
});

describe('what follows a change', () => {
  test('is played again, and one Undo takes back both', async () => {
    const { app, evan } = await evanAfter(4, 7, 4);
    const { sheet } = app.character(evan);
    await app.removeEvent(await app.event(evan, 1));
    expect([app.boxes(evan), app.view(evan).doubts]).toEqual([[0, 7, 4, 0, 0, 0], 0]);
    await app.undoLast();
    expect(app.character(evan).sheet).toEqual(sheet);
  });

  test('asks for a roll that was never made, and can be kept as it was', async () => {
    // The second hit is Light on someone already injured, so it was not resisted.
    const { app, evan } = await evanAfter(4, 5);
    await app.removeEvent(await app.event(evan, 1));
    const doubt = await app.doubt(evan);
    expect(doubt).toMatchObject({ kind: 'die', title: '“Hit to the torso” needs a roll' });
    expect(doubt.detail).toMatch(
      /^With “Hit to the torso” taken back, this is .* or Light and needs a roll/,
    );

    const boxes = app.boxes(evan);
    await app.giveAnswer(doubt, doubt.answers[0]!);
    expect([app.boxes(evan), app.view(evan).doubts]).toEqual([boxes, 0]);
    await app.undoLast();
    expect(app.view(evan).doubts).toBe(1);
  });

  test('kills nobody until that is chosen', async () => {
    const { app, evan } = await evanAfter(4, 10);
    await correct(app, evan, 1, blow(10));
    expect((await app.doubt(evan)).title).toBe('“Hit to the torso” kills Evan');
    expect(app.character(evan).sheet.dead).toBe(false);
  });

  test('keeps an overruled death marked as one', async () => {
    const { app, evan } = await evanAfter(30);
    await app.play(evan, 'overrule', {});
    await app.removeEvent(await app.event(evan, 1));
    expect((await app.event(evan, 2)).entry).toMatchObject({ mark: 'overruled', effects: [] });
  });

  test('two hits that only looked alike are stacked like any others', async () => {
    const gm = await withHistory(await newGm());
    const phone = await withHistory(await newPlayer(gm, 'Evan'));
    const evan = phone.sheet;
    await phone.play(evan, 'hit', blow(4));
    await gm.play(evan, 'hit', blow(4));
    await swap(phone, gm);

    const doubt = await gm.doubt(evan);
    await gm.giveAnswer(
      doubt,
      doubt.answers.find(({ label }) => label === 'Two hits')!,
    );
    await swap(gm, phone);
    expect(phone.boxes(evan)).toEqual([4, 4, 0, 0, 0, 0]);
    expect(phone.view(evan).doubts).toBe(0);
  });
});
