import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { numberOf } from '../../table/foes';
import { characterView } from '../../table/views';
import { go } from '../../ui/navigation';
import { paths } from '../../widgets/paths';
import { IN_DOUBT, InDoubt } from '../../widgets/status/Headline';
import { aimAt } from './parts/overlay';

/** One foe of a group. It reads only what it shows, so that a new round redraws no tile. */
export const FoeTile = memo(function FoeTile({ log }: { log: LogId }): ReactNode {
  const status = useStore((state) => characterView(state, log)?.status);
  const name = useStore((state) => characterView(state, log)?.character.name);
  const isInDoubt = useStore((state) => Boolean(characterView(state, log)?.reviews));
  if (!status) return null;
  const { down, dead, severity, brief, conditions } = status;
  const state = down ? (dead ? 'dead' : 'down') : severity > 0 && brief;
  const notes = down ? [] : conditions.map(({ label }) => label);

  return (
    <li>
      <button
        type="button"
        aria-label={[name, state || 'up', ...notes, isInDoubt && IN_DOUBT]
          .filter(Boolean)
          .join(', ')}
        data-severity={state && !down ? severity : undefined}
        className={clsx(
          'flex size-full min-h-11 flex-wrap items-center justify-center gap-x-2 rounded-xl border px-1.5 py-0.5 font-semibold',
          down ? 'border-dashed border-line/70 text-soft' : 'bg-control text-tone',
          !down && (state ? 'border-tone/60' : 'border-transparent'),
        )}
        onClick={() => (dead ? go(paths.sheet(log)) : aimAt(log))}
      >
        <span className={clsx('font-display text-2xl leading-none', !down && 'text-ink')}>
          {isInDoubt && <InDoubt />}
          {numberOf(log)}
        </span>
        {(state || notes.length > 0) && (
          <span className="max-w-fit min-w-0 flex-1 basis-14 text-left text-sm leading-[1.1]">
            {state}
            <span className="block text-xs leading-[1.1] font-normal text-soft">
              {notes.map(withoutTime).join(', ')}
            </span>
          </span>
        )}
      </button>
    </li>
  );
});

/** "Dazed", for "Dazed · 2 turns". A tile has room for several names, but not for their times. */
function withoutTime(condition: string): string {
  return condition.replace(/ · .*/, '');
}
