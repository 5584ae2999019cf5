import type { ReactNode } from 'react';
import type { Downtime } from '../../../engine/downtime/span';
import { kindOf } from '../../../log/ids';
import { tableNow } from '../../../store/state';
import { timekeeperOf } from '../../../table/time/downtime';
import type { CharacterView } from '../../../table/views';
import { Hint, Panel } from '../../../ui/Page';
import { CarePicker } from '../../../widgets/care/CarePicker';
import { PassTimeForm } from '../../../widgets/care/PassTimeForm';
import { useIsLiveWithGm } from '../../../widgets/party/live-with-gm';

export function PassTime({
  view,
  downtime,
}: {
  view: CharacterView;
  downtime: Downtime;
}): ReactNode {
  const { log, system, character, party } = view;
  const isGmsJob = useIsLiveWithGm(character.party);
  if (system.recovery.blocked(character.sheet, downtime.options)) return null;
  if (isGmsJob) {
    return (
      <Panel title="Pass time">
        <Hint>
          While you are connected, the GM passes time for everyone. The care that you pick here is
          for your prognosis and treatments.
        </Hint>
        <CarePicker log={log} downtime={downtime} patient={log} />
      </Panel>
    );
  }
  return (
    <Panel title="Pass time">
      {kindOf(timekeeperOf(tableNow(), log)) === 'party' && (
        <Hint>
          Time passes for everyone in {party?.name}, as it does from the board.
          {party?.fight && ' It ends the fight.'}
        </Hint>
      )}
      <PassTimeForm log={log} downtime={downtime} />
    </Panel>
  );
}
