import type { ReactNode } from 'react';
import type { Json } from '../../engine/fields';
import type { WhoseDice } from '../../store/commands/runs';
import { Button, ButtonRow } from '../../ui/Button';
import { Keypad, MINUS_KEY, type ExtraKey } from '../../ui/Keypad';
import { LadderKeys } from '../../ui/form/Ladder';
import { isLadder, wordsOf } from '../form/options';
import type { Control } from './inputs';
import type { NumberField } from './typing';
import type { Typing } from './use-typing';

interface NumberKeysProps {
  typing: Typing;
  onChange: (control: Control, value: Json) => void;
  onEnter: () => void;
}

/** Digits, or the words of a ladder, for the number that is being typed. */
export function NumberKeys({ typing, onChange, onEnter }: NumberKeysProps): ReactNode {
  const { active } = typing;
  if (!active) return null;
  if (!isLadder(active.field)) {
    return <Keypad extra={extraKeyFor(active.field)} onKey={typing.press} onEnter={onEnter} />;
  }
  return (
    <LadderKeys
      label={active.field.label}
      options={wordsOf(active.field)}
      usual={active.field.usual}
      value={active.value as number}
      onChange={(value) => onChange(active, value)}
      onPick={typing.pickWord}
    />
  );
}

function extraKeyFor(field: NumberField): ExtraKey | undefined {
  if (field.kind === 'integer') return field.min < 0 ? MINUS_KEY : undefined;
  const [sides] = field.sides;
  return sides
    ? { key: 'dice', face: `d${sides}+`, label: `d${sides}+, dice and a bonus` }
    : undefined;
}

interface RollButtonsProps {
  /** What comes first. With nothing to roll or choose, the main button only applies. */
  next?: 'roll' | 'choice' | 'nothing';
  disabled?: boolean;
  onSubmit: (dice: WhoseDice) => void;
}

const MAIN_LABELS = { roll: 'Roll and apply', choice: 'Next', nothing: 'Apply' };

export function RollButtons({ next = 'roll', disabled, onSubmit }: RollButtonsProps): ReactNode {
  return (
    <ButtonRow className="*:min-h-13">
      <Button once disabled={disabled || next === 'nothing'} onClick={() => onSubmit('mine')}>
        Use my dice
      </Button>
      <Button
        once
        look="primary"
        className="grow-3! basis-32"
        disabled={disabled}
        onClick={() => onSubmit('app')}
      >
        {MAIN_LABELS[next]}
      </Button>
    </ButtonRow>
  );
}
