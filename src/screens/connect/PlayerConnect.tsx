import { useEffect, useState, type ReactNode } from 'react';
import { keepAwake } from '../../device/wake-lock';
import type { LogId } from '../../log/ids';
import { useSetting, type Setting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import { useStore } from '../../store/state';
import { partyRecord, partyRecordOrDeleted } from '../../store/views';
import { canJoin, play } from '../../store/commands/devices';
import { messageKindOf } from '../../sync/packet/message';
import { askToJoin, packetFor, otherRules, takeSwapped, ANOTHER_PLAYER } from '../../sync/swap';
import { readPacket } from '../../sync/packet';
import { Refusal } from '../../input/refusal';
import { relaySetting } from '../../sync/relay/state';
import { Button, ButtonRow } from '../../ui/Button';
import { Hint, Panel, Problem } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { useIsLive } from '../../widgets/party/contact';
import { GmContact } from '../../widgets/party/GmContact';
import { useInbox, type Report } from './inbox';
import { JoinParty } from './JoinParty';
import { describeArrival } from './outbox';
import { NewsCode, Outcome, Step } from './parts';
import { QrCode } from './QrCode';
import { Scanner } from './Scanner';
import { TextAndFiles, type NewsSource } from './TextAndFiles';
import { useOffer } from './use-offer';

type Way = 'link' | 'codes';

/** A table that needs codes needs them all evening. */
const chosenWay: Setting<Way> = { key: 'connectBy', initial: 'link' };
const WAYS: [Way, string][] = [
  ['link', 'Live link'],
  ['codes', 'Codes only'],
];

interface PlayerConnectProps {
  /** The character whose sheet the player came from. */
  sheet?: LogId;
  party?: LogId;
  onJoined: (party: LogId) => void;
}

export function PlayerConnect({ sheet, party, onJoined }: PlayerConnectProps): ReactNode {
  const record = useStore((state) => partyRecord(party ?? '', state));
  const isLive = useIsLive(party ?? '', record?.gm ?? '');
  const hasRelay = useSetting(relaySetting(party ?? '')).access !== undefined;
  const way = useSetting(chosenWay);
  /** Left to itself, the code shows for as long as there is no live link and no relay. */
  const [isWanted, setWanted] = useState<boolean>();
  const [hasCameraSettled, setCameraSettled] = useState(false);
  const [round, setRound] = useState(0);
  const [report, say] = useState<Report>();
  const isOpen = isWanted ?? !(isLive || hasRelay);

  useEffect(() => (isOpen ? keepAwake() : undefined), [isOpen]);

  async function arrive(joined: LogId): Promise<void> {
    onJoined(joined);
    const isAlone =
      sheet && !partyRecord(useStore.getState().snapshots[sheet]?.record.party as LogId);
    if (isAlone && canJoin(joined, sheet)) await play(joined, sheet);
  }

  // Until a page may use the camera, its browser hides the address that the other device needs.
  const offer = useOffer(isOpen && way === 'link' && hasCameraSettled, round, (partner) => {
    setWanted(undefined);
    say(undefined);
    void arrive(partner.party);
  });
  const inbox = useInbox(say, async (message, isScanned) => {
    const kind = messageKindOf(message);
    if (kind === 'offer') throw new Refusal('wrong-step', ANOTHER_PLAYER);
    if (kind === 'answer') return offer.accept(message).then(() => undefined);
    const taken = await takeSwapped(party, readPacket(message), isScanned);
    await arrive(taken.party);
    setWanted(false);
    setRound((before) => before + 1);
    const source =
      taken.from === partyRecordOrDeleted(taken.party)?.gm ? 'the GM' : 'another player';
    return `From ${source}: ${describeArrival(taken.count)}.`;
  });

  const news: NewsSource = {
    gather: () => (party && record ? packetFor(party, [record.gm]) : askToJoin(sheet)),
    audience: `${party} ${round}`,
  };
  const choose = (chosen: Way): void => {
    void writeSetting(chosenWay, chosen);
    setRound(round + 1);
  };

  function yourCode(): ReactNode {
    if (way === 'codes' || offer.isHopeless) return <NewsCode label="Your news" {...news} />;
    if (offer.code) return <QrCode label="Your code for a live link" message={offer.code} />;
    if (!offer.failure) {
      const waiting = hasCameraSettled
        ? 'Making your code…'
        : 'Allow the camera, and your code appears here.';
      return <Hint>{offer.isConnecting ? 'Connecting…' : waiting}</Hint>;
    }
    return (
      <>
        <Problem>No link. {offer.failure}</Problem>
        <ButtonRow>
          <Button look="primary" onClick={() => choose('codes')}>
            Use codes instead
          </Button>
          <Button onClick={() => choose('link')}>Try again</Button>
        </ButtonRow>
      </>
    );
  }

  return (
    <>
      <Panel>
        {party && record && <GmContact log={party} party={record} />}
        {isOpen ? (
          <>
            <Segmented
              label="Connect by"
              options={WAYS}
              value={offer.isHopeless ? 'codes' : way}
              onChange={choose}
            />
            {offer.isHopeless && <Hint>{offer.failure} Codes work without.</Hint>}
            <div className="columns-min-72 gap-3">
              <Step title="1. Show this to the GM">{yourCode()}</Step>
              <Step title="2. Scan their reply">
                <Scanner inbox={inbox} onSettled={() => setCameraSettled(true)} />
              </Step>
            </div>
          </>
        ) : (
          <Button onClick={() => setWanted(true)}>Show my code</Button>
        )}
        <Outcome report={report} />
        {party && sheet && !canJoin(party, sheet) && <Problem>{otherRules(party, sheet)}</Problem>}
      </Panel>
      {party && <JoinParty party={party} />}
      <TextAndFiles inbox={inbox} pairingCode={offer.code} news={news} />
    </>
  );
}
