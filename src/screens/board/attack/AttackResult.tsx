import type { ReactNode } from 'react';
import { fairDie } from '../../../device/dice';
import { counted } from '../../../engine/words';
import { titleOf } from '../../../log/content';
import { kindOf } from '../../../log/ids';
import { openingHits } from '../../../store/commands/board/attacks';
import { accountOf, mayTake, type Played, type Saved } from '../../../store/commands/runner';
import { closeRun } from '../../../store/commands/runs';
import { viewAfter } from '../../../store/commands/actions';
import { characterView, useCharacter, isInCrowd } from '../../../store/views';
import { Button } from '../../../ui/Button';
import { DialogHeading } from '../../../ui/Dialog';
import { takeFocus } from '../../../ui/focus';
import { openAction } from '../../../widgets/pad/open-action';
import { Outcome } from '../../../widgets/pad/Outcome';
import { NotSaved, ResultButtons } from '../../../widgets/pad/ResultButtons';
import { openAttack } from '../parts/overlay';
import { Results } from '../parts/Results';

interface AttackResultProps {
  saved: Saved;
}

export function AttackResult({ saved }: AttackResultProps): ReactNode {
  const { played, wasSaved } = saved;
  const lastOn = new Map(played.map((each) => [each.request.view.log, each]));
  const standing = [...lastOn.values()]
    .map(({ request }) => request.view)
    .filter(({ log }) => !characterView(log)?.status.down);
  const only = played.length === 1 ? played[0] : undefined;
  const close = (): void => closeRun(saved.id);

  function hitAgain(): void {
    close();
    openAttack(openingHits(standing, fairDie));
  }

  return (
    <>
      <NotSaved saved={saved} />
      {only ? (
        <>
          <Outcome content={accountOf(only)} caption={captionFor(only)} />
          {wasSaved && <Offers played={only} />}
        </>
      ) : (
        <>
          <div ref={takeFocus} tabIndex={-1}>
            <DialogHeading>{counted(played.length, 'hit')}</DialogHeading>
          </div>
          <Results
            played={played}
            about={({ request }) => titleOf(request)}
            more={(each) =>
              wasSaved &&
              lastOn.get(each.request.view.log) === each && <Offers played={each} isAmongMany />
            }
          />
        </>
      )}
      <ResultButtons
        saved={saved}
        undoLabel="Take back"
        onHitAgain={standing.length > 0 ? hitAgain : undefined}
      />
    </>
  );
}

function captionFor({ request, result }: Played): string {
  const { log, character, status } = viewAfter(request, result);
  return kindOf(log) === 'foe'
    ? `${character.name} is ${status.down ? 'down' : 'still up'}`
    : character.name;
}

/** What the rules offer next, for as long as it still applies. */
function Offers({ played, isAmongMany }: { played: Played; isAmongMany?: boolean }): ReactNode {
  const view = useCharacter(played.request.view.log);
  if (!view || (isAmongMany && isInCrowd(view) && view.status.down)) return null;
  const { log, character, status } = view;
  const offers = status.dead
    ? [{ label: 'Overrule', action: 'overrule' }]
    : (played.result.verdict.offers ?? []);

  return (
    <div className="flex flex-wrap gap-2 py-1.5 text-sm empty:hidden">
      {offers
        .filter((offer) => mayTake(view, offer))
        .map((offer) => (
          <Button
            key={offer.label}
            once
            onClick={() => openAction(log, offer, { caption: character.name })}
          >
            {offer.label}
          </Button>
        ))}
    </div>
  );
}
