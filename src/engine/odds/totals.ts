import type { Verdict } from '../action';

export interface Outcome extends Verdict {
  chance: number;
}

/** Adds up the chances of the paths that end in the same verdict. */
export class OutcomeTotals {
  #byKey = new Map<string, Outcome>();

  constructor(readonly keyOf = ({ label }: Verdict): string => label) {}

  add(verdict: Verdict, chance: number): void {
    const key = this.keyOf(verdict);
    const earlier = this.#byKey.get(key)?.chance ?? 0;
    this.#byKey.set(key, { ...verdict, chance: earlier + chance });
  }

  outcomes(): Outcome[] {
    return [...this.#byKey.values()].toSorted(
      (one, other) => (one.severity ?? 0) - (other.severity ?? 0),
    );
  }
}
