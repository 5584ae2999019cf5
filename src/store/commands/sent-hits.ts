/** A hit that the GM has typed, for its victim's player to roll. */
import type { Data } from '../../engine/fields';
import type { Content } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { newId, type NewEntry } from '../command';
import { save } from '../storage/save';
import type { CharacterView } from '../views';

export function sendHit({ log, character }: CharacterView, input: Data): Promise<boolean> {
  const content: Content = {
    summary: `Hit sent to ${character.name}`,
    effects: [['set', ['sentHits', newId()], { sheet: log, input }]],
  };
  return save(content.summary, [{ log: character.party, content }]);
}

/** Takes a hit off the list, because it was rolled or withdrawn. */
export function clearing(party: LogId, id: string, summary: string): NewEntry {
  return { log: party, content: { summary, effects: [['drop', ['sentHits', id]]] } };
}
