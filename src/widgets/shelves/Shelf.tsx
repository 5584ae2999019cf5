import { useState, type ReactNode } from 'react';
import type { System } from '../../engine/system';
import { kindOf, type LogId } from '../../log/ids';
import type { Foes } from '../../log/records/encounters';
import {
  LIBRARY_KINDS,
  kindShape,
  type LibraryItem,
  type LibraryKind,
} from '../../log/records/library';
import type { Rules } from '../../log/records/rules';
import { newId } from '../../store/command';
import { useStore } from '../../store/state';
import { isSameName, type Kept } from '../../table/library';
import { blankFoes, FoesDialog } from '../foes/FoesDialog';
import { ItemDialog } from '../form/ItemDialog';
import { blankItem } from '../form/ItemList';
import { deleteWithUndo, keepOrTell } from '../library/changes';
import { describeItem } from '../library/describe';
import { ItemRow } from '../library/ItemRow';
import { Offered } from '../library/Offered';
import { useLibrary } from '../library/use-library';

interface ShelfProps {
  system: System;
  log: LogId;
  kind: Exclude<LibraryKind, 'encounters'>;
}

/** The library's items of one kind. Picking a preset opens a copy of it, to be changed and kept. */
export function Shelf({ system, log, kind }: ShelfProps): ReactNode {
  const items = useLibrary(log, kind);
  const { options } = useStore(({ snapshots }) => snapshots[log]?.record.rules as Rules);
  const [open, setOpen] = useState<Kept>();
  if (!kindShape(system, kind)) return null;

  const { heading } = LIBRARY_KINDS[kind];
  const close = (): void => setOpen(undefined);
  const openNew = (item: LibraryItem): void =>
    setOpen({ ...item, id: newId(), isPrivate: kind === 'foes' });

  async function keep(item: Kept): Promise<void> {
    if (await keepOrTell(log, kind, item, item.id)) close();
  }

  return (
    <div role="group" aria-label={heading} className="flex min-w-0 flex-col gap-1.5">
      <p aria-hidden className="eyebrow">
        {heading}
      </p>
      <ul className="flex flex-col gap-1.5 empty:hidden">
        {items.map((item) => (
          <ItemRow
            key={item.id}
            name={item.name}
            remark={item.isPrivate && kind !== 'foes' && 'hidden from players'}
            description={describeItem(system, kind, item, options)}
            onOpen={() => setOpen(item)}
            onRemove={() => void deleteWithUndo(log, kind, item)}
          />
        ))}
      </ul>
      <Offered
        {...{ system, kind }}
        log=""
        shows={(preset) => !items.some((item) => isSameName(item, preset))}
        onPick={openNew}
        onMakeUp={() => openNew(kind === 'foes' ? blankFoes(system) : blankItem(system, kind))}
      />
      {open &&
        (kind === 'foes' ? (
          <FoesDialog
            party={log}
            title={open.name || 'New foe'}
            opened={open as unknown as Kept<Foes>}
            button="Save"
            onSave={keep}
            onClose={close}
          />
        ) : (
          <ItemDialog
            isInLibrary
            {...{ system, kind }}
            item={open}
            keeping={{ keeps: true, isPrivate: open.isPrivate }}
            mayHide={kindOf(log) === 'party'}
            onSave={(item, { isPrivate }) => void keep({ ...item, isPrivate })}
            onClose={close}
          />
        ))}
    </div>
  );
}
