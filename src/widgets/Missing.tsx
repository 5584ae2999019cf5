import type { ReactNode } from 'react';
import { LinkButton } from '../ui/Button';
import { Page } from '../ui/Page';
import { paths } from './paths';

export function Missing(): ReactNode {
  return (
    <Page title="Not here">
      <p>
        This was deleted, or belongs to another device. Deleted characters can be restored from the
        list.
      </p>
      <LinkButton to={paths.home} look="primary">
        All characters
      </LinkButton>
    </Page>
  );
}
