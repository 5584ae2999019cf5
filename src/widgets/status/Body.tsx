import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { keysOf } from '../../engine/fields';
import type { Region, Severity } from '../../engine/status';
import './body.css';
import { BEAST } from './beast';
import { HUMAN, type Figure, type Shape } from './figure';

export type DrawnRegion = Pick<Region, 'id' | 'parts' | 'injury' | 'bionic' | 'shield'>;

/** What there is to draw. A `Status` is one. */
export interface Likeness {
  regions: DrawnRegion[];
  fourLegged?: boolean;
  /** Colours the whole figure, where it has no regions. */
  severity?: Severity;
}

interface BodyProps {
  of: Likeness;
  /** The id of the region that is being hit. */
  lit?: string | string[];
  /** Leaves out the marks, which a small figure has no room for. */
  small?: boolean;
  className?: string;
  onTap?: (location: string | undefined) => void;
}

/** A picture only: whatever shows it says the same in words, and offers real buttons. */
export function Body({ of, lit, small, className, onTap }: BodyProps): ReactNode {
  const { regions, fourLegged, severity: overall } = of;
  const figure = fourLegged ? BEAST : HUMAN;
  return (
    <svg
      viewBox="0 0 200 420"
      aria-hidden
      strokeLinecap="round"
      strokeLinejoin="round"
      strokeWidth={small ? 1.8 : 1}
      className={clsx('overflow-visible', regions.length === 0 && 'all-over', className)}
    >
      {keysOf(figure).map((name) => {
        const region = regions.find(({ parts }) => parts.includes(name));
        const severity = regions.length > 0 ? region?.injury?.severity : overall || undefined;
        const isLit = region !== undefined && [lit].flat().includes(region.id);
        const { shape, halves } = figure[name];
        return (
          <g
            key={name}
            data-part={name}
            data-severity={severity}
            data-lit={isLit || undefined}
            className={clsx('body-part', onTap && 'cursor-pointer hover:[filter:brightness(1.25)]')}
            onClick={onTap && (() => onTap(region?.id))}
          >
            {halves.map((transform, index) => (
              <g key={index} transform={transform}>
                <Half shape={shape} region={region} />
              </g>
            ))}
          </g>
        );
      })}
      {!small && regions.map((region) => <Mark key={region.id} {...{ region, figure }} />)}
    </svg>
  );
}

function Half({ shape, region }: { shape: Shape; region?: DrawnRegion }): ReactNode {
  const isLost = region?.injury?.lost;
  const isBionic = region?.bionic && !isLost;
  return (
    <>
      <path
        d={shape.outline}
        strokeWidth={shape.isInset ? 0 : undefined}
        className={isLost ? 'ghost' : isBionic ? 'metal' : 'flesh'}
      />
      {isLost && <path d={shape.stump} className="flesh" />}
      {!isLost && (
        <path
          d={isBionic ? (shape.machinery ?? shape.muscles) : shape.muscles}
          className={isBionic ? 'machinery' : 'muscles'}
        />
      )}
      {region?.shield !== undefined && (
        <path
          d="M31 166q10 7 21 7c1 22-6 37-21 46-15-9-22-24-21-46q11 0 21-7z"
          className="shield"
        />
      )}
    </>
  );
}

/** Names the hurt on the body, so that colour is not the only sign of it. */
function Mark({ region, figure }: { region: DrawnRegion; figure: Figure }): ReactNode {
  const { parts, injury } = region;
  if (!injury?.mark) return null;
  const [x, y] = figure[parts[0] ?? 'torso'].at;
  const width = 12 + 5.2 * injury.mark.length;
  return (
    <g data-severity={injury.severity} transform={`translate(${x} ${y})`} pointerEvents="none">
      <rect
        x={-width / 2}
        y={-9}
        width={width}
        height={18}
        rx={9}
        className="fill-page stroke-tone"
      />
      <text
        y={4.5}
        textAnchor="middle"
        fontSize={13}
        className="fill-tone font-display font-semibold"
      >
        {injury.mark}
      </text>
    </g>
  );
}
