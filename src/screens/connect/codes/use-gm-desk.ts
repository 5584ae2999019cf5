import { useEffect, useRef, useState } from 'react';
import { describeFailure, Refusal } from '../../../input/refusal';
import type { LogId } from '../../../log/ids';
import { deviceLabel, phonesOf } from '../../../store/queries/devices';
import { answerOffer } from '../../../sync/link/pairing';
import { checksum } from '../../../sync/packet/bytes';
import { liveDevices } from '../../../sync/presence';
import { packetFor, takeSwapped } from '../../../sync/swap';
import { useInbox, type Inbox, type Report } from './inbox';
import { describeArrival, type PacketSource } from './outbox';

const USE_CODES = 'ask the player to choose “Codes only”.';

type Audience = 'last' | 'everyone' | 'newcomer';

/** To one phone's offer. */
interface Answer {
  code: Uint8Array;
  /** Why nothing has happened, if it has not for a while. */
  doubt?: string;
  isUsed?: boolean;
}

export interface GmDesk {
  inbox: Inbox;
  report?: Report;
  /** The reply that is on show is one of these two, or neither. */
  answer?: Answer;
  isShowingChanges: boolean;
  /** The GM's changes, for the chosen audience. */
  source: PacketSource;
  audience: { options: [Audience, string][]; value: Audience; onChange: (to: Audience) => void };
  showChangesToAll: () => void;
  hideReply: () => void;
}

/** Takes the codes that phones show, and has the reply ready that fits each: a link, or changes. */
export function useGmDesk(party: LogId): GmDesk {
  const [report, say] = useState<Report>();
  // An offer that comes into view again gets the same answer, which its phone may have scanned already.
  const [answers, setAnswers] = useState<Record<string, Answer>>({});
  /** The checksum of an offer, or "changes". */
  const [shown, setShown] = useState('');
  /** `count` tells one code from the next, since the same phone may lack something else by then. */
  const [last, setLast] = useState<{ device: string; count: number }>();
  const [audience, setAudience] = useState<Audience>('everyone');
  const stay = useRef(new AbortController());
  useEffect(() => {
    const current = (stay.current = new AbortController());
    return () => current.abort();
  }, []);

  const inbox = useInbox(say, {
    async offer(offerCode) {
      const name = checksum(offerCode);
      const note = (news: Partial<Answer>): void =>
        setAnswers((all) => ({ ...all, [name]: { ...(all[name] as Answer), ...news } }));
      if (!answers[name]) {
        const code = await answerOffer(offerCode, party, {
          signal: stay.current.signal,
          onMet() {
            note({ isUsed: true });
            say({ text: 'That phone has joined. Scan the next one.' });
          },
          onStuck: (cause) => note({ doubt: `${cause} Or ${USE_CODES}` }),
        }).catch((error: unknown) => {
          throw new Refusal(`${describeFailure(error)} You can ${USE_CODES}`);
        });
        note({ code });
      }
      if (!answers[name]?.isUsed) setShown(name);
    },
    answer() {
      throw new Refusal('That is a GM’s reply. Scan the code on a player’s phone.');
    },
    async packet(packet, isScanned) {
      const taken = await takeSwapped(party, packet, isScanned);
      setLast((before) => ({ device: taken.from, count: (before?.count ?? 0) + 1 }));
      setAudience('last');
      setShown(isScanned ? 'changes' : '');
      return describeArrival(deviceLabel(party, taken.from), taken);
    },
  });

  const devicesIn: Record<Audience, () => string[]> = {
    last: () => (last ? [last.device] : []),
    everyone: () => phonesApart(party),
    newcomer: () => [],
  };
  const options: [Audience, string][] = [
    ['everyone', 'Everyone'],
    ['newcomer', 'A new phone'],
  ];
  if (last) options.unshift(['last', deviceLabel(party, last.device)]);

  return {
    inbox,
    report,
    answer: answers[shown]?.isUsed ? undefined : answers[shown],
    isShowingChanges: shown === 'changes',
    source: {
      gather: () => packetFor(party, devicesIn[audience]()),
      audience: `${audience} ${last?.count}`,
    },
    audience: { options, value: audience, onChange: setAudience },
    showChangesToAll() {
      setAudience('everyone');
      setShown('changes');
    },
    hideReply: () => setShown(''),
  };
}

/** Those that are live need no code, unless all of them are. */
function phonesApart(party: LogId): string[] {
  const phones = phonesOf(party);
  const apart = phones.filter((device) => !liveDevices(party).includes(device));
  return apart.length > 0 ? apart : phones;
}
