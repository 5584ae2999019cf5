/** An action's input as the pad sees it: a flat list of controls, and where their values start. */
import { coerce } from '../../engine/coerce';
import { apply, type Path } from '../../engine/effects';
import { isData, type Data, type Field, type GroupField, type Json } from '../../engine/fields';
import type { Action } from '../../engine/action';
import { systemIdOf } from '../../log/ids';
import { readSetting, type Setting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import { helpersOf, type CharacterView } from '../../store/views';
import { optionsOf } from '../form/options';
import { shown, type NumberField } from './typing';

export interface Control<Shape extends Field = Field> {
  /** Its path, joined. */
  key: string;
  path: Path;
  field: Shape;
  value: Json;
  rare: boolean;
}

/** A group is followed by its own fields, and so is an optional one that is switched on. */
export function controlsOf(
  shape: GroupField,
  input: Data,
  parent: Path = [],
  rare = false,
): Control[] {
  return Object.entries(shape.fields).flatMap(([name, field]) => {
    if (field.hidden) return [];
    const path = [...parent, name];
    // The chart has already given the location.
    const isRare = rare || field.rare === true || name === 'location';
    const value = input[name] ?? null;
    const control = { key: path.join('.'), path, field, value, rare: isRare };
    if (field.kind === 'optional' && value === null) return [control];

    const inner = field.kind === 'optional' ? field.field : field;
    const own =
      inner === field ? [control] : [control, { ...control, key: `${control.key}.`, field: inner }];
    if (inner.kind !== 'group' || !isData(value)) return own;
    return [...own, ...controlsOf(inner, value, path, isRare)];
  });
}

/** Set by the keys at the foot of the pad: digits, or the words of a ladder. */
export function isTyped(control: Control): control is Control<NumberField> {
  const { field } = control;
  return field.kind === 'amount' || (field.kind === 'integer' && !optionsOf(field));
}

export function withValue(shape: GroupField, input: Data, path: Path, value: Json): Data {
  return apply(shape, input, [['set', path, value]]);
}

function memoryOf(view: CharacterView): Setting<Data> {
  return { key: `remembered ${systemIdOf(view.log)}`, initial: {} };
}

/** The defaults, then what is remembered, then a party member for each role, then what is given. */
export function startingInput(view: CharacterView, action: Action, given: Data = {}): Data {
  const memory = readSetting(memoryOf(view));
  const input: Data = {};
  for (const [name, field] of Object.entries(action.input.fields)) {
    const remembered = field.remember ? memory[name] : undefined;
    const inner = field.kind === 'optional' && remembered ? field.field : field;
    const [helper] = inner.kind === 'group' && inner.role ? helpersOf(view, inner.role) : [];
    input[name] = helper?.offers ?? remembered ?? field.initial;
  }
  const start = coerce(action.input, { ...input, ...given });
  return { ...(action.adjust?.(start, view.character.sheet) ?? start), ...given };
}

export function remember(view: CharacterView, action: Action, input: Data): void {
  const before = readSetting(memoryOf(view));
  const changed = Object.entries(input).filter(
    ([name, value]) => action.input.fields[name]?.remember && before[name] !== value,
  );
  if (changed.length > 0)
    void writeSetting(memoryOf(view), { ...before, ...Object.fromEntries(changed) });
}

/** "13 · Impact · Pen 2": the first number, the choices, and whatever else is not at its default. */
export function describeInput(shape: GroupField, input: Data): string {
  const controls = controlsOf(shape, coerce(shape, input)).filter(({ key }) => key !== 'location');
  const first = controls.find(isTyped);
  const words = controls.map((control) => {
    const { field, value } = control;
    const isDefault = value === field.initial;
    if (field.kind === 'choice')
      return (!isDefault || field.remember) && field.options[value as string];
    if (field.kind === 'flag') return value === true && field.label;
    if (field.kind === 'integer' && field.words) {
      return !isDefault && `${field.label} ${field.words[value as number]}`;
    }
    if (!isTyped(control)) return false;
    if (control === first && field.kind === 'amount') return shown(value as string);
    return (control === first || !isDefault) && `${field.label} ${shown(value as number)}`;
  });
  return words.filter(Boolean).join(' · ');
}
