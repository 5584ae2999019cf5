/** Says which copy of an event counts. The GM's count of rounds is the table's. */
import { isForAbsentee } from '../../log/copies';
import type { Data } from '../../engine/fields';
import type { Answers } from '../../engine/questions';
import { causeOf, isOld } from '../../log/entry';
import type { Character } from '../../log/records/character';
import { fightIn, fightOf, isOwnFight, isTurn } from '../../log/records/time';
import { hasSeen } from '../../log/revision';
import { timeOf } from './course';
import { isByGm, type Draft, type Settling } from './draft';

/** The copies of one event, the one that has the best claim to count first. */
export function byClaim(copies: Draft[], settling: Settling): Draft[] {
  // Of two answers to a blow or a called test the first counts, unless someone has corrected the
  // other. An answer lies in several logs, and only the clocks say the same in each of them.
  const lead = ({ origin }: Draft): number => Number(origin.mark === 'corrected');
  const time = (draft: Draft): number => timeOf(draft, settling);
  if (!copies[0]?.step)
    return copies.toSorted((one, other) => lead(other) - lead(one) || time(one) - time(other));
  // End round plays a turn only in case nobody had ended it.
  const rank = (draft: Draft): number =>
    8 * Number(draft.step === 'missedTurn') +
    4 * Number(!draft.content.cause) +
    2 * Number(Boolean(draft.isNew || draft.aside)) +
    Number(!isByGm(draft));
  return copies.toSorted((one, other) => rank(one) - rank(other));
}

/** Whether only a phone has played this turn or round, and the GM's fight has not got that far. */
export function isEarly(draft: Draft, copies: Draft[], record: Data, settling: Settling): boolean {
  const { party, device } = settling;
  if (party?.gm !== device) return party !== undefined && draft.aside === 'early';
  const fight = fightOf(draft);
  const isOfRound = draft.step === 'round' || isTurn(draft.step);
  if (!fight || isOwnFight(fight) || !isOfRound || draft.origin.mark === 'kept') return false;
  if (copies.some(isByGm) || (isOld(draft.entry) && !draft.isNew)) return false;
  const reached =
    party.fight?.id === fight ? party.fight : fightIn((record as Character).clock, fight);
  return (draft.when.round ?? 1) + Number(draft.step === 'round') > (reached?.round ?? 1);
}

export function isAbsent({ copy }: Draft, record: Data): boolean {
  return isForAbsentee(copy.first, record);
}

/**
 * Every die that any copy threw. Where two threw one for a step, the player's counts, as they rolled
 * for their own sheet, unless someone has since changed another copy knowing of theirs.
 */
export function diceOf(copies: Draft[], record: Data): Answers {
  const overrules = (one: Draft): boolean =>
    one.origin.replaces.length > 0 &&
    copies.every((other) => one === other || hasSeen(one.origin, other.origin));
  const rank = (draft: Draft): number =>
    draft.step
      ? 2 * Number(overrules(draft)) + Number(draft.copy.first.device === record.player)
      : 0;
  const weakestFirst = copies.toReversed().sort((one, other) => rank(one) - rank(other));
  const dice = weakestFirst.map(
    ({ entry, content }) => causeOf({ ...content, v: entry.v })?.answers,
  );
  return Object.assign({}, ...dice) as Answers;
}
