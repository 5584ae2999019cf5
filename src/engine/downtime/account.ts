/** A span's many steps on one sheet, summed up for the screen. */
import { isOpenTo, type AnySheet, type Verdict } from '../action';
import type { Result } from '../play-action';
import type { Prompt, Status, Step, Tag } from '../status';
import type { Ward } from './care';

export interface Account extends Pick<Verdict, 'label' | 'severity'> {
  /** What changed, and when: "Day 9: Acute → Serious". */
  changes: Tag[];
  /** Every roll. */
  steps: Step[];
  /** Treatments that they did not need before. */
  offers: Prompt[];
}

/** Days are counted from the span's start. `results` are one character's, in order. */
export function accountOf(
  { system, options }: Pick<Ward, 'system' | 'options'>,
  before: AnySheet,
  results: Result[],
): Account {
  const after = results.at(-1)?.sheet ?? before;
  const [atFirst, atLast] = [system.status(before, options), system.status(after, options)];
  const isHealed = (sheet: AnySheet): boolean =>
    !sheet.dead && system.recovery.isHealed(sheet, options);
  const hasDays = results.some(({ days }) => days > 0);
  const dated = (index: number, label: string): string =>
    hasDays ? `Day ${index + 1}: ${label}` : label;

  let stage = atFirst;
  const stages = results.flatMap(({ verdict, sheet }, index): Tag[] => {
    // A day's verdict nearly always names its status, which saves working that out.
    if (verdict.id === stage.id) return [];
    const earlier = stage;
    stage = system.status(sheet, options);
    const label = dated(index, `${earlier.brief} → ${stage.brief}`);
    return stage.id === earlier.id ? [] : [{ label, severity: stage.severity }];
  });
  const changes = hasDays
    ? [...(stages.length > 0 ? stages : progressWithin(atFirst, atLast)), ...atLast.lasting]
    : [...stages, ...results.flatMap(({ gains }) => gains)];

  return {
    label: isHealed(after) && !isHealed(before) ? 'Healed' : atLast.brief,
    severity: atLast.severity,
    changes,
    steps: results.flatMap(({ steps }, index) =>
      steps.map((step) => ({ ...step, label: dated(index, step.label) })),
    ),
    offers: Object.entries(system.actions)
      .filter(([, action]) => action.menu === 'recovery')
      .filter(
        ([, action]) => isOpenTo(action, after, options) && !isOpenTo(action, before, options),
      )
      .map(([action, { label }]) => ({ action, label })),
  };
}

/** Days that leave them at the same stage may still have changed the number in its box. */
function progressWithin(before: Status, after: Status): Tag[] {
  const [from, to] = [before, after].map(
    ({ tracks }) => tracks[0]?.boxes.find(({ current }) => current)?.value,
  );
  return from && to && from !== to
    ? [{ label: `${after.brief} ${from} → ${to}`, severity: after.severity }]
    : [];
}
