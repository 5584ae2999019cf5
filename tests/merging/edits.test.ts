// Changes by hand that two devices made while apart.
import { describe, expect, test } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { answer } from '../support/history';
import { meet, pair } from './pair';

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
      for (const change of first === 'remover' ? changes : changes.toReversed()) change();
      const wanted = (right === 'remover' ? gm : phone).sheet(log);

      expect(merged()).toMatchObject({ doubts: 1, asks: 'value' });
      answer(gm, log, right === 'remover' ? 'The GM' : 'player');
      expect(merged()).toEqual({ ...wanted, doubts: 0 });
      gm.undo();
      expect(merged()).toMatchObject({ doubts: 1, asks: 'value' });
    });
  },
);

describe('an edit to what has been removed', () => {
  test('leaves it removed while the question is open, and the rest of the edit counts', async () => {
    const { gm, phone, log, merged } = await pair({ traits: [HARDY, JADED] });
    const [hardy, jaded] = gm.sheet(log).traits;
    gm.edit(log, { traits: [jaded] });
    const traits = [hardy, jaded].map((trait) => ({ ...trait, modifier: 10 }));
    phone.edit(log, { T: 40, traits });
    const rest = { T: 40, traits: [traits[1]] };
    expect(merged()).toMatchObject({ ...rest, asks: 'value' });
    answer(phone, log, 'The GM');
    expect(merged()).toMatchObject({ ...rest, doubts: 0 });
  });

  test('brings it back with what the remover had changed before', async () => {
    const { gm, phone, log, merged } = await pair({ traits: [HARDY] });
    const [hardy] = gm.sheet(log).traits;
    gm.edit(log, { traits: [{ ...hardy, reminder: 'Heals well' }] });
    gm.edit(log, { traits: [] });
    phone.edit(log, { traits: [{ ...hardy, modifier: 10 }] });
    merged();
    answer(phone, log, 'player');
    expect(merged().traits).toEqual([{ ...hardy, reminder: 'Heals well', modifier: 10 }]);
  });

  test('raises no question where it was only taken back', async () => {
    const { gm, phone, log, merged } = await pair();
    gm.edit(log, { traits: [HARDY] });
    const { traits } = merged();
    gm.undo();
    phone.edit(log, { traits: [{ ...traits[0], modifier: 10 }] });
    expect(merged()).toMatchObject({ traits: [], doubts: 0 });
  });
});

test('two different house rules are both kept', async () => {
  const { gm, phone, party } = await pair();
  const flags = Object.entries(gm.system.options.fields).filter(([, { kind }]) => kind === 'flag');
  const wanted = flags.slice(0, 2).map(([name, { initial }]) => ({ [name]: !initial }));
  for (const [index, seat] of [gm, phone].entries()) {
    const options = { ...seat.record.rules.options, ...wanted[index] };
    seat.changeRules(party, { options });
  }
  meet(phone, gm);
  const options = { ...wanted[0], ...wanted[1] };
  expect(gm.table.snapshots[party]).toMatchObject({ doubts: 0, record: { rules: { options } } });
});
