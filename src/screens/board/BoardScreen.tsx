import { clsx } from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { keepAwake } from '../../device/wake-lock';
import { systemIdOf, type LogId } from '../../log/ids';
import { cardsOf } from '../../store/commands/board/foes';
import { gmRecord, seatNewcomers } from '../../store/commands/parties';
import { lastPlace, readSetting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import { loadFoes } from '../../store/storage/start';
import { useStore } from '../../store/state';
import { partyRecord, useSystem } from '../../store/views';
import { Button, ButtonRow, LinkButton } from '../../ui/Button';
import { Hint, Panel } from '../../ui/Page';
import { paths } from '../../widgets/paths';
import { Missing } from '../../widgets/Missing';
import { BoardHeader } from './BoardHeader';
import { Card } from './Card';
import { FoeGroup } from './FoeGroup';
import { LastRound } from './parts/LastRound';
import { openPanel } from './parts/overlay';
import { Overlays } from './Overlays';
import { TableLog } from './TableLog';
import { WaitingOn } from './parts/WaitingOn';

export default function BoardScreen({ party }: { party: LogId }): ReactNode {
  const isRunHere = useStore((state) => partyRecord(party, state)?.gm === state.device);
  return isRunHere ? <Board party={party} /> : <Missing />;
}

/** Each part reads the store for itself, so that a change redraws only the parts that show it. */
function Board({ party }: { party: LogId }): ReactNode {
  useSystem(systemIdOf(party));
  const [hasFoes, setHasFoes] = useState(false);
  const isFighting = useStore((state) => Boolean(partyRecord(party, state)?.fight));

  useEffect(() => {
    if (readSetting(lastPlace) !== party) void writeSetting(lastPlace, party);
    void loadFoes(party).finally(() => setHasFoes(true));
  }, [party]);
  useEffect(() => (isFighting ? keepAwake() : undefined), [isFighting]);
  // A round ended before the foes were read would leave them out.
  if (!hasFoes) return null;

  return (
    <div className="mx-auto flex max-w-[110rem] grow flex-col max-sm:tall:pb-20">
      <BoardHeader party={party} />
      <main className="grid grow grid-cols-1 content-start items-start gap-3 gutters pb-[max(14px,env(safe-area-inset-bottom))] lg:grid-cols-[minmax(0,1fr)_17rem] xl:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="flex min-w-0 flex-col gap-3">
          <Cards party={party} />
          <Foes party={party} />
        </div>
        <div className="grid grid-cols-1 content-start items-start rounded-2xl bg-panel md:max-lg:grid-cols-2 lg:sticky lg:top-20 lg:h-[calc(100dvh-6rem)] lg:overflow-y-auto">
          <div>
            <WaitingOn party={party} />
            <LastRound party={party} />
          </div>
          <TableLog party={party} />
        </div>
      </main>
      <Overlays party={party} />
    </div>
  );
}

function Cards({ party }: { party: LogId }): ReactNode {
  const cards = useStore(useShallow((state) => cardsOf(party, state)));
  useEffect(() => void seatNewcomers(party), [party, cards]);

  if (cards.length === 0) {
    return (
      <Panel title="Nobody is in this party yet">
        <Hint>Make the characters here, or let the players bring theirs on their phones.</Hint>
        <ButtonRow>
          <Button look="primary" onClick={() => openPanel('newCharacter')}>
            New character
          </Button>
          <Button onClick={() => openPanel('members')}>Bring a character</Button>
          <LinkButton to={paths.connect(party)}>Invite the phones</LinkButton>
        </ButtonRow>
      </Panel>
    );
  }
  return (
    <div
      className={clsx(
        'grid grid-cols-[repeat(auto-fill,minmax(min(100%,22rem),1fr))] gap-3',
        cards.length > 4
          ? 'auto-rows-[minmax(11.5rem,auto)]'
          : 'sm:auto-rows-[minmax(13.5rem,auto)]',
      )}
    >
      {cards.map((log) => (
        <Card key={log} log={log} />
      ))}
    </div>
  );
}

function Foes({ party }: { party: LogId }): ReactNode {
  const groups = useStore((state) => gmRecord(party, state).groups);
  return groups.map(({ id, name }) => <FoeGroup key={id} party={party} id={id} name={name} />);
}
