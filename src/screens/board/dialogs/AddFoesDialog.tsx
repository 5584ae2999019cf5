import type { ReactNode } from 'react';
import { counted } from '../../../engine/words';
import { systemIdOf, type LogId } from '../../../log/ids';
import type { Encounter, Foes } from '../../../log/records/encounters';
import { addFoes } from '../../../store/commands/board/foes';
import { tableNow } from '../../../store/state';
import { useSystem } from '../../../store/views';
import { whyTooMany } from '../../../table/foes';
import { LinkButton } from '../../../ui/Button';
import { notify } from '../../../ui/Toast';
import { EncounterList } from '../../../widgets/foes/EncounterList';
import { blankFoes, FoesDialog } from '../../../widgets/foes/FoesDialog';
import { keepOrTell } from '../../../widgets/library/changes';
import { useLibrary } from '../../../widgets/library/use-library';
import { paths } from '../../../widgets/paths';
import { closeOverlay } from '../parts/overlay';

export function AddFoesDialog({ party }: { party: LogId }): ReactNode {
  const system = useSystem(systemIdOf(party));

  async function add({ keeps, ...foes }: Foes & { keeps: boolean }): Promise<void> {
    const wasSaved = await addFoes(party, system, foes);
    closeOverlay();
    if (wasSaved) notify(`Added ${counted(foes.count, 'foe')}`);
    // Apart from the foes, so that undoing them leaves the library's copy.
    if (keeps) await keepOrTell(party, 'foes', { ...foes, isPrivate: true });
  }

  return (
    <FoesDialog
      party={party}
      title="Add foes"
      opened={{ ...blankFoes(system), keeps: false }}
      button="Add to the board"
      last={{ key: 'keeps', label: 'Keep as a template', hint: 'It goes in your library.' }}
      check={({ count }) => whyTooMany(tableNow(), party, count)}
      onSave={add}
      onClose={closeOverlay}
    >
      <Encounters party={party} />
    </FoesDialog>
  );
}

function Encounters({ party }: { party: LogId }): ReactNode {
  const ready = useLibrary<Encounter>(party, 'encounters').filter(
    ({ groups }) => groups.length > 0,
  );
  return (
    <div className="flex flex-col gap-2 border-b border-line/50 pb-3">
      <EncounterList party={party} encounters={ready} onStarted={closeOverlay} />
      <LinkButton to={paths.prepare(party)}>Prepare encounters</LinkButton>
    </div>
  );
}
