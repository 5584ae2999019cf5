import { Menu, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { startFight } from '../../store/commands/board/fight';
import { tableNow, useStore } from '../../store/state';
import { gmRecord, isOnBoard } from '../../table/party';
import { partyRecord } from '../../table/views';
import { Button, ButtonRow, LinkButton } from '../../ui/Button';
import { takeFocus } from '../../ui/focus';
import { Toasts } from '../../ui/Toast';
import { PhonesLive } from '../../widgets/party/Freshness';
import { paths } from '../../widgets/paths';
import { UndoButtons } from '../../widgets/UndoButtons';
import { openArea } from './attack/AreaDialog';
import { AddFoesDialog } from './dialogs/AddFoesDialog';
import { BoardMenu } from './dialogs/BoardMenu';
import { OrderStrip } from './order/OrderStrip';
import { endRound, nextTurn, rollInitiative, useTurns } from './order/use-turns';
import { openPanel } from './parts/overlay';
import { DowntimeDialog } from './time/DowntimeDialog';
import { EndFightDialog } from './time/EndFightDialog';

export function BoardHeader({ party }: { party: LogId }): ReactNode {
  const record = useStore((state) => partyRecord(state, party));
  const encounter = useStore((state) => gmRecord(state, party).encounter);
  const turns = useTurns(party);
  if (!record) return null;
  const hasOrder = turns.order.length > 0;
  const round = record.fight?.round;
  const day = `Day ${record.days + 1}`;

  return (
    <header className="top-0 z-10 flex flex-wrap items-center gap-1.5 bg-page gutters pt-[max(10px,env(safe-area-inset-top))] pb-1.5 sm:tall:sticky">
      <title>{`${record.name} · Fleshwound`}</title>
      <div className="flex min-w-0 flex-1 basis-56 items-center">
        <Button
          look="quiet"
          aria-label="Menu"
          className="-ml-2.5 shrink-0"
          onClick={() => openPanel(<BoardMenu party={party} />)}
        >
          <Menu aria-hidden />
        </Button>
        <div className="relative min-w-0 grow">
          <h1
            ref={takeFocus}
            tabIndex={-1}
            className="font-display text-3xl leading-none font-semibold"
          >
            {round ? `Round ${round}` : day}
          </h1>
          <p className="text-[0.8125rem] leading-tight text-soft">
            {record.name}
            {round && encounter && ` · ${encounter}`}
            {round && ` · ${day}`} · <PhonesLive party={party} />
          </p>
          <Toasts place="fixed inset-x-3 bottom-2 max-sm:tall:bottom-[calc(56px+max(8px,env(safe-area-inset-bottom)))] max-sm:tall:left-[42%] sm:tall:absolute sm:tall:inset-x-0 sm:tall:-top-1 sm:tall:bottom-auto sm:tall:min-h-[calc(100%+0.5rem)]" />
        </div>
        <LinkButton
          to={paths.connect(party)}
          look="quiet"
          aria-label="Connect"
          className="ml-auto shrink-0"
        >
          <Smartphone aria-hidden />
          <span className={round ? 'max-sm:hidden lg:max-xl:hidden' : 'max-sm:hidden'}>
            Connect
          </span>
        </LinkButton>
      </div>
      <ButtonRow className="max-lg:order-last max-lg:w-full gap-1.5! text-sm max-sm:gap-1! max-sm:*:px-1">
        <Button onClick={() => openPanel(<AddFoesDialog party={party} />)}>Add foes</Button>
        <Button aria-keyshortcuts="X" onClick={() => openArea(party)}>
          Area hit
        </Button>
        <Button onClick={() => openPanel(<DowntimeDialog party={party} />)}>Pass time</Button>
        {round && (
          <Button onClick={() => openPanel(<EndFightDialog party={party} />)}>End fight</Button>
        )}
        {hasOrder ? (
          <Button once onClick={() => endRound(party)}>
            End round
          </Button>
        ) : (
          turns.latecomers.length > 0 && (
            <Button once onClick={() => rollInitiative(party)}>
              Roll initiative
            </Button>
          )
        )}
      </ButtonRow>
      <ButtonRow className="inset-x-0 bottom-0 z-10 flex-nowrap! gap-1.5! bg-page max-sm:[&>button]:min-h-12 lg:text-[0.9375rem] max-sm:w-full max-sm:tall:fixed max-sm:tall:gutters max-sm:tall:pt-13 max-sm:tall:pb-[max(8px,env(safe-area-inset-bottom))] lg:ml-1">
        <p
          aria-hidden
          className="absolute top-1.5 hidden h-11 max-w-[38%] items-center text-sm leading-tight font-semibold text-accent max-sm:tall:flex"
        >
          <span className="line-clamp-2">
            {turns.now ? `Now: ${turns.now.name}` : round ? `Round ${round}` : day}
          </span>
        </p>
        <UndoButtons hasKeys scope={(log) => isOnBoard(tableNow(), party, log)} />
        {hasOrder ? (
          <Button
            once
            look="primary"
            aria-keyshortcuts="N"
            className="min-w-0 px-3! py-0! sm:w-40"
            onClick={() => nextTurn(party)}
          >
            <span className="line-clamp-2 leading-tight">
              Next{turns.isLastOfRound ? ' round' : `: ${turns.next?.name}`}
            </span>
          </Button>
        ) : (
          <Button
            once
            look="primary"
            aria-keyshortcuts="N"
            className="px-4!"
            onClick={() => (round ? endRound(party) : startFight(party))}
          >
            {round ? 'End round' : 'Start fight'}
          </Button>
        )}
      </ButtonRow>
      <OrderStrip party={party} turns={turns} />
    </header>
  );
}
