import { d100 } from '../../engine/dice';
import { tens, totalOf } from '../../engine/numbers';
import { defineSystem } from '../../engine/system';
import { tables } from './data/tables';
import { locationAt } from './data/terms';
import { status } from './display/status';
import { foes } from './foes';
import { houseRules, type Options } from './options';
import { recovery } from './recovery';
import { isAwake, penalties } from './rules/character';
import { gainCondition, loseCondition, standUp, wake } from './rules/conditions';
import { day, heal, healCritical, operate, repairArmour, staunch } from './rules/healing';
import { hit } from './rules/hit';
import { endFight, endRound } from './rules/rounds';
import { skillTest } from './rules/tests';
import { overrule, spendFate } from './rules/wounds';
import { samples } from './samples';
import { sheetShape, type Sheet } from './sheet';

export const system = defineSystem<Sheet, Options>({
  sheet: sheetShape,
  form: {
    essential: ['S', 'T', 'WP', 'armour'],
    detail: ['maxWounds', 'fate', 'endurance', 'heal', 'Int', 'suddenDeath'],
  },
  options: houseRules,
  actions: {
    hit,
    test: skillTest,
    gainCondition,
    loseCondition,
    standUp,
    wake,
    endRound,
    endFight,
    heal,
    staunch,
    operate,
    healCritical,
    repairArmour,
    day,
    spendFate,
    overrule,
  },
  status,
  locationRoll: { dice: d100, locate: locationAt, readOffAttack: true },
  recovery,
  roles: {
    healer: (sheet) =>
      isAwake(sheet) && sheet.heal > 0
        ? { skill: sheet.heal + totalOf(penalties(sheet)), intBonus: tens(sheet.Int) }
        : undefined,
  },
  foes,
  tables,
  samples,
  guide: async () => (await import('./guide')).guide,
});
