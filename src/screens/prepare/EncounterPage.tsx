import { useState, type ReactNode } from 'react';
import type { Weapon } from '../../engine/fight';
import {
  foeSheet,
  MOST_GROUPS,
  type Encounter,
  type PreparedFoes,
} from '../../log/records/encounters';
import { systemIdOf, type LogId } from '../../log/ids';
import { newId } from '../../store/command';
import {
  deleteEncounter,
  renameEncounter,
  saveEncounter,
} from '../../store/commands/board/encounters';
import { tableNow } from '../../store/state';
import { useSystem } from '../../store/views';
import { partyRecord } from '../../table/views';
import { Button, ButtonRow } from '../../ui/Button';
import { go } from '../../ui/navigation';
import { Hint, Page, Panel } from '../../ui/Page';
import { notify } from '../../ui/Toast';
import { blankFoes } from '../../widgets/foes/FoesFields';
import { StartButton } from '../../widgets/foes/StartButton';
import { countedFoes } from '../../widgets/foes/words';
import { paths } from '../../widgets/paths';
import { DeadlinessPanel } from './DeadlinessPanel';
import { GroupDialog } from './GroupDialog';
import { TextDialog } from '../../ui/TextDialog';

interface EncounterPageProps {
  party: LogId;
  encounter: Encounter;
}

export function EncounterPage({ party, encounter }: EncounterPageProps): ReactNode {
  const [isRenaming, setRenaming] = useState(false);

  async function remove(): Promise<void> {
    if (!(await deleteEncounter(party, encounter))) return;
    go(paths.prepare(party), { replace: true });
    notify(`Deleted ${encounter.name}`, {
      label: 'Undo',
      run: () => saveEncounter(party, encounter),
    });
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
      <DeadlinessPanel party={party} encounter={encounter} />
      <ButtonRow>
        <Button onClick={() => setRenaming(true)}>Rename</Button>
        <Button once onClick={remove}>
          Delete
        </Button>
      </ButtonRow>
      {isRenaming && (
        <TextDialog
          title="Rename"
          text={encounter.name}
          onSave={(name) => renameEncounter(party, encounter.id, name)}
          onClose={() => setRenaming(false)}
        />
      )}
    </Page>
  );
}

function Groups({ party, encounter }: EncounterPageProps): ReactNode {
  const system = useSystem(systemIdOf(party));
  const [open, setOpen] = useState<PreparedFoes>();
  const isFull = encounter.groups.length >= MOST_GROUPS;

  function describe(foes: PreparedFoes): string {
    const sheet = foeSheet(system, foes);
    const { defences } = system.status(sheet, partyRecord(tableNow(), party)?.rules.options ?? {});
    const gear = ([...foes.weapons, ...foes.traits] as Weapon[]).map(({ name }) => name);
    return [defences, system.foes.describe(sheet), gear.join(', ')].filter(Boolean).join(' · ');
  }

  return (
    <Panel title="Foes">
      <ul className="flex flex-col gap-1.5 empty:hidden">
        {encounter.groups.map((foes) => (
          <li key={foes.id}>
            <button
              type="button"
              aria-haspopup="dialog"
              data-reserve={foes.inReserve || undefined}
              className="min-h-11 w-full rounded-xl border border-line px-2.5 py-1.5 text-left data-reserve:border-dashed"
              onClick={() => setOpen(foes)}
            >
              <span className="sr-only">Change </span>
              <span className="font-semibold">{countedFoes(foes)}</span>
              {foes.inReserve && ' · in reserve'}{' '}
              <span className="block text-sm text-soft">{describe(foes)}</span>
            </button>
          </li>
        ))}
      </ul>
      <Button
        disabled={isFull}
        onClick={() => setOpen({ ...blankFoes(system), id: newId(), inReserve: false })}
      >
        Add a group
      </Button>
      {isFull && <Hint>An encounter can have {MOST_GROUPS} groups.</Hint>}
      {open && (
        <GroupDialog
          party={party}
          encounter={encounter}
          opened={open}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Panel>
  );
}
