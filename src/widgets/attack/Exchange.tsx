import type { ReactNode } from 'react';
import { isUp } from '../../engine/status';
import { counted } from '../../engine/words';
import { titleOf } from '../../log/content';
import { kindOf, type LogId } from '../../log/ids';
import type { Saved } from '../../store/commands/attempt';
import { closeRun } from '../../store/commands/runs';
import { tableNow, useStore } from '../../store/state';
import { useCharacter } from '../../store/views';
import type { Played } from '../../table/batch';
import { viewAfter } from '../../table/requests';
import { characterView, isInCrowd, type CharacterView } from '../../table/views';
import { DialogHeader } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { Chips } from '../Chip';
import { Offers } from '../runs/Offers';
import { FreshOutcome } from '../runs/Outcome';
import { ResultButtons, useIsUnsaved } from '../runs/ResultButtons';
import { Results } from '../runs/Results';
import SecondChances from '../runs/SecondChances';
import { ReadOut } from './ReadOut';

const isHit = ({ request }: Played): boolean => request.actionId === 'hit';

function isDeath({ request, result }: Played): boolean {
  return result.sheet.dead && !isInCrowd(request.view);
}

interface ExchangeProps {
  saved: Saved;
  /** The party on whose board it was played, or the sheet. */
  home: LogId;
  /** Who attacked, and with what. */
  by: string;
  onHitAgain?: () => void;
  /** Further offers. */
  children?: ReactNode;
}

/** What came of an attack, or of the half of one that was played here. */
export function Exchange({ saved, home, by, onHitAgain, children }: ExchangeProps): ReactNode {
  const { played, blows = [] } = saved;
  const isOnBoard = kindOf(home) === 'party';
  const hits = played.filter(isHit);
  const lastOn = new Map(hits.map((each) => [each.request.view.log, each]));
  // A lone step or a lone hit is told in full, as is a death, above a list of the rest.
  const isLone = hits.length === 1 || (played.length === 1 && blows.length === 0);
  const told = isLone ? (hits[0] ?? played[0]) : hits.find(isDeath);
  const isListed = (each: Played): boolean => !isLone || each !== told;
  const victim = useStore((state) => told && characterView(state, told.request.view.log));
  // The result stays open under Burn Fate and Overrule, and must not go on saying "Dead".
  const isSpared = !useIsUnsaved(saved) && told?.result.sheet.dead && victim?.status.dead === false;

  // A sheet shows by itself what an offer has changed, so there the result makes way.
  const makeWay = isOnBoard ? undefined : () => closeRun(saved.id);

  function headline(): ReactNode {
    if (isSpared) return <Reprieve view={victim} />;
    if (told) {
      const caption = [by, told.request.view.log !== home && captionFor(told)];
      return <FreshOutcome played={told} caption={caption.filter(Boolean).join(' · ')} />;
    }
    const isUndecided =
      blows.length > 0 && played.some(({ result }) => result.verdict.id === 'opposed');
    const landed = hits.length + blows.flatMap(({ blow }) => blow.hits).length;
    const title = isUndecided ? 'Opposed attack' : landed > 0 ? counted(landed, 'hit') : 'No hit';
    return <DialogHeader isResult caption={by} title={title} />;
  }

  return (
    <>
      {headline()}
      <ReadOut home={home} blows={blows} />
      {played.some(isListed) && (
        <Results
          showsNumbers
          saved={saved}
          shows={isListed}
          about={({ request }) => titleOf(request)}
          more={(each) =>
            each !== told && (
              <>
                <SecondChances saved={saved} played={each} />
                {(!isHit(each) || lastOn.get(each.request.view.log) === each) && (
                  <OffersOf played={each} isAmongMany onTaken={makeWay} />
                )}
              </>
            )
          }
        />
      )}
      <ResultButtons
        saved={saved}

        onHitAgain={onHitAgain}
      >
        {told && <SecondChances saved={saved} played={told} />}
        {told && <OffersOf played={told} onTaken={makeWay} />}
        {children}
      </ResultButtons>
    </>
  );
}

function captionFor(played: Played): string | false {
  const { log, character, status } = viewAfter(tableNow(), played.request, played.result);
  if (!isHit(played)) return false;
  return kindOf(log) === 'foe'
    ? `${character.name} is ${isUp(status) ? 'still up' : 'down'}`
    : character.name;
}

function Reprieve({ view: { character, status } }: { view: CharacterView }): ReactNode {
  return (
    <div
      ref={takeFocus}
      tabIndex={-1}
      className="flex flex-col items-center gap-2 rounded-2xl border-2 border-accent px-4 py-6 text-center"
    >
      <h2 className="max-w-full font-display text-4xl leading-none font-semibold text-accent">
        {character.name} lives after all
      </h2>
      <p>
        Now{' '}
        <b data-severity={status.severity} className="text-tone">
          {status.brief}
        </b>
      </p>
      <Chips tags={status.conditions} />
    </div>
  );
}

interface OffersOfProps {
  played: Played;
  isAmongMany?: boolean;
  onTaken?: () => void;
}

/** In a list, it also says when an offer has brought someone back. */
function OffersOf({ played, isAmongMany, onTaken }: OffersOfProps): ReactNode {
  const view = useCharacter(played.request.view.log);
  if (!view || (isAmongMany && isInCrowd(view) && view.status.down)) return null;
  const { character, status } = view;
  if (!isHit(played) && status.dead) return null;
  return (
    <>
      {isAmongMany && played.result.sheet.dead && !status.dead && (
        <p role="status" className="font-semibold">
          {character.name} lives after all: {status.brief}.
        </p>
      )}
      <Offers played={played} onTaken={onTaken} />
    </>
  );
}
