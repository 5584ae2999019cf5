import { use, useMemo, useState, type ReactNode } from 'react';
import { showGore, useSetting } from '../../store/settings';
import type { CharacterView } from '../../store/views';
import { LinkButton } from '../../ui/Button';
import { ChartTable } from '../../widgets/ChartTable';
import { Hint, Panel } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { paths } from '../../widgets/paths';
import { guideOf } from '../../widgets/guides';
import InForce from './InForce';

export default function EffectsTab({ view }: { view: CharacterView }): ReactNode {
  const { system, rules } = view;
  const guide = use(guideOf(system));
  const views = useMemo(() => guide.reference(rules.options, rules.tableSets), [guide, rules]);
  const [chosen, setChosen] = useState(0);
  const isGory = useSetting(showGore);
  const shown = views[chosen] ?? views[0];

  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[2fr_3fr]">
      <div className="flex min-w-0 flex-col gap-3">
        <InForce view={view} />
      </div>
      <Panel
        title="Effects sheet"
        tools={system.tables && <LinkButton to={paths.tables(view.log)}>Edit tables</LinkButton>}
      >
        {views.length > 1 && (
          <Segmented
            label="Show the effects for"
            options={views.map(({ label }, index) => [index, label])}
            value={chosen}
            onChange={setChosen}
          />
        )}
        {shown?.note && <Hint>{shown.note}</Hint>}
        {shown?.charts.map((chart) => (
          <ChartTable key={chart.title} chart={chart} showStories={isGory} />
        ))}
      </Panel>
    </div>
  );
}
