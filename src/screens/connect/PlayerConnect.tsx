import { useState, type ReactNode } from 'react';
import { Refusal } from '../../input/refusal';
import type { LogId } from '../../log/ids';
import { play } from '../../store/commands/devices';
import { writeSetting } from '../../store/commands/settings';
import { canJoin } from '../../store/queries/devices';
import { useSetting, type Setting } from '../../store/settings';
import { tableNow, useStore } from '../../store/state';
import { relaySetting } from '../../sync/relay/state';
import { ANOTHER_PLAYER, askToJoin, otherRules, packetFor, takeSwapped } from '../../sync/swap';
import { partyRecord, partyRecordOrDeleted } from '../../table/views';
import { Button, ButtonRow } from '../../ui/Button';
import { Details } from '../../ui/Details';
import { Hint, Panel, Problem } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { KeepAwake } from '../../widgets/KeepAwake';
import { isAheadOfGm } from '../../widgets/party/contact';
import { useIsLiveWithGm } from '../../widgets/party/live-with-gm';
import { useInbox, type Report } from './codes/inbox';
import { describeArrival, type PacketSource } from './codes/outbox';
import { Outcome, PacketCode, Step } from './codes/parts';
import { QrCode } from './codes/QrCode';
import { Scanner } from './codes/Scanner';
import { TextAndFiles } from './codes/TextAndFiles';
import { useOffer } from './codes/use-offer';
import { JoinParty } from './JoinParty';
import { useRelayAction } from './relay/use-relay-action';
import { Standing } from './Standing';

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
  const record = useStore((state) => partyRecord(state, party ?? ''));
  const isLive = useIsLiveWithGm(party ?? '');
  const { access } = useSetting(relaySetting(party ?? ''));
  const way = useSetting(chosenWay);
  /** Left to itself, the code shows for as long as there is no live link and no relay. */
  const [isWanted, setWanted] = useState<boolean>();
  const [hasCameraSettled, setCameraSettled] = useState(false);
  const [round, setRound] = useState(0);
  const [report, say] = useState<Report>();
  const isOpen = isWanted ?? !(isLive || access);

  async function arrive(joined: LogId): Promise<void> {
    onJoined(joined);
    const isAlone =
      sheet &&
      !partyRecord(tableNow(), useStore.getState().snapshots[sheet]?.record.party as LogId);
    if (isAlone && canJoin(joined, sheet)) await play(joined, sheet);
  }

  // Until a page may use the camera, its browser hides the address that the other device needs.
  const offer = useOffer(isOpen && way === 'link' && hasCameraSettled, round, (partner) => {
    setWanted(undefined);
    say(undefined);
    void arrive(partner.party);
  });
  const inbox = useInbox(say, {
    offer: () => Promise.reject(new Refusal(ANOTHER_PLAYER)),
    answer: offer.accept,
    async packet(packet, isScanned) {
      const taken = await takeSwapped(party, packet, isScanned);
      await arrive(taken.party);
      const isFromGm = taken.from === partyRecordOrDeleted(tableNow(), taken.party)?.gm;
      const isGmBehind = isFromGm && isAheadOfGm(taken.party);
      setWanted(isGmBehind || taken.isIncomplete);
      setRound((before) => before + 1);
      const arrival = describeArrival(isFromGm ? 'From the GM' : 'From another player', taken);
      if (!isGmBehind || arrival.isProblem) return arrival;
      const text = `${arrival.text} The GM still lacks some of yours, so let them read your new code.`;
      return { text, isProblem: true };
    },
  });

  const source: PacketSource = {
    gather: () => (party && record ? packetFor(party, [record.gm]) : askToJoin(sheet)),
    audience: `${party} ${round}`,
  };
  const choose = (chosen: Way): void => {
    void writeSetting(chosenWay, chosen);
    setRound(round + 1);
  };

  function yourCode(): ReactNode {
    if (way === 'codes' || offer.isHopeless) return <PacketCode label="Your changes" {...source} />;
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

  const joinParty = party && <JoinParty party={party} />;
  return (
    <>
      {!isOpen && joinParty}
      <Panel>
        <Standing party={party} />
        {access && !isLive && (
          <Hint>
            If the GM has the app open and this does not turn live, they may be on a new device. Ask
            them for the invitation, and open it.
          </Hint>
        )}
        {isOpen ? (
          <>
            {offer.isHopeless && <Hint>{offer.failure} Codes work without.</Hint>}
            <div className="columns-min-72 gap-3">
              <Step title="1. Show this to the GM">{yourCode()}</Step>
              <Step title="2. Scan the GM’s screen">
                <Scanner inbox={inbox} onSettled={() => setCameraSettled(true)} />
              </Step>
            </div>
          </>
        ) : (
          <Button onClick={() => setWanted(true)}>Scan or show a code</Button>
        )}
        <Outcome report={report} />
        {party && sheet && !canJoin(party, sheet) && <Problem>{otherRules(party, sheet)}</Problem>}
        {isOpen && <KeepAwake />}
      </Panel>
      {isOpen && joinParty}
      <Panel title="Not working?">
        {isOpen && !offer.isHopeless && (
          <>
            <Hint>A live link needs a shared Wi-Fi or hotspot. Codes need no network at all.</Hint>
            <Segmented label="Connect by" options={WAYS} value={way} onChange={choose} />
          </>
        )}
        <TextAndFiles inbox={inbox} pairingCode={offer.code} source={source} />
        {party && access && <LeaveRelay party={party} />}
      </Panel>
    </>
  );
}

function LeaveRelay({ party }: { party: LogId }): ReactNode {
  const { run, isBusy, problem } = useRelayAction();
  return (
    <Details title="Disconnect from the server">
      <Hint>You stay in the party and keep everything, and need an invitation to come back.</Hint>
      <Button once disabled={isBusy} onClick={() => run((client) => client.leaveRelay(party))}>
        Stop using the server
      </Button>
      {problem && <Problem>{problem}</Problem>}
    </Details>
  );
}
