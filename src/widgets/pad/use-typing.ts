/** Which number the keypad types, and the text of each while it is being typed. */
import { useState } from 'react';
import { isNeeded, type Json } from '../../engine/fields';
import type { Key } from '../../ui/Keypad';
import { isLadder } from '../form/options';
import { isTyped, type Control } from './inputs';
import { afterKey, readTyped, shown, type NumberField } from './typing';

type NumberControl = Control<NumberField>;

interface Typed {
  text: string;
  value: Json;
  /** The damage type that the text ends in, and the one that was chosen before it did. */
  types?: { typed: string; before: Json };
}

export interface Typing {
  /** The number beside the title. */
  main?: NumberControl;
  active?: NumberControl;
  /** The first number whose text cannot be used. */
  faulty?: { control: NumberControl; problem: string; isEmpty: boolean };
  faceOf: (control: Control) => string;
  activate: (key: string) => void;
  press: (key: Key) => void;
  pickWord: (value: number) => void;
  /** For a tap that fills in numbers, which the next key then replaces. */
  startAfresh: () => void;
}

/** `blank` holds the keys of numbers that start empty and must be typed, whatever their value. */
export function useTyping(
  controls: Control[],
  blank: () => string[],
  change: (control: Control, value: Json, type?: Json) => void,
): Typing {
  const numbers = controls.filter(isTyped);
  const main = numbers.find(({ rare }) => !rare);
  const [activeKey, setActiveKey] = useState<string>();
  const active = numbers.find(({ key }) => key === activeKey) ?? main;
  /** The first key after picking a number replaces it. */
  const [isFresh, setFresh] = useState(true);
  const [blankKeys] = useState(blank);
  const [typed, setTyped] = useState<Record<string, Typed>>(() => {
    const empty = numbers.filter(({ key }) => blankKeys.includes(key));
    return Object.fromEntries(empty.map(({ key, value }) => [key, { text: '', value }]));
  });

  /** Text is shown only while it stands for the value, which a weapon or a medic may replace. */
  function textOf(control: Control): string {
    const kept = typed[control.key];
    return kept && kept.value === control.value ? kept.text : startingText(control);
  }

  function afterPressing(key: Key, control: NumberControl): Typed {
    const { field } = control;
    const before = isFresh && key !== 'erase' ? '' : textOf(control);
    const text = afterKey(before, key, field.kind === 'amount' ? field.sides : []);
    const { value = field.initial, type } = readTyped(text, field);
    const chosen = controls.find((each) => each.key === 'type')?.value ?? null;
    const earlier = isFresh ? undefined : typed[control.key]?.types;
    return {
      text,
      value,
      types: type ? { typed: type, before: earlier?.before ?? chosen } : undefined,
    };
  }

  const [faulty] = numbers.flatMap((control) => {
    const text = textOf(control);
    const isBlank = text === '' && blankKeys.includes(control.key);
    const { problem } = isBlank ? { problem: 'Type a number.' } : readTyped(text, control.field);
    return problem ? { control, problem, isEmpty: text === '' } : [];
  });

  return {
    main,
    active,
    faulty,
    faceOf: (control) =>
      (isLadder(control.field) && control.field.words?.[control.value as number]) ||
      // The sign after dice invites a bonus, and so shows only while they are being typed.
      shown(isFresh ? textOf(control).replace(/(d\d+)\+$/, '$1') : textOf(control)),
    activate(key) {
      setActiveKey(key);
      setFresh(true);
    },
    press(key) {
      if (!active) return;
      const next = afterPressing(key, active);
      setTyped({ ...typed, [active.key]: next });
      setFresh(false);
      // On its way to 2W6, the text 2W was Warp damage.
      const undone = isFresh ? undefined : typed[active.key]?.types?.before;
      change(active, next.value, next.types?.typed ?? undone);
    },
    // One tap gives a whole word, so the keys go on to the next ladder that changes each time.
    pickWord(value) {
      if (!active) return;
      change(active, value);
      const following = numbers[numbers.indexOf(active) + 1];
      if (following && isLadder(following.field) && !following.field.remember && !following.rare) {
        setActiveKey(following.key);
      }
    },
    startAfresh() {
      setTyped({});
      setFresh(true);
    },
  };
}

function startingText({ field, value }: Control): string {
  if (isNeeded(field) && value === field.initial) return '';
  const text = `${value as string | number}`;
  return /d\d+$/.test(text) ? `${text}+` : text;
}
