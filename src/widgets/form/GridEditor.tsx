/** Groups of numbers, such as armour: one number for all of it, or a table. */
import type { ReactNode } from 'react';
import { apply, type Effect, type Path } from '../../engine/effects';
import type { Data, Field, GroupField, Json, IntegerField } from '../../engine/fields';
import { Details } from '../../ui/Details';
import { NumberInput } from '../../ui/form/NumberInput';
import type { EditorProps } from './editor-props';

interface Leaf {
  path: Path;
  field: IntegerField;
  value: number;
}

function leavesOf(field: Field, value: Json, path: Path = []): Leaf[] {
  if (field.kind === 'integer') return [{ path, field, value: value as number }];
  if (field.kind !== 'group') return [];
  return Object.entries(field.fields).flatMap(([key, inner]) =>
    leavesOf(inner, (value as Data)[key] ?? null, [...path, key]),
  );
}

function setAll(leaves: Leaf[], value: number): Effect[] {
  return leaves.map(({ path }) => ['set', path, value]);
}

interface EvenProps extends EditorProps<GroupField, Data> {
  label: string;
  /** Sets only what is under this key. */
  place?: string;
}

/** One number for many. Those that the group keeps apart, such as armour against Warp, are left. */
function EvenEditor({ field, value, label, place, beside, onChange }: EvenProps): ReactNode {
  const leaves = leavesOf(field, value).filter(
    ({ path }) =>
      path[0] === (place ?? path[0]) && !path.some((key) => field.apartFrom?.includes(key)),
  );
  const [first] = leaves;
  if (!first) return null;
  const isEven = leaves.every((leaf) => leaf.value === first.value);
  return (
    <NumberInput
      {...{ label, beside }}
      hint={place ? undefined : field.hint}
      min={first.field.min}
      max={first.field.max}
      value={isEven ? first.value : undefined}
      placeholder={isEven ? undefined : 'Varies'}
      onChange={(changed) => onChange(apply(field, value, setAll(leaves, changed)))}
    />
  );
}

export function UniformEditor(props: EditorProps<GroupField, Data>): ReactNode {
  return <EvenEditor {...props} beside label={`${props.field.label}, all over`} />;
}

/** One number for each location. */
export function PlacesEditor(props: EditorProps<GroupField, Data>): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,4.25rem),1fr))] items-end gap-2">
      {Object.entries(props.field.fields).map(([place, { label }]) => (
        <EvenEditor key={place} {...props} {...{ place, label }} />
      ))}
    </div>
  );
}

/** A piece of armour: one number for all of it, one for each location, or one for each type too. */
export function ArmourByPlace(props: EditorProps<GroupField, Data>): ReactNode {
  return (
    <>
      <PlacesEditor {...props} />
      <UniformEditor {...props} />
      {isGrid(props.field) && (
        <Details title="By damage type">
          <GridEditor {...props} />
        </Details>
      )}
    </>
  );
}

/** Whether it is rows of plain numbers. */
export function isGrid(field: GroupField): boolean {
  return Object.values(field.fields).every(
    (row) =>
      row.kind === 'group' &&
      Object.values(row.fields).every(
        (cell) => cell.kind === 'integer' && !cell.words && !cell.hidden,
      ),
  );
}

export function GridEditor({ field, value, onChange }: EditorProps<GroupField, Data>): ReactNode {
  const rows = Object.entries(field.fields).map(([key, row]) => ({
    label: row.label,
    cells: leavesOf(row, value[key] ?? null, [key]),
  }));
  return (
    <div className="overflow-x-auto p-0.5">
      <table className="relative w-full border-separate border-spacing-0.5 text-sm">
        <thead>
          <tr>
            <td />
            {rows[0]?.cells.map((cell) => (
              <th
                key={cell.field.label}
                scope="col"
                className="font-display font-semibold text-soft"
              >
                {cell.field.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, cells }) => (
            <tr key={label}>
              <th scope="row" className="text-left font-normal text-soft">
                {label}
              </th>
              {cells.map((cell) => (
                <td key={cell.field.label} className="w-1/6 min-w-11 text-base">
                  <NumberInput
                    hideLabel
                    label={`${label}, ${cell.field.label}`}
                    min={cell.field.min}
                    max={cell.field.max}
                    value={cell.value}
                    onChange={(changed) => onChange(apply(field, value, setAll([cell], changed)))}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
