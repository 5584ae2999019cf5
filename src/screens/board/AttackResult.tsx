import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { fairDie } from '../../device/dice';
import { isOpenTo } from '../../engine/action';
import { actionOf } from '../../engine/system';
import { counted } from '../../engine/words';
import { contentOfResult, titleOf } from '../../log/happening';
import { kindOf, type LogId } from '../../log/ids';
import { rolledHit } from '../../store/board-attacks';
import type { Played, Saved } from '../../store/board-jobs';
import { isOnBoard } from '../../store/parties';
import { characterView, useCharacter } from '../../store/views';
import { Button, ButtonRow } from '../../ui/Button';
import { DialogHeading } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { Problem } from '../../ui/Page';
import { openDeed } from '../hit/open-deed';
import { Outcome } from '../hit/Outcome';
import { undoAndSay } from '../sheet/UndoButtons';
import { closeOverlay, openAttack } from './overlay';
import { Results } from './Results';

interface AttackResultProps {
  party: LogId;
  saved: Saved;
  onAgain: () => void;
}

export function AttackResult({ party, saved, onAgain }: AttackResultProps): ReactNode {
  const { played, wasSaved } = saved;
  const lastOn = new Map(played.map((each) => [each.deed.view.log, each]));
  const standing = [...lastOn.values()]
    .map(({ deed }) => deed.view)
    .filter(({ log }) => !characterView(log)?.status.down);
  const only = played.length === 1 ? played[0] : undefined;

  function takeBack(): void {
    closeOverlay();
    void undoAndSay((log) => isOnBoard(party, log));
  }

  function hitAgain(): void {
    openAttack(standing.map(({ log, system }) => rolledHit(log, system, fairDie)));
    onAgain();
  }

  return (
    <>
      {!wasSaved && (
        <Problem>
          Not saved: this device refused to store it. It is kept, and will be tried again.
        </Problem>
      )}
      {only ? (
        <>
          <Outcome
            content={contentOfResult(only.deed, only.result)}
            caption={only.deed.view.character.name}
          />
          {wasSaved && <Aftermath played={only} />}
        </>
      ) : (
        <>
          <div ref={takeFocus} tabIndex={-1}>
            <DialogHeading>{counted(played.length, 'hit')}</DialogHeading>
          </div>
          <Results
            played={played}
            about={({ deed }) => titleOf(deed)}
            more={(each) =>
              wasSaved && lastOn.get(each.deed.view.log) === each && <Aftermath played={each} />
            }
          />
        </>
      )}
      <ButtonRow className="sticky bottom-0 -mb-2 bg-panel py-2 *:min-h-13">
        {wasSaved && played.length > 0 && (
          <Button once onClick={takeBack}>
            <Undo2 aria-hidden size="1.1em" /> Take back
          </Button>
        )}
        {wasSaved && standing.length > 0 && (
          <Button once onClick={hitAgain}>
            Hit again
          </Button>
        )}
        <Button once look="primary" onClick={closeOverlay}>
          Done
        </Button>
      </ButtonRow>
    </>
  );
}

/** Whether a foe is up or down, and what the rules offer next. */
function Aftermath({ played: { deed, result } }: { played: Played }): ReactNode {
  const view = useCharacter(deed.view.log);
  if (!view) return null;
  const { log, system, character, rules, status } = view;
  const offered = status.dead
    ? [{ label: 'Overrule', action: 'overrule' }]
    : (result.verdict.offers ?? []);
  const offers = offered.filter((offer) => {
    const action = actionOf(system, offer.action);
    return action && isOpenTo(action, character.sheet, rules.options);
  });

  return (
    <div className="flex flex-wrap items-center gap-2 empty:hidden">
      {kindOf(log) === 'foe' && (
        <p
          data-severity={status.down ? 5 : undefined}
          className="grow font-display text-2xl font-semibold text-tone"
        >
          {status.down ? 'Down' : 'Still up'}
        </p>
      )}
      {offers.map((offer) => (
        <Button
          key={offer.label}
          once
          className="text-sm"
          onClick={() => openDeed(log, offer, { caption: character.name })}
        >
          {offer.label}
        </Button>
      ))}
    </div>
  );
}
