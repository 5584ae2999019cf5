/** Odds as a player reads them. */
import { keyOfVerdict, type Odds, type Outcome } from '../../engine/odds';
import type { ActionRequest } from '../../log/content';

export type Share = Pick<Outcome, 'severity' | 'succeeded' | 'chance'> & {
  id?: string;
  words: string;
};

const DEAD = 6;

/** The outcomes in which nothing happens are one share. */
export function sharesOf({ outcomes }: Odds): Share[] {
  const mayHarm = outcomes.some(({ severity }) => severity !== undefined);
  const mayKill = outcomes.some(({ severity }) => severity === DEAD);
  const shares = new Map<string, Share>();
  const fewestHitsFirst = outcomes.toSorted(
    (one, other) => (one.hits?.length ?? 0) - (other.hits?.length ?? 0),
  );
  for (const { id, label, brief, severity, succeeded, chance } of fewestHitsFirst) {
    // Beside a chance of harm, a verdict such as "Round ended" would not say what matters.
    const isUneventful =
      mayHarm && id !== 'miss' && severity === undefined && succeeded === undefined;
    const words = isUneventful ? (mayKill ? 'Lives' : 'No worse') : (brief ?? label);
    const key = isUneventful ? '' : keyOfVerdict({ id, succeeded });
    const earlier = shares.get(key)?.chance ?? 0;
    shares.set(key, { id, words, severity, succeeded, chance: earlier + chance });
  }
  return [...shares.values()].toSorted(
    (one, other) => (one.severity ?? -1) - (other.severity ?? -1),
  );
}

/** One certain outcome is worth saying only as a warning: "Dead 100%", but not "Turn ended 100%". */
export function areWorthShowing({ outcomes }: Odds, { actionId }: ActionRequest): boolean {
  const [only, ...others] = outcomes;
  if (others.length > 0 || actionId === 'hit') return true;
  const isTime = actionId === 'endTurn' || actionId === 'endRound';
  return only?.succeeded === false || only?.severity === DEAD || (isTime && !!only?.severity);
}
