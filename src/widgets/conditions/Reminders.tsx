import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasTurnOrder } from '../../log/records/party';
import { tableNow } from '../../store/state';
import { hasHadTurn, isTurnOf } from '../../table/turn-order';
import { roundOn, type CharacterView } from '../../table/views';

/** Those that always show, and those for their turn while that turn is still to be taken. */
export function remindersDue(view: CharacterView): string[] {
  const { status } = view;
  const reminders = status.down ? [] : (status.reminders ?? []);
  if (reminders.length === 0) return [];
  const isTheirTurn = hasTurnOrder(view.party)
    ? isTurnOf(tableNow(), view)
    : roundOn(tableNow(), view) !== undefined && !hasHadTurn(tableNow(), view);
  return reminders.filter(({ onTurn }) => !onTurn || isTheirTurn).map(({ text }) => text);
}

export function Reminders({ texts }: { texts: string[] }): ReactNode {
  if (texts.length === 0) return null;
  return (
    <ul aria-label="Reminders" className="text-[0.8125rem] leading-tight text-accent">
      {texts.map((text, index) => (
        <li key={index}>
          <Bell aria-hidden size="1em" className="inline align-[-0.15em]" /> {text}
        </li>
      ))}
    </ul>
  );
}

export function DueReminders({ view }: { view: CharacterView }): ReactNode {
  return <Reminders texts={remindersDue(view)} />;
}
