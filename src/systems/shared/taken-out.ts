/** A minor foe who leaves the fight well short of death, in the systems that have such a rule. */
import type { Verdict } from '../../engine/action';
import type { Status } from '../../engine/status';

export const TAKEN_OUT: Verdict = { id: 'takenOut', label: 'Taken out', severity: 5 };

const { id, label } = TAKEN_OUT;

/** Laid over the rest of their status. */
export const TAKEN_OUT_STATUS = {
  id,
  headline: label,
  brief: label,
  readiness: { label, severity: 6 },
} satisfies Partial<Status>;
