/** The player's half of pairing: an offer to show, and what came of the GM's answer. */
import { useEffect, useEffectEvent, useState } from 'react';
import { describeFailure, Refusal } from '../../../input/refusal';
import { offerLink, type Offer } from '../../../sync/link/pairing';
import type { Partner } from '../../../sync/session';

interface Offering {
  /** Until it has been answered. */
  code?: Uint8Array;
  isConnecting?: boolean;
  /** The likely cause, once it is plain that there will be no link. */
  failure?: string;
  /** Set with `failure` where it was plain before any code was shown. */
  isHopeless?: boolean;
  accept: Offer['accept'];
}

const NO_OFFER: Offering = {
  accept() {
    throw new Refusal(
      'That reply is for a live link. Let the GM scan the code that is shown here.',
    );
  },
};

/** Makes a new offer whenever it is wanted again or `round` changes. */
export function useOffer(
  isWanted: boolean,
  round: number,
  onMet: (partner: Partner) => void,
): Offering {
  const [offering, setOffering] = useState(NO_OFFER);
  const meet = useEffectEvent(onMet);

  useEffect(() => {
    if (!isWanted) return;
    const wanted = new AbortController();
    const { signal } = wanted;
    const note = (news: Partial<Offering>): void => {
      if (!signal.aborted) setOffering((before) => ({ ...before, ...news }));
    };
    const connect = (): void => note({ code: undefined, isConnecting: true });
    offerLink({ signal, onMet: (met) => meet(met), onStuck: (failure) => note({ failure }) }).then(
      ({ code, accept }) => note({ code, accept: (answer) => accept(answer).then(connect) }),
      (error: unknown) => note({ failure: describeFailure(error), isHopeless: true }),
    );
    return () => {
      wanted.abort();
      setOffering(NO_OFFER);
    };
  }, [isWanted, round]);

  return offering;
}
