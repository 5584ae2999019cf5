import { useMemo } from 'react';
import type { Encounter } from '../../log/records/encounters';
import { systemIdOf, type LogId } from '../../log/ids';
import { encountersIn } from '../../store/commands/board/encounters';
import { useStore } from '../../store/state';
import { useSystem } from '../../store/views';
import { gmRecord } from '../../table/party';

export function useEncounters(party: LogId): Encounter[] {
  const system = useSystem(systemIdOf(party));
  const stored = useStore((state) => gmRecord(state, party).encounters);
  return useMemo(() => encountersIn(stored, system), [stored, system]);
}
