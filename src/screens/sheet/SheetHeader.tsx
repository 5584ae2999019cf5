import { clsx } from 'clsx';
import { ArrowLeft, Menu } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { tableNow } from '../../store/state';
import { maySetRules, roundOn, type CharacterView } from '../../table/views';
import { LinkButton } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { Toasts } from '../../ui/Toast';
import { Explained } from '../../widgets/Chip';
import { takeFocus } from '../../ui/focus';
import { paths } from '../../widgets/paths';
import { Headline } from '../../widgets/status/Headline';
import { penaltiesInWords } from '../../widgets/status/penalties';
import { useStoreUnderPad } from '../../widgets/use-under-pad';

const SheetMenu = lazy(() => import('./SheetMenu'));

/** With more letters than this, it is set smaller to leave room for the name. */
const LONG_HEADLINE = 16;

export function SheetHeader({ view }: { view: CharacterView }): ReactNode {
  const { character, party, status } = view;

  const isRunHere = party !== undefined && maySetRules(tableNow(), character.party);
  const round = useStoreUnderPad((state) => roundOn(state, view));

  return (
    <header className="top-0 z-10 flex flex-wrap items-center bg-page gutters pt-[max(8px,env(safe-area-inset-top))] pb-2 tall:sticky">
      {isRunHere && (
        <LinkButton
          to={paths.board(character.party)}
          look="quiet"
          aria-label="Back to the board"
          className="-ml-2.5"
        >
          <ArrowLeft aria-hidden />
        </LinkButton>
      )}
      <DialogButton
        look="quiet"
        aria-label="Menu"
        className="-ml-2.5"
        dialog={(close) => <SheetMenu view={view} onClose={close} />}
      >
        <Menu aria-hidden />
      </DialogButton>
      <div className="grid min-w-0 flex-1 basis-18 grid-cols-1">
        <div className="self-center [grid-area:1/1]">
          <h1
            ref={takeFocus}
            tabIndex={-1}
            className="line-clamp-2 font-display text-[1.75rem] leading-[1.1] max-[22rem]:text-2xl font-semibold"
          >
            {character.name}
          </h1>
          <p className="text-[0.8125rem] leading-tight text-soft">
            {status.vitals}
            {round && !status.dead && ` · Round ${round}`}
          </p>
        </div>
        <Toasts />
      </div>
      <Explained
        title={status.penalty.label}
        steps={[...(status.penalty.explanation ?? []), ...status.partialPenalties]}
        className="ml-auto min-h-11 max-w-[max(46%,9rem)] pl-2 text-right"
      >
        <Headline
          isFull
          view={view}
          className={clsx(
            'block leading-7.5',
            status.headline.length > LONG_HEADLINE
              ? 'text-xl'
              : 'text-[1.625rem] max-[22rem]:text-xl',
          )}
        />{' '}
        {!status.dead && (
          <span className="block text-[0.8125rem] leading-tight font-semibold">
            {penaltiesInWords(status)}
          </span>
        )}
      </Explained>
    </header>
  );
}
