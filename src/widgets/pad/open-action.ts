/** The one action that is being entered. Any screen opens it; `ActionHost` shows it. */
import { create } from 'zustand';
import type { Data } from '../../engine/fields';
import { run, type Result } from '../../engine/run';
import type { Prompt } from '../../engine/status';
import type { Content } from '../../log/entry';
import { standingEntries, takesEffect } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { newId, type NewEntry } from '../../store/command';
import { requestOn, entryOf, type SheetRequest } from '../../store/commands/actions';
import { readSlot } from '../../store/storage/logs';
import { save } from '../../store/storage/save';
import { readSetting, type Setting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import { characterView } from '../../store/views';
import { afterPaint } from '../../ui/after-paint';
import { notify } from '../../ui/Toast';
import type { FlowState } from './Flow';
import { controlsOf, remember, startingInput } from './inputs';
import type { WhoseDice } from './Pad';
import { noteAttack, type Preset } from './recent';

export interface ActionOptions {
  /** Skips the pad, for a prompt whose input is complete. */
  dice?: WhoseDice;
  /** Offered on the pad, before the recent attacks. */
  presets?: Preset[];
  /** Above the title: whose sheet it is, or how the location was rolled. */
  caption?: string;
  inFight?: boolean;
  /** Names the event, so that it can happen only once, on whichever device. */
  eventId?: string;
  /** Saved in the same transaction, and undone with it. */
  alongside?: NewEntry[];
}

export interface OpenAction extends Omit<ActionOptions, 'dice'> {
  log: LogId;
  action: string;
  eventId: string;
  state: FlowState;
}

export interface FinishedAction {
  content: Content;
  offers: Prompt[];
  wasSaved: boolean;
}

export const useOpenAction = create<{ open?: OpenAction; finished?: FinishedAction }>(() => ({}));

const halfEntered: Setting<OpenAction | null> = { key: 'halfEntered', initial: null };

function show(open: OpenAction | undefined): void {
  useOpenAction.setState({ open, finished: undefined });
  afterPaint(keepHalfEntered);
}

function keepHalfEntered(): void {
  const { open, finished } = useOpenAction.getState();
  const kept = finished?.wasSaved ? undefined : open;
  if (kept !== (readSetting(halfEntered) ?? undefined)) void writeSetting(halfEntered, kept);
}

/** Brings back what was being entered when the page was last closed. */
export async function resumeAction(): Promise<void> {
  const open = readSetting(halfEntered);
  if (!open) return;
  // The page may have closed just after it was saved.
  const held = await readSlot(open.log, open.eventId).catch(() => []);
  show(standingEntries(held).some(takesEffect) ? undefined : open);
}

export function closeAction(): void {
  show(undefined);
  // At once, so that a reload straight after does not bring it back.
  keepHalfEntered();
}

export function updateAction(state: FlowState): void {
  const { open } = useOpenAction.getState();
  if (open) show({ ...open, state });
}

/** Opens the pad. An action with nothing to type and nothing to roll simply happens. */
export function openAction(
  log: LogId,
  prompt: Pick<Prompt, 'action' | 'input'>,
  { dice, ...options }: ActionOptions = {},
): void {
  const view = characterView(log);
  if (!view) return;
  const eventId = options.eventId ?? newId();
  const request = requestOn(view, prompt.action, {}, { ...options, eventId });
  const input = startingInput(view, request.action, prompt.input);
  const open = {
    ...options,
    log,
    action: prompt.action,
    eventId,
    state: { input, answers: {}, dice },
  };

  const isComplete = dice !== undefined || controlsOf(request.action.input, input).length === 0;
  const first = isComplete ? run(request.action, request.situation, input) : undefined;
  if (first?.done) void finishAtOnce(open, { ...request, input }, first);
  else show(open);
}

async function saveResult(
  open: OpenAction,
  request: SheetRequest,
  result: Result,
): Promise<FinishedAction> {
  const newEntry = entryOf(request, result);
  const wasSaved = await save(newEntry.content.summary, [newEntry, ...(open.alongside ?? [])]);
  return { content: newEntry.content, offers: result.verdict.offers ?? [], wasSaved };
}

export async function finishAction(
  open: OpenAction,
  request: SheetRequest,
  result: Result,
): Promise<void> {
  const finished = await saveResult(open, request, result);
  if (useOpenAction.getState().open?.eventId === open.eventId) useOpenAction.setState({ finished });
  afterPaint(() => {
    keepHalfEntered();
    remember(request.view, request.action, request.input);
    if (request.actionId === 'hit') noteAttack(open.log, request.action, request.input);
  });
}

/** Routine results get a line. Grave ones, and days gone by, get the whole account. */
async function finishAtOnce(
  open: OpenAction,
  request: SheetRequest,
  result: Result,
): Promise<void> {
  const finished = await saveResult(open, request, result);
  const { verdict, gains, days } = result;
  if (!finished.wasSaved || days > 0 || (verdict.severity ?? 0) >= 5) {
    useOpenAction.setState({ open, finished });
  } else {
    closeAction();
    notify([verdict.label, ...gains.map(({ label }) => label)].join(' · '));
  }
}

/** The same attack again, with the numbers that belong to one hit cleared. */
export function hitAgain({ log, state, presets, caption, inFight }: OpenAction): void {
  const { location } = state.input;
  const input: Data = location ? { location } : {};
  openAction(log, { action: 'hit', input }, { presets, caption, inFight });
}
