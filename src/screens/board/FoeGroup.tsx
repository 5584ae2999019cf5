import { clsx } from 'clsx';
import { Ellipsis, Eye, EyeOff, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { asUnhurt } from '../../engine/downtime/care';
import { isUp } from '../../engine/status';
import { counted } from '../../engine/words';
import type { LogId } from '../../log/ids';
import { clearGroup, showGroup } from '../../store/commands/board/foes';
import { tableNow, useStore } from '../../store/state';
import { foesOf } from '../../table/foes';
import { gmRecord } from '../../table/party';
import { callsAbout } from '../../table/several/sights';
import { sharedTurns } from '../../table/turn-order';
import { characterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { notify } from '../../ui/Toast';
import { Reminders, remindersDue } from '../../widgets/conditions/Reminders';
import { WeaponButtons } from './attack/WeaponButtons';
import { FoeTile } from './FoeTile';
import { openSeveral } from './parts/overlay';

interface FoeGroupProps {
  party: LogId;
  id: string;
  name: string;
}

export const FoeGroup = memo(function FoeGroup({ party, id, name }: FoeGroupProps): ReactNode {
  const foes = useStore(useShallow((state) => foesOf(state, party, id)));
  const standing = useStore(
    (state) => foes.flatMap((log) => characterView(state, log)?.status ?? []).filter(isUp).length,
  );
  const reminders = useStore(
    useShallow((state) => {
      const views = foes.flatMap((log) => characterView(state, log) ?? []);
      return views.flatMap((view) =>
        remindersDue(view).map((text) => `${view.character.name} · ${text}`),
      );
    }),
  );
  const first = characterView(tableNow(), foes[0] ?? '');
  const isTheirTurn = useStore((state) => sharedTurns(state, party).now?.id === id);
  const isShown = useStore((state) =>
    gmRecord(state, party).groups.some((group) => group.id === id && group.shown),
  );
  if (!first) return null;
  const { system, character, rules } = first;
  const { defences } = system.status(asUnhurt(system, character.sheet), rules.options);

  async function toggleShown(): Promise<void> {
    if (!(await showGroup(party, id, !isShown))) return;
    notify(
      isShown
        ? `Players now see ${name} as “A foe”`
        : `Players now see the names of ${name} and their weapons`,
    );
  }

  async function clear(): Promise<void> {
    const skipped = callsAbout(tableNow(), party, foes).length;
    if (!(await clearGroup(party, id))) return;
    const cost = skipped > 0 ? `, and skipped ${counted(skipped, 'test')} for seeing them die` : '';
    notify(`Cleared ${name}${cost}`);
  }

  return (
    <section
      aria-label={name}
      // A small group leaves room for another beside it.
      style={{ flexBasis: `${Math.max(20, 5.5 * foes.length)}rem` }}
      className={clsx(
        'flex min-w-0 grow flex-col gap-1 rounded-2xl bg-panel px-2.5 pt-1 pb-2',
        isTheirTurn && 'outline-2 outline-accent',
      )}
    >
      <div className="flex flex-wrap items-center gap-x-2">
        <div className="flex min-w-0 flex-1 basis-40 flex-wrap items-baseline gap-x-2 *:min-w-0">
          <h2 className="font-display text-[1.375rem] leading-tight font-semibold">{name}</h2>
          <p className="text-sm leading-tight font-semibold">
            {standing} of {foes.length} up
          </p>
          <p className="text-[0.8125rem] leading-tight text-soft">
            {defences} · {system.foes.describe(character.sheet)}
          </p>
        </div>
        <div className="flex flex-wrap items-center justify-end gap-1 text-sm">
          {standing > 0 && <WeaponButtons view={first} owner={name} most={4} />}
          <Button
            look="quiet"
            aria-label={`Show ${name} to the players`}
            aria-pressed={isShown}
            className="-mr-2"
            onClick={toggleShown}
          >
            {isShown ? <Eye aria-hidden size="1.3em" /> : <EyeOff aria-hidden size="1.3em" />}
          </Button>
          <Button
            look="quiet"
            aria-label={`More for ${name}`}
            aria-haspopup="dialog"
            className="-mr-2"
            onClick={() => openSeveral('menu', foes)}
          >
            <Ellipsis aria-hidden size="1.3em" />
          </Button>
          <Button look="quiet" aria-label={`Clear ${name}`} className="-mr-2" onClick={clear}>
            <Trash2 aria-hidden size="1.3em" />
          </Button>
        </div>
      </div>
      <ul className="columns-min-20 grow gap-1.5">
        {foes.map((log) => (
          <FoeTile key={log} log={log} usualDefences={defences} />
        ))}
      </ul>
      <Reminders texts={reminders} />
    </section>
  );
});
