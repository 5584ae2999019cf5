import { Suspense, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Character } from '../../log/records/character';
import type { Snapshot } from '../../log/fold/snapshot';
import { systemIdOf, type LogId } from '../../log/ids';
import { tableNow } from '../../store/state';
import { useCharacter } from '../../store/views';
import { isKnownSystem, registry } from '../../systems/registry';
import { partyRecord } from '../../table/views';
import { Boundary } from '../backup/Boundary';
import { paths } from '../paths';
import { Body } from '../status/Body';
import { Headline } from '../status/Headline';

export function CharacterList({ snapshots }: { snapshots: Snapshot<Character>[] }): ReactNode {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,17rem),1fr))] gap-2">
      {snapshots.map(({ log, record }) => {
        const system = systemIdOf(log);
        const about = [
          partyRecord(tableNow(), record.party)?.name,
          record.retired && 'Retired',
          isKnownSystem(system) ? registry[system]?.name : 'Needs a newer Fleshwound',
        ];
        return (
          <ListLink
            key={log}
            log={log}
            name={record.name}
            about={about.filter(Boolean).join(' · ')}
          >
            <Portrait log={log} />
          </ListLink>
        );
      })}
    </ul>
  );
}

interface ListLinkProps {
  log: LogId;
  name: string;
  about: string;
  children?: ReactNode;
}

/** An item of a list that opens a character or a party, in its own system's colours. */
export function ListLink({ log, name, about, children }: ListLinkProps): ReactNode {
  return (
    <li data-world={systemIdOf(log)}>
      <Link
        to={paths.of(log)}
        className="trimmed relative flex h-full flex-wrap items-center gap-x-3 gap-y-2 overflow-hidden rounded-xl bg-page px-3 pt-3.5 pb-2"
      >
        <span className="min-w-0 flex-1 basis-32">
          <span className="block font-display text-2xl leading-tight font-semibold">{name}</span>{' '}
          <span className="block text-sm leading-tight text-accent">{about}</span>
        </span>{' '}
        {children}
      </Link>
    </li>
  );
}

/** A character's figure over their status. It keeps its room while their system's code loads. */
export function Portrait({ log, isNamed }: { log: LogId; isNamed?: boolean }): ReactNode {
  return (
    <span className="flex min-h-25 min-w-16 flex-col items-center text-center leading-tight">
      <Boundary quiet>
        <Suspense>{isKnownSystem(systemIdOf(log)) && <Sitter {...{ log, isNamed }} />}</Suspense>
      </Boundary>
    </span>
  );
}

function Sitter({ log, isNamed }: { log: LogId; isNamed?: boolean }): ReactNode {
  const view = useCharacter(log);
  if (!view) return null;

  return (
    <>
      <Body small of={view.status} className={isNamed ? 'h-[80px] lg:h-[140px]' : 'h-[80px]'} />
      {isNamed && (
        <span className="order-last max-w-18 text-sm lg:max-w-24 leading-tight">
          {view.character.name}
        </span>
      )}{' '}
      <Headline view={view} />{' '}
    </>
  );
}
