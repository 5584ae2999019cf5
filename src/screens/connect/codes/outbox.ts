import { useEffect, useEffectEvent, useState } from 'react';
import { inSlices } from '../../../device/slices';
import type { Pausable } from '../../../engine/pausable';
import { counted } from '../../../engine/words';
import { Refusal } from '../../../input/refusal';
import { useStore } from '../../../store/state';
import { toText } from '../../../sync/codes/text';
import { writingParts, type Packet } from '../../../sync/packet';
import type { Taken } from '../../../sync/swap';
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

function* writing(packet: Packet): Pausable<Outgoing> {
  const messages = yield* writingParts(packet);
  const lines: string[] = [];
  for (const message of messages) {
    lines.push(toText(message));
    yield;
  }
  return { messages, text: lines.join('\n') };
}

/** The bytes of the source's packet, made again when a sheet or the audience changes. */
export function useOutgoing({ gather, audience }: PacketSource): Outgoing {
  const snapshots = useStore((state) => state.snapshots);
  const [outgoing, setOutgoing] = useState<Outgoing & { audience?: string }>({});
  const gatherNow = useEffectEvent(gather);

  useEffect(() => {
    const wanted = new AbortController();
    // A long history takes seconds to write, so that stops at its next pause once it is outdated.
    const stopIfUnwanted = (): void => wanted.signal.throwIfAborted();
    void gatherNow()
      .then((packet) => inSlices(writing(packet), stopIfUnwanted))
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
