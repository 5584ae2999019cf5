/** Goes through the drafts in order, and plays again each that was played on another sheet. */
import { dequal } from 'dequal/lite';
import type { AnySheet } from '../../engine/action';
import { coerce } from '../../engine/coerce';
import { apply } from '../../engine/effects';
import type { Data, Json } from '../../engine/fields';
import { oddsOf } from '../../engine/odds';
import type { Result } from '../../engine/play-action';
import { isAnswerTo, type Answers, type Question } from '../../engine/questions';
import { requestOf, touchesSheet, type ActionRequest } from '../../log/content';
import { kills } from '../../log/copies';
import { isAboutReplay, type Amendment } from '../../log/doubt';
import { causeOf, contentOf, isOld, type Content } from '../../log/entry';
import { recordAfter } from '../../log/fold';
import { areAlikeButForWords } from '../../log/formats/old-words';
import { stateHashOf } from '../../log/hash';
import { kindOf } from '../../log/ids';
import type { Character } from '../../log/records/character';
import { isOwnFight } from '../../log/records/time';
import { groupBy, hasSeen, type Revision } from '../../log/revision';
import { nameOf } from '../../log/timeline';
import { contentAgain } from '../revisions';
import { attempt, graveHarm, isMinor, whyNothingHappens, type Attempt } from './again';
import { counts, isByGm, isLive, type Draft, type Settling } from './draft';
import { mergedEdit } from './edits';
import { SpareDice } from './spare-dice';
import { byClaim, diceOf, isAbsent, isEarly } from './steps';
import { replayDoubt } from './words';

/** The app's answer to a question that nobody was asked. It must be the same each time. */
export type AppAnswerer = (question: Question, entry: Revision, key: string) => Json | undefined;

export interface Played {
  drafts: Draft[];
  /** The record before each draft, and last of all the one that they leave. */
  records: Data[];
}

export function playThrough(drafts: Draft[], settling: Settling, app: AppAnswerer): Played {
  for (const reclaimed = new Set<string>(); ;) {
    const { size } = reclaimed;
    const copied = drafts.map((draft) => ({ ...draft }));
    const played = new Pass(copied, settling, app, new SpareDice(copied, reclaimed)).play();
    if (reclaimed.size === size) return played;
  }
}

class Pass {
  private readonly records: Data[];
  /** By device: the last thing that a person there did to the drafts so far. */
  private readonly latest = new Map<string, Revision>();
  /** The last change to the house rules. */
  private rules?: Draft;
  /** Those that stand as played until someone answers. Only the first is asked about. */
  private readonly held: Amendment[] = [];
  /** Until this version has changed something, any difference comes from before an update. */
  private isOldSoFar = true;

  constructor(
    private readonly drafts: Draft[],
    private readonly settling: Settling,
    private readonly app: AppAnswerer,
    private readonly spare: SpareDice,
  ) {
    this.records = [settling.before];
  }

  play(): Played {
    const { drafts, records, settling } = this;
    const events = groupBy(drafts.filter(isLive), (draft) => nameOf(draft, draft.entry));
    const claims = new Map([...events].map(([name, copies]) => [name, byClaim(copies, settling)]));
    for (const [index, draft] of drafts.entries()) {
      const record = records[index] as Data;
      const copies = claims.get(nameOf(draft, draft.entry)) ?? [];
      if (isAboutReplay(draft.doubt)) draft.doubt = undefined;
      if (!draft.content.settles) this.isOldSoFar &&= isOld(draft.origin) && !draft.isNew;
      if (isLive(draft)) this.decide(index, copies);
      const { effects } = draft.content;
      const isGms = copies.some((copy) => isByGm(copy) && copy.aside !== 'absent');
      const entry = { effects, when: draft.when, step: draft.step };
      records.push(counts(draft) ? recordAfter(settling.shape, record, entry, isGms) : record);
      if (counts(draft) && effects.some(([, path]) => path.join() === 'rules,options')) {
        this.rules = draft;
      }
      const { origin } = draft;
      const isLater = origin.seq > (this.latest.get(origin.device)?.seq ?? 0);
      if (isLater && !origin.settles) this.latest.set(origin.device, origin);
    }
    return { drafts, records };
  }

  private decide(index: number, copies: Draft[]): void {
    const { drafts, records, settling, latest } = this;
    const [draft, record] = [drafts[index] as Draft, records[index] as Data];
    const present = copies.filter((copy) => !isAbsent(copy, record));
    if (!this.isOldSoFar || draft.aside === 'copy') {
      const isCounted = this.isOldSoFar
        ? present.every(({ aside }) => aside)
        : draft === present[0];
      if (!present.includes(draft)) draft.aside = 'absent';
      else if (isEarly(draft, present, record, settling)) draft.aside = 'early';
      else draft.aside = isCounted ? undefined : 'copy';
    }
    if (draft.aside) return;

    const hasMissed = [...latest.values()].some((other) => !hasSeen(draft.origin, other));
    const { heldBack, isGuessed, asTyped, was } = draft.origin;
    const isOpen = heldBack ?? isGuessed ?? draft.entry.doubt;
    if (this.isOldSoFar && !hasMissed && !isOpen) return;
    if (draft.content.cause) this.replay(index, present);
    else if (was && (this.isOldSoFar ? asTyped : hasMissed || draft.isNew)) {
      Object.assign(draft, mergedEdit(index, drafts, records, settling));
    }
  }

  private replay(index: number, copies: Draft[]): void {
    const { settling, spare } = this;
    const { system, log } = settling;
    const [draft, record] = [this.drafts[index] as Draft, this.records[index] as Character];
    const entry = { ...draft.entry, ...draft.content };
    const request = this.requestFor(draft, record);
    const cause = causeOf(entry);
    if (!request || !cause) return;
    const dice = this.isOldSoFar ? cause.answers : diceOf(copies, record);
    const hash = stateHashOf(system, record.sheet);
    const isFresh =
      entry.stateHash === hash &&
      dequal(dice, cause.answers) &&
      dequal(request.situation.options, coerce(system.options, cause.options));
    if (isFresh) return spare.used(draft, dice);

    const isFoe = kindOf(log) === 'foe';
    const tried = attempt(request, dice, (question, key = question.name) => {
      const lent = spare.borrow(index, key, (value) => isAnswerTo(question, value));
      return lent ?? (isFoe || isMinor(question) ? this.app(question, entry, key) : undefined);
    });
    const { outcome } = tried;
    spare.used(draft, outcome.answers);
    const leftBy = ({ effects }: Content): AnySheet =>
      (apply(settling.shape, record, effects) as Character).sheet;
    if (!outcome.done) return this.hold(index, tried, hash, { ...dice, ...outcome.answers });

    const seen = copies.map(({ origin }) => origin);
    const isLike = (each: Content): boolean =>
      dequal(leftBy(each), outcome.sheet) &&
      (draft.step !== undefined || each.outcome?.severity === outcome.verdict.severity);
    const isSame = isLike(draft.content);
    const isHeldBack = draft.origin.heldBack && draft.content.effects.length === 0;
    if (this.isOldSoFar && !isHeldBack && areAlikeButForWords(leftBy(draft.content), outcome.sheet))
      return;
    const known = [record.sheet, ...[draft.content, ...seen].map(leftBy)];
    const harm = isFoe ? undefined : graveHarm(system, record.name, outcome.sheet, known);
    if (this.isOldSoFar || harm)
      return this.hold(index, tried, hash, { ...dice, ...outcome.answers }, harm);

    const content = this.contentOf(draft, tried.request, outcome, dice, seen.some(isLike));
    const { gains, steps, outcome: words } = draft.content;
    const told = JSON.stringify([content.outcome, content.gains, content.steps]);
    if (isSame && told === JSON.stringify([words, gains, steps])) return;
    draft.content = content;
    const isNews = !seen.some(isLike) || (!isSame && !draft.isNew && copies.length < 2);
    draft.isReplayed = !isSame && isNews;
  }

  private requestFor(draft: Draft, record: Character): ActionRequest | undefined {
    const { system, party } = this.settling;
    const { tableSets } = (party ?? record).rules;
    const request = requestOf(
      system,
      { ...draft.entry, ...draft.content },
      record.sheet,
      tableSets,
    );
    if (!request) return undefined;
    const hasMissedRules = this.rules && !hasSeen(draft.copy.first, this.rules.copy.first);
    const isInGmsFight = !request.action.time && !isOwnFight(draft.when.fight ?? 'own-');
    const situation = {
      ...request.situation,
      ...(hasMissedRules && { options: record.rules.options }),
      ...(isInGmsFight && { inFight: true }),
    };
    return { ...request, situation };
  }

  private contentOf(
    { entry, origin, content: old }: Draft,
    request: ActionRequest,
    result: Result,
    dice: Answers,
    isAsPlayed: boolean,
  ): Content {
    const why = whyNothingHappens((this.settling.before as Character).name || 'They', request);
    const content = contentAgain({ ...entry, ...old }, request, result, dice);
    const own = origin.mark === 'kept' ? undefined : origin.mark;
    const mark = own ?? (isAsPlayed ? undefined : 'recalculated');
    return contentOf({ ...content, mark, ...(why && !isAsPlayed && { gains: [{ label: why }] }) });
  }

  /** It stands as it was played, but for a death that no longer follows from its dice. */
  private hold(index: number, tried: Attempt, hash: string, dice: Answers, harm?: string): void {
    const { drafts, settling, held } = this;
    const draft = drafts[index] as Draft;
    const { content, origin, copy } = draft;
    const { request, outcome } = tried;
    const isDeath =
      kills({ ...draft.entry, ...content, aside: undefined }) &&
      !(outcome.done && outcome.sheet.dead);
    if (!this.isOldSoFar) {
      const effects = content.effects.filter((effect) => !(isDeath && touchesSheet(effect)));
      const { input, situation } = request;
      const cause = content.cause && {
        ...content.cause,
        input,
        answers: dice,
        options: situation.options,
      };
      // With no hash, it is played again at the next settling, whatever sheet is then before it.
      draft.content = { ...content, effects, cause, stateHash: undefined };
    }
    // The fold may be holding back the origin's death, whatever settling has made of it.
    const { heldBack: effects = isOld(origin) ? origin.effects : undefined } = origin;
    held.push({ copy: copy.first.id, like: origin.id, keptOn: hash, ...(effects && { effects }) });
    if (held.length > 1 || draft.doubt) return;
    const results = outcome.done
      ? [outcome.verdict]
      : oddsOf(request.action, request.situation, request.input, dice).outcomes;
    const facts = { harm, results, needs: outcome.done ? undefined : outcome.question };
    const [played, changed] = [drafts.slice(0, index), this.records];
    const earlier = played.filter(
      (each, at) =>
        each.origin.replaces.length > 0 ||
        !dequal(changed[at]?.sheet, changed[at + 1]?.sheet) ||
        each === this.rules,
    );
    draft.doubt = replayDoubt(draft, earlier, facts, held, settling);
  }
}
