import { useState, type ReactNode } from 'react';
import {
  MOST_GROUPS,
  whyTooLarge,
  type Encounter,
  type PreparedFoes,
} from '../../log/records/encounters';
import { systemIdOf, type LogId } from '../../log/ids';
import { tableNow } from '../../store/state';
import { useSystem } from '../../store/views';
import { libraryOf } from '../../table/library';
import { partyRecord } from '../../table/views';
import { Button, ButtonRow } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { go } from '../../ui/navigation';
import { Hint, Page, Panel, Problem } from '../../ui/Page';
import { notify } from '../../ui/Toast';
import { blankFoes, FoesDialog } from '../../widgets/foes/FoesDialog';
import { StartButton } from '../../widgets/foes/StartButton';
import { deleteWithUndo, keepOrTell } from '../../widgets/library/changes';
import { countedFoes, describeFoes } from '../../widgets/library/describe';
import { ItemRow } from '../../widgets/library/ItemRow';
import { paths } from '../../widgets/paths';
import { RehearsalPanel } from './rehearsal/RehearsalPanel';
import { TextDialog } from '../../ui/form/TextDialog';

interface EncounterPageProps {
  party: LogId;
  encounter: Encounter;
}

export function EncounterPage({ party, encounter }: EncounterPageProps): ReactNode {
  const tooLarge = whyTooLarge(encounter.groups);

  async function remove(): Promise<void> {
    await deleteWithUndo(party, 'encounters', { ...encounter, isPrivate: true });
    go(paths.prepare(party), { replace: true });
  }

  async function regroup(groups: PreparedFoes[], label: string): Promise<void> {
    if (!(await change(party, encounter, { groups }))) return;
    notify(label, { label: 'Undo', run: () => change(party, encounter, {}) });
  }

  return (
    <Page
      title={encounter.name}
      back={paths.prepare(party)}
      tools={
        <StartButton
          look="primary"
          party={party}
          encounter={encounter}
          onStarted={() => go(paths.board(party))}
        />
      }
    >
      <Groups party={party} encounter={encounter} />
      {tooLarge ? (
        <Problem>{tooLarge}</Problem>
      ) : (
        <RehearsalPanel party={party} groups={encounter.groups} onChange={regroup} />
      )}
      <ButtonRow>
        <DialogButton
          dialog={(close) => (
            <TextDialog
              title="Rename"
              text={encounter.name}
              onSave={(name) => change(party, encounter, { name })}
              onClose={close}
            />
          )}
        >
          Rename
        </DialogButton>
        <Button once onClick={remove}>
          Delete
        </Button>
      </ButtonRow>
    </Page>
  );
}

function Groups({ party, encounter }: EncounterPageProps): ReactNode {
  const system = useSystem(systemIdOf(party));
  const [open, setOpen] = useState<PreparedFoes>();
  const { groups } = encounter;
  const options = partyRecord(tableNow(), party)?.rules.options ?? {};
  const isFull = groups.length >= MOST_GROUPS;

  function withGroup(foes: PreparedFoes): PreparedFoes[] {
    const index = groups.findIndex(({ id }) => id === foes.id);
    return index < 0 ? [...groups, foes] : groups.with(index, foes);
  }

  async function keep(foes: PreparedFoes): Promise<void> {
    if (await change(party, encounter, { groups: withGroup(foes) })) setOpen(undefined);
  }

  async function remove(foes: PreparedFoes): Promise<void> {
    await change(party, encounter, { groups: groups.filter((each) => each !== foes) });
    notify(`Removed ${foes.name}`, { label: 'Undo', run: () => putBack(foes) });
  }

  /** Other groups may have been changed while the offer to undo was showing. */
  async function putBack(foes: PreparedFoes): Promise<void> {
    const all = libraryOf<Encounter>(tableNow(), party, 'encounters');
    const now = all.find(({ id }) => id === encounter.id);
    if (now)
      await change(party, now, { groups: now.groups.toSpliced(groups.indexOf(foes), 0, foes) });
  }

  return (
    <Panel title="Foes">
      <ul className="flex flex-col gap-1.5 empty:hidden">
        {groups.map((foes) => (
          <ItemRow
            key={foes.id}
            name={countedFoes(foes)}
            remark={foes.inReserve && 'in reserve'}
            description={describeFoes(system, foes, options)}
            onOpen={() => setOpen(foes)}
            onRemove={() => void remove(foes)}
          />
        ))}
      </ul>
      <Button disabled={isFull} onClick={() => setOpen({ ...blankFoes(system), inReserve: false })}>
        Add a group
      </Button>
      {isFull && <Hint>An encounter can have {MOST_GROUPS} groups.</Hint>}
      {open && (
        <FoesDialog
          party={party}
          title={open.name || 'Add a group'}
          opened={open}
          button="Save"
          last={{
            key: 'inReserve',
            label: 'Hold them in reserve',
            hint: 'They wait beside the board until you bring them in.',
          }}
          check={(foes) => whyTooLarge(withGroup(foes))}
          onSave={keep}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Panel>
  );
}

function change(party: LogId, encounter: Encounter, part: Partial<Encounter>): Promise<boolean> {
  return keepOrTell(party, 'encounters', { ...encounter, ...part, isPrivate: true }, encounter.id);
}
