import type { ReactNode } from 'react';
import { counted } from '../../../engine/words';
import { systemIdOf, type LogId } from '../../../log/ids';
import type { Encounter, Foes } from '../../../log/records/encounters';
import { addFoes } from '../../../store/commands/board/foes';
import { tableNow } from '../../../store/state';
import { useSystem } from '../../../store/views';
import { whyTooMany } from '../../../table/foes';
import { LinkButton } from '../../../ui/Button';
import { Hint } from '../../../ui/Page';
import { notify } from '../../../ui/Toast';
import { blankFoes, FoesDialog } from '../../../widgets/foes/FoesDialog';
import { StartButton } from '../../../widgets/foes/StartButton';
import { keepOrTell } from '../../../widgets/library/changes';
import { describeEncounter } from '../../../widgets/library/describe';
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
      <ul aria-label="Encounters" className="flex flex-col gap-2 empty:hidden">
        {ready.map((encounter) => (
          <li key={encounter.id} className="flex flex-wrap items-center gap-x-2">
            <div className="min-w-0 flex-1 basis-32">
              <p className="font-semibold">{encounter.name}</p>
              <Hint>{describeEncounter(encounter)}</Hint>
            </div>
            <StartButton party={party} encounter={encounter} onStarted={closeOverlay} />
          </li>
        ))}
      </ul>
      <LinkButton to={paths.prepare(party)}>Prepare encounters</LinkButton>
    </div>
  );
}
