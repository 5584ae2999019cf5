import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Status, Tag } from '../../engine/status';
import { showGore, useSetting } from '../../store/settings';
import type { Happening, ThrownDie } from '../../table/screen/happenings';
import { Body } from '../../widgets/status/Body';

const MOST_DICE = 4;

/** `outcome` is what a character's own attack has done to its targets. */
export function Blow({
  happening,
  outcome,
}: {
  happening: Happening;
  outcome?: string;
}): ReactNode {
  const { from, result, headline, blow, dice } = happening;
  const story = useSetting(showGore) && happening.story;
  return (
    <div className="arrive flex min-w-0 grow items-center gap-6">
      <p className="flex max-w-2/5 shrink-0 items-center gap-2 text-4xl leading-none">
        {from && <Toned tag={from} />}
        {from && <ArrowRight role="img" aria-label="to" size="0.8em" className="shrink-0" />}
        <Toned tag={result} />
      </p>
      <div className="min-w-0 grow">
        <p className="truncate text-2xl">{headline}</p>
        <p className="line-clamp-2 font-sans text-base leading-tight font-normal text-soft">
          {[blow, outcome, story].filter(Boolean).join('. ')}
        </p>
      </div>
      <Dice dice={dice} />
    </div>
  );
}

function Toned({ tag }: { tag: Tag }): ReactNode {
  return (
    <span data-severity={tag.severity} className="line-clamp-2 pb-1 text-tone">
      {tag.label}
    </span>
  );
}

function Dice({ dice }: { dice: ThrownDie[] }): ReactNode {
  return (
    <ul aria-label="Dice" className="flex shrink-0 gap-5 text-center empty:hidden">
      {dice.slice(0, MOST_DICE).map(({ label, detail, total }, index) => (
        <li key={index} className="max-w-32 leading-tight *:block *:truncate">
          <span className="text-lg leading-tight text-soft">{label}</span>{' '}
          <span className="text-4xl">{total}</span>{' '}
          <span className="text-sm leading-tight text-soft">{detail}</span>
        </li>
      ))}
    </ul>
  );
}

/** A maiming or a death takes the whole screen for a few seconds. */
export function Moment({ happening, status }: { happening: Happening; status: Status }): ReactNode {
  const { name, moment, headline, blow, region, dice } = happening;
  const story = useSetting(showGore) && happening.story;
  const isDeath = moment?.kind === 'death';
  return (
    <div
      role="alert"
      data-severity={isDeath ? 6 : 5}
      className="arrive absolute inset-0 z-10 flex items-center justify-center gap-14 bg-page p-12"
    >
      <div className="backdrop h-4/5 w-72 shrink-0">
        <Body small of={status} lit={region} className="size-full" />
      </div>
      <div className="flex max-w-2xl min-w-0 flex-col gap-4">
        <p className="line-clamp-2 text-7xl leading-tight text-tone">
          {name} {isDeath ? 'is dead' : 'is maimed'}
        </p>
        <p className="line-clamp-2 text-4xl empty:hidden">{moment?.cost}</p>
        <p className="line-clamp-2 text-3xl text-soft">
          {[headline, blow].filter(Boolean).join(' · ')}
        </p>
        <p className="line-clamp-3 font-sans text-2xl font-normal empty:hidden">{story}</p>
        <Dice dice={dice} />
      </div>
    </div>
  );
}
