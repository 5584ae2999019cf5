import { clsx } from 'clsx';
import { lazy, Suspense, type ReactNode } from 'react';
import type { Box, Track } from '../../engine/status';
import type { CharacterView } from '../../table/views';
import { Explained } from '../Chip';

const Thresholds = lazy(() => import('./Thresholds'));

export function boxLook({ current, marked }: Box): string {
  if (current) return 'border-tone bg-fill text-on-fill';
  return marked ? 'border-tone text-tone' : 'border-line/50 text-soft';
}

/** Damage taken is large and bold. A band, which is damage that would land here, is small and plain. */
function BoxNumber({ box }: { box: Box }): ReactNode {
  if (box.value && !box.marked && !box.current)
    return <span className="text-base leading-tight">{box.value}</span>;
  if (box.value) return <span className="text-2xl leading-none">{box.value}</span>;
  return !box.current && <span className="font-sans font-normal">{box.band}</span>;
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
        <p aria-hidden className="eyebrow">
          {track.label}
        </p>
      )}
      <ol aria-label={track.label} className="flex flex-wrap gap-[3px]">
        {track.boxes.map((box, index) => (
          <li
            key={index}
            aria-current={box.current || undefined}
            data-severity={box.severity}
            className="flex-1 whitespace-nowrap"
          >
            <Explained
              title={box.value ? `${box.label}: ${box.value}` : box.label}
              steps={box.notes}
              more={thresholds}
              className={clsx(
                'flex size-full min-h-11.5 flex-col items-center justify-center rounded-lg border px-px font-display text-xs leading-normal font-semibold',
                boxLook(box),
              )}
            >
              <span className="leading-tight">{box.label}</span> <BoxNumber box={box} />
            </Explained>
          </li>
        ))}
      </ol>
    </div>
  );
}
