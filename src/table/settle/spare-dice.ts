/**
 * A correction can move a treatment or a healing roll to another day. The dice that were thrown for
 * it then go with it, from the day that no longer needs them.
 */
import type { Json } from '../../engine/fields';
import type { Answers } from '../../engine/questions';
import { isLive, type Draft } from './draft';

/** How many events away a die is looked for. */
const REACH = 30;

function passesTime(draft: Draft | undefined): draft is Draft {
  return (
    !!draft && (draft.step === 'day' || draft.step === 'rest') && isLive(draft) && !draft.aside
  );
}

export class SpareDice {
  /** For each draft, the names of its dice that have been used, by itself or by another. */
  private readonly taken = new Map<Draft, Set<string>>();

  /**
   * A later day lends before it has been played. If it then needs the die itself, the name is added
   * to `reclaimed`, and all must be played again without such loans.
   */
  constructor(
    private readonly drafts: Draft[],
    private readonly reclaimed: Set<string>,
  ) {}

  borrow(
    index: number,
    name: string,
    fits: (value: Json | undefined) => boolean,
  ): Json | undefined {
    if (!passesTime(this.drafts[index])) return undefined;
    for (let distance = 1; distance <= REACH; distance++) {
      const later = this.reclaimed.has(name) ? undefined : this.drafts[index + distance];
      for (const lender of [this.drafts[index - distance], later].filter(passesTime)) {
        const value = lender.content.cause?.answers[name];
        if (!fits(value) || this.takenFrom(lender).has(name)) continue;
        this.takenFrom(lender).add(name);
        return value;
      }
    }
    return undefined;
  }

  used(draft: Draft, answers: Answers): void {
    if (!passesTime(draft)) return;
    const taken = this.takenFrom(draft);
    for (const name of Object.keys(answers)) {
      if (taken.has(name)) this.reclaimed.add(name);
      taken.add(name);
    }
  }

  private takenFrom(draft: Draft): Set<string> {
    const taken = this.taken.get(draft) ?? new Set();
    this.taken.set(draft, taken);
    return taken;
  }
}
