import { useEffect, type ReactNode } from 'react';
import { prepareTime, useDowntime } from '../../../store/queries/downtime';
import { tableNow } from '../../../store/state';
import { mayChange, type CharacterView } from '../../../table/views';
import { treatmentsOf } from '../../../widgets/care/treatments';
import { Chips } from '../../../widgets/Chip';
import { Hint, Panel } from '../../../ui/Page';
import { PromptButton } from '../../../widgets/pad/PromptButton';
import { Steps } from '../../../widgets/Steps';
import { OVERRULE, Prompts, urgent } from '../../../widgets/pad/Prompts';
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
  const prompts = treatmentsOf(view, downtime);
  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-2 lg:grid-rows-[auto_1fr]">
      <div className="flex min-w-0 flex-col gap-3">
        <Urgent view={view} blocked={blocked} prompts={urgent(prompts)} />
        <Panel title="What is due">
          {due.length === 0 && (
            <Hint>{isHealed ? 'Nothing is left to heal.' : 'Nothing yet.'}</Hint>
          )}
          <Steps steps={due} />
          <Chips tags={status.lasting} />
          {isMine && <Prompts view={view} prompts={prompts.filter(({ menu }) => menu)} />}
        </Panel>
      </div>
      <div className="min-w-0 empty:hidden lg:row-span-2">
        {isMine && <PassTime view={view} downtime={downtime} />}
      </div>
      {!isHealed && <Prognosis view={view} downtime={downtime} />}
    </div>
  );
}

function Dead({ view }: { view: CharacterView }): ReactNode {
  const { character } = view;
  return (
    <Panel title="Past healing">
      <p>{character.name} is dead. The log can undo or correct whatever killed them.</p>
      {mayChange(tableNow(), character) && <PromptButton view={view} prompt={OVERRULE} />}
    </Panel>
  );
}
