import type { Status, Tag } from '../../../engine/status';
import type { Character } from '../../../log/records/character';

interface Tile {
  status: Status;
  away: Character['away'] | undefined;
  /** Whether they have attacked in this round. */
  isSpent: boolean;
  /** The group's, which the tile does not repeat. */
  usualDefences: string;
}

/** What a foe's tile says: how they are, unless they are unhurt, and the notes under that. */
export function tileWords({ status, away, isSpent, usualDefences }: Tile): {
  state?: string;
  notes: Pick<Tag, 'label' | 'brief'>[];
} {
  const { down, dead, severity, brief, conditions, points = [], defences } = status;
  if (down) return { state: dead ? 'dead' : away === 'no' ? 'down' : away, notes: [] };
  const state = severity > 0 ? brief : undefined;
  const notes = [
    ...(isSpent ? [{ label: 'attacked' }] : []),
    // One with a `brief` has more to say, such as its time.
    ...conditions.filter((each) => !state || each.id !== status.id || each.brief),
    ...points
      .filter(({ left }) => left > 0)
      .map(({ label, left }) => ({ label: `${label} ${left}` })),
    ...(defences === usualDefences ? [] : [{ label: defences }]),
  ];
  return { state, notes };
}
