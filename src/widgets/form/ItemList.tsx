import { Plus, X } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { isPassing, type Trait } from '../../engine/traits';
import type { LogId } from '../../log/ids';
import {
  MOST_IN_LIBRARY,
  MOST_ITEMS,
  type LibraryItem,
  type LibraryKind,
  type Rules,
} from '../../log/records/rules';
import { newId } from '../../store/command';
import { changeRules } from '../../store/commands/rules';
import { useStore } from '../../store/state';
import { maySetRules } from '../../table/views';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/Page';
import { ItemDialog } from './ItemDialog';
import { describeItem, isSameName, shapeOf, useOffered } from './offered';

const WORDS = {
  armour: { heading: 'Armour', one: 'piece of armour' },
  traits: { heading: 'Talents and traits', one: 'trait' },
  weapons: { heading: 'Weapons', one: 'weapon' },
};

interface ItemListProps {
  system: System;
  kind: LibraryKind;
  items: Data[];
  onChange: (items: LibraryItem[]) => void;
  /** The party, or the lone character, whose own items are offered beside the presets. */
  rulesLog?: LogId;
  /** Leaves out the presets that are only for foes. */
  isForPlayer?: boolean;
  /** These items are that group's own: picking a preset opens it, to change its numbers. */
  isLibrary?: boolean;
}

/** Weapons, armour pieces or traits: picked with one tap each, made up, changed and removed. */
export function ItemList(props: ItemListProps): ReactNode {
  const { system, kind, onChange, rulesLog = '', isForPlayer, isLibrary = false } = props;
  const items = props.items as LibraryItem[];
  const rules = useStore(({ snapshots }) => snapshots[rulesLog]?.record.rules as Rules | undefined);
  const mayKeep = useStore((state) => !isLibrary && Boolean(rules) && maySetRules(state, rulesLog));
  const [open, setOpen] = useState<LibraryItem>();
  const shape = shapeOf(system, kind);
  if (!shape) return null;

  const { heading, one } = WORDS[kind];
  const options = rules?.options ?? system.options.initial;
  const belongs = (item: Data): boolean =>
    isLibrary || kind !== 'traits' || !isPassing(item as Trait);
  const most = isLibrary ? MOST_IN_LIBRARY : MOST_ITEMS;
  const isFull = items.length >= most;
  const remove = (item: LibraryItem): void => onChange(items.filter((each) => each !== item));

  function pick(offered: LibraryItem): void {
    const had = items.findLast((item) => isSameName(item, offered));
    if (isLibrary) setOpen({ ...offered, id: newId() });
    else if (had) remove(had);
    else if (!isFull) onChange([...items, { ...offered, id: newId() }]);
  }

  function save(item: LibraryItem, keeps: boolean): void {
    setOpen(undefined);
    const index = items.findIndex(({ id }) => id === item.id);
    onChange(index < 0 ? [...items, item] : items.with(index, item));
    if (keeps && rules) void keep(rulesLog, rules, kind, item);
  }

  const blank = { ...shape.initial, ...(kind === 'traits' && { kind: 'talent' }) };
  return (
    <div role="group" aria-label={heading} className="flex min-w-0 flex-col gap-1.5">
      <p aria-hidden className="eyebrow">
        {heading}
      </p>
      <div className="flex flex-wrap gap-1.5 text-sm">
        <Suspense>
          <Offers
            {...{ system, kind, items, isLibrary, isForPlayer, belongs }}
            rules={rules}
            onPick={pick}
          />
        </Suspense>
        <Button
          look="quiet"
          className="border-dashed border-line!"
          disabled={isFull}
          onClick={() => setOpen({ ...blank, id: newId(), name: '' })}
        >
          <Plus aria-hidden size={16} /> Make up a {one}
        </Button>
      </div>
      {isFull && <Hint>That is {most}, the most there can be. Remove one to add another.</Hint>}
      <ul className="flex flex-col gap-1.5 empty:hidden">
        {items.filter(belongs).map((item) => (
          <li key={item.id} className="flex items-center rounded-xl border border-line/50">
            <button
              type="button"
              aria-haspopup="dialog"
              className="min-h-11 min-w-0 grow px-2.5 py-1.5 text-left"
              onClick={() => setOpen(item)}
            >
              <span className="sr-only">Change </span>
              <span className="font-semibold">{item.name}</span>{' '}
              <span className="block text-sm text-soft">
                {describeItem(system, kind, item, options)}
                {item.off === true && ' · taken off'}
              </span>
            </button>
            <Button look="quiet" aria-label={`Remove ${item.name}`} onClick={() => remove(item)}>
              <X aria-hidden />
            </Button>
          </li>
        ))}
      </ul>
      {open && (
        <ItemDialog
          {...{ system, kind, mayKeep }}
          title={open.name || `New ${one}`}
          item={open}
          mayPass={isLibrary}
          onSave={save}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}

interface OffersProps extends Pick<
  ItemListProps,
  'system' | 'kind' | 'items' | 'isLibrary' | 'isForPlayer'
> {
  rules: Rules | undefined;
  belongs: (item: Data) => boolean;
  onPick: (item: LibraryItem) => void;
}

function Offers(props: OffersProps): ReactNode {
  const { system, kind, items, isLibrary, isForPlayer, rules, belongs, onPick } = props;
  const has = (offered: Data): boolean => items.some((item) => isSameName(item, offered));
  return useOffered(system, kind, rules?.library, isForPlayer)
    .filter((offered) => belongs(offered) && !(isLibrary && has(offered)))
    .map((offered, index) => (
      <Button
        key={index}
        aria-pressed={isLibrary ? undefined : has(offered)}
        className="max-w-full"
        onClick={() => onPick(offered)}
      >
        <span className="min-w-0">{offered.name}</span>
      </Button>
    ));
}

/** Takes the place of one with the same name. What has happened to this copy is left behind. */
function keep(log: LogId, rules: Rules, kind: LibraryKind, item: LibraryItem): Promise<boolean> {
  const { off: _off, overloaded: _overloaded, spent: _spent, wear: _wear, ...fresh } = item;
  const others = rules.library[kind].filter((each) => !isSameName(each, item));
  const library = { ...rules.library, [kind]: [...others, { ...fresh, id: newId() }] };
  return changeRules(log, `Kept for the group: ${item.name}`, { ...rules, library });
}
