import { Component, type ReactNode } from 'react';
import { LinkButton } from '../../ui/Button';
import { Page, Problem } from '../../ui/Page';
import { paths } from '../paths';

interface BoundaryProps {
  /** Shows nothing in place of what failed, for a small part of a screen. */
  quiet?: boolean;
  children: ReactNode;
}

/** Keeps one broken sheet or screen from taking down the rest. */
export class Boundary extends Component<BoundaryProps, { error?: Error }> {
  override state: { error?: Error } = {};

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
        <LinkButton to={paths.files}>Make a backup</LinkButton>
      </Page>
    );
  }
}
