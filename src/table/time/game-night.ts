import { kindOf, type LogId } from '../../log/ids';
import { defineBatch, entriesOf } from '../batch';
import { membersOf } from '../views';

/** Refills Fate, Fortune and Resolve for a whole party, or for one character. */
export const gameNightBatch = defineBatch('gameNight', function* (table, log: LogId) {
  const sheets = kindOf(log) === 'party' ? membersOf(table, log) : [log];
  const played = yield* table.takeAll(
    sheets.map((sheet) => ({
      log: sheet,
      action: 'newGameNight',
      isForAll: kindOf(log) === 'party',
    })),
  );
  return { label: 'New game night', entries: entriesOf(played) };
});
