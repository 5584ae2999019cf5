import {
  lazy,
  memo,
  Suspense,
  useDeferredValue,
  useEffect,
  type ComponentType,
  type ReactNode,
} from 'react';
import { Link } from 'wouter';
import type { Prompt } from '../../engine/status';
import { counted } from '../../engine/words';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { hasTurnOrder } from '../../log/records/party';
import { lastPlace, readSetting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import { tableNow } from '../../store/state';
import { characterView, mayChange, type CharacterView } from '../../table/views';
import { useSystem } from '../../store/views';
import { Hint } from '../../ui/Page';
import { PromptButton } from '../../widgets/pad/PromptButton';
import { useStoreUnderPad } from '../../widgets/use-under-pad';
import { ButtonRow, LinkButton } from '../../ui/Button';
import { paths, type SheetTab } from '../../widgets/paths';
import { Missing } from '../../widgets/Missing';
import { BodyTab } from './BodyTab';
import { SheetHeader } from './SheetHeader';
import { YourTurn } from './YourTurn';
import { UndoButtons } from '../../widgets/UndoButtons';
import { TurnButton } from './order/TurnButton';

const OwnBlows = lazy(() => import('../../widgets/attack/OwnBlows'));
const RescueAlerts = lazy(() => import('../../widgets/rescue/RescueAlerts'));

const OwnCalls = lazy(() => import('./OwnCalls'));

const TABS: Record<SheetTab, { label: string; Tab: ComponentType<{ view: CharacterView }> }> = {
  body: { label: 'Body', Tab: BodyTab },
  effects: { label: 'Effects', Tab: lazy(() => import('./EffectsTab')) },
  recovery: { label: 'Recovery', Tab: lazy(() => import('./recovery/RecoveryTab')) },
  log: { label: 'Log', Tab: lazy(() => import('./history/LogTab')) },
  party: { label: 'Party', Tab: lazy(() => import('./PartyTab')) },
};

export function SheetScreen({ log, tab = 'body' }: { log: LogId; tab?: string }): ReactNode {
  useSystem(systemIdOf(log));
  const view = useDeferredValue(useStoreUnderPad((state) => characterView(state, log)));
  const isOwn =
    view !== undefined && kindOf(log) === 'sheet' && mayChange(tableNow(), view.character);
  useEffect(() => {
    if (isOwn && readSetting(lastPlace) !== log) void writeSetting(lastPlace, log);
  }, [isOwn, log]);
  if (!view?.character.present) return <Missing />;

  return <Sheet view={view} current={Object.hasOwn(TABS, tab) ? (tab as SheetTab) : 'body'} />;
}

/** With real dice, the chart shows which roll lands where. */
function hitWithoutChart({ system }: CharacterView): Prompt {
  const isRolled = system.locationRoll && !system.locationRoll.readOff;
  return { action: 'hit', label: isRolled ? 'Roll location' : system.actions.hit.label };
}

const Sheet = memo(function Sheet({
  view,
  current,
}: {
  view: CharacterView;
  current: SheetTab;
}): ReactNode {
  const { log } = view;
  // Deferred, or React would hold a blank tab for 300 ms however soon its code arrived.
  const { Tab } = TABS[useDeferredValue(current)];
  const isMine = mayChange(tableNow(), view.character);
  const isInOrder = kindOf(log) === 'sheet' && hasTurnOrder(view.party);
  return (
    <div className="mx-auto flex w-full max-w-2xl grow flex-col lg:max-w-6xl">
      <title>{`${view.character.name} · Fleshwound`}</title>
      <SheetHeader view={view} />
      <main className="flex grow flex-col gap-2 gutters pb-2">
        {isMine && view.doubts > 0 && current !== 'log' && (
          <LinkButton to={paths.sheet(log, 'log')} look="primary">
            {counted(view.doubts, 'question')} to answer
          </LinkButton>
        )}
        {view.isWaiting && (
          <Hint>Waiting for the GM to add what was done to this sheet on another device.</Hint>
        )}
        {isMine && view.party && kindOf(log) === 'sheet' && (
          <Suspense>
            <OwnBlows view={view} />
            <RescueAlerts view={view} isBrief={current !== 'party'} />
          </Suspense>
        )}
        {isMine && view.party?.calls.some(({ sheet }) => sheet === log) && (
          <Suspense>
            <OwnCalls view={view} />
          </Suspense>
        )}
        <Suspense>
          <Tab view={view} />
        </Suspense>
      </main>
      <footer className="bottom-0 z-10 bg-page tall:sticky">
        {isMine && current !== 'party' && (
          <YourTurn view={view} isInOrder={isInOrder} showsWeapons={current === 'body'} />
        )}
        {isMine && current !== 'effects' && (current !== 'party' || isInOrder) && (
          <ButtonRow className="gap-1.5! gutters py-2 text-[0.9375rem] *:min-h-12 *:px-1.5 max-[23rem]:text-xs">
            <UndoButtons scope={(other) => other === log} />
            {current === 'body' && !view.status.dead && (
              <PromptButton view={view} prompt={hitWithoutChart(view)} />
            )}
            {['body', 'party'].includes(current) && !view.status.dead && <TurnButton view={view} />}
          </ButtonRow>
        )}
        <nav
          aria-label="Sheet"
          className="flex flex-wrap bg-panel pb-[env(safe-area-inset-bottom)] md:rounded-t-2xl"
        >
          {Object.entries(TABS).map(([id, { label }]) => (
            <Link
              key={id}
              to={paths.sheet(log, id as SheetTab)}
              aria-current={id === current ? 'page' : undefined}
              className="flex min-h-12 grow items-center justify-center border-t-2 border-transparent px-2 text-center text-sm font-semibold text-soft -outline-offset-2 aria-[current]:border-accent aria-[current]:text-accent"
            >
              {label}
            </Link>
          ))}
        </nav>
      </footer>
    </div>
  );
});
