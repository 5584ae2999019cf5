import { useMemo } from 'react';
import type { Encounter } from '../../log/records/encounters';
import { systemIdOf, type LogId } from '../../log/ids';
import { encountersIn } from '../../store/commands/board/encounters';
import { gmRecord } from '../../store/commands/parties';
import { useStore } from '../../store/state';
import { useSystem } from '../../store/views';

export function useEncounters(party: LogId): Encounter[] {
  const system = useSystem(systemIdOf(party));
  const stored = useStore((state) => gmRecord(party, state).encounters);
  return useMemo(() => encountersIn(stored, system), [stored, system]);
}
