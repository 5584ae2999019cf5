// Made-up characters in the shapes that Foundry VTT exports.

const score = (initial: unknown, advances: unknown = 0, modifier: unknown = 0) => ({
  initial,
  advances,
  modifier,
});

export function wfrpActor(more: Record<string, any> = {}, root = 'system'): any {
  const { wounds = { value: 9, max: 13 }, ...rest } = more;
  return {
    name: 'Gretel Roth',
    type: 'character',
    [root]: {
      characteristics: {
        s: score(31, null, null),
        t: score(34, 5, 2),
        wp: score('28'),
        int: score(33),
      },
      status: { wounds, fate: { value: 2 } },
    },
    items: [],
    effects: [],
    flags: { exportSource: { system: 'wfrp4e' } },
    ...rest,
  };
}

export function item(type: string, name: string, values: object, root = 'system'): any {
  return { type, name, [root]: values };
}

export function adding(name: string, key: string, value: unknown, more: object = {}) {
  return { name, changes: [{ key, mode: 2, value }], ...more };
}

export function acolyte(systemId?: string, items: object[] = []): any {
  const extra = systemId === 'dark-heresy-2nd' ? { advance: 2, modifier: -3 } : { advance: 10 };
  const bases = {
    weaponSkill: 31,
    ballisticSkill: 32,
    strength: 33,
    toughness: 34,
    agility: 35,
    intelligence: 36,
    perception: 37,
    willpower: 38,
    fellowship: 39,
  };
  const characteristics = Object.entries(bases).map(([key, base]) => [
    key,
    { base, unnatural: key === 'toughness' ? 2 : 0, ...extra },
  ]);
  return {
    name: 'Ishta Vane',
    type: 'acolyte',
    system: { characteristics: Object.fromEntries(characteristics), fatigue: { value: 1 } },
    items,
    _stats: { systemId },
  };
}

export const MAIL = item('armour', 'Mail Coat', {
  AP: { body: 2, lArm: 2, rArm: 2 },
  APdamage: { lArm: 1 },
  equipped: { value: true },
});
