import { describe, expect, test } from 'vitest';
import { lifeSavers } from '../../src/table/medics';
import type { Data } from '../../src/engine/fields';
import { newTable, unlucky } from './table';

async function partyOf(sheets: Record<string, Data>, systemId?: string) {
  const table = await newTable(systemId);
  const modules = {
    ...(await import('../../src/store/queries/rescues')),
    ...(await import('../../src/store/medics')),
    ...(await import('../../src/table/single-action')),
    ...(await import('../../src/widgets/pad/inputs')),
  };
  const logs: Record<string, string> = {};
  for (const [name, sheet] of Object.entries(sheets)) logs[name] = await table.join(name, sheet);
  const view = (name: string) => table.characterView(table.tableNow(), logs[name]!)!;
  const rescuers = () => modules.rescuesOf(view('Dace')).map(({ rescuer }) => rescuer?.name);
  return { table, logs, view, rescuers, ...modules };
}

const wound = { id: 'w', level: 'mortal' };

describe.each([
  {
    system: 'lethal',
    dying: { bleeding: 3 },
    medics: [{ medicae: 35 }, { medicae: 60 }],
    unable: [{ unconscious: 5 }, { stunned: 1 }, { burning: 2 }, { dead: true }],
  },
  {
    system: 'hellcrashers',
    dying: { damage: 20, clock: { unit: 'rounds', left: 3 } },
    medics: [{ firstAid: 2 }, { firstAid: 5 }],
    unable: [{ outOfAction: true }, { damage: 20 }],
  },
  {
    system: 'twilight',
    dying: { damage: { chest: 42 }, care: { chest: { surgery: 'major' } } },
    medics: [{ medical: 16 }, { medical: 12, surgeon: true }],
    unable: [{ stun: 80, fainted: true }],
  },
  {
    system: 'fudge',
    dying: { wounds: [{ ...wound, bound: true }], dying: true, lastAct: 'faint' },
    medics: [{ deryniHealing: 0 }, { deryniHealing: 2 }],
    unable: [{ unconscious: true }],
  },
  {
    system: 'wfrp',
    dying: { lost: 8, conditions: { bleeding: 2 } },
    medics: [{ heal: 35 }, { heal: 60 }],
    unable: [{ unconscious: true }, { conditions: { stunned: 1 } }],
  },
] as { system: string; dying: Data; medics: [Data, Data]; unable: Data[] }[])(
  '$system',
  ({ system, dying, medics: [fair, best], unable }) => {
    test('a rescuer is a member who can act, the best first', async () => {
      const fallen = unable.map((state, index) => [`Fallen ${index}`, { ...best, ...state }]);
      const { rescuers } = await partyOf(
        { Dace: dying, Varn: fair, Ilse: best, Quill: {}, ...Object.fromEntries(fallen) },
        system,
      );
      expect(rescuers()).toEqual(['Ilse', 'Varn']);
    });

    test('with nobody to help, there are no odds of being saved', async () => {
      const { table, rescuers, rescuesOf } = await partyOf({ Dace: dying }, system);
      const lone = (await table.createCharacter(system, { name: 'Ash', sheet: dying }))!;
      expect(lifeSavers(table.characterView(table.tableNow(), lone)!)).not.toEqual([]);
      expect([rescuers(), rescuesOf(table.characterView(table.tableNow(), lone)!)]).toEqual([
        [],
        [],
      ]);
    });
  },
);

test('the odds are the rescuer’s own, now and over the rounds that are left', async () => {
  const { view, nextRescueOf } = await partyOf({
    Dace: { T: 30, bleeding: 5 },
    Ilse: { medicae: 60, fatigue: 1 },
  });
  expect(view('Dace').status.deathClock?.text).toMatch(/dies in 4/);
  const { chance, chanceInTime } = nextRescueOf(view('Dace'))!;
  expect(chance).toBeCloseTo(0.45);
  expect(chanceInTime).toBeCloseTo(1 - 0.55 ** 4);
});

test('someone who is burning alone has their own chance to put it out', async () => {
  const { view, rescuesOf } = await partyOf({ Dace: { Ag: 90, burning: 6, burns: 14 } });
  const [own] = rescuesOf(view('Dace'));
  expect(own).toMatchObject({ rescuer: undefined, chance: expect.closeTo(0.2) });
});

test('each member has one try a round, and two with equal numbers are told apart', async () => {
  const medic = { medicae: 50 };
  const party = await partyOf({ Dace: { bleeding: 1 }, Ilse: medic, Varn: medic });
  const { table, logs, view, nextRescueOf, actionBatch } = party;
  await table.startFight();
  const tried = [];
  for (let next = nextRescueOf(view('Dace')); next; next = nextRescueOf(view('Dace'))) {
    const { action, input = {} } = next.prompt;
    await table.play(() => actionBatch(logs.Dace!, { action, input }), unlucky);
    tried.push(next.rescuer?.name);
  }
  expect(tried).toHaveLength(2);
  expect(new Set(tried)).toEqual(new Set(['Ilse', 'Varn']));
  await table.endRound();
  expect(nextRescueOf(view('Dace'))).toBeDefined();
});

describe('a medic from outside the party', () => {
  test('is typed once, for the pad and for the days', async () => {
    const { table, view, remember, startingInput } = await partyOf({ Dace: { bleeding: 1 } });
    const { staunch, transfuse } = table.system.actions;
    const medic = { skill: 33, intBonus: 2 };
    remember(view('Dace'), staunch!, { medic });
    expect(
      table.downtimeOf(table.tableNow(), table.party, table.careFor(table.party)).plan.outsider,
    ).toMatchObject(medic);
    expect(startingInput(view('Dace'), transfuse!).medic).toMatchObject(medic);
  });

  test('never takes the numbers of a member who has since fallen', async () => {
    const party = await partyOf({ Dace: { bleeding: 1 }, Ilse: { medicae: 60 } });
    const { table, logs, view, remember, startingInput, nobodysNumbers } = party;
    const staunch = table.system.actions.staunch!;
    remember(view('Dace'), staunch, startingInput(view('Dace'), staunch));
    const effects = [['set', ['sheet', 'unconscious'], 5]] as never;
    await table.save('Out', [{ log: logs.Ilse!, content: { summary: 'Out', effects } }]);
    const input = startingInput(view('Dace'), staunch);
    expect(nobodysNumbers(view('Dace'), staunch, input)).toEqual(['medic.skill']);
  });
});

test.each([
  {
    system: 'lethal',
    action: 'transfuse',
    name: 'medic',
    skills: [{ medicae: 35 }, { medicae: 60 }],
  },
  {
    system: 'fudge',
    action: 'firstAid',
    name: 'healer',
    skills: [{ firstAid: 0 }, { firstAid: 2 }],
  },
] as { system: string; action: string; name: string; skills: [Data, Data] }[])(
  '$system: whoever tends a patient gives their treatments',
  async ({ system, action, name, skills: [fair, best] }) => {
    const { table, logs, view, tendedBy } = await partyOf(
      { Dace: {}, Varn: fair, Ilse: best },
      system,
    );
    const plan = {
      ...table.downtimeOf(table.tableNow(), table.party, table.careFor(table.party)).plan,
      carer: logs.Varn!,
    };
    const { input } = tendedBy(view('Dace'), plan, { label: '', action });
    expect(input).toEqual({ [name]: expect.objectContaining({ member: logs.Varn }) });
  },
);
