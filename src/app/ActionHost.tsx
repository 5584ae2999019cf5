import { Undo2 } from 'lucide-react';
import { lazy, memo, Suspense, useDeferredValue, useEffect, useMemo, type ReactNode } from 'react';
import { actionOf } from '../engine/system';
import { requestOn } from '../store/commands/actions';
import { useStore } from '../store/state';
import { useCharacter, type CharacterView } from '../store/views';
import { Button, ButtonRow } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Page';
import { undoAndSay } from '../widgets/UndoButtons';
import { Flow } from '../widgets/pad/Flow';
import {
  closeAction,
  finishAction,
  hitAgain,
  openAction,
  updateAction,
  useOpenAction,
  type FinishedAction,
  type OpenAction,
} from '../widgets/pad/open-action';
import { Outcome } from '../widgets/pad/Outcome';
import { recentAttacks } from '../widgets/pad/recent';

const SendToPlayer = lazy(() => import('../widgets/party/SendToPlayer'));

export function ActionHost(): ReactNode {
  const { open, finished } = useOpenAction();
  return open && <ActionDialog open={open} finished={finished} />;
}

function ActionDialog({
  open,
  finished,
}: {
  open: OpenAction;
  finished?: FinishedAction;
}): ReactNode {
  const view = useCharacter(open.log);
  // A hit changes the sheet just before its result replaces the pad, which need not redraw for it.
  const padView = useDeferredValue(view);
  const action = view?.character.present ? actionOf(view.system, open.action) : undefined;
  useEffect(() => {
    if (!action) closeAction();
  }, [action]);
  if (!view || !action) return null;

  return (
    <Dialog bare title={action.label} onClose={closeAction}>
      {finished ? (
        <Finished view={view} open={open} finished={finished} />
      ) : (
        <Entering
          key={open.eventId}
          view={padView?.log === view.log ? padView : view}
          open={open}
        />
      )}
    </Dialog>
  );
}

const Entering = memo(function Entering({
  view,
  open,
}: {
  view: CharacterView;
  open: OpenAction;
}): ReactNode {
  const { action, eventId, inFight, presets = [] } = open;
  const request = useMemo(
    () => requestOn(view, action, {}, { eventId, inFight }),
    [view, action, eventId, inFight],
  );
  const device = useStore((state) => state.device);
  const isOnAnotherPhone =
    view.party?.gm === device && !['', device].includes(view.character.player);
  const maySend = action === 'hit' && !open.state.dice && !open.alongside && isOnAnotherPhone;
  return (
    <>
      <Flow
        view={view}
        request={request}
        state={open.state}
        presets={action === 'hit' ? [...presets, ...recentAttacks(open.log)] : presets}
        caption={open.caption}
        onChange={updateAction}
        onResult={(result, input) => finishAction(open, { ...request, input }, result)}
        onClose={closeAction}
      />
      {maySend && (
        <Suspense fallback={<div className="h-11" />}>
          <SendToPlayer view={view} input={open.state.input} />
        </Suspense>
      )}
    </>
  );
});

interface FinishedProps {
  view: CharacterView;
  open: OpenAction;
  finished: FinishedAction;
}

function Finished({ view, open, finished }: FinishedProps): ReactNode {
  const { log, status } = view;
  const isUnsaved = useStore(({ unsaved }) => !finished.wasSaved && unsaved.length > 0);
  const offers = status.dead
    ? [...status.prompts, { label: 'Overrule', action: 'overrule' }]
    : finished.offers;

  function takeBack(): void {
    closeAction();
    void undoAndSay((other) => other === log);
  }

  return (
    <>
      {isUnsaved && (
        <Problem>
          Not saved: this device refused to store it. It is kept, and will be tried again.
        </Problem>
      )}
      <Outcome content={finished.content} caption={open.caption} />
      <div className="sticky bottom-0 -mb-2 flex flex-col gap-2 bg-panel py-2">
        {!isUnsaved && offers.length > 0 && (
          <ButtonRow className="text-sm">
            {offers.map((offer) => (
              <Button key={offer.label} once onClick={() => openAction(log, offer)}>
                {offer.label}
              </Button>
            ))}
          </ButtonRow>
        )}
        <ButtonRow className="*:min-h-13">
          {!isUnsaved && (
            <Button once onClick={takeBack}>
              <Undo2 aria-hidden size="1.1em" /> Undo
            </Button>
          )}
          {open.action === 'hit' && !status.down && !isUnsaved && (
            <Button once onClick={() => hitAgain(open)}>
              Hit again
            </Button>
          )}
          <Button once look="primary" onClick={closeAction}>
            Done
          </Button>
        </ButtonRow>
      </div>
    </>
  );
}
