import { dequal } from 'dequal';
import type { ReactNode } from 'react';
import { coerce } from '../../../engine/coerce';
import type { Data } from '../../../engine/fields';
import { readActor } from '../../../files/foundry';
import { changesInWords, identityOf, updatedSheet } from '../../../files/foundry/update';
import { MOST_FOES } from '../../../log/records/encounters';
import { isFoe } from '../../../store/commands/backup/imports';
import { useStore } from '../../../store/state';
import { useSystem } from '../../../store/views';
import { registry } from '../../../systems/registry';
import { Details } from '../../../ui/Details';
import { Switch } from '../../../ui/form/inputs';
import { NumberInput } from '../../../ui/form/NumberInput';
import { Select } from '../../../ui/form/Select';
import { FieldsEditor } from '../../../widgets/form/FieldEditor';
import { Lines } from './Lines';
import { arrivalOf, charactersKeptHere, partiesRunHere, type Plan } from './plan';
import { Unknowns } from './Unknowns';

interface PlanProps {
  plan: Plan;
  onChange: (changed: Partial<Plan>) => void;
}

export function CharacterPreview({ plan, onChange }: PlanProps): ReactNode {
  const { character, isTicked, said } = plan;
  const { name, systemId } = character;
  const isHere = charactersKeptHere(systemId).some(([, other]) => other === name);
  return (
    <div
      role="group"
      aria-label={name}
      className="flex flex-col gap-1.5 border-b border-line/50 pb-3"
    >
      <Switch
        label={name}
        hint={`${registry[systemId]?.name}${isHere ? '. You already have a character of this name.' : ''}`}
        value={isTicked}
        onChange={(value) => onChange({ isTicked: value })}
      />
      {isTicked && (
        <>
          <Target plan={plan} onChange={onChange} />
          <Lines title="Read" lines={character.read} />
          <Lines title="Assumed" lines={character.assumed} />
          <Lines title="Skipped" lines={character.skipped} />
          <Unknowns
            unknown={character.unknown}
            said={said}
            onSay={(next) => onChange({ said: next, character: readActor(character.actor, next) })}
          />
          <Values plan={plan} onChange={onChange} />
        </>
      )}
    </div>
  );
}

function Target({ plan, onChange }: PlanProps): ReactNode {
  const { systemId } = plan.character;
  const options = [
    ...partiesRunHere(systemId).map(([log, name]): [string, string] => [log, `A foe of ${name}`]),
    ...charactersKeptHere(systemId).map(([log, name]): [string, string] => [
      log,
      `An update to ${name}`,
    ]),
  ];
  if (options.length === 0) return null;
  return (
    <div className="flex items-start gap-3 *:first:grow">
      <Select
        label="Bring in as"
        options={[['', 'A new character'], ...options]}
        value={plan.target}
        onChange={(target) => onChange({ target })}
      />
      {isFoe(plan) && (
        <div className="w-20 shrink-0">
          <NumberInput
            label="How many"
            min={1}
            max={MOST_FOES}
            value={plan.count}
            onChange={(count) => onChange({ count })}
          />
        </div>
      )}
    </div>
  );
}

/** Lets any value be set, and says what the user or an update will change. */
function Values({ plan, onChange }: PlanProps): ReactNode {
  const system = useSystem(plan.character.systemId);
  const existing = useStore(
    ({ snapshots }) => snapshots[plan.target]?.record.sheet as Data | undefined,
  );
  const whole = (given: Data): Data =>
    existing ? updatedSheet(system, existing, given) : coerce(system.sheet, given);
  const imported = arrivalOf(plan).sheet;
  const sheet = { ...whole(imported), ...plan.edits };
  const changes = changesInWords(
    system,
    existing ?? whole(arrivalOf({ ...plan, edits: {} }).sheet),
    whole(imported),
  );

  function edit(next: Data): void {
    const changed = Object.entries(next).filter(([key, value]) => !dequal(value, sheet[key]));
    onChange({ edits: { ...plan.edits, ...Object.fromEntries(changed) } });
  }

  return (
    <>
      <Details title="Set the values">
        <FieldsEditor
          field={system.sheet}
          only={identityOf(system).filter((key) => key !== 'notes')}
          value={sheet}
          onChange={edit}
        />
      </Details>
      <Lines
        title="Changes"
        lines={
          existing ? [...changes, 'Their injuries and conditions stay as they are here.'] : changes
        }
      />
    </>
  );
}
