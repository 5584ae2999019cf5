import { Component, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/Button';
import { Hint, Page, Problem } from '../../ui/Page';
import { BackupButton } from './BackupButton';
import { paths } from '../paths';

interface BoundaryProps {
  /** Shows nothing in place of what failed, for a small part of a screen. */
  quiet?: boolean;
  children: ReactNode;
}

/** The reload also mends a screen whose code did not arrive, which the browser never asks for twice. */
async function repair(): Promise<void> {
  try {
    await (await import('../../store/commands/backup/repair')).repairSheets();
  } finally {
    location.reload();
  }
}

/** Keeps one broken sheet or screen from taking down the rest. */
export class Boundary extends Component<BoundaryProps, { error?: Error }> {
  constructor(props: BoundaryProps) {
    super(props);
    this.state = {};
  }

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    if (this.props.quiet) return null;
    return (
      <Page title="This screen failed" back={paths.home}>
        <Problem>{error.message}</Problem>
        <Hint>Nothing has been erased. A repair works every sheet out again from its log.</Hint>
        <ButtonRow>
          <BackupButton>Make a backup</BackupButton>
          <Button once onClick={() => repair().catch(() => {})}>
            Repair and reload
          </Button>
        </ButtonRow>
      </Page>
    );
  }
}
