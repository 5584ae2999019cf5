import { clsx } from 'clsx';
import { Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { counted } from '../../engine/words';
import type { LogId } from '../../log/ids';
import { witnessTestsOf, testsOwed } from '../../store/commands/board/witnesses';
import { clearGroup, foesOf, numberOf } from '../../store/commands/board/foes';
import { useStore } from '../../store/state';
import { characterView } from '../../store/views';
import { Button } from '../../ui/Button';
import { go } from '../../ui/navigation';
import { notify } from '../../ui/Toast';
import { paths } from '../../widgets/paths';
import { aimAt } from './parts/overlay';

/** A tile has no room for lesser hindrances. */
const CANNOT_FIGHT = 4;

interface FoeGroupProps {
  party: LogId;
  id: string;
  name: string;
}

export const FoeGroup = memo(function FoeGroup({ party, id, name }: FoeGroupProps): ReactNode {
  const foes = useStore(useShallow((state) => foesOf(party, id, state)));
  const standing = useStore(
    (state) => foes.filter((log) => !characterView(log, state)?.status.down).length,
  );
  const first = characterView(foes[0] ?? '');
  if (!first) return null;

  async function clear(): Promise<void> {
    const skipped = testsOwed(witnessTestsOf(party).filter(({ group }) => group === id));
    if (!(await clearGroup(party, id))) return;
    const cost = skipped > 0 ? `, and skipped ${counted(skipped, 'test')} for seeing them die` : '';
    notify(`Cleared ${name}${cost}`);
  }

  return (
    <section aria-label={name} className="rounded-2xl bg-panel px-3 pt-1 pb-3">
      <div className="flex flex-wrap items-center gap-x-3">
        <h2 className="min-w-0 font-display text-2xl font-semibold">{name}</h2>
        <p className="grow font-semibold">
          {standing} of {foes.length} up
        </p>
        <p className="min-w-0 text-sm text-soft max-sm:order-last max-sm:mb-2 max-sm:w-full">
          {first.system.foes.describe(first.character.sheet)} · hidden from players
        </p>
        <Button look="quiet" aria-label={`Clear ${name}`} className="-mx-2" onClick={clear}>
          <Trash2 aria-hidden size="1.2em" />
        </Button>
      </div>
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,6rem),1fr))] gap-1.5">
        {foes.map((log) => (
          <FoeTile key={log} log={log} />
        ))}
      </ul>
    </section>
  );
});

const FoeTile = memo(function FoeTile({ log }: { log: LogId }): ReactNode {
  const status = useStore((state) => characterView(log, state)?.status);
  const name = useStore((state) => characterView(log, state)?.character.name);
  if (!status) return null;
  const { down, dead, severity, brief, ongoing, readiness } = status;
  const state = down ? (dead ? 'dead' : 'down') : severity > 0 && brief;
  const note = !down && (ongoing ?? ((readiness.severity ?? 0) >= CANNOT_FIGHT && readiness.label));

  return (
    <li>
      <button
        type="button"
        aria-label={[name, state || 'up', note].filter(Boolean).join(', ')}
        data-severity={state && !down ? severity : undefined}
        className={clsx(
          'size-full min-h-14 rounded-xl border p-1 leading-tight font-semibold',
          down
            ? 'border-dashed border-line/70 text-soft'
            : 'border-transparent bg-control text-tone',
        )}
        onClick={() => (dead ? go(paths.sheet(log)) : aimAt(log))}
      >
        {numberOf(log)}
        {state && ` · ${state}`}
        {note && <span className="block text-xs font-normal text-soft">{note}</span>}
      </button>
    </li>
  );
});
