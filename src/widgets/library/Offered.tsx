import { Plus } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import type { System } from '../../engine/system';
import type { LogId } from '../../log/ids';
import { LIBRARY_KINDS, type LibraryItem, type LibraryKind } from '../../log/records/library';
import { Button } from '../../ui/Button';
import { useOffered } from './use-library';

interface OfferedProps {
  system: System;
  /** The party, or the lone character, whose library is offered beside the presets. */
  log: LogId;
  kind: Exclude<LibraryKind, 'encounters'>;
  isForPlayer?: boolean;
  shows?: (item: LibraryItem) => boolean;
  isOn?: (item: LibraryItem) => boolean;
  onPick: (item: LibraryItem) => void;
  /** Adds a button to make one up. */
  onMakeUp?: () => void;
}

/** A button for each thing that can be picked. */
export function Offered({ onMakeUp, ...offers }: OfferedProps): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5 text-sm empty:hidden">
      <Suspense>
        <Offers {...offers} />
      </Suspense>
      {onMakeUp && (
        <Button look="quiet" className="border-dashed border-line!" onClick={onMakeUp}>
          <Plus aria-hidden size={16} /> Make up a {LIBRARY_KINDS[offers.kind].one}
        </Button>
      )}
    </div>
  );
}

function Offers({ system, log, kind, isForPlayer, shows, isOn, onPick }: OfferedProps): ReactNode {
  return useOffered(system, log, kind, isForPlayer)
    .filter((item) => shows?.(item) ?? true)
    .map((item, index) => (
      <Button
        key={index}
        aria-pressed={isOn?.(item)}
        className="max-w-full"
        onClick={() => onPick(item)}
      >
        <span className="min-w-0">{item.name}</span>
      </Button>
    ));
}
