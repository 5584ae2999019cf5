import type { Data } from '../../engine/fields';
import { defineSystem } from '../../engine/system';
import type { Method } from './data/wounds';
import { status } from './display/status';
import { foes } from './foes';
import { houseRules } from './options';
import { recovery } from './recovery';
import { canAct } from './rules/character';
import { setBleeding, setLingering, setWaking, wake } from './rules/countdowns';
import { lastAct, lastWords, overrule, save } from './rules/dying';
import { day, night, wait } from './rules/healing';
import { hit } from './rules/hit';
import { act, changePoints, endFight, endRound, spendPenalty } from './rules/rounds';
import { battleSurgery, bind, deryniHealing, firstAid } from './rules/treatment';
import { samples } from './samples';
import { sheetShape, type Sheet } from './sheet';

function skilledIn(method: Method): (sheet: Sheet) => Data | undefined {
  return (sheet) =>
    canAct(sheet) && sheet[method] !== null ? { skill: sheet[method] } : undefined;
}

export const system = defineSystem({
  sheet: sheetShape,
  form: {
    essential: ['damageCapacity', 'stamina', 'fudgePoints', 'armourModifier', 'armourLevel'],
    detail: ['damageResistant', 'firstAid', 'battleSurgery', 'deryniHealing', 'outAt'],
  },
  options: houseRules,
  actions: {
    hit,
    act,
    spendPenalty,
    changePoints,
    endRound,
    endFight,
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
    day,
    overrule,
  },
  status,
  recovery,
  roles: {
    firstAid: skilledIn('firstAid'),
    battleSurgery: skilledIn('battleSurgery'),
    deryniHealing: skilledIn('deryniHealing'),
    medic: (sheet) =>
      canAct(sheet) ? { firstAid: sheet.firstAid, battleSurgery: sheet.battleSurgery } : undefined,
  },
  foes,
  samples,
  guide: async () => (await import('./guide')).guide,
});
