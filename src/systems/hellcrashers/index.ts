import { defineSystem } from '../../engine/system';
import { tables } from './data/tables';
import { status } from './display/status';
import { foes } from './foes';
import { houseRules } from './options';
import { recovery } from './recovery';
import { canAct, penalties } from './rules/character';
import { firstAid, hospital, overrule, rollClock } from './rules/dying';
import { hit } from './rules/hit';
import { mend } from './rules/injury';
import { poolSize, rally, rollDice } from './rules/pools';
import { day, endFight, endRound, hours, wait } from './rules/time';
import { samples } from './samples';
import { sheetShape } from './sheet';

export const system = defineSystem({
  sheet: sheetShape,
  form: {
    essential: ['resolve', 'brawn', 'armour'],
    detail: ['painTolerance', 'toughness', 'bounceBack', 'dailyBonus', 'firstAid', 'minor'],
  },
  options: houseRules,
  actions: {
    hit,
    rollDice,
    rally,
    endRound,
    endFight,
    rollClock,
    firstAid,
    hospital,
    mend,
    hours,
    wait,
    day,
    overrule,
  },
  status,
  recovery,
  roles: {
    medic(sheet) {
      const dice = [{ label: 'First Aid', value: sheet.firstAid }, ...penalties(sheet, 'hands')];
      return canAct(sheet) && sheet.firstAid > 0 ? { pool: poolSize(dice) } : undefined;
    },
  },
  foes,
  tables,
  samples,
  guide: async () => (await import('./guide')).guide,
});
