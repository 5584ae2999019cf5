import type { ComponentType, ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { NewMemberDialog } from '../exchange/NewMemberDialog';
import { AddFoesDialog } from './AddFoesDialog';
import { AreaDialog } from './AreaDialog';
import { AttackDialog } from './AttackDialog';
import { BoardMenu, KeepsakesDialog, NotesDialog, PartyDialog } from './BoardMenu';
import { DowntimeDialog } from './DowntimeDialog';
import { EndFightDialog } from './EndFightDialog';
import { MembersDialog } from './MembersDialog';
import { closeOverlay, useOverlay, type Panel } from './overlay';

const PANELS: Record<Panel, ComponentType<{ party: LogId }>> = {
  menu: BoardMenu,
  members: MembersDialog,
  newCharacter: ({ party }) => <NewMemberDialog party={party} onClose={closeOverlay} />,
  notes: NotesDialog,
  party: PartyDialog,
  keepsakes: KeepsakesDialog,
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
