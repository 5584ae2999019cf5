/** An action's input as the pad sees it: a flat list of controls, and where their values start. */
import { dequal } from 'dequal/lite';
import { coerce } from '../../engine/coerce';
import { apply, type Path } from '../../engine/effects';
import { isData, type Data, type Field, type GroupField, type Json } from '../../engine/fields';
import { whatIsSet, type Action } from '../../engine/action';
import { itemShape, type System } from '../../engine/system';
import type { ActionRequest } from '../../log/content';
import { roleInputsOf } from '../../engine/downtime/care';
import { systemIdOf } from '../../log/ids';
import { rememberOutsider } from '../../store/commands/outsiders';
import { firstMedicOf, outsiderOf } from '../../store/medics';
import { readSetting, type Setting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import { tableNow } from '../../store/state';
import { medicsOf } from '../../table/medics';
import type { CharacterView } from '../../table/views';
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

function withValue(shape: GroupField, input: Data, path: Path, value: Json): Data {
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
    // The next attacker may be another, and only a choice is plain enough to be noticed.
    const isKept =
      field.remember && (field.kind === 'choice' || action !== view.system.actions.hit);
    const remembered = isKept ? memory[name] : undefined;
    const known = role ? firstMedicOf(view, role, idOf(view, action)) : remembered;
    input[name] = known ?? field.initial;
  }
  const { sheet } = view.character;
  let start = coerce(action.input, { ...input, ...given });
  for (const name of Object.keys(whatIsSet(action, input))) {
    if (!(name in given)) start = action.adjust?.(start, sheet, name) ?? start;
  }
  return { ...(action.adjust?.(start, sheet) ?? start), ...given };
}

/** What counts as set when the pad opens. The rest is left to the defaults and the rules. */
export function openingInput(view: CharacterView, action: Action, given: Data = {}): Data {
  return { ...whatIsSet(action, startingInput(view, action, given)), ...given };
}

/** What one tap sets: that input, and any that the rules tie to it, such as a weapon's rating. */
export function changesFrom(
  view: CharacterView,
  { action, situation, input }: ActionRequest,
  path: Path,
  value: Json,
): Data {
  const changed = withTrueMembers(view, action, withValue(action.input, input, path, value));
  const adjusted = action.adjust?.(changed, situation.sheet, path[0]) ?? changed;
  const made = Object.entries(adjusted).filter(
    ([name, now]) => name === path[0] || !dequal(now, input[name]),
  );
  return Object.fromEntries(made);
}

/** The part of a hit's input that the attacker brings, as against where it lands and on whom. */
export function attackersPart(system: System, input: Data): Data {
  const { fields } = system.actions.hit.input;
  const weapon = itemShape(system, 'weapons')?.fields ?? {};
  const brought = Object.entries(input).filter(
    ([name]) => name in weapon || fields[name]?.remember,
  );
  return Object.fromEntries(brought);
}

/** A role's numbers are a party member's only for as long as nobody types over them. */
function withTrueMembers(view: CharacterView, action: Action, input: Data): Data {
  const disowned = roleInputsOf(action.input).flatMap(({ name, role, shape }) => {
    const numbers = input[name];
    if (!isData(numbers) || !numbers.member) return [];
    const isTheirs = medicsOf(tableNow(), view, role, '').some(({ offers }) =>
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
    // The key of an optional number that is switched on ends in a dot, and 0 counts there.
    return (
      (control === first || !isDefault || control.key.endsWith('.')) &&
      `${field.label} ${shown(value as number)}`
    );
  });
  return words.filter(Boolean).join(' · ');
}
