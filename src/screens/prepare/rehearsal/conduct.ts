/** Deals a rehearsal out to the workers: its fights, then their recoveries, then the changes. */
import { clamp, range } from '../../../engine/numbers';
import type { PreparedFoes } from '../../../log/records/encounters';
import { headcount } from '../../../table/foes';
import type { Cast } from '../../../table/rehearsal/cast';
import { easierThan, harderThan, worryIn, type Change } from '../../../table/rehearsal/changes';
import { chancesIn, culpritsOf } from '../../../table/rehearsal/figures';
import type { Outcome } from '../../../table/rehearsal/rehearse';
import type { WorkPool } from '../../../worker/pool';

const MOST_FIGHTS = 1000;
const FEWEST_FIGHTS = 100;
/** A horde's fights are fewer, so that they hold no more foes than this together. */
const FOES_IN_ALL = 50_000;
/** The fights are dealt out in so many shares, and the figures are shown after each. */
const SHARES = 50;
const RECOVERIES = 30;
/** Every change is tried on this part of the fights, and only the best on the rest. */
const TRIAL = 0.1;
const EASIER_SHOWN = 3;
/** A fight in which the worry is likelier than this is not made harder still. */
const HARD_ENOUGH = 0.5;

export type EncounterCast = Cast & { groups: PreparedFoes[] };

export interface Tried extends Change<PreparedFoes> {
  outcomes: Outcome[];
}

export interface Rehearsed {
  stage: 'fights' | 'recoveries' | 'changes' | 'done';
  outcomes: Outcome[];
  /** Some of the same fights again, each with its recovery. */
  recovered: Outcome[];
  /** The change that helps most is first. */
  changes: Tried[];
}

export const NOT_BEGUN: Rehearsed = { stage: 'fights', outcomes: [], recovered: [], changes: [] };

export function fightsFor({ groups }: Pick<Cast, 'groups'>): number {
  const affordable = Math.floor(FOES_IN_ALL / headcount(groups) / FEWEST_FIGHTS) * FEWEST_FIGHTS;
  return clamp(affordable, FEWEST_FIGHTS, MOST_FIGHTS);
}

/** Calls `show` with all that is known, whenever that grows. */
export async function conduct(
  cast: EncounterCast,
  pool: WorkPool,
  show: (soFar: Rehearsed) => void,
  signal: AbortSignal,
): Promise<Rehearsed> {
  let soFar = NOT_BEGUN;
  const update = (news: Partial<Rehearsed>): void => show((soFar = { ...soFar, ...news }));

  /** Plays more of each one's fights until it has `upTo`. They stay in order, whichever thread is first. */
  async function play(
    runs: Pick<Tried, 'groups' | 'outcomes'>[],
    upTo: (fights: number) => number,
    onShare: () => void,
    recovers = false,
  ): Promise<void> {
    const shares = runs.flatMap((run) => {
      const fights = fightsFor(run);
      const count = recovers ? 1 : fights / SHARES;
      const found: Outcome[][] = [run.outcomes];
      return range(1, (upTo(fights) - run.outcomes.length) / count).map((place) => {
        const first = run.outcomes.length + (place - 1) * count;
        return { run, found, place, share: { first, count, recovers } };
      });
    });
    await pool.runEach(
      'rehearsal',
      shares.toSorted((one, other) => one.place - other.place),
      {
        given: ({ run, share }) => [{ ...cast, groups: run.groups }, share],
        done({ run, found, place }, outcomes) {
          found[place] = outcomes;
          run.outcomes = found.flat();
          onShare();
        },
      },
      signal,
    );
  }

  const { groups } = cast;
  const fought = { groups, outcomes: [] };
  await play(
    [fought],
    (all) => all,
    () => update({ outcomes: fought.outcomes }),
  );

  update({ stage: 'recoveries' });
  const recovered = { groups, outcomes: [] };
  await play(
    [recovered],
    () => RECOVERIES,
    () => {},
    true,
  );
  update({ stage: 'changes', recovered: recovered.outcomes });

  const chances = chancesIn(soFar.outcomes);
  const worry = worryIn(chances);
  const untried = (change: Change<PreparedFoes>): Tried => ({ ...change, outcomes: [] });
  const culprits = culpritsOf(soFar.outcomes.flatMap(({ casualties }) => casualties));
  const easier = (chances[worry] > 0 ? easierThan(groups, culprits) : []).map(untried);
  const harder = (chances[worry] < HARD_ENOUGH ? harderThan(groups) : []).map(untried);
  await play(
    [...easier, ...harder],
    (all) => all * TRIAL,
    () => {},
  );

  const ranked = (changes: Tried[]): Tried[] =>
    changes.toSorted(
      (one, other) => chancesIn(one.outcomes)[worry] - chancesIn(other.outcomes)[worry],
    );
  const best = [...ranked(easier).slice(0, EASIER_SHOWN), ...harder];
  const showChanges = (): void => update({ changes: best.map((change) => ({ ...change })) });
  showChanges();
  await play(best, (all) => all, showChanges);
  return { ...soFar, stage: 'done' };
}
