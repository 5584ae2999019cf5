/** What an action would do, for a screen to show before anything is rolled or saved. */
import { shallow } from 'zustand/shallow';
import { findingOdds, type Odds } from '../../engine/odds';
import type { Pausable } from '../../engine/pausable';
import type { Answers, Question } from '../../engine/questions';
import { run } from '../../engine/run';
import { titleOf, type ActionRequest } from '../../log/content';

export interface Preview {
  title: string;
  /** The sum so far: "12 − armour 2". */
  sums: string[];
  /** What it would ask next. Absent where it needs nothing more. */
  question?: Question;
}

export interface Stakes extends Preview {
  odds?: Odds;
}

interface Known {
  request: ActionRequest;
  preview: Preview;
  /** The work on its odds, which anyone who wants them takes up where it was left. */
  finding: Pausable<Odds | undefined>;
  stakes?: Stakes;
}

/** Enough for the number on a pad, and for each that the next key could make of it. */
const MOST_KEPT = 32;

/** By input and answers, oldest first. The rules are pure, so an equal request needs no second run. */
const recent = new Map<string, Known>();

function lookUp(request: ActionRequest, answers: Answers): Known {
  const { action, situation, input } = request;
  const key = JSON.stringify([input, answers]);
  const kept = recent.get(key);
  if (kept?.request.action === action && shallow(kept.request.situation, situation)) return kept;

  const next = run(action, situation, input, answers);
  const question = next.done ? undefined : next.question;
  const preview = { title: titleOf(request), sums: next.stakes, question };
  const known = { request, preview, finding: oddsToShow(request, answers, question) };
  recent.delete(key);
  recent.set(key, known);
  const [oldest = key] = recent.keys();
  if (recent.size > MOST_KEPT) recent.delete(oldest);
  return known;
}

export function previewOf(request: ActionRequest, answers: Answers = {}): Preview {
  return lookUp(request, answers).preview;
}

function* oddsToShow(
  { action, situation, input }: ActionRequest,
  answers: Answers,
  question?: Question,
): Pausable<Odds | undefined> {
  // Until a choice is made, its own buttons say what each option costs.
  const isChoice = question?.kind === 'choice' && !question.showsOdds;
  return isChoice ? undefined : yield* findingOdds(action, situation, input, answers);
}

export function* findingStakes(request: ActionRequest, answers: Answers = {}): Pausable<Stakes> {
  const known = lookUp(request, answers);
  while (!known.stakes) {
    const next = known.finding.next();
    if (next.done) known.stakes = { ...known.preview, odds: next.value };
    else yield;
  }
  return known.stakes;
}
