import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { useSetting } from '../../store/settings';
import { appUrl, askOwnHost, isLoopback, relayUrlOf } from '../../sync/relay/address';
import { relaySetting } from '../../sync/relay/state';
import { Button, ButtonRow } from '../../ui/Button';
import { Details } from '../../ui/Details';
import { Hint, Panel, Problem } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { KeepAwake } from '../../widgets/KeepAwake';
import { paths } from '../../widgets/paths';
import { Outcome, PacketCode, Step } from './codes/parts';
import { QrCode } from './codes/QrCode';
import { Scanner } from './codes/Scanner';
import { TextAndFiles } from './codes/TextAndFiles';
import { useGmDesk, type GmDesk } from './codes/use-gm-desk';
import { Devices } from './Devices';
import { useIsForScreen } from './for-screen';
import { InvitationCode, InvitationLink } from './Invitation';
import { RelaySettings } from './relay/RelaySettings';
import { RelayStatusLine } from './relay/RelayStatusLine';
import { useRelayAction } from './relay/use-relay-action';
import { RelayInvitation } from './RelayInvitation';

export function GmConnect({ party }: { party: LogId }): ReactNode {
  const { access } = useSetting(relaySetting(party));
  const [askedHost] = useState(askOwnHost);
  const [ownAddresses, setOwnAddresses] = useState<string[]>([]);
  const [way, setWay] = useState<'relay' | 'scanning'>();
  const { run, isBusy, problem } = useRelayAction();
  const desk = useGmDesk(party);
  const isForScreen = useIsForScreen();

  function show(next: typeof way): void {
    setWay(next);
    scrollTo(0, 0);
  }

  async function showRelay(): Promise<void> {
    setOwnAddresses((await askedHost) ?? []);
    show('relay');
  }

  /** The party's relay if it has one, or else the one that served this page, or else a live link. */
  async function invite(): Promise<void> {
    if (access?.ownerSecret) return showRelay();
    // A player's phone that has taken the party over knows a relay, but cannot change its key.
    const url = access?.url ?? ((await askedHost) && relayUrlOf(appUrl()));
    if (url && (await run((client) => client.hostParty(party, url)))) return showRelay();
    show('scanning');
  }

  function showChanges(): void {
    desk.showChangesToAll();
    show('scanning');
  }

  function invitation(): ReactNode {
    if (way === 'scanning') return <Scanning desk={desk} onStop={() => setWay(undefined)} />;
    if (way === 'relay' && access) return <RelayInvitation {...{ party, access, ownAddresses }} />;
    return (
      <>
        <Button look="primary" className="min-h-13" disabled={isBusy} onClick={invite}>
          <UserPlus aria-hidden size="1.1em" />{' '}
          {isForScreen ? 'Invite the screen' : 'Invite players'}
        </Button>
        <Hint>
          {isForScreen
            ? 'It shows the party to the whole table, and plays nobody.'
            : 'Players see their own sheet on their phone, and each hit shows on your board. This also reconnects a phone that has lost touch.'}
        </Hint>
        <RelayStatusLine party={party} />
      </>
    );
  }

  return (
    <>
      <Panel>
        {invitation()}
        {problem && <Problem>{problem}</Problem>}
        {way !== 'scanning' && <Outcome report={desk.report} />}
      </Panel>
      <Devices party={party} />
      <Panel title="Not working?">
        <Details title="Swap codes, with no network">
          <Hint>
            The player taps “Connect” on their sheet, or “Join a party”. You scan their code, and
            they scan your reply. Do it again whenever you want the latest.
          </Hint>
          <ButtonRow>
            <Button onClick={() => show('scanning')}>Scan phones</Button>
            <Button onClick={showChanges}>Show your code</Button>
          </ButtonRow>
        </Details>
        <TextAndFiles inbox={desk.inbox} pairingCode={desk.answer?.code} source={desk.source}>
          <AudiencePicker desk={desk} />
        </TextAndFiles>
        <RelaySettings party={party} onInvitation={showRelay} />
      </Panel>
    </>
  );
}

/** There is one code on show at a time: the way into the app, or the reply to the last phone. */
function Scanning({ desk, onStop }: { desk: GmDesk; onStop: () => void }): ReactNode {
  const { answer, isShowingChanges } = desk;
  const isForScreen = useIsForScreen();
  const link = `${appUrl()}#${isForScreen ? paths.forScreen(paths.connect()) : paths.connect()}`;
  const isReplying = answer !== undefined || isShowingChanges;
  return (
    <div className="columns-min-72 gap-4">
      {isReplying ? (
        <Step title="Now let them scan your reply">
          {answer && <QrCode label="Reply for a live link" message={answer.code} />}
          {answer?.doubt && <Problem>Scanned, but nothing happened? {answer.doubt}</Problem>}
          {isShowingChanges && <PacketCode label="Changes for the players" {...desk.source} />}
          {isShowingChanges && <AudiencePicker desk={desk} />}
          <Button onClick={desk.hideReply}>Back to the invitation</Button>
        </Step>
      ) : (
        <Step title={isForScreen ? 'Open this on the screen' : 'Players scan this'}>
          <InvitationCode link={link} />
          <Hint>
            {isLoopback(link)
              ? 'Only this computer can open this address. Players need their own copy of the app, and there'
              : 'They use their phone’s own camera. Those who have the app already'}{' '}
            tap “Join a party”, or “Connect” on their sheet.
          </Hint>
        </Step>
      )}
      <Step title="Your camera scans their code">
        <Scanner inbox={desk.inbox} />
        <Outcome report={desk.report} />
        {!isReplying && <InvitationLink link={link} />}
        <Button onClick={onStop}>Stop scanning</Button>
        <KeepAwake />
      </Step>
    </div>
  );
}

function AudiencePicker({ desk }: { desk: GmDesk }): ReactNode {
  return <Segmented showLabel label="Changes for" {...desk.audience} />;
}
