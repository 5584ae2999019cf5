import { useState, type ReactNode } from 'react';
import { diesAtFightsEnd } from '../../engine/downtime/peril';
import type { Prompt } from '../../engine/status';
import { kindOf } from '../../log/ids';
import { duplicateCharacter, rulesLogOf, setDeleted } from '../../store/commands/characters';
import { tableNow } from '../../store/state';
import { useOwnCharacters } from '../../store/views';
import { mayChange, roundOn, type CharacterView } from '../../table/views';
import { Button, LinkButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { MenuGroup } from '../../ui/MenuGroup';
import { go } from '../../ui/navigation';
import { notify } from '../../ui/Toast';
import { BackupButton } from '../../widgets/backup/BackupButton';
import { GameNightButton } from '../../widgets/conditions/GameNightButton';
import { CharacterList } from '../../widgets/characters/CharacterList';
import { PromptButton } from '../../widgets/pad/PromptButton';
import { paths } from '../../widgets/paths';
import { GearList, hasGear } from './GearList';

/** Its label warns of what is still running. */
function ending({ system, rules, character, status }: CharacterView): Prompt {
  const still = status.ongoing ? ` (still ${status.ongoing})` : '';
  const warning = diesAtFightsEnd({ system, ...rules }, character.sheet) ? ', and die' : still;
  return { action: 'endFight', label: `End the fight${warning}` };
}

export default function SheetMenu({
  view,
  onClose,
}: {
  view: CharacterView;
  onClose: () => void;
}): ReactNode {
  const { log, character, status } = view;
  const others = useOwnCharacters().filter(
    (snapshot) => snapshot.log !== log && snapshot.record.present,
  );
  const isMine = mayChange(tableNow(), character);
  const [showsGear, setShowsGear] = useState(false);

  async function duplicate(): Promise<void> {
    const copy = await duplicateCharacter(view);
    if (copy) go(paths.sheet(copy));
  }

  async function remove(): Promise<void> {
    go(kindOf(log) === 'foe' ? paths.board(character.party) : paths.home);
    if (!(await setDeleted(log, true))) return;
    notify(`Deleted ${character.name}`, { label: 'Undo', run: () => setDeleted(log, false) });
  }

  if (showsGear) {
    return (
      <Dialog title="Gear and talents" onClose={onClose}>
        <GearList view={view} />
      </Dialog>
    );
  }

  return (
    <Dialog title={character.name} onClose={onClose}>
      <MenuGroup title="In play">
        {hasGear(view) && <Button onClick={() => setShowsGear(true)}>Gear and talents</Button>}
        {isMine && character.clock.fight && roundOn(tableNow(), view) && !status.dead && (
          <PromptButton view={view} prompt={ending(view)} onTaken={onClose} />
        )}
        {isMine && !view.party && status.points && <GameNightButton log={log} onUsed={onClose} />}
        <LinkButton to={paths.rules(rulesLogOf(view))}>Rules and house rules</LinkButton>
      </MenuGroup>
      <MenuGroup title="This character">
        {isMine && <LinkButton to={paths.edit(log)}>Edit</LinkButton>}
        <LinkButton to={paths.print(log)}>Print</LinkButton>
        <LinkButton to={paths.medicalRecord(log)}>Medical record</LinkButton>
        {kindOf(log) === 'sheet' && (
          <BackupButton look="plain" log={log}>
            Back up
          </BackupButton>
        )}
        {isMine && kindOf(log) === 'sheet' && (
          <Button once onClick={duplicate}>
            Duplicate
          </Button>
        )}
        {isMine && (
          <Button once onClick={remove}>
            Delete
          </Button>
        )}
      </MenuGroup>
      <MenuGroup title="Elsewhere">
        <LinkButton to={paths.newCharacter}>New character</LinkButton>
        <LinkButton to={paths.settings}>Settings</LinkButton>
        <LinkButton to={paths.home} look="primary">
          All characters
        </LinkButton>
      </MenuGroup>
      {others.length > 0 && (
        <>
          <h3 className="-mb-2 eyebrow">Switch to</h3>
          <CharacterList snapshots={others} />
        </>
      )}
    </Dialog>
  );
}
