import { useDeferredValue, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useProgress } from '../store/storage/progress';
import { Progress } from '../ui/Progress';

const LABEL = 'Bringing the sheets up to date';

/** Covers the page while a write takes long. The first start after an update needs it before the app. */
export function LongTask(): ReactNode {
  // Deferred, since the cover's going lays the page out, and the write's last task is long enough.
  const share = useDeferredValue(useProgress((progress) => progress.share));
  return share !== undefined && <Cover share={share} />;
}

/** Nobody can close it, since the sheets under it are about to change. */
function Cover({ share }: { share: number }): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      aria-label={LABEL}
      className="m-auto w-72 rounded-3xl border border-line/50 bg-panel p-5 text-ink outline-none backdrop:bg-[#000]/60"
      onCancel={(event) => event.preventDefault()}
    >
      <Progress label={LABEL} share={share} />
    </dialog>
  );
}
