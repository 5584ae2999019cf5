import { lazy, Suspense, type ReactNode } from 'react';
import type { Tag } from '../../engine/status';
import { tableNow } from '../../store/state';
import { mayChange, type CharacterView } from '../../table/views';
import { SheetConditions } from '../../widgets/conditions/SheetConditions';
import { useIsWide } from '../../ui/use-is-wide';
import { openAction } from '../../widgets/pad/open-action';
import { PromptButton } from '../../widgets/pad/PromptButton';
import { BodyChart } from '../../widgets/status/BodyChart';
import { DeathClockLine } from '../../widgets/rescue/DeathClockLine';
import { OVERRULE, Prompts, urgent } from '../../widgets/pad/Prompts';
import { TrackBoxes } from '../../widgets/status/TrackBoxes';
import { Injuries } from './Injuries';
import { useAimedAt } from './use-aimed-at';

const CurrentValues = lazy(() => import('./CurrentValues'));
const InForce = lazy(() => import('./InForce'));
const PartyLine = lazy(() => import('./PartyLine'));

export function BodyTab({ view }: { view: CharacterView }): ReactNode {
  const { log, status, character } = view;
  const isWide = useIsWide();
  const aimedAt = useAimedAt(log);
  const isMine = mayChange(tableNow(), character);
  const hit = (location: string | undefined): void =>
    openAction(log, { action: 'hit', input: location ? { location } : {} });
  // "Can act" and "Dead" would only repeat what the headline says.
  const isHindered = !status.down && status.readiness.severity !== undefined;
  const warnings: Tag[] = isHindered ? [status.readiness] : [];
  if (status.danger) warnings.push({ label: status.danger, severity: 4 });

  return (
    <div className="grid grow grid-cols-1 gap-6 lg:grid-cols-2">
      {/* As tall as the screen between its bars, however long the panel beside it is. */}
      <div className="flex min-w-0 flex-col gap-1.5 lg:min-h-[calc(100dvh-12rem)] lg:self-start">
        {status.tracks.map((track) => (
          <TrackBoxes key={track.label} view={view} track={track} />
        ))}
        <Injuries view={view} />
        <SheetConditions view={view} />
        <p className="flex flex-wrap gap-x-3 text-sm leading-tight font-semibold empty:hidden">
          {warnings.map(({ label, severity }) => (
            <span key={label} data-severity={severity} className="min-w-0 text-tone">
              {label}
            </span>
          ))}
        </p>
        <DeathClockLine view={view} />
        {isMine && <Prompts view={view} prompts={urgent(status.prompts)} />}
        {isMine && status.cheatDeath && (
          <PromptButton
            look="primary"
            view={view}
            prompt={status.cheatDeath}
            options={{ dice: 'mine' }}
          />
        )}
        {isMine && status.dead && <PromptButton view={view} prompt={OVERRULE} />}
        <Suspense>{character.party && <PartyLine view={view} />}</Suspense>
        <BodyChart status={status} lit={aimedAt} onHit={isMine && !status.dead ? hit : undefined} />
      </div>
      {isWide && (
        <div className="flex min-w-0 flex-col gap-3">
          <Suspense>
            <CurrentValues view={view} />
            <InForce view={view} />
          </Suspense>
        </div>
      )}
    </div>
  );
}
