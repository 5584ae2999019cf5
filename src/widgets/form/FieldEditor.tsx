/** A form for any field, and so for any sheet, input or set of house rules. */
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Data, Field, GroupField, ListField } from '../../engine/fields';
import { newId } from '../../store/command';
import { Button } from '../../ui/Button';
import { Details } from '../../ui/Details';
import { Switch, TextArea, TextInput } from '../../ui/form/inputs';
import { LadderInput } from '../../ui/form/Ladder';
import { NumberInput } from '../../ui/form/NumberInput';
import { Hint } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/form/Select';
import { AmountEditor } from './AmountEditor';
import { GridEditor, PlacesEditor, UniformEditor, isGrid } from './GridEditor';
import type { EditorProps } from './editor-props';
import { LAYOUTS, runsOf } from './layout';
import { isLadder, optionsOf, wordsOf } from './options';

/** The fields of a group, or only those named, in as many columns as fit. */
export function FieldsEditor(
  props: EditorProps<GroupField, Data> & { only?: string[] },
): ReactNode {
  const { field: shape, value, only = Object.keys(shape.fields), onChange } = props;
  const shown = only.flatMap((key): [string, Field][] => {
    const field = shape.fields[key];
    if (!field || field.hidden) return [];
    const isWanted = (field.when?.(value) ?? true) || value[key] !== field.initial;
    return isWanted ? [[key, field]] : [];
  });
  return (
    <div className="flex flex-col gap-3 empty:hidden">
      {runsOf(shown).map(({ layout, fields }, index) => (
        <div key={index} className={clsx('grid', LAYOUTS[layout])}>
          {fields.map(([key, field]) => (
            <div key={key} className="min-w-0">
              <FieldEditor
                field={field}
                value={value[key] ?? null}
                beside={layout === 'rows'}
                onChange={(changed, beside) => onChange({ ...value, ...beside, [key]: changed })}
              />
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

/** More options than this are picked from a list, not from buttons. */
const MOST_BUTTONS = 10;

export function FieldEditor({ field, value, beside, onChange }: EditorProps): ReactNode {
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
  if (field.kind === 'choice' && options && options.length > MOST_BUTTONS) {
    return <Select {...{ label, hint, options, onChange }} value={value as string} />;
  }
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
      return (
        <NumberInput
          {...{ label, hint, beside, onChange }}
          min={field.min}
          max={field.max}
          value={(value as number | null) ?? undefined}
        />
      );
    case 'amount':
      return <AmountEditor field={field} value={value as string} onChange={onChange} />;
    case 'flag':
      return <Switch {...{ label, hint, onChange }} value={value === true} />;
    case 'text':
      return field.long ? (
        <TextArea
          hideLabel
          {...{ label, hint, onChange }}
          rows={5}
          maxLength={field.maxLength}
          value={value as string}
        />
      ) : (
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
              <FieldEditor {...{ value, beside, onChange }} field={field.field} />
            ))}
        </>
      );
    default:
      return null;
  }
}

function GroupEditor(props: EditorProps<GroupField, Data>): ReactNode {
  const { label, hint, uniform } = props.field;
  const isByType = isGrid(props.field);
  return (
    <>
      {uniform && (
        <div className={clsx('grid', LAYOUTS.rows)}>
          <UniformEditor {...props} />
        </div>
      )}
      <Details title={uniform ? `${label} in detail` : label}>
        {hint && !uniform && <Hint>{hint}</Hint>}
        {uniform && isByType && <PlacesEditor {...props} />}
        {isByType ? <GridEditor {...props} /> : <FieldsEditor {...props} />}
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
