import { Suspense, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useShallow } from 'zustand/react/shallow';
import type { Character } from '../../log/character';
import type { Snapshot } from '../../log/snapshot';
import { systemIdOf, type LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { snapshotsOf, mayChange, partyRecord, useCharacter } from '../../store/views';
import { isKnownSystem, registry } from '../../systems/registry';
import { Boundary } from '../backup/Boundary';
import { paths } from '../paths';

/** Those that this device may change, deleted ones too, by name. */
export function useOwnCharacters(): Snapshot<Character>[] {
  return useStore(
    useShallow((state) =>
      snapshotsOf<Character>('sheet', state)
        .filter(({ record }) => record.name !== '' && mayChange(record, state))
        .toSorted((one, other) => one.record.name.localeCompare(other.record.name)),
    ),
  );
}

export function CharacterList({ snapshots }: { snapshots: Snapshot<Character>[] }): ReactNode {
  return (
    <ul className="columns-min-72 gap-2">
      {snapshots.map(({ log, record }) => {
        const system = systemIdOf(log);
        const about = [
          partyRecord(record.party)?.name,
          record.retired && 'Retired',
          isKnownSystem(system) ? registry[system]?.name : 'Needs a newer Fleshwound',
        ];
        return (
          <li key={log}>
            <ListLink
              to={paths.sheet(log)}
              name={record.name}
              about={about.filter(Boolean).join(' · ')}
            >
              <Boundary quiet>
                <Suspense>{isKnownSystem(system) && <Headline log={log} />}</Suspense>
              </Boundary>
            </ListLink>
          </li>
        );
      })}
    </ul>
  );
}

function Headline({ log }: { log: LogId }): ReactNode {
  const status = useCharacter(log)?.status;
  return (
    <span data-severity={status?.severity} className="font-display text-xl font-semibold text-tone">
      {status?.brief}
    </span>
  );
}

interface ListLinkProps {
  to: string;
  name: string;
  about: string;
  children?: ReactNode;
}

export function ListLink({ to, name, about, children }: ListLinkProps): ReactNode {
  return (
    <Link
      to={to}
      className="flex h-full min-h-14 flex-wrap items-center gap-x-3 rounded-xl bg-control px-3 py-2"
    >
      <span className="min-w-0 flex-1 basis-32">
        <span className="block font-display text-xl leading-tight font-semibold">{name}</span>{' '}
        <span className="block text-sm text-soft">{about}</span>
      </span>{' '}
      {children}
    </Link>
  );
}
