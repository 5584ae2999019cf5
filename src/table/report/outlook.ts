/** How long the party will take to get over a fight. */
import { BEST, NO_CARE } from '../../engine/downtime/care';
import { prognosisOf } from '../../engine/downtime/prognosis';
import { counted, listed } from '../../engine/words';
import type { Part, Side } from './fights';

/** Only the median is told, which takes few runs. A maimed party's can each be hundreds of days. */
const RUNS = 31;

/** From the sheets as the fight left them, tended by the party's own best medic. */
export function outlook({ system, fight, parts }: Side): string | undefined {
  const { recovery } = system;
  const { options } = fight.rules;
  const living = parts.filter(({ after }) => !after.dead);
  const members = living.map(({ log, name, after }) => ({ id: log, name, sheet: after, day: 1 }));
  const plan = { ...NO_CARE, carer: BEST };
  const downtime = { system, options, members, plan, now: { day: 1, minutes: 0 } };

  const urgent = living.filter(({ after }) => recovery.blocked(after, options));
  const forecasts = living
    .filter((part) => !urgent.includes(part) && !recovery.isHealed(part.after, options))
    .map((part) => ({ part, days: prognosisOf(downtime, part.log, RUNS).median }));
  const stuck = forecasts.filter(({ days }) => days === undefined).map(({ part }) => part);
  const longest = Math.max(0, ...forecasts.map(({ days = 0 }) => days));

  const who = urgent.length + stuck.length > 0 || living.length < parts.length ? 'The rest' : 'All';
  const names = (some: Part[]): string => listed(some.map(({ name }) => name));
  const sentences = [
    urgent.length > 0 && `${names(urgent)} still needed help at once.`,
    stuck.length > 0 && `${names(stuck)} will need more care than the party can give.`,
    longest > 0 && `${who} healed in about ${counted(longest, 'day')}.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
