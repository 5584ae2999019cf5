import type { ReactNode } from 'react';
import type { Encounter } from '../../log/records/encounters';
import { systemIdOf, type LogId } from '../../log/ids';
import { newId } from '../../store/command';
import { useStore } from '../../store/state';
import { useSystem } from '../../store/views';
import { partyRecord } from '../../table/views';
import { DialogButton } from '../../ui/DialogButton';
import { go } from '../../ui/navigation';
import { Hint, Page, Panel } from '../../ui/Page';
import { EncounterList } from '../../widgets/foes/EncounterList';
import { keepOrTell } from '../../widgets/library/changes';
import { GearShelves } from '../../widgets/shelves/GearShelves';
import { Shelf } from '../../widgets/shelves/Shelf';
import { useLibrary } from '../../widgets/library/use-library';
import { Missing } from '../../widgets/Missing';
import { paths } from '../../widgets/paths';
import { EncounterPage } from './EncounterPage';
import { TextDialog } from '../../ui/form/TextDialog';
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
      <Encounters party={party} encounters={encounters} />
      <Panel title="Your foes">
        <Hint>These are offered whenever you add foes. Players never get them.</Hint>
        <Shelf system={system} log={party} kind="foes" />
      </Panel>
      <GearShelves system={system} log={party} />
      <PackPanel party={party} />
    </Page>
  );
}

function Encounters({ party, encounters }: { party: LogId; encounters: Encounter[] }): ReactNode {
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
      <EncounterList {...{ party, encounters }} onStarted={() => go(paths.board(party))} />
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
