import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useShallow } from 'zustand/react/shallow';
import { kindOf, type LogId } from '../../log/ids';
import { moveCharacter } from '../../store/commands/parties';
import { undoerOfLatest } from '../../store/commands/undo';
import { tableNow, useStore } from '../../store/state';
import { useCharacter } from '../../store/views';
import { mayChange, membersOf, type CharacterView } from '../../table/views';
import { Body } from '../../widgets/status/Body';
import { Button, ButtonRow, LinkButton } from '../../ui/Button';
import { Hint, Panel } from '../../ui/Page';
import { notify } from '../../ui/Toast';
import { paths } from '../../widgets/paths';
import { DeletedParty } from '../../widgets/party/DeletedParty';
import { Headline } from '../../widgets/status/Headline';
import { Troubles } from '../../widgets/status/Troubles';
import { announce } from '../../widgets/UndoButtons';
import { Freshness } from '../../widgets/party/Freshness';
import { GmContact } from '../../widgets/party/GmContact';
import { OrderPanel } from './order/OrderPanel';

export default function PartyTab({ view }: { view: CharacterView }): ReactNode {
  const { log, character, party } = view;
  const device = useStore((state) => state.device);
  const members = useStore(useShallow((state) => membersOf(state, character.party)));
  if (!party) {
    return (
      <Panel title="No party yet">
        <DeletedParty view={view} />
        <Hint>
          Join your GM’s party, and each hit shows on their board. It needs no internet and no
          account, and {character.name} stays on this device too.
        </Hint>
        <LinkButton to={paths.connect(log)} look="primary">
          Join a party
        </LinkButton>
      </Panel>
    );
  }

  async function leave(): Promise<void> {
    if (!(await moveCharacter(view, ''))) return;
    const undo = undoerOfLatest((changed) => changed === log);
    notify(`${character.name} left the party`, {
      label: 'Undo',
      run: () => announce('Undone', undo()),
    });
  }

  const isGm = party.gm === device;
  const others = members.filter((member) => member !== log);
  return (
    <>
      {kindOf(log) === 'sheet' && <OrderPanel view={view} />}
      <Panel title={party.name} tools={!isGm && <GmContact log={character.party} party={party} />}>
        {others.length === 0 && <Hint>Nobody else has joined yet.</Hint>}
        <ul className="columns-min-72 gap-2">
          {others.map((member) => (
            <MemberCard key={member} log={member} />
          ))}
        </ul>
        <ButtonRow>
          {isGm && <LinkButton to={paths.board(character.party)}>The board</LinkButton>}
          {!isGm && mayChange(tableNow(), character) && (
            <Button once look="quiet" onClick={leave}>
              Leave the party
            </Button>
          )}
          <LinkButton to={paths.fights(character.party)}>Past fights</LinkButton>
          <LinkButton to={paths.connect(isGm ? character.party : log)}>Connect</LinkButton>
        </ButtonRow>
      </Panel>
    </>
  );
}

function MemberCard({ log }: { log: LogId }): ReactNode {
  const view = useCharacter(log);
  if (!view) return null;
  const { character, status } = view;
  return (
    <li>
      <Link to={paths.sheet(log)} className="flex h-full gap-3 rounded-xl bg-page p-3">
        <Body small of={status} className="h-24 shrink-0" />
        <div className="flex min-w-0 grow flex-col gap-1">
          <span className="flex flex-wrap justify-between gap-x-2 font-display text-xl font-semibold">
            <span className="min-w-0">{character.name}</span> <Headline view={view} />
          </span>
          <Hint>
            <Freshness view={view} />
          </Hint>
          <Troubles status={status} />
        </div>
      </Link>
    </li>
  );
}
