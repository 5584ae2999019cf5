import { clsx } from 'clsx';
import { ChevronRight, EyeOff } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Status, Track } from '../../engine/status';
import { counted } from '../../engine/words';
import { kindOf, type LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { useCharacter } from '../../store/views';
import { isTurnOf } from '../../table/turn-order';
import type { CharacterView } from '../../table/views';
import { PointsButton } from '../../widgets/conditions/PointsButton';
import { Reminders, remindersDue } from '../../widgets/conditions/Reminders';
import { Freshness } from '../../widgets/party/Freshness';
import { paths } from '../../widgets/paths';
import { Body } from '../../widgets/status/Body';
import { Headline } from '../../widgets/status/Headline';
import { SmallTrack } from '../../widgets/status/SmallTrack';
import { Troubles } from '../../widgets/status/Troubles';
import { CardActions, SpareActions } from './CardActions';
import { aimAt, useOverlay } from './parts/overlay';

/** One character at a glance. A tap anywhere on it opens the pad, and one on the name the sheet. */
export const Card = memo(function Card({
  log,
  shortcut,
}: {
  log: LogId;
  shortcut?: string;
}): ReactNode {
  const view = useCharacter(log);
  // While a weapon waits for its target, the whole card is that target, its name and buttons too.
  const isTarget = useOverlay(({ aiming }) => aiming !== undefined && aiming.attacker !== log);
  const isPicked = useOverlay(({ aiming }) =>
    aiming?.shared?.targets.some((target) => target.log === log),
  );
  const isTheirTurn = useStore((state) => view !== undefined && isTurnOf(state, view));
  if (!view) return null;
  const { character, status, doubts } = view;
  const [track, ...otherTracks] = status.tracks;
  // In a fight there is room only for what changes from round to round.
  const tags = view.party?.fight ? status.conditions : [...status.conditions, ...status.lasting];
  const isInPeril = Boolean(status.danger ?? status.deathClock);

  return (
    <article
      aria-label={character.name}
      data-up={isTheirTurn || undefined}
      className={clsx(
        'relative isolate flex min-h-44 min-w-0 gap-2.5 rounded-2xl border-2 px-2 pb-1.5',
        status.dead ? 'border-dashed border-line/60' : 'bg-panel',
        !status.dead && (isInPeril ? 'border-(--severity-4)' : 'border-transparent'),
        isTheirTurn && 'outline-2 outline-accent',
      )}
    >
      {!status.dead && (
        <button
          type="button"
          aria-label={`Hit ${character.name}`}
          aria-keyshortcuts={shortcut}
          aria-pressed={isPicked}
          className={clsx(
            'absolute inset-0 rounded-2xl hover:bg-ink/3 aria-pressed:bg-accent/15 aria-pressed:ring-4 aria-pressed:ring-accent',
            isTarget ? 'z-3 ring-2 ring-accent/50' : 'z-1',
          )}
          onClick={() => aimAt(log)}
        />
      )}
      <div className="pointer-events-none z-2 mt-2 flex w-[clamp(68px,21%,104px)] shrink-0 flex-col justify-between gap-1 text-xs [&>button]:pointer-events-auto [&>button]:px-0.5">
        <div className="relative max-h-56 min-h-16 grow">
          <Body
            small
            of={status}
            className="absolute size-full *:pointer-events-auto"
            onTap={status.dead ? undefined : (location) => aimAt(log, location)}
          />
          <p className="sr-only">{injuriesInWords(status)}</p>
        </div>
        <SpareActions view={view} />
      </div>

      <div className="flex min-w-0 flex-1 flex-col gap-1 [&_:is(a,button)]:relative [&_:is(a,button)]:z-2">
        <div className="-mt-1 -mb-3 flex flex-wrap items-center justify-between gap-x-2 font-display text-2xl leading-none font-semibold">
          <h2 className="min-w-0 flex-1 basis-24">
            <Link
              to={paths.sheet(log)}
              className="flex min-h-11 w-fit max-w-full min-w-11 items-center"
            >
              <span className="min-w-0 py-2">{character.name}</span>
              <ChevronRight aria-hidden size="0.7em" className="shrink-0 text-soft" />
            </Link>
          </h2>
          <Headline view={view} className="pb-px text-[1.375rem]" />
        </div>
        <Facts view={view} />
        {track && <SmallTrack track={track} />}
        {otherTracks.filter(isInUse).map((other) => (
          <SmallTrack key={other.label} isNamed track={other} />
        ))}
        <Troubles status={status} tags={tags} />
        <Reminders texts={remindersDue(view)} />
        {doubts > 0 && (
          <Link
            to={paths.sheet(log, 'log')}
            className="-my-2 flex min-h-11 w-fit items-center text-sm font-semibold text-accent"
          >
            {counted(doubts, 'question')} to answer
          </Link>
        )}
        <CardActions view={view} />
      </div>
    </article>
  );
});

function injuriesInWords({ regions }: Status): string {
  return regions
    .flatMap(({ label, injury }) => (injury ? `${label}: ${injury.label}.` : []))
    .join(' ');
}

function isInUse({ boxes }: Track): boolean {
  return boxes.some(({ current, marked }) => current && marked);
}

function Facts({ view }: { view: CharacterView }): ReactNode {
  return (
    <div className="flex flex-wrap justify-between gap-x-2 text-[0.8125rem] leading-tight text-soft">
      <span className="min-w-0">{view.status.defences}</span>{' '}
      <PointsButton
        view={view}
        className="-my-3.5 min-h-11 min-w-11 text-left font-semibold text-accent"
      >
        {(words) => words}
      </PointsButton>{' '}
      {kindOf(view.log) === 'foe' ? (
        <span className="flex items-center gap-1">
          <EyeOff aria-hidden size="1em" /> Hidden from players
        </span>
      ) : (
        <Freshness view={view} />
      )}
    </div>
  );
}
