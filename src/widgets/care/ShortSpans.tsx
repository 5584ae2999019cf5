import { useState, type ReactNode } from 'react';
import type { Downtime, Span } from '../../engine/downtime/span';
import { spanInWords } from '../../engine/system/pass-time';
import { MINUTES_IN_HOUR, type ShortSpan } from '../../engine/recovery';
import type { System } from '../../engine/system';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { NumberInput } from '../../ui/inputs';
import { Hint } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';

const UNITS = {
  hours: { label: 'Hours', minutes: MINUTES_IN_HOUR, usual: 1 },
  minutes: { label: 'Minutes', minutes: 1, usual: 10 },
};
const MOST_UNITS = 999;

type TypedSpan = Extract<ShortSpan, { asks: unknown }>;

interface ShortSpansProps {
  system: System;
  onPass: (span: Span) => unknown;
}

/** The system's ways to pass minutes or hours. One that names no length asks for it. */
export function ShortSpans({ system, onPass }: ShortSpansProps): ReactNode {
  const [asking, setAsking] = useState<TypedSpan>();

  function choose(span: ShortSpan): void {
    if ('asks' in span) setAsking(span);
    else onPass({ minutes: span.minutes, care: span.care });
  }

  function passTyped(minutes: number): void {
    setAsking(undefined);
    onPass({ minutes, care: asking?.care });
  }

  return (
    <>
      <ButtonRow className="gap-1.5! text-sm">
        {system.recovery.shortSpans.map((span) => (
          <Button key={span.label} once onClick={() => choose(span)}>
            {span.label}
          </Button>
        ))}
      </ButtonRow>
      {asking && (
        <Dialog title={asking.label} onClose={() => setAsking(undefined)}>
          <Length units={asking.asks} hoursInDay={system.recovery.hoursInDay} onPass={passTyped} />
        </Dialog>
      )}
    </>
  );
}

/** The hours that are waiting to make up a day. */
export function TimeOfDay({ downtime: { system, now } }: { downtime: Downtime }): ReactNode {
  const { hoursInDay } = system.recovery;
  if (now.minutes === 0) return null;
  return (
    <Hint>
      So far today: {spanInWords(now.minutes, hoursInDay)}. The day ends at {hoursInDay} hours.
    </Hint>
  );
}

interface LengthProps {
  units: TypedSpan['asks'];
  hoursInDay: number;
  onPass: (minutes: number) => void;
}

function Length({ units, hoursInDay, onPass }: LengthProps): ReactNode {
  const [unit, setUnit] = useState(units[0] ?? 'hours');
  const [count, setCount] = useState(UNITS[unit].usual);
  return (
    <Form onSubmit={() => onPass(count * UNITS[unit].minutes)}>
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
        hint={`They add up: every ${hoursInDay} hours make a day of healing.`}
        min={1}
        max={MOST_UNITS}
        value={count}
        onChange={setCount}
      />
      <Button once type="submit" look="primary">
        Pass this time
      </Button>
    </Form>
  );
}
