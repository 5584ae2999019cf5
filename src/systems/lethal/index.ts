import { defineSystem } from '../../engine/define/system';
import { d10 } from '../../engine/dice';
import { tens, totalOf } from '../../engine/numbers';
import { repairAction } from '../shared/worn-armour';
import { attacks } from './attacks';
import { clearJam, reload } from './attacks/ammunition';
import { takeCover } from './attacks/cover';
import { defend } from './attacks/defend';
import { strike } from './attacks/strike';
import { CHARACTERISTICS, locate, locationName } from './data/terms';
import { footing, status } from './display/status';
import { lossInWords } from './data/maimings';
import { foes } from './foes';
import { wearField } from './gear';
import { houseRules } from './options';
import { recovery } from './recovery';
import {
  confirmDeath,
  fitReplacement,
  healNow,
  overrule,
  recover,
  repairField,
  spare,
} from './rules/aftermath';
import { current, canHelp, modifiersTo, penalties } from './rules/character';
import { gainCondition, loseCondition } from './rules/conditions';
import { burnFate, changeFate, newGameNight, spendFate, spendFateOnAnother } from './rules/fate';
import { tire } from './rules/fatigue';
import { rest } from './rules/healing';
import { hit } from './rules/hit';
import { rollOwed } from './rules/injury';
import { graft, staunch, transfuse, treatInfection } from './rules/medicae';
import { ownTest } from './rules/percentile';
import { changeStance, rounds } from './rules/rounds';
import { characteristicTest, douse, witnessBurning, witnessDeath } from './rules/tests';
import { traitRules } from './rules/traits';
import { samples } from './samples';
import { sheetShape } from './sheet';
import { tactics } from './tactics';
import { tests } from './tests';
import { wordsOf } from './words';

export const system = defineSystem({
  sheet: sheetShape,
  form: {
    essential: [...CHARACTERISTICS, 'fate', 'armour'],
    detail: [
      'dodge',
      'parry',
      'medicae',
      'size',
      'extraTB',
      'shield',
      'shieldArm',
      'species',
      'closedHelmet',
      'jaded',
      'daemonic',
      'khorne',
      'outAt',
      'pieces',
      'traits',
      'weapons',
      'notes',
      'fourLegged',
      'fear',
    ],
    state: {
      Injuries: ['dead', 'boxes', 'injuries', 'maimings', 'scars'],
      'In the fight': [
        'stunned',
        'dazed',
        'bleeding',
        'burning',
        'unconscious',
        'unconsciousMinutes',
        'stance',
        'cover',
        'coverAll',
        'reacted',
        'turnCounted',
        'favoured',
        'outOfFight',
        'toxin',
      ],
      Fatigue: ['fatigue', 'bloodLoss', 'burns'],
      'What it has cost': [
        'fateSpent',
        'corruption',
        'moralCorruption',
        'xpSpent',
        'tcd',
        'pcd',
        'wear',
      ],
      Healing: ['infection', 'daysUntreated', 'daysUntested', 'infectionTreated'],
    },
  },
  options: houseRules,
  names: wordsOf,
  firstOptions: ['words'],
  glossary: {
    DV: 'Defensive Value: the armour, shield and cover that meet a hit, less the weapon’s Pen. It comes off the damage.',
    Fury: 'Righteous Fury. When a damage die shows a natural 10, the attack’s Degrees of Success are added to the damage.',
    TB: 'Toughness Bonus: the tens of Toughness. Each time that the damage exceeds it, the injury is one step worse.',
  },
  actions: {
    hit,
    test: characteristicTest,
    tire,
    changeStance,
    strike,
    defend,
    reload,
    clearJam,
    takeCover,
    gainCondition,
    loseCondition,
    healNow,
    spendFate,
    spendFateOnAnother,
    changeFate,
    newGameNight,
    rollOwed,
    staunch,
    douse,
    witnessDeath,
    witnessBurning,
    rest,
    transfuse,
    graft,
    treatInfection,
    recover,
    fitReplacement,
    repairArmour: repairAction(wearField, locationName),
    repairField,
    confirmDeath,
    spare,
    burnFate,
    overrule,
  },
  rounds,
  status,
  footing,
  maimings: {
    meaning: 'a lost limb, or another maiming on the effects sheet',
    on: ({ maimings }) => maimings.filter(({ replaced }) => !replaced).map(lossInWords),
  },
  locationRoll: { dice: d10, locate },
  recovery,
  roles: {
    medic: (sheet) =>
      canHelp(sheet) && sheet.medicae > 0
        ? {
            skill:
              sheet.medicae +
              totalOf([...penalties(sheet), ...modifiersTo(sheet, 'Int', 'medicae')]),
            intBonus: tens(current(sheet, 'Int')),
          }
        : undefined,
    douser: (sheet) => (canHelp(sheet) ? { agility: totalOf(ownTest(sheet, 'Ag')) } : undefined),
    donor: (sheet) => (sheet.dead ? undefined : { species: sheet.species }),
  },
  foes,
  traits: traitRules,
  attacks,
  tests,
  initiative: {
    hint: 'd10 + Agility Bonus',
    base: d10,
    value: (rolled, sheet) => rolled + tens(current(sheet, 'Ag')),
    tieBreak: (sheet) => current(sheet, 'Ag'),
  },
  tactics,
  presets: async () => (await import('./presets')).presets,
  samples,
  guide: async () => (await import('./guide')).guide,
});
