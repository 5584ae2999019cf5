import { mapValues } from '../../../src/engine/fields';
import { totalOf } from '../../../src/engine/numbers';
import { LOCATION_NAMES } from '../../../src/systems/wfrp/data/terms';
import { armourAt } from '../../../src/systems/wfrp/rules/armour';
import * as character from '../../../src/systems/wfrp/rules/character';
import { modifiersTo } from '../../../src/systems/wfrp/rules/modifiers';
import { withoutZeros, type Adapter, type AttackWords } from '../adapter';

const criticalsOn = (sheet: any) =>
  character.openCriticals(sheet).map(({ location, value }) => ({ location, value }));

const attack: AttackWords = {
  attacker: ({ attacker: { skill = 0, talent = 0, ...rest } = {}, weapon }) => ({
    S: 0,
    ...rest,
    melee: skill,
    ranged: skill,
    traits: [{ id: 'talent', kind: 'talent', mightyBlow: talent, accurateShot: talent }],
    weapons: [{ ...weapon, id: 'weapon' }],
  }),
  choices: ({ charge, defend }) => ({
    mode: charge ? 'charge' : 'attack',
    lit: [],
    reaction: defend || 'melee',
  }),
  input: ({ location, pulled, shield }) => JSON.parse(JSON.stringify({ location, pulled, shield })),
  die: ({ name, isAttackers }, { dice = {} }) =>
    dice[isAttackers && name === 'location' ? 'counterLocation' : name],
  fields({ attacker, attacking, defending }) {
    const fumbled = ([first]: typeof attacking) => first?.result.verdict.afterwards?.length;
    const hits = defending.filter(({ request }) => request.actionId === 'hit');
    return {
      landed: hits.filter(({ request }) => !request.input.onlyCritical).length,
      attackerAdvantage: attacker.advantage,
      attackerCriticals: criticalsOn(attacker),
      fumbles: [fumbled(attacking) && 'attacker', fumbled(defending) && 'defender'].filter(Boolean),
    };
  },
};

export const adapter: Adapter = {
  attack,

  sheet: ({ armour, maxWounds, defensive, ...rest }) => ({
    ...(defensive && { weapons: [{ id: 'guard', melee: true, defensive }] }),
    S: 0,
    T: 0,
    WP: 0,
    ...rest,
    maxWounds: maxWounds || null,
    armour: typeof armour === 'number' ? mapValues(LOCATION_NAMES, () => armour) : armour,
  }),

  answer: (question, step) =>
    question.name === 'deflect' ? (step.deflect ? 'deflect' : 'take') : undefined,

  fields: (sheet) => ({
    ...sheet,
    wounds: character.woundsLeft(sheet),
    criticals: criticalsOn(sheet),
    unconscious: character.isUnconscious(sheet),
    prone: character.isProne(sheet),
    conditions: withoutZeros(sheet.conditions),
    penalty: totalOf(modifiersTo(sheet)),
    armour: mapValues(LOCATION_NAMES, (_, location) => armourAt(sheet, location)),
  }),
  partial: ['armour'],
};
