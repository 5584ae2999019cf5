/** Commands in: taking an action on a sheet. */
import type { Effect } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import type { Result } from '../../engine/run';
import { actionOf } from '../../engine/system';
import { contentOfResult, type ActionRequest } from '../../log/content';
import { roundSlot, roundsBeforeFight, roundsEnded } from '../../log/rounds';
import { newId, type NewEntry } from '../command';
import type { CharacterView } from '../views';

export interface Circumstances {
  /** Names the event. Pass the same one while its questions are being answered. */
  eventId?: string;
  /** For the board, which knows better than the sheet. */
  inFight?: boolean;
  /** For `endRound` on the board: the party's number for the round that is ending. */
  round?: number;
}

export interface SheetRequest extends ActionRequest {
  view: CharacterView;
  /** Set for `endRound`. */
  round?: number;
}

export function requestOn(
  view: CharacterView,
  actionId: string,
  input: Data = {},
  circumstances: Circumstances = {},
): SheetRequest {
  const { system, character, party, rules } = view;
  const action = actionOf(system, actionId);
  if (!action) throw new Error(`These rules have no action "${actionId}".`);

  const round =
    actionId === 'endRound'
      ? (circumstances.round ?? roundsEnded(character, party) + 1)
      : undefined;
  const situation = {
    shape: system.sheet,
    sheet: character.sheet,
    options: rules.options,
    tableSets: rules.tableSets,
    inFight:
      circumstances.inFight ??
      (action.time ? action.time === 'fight' : character.inFight || Boolean(party?.fight)),
    eventId: round ? roundSlot(character.party, round) : (circumstances.eventId ?? newId()),
  };
  return { view, system, actionId, action, situation, input, round };
}

export function entryOf(request: SheetRequest, result: Result): NewEntry {
  const content = contentOfResult(request, result);
  return {
    log: request.view.log,
    slot: request.situation.eventId,
    // A round may have been ended elsewhere, and a half-entered hit finished in another tab.
    mode: 'once',
    content: { ...content, effects: [...content.effects, ...timekeeping(request)] },
  };
}

/** Keeps the character's place in the fight, which the rules themselves do not see. */
function timekeeping({ view, action, situation, round }: SheetRequest): Effect[] {
  const { character, party } = view;
  const isOver = action.time === 'longer' && character.inFight;
  const effects: Effect[] = [];
  if (isOver || (action.time === 'fight' && situation.inFight && !character.inFight)) {
    effects.push(['set', ['inFight'], !isOver]);
  }
  if (round || isOver) {
    const ended = round ?? roundsEnded(character, party);
    const beforeFight = isOver ? ended : roundsBeforeFight(character);
    effects.push(['set', ['rounds'], { countedBy: character.party, ended, beforeFight }]);
  }
  return effects;
}

/** The view as it will be once `result` is saved, for a second action in the same command. */
export function viewAfter(view: CharacterView, { sheet }: Result): CharacterView {
  const status = view.system.status(sheet, view.rules.options);
  return { ...view, character: { ...view.character, sheet }, status };
}
