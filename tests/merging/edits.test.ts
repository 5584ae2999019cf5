// Changes by hand that two devices made while apart.
import { describe, expect, test } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { snapshotOf } from '../../src/log/fold/snapshot';
import { pair } from './pair';

const HARDY = { id: 'a', name: 'Hardy' };
const JADED = { id: 'b', name: 'Jaded' };

/** For each kind of thing that can be removed: a system, a sheet, its removal and an edit to it. */
const REMOVABLE: Record<string, [string, Data, Data, (sheet: any) => Data]> = {
  'a talent': [
    'lethal',
    { traits: [HARDY] },
    { traits: [] },
    ({ traits }) => ({ traits: [{ ...traits[0], modifier: 10, name: 'Very hardy' }] }),
  ],
  'a dying clock': [
    'hellcrashers',
    { clock: { left: 3 } },
    { clock: null },
    ({ clock }) => ({ clock: { ...clock, left: 5 } }),
  ],
  'a skill': ['fudge', { battleSurgery: 1 }, { battleSurgery: null }, () => ({ battleSurgery: 2 })],
};

describe.each(Object.entries(REMOVABLE))(
  'one device removes %s that the other edits',
  (_, [systemId, sheet, removal, editOf]) => {
    test.each([
      ['remover', 'remover'],
      ['remover', 'editor'],
      ['editor', 'remover'],
      ['editor', 'editor'],
    ])('the %s first, and the %s is right', async (first, right) => {
      const { gm, phone, log, merged } = await pair(sheet, { systemId });
      const changes = [
        () => gm.edit(log, removal),
        () => phone.edit(log, editOf(phone.sheet(log))),
      ];
      for (const change of first === 'remover' ? changes : changes.toReversed()) await change();
      const wanted = (right === 'remover' ? gm : phone).sheet(log);

      expect(await merged()).toMatchObject({ doubts: 1, asks: 'value' });
      await gm.answer(log, right === 'remover' ? 'The GM' : 'player');
      expect(await merged()).toEqual({ ...wanted, doubts: 0 });
      await gm.undoLast();
      expect(await merged()).toMatchObject({ doubts: 1, asks: 'value' });
    });
  },
);

describe('an edit to what has been removed', () => {
  test('leaves it removed while the question is open, and the rest of the edit counts', async () => {
    const { gm, phone, log, merged } = await pair({ traits: [HARDY, JADED] });
    const [hardy, jaded] = gm.sheet(log).traits;
    await gm.edit(log, { traits: [jaded] });
    const traits = [hardy, jaded].map((trait) => ({ ...trait, modifier: 10 }));
    await phone.edit(log, { T: 40, traits });
    const rest = { T: 40, traits: [traits[1]] };
    expect(await merged()).toMatchObject({ ...rest, asks: 'value' });
    await phone.answer(log, 'The GM');
    expect(await merged()).toMatchObject({ ...rest, doubts: 0 });
  });

  test('brings it back with what the remover had changed before', async () => {
    const { gm, phone, log, merged } = await pair({ traits: [HARDY] });
    const [hardy] = gm.sheet(log).traits;
    await gm.edit(log, { traits: [{ ...hardy, reminder: 'Heals well' }] });
    await gm.edit(log, { traits: [] });
    await phone.edit(log, { traits: [{ ...hardy, modifier: 10 }] });
    await merged();
    await phone.answer(log, 'player');
    expect((await merged()).traits).toEqual([{ ...hardy, reminder: 'Heals well', modifier: 10 }]);
  });

  test('is asked about at the end of a long log, as in a fold of all of it', async () => {
    const { gm, phone, log, merged } = await pair({ traits: [HARDY] });
    const idle = { log, content: { summary: 'Idle', effects: [] } };
    const idleLong = () => gm.now(() => gm.save('Idle', Array(130).fill(idle)));
    await idleLong();
    await merged();
    await gm.edit(log, { traits: [] });
    await idleLong();
    await phone.edit(log, { traits: [{ ...phone.sheet(log).traits[0], modifier: 10 }] });
    expect(await merged()).toMatchObject({ traits: [], doubts: 1 });
    await idleLong();
    expect(gm.snapshots()[log]).toMatchObject(snapshotOf(log, gm.system, await gm.readLog(log)));
  });

  test('raises no question where it was only taken back', async () => {
    const { gm, phone, log, merged } = await pair();
    await gm.edit(log, { traits: [HARDY] });
    const { traits } = await merged();
    await gm.undoLast();
    await phone.edit(log, { traits: [{ ...traits[0], modifier: 10 }] });
    expect(await merged()).toMatchObject({ traits: [], doubts: 0 });
  });
});

describe('two people change one thing', () => {
  test('the GM sends a character to another party while their player leaves', async () => {
    const { gm, phone, log } = await pair();
    const second = (await gm.createParty('lethal', 'Ash Wastes'))!;
    await gm.now(() => gm.moveCharacter(gm.view(log), second));
    await phone.now(() => phone.moveCharacter(phone.view(log), ''));
    await gm.receive(await phone.readLog(log));
    await gm.answer(log, 'The GM');
    expect(gm.view(log)).toMatchObject({ doubts: 0, character: { party: second } });
  });

  test('two different house rules are both kept', async () => {
    const { gm, phone, party, meetAll } = await pair();
    const flags = Object.entries(gm.system.options.fields).filter(
      ([, { kind }]) => kind === 'flag',
    );
    const wanted = flags.slice(0, 2).map(([name, { initial }]) => ({ [name]: !initial }));
    for (const [index, seat] of [gm, phone].entries()) {
      const { rules } = seat.partyRecord(seat.tableNow(), party)!;
      const options = { ...rules.options, ...wanted[index] };
      await seat.now(() => seat.changeRules(party, 'House rule', { ...rules, options }));
    }
    await meetAll();
    const options = { ...wanted[0], ...wanted[1] };
    expect(gm.snapshots()[party]).toMatchObject({ doubts: 0, record: { rules: { options } } });
  });
});
