export interface Figure {
  measure: string;
  value: number;
  baseline: number;
  unit: 'ms' | 'kB' | 'MB';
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

/** Prints a row for docs/performance.md, and says whether the goal is met. */
export function report({ measure, value, baseline, unit, goal }: Figure): boolean {
  const isMet = value / baseline <= goal;
  const amounts = [value, baseline].map(
    (amount) => `${amount.toFixed(amount < 10 ? 1 : 0)} ${unit}`,
  );
  const times = (value / baseline).toFixed(2);
  console.log(
    `| ${[measure, ...amounts, isMet ? times : `**${times}, missed**`, goal].join(' | ')} |`,
  );
  return isMet;
}
