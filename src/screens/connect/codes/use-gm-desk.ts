import { useState } from 'react';
import { Refusal } from '../../../input/refusal';
import type { LogId } from '../../../log/ids';
import { deviceLabel, phonesOf } from '../../../store/queries/devices';
import { readWhole } from '../../../sync/read-whole';
import { messageKindOf } from '../../../sync/packet/message';
import { liveDevices } from '../../../sync/presence';
import { packetFor, takeSwapped } from '../../../sync/swap';
import { useInbox, type Inbox, type Report } from './inbox';
import { describeArrival, type PacketSource } from './outbox';
import { useAnswers, type Answers } from './use-answers';

type Audience = 'last' | 'everyone' | 'newcomer';

export interface GmDesk {
  inbox: Inbox;
  report?: Report;
  answers: Answers;
  /** The GM's changes, for the chosen audience. */
  source: PacketSource;
  audience: { options: [Audience, string][]; value: Audience; onChange: (to: Audience) => void };
  isShowingChanges: boolean;
  showChangesToAll: () => void;
  hideReply: () => void;
}

/** Takes the codes that phones show, and has the reply ready that fits each: a link, or changes. */
export function useGmDesk(party: LogId): GmDesk {
  const [report, say] = useState<Report>();
  const [isShowingChanges, setShowingChanges] = useState(false);
  /** `count` tells one code from the next, since the same phone may lack something else by then. */
  const [last, setLast] = useState<{ device: string; count: number }>();
  const [audience, setAudience] = useState<Audience>('everyone');

  const answers = useAnswers(party, () =>
    say({ text: 'That phone has joined. Scan the next one.' }),
  );
  const inbox = useInbox(say, async ({ message, following, isScanned }) => {
    const kind = messageKindOf(message);
    if (kind === 'answer') {
      throw new Refusal('wrong-step', 'That is a GM’s reply. Scan the code on a player’s phone.');
    }
    if (kind === 'offer') {
      await answers.answer(message);
      setShowingChanges(false);
      return undefined;
    }
    const packet = await readWhole(message, following);
    const taken = await takeSwapped(party, packet, isScanned);
    answers.hide();
    setLast((before) => ({ device: taken.from, count: (before?.count ?? 0) + 1 }));
    setAudience('last');
    setShowingChanges(isScanned);
    return describeArrival(deviceLabel(party, taken.from), taken);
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
    answers,
    source: {
      gather: () => packetFor(party, devicesIn[audience]()),
      audience: `${audience} ${last?.count}`,
    },
    audience: { options, value: audience, onChange: setAudience },
    isShowingChanges,
    showChangesToAll() {
      answers.hide();
      setAudience('everyone');
      setShowingChanges(true);
    },
    hideReply() {
      answers.hide();
      setShowingChanges(false);
    },
  };
}

/** Those that are live need no code, unless all of them are. */
function phonesApart(party: LogId): string[] {
  const phones = phonesOf(party);
  const apart = phones.filter((device) => !liveDevices(party).includes(device));
  return apart.length > 0 ? apart : phones;
}
