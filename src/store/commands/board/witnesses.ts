/** Who has still to react to a death or a burning. */
import type { Prompt } from '../../../engine/status';
import { addToDigest } from '../../../log/hash';
import { kindOf, type LogId } from '../../../log/ids';
import { defineBatch, entriesOf } from '../../../table/batch';
import type { NewEntry } from '../../../table/entries';
import { foesOf } from '../../../table/foes';
import { gmEntry, gmRecord, seatedMembers } from '../../../table/party';
import type { SingleAction } from '../../../table/single-action';
import { characterView, type CharacterView } from '../../../table/views';
import { save } from '../../storage/save';
import { useStore, type State } from '../../state';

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
  const settled = new Set(gmRecord(state, party).witnessed.map(({ id }) => id));
  const viewsOf = (logs: LogId[]): CharacterView[] =>
    logs.flatMap((log) => characterView(state, log) ?? []);
  const members = viewsOf(seatedMembers(state, party));

  return [...members, ...viewsOf(foesOf(state, party))].flatMap((victim) =>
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
function settlingEntry(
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

/** For `openAction`, where one witness takes the test on the pad. */
export function witnessOptions(
  party: LogId,
  witnessTest: WitnessTest,
  witness: WitnessTest['witnesses'][number],
): Partial<SingleAction> {
  const alongside = [settlingEntry(party, witnessTest, [witness])];
  return { caption: witness.name, eventId: witnessTest.id, alongside };
}

export function skipWitnessTests(party: LogId, witnessTests: WitnessTest[]): Promise<boolean> {
  const entries = witnessTests.map((each) => settlingEntry(party, each));
  return save('Skip the witnesses’ tests', entries);
}

export const witnessBatch = defineBatch(
  'witnesses',
  function* (table, party: LogId, witnessTests: WitnessTest[]) {
    const played = yield* table.takeAll(
      witnessTests.flatMap(({ id: eventId, prompt: { action, input }, witnesses }) =>
        witnesses.map(({ log }) => ({ log, action, input, eventId })),
      ),
    );
    const settled = witnessTests.map((each) => settlingEntry(party, each));
    return { label: 'Witnesses', entries: [...entriesOf(played), ...settled] };
  },
);
