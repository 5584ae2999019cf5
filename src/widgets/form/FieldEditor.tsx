/** A form for any field, and so for any sheet, input or set of house rules. */
import { clsx } from 'clsx';
import { createContext, use, useState, type ReactNode } from 'react';
import type { Data, Field, GroupField, Json, ListField, IntegerField } from '../../engine/fields';
import { newId } from '../../store/command';
import { Button } from '../../ui/Button';
import { Details } from '../../ui/Form';
import { NumberInput, Switch, TextInput } from '../../ui/inputs';
import { LadderInput } from '../../ui/Ladder';
import { Hint } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { GridEditor, UniformEditor, isGrid } from './GridEditor';
import { isLadder, optionsOf, wordsOf } from './options';

/** True in a form for something new, where a `required` number starts empty. */
export const StartsEmpty = createContext(false);

export interface EditorProps<Shape extends Field = Field, Value = Json> {
  field: Shape;
  value: Value;
  onChange: (value: Value) => void;
}

/** The fields of a group, or only those named, in as many columns as fit. */
export function FieldsEditor(
  props: EditorProps<GroupField, Data> & { only?: string[] },
): ReactNode {
  const { field: shape, value, only = Object.keys(shape.fields), onChange } = props;
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.5rem),1fr))] gap-3">
      {only.map((key) => {
        const field = shape.fields[key];
        if (!field || field.hidden) return null;
        return (
          <div key={key} className={clsx('min-w-0', !isCompact(field) && 'col-span-full')}>
            <FieldEditor
              field={field}
              value={value[key] ?? null}
              onChange={(changed) => onChange({ ...value, [key]: changed })}
            />
          </div>
        );
      })}
    </div>
  );
}

function isCompact(field: Field): boolean {
  const isSmall = field.kind === 'flag' || (field.kind === 'integer' && !field.words);
  return isSmall && (field.hint?.length ?? 0) < 45;
}

export function FieldEditor({ field, value, onChange }: EditorProps): ReactNode {
  const { label, hint } = field;
  if (isLadder(field)) {
    return (
      <LadderInput
        {...{ label, hint, onChange }}
        options={wordsOf(field)}
        value={value as number}
      />
    );
  }
  const options = optionsOf(field);
  if (options) {
    return (
      <div className="flex flex-col gap-1">
        <Segmented showLabel {...{ label, options, onChange }} value={value as string | number} />
        {hint && <Hint>{hint}</Hint>}
      </div>
    );
  }

  switch (field.kind) {
    case 'integer':
      return <IntegerEditor field={field} value={value as number} onChange={onChange} />;
    case 'flag':
      return <Switch {...{ label, hint, onChange }} value={value === true} />;
    case 'text':
      return (
        <TextInput
          {...{ label, hint, onChange }}
          maxLength={field.maxLength}
          value={value as string}
        />
      );
    case 'group':
      return <GroupEditor field={field} value={value as Data} onChange={onChange} />;
    case 'list':
      return <ListEditor field={field} value={value as Data[]} onChange={onChange} />;
    case 'optional':
      return (
        <>
          <Switch
            {...{ label, hint }}
            value={value !== null}
            onChange={(isOn) => onChange(isOn ? field.field.initial : null)}
          />
          {value !== null &&
            (field.field.kind === 'group' ? (
              <FieldsEditor field={field.field} value={value as Data} onChange={onChange} />
            ) : (
              <FieldEditor field={field.field} value={value} onChange={onChange} />
            ))}
        </>
      );
    default:
      // Amounts are typed on the pad, which has the dice key.
      return null;
  }
}

function IntegerEditor({ field, value, onChange }: EditorProps<IntegerField, number>): ReactNode {
  const { label, hint, min, max, required } = field;
  const [isEmpty, setEmpty] = useState(use(StartsEmpty) && required === true);
  return (
    <NumberInput
      {...{ label, hint, min, max }}
      value={isEmpty ? undefined : value}
      onChange={(changed) => {
        setEmpty(false);
        onChange(changed);
      }}
    />
  );
}

function GroupEditor(props: EditorProps<GroupField, Data>): ReactNode {
  const { label, hint, uniform } = props.field;
  const detail = isGrid(props.field) ? <GridEditor {...props} /> : <FieldsEditor {...props} />;
  return (
    <>
      {uniform && <UniformEditor {...props} />}
      <Details title={uniform ? `${label} in detail` : label}>
        {hint && <Hint>{hint}</Hint>}
        {detail}
      </Details>
    </>
  );
}

function ListEditor({ field, value: items, onChange }: EditorProps<ListField, Data[]>): ReactNode {
  return (
    <Details title={`${field.label} (${items.length})`}>
      {items.map((item, index) => (
        <fieldset
          key={item.id as string}
          className="flex min-w-0 flex-col gap-2 border-l-2 border-line/50 pl-3"
        >
          <legend className="sr-only">{`${field.label} ${index + 1}`}</legend>
          <FieldsEditor
            field={field.item}
            value={item}
            onChange={(changed) => onChange(items.with(index, changed))}
          />
          <Button className="self-start" onClick={() => onChange(items.toSpliced(index, 1))}>
            Remove
          </Button>
        </fieldset>
      ))}
      <Button
        className="self-start"
        onClick={() => onChange([...items, { ...field.item.initial, id: newId() }])}
      >
        Add one
      </Button>
    </Details>
  );
}
