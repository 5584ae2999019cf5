import type { ReactNode } from 'react';
import { kindOf, type LogId } from '../../log/ids';
import type { Character } from '../../log/records/character';
import { tableNow, useStore } from '../../store/state';
import { liveDevices } from '../../sync/presence';
import { partyOf, systemOf } from '../../table/attacks/batch';
import type { Aimed } from '../../table/attacks/bout';
import { lastBlowBy } from '../../table/attacks/post';
import { foeInSight, NOBODY } from '../../table/attacks/targets';
import { characterView, isRunHere } from '../../table/views';
import { useIsLiveWithGm } from '../party/live-with-gm';

export function sentInWords({ party, player, name }: Character): string {
  return liveDevices(party).includes(player)
    ? `Sent to ${name}’s player`
    : `${name}’s player gets it when you next connect`;
}

/** Hits whose target is not played on this device, large enough to be read out across the table. */
export function ReadOut({ home, blows }: { home: LogId; blows: Aimed[] }): ReactNode {
  const { attacks } = systemOf(home);
  const own = kindOf(home) === 'party' ? undefined : characterView(tableNow(), home);
  const isLive = useIsLiveWithGm(partyOf(tableNow(), home));
  const outcome = useStore((table) => own && lastBlowBy(table, home)?.outcome);
  const landed = blows.filter(({ blow }) => blow.hits.length > 0);
  if (landed.length === 0) return null;

  if (!own || isRunHere(tableNow(), home)) {
    const sentTo = landed.flatMap(
      ({ target }) => characterView(tableNow(), target)?.character ?? [],
    );
    // Their player picks a reaction before anyone reads out the damage.
    if (sentTo.length > 0) return <p className="text-lg">{sentTo.map(sentInWords).join(' · ')}</p>;
  }
  const nameOf = (target: LogId): string | undefined =>
    characterView(tableNow(), target)?.character.name ?? (own && foeInSight(own, target)?.name);
  const isPosted = landed.some(({ target }) => target !== NOBODY);
  const waiting = isLive
    ? 'Sent. Waiting for what comes of it.'
    : 'Read this out. If the GM types it in, it still counts once when you next connect.';

  return (
    <>
      <ol aria-label="Hits to read out" className="flex flex-col gap-2 rounded-2xl bg-control p-3">
        {landed.flatMap(({ target, blow }) =>
          blow.hits.map((hit, index) => (
            <li
              key={`${target} ${index}`}
              className="font-display text-3xl leading-none font-semibold"
            >
              {index === 0 && (
                <span className="block font-sans text-sm text-soft empty:hidden">
                  {nameOf(target)}
                </span>
              )}
              {attacks.hitInWords(hit, blow.threat)}
            </li>
          )),
        )}
      </ol>
      {isPosted && (
        <p
          aria-live="polite"
          className={
            outcome ? 'font-display text-4xl leading-none font-semibold text-accent' : 'text-soft'
          }
        >
          {outcome ?? waiting}
        </p>
      )}
    </>
  );
}
