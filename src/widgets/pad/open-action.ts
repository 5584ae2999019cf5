/** Any screen opens an action from here, and `ActionHost` shows it. */
import type { Weapon } from '../../engine/fight';
import type { Prompt } from '../../engine/status';
import type { LogId } from '../../log/ids';
import { openRun, showRun, submitRun, type WhoseDice } from '../../store/commands/runs';
import { previewOf } from '../../store/queries/stakes';
import { tableNow } from '../../store/state';
import { requestOn } from '../../table/requests';
import { actionBatch, type SingleAction } from '../../table/single-action';
import { characterView, type CharacterView } from '../../table/views';
import { openHit, openWeapon } from './open-attack';
import { controlsOf, openingInput } from './inputs';

export interface ActionOptions extends Omit<SingleAction, 'action' | 'input'> {
  /** Skips the pad, for a prompt whose input is complete. */
  dice?: WhoseDice;
}

/** From a character's own sheet, where the target is picked on the pad. */
export function attackWith(view: CharacterView, weapon: Weapon): void {
  openWeapon(view.log, view, weapon, []);
}

/** Opens the pad. An action with nothing to type and nothing to roll simply happens. */
export function openAction(
  log: LogId,
  prompt: Pick<Prompt, 'action' | 'input'>,
  { dice, ...options }: ActionOptions = {},
): void {
  const view = characterView(tableNow(), log);
  if (!view) return;
  if (prompt.action === 'hit') return openHit(log, [view], prompt.input);
  const request = requestOn(tableNow(), view, prompt.action, {}, options);
  const input = openingInput(view, request.action, prompt.input);
  const batch = actionBatch(log, { ...options, action: prompt.action, input });

  const isComplete =
    dice !== undefined ||
    controlsOf(request.action.input, request.action.input.initial).length === 0;
  if (isComplete && !previewOf({ ...request, input }).question) {
    void showRun(batch, 'mine');
    return;
  }
  const id = openRun(batch);
  if (dice) void submitRun(id, dice);
}
