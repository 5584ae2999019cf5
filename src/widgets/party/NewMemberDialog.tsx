import type { ReactNode } from 'react';
import { systemIdOf, type LogId } from '../../log/ids';
import { Dialog } from '../../ui/Dialog';
import { NewCharacterForm } from '../form/NewCharacterForm';

interface NewMemberProps {
  party: LogId;
  /** The device that will play them, unless the GM keeps them. */
  player?: string;
  /** Given the character, if one was made and saved. */
  onClose: (made?: LogId) => void;
}

/** Makes a character under the party's rules, already in it. */
export function NewMemberDialog({ party, player, onClose }: NewMemberProps): ReactNode {
  return (
    <Dialog wide holdsWork title="New character" onClose={() => onClose()}>
      <NewCharacterForm systemId={systemIdOf(party)} {...{ party, player }} onMade={onClose} />
    </Dialog>
  );
}
