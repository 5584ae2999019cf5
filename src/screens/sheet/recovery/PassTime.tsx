import { useState, type ReactNode } from 'react';
import { skilledMembers, whyStuck } from '../../../engine/downtime/care';
import { careToday, type Downtime } from '../../../engine/downtime/span';
import { MOST_DAYS, minutesInDay } from '../../../engine/recovery';
import { counted } from '../../../engine/words';
import { kindOf } from '../../../log/ids';
import { writeSetting } from '../../../store/commands/settings';
import { useSetting, type Setting } from '../../../store/settings';
import { tableNow } from '../../../store/state';
import { timekeeperOf } from '../../../table/time/downtime';
import type { CharacterView } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { Form } from '../../../ui/Form';
import { NumberInput, Switch } from '../../../ui/inputs';
import { Hint, Panel } from '../../../ui/Page';
import { Segmented } from '../../../ui/Segmented';
import { CarePicker } from '../../../widgets/care/CarePicker';
import { ShortSpans, TimeOfDay } from '../../../widgets/care/ShortSpans';
import { usePassTime } from '../../../widgets/care/use-pass-time';
import { useIsLiveWithGm } from '../../../widgets/party/live-with-gm';

const healsOnOwnDice: Setting<boolean> = { key: 'healsOnOwnDice', initial: false };

type Span = 'day' | 'days' | 'untilHealed';

const SPANS: [Span, string][] = [
  ['day', 'A day'],
  ['days', 'Several days'],
  ['untilHealed', 'Until healed'],
];

interface PassTimeProps {
  view: CharacterView;
  downtime: Downtime;
}

export function PassTime({ view, downtime }: PassTimeProps): ReactNode {
  const { log, system, character, party } = view;
  const { recovery } = system;
  const [span, setSpan] = useState<Span>('day');
  const [typedDays, setDays] = useState(7);
  const isOwnDice = useSetting(healsOnOwnDice);
  const { pass, warning } = usePassTime(log, isOwnDice ? 'mine' : 'app');
  const isGmsJob = useIsLiveWithGm(character.party);
  if (recovery.blocked(character.sheet, downtime.options)) return null;

  const care = <CarePicker log={log} downtime={downtime} patient={log} />;
  if (isGmsJob) {
    return (
      <Panel title="Pass time">
        <Hint>
          While you are connected, the GM passes time for everyone. The care that you pick here is
          for your prognosis and treatments.
        </Hint>
        {care}
      </Panel>
    );
  }

  const days = span === 'days' ? typedDays : 1;
  const isOpenEnded = span === 'untilHealed';
  const pointless = isOpenEnded ? whyNotUntilHealed(downtime) : undefined;
  const minutes = isOpenEnded ? 'healed' : days * minutesInDay(recovery);
  return (
    <Panel title="Pass time">
      {kindOf(timekeeperOf(tableNow(), log)) === 'party' && (
        <Hint>
          Time passes for everyone in {party?.name}, as it does from the board.
          {party?.fight && ' It ends the fight.'}
        </Hint>
      )}
      <ShortSpans system={system} onPass={pass} />
      <TimeOfDay downtime={downtime} />
      <Form onSubmit={() => pointless ?? pass({ minutes })}>
        {care}
        <Segmented
          showLabel
          label={`How long, in days of ${recovery.hoursInDay} hours`}
          options={SPANS}
          value={span}
          onChange={setSpan}
        />
        {span === 'days' && (
          <NumberInput label="Days" min={1} max={MOST_DAYS} value={days} onChange={setDays} />
        )}
        {pointless && <Hint>{pointless}</Hint>}
        <Switch
          label="Use my dice"
          value={isOwnDice}
          onChange={(isOn) => void writeSetting(healsOnOwnDice, isOn)}
        />
        <Button once type="submit" look="primary" className="min-h-13" aria-disabled={!!pointless}>
          {isOpenEnded ? 'Rest until healed' : `Rest for ${counted(days, 'day')}`}
        </Button>
      </Form>
      {warning}
    </Panel>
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
