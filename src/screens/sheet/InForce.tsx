import type { ReactNode } from 'react';
import type { Tag } from '../../engine/status';
import type { CharacterView } from '../../table/views';
import { Hint, Panel } from '../../ui/Page';
import { GearList, hasGear } from './GearList';

/** What is in force now, spelt out, and the character's gear. */
export default function InForce({ view }: { view: CharacterView }): ReactNode {
  const { status } = view;
  const tags = [...status.conditions, ...status.lasting];
  return (
    <>
      <Panel title="In force now">
        <p data-severity={status.readiness.severity} className="font-semibold text-tone">
          {status.readiness.label}
        </p>
        {tags.length === 0 && <Hint>Nothing. The effects of each hit will be listed here.</Hint>}
        {tags.map((tag, index) => (
          <SpeltOut key={index} tag={tag} />
        ))}
      </Panel>
      {hasGear(view) && (
        <Panel title="Gear and talents">
          <GearList view={view} />
        </Panel>
      )}
    </>
  );
}

function SpeltOut({ tag }: { tag: Tag }): ReactNode {
  const lines = tag.explanation?.map(({ label, value }) => (value ? `${label}: ${value}` : label));
  return (
    <div className="border-t border-line/30 pt-2">
      <p data-severity={tag.severity} className="font-semibold text-tone">
        {tag.label}
      </p>
      {lines && <Hint>{lines.join(' · ')}</Hint>}
    </div>
  );
}
