import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { LogId } from '../../log/ids';
import { setScreen } from '../../store/commands/devices';
import { writeSetting } from '../../store/commands/settings';
import { showGore, useSetting } from '../../store/settings';
import { useStore } from '../../store/state';
import { partyRecord } from '../../table/views';
import { go } from '../../ui/navigation';
import { useIsLiveWithGm } from '../../widgets/party/live-with-gm';
import { GmContact } from '../../widgets/party/GmContact';
import { paths } from '../../widgets/paths';

/** A line along the bottom. It speaks up only when what is shown may be out of date. */
export function Controls({ party }: { party: LogId }): ReactNode {
  const record = useStore((state) => partyRecord(state, party));
  const isWindow = useStore((state) => state.device === record?.gm);
  const isLive = useIsLiveWithGm(party);
  const isGory = useSetting(showGore);
  const stop = (): Promise<void> => setScreen(party, false).then(() => go(paths.home));
  return (
    <>
      {record && !isWindow && !isLive && (
        <p data-severity={2} className="flex shrink-0 gap-3 text-sm text-tone">
          Not live. <GmContact log={party} party={record} />
          <Link to={paths.forScreen(paths.connect(party))} className="underline">
            Connect
          </Link>
        </p>
      )}
      <div className="ml-auto flex shrink-0 gap-5 text-sm text-soft *:underline">
        {document.fullscreenEnabled && (
          <button type="button" onClick={toggleFullScreen}>
            Full screen
          </button>
        )}
        <button type="button" onClick={() => writeSetting(showGore, !isGory)}>
          {isGory ? 'Hide gore' : 'Show gore'}
        </button>
        {!isWindow && (
          <button type="button" onClick={stop}>
            Stop showing
          </button>
        )}
      </div>
    </>
  );
}

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}
