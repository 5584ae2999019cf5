import { Suspense, useState, type ReactNode } from 'react';
import { sum } from '../../engine/numbers';
import { counted } from '../../engine/words';
import type { Imported } from '../../files/foundry/shared/account';
import type { LogId } from '../../log/ids';
import { importCharacters, isFoe } from '../../store/commands/backup/imports';
import { tableNow } from '../../store/state';
import { whyTooMany } from '../../table/foes';
import { Button } from '../../ui/Button';
import { Footer } from '../../ui/Footer';
import { Form } from '../../ui/form/Form';
import { Problem } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { notify } from '../../ui/Toast';
import { paths } from '../../widgets/paths';
import { CharacterPreview } from './foundry/CharacterPreview';
import { arrivalOf, firstPlan, partiesRunHere, type Plan } from './foundry/plan';
import { Preview, type PreviewEvents } from './Preview';

export function ImportPreview({
  characters,
  onClose,
  onDone,
}: { characters: Imported[] } & PreviewEvents): ReactNode {
  const [plans, setPlans] = useState(() => characters.map(firstPlan));
  const [party, setParty] = useState<LogId>('');
  const chosen = plans.filter(({ isTicked }) => isTicked);
  const newcomers = chosen.filter(({ target }) => !target);
  const parties = [...new Set(newcomers.map(({ character }) => character.systemId))].flatMap(
    partiesRunHere,
  );
  const problem = whyUnfit(chosen);

  async function confirm(): Promise<void> {
    if (problem) return;
    const logs = await importCharacters(chosen.map(arrivalOf), party);
    // What storage refused waits with the other unsaved work, under the banner at the top.
    onClose();
    if (!logs) return scrollTo(0, 0);
    notify(`Imported ${counted(logs.length, 'character')}`);
    onDone(new Set(logs).size === 1 ? paths.of(logs[0] as LogId) : paths.home);
  }

  return (
    <Preview title="From Foundry VTT">
      <Form onSubmit={confirm}>
        {plans.map((plan, index) => (
          <Suspense key={index}>
            <CharacterPreview
              plan={plan}
              onChange={(changed) => setPlans(plans.with(index, { ...plan, ...changed }))}
            />
          </Suspense>
        ))}
        {parties.length > 0 && (
          <Segmented
            label="Add new characters to a party that plays by the same rules"
            showLabel
            options={[['', 'No party'], ...parties]}
            value={party}
            onChange={setParty}
          />
        )}
        {problem && <Problem>{problem}</Problem>}
        <Footer>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            once
            type="submit"
            look="primary"
            disabled={chosen.length === 0 || problem !== undefined}
          >
            Import {counted(chosen.length, 'character')}
          </Button>
        </Footer>
      </Form>
    </Preview>
  );
}

function whyUnfit(plans: Plan[]): string | undefined {
  for (const target of new Set(plans.map((plan) => plan.target).filter(Boolean))) {
    const sharing = plans.filter((plan) => plan.target === target);
    if (isFoe({ target })) {
      const refusal = whyTooMany(tableNow(), target, sum(sharing.map(({ count }) => count)));
      if (refusal) return refusal;
    } else if (sharing.length > 1) {
      const names = sharing.map(({ character }) => character.name).join(' and ');
      return `${names} would update the same character. Untick one, or bring it in as a new character.`;
    }
  }
  return undefined;
}
