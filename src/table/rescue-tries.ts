import { hasTried } from '../engine/system/rescue';
import { stepName } from '../log/records/time';
import type { NewEntry } from './entries';
import type { Table } from './table';
import { characterView, followsGm, membersOf, type CharacterView } from './views';

/**
 * A medic whose phone ends a round by itself gets a new try at each friend. It is noted as a copy
 * of that round on the friend's sheet, so the GM's own takes its place when the two meet.
 */
export function newTryEntries(table: Table, medic: CharacterView, ending: NewEntry): NewEntry[] {
  const { step, when } = ending;
  if (step !== 'round' || !when || !medic.party || followsGm(table, medic)) return [];
  return membersOf(table, medic.character.party).flatMap((log): NewEntry[] => {
    const { sheet, clock } = (characterView(table, log) as CharacterView).character;
    if (log === medic.log || !hasTried(sheet, medic.log)) return [];
    const timed = { step, when: { ...when, day: clock.day } };
    const summary = `A new round for ${medic.character.name}`;
    const content: NewEntry['content'] = {
      summary,
      effects: [['drop', ['sheet', 'rescuers', medic.log]]],
    };
    return [{ log, event: stepName(timed), mode: 'once', ...timed, content }];
  });
}
