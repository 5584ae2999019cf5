import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { clamp } from '../../engine/numbers';
import { systemIdOf, type LogId } from '../../log/ids';
import { lastPlace, readSetting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import { loadFoes } from '../../store/queries/foes';
import { useStore } from '../../store/state';
import { useSystem } from '../../store/views';
import { cardsOf } from '../../table/foes';
import { gmRecord } from '../../table/party';
import { partyRecord } from '../../table/views';
import { Button, ButtonRow, LinkButton } from '../../ui/Button';
import { Hint, Panel } from '../../ui/Page';
import { useKeptFocus } from '../../ui/focus';
import { BoardAlerts, NeverConnected } from '../../widgets/party/BoardAlerts';
import { NewMemberDialog } from '../../widgets/party/NewMemberDialog';
import { paths } from '../../widgets/paths';
import { KeepAwake } from '../../widgets/KeepAwake';
import { DoubtsOn } from '../../widgets/doubts/Doubts';
import { Missing } from '../../widgets/Missing';
import { BoardHeader } from './BoardHeader';
import { Card } from './Card';
import { MembersDialog } from './dialogs/MembersDialog';
import { FoeGroup } from './FoeGroup';
import { LastRound } from './parts/LastRound';
import { CARD_KEYS, GROUP_KEYS, useBoardKeys } from './keys';
import { closeOverlay, openPanel } from './parts/overlay';
import { Overlays } from './Overlays';
import { Reserve } from './Reserve';
import { TableLog } from './TableLog';
import { ShowFoesOffer } from './parts/ShowFoesOffer';
import { WaitingOn } from './waiting/WaitingOn';

export default function BoardScreen({ party }: { party: LogId }): ReactNode {
  const isRunHere = useStore((state) => partyRecord(state, party)?.gm === state.device);
  return isRunHere ? <Board party={party} /> : <Missing />;
}

/** Each part reads the store for itself, so that a change redraws only the parts that show it. */
function Board({ party }: { party: LogId }): ReactNode {
  useSystem(systemIdOf(party));
  useBoardKeys();
  useKeptFocus();
  const [hasFoes, setHasFoes] = useState(false);

  useEffect(() => {
    if (readSetting(lastPlace) !== party) void writeSetting(lastPlace, party);
    void loadFoes(party).finally(() => setHasFoes(true));
  }, [party]);
  // A round ended before the foes were read would leave them out.
  if (!hasFoes) return null;

  return (
    <div className="mx-auto flex w-full max-w-[110rem] grow flex-col max-sm:tall:pb-28">
      <BoardHeader party={party} />
      <BoardAlerts party={party} />
      <Table party={party} />
      <Overlays party={party} />
    </div>
  );
}

/**
 * On a tablet there are three columns. The cards take the first two, and the third as well in the
 * top rows once there are more than four. What is waiting and the log fill the rest of the third.
 */
function Table({ party }: { party: LogId }): ReactNode {
  const cards = useStore(useShallow((state) => cardsOf(state, party)));
  const fullRows = clamp(cards.length - 4, 0, 2);
  const cardRows = Math.max(1, Math.ceil((cards.length - fullRows) / 2));

  return (
    <main
      style={{ '--card-rows': cardRows, '--side-row': fullRows + 1 } as CSSProperties}
      className="grid grow grid-cols-1 content-start gap-2 gutters pt-0.5 pb-[max(8px,env(safe-area-inset-bottom))] md:grid-cols-2 lg:grid-cols-3 lg:grid-rows-[repeat(var(--card-rows),auto)_minmax(14rem,1fr)]"
    >
      {cards.length === 0 && <NobodyYet party={party} />}
      {cards.map((log, index) => (
        <Card key={log} log={log} shortcut={CARD_KEYS[index]} />
      ))}
      <Foes party={party} />
      {/* It has no height of its own, so that a long log does not stretch the rows beside it. */}
      <div className="col-span-full lg:col-[3] lg:row-[var(--side-row)/-1] lg:h-0 lg:min-h-full">
        <div className="grid grid-cols-1 content-start items-start rounded-2xl bg-panel md:max-lg:grid-cols-2 lg:sticky lg:top-32 lg:h-full lg:max-h-dvh lg:overflow-y-auto">
          <div>
            <NeverConnected party={party} />
            <DoubtsOn log={party} />
            <ShowFoesOffer party={party} />
            <WaitingOn party={party} />
            <LastRound party={party} />
          </div>
          <TableLog party={party} />
        </div>
      </div>
    </main>
  );
}

function NobodyYet({ party }: { party: LogId }): ReactNode {
  return (
    <div className="md:col-span-2">
      <Panel title="Nobody is in this party yet">
        <Hint>Make the characters here, or let the players bring theirs on their phones.</Hint>
        <ButtonRow>
          <Button
            look="primary"
            onClick={() => openPanel(<NewMemberDialog party={party} onClose={closeOverlay} />)}
          >
            New character
          </Button>
          <Button onClick={() => openPanel(<MembersDialog party={party} />)}>
            Bring a character
          </Button>
          <LinkButton to={paths.connect(party)}>Invite the phones</LinkButton>
        </ButtonRow>
      </Panel>
    </div>
  );
}

function Foes({ party }: { party: LogId }): ReactNode {
  const groups = useStore((state) => gmRecord(state, party).groups);
  const isFighting = useStore((state) => Boolean(partyRecord(state, party)?.fight));
  return (
    <div className="flex min-w-0 flex-wrap content-start gap-2 empty:hidden md:col-[1/3] lg:row-[-2]">
      {groups.map(({ id, name }, index) => (
        <FoeGroup key={id} party={party} id={id} name={name} shortcut={GROUP_KEYS[index]} />
      ))}
      <Reserve party={party} />
      {isFighting && <KeepAwake />}
    </div>
  );
}
