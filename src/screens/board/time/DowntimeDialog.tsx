import { useState, type ReactNode } from 'react';
import { kindOf, type LogId } from '../../../log/ids';
import { startFight } from '../../../store/commands/board/fight';
import { useDowntime } from '../../../store/queries/downtime';
import { tableNow } from '../../../store/state';
import { partyRecord } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Hint } from '../../../ui/Page';
import { PassTimeForm } from '../../../widgets/care/PassTimeForm';
import { useCardViews } from '../parts/hooks';
import { closeOverlay, openPanel } from '../parts/overlay';
import { ClearFoes } from './ClearFoes';
import { EndFightDialog } from './EndFightDialog';
import { Patient } from './Patient';

export function DowntimeDialog({ party }: { party: LogId }): ReactNode {
  const downtime = useDowntime(party);
  const { system, options } = downtime;
  const patients = useCardViews(party).filter(
    ({ log, status }) => kindOf(log) === 'sheet' && !status.dead,
  );

  const [clearsFoes, setClearsFoes] = useState(true);

  const isFighting = Boolean(partyRecord(tableNow(), party)?.fight);
  const blocked = patients.filter(({ character }) =>
    system.recovery.blocked(character.sheet, options),
  );
  const canPass = blocked.length === 0 && patients.length > 0;

  async function playItOut(): Promise<void> {
    if (!isFighting) await startFight(party);
    openPanel(<EndFightDialog party={party} startsPlaying />);
  }

  return (
    <Dialog wide title="Pass time" onClose={closeOverlay}>
      <div className="columns-min-72 gap-x-6 gap-y-3">
        {patients.length > 0 ? (
          <ul aria-label="Patients">
            {patients.map((view) => (
              <Patient key={view.log} party={party} view={view} downtime={downtime} />
            ))}
          </ul>
        ) : (
          <Hint>There is nobody to heal. Add characters from the menu first.</Hint>
        )}
        <PassTimeForm log={party} {...{ downtime, clearsFoes }} disabled={!canPass}>
          {isFighting && <ClearFoes party={party} value={clearsFoes} onChange={setClearsFoes} />}
          {isFighting && <Hint>Passing time ends the fight.</Hint>}
          {blocked.some(({ status }) => status.ongoing) && (
            <Button once look="primary" className="mt-3 w-full" onClick={playItOut}>
              Play it out
            </Button>
          )}
        </PassTimeForm>
      </div>
    </Dialog>
  );
}
