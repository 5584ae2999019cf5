import type { ReactNode } from 'react';
import type { CharacterView } from '../../table/views';
import { LinkButton } from '../../ui/Button';
import { Panel } from '../../ui/Page';
import { paths } from '../../widgets/paths';
import CurrentValues from './CurrentValues';
import { EffectsSheet } from './EffectsSheet';
import InForce from './InForce';

export default function EffectsTab({ view }: { view: CharacterView }): ReactNode {
  const { system, log } = view;
  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[2fr_3fr] lg:grid-rows-[auto_1fr]">
      <CurrentValues view={view} />
      <div className="min-w-0 lg:row-span-2">
        <Panel
          title="Effects sheet"
          tools={system.tables && <LinkButton to={paths.tables(log)}>Edit tables</LinkButton>}
        >
          <EffectsSheet view={view} />
        </Panel>
      </div>
      <div className="flex min-w-0 flex-col gap-3">
        <InForce view={view} />
      </div>
    </div>
  );
}
