import type { ReactNode } from 'react';
import { coerce } from '../../../engine/coerce';
import type { Prompt } from '../../../engine/status';
import type { CalledTest } from '../../../engine/system';
import { kindOf } from '../../../log/ids';
import { groupBy } from '../../../log/revision';
import { showRun, startBatch } from '../../../store/commands/runs';
import { callTestBatch } from '../../../table/several/calls';
import { Button } from '../../../ui/Button';
import { useDraft } from '../../../ui/form/draft';
import { Footer } from '../../../ui/Footer';
import { Form } from '../../../ui/form/Form';
import { Segmented } from '../../../ui/Segmented';
import { TextInput } from '../../../ui/form/inputs';
import { Select } from '../../../ui/form/Select';
import { useConditions } from '../../../widgets/conditions/offers';
import { FieldsEditor } from '../../../widgets/form/FieldEditor';
import { closeOverlay } from '../parts/overlay';
import type { SeveralProps } from './ConditionList';

/** A trait goes by the name that it was given, and a rule's own condition by what its action takes. */
function keyOf({ action, input }: Prompt): string {
  return JSON.stringify([action, input?.name ?? input]);
}

/** What is tested and what a failure costs. The phones are asked, or the app rolls for all. */
export function TestForm({ party, system, views }: SeveralProps): ReactNode {
  const { called: shape, usual = [] } = system.tests;
  const blank: CalledTest = { purpose: '', called: shape.initial };
  const [test, change, draft] = useDraft(`${party} test`, blank);
  const { own, traits } = useConditions(system, party, true);
  const costs = [...usual.flatMap(({ ifFailed }) => ifFailed ?? []), ...own, ...traits];
  const byKey = groupBy(costs, keyOf);
  const logs = views.filter(({ status }) => status.awake).map(({ log }) => log);
  const asked = logs.filter((log) => kindOf(log) === 'sheet');

  async function call(rollsForAll: boolean): Promise<void> {
    draft.forget();
    closeOverlay();
    const batch = callTestBatch(party, test, logs, rollsForAll);
    // With nothing rolled here there is no result to show, and the test appears under Waiting on.
    await (rollsForAll || asked.length < logs.length
      ? showRun(batch, 'app')
      : startBatch(batch, 'app'));
  }

  return (
    <Form draft={draft} onSubmit={() => call(asked.length === 0)}>
      {usual.length > 0 && (
        <Segmented
          label="Usual tests"
          options={usual.map(({ purpose }, index) => [index, purpose])}
          value={usual.findIndex(({ purpose }) => purpose === test.purpose)}
          onChange={(index) => {
            const picked = usual[index] as CalledTest;
            change({ ifFailed: undefined, ...picked, called: coerce(shape, picked.called) });
          }}
        />
      )}
      <FieldsEditor field={shape} value={test.called} onChange={(called) => change({ called })} />
      <div className="columns-min-40 gap-3">
        <TextInput
          label="What it is for"
          maxLength={80}
          value={test.purpose}
          onChange={(purpose) => change({ purpose })}
        />
        <Select
          label="Those who fail gain"
          options={[
            ['', 'Nothing'],
            ...[...byKey].map(([key, [cost]]): [string, string] => [key, cost?.label ?? '']),
          ]}
          value={test.ifFailed ? keyOf(test.ifFailed) : ''}
          onChange={(picked) => change({ ifFailed: byKey.get(picked)?.[0] })}
        />
      </div>
      <Footer>
        {asked.length > 0 && (
          <Button once onClick={() => call(true)}>
            Roll for all
          </Button>
        )}
        <Button once type="submit" look="primary" disabled={logs.length === 0}>
          {asked.length > 0 ? 'Each rolls their own' : 'Roll for all'}
        </Button>
      </Footer>
    </Form>
  );
}
