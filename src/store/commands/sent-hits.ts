/** A hit that the GM has typed, for its victim's player to roll. */
import type { Data } from '../../engine/fields';
import type { Content } from '../../log/entry';
import type { NewEntry } from '../../table/entries';
import type { SingleAction } from '../../table/single-action';
import type { CharacterView } from '../../table/views';
import { newId } from '../command';
import { save } from '../storage/save';

export function sendHit({ log, character }: CharacterView, input: Data): Promise<boolean> {
  const content: Content = {
    summary: `Hit sent to ${character.name}`,
    effects: [['set', ['sentHits', newId()], { sheet: log, input }]],
  };
  return save(content.summary, [{ log: character.party, content }]);
}

function clearing({ character }: CharacterView, id: string, how: string): NewEntry {
  const summary = `Sent hit ${how} for ${character.name}`;
  return { log: character.party, content: { summary, effects: [['drop', ['sentHits', id]]] } };
}

/** For `openAction`: rolling the hit takes it off the list, and it counts once on any device. */
export function sentHitOptions(view: CharacterView, id: string): Partial<SingleAction> {
  return { eventId: id, caption: 'From the GM', alongside: [clearing(view, id, 'rolled')] };
}

export function dismissSentHit(view: CharacterView, id: string): Promise<boolean> {
  return save('Dismiss a sent hit', [clearing(view, id, 'dismissed')]);
}
