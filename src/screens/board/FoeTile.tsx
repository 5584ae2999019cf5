import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { numberOf } from '../../store/commands/board/foes';
import { useStore } from '../../store/state';
import { characterView } from '../../store/views';
import { go } from '../../ui/navigation';
import { paths } from '../../widgets/paths';
import { IN_DOUBT, InDoubt } from '../../widgets/status/Headline';
import { aimAt } from './parts/overlay';

/** One foe of a group. It reads only what it shows, so that a new round redraws no tile. */
export const FoeTile = memo(function FoeTile({ log }: { log: LogId }): ReactNode {
  const status = useStore((state) => characterView(log, state)?.status);
  const name = useStore((state) => characterView(log, state)?.character.name);
  const isInDoubt = useStore((state) => Boolean(characterView(log, state)?.reviews));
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
          'size-full min-h-12 rounded-xl border p-1 leading-tight font-semibold',
          down ? 'border-dashed border-line/70 text-soft' : 'bg-control text-tone',
          !down && (state ? 'border-tone/60' : 'border-transparent'),
        )}
        onClick={() => (dead ? go(paths.sheet(log)) : aimAt(log))}
      >
        {isInDoubt && <InDoubt />}
        {numberOf(log)}
        {state && ` · ${state}`}
        <span className="block text-xs leading-[1.15] font-normal text-soft">
          {notes.join(', ')}
        </span>
      </button>
    </li>
  );
});
