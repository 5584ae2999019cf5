import { Suspense, useState, type ReactNode } from 'react';
import { kindOf, systemIdOf, type LogId } from '../../../log/ids';
import type { Character } from '../../../log/records/character';
import { setAway } from '../../../store/commands/board/foes';
import { tableNow, useStore } from '../../../store/state';
import { useSystem } from '../../../store/views';
import { foesOf } from '../../../table/foes';
import { viewsOf } from '../../../table/medics';
import { Footer } from '../../../ui/Footer';
import { sidesOf } from '../../../widgets/attack/sides';
import { membersOf, type CharacterView } from '../../../table/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Details } from '../../../ui/Details';
import { Dialog } from '../../../ui/Dialog';
import { TargetPicker } from '../../../widgets/attack/TargetPicker';
import { closeOverlay } from '../parts/overlay';
import { ConditionList } from './ConditionList';
import { TestForm } from './TestForm';

const TITLES = {
  menu: 'For several',
  test: 'Call for a test',
  condition: 'A condition for several',
};

const MOST_NAMED = 6;

function isOffered({ status }: CharacterView): boolean {
  return !status.dead;
}

function whoInWords(views: CharacterView[]): string {
  const names = views.map(({ character }) => character.name);
  const more = names.length - MOST_NAMED;
  return `${names.slice(0, MOST_NAMED).join(', ') || 'nobody'}${more > 0 ? ` and ${more} more` : ''}`;
}

interface SeveralDialogProps {
  party: LogId;
  /** Who starts out picked, and where it opens. */
  picked: LogId[];
  page?: keyof typeof TITLES;
}

/** Whatever is done to several at once: a test, a condition, or leaving the fight. */
export function SeveralDialog({ party, ...opened }: SeveralDialogProps): ReactNode {
  const [logs, pick] = useState(opened.picked);
  const [page, turnTo] = useState(opened.page ?? 'menu');
  const system = useSystem(systemIdOf(party));
  const picked = viewsOf(useStore(), logs).filter(isOffered);
  const away = picked.filter(({ character }) => character.away !== 'no');
  const fighting = picked.filter(({ status }) => !status.down);
  const foes = fighting.filter(({ log }) => kindOf(log) === 'foe');

  const leave = (how: Character['away']) => () =>
    setAway(how === 'no' ? away : foes, how).then(closeOverlay);

  const everyFoe = viewsOf(tableNow(), foesOf(tableNow(), party))
    .filter(isOffered)
    .map(({ log }) => log);
  const picker = (
    <>
      <TargetPicker
        takesSeveral
        sides={sidesOf(tableNow(), party)}
        chosen={picked.map(({ log }) => log)}
        onChange={pick}
      />
      <ButtonRow className="text-sm">
        <Button
          look="quiet"
          className="border-line/50!"
          onClick={() => pick(membersOf(tableNow(), party))}
        >
          The party
        </Button>
        {everyFoe.length > 0 && (
          <Button look="quiet" className="border-line/50!" onClick={() => pick(everyFoe)}>
            Every foe
          </Button>
        )}
      </ButtonRow>
    </>
  );

  return (
    <Dialog wide holdsWork={page !== 'menu'} title={TITLES[page]} onClose={closeOverlay}>
      {page === 'menu' ? (
        picker
      ) : (
        <Details title={`Who: ${whoInWords(fighting)}`}>{picker}</Details>
      )}
      <Suspense>
        {page === 'test' && <TestForm {...{ party, system }} views={fighting} />}
        {page === 'condition' && <ConditionList {...{ party, system }} views={fighting} />}
      </Suspense>
      {page === 'menu' && (
        <Footer>
          <Button disabled={fighting.length === 0} onClick={() => turnTo('condition')}>
            Condition
          </Button>
          <Button disabled={fighting.length === 0} onClick={() => turnTo('test')}>
            Test
          </Button>
          {foes.length > 0 && (
            <>
              <Button once onClick={leave('fled')}>
                Flee
              </Button>
              <Button once onClick={leave('surrendered')}>
                Surrender
              </Button>
            </>
          )}
          {away.length > 0 && (
            <Button once onClick={leave('no')}>
              Back in the fight
            </Button>
          )}
        </Footer>
      )}
    </Dialog>
  );
}
