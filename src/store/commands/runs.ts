/**
 * A run is a batch on its way from the pad to its result: its answers so far, Back, and what came of
 * it. All that has been typed is kept on the disk, so that a reload loses nothing.
 */
import { create } from 'zustand';
import { fairDie } from '../../device/dice';
import type { Json } from '../../engine/fields';
import type { SecondChance } from '../../engine/play-action';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { loadSystem } from '../../systems/registry';
import type { AnyKind, Asked, Batch, OpenBatch } from '../../table/batch';
import type { Answer, Answered, Finished, Waiting } from '../../table/play-batch';
import { newId } from '../command';
import { readSetting, type Setting } from '../settings';
import { useStore } from '../state';
import { enqueue, onChange } from '../storage/save';
import { attemptNow, type Saved } from './attempt';
import type { Retake } from './reroll';
import { writeSetting } from './settings';

export type WhoseDice = 'app' | 'mine';

export interface Entered {
  batch: OpenBatch;
  /** Whether its input is typed on a pad, to which Back can return. */
  hasPad: boolean;
  /** Absent while it is on its pad. */
  dice?: WhoseDice;
  /** In the order given. One that a person gave says whose dice were in use, for Back. */
  answers: (Answer & { askedWith?: WhoseDice })[];
  /** Set where it takes a second chance, and so the place of its own earlier result. */
  retake?: Retake;
}

export interface TrayState {
  /** What a person has answered so far. */
  rows: Answered[];
  /** Absent once the dice only wait for Apply. */
  asked?: Asked;
}

export interface Run extends Entered {
  tray?: TrayState;
  saved?: Saved;
  /** While an answer is on its way through the write queue, a second one is ignored. */
  isBusy?: boolean;
  /** It is on its pad, where nothing has been typed yet. */
  isUntouched?: boolean;
}

/** Usually one or none. A later one opens over an earlier, as Overrule does over a result. */
export const useRuns = create<{ runs: Run[] }>(() => ({ runs: [] }));

/** As it is kept on the disk, where its batch has no script. */
export type Kept = Omit<Entered, 'batch'> & { batch: Omit<OpenBatch, 'script'> };

export const halfEntered: Setting<Kept[]> = { key: 'halfEnteredBatches', initial: [] };

const waiters = new Map<string, (saved: Saved | undefined) => void>();

/** From before a reload, and not yet brought back because their screen has not opened. */
let dormant: Kept[] | undefined;

export function runOf(id: string): Run | undefined {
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
    .map(({ batch: { script: _, ...batch }, hasPad, dice, answers, retake }) => ({
      batch,
      hasPad,
      dice,
      answers,
      retake,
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
export function showRun(batch: Batch, dice: WhoseDice, answers: Answer[] = []): Promise<void> {
  return begin({ batch: { ...batch, id: newId() }, hasPad: false, dice, answers });
}

/**
 * Plays a batch that needs no pad, and leaves the caller to show its result. Gives nothing if it
 * was given up at a question.
 */
export function startBatch(
  batch: Batch,
  dice: WhoseDice,
  answers: Answer[] = [],
  retake?: Retake,
): Promise<Saved | undefined> {
  return new Promise((resolve, reject) => {
    const id = newId();
    waiters.set(id, resolve);
    begin({ batch: { ...batch, id }, hasPad: false, dice, answers, retake }).catch(reject);
  });
}

function begin(entered: Entered): Promise<void> {
  add({ ...entered, isBusy: true });
  return advance(entered.batch.id);
}

/** Takes a second chance of one step, and shows the new result wherever the first was open. */
export async function reroll(
  { id, batch, answers, retake }: Saved,
  step: string,
  { payer, answers: taken }: SecondChance,
  dice: WhoseDice,
): Promise<Saved | undefined> {
  const kept = [
    ...answers.map((each) => ({ step: each.step, key: each.key, value: each.value })),
    ...Object.entries(taken).map(([key, value]) => ({ step, key, value })),
  ];
  const payers = payer ? [...retake.payers, payer] : retake.payers;
  const saved = await startBatch(batch, dice, kept, { ...retake, payers });
  const open = useRuns.getState().runs.find((run) => run.saved?.id === id);
  if (saved && open) change(open.batch.id, { saved });
  return saved;
}

/** Whether closing it would drop something that was typed. */
export function holdsWork({ saved, isUntouched }: Run): boolean {
  return !saved && !isUntouched;
}

/** Takes what has been typed on the pad. */
export function editRun<Args extends Batch['args']>(batch: OpenBatch<Args>, ...args: Args): void {
  if (runOf(batch.id)?.dice) return;
  show(batch.id, { batch: { ...batch, args } });
  // The new odds are worked out first. Waiting for their paint too would lose the digit to a reload.
  setTimeout(keepOnDisk);
}

/** Leaves the pad. `answers` are dice that are already known, as when a past event is corrected. */
export function submitRun(id: string, dice: WhoseDice, answers: Answer[] = []): Promise<void> {
  return runOf(id)?.dice ? Promise.resolve() : proceed(id, { dice, answers });
}

type Place = Pick<Asked, 'step' | 'key'>;

function isAt({ step, key }: Place): (other: Place) => boolean {
  return (other) => other.step === step && other.key === key;
}

/** Gives or changes one answer. With `rollsRest`, the app's dice take over after it. */
export async function answerRun(
  id: string,
  place: Place,
  value: Json,
  rollsRest = false,
): Promise<void> {
  const { answers = [], dice } = runOf(id) ?? {};
  const answer = { step: place.step, key: place.key, value, askedWith: dice };
  const at = answers.findIndex(isAt(place));
  // What the app found after a changed die may no longer follow from it. Typed dice are kept.
  const later = answers.slice(at + 1).filter(({ askedWith }) => askedWith);
  const changed = at < 0 ? [...answers, answer] : [...answers.slice(0, at), answer, ...later];
  await proceed(id, { answers: changed, dice: rollsRest ? 'app' : dice });
}

/** Saves the dice in the tray. */
export function applyRun(id: string): Promise<void> {
  return proceed(id, {}, true);
}

/** Takes back the last answer, or else returns to the pad. With neither, it gives the batch up. */
export async function stepBack(id: string): Promise<void> {
  const run = runOf(id);
  if (!run || run.isBusy) return;
  const row = run.tray?.rows.at(-1);
  const last = row ? run.answers.findIndex(isAt(row)) : -1;
  const dice = run.answers[last]?.askedWith;
  if (dice) await proceed(id, { answers: run.answers.slice(0, last), dice });
  else if (run.hasPad) change(id, { answers: [], dice, tray: undefined });
  else closeRun(id);
}

/** `id` is the batch's, or that of the result which it shows. */
export function closeRun(id: string, saved?: Saved): void {
  setRuns(useRuns.getState().runs.filter((run) => run.batch.id !== id && run.saved?.id !== id));
  waiters.get(id)?.(saved);
  waiters.delete(id);
}

async function proceed(id: string, changes: Partial<Run>, isApplied = false): Promise<void> {
  if (runOf(id)?.isBusy) return;
  change(id, { ...changes, isBusy: true });
  await advance(id, isApplied);
}

/** A batch is played only when the writes before it have landed. */
function advance(id: string, isApplied = false): Promise<void> {
  return enqueue(async () => {
    const run = runOf(id);
    if (!run?.dice || run.saved) return;
    if (isSaved(run)) return closeRun(id);
    try {
      const roller = { die: fairDie, rollsAll: run.dice === 'app' };
      const rowsOf = ({ answered }: Waiting | Finished): Answered[] => givenByHand(run, answered);
      const isHeld = (finished: Finished): boolean =>
        !isApplied &&
        !roller.rollsAll &&
        rowsOf(finished).some((row) => row.question.kind === 'roll');
      const { batch, retake } = run;
      const progress = await attemptNow(batch, run.answers, roller, { retake, isHeld });
      if (!('wasSaved' in progress)) {
        const answers = progress.done ? progress.answers : [...run.answers, ...progress.found];
        const tray = { rows: rowsOf(progress), asked: progress.done ? undefined : progress.asked };
        change(id, { tray, answers, isBusy: false });
      } else if (waiters.has(id)) closeRun(id, progress);
      // What was typed can stay on the disk until the result closes, since `isSaved` passes it over.
      else show(id, { tray: undefined, saved: progress, isBusy: false });
    } catch (error) {
      closeRun(id);
      throw error;
    }
  });
}

function givenByHand({ answers }: Run, answered: () => Answered[]): Answered[] {
  const byHand = answers.filter(({ askedWith }) => askedWith);
  return byHand.length > 0 ? answered().filter((row) => byHand.some(isAt(row))) : [];
}

/** It may have been finished in another tab, or just before the page closed. */
function isSaved({ batch }: Kept): boolean {
  const { undoables, unsaved } = useStore.getState();
  const ids = [...undoables, ...unsaved].map(({ id }) => id);
  return ids.includes(batch.id) || undoables.some(({ joined }) => joined?.includes(batch.id));
}

// A sheet can change under a question, and with it the question and its odds.
onChange(() => {
  for (const { batch, tray, isBusy } of useRuns.getState().runs) {
    if (tray && !isBusy) void advance(batch.id);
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
