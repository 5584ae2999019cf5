import { ScanLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { deviceLabel } from '../../store/commands/devices';
import { partyRecordOrDeleted } from '../../store/views';
import { messageKindOf } from '../../sync/packet/message';
import { packetFor, takeSwapped } from '../../sync/swap';
import { readPacket } from '../../sync/packet';
import { liveDevices } from '../../sync/presence';
import { Refusal } from '../../input/refusal';
import { Button, ButtonRow } from '../../ui/Button';
import { Hint, Panel, Problem } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { Devices } from './Devices';
import { useInbox, type Report } from './inbox';
import { describeArrival } from './outbox';
import { NewsCode, Outcome, Step } from './parts';
import { QrCode } from './QrCode';
import { Scanner } from './Scanner';
import { TextAndFiles, type NewsSource } from './TextAndFiles';
import { useAnswers } from './use-answers';

type Audience = 'last' | 'everyone' | 'newcomer';

/** The GM chooses nothing: each phone's code says which way it is using, and gets the reply that fits. */
export function GmConnect({ party }: { party: LogId }): ReactNode {
  const [isScanning, setScanning] = useState(false);
  const [report, say] = useState<Report>();
  const [isShowingNews, setShowingNews] = useState(false);
  /** `count` tells one code from the next, since the same phone may lack something else by then. */
  const [last, setLast] = useState<{ device: string; count: number }>();
  const [audience, setAudience] = useState<Audience>('everyone');

  const answers = useAnswers(party, () => say({ text: 'That phone is live. Scan the next one.' }));
  const inbox = useInbox(say, async (message, isScanned) => {
    const kind = messageKindOf(message);
    if (kind === 'answer') {
      throw new Refusal('wrong-step', 'That is a GM’s reply. Scan the code on a player’s phone.');
    }
    if (kind === 'offer') {
      await answers.answer(message);
      setShowingNews(false);
      return undefined;
    }
    const { from, count } = await takeSwapped(party, readPacket(message), isScanned);
    answers.hide();
    setLast((before) => ({ device: from, count: (before?.count ?? 0) + 1 }));
    setAudience('last');
    setShowingNews(isScanned);
    return `${deviceLabel(party, from)}: ${describeArrival(count)}.`;
  });

  const devicesIn: Record<Audience, () => string[]> = {
    last: () => (last ? [last.device] : []),
    everyone: () => phonesApart(party),
    newcomer: () => [],
  };
  const news: NewsSource = {
    gather: () => packetFor(party, devicesIn[audience]()),
    audience: `${audience} ${last?.count}`,
  };
  const options: [Audience, string][] = [
    ['everyone', 'Everyone'],
    ['newcomer', 'A new phone'],
  ];
  if (last) options.unshift(['last', deviceLabel(party, last.device)]);
  const audiencePicker = (
    <Segmented
      showLabel
      label="News for"
      options={options}
      value={audience}
      onChange={setAudience}
    />
  );

  function showNews(): void {
    answers.hide();
    setShowingNews(!isShowingNews);
  }

  return (
    <>
      <Panel>
        <div className="columns-min-72 gap-4">
          <Step title="1. Scan a player’s code">
            <Hint>They find it under “Join a party”, or “Connect” on their sheet.</Hint>
            {isScanning && <Scanner inbox={inbox} />}
            <ButtonRow>
              <Button
                look={isScanning ? 'plain' : 'primary'}
                className="min-h-13"
                onClick={() => setScanning(!isScanning)}
              >
                <ScanLine aria-hidden size="1.1em" /> {isScanning ? 'Stop scanning' : 'Scan phones'}
              </Button>
            </ButtonRow>
            <Outcome report={report} />
          </Step>
          <Step title="2. Let them scan your reply">
            {answers.code && <QrCode label="Reply for a live link" message={answers.code} />}
            {answers.doubt && <Problem>Scanned, but nothing happened? {answers.doubt}</Problem>}
            {isShowingNews && <NewsCode label="News for the players" {...news} />}
            {isShowingNews && audiencePicker}
            {!answers.code && !isShowingNews && (
              <Hint>It appears here once you have scanned theirs.</Hint>
            )}
            <Button onClick={showNews}>
              {isShowingNews ? 'Hide the code' : 'Show your news as a code'}
            </Button>
          </Step>
        </div>
      </Panel>
      <Devices party={party} />
      <TextAndFiles inbox={inbox} pairingCode={answers.code} news={news}>
        {audiencePicker}
      </TextAndFiles>
    </>
  );
}

/** Those that are live need no code, unless all of them are. */
function phonesApart(party: LogId): string[] {
  const phones = (partyRecordOrDeleted(party)?.devices ?? [])
    .filter(({ removed }) => !removed)
    .map(({ id }) => id);
  const apart = phones.filter((device) => !liveDevices(party).includes(device));
  return apart.length > 0 ? apart : phones;
}
