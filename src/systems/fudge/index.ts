import { defineSystem } from '../../engine/define/system';
import type { Data } from '../../engine/fields';
import { typedInitiative } from '../../engine/fight';
import { incapacityRules } from '../shared/incapacity';
import { clamp, totalOf } from '../../engine/numbers';
import { testModifiers } from '../../engine/traits';
import { REACH } from './data/ladder';
import type { Method } from './data/wounds';
import { footing, status } from './display/status';
import { attacks } from './fight';
import { foes } from './foes';
import { houseRules, type Options } from './options';
import { recovery } from './recovery';
import { canAct } from './rules/character';
import { knockOut, setBleeding, setLingering, setWaking, wake } from './rules/countdowns';
import { lastAct, lastWords, overrule, save } from './rules/dying';
import { healNow } from './rules/heal-now';
import { night, wait } from './rules/healing';
import { hit } from './rules/hit';
import { act, changePoints, rounds, spendPenalty } from './rules/rounds';
import { battleSurgery, bind, deryniHealing, firstAid } from './rules/treatment';
import { samples } from './samples';
import { sheetShape, type Sheet } from './sheet';
import { tactics } from './tactics';
import { tests } from './tests';

/** A healer's skill with their conditions counted in. Null where they lack it. */
function skillNow(sheet: Sheet, method: Method): number | null {
  const skill = sheet[method];
  if (skill === null) return null;
  return clamp(skill + totalOf(testModifiers(sheet, 'action', 'treatment')), -REACH, REACH);
}

function skilledIn(method: Method): (sheet: Sheet) => Data | undefined {
  return (sheet) =>
    canAct(sheet) && sheet[method] !== null ? { skill: skillNow(sheet, method) } : undefined;
}

export const system = defineSystem<Sheet, Options>({
  sheet: sheetShape,
  form: {
    essential: ['damageCapacity', 'stamina', 'fudgePoints', 'armourModifier', 'armourLevel'],
    detail: [
      'damageResistant',
      'firstAid',
      'battleSurgery',
      'deryniHealing',
      'traits',
      'weapons',
      'notes',
      'outAt',
      'fourLegged',
    ],
    state: {
      Wounds: ['dead', 'wounds'],
      'In the fight': ['penalty', 'turnCounted', 'unconscious', 'charmed', 'steeled', 'wakes'],
      Dying: ['dying', 'lastAct', 'dies', 'bleedsOut'],
    },
  },
  options: houseRules,
  actions: {
    hit,
    act,
    spendPenalty,
    changePoints,
    healNow,
    knockOut,
    lastAct,
    lastWords,
    wake,
    setWaking,
    setLingering,
    setBleeding,
    bind,
    firstAid,
    battleSurgery,
    deryniHealing,
    save,
    wait,
    night,
    overrule,
  },
  rounds,
  status,
  footing,
  recovery,
  roles: {
    firstAid: skilledIn('firstAid'),
    battleSurgery: skilledIn('battleSurgery'),
    deryniHealing: skilledIn('deryniHealing'),
    medic: (sheet) =>
      canAct(sheet)
        ? { firstAid: skillNow(sheet, 'firstAid'), battleSurgery: skillNow(sheet, 'battleSurgery') }
        : undefined,
  },
  foes,
  traits: incapacityRules,
  attacks,
  tests,
  initiative: typedInitiative,
  tactics,
  presets: async () => (await import('./presets')).presets,
  samples,
  guide: async () => (await import('./guide')).guide,
});
