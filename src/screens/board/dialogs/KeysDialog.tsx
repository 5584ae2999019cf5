import { Fragment, type ReactNode } from 'react';
import { Dialog } from '../../../ui/Dialog';
import { closeOverlay, openPanel } from '../parts/overlay';

const KEY_LIST: [keys: string, does: string][] = [
  ['N', 'Next turn, or End round where there is no turn order'],
  [
    'W',
    'Take the weapon of whoever is up, or else of the card or group in focus. Again for the next weapon',
  ],
  ['1 to 9', 'Go to that card'],
  ['A to H', 'Go to that group of foes. Again for the next who is up'],
  ['Enter', 'Aim at the card or foe in focus, and on the pad, roll and apply'],
  ['S', 'All attack, for the group that is up'],
  ['P', 'Delay this turn'],
  ['X', 'Area hit'],
  ['T', 'Call for a test'],
  ['U', 'Undo'],
  ['R', 'Redo'],
  ['Escape', 'Put the weapon down, or close what is open'],
  ['?', 'This list'],
];

export function openKeys(): void {
  openPanel(<KeysDialog />);
}

function KeysDialog(): ReactNode {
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
