import { clsx } from 'clsx';
import { Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BodyPart, Cell, Region, Status } from '../../engine/status';
import { Term } from '../Glossed';
import { Steps } from '../Steps';
import { Body } from './Body';

/** Where a region's boxes stand: beside its part, once there is room for three columns. */
const PLACES: Record<BodyPart, string> = {
  head: 'min-[19rem]:[grid-area:1/1] self-start',
  rightArm: 'min-[19rem]:[grid-area:2/1] self-start',
  rightLeg: 'min-[19rem]:[grid-area:4/1]',
  torso: 'min-[19rem]:[grid-area:1/3] self-start',
  leftArm: 'min-[19rem]:[grid-area:2/3] self-start',
  groin: 'min-[19rem]:[grid-area:3/3] self-end',
  leftLeg: 'min-[19rem]:[grid-area:4/3]',
};

const ON_THE_LEFT: BodyPart[] = ['head', 'rightArm', 'rightLeg'];

interface BodyChartProps {
  status: Status;
  /** The location that is being hit. */
  lit?: string;
  /** Absent where the sheet can only be looked at. */
  onHit?: (location: string | undefined) => void;
}

/** The hit-location chart. It fills the height that it is given. */
export function BodyChart({ status, lit, onHit }: BodyChartProps): ReactNode {
  return (
    <div role="group" aria-label="Hit locations" className="mx-auto grid w-full max-w-lg grow pt-1">
      <div className="backdrop grid min-h-64 grid-cols-1 items-center gap-1 min-[19rem]:max-h-[min(150vw,42rem)] min-[19rem]:grid-cols-[minmax(5.5rem,auto)_1fr_minmax(5.5rem,auto)] min-[19rem]:grid-rows-[repeat(4,auto)]">
        <div className="relative h-full min-h-64 min-[19rem]:-mx-6 min-[19rem]:[grid-area:1/2/5/3]">
          <Body of={status} lit={lit} className="absolute inset-0 size-full" onTap={onHit} />
        </div>
        {status.regions.map((region) => (
          <RegionButton key={region.id} region={region} onHit={onHit} />
        ))}
        {status.regions[0] && <Legend region={status.regions[0]} />}
      </div>
    </div>
  );
}

/** Says what the letters over a location's boxes stand for. A tap on the boxes starts a hit. */
function Legend({ region: { label, cells } }: { region: Region }): ReactNode {
  if (cells.length < 2 || cells.some(({ heading }) => heading.length > 1)) return null;
  return (
    <div className="self-center text-xs text-soft min-[19rem]:[grid-area:3/1] print:hidden">
      <Term term={`${cells.map(({ heading }) => heading).join(' ')}?`}>
        <p className="pb-2">Each location has its own numbers. For the {label.toLowerCase()}:</p>
        <Steps
          steps={cells.map((cell) => ({
            label: cell.heading,
            value: `${cell.label} ${cell.value}`,
          }))}
        />
      </Term>
    </div>
  );
}

function RegionButton({
  region,
  onHit,
}: { region: Region } & Pick<BodyChartProps, 'onHit'>): ReactNode {
  const { id, label, rolls, parts, injury, cells, covering, bionic, shield } = region;
  const [part = 'torso'] = parts;
  const caption = [bionic && 'Bionic', covering].filter(Boolean).join(', ');
  const spoken = [
    rolls ? `${label} · ${rolls}` : label,
    injury?.label,
    caption,
    shield && `Shield ${shield}`,
    ...cells.map((cell) => [cell.label, cell.value, cell.note].filter(Boolean).join(' ')),
  ];
  return (
    <button
      type="button"
      aria-label={spoken.filter(Boolean).join(', ')}
      disabled={!onHit}
      className={clsx(
        'relative flex min-h-11 min-w-11 flex-col rounded-lg font-display font-semibold',
        // Clears the ornament from behind the words.
        '[text-shadow:0_0_3px_var(--page),0_0_3px_var(--page),0_0_3px_var(--page)]',
        PLACES[part],
        ON_THE_LEFT.includes(part)
          ? 'items-start justify-self-start text-left'
          : 'items-start text-left min-[19rem]:items-end min-[19rem]:justify-self-end min-[19rem]:text-right',
      )}
      onClick={() => onHit?.(id)}
    >
      <span data-severity={injury?.severity} className="text-sm whitespace-nowrap text-tone">
        {label}{' '}
        {rolls && <span className="font-sans text-xs font-normal text-soft">· {rolls}</span>}
      </span>
      <span className="flex gap-0.5">
        {merged(cells).map(({ heading, value, severity, note }, index) => (
          <span
            key={index}
            data-severity={severity}
            className={clsx(
              'flex min-h-9 min-w-[1.3rem] flex-col items-center rounded-md border bg-page px-px text-tone only:min-w-12',
              severity === undefined ? 'border-line/50' : 'border-tone',
              note && 'border-dashed',
            )}
          >
            <span className="text-[0.6875rem] leading-tight text-soft">{heading}</span>
            <span className="text-lg leading-none">{value}</span>
          </span>
        ))}
      </span>
      {shield && (
        <span className="flex items-center gap-0.5 text-sm text-steel">
          <Shield aria-hidden size="0.9em" /> Shield {shield}
        </span>
      )}
      <span className="max-w-22 font-sans text-xs leading-tight font-normal text-soft">
        {caption}
      </span>
    </button>
  );
}

/** Boxes that all say the same become one, under all their headings. */
function merged(cells: Cell[]): Cell[] {
  const [first] = cells;
  if (!first || cells.some(({ value, note }) => value !== first.value || note !== first.note)) {
    return cells;
  }
  return [{ ...first, heading: cells.map(({ heading }) => heading).join(' ') }];
}
