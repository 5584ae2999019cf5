import { clsx } from 'clsx';
import { Ellipsis, Eye, EyeOff, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { asUnhurt } from '../../engine/downtime/care';
import { isUp } from '../../engine/status';
import { counted } from '../../engine/words';
import type { LogId } from '../../log/ids';
import { groupBy } from '../../log/revision';
import { clearGroup, showGroup } from '../../store/commands/board/foes';
import { tableNow, useStore } from '../../store/state';
import { foesOf } from '../../table/foes';
import { viewsOf } from '../../table/medics';
import { gmRecord } from '../../table/party';
import { callsAbout } from '../../table/several/sights';
import { sharedTurns } from '../../table/turn-order';
import { characterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { notify } from '../../ui/Toast';
import { Reminders, remindersDue } from '../../widgets/conditions/Reminders';
import { WeaponButtons } from './attack/WeaponButtons';
import { FoeTile } from './FoeTile';
import { openPanel } from './parts/overlay';
import { SeveralDialog } from './several/SeveralDialog';

interface FoeGroupProps {
  party: LogId;
  id: string;
  name: string;
  /** The key that moves the focus through its tiles. */
  shortcut?: string;
}

const MOST_IN_HALF = 6;

export const FoeGroup = memo(function FoeGroup(props: FoeGroupProps): ReactNode {
  const { party, id, name, shortcut } = props;
  const foes = useStore(useShallow((state) => foesOf(state, party, id)));
  const standing = useStore(
    (state) => viewsOf(state, foes).filter(({ status }) => isUp(status)).length,
  );
  const reminders = useStore(
    useShallow((state) => {
      const views = viewsOf(state, foes);
      const due = views.flatMap((view) => remindersDue(view).map((text) => ({ text, view })));
      return [...groupBy(due, ({ text }) => text)].map(([text, held]) => {
        const who = held.length > 1 ? `${held.length} of them` : held[0]?.view.character.name;
        return `${who} · ${text}`;
      });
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

  const isLone = foes.length === 1;
  const about = `${defences} · ${system.foes.describe(character.sheet)}`;
  const tiles = foes.map((log) => (
    <FoeTile
      key={log}
      {...{ log, shortcut }}
      usualDefences={defences}
      about={isLone ? about : undefined}
    />
  ));

  return (
    <section
      aria-label={name}
      data-up={isTheirTurn || undefined}
      // Two small groups stand side by side on a tablet.
      className={clsx(
        'flex min-w-0 grow flex-col gap-0.5 rounded-2xl bg-panel px-2.5 pt-1 pb-2',
        foes.length > MOST_IN_HALF ? 'basis-full' : 'basis-80',
        isTheirTurn && 'outline-2 outline-accent',
      )}
    >
      <div className={clsx('flex flex-wrap items-center', isLone && 'grow pt-1')}>
        {isLone ? (
          <>
            <h2 className="sr-only">{name}</h2>
            <ul className="grid min-w-0 flex-1 basis-40 self-stretch">{tiles}</ul>
          </>
        ) : (
          <div className="flex min-w-0 flex-1 basis-40 flex-wrap items-baseline gap-x-2 *:min-w-0">
            <h2 className="font-display text-[1.375rem] leading-tight font-semibold">{name}</h2>
            <p className="text-sm leading-tight font-semibold">
              {standing} of {foes.length} up
            </p>
            <p className="text-[0.8125rem] leading-tight text-soft">{about}</p>
          </div>
        )}
        <div className="-mr-2 ml-auto flex text-sm *:px-0">
          <Button
            look="quiet"
            aria-label={`Show ${name} to the players`}
            aria-pressed={isShown}
            onClick={toggleShown}
          >
            {isShown ? <Eye aria-hidden size="1.3em" /> : <EyeOff aria-hidden size="1.3em" />}
          </Button>
          <Button
            look="quiet"
            aria-label={`More for ${name}`}
            aria-haspopup="dialog"
            onClick={() => openPanel(<SeveralDialog party={party} picked={foes} />)}
          >
            <Ellipsis aria-hidden size="1.3em" />
          </Button>
          <Button look="quiet" aria-label={`Clear ${name}`} onClick={clear}>
            <Trash2 aria-hidden size="1.3em" />
          </Button>
        </div>
      </div>
      <div className={clsx('flex flex-wrap gap-1', isLone ? 'mt-0.5' : 'grow')}>
        {!isLone && <ul className="flex grow-[99] flex-wrap gap-1">{tiles}</ul>}
        <div className="flex grow flex-wrap content-start gap-1 text-[0.8125rem] *:grow *:py-0 empty:hidden">
          {standing > 0 && <WeaponButtons view={first} owner={name} most={4} />}
        </div>
      </div>
      <Reminders texts={reminders} />
    </section>
  );
});
