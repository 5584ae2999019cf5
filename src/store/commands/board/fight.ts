/** A party's fight: its start and its end. */
import type { LogId } from '../../../log/ids';
import { fightStartEntries } from '../../../table/turns/fight';
import { tableNow } from '../../state';
import { save } from '../../storage/save';

export function startFight(party: LogId): Promise<boolean> {
  return save('Start the fight', fightStartEntries(tableNow(), party));
}
