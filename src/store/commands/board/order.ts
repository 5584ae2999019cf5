/** The turn order as the GM sees it, with the foes, and what the phones are told of it. */
import type { LogId } from '../../../log/ids';
import { hasTurnOrder } from '../../../log/records/party';
import { gmEntry, gmRecord } from '../../../table/party';
import { boardTurns, changesTo, keepingAbsent, shownFoesOf } from '../../../table/turns/order';
import { partyRecord } from '../../../table/views';
import { commandOf } from '../../command';
import { tableNow, useStore } from '../../state';
import { enqueue, save, saveNow } from '../../storage/save';

/**
 * Tells the phones what they cannot work out: where a player's own initiative falls, which foes are
 * out, and what the GM has shown. It follows from other changes, so it is not on the undo list.
 */
export function tellPhones(party: LogId): Promise<unknown> {
  return enqueue(async () => {
    const record = partyRecord(tableNow(), party);
    if (!record || useStore.getState().unsaved.length > 0) return;
    const { order } = boardTurns(tableNow(), party);
    const fight = record.fight && hasTurnOrder(record) && keepingAbsent(record.fight, order);
    const effects = changesTo(record, {
      shownFoes: shownFoesOf(tableNow(), party),
      ...(fight && { fight }),
    });
    const entry = { log: party, content: { summary: 'Turn order updated', effects } };
    if (effects.length > 0) await saveNow(commandOf(entry.content.summary, [entry], 'none'));
  });
}

export function showGroup(party: LogId, id: string, shown: boolean): Promise<boolean> {
  const name = gmRecord(tableNow(), party).groups.find((group) => group.id === id)?.name;
  const summary = shown ? `Showed ${name} to the players` : `Hid ${name} from the players`;
  return save(summary, [gmEntry(party, summary, [['set', ['groups', id, 'shown'], shown]])]);
}
