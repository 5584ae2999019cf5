import { Suspense, useEffect, useState, type ReactNode } from 'react';
import type { Character } from '../../log/records/character';
import type { LogId } from '../../log/ids';
import type { Snapshot } from '../../log/fold/snapshot';
import { enrol, leaveParty, play, setScreen } from '../../store/commands/devices';
import { canJoin, isOutside, isScreen, phonesOf } from '../../store/queries/devices';
import { tableNow, useStore } from '../../store/state';
import { useSnapshots } from '../../store/views';
import { otherRules } from '../../sync/swap';
import { mayChange, partyRecord } from '../../table/views';
import { Button, ButtonRow, LinkButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Details } from '../../ui/Details';
import { go } from '../../ui/navigation';
import { Hint, Panel } from '../../ui/Page';
import { useContact } from '../../widgets/party/contact';
import { NewMemberDialog } from '../../widgets/party/NewMemberDialog';
import { useIsLiveWithGm } from '../../widgets/party/live-with-gm';
import { useIsForScreen } from './for-screen';
import { paths } from '../../widgets/paths';

/** For a device that holds the party: bring a character into it, or claim one that is there. */
export function JoinParty({ party }: { party: LogId }): ReactNode {
  const device = useStore((state) => state.device);
  const [isMaking, setMaking] = useState(false);
  const name = useStore((state) => partyRecord(state, party)?.name);
  const isOut = useStore((state) => isOutside(party, state));
  const characters = useSnapshots<Character>('sheet').filter(
    ({ record }) => record.present && !record.retired,
  );
  const isForScreen = useIsForScreen();
  if (isOut) return null;

  const members = characters.filter(({ record }) => record.party === party);
  const mine = members.filter(({ record }) => record.player === device);
  const outside = characters.filter(
    ({ record }) => record.party !== party && mayChange(tableNow(), record),
  );
  const offered = [
    ...outside.filter(({ log }) => canJoin(party, log)),
    ...members.filter((snapshot) => !mine.includes(snapshot)),
  ];

  function finish(made?: LogId): void {
    setMaking(false);
    if (made) void enrol(party).then(() => go(paths.sheet(made)));
  }

  const choices = (
    <>
      {offered.map((snapshot) => (
        <Choice key={snapshot.log} party={party} snapshot={snapshot} />
      ))}
      <Button onClick={() => setMaking(true)}>New character</Button>
      {outside
        .filter(({ log }) => !canJoin(party, log))
        .map(({ log, record }) => (
          <Hint key={log}>{otherRules(party, log, record.name)}</Hint>
        ))}
      <Suspense>
        {isMaking && <NewMemberDialog party={party} player={device} onClose={finish} />}
      </Suspense>
    </>
  );
  if (mine.length === 0 && isForScreen) return <BecomingScreen party={party} />;
  if (mine.length === 0) {
    return (
      <Panel title={`Who do you play in ${name}?`}>
        {choices}
        <Button once look="quiet" onClick={() => becomeScreen(party)}>
          Be the table’s screen
        </Button>
        <Button once look="quiet" onClick={() => leaveParty(party).then(() => go(paths.home))}>
          Leave the party
        </Button>
      </Panel>
    );
  }
  return (
    <Panel title={name}>
      {mine.map(({ log, record }) => (
        <LinkButton key={log} to={paths.sheet(log)} look="primary" className="min-h-13">
          Go to {record.name}
        </LinkButton>
      ))}
      <Details title="Play another character">{choices}</Details>
    </Panel>
  );
}

async function becomeScreen(party: LogId): Promise<void> {
  await setScreen(party, true);
  go(paths.screen(party), { replace: true });
}

/** A television may have nothing to tap with, so its own invitation needs no further choice. */
function BecomingScreen({ party }: { party: LogId }): ReactNode {
  const isLive = useIsLiveWithGm(party);
  const [isNew] = useState(() => !isScreen(party));
  // A screen that has come here to reconnect goes back once it has.
  useEffect(() => void ((isNew || isLive) && becomeScreen(party)), [party, isNew, isLive]);
  return <LinkButton to={paths.screen(party)}>Back to the table’s screen</LinkButton>;
}

function Choice({ party, snapshot }: { party: LogId; snapshot: Snapshot<Character> }): ReactNode {
  const { name, player, party: current } = snapshot.record;
  const [isAsking, setAsking] = useState(false);
  const { words } = useContact(party, player);
  const isInside = current === party;
  const isTaken = isInside && phonesOf(party).includes(player);
  const otherParty = !isInside && partyRecord(tableNow(), current)?.name;
  const note = isTaken ? 'Played on another phone' : otherParty && `Leaves ${otherParty}`;

  async function choose(): Promise<void> {
    setAsking(false);
    if (await play(party, snapshot.log)) go(paths.sheet(snapshot.log));
  }

  return (
    <>
      <Button once className="flex-col gap-0!" onClick={isTaken ? () => setAsking(true) : choose}>
        <span className="max-w-full">
          {isInside ? 'Claim' : 'Bring'} {name}
        </span>{' '}
        {note && <span className="text-xs font-normal text-soft">{note}</span>}
      </Button>
      {isAsking && (
        <Dialog title={`${name} is played on another phone`} onClose={() => setAsking(false)}>
          <p>
            Take {name} only if that was your phone, or its owner has agreed. It is told, and can no
            longer change the sheet.
          </p>
          <Hint>That phone: {words.toLowerCase()}.</Hint>
          <ButtonRow>
            <Button look="primary" onClick={() => setAsking(false)}>
              Pick someone else
            </Button>
            <Button once onClick={choose}>
              Take {name} over
            </Button>
          </ButtonRow>
        </Dialog>
      )}
    </>
  );
}
