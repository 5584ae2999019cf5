import type { ReactNode } from 'react';
import { Page } from '../../ui/Page';
import { BackupPanel } from './BackupPanel';
import { OpenPanel } from './OpenPanel';
import { StoragePanel } from './StoragePanel';

export default function FilesScreen(): ReactNode {
  return (
    <Page title="Backups and files" back="/">
      <BackupPanel />
      <OpenPanel />
      <StoragePanel />
    </Page>
  );
}
