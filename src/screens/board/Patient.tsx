import type { ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import { whyBlocked } from '../../store/board-downtime';
import type { CharacterView } from '../../store/views';
import { Button } from '../../ui/Button';
import { Hint, Problem } from '../../ui/Page';
import { openDeed } from '../hit/open-deed';
import { actionsOn } from '../sheet/Prompts';

/** How they stand, and the treatments that can be given before any time passes. */
export function Patient({ view, care }: { view: CharacterView; care: Data }): ReactNode {
  const { log, system, character, rules, status } = view;
  const blocked = whyBlocked(view);
  const hopeless = !blocked && system.recovery.hopeless(character.sheet, rules.options, care);
  const prompts = status.prompts.filter(({ menu }) => menu === 'recovery' || blocked);
  const others = actionsOn(view, 'recovery').filter(
    ({ action }) => !prompts.some((prompt) => prompt.action === action),
  );
  // Time passes for everyone or for nobody.
  const treatments = [...prompts, ...others].filter(
    ({ action }) => system.actions[action]?.time !== 'longer',
  );

  return (
    <li aria-label={character.name} className="flex flex-col gap-1.5 border-t border-line/30 py-2">
      <p className="flex flex-wrap justify-between gap-x-3 font-display text-xl font-semibold">
        <span className="min-w-0">{character.name}</span>{' '}
        <span data-severity={status.severity} className="text-tone">
          {status.brief}
        </span>
      </p>
      {status.conditions.length > 0 && (
        <Hint>{status.conditions.map(({ label }) => label).join(', ')}</Hint>
      )}
      {blocked && <Problem>{blocked}</Problem>}
      {hopeless && <p className="text-sm font-semibold">{hopeless}</p>}
      <div className="flex flex-wrap gap-1.5 text-sm empty:hidden">
        {treatments.map((prompt, index) => (
          <Button
            key={index}
            once
            onClick={() => openDeed(log, prompt, { caption: character.name })}
          >
            {prompt.label}
          </Button>
        ))}
      </div>
    </li>
  );
}
