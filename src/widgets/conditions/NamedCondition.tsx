import type { ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { Prompt } from '../../engine/status';
import { itemShape, type System } from '../../engine/system';
import { hasLength } from '../../engine/traits';
import { Dialog } from '../../ui/Dialog';
import { useDraft } from '../../ui/form/draft';
import { takeFocus } from '../../ui/focus';
import { Form } from '../../ui/form/Form';
import { Details } from '../../ui/Details';
import { TextInput } from '../../ui/form/inputs';
import { FieldsEditor } from '../form/FieldEditor';

interface NamedConditionProps {
  system: System;
  onGive: (prompt: Prompt) => void;
  onClose: () => void;
}

/** A condition that the table makes up: a name, how long it lasts and what it does. */
export function NamedCondition({ system, onGive, onClose }: NamedConditionProps): ReactNode {
  const shape = itemShape(system, 'traits');
  const blank: Data = { ...shape.initial, lasts: 'rounds' };
  const [trait, change, draft] = useDraft('condition', blank);
  const { name } = shape.fields;
  const isTimed = hasLength(trait);
  const first = ['lasts', ...(isTimed ? ['duration'] : []), 'modifier'];
  const apart = ['name', 'kind', 'lasts', 'duration', 'modifier', 'tests'];
  const editor = { field: shape, value: trait, onChange: change };

  const label = (trait.name as string).trim();
  const give = (): void => onGive({ label, action: 'addTrait', input: { ...trait, name: label } });

  return (
    <Dialog holdsWork title="Name your own" onClose={onClose}>
      <Form draft={draft} button="Add it" onSubmit={give}>
        <TextInput
          ref={takeFocus}
          required
          label="Name"
          maxLength={name?.kind === 'text' ? name.maxLength : undefined}
          value={trait.name as string}
          onChange={(typed) => change({ name: typed })}
        />
        <FieldsEditor {...editor} only={trait.modifier === 0 ? first : [...first, 'tests']} />
        <Details title="Reminder and other changes">
          <FieldsEditor
            {...editor}
            only={Object.keys(shape.fields).filter((key) => !apart.includes(key))}
          />
        </Details>
      </Form>
    </Dialog>
  );
}
