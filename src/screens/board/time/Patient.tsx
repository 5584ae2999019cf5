import type { ReactNode } from 'react';
import type { Data } from '../../../engine/fields';
import { whyBlocked } from '../../../store/commands/board/downtime';
import type { CharacterView } from '../../../store/views';
import { Button } from '../../../ui/Button';
import { Hint, Problem } from '../../../ui/Page';
import { openAction } from '../../../widgets/pad/open-action';
import { actionsOn } from '../../../widgets/status/Prompts';

/** How they stand, and the treatments that can be given before any time passes. */
export function Patient({ view, care }: { view: CharacterView; care: Data }): ReactNode {
  const { log, system, character, rules, status } = view;
  const blocked = whyBlocked(view);
  const hopeless = !blocked && system.recovery.hopeless(character.sheet, rules.options, care);
  const troubles = [...status.conditions, ...status.lasting];
  const { prompts } = status;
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
      {troubles.length > 0 && <Hint>{troubles.map(({ label }) => label).join(', ')}</Hint>}
      {blocked && <Problem>{blocked}</Problem>}
      {hopeless && <p className="text-sm font-semibold">{hopeless}</p>}
      <div className="flex flex-wrap gap-1.5 text-sm empty:hidden">
        {treatments.map((prompt, index) => (
          <Button
            key={index}
            once
            className="py-0.5!"
            onClick={() => openAction(log, prompt, { caption: character.name })}
          >
            <span className="min-w-0">
              {prompt.label}{' '}
              {prompt.detail && (
                <span className="block text-xs font-normal text-soft">{prompt.detail}</span>
              )}
            </span>
          </Button>
        ))}
      </div>
    </li>
  );
}
