import { defineSystem } from '../../engine/define/system';
import { typedInitiative } from '../../engine/fight';
import { incapacityRules } from '../shared/incapacity';
import { tables } from './data/tables';
import { footing, status } from './display/status';
import { attacks } from './fight';
import { foes } from './foes';
import { houseRules, type Options } from './options';
import { recovery } from './recovery';
import { canAct, penalties } from './rules/character';
import { firstAid, hospital, overrule, rollClock } from './rules/dying';
import { healNow } from './rules/heal-now';
import { hit } from './rules/hit';
import { mend } from './rules/injury';
import { poolSize, rally, rollDice, setOutOfAction } from './rules/pools';
import { hours, rounds, wait } from './rules/time';
import { samples } from './samples';
import { sheetShape, type Sheet } from './sheet';
import { tactics } from './tactics';
import { tests } from './tests';

export const system = defineSystem<Sheet, Options>({
  sheet: sheetShape,
  form: {
    essential: ['resolve', 'brawn', 'armour'],
    detail: [
      'painTolerance',
      'toughness',
      'bounceBack',
      'dailyBonus',
      'firstAid',
      'traits',
      'weapons',
      'notes',
      'minor',
      'fourLegged',
    ],
    state: {
      Wounds: ['dead', 'damage', 'clock', 'injuries'],
      'In the fight': ['turnCounted', 'outOfAction', 'roundsToWait', 'thisFight'],
    },
  },
  options: houseRules,
  actions: {
    hit,
    rollDice,
    rally,
    setOutOfAction,
    healNow,
    rollClock,
    firstAid,
    hospital,
    mend,
    hours,
    wait,
    overrule,
  },
  rounds,
  status,
  footing,
  maimings: {
    meaning: 'a Severe Injury',
    on: ({ injuries }) =>
      injuries
        .filter(({ kind }) => kind === 'severe')
        .map(({ name }) => `leaves lasting harm (${name})`),
  },
  recovery,
  roles: {
    medic(sheet) {
      const dice = [{ label: 'First Aid', value: sheet.firstAid }, ...penalties(sheet, 'hands')];
      return canAct(sheet) && sheet.firstAid > 0 ? { pool: poolSize(dice) } : undefined;
    },
  },
  foes,
  tables,
  traits: incapacityRules,
  attacks,
  tests,
  initiative: typedInitiative,
  tactics,
  presets: async () => (await import('./presets')).presets,
  samples,
  guide: async () => (await import('./guide')).guide,
});
