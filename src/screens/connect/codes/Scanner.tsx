import { clsx } from 'clsx';
import { SwitchCamera } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { describeCameraProblem, scanCodes, type Facing } from '../../../device/camera';
import { useSetting, type Setting } from '../../../store/settings';
import { writeSetting } from '../../../store/commands/settings';
import { Button } from '../../../ui/Button';
import { Problem } from '../../../ui/Page';
import type { Inbox } from './inbox';

const cameraFacing: Setting<Facing> = { key: 'cameraFacing', initial: 'environment' };

/** A code that is in view but too small or blurred is the usual reason for reading nothing. */
const ADVISE_AFTER_MS = 4_000;

interface ScannerProps {
  inbox: Inbox;
  /** The user has answered the browser's question about the camera, one way or the other. */
  onSettled?: () => void;
}

export function Scanner({ inbox, onSettled }: ScannerProps): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const facing = useSetting(cameraFacing);
  const [problem, setProblem] = useState<string>();
  const [tries, setTries] = useState(0);
  const [isStruggling, setStruggling] = useState(false);
  const see = useEffectEvent(inbox.see);
  const settle = useEffectEvent(() => onSettled?.());

  useEffect(() => {
    const stop = new AbortController();
    // A phone takes the camera away from a page that is hidden, and does not always give it back.
    const wake = (): void => setTries((count) => count + Number(!document.hidden));
    document.addEventListener('visibilitychange', wake, { signal: stop.signal });
    let timer = setTimeout(() => setStruggling(true), ADVISE_AFTER_MS);
    const onCode = (text: string): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setStruggling(true), ADVISE_AFTER_MS);
      setStruggling(false);
      see(text);
    };
    stop.signal.addEventListener('abort', () => clearTimeout(timer));
    void scanCodes(video.current as HTMLVideoElement, facing, onCode, stop.signal)
      .then(() => undefined, describeCameraProblem)
      .then((found) => {
        if (stop.signal.aborted) return;
        setProblem(found);
        settle();
      });
    return () => stop.abort();
  }, [facing, tries]);

  const { progress } = inbox;
  return (
    <>
      <div
        hidden={problem !== undefined}
        className="relative mx-auto w-[min(100%,168px)] sm:w-[min(100%,320px,60dvh)]"
      >
        <video
          ref={video}
          aria-label="Camera"
          data-facing={facing}
          className="aspect-square w-full rounded-lg bg-page object-cover data-[facing=user]:-scale-x-100"
        />
        <Button
          aria-label="Switch camera"
          className="absolute right-1 bottom-1"
          onClick={() => writeSetting(cameraFacing, facing === 'user' ? 'environment' : 'user')}
        >
          <SwitchCamera aria-hidden />
        </Button>
      </div>
      {!problem && (
        // It keeps its room, so that nothing below it jumps.
        <p className={clsx('text-center text-sm text-soft', !isStruggling && 'invisible')}>
          Bring the code closer, until it nearly fills the picture.
        </p>
      )}
      {progress && (
        <label className="flex items-center gap-2 text-sm text-soft">
          {progress.caught} of {progress.needed} parts
          <progress
            className="h-3 min-w-0 grow accent-accent"
            value={progress.caught}
            max={progress.needed}
          />
        </label>
      )}
      {problem && (
        <>
          <Problem>{problem}</Problem>
          <Button onClick={() => setTries(tries + 1)}>Try the camera again</Button>
        </>
      )}
    </>
  );
}
