import { lazy, type ReactNode } from 'react';
import type { Points } from '../../engine/status';
import { tableNow } from '../../store/state';
import { mayChange, type CharacterView } from '../../table/views';
import { DialogButton } from '../../ui/DialogButton';

const PointsDialog = lazy(() => import('./PointsDialog'));

/** "Fate 2 of 3". With `isBrief`, "Fate 2". */
function pointsInWords({ label, left, most }: Points, isBrief = false): string {
  return `${label} ${left}${most === undefined || isBrief ? '' : ` of ${most}`}`;
}

interface PointsButtonProps {
  view: CharacterView;
  className: string;
  /** Draws the words, such as "Fate 2 of 3". */
  children: (words: string) => ReactNode;
}

/** Shows the points that someone holds, and opens the ways to spend them. */
export function PointsButton({ view, className, children }: PointsButtonProps): ReactNode {
  const { points = [], dead } = view.status;
  // Empty kinds are left out, unless the system has no other.
  const held = points.filter(({ left, most = 0 }) => left + most > 0 || points.length === 1);
  if (held.length === 0 || dead) return null;

  const main = held.filter(({ isMinor }) => !isMinor);
  const words = main.map((each) => pointsInWords(each, main.length > 1)).join(' · ');
  return (
    <DialogButton
      look="none"
      disabled={!mayChange(tableNow(), view.character)}
      className={className}
      dialog={(close) => <PointsDialog view={view} onClose={close} />}
    >
      {children(words)}
    </DialogButton>
  );
}
