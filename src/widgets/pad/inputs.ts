/** An action's input as the pad sees it: a flat list of controls, and where their values start. */
import { dequal } from 'dequal/lite';
import { coerce } from '../../engine/coerce';
import { apply, type Path } from '../../engine/effects';
import { isData, type Data, type Field, type GroupField, type Json } from '../../engine/fields';
import type { Action } from '../../engine/action';
import { roleInputsOf } from '../../engine/downtime/care';
import { systemIdOf } from '../../log/ids';
import { rememberOutsider } from '../../store/commands/outsiders';
import { firstHelperOf, helpersOf, outsiderOf } from '../../store/helpers';
import { readSetting, type Setting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import type { CharacterView } from '../../store/views';
import { isLadder, optionsOf } from '../form/options';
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

function idOf({ system }: CharacterView, action: Action): string {
  return Object.keys(system.actions).find((id) => system.actions[id] === action) ?? '';
}

/** The defaults, then what is remembered, then whoever is at hand for each role, then what is given. */
export function startingInput(view: CharacterView, action: Action, given: Data = {}): Data {
  const memory = readSetting(memoryOf(view));
  const input: Data = {};
  for (const [name, field] of Object.entries(action.input.fields)) {
    const role = field.kind === 'group' ? field.role : undefined;
    const remembered = field.remember ? memory[name] : undefined;
    const known = role ? firstHelperOf(view, role, idOf(view, action)) : remembered;
    input[name] = known ?? field.initial;
  }
  const start = coerce(action.input, { ...input, ...given });
  return { ...(action.adjust?.(start, view.character.sheet) ?? start), ...given };
}

/** A role's numbers are a party member's only for as long as nobody types over them. */
export function withTrueMembers(view: CharacterView, action: Action, input: Data): Data {
  const disowned = roleInputsOf(action.input).flatMap(({ name, role, shape }) => {
    const numbers = input[name];
    if (!isData(numbers) || !numbers.member) return [];
    const isTheirs = helpersOf(view, role, '').some(({ offers }) =>
      dequal(coerce(shape, offers), coerce(shape, numbers)),
    );
    return isTheirs ? [] : [[name, { ...numbers, member: '' }]];
  });
  return { ...input, ...Object.fromEntries(disowned) };
}

/**
 * In a party, a medic's skill that is neither a member's nor was ever typed is nobody's, and so
 * starts empty. Gives the keys of those controls.
 */
export function nobodysNumbers(view: CharacterView, action: Action, input: Data): string[] {
  return roleInputsOf(action.input).flatMap(({ name, role, shape }) => {
    const isUnknown = view.party && shape.remember && !outsiderOf(view.system, view.log, role);
    if (!isUnknown || !dequal(input[name], shape.initial)) return [];
    const [skill] = controlsOf(shape, shape.initial, [name]);
    return skill && !isLadder(skill.field) ? [skill.key] : [];
  });
}

export function remember(view: CharacterView, action: Action, input: Data): void {
  const roles = roleInputsOf(action.input);
  for (const { name, role, shape } of roles) {
    const numbers = input[name];
    if (!shape.remember || !isData(numbers) || numbers.member) continue;
    rememberOutsider(view.system, view.log, role, numbers);
  }

  const before = readSetting(memoryOf(view));
  const changed = Object.entries(input).filter(
    ([name, value]) =>
      action.input.fields[name]?.remember &&
      before[name] !== value &&
      !roles.some((role) => role.name === name),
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
