import { clsx } from 'clsx';
import { lazy, Suspense, type ReactNode } from 'react';
import type { Box, Track } from '../../engine/status';
import type { CharacterView } from '../../store/views';
import { Explained } from '../Chip';

const Thresholds = lazy(() => import('./Thresholds'));

export function boxLook({ current, marked }: Box): string {
  if (current) return 'border-tone bg-tone text-page';
  return marked ? 'border-tone text-tone' : 'border-line/60 text-soft';
}

/** Tapping a box shows what is noted at it, and this character's own thresholds. */
export function TrackBoxes({ view, track }: { view: CharacterView; track: Track }): ReactNode {
  const { status } = view;
  const thresholds = (): ReactNode => (
    <Suspense>
      <Thresholds view={view} />
    </Suspense>
  );

  return (
    <div>
      {status.tracks.length > 1 && (
        <p aria-hidden className="text-xs text-soft">
          {track.label}
        </p>
      )}
      <ol aria-label={track.label} className="columns-min-9 gap-1">
        {track.boxes.map((box, index) => (
          <li key={index} aria-current={box.current || undefined} data-severity={box.severity}>
            <Explained
              title={box.value ? `${box.label}: ${box.value}` : box.label}
              steps={box.notes}
              more={thresholds}
              className={clsx(
                'flex size-full min-h-13 flex-col items-center rounded-lg border pt-0.5 font-display font-semibold',
                boxLook(box),
              )}
            >
              <span className="max-w-full text-xs leading-tight">{box.label}</span>{' '}
              <span className="max-w-full text-2xl leading-none">{box.value}</span>
            </Explained>
          </li>
        ))}
      </ol>
    </div>
  );
}
