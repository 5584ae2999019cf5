import type { Status } from '../../engine/status';

/** "All tests ±0" is left out where some tests do have a penalty, since it would read as none. */
export function penaltiesInWords({ penalty, partialPenalties }: Status): string {
  const isMisleading = penalty.severity === undefined && partialPenalties.length > 0;
  const shown = isMisleading ? partialPenalties : [penalty, ...partialPenalties];
  return shown.map(({ label }) => label).join(' · ');
}

export function hasPenalty({ penalty, partialPenalties }: Status): boolean {
  return penalty.severity !== undefined || partialPenalties.length > 0;
}
