import type { ComponentType, ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { NewMemberDialog } from '../../widgets/party/NewMemberDialog';
import { AddFoesDialog } from './dialogs/AddFoesDialog';
import { AreaDialog } from './attack/AreaDialog';
import { AttackDialog } from './attack/AttackDialog';
import { BoardMenu, PresetsDialog, NotesDialog, PartyDialog } from './dialogs/BoardMenu';
import { DowntimeDialog } from './time/DowntimeDialog';
import { EndFightDialog } from './time/EndFightDialog';
import { MembersDialog } from './dialogs/MembersDialog';
import { closeOverlay, useOverlay, type Panel } from './parts/overlay';

const PANELS: Record<Panel, ComponentType<{ party: LogId }>> = {
  menu: BoardMenu,
  members: MembersDialog,
  newCharacter: ({ party }) => <NewMemberDialog party={party} onClose={closeOverlay} />,
  notes: NotesDialog,
  party: PartyDialog,
  presets: PresetsDialog,
  addFoes: AddFoesDialog,
  area: AreaDialog,
  endFight: EndFightDialog,
  downtime: DowntimeDialog,
};

export function Overlays({ party }: { party: LogId }): ReactNode {
  const { panel, attack } = useOverlay();
  const Open = panel && PANELS[panel];
  if (Open) return <Open party={party} />;
  return attack && <AttackDialog party={party} attack={attack} />;
}
