import { useEffect, useEffectEvent, useState } from 'react';
import { counted } from '../../engine/words';
import { useStore } from '../../store/state';
import { writePacket, type Packet } from '../../sync/packet';
import { Refusal } from '../../input/refusal';

export interface Outgoing {
  message?: Uint8Array;
  problem?: string;
}

/** The bytes of the news that `gather` finds, made again when a sheet or the `audience` changes. */
export function useOutgoing(gather: () => Promise<Packet>, audience: string): Outgoing {
  const snapshots = useStore((state) => state.snapshots);
  const [outgoing, setOutgoing] = useState<Outgoing & { audience?: string }>({});
  const gatherNow = useEffectEvent(gather);

  useEffect(() => {
    let isWanted = true;
    void gatherNow()
      .then((packet) => ({ message: writePacket(packet) }))
      .catch((error: unknown) => ({
        problem:
          error instanceof Refusal
            ? error.message
            : 'This device could not read its storage. Try again.',
      }))
      .then((made) => isWanted && setOutgoing({ ...made, audience }));
    return () => void (isWanted = false);
  }, [snapshots, audience]);

  return outgoing.audience === audience ? outgoing : {};
}

export function describeArrival(count: number): string {
  return count === 0 ? 'nothing new' : counted(count, 'new event');
}
