export interface Figure {
  measure: string;
  value: number;
  baseline: number;
  unit: 'ms' | 'kB' | 'MB' | 'hits';
  /** The most that `value` may be, as a multiple of `baseline`. */
  goal: number;
}

const LONGEST_TASK_MS = 200;

export function longestTask(during: string, value: number): Figure {
  return ratio(`Longest task ${during}, against 200 ms`, value, LONGEST_TASK_MS, 1);
}

export function ratio(
  measure: string,
  value: number,
  baseline: number,
  goal: number,
  unit: Figure['unit'] = 'ms',
): Figure {
  return { measure, value, baseline, unit, goal };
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
