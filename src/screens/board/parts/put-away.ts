import { startBatch } from '../../../store/commands/runs';
import { tableNow } from '../../../store/state';
import { putAwayBatch } from '../../../table/foes';
import { characterView, type CharacterView } from '../../../table/views';
import { notify } from '../../../ui/Toast';

/** Says so if his wounds will not wait, since nobody tends a foe who has been put away. */
export async function putAway({ log, character }: CharacterView): Promise<void> {
  if (!(await startBatch(putAwayBatch(character.party, log), 'app'))?.wasSaved) return;
  const peril = characterView(tableNow(), log)?.status.deathClock;
  notify(
    peril
      ? `${character.name} is put away, and will die untended once time passes`
      : `${character.name} is put away. Bring them back under Characters`,
  );
}
