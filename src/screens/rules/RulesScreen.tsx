import type { ReactNode } from 'react';
import { type Guide, inWordsOf } from '../../engine/system';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import type { Rules } from '../../log/records/rules';
import { tableNow, useStore } from '../../store/state';
import { useSystem } from '../../store/views';
import { registry } from '../../systems/registry';
import { maySetRules } from '../../table/views';
import { LinkButton } from '../../ui/Button';
import { Hint, Page, Panel } from '../../ui/Page';
import { useLoaded } from '../../ui/use-loaded';
import { paths } from '../../widgets/paths';
import { Missing } from '../../widgets/Missing';
import { HouseRules } from './HouseRules';
import { GearShelves } from '../../widgets/shelves/GearShelves';
import { useRulesHolder } from '../../store/rules-holder';

export default function RulesScreen({ log: opened }: { log: LogId }): ReactNode {
  const log = useRulesHolder(opened);
  const record = useStore(({ snapshots }) => snapshots[log]?.record);
  const rules = record?.rules as Rules | undefined;
  const system = inWordsOf(useSystem(systemIdOf(log)), rules?.options);
  const guide = useLoaded(system.guide);
  if (!record?.present || !rules) return <Missing />;

  return (
    <Page title="Rules" back={wayBack(opened)}>
      <div>
        <p className="text-lg font-semibold">{registry[systemIdOf(log)]?.name}</p>
        <Hint>{guide.credit}</Hint>
      </div>
      <HouseRules log={log} system={system} rules={rules} owner={record.name as string} />
      {system.tables && <LinkButton to={paths.tables(log)}>Injury tables</LinkButton>}
      {maySetRules(tableNow(), log) && <GearShelves {...{ log, system }} />}
      <GuidePanels guide={guide} />
    </Page>
  );
}

/** A player has no board, so the party's rules lead back to wherever the app would open. */
function wayBack(log: LogId): string {
  return kindOf(log) === 'party' && !maySetRules(tableNow(), log) ? '/' : paths.of(log);
}

function GuidePanels({ guide: { sections, rulings } }: { guide: Guide }): ReactNode {
  return (
    <>
      {sections.map(({ heading, paragraphs }) => (
        <Panel key={heading} title={heading}>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </Panel>
      ))}
      <Panel title="Rulings">
        <Hint>
          Where the original is silent or at odds with itself, Fleshwound reads it this way. These
          are not the author’s rules.
        </Hint>
        <ul className="flex list-disc flex-col gap-1.5 pl-5 marker:text-soft">
          {rulings.map((ruling) => (
            <li key={ruling}>{ruling}</li>
          ))}
        </ul>
      </Panel>
    </>
  );
}
