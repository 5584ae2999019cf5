import type { LogId } from '../../log/ids';
import { useRuns } from '../../store/commands/open-runs';
import type { SingleAction } from '../../table/single-action';

/** The location of the hit that is open on this character's pad or result, if one is. */
export function useAimedAt(log: LogId): string | undefined {
  return useRuns(({ runs }) => {
    const { batch } = runs.at(-1) ?? {};
    if (batch?.kind !== 'action') return undefined;
    const [target, { input }] = batch.args as [LogId, SingleAction];
    return target === log && typeof input.location === 'string' ? input.location : undefined;
  });
}
