import type { LogId } from '../log/ids';
import type { Snapshot } from '../log/fold/snapshot';

/**
 * All that one device knows of the game: its parties, sheets and foes. The store's state is one,
 * and so is what a test or a forecast plays on. The rules of each log's system must be loaded.
 */
export interface Table {
  /** This device's name in the logs. */
  device: string;
  snapshots: Record<LogId, Snapshot>;
  /** The parties whose GM this player's device is live with just now. The GM then keeps time. */
  liveWithGm: LogId[];
}
