/** Who has still to react to a death or a burning. */
import type { Prompt } from '../../../engine/status';
import { addToDigest } from '../../../log/hash';
import { kindOf, type LogId } from '../../../log/ids';
import type { Job } from '../runner';
import type { Draft } from '../../command';
import { draftOf } from '../actions';
import { foesOf } from './foes';
import { gmDraft, gmRecord, seatedMembers } from '../parties';
import { useStore, type State } from '../../state';
import { characterView, type CharacterView } from '../../views';

export interface Sight {
  /** Also names each witness's event, which phones can read, so it is a hash and names no foe. */
  id: string;
  victim: string;
  /** Set for a foe with only a tile. The sight goes when that group is cleared. */
  group: string;
  prompt: Prompt;
  witnesses: { log: LogId; name: string }[];
}

export function sightsOf(party: LogId, state: State = useStore.getState()): Sight[] {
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

export function testsOwed(sights: Sight[]): number {
  return sights.flatMap(({ witnesses }) => witnesses).length;
}

/** The last of them closes it, so that nobody who wakes or joins later is asked. */
export function settlingDraft(party: LogId, sight: Sight, witnesses = sight.witnesses): Draft {
  const isLast = witnesses.length === sight.witnesses.length;
  const ids = isLast ? [sight.id] : witnesses.map(({ log }) => `${sight.id} ${log}`);
  return gmDraft(
    party,
    'Witnessed',
    ids.map((id) => ['set', ['witnessed', id], {}]),
  );
}

export function witnessJob(party: LogId, sights: Sight[]): Job {
  return {
    label: 'The witnesses’ tests',
    moves: sights.flatMap(({ id: eventId, prompt: { action, input }, witnesses }) =>
      witnesses.map(({ log }) => ({ log, action, input, eventId })),
    ),
    drafts: (played) => [
      ...played.map(({ deed, result }) => draftOf(deed, result)),
      ...sights.map((sight) => settlingDraft(party, sight)),
    ],
  };
}
