export function clamp(value: number, min: number, max: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return Math.min(max, Math.max(min, value)) + 0;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Every whole number from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

export function tens(value: number): number {
  return Math.floor(value / 10);
}
