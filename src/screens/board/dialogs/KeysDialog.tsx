import { Fragment, type ReactNode } from 'react';
import { Dialog } from '../../../ui/Dialog';
import { KEY_LIST } from '../parts/keys';
import { closeOverlay } from '../parts/overlay';

export function KeysDialog(): ReactNode {
  return (
    <Dialog title="Keys" onClose={closeOverlay}>
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2 leading-tight">
        {KEY_LIST.map(([keys, does]) => (
          <Fragment key={keys}>
            <dt className="font-semibold text-accent">{keys}</dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
