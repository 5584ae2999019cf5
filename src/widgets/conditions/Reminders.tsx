import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '../../store/views';

/** Those that always show, and those for their turn while that turn is still to be taken. */
export function remindersDue({ status, character, party }: CharacterView): string[] {
  const isFighting = character.inFight || Boolean(party?.fight);
  const isTheirTurn = isFighting && !status.hasActed;
  const reminders = status.down ? [] : (status.reminders ?? []);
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
