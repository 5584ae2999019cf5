import type { ReactNode } from 'react';
import { counted } from '../../engine/words';
import type { Party } from '../../log/records/party';
import { changeCount, lastBackup } from '../../store/commands/backup/reminder';
import { useSetting } from '../../store/settings';
import { tableNow, useStore } from '../../store/state';
import { useOwnCharacters, useSnapshots } from '../../store/views';
import { partyRecord } from '../../table/views';
import { Details } from '../../ui/Details';
import { Hint, Panel } from '../../ui/Page';
import { BackupButton } from '../../widgets/backup/BackupButton';
import { timeInWords } from '../../widgets/backup/words';

export function BackupPanel(): ReactNode {
  const last = useSetting(lastBackup);
  const changes = useStore(changeCount);
  const device = useStore((state) => state.device);
  const parties = useSnapshots<Party>('party').filter(
    ({ record }) => record.present && record.gm === device,
  );
  const characters = useOwnCharacters().filter(({ record }) => record.present);
  if (changes === 0) return null;

  const since =
    last && changes > last.changes ? counted(changes - last.changes, 'change') : 'No change';
  return (
    <Panel title="Back up">
      <p>
        {last
          ? `Last backup: ${timeInWords(last.time)}. ${since} since.`
          : 'No backup has been made on this device.'}
      </p>
      <BackupButton>Back up everything</BackupButton>
      <Details title="One party or character">
        {parties.length > 0 && (
          <Hint>A backup holds your foes and notes. A copy for players never does.</Hint>
        )}
        {parties.map(({ log, record: { name } }) => (
          <Row key={log} name={name}>
            <BackupButton look="plain" log={log} aria-label={`Back up ${name}`}>
              Back up
            </BackupButton>
            <BackupButton
              look="plain"
              log={log}
              forPlayers
              aria-label={`Copy for players: ${name}`}
            >
              Copy for players
            </BackupButton>
          </Row>
        ))}
        {characters.map(({ log, record: { name, party } }) => (
          <Row key={log} name={name} about={partyRecord(tableNow(), party)?.name}>
            <BackupButton look="plain" log={log} aria-label={`Back up ${name}`}>
              Back up
            </BackupButton>
          </Row>
        ))}
      </Details>
    </Panel>
  );
}

interface RowProps {
  name: string;
  about?: string;
  children: ReactNode;
}

function Row({ name, about, children }: RowProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-end gap-2">
      <div className="min-w-0 grow basis-24">
        <p className="font-semibold">{name}</p>
        {about && <Hint>{about}</Hint>}
      </div>
      {children}
    </div>
  );
}
