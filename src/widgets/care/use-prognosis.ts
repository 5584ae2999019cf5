import { useMemo } from 'react';
import type { Prognosis } from '../../engine/downtime/prognosis';
import type { Downtime } from '../../engine/downtime/span';
import type { LogId } from '../../log/ids';
import { withSystemId } from '../../systems/registry';
import type { Given } from '../../worker/thread';
import { useWork } from '../use-work';

/** Gives nothing until the worker has played all the recoveries, for this `downtime`. */
export function usePrognosis(downtime: Downtime, patient: LogId): Prognosis | undefined {
  const job = useMemo(
    (): Given<'prognosis'> => [withSystemId(downtime), patient],
    [downtime, patient],
  );
  return useWork('prognosis', job).result;
}
