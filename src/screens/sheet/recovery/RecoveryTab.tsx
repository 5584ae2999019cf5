import { useEffect, type ReactNode } from 'react';
import { tendedBy } from '../../../store/medics';
import { prepareTime, useDowntime } from '../../../store/queries/downtime';
import { tableNow } from '../../../store/state';
import { mayChange, type CharacterView } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { Chips } from '../../../widgets/Chip';
import { Hint, Panel } from '../../../ui/Page';
import { Steps } from '../../../widgets/Steps';
import { openAction } from '../../../widgets/pad/open-action';
import { actionsOn, Prompts } from '../../../widgets/pad/Prompts';
import { resumeRuns } from '../../../widgets/runs/resume';
import { PassTime } from './PassTime';
import { Prognosis } from './Prognosis';
import { Urgent } from './Urgent';

export default function RecoveryTab({ view }: { view: CharacterView }): ReactNode {
  const { log, system, character, rules, status } = view;
  const { recovery } = system;
  const downtime = useDowntime(log);
  // A rest that a reload interrupted can go on, now that the code for passing time has loaded.
  useEffect(() => void prepareTime(log).then(() => resumeRuns()), [log]);
  const isMine = mayChange(tableNow(), character);
  if (status.dead) return <Dead view={view} />;

  const blocked = recovery.blocked(character.sheet, rules.options);
  const isHealed = recovery.isHealed(character.sheet, rules.options);
  const due = recovery.due(character.sheet, rules.options);
  const prompts = status.prompts.map((prompt) => tendedBy(view, downtime.plan, prompt));
  const urgent = prompts.filter(({ menu }) => !menu);
  const mending = [
    ...prompts.filter(({ menu }) => menu),
    ...actionsOn(view, 'recovery')
      .filter(({ action }) => !prompts.some((prompt) => prompt.action === action))
      .map((prompt) => tendedBy(view, downtime.plan, prompt)),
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
        {isMine && <PassTime view={view} downtime={downtime} />}
      </div>
      {!isHealed && <Prognosis view={view} downtime={downtime} />}
    </div>
  );
}

function Dead({ view: { log, character } }: { view: CharacterView }): ReactNode {
  return (
    <Panel title="Past healing">
      <p>{character.name} is dead. The log can undo or correct whatever killed them.</p>
      {mayChange(tableNow(), character) && (
        <Button once onClick={() => openAction(log, { action: 'overrule' })}>
          Overrule the death
        </Button>
      )}
    </Panel>
  );
}
