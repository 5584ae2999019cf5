/** The doubts where two people told of one thing: a change to an event, an event, or a fight's length. */
import { dequal } from 'dequal/lite';
import { valueInWords } from '../../log/describe';
import type { Data } from '../../engine/fields';
import { actionOf } from '../../engine/system';
import { likenessOf, touchesSheet } from '../../log/content';
import { branchesOf, bySafety, type Copy } from '../../log/copies';
import { isAboutReplay, type Doubt } from '../../log/doubt';
import { causeOf, contentOf } from '../../log/entry';
import { fightOf, stepName } from '../../log/records/time';
import { groupBy, hasSeen, isCounted, wereApart, type Revision } from '../../log/revision';
import { timeOf } from './course';
import { counts, isLive, originOf, type Draft, type Settling } from './draft';
import { capitalised, named, quoted, resultsOf, whose } from './words';

/** What a person said of a copy outweighs what settling made of it, and of two people the safer stands. */
export function draftOf(copy: Copy, settling: Settling): Draft {
  const { latest } = copy;
  const origins = [...new Set(latest.map((each) => originOf(copy, each)))];
  const tellings = origins
    .filter((one) => !origins.some((other) => hasSeen(other, one)))
    .sort(bySafety);
  const origin = tellings[0] ?? copy.standing;
  const ownFirst = latest.toSorted(
    (one, other) =>
      Number(other.device === settling.device) - Number(one.device === settling.device),
  );
  const entry = ownFirst.find((each) => originOf(copy, each) === origin) ?? copy.standing;
  // A person who has changed the event without hearing where it was put has not moved it.
  const before = copy.revisions.find(({ id }) => id === entry.replaces[0]);
  const hasMoved = before && (before.place !== entry.place || !dequal(before.when, entry.when));
  // A phone that had left the party may have placed the GM's events by its own lights.
  const byGm =
    copy.first.gmOf &&
    settling.party?.gm === settling.device &&
    copy.revisions.findLast(({ gmOf, bySettling }) => gmOf ?? !bySettling);
  const placed = ownFirst.find(({ bySettling }) => bySettling);
  const { place, when, aside } =
    (placed && !placed.gmOf && byGm) || (hasMoved ? entry : (placed ?? entry));

  const branches = branchesOf({ latest: tellings });
  const doubt = branches.length > 1 ? forkDoubt(copy, branches, settling) : entry.doubt;
  return {
    copy,
    entry,
    origin,
    content: contentOf(entry),
    place,
    when,
    step: copy.step,
    aside,
    doubt,
  };
}

/** Undo takes back one device's answer to a blow. Removing a hit in the log removes every device's. */
export function passOnRemovals(drafts: Draft[]): void {
  const events = groupBy(
    drafts.filter(({ step }) => !step),
    ({ entry }) => entry.event,
  );
  for (const copies of events.values()) {
    const removed = copies.find(
      ({ content }) => content.undone && (content.isRemoved ?? content.movedAs),
    );
    for (const draft of removed ? copies : []) {
      if (removed && !hasSeen(draft.origin, removed.origin))
        draft.content = { ...draft.content, undone: true };
    }
  }
}

function forkDoubt({ first }: Copy, branches: Revision[], settling: Settling): Doubt {
  const cause = causeOf(first);
  const fields = (cause && actionOf(settling.system, cause.action)?.input.fields) ?? {};
  const inputs = branches.map((branch) => causeOf(branch)?.input ?? {});
  const says = (branch: Revision, input: Data): string => {
    if (branch.undone)
      return branch.movedAs ? 'that it was someone else' : 'that it did not happen';
    const disputed = Object.entries(fields).filter(([name]) =>
      inputs.some((other) => !dequal(other[name], input[name])),
    );
    const values = disputed.map(
      ([name, field]) =>
        `${field.label.toLowerCase()} ${valueInWords(field, input[name] ?? field.initial)}`,
    );
    return values.join(', ') || resultsOf(branch) || 'that it happened';
  };
  const claims = branches.map(
    (branch, index) => `${whose(branch, settling)} says ${says(branch, inputs[index] as Data)}`,
  );
  return {
    kind: 'fork',
    title: `Who is right about “${first.summary}”?`,
    detail: `${capitalised(claims.join(', and '))}.`,
    answers: branches.map((branch) => ({
      label: `${capitalised(whose(branch, settling))} is right`,
      changes: [{ copy: first.id, like: branch.id }],
    })),
  };
}

/** Further apart than this, two events that look alike are not taken for one, but in one round. */
const TYPED_TWICE_MS = 600_000;

/** Marks each event that looks like one that another device entered. Steps count once without this. */
export function askAboutDoubles(drafts: Draft[], settling: Settling): void {
  const alike = groupBy(
    drafts.filter(({ aside }) => !aside),
    ({ entry, step }) => (step ? undefined : likenessOf(settling.system, entry)),
  );
  alike.delete(undefined);
  for (const group of alike.values()) {
    const lastBy = new Map<string, Draft>();
    for (const draft of group) {
      const other = [...lastBy.values()].find((each) => mayBeOne(each, draft, settling));
      if (other) lastBy.delete(other.copy.first.device);
      else lastBy.set(draft.copy.first.device, draft);
      if (!other || [draft, other].some(({ doubt }) => doubt?.kind === 'twice')) continue;
      // A doubt about playing it again comes back by itself, once this one has been answered.
      const bearer = [draft, other].find(({ doubt }) => !doubt || isAboutReplay(doubt));
      if (bearer) bearer.doubt = doubleDoubt(other, draft, settling);
    }
  }
}

function mayBeOne(one: Draft, other: Draft, settling: Settling): boolean {
  const pair = [one, other];
  if (!wereApart(one.copy.first, other.copy.first)) return false;
  if (pair.every(({ content }) => content.undone)) {
    // Each of two people removed a different one, and thought that the other stayed.
    const saw = (remover: Draft, kept: Draft): boolean => hasSeen(remover.origin, kept.copy.first);
    return wereApart(one.origin, other.origin) && saw(one, other) && saw(other, one);
  }
  const isAnswered = ({ copy, origin }: Draft, rival: Draft): boolean =>
    copy.revisions.some(
      (each) =>
        isCounted(each.confirmed, rival.copy.first) ||
        (each.doubt?.kind === 'twice' && hasSeen(origin, each)),
    );
  // One that has no hash is held back, and may yet do something.
  const matters = ({ content }: Draft): boolean =>
    !content.stateHash || content.effects.some(touchesSheet);
  const isSameRound = one.when.fight !== undefined && dequal(one.when, other.when);
  return (
    !isAnswered(one, other) &&
    !isAnswered(other, one) &&
    pair.every((draft) => counts(draft) && matters(draft)) &&
    (isSameRound || Math.abs(timeOf(one, settling) - timeOf(other, settling)) < TYPED_TWICE_MS)
  );
}

export function doubleDoubt(first: Draft, second: Draft, settling: Settling): Doubt {
  const copy = second.copy.first.id;
  const devices = [first, second]
    .map((draft) => named(draft.copy.first, settling))
    .join(' and on ');
  const [counted, removed] = [false, true].map((undone) => [{ copy, undone }]);
  if (second.content.undone) {
    return {
      kind: 'twice',
      title: `Did ${quoted(second)} happen at all?`,
      detail: `It was entered on ${devices}, and then each removed a different one of the two.`,
      answers: [
        { label: 'Yes, once', changes: counted ?? [] },
        { label: 'No', changes: [] },
      ],
    };
  }
  const isHit = second.content.cause?.action === 'hit';
  return {
    kind: 'twice',
    title: isHit
      ? 'Were these two hits, or one typed twice?'
      : 'Did this happen twice, or was it typed twice?',
    detail: `${quoted(second)} was entered on ${devices}. Both count for now.`,
    answers: [
      { label: 'One, typed twice', changes: removed ?? [] },
      { label: isHit ? 'Two hits' : 'It happened twice', changes: [] },
    ],
  };
}

/** Marks the first of the rounds that a phone counted beyond the end of the GM's fight, if they matter. */
export function askAboutRounds(
  drafts: Draft[],
  settling: Settling,
  changeSheet: (counted: Draft[]) => boolean,
): void {
  const { party, device } = settling;
  if (party?.gm !== device) return;
  const early = drafts.filter(
    (draft) => draft.aside === 'early' && isLive(draft) && draft.when.fight !== party.fight?.id,
  );
  for (const steps of groupBy(early, ({ when }) => when.fight).values()) {
    const rounds = steps.filter(({ step, content }) => step === 'round' && content.cause);
    const [first] = rounds;
    if (!first || steps.some(({ doubt }) => doubt) || !changeSheet(steps)) continue;
    // Those that count go just before the fight's end, after all the rounds that the GM ended.
    const end =
      drafts.findLastIndex((draft) => counts(draft) && fightOf(draft) === first.when.fight) + 1;
    const [low = first.place, high = low + 1] = [drafts[end - 1]?.place, drafts[end]?.place];
    const least = (first.when.round ?? 1) - 1;
    const lengths = [
      least,
      ...new Map(rounds.map((each) => [stepName(each), each.when.round ?? 1])).values(),
    ];
    first.doubt = {
      kind: 'rounds',
      title: 'How many rounds did the fight have?',
      detail: `The GM ended ${least}, and ${named(first.copy.first, settling)} ${lengths.at(-1)}.`,
      answers: lengths.map((count) => ({
        label: count === 1 ? '1 round' : `${count} rounds`,
        changes: steps.map(({ copy, when }, index) => ({
          copy: copy.first.id,
          ...((when.round ?? 1) <= count
            ? { keptOn: '', place: low + ((high - low) * (index + 1)) / (steps.length + 1) }
            : { undone: true }),
        })),
      })),
    };
  }
}
