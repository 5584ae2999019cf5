import { useEffect, useEffectEvent, useState } from 'react';
import { counted } from '../../../engine/words';
import { Refusal } from '../../../input/refusal';
import { useStore } from '../../../store/state';
import type { Packet } from '../../../sync/packet';
import type { Taken } from '../../../sync/swap';
import { inWorker } from '../../../worker/thread';
import type { Report } from './inbox';

export interface PacketSource {
  gather: () => Promise<Packet>;
  /** Changes whenever `gather` would ask for something else. */
  audience: string;
}

export interface Outgoing {
  /** One message, or several for a long history. */
  messages?: Uint8Array[];
  /** The same, written out for a message or a file. */
  text?: string;
  problem?: string;
}

/** The bytes of the source's packet, made again when a sheet or the audience changes. */
export function useOutgoing({ gather, audience }: PacketSource): Outgoing {
  const snapshots = useStore((state) => state.snapshots);
  const [outgoing, setOutgoing] = useState<Outgoing & { audience?: string }>({});
  const gatherNow = useEffectEvent(gather);

  useEffect(() => {
    const wanted = new AbortController();
    void gatherNow()
      .then((packet) => inWorker('packetAsText', [packet], { signal: wanted.signal }))
      .catch((error: unknown) => ({
        problem:
          error instanceof Refusal
            ? error.message
            : 'This device could not read its storage. Try again.',
      }))
      .then((made) => wanted.signal.aborted || setOutgoing({ ...made, audience }));
    return () => wanted.abort();
  }, [snapshots, audience]);

  return outgoing.audience === audience ? outgoing : {};
}

export function describeArrival(sender: string, { count, isIncomplete }: Taken): Report {
  const events = counted(count, 'new event');
  if (!isIncomplete) return { text: `${sender}: ${count === 0 ? 'nothing new' : events}.` };
  const lacking = `${count === 0 ? 'they have' : `${events}, but they have more`} events that this device lacks`;
  return {
    text: `${sender}: ${lacking}. Swap once more: let them read your code, then read their new one.`,
    isProblem: true,
  };
}
