import { useEffect, useState, type ReactNode } from 'react';
import { isIosTab } from '../device/install';
import { askToPersist } from '../device/persistence';
import {
  isBackupDue,
  lastBackup,
  putOffReminder,
  startCounting,
} from '../store/commands/backup/reminder';
import { useSetting } from '../store/settings';
import { useStore } from '../store/state';
import { Button, LinkButton } from '../ui/Button';
import { paths } from '../widgets/paths';
import { Banner } from '../ui/Banner';

/** Once there is something to lose, asks the browser to keep it and the user to back it up. */
export function Upkeep(): ReactNode {
  const hasData = useStore(({ snapshots }) =>
    Object.values(snapshots).some(({ record }) => record.present),
  );

  useEffect(() => {
    if (!hasData) return;
    startCounting();
    void askToPersist();
  }, [hasData]);
  return hasData && <Reminder />;
}

/** Comes only as the app opens or returns to view, so that it never moves a button during play. */
function Reminder(): ReactNode {
  const last = useSetting(lastBackup);
  const [isDue, setDue] = useState(isBackupDue);
  useEffect(() => {
    const check = (): void => setDue(isBackupDue());
    document.addEventListener('visibilitychange', check);
    return () => document.removeEventListener('visibilitychange', check);
  }, []);
  if (!isDue || !isBackupDue()) return null;

  function putOff(): void {
    putOffReminder();
    setDue(false);
  }

  return (
    <Banner label="Backup reminder">
      <p className="text-sm">
        {last ? 'Your last backup is over a week old.' : 'You have no backup yet.'}
        {isIosTab() && ' Safari may erase what is here.'}
      </p>
      <Button look="quiet" onClick={putOff}>
        Later
      </Button>
      <LinkButton to={paths.files}>Back up</LinkButton>
    </Banner>
  );
}
