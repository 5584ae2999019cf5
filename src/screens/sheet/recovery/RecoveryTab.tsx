import type { ReactNode } from 'react';
import type { Data } from '../../../engine/fields';
import type { Prompt } from '../../../engine/status';
import { helpersOf, mayChange, type CharacterView } from '../../../store/views';
import { Button } from '../../../ui/Button';
import { Chips } from '../../../widgets/Chip';
import { Hint, Panel } from '../../../ui/Page';
import { Steps } from '../../../widgets/Steps';
import { openAction } from '../../../widgets/pad/open-action';
import { actionsOn, Prompts } from '../../../widgets/status/Prompts';
import { careFor, tenderShape, useCareChoice } from '../../../widgets/care/care';
import { PassTime } from './PassTime';
import { Prognosis } from './Prognosis';
import { Urgent } from './Urgent';

export default function RecoveryTab({ view }: { view: CharacterView }): ReactNode {
  const { log, system, character, rules, status } = view;
  const { recovery } = system;
  const [choice, setChoice] = useCareChoice(log, system, (role) => helpersOf(view, role));
  const isMine = mayChange(character);
  if (status.dead) return <Dead view={view} />;

  const care = careFor(view, choice);
  const blocked = recovery.blocked(character.sheet, rules.options);
  const isHealed = recovery.isHealed(character.sheet, rules.options);
  const due = recovery.due(character.sheet, rules.options);
  const prompts = status.prompts.map((prompt) => tendedBy(view, care, prompt));
  const urgent = prompts.filter(({ menu }) => !menu);
  const mending = [
    ...prompts.filter(({ menu }) => menu),
    ...actionsOn(view, 'recovery')
      .filter(({ action }) => !prompts.some((prompt) => prompt.action === action))
      .map((prompt) => tendedBy(view, care, prompt)),
  ];

  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-2 lg:grid-rows-[auto_1fr]">
      <div className="flex min-w-0 flex-col gap-3">
        <Urgent view={view} blocked={blocked} prompts={urgent} />
        <Panel title="What is due">
          {due.length === 0 && (
            <Hint>{isHealed ? 'Nothing is left to heal.' : 'Nothing yet.'}</Hint>
          )}
          <Steps steps={due} />
          <Chips tags={status.lasting} />
          {isMine && <Prompts log={log} prompts={mending} />}
        </Panel>
      </div>
      <div className="min-w-0 empty:hidden lg:row-span-2">
        {isMine && <PassTime {...{ view, care, choice }} onChoice={setChoice} />}
      </div>
      {!isHealed && <Prognosis view={view} care={care} />}
    </div>
  );
}

/** Whoever tends the patient day by day is also the first choice for a treatment. */
function tendedBy({ system }: CharacterView, care: Data, prompt: Prompt): Prompt {
  const fields = system.actions[prompt.action]?.input.fields ?? {};
  const tenders = Object.entries(system.recovery.day.input.fields).flatMap(([name, field]) => {
    const role = tenderShape(field)?.role;
    const fits = role && care[name] && fields[name] && tenderShape(fields[name])?.role === role;
    return fits ? [[name, care[name]]] : [];
  });
  return { ...prompt, input: { ...Object.fromEntries(tenders), ...prompt.input } };
}

function Dead({ view: { log, character } }: { view: CharacterView }): ReactNode {
  return (
    <Panel title="Past healing">
      <p>{character.name} is dead. The log can undo or correct whatever killed them.</p>
      {mayChange(character) && (
        <Button once onClick={() => openAction(log, { action: 'overrule' })}>
          Overrule the death
        </Button>
      )}
    </Panel>
  );
}
