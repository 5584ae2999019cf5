import type { LogId } from '../../log/ids';
import { useRuns } from '../../store/commands/runs';
import type { Attack } from '../../table/attacks/attack';

/** The location of the hit that is open on this character's pad or result, if one is. */
export function useAimedAt(log: LogId): string | undefined {
  return useRuns(({ runs }) => {
    const { batch } = runs.at(-1) ?? {};
    if (batch?.kind !== 'strike') return undefined;
    const [, { input, targets }] = batch.args as [LogId, Attack];
    const own = targets.find((target) => target.log === log)?.own;
    return (own && (own.location ?? input.location)) as string | undefined;
  });
}
