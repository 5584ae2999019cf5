import { Fragment, type ReactNode } from 'react';
import type { ReferenceView } from '../../engine/status';
import { ChartTable } from '../../widgets/ChartTable';

interface EffectsPageProps {
  title: string;
  views: ReferenceView[];
  showStories: boolean;
}

export function EffectsPage({ title, views, showStories }: EffectsPageProps): ReactNode {
  return (
    <>
      <h2 className="border-b">{title} · Effects</h2>
      <div className="columns-2 gap-[1.5em] *:mb-[0.7em]">
        {views.map(({ label, note, charts }, view) => (
          <Fragment key={view}>
            {note && (
              <p className="break-after-avoid">
                <strong className="font-semibold">{label}.</strong> {note}
              </p>
            )}
            {charts.map((chart, index) => (
              <div key={index} className="break-inside-avoid">
                <ChartTable chart={chart} showStories={showStories} />
              </div>
            ))}
          </Fragment>
        ))}
      </div>
    </>
  );
}
