export interface Figure {
  measure: string;
  value: number;
  baseline: number;
  unit: 'ms' | 'MB';
  /** The most that `value` may be, as a multiple of `baseline`. */
  goal: number;
}

const LONGEST_TASK_MS = 200;

export function longestTask(during: string, value: number): Figure {
  const measure = `Longest task ${during}, against 200 ms`;
  return { measure, value, baseline: LONGEST_TASK_MS, unit: 'ms', goal: 1 };
}

export function ratio(measure: string, value: number, baseline: number, goal: number): Figure {
  return { measure, value, baseline, unit: 'ms', goal };
}

/** Prints one line, and says whether the goal is met. */
export function report({ measure, value, baseline, unit, goal }: Figure): boolean {
  const isMet = value / baseline <= goal;
  const amounts = `${value.toFixed(1)} against ${baseline.toFixed(1)} ${unit}`;
  const verdict = `${(value / baseline).toFixed(2)} × (goal ${goal} ×) ${isMet ? 'met' : 'MISSED'}`;
  console.log(`${measure.padEnd(64)}${amounts.padEnd(32)}${verdict}`);
  return isMet;
}
