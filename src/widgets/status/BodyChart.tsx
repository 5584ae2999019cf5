import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { BodyPart, Region, Status } from '../../engine/status';
import { Body } from './Body';

/** Where a region's boxes stand: beside its part, once there is room for three columns. */
const PLACES: Record<BodyPart, string> = {
  head: '@[17rem]:[grid-area:1/1]',
  rightArm: '@[17rem]:[grid-area:2/1]',
  rightLeg: '@[17rem]:[grid-area:4/1]',
  torso: '@[17rem]:[grid-area:1/3]',
  leftArm: '@[17rem]:[grid-area:2/3]',
  groin: '@[17rem]:[grid-area:3/3]',
  leftLeg: '@[17rem]:[grid-area:4/3]',
};

interface BodyChartProps {
  status: Status;
  /** Absent where the sheet can only be looked at. */
  onHit?: (location: string | undefined) => void;
}

/** The hit-location chart. It fills the height that it is given. */
export function BodyChart({ status, onHit }: BodyChartProps): ReactNode {
  return (
    <div
      role="group"
      aria-label="Hit locations"
      className="@container mx-auto grid w-full max-w-lg grow pt-1"
    >
      <div className="grid min-h-72 grid-cols-1 @[17rem]:max-h-[130cqw] items-center gap-1 @[17rem]:grid-cols-[auto_1fr_auto] @[17rem]:grid-rows-4">
        <div className="relative h-full min-h-[280px] @[17rem]:-mx-4 @[17rem]:[grid-area:1/2/5/3]">
          <Body
            regions={status.regions}
            overall={status.severity}
            className="absolute inset-0 size-full"
            onTap={onHit && ((region) => onHit(region?.id))}
          />
        </div>
        {status.regions.map((region) => (
          <RegionButton key={region.id} region={region} onHit={onHit} />
        ))}
      </div>
    </div>
  );
}

function RegionButton({
  region,
  onHit,
}: { region: Region } & Pick<BodyChartProps, 'onHit'>): ReactNode {
  const { id, label, rolls, parts, injury, cells } = region;
  const spoken = [
    rolls ? `${label} · ${rolls}` : label,
    injury?.label,
    ...cells.map((cell) => [cell.label, cell.value, cell.note].filter(Boolean).join(' ')),
  ];
  return (
    <button
      type="button"
      aria-label={spoken.filter(Boolean).join(', ')}
      disabled={!onHit}
      className={clsx(
        'relative min-h-11 min-w-11 rounded-lg text-left font-display font-semibold',
        PLACES[parts[0] ?? 'torso'],
      )}
      onClick={() => onHit?.(id)}
    >
      <span data-severity={injury?.severity} className="block text-sm text-tone">
        {label} {rolls && <span className="text-soft">· {rolls}</span>}
      </span>
      <span className="flex gap-0.5">
        {cells.map(({ heading, value, severity, note }, index) => (
          <span
            key={index}
            data-severity={severity}
            className={clsx(
              'flex min-h-9 min-w-[1.3rem] flex-col items-center rounded-md border px-px text-tone',
              severity === undefined ? 'border-line/50' : 'border-tone bg-tone/12',
              note && 'border-dashed',
            )}
          >
            <span className="text-[0.6875rem] leading-tight text-soft">{heading}</span>
            <span className="text-lg leading-none">{value}</span>
          </span>
        ))}
      </span>
    </button>
  );
}
