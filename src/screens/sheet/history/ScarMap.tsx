import type { ReactNode } from 'react';
import type { Region } from '../../../engine/status';
import { counted } from '../../../engine/words';
import { Body } from '../../../widgets/status/Body';
import { Hint, Panel } from '../../../ui/Page';

/** Everywhere that the character has ever been hurt, healed or not. */
export function ScarMap({ regions }: { regions: Region[] }): ReactNode {
  const scarred = regions.map(({ scars, injury, ...region }) => ({
    ...region,
    scars,
    injury: scars && { ...scars, mark: `${scars.count}`, lost: injury?.lost },
  }));
  return (
    <Panel title="Scars">
      <div className="flex flex-wrap items-center gap-4">
        <Body regions={scarred} className="h-44 lg:h-80" />
        <div className="min-w-0 flex-1 basis-36">
          {!scarred.some(({ scars }) => scars) && <Hint>Not a mark on them yet.</Hint>}
          <ul className="flex flex-col gap-1">
            {scarred.map(
              ({ id, label, scars }) =>
                scars && (
                  <li key={id} data-severity={scars.severity} className="leading-tight">
                    <span className="font-semibold text-tone">{label}</span>{' '}
                    <span className="text-sm text-soft">
                      {counted(scars.count, 'injury', 'injuries')}, at worst {scars.label}
                    </span>
                  </li>
                ),
            )}
          </ul>
        </div>
      </div>
    </Panel>
  );
}
