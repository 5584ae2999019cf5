import { useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import { playStateOf } from '../../engine/fight';
import type { System } from '../../engine/system';
import { isPassing, type Trait } from '../../engine/traits';
import { kindOf, type LogId } from '../../log/ids';
import {
  LIBRARY_KINDS,
  MOST_CARRIED,
  kindShape,
  type GearKind,
  type LibraryItem,
} from '../../log/records/library';
import type { Rules } from '../../log/records/rules';
import { newId } from '../../store/command';
import { useStore } from '../../store/state';
import { isSameName } from '../../table/library';
import { maySetRules } from '../../table/views';
import { Hint } from '../../ui/Page';
import { keepOrTell } from '../library/changes';
import { describeItem } from '../library/describe';
import { ItemRow } from '../library/ItemRow';
import { Offered } from '../library/Offered';
import { UpdateOffer } from '../library/UpdateOffer';
import { ItemDialog, type Keeping } from './ItemDialog';

interface ItemListProps {
  system: System;
  kind: GearKind;
  items: Data[];
  onChange: (items: LibraryItem[]) => void;
  /** The party, or the lone character, whose library is offered beside the presets. */
  rulesLog?: LogId;
  /** Leaves out what is private, or only for foes. */
  isForPlayer?: boolean;
}

/** What someone carries: picked with one tap each, made up, changed and removed. */
export function ItemList(props: ItemListProps): ReactNode {
  const { system, kind, onChange, rulesLog = '', isForPlayer } = props;
  const items = props.items as LibraryItem[];
  const rules = useStore(({ snapshots }) => snapshots[rulesLog]?.record.rules as Rules | undefined);
  const mayKeep = useStore((state) => Boolean(rules) && maySetRules(state, rulesLog));
  const [open, setOpen] = useState<LibraryItem>();
  const shape = kindShape(system, kind);
  if (!shape) return null;

  const { heading } = LIBRARY_KINDS[kind];
  const options = rules?.options ?? system.options.initial;
  const isFull = items.length >= MOST_CARRIED;
  const remove = (item: LibraryItem): void => onChange(items.filter((each) => each !== item));

  function pick(offered: LibraryItem): void {
    const had = items.findLast((item) => isSameName(item, offered));
    if (had) remove(had);
    else if (!isFull) onChange([...items, { ...offered, id: newId() }]);
  }

  function put(item: LibraryItem): void {
    const index = items.findIndex(({ id }) => id === item.id);
    onChange(index < 0 ? [...items, item] : items.with(index, item));
  }

  function save(item: LibraryItem, { keeps, isPrivate }: Keeping): void {
    setOpen(undefined);
    put(item);
    if (keeps)
      void keepOrTell(rulesLog, kind, { ...item, ...playStateOf(shape?.initial ?? {}), isPrivate });
  }

  return (
    <div role="group" aria-label={heading} className="flex min-w-0 flex-col gap-1.5">
      <p aria-hidden className="eyebrow">
        {heading}
      </p>
      <Offered
        {...{ system, kind, isForPlayer }}
        log={rulesLog}
        shows={(offered) => isCarried(kind, offered)}
        isOn={(offered) => items.some((item) => isSameName(item, offered))}
        onPick={pick}
        onMakeUp={isFull ? undefined : () => setOpen(blankItem(system, kind))}
      />
      {isFull && (
        <Hint>That is {MOST_CARRIED}, the most there can be. Remove one to add another.</Hint>
      )}
      <ul className="flex flex-col gap-1.5 empty:hidden">
        {items
          .filter((item) => isCarried(kind, item))
          .map((item) => (
            <ItemRow
              key={item.id}
              name={item.name}
              remark={item.off === true && 'taken off'}
              description={describeItem(system, kind, item, options)}
              onOpen={() => setOpen(item)}
              onRemove={() => remove(item)}
            />
          ))}
      </ul>
      <UpdateOffer {...{ system, kind, items, options }} onUpdate={put} />
      {open && (
        <ItemDialog
          {...{ system, kind }}
          item={open}
          keeping={
            mayKeep
              ? { keeps: false, isPrivate: !isForPlayer && kindOf(rulesLog) === 'party' }
              : undefined
          }
          mayHide={kindOf(rulesLog) === 'party'}
          onSave={save}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}

export function blankItem(system: System, kind: GearKind): LibraryItem {
  const initial = kindShape(system, kind)?.initial;
  return { ...initial, ...(kind === 'traits' && { kind: 'talent' }), id: newId(), name: '' };
}

/** Conditions and drugs are given in play. */
function isCarried(kind: GearKind, item: Data): boolean {
  return kind !== 'traits' || !isPassing(item as Trait);
}
