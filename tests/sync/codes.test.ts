import fc from 'fast-check';
import { deflateSync } from 'fflate';
import encodeQR from 'qr';
import { describe, expect, test } from 'vitest';
import { FrameCollector, makeAnimatedCode } from '../../src/sync/codes/frames';
import { fromText, toText } from '../../src/sync/codes/text';
import { inflateWithin } from '../../src/sync/packet/inflate';
import { MEGABYTE } from '../../src/input/limits';
import { Refusal } from '../../src/input/refusal';

const seeded = { seed: 5, numRuns: 100 };
const noise = (length: number, seed = 1) =>
  fc.sample(fc.uint8Array({ minLength: length, maxLength: length }), { seed, numRuns: 1 })[0]!;

describe('the written form', () => {
  const message = noise(300);
  const text = toText(message);

  test.each([
    ['as it is', text],
    ['in lower case', text.toLowerCase()],
    ['wrapped with Windows line ends', text.replace(/.{7}/g, '$&\r\n')],
    ['quoted in a reply', `> ${text.replace(/.{60}/g, '$&\n> ')}`],
    ['after a byte-order mark', `\uFEFF${text}`],
    ['among other words', `FW: here is Evan: "${text}" Sent from my phone`],
    ['with a word straight after it', `${text}\nthanks`],
  ])('reads %s', (_, pasted) => {
    expect(fromText(pasted)).toEqual(message);
  });

  test.each([
    ['https://example.com/menu', /not a Fleshwound code/],
    [' \n', /empty/],
    ['{"name": "Evan"}', /backup or a character file/],
    [text.slice(0, 257), /cut off: only 50%/],
    [text.slice(0, 9), /cut off: its end/],
    [text.slice(40), /cut off: its beginning/],
    [`${text.slice(0, 99)}${text[99] === 'A' ? 'B' : 'A'}${text.slice(100)}`, /damaged/],
    [text.replace('FW1', 'FW2'), /newer Fleshwound/],
    ['FW1-00000000-999999999-AAAA', /limit of 16 MB/],
    [makeAnimatedCode(noise(900)).frame(0), /one frame of a moving code/],
  ])('names the cause for bad text %#', (pasted, cause) => {
    expect(() => fromText(pasted)).toThrow(cause);
  });

  test('gives the message or a refusal, however the text is spliced', () => {
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(40), fc.string(), (at, cut, insert) => {
        let result;
        try {
          result = fromText(text.slice(0, at) + insert + text.slice(at + cut));
        } catch (error) {
          return error instanceof Refusal;
        }
        return toText(result) === text;
      }),
      seeded,
    );
  });
});

describe('moving codes', () => {
  function catchFrames(message: Uint8Array, numbers: number[]) {
    const animatedCode = makeAnimatedCode(message);
    const collector = new FrameCollector();
    for (const [index, number] of numbers.entries()) {
      const progress = collector.add(animatedCode.frame(number));
      if (progress.done)
        return { message: progress.message, extra: index + 1 - animatedCode.pieces };
    }
    throw new Error('The frames ran out');
  }

  test('any frames, in any order, rebuild the message with few to spare', () => {
    const numbers = fc.uniqueArray(fc.nat(99_999), { minLength: 50, maxLength: 50 });
    fc.assert(
      fc.property(
        fc.uint8Array({ minLength: 1, maxLength: 9000, size: 'max' }),
        numbers,
        (message, order) => {
          const caught = catchFrames(message, order);
          expect(toText(caught.message)).toBe(toText(message));
          expect(caught.extra).toBeLessThanOrEqual(12);
        },
      ),
      seeded,
    );
  });

  test('the first frames are enough, even backwards, and keep leading zeros', () => {
    const message = new Uint8Array(1500).fill(7, 700, 900);
    expect(catchFrames(message, [3, 2, 1, 0])).toEqual({ message, extra: 0 });
  });

  test('a frame seen twice adds no progress, and two senders do not mix', () => {
    const [first, second] = [noise(700, 1), noise(700, 2)];
    const collector = new FrameCollector();
    const halfway = { done: false, caught: 1, needed: 2 };
    expect(collector.add(makeAnimatedCode(first).frame(0))).toEqual(halfway);
    expect(collector.add(makeAnimatedCode(first).frame(0))).toEqual(halfway);
    expect(collector.add(makeAnimatedCode(second).frame(1))).toEqual(halfway);
    expect(collector.add(makeAnimatedCode(first).frame(1))).toEqual({ done: true, message: first });
  });

  test('the fullest frame is no denser than version 14', () => {
    const frame = makeAnimatedCode(new Uint8Array(800_000)).frame(99_999);
    expect(encodeQR(frame, 'raw', { ecc: 'low', border: 1 })).toHaveLength(73 + 2);
  });

  test('a message past the frame limit is refused on both sides', () => {
    expect(() => makeAnimatedCode(new Uint8Array(800_001))).toThrow(/too long for a code/);
    expect(() => new FrameCollector().add('FW1-00000000-800001/0-AA')).toThrow(/too long/);
  });
});

describe('inflating', () => {
  const packed = deflateSync(new Uint8Array(2 * MEGABYTE));

  test('stops past the limit, and not at it', () => {
    expect(inflateWithin(packed, 2 * MEGABYTE)).toHaveLength(2 * MEGABYTE);
    expect(() => inflateWithin(packed, MEGABYTE)).toThrow(/limit of 1 MB when unpacked/);
  });

  test('refuses a stream that ends early', () => {
    expect(() => inflateWithin(packed.subarray(0, 500), 2 * MEGABYTE)).toThrow(/damaged/);
  });
});
