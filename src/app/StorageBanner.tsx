import { useEffect, type ReactNode } from 'react';
import { retryUnsaved } from '../store/storage/save';
import { useStore } from '../store/state';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Page';
import { BackupButton } from '../widgets/backup/BackupButton';
import { Banner } from '../ui/Banner';
import { Boundary } from '../widgets/backup/Boundary';
import { Upkeep } from './Upkeep';

/** Says when storage is failing. While it works, the upkeep runs, and may suggest a backup. */
export function StorageBanner(): ReactNode {
  const error = useStore((state) => state.storageError);
  if (error) return <Failing error={error} />;
  return (
    <Boundary quiet>
      <Upkeep />
    </Boundary>
  );
}

function causeOf({ name, message }: Error): string {
  const said = `${name} ${message}`;
  if (said.includes('OutdatedTab'))
    return 'A newer Fleshwound has been opened here. Reload this page.';
  if (/quota/i.test(said)) return 'This device’s storage is full. Free some space.';
  if (/Security|MissingAPI|NotAllowed/.test(said)) {
    return 'The browser denies this app storage. Allow site data for it.';
  }
  return 'This device’s storage is not answering.';
}

function Failing({ error }: { error: Error }): ReactNode {
  const unsaved = useStore((state) => state.unsaved);
  const latest = unsaved.at(-1)?.label;
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (latest) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [latest]);

  // A browser that denies storage keeps no offline copy, so the export is fetched while it can be.
  useEffect(() => {
    import('../widgets/backup/ExportDialog').catch(() => {});
  }, []);

  const others = unsaved.length > 1 ? `, and ${unsaved.length - 1} more` : '';
  return (
    <Banner label="Storage">
      <Problem>
        {latest && `Not saved: ${latest}${others}. `}
        {causeOf(error)}{' '}
        {latest ? 'Keep this page open: it keeps trying.' : 'Nothing has been erased.'}
      </Problem>
      <Button onClick={retryUnsaved}>Try again</Button>
      <BackupButton>Export</BackupButton>
    </Banner>
  );
}
