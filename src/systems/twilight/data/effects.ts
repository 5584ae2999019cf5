/** What each level of wound and of stun does. A level keeps what the levels below it gave. */
import type { Level } from './terms';

/** Slowest first. */
export const PACE_SPEEDS = { trot: '4 m/s', run: '6 m/s', sprint: '8 m/s' };
export type Pace = keyof typeof PACE_SPEEDS;

/** Best first. Each names the fastest pace left, and whether it takes [STR + AGL]. */
export const MOVEMENTS = [
  { words: 'Moves freely' },
  { words: '[STR + AGL] to sprint', check: 'sprint' },
  { words: 'No sprint' },
  { words: 'No sprint, [STR + AGL] to run', check: 'run' },
  { words: 'No sprint or run' },
  { words: 'No sprint or run, [STR + AGL] to trot', check: 'trot' },
  { words: 'Walk only' },
  { words: 'No actions' },
] as const satisfies { words: string; check?: Pace }[];

export const LOWERINGS = {
  lessOne: { words: '−1', lower: (value: number): number => Math.max(0, value - 1) },
  halvedUp: {
    words: 'halved, rounding up',
    lower: (value: number): number => Math.ceil(value / 2),
  },
  halvedDown: {
    words: 'halved, rounding down',
    lower: (value: number): number => Math.floor(value / 2),
  },
  atOne: { words: 'at 1', lower: (value: number): number => Math.min(1, value) },
};

/** What befalls one kind of task, and the attributes behind it. */
export interface Hindrance {
  penalty?: number;
  /** Levels of difficulty. */
  harder?: number;
  attributes?: keyof typeof LOWERINGS;
}

export interface Row {
  /** A place in `MOVEMENTS`. */
  movement: number;
  physical?: Hindrance;
  mental?: Hindrance;
}

const lastAction: Hindrance = { harder: 3, attributes: 'atOne' };
const reeling: Hindrance = { penalty: 1, harder: 3, attributes: 'halvedDown' };

export const WOUND_ROWS: Record<Level, Row> = {
  0: { movement: 0 },
  1: { movement: 1 },
  2: { movement: 2, physical: { penalty: 1 } },
  3: { movement: 3, physical: { penalty: 1, harder: 1, attributes: 'lessOne' } },
  4: { movement: 4, physical: { penalty: 1, harder: 2, attributes: 'halvedUp' } },
  5: { movement: 7, physical: { ...lastAction, penalty: 1 }, mental: lastAction },
};

export const STUN_ROWS: Record<Level, Row> = {
  ...WOUND_ROWS,
  2: { ...WOUND_ROWS[2], mental: { penalty: 1 } },
  3: { ...WOUND_ROWS[3], mental: { penalty: 1, harder: 1 } },
  4: { ...WOUND_ROWS[4], movement: 5, mental: { penalty: 1, harder: 1, attributes: 'lessOne' } },
  5: { movement: 6, physical: reeling, mental: reeling },
};

export const MOST_THREAT = 4;

export const PAINKILLER_NAMES = {
  none: 'None',
  overTheCounter: 'Over the counter',
  prescription: 'Prescription',
  opioid: 'Strong opioid',
};

/** The worst wound level that each one eases. */
export const PAINKILLER_REACH: Record<keyof typeof PAINKILLER_NAMES, Level> = {
  none: 0,
  overTheCounter: 2,
  prescription: 3,
  opioid: 4,
};
