import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { LogId } from '../../log/ids';
import type { Encounter } from '../../log/records/encounters';
import { describeEncounter } from '../library/describe';
import { paths } from '../paths';
import { StartButton } from './StartButton';

interface EncounterListProps {
  party: LogId;
  encounters: Encounter[];
  onStarted: () => void;
}

/** Each leads to its own page, and can be started from here. */
export function EncounterList({ party, encounters, onStarted }: EncounterListProps): ReactNode {
  return (
    <ul aria-label="Encounters" className="empty:hidden">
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
          <StartButton {...{ party, encounter, onStarted }} />
        </li>
      ))}
    </ul>
  );
}
