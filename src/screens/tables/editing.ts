import type { TableSet } from '../../engine/action';

export interface Editing {
  /** The sets as they are stored, which leaves out a Standard set that was never changed. */
  stored: TableSet[];
  /** The one on screen. */
  set: TableSet;
  /** Absent where the tables can only be looked at. */
  onSave?: (summary: string, sets: TableSet[]) => Promise<void>;
}
