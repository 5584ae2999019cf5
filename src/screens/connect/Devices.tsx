import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { useSetting } from '../../store/settings';
import { useStore } from '../../store/state';
import { partyRecord } from '../../store/views';
import { deviceLabel, setRemoved } from '../../store/commands/devices';
import { relaySetting } from '../../sync/relay/state';
import { Button } from '../../ui/Button';
import { Hint, Panel } from '../../ui/Page';
import { useContact } from '../../widgets/party/contact';

export function Devices({ party }: { party: LogId }): ReactNode {
  const devices = useStore((state) => partyRecord(party, state)?.devices) ?? [];
  const hasRelay = useSetting(relaySetting(party)).access !== undefined;
  return (
    <Panel title="Phones">
      {devices.length === 0 && (
        <Hint>None has joined yet. Your foes and notes are never sent to one.</Hint>
      )}
      <ul className="flex flex-col gap-2">
        {devices.map(({ id, removed }) => (
          <Device key={id} party={party} device={id} isRemoved={removed} />
        ))}
      </ul>
      {hasRelay && devices.length > 0 && (
        <Hint>Removing one changes the relay’s invitation, so the others need the new one.</Hint>
      )}
    </Panel>
  );
}

interface DeviceProps {
  party: LogId;
  device: string;
  isRemoved: boolean;
}

function Device({ party, device, isRemoved }: DeviceProps): ReactNode {
  const label = useStore(() => deviceLabel(party, device));
  const contact = useContact(party, device);
  const verb = isRemoved ? 'Let back in' : 'Remove';
  return (
    <li className="flex flex-wrap items-center justify-between gap-2">
      <span className="min-w-0 flex-1 basis-32">
        <span className="block font-semibold">{label}</span>{' '}
        <span className="block text-sm text-soft">
          {isRemoved ? 'Removed. It gets no more news.' : contact}
        </span>
      </span>
      <Button
        once
        aria-label={`${verb}: ${label}`}
        onClick={() => setRemoved(party, device, !isRemoved)}
      >
        {verb}
      </Button>
    </li>
  );
}
