import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { readActor } from '../../src/files/foundry';
import { FILE_LIMITS } from '../../src/files/limits';
import { readFile } from '../../src/files/read';
import { loadSystem } from '../../src/systems/registry';
import { acolyte, adding, item, MAIL, wfrpActor } from './actors';

const sheetOf = (actor: unknown): any => readActor(actor).sheet;
const read = (text: BlobPart) => readFile(new Blob([text]));

describe('WFRP', () => {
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
      armour: { body: 3, head: 2, leftArm: 0 },
      wear: { body: 3, head: 0 },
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
    const { sheet, skipped } = readActor(wfrpActor({ items }));
    expect(sheet.armour).toEqual({
      head: 1,
      body: 4,
      leftArm: 3,
      rightArm: 3,
      leftLeg: 1,
      rightLeg: 1,
    });
    expect(skipped).toContain('Not worn: Helm.');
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
    const { sheet, skipped } = readActor(wfrpActor({ effects }));
    expect(sheet.T).toBe(41);
    expect('wasRun' in globalThis).toBe(false);
    expect(skipped.join()).toMatch(/scripts of Hardy.*Curse’s change.*Sum’s change/);
  });

  test('skills and conditions carry over, and Critical Wounds are named as skipped', () => {
    const items = [
      item('skill', 'Endurance', { advances: { value: 10 } }),
      item('skill', 'Heal', { advances: { value: 0 } }),
      item('critical', 'Torn thigh', {}),
    ];
    const effects = [
      { name: 'Bleeding', statuses: ['bleeding'], flags: { wfrp4e: { value: 2 } } },
      { label: 'Prone', flags: { core: { statusId: 'prone' } } },
    ];
    const { sheet, skipped } = readActor(wfrpActor({ items, effects }));
    expect(sheet).toMatchObject({
      endurance: 51,
      heal: 0,
      prone: true,
      conditions: { bleeding: 2 },
    });
    expect(skipped[0]).toMatch(/^Torn thigh/);
  });
});

describe('Dark Heresy', () => {
  const pieces = (field: string) => [
    item('armour', 'Flak', { [field]: { body: 4, leftArm: '3' }, equipped: true }),
    item('armour', 'Robes', { [field]: { body: 2, head: 1 }, equipped: true }),
    item('armour', 'Plates', { [field]: { body: 1 }, equipped: true, isAdditive: true }),
    item('armour', 'Helm', { [field]: { head: 5 }, equipped: false }),
  ];
  const all = (value: number) => ({ E: value, I: value, R: value, X: value });

  test('“dark-heresy” adds its advance, and stacks additive pieces on the highest', () => {
    expect(sheetOf(acolyte('dark-heresy', pieces('part')))).toMatchObject({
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
      armour: { torso: all(5), groin: all(5), head: all(5), leftArm: all(3), rightArm: all(0) },
    });
  });

  test('“dark-heresy-2nd” counts advances in fives, and only the highest equipped piece', () => {
    const { sheet, assumed, skipped } = readActor(
      acolyte('dark-heresy-2nd', pieces('armourPoints')),
    );
    expect(sheet).toMatchObject({
      T: 41,
      armour: { torso: all(4), groin: all(4), head: all(1), leftArm: all(3) },
    });
    expect(assumed.join()).toMatch(/groin has the body’s armour, 4.*one value/);
    expect(skipped.join()).toMatch(/Not worn: Helm.*Fatigue 1.*Wounds/);
  });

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
});

test('every field that an import fills is one that the system’s sheet keeps', async () => {
  for (const actor of [wfrpActor({ items: [MAIL] }), acolyte('dark-heresy')]) {
    const { systemId, sheet } = readActor(actor);
    expect(coerce((await loadSystem(systemId)).sheet, sheet)).toMatchObject(sheet);
  }
});

describe('as files really come', () => {
  const text = JSON.stringify(wfrpActor(), null, 2);

  test.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['Windows line ends', `\r\n${text.replaceAll('\n', '\r\n')}\r\n`],
    ['a code fence', `\`\`\`json\n${text}\n\`\`\``],
    ['a list of one', `[${text}]`],
  ])('%s changes nothing', async (_, variant) => {
    expect(await read(variant)).toEqual([{ character: readActor(wfrpActor()) }]);
  });

  test('several in a row are each read, and one bad one does not stop the rest', async () => {
    const findings = await read([text, '{"a":1}', JSON.stringify(acolyte())].join('\r\n'));
    expect(findings.map((finding) => Object.keys(finding)[0])).toEqual([
      'character',
      'problem',
      'character',
    ]);
  });

  test.each([
    ['', /empty/],
    ['name,toughness', /begin with “\{”/],
    [text.slice(0, 200), /incomplete/],
    [Buffer.from(`\uFEFF${text}`, 'utf16le'), /UTF-8/],
    ['FW1-0A1B2C3D-12-AAAA', /Connect screen/],
    ['['.repeat(100), /nesting/],
    [JSON.stringify(MAIL), /“Mail Coat” \(armour\) is not a character/],
    [JSON.stringify(wfrpActor({ _stats: { systemId: 'dnd5e' }, flags: {} })), /“dnd5e” system/],
    [JSON.stringify(wfrpActor({ system: { characteristics: { t: {} } } })), /no Toughness/],
  ])('nothing usable is an error that names the cause (%#)', async (given, cause) => {
    expect(await read(given)).toEqual([{ problem: expect.stringMatching(cause) }]);
  });

  test('a file past the limit is refused unread', async () => {
    const huge = { size: FILE_LIMITS.bytes + 1, text: () => expect.unreachable() };
    expect(await readFile(huge as unknown as Blob)).toEqual([
      { problem: expect.stringMatching(/256 MB/) },
    ]);
  });
});
