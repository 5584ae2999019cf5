/** Turns whatever is scanned, pasted or opened into whole messages, and keeps what to say of them. */
import { useRef, useState, type Dispatch, type SetStateAction } from 'react';
import { FrameCollector } from '../../sync/codes/frames';
import { findCode, fromText, MAX_TEXT_LENGTH } from '../../sync/codes/text';
import { megabytes } from '../../input/limits';
import { describeFailure, tooLarge } from '../../input/refusal';
import { invitationPath } from '../../sync/relay/invitation';
import { go } from '../../ui/navigation';

/** A code that failed is tried again after this long, if it is still in view. */
const RETRY_MS = 3_000;

export interface Report {
  text: string;
  isProblem?: boolean;
}

export interface Inbox {
  /** Takes what the camera sees, many times a second. */
  see: (text: string) => void;
  /** Says whether it was taken. */
  read: (source: string | File) => Promise<boolean>;
  progress?: { caught: number; needed: number };
}

/** `take` gives what to tell the user, or throws a `Refusal`. */
export function useInbox(
  say: Dispatch<SetStateAction<Report | undefined>>,
  take: (message: Uint8Array, isScanned: boolean) => Promise<string | undefined>,
): Inbox {
  const [collector] = useState(() => new FrameCollector());
  const [progress, setProgress] = useState<Inbox['progress']>();
  /** The code that was dealt with last, which stays in view for a while. */
  const handled = useRef<string>(undefined);
  const isBusy = useRef(false);

  async function attempt(batch: () => Promise<void>): Promise<boolean> {
    try {
      await batch();
      return true;
    } catch (error) {
      const text = describeFailure(error);
      say((shown) => (shown?.text === text ? shown : { text, isProblem: true }));
      return false;
    }
  }

  async function deliver(message: Uint8Array, isScanned: boolean): Promise<void> {
    const text = await take(message, isScanned);
    say(text ? { text } : undefined);
  }

  async function collect(text: string): Promise<void> {
    const { checksum } = findCode(text);
    if (checksum === handled.current) return;
    const next = collector.add(text);
    setProgress(next.done ? undefined : next);
    if (!next.done) return;

    handled.current = checksum;
    isBusy.current = true;
    const wasTaken = await attempt(() => deliver(next.message, true));
    isBusy.current = false;
    if (wasTaken) return;
    setTimeout(() => {
      if (handled.current === checksum) handled.current = undefined;
    }, RETRY_MS);
  }

  function see(text: string): void {
    if (!isBusy.current && !followInvitation(text)) void attempt(() => collect(text));
  }

  function read(source: string | File): Promise<boolean> {
    say(undefined);
    return attempt(async () => {
      const isFile = source instanceof File;
      if (isFile && source.size > MAX_TEXT_LENGTH) throw tooLarge(megabytes(MAX_TEXT_LENGTH));
      const text = isFile ? await source.text() : source;
      if (!followInvitation(text)) await deliver(fromText(text), false);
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
