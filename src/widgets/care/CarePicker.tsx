import type { ReactNode } from 'react';
import { coerce } from '../../engine/coerce';
import type { GroupField, Json } from '../../engine/fields';
import type { System } from '../../engine/system';
import type { Helper } from '../../store/views';
import { Hint } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { FieldEditor, FieldsEditor } from '../form/FieldEditor';
import { describeInput } from '../pad/inputs';
import { NOBODY, TYPED, tenderShape, typedTender, type CareChoice } from './care';

interface CarePickerProps {
  system: System;
  /** The party members who can take a role. */
  helpers: (role: string) => Helper[];
  choice: CareChoice;
  onChange: (choice: CareChoice) => void;
}

/** Who tends the hurt, and where. Goes inside a `Form`, which stops a number that is out of range. */
export function CarePicker(props: CarePickerProps): ReactNode {
  const { system, choice, onChange } = props;
  return Object.entries(system.recovery.day.input.fields).map(([name, field]) => {
    const shape = tenderShape(field);
    const setValue = (value: Json): void =>
      onChange({ ...choice, values: { ...choice.values, [name]: value } });
    if (shape) return <TenderPicker key={name} {...props} {...{ name, shape, setValue }} />;
    if (field.hidden) return null;
    const value = coerce(field, choice.values[name]);
    return <FieldEditor key={name} field={field} value={value} onChange={setValue} />;
  });
}

interface TenderPickerProps extends CarePickerProps {
  name: string;
  shape: GroupField & { role: string };
  setValue: (value: Json) => void;
}

function TenderPicker(props: TenderPickerProps): ReactNode {
  const { system, helpers, choice, name, shape, setValue, onChange } = props;
  const members = helpers(shape.role);
  const member = members.find(({ log }) => log === choice.tenders[name]);
  const tender = member?.log ?? (choice.tenders[name] === TYPED ? TYPED : NOBODY);
  const options: [string, string][] = [
    [NOBODY, 'Nobody'],
    ...members.map((each): [string, string] => [each.log, each.name]),
    [TYPED, members.length > 0 ? 'Someone else' : `A ${shape.label.toLowerCase()}`],
  ];

  return (
    <div className="flex min-w-0 flex-col gap-2">
      <Segmented
        showLabel
        label="Tended by"
        options={options}
        value={tender}
        onChange={(next) => onChange({ ...choice, tenders: { ...choice.tenders, [name]: next } })}
      />
      {member && (
        <Hint>
          From {member.name}’s sheet as it is now: {describeInput(shape, member.offers)}
        </Hint>
      )}
      {tender === TYPED && (
        <FieldsEditor
          field={shape}
          value={coerce(shape, typedTender(system, choice, name))}
          onChange={setValue}
        />
      )}
      {tender !== NOBODY && shape.hint && <Hint>{shape.hint}</Hint>}
    </div>
  );
}
