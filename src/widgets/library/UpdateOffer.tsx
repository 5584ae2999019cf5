import { Suspense, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import type { GearKind, LibraryItem } from '../../log/records/library';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/Page';
import { useLoaded } from '../../ui/use-loaded';
import { describeItem } from './describe';
import { withNewerPreset } from './newer-preset';

interface UpdateOfferProps {
  system: System;
  kind: GearKind;
  items: Data[];
  options: Data;
  /** Given the item as it would be, with the id that it has. */
  onUpdate: (item: LibraryItem) => void;
}

/** Stored gear never changes by itself. This offers today's numbers for what equals an old preset. */
export function UpdateOffer(props: UpdateOfferProps): ReactNode {
  return (
    <Suspense>
      <Offers {...props} />
    </Suspense>
  );
}

function Offers({ system, kind, items, options, onUpdate }: UpdateOfferProps): ReactNode {
  const presets = useLoaded(system.presets);
  return items
    .flatMap((item) => withNewerPreset(system, presets, kind, item) ?? [])
    .map((item) => (
      <div
        key={item.id}
        className="flex items-center justify-between gap-2 rounded-xl border border-dashed border-line px-2.5 py-1.5"
      >
        <Hint>
          The preset for {item.name} is now: {describeItem(system, kind, item, options)}
        </Hint>
        <Button
          once
          className="shrink-0 text-sm"
          aria-label={`Update ${item.name}`}
          onClick={() => onUpdate(item)}
        >
          Update
        </Button>
      </div>
    ));
}
