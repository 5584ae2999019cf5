/** The player's half of pairing: an offer to show, and what came of the GM's answer. */
import { useEffect, useRef, useState } from 'react';
import { causeOfFailure } from '../../../sync/link/diagnosis';
import { makeOffer, readAnswer, type Pairing } from '../../../sync/link/pairing';
import { startLink, type OpenLink } from '../../../sync/link/links';
import { Refusal } from '../../../input/refusal';
import type { Partner } from '../../../sync/session';

/** On a network that works, it takes well under a second. */
const CONNECT_MS = 6_000;
/** A GM's device that is not up to date can answer at once and still take this long to finish. */
const HANDSHAKE_MS = 60_000;
export const NO_LINKS = 'This browser has no live links, or they are turned off.';

export interface Offer {
  code?: Uint8Array;
  isConnecting?: boolean;
  /** The likely cause, once it is plain that there will be no link. */
  failure?: string;
  /** Set with `failure` where it was plain before any code was shown. */
  isHopeless?: boolean;
}

interface Attempt {
  pairing?: Pairing;
  link?: OpenLink;
  timer?: ReturnType<typeof setTimeout>;
}

/** Makes a new offer whenever it is wanted again or `round` changes. */
export function useOffer(
  isWanted: boolean,
  round: number,
  onMet: (partner: Partner) => void,
): Offer & { accept: (answerCode: Uint8Array) => Promise<void> } {
  const [offer, setOffer] = useState<Offer>({});
  const current = useRef<Attempt>(undefined);

  useEffect(() => {
    if (!isWanted) return;
    const attempt: Attempt = {};
    current.current = attempt;
    const show = async (pairing: Pairing): Promise<void> => {
      const failure = pairing.local.addresses.length === 0 && (await causeOfFailure([], []));
      if (current.current !== attempt) return pairing.connection.close();
      attempt.pairing = pairing;
      setOffer(failure ? { failure, isHopeless: true } : { code: pairing.code });
    };
    makeOffer().then(show, () => setOffer({ failure: NO_LINKS, isHopeless: true }));

    return () => {
      current.current = undefined;
      clearTimeout(attempt.timer);
      setOffer({});
      // A link that has come up outlives the screen.
      if (attempt.pairing?.connection.hasOpened) return;
      attempt.link?.close();
      attempt.pairing?.connection.close();
    };
  }, [isWanted, round]);

  async function accept(answerCode: Uint8Array): Promise<void> {
    const attempt = current.current;
    if (!attempt?.pairing) {
      throw new Refusal(
        'wrong-step',
        'That reply is for a live link. Let the GM scan the code that is shown here.',
      );
    }
    const { connection, local, code } = attempt.pairing;
    const answer = readAnswer(code, answerCode);
    if (attempt.link) return;

    attempt.link = startLink(connection, undefined, onMet);
    setOffer({ isConnecting: true });
    const check = async (waitedMs: number): Promise<void> => {
      const failure = await causeOfFailure(local.addresses, answer.addresses);
      if (connection.hasOpened || current.current !== attempt) return;
      if (connection.isReaching && waitedMs < HANDSHAKE_MS) checkLater(waitedMs);
      else setOffer({ failure });
    };
    const checkLater = (waitedMs: number): void => {
      attempt.timer = setTimeout(() => void check(waitedMs + CONNECT_MS), CONNECT_MS);
    };
    checkLater(0);
    await connection.accept(answer);
  }

  return { ...offer, accept };
}
