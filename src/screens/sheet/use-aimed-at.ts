import type { LogId } from '../../log/ids';
import { useRuns } from '../../store/commands/runs';
import { actionBatch } from '../../store/commands/single-action';

/** The location of the hit that is being entered for this character, if one is. */
export function useAimedAt(log: LogId): string | undefined {
  return useRuns(({ runs }) => {
    const { batch, saved } = runs.at(-1) ?? {};
    if (!batch || saved || !actionBatch.is(batch)) return undefined;
    const [target, { input }] = batch.args;
    return target === log && typeof input.location === 'string' ? input.location : undefined;
  });
}
