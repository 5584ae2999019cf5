import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { weaponsOf } from '../../engine/fight';
import type { Prompt } from '../../engine/status';
import { weaponState } from '../../table/attacks/options';
import { mayTake, type CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { attackWith } from '../../widgets/pad/open-action';
import { PromptButton } from '../../widgets/pad/PromptButton';

/** Taking cover or leaving it, in rules that have any. */
function coverPrompt(view: CharacterView): Prompt | undefined {
  const take = { label: 'Take cover', action: 'takeCover' };
  const leave = view.status.conditions.find(({ end }) => end?.action === take.action)?.end;
  return mayTake(view, take) ? (leave ?? take) : undefined;
}

/** One quiet line of weapons. On their turn it comes to the fore, with what else a turn is spent on. */
export function Weapons({ view, isUp }: { view: CharacterView; isUp: boolean }): ReactNode {
  const weapons = weaponsOf(view.character.sheet).map((weapon) => ({
    weapon,
    ...weaponState(view, weapon),
  }));
  if (weapons.length === 0 || view.status.dead) return null;
  const mendable = weapons.filter(({ mend }) => mend);
  const mends = mendable.map(({ weapon, mend }) => {
    const prompt = mend as Prompt;
    return mendable.length > 1 ? { ...prompt, detail: weapon.name } : prompt;
  });
  const others = isUp ? [...mends, coverPrompt(view) ?? []].flat() : [];

  return (
    <div role="group" aria-label="Weapons" className="-m-1 flex gap-1.5 overflow-x-auto p-1">
      {weapons.map(({ weapon, shots, problem }) => (
        <Button
          key={weapon.id}
          once
          className={clsx(
            'shrink-0 grow px-2!',
            isUp ? 'min-h-14 flex-col gap-0! border-accent! text-accent' : 'text-sm',
          )}
          onClick={() => attackWith(view, weapon)}
        >
          <span className="sr-only">Attack with </span>
          <span className="max-w-40 truncate">{weapon.name}</span>{' '}
          <span
            data-severity={problem ? 4 : undefined}
            className={clsx(
              'text-xs font-normal empty:hidden',
              problem ? 'text-tone' : 'text-soft',
            )}
          >
            {problem ?? shots}
          </span>
        </Button>
      ))}
      {others.map((prompt, index) => (
        <PromptButton key={index} view={view} prompt={prompt} className="shrink-0 text-sm" />
      ))}
    </div>
  );
}
