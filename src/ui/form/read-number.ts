export type Reading =
  { value: number; problem?: undefined } | { value?: undefined; problem: string };

/** Reads a whole number as people type it, or says what is wrong with it. */
export function readNumber(typed: string, limits: { min: number; max: number }): Reading {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^[−–—]/, '-');
  if (/^[+-]?$/.test(text)) return { problem: 'Type a number.' };
  if (!/^[+-]? ?\d+([.,]0{0,2})?$/.test(text)) {
    return { problem: 'Type a whole number in plain digits, such as 12.' };
  }

  // Adding 0 turns -0 into 0.
  const value = Number.parseInt(text.replace(' ', ''), 10) + 0;
  if (value >= limits.min && value <= limits.max) return { value };
  return { problem: `Type a number from ${limits.min} to ${limits.max}.`.replaceAll('-', '−') };
}
