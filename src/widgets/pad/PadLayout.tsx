import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

interface PadLayoutProps {
  heading: ReactNode;
  stakes: ReactNode;
  keys: ReactNode;
  /** Beside the pad on a tablet, and under the controls on a phone. */
  aside?: ReactNode;
  /** Keeps one height however many controls there are, so that rows appear from the top. */
  fillsScreen?: boolean;
  /** The controls. */
  children: ReactNode;
}

/**
 * Only the controls scroll. The number being typed, the odds and the main button are always on the
 * screen, and the keys stay under the finger whatever appears above them.
 */
export function PadLayout(props: PadLayoutProps): ReactNode {
  const { heading, stakes, keys, aside, fillsScreen, children } = props;
  return (
    <div
      className={clsx(
        // The height of the screen, less the dialog's own padding.
        '[--room:calc(100dvh-1.375rem-max(14px,env(safe-area-inset-bottom)))]',
        // With text so large that the screen is neither tall nor low, all of it scrolls.
        'relative flex min-h-0 flex-col gap-2 tall:max-h-(--room) sm:tall:max-h-[calc(92dvh-2rem)] low:max-h-(--room) low:flex-row',
        fillsScreen && 'tall:h-[48rem] sm:tall:h-[42rem]',
        aside && 'md:tall:h-[44rem] md:tall:pl-[22.25rem]',
      )}
    >
      <div className="contents min-h-0 min-w-0 flex-col gap-2 low:flex low:basis-1/2 low:grow">
        <div className="flex flex-wrap items-center gap-x-1">{heading}</div>
        <div className="-m-1 flex min-h-13 grow flex-col gap-2 overflow-y-auto p-1 *:shrink-0">
          {children}
          {aside && (
            <div className="inset-y-0 left-0 flex flex-col md:tall:absolute md:tall:w-[21rem]">
              {aside}
            </div>
          )}
          {/* The arrow sticks to the foot while there is more below, and is covered at the end. */}
          <div
            aria-hidden
            className="pointer-events-none sticky -bottom-1 -mt-2 -mb-1 flex h-3 items-center justify-center bg-panel text-accent"
          >
            <ChevronDown size={16} />
          </div>
          <div className="relative -mt-4 -mb-1 h-3 bg-panel" />
        </div>
        <div
          aria-live="polite"
          className="flex min-h-14 shrink-0 flex-col justify-end gap-1 text-sm empty:min-h-0"
        >
          {stakes}
        </div>
      </div>
      <div className="flex min-w-0 flex-col justify-end gap-2 low:basis-1/2">{keys}</div>
    </div>
  );
}
