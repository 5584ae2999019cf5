import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { LogId } from '../../log/ids';
import { setRemoved } from '../../store/commands/devices';
import { deviceLabel, phonesOf, type PartyDevice } from '../../store/queries/devices';
import { useSetting } from '../../store/settings';
import { useStore } from '../../store/state';
import { peerOf } from '../../sync/presence';
import { relaySetting } from '../../sync/relay/state';
import { partyRecord } from '../../table/views';
import { Button, ButtonRow } from '../../ui/Button';
import { Details } from '../../ui/Details';
import { Dialog } from '../../ui/Dialog';
import { DialogButton } from '../../ui/DialogButton';
import { Hint, Panel, Problem } from '../../ui/Page';
import { notify } from '../../ui/Toast';
import { useContact, usePresentDevices } from '../../widgets/party/contact';
import { UpdateAdvice } from '../../widgets/party/UpdateAdvice';

export function Devices({ party }: { party: LogId }): ReactNode {
  const devices = useStore(
    useShallow((state) =>
      (partyRecord(state, party)?.devices ?? []).filter(({ id }) => id !== state.device),
    ),
  );
  const { present } = usePresentDevices(party);
  const others = devices.filter(({ id }) => !present.includes(id));
  const list = (listed: PartyDevice[]): ReactNode => (
    <ul className="flex flex-col gap-2 empty:hidden">
      {listed.map((device) => (
        <Device key={device.id} party={party} device={device} />
      ))}
    </ul>
  );
  return (
    <Panel title="Phones">
      {devices.length === 0 && (
        <Hint>None has joined yet. Your foes and notes are never sent to one.</Hint>
      )}
      {list(devices.filter(({ id }) => present.includes(id)))}
      {others.length > 0 && (
        <Details title={`Not playing (${others.length})`}>{list(others)}</Details>
      )}
      <UpdateAdvice party={party} />
    </Panel>
  );
}

function Device({ party, device }: { party: LogId; device: PartyDevice }): ReactNode {
  const { id, removed, left } = device;
  const label = useStore((state) => deviceLabel(party, id, state));
  const { words } = useContact(party, id);

  async function letBackIn(): Promise<void> {
    if (await setRemoved(party, id, false)) notify('Now invite that phone again');
  }

  return (
    <li className="flex flex-wrap items-center justify-between gap-2">
      <span className="min-w-0 flex-1 basis-32">
        <span className="block font-semibold">{label}</span>{' '}
        <span className="block text-sm text-soft">
          {removed ? 'Removed' : left ? 'Left the party' : words}
        </span>
      </span>
      {removed ? (
        <Button once aria-label={`Let back in: ${label}`} onClick={letBackIn}>
          Let back in
        </Button>
      ) : (
        <DialogButton
          once
          aria-label={`Remove: ${label}`}
          dialog={(close) => <RemoveDialog party={party} device={id} onClose={close} />}
        >
          Remove
        </DialogButton>
      )}
    </li>
  );
}

interface RemoveDialogProps {
  party: LogId;
  device: string;
  onClose: () => void;
}

function RemoveDialog({ party, device, onClose }: RemoveDialogProps): ReactNode {
  const hasRelay = useSetting(relaySetting(party)).access?.ownerSecret !== undefined;
  // The next key can be sealed only for a phone whose own key has reached this device.
  const strangers = phonesOf(party).filter((id) => id !== device && !peerOf(party, id).publicKey);

  function remove(): void {
    onClose();
    void setRemoved(party, device, true);
  }

  return (
    <Dialog title={`Remove this phone: ${deviceLabel(party, device)}?`} onClose={onClose}>
      <p>
        It is told, and is sent nothing more. It keeps what it already has, and its characters stay
        on your board.
      </p>
      <Hint>
        {hasRelay &&
          'The invitation changes, and the other phones follow by themselves. Anyone who gets the new one can still join from another phone or browser, so do not post it where this player can see it.'}
        {!hasRelay && 'Its owner can still read any code or file that someone hands them.'}
      </Hint>
      {hasRelay && strangers.length > 0 && (
        <Problem>
          These phones will need the new invitation if they use the server:{' '}
          {strangers.map((id) => deviceLabel(party, id)).join('; ')}.
        </Problem>
      )}
      <ButtonRow>
        <Button onClick={onClose}>Keep it</Button>
        <Button once look="primary" onClick={remove}>
          Remove the phone
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
