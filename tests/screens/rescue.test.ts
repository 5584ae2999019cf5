import { describe, expect, test } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { tendedBy } from '../../src/store/medics';
import { careFor } from '../../src/store/queries/downtime';
import { nextRescueOf, rescuesOf } from '../../src/store/queries/rescues';
import { useStore } from '../../src/store/state';
import { lifeSavers } from '../../src/table/medics';
import { downtimeOf } from '../../src/table/time/downtime';
import { nobodysNumbers, remember, startingInput } from '../../src/widgets/pad/inputs';
import { newGm } from '../support/table';
import { show } from './shown';

async function partyOf(sheets: Record<string, Data>, systemId?: string) {
  const gm = await newGm(systemId);
  const logs = Object.fromEntries(
    Object.entries(sheets).map(([name, sheet]) => [name, gm.join(name, sheet)]),
  );
  show(gm);
  /** A sheet as it is now, for the screens to ask about. */
  function view(name: string) {
    show(gm, useStore.getState().settings);
    return gm.view(logs[name]!);
  }
  const rescuers = () => rescuesOf(view('Dace')).map(({ rescuer }) => rescuer?.name);
  const plan = () => downtimeOf(gm.table, gm.party, careFor(gm.party)).plan;
  return { gm, logs, view, rescuers, plan };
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
      const { gm, rescuers } = await partyOf({ Dace: dying }, system);
      const lone = gm.view(gm.make('Ash', dying));
      expect(lifeSavers(lone)).not.toEqual([]);
      expect([rescuers(), rescuesOf(lone)]).toEqual([[], []]);
    });
  },
);

test('the odds are the rescuer’s own, now and over the rounds that are left', async () => {
  const { view } = await partyOf({
    Dace: { T: 30, bleeding: 5 },
    Ilse: { medicae: 60, fatigue: 1 },
  });
  expect(view('Dace').status.deathClock?.text).toMatch(/dies in 4/);
  const { chance, chanceInTime } = nextRescueOf(view('Dace'))!;
  expect(chance).toBeCloseTo(0.45);
  expect(chanceInTime).toBeCloseTo(1 - 0.55 ** 4);
});

test('someone who is burning alone has their own chance to put it out', async () => {
  const { view } = await partyOf({ Dace: { Ag: 90, burning: 6, burns: 14 } });
  const [own] = rescuesOf(view('Dace'));
  expect(own).toMatchObject({ rescuer: undefined, chance: expect.closeTo(0.2) });
});

test('each member has one try a round, and two with equal numbers are told apart', async () => {
  const medic = { medicae: 50 };
  const { gm, logs, view } = await partyOf({ Dace: { bleeding: 1 }, Ilse: medic, Varn: medic });
  gm.startFight();
  const tried = [];
  for (let next = nextRescueOf(view('Dace')); next; next = nextRescueOf(view('Dace'))) {
    const { action, input = {} } = next.prompt;
    gm.act(logs.Dace!, action, input);
    tried.push(next.rescuer?.name);
  }
  expect(tried).toHaveLength(2);
  expect(new Set(tried)).toEqual(new Set(['Ilse', 'Varn']));
  gm.endRound();
  expect(nextRescueOf(view('Dace'))).toBeDefined();
});

describe('a medic from outside the party', () => {
  test('is typed once, for the pad and for the days', async () => {
    const { gm, view, plan } = await partyOf({ Dace: { bleeding: 1 } });
    const { staunch, transfuse } = gm.system.actions;
    const medic = { skill: 33, intBonus: 2 };
    remember(view('Dace'), staunch!, { medic });
    expect(plan().outsider).toMatchObject(medic);
    expect(startingInput(view('Dace'), transfuse!).medic).toMatchObject(medic);
  });

  test('never takes the numbers of a member who has since fallen', async () => {
    const { gm, logs, view } = await partyOf({ Dace: { bleeding: 1 }, Ilse: { medicae: 60 } });
    const staunch = gm.system.actions.staunch!;
    remember(view('Dace'), staunch, startingInput(view('Dace'), staunch));
    gm.edit(logs.Ilse!, { unconscious: 5 });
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
    const { logs, view, plan } = await partyOf({ Dace: {}, Varn: fair, Ilse: best }, system);
    const byVarn = { ...plan(), carer: logs.Varn! };
    const { input } = tendedBy(view('Dace'), byVarn, { label: '', action });
    expect(input).toEqual({ [name]: expect.objectContaining({ member: logs.Varn }) });
  },
);
