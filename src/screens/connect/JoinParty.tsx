import { Suspense, useState, type ReactNode } from 'react';
import type { Character } from '../../log/character';
import type { Snapshot } from '../../log/snapshot';
import type { LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { mayChange, partyRecord, useSnapshots } from '../../store/views';
import { canJoin, enrol, play } from '../../store/commands/devices';
import { Button, LinkButton } from '../../ui/Button';
import { Details } from '../../ui/Form';
import { go } from '../../ui/navigation';
import { Panel } from '../../ui/Page';
import { paths } from '../../widgets/paths';
import { NewMemberDialog } from '../../widgets/party/NewMemberDialog';

/** For a device that holds the party: bring a character into it, or claim one that is there. */
export function JoinParty({ party }: { party: LogId }): ReactNode {
  const device = useStore((state) => state.device);
  const [isMaking, setMaking] = useState(false);
  const name = useStore((state) => partyRecord(party, state)?.name);
  const characters = useSnapshots<Character>('sheet').filter(
    ({ log, record }) => record.present && !record.retired && canJoin(party, log),
  );
  const members = characters.filter(({ record }) => record.party === party);
  const mine = members.filter(({ record }) => record.player === device);
  const outside = characters.filter(({ record }) => record.party !== party && mayChange(record));
  const offered = [...outside, ...members.filter((snapshot) => !mine.includes(snapshot))];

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
      <Suspense>
        {isMaking && <NewMemberDialog party={party} player={device} onClose={finish} />}
      </Suspense>
    </>
  );
  if (mine.length === 0) return <Panel title={`Who do you play in ${name}?`}>{choices}</Panel>;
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

function Choice({ party, snapshot }: { party: LogId; snapshot: Snapshot<Character> }): ReactNode {
  const { name, player, party: current } = snapshot.record;
  const isInside = current === party;
  const otherParty = !isInside && partyRecord(current)?.name;
  const note = isInside
    ? player && player !== partyRecord(party)?.gm && 'Now played on another device'
    : otherParty && `Leaves ${otherParty}`;
  return (
    <Button once className="flex-col gap-0!" onClick={() => play(party, snapshot.log)}>
      <span className="max-w-full">
        {isInside ? 'Claim' : 'Bring'} {name}
      </span>{' '}
      {note && <span className="text-xs font-normal text-soft">{note}</span>}
    </Button>
  );
}
