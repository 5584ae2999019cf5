import { MOST_DICE, readFormula } from '../../engine/amount';
import { readNumber } from '../../ui/read-number';

type Reading =
  { value: number | string; problem?: undefined } | { value?: undefined; problem: string };

/** Reads a number or dice as people write them: "7", "d10+3", "2D10 − 1". */
export function readAmount(typed: string, max: number): Reading {
  const text = typed.normalize('NFKC').toLowerCase().replaceAll(/[−–—]/g, '-').trim();
  if (/^[-+\d\s.,]*$/.test(text) && !/\d\s*[+-]/.test(text))
    return readNumber(text, { min: 0, max });

  const parts = /^(\d*)\s*d\s*(\d+)\s*(?:([+-])\s*(\d+))?$/.exec(text);
  if (!parts) return { problem: 'Type a number, or dice such as d10+3.' };
  const [, count, sides, sign, bonus] = parts;
  const extra = Number(bonus) > 0 ? `${sign}${Number(bonus)}` : '';
  const value = `${Number(count || 1)}d${Number(sides)}${extra}`;
  return readFormula(value)
    ? { value }
    : { problem: `Use 1 to ${MOST_DICE} dice of 2 to 100 sides, and a bonus under 1,000.` };
}
