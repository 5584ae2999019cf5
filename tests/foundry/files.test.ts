import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { readActor } from '../../src/files/foundry';
import { FILE_LIMITS } from '../../src/files/limits';
import { readFile } from '../../src/files/read';
import { loadSystem } from '../../src/systems/registry';
import { acolyte, MAIL, wfrpActor } from '../files/actors';

const read = (text: BlobPart) => readFile(new Blob([text]));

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

  test('in a pack, the last line for an id stands, and deleted ones are gone', async () => {
    const lines = [
      wfrpActor({ _id: 'a', name: 'Before' }),
      wfrpActor({ _id: 'b', name: 'Deleted' }),
      wfrpActor({ _id: 'c', name: 'Returns' }),
      { $$indexCreated: { fieldName: 'name' } },
      { _id: 'c', $$deleted: true },
      wfrpActor({ _id: 'a', name: 'After' }),
      { _id: 'b', $$deleted: true },
      wfrpActor({ _id: 'c', name: 'Returned' }),
    ];
    expect(await read(lines.map((line) => JSON.stringify(line)).join('\n'))).toMatchObject([
      { character: { name: 'After' } },
      { character: { name: 'Returned' } },
    ]);
  });

  test.each([
    ['{"name":"Hurts","results":[]}', /RollTable.*Tables screen/],
    ['\u0001\u0002!actors!a1b2c3d4e5f6g7h8{', /only Foundry can open/],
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
