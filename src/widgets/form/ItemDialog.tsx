import { dequal } from 'dequal/lite';
import { useState, type ReactNode } from 'react';
import { coerce } from '../../engine/coerce';
import type { Data, GroupField } from '../../engine/fields';
import type { System } from '../../engine/system';
import { hasLength } from '../../engine/traits';
import {
  LIBRARY_KINDS,
  kindShape,
  type GearKind,
  type LibraryItem,
} from '../../log/records/library';
import { Dialog } from '../../ui/Dialog';
import { useDraft } from '../../ui/form/draft';
import { Form } from '../../ui/form/Form';
import { Details } from '../../ui/Details';
import { Switch, TextInput } from '../../ui/form/inputs';
import { FieldsEditor } from './FieldEditor';
import { ArmourByPlace } from './GridEditor';

/** Whether an item is to be kept in the library, and in which part. */
export interface Keeping {
  keeps: boolean;
  isPrivate: boolean;
}

interface ItemDialogProps {
  system: System;
  kind: GearKind;
  item: LibraryItem;
  /** In place of the item's name. */
  title?: string;
  /** It is the library's own copy, and so may be a passing condition or a drug, with a duration. */
  isInLibrary?: boolean;
  /** Absent for someone who may not change the library. */
  keeping?: Keeping;
  /** There are players to hide it from. */
  mayHide?: boolean;
  onSave: (item: LibraryItem, keeping: Keeping) => void;
  onClose: () => void;
}

const RARE_HEADINGS = { weapons: 'Qualities', traits: 'Other changes', armour: 'Wear' };
const LASTING_KINDS = ['talent', 'gear', 'bionic'];

/** Makes up or changes one weapon, piece of armour or trait. */
export function ItemDialog(props: ItemDialogProps): ReactNode {
  const { system, kind, isInLibrary: mayPass = false, mayHide, onSave, onClose } = props;
  const title = props.title ?? (props.item.name || `New ${LIBRARY_KINDS[kind].one}`);
  const [item, setItem, draft] = useDraft(title, props.item);
  const [keeping, setKeeping] = useState(props.keeping ?? { keeps: false, isPrivate: false });
  const shape = offeredShape(kindShape(system, kind) as GroupField, mayPass);
  const { name: nameField, armour } = shape.fields;

  const isTimed = mayPass && hasLength(item);
  const apart = ['name', 'armour', !mayPass && 'lasts', !isTimed && 'duration'];
  const keys = Object.keys(shape.fields).filter(
    (key) => !apart.includes(key) && !shape.fields[key]?.hidden,
  );
  // What the item already has stays in view, and the many that it has not are one tap further in.
  const isUnused = (key: string): boolean => dequal(props.item[key], shape.initial[key]);
  const isRare = (key: string): boolean => shape.fields[key]?.rare === true;
  const rare = keys.filter((key) => isRare(key) && isUnused(key));

  /** One of a weapon's qualities may switch another, as it does on the pad. */
  function change(next: Data): void {
    const changed = keys.find((key) => next[key] !== item[key]);
    const { hit } = system.actions;
    const isQuality = kind === 'weapons' && changed !== undefined && isRare(changed);
    const adjusted = isQuality ? hit.adjust?.(next, system.sheet.initial, changed) : undefined;
    setItem(coerce(shape, adjusted ?? next) as LibraryItem);
  }

  const editor = { field: shape, value: item, onChange: change };

  return (
    <Dialog wide holdsWork title={title} onClose={onClose}>
      <Form
        draft={draft}
        button="Done"
        onSubmit={() => onSave({ ...item, name: item.name.trim() }, keeping)}
      >
        <TextInput
          label="Name"
          required
          maxLength={nameField?.kind === 'text' ? nameField.maxLength : undefined}
          value={item.name}
          onChange={(name) => setItem({ name })}
        />
        {armour?.kind === 'group' && (
          <ArmourByPlace
            field={armour}
            value={item.armour as Data}
            onChange={(value) => setItem({ armour: value })}
          />
        )}
        <FieldsEditor {...editor} only={keys.filter((key) => !rare.includes(key))} />
        {rare.length > 0 && (
          <Details title={RARE_HEADINGS[kind]}>
            <FieldsEditor {...editor} only={rare} />
          </Details>
        )}
        {props.keeping && !props.isInLibrary && (
          <Switch
            label="Keep for the group"
            hint="It goes in the library, and is offered beside the presets."
            value={keeping.keeps}
            onChange={(keeps) => setKeeping({ ...keeping, keeps })}
          />
        )}
        {keeping.keeps && mayHide && (
          <Switch
            label="Hide it from the players"
            value={keeping.isPrivate}
            onChange={(isPrivate) => setKeeping({ ...keeping, isPrivate })}
          />
        )}
      </Form>
    </Dialog>
  );
}

/** Conditions and drugs are given in play, so a character's form does not offer those kinds. */
function offeredShape(shape: GroupField, mayPass: boolean): GroupField {
  const { kind, lasts } = shape.fields;
  if (mayPass || !lasts || kind?.kind !== 'choice') return shape;
  const options = Object.entries(kind.options).filter(([key]) => LASTING_KINDS.includes(key));
  return {
    ...shape,
    fields: { ...shape.fields, kind: { ...kind, options: Object.fromEntries(options) } },
  };
}
