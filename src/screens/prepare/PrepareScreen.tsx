import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { MOST_ENCOUNTERS, type Encounter } from '../../log/records/encounters';
import type { LogId } from '../../log/ids';
import { saveEncounter } from '../../store/commands/board/encounters';
import { useStore } from '../../store/state';
import { partyRecord } from '../../table/views';
import { Button } from '../../ui/Button';
import { go } from '../../ui/navigation';
import { Hint, Page, Panel } from '../../ui/Page';
import { StartButton } from '../../widgets/foes/StartButton';
import { useEncounters } from '../../widgets/foes/use-encounters';
import { describeEncounter } from '../../widgets/foes/words';
import { Missing } from '../../widgets/Missing';
import { paths } from '../../widgets/paths';
import { EncounterPage } from './EncounterPage';
import { TextDialog } from '../../ui/TextDialog';
import { PackPanel } from './PackPanel';

interface PrepareScreenProps {
  party: LogId;
  /** Without one, or with one that has been deleted, all of them are listed. */
  encounter?: string;
}

export default function PrepareScreen({ party, encounter }: PrepareScreenProps): ReactNode {
  const isRunHere = useStore((state) => partyRecord(state, party)?.gm === state.device);
  return isRunHere ? <Prepare party={party} encounter={encounter} /> : <Missing />;
}

function Prepare({ party, encounter }: PrepareScreenProps): ReactNode {
  const encounters = useEncounters(party);
  const open = encounters.find(({ id }) => id === encounter);
  if (open) return <EncounterPage key={open.id} party={party} encounter={open} />;
  return (
    <Page title="Prepare" back={paths.board(party)}>
      <EncounterList party={party} encounters={encounters} />
      <PackPanel party={party} />
    </Page>
  );
}

function EncounterList({
  party,
  encounters,
}: {
  party: LogId;
  encounters: Encounter[];
}): ReactNode {
  const [isNaming, setNaming] = useState(false);
  const isFull = encounters.length >= MOST_ENCOUNTERS;

  async function create(name: string): Promise<void> {
    const id = await saveEncounter(party, { name });
    if (id) go(paths.prepare(party, id));
  }

  return (
    <Panel title="Encounters">
      <Hint>
        Set up a fight beforehand, and see how deadly it would be. Nothing reaches the board until
        you start it, and players never get your foes.
      </Hint>
      <ul className="empty:hidden">
        {encounters.map((encounter) => (
          <li
            key={encounter.id}
            className="flex flex-wrap items-center gap-x-2 border-t border-line/30 py-1.5"
          >
            <Link
              to={paths.prepare(party, encounter.id)}
              className="min-h-11 min-w-0 flex-1 basis-32"
            >
              <span className="font-semibold text-accent">{encounter.name}</span>{' '}
              <span className="block text-sm text-soft">{describeEncounter(encounter)}</span>
            </Link>
            <StartButton
              party={party}
              encounter={encounter}
              onStarted={() => go(paths.board(party))}
            />
          </li>
        ))}
      </ul>
      <Button look="primary" className="min-h-13" disabled={isFull} onClick={() => setNaming(true)}>
        New encounter
      </Button>
      {isFull && (
        <Hint>A party can keep {MOST_ENCOUNTERS} encounters. Delete one to make another.</Hint>
      )}
      {isNaming && (
        <TextDialog
          title="New encounter"
          text=""
          onSave={create}
          onClose={() => setNaming(false)}
        />
      )}
    </Panel>
  );
}
