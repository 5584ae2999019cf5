import { useRef, useState, type ReactNode } from 'react';
import { skilledMembers, whyStuck } from '../../engine/downtime/care';
import { careToday, type Downtime, type Span } from '../../engine/downtime/span';
import { minutesInDay, MOST_DAYS } from '../../engine/recovery';
import { spanInWords } from '../../engine/system/pass-time';
import { counted } from '../../engine/words';
import { kindOf, type LogId } from '../../log/ids';
import { writeSetting } from '../../store/commands/settings';
import { useSetting, type Setting } from '../../store/settings';
import { Button, ButtonRow } from '../../ui/Button';
import { Form } from '../../ui/form/Form';
import { Switch } from '../../ui/form/inputs';
import { NumberInput } from '../../ui/form/NumberInput';
import { Hint } from '../../ui/Page';
import { CarePicker } from './CarePicker';
import { ShortSpans } from './ShortSpans';
import { usePassTime } from './use-pass-time';

const WEEK = 7;
const healsOnOwnDice: Setting<boolean> = { key: 'healsOnOwnDice', initial: false };

interface PassTimeFormProps {
  /** The sheet or the party whose screen this is. */
  log: LogId;
  downtime: Downtime;
  clearsFoes?: boolean;
  disabled?: boolean;
  /** Between the care and the spans of time. */
  children?: ReactNode;
}

/** Who tends the hurt, whose dice are rolled, and how long it is for. */
export function PassTimeForm(props: PassTimeFormProps): ReactNode {
  const { log, downtime, clearsFoes, disabled, children } = props;
  const { system, now } = downtime;
  const { hoursInDay } = system.recovery;
  const dayLength = minutesInDay(system.recovery);
  const [days, setDays] = useState(1);
  const isOwnDice = useSetting(healsOnOwnDice);
  const { pass, warning } = usePassTime(log, isOwnDice ? 'mine' : 'app', clearsFoes);
  const pointless = disabled ? undefined : whyNotUntilHealed(downtime);

  // Each span of days submits the form, so that a mistyped medic stops them all.
  const tapped = useRef<Span['minutes']>(undefined);
  const spanButton = (label: string, minutes: Span['minutes'], look?: 'primary'): ReactNode => (
    <Button
      once
      type="submit"
      look={look}
      disabled={disabled || (minutes === 'healed' && pointless !== undefined)}
      onClick={() => (tapped.current = minutes)}
    >
      {label}
    </Button>
  );

  return (
    <div className="flex min-w-0 flex-col gap-2">
      <Form onSubmit={() => tapped.current && pass({ minutes: tapped.current })}>
        <CarePicker
          log={log}
          downtime={downtime}
          patient={kindOf(log) === 'party' ? undefined : log}
        />
        <div>
          <Switch
            label="Use my dice"
            value={isOwnDice}
            onChange={(isOn) => void writeSetting(healsOnOwnDice, isOn)}
          />
          {children}
        </div>
        <div className="grid grid-cols-[minmax(0,1fr)_minmax(0,2fr)] items-end gap-2">
          <NumberInput label="Days" min={1} max={MOST_DAYS} value={days} onChange={setDays} />
          {spanButton(`Pass ${counted(days, 'day')}`, days * dayLength, 'primary')}
        </div>
        <ButtonRow>
          {spanButton('A week', WEEK * dayLength)}
          {spanButton('Until healed', 'healed')}
        </ButtonRow>
      </Form>
      {pointless && <Hint>{pointless}</Hint>}
      {!disabled && <ShortSpans system={system} onPass={pass} />}
      <Hint>
        {now.minutes > 0 && `So far today: ${spanInWords(now.minutes, hoursInDay)}. `}The day ends
        at {hoursInDay} hours.
      </Hint>
      {warning}
    </div>
  );
}

function whyNotUntilHealed(downtime: Downtime): string | undefined {
  const { system, options, members } = downtime;
  const [skilled, careOf] = [skilledMembers(downtime), careToday(downtime)];
  const reasons = members
    .filter(
      ({ sheet, isAway }) => !isAway && !sheet.dead && !system.recovery.isHealed(sheet, options),
    )
    .map((patient) => whyStuck(downtime, patient, skilled, careOf));
  if (reasons.length === 0) return 'There is nothing to heal.';
  return reasons.every(Boolean) ? reasons[0] : undefined;
}
