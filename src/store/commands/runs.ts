/**
 * The batches that are being entered: their answers so far, Back, and their results. All that has
 * been typed is kept on the disk, so that a reload loses nothing.
 */
import { fairDie } from '../../device/dice';
import { throwDice } from '../../engine/dice';
import type { Json } from '../../engine/fields';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { loadSystem } from '../../systems/registry';
import type { AnyKind, Batch, OpenBatch } from '../../table/batch';
import type { Answer } from '../../table/runner';
import { newId } from '../command';
import { readSetting } from '../settings';
import { useStore } from '../state';
import { enqueue, onChange } from '../storage/save';
import { attemptNow, type Saved } from './attempt';
import { halfEntered, useRuns, type Kept, type Run, type WhoseDice } from './open-runs';
import { writeSetting } from './settings';

const waiters = new Map<string, (saved: Saved | undefined) => void>();
/** From before a reload, and not yet brought back because their screen has not opened. */
let dormant: Kept[] | undefined;

function runOf(id: string): Run | undefined {
  return useRuns.getState().runs.find(({ batch }) => batch.id === id);
}

function setRuns(runs: Run[]): void {
  useRuns.setState({ runs });
  keepOnDisk();
}

function keepOnDisk(): void {
  const { runs } = useRuns.getState();
  // One that is busy has either just been kept, or may be about to finish.
  if (runs.some(({ isBusy }) => isBusy)) return;
  const unfinished = runs
    .filter(({ saved }) => !saved)
    .map(({ batch: { script: _, ...batch }, hasPad, dice, answers }) => ({
      batch,
      hasPad,
      dice,
      answers,
    }));
  const kept = [...(dormant ?? []), ...unfinished];
  if (kept.length + readSetting(halfEntered).length > 0) void writeSetting(halfEntered, kept);
}

/** Changes what is on screen, and leaves it to the caller to keep that. */
function show(id: string, changes: Partial<Run>): void {
  useRuns.setState(({ runs }) => ({
    runs: runs.map((run) =>
      run.batch.id === id ? { ...run, ...changes, isUntouched: false } : run,
    ),
  }));
}

function change(id: string, changes: Partial<Run>): void {
  show(id, changes);
  keepOnDisk();
}

function add(run: Run): void {
  dormant = [];
  setRuns([...useRuns.getState().runs, run]);
}

/** Opens a batch on its pad, and gives its id. Its result is shown until `closeRun`. */
export function openRun(batch: Batch): string {
  const id = newId();
  add({ batch: { ...batch, id }, hasPad: true, answers: [], isUntouched: true });
  return id;
}

/** Plays a batch that needs no pad. Its result is shown until `closeRun`. */
export function showRun(
  batch: Batch,
  dice: WhoseDice,
  answers: Answer[] = [],
  id = newId(),
): Promise<void> {
  add({ batch: { ...batch, id }, hasPad: false, dice, answers, isBusy: true });
  return advance(id);
}

/**
 * Plays a batch that needs no pad, and leaves the caller to show its result. Gives nothing if it
 * was given up at a question.
 */
export function startBatch(
  batch: Batch,
  dice: WhoseDice,
  answers?: Answer[],
): Promise<Saved | undefined> {
  return new Promise((resolve, reject) => {
    const id = newId();
    waiters.set(id, resolve);
    showRun(batch, dice, answers, id).catch(reject);
  });
}

/** Whether closing it would drop something that was typed. */
export function holdsWork({ saved, isUntouched }: Run): boolean {
  return !saved && !isUntouched;
}

/** Takes what has been typed on the pad. */
export function editRun<Args extends Batch['args']>(batch: OpenBatch<Args>, ...args: Args): void {
  if (runOf(batch.id)?.dice) return;
  show(batch.id, { batch: { ...batch, args } });
  // The new odds are drawn first.
  setTimeout(keepOnDisk);
}

/** Leaves the pad. `answers` are dice that are already known, as when a past event is corrected. */
export function submitRun(id: string, dice: WhoseDice, answers: Answer[] = []): Promise<void> {
  return runOf(id)?.dice ? Promise.resolve() : proceed(id, { dice, answers });
}

/** With `rollsRest`, the app's dice take over after this answer. */
export async function answerRun(id: string, value: Json, rollsRest = false): Promise<void> {
  const { asked, answers = [], dice } = runOf(id) ?? {};
  if (!asked) return;
  const answer = { step: asked.step, key: asked.key, value, askedWith: dice };
  await proceed(id, { answers: [...answers, answer], dice: rollsRest ? 'app' : dice });
}

/** Has the app throw the roll that is being asked for. */
export async function rollForRun(id: string, rollsRest = false): Promise<void> {
  const question = runOf(id)?.asked?.question;
  if (question?.kind === 'roll') await answerRun(id, throwDice(question.dice, fairDie), rollsRest);
}

/** Returns to the question before, or else to the pad. With neither, it gives the batch up. */
export async function stepBack(id: string): Promise<void> {
  const run = runOf(id);
  if (!run || run.isBusy) return;
  const last = run.answers.findLastIndex(({ askedWith }) => askedWith);
  const dice = run.answers[last]?.askedWith;
  if (dice) await proceed(id, { answers: run.answers.slice(0, last), dice });
  else if (run.hasPad) change(id, { answers: [], dice, asked: undefined });
  else closeRun(id);
}

/** Shows a new result in place of one that is open, as after a reroll. Undo takes back both. */
export function replaceResult(id: string, saved: Saved): void {
  change(id, { saved: { ...saved, id } });
}

export function closeRun(id: string, saved?: Saved): void {
  setRuns(useRuns.getState().runs.filter(({ batch }) => batch.id !== id));
  waiters.get(id)?.(saved);
  waiters.delete(id);
}

async function proceed(id: string, changes: Partial<Run>): Promise<void> {
  if (runOf(id)?.isBusy) return;
  change(id, { ...changes, isBusy: true });
  await advance(id);
}

/** A batch is played only when the writes before it have landed, so two End rounds end two. */
function advance(id: string): Promise<void> {
  return enqueue(async () => {
    const run = runOf(id);
    if (!run?.dice || run.saved) return;
    if (isSaved(run)) return closeRun(id);
    try {
      const roller = { die: fairDie, rollsAll: run.dice === 'app' };
      const progress = await attemptNow(run.batch, run.answers, roller);
      if (!progress.done) {
        const answers = [...run.answers, ...progress.found];
        change(id, { asked: progress.asked, answers, isBusy: false });
      } else if (waiters.has(id)) closeRun(id, progress);
      // What was typed can stay on the disk until the result closes, since `isSaved` passes it over.
      else show(id, { asked: undefined, saved: progress, isBusy: false });
    } catch (error) {
      closeRun(id);
      throw error;
    }
  });
}

/** It may have been finished in another tab, or just before the page closed. */
function isSaved({ batch }: Kept): boolean {
  const { undoables, unsaved } = useStore.getState();
  return [...undoables, ...unsaved].some(({ id }) => id === batch.id);
}

// A sheet can change under a question, and with it the question and its odds.
onChange(() => {
  for (const { batch, asked, isBusy } of useRuns.getState().runs) {
    if (asked && !isBusy) void advance(batch.id);
  }
});

/** Opens again each half-entered batch that is on a sheet, or on the board of this party. */
export async function restoreRuns(kinds: AnyKind[], party?: LogId): Promise<void> {
  dormant ??= readSetting(halfEntered).filter((entered) => !isSaved(entered));
  const ready = dormant.filter(({ batch }) => {
    const [log] = batch.args;
    return kindOf(log) === 'party' ? log === party : log in useStore.getState().snapshots;
  });
  dormant = dormant.filter((entered) => !ready.includes(entered));
  for (const entered of ready) {
    const { id, kind, args } = entered.batch;
    const batchOf = kinds.find((each) => each.kind === kind);
    if (!batchOf) continue;
    await loadSystem(systemIdOf(args[0]));
    setRuns([
      ...useRuns.getState().runs,
      { ...entered, batch: { ...batchOf(...(args as never)), id } },
    ]);
    await advance(id);
  }
}
