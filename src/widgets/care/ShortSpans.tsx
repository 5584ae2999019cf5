import { useState, type ReactNode } from 'react';
import type { Span } from '../../engine/downtime/span';
import { MINUTES_IN_HOUR, type ShortSpan } from '../../engine/recovery';
import type { System } from '../../engine/system';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { DialogButton } from '../../ui/DialogButton';
import { Form } from '../../ui/form/Form';
import { NumberInput } from '../../ui/form/NumberInput';
import { Segmented } from '../../ui/Segmented';

const UNITS = {
  hours: { label: 'Hours', minutes: MINUTES_IN_HOUR, usual: 1 },
  minutes: { label: 'Minutes', minutes: 1, usual: 10 },
};
const MOST_UNITS = 999;

interface ShortSpansProps {
  system: System;
  onPass: (span: Span) => unknown;
}

/** The system's ways to pass minutes or hours. One that names no length asks for it. */
export function ShortSpans({ system, onPass }: ShortSpansProps): ReactNode {
  return (
    <ButtonRow className="gap-1.5! text-sm">
      {system.recovery.shortSpans.map((span) =>
        'asks' in span ? (
          <DialogButton
            key={span.label}
            once
            dialog={(onClose) => <LengthDialog {...{ system, span, onPass, onClose }} />}
          >
            {span.label}
          </DialogButton>
        ) : (
          <Button
            key={span.label}
            once
            onClick={() => onPass({ minutes: span.minutes, care: span.care })}
          >
            {span.label}
          </Button>
        ),
      )}
    </ButtonRow>
  );
}

interface LengthDialogProps extends ShortSpansProps {
  span: Extract<ShortSpan, { asks: unknown }>;
  onClose: () => void;
}

function LengthDialog({ system, span, onPass, onClose }: LengthDialogProps): ReactNode {
  const { label, care, asks: units } = span;
  const [unit, setUnit] = useState(units[0] ?? 'hours');
  const [count, setCount] = useState(UNITS[unit].usual);

  function pass(): void {
    onClose();
    onPass({ minutes: count * UNITS[unit].minutes, care });
  }

  return (
    <Dialog title={label} onClose={onClose}>
      <Form button="Pass this time" onSubmit={pass}>
        {units.length > 1 && (
          <Segmented
            label="Unit"
            options={units.map((each) => [each, UNITS[each].label])}
            value={unit}
            onChange={setUnit}
          />
        )}
        <NumberInput
          label={UNITS[unit].label}
          hint={`They add up: every ${system.recovery.hoursInDay} hours make a day of healing.`}
          min={1}
          max={MOST_UNITS}
          value={count}
          onChange={setCount}
        />
      </Form>
    </Dialog>
  );
}
