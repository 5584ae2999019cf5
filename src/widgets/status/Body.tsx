import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { BodyPart, Region } from '../../engine/status';

const ARM =
  'M56 84c-10 3-16 11-17 23-1 13-2 26-6 40-5 15-9 33-12 55-4 6-8 13-9 20 0 3 3 3 5 0l3-4-2 16c0 5 11 7 14 1 3-8 5-19 5-29 6-15 13-32 16-50 3-10 6-21 7-32-3-13-4-27-4-40z';
const LEG =
  'M63 204c11 9 20 20 27 34h7c0 22-3 44-7 64 1 20 0 40-3 60-1 10-2 19-1 27l2 18c0 4-3 6-8 6H62c-4 0-4-4-1-7l9-14c0-14-3-29-5-44-2-16 0-31 2-46-6-30-9-64-4-98z';

/** The figure faces the reader, so its right side is on the left. `at` is where its mark goes. */
const PARTS: Record<BodyPart, { path: string; at: [number, number]; mirrored?: boolean }> = {
  head: {
    path: 'M100 4c-16 0-26 11-26 28 0 11 5 22 12 28v9c4 3 9 4 14 4s10-1 14-4v-9c7-6 12-17 12-28 0-17-10-28-26-28z',
    at: [100, 35],
  },
  torso: {
    path: 'M83 73c5 3 11 4 17 4s12-1 17-4c6 5 15 7 23 10 0 14-1 27-4 40-3 16-6 29-6 43 0 6 1 11 2 16-10 4-21 6-32 6s-22-2-32-6c1-5 2-10 2-16 0-14-3-27-6-43-3-13-4-26-4-40 8-3 17-5 23-10z',
    at: [100, 128],
  },
  groin: {
    path: 'M67 186c10 4 21 6 33 6s23-2 33-6l3 13c-12 9-22 22-29 35h-14c-7-13-17-26-29-35z',
    at: [100, 210],
  },
  rightArm: { path: ARM, at: [46, 136] },
  leftArm: { path: ARM, at: [154, 136], mirrored: true },
  rightLeg: { path: LEG, at: [78, 262] },
  leftLeg: { path: LEG, at: [122, 262], mirrored: true },
};

type Hurt = NonNullable<Region['injury']>;

interface BodyProps {
  regions: Region[];
  /** Colours the whole figure, for a system with no hit locations. */
  overall?: Hurt['severity'];
  /** Leaves out the marks, which a small figure has no room for. */
  small?: boolean;
  className?: string;
  onTap?: (region: Region | undefined) => void;
}

/** A picture only: whatever shows it says the same in words, and offers real buttons. */
export function Body({ regions, overall, small, className, onTap }: BodyProps): ReactNode {
  const everywhere = regions.length === 0 && overall ? { severity: overall } : undefined;
  return (
    <svg viewBox="0 0 200 418" aria-hidden className={className}>
      {Object.entries(PARTS).map(([name, { path, at, mirrored }]) => {
        const region = regions.find(({ parts }) => parts.includes(name as BodyPart));
        const hurt: Partial<Hurt> | undefined = region?.injury ?? everywhere;
        const mark = !small && region?.parts[0] === name && hurt?.mark;
        return (
          <g
            key={name}
            data-part={name}
            data-severity={hurt?.severity}
            className={clsx(onTap && 'cursor-pointer hover:brightness-125')}
            onClick={onTap && (() => onTap(region))}
          >
            <path
              d={path}
              transform={mirrored ? 'matrix(-1 0 0 1 200 0)' : undefined}
              strokeWidth={small ? 3 : 1.5}
              strokeDasharray={hurt?.lost ? '5 5' : undefined}
              className={clsx(
                hurt ? 'stroke-tone' : 'fill-control stroke-line',
                hurt && (hurt.lost ? 'fill-tone/15' : 'fill-tone'),
              )}
            />
            {mark && (
              <text
                x={at[0]}
                y={at[1]}
                textAnchor="middle"
                dominantBaseline="central"
                className={clsx(
                  'font-display text-[26px] font-semibold',
                  hurt.lost ? 'fill-tone' : 'fill-page',
                )}
              >
                {mark}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
