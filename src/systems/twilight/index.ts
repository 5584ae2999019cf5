import { defineSystem } from '../../engine/define/system';
import { d10 } from '../../engine/dice';
import { incapacityRules } from '../shared/incapacity';
import { ATTRIBUTES, locate } from './data/terms';
import { footing, status } from './display/status';
import { attacks, initiative } from './fight';
import { foes } from './foes';
import { houseRules, type Options } from './options';
import { recovery } from './recovery';
import { hurry, lastAction, takePainkiller, task } from './rules/checks';
import { healNow } from './rules/heal-now';
import { hit, tire } from './rules/hit';
import { acceptLosses } from './rules/losses';
import { asMedic } from './rules/medic';
import { overrule, rollAttributes, rollConscious } from './rules/shock';
import { invasiveSurgery, majorSurgery, minorSurgery } from './rules/surgery';
import { hours, minutes, restRound, rounds } from './rules/time';
import { stabilise, treat } from './rules/treatment';
import { samples } from './samples';
import { sheetShape, type Sheet } from './sheet';
import { tests } from './tests';

export const system = defineSystem<Sheet, Options>({
  sheet: sheetShape,
  form: {
    essential: ATTRIBUTES,
    detail: ['medical', 'firstAid', 'surgeon', 'traits', 'weapons', 'notes', 'outAt', 'fourLegged'],
    state: {
      Wounds: ['dead', 'stun', 'damage', 'care', 'scars'],
      'In the fight': ['turnCounted', 'collapsed', 'fainted', 'lastAction', 'painkiller'],
      'What it has cost': ['lost', 'accepted'],
    },
  },
  options: houseRules,
  actions: {
    hit,
    restRound,
    task,
    hurry,
    lastAction,
    tire,
    takePainkiller,
    rollConscious,
    rollAttributes,
    healNow,
    treat,
    stabilise,
    minorSurgery,
    majorSurgery,
    invasiveSurgery,
    minutes,
    hours,
    acceptLosses,
    overrule,
  },
  rounds,
  status,
  footing,
  maimings: {
    meaning: 'attribute points lost for good',
    on: ({ lost }) =>
      Object.entries(lost).flatMap(([name, points]) =>
        Array<string>(points).fill(`costs a point of ${name}`),
      ),
  },
  locationRoll: { dice: d10, locate },
  recovery,
  roles: { medic: asMedic },
  foes,
  traits: incapacityRules,
  attacks,
  tests,
  initiative,
  presets: async () => (await import('./presets')).presets,
  samples,
  guide: async () => (await import('./guide')).guide,
});
