import type { Prompt } from '../../engine/status';
import type { LogId } from '../../log/ids';
import { requestOn } from '../../store/commands/actions';
import type { WhoseDice } from '../../store/commands/open-runs';
import { openRun, showRun, submitRun } from '../../store/commands/runs';
import { actionBatch, type SingleAction } from '../../store/commands/single-action';
import { previewOf } from '../../store/queries/stakes';
import { characterView } from '../../store/views';
import { controlsOf, openingInput } from './inputs';

export interface ActionOptions extends Omit<SingleAction, 'action' | 'input'> {
  /** Skips the pad, for a prompt whose input is complete. */
  dice?: WhoseDice;
}

/** Opens the pad. An action with nothing to type and nothing to roll simply happens. */
export function openNow(
  log: LogId,
  prompt: Pick<Prompt, 'action' | 'input'>,
  { dice, ...options }: ActionOptions = {},
): void {
  const view = characterView(log);
  if (!view) return;
  const request = requestOn(view, prompt.action, {}, options);
  const input = openingInput(view, request.action, prompt.input);
  const batch = actionBatch(log, { ...options, action: prompt.action, input });

  const isComplete =
    dice !== undefined ||
    controlsOf(request.action.input, request.action.input.initial).length === 0;
  if (isComplete && !previewOf({ ...request, input }).question) {
    void showRun(batch, 'mine');
    return;
  }
  openRun(batch);
  if (dice) void submitRun(batch.id, dice);
}
