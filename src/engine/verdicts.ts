/** Results that the engine and the systems have in common. */
import type { Verdict } from './action';

export const DEAD: Verdict = { id: 'dead', label: 'Dead', severity: 6 };

export const LIVES: Verdict = { id: 'lives', label: 'Lives', severity: 0 };

export function passedOrFailed(passed: boolean): Verdict {
  return passed
    ? { id: 'passed', label: 'Passed', severity: 0, succeeded: true }
    : { id: 'failed', label: 'Failed', severity: 4, succeeded: false };
}
