import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { MOST_NOTES } from '../../../log/records/gm';
import { systemIdOf, type LogId } from '../../../log/ids';
import { MOST_CALENDAR_DAYS } from '../../../log/records/party';
import { setDeleted } from '../../../store/commands/characters';
import { editParty, saveNotes } from '../../../store/commands/parties';
import { tableNow } from '../../../store/state';
import { registry } from '../../../systems/registry';
import { gmRecord } from '../../../table/party';
import { partyRecord } from '../../../table/views';
import { Button, LinkButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { useDraft } from '../../../ui/form/draft';
import { Form } from '../../../ui/form/Form';
import { TextArea } from '../../../ui/form/inputs';
import { MenuGroup } from '../../../ui/MenuGroup';
import { go } from '../../../ui/navigation';
import { NumberInput } from '../../../ui/form/NumberInput';
import { Hint } from '../../../ui/Page';
import { notify } from '../../../ui/Toast';
import { BackupButton } from '../../../widgets/backup/BackupButton';
import { GameNightButton } from '../../../widgets/conditions/GameNightButton';
import { NameInput } from '../../../widgets/form/NameInput';
import { paths } from '../../../widgets/paths';
import { closeOverlay, openPanel } from '../parts/overlay';
import { openKeys } from './KeysDialog';
import { MembersDialog } from './MembersDialog';
import { ScreenDialog } from './ScreenDialog';

const NOTES_PAUSE_MS = 1000;

export function BoardMenu({ party }: { party: LogId }): ReactNode {
  return (
    <Dialog title={partyRecord(tableNow(), party)?.name ?? ''} onClose={closeOverlay}>
      <Hint>{registry[systemIdOf(party)]?.name}</Hint>
      <MenuGroup title="In play">
        <Button onClick={() => openPanel(<MembersDialog party={party} />)}>Characters</Button>
        <Button onClick={() => openPanel(<NotesDialog party={party} />)}>Notes</Button>
        <Button onClick={() => openPanel(<ScreenDialog party={party} />)}>Show on a screen</Button>
        <GameNightButton log={party} onUsed={closeOverlay} />
      </MenuGroup>
      <MenuGroup title="Preparing">
        <LinkButton to={paths.prepare(party)}>Library, encounters and packs</LinkButton>
        <LinkButton to={paths.rules(party)}>Rules and house rules</LinkButton>
        <Button onClick={() => openPanel(<PartyDialog party={party} />)}>Name and calendar</Button>
      </MenuGroup>
      <MenuGroup title="Files and settings">
        <BackupButton look="plain" log={party}>
          Back up
        </BackupButton>
        <BackupButton look="plain" log={party} forPlayers>
          Copy for players
        </BackupButton>
        <LinkButton to={paths.files}>Restore or import</LinkButton>
        <LinkButton to={paths.settings}>Settings</LinkButton>
        <Button onClick={openKeys}>Keys</Button>
      </MenuGroup>
      <LinkButton to={paths.home} look="primary">
        All parties and characters
      </LinkButton>
    </Dialog>
  );
}

function PartyDialog({ party }: { party: LogId }): ReactNode {
  const record = partyRecord(tableNow(), party);
  const opened = { name: record?.name ?? '', day: (record?.days ?? 0) + 1 };
  const [{ name, day }, change, draft] = useDraft(party, opened);

  async function keep(): Promise<void> {
    await editParty(party, { name: name.trim(), days: day - 1 });
    closeOverlay();
  }

  async function remove(): Promise<void> {
    go(paths.home);
    if (!(await setDeleted(party, true))) return;
    notify(`Deleted ${record?.name}`, { label: 'Undo', run: () => setDeleted(party, false) });
  }

  return (
    <Dialog title="Name and calendar" onClose={closeOverlay}>
      <Form draft={draft} onSubmit={keep}>
        <NameInput value={name} onChange={(typed) => change({ name: typed })} />
        <NumberInput
          label="Today is day"
          hint="Setting the day heals nobody. Pass time does."
          min={1}
          max={MOST_CALENDAR_DAYS}
          value={day}
          onChange={(typed) => change({ day: typed })}
        />
        <Button type="submit" look="primary">
          Save
        </Button>
        <Button once look="quiet" onClick={remove}>
          Delete the party, and keep its characters
        </Button>
      </Form>
    </Dialog>
  );
}

function NotesDialog({ party }: { party: LogId }): ReactNode {
  const [notes, setNotes] = useState(gmRecord(tableNow(), party).notes);
  const keep = useEffectEvent(() => void saveNotes(party, notes));
  useEffect(() => {
    const timer = setTimeout(() => keep(), NOTES_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [notes]);
  useEffect(() => {
    const onHiding = (): void => keep();
    document.addEventListener('visibilitychange', onHiding);
    return () => {
      document.removeEventListener('visibilitychange', onHiding);
      keep();
    };
  }, []);

  const room = notes.length < MOST_NOTES ? '' : ' They are full: nothing more will fit.';
  return (
    <Dialog wide title="Notes" onClose={closeOverlay}>
      <TextArea
        label="Your notes"
        hint={`Saved as you type, and never sent to a player.${room}`}
        rows={12}
        maxLength={MOST_NOTES}
        value={notes}
        onChange={setNotes}
      />
    </Dialog>
  );
}
