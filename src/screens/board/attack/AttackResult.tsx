import type { AttackBatch } from '../../../table/attacks/batch';
import type { ReactNode } from 'react';
import { counted } from '../../../engine/words';
import { titleOf } from '../../../log/content';
import { kindOf } from '../../../log/ids';
import type { Saved } from '../../../store/commands/attempt';
import { closeRun } from '../../../store/commands/runs';
import { tableNow, useStore } from '../../../store/state';
import { useCharacter } from '../../../store/views';
import type { Played } from '../../../table/batch';
import { viewAfter } from '../../../table/requests';
import { characterView, isInCrowd, type CharacterView } from '../../../table/views';
import { DialogHeading } from '../../../ui/Dialog';
import { takeFocus } from '../../../ui/focus';
import { Hint } from '../../../ui/Page';
import { Chips } from '../../../widgets/Chip';
import { sameAttack } from '../../../widgets/pad/inputs';
import { Offers } from '../../../widgets/runs/Offers';
import { openAction } from '../../../widgets/pad/open-action';
import { FreshOutcome } from '../../../widgets/runs/Outcome';
import { NotSaved, ResultButtons, useIsUnsaved } from '../../../widgets/runs/ResultButtons';
import SecondChances from '../../../widgets/runs/SecondChances';
import { attackOn, takeAim } from '../parts/overlay';
import { Results } from '../parts/Results';

const isHit = ({ request }: Played): boolean => request.actionId === 'hit';

export function AttackResult({ batch, saved }: { batch: AttackBatch; saved: Saved }): ReactNode {
  const [, { attacker, weapon, targets: aimed }] = batch.args;
  const { played } = saved;
  const hits = played.filter(isHit);
  const lastOn = new Map(hits.map((each) => [each.request.view.log, each]));
  const standing = [...new Set(aimed.map(({ log }) => log))]
    .flatMap((log) => characterView(tableNow(), log) ?? [])
    .filter(({ status }) => !status.down);
  const by = [characterView(tableNow(), attacker ?? '')?.character.name, weapon?.name]
    .filter(Boolean)
    .join(' · ');
  // A lone hit is told in full, as is a death, under a list of whatever else was played.
  const isDeath = ({ request, result }: Played): boolean =>
    result.sheet.dead && !isInCrowd(request.view);
  const told = hits.length === 1 ? hits[0] : hits.find(isDeath);
  const listed = played.filter((each) => hits.length > 1 || each !== told);
  const victim = useStore((state) => told && characterView(state, told.request.view.log));
  // The result stays open under Burn Fate and Overrule, and must not go on saying "Dead".
  const isSpared = !useIsUnsaved(saved) && told?.result.sheet.dead && victim?.status.dead === false;

  function chancesOf(step: Played): ReactNode {
    return !isSpared && <SecondChances saved={saved} played={step} />;
  }

  function hitAgain(): void {
    closeRun(saved.id);
    const request = hits[0]?.request;
    if (attacker && weapon) takeAim({ attacker, weapon });
    attackOn(standing, request && sameAttack(request.system, request.input));
  }

  return (
    <>
      <NotSaved saved={saved} />
      {isSpared ? (
        <Reprieve view={victim} />
      ) : told ? (
        <FreshOutcome played={told} caption={[by, captionFor(told)].filter(Boolean).join(' · ')} />
      ) : (
        <div ref={takeFocus} tabIndex={-1}>
          {by && <Hint>{by}</Hint>}
          <DialogHeading>{hits.length > 0 ? counted(hits.length, 'hit') : 'No hit'}</DialogHeading>
        </div>
      )}
      {listed.length > 0 && (
        <Results
          showsNumbers
          saved={saved}
          shows={(each) => listed.includes(each)}
          about={({ request }) => titleOf(request)}
          more={(each) =>
            each !== told && (
              <>
                {chancesOf(each)}
                {lastOn.get(each.request.view.log) === each && (
                  <OffersOf played={each} isAmongMany />
                )}
              </>
            )
          }
        />
      )}
      <ResultButtons
        saved={saved}
        undoLabel="Take back"
        onHitAgain={standing.length > 0 ? hitAgain : undefined}
      >
        {told && chancesOf(told)}
        {told && <OffersOf played={told} />}
      </ResultButtons>
    </>
  );
}

function captionFor({ request, result }: Played): string {
  const { log, character, status } = viewAfter(tableNow(), request, result);
  return kindOf(log) === 'foe'
    ? `${character.name} is ${status.down ? 'down' : 'still up'}`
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

/** In a list, it also says when an offer has brought someone back. */
function OffersOf({ played, isAmongMany }: { played: Played; isAmongMany?: boolean }): ReactNode {
  const view = useCharacter(played.request.view.log);
  if (!view || (isAmongMany && isInCrowd(view) && view.status.down)) return null;
  const { log, character, status } = view;
  return (
    <>
      {isAmongMany && played.result.sheet.dead && !status.dead && (
        <p role="status" className="font-semibold">
          {character.name} lives after all: {status.brief}.
        </p>
      )}
      <Offers
        played={played}
        onTake={(offer) => openAction(log, offer, { caption: character.name })}
      />
    </>
  );
}
