import { mapValues } from '../../../src/engine/fields';
import { totalOf } from '../../../src/engine/numbers';
import { LOCATION_NAMES, TYPE_NAMES } from '../../../src/systems/lethal/data/terms';
import { presets } from '../../../src/systems/lethal/presets';
import { armourAt } from '../../../src/systems/lethal/rules/armour';
import * as character from '../../../src/systems/lethal/rules/character';
import { shotsLeft } from '../../../src/systems/lethal/attacks/ammunition';
import { withoutZeros, type Adapter, type AttackWords } from '../adapter';

const NEEDS_MEDIC = ['staunch', 'transfuse', 'graft', 'treatInfection'];

/** A case names a talent as `trueGrit`, and the preset is "True Grit". */
function talent(id: string) {
  const preset = presets.traits.find(
    ({ name }) => (name as string).replaceAll(' ', '').toLowerCase() === id.toLowerCase(),
  );
  if (!preset) throw new Error(`There is no trait "${id}".`);
  return { ...preset, id };
}

/** These two are a number, where 0 is the quality at 0, or else they are off. */
function withRatings(values: any) {
  const off = ['concussive', 'toxic'].filter((quality) => values[quality] === false);
  return { ...values, ...Object.fromEntries(off.map((quality) => [quality, null])) };
}

const attack: AttackWords = {
  attacker({ attacker = {}, weapon = {}, mode }) {
    const { loaded } = weapon;
    const clip = loaded === undefined ? 0 : Math.max(1, loaded, weapon.clip ?? 0);
    const held = { ...withRatings(weapon), id: 'weapon', clip, spent: clip - (loaded ?? 0) };
    const needed = mode === 'swift' || mode === 'lightning' ? [`${mode}Attack`] : [];
    return {
      ...attacker,
      traits: [...new Set([...(attacker.traits ?? []), ...needed])].map(talent),
      weapons: [held],
    };
  },
  choices: ({ weapon, mode, range, aim, react }) => ({
    mode: weapon?.spray ? 'spray' : (mode ?? 'single'),
    lit: [range, { 10: 'aim', 20: 'fullAim' }[aim as number]].filter(Boolean),
    reaction: react || 'none',
  }),
  input: ({ mode, location, shield = false }) => ({
    shield,
    ...(mode === 'called' && location && { location }),
  }),
  die({ name, nth, hit }, { dice = {}, hits = [] }) {
    // The attacker's dice for the second hit are `location 2` and `damage 2`.
    const [kind, number = 1] = name.split(' ');
    const own = hits[hit ?? Number(number) - 1] ?? {};
    // Where a grenade or a dead hand's weapon lands changes no field, so a case need not give it.
    const spare = ['stray', 'direction', 'flung'].includes(kind!) ? 1 : undefined;
    const thrown = own[kind] ?? dice[kind] ?? spare;
    return Array.isArray(thrown) ? thrown[nth] : thrown;
  },
  fields({ attacker, attacking, defending }) {
    const [weapon] = attacker.weapons;
    const defence = defending.find(({ request }) => request.actionId === 'defend');
    return {
      landed: (defence ?? attacking[0])?.result.verdict.hits?.length ?? 0,
      jammed: weapon.jammed,
      loaded: weapon.clip > 0 ? shotsLeft(weapon) : null,
    };
  },
};

export const adapter: Adapter = {
  attack,

  sheet({ traits, field, ...character }) {
    const gear = field && {
      name: 'Field',
      kind: 'gear',
      field: field.rating,
      overload: field.overload,
      rangedOnly: field.power,
    };
    return {
      ...character,
      traits: [...(traits ?? []).map(talent), ...(gear ? [{ ...gear, id: 'field' }] : [])],
    };
  },

  requests(step, sheet) {
    if (step.do === 'heal') return [{ action: 'healNow', input: step }];
    if (step.do === 'recover') {
      // The app refuses an order for more than is owed. A case buys back as much as there is.
      const points = Math.min(step.points ?? 0, sheet.tcd[step.characteristic] ?? 0);
      return [{ action: 'recover', input: { ...step, points } }];
    }
    if (NEEDS_MEDIC.includes(step.do) && !step.medic) return [];
    const medic = step.medic && { skill: 0, intBonus: 0, ...step.medic };
    const donor = { species: step.donor };
    const input = withRatings({ points: 0, halfHours: 0, ...step, medic, donor });
    return [{ action: step.do, input }];
  },

  // How far a dead hand's weapon flies changes no field, so a case need not give it.
  answer: (question, step) => (question.name === 'flung' ? (step.dice?.scatter ?? 1) : undefined),

  fields: (sheet, options) => ({
    ...sheet,
    status: character.injuryStatus(sheet),
    boxes: [1, 2, 3, 4, 5].map((box) => sheet.boxes[box]),
    takenOut: character.isTakenOut(sheet),
    tb: character.toughnessBonus(sheet, options),
    fieldOn: character.workingField(sheet) !== undefined,
    tcd: withoutZeros(sheet.tcd),
    pcd: withoutZeros(sheet.pcd),
    penalty: totalOf(character.penalties(sheet)),
    armour: mapValues(LOCATION_NAMES, (_, location) =>
      mapValues(TYPE_NAMES, (__, type) => armourAt(sheet, location, type)),
    ),
  }),
  partial: ['armour'],
};
