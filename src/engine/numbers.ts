export function clamp(value: number, min: number, max: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return Math.min(max, Math.max(min, value)) + 0;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Every whole number from `first` to `last`. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export function tens(value: number): number {
  return Math.floor(value / 10);
}

export interface Modifier {
  /** Set where a rule or a screen must tell it from the others. */
  id?: string;
  label: string;
  value: number;
}

export function totalOf(modifiers: Modifier[]): number {
  return sum(modifiers.map(({ value }) => value));
}

/** Leaves out a modifier that is 0, to keep the working short. */
export function unlessZero(label: string, value: number): Modifier[] {
  return value === 0 ? [] : [{ label, value }];
}

/** A binary search for the first item that passes, where all later ones do. It is the length if none does. */
export function firstIndex<Item>(items: Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}
