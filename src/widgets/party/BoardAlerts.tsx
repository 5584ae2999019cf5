import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { LogId } from '../../log/ids';
import { writeSetting } from '../../store/commands/settings';
import { useSetting, type Setting } from '../../store/settings';
import { useStore } from '../../store/state';
import { peerOf, useMustScan } from '../../sync/presence';
import { useRelayStatus } from '../../sync/relay/state';
import { Button, LinkButton } from '../../ui/Button';
import { Problem } from '../../ui/Page';
import { paths } from '../paths';
import { nameAll, playingPhones } from './contact';
import { UpdateAdvice } from './UpdateAdvice';

/** Whatever keeps the phones' changes from reaching the board, or the board's from reaching them. */
export function BoardAlerts({ party }: { party: LogId }): ReactNode {
  const relayProblem = useRelayStatus((relays) => relays[party]?.problem);
  const mustScan = useMustScan((parties) => parties[party]);
  return (
    <div className="flex flex-col gap-1 gutters pb-2 empty:hidden">
      {relayProblem && <Problem>{relayProblem}</Problem>}
      {mustScan && (
        <Problem>
          This browser cannot reconnect to the phones by itself. Tap Connect, and scan their codes
          again.
        </Problem>
      )}
      <UpdateAdvice party={party} />
    </div>
  );
}

/** A backup holds the list of phones, but no link or key with which to reach them. */
export function NeverConnected({ party }: { party: LogId }): ReactNode {
  const putOff: Setting<boolean> = { key: `reconnectPutOff:${party}`, initial: false };
  const isPutOff = useSetting(putOff);
  const strangers = useStore(
    useShallow((state) =>
      playingPhones(party, state).filter((device) => {
        const { heardAt, versions } = peerOf(party, device, state);
        return heardAt === undefined && !versions;
      }),
    ),
  );
  if (strangers.length === 0 || isPutOff) return null;
  return (
    <div className="flex flex-wrap items-center justify-end gap-2 rounded-2xl bg-panel px-3 py-2">
      <p className="grow basis-60 text-sm">
        {nameAll(party, strangers)} {strangers.length > 1 ? 'have' : 'has'} never connected to this
        device, as after a restore. Nothing passes between you until you invite them again.
      </p>
      <Button look="quiet" onClick={() => writeSetting(putOff, true)}>
        Not now
      </Button>
      <LinkButton to={paths.connect(party)}>Reconnect the phones</LinkButton>
    </div>
  );
}
