import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Region, Status, Tag } from '../../engine/status';
import { Body } from '../../widgets/status/Body';
import { ChartTable } from '../../widgets/ChartTable';
import type { PrintedSheet } from './printed-sheet';

interface CharacterPageProps {
  systemName: string;
  sheet: PrintedSheet;
}

export function CharacterPage({ systemName, sheet }: CharacterPageProps): ReactNode {
  const { name, status, thresholds } = sheet;
  const hasRegions = status.regions.length > 0;
  return (
    <>
      <div className="flex items-end justify-between gap-[2em] border-b">
        <h2 className="min-w-0">{name ?? 'Name'}</h2>
        <p className="shrink-0 text-right">
          <span className="block">{systemName}</span>
          {name !== undefined && (
            <strong className="font-semibold">
              {status.headline} · {status.vitals} · {status.penalty.label}
            </strong>
          )}
        </p>
      </div>
      <Boxes boxes={status.figures} />
      {status.tracks.map((track) => (
        <div key={track.label}>
          <h3>{track.label}</h3>
          <Boxes boxes={track.boxes} />
        </div>
      ))}
      <div className={clsx('grid grid-cols-2 gap-[1.5em]', !hasRegions && 'grow')}>
        <div className="flex min-w-0 flex-col gap-[0.8em]">
          {hasRegions ? <Locations regions={status.regions} /> : <Notes status={status} />}
        </div>
        <div className="flex min-w-0 flex-col gap-[0.8em]">
          {thresholds.map((chart, index) => (
            <ChartTable key={index} chart={chart} />
          ))}
        </div>
      </div>
      {hasRegions && (
        <div className="grid grow grid-cols-2 gap-[1.5em]">
          <Notes status={status} />
        </div>
      )}
    </>
  );
}

interface PrintedBox {
  label: string;
  value?: string;
  current?: boolean;
}

function Boxes({ boxes }: { boxes: PrintedBox[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-[0.3em]">
      {boxes.map(({ label, value, current }, index) => (
        <li key={index} aria-current={current || undefined} className="paper-box min-w-fit! flex-1">
          <small>{label}</small> <b>{value}</b>
        </li>
      ))}
    </ul>
  );
}

function Locations({ regions }: { regions: Region[] }): ReactNode {
  return (
    <div className="grid grow grid-cols-[2fr_3fr] gap-[0.8em]">
      <Body regions={regions} className="w-full self-center" />
      <div className="flex min-w-0 flex-col justify-between gap-[0.3em]">
        {regions.map(({ id, label, rolls, injury, cells }) => (
          <div key={id}>
            <p>
              <strong className="font-semibold">{label}</strong>
              {[rolls, injury?.label].map((words) => words && ` · ${words}`)}
            </p>
            <Boxes boxes={cells.map(({ heading, value }) => ({ label: heading, value }))} />
          </div>
        ))}
      </div>
    </div>
  );
}

function Notes({ status }: { status: Status }): ReactNode {
  const injuries = status.tracks.flatMap(({ boxes }) =>
    boxes.flatMap(({ marked, severity, label, notes }) =>
      marked && severity > 0
        ? notes.map((note) => ({
            label: [label, note.label, note.value].filter(Boolean).join(' · '),
          }))
        : [],
    ),
  );
  return (
    <>
      <Written title="Injuries and conditions" tags={[...injuries, ...status.conditions]} />
      <Written title="Lasting costs" tags={status.lasting} />
    </>
  );
}

/** What is on the sheet now, and room to write more. */
function Written({ title, tags }: { title: string; tags: Tag[] }): ReactNode {
  return (
    <div className="min-h-[7em] min-w-0 grow rounded-[0.3em] border p-[0.5em]">
      <h3>{title}</h3>
      <ul>
        {tags.map(({ label }, index) => (
          <li key={index}>{label}</li>
        ))}
      </ul>
    </div>
  );
}
