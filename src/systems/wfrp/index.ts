import { defineSystem } from '../../engine/define/system';
import { d100 } from '../../engine/dice';
import { tens, totalOf } from '../../engine/numbers';
import { repairAction } from '../shared/worn-armour';
import { attacks } from './attacks';
import { defend, reply } from './attacks/defend';
import { fumble } from './attacks/fumble';
import { strike } from './attacks/strike';
import { fumbleTable } from './data/fumbles';
import { wearField } from './data/gear';
import { tables } from './data/tables';
import { locationAt, locationName } from './data/terms';
import { footing, status } from './display/status';
import { initiative, traitRules } from './fight';
import { foes } from './foes';
import { houseRules, type Options } from './options';
import { recovery } from './recovery';
import { canAct } from './rules/character';
import {
  gainCondition,
  knockDown,
  knockOut,
  loseCondition,
  standUp,
  wake,
} from './rules/conditions';
import { healNow } from './rules/heal-now';
import { heal, healCritical, operate, staunch } from './rules/healing';
import { hit } from './rules/hit';
import { modifiersTo } from './rules/modifiers';
import { changePoints, ignorePain, newGameNight, shakeOff } from './rules/points';
import { rounds } from './rules/rounds';
import { skillTest } from './rules/tests';
import { overrule, spendFate } from './rules/wounds';
import { samples } from './samples';
import { sheetShape, type Sheet } from './sheet';
import { tactics } from './tactics';
import { tests } from './tests';

export const system = defineSystem<Sheet, Options>({
  sheet: sheetShape,
  form: {
    essential: ['melee', 'ranged', 'S', 'T', 'I', 'Ag', 'Int', 'WP', 'armour'],
    starting: { melee: 30, ranged: 30 },
    detail: [
      'maxWounds',
      'fate',
      'resilience',
      'dodge',
      'size',
      'endurance',
      'cool',
      'heal',
      'softArmour',
      'pieces',
      'traits',
      'weapons',
      'notes',
      'suddenDeath',
      'fourLegged',
      'fear',
    ],
    state: {
      Wounds: ['dead', 'lost', 'lostToFire', 'roundsAtZero', 'tended', 'criticals'],
      'In the fight': [
        'advantage',
        'prone',
        'unconscious',
        'turnCounted',
        'hadDraught',
        'ignoresPain',
        'conditions',
        'others',
      ],
      'What it has cost': ['fortuneSpent', 'resolveSpent', 'wear'],
    },
  },
  options: houseRules,
  glossary: { SL: 'Success Levels: the tens of the target number, less the tens of the roll.' },
  actions: {
    hit,
    strike,
    defend,
    reply,
    fumble,
    test: skillTest,
    gainCondition,
    loseCondition,
    knockDown,
    knockOut,
    standUp,
    wake,
    changePoints,
    shakeOff,
    ignorePain,
    newGameNight,
    healNow,
    heal,
    staunch,
    operate,
    healCritical,
    repairArmour: repairAction(wearField, locationName),
    spendFate,
    overrule,
  },
  rounds,
  status,
  footing,
  maimings: {
    meaning: 'a Critical Wound with a permanent penalty',
    on: ({ criticals }) =>
      criticals
        .filter(({ permanent }) => permanent)
        .map(({ name }) => `leaves lasting harm (${name})`),
  },
  locationRoll: { dice: d100, locate: locationAt, readOff: 'roll' },
  recovery,
  roles: {
    healer: (sheet) =>
      canAct(sheet) && sheet.heal > 0
        ? { skill: sheet.heal + totalOf(modifiersTo(sheet)), intBonus: tens(sheet.Int) }
        : undefined,
  },
  foes,
  traits: traitRules,
  attacks,
  tests,
  initiative,
  tactics,
  presets: async () => (await import('./presets')).presets,
  tables: { ...tables, fumble: fumbleTable },
  samples,
  guide: async () => (await import('./guide')).guide,
});
