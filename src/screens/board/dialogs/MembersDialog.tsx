import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { kindOf, systemIdOf, type LogId } from '../../../log/ids';
import type { Party } from '../../../log/records/party';
import { bringBack, enlist } from '../../../store/commands/board/foes';
import { setDeleted } from '../../../store/commands/characters';
import { moveCharacter, setRetired, shiftSeat } from '../../../store/commands/parties';
import { tableNow, useStore } from '../../../store/state';
import { useOwnCharacters, useSnapshots } from '../../../store/views';
import { nemesesOf } from '../../../table/foes';
import { viewsOf } from '../../../table/medics';
import { characterView, maySetRules, type CharacterView } from '../../../table/views';
import { Button, ButtonRow, LinkButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { Hint } from '../../../ui/Page';
import { NewMemberDialog } from '../../../widgets/party/NewMemberDialog';
import { paths } from '../../../widgets/paths';
import { Headline } from '../../../widgets/status/Headline';
import { useCardViews } from '../parts/hooks';
import { closeOverlay, openPanel } from '../parts/overlay';
import { putAway } from '../parts/put-away';

export function MembersDialog({ party }: { party: LogId }): ReactNode {
  const cards = useCardViews(party);
  const members = cards.filter(({ log }) => kindOf(log) === 'sheet');
  const promoted = cards.filter(({ log }) => kindOf(log) === 'foe');
  const known = useOwnCharacters()
    .filter(({ log, record }) => record.present && systemIdOf(log) === systemIdOf(party))
    .flatMap(({ log }) => characterView(tableNow(), log) ?? []);
  const retired = known.filter(({ character }) => character.party === party && character.retired);
  const outsiders = known.filter(({ character }) => character.party !== party);
  const nemeses = viewsOf(tableNow(), useStore(useShallow((state) => nemesesOf(state, party))));

  return (
    <Dialog wide title="Characters" onClose={closeOverlay}>
      <Roster title="In the order of their cards" views={members}>
        {(view, index) => (
          <>
            <Button
              aria-label={`Put ${view.character.name} earlier`}
              aria-disabled={index === 0}
              onClick={() => shiftSeat(party, view.log, -1)}
            >
              <ArrowUp aria-hidden size="1.2em" />
            </Button>
            <Button
              aria-label={`Put ${view.character.name} later`}
              aria-disabled={index === members.length - 1}
              onClick={() => shiftSeat(party, view.log, 1)}
            >
              <ArrowDown aria-hidden size="1.2em" />
            </Button>
            <DialogButton dialog={(close) => <MoveDialog view={view} onClose={close} />}>
              Move
            </DialogButton>
            <Button once onClick={() => setRetired(view, true)}>
              Retire
            </Button>
          </>
        )}
      </Roster>
      <ButtonRow>
        <Button
          look="primary"
          onClick={() => openPanel(<NewMemberDialog party={party} onClose={closeOverlay} />)}
        >
          New character
        </Button>
        <LinkButton to={paths.files}>Import one</LinkButton>
      </ButtonRow>
      <Roster title="Promoted foes, hidden from players until they join" views={promoted}>
        {(view) => (
          <>
            <Button once onClick={() => enlist(view)}>
              Add to the party
            </Button>
            <Button once onClick={() => putAway(view)}>
              Put away
            </Button>
            <Button once onClick={() => setDeleted(view.log, true)}>
              Remove
            </Button>
          </>
        )}
      </Roster>
      <Roster title="Foes put away, who heal as the days pass" views={nemeses}>
        {(view) => (
          <>
            <Headline view={view} className="text-lg" />
            <Button once onClick={() => bringBack(view)}>
              Bring back
            </Button>
            <Button once onClick={() => setDeleted(view.log, true)}>
              Remove
            </Button>
          </>
        )}
      </Roster>
      <Roster title="Retired" views={retired}>
        {(view) => (
          <Button once onClick={() => setRetired(view, false)}>
            Bring back
          </Button>
        )}
      </Roster>
      <Roster title="Others on this device, with the same rules" views={outsiders}>
        {(view) => (
          <Button once onClick={() => moveCharacter(view, party)}>
            {view.party ? `Bring from ${view.party.name}` : 'Add to the party'}
          </Button>
        )}
      </Roster>
    </Dialog>
  );
}

interface RosterProps {
  title: string;
  views: CharacterView[];
  children: (view: CharacterView, index: number) => ReactNode;
}

function Roster({ title, views, children }: RosterProps): ReactNode {
  if (views.length === 0) return null;
  return (
    <section>
      <h3 className="mb-1 text-sm text-soft">{title}</h3>
      {views.map((view, index) => (
        <div
          key={view.log}
          role="group"
          aria-label={view.character.name}
          className="flex flex-wrap items-center gap-1.5 border-t border-line/30 py-1.5 text-sm"
        >
          <span className="min-w-0 flex-1 basis-24 font-display text-xl font-semibold">
            {view.character.name}
          </span>
          {children(view, index)}
        </div>
      ))}
    </section>
  );
}

function MoveDialog({ view, onClose }: { view: CharacterView; onClose: () => void }): ReactNode {
  const { log: moved, character } = view;
  const parties = useSnapshots<Party>('party').filter(
    ({ log }) =>
      log !== character.party &&
      systemIdOf(log) === systemIdOf(moved) &&
      maySetRules(tableNow(), log),
  );
  return (
    <Dialog title={`Move ${character.name}`} onClose={onClose}>
      <Hint>They keep their injuries and their log.</Hint>
      {parties.map(({ log, record }) => (
        <Button key={log} once onClick={() => moveCharacter(view, log).then(onClose)}>
          To {record.name}
        </Button>
      ))}
      <Button once onClick={() => moveCharacter(view, '').then(onClose)}>
        Out of any party
      </Button>
    </Dialog>
  );
}
