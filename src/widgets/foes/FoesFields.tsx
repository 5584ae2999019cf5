import type { ReactNode } from 'react';
import { coerce } from '../../engine/coerce';
import type { System } from '../../engine/system';
import { nameField } from '../../log/records/character';
import { foesShape, MOST_FOES, type Foes } from '../../log/records/encounters';
import { systemIdOf, type LogId } from '../../log/ids';
import { tableNow } from '../../store/state';
import { useSystem } from '../../store/views';
import { gmRecord } from '../../table/party';
import { Button } from '../../ui/Button';
import { Details } from '../../ui/Details';
import { NumberInput, TextInput } from '../../ui/inputs';
import { FieldsEditor } from '../form/FieldEditor';
import { ItemList } from '../form/ItemList';

const UNNAMED = 'Foes';
const USUAL_COUNT = 4;

export function blankFoes(system: System): Foes {
  return { ...foesShape(system).initial, count: USUAL_COUNT };
}

export function named<Some extends Foes>(foes: Some): Some {
  return { ...foes, name: foes.name.trim() || UNNAMED };
}

interface FoesFieldsProps {
  party: LogId;
  value: Foes;
  onChange: (foes: Foes) => void;
}

/** The inputs for one group of foes, on the board or in an encounter. */
export function FoesFields({ party, value, onChange }: FoesFieldsProps): ReactNode {
  const system = useSystem(systemIdOf(party));
  const { templates } = gmRecord(tableNow(), party);
  const change = (part: Partial<Foes>): void => onChange({ ...value, ...part });

  return (
    <>
      {templates.length > 0 && (
        <div role="group" aria-label="Templates" className="flex flex-wrap gap-1.5 text-sm">
          {templates.map((template) => (
            <Button key={template.id} onClick={() => onChange(coerce(foesShape(system), template))}>
              {template.name}
            </Button>
          ))}
        </div>
      )}
      <div className="grid grid-cols-[minmax(0,1fr)_minmax(0,2fr)] gap-3">
        <NumberInput
          label="How many"
          min={1}
          max={MOST_FOES}
          value={value.count}
          onChange={(count) => change({ count })}
        />
        <TextInput
          label="Name"
          placeholder={UNNAMED}
          maxLength={nameField.maxLength - ` ${MOST_FOES}`.length}
          value={value.name}
          onChange={(name) => change({ name })}
        />
      </div>
      <FieldsEditor
        field={system.foes.input}
        value={value.input}
        onChange={(input) => change({ input })}
      />
      <ItemList
        system={system}
        kind="weapons"
        rulesLog={party}
        items={value.weapons}
        onChange={(weapons) => change({ weapons })}
      />
      <Details title={`Their traits (${value.traits.length})`}>
        <ItemList
          system={system}
          kind="traits"
          rulesLog={party}
          items={value.traits}
          onChange={(traits) => change({ traits })}
        />
      </Details>
    </>
  );
}
