import { useState, type ReactNode } from 'react';
import { counted } from '../../../engine/words';
import { systemIdOf, type LogId } from '../../../log/ids';
import { addFoes } from '../../../store/commands/board/foes';
import { tableNow } from '../../../store/state';
import { useSystem } from '../../../store/views';
import { whyTooMany } from '../../../table/foes';
import { Button, LinkButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { useDraft } from '../../../ui/draft';
import { Form, FormFooter } from '../../../ui/Form';
import { Switch } from '../../../ui/inputs';
import { Hint, Problem } from '../../../ui/Page';
import { notify } from '../../../ui/Toast';
import { blankFoes, FoesFields, named } from '../../../widgets/foes/FoesFields';
import { StartButton } from '../../../widgets/foes/StartButton';
import { useEncounters } from '../../../widgets/foes/use-encounters';
import { describeEncounter } from '../../../widgets/foes/words';
import { paths } from '../../../widgets/paths';
import { closeOverlay } from '../parts/overlay';

export function AddFoesDialog({ party }: { party: LogId }): ReactNode {
  const system = useSystem(systemIdOf(party));
  const [blank] = useState(() => blankFoes(system));
  const { draft: foes, setDraft: setFoes, forget, notice } = useDraft(party, blank);
  const [keepsTemplate, setKeepsTemplate] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  async function add(): Promise<void> {
    const problem = whyTooMany(tableNow(), party, foes.count);
    setRefusal(problem);
    if (problem) return;
    forget();
    const wasSaved = await addFoes(party, system, named(foes), keepsTemplate);
    closeOverlay();
    if (wasSaved) notify(`Added ${counted(foes.count, 'foe')}`);
  }

  return (
    <Dialog title="Add foes" holdsWork={foes !== blank} onClose={closeOverlay}>
      <Encounters party={party} />
      {notice}
      <Form onSubmit={add}>
        <FoesFields party={party} value={foes} onChange={setFoes} />
        <Switch label="Keep as a template" value={keepsTemplate} onChange={setKeepsTemplate} />
        {refusal && <Problem>{refusal}</Problem>}
        <FormFooter>
          <Button once type="submit" look="primary">
            Add to the board
          </Button>
        </FormFooter>
      </Form>
    </Dialog>
  );
}

function Encounters({ party }: { party: LogId }): ReactNode {
  const ready = useEncounters(party).filter(({ groups }) => groups.length > 0);
  return (
    <div className="flex flex-col gap-2 border-b border-line/50 pb-3">
      <ul aria-label="Encounters" className="flex flex-col gap-2 empty:hidden">
        {ready.map((encounter) => (
          <li key={encounter.id} className="flex flex-wrap items-center gap-x-2">
            <div className="min-w-0 flex-1 basis-32">
              <p className="font-semibold">{encounter.name}</p>
              <Hint>{describeEncounter(encounter)}</Hint>
            </div>
            <StartButton party={party} encounter={encounter} onStarted={closeOverlay} />
          </li>
        ))}
      </ul>
      <LinkButton to={paths.prepare(party)}>Prepare encounters</LinkButton>
    </div>
  );
}
