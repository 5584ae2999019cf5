import { dequal } from 'dequal/lite';
import { useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import type { LogId } from '../../log/ids';
import type { Rules } from '../../log/records/rules';
import { changeRules } from '../../store/commands/rules';
import { useStore } from '../../store/state';
import { maySetRules } from '../../table/views';
import { Button } from '../../ui/Button';
import { Hint, Panel } from '../../ui/Page';
import { notify } from '../../ui/Toast';
import { FieldEditor } from '../../widgets/form/FieldEditor';
import { valueInWords } from '../../log/describe';

interface HouseRulesProps {
  log: LogId;
  system: System;
  rules: Rules;
  /** The name of the party or the character who plays by them. */
  owner: string;
}

export function HouseRules({ log, system, rules, owner }: HouseRulesProps): ReactNode {
  const maySet = useStore((state) => maySetRules(state, log));
  const [saving, setSaving] = useState<Data>();
  const options = saving ?? rules.options;
  const fields = Object.entries(system.options.fields).filter(([, field]) => !field.hidden);
  if (fields.length === 0) return null;

  async function change(summary: string, changed: Data): Promise<void> {
    setSaving(changed);
    const wasSaved = await changeRules(log, summary, { ...rules, options: changed });
    setSaving((latest) => (latest === changed ? undefined : latest));
    if (wasSaved) notify('Saved. It applies from now on.');
  }

  return (
    <Panel title="House rules">
      <Hint>
        For {owner}. {maySet ? '' : 'The GM sets these. '}A change applies from then on: whatever
        has already happened stays as it was played.
      </Hint>
      {fields.map(([name, field]) => {
        const value = options[name] ?? field.initial;
        return (
          <div key={name} className="border-t border-line/30 pt-2">
            {maySet ? (
              <FieldEditor
                field={field}
                value={value}
                onChange={(next) =>
                  void change(`House rule: ${field.label}`, { ...options, [name]: next })
                }
              />
            ) : (
              <>
                <p>
                  {field.label}:{' '}
                  <strong className="font-semibold">{valueInWords(field, value)}</strong>
                </p>
                <Hint>{field.hint}</Hint>
              </>
            )}
            {!dequal(value, field.initial) && (
              <p className="text-sm font-semibold text-accent">
                Changed. The default is: {valueInWords(field, field.initial)}
              </p>
            )}
          </div>
        );
      })}
      {maySet && !dequal(options, system.options.initial) && (
        <Button once onClick={() => change('House rules: the defaults', system.options.initial)}>
          Back to the defaults
        </Button>
      )}
    </Panel>
  );
}
