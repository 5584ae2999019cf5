/** Who has still to react to a death or a burning. */
import type { Prompt } from '../../../engine/status';
import { addToDigest } from '../../../log/hash';
import { kindOf, type LogId } from '../../../log/ids';
import type { Batch } from '../runner';
import type { NewEntry } from '../../command';
import { entryOf } from '../actions';
import { foesOf } from './foes';
import { gmEntry, gmRecord, seatedMembers } from '../parties';
import { useStore, type State } from '../../state';
import { characterView, type CharacterView } from '../../views';

export interface WitnessTest {
  /** Also names each witness's event, which phones can read, so it is a hash and names no foe. */
  id: string;
  victim: string;
  /** Set for a foe with only a tile. The sight goes when that group is cleared. */
  group: string;
  prompt: Prompt;
  witnesses: { log: LogId; name: string }[];
}

export function witnessTestsOf(party: LogId, state: State = useStore.getState()): WitnessTest[] {
  const settled = new Set(gmRecord(party, state).witnessed.map(({ id }) => id));
  const viewsOf = (logs: LogId[]): CharacterView[] =>
    logs.flatMap((log) => characterView(log, state) ?? []);
  const members = viewsOf(seatedMembers(party, state));

  return [...members, ...viewsOf(foesOf(party, undefined, state))].flatMap((victim) =>
    victim.status.scenes.flatMap(({ id: scene, prompt, alliesOnly }) => {
      if (alliesOnly && kindOf(victim.log) === 'foe') return [];
      const id = `sight:${addToDigest(0, `${victim.log} ${scene}`).toString(36)}`;
      const witnesses = members
        .filter(({ log, status }) => log !== victim.log && status.awake)
        .filter(({ log }) => !settled.has(id) && !settled.has(`${id} ${log}`))
        .map(({ log, character }) => ({ log, name: character.name }));
      const { name, group } = victim.character;
      return witnesses.length > 0 ? [{ id, victim: name, group, prompt, witnesses }] : [];
    }),
  );
}

export function testsOwed(witnessTests: WitnessTest[]): number {
  return witnessTests.flatMap(({ witnesses }) => witnesses).length;
}

/** The last of them closes it, so that nobody who wakes or joins later is asked. */
export function settlingEntry(
  party: LogId,
  witnessTest: WitnessTest,
  witnesses = witnessTest.witnesses,
): NewEntry {
  const isLast = witnesses.length === witnessTest.witnesses.length;
  const ids = isLast ? [witnessTest.id] : witnesses.map(({ log }) => `${witnessTest.id} ${log}`);
  return gmEntry(
    party,
    'Witnessed',
    ids.map((id) => ['set', ['witnessed', id], {}]),
  );
}

export function witnessBatch(party: LogId, witnessTests: WitnessTest[]): Batch {
  return {
    label: 'The witnesses’ tests',
    moves: witnessTests.flatMap(({ id: eventId, prompt: { action, input }, witnesses }) =>
      witnesses.map(({ log }) => ({ log, action, input, eventId })),
    ),
    newEntries: (played) => [
      ...played.map(({ request, result }) => entryOf(request, result)),
      ...witnessTests.map((witnessTest) => settlingEntry(party, witnessTest)),
    ],
  };
}
