import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { mapValues } from '../../src/engine/fields';
import { readActor } from '../../src/files/foundry';
import { LOCATION_NAMES } from '../../src/systems/wfrp/data/terms';
import { armourAt, fullArmourAt } from '../../src/systems/wfrp/rules/armour';
import { sheetShape } from '../../src/systems/wfrp/sheet';
import { adding, item, MAIL, wfrpActor } from '../files/actors';

const sheetOf = (actor: unknown, said = {}) => coerce(sheetShape, readActor(actor, said).sheet);
const doubtsOf = (actor: unknown) =>
  readActor(actor)
    .unknown.filter(({ doubt }) => doubt)
    .map(({ name }) => name);

describe('in every version', () => {
  test.each(['system', 'data'])(
    'totals are worked out under “%s”, and the stored maximum is trusted',
    (root) => {
      const { name, systemId, sheet, read: lines } = readActor(wfrpActor({}, root));
      expect([name, systemId]).toEqual(['Gretel Roth', 'wfrp']);
      expect(sheet).toMatchObject({
        S: 31,
        T: 41,
        WP: 28,
        Int: 33,
        fate: 2,
        maxWounds: null,
        lost: 4,
      });
      expect(lines).toContain('Wounds 9 of 13');
      expect(sheetOf(wfrpActor({ wounds: { value: 0, max: 17 } }, root))).toMatchObject({
        maxWounds: 17,
        lost: 17,
      });
    },
  );

  test('Wounds that Foundry never worked out come from the formula, with none lost', () => {
    const { sheet, assumed } = readActor(wfrpActor({ wounds: { value: 0, max: 0 } }));
    expect(sheet).toMatchObject({ maxWounds: null, lost: 0 });
    expect(assumed).toHaveLength(2);
  });

  test.each([
    [
      'up to 5.4',
      { maxAP: { body: 3, head: 2 }, currentAP: { body: 0, head: -1 }, worn: { value: true } },
    ],
    ['6.0 to 7.2', { AP: { body: 3, head: 2 }, APdamage: { body: 3 }, worn: { value: true } }],
    [
      '8.0 on',
      {
        AP: { body: '3', head: 2 },
        APdamage: { body: 9 },
        equipped: { value: true },
        worn: { value: false },
      },
    ],
  ])('armour and its damage are read from versions %s', (_, values) => {
    expect(sheetOf(wfrpActor({ items: [item('armour', 'Plate', values)] }))).toMatchObject({
      pieces: [
        {
          name: 'Plate',
          armour: { body: 3, head: 2, leftArm: 0 },
          wear: { body: 3, head: 0 },
          off: false,
        },
      ],
    });
  });

  test('worn pieces and the Armour trait add up, and what is only carried does not', () => {
    const items = [
      MAIL,
      item('armour', 'Jack', { AP: { body: 1 }, worn: { value: true } }),
      item('armour', 'Helm', {
        AP: { head: 2 },
        equipped: { value: false },
        worn: { value: true },
      }),
      item('trait', 'Armour', { specification: { value: '1 (hide)' } }),
      item('trait', 'Armour', { specification: { value: '4' }, disabled: true }),
    ];
    const { sheet, read } = readActor(wfrpActor({ items }));
    expect(
      mapValues(LOCATION_NAMES, (_, place) => fullArmourAt(coerce(sheetShape, sheet), place)),
    ).toEqual({
      head: 1,
      body: 4,
      leftArm: 3,
      rightArm: 3,
      leftLeg: 1,
      rightLeg: 1,
    });
    expect(read).toContain('Not worn: Helm.');
  });

  test('an effect counts once, whether it is on the actor, on its item or on both', () => {
    const effect = adding('Very Resilient', 'system.characteristics.t.initial', '5');
    const talent = {
      ...item('talent', 'Very Resilient', {}),
      _id: 'abc',
      effects: [{ ...effect, transfer: true }],
    };
    const copied = { ...effect, origin: 'Actor.xyz.Item.abc' };
    expect(sheetOf(wfrpActor({ effects: [effect] })).T).toBe(46);
    expect(sheetOf(wfrpActor({ items: [talent] })).T).toBe(46);
    expect(sheetOf(wfrpActor({ items: [talent], effects: [copied] })).T).toBe(46);
    expect(
      sheetOf(wfrpActor({ items: [talent], effects: [{ ...copied, disabled: true }] })).T,
    ).toBe(41);
  });

  test('a weapon’s effect on its target is not the bearer’s', () => {
    const venom = adding('Venom', 'system.characteristics.t.modifier', -10, {
      transfer: true,
      system: { transferData: { type: 'damage' } },
    });
    expect(
      sheetOf(wfrpActor({ items: [{ ...item('weapon', 'Fang', {}), effects: [venom] }] })).T,
    ).toBe(41);
  });

  test('scripts and formulas are never run, and the preview names them', () => {
    const script = 'globalThis.wasRun = true';
    const effects = [
      { name: 'Hardy', flags: { wfrp4e: { script } } },
      adding('Curse', 'data.characteristics.t.modifier', script),
      adding('Sum', 'data.characteristics.t.modifier', '5 + 5'),
    ];
    const { sheet, skipped, unknown } = readActor(wfrpActor({ effects }));
    expect(sheet.T).toBe(41);
    expect('wasRun' in globalThis).toBe(false);
    expect(skipped).toContain('Scripts, which are never run: Hardy.');
    expect(unknown.map(({ name }) => name)).toEqual(['Curse', 'Sum']);
  });

  test('skills, conditions and Critical Wounds carry over', () => {
    const items = [
      item('skill', 'Endurance', { advances: { value: 10 } }),
      item('skill', 'Heal', { advances: { value: 0 } }),
      item('critical', 'Torn thigh', { location: { key: 'rLeg' } }),
    ];
    const effects = [
      { name: 'Bleeding', statuses: ['bleeding'], flags: { wfrp4e: { value: 2 } } },
      { name: 'Empêtré', statuses: ['entangled'], system: { condition: { value: 3 } } },
      { name: 'Grappling', statuses: ['grappling'] },
      { label: 'Prone', flags: { core: { statusId: 'prone' } } },
    ];
    const { sheet } = readActor(wfrpActor({ items, effects }));
    expect(sheet).toMatchObject({
      endurance: 51,
      heal: 0,
      prone: true,
      conditions: { bleeding: 2, entangled: 3 },
      others: [{ name: 'Grappling' }],
      criticals: [{ name: 'Torn thigh', location: 'rightLeg' }],
    });
  });
});

describe('effects on Toughness 41, whose modifier is 2', () => {
  const key = 'system.characteristics.t.modifier';
  const inFoundry14 = (...changes: object[]) => ({
    name: 'Spell',
    system: { changes: changes.map((change) => ({ key, ...change })) },
  });

  test.each([
    ['add', 2, 10, 51],
    ['multiply', 1, 2.5, 44],
    ['downgrade', 3, -5, 34],
    ['upgrade', 4, 1, 41],
    ['override', 5, 20, 59],
  ])('%s, by its name and by its number', (type, mode, value, T) => {
    expect(sheetOf(wfrpActor({ effects: [inFoundry14({ type, value })] })).T).toBe(T);
    const effects = [{ name: 'Spell', changes: [{ key, mode, value: `${value}` }] }];
    expect(sheetOf(wfrpActor({ effects })).T).toBe(T);
  });

  test('are applied in Foundry’s order', () => {
    const [less, twice] = [
      { type: 'subtract', value: 7 },
      { type: 'multiply', value: 2 },
    ];
    expect(sheetOf(wfrpActor({ effects: [inFoundry14(less, twice)] })).T).toBe(36);
    expect(sheetOf(wfrpActor({ effects: [inFoundry14({ ...less, priority: 1 }, twice)] })).T).toBe(
      29,
    );
  });

  test.each([
    ['trapping', { worn: false }, { system: { transferData: {} } }, 51],
    [
      'armour',
      { equipped: { value: false } },
      { system: { transferData: { equipTransfer: true } } },
      41,
    ],
    [
      'armour',
      { equipped: { value: true } },
      { system: { transferData: { equipTransfer: true } } },
      51,
    ],
    ['trait', { disabled: true }, { system: { transferData: {} } }, 41],
    ['spell', {}, { flags: { wfrp4e: { applicationData: { type: 'target' } } } }, 41],
    ['spell', {}, { flags: { wfrp4e: { effectApplication: 'actor' } } }, 41],
    [
      'armour',
      { worn: { value: false } },
      { flags: { wfrp4e: { effectApplication: 'equipped' } } },
      41,
    ],
    [
      'disease',
      { duration: { active: false } },
      { system: { transferData: {} }, flags: { wfrp4e: { symptom: true } } },
      41,
    ],
    ['talent', {}, { duration: { expired: true } }, 41],
  ])('from a %s with %j and %j', (type, values, more, T) => {
    const effect = adding('Gift', key, 10, more);
    const owner = { ...item(type, 'Thing', values), _id: 'abc', effects: [effect] };
    expect(sheetOf(wfrpActor({ items: [owner] })).T).toBe(T);
  });

  test('the copy of an effect is off along with its trait', () => {
    const actor = wfrpActor({
      items: [{ ...item('trait', 'Big', {}), _id: 'big' }],
      effects: [adding('Big', key, 10, { origin: 'Actor.a.Item.big' })],
    });
    expect(sheetOf(actor).T).toBe(51);
    actor.system.excludedTraits = ['big'];
    expect(sheetOf(actor).T).toBe(41);
  });

  test('a template adds to it', () => {
    expect(
      sheetOf(wfrpActor({ items: [item('template', 'Leader', { characteristics: { t: 15 } })] })).T,
    ).toBe(56);
  });

  test('a change to the bonus alone lowers the damage taken', () => {
    const effects = [adding('Stone skin', 'system.characteristics.t.bonusMod', 2)];
    expect(sheetOf(wfrpActor({ effects }))).toMatchObject({ T: 41, traits: [{ damage: -2 }] });
  });

  test('whatever may change a number, and is not followed, is asked about', () => {
    const effects = [
      adding('Odd path', 'system.characteristics.t.value', 10),
      inFoundry14({ type: 'custom', value: 3 }),
      { name: 'Barkskin', system: { scriptData: [{ trigger: 'APCalc', script: '[Script.x]' }] } },
      adding('Fleet', 'system.details.move.value', 1),
    ];
    expect(doubtsOf(wfrpActor({ effects })).toSorted()).toEqual(['Barkskin', 'Odd path', 'Spell']);
  });
});

describe('a world in another language', () => {
  const items = (armour: string, endurance: string, more: object[] = []) => [
    { ...item('trait', armour, { specification: { value: '3' } }), ...more[0] },
    { ...item('skill', endurance, { advances: { value: 7 } }), ...more[1] },
  ];
  const expected = { armour: { head: 3 }, endurance: 48 };

  test.each([
    ['Rüstung', 'Ausdauer'],
    ['ARMURE', 'Resistance'],
    ['Броня', 'Стойкость'],
    ['鎧', '肉体抵抗'],
  ])('%s and %s are known by name', (armour, endurance) => {
    expect(sheetOf(wfrpActor({ items: items(armour, endurance) }))).toMatchObject(expected);
  });

  test('any name is known by its source id, or by the name that it was translated from', () => {
    const more = [
      { _stats: { compendiumSource: 'Compendium.wfrp4e-core.items.Item.VUJUZVN3VYhOaPjj' } },
      { flags: { babele: { originalName: 'Endurance' } } },
    ];
    expect(sheetOf(wfrpActor({ items: items('Panssari', 'Sitkeys', more) }))).toMatchObject(
      expected,
    );
  });

  test('with neither, each is asked about, and counts once the user has said what it is', () => {
    const actor = wfrpActor({ items: items('Panssari', 'Sitkeys') });
    expect(doubtsOf(actor)).toEqual(['Panssari', 'Sitkeys']);
    expect(
      sheetOf(actor, { 'trait Panssari': 'armour', 'skill Sitkeys': 'endurance' }),
    ).toMatchObject(expected);
  });
});

test.each([
  [{ value: [{ name: 'durable', value: 2 }] }, 1, 3],
  [{ value: [{ name: 'durable', value: 2 }] }, 3, 2],
  [{ value: 'Flexible, Durable 1' }, 2, 2],
  [{ value: [] }, 1, 2],
])('armour 3 with %j and %i damage leaves %i', (qualities, damage, left) => {
  const plate = item('armour', 'Plate', {
    AP: { body: 3 },
    APdamage: { body: damage },
    equipped: { value: true },
    qualities,
  });
  expect(armourAt(sheetOf(wfrpActor({ items: [plate] })), 'body')).toBe(left);
});

test('the Armour trait keeps its damage', () => {
  const hide = {
    ...item('trait', 'Armour', { specification: { value: '2' } }),
    flags: { wfrp4e: { APdamage: { lLeg: 1 } } },
  };
  const sheet = sheetOf(wfrpActor({ items: [hide] }));
  expect([armourAt(sheet, 'leftLeg'), armourAt(sheet, 'head')]).toEqual([1, 2]);
});

test('with no maximum stored, size and Hardy give the Wounds', () => {
  const items = [
    item('trait', 'Größe', { specification: { value: 'Groß' } }),
    item('talent', 'Hardy', {}),
  ];
  expect(sheetOf(wfrpActor({ items, wounds: {} })).maxWounds).toBe(2 * (3 + 8 + 2 + 4));
});

test('weapons, shields, talents, skills and points come in', () => {
  const weapon = (name: string, damage: string, group: string, more = {}) =>
    item('weapon', name, { damage: { value: damage }, weaponGroup: { value: group }, ...more });
  const actor = wfrpActor({
    items: [
      weapon('Poleaxe', '+SB+4', 'polearm', {
        damageToItem: { value: 1 },
        qualities: {
          value: [
            { name: 'hack', group: 1, active: true },
            { name: 'impale', group: 1 },
          ],
        },
      }),
      weapon('Bow', 'SB + 3', 'bow', { currentAmmo: { value: 'arrow' } }),
      {
        ...item('ammunition', 'Arrow', {
          damage: { value: '+1' },
          qualities: { value: [{ name: 'impale' }] },
        }),
        _id: 'arrow',
      },
      weapon('Targe', 'SB+1', 'basic', {
        equipped: true,
        qualities: { value: [{ name: 'shield', value: 2 }] },
        flaws: { value: [{ name: 'undamaging' }] },
      }),
      weapon('Odd', 'WPB/2', 'basic'),
      item('trait', 'Bite', {
        specification: { value: '5' },
        rollable: { damage: true, bonusCharacteristic: 's' },
      }),
      item('talent', 'Robust', { advances: { value: 1 } }),
      item('talent', 'Robust', { advances: { value: 2 } }),
      item('skill', 'Nahkampf (Stangenwaffen)', {
        advances: { value: 10 },
        characteristic: { value: 'ws' },
      }),
    ],
  });
  actor.system.characteristics.ws = { initial: 35 };
  Object.assign(actor.system.status, {
    fortune: { value: 1 },
    resilience: { value: 2 },
    resolve: { value: 0 },
  });
  expect(sheetOf(actor)).toMatchObject({
    weapons: [
      { name: 'Poleaxe', damage: 3, melee: true, hack: true, impale: false },
      { name: 'Bow', damage: 4, melee: false, drawn: true, impale: true },
      { name: 'Targe', damage: 1, undamaging: true },
      { name: 'Bite', damage: 5, melee: true },
    ],
    traits: [{ robust: 3 }, { shield: 2, off: false }],
    melee: 45,
    fate: 2,
    fortuneSpent: 1,
    resolveSpent: 2,
  });
  expect(doubtsOf(actor)).toContain('Odd');
});

describe('a creature’s attack', () => {
  const weaponsWith = (name: string, value: string, rollable: object) =>
    sheetOf(wfrpActor({ items: [item('trait', name, { specification: { value }, rollable })] }))
      .weapons;
  const clawing = { value: true, rollCharacteristic: 'ws', bonusCharacteristic: 's' };

  test.each([{}, { attackType: 'melee' }, { damage: undefined }])(
    'that is rolled on Ballistic Skill is ranged, and its range is not its damage: %j',
    (more) => {
      const rollable = { value: true, damage: true, rollCharacteristic: 'bs', ...more };
      expect(weaponsWith('Ranged (60)', '+8', rollable)).toMatchObject([
        { damage: 8, melee: false, drawn: false },
      ]);
    },
  );

  test.each([
    ['Horns', '2'],
    ['Horns', 'SB+2'],
    ['Horns +2', ''],
  ])('from before attacks were marked is one all the same: %s, “%s”', (name, value) => {
    expect(weaponsWith(name, value, clawing)).toMatchObject([{ damage: 2, melee: true }]);
  });

  test('is not a trait that is rolled for something else', () => {
    expect(weaponsWith('Fear', '2', { value: true, rollCharacteristic: 'wp' })).toEqual([]);
    expect(weaponsWith('Web', '40', { ...clawing, damage: false })).toEqual([]);
  });
});

test('Dodge, Size, Tiring and the talents of an attack are applied, and the rest is pointed out', () => {
  const qualities = { value: [{ name: 'impact' }, { name: 'defensive' }] };
  const flaws = { value: [{ name: 'tiring' }, { name: 'reload', value: 2 }] };
  const raising = adding('Strike Mighty Blow', 'flags.meleeDamageIncrease', 1);
  const actor = wfrpActor({
    items: [
      item('skill', 'Dodge', { advances: { value: 12 }, characteristic: { value: 'ag' } }),
      item('trait', 'Size (Large)', {}),
      { ...item('talent', 'Strike Mighty Blow', { advances: { value: 2 } }), effects: [raising] },
      item('talent', 'Accurate Shot', {}),
      item('talent', 'Strike to Injure', {}),
      item('weapon', 'Maul', { damage: { value: 'SB+6' }, qualities, flaws }),
    ],
  });
  actor.system.characteristics.ag = { initial: 30 };
  expect(sheetOf(actor)).toMatchObject({
    dodge: 42,
    size: 1,
    traits: [{ mightyBlow: 2 }, { accurateShot: 1 }],
    weapons: [{ damage: 6, impact: true, tiring: true, defensive: true, other: 'Reload 2' }],
  });
  expect(doubtsOf(actor)).toEqual(['Strike to Injure', 'Maul']);
});
