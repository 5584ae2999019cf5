/** The GM's half of pairing: a reply to each phone's offer, of which the latest is shown. */
import { useEffect, useState } from 'react';
import type { LogId } from '../../../log/ids';
import { checksum } from '../../../sync/packet/bytes';
import { causeOfFailure } from '../../../sync/link/diagnosis';
import { answerOffer, type Pairing } from '../../../sync/link/pairing';
import { startLink, type OpenLink } from '../../../sync/link/links';
import { Refusal } from '../../../input/refusal';
import { NO_LINKS } from './use-offer';

/** Time for the player to turn their phone round and scan. */
const PATIENCE_MS = 20_000;
const USE_CODES = 'Or ask the player to choose “Codes only”.';

interface Reply extends Pairing {
  link: OpenLink;
}

export interface Answers {
  code?: Uint8Array;
  /** Why nothing has happened, if it has not for a while. */
  doubt?: string;
  answer: (offerCode: Uint8Array) => Promise<void>;
  hide: () => void;
}

async function causeFor({ local, connection }: Pairing): Promise<string> {
  return `${await causeOfFailure(local.addresses, connection.remote?.addresses ?? [])} ${USE_CODES}`;
}

export function useAnswers(party: LogId, onMet: () => void): Answers {
  // An offer that comes into view again gets the same reply, which its phone may have scanned already.
  const [replies] = useState(() => new Map<string, Reply>());
  const [shown, setShown] = useState<Reply>();
  const [doubted, setDoubted] = useState<{ reply: Reply; cause: string }>();

  useEffect(
    () => () => {
      for (const { connection, link } of replies.values()) if (!connection.hasOpened) link.close();
      replies.clear();
    },
    [replies],
  );
  useEffect(() => {
    if (!shown) return;
    const doubt = (): void =>
      void causeFor(shown).then((cause) => setDoubted({ reply: shown, cause }));
    const timer = setTimeout(doubt, PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  async function replyTo(offerCode: Uint8Array): Promise<Reply> {
    const pairing = await answerOffer(offerCode).catch((error: unknown) => {
      throw error instanceof Refusal
        ? error
        : new Refusal('not-paired', `${NO_LINKS} Ask the player to choose “Codes only”.`);
    });
    if (pairing.local.addresses.length === 0) {
      pairing.connection.close();
      throw new Refusal('not-paired', await causeFor(pairing));
    }
    const link = startLink(pairing.connection, party, () => {
      setShown((latest) => (latest?.link === link ? undefined : latest));
      onMet();
    });
    return { ...pairing, link };
  }

  async function answer(offerCode: Uint8Array): Promise<void> {
    const reply = replies.get(checksum(offerCode)) ?? (await replyTo(offerCode));
    replies.set(checksum(offerCode), reply);
    if (!reply.connection.hasOpened) setShown(reply);
  }

  const doubt = doubted?.reply === shown ? doubted?.cause : undefined;
  return { code: shown?.code, doubt, answer, hide: () => setShown(undefined) };
}
