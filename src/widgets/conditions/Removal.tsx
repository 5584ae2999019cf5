import type { ReactNode } from 'react';
import type { Tag } from '../../engine/status';
import type { CharacterView } from '../../table/views';
import { PromptButton } from '../pad/PromptButton';

interface RemovalProps {
  view: CharacterView;
  condition: Tag;
  onTaken: () => void;
}

/** The buttons that take a stack off a condition, or end it. */
export function Removal({ view, condition, onTaken }: RemovalProps): ReactNode {
  return [condition.ease, condition.end].map(
    (prompt) =>
      prompt && (
        <PromptButton
          key={prompt.label}
          {...{ view, prompt, onTaken }}
          options={{ dice: 'mine' }}
          aria-label={`${prompt.label}: ${condition.label}`}
        />
      ),
  );
}
