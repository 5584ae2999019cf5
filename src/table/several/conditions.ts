/** A condition for a whole group or side, as one Undo. */
import { kindOf, type LogId } from '../../log/ids';
import { defineBatch, entriesOf, type Move } from '../batch';

/** `moves` gives or ends it on each sheet. A foe's dice, as for how long it lasts, are the app's. */
export const conditionsBatch = defineBatch(
  'conditions',
  function* (table, _party: LogId, label: string, moves: Pick<Move, 'log' | 'action' | 'input'>[]) {
    const played = yield* table.takeAll(
      moves.map((move) => ({ ...move, isRolledByApp: kindOf(move.log) === 'foe' })),
    );
    return { label, entries: entriesOf(played) };
  },
);
