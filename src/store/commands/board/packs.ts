/** Making a pack of a party's own things, and bringing one into another party. */
import type { Effect } from '../../../engine/effects';
import { keysOf, mapValues } from '../../../engine/fields';
import type { System } from '../../../engine/system';
import {
  PACK_LISTS,
  withoutIds,
  type Pack,
  type PackContents,
  type PackItem,
  type PackList,
} from '../../../files/pack';
import { tooLarge } from '../../../input/refusal';
import { systemIdOf, type LogId } from '../../../log/ids';
import { gmEntry, gmRecord } from '../../../table/party';
import { partyRecord } from '../../../table/views';
import { newId } from '../../command';
import { tableNow } from '../../state';
import { save } from '../../storage/save';
import { encountersIn } from './encounters';

export function packOf(party: LogId, system: System): Pack {
  const record = partyRecord(tableNow(), party);
  const library = record?.rules.library ?? { weapons: [], armour: [], traits: [] };
  const contents: PackContents = {
    ...library,
    encounters: encountersIn(gmRecord(tableNow(), party).encounters, system),
  };
  return { name: record?.name ?? '', systemId: systemIdOf(party), contents };
}

/** An item of a pack beside what a party has: the same already, a different namesake, or neither. */
export interface Arrival {
  item: PackItem;
  standing: 'new' | 'same' | 'differs';
  /** The id of the party's namesake, where it differs. */
  rival?: string;
}

const nameKey = ({ name }: PackItem): string => name.normalize('NFKC').trim().toLowerCase();

function compare(packed: PackItem[], own: PackItem[]): Arrival[] {
  const unique = new Map(packed.map((item) => [withoutIds(item), item]));
  const owned = new Set(own.map((item) => withoutIds(item)));
  // Each of the party's items is the rival of one arrival at most, and of none if the pack has it too.
  const rivals = own.filter((item) => !unique.has(withoutIds(item)));
  return [...unique].map(([text, item]) => {
    if (owned.has(text)) return { item, standing: 'same' };
    const place = rivals.findIndex((each) => nameKey(each) === nameKey(item));
    if (place < 0) return { item, standing: 'new' };
    return { item, standing: 'differs', rival: rivals.splice(place, 1)[0]?.id as string };
  });
}

export function arrivalsOf(pack: Pack, party: LogId, system: System): Record<PackList, Arrival[]> {
  const own = packOf(party, system).contents;
  return mapValues(pack.contents, (items, list) => compare(items, own[list]));
}

/** Why the party has no room for this pack, if it has none. */
export function whyNoRoom(pack: Pack, party: LogId, system: System): string | undefined {
  const own = packOf(party, system).contents;
  const arrivals = arrivalsOf(pack, party, system);
  const full = keysOf(PACK_LISTS).find((list) => {
    const added = arrivals[list].filter(({ standing }) => standing === 'new');
    return added.length > 0 && own[list].length + added.length > PACK_LISTS[list].most;
  });
  const limit = full && PACK_LISTS[full];
  return limit && tooLarge(`${limit.most} items under ${limit.heading} in one party`).message;
}

/** Adds what is new. What differs from the party's namesake takes its place only with `replaces`. */
export function importPack(
  pack: Pack,
  party: LogId,
  system: System,
  replaces: boolean,
): Promise<boolean> {
  const refusal = whyNoRoom(pack, party, system);
  if (refusal) throw new Error(refusal);

  const arrivals = arrivalsOf(pack, party, system);
  const effectsFor = (list: PackList, ...under: string[]): Effect[] =>
    arrivals[list]
      .filter(({ standing }) => standing === 'new' || (replaces && standing === 'differs'))
      .map(({ item, rival = newId() }) => ['set', [...under, list, rival], item]);
  const gear = (['weapons', 'armour', 'traits'] as const).flatMap((list) =>
    effectsFor(list, 'rules', 'library'),
  );
  // Players read the party's log, and a pack's name could give its encounters away.
  const summary = 'Brought in a pack';
  const entries = [
    { log: party, content: { summary, effects: gear } },
    gmEntry(party, summary, effectsFor('encounters')),
  ].filter(({ content }) => content.effects.length > 0);
  return entries.length > 0 ? save(summary, entries, 'none') : Promise.resolve(true);
}
