import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Encounter } from '../../log/records/encounters';
import { systemIdOf, type LogId } from '../../log/ids';
import { newId } from '../../store/command';
import { useStore } from '../../store/state';
import { useSystem } from '../../store/views';
import { partyRecord } from '../../table/views';
import { DialogButton } from '../../ui/DialogButton';
import { go } from '../../ui/navigation';
import { Hint, Page, Panel } from '../../ui/Page';
import { StartButton } from '../../widgets/foes/StartButton';
import { keepOrTell } from '../../widgets/library/changes';
import { describeEncounter } from '../../widgets/library/describe';
import { GearShelves } from '../../widgets/shelves/GearShelves';
import { Shelf } from '../../widgets/shelves/Shelf';
import { useLibrary } from '../../widgets/library/use-library';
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
  const system = useSystem(systemIdOf(party));
  const encounters = useLibrary<Encounter>(party, 'encounters');
  const open = encounters.find(({ id }) => id === encounter);
  if (open) return <EncounterPage key={open.id} party={party} encounter={open} />;
  return (
    <Page title="Library" back={paths.board(party)}>
      <EncounterList party={party} encounters={encounters} />
      <Panel title="Your foes">
        <Hint>These are offered whenever you add foes. Players never get them.</Hint>
        <Shelf system={system} log={party} kind="foes" />
      </Panel>
      <GearShelves system={system} log={party} />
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
  async function create(name: string): Promise<void> {
    const id = newId();
    if (await keepOrTell(party, 'encounters', { name, isPrivate: true }, id))
      go(paths.prepare(party, id));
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
      <DialogButton
        look="primary"
        className="min-h-13"
        dialog={(close) => <TextDialog title="New encounter" onSave={create} onClose={close} />}
      >
        New encounter
      </DialogButton>
    </Panel>
  );
}
