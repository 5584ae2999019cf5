/** Which batches are being entered. It is apart from runs.ts, which the first screen does without. */
import { create } from 'zustand';
import type { Asked, OpenBatch } from '../../table/batch';
import type { Answer, Answered } from '../../table/runner';
import type { Setting } from '../settings';
import type { Saved } from './attempt';
import type { Retake } from './reroll';

export type WhoseDice = 'app' | 'mine';

export interface Entered {
  batch: OpenBatch;
  /** Whether its input is typed on a pad, to which Back can return. */
  hasPad: boolean;
  /** Absent while it is on its pad. */
  dice?: WhoseDice;
  /** In the order given. One that a person gave says whose dice were in use, for Back. */
  answers: (Answer & { askedWith?: WhoseDice })[];
  /** Set where it takes a second chance, and so the place of its own earlier result. */
  retake?: Retake;
}

export interface TrayState {
  /** What a person has answered so far. */
  rows: Answered[];
  /** Absent once the dice only wait for Apply. */
  asked?: Asked;
}

export interface Run extends Entered {
  tray?: TrayState;
  saved?: Saved;
  /** While an answer is on its way through the write queue, a second one is ignored. */
  isBusy?: boolean;
  /** It is on its pad, where nothing has been typed yet. */
  isUntouched?: boolean;
}

/** Usually one or none. A later one opens over an earlier, as Overrule does over a result. */
export const useRuns = create<{ runs: Run[] }>(() => ({ runs: [] }));

/** As it is kept on the disk, where its batch has no script. */
export type Kept = Omit<Entered, 'batch'> & { batch: Omit<OpenBatch, 'script'> };

export const halfEntered: Setting<Kept[]> = { key: 'halfEnteredBatches', initial: [] };
