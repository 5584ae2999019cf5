import type { Verdict } from '../action';

export interface Outcome extends Verdict {
  chance: number;
}

/** Adds up the chances of the paths that end in the same verdict. */
export class OutcomeTotals {
  #byLabel = new Map<string, Outcome>();

  add(verdict: Verdict, chance: number): void {
    const earlier = this.#byLabel.get(verdict.label)?.chance ?? 0;
    this.#byLabel.set(verdict.label, { ...verdict, chance: earlier + chance });
  }

  outcomes(): Outcome[] {
    return [...this.#byLabel.values()].toSorted(
      (one, other) => (one.severity ?? 0) - (other.severity ?? 0),
    );
  }
}
