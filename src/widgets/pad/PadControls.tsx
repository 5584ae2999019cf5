import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { dequal } from 'dequal/lite';
import type { Data, Json } from '../../engine/fields';
import { tableNow } from '../../store/state';
import { medicsOf } from '../../table/medics';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { TextInput } from '../../ui/form/inputs';
import { Hint } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { optionsOf } from '../form/options';
import { isTyped, type Control } from './inputs';

interface PadControlsProps {
  view: CharacterView;
  action: string;
  controls: Control[];
  /** The key of the number that the keypad types. */
  active?: string;
  showsRare: boolean;
  /** Absent where the pad has a More button elsewhere. */
  onShowRare?: (showsRare: boolean) => void;
  textOf: (control: Control) => string;
  onActivate: (key: string) => void;
  onChange: (control: Control, value: Json) => void;
}

/** Rows of choices, and then one row of chips for the numbers and switches. */
export function PadControls(props: PadControlsProps): ReactNode {
  const { view, action, controls, active, showsRare, textOf, onShowRare, onActivate, onChange } =
    props;
  const isInUse = ({ key, field, value }: Control): boolean =>
    key !== 'location' && (key === active || key.endsWith('.') || !dequal(value, field.initial));
  const visible = controls.filter((control) => showsRare || !control.rare || isInUse(control));
  const hasSeveralRows = visible.filter(({ field }) => optionsOf(field)).length > 1;

  function row(control: Control): ReactNode {
    const { key, field, value } = control;
    const change = (next: Json): void => onChange(control, next);
    const options = optionsOf(field);
    if (options) {
      const showLabel = hasSeveralRows || field.kind !== 'choice' || !field.remember;
      const chosen = { options, value: value as string | number, onChange: change };
      return <Segmented key={key} label={field.label} showLabel={showLabel} {...chosen} />;
    }
    if (field.kind === 'text') {
      const { label, maxLength } = field;
      return (
        <TextInput key={key} {...{ label, maxLength }} value={value as string} onChange={change} />
      );
    }
    if (field.kind !== 'group' || !field.role || !view.party) return null;
    const helpers = medicsOf(tableNow(), view, field.role, action).filter(
      ({ hasTried }) => !hasTried,
    );
    if (helpers.length === 0) {
      return (
        <Hint key={key}>
          Nobody in the party can do this now. These numbers are for someone else.
        </Hint>
      );
    }
    return (
      <Segmented
        key={key}
        label={`${field.label}, from the party`}
        showLabel
        options={helpers.map(({ log, name }) => [log, name])}
        value={(value as Data).member as string}
        onChange={(chosen) => change(helpers.find(({ log }) => log === chosen)?.offers ?? null)}
      />
    );
  }

  function chip(control: Control): ReactNode {
    const { key, field, value } = control;
    if (isTyped(control)) {
      return (
        <Button
          key={key}
          aria-pressed={key === active}
          className={clsx(value !== field.initial && 'bg-accent/25!')}
          onClick={() => onActivate(key)}
        >
          {field.label} {textOf(control) || '–'}
        </Button>
      );
    }
    if (field.kind !== 'flag' && field.kind !== 'optional') return null;
    const isOn = field.kind === 'flag' ? value === true : value !== null;
    const toggled = field.kind === 'flag' ? !isOn : isOn ? null : field.field.initial;
    return (
      <Button
        key={key}
        aria-pressed={isOn}
        title={field.hint}
        onClick={() => onChange(control, toggled)}
      >
        {field.label}
      </Button>
    );
  }

  return (
    <>
      {visible.map(row)}
      <div className="flex flex-wrap gap-1.5 text-sm *:grow *:px-1.5 empty:hidden">
        {visible.map(chip)}
        {onShowRare && controls.some(({ rare }) => rare) && (
          <Button look="quiet" aria-expanded={showsRare} onClick={() => onShowRare(!showsRare)}>
            {showsRare ? 'Less' : 'More'}
          </Button>
        )}
      </div>
    </>
  );
}
