import type { Prognosis } from '../../engine/downtime/prognosis';
import type { Severity } from '../../engine/status';
import { counted, percent } from '../../engine/words';

/** "About 23 days". */
export function headlineOf({ early, median, late, healedAfter, deathChance }: Prognosis): string {
  if (median !== undefined) return `${early === late ? '' : 'About '}${counted(median, 'day')}`;
  if (deathChance >= 0.5) return deathChance === 1 ? 'Dies' : 'Likely to die';
  return healedAfter.length === 0 ? 'Does not heal' : 'Unlikely to heal';
}

/** The range, and whatever can go wrong. */
export function outlookOf(prognosis: Prognosis): string {
  const { early, late, deathChance, stuckChance, whyStuck, healedAfter, samples } = prognosis;
  const isRanged = late !== undefined && early !== late;
  const stuck = stuckChance < 1 ? `${percent(stuckChance)} stop healing. ` : '';
  return [
    isRanged && `8 in 10 take ${early} to ${late} days.`,
    late === undefined &&
      healedAfter.length > 0 &&
      `${percent(healedAfter.length / samples)} heal in the end.`,
    deathChance > 0 && deathChance < 1 && `${percent(deathChance)} die.`,
    stuckChance > 0 && `${stuck}${whyStuck}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A forecast with a real chance of death is never shown as good news. */
export function severityOf(prognosis: Prognosis | undefined, usual: Severity): Severity {
  if (!prognosis) return usual;
  if (prognosis.median === undefined) return 5;
  return prognosis.deathChance >= 0.05 ? 4 : usual;
}
