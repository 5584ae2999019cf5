import type { ReactNode } from 'react';
import type { CharacterView } from '../../table/views';
import { Dialog } from '../../ui/Dialog';
import { PromptButton } from '../pad/PromptButton';

interface PointsDialogProps {
  view: CharacterView;
  onClose: () => void;
}

/** Fate, Fortune and the like, each with the ways to spend or regain one. */
export default function PointsDialog({ view, onClose }: PointsDialogProps): ReactNode {
  return (
    <Dialog title={`Points: ${view.character.name}`} onClose={onClose}>
      {view.status.points?.map(({ label, left, most, uses }) => (
        <div
          key={label}
          role="group"
          aria-label={label}
          className="flex flex-wrap items-center justify-end gap-1.5 border-t border-line/30 pt-3 text-sm"
        >
          <h3 className="grow text-base font-semibold">
            {label} <span className="font-display text-2xl">{left}</span>
            {most !== undefined && <span className="font-normal text-soft"> of {most}</span>}
          </h3>
          {uses.map((use, index) => (
            <PromptButton
              key={index}
              view={view}
              prompt={use}
              options={{ dice: 'mine' }}
              onTaken={onClose}
            />
          ))}
        </div>
      ))}
    </Dialog>
  );
}
