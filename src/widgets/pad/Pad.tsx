import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { Data, Json } from '../../engine/fields';
import type { Answers } from '../../engine/questions';
import type { ActionRequest } from '../../log/content';
import type { WhoseDice } from '../../store/commands/runs';
import { previewOf } from '../../store/queries/stakes';
import type { CharacterView } from '../../table/views';
import { CloseButton, DialogHeading } from '../../ui/Dialog';
import { takeFocus } from '../../ui/focus';
import { Hint, Problem } from '../../ui/Page';
import { Aim } from './Aim';
import { changesFrom, controlsOf, nobodysNumbers, type Control } from './inputs';
import { PadControls } from './PadControls';
import { NumberKeys, RollButtons } from './PadKeys';
import { PadLayout } from './PadLayout';
import { Presets } from './Presets';
import type { Preset } from './recent';
import { Stakes } from './Stakes';
import { useTyping } from './use-typing';

interface PadProps {
  view: CharacterView;
  request: ActionRequest;
  /** Dice that are already known, as when a past event is corrected. */
  answers?: Answers;
  presets?: Preset[];
  /** Above the title, where it is not plain whose sheet this is. */
  caption?: string;
  /** In place of the action's own title and odds, where it is only a part of what will be played. */
  title?: string;
  stakes?: ReactNode;
  /** Other actions come before or after, and may need dice even if this one does not. */
  needsDice?: boolean;
  /** Beside the pad on a tablet, and under its controls on a phone. */
  aside?: ReactNode;
  /** Further controls, which are told whether More has been tapped. */
  more?: (showsRare: boolean) => ReactNode;
  /** Gives only the inputs that were set, and the preset that set them, if one did. */
  onChange: (changes: Partial<Data>, preset?: Preset) => void;
  onSubmit: (dice: WhoseDice) => void;
  onClose: () => void;
  /** Under the controls. */
  children?: ReactNode;
}

/** Takes any action's input, and shows what is at stake before a die is rolled. */
export function Pad(props: PadProps): ReactNode {
  const {
    view,
    request,
    answers,
    presets,
    caption,
    needsDice,
    aside,
    onChange,
    onSubmit,
    onClose,
  } = props;
  const { action, actionId, input } = request;
  const controls = controlsOf(action.input, input);
  const [showsRare, setShowsRare] = useState(false);
  const [wasRefused, setRefused] = useState(false);
  const { title, question } = previewOf(request, answers);

  function change(control: Control, value: Json, type?: Json): void {
    onChange({ ...changesFrom(view, request, control.path, value), ...(type && { type }) });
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

  const hint = active?.field.hint ?? action.hint;
  const heading = (
    <>
      {!aside && typeof input.location === 'string' && (
        <Aim status={view.status} location={input.location} />
      )}
      <div ref={takeFocus} tabIndex={-1} className="min-w-0 flex-1 basis-22">
        {caption && <Hint>{caption}</Hint>}
        <DialogHeading>{props.title ?? title}</DialogHeading>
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
      return props.stakes ?? <Stakes {...{ request, answers, rescue }} />;
    }
    const { label } = faulty.control.field;
    if (faulty.isEmpty && !wasRefused)
      return <Hint>Type the {label.toLowerCase()} to see the odds.</Hint>;
    return <Problem>{`${label}: ${faulty.problem}`}</Problem>;
  }

  const keys = (
    <>
      <NumberKeys typing={typing} onChange={change} onEnter={() => submit('app')} />
      <RollButtons next={needsDice ? 'roll' : (question?.kind ?? 'nothing')} onSubmit={submit} />
    </>
  );

  return (
    <PadLayout heading={heading} stakes={stakes()} keys={keys} aside={aside}>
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
      {props.more?.(showsRare)}
      {hint && <Hint>{hint}</Hint>}
      {props.children}
    </PadLayout>
  );
}
