/** The one deed that is being entered. Any screen opens it; `DeedHost` shows it. */
import { create } from 'zustand';
import type { Data } from '../../engine/fields';
import { run, type Result } from '../../engine/run';
import type { Prompt } from '../../engine/status';
import type { Content } from '../../log/entry';
import { standingEntries, takesEffect } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { newId, type Draft } from '../../store/command';
import { deedOn, draftOf, type SheetDeed } from '../../store/commands/actions';
import { readSlot } from '../../store/storage/logs';
import { save } from '../../store/storage/save';
import { readSetting, writeSetting, type Setting } from '../../store/settings';
import { characterView } from '../../store/views';
import { afterPaint } from '../../ui/after-paint';
import { notify } from '../../ui/Toast';
import type { FlowState } from './Flow';
import { controlsOf, remember, startingInput } from './inputs';
import type { WhoseDice } from './Pad';
import { noteAttack, type Preset } from './recent';

export interface DeedOptions {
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
  alongside?: Draft[];
}

export interface OpenDeed extends Omit<DeedOptions, 'dice'> {
  log: LogId;
  action: string;
  eventId: string;
  state: FlowState;
}

export interface FinishedDeed {
  content: Content;
  offers: Prompt[];
  wasSaved: boolean;
}

export const useOpenDeed = create<{ open?: OpenDeed; finished?: FinishedDeed }>(() => ({}));

const halfEntered: Setting<OpenDeed | null> = { key: 'halfEntered', initial: null };

function show(open: OpenDeed | undefined): void {
  useOpenDeed.setState({ open, finished: undefined });
  afterPaint(keepHalfEntered);
}

function keepHalfEntered(): void {
  const { open, finished } = useOpenDeed.getState();
  const kept = finished?.wasSaved ? undefined : open;
  if (kept !== (readSetting(halfEntered) ?? undefined)) void writeSetting(halfEntered, kept);
}

/** Brings back what was being entered when the page was last closed. */
export async function resumeDeed(): Promise<void> {
  const open = readSetting(halfEntered);
  if (!open) return;
  // The page may have closed just after it was saved.
  const held = await readSlot(open.log, open.eventId).catch(() => []);
  show(standingEntries(held).some(takesEffect) ? undefined : open);
}

export function closeDeed(): void {
  show(undefined);
  // At once, so that a reload straight after does not bring it back.
  keepHalfEntered();
}

export function updateDeed(state: FlowState): void {
  const { open } = useOpenDeed.getState();
  if (open) show({ ...open, state });
}

/** Opens the pad. An action with nothing to type and nothing to roll simply happens. */
export function openDeed(
  log: LogId,
  prompt: Pick<Prompt, 'action' | 'input'>,
  { dice, ...options }: DeedOptions = {},
): void {
  const view = characterView(log);
  if (!view) return;
  const eventId = options.eventId ?? newId();
  const deed = deedOn(view, prompt.action, {}, { ...options, eventId });
  const input = startingInput(view, deed.action, prompt.input);
  const open = {
    ...options,
    log,
    action: prompt.action,
    eventId,
    state: { input, answers: {}, dice },
  };

  const isComplete = dice !== undefined || controlsOf(deed.action.input, input).length === 0;
  const first = isComplete ? run(deed.action, deed.situation, input) : undefined;
  if (first?.done) void finishAtOnce(open, { ...deed, input }, first);
  else show(open);
}

async function saveResult(open: OpenDeed, deed: SheetDeed, result: Result): Promise<FinishedDeed> {
  const draft = draftOf(deed, result);
  const wasSaved = await save(draft.content.summary, [draft, ...(open.alongside ?? [])]);
  return { content: draft.content, offers: result.verdict.offers ?? [], wasSaved };
}

export async function finishDeed(open: OpenDeed, deed: SheetDeed, result: Result): Promise<void> {
  const finished = await saveResult(open, deed, result);
  if (useOpenDeed.getState().open?.eventId === open.eventId) useOpenDeed.setState({ finished });
  afterPaint(() => {
    keepHalfEntered();
    remember(deed.view, deed.action, deed.input);
    if (deed.actionId === 'hit') noteAttack(open.log, deed.action, deed.input);
  });
}

/** Routine results get a line. Grave ones, and days gone by, get the whole account. */
async function finishAtOnce(open: OpenDeed, deed: SheetDeed, result: Result): Promise<void> {
  const finished = await saveResult(open, deed, result);
  const { verdict, gains, days } = result;
  if (!finished.wasSaved || days > 0 || (verdict.severity ?? 0) >= 5) {
    useOpenDeed.setState({ open, finished });
  } else {
    closeDeed();
    notify([verdict.label, ...gains.map(({ label }) => label)].join(' · '));
  }
}

/** The same attack again, with the numbers that belong to one hit cleared. */
export function hitAgain({ log, state, presets, caption, inFight }: OpenDeed): void {
  const { location } = state.input;
  const input: Data = location ? { location } : {};
  openDeed(log, { action: 'hit', input }, { presets, caption, inFight });
}
