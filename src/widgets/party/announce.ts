/** Once loaded, tells a player what the GM has done to their character, whichever tab is open. */
import type { Character } from '../../log/records/character';
import { isUnderstood, type Entry } from '../../log/entry';
import { kindOf } from '../../log/ids';
import { onArrivals } from '../../store/queries/arrivals';
import { tableNow, useStore } from '../../store/state';
import { waitingBlows } from '../../table/attacks/post';
import { notify } from '../../ui/Toast';

function playedHere(log: string): Character | undefined {
  const { snapshots, device } = useStore.getState();
  const character = snapshots[log]?.record as Character | undefined;
  return character?.player === device ? character : undefined;
}

function describe(entry: Entry): string | undefined {
  if (!isUnderstood(entry) || entry.bySettling) return undefined;
  const character = playedHere(entry.log);
  if (character && entry.cause?.action === 'hit') {
    return `${character.name}: ${entry.summary} · ${entry.undone ? 'undone' : entry.outcome?.label}`;
  }
  if (kindOf(entry.log) !== 'party') return undefined;
  const sent = waitingBlows(tableNow(), entry.log).find(({ id }) =>
    entry.effects.some(([, path]) => path[1] === id),
  );
  const target = playedHere(sent?.aimed[0]?.target ?? '');
  return target && `${sent?.by.attacker || 'The GM'} sent ${target.name} a hit to roll`;
}

/** More than this at once is a history arriving, and not something that has just happened. */
const MOST_AT_ONCE = 30;

onArrivals((entries) => {
  // A settling's own line says more.
  if (entries.some(({ settles, summary }) => settles && summary)) return;
  const latest = entries.length <= MOST_AT_ONCE && entries.map(describe).findLast(Boolean);
  if (latest) notify(latest);
});
