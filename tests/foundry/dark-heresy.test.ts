import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { readActor } from '../../src/files/foundry';
import { sheetShape } from '../../src/systems/lethal/sheet';
import { acolyte, adding, item } from '../files/actors';

const FIRST = 'dark-heresy';
const SECOND = 'dark-heresy-2nd';
const sheetOf = (actor: unknown, said = {}) => coerce(sheetShape, readActor(actor, said).sheet);
const armourOf = (actor: unknown, said = {}) =>
  readActor(actor, said).read.find((line) => /^(No a|A)rmour/.test(line));

describe('“dark-heresy”', () => {
  test('adds its advance', () => {
    expect(sheetOf(acolyte(FIRST))).toMatchObject({
      CC: 41,
      RC: 42,
      S: 43,
      T: 44,
      Ag: 45,
      Int: 46,
      Per: 47,
      WP: 48,
      Fel: 49,
      extraTB: 2,
    });
  });

  test('stacks additive pieces on the highest, and leaves off what a fork marks as unequipped', () => {
    const actor = acolyte(FIRST, [
      item('armour', 'Flak', { part: { body: 4, leftArm: '3' } }),
      item('armour', 'Robes', { part: { body: 2, head: 1 } }),
      item('armour', 'Plates', { part: { body: 1 }, isAdditive: true }),
      item('armour', 'Helm', { part: { head: 5 }, equipped: false }),
    ]);
    expect(armourOf(actor)).toBe('Armour: Head 1, Left arm 3, Torso 5');
    expect(sheetOf(actor).pieces).toMatchObject([
      { armour: { groin: { E: 4, I: 4, R: 4, X: 4, W: 0 } }, adds: false },
      { name: 'Robes' },
      { adds: true, off: false },
      { off: true },
    ]);
  });

  test('gives no armour for Machine, unless the user says that it should', () => {
    const actor = acolyte(FIRST, [item('trait', 'Machine (3)', {})]);
    expect(readActor(actor).unknown).toMatchObject([
      { name: 'Machine (3)', doubt: expect.stringContaining('no armour') },
    ]);
    expect(sheetOf(actor).traits).toEqual([]);
    expect(sheetOf(actor, { 'trait Machine (3)': 'machine' }).traits).toMatchObject([
      { naturalArmour: 3 },
    ]);
  });

  test('lets an item’s effect change a total or a bonus', () => {
    const effects = [
      adding('Serum', 'system.characteristics.toughness.total', 10),
      adding('Graft', 'system.characteristics.toughness.bonus', 1),
    ];
    expect(sheetOf(acolyte(FIRST, [{ ...item('drug', 'Serum', {}), effects }]))).toMatchObject({
      T: 54,
      extraTB: 3,
    });
  });
});

test('“dark-heresy-2nd” counts the best equipped piece, the higher trait, and cybernetics', () => {
  const actor = acolyte(SECOND, [
    item('armour', 'Flak', { armourPoints: { body: '4' }, equipped: true }),
    item('armour', 'Robes', { armourPoints: { body: 2 }, equipped: true }),
    item('armour', 'Helm', { armourPoints: { head: 5 }, equipped: false }),
    item('trait', 'Machine', { level: 1 }),
    item('trait', 'Natural Armor', { level: 2 }),
    item('cybernetic', 'Subskin', {
      armourPoints: { body: 2 },
      hasArmourPoints: true,
      equipped: true,
    }),
    item('cybernetic', 'Spare', { armourPoints: { head: 2 }, hasArmourPoints: true }),
  ]);
  expect(sheetOf(actor)).toMatchObject({
    T: 41,
    traits: [{ naturalArmour: 1 }, { naturalArmour: 2 }],
  });
  expect(armourOf(actor)).toBe(
    'Armour: Head 2, Right arm 2, Left arm 2, Torso 8, Right leg 2, Left leg 2',
  );
  expect(readActor(actor).assumed.join()).toMatch(/groin has the body’s armour, 8.*one value/);
  expect(readActor(actor).skipped.join()).toMatch(/Fatigue 1.*Wounds/);
});

describe('both', () => {
  test('a value that is missing, or is no number, is named in the preview', () => {
    const actor = acolyte('dark-heresy');
    actor.system.characteristics.agility.base = null;
    actor.system.characteristics.strength.advance = 'n/a';
    const { sheet, assumed, skipped } = readActor(actor);
    expect(sheet).toMatchObject({ Ag: 10, S: 33 });
    expect(assumed).toEqual(['Agility has no starting value: it starts from 0.']);
    expect(skipped).toContain('Strength: "n/a" is not a number.');
  });

  test('with no system named, a modifier tells the two apart', () => {
    expect(sheetOf({ ...acolyte('dark-heresy-2nd'), _stats: null }).T).toBe(41);
    expect(sheetOf(acolyte()).T).toBe(44);
    expect(readActor(acolyte()).assumed[0]).toMatch(/names no system/);
  });

  test.each([
    [FIRST, -20, 0],
    [FIRST, 0, 46],
    [FIRST, 20, 66],
    [SECOND, 0, 0],
    [SECOND, 1, 43],
    [SECOND, 3, 63],
  ])('in %s, a Medicae advance of %i gives %i', (system, advance, medicae) => {
    const actor = acolyte(system);
    actor.system.skills = { medicae: { advance } };
    expect(sheetOf(actor).medicae).toBe(medicae);
  });

  const special = (name: string, level = 0, enabled = true) =>
    item('attackSpecial', name, { level, enabled });
  test.each([
    [{ special: 'Tearing, Proven (3), Concussive(0), Balanced' }, {}],
    [{ special: { tearing: true, proven: 3, concussive: 0, balanced: true } }, {}],
    [
      {
        specialQualities: [
          { key: 'tearing' },
          { key: 'proven', value: 3 },
          { key: 'concussive', value: 0 },
          { key: 'balanced' },
        ],
      },
      {},
    ],
    [
      {},
      {
        [SECOND]: {
          nested: [
            special('Tearing'),
            special('Proven', 3),
            special('Concussive'),
            special('Balanced'),
            special('Flame', 0, false),
          ],
        },
      },
    ],
  ])('a weapon’s qualities are read however they are kept (%#)', (values, flags) => {
    const gun = item('weapon', 'Gun', {
      class: 'basic',
      damage: 'd10 + 5',
      damageType: 'Explosive',
      penetration: '4',
      rateOfFire: { burst: 3 },
      ...values,
    });
    const actor = acolyte(SECOND, [{ ...gun, flags }]);
    expect(sheetOf(actor).weapons).toMatchObject([
      {
        damage: '1d10+5',
        type: 'X',
        pen: 4,
        semi: 3,
        melee: false,
        tearing: true,
        proven: 3,
        concussive: 0,
        toxic: null,
        flame: false,
      },
    ]);
    expect(sheetOf(actor).weapons[0].parry).toBe(10);
  });

  test('a field that is filed under armour takes the usual rating', () => {
    const field = item('armour', 'Conversion Field', { type: 'Force Field', equipped: true });
    expect(sheetOf(acolyte(SECOND, [field]))).toMatchObject({
      pieces: [],
      traits: [{ field: 50, off: false }],
    });
  });

  test('Strength Bonus counts once in melee, with Unnatural Strength', () => {
    const actor = acolyte(FIRST, [
      item('weapon', 'Claw', { class: 'melee', damage: '1d10+SB-1', damageType: 'rending' }),
      item('weapon', 'Spear', { class: 'thrown', damage: '1d10+SB', damageType: 'rending' }),
    ]);
    actor.system.characteristics.strength.unnatural = 3;
    expect(sheetOf(actor).weapons).toMatchObject([
      { damage: '1d10+SB+2', melee: true },
      { damage: '1d10+SB+3', melee: false },
    ]);
  });

  test.each([
    ['2D10 + 1 X', '', { damage: '2d10+1', type: 'X' }],
    ['4+1d10 Rending', 'impact', { damage: '1d10+4', type: 'R' }],
    ['1d10+WPB E', 'energy', { damage: '1d10+WPB', type: 'E' }],
  ])('damage written “%s” is read, with its type', (damage, damageType, expected) => {
    const actor = acolyte(FIRST, [item('weapon', 'Relic', { damage, damageType })]);
    expect(sheetOf(actor).weapons).toMatchObject([expected]);
  });

  const weaponWith = (values: object) =>
    sheetOf(acolyte(FIRST, [item('weapon', 'Gun', { damage: '1d10', ...values })])).weapons[0];

  test.each([
    [{ clip: { max: 30, value: 12 } }, { clip: 30, spent: 18 }],
    [{ clip: { max: 30, value: 0 } }, { clip: 30, spent: 0 }],
    [{ rateOfFire: { single: 0, burst: 0, full: 8 } }, { noSingle: true, full: 8 }],
    [{ rateOfFire: { single: 'S', burst: '3', full: '-' } }, { noSingle: false, semi: 3 }],
    [
      { class: 'thrown', clip: { max: 1 }, quantity: 3 },
      { thrown: true, clip: 3 },
    ],
    [{ special: 'Flame, Spray' }, { flame: true, ignites: false, spray: true, other: '' }],
    [
      { special: 'Inaccurate, Unreliable' },
      { accurate: false, unreliable: true, other: 'Inaccurate' },
    ],
    [
      { special: { snare: 2, scatter: true }, attack: 10 },
      { scatter: true, other: 'Snare (2), +10 to hit' },
    ],
    [
      { class: 'melee', special: 'Balanced' },
      { parry: 10, other: '' },
    ],
  ])('a weapon with %j has %j', (values, expected) => {
    expect(weaponWith(values)).toMatchObject(expected);
  });

  test('a psychic power that does damage is a weapon, rolled on Willpower', () => {
    const damage = { formula: '1d10+2*PR', type: 'energy', penetration: 'PR' };
    const actor = acolyte(FIRST, [
      item('psychicPower', 'Smite', { damage }),
      item('psychicPower', 'Foresight', { damage: { formula: '' } }),
    ]);
    actor.system.psy = { rating: 3 };
    expect(sheetOf(actor).weapons).toMatchObject([
      { damage: '1d10+6', pen: 3, type: 'E', characteristic: 'WP' },
    ]);
  });

  test('reactions, size and the talents of an attack are applied, and others are pointed out', () => {
    const talents = [
      'Swift Attack',
      'Lightning Attack',
      'Crushing Blow',
      'Mighty Shot',
      'Hammer Blow',
    ];
    const actor = acolyte(FIRST, [
      ...talents.map((name) => item('talent', name, {})),
      item('trait', 'Size (Enormous)', {}),
    ]);
    Object.assign(actor.system, {
      size: 4,
      skills: { dodge: { advance: 10 }, parry: { advance: -20 } },
    });
    expect(sheetOf(actor)).toMatchObject({
      dodge: 10,
      parry: -20,
      size: 6,
      traits: [
        { swiftAttack: true },
        { lightningAttack: true },
        { crushingBlow: true },
        { mightyShot: true },
      ],
    });
    expect(readActor(actor).unknown).toMatchObject([
      { name: 'Hammer Blow', doubt: expect.any(String) },
    ]);
  });

  test('talents, bionics, fields, Fate and conditions come in', () => {
    const actor = acolyte(SECOND, [
      item('talent', 'True Grit', {}),
      item('talent', 'Jaded', {}),
      item('talent', 'Quick Draw', {}),
      item('cybernetic', 'Bionic Arm (left)', { equipped: true }),
      item('cybernetic', 'Bionic Arm', { equipped: true }),
      item('forceField', 'Refractor', {
        protectionRating: 30,
        craftsmanship: 'Good',
        equipped: true,
        activated: true,
      }),
    ]);
    actor.system.fate = { max: 3, value: 1 };
    actor.effects = [
      { name: 'Pinned', statuses: ['pinned'] },
      { label: 'Burning' },
      { statuses: ['prone'] },
    ];
    expect(sheetOf(actor)).toMatchObject({
      jaded: true,
      fate: 3,
      fateSpent: 2,
      burning: 4,
      stance: 'prone',
      traits: [
        { tests: 'resist' },
        { location: 'leftArm', extraTB: 2 },
        { field: 30, overload: 5, off: false },
        { name: 'Pinned' },
      ],
    });
    expect(readActor(actor).unknown).toMatchObject([
      { name: 'Quick Draw', doubt: undefined },
      { name: 'Bionic Arm', doubt: expect.stringContaining('which side') },
    ]);
  });
});
