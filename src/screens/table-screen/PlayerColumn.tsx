import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Happening } from '../../table/screen/happenings';
import type { Player } from '../../table/screen/stage';
import { Body } from '../../widgets/status/Body';
import { Headline } from '../../widgets/status/Headline';

interface PlayerColumnProps {
  player: Player;
  isNarrow: boolean;
  /** What has just happened to them. */
  struck?: Happening;
}

export function PlayerColumn({ player, isNarrow, struck }: PlayerColumnProps): ReactNode {
  const { view, isUp, conditions, isHealing, isUnderAttack } = player;
  const { character, status } = view;
  const briefs = conditions.map(({ brief, label }) => brief ?? label);
  return (
    <li
      aria-current={isUp || undefined}
      className={clsx(
        'flex min-h-0 flex-col rounded-2xl border-[0.1rem] px-1 pt-2 text-center',
        isUp ? 'border-accent bg-accent/10' : 'border-transparent',
      )}
    >
      <div
        key={struck?.id}
        className={clsx('relative min-h-0 grow', isUp && 'backdrop', struck?.from && 'flinch')}
      >
        <Body
          small
          of={status}
          lit={struck?.region}
          className={clsx('absolute inset-0 size-full', status.dead && 'opacity-50')}
        />
      </div>
      <h2 className={clsx('truncate pt-1', isNarrow ? 'text-xl' : 'text-3xl')}>{character.name}</h2>
      <Headline view={view} className={clsx('truncate', isNarrow ? 'text-xl' : 'text-2xl')} />
      {/* As tall for everyone, so that the bodies stand level and never change size. */}
      <div
        className={clsx(
          'h-[4.4rem] shrink-0',
          isNarrow
            ? 'line-clamp-4 text-base leading-[1.1rem]'
            : 'line-clamp-3 text-lg leading-[1.4rem]',
        )}
      >
        {isUnderAttack && <p className="text-accent">Under attack</p>}
        {status.deathClock && (
          <p data-severity={4} className="text-tone">
            {status.deathClock.text}
          </p>
        )}
        <p className="text-soft">{(isHealing ? ['Healing', ...briefs] : briefs).join(', ')}</p>
      </div>
    </li>
  );
}
