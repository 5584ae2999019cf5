import { clsx } from 'clsx';
import { Check, ChevronRight, EyeOff, Skull } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Status, Track } from '../../engine/status';
import { counted } from '../../engine/words';
import { kindOf, type LogId } from '../../log/ids';
import { useCharacter, type CharacterView } from '../../store/views';
import { Body } from '../../widgets/status/Body';
import { Button } from '../../ui/Button';
import { Chip } from '../../widgets/Chip';
import { Freshness } from '../../widgets/party/Freshness';
import { openAction } from '../../widgets/pad/open-action';
import { paths } from '../../widgets/paths';
import { boxLook } from '../../widgets/status/TrackBoxes';
import { aimAt } from './parts/overlay';

/** One character at a glance. A tap anywhere on it opens the pad, and one on the name the sheet. */
export const Card = memo(function Card({ log }: { log: LogId }): ReactNode {
  const view = useCharacter(log);
  if (!view) return null;
  const { character, status, reviews } = view;
  const [track, ...otherTracks] = status.tracks;
  // In a fight there is room only for what changes from round to round.
  const tags = view.party?.fight ? status.conditions : [...status.conditions, ...status.lasting];
  const isInPeril = Boolean(status.danger ?? status.deathClock);

  return (
    <article
      aria-label={character.name}
      className={clsx(
        'relative isolate flex min-w-0 gap-3 rounded-2xl border-2 bg-panel px-2.5 pb-2',
        isInPeril ? 'border-(--severity-5)' : 'border-transparent',
      )}
    >
      {!status.dead && (
        <button
          type="button"
          aria-label={`Hit ${character.name}`}
          className="absolute inset-0 z-1 rounded-2xl hover:bg-ink/3"
          onClick={() => aimAt(log)}
        />
      )}
      <div className="pointer-events-none relative z-2 mt-2 min-h-[150px] w-[clamp(64px,23%,96px)] shrink-0">
        <Body
          small
          regions={status.regions}
          overall={status.severity}
          className="absolute size-full *:pointer-events-auto"
          onTap={status.dead ? undefined : (region) => aimAt(log, region?.id)}
        />
        <p className="sr-only">{injuriesInWords(status)}</p>
      </div>

      <div className="flex min-w-0 flex-1 flex-col gap-1.5 [&_:is(a,button)]:relative [&_:is(a,button)]:z-2">
        <div className="-mb-2 flex flex-wrap items-center justify-between gap-x-2 font-display text-[1.625rem] leading-none font-semibold">
          <h2 className="min-w-0 flex-1 basis-24">
            <Link
              to={paths.sheet(log)}
              className="flex min-h-11 w-fit max-w-full min-w-11 items-center"
            >
              <span className="min-w-0 py-1">{character.name}</span>
              <ChevronRight aria-hidden size="0.7em" className="shrink-0 text-soft" />
            </Link>
          </h2>
          <span data-severity={status.severity} className="min-w-0 text-tone">
            {status.brief}
          </span>
        </div>
        <Readiness view={view} />
        {track && <SmallTrack track={track} />}
        {otherTracks.filter(isInUse).map((other) => (
          <SmallTrack key={other.label} isNamed track={other} />
        ))}
        <ul
          aria-label="Conditions"
          className="flex flex-wrap gap-1 empty:hidden [&_span]:px-2 [&_span]:py-0.5 [&_span]:text-[0.8125rem]"
        >
          {tags.map((tag, index) => (
            <li key={index} className="flex max-w-full">
              <Chip {...tag} />
            </li>
          ))}
        </ul>
        <div className="flex grow items-start gap-1">
          <div className="flex min-w-0 flex-1 flex-col">
            <Peril status={status} />
            {reviews > 0 && (
              <Link
                to={paths.sheet(log, 'log')}
                className="flex min-h-11 w-fit items-center text-sm font-semibold text-accent"
              >
                {counted(reviews, 'event')} to review
              </Link>
            )}
          </div>
          <CornerButton view={view} />
        </div>
      </div>
    </article>
  );
});

function injuriesInWords({ regions }: Status): string {
  return regions
    .flatMap(({ label, injury }) => (injury ? `${label}: ${injury.label}.` : []))
    .join(' ');
}

function Readiness({ view }: { view: CharacterView }): ReactNode {
  const { readiness, penalty, dead } = view.status;
  return (
    <div className="flex flex-wrap items-center gap-x-2.5 text-sm leading-tight text-soft">
      {!dead && (
        <>
          <span
            data-severity={readiness.severity}
            className={clsx('min-w-0', readiness.severity && 'font-semibold text-tone')}
          >
            {readiness.label}
          </span>{' '}
          <span className={clsx('min-w-0', penalty.severity && 'font-semibold text-ink')}>
            {penalty.label}
          </span>
        </>
      )}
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

function isInUse({ boxes }: Track): boolean {
  return boxes.some(({ current, marked }) => current && marked);
}

/** A further track is named, with the box that it has reached, since a card has no room to label each. */
function SmallTrack({ track, isNamed }: { track: Track; isNamed?: boolean }): ReactNode {
  const reached = track.boxes.find(({ current }) => current);
  return (
    <div className="flex flex-wrap items-center gap-x-2">
      {isNamed && (
        <span aria-hidden className="text-[0.8125rem] leading-tight text-soft">
          {track.label}: {reached?.label}
        </span>
      )}
      <ol aria-label={track.label} className="flex grow basis-36 flex-wrap gap-1">
        {track.boxes.map((box, index) => (
          <li
            key={index}
            aria-current={box.current || undefined}
            data-severity={box.severity}
            className={clsx(
              'grid min-h-7 flex-1 basis-5 place-items-center rounded-lg border font-display text-lg leading-none font-semibold',
              boxLook(box),
            )}
          >
            <span className="sr-only">{box.label} </span>
            {box.value || (box.current && <Check aria-hidden size="0.9em" strokeWidth={3} />)}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Peril({ status: { deathClock, danger } }: { status: Status }): ReactNode {
  return (
    <div data-severity={5} className="text-sm leading-tight font-semibold text-tone">
      {deathClock && <p>{deathClock.text}</p>}
      {danger && (
        <p>
          <Skull aria-hidden size="1.1em" className="inline align-[-0.2em]" /> {danger}
        </p>
      )}
    </div>
  );
}

/** Marks their turn as over, where conditions count turns. For the dead, it offers to overrule. */
function CornerButton({ view }: { view: CharacterView }): ReactNode {
  const { log, system, character, party, status } = view;
  const { name } = character;
  if (status.dead) {
    return (
      <Button
        once
        className="self-end text-sm"
        onClick={() => openAction(log, { action: 'overrule' }, { caption: name })}
      >
        Overrule <span className="sr-only">the death of {name}</span>
      </Button>
    );
  }
  if (!party?.fight || !system.actions.endTurn) return null;
  return (
    <Button
      once
      look="quiet"
      aria-disabled={status.hasActed}
      className="-mt-1.5 -mr-1.5 -mb-1.5 w-14 flex-col gap-0! self-end px-0! text-xs aria-disabled:text-accent aria-disabled:opacity-100!"
      onClick={() => status.hasActed || openAction(log, { action: 'endTurn' }, { caption: name })}
    >
      <span className="grid size-5 place-items-center rounded-full border-2">
        {status.hasActed && <Check aria-hidden size="1em" strokeWidth={4} />}
      </span>
      <span className="sr-only">{name}: </span>
      {status.hasActed ? 'Acted' : 'End turn'}
    </Button>
  );
}
