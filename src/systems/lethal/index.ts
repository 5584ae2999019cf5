import { d10 } from '../../engine/dice';
import { tens, totalOf } from '../../engine/numbers';
import { defineSystem } from '../../engine/system';
import { CHARACTERISTICS, LOCATION_BY_FACE } from './data/terms';
import { status } from './display/status';
import { foes } from './foes';
import { houseRules } from './options';
import { recovery } from './recovery';
import * as aftermath from './rules/aftermath';
import { current, isAwake, penalties } from './rules/character';
import { tire } from './rules/fatigue';
import { day, rest } from './rules/healing';
import { hit } from './rules/hit';
import { rollOwed } from './rules/injury';
import { graft, staunch, transfuse, treatInfection } from './rules/medicae';
import * as rounds from './rules/rounds';
import { characteristicTest, douse, witnessBurning, witnessDeath } from './rules/tests';
import { samples } from './samples';
import { sheetShape } from './sheet';

export const system = defineSystem({
  sheet: sheetShape,
  form: {
    essential: ['T', 'armour'],
    detail: [
      ...CHARACTERISTICS.filter((characteristic) => characteristic !== 'T'),
      'extraTB',
      'medicae',
      'shield',
      'shieldArm',
      'species',
      'closedHelmet',
      'jaded',
      'daemonic',
      'khorne',
      'outAt',
    ],
  },
  options: houseRules,
  actions: {
    hit,
    test: characteristicTest,
    tire,
    ...rounds,
    rollOwed,
    staunch,
    douse,
    witnessDeath,
    witnessBurning,
    rest,
    day,
    transfuse,
    graft,
    treatInfection,
    ...aftermath,
  },
  status,
  locationRoll: { dice: d10, locate: (face) => LOCATION_BY_FACE[face - 1] ?? 'torso' },
  recovery,
  roles: {
    medic: (sheet) =>
      isAwake(sheet) && sheet.medicae > 0
        ? {
            skill: sheet.medicae + totalOf(penalties(sheet)),
            intBonus: tens(current(sheet, 'Int')),
          }
        : undefined,
    douser: (sheet) =>
      isAwake(sheet) ? { agility: current(sheet, 'Ag') + totalOf(penalties(sheet)) } : undefined,
    donor: (sheet) => (sheet.dead ? undefined : { species: sheet.species }),
  },
  foes,
  samples,
  guide: async () => (await import('./guide')).guide,
});
