import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Status } from '../../engine/status';
import type { LogId } from '../../log/ids';
import type { Character } from '../../log/records/character';
import { useStore } from '../../store/state';
import { hasAttacked } from '../../table/attacks/attacked';
import { numberOf } from '../../table/foes';
import type { Table } from '../../table/table';
import { characterView } from '../../table/views';
import { go } from '../../ui/navigation';
import { paths } from '../../widgets/paths';
import { IN_DOUBT, InDoubt } from '../../widgets/status/Headline';
import { aimAt } from './parts/overlay';
import { tileWords } from './parts/tile-words';

interface FoeTileProps {
  log: LogId;
  /** The group's, which the tile does not repeat. */
  usualDefences: string;
  /** Set for a lone foe, whose tile has their name and says what they are. */
  about?: string;
  shortcut?: string;
}

interface Shown extends Pick<Character, 'name' | 'away'> {
  status: Status;
  isInDoubt: boolean;
  isSpent: boolean;
}

function shownOf(table: Table, log: LogId): Shown | undefined {
  const view = characterView(table, log);
  if (!view) return undefined;
  const { status, character, doubts } = view;
  const { name, away } = character;
  return { status, name, away, isInDoubt: doubts > 0, isSpent: hasAttacked(table, view) };
}

/** One foe of a group. It reads only what it shows, so that a new round redraws no tile. */
export const FoeTile = memo(function FoeTile(props: FoeTileProps): ReactNode {
  const { log, usualDefences, about, shortcut } = props;
  const shown = useStore(useShallow((table) => shownOf(table, log)));
  if (!shown) return null;
  const { status, name, away, isInDoubt, isSpent } = shown;
  const { down, dead, severity } = status;
  const { state, notes } = tileWords({ status, away, isSpent, usualDefences });
  const noted = notes.map((note) => note.brief ?? note.label).join(', ');

  return (
    <li className="min-w-12 grow">
      <button
        type="button"
        aria-label={[name, state || 'up', ...notes.map(({ label }) => label), isInDoubt && IN_DOUBT]
          .filter(Boolean)
          .join(', ')}
        aria-keyshortcuts={down ? undefined : shortcut}
        data-severity={state && !down ? severity : undefined}
        className={clsx(
          'flex size-full min-h-11 items-center rounded-xl border px-1 font-semibold',
          about ? 'flex-wrap content-center gap-x-2 px-2 text-left' : 'flex-col justify-center',
          down ? 'border-dashed border-line/70 text-soft' : 'bg-control text-tone',
          !down && (state ? 'border-tone/60' : 'border-transparent'),
        )}
        onClick={() => (dead ? go(paths.sheet(log)) : aimAt(log))}
      >
        <span className="flex max-w-full min-w-0 flex-wrap items-baseline justify-center gap-x-1.5">
          <span
            className={clsx(
              'min-w-0 font-display text-[1.375rem] leading-none',
              !down && 'text-ink',
            )}
          >
            {isInDoubt && <InDoubt />}
            {about ? name : numberOf(log)}
          </span>
          {state && <span className="text-sm leading-none">{state}</span>}
        </span>
        <span
          className={clsx(
            'text-xs leading-[1.1] font-normal text-soft',
            about ? 'w-full' : 'max-w-28',
          )}
        >
          {[noted, about].filter(Boolean).join(' · ')}
        </span>
      </button>
    </li>
  );
});
