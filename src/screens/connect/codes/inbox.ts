/** Turns whatever is scanned, pasted or opened into whole messages, and keeps what to say of them. */
import { useRef, useState, type Dispatch, type SetStateAction } from 'react';
import { FrameCollector } from '../../../sync/codes/frames';
import { findCode, messagesIn, toText } from '../../../sync/codes/text';
import { LIMITS, megabytes } from '../../../input/limits';
import { describeFailure, tooLarge } from '../../../input/refusal';
import type { Packet } from '../../../sync/packet';
import { messageKindOf } from '../../../sync/packet/message';
import { invitationPath } from '../../../sync/relay/invitation';
import { go } from '../../../ui/navigation';
import { paths } from '../../../widgets/paths';
import { inWorker } from '../../../worker/thread';

/** A code that failed is tried again after this long, if it is still in view. */
const RETRY_MS = 3_000;

export interface Report {
  text: string;
  isProblem?: boolean;
}

/** What a screen does with each kind of message. Each may throw a `Refusal`. */
interface Takers {
  offer(code: Uint8Array): Promise<void>;
  answer(code: Uint8Array): Promise<void>;
  /** Gives what to tell the user. */
  packet(packet: Packet, isScanned: boolean): Promise<Report>;
}

export interface Inbox {
  /** Takes what the camera sees, many times a second. */
  see: (text: string) => void;
  /** Says whether it was taken. */
  read: (source: string | File) => Promise<boolean>;
  progress?: { caught: number; needed: number };
}

export function useInbox(say: Dispatch<SetStateAction<Report | undefined>>, takers: Takers): Inbox {
  const [collector] = useState(() => new FrameCollector());
  const [progress, setProgress] = useState<Inbox['progress']>();
  /** The code that was dealt with last, which stays in view for a while. */
  const handled = useRef<string>(undefined);
  const isBusy = useRef(false);

  async function attempt(task: () => Promise<void>): Promise<boolean> {
    try {
      await task();
      return true;
    } catch (error) {
      const text = describeFailure(error);
      say((shown) => (shown?.text === text ? shown : { text, isProblem: true }));
      return false;
    }
  }

  async function take(text: string, isScanned: boolean): Promise<void> {
    const [first = new Uint8Array()] = messagesIn(text);
    const kind = messageKindOf(first);
    if (kind !== 'packet') return takers[kind](first).then(() => say(undefined));
    say(await takers.packet(await inWorker('readWhole', [text]), isScanned));
  }

  async function collect(text: string): Promise<void> {
    const { checksum } = findCode(text);
    if (checksum === handled.current) return;
    const next = collector.add(text);
    setProgress(next.done ? undefined : next);
    if (!next.done) return;

    handled.current = checksum;
    isBusy.current = true;
    const wasTaken = await attempt(() => take(toText(next.message), true));
    isBusy.current = false;
    if (wasTaken) return;
    setTimeout(() => {
      if (handled.current === checksum) handled.current = undefined;
    }, RETRY_MS);
  }

  function see(text: string): void {
    // The GM's invitation to this very screen stays in view until their reply replaces it.
    if (isBusy.current || text.includes(`#${paths.connect()}`)) return;
    if (!followInvitation(text)) void attempt(() => collect(text));
  }

  function read(source: string | File): Promise<boolean> {
    say(undefined);
    return attempt(async () => {
      const isFile = source instanceof File;
      if (isFile && source.size > LIMITS.fileBytes) throw tooLarge(megabytes(LIMITS.fileBytes));
      const text = isFile ? await source.text() : source;
      if (!followInvitation(text)) await take(text, false);
    });
  }

  return { see, read, progress };
}

/** An installed app on iOS is never handed a link, so a relay's invitation is read here too. */
function followInvitation(text: string): boolean {
  const path = invitationPath(text);
  if (path) go(path);
  return path !== undefined;
}
