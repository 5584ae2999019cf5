import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Status } from '../../engine/status';
import { Body } from '../../widgets/status/Body';
import { penaltiesInWords } from '../../widgets/status/penalties';
import { ChartTable } from '../../widgets/ChartTable';
import type { PrintedBox, PrintedSheet } from './printed-sheet';

interface CharacterPageProps {
  systemName: string;
  sheet: PrintedSheet;
}

export function CharacterPage({ systemName, sheet }: CharacterPageProps): ReactNode {
  const { name, status, thresholds, tallies, kit, houseRules } = sheet;
  const hasRegions = status.regions.length > 0;
  return (
    <>
      <div className="flex items-end justify-between gap-[2em] border-b">
        <h2 className="min-w-0">{name ?? 'Name'}</h2>
        <p className="shrink-0 text-right">
          <span className="block">{systemName}</span>
          {name !== undefined && (
            <strong className="font-semibold">
              {status.headline} · {status.vitals} · {penaltiesInWords(status)}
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
      {tallies.length > 0 && <Boxes boxes={tallies} />}
      <div className={clsx('grid grid-cols-2 gap-[1.5em]', !hasRegions && 'grow')}>
        <div className="flex min-w-0 flex-col gap-[0.8em]">
          {hasRegions ? <Locations {...status} /> : <Notes {...{ status, kit }} />}
        </div>
        <div className="flex min-w-0 flex-col gap-[0.8em]">
          {thresholds.map((chart, index) => (
            <ChartTable key={index} chart={chart} />
          ))}
        </div>
      </div>
      {hasRegions && (
        <div className="grid grow grid-cols-3 gap-[0.6em]">
          <Notes {...{ status, kit }} />
        </div>
      )}
      {houseRules.length > 0 && (
        <p>
          <strong className="font-semibold">House rules.</strong> {houseRules.join('. ')}.
        </p>
      )}
    </>
  );
}

function Boxes({ boxes }: { boxes: PrintedBox[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-[0.3em]">
      {boxes.map(({ label, value, band, current }, index) => (
        <li key={index} aria-current={current || undefined} className="paper-box min-w-fit! flex-1">
          <small>{label}</small> <b>{value ?? <small>{band}</small>}</b>
        </li>
      ))}
    </ul>
  );
}

function Locations({ regions, fourLegged }: Status): ReactNode {
  return (
    <div className="grid grow grid-cols-[2fr_3fr] gap-[0.8em]">
      <Body of={{ regions, fourLegged }} className="w-full self-center" />
      <div className="flex min-w-0 flex-col justify-between gap-[0.3em]">
        {regions.map(({ id, label, rolls, injury, cells, bionic, shield }) => (
          <div key={id}>
            <p>
              <strong className="font-semibold">{label}</strong>
              {[rolls, injury?.label, bionic && 'bionic', shield && `shield ${shield}`].map(
                (words) => words && ` · ${words}`,
              )}
            </p>
            <Boxes boxes={cells.map(({ heading, value }) => ({ label: heading, value }))} />
          </div>
        ))}
      </div>
    </div>
  );
}

function Notes({ status, kit }: { status: Status; kit: string[] }): ReactNode {
  const injuries = status.injuries.map(({ box, name, effects }) => `${box} · ${name}: ${effects}`);
  const [conditions = [], lasting = []] = [status.conditions, status.lasting].map((tags) =>
    tags.filter(({ isInjury }) => !isInjury).map(({ label }) => label),
  );
  return (
    <>
      <Written title="Injuries and conditions" lines={[...injuries, ...conditions]} />
      <Written title="Lasting costs" lines={lasting} />
      <Written title="Weapons, gear and talents" lines={kit} />
    </>
  );
}

/** What is on the sheet now, and room to write more. */
function Written({ title, lines }: { title: string; lines: string[] }): ReactNode {
  return (
    <div className="min-h-[7em] min-w-0 grow rounded-[0.3em] border p-[0.5em]">
      <h3>{title}</h3>
      <ul className="pl-[0.8em] -indent-[0.8em]">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
