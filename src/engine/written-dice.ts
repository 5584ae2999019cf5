/** The one reader of dice as people write them: `3+d10`, `2D10 + 3 E`, `1d10+SB`, `2W6`. */
import { MOST_DICE, readFormula } from './amount';
import { keysOf, type AmountField } from './fields';
import { sum } from './numbers';

/** A sum of dice of one kind, characteristics' bonuses and a number. */
export interface Sum {
  dice?: { count: number; sides: number };
  /** How many times each characteristic's bonus is added: `{ S: 2 }` for 2 × SB. */
  bonuses: Record<string, number>;
  number: number;
  /** The damage type that was written after it. */
  type?: string;
}

/** The words that may stand in a sum, beside dice and numbers. */
type Words = Pick<AmountField, 'bonuses' | 'types'>;

type Problem = { value?: undefined; type?: undefined; problem: string };
export type AmountReading =
  { value: number | string; type?: string; problem?: undefined } | Problem;

/** The letter for a die: 2d6 is 2W6 in German, 2k6 in Polish and 2T6 in Swedish. */
export const DIE_LETTER = '[dwktдк]';

const LONGEST = 80;
const NUMBER = /^(\d+)(?:[.,]0{0,2})?$/;
const DICE = new RegExp(`^(\\d*) ?${DIE_LETTER} ?(\\d+|%)$`);
const BONUS = /^(?:(\d+) ?[x×*]? ?)?(\p{L}+?) ?(?:b|bonus)(?: ?[x×*] ?(\d+))?$/u;
const LAST_WORD = /^(.*(?:[\d%]|[\p{L})](?=[ ,])))[ ,]*[([]?(\p{L}+)\.?[)\]]?(?: damage)?$/u;

/** What character sheets call a characteristic, where that is not its key here. */
const OTHER_NAMES: Record<string, string[]> = {
  CC: ['ws'],
  RC: ['bs'],
  S: ['str', 'strength'],
  T: ['toughness'],
  Ag: ['a', 'agi', 'agility'],
  Int: ['i', 'intelligence'],
  Per: ['p', 'perception'],
  WP: ['w', 'will', 'willpower'],
  Fel: ['f', 'fellowship'],
};

function characteristicCalled(name: string, known: string[]): string | undefined {
  return (
    known.find((key) => key.toLowerCase() === name) ??
    known.find((key) => OTHER_NAMES[key]?.includes(name))
  );
}

function typeCalled(word: string, types: Record<string, string>): string | undefined {
  return keysOf(types).find((key) => [key, types[key]].some((it) => it?.toLowerCase() === word));
}

/** Nothing, unless every part of it is understood. */
export function readSum(
  written: string,
  { bonuses = [], types = {} }: Words = {},
): Sum | undefined {
  if (written.length > LONGEST) return undefined;
  const text = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Dash}/gu, '-')
    .replace(/[\s\p{Cf}]+/gu, ' ')
    .trim();
  const [, before = '', word = ''] = LAST_WORD.exec(text) ?? [];
  const type = typeCalled(word, types);
  const terms = withoutBrackets(type ? before : text)
    .replace(/\+ ?-/g, '-')
    .split(/(?=[+-])/);

  const read: Sum = { bonuses: {}, number: 0, ...(type && { type }) };
  return terms.every((term) => addTerm(read, term, bonuses)) ? read : undefined;
}

/** Brackets round a part that is added change nothing. Any others are left in, to be refused. */
function withoutBrackets(text: string): string {
  return text.replace(/(^|\+) ?\(([^()]*)\) ?(?=$|[+-])/g, '$1$2').trim();
}

function addTerm(read: Sum, signed: string, characteristics: string[]): boolean {
  const isTakenOff = signed.startsWith('-');
  const term = signed.replace(/^[+-]/, '').trim();

  const [, digits] = NUMBER.exec(term) ?? [];
  if (digits) read.number += isTakenOff ? -Number(digits) : Number(digits);
  if (digits || isTakenOff) return Boolean(digits);

  const [, count, faces] = DICE.exec(term) ?? [];
  if (faces) {
    const sides = faces === '%' ? 100 : Number(faces);
    if (read.dice && read.dice.sides !== sides) return false;
    read.dice = { count: (read.dice?.count ?? 0) + Number(count || 1), sides };
    return true;
  }

  const [, timesBefore = 1, name = '', timesAfter = 1] = BONUS.exec(term) ?? [];
  const key = characteristicCalled(name, characteristics);
  const times = Number(timesBefore) * Number(timesAfter);
  if (!key || times < 1 || times > 9) return false;
  read.bonuses[key] = (read.bonuses[key] ?? 0) + times;
  return read.bonuses[key] <= 9;
}

/** The stored form: a number, `2d10+3`, `1d10+WPB` or `SB+4`. */
export function storedSum({ dice, bonuses, number }: Sum): number | string {
  const terms = [
    ...(dice ? [`${dice.count}d${dice.sides}`] : []),
    ...Object.entries(bonuses).map(([key, times]) => `${times > 1 ? times : ''}${key}B`),
  ];
  if (terms.length === 0) return number;
  return terms.join('+') + (number === 0 ? '' : `${number > 0 ? '+' : ''}${number}`);
}

/** Reads what was typed for a field, or says what is wrong with it. */
export function readAmount(typed: string, field: AmountField): AmountReading {
  if (/^[\s+\p{Dash}]*$/u.test(typed)) return { problem: 'Type a number.' };
  const read = readSum(typed, field);
  if (!read) return { problem: whyUnread(typed, field) };

  const value = storedSum(read);
  if (typeof value === 'number' && (value < 0 || value > field.max)) {
    return { problem: `Type a number from 0 to ${field.max}.` };
  }
  if (read.dice && field.sides.length === 0) return { problem: `No dice here. ${askFor(field)}` };
  if (read.dice && !readFormula(storedSum({ ...read, bonuses: {} }) as string)) {
    return { problem: `Use 1 to ${MOST_DICE} dice of 2 to 100 sides, and a bonus under 1,000.` };
  }
  if (Math.abs(read.number) > 999 && typeof value === 'string') {
    return { problem: 'Add a number under 1,000.' };
  }
  return read.type ? { value, type: read.type } : { value };
}

function whyUnread(typed: string, field: AmountField): string {
  if (/^[\d\s.,]+$/.test(typed)) return 'Type a whole number in plain digits, such as 12.';
  if (readSum(typed, { ...field, bonuses: keysOf(OTHER_NAMES) })) {
    return 'That bonus is not known here. Type its number in its place.';
  }
  return askFor(field);
}

function askFor(field: AmountField): string {
  return `Type a number, or ${exampleFor(field)}.`;
}

/** "dice such as d10+3". */
export function exampleFor({ sides: [sides], bonuses }: AmountField): string {
  if (!sides) return 'a sum such as SB+4';
  return `dice such as d${sides}+3${bonuses ? ` or d${sides}+WPB` : ''}`;
}

/** Dice and a number in the stored form, for a table. Nothing for anything else. */
export function diceIn(written: string): string | undefined {
  const read = readSum(written);
  const dice = read?.dice && (storedSum(read) as string);
  return dice && readFormula(dice) ? dice : undefined;
}

/** A weapon's stored damage as a sum. One that adds Strength Bonus anyway has it once, named or not. */
export function damageSum(damage: number | string, words: Words, addsStrength: boolean): Sum {
  // Nearly all are plain dice, which are much quicker to recognise.
  const plain = readFormula(`${damage}`);
  const read: Sum = plain
    ? { dice: { count: plain.count, sides: plain.sides }, bonuses: {}, number: plain.bonus }
    : (readSum(`${damage}`, words) ?? { bonuses: {}, number: 0 });
  return addsStrength ? { ...read, bonuses: { S: 1, ...read.bonuses } } : read;
}

/** Plain dice or a number, with someone's bonuses counted in. */
export function withBonuses(read: Sum, bonusOf: (key: string) => number): number | string {
  const bonuses = Object.entries(read.bonuses).map(([key, times]) => times * bonusOf(key));
  const number = Math.min(999, read.number + sum(bonuses));
  return storedSum({ ...read, bonuses: {}, number: read.dice ? number : Math.max(0, number) });
}

/** As players write it: "d10+2 + SB", "SB + 4". */
export function sumInWords(read: Sum): string {
  const bonuses = Object.entries(read.bonuses).map(
    ([key, times]) => `${times > 1 ? `${times} × ` : ''}${key}B`,
  );
  const plain = `${storedSum({ ...read, bonuses: {} })}`.replace(/^1d/, 'd');
  const terms = read.dice ? [plain, ...bonuses] : [...bonuses, plain];
  return terms.join(' + ').replace('+ -', '− ').replace('-', '−');
}
