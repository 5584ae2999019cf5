import { Undo2 } from 'lucide-react';
import { lazy, memo, Suspense, useDeferredValue, useEffect, useMemo, type ReactNode } from 'react';
import { actionOf } from '../engine/system';
import { deedOn } from '../store/commands/actions';
import { useStore } from '../store/state';
import { useCharacter, type CharacterView } from '../store/views';
import { Button, ButtonRow } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Page';
import { undoAndSay } from '../widgets/UndoButtons';
import { Flow } from '../widgets/pad/Flow';
import {
  closeDeed,
  finishDeed,
  hitAgain,
  openDeed,
  updateDeed,
  useOpenDeed,
  type FinishedDeed,
  type OpenDeed,
} from '../widgets/pad/open-action';
import { Outcome } from '../widgets/pad/Outcome';
import { recentAttacks } from '../widgets/pad/recent';

const SendToPlayer = lazy(() => import('../widgets/party/SendToPlayer'));

export function DeedHost(): ReactNode {
  const { open, finished } = useOpenDeed();
  return open && <DeedDialog open={open} finished={finished} />;
}

function DeedDialog({ open, finished }: { open: OpenDeed; finished?: FinishedDeed }): ReactNode {
  const view = useCharacter(open.log);
  // A hit changes the sheet just before its result replaces the pad, which need not redraw for it.
  const padView = useDeferredValue(view);
  const action = view?.character.present ? actionOf(view.system, open.action) : undefined;
  useEffect(() => {
    if (!action) closeDeed();
  }, [action]);
  if (!view || !action) return null;

  return (
    <Dialog bare title={action.label} onClose={closeDeed}>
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
  open: OpenDeed;
}): ReactNode {
  const { action, eventId, inFight, presets = [] } = open;
  const deed = useMemo(
    () => deedOn(view, action, {}, { eventId, inFight }),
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
        deed={deed}
        state={open.state}
        presets={action === 'hit' ? [...presets, ...recentAttacks(open.log)] : presets}
        caption={open.caption}
        onChange={updateDeed}
        onResult={(result, input) => finishDeed(open, { ...deed, input }, result)}
        onClose={closeDeed}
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
  open: OpenDeed;
  finished: FinishedDeed;
}

function Finished({ view, open, finished }: FinishedProps): ReactNode {
  const { log, status } = view;
  const isUnsaved = useStore(({ unsaved }) => !finished.wasSaved && unsaved.length > 0);
  const offers = status.dead
    ? [...status.prompts, { label: 'Overrule', action: 'overrule' }]
    : finished.offers;

  function takeBack(): void {
    closeDeed();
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
              <Button key={offer.label} once onClick={() => openDeed(log, offer)}>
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
          <Button once look="primary" onClick={closeDeed}>
            Done
          </Button>
        </ButtonRow>
      </div>
    </>
  );
}
