import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { systemIdOf, type LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { useSystem } from '../../store/views';
import { stageOf, type Stage } from '../../table/screen/stage';
import { KeepAwake } from '../../widgets/KeepAwake';
import { Missing } from '../../widgets/Missing';
import { Blow, Moment } from './Blow';
import { Controls } from './Controls';
import { PlayerColumn } from './PlayerColumn';
import { TurnOrder } from './TurnOrder';
import { useHappening } from './use-happening';
import './table-screen.css';

const MOST_IN_A_ROW = 8;

/** The fight, for the whole table to see. It reads only what a player's phone holds. */
export default function TableScreen({ party }: { party: LogId }): ReactNode {
  useSystem(systemIdOf(party));
  const snapshots = useStore((state) => state.snapshots);
  const stage = useMemo(
    () => stageOf({ device: '', snapshots, liveWithGm: [] }, party),
    [snapshots, party],
  );
  return stage ? <Staged party={party} stage={stage} /> : <Missing />;
}

function Staged({ party, stage }: { party: LogId; stage: Stage }): ReactNode {
  const { name, day, fight, players } = stage;
  const { shown, isNew } = useHappening(stage);
  useLayoutEffect(() => {
    document.documentElement.classList.add('table-screen');
    return () => document.documentElement.classList.remove('table-screen');
  }, []);

  const columns = Math.ceil(players.length / Math.ceil(players.length / MOST_IN_A_ROW));
  const subject = players.find(({ view }) => view.log === shown?.log);
  return (
    <main className="relative flex h-dvh flex-col gap-3 overflow-hidden px-7 pt-4 pb-1 font-display font-semibold">
      <title>{`${name} · The table’s screen`}</title>
      <header className="flex min-h-12 items-center justify-between gap-8">
        <h1 className="shrink-0 text-4xl">{fight ? `Round ${fight.round}` : `Day ${day}`}</h1>
        {fight ? <TurnOrder {...fight} /> : <p className="truncate text-3xl text-accent">{name}</p>}
      </header>
      <ul
        aria-label="The party"
        className="grid min-h-0 grow auto-rows-fr justify-center gap-2"
        style={{ gridTemplateColumns: `repeat(${columns || 1}, minmax(0, 18rem))` }}
      >
        {players.map((player) => (
          <PlayerColumn
            key={player.view.log}
            player={player}
            isNarrow={columns > 6}
            struck={isNew && shown?.log === player.view.log ? shown : undefined}
          />
        ))}
      </ul>
      <section aria-live="polite" className="flex h-24 shrink-0 rounded-2xl bg-panel px-5">
        {shown ? (
          <Blow
            key={shown.id}
            happening={shown}
            outcome={shown.isStrike ? subject?.outcome : undefined}
          />
        ) : (
          <Quiet stage={stage} />
        )}
      </section>
      {isNew && shown?.moment && subject && (
        <Moment key={shown.id} happening={shown} status={subject.view.status} />
      )}
      <footer className="-mt-2 flex min-h-6 items-center gap-4 font-sans font-normal *:min-w-0 *:truncate">
        <KeepAwake />
        <Controls party={party} />
      </footer>
    </main>
  );
}

function Quiet({ stage }: { stage: Stage }): ReactNode {
  return <p className="m-auto line-clamp-2 text-center text-3xl text-soft">{quietWords(stage)}</p>;
}

function quietWords({ fight, players }: Stage): string {
  if (players.length === 0) return 'Nobody is in this party yet';
  if (fight) return fight.turns.now ? `${fight.turns.now.name} to act` : 'No blow has landed yet';
  const names = players.filter(({ isHealing }) => isHealing).map(({ view }) => view.character.name);
  if (names.length === 0) return 'Nobody has wounds to heal';
  return `${new Intl.ListFormat('en-GB').format(names)} ${names.length > 1 ? 'are' : 'is'} healing`;
}
