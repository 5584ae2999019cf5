import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { Data, GroupField, Json } from '../../engine/fields';
import type { Answers } from '../../engine/questions';
import type { ActionRequest } from '../../log/content';
import type { WhoseDice } from '../../store/commands/open-runs';
import { previewOf } from '../../store/queries/stakes';
import type { CharacterView } from '../../table/views';
import { Button, ButtonRow } from '../../ui/Button';
import { CloseButton, DialogHeading } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { Keypad, MINUS_KEY, type ExtraKey } from '../../ui/Keypad';
import { LadderKeys } from '../../ui/Ladder';
import { Hint, Problem } from '../../ui/Page';
import { isLadder, wordsOf } from '../form/options';
import { Aim } from './Aim';
import { changesFrom, controlsOf, nobodysNumbers, withValue, type Control } from './inputs';
import { PadControls } from './PadControls';
import { PadLayout } from './PadLayout';
import { Presets } from './Presets';
import type { Preset } from './recent';
import { Stakes } from './Stakes';
import type { NumberField } from './typing';
import { useTyping } from './use-typing';

/** For a pad whose action is only a part of what will be played, as in an attack on the board. */
export interface LargerAction {
  title: string;
  /** Further inputs, such as the kind of attack roll. */
  shape: GroupField;
  values: Data;
  onChange: (values: Data) => void;
  /** The action's inputs that something else settles. */
  hides: string[];
  /** In place of the action's own odds. */
  stakes: ReactNode;
  /** Other actions come before or after, and may need dice even if this one does not. */
  needsDice: boolean;
  /** Beside the pad on a tablet, and under its controls on a phone. */
  aside: ReactNode;
}

interface PadProps {
  view: CharacterView;
  request: ActionRequest;
  /** Dice that are already known, as when a past event is corrected. */
  answers?: Answers;
  presets?: Preset[];
  /** Above the title, where it is not plain whose sheet this is. */
  caption?: string;
  within?: LargerAction;
  /** Gives only the inputs that were set, and the preset that set them, if one did. */
  onChange: (changes: Partial<Data>, preset?: Preset) => void;
  onSubmit: (dice: WhoseDice) => void;
  onClose: () => void;
  /** Under the controls. */
  children?: ReactNode;
}

/** Takes any action's input, and shows what is at stake before a die is rolled. */
export function Pad(props: PadProps): ReactNode {
  const { view, request, answers, presets, caption, within, onChange, onSubmit, onClose } = props;
  const { action, actionId, input } = request;
  const own = controlsOf(action.input, input).filter(
    ({ path }) => !within?.hides.includes(path[0] as string),
  );
  const further = within ? controlsOf(within.shape, within.values) : [];
  // Further numbers come last, so that the keypad starts on the action's own.
  const isRow = ({ field }: Control): boolean => field.kind === 'choice';
  const controls = [...further.filter(isRow), ...own, ...further.filter((each) => !isRow(each))];
  const [showsRare, setShowsRare] = useState(false);
  const [wasRefused, setRefused] = useState(false);
  const { title, question } = previewOf(request, answers);

  function change(control: Control, value: Json, type?: Json): void {
    if (!within || own.includes(control)) {
      onChange({ ...changesFrom(view, request, control.path, value), ...(type && { type }) });
    } else within.onChange(withValue(within.shape, within.values, control.path, value));
  }

  const blank = (): string[] => (answers ? [] : nobodysNumbers(view, action, input));
  const typing = useTyping(controls, blank, change);
  const { main, active, faulty, faceOf } = typing;
  const activate = (key: string): void => typing.activate(key === active?.key ? '' : key);

  function submit(dice: WhoseDice): void {
    if (!faulty) return onSubmit(dice);
    setRefused(true);
    typing.activate(faulty.control.key);
  }

  const needsNoDice = !question && !within?.needsDice;
  const startsWithChoice = question?.kind === 'choice' && !within?.needsDice;
  const hint = active?.field.hint ?? action.hint;
  const heading = (
    <>
      {!within && typeof input.location === 'string' && (
        <Aim regions={view.status.regions} location={input.location} />
      )}
      <div ref={takeFocus} tabIndex={-1} className="min-w-0 flex-1 basis-22">
        {caption && <Hint>{caption}</Hint>}
        <DialogHeading>{within?.title ?? title}</DialogHeading>
      </div>
      {main && (
        <button
          type="button"
          aria-pressed={active === main}
          className={clsx(
            'flex min-h-11 max-w-32 flex-wrap items-baseline justify-end gap-x-2 border-b-2 px-1',
            active === main ? 'border-accent' : 'border-transparent',
          )}
          onClick={() => activate(main.key)}
        >
          <span className="text-sm text-soft">{main.field.label}</span>{' '}
          <span className="min-w-8 text-right font-display text-4xl leading-none font-semibold">
            {faceOf(main) || '–'}
          </span>
        </button>
      )}
      <CloseButton onClose={onClose} />
    </>
  );

  function stakes(): ReactNode {
    if (!faulty) {
      const rescue = view.status.deathClock?.rescue;
      return within?.stakes ?? <Stakes {...{ request, answers, rescue }} />;
    }
    const { label } = faulty.control.field;
    if (faulty.isEmpty && !wasRefused)
      return <Hint>Type the {label.toLowerCase()} to see the odds.</Hint>;
    return <Problem>{`${label}: ${faulty.problem}`}</Problem>;
  }

  const keys = (
    <>
      {active && isLadder(active.field) && (
        <LadderKeys
          label={active.field.label}
          options={wordsOf(active.field)}
          usual={active.field.usual}
          value={active.value as number}
          onChange={(value) => change(active, value)}
          onPick={typing.pickWord}
        />
      )}
      {active && !isLadder(active.field) && (
        <Keypad
          extra={extraKeyFor(active.field)}
          onKey={typing.press}
          onEnter={() => submit('app')}
        />
      )}
      <ButtonRow className="*:min-h-13">
        <Button once disabled={needsNoDice} onClick={() => submit('mine')}>
          Use my dice
        </Button>
        <Button once look="primary" className="grow-3! basis-32" onClick={() => submit('app')}>
          {needsNoDice ? 'Apply' : startsWithChoice ? 'Next' : 'Roll and apply'}
        </Button>
      </ButtonRow>
    </>
  );

  return (
    <PadLayout heading={heading} stakes={stakes()} keys={keys} aside={within?.aside}>
      {presets && (
        <Presets
          {...{ view, presets }}
          showsHazards={showsRare}
          onPick={(changes, preset) => {
            typing.startAfresh();
            onChange(changes, preset);
          }}
        />
      )}
      <PadControls
        view={view}
        action={actionId}
        controls={controls.filter((control) => control !== main)}
        active={active?.key}
        showsRare={showsRare}
        textOf={faceOf}
        onShowRare={setShowsRare}
        onActivate={activate}
        onChange={change}
      />
      {hint && <Hint>{hint}</Hint>}
      {props.children}
    </PadLayout>
  );
}

function extraKeyFor(field: NumberField): ExtraKey | undefined {
  if (field.kind === 'integer') return field.min < 0 ? MINUS_KEY : undefined;
  const [sides] = field.sides;
  return sides
    ? { key: 'dice', face: `d${sides}+`, label: `d${sides}+, dice and a bonus` }
    : undefined;
}
