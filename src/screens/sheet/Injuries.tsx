import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { CharacterView } from '../../table/views';
import { paths } from '../../widgets/paths';

/** What each injury does, under the track. A tap opens the effects sheet at the worst one's row. */
export function Injuries({ view: { log, status } }: { view: CharacterView }): ReactNode {
  if (status.injuries.length === 0) return null;
  return (
    <Link to={paths.sheet(log, 'effects')} className="-my-1 flex min-h-11 items-center gap-2 py-1">
      <ul className="flex min-w-0 grow flex-col gap-0.5 text-sm leading-tight">
        {status.injuries.map(({ box, severity, name, effects }, index) => (
          <li key={index} className="flex items-baseline gap-x-1.5">
            <span
              data-severity={severity}
              className="min-w-14 shrink-0 font-display text-base leading-tight font-semibold text-tone"
            >
              {box}
            </span>{' '}
            <span className="min-w-0">
              {name}: <span className="text-soft">{effects}</span>
            </span>
          </li>
        ))}
      </ul>
      <BookOpen aria-hidden size="1.1em" className="shrink-0 text-soft" />
    </Link>
  );
}
