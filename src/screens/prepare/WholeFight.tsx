import { useMemo, type ReactNode } from 'react';
import {
  FATES,
  ROUNDS,
  type Deadliness,
  type Fate,
  type Fates,
} from '../../table/deadliness/fight';
import type { Conditions } from '../../table/deadliness/attack';
import { range } from '../../engine/numbers';
import type { Outcome } from '../../engine/odds';
import type { Severity } from '../../engine/status';
import { percent } from '../../engine/words';
import type { Character } from '../../log/records/character';
import type { PreparedFoes } from '../../log/records/encounters';
import { everyFoe } from '../../store/queries/deadliness';
import { withSystemId } from '../../systems/registry';
import { Hint } from '../../ui/Page';
import { useWork } from '../../widgets/use-work';
import { WorkThread, type Given } from '../../worker/thread';
import { ChanceChart } from './ChanceChart';

/** The fights take many seconds, which no other work should wait for. */
const fightsThread = new WorkThread();

const FATE_LOOKS: Record<Fate, { label: string; severity?: Severity }> = {
  unhurt: { label: 'No worse' },
  hurt: { label: 'Hurt', severity: 2 },
  down: { label: 'Down', severity: 4 },
  maimed: { label: 'Maimed', severity: 5 },
  dead: { label: 'Dead', severity: 6 },
};

function outcomesOf(fates?: Fates): Outcome[] | undefined {
  return fates && FATES.map((fate) => ({ ...FATE_LOOKS[fate], chance: fates[fate] }));
}

interface WholeFightProps {
  conditions: Conditions;
  groups: PreparedFoes[];
  characters: Character[];
}

export function WholeFight({ conditions, groups, characters }: WholeFightProps): ReactNode {
  const { system } = conditions;
  const job = useMemo(
    (): Given<'deadliness'> => [
      withSystemId(conditions),
      everyFoe(conditions.system, groups),
      characters.map(({ sheet }) => sheet),
    ],
    [conditions, groups, characters],
  );
  const { progress, result } = useWork('deadliness', job, fightsThread);
  const [found, isDone] = [result ?? progress, result !== undefined];
  const unarmed = groups.filter(({ weapons }) => weapons.length === 0).map(({ name }) => name);

  return (
    <>
      <div role="status" aria-busy={!isDone}>
        <Headline deadliness={found} canMaim={Boolean(system.recovery.maiming)} />
        <Hint>
          {found && isDone
            ? accuracyOf(found)
            : 'Playing the fights. The figures will settle in a moment…'}
        </Hint>
      </div>
      <Charts deadliness={found} characters={characters} />
      <h3 className="eyebrow">What this assumes</h3>
      <ul className="list-disc pl-5 text-sm text-soft">
        <li>
          Each round, every foe attacks once with their first weapon, and picks at random among the
          characters who are still up. A blast catches only that one.
        </li>
        {unarmed.length > 0 && <li>These have no weapon, and do nothing: {unarmed.join(', ')}.</li>}
        <li>
          The characters start as they are now, with their wounds, armour and traits, under your
          house rules.
        </li>
        <li>
          Nobody strikes back, dodges, takes cover, spends a point of luck or is treated. A real
          fight is usually kinder, but those who are dying after round 3 are not yet counted as
          dead.
        </li>
        {found && found.assumes.length > 0 && (
          <li>
            Where a player has a choice about a hit, the usual one is taken:{' '}
            {found.assumes.join('; ')}.
          </li>
        )}
        <li>
          {system.recovery.maiming
            ? `Maimed means ${system.recovery.maiming.meaning}.`
            : 'These rules maim nobody: whoever lives can heal.'}
        </li>
      </ul>
    </>
  );
}

/** The margin is two standard errors of a chance near one half, where it is widest. */
function accuracyOf({ fights }: Deadliness): string {
  const margin = Math.round(100 / Math.sqrt(fights));
  return `Estimated from ${fights.toLocaleString('en')} fights, and good to about ${margin} points in 100.`;
}

function Headline({
  deadliness,
  canMaim,
}: {
  deadliness?: Deadliness;
  canMaim: boolean;
}): ReactNode {
  const { maimed = 0, dead = 0 } = deadliness?.rounds.at(-1) ?? {};
  const shown = (chance: number): string => (deadliness ? percent(chance) : '…');
  return (
    <p className="flex flex-wrap items-center gap-x-3">
      <span className="font-display text-6xl leading-none font-semibold">
        {shown(maimed + dead)}
      </span>{' '}
      <span className="min-w-0 flex-1 basis-40">
        that someone {canMaim && 'is maimed or '}dies within three rounds.
        {canMaim && (
          <span className="block text-sm text-soft"> That someone dies: {shown(dead)}.</span>
        )}
      </span>
    </p>
  );
}

function Charts({
  deadliness,
  characters,
}: {
  deadliness?: Deadliness;
  characters: Character[];
}): ReactNode {
  const charts = {
    'The worst that has happened to anyone': range(1, ROUNDS).map((round) => ({
      heading: `Round ${round}`,
      outcomes: outcomesOf(deadliness?.rounds[round - 1]),
    })),
    'Each character after three rounds': characters.map(({ name }, index) => ({
      heading: name,
      outcomes: outcomesOf(deadliness?.characters[index]),
    })),
  };
  return Object.entries(charts).map(([label, rows]) => (
    <div key={label}>
      <h3 className="eyebrow">{label}</h3>
      <ChanceChart label={label} rows={rows} />
    </div>
  ));
}
