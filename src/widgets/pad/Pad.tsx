import { clsx } from 'clsx';
import { useMemo, useState, type ReactNode } from 'react';
import type { Data, Json } from '../../engine/fields';
import type { Answers } from '../../engine/questions';
import { titleOf, type ActionRequest } from '../../log/content';
import type { WhoseDice } from '../../store/commands/runs';
import { previewOf } from '../../store/queries/stakes';
import type { CharacterView } from '../../store/views';
import { Button, ButtonRow } from '../../ui/Button';
import { CloseButton, DialogHeading } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { Keypad, MINUS_KEY, type ExtraKey, type Key } from '../../ui/Keypad';
import { LadderKeys } from '../../ui/Ladder';
import { Hint, Problem } from '../../ui/Page';
import { isLadder, wordsOf } from '../form/options';
import {
  controlsOf,
  isTyped,
  nobodysNumbers,
  withTrueMembers,
  withValue,
  type Control,
} from './inputs';
import { PadControls } from './PadControls';
import type { Preset } from './recent';
import { Stakes } from './Stakes';
import { afterKey, readTyped, shown, type NumberField } from './typing';

interface PadProps {
  view: CharacterView;
  request: ActionRequest;
  /** Dice that are already known, as when a past event is corrected. */
  answers?: Answers;
  presets?: Preset[];
  /** Above the title, where it is not plain whose sheet this is. */
  caption?: string;
  /** More actions follow this one, and may need dice even if it does not. */
  isFirstOfSeveral?: boolean;
  onInput: (input: Data) => void;
  onSubmit: (dice: WhoseDice) => void;
  onClose: () => void;
}

/** Takes any action's input, and shows what is at stake before a die is rolled. */
export function Pad(props: PadProps): ReactNode {
  const { view, request, answers, presets = [], caption, onInput, onSubmit, onClose } = props;
  const { action, situation, input } = request;
  const controls = controlsOf(action.input, input);
  const numbers = controls.filter(isTyped);
  const main = numbers.find(({ rare }) => !rare);

  const [activeKey, setActiveKey] = useState<string>();
  const [typed, setTyped] = useState<Record<string, string>>(() =>
    Object.fromEntries(
      (answers ? [] : nobodysNumbers(view, action, input)).map((key) => [key, '']),
    ),
  );
  /** The first key after picking a number replaces it. */
  const [isFresh, setFresh] = useState(true);
  const [wasRefused, setRefused] = useState(false);
  const active = numbers.find(({ key }) => key === activeKey) ?? main;

  const textOf = (control: Control): string => typed[control.key] ?? startingText(control);
  const faceOf = (control: Control): string =>
    (isLadder(control.field) && control.field.words?.[control.value as number]) ||
    shown(textOf(control));
  const faulty = numbers.find((control) => readTyped(textOf(control), control.field).problem);
  const problem =
    faulty && `${faulty.field.label}: ${readTyped(textOf(faulty), faulty.field).problem}`;
  const { question } = useMemo(() => previewOf(request, answers), [request, answers]);

  function change({ path }: Control, value: Json): Data {
    const changed = withTrueMembers(view, action, withValue(action.input, input, path, value));
    const adjusted = action.adjust?.(changed, situation.sheet, path[0]) ?? changed;
    onInput(adjusted);
    return adjusted;
  }

  function pick(control: Control, value: Json): void {
    // Picking a medic or a weapon fills in numbers, which then replace what was typed for them.
    const after = controlsOf(action.input, change(control, value));
    const isUnchanged = ([key]: [string, string]): boolean =>
      after.some(
        (now) =>
          now.key === key && numbers.some((was) => was.key === key && was.value === now.value),
      );
    setTyped(Object.fromEntries(Object.entries(typed).filter(isUnchanged)));
  }

  function activate(key: string | undefined): void {
    setActiveKey(key === active?.key ? main?.key : key);
    setFresh(true);
  }

  function press(key: Key): void {
    if (!active) return;
    const { field } = active;
    const before = isFresh && key !== 'erase' ? '' : textOf(active);
    const text = afterKey(before, key, field.kind === 'amount' ? field.sides : []);
    setTyped({ ...typed, [active.key]: text });
    setFresh(false);
    change(active, readTyped(text, field).value ?? field.initial);
  }

  /** One tap gives a whole word, so the keys go on to the next ladder that changes each time. */
  function pickWord(control: Control<NumberField>, value: number): void {
    change(control, value);
    const following = numbers[numbers.indexOf(control) + 1];
    if (following && isLadder(following.field) && !following.field.remember && !following.rare) {
      setActiveKey(following.key);
    }
  }

  function fillIn(preset: Preset): void {
    setTyped({});
    setFresh(true);
    const filled = { ...action.input.initial, location: input.location ?? null, ...preset.input };
    onInput(action.adjust?.(filled, situation.sheet) ?? filled);
  }

  function submit(dice: WhoseDice): void {
    if (!faulty) return onSubmit(dice);
    setRefused(true);
    setActiveKey(faulty.key);
  }

  const isUntouched = faulty !== undefined && textOf(faulty) === '' && !wasRefused;
  const needsNoDice = !question && !props.isFirstOfSeveral;
  const startsWithChoice = question?.kind === 'choice';
  const hint = active?.field.hint ?? action.hint;
  return (
    <div className="grid grid-cols-1 gap-2.5 low:grid-cols-2">
      <div className="flex min-w-0 flex-col gap-2">
        <div className="flex flex-wrap items-center gap-x-1">
          <div ref={takeFocus} tabIndex={-1} className="min-w-0 flex-1 basis-32">
            {caption && <Hint>{caption}</Hint>}
            <DialogHeading>{titleOf(request)}</DialogHeading>
          </div>
          {main && (
            <button
              type="button"
              aria-pressed={active === main}
              className={clsx(
                'flex min-h-11 flex-wrap items-baseline gap-x-2 border-b-2 px-1',
                active === main ? 'border-accent' : 'border-transparent',
              )}
              onClick={() => activate(main.key)}
            >
              <span className="text-sm text-soft">{main.field.label}</span>{' '}
              <span className="min-w-8 text-right font-display text-4xl font-semibold">
                {faceOf(main) || '–'}
              </span>
            </button>
          )}
          <CloseButton onClose={onClose} />
        </div>
        {presets.length > 0 && (
          <div role="group" aria-label="Attacks" className="-m-1 flex gap-1.5 overflow-x-auto p-1">
            {presets.map((preset, index) => (
              <Button
                key={index}
                look="quiet"
                className="shrink-0 border-line/50! text-sm"
                onClick={() => fillIn(preset)}
              >
                {preset.label}
              </Button>
            ))}
          </div>
        )}
        <PadControls
          view={view}
          action={request.actionId}
          controls={controls.filter((control) => control !== main)}
          active={active?.key}
          textOf={faceOf}
          onActivate={activate}
          onChange={pick}
        />
        {hint && <Hint>{hint}</Hint>}
        <div aria-live="polite" className="flex min-h-14 flex-col justify-end gap-1.5">
          {isUntouched && <Hint>Type the {faulty.field.label.toLowerCase()} to see the odds.</Hint>}
          {problem && !isUntouched && <Problem>{problem}</Problem>}
          {!problem && (
            <Stakes request={request} answers={answers} rescue={view.status.deathClock?.rescue} />
          )}
        </div>
      </div>

      <div className="flex min-w-0 flex-col justify-end gap-2.5">
        {active && isLadder(active.field) && (
          <LadderKeys
            label={active.field.label}
            options={wordsOf(active.field)}
            usual={active.field.usual}
            value={active.value as number}
            onChange={(value) => change(active, value)}
            onPick={(value) => pickWord(active, value)}
          />
        )}
        {active && !isLadder(active.field) && (
          <Keypad extra={extraKeyFor(active.field)} onKey={press} onEnter={() => submit('app')} />
        )}
        <ButtonRow className="*:min-h-13">
          <Button once disabled={needsNoDice} onClick={() => submit('mine')}>
            Use my dice
          </Button>
          <Button once look="primary" className="grow-3! basis-32" onClick={() => submit('app')}>
            {needsNoDice ? 'Apply' : startsWithChoice ? 'Next' : 'Roll and apply'}
          </Button>
        </ButtonRow>
      </div>
    </div>
  );
}

/** A number that has to be typed starts empty. */
function startingText({ field, value }: Control): string {
  const isNeeded = field.kind === 'amount' || (field.kind === 'integer' && field.required);
  if (isNeeded && value === field.initial) return '';
  const text = `${value as string | number}`;
  return /d\d+$/.test(text) ? `${text}+` : text;
}

function extraKeyFor(field: NumberField): ExtraKey | undefined {
  if (field.kind === 'integer') return field.min < 0 ? MINUS_KEY : undefined;
  const [sides] = field.sides;
  return sides
    ? { key: 'dice', face: `d${sides}+`, label: `d${sides}+, dice and a bonus` }
    : undefined;
}
