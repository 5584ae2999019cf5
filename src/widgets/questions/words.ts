import type { Revision } from '../../log/revision';
import type { Moment } from '../../log/records/time';

/** "the GM’s", or "Sam’s". */
export function whose({ gmOf, author }: Revision): string {
  if (gmOf) return 'the GM’s';
  return author && author !== 'Player' ? `${author}’s` : 'the player’s';
}

/** "Serious injury, Bleeding 3". */
export function resultsOf({ outcome, gains = [] }: Revision): string {
  return [outcome?.label, ...gains.map(({ label }) => label)].filter(Boolean).join(', ');
}

/** "in round 2 on day 5". */
export function whenInWords({ date, round }: Moment): string {
  return round ? `in round ${round} on day ${date + 1}` : `on day ${date + 1}`;
}
