import type { ReactNode } from 'react';
import type { CharacterView } from '../../table/views';
import { PromptButton } from './PromptButton';

/** For the dead who have Fate to give up. */
export function CheatDeathButton({ view }: { view: CharacterView }): ReactNode {
  const { cheatDeath } = view.status;
  return cheatDeath && <PromptButton look="primary" view={view} prompt={cheatDeath} />;
}
