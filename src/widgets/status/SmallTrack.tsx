import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Track } from '../../engine/status';
import { boxLook } from './TrackBoxes';

/** A track on a card. Where the labels would not fit in a row, all but the current box show an initial. */
export function SmallTrack({ track, isNamed }: { track: Track; isNamed?: boolean }): ReactNode {
  return (
    <div className="flex items-center gap-1.5">
      {isNamed && (
        <span aria-hidden className="max-w-1/3 eyebrow">
          {track.label}
        </span>
      )}
      <ol aria-label={track.label} className="flex grow flex-wrap gap-0.5">
        {track.boxes.map((box, index) => (
          <li
            key={index}
            aria-current={box.current || undefined}
            data-severity={box.severity}
            data-initial={box.severity === 6 ? '†' : box.label.charAt(0)}
            className={clsx(
              'flex min-h-8 flex-1 flex-col items-center justify-center rounded-md border px-px font-display text-[0.6875rem] leading-[1.15] font-semibold whitespace-nowrap',
              !box.current && 'before:content-[attr(data-initial)] roomy-card:before:hidden',
              boxLook(box),
            )}
          >
            <span
              className={clsx(!box.current && 'sr-only whitespace-nowrap! roomy-card:not-sr-only')}
            >
              {box.label}
            </span>{' '}
            <span className="text-base leading-none">{box.value}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
