import { useRef, useState, type ReactNode } from 'react';
import type { Data, IntegerField } from '../../engine/fields';
import { PRESETS_NOTE } from '../../engine/fight';
import type { System } from '../../engine/system';
import type { LogId } from '../../log/ids';
import { SHEET_LISTS } from '../../log/records/library';
import { Details } from '../../ui/Details';
import { Hint } from '../../ui/Page';
import { FieldsEditor } from './FieldEditor';
import { ItemList } from './ItemList';
import { isPlainNumber } from './layout';
import { NameInput } from './NameInput';
import { NumberRun } from './NumberRun';

interface CharacterFieldsProps {
  system: System;
  name: string;
  sheet: Data;
  /** Whose own weapons, armour and traits are offered beside the presets. */
  rulesLog?: LogId;
  isFoe?: boolean;
  onName: (name: string) => void;
  onSheet: (sheet: Data) => void;
}

const LISTS: string[] = Object.values(SHEET_LISTS);

/** The sheet's fields that say who a character is. The rest say what has happened to them. */
export function describingFields({ form }: System): string[] {
  return [...new Set([...form.essential, ...form.detail, ...LISTS, 'notes'])];
}

/** Who a character is, as against what has happened to them. */
export function CharacterFields(props: CharacterFieldsProps): ReactNode {
  const { system, name, sheet, rulesLog, isFoe = false, onName, onSheet } = props;
  const { fields } = system.sheet;
  const editor = { field: system.sheet, value: sheet, onChange: onSheet };
  const gear = useRef<HTMLDetailsElement>(null);
  // One that is already set stays in view, so that it can be put right.
  const [atFirst] = useState(sheet);
  const isOffered = (key: string): boolean =>
    isFoe || !fields[key]?.foeOnly || atFirst[key] !== fields[key].initial;

  const { essential } = system.form;
  const firstOther = essential.findIndex((key) => !isPlainNumber(fields[key]));
  const numbers = firstOther < 0 ? essential : essential.slice(0, firstOther);
  const detail = system.form.detail.filter(
    (key) => !LISTS.includes(key) && key !== 'notes' && isOffered(key),
  );
  const kinds = (['armour', 'traits', 'weapons'] as const).filter(
    (kind) => SHEET_LISTS[kind] in fields,
  );

  function openGear(): void {
    if (!gear.current) return;
    gear.current.open = true;
    gear.current.querySelector('summary')?.focus({ preventScroll: true });
    gear.current.scrollIntoView();
  }

  return (
    <>
      <NameInput value={name} onChange={onName} />
      {numbers.length > 0 && (
        <NumberRun fields={numbers.map((key) => fields[key] as IntegerField)} onEnd={openGear}>
          <FieldsEditor {...editor} only={numbers} />
        </NumberRun>
      )}
      <FieldsEditor {...editor} only={essential.filter((key) => !numbers.includes(key))} />
      <div className="divide-y divide-line/30 border-y border-line/30 *:open:pb-3">
        {kinds.length > 0 && (
          <Details
            ref={gear}
            title={kinds.includes('armour') ? 'Armour, talents and weapons' : 'Traits and weapons'}
            startsOpen={LISTS.some((list) => (atFirst[list] as Data[] | undefined)?.length)}
          >
            <Hint>{PRESETS_NOTE}</Hint>
            {kinds.map((kind) => (
              <ItemList
                key={kind}
                {...{ system, kind, rulesLog }}
                isForPlayer={!isFoe}
                items={sheet[SHEET_LISTS[kind]] as Data[]}
                onChange={(items) => onSheet({ ...sheet, [SHEET_LISTS[kind]]: items })}
              />
            ))}
          </Details>
        )}
        <Details title="More about them">
          <FieldsEditor {...editor} only={detail} />
        </Details>
        {'notes' in fields && (
          <Details title="Notes" startsOpen={Boolean(atFirst.notes)}>
            <FieldsEditor {...editor} only={['notes']} />
          </Details>
        )}
      </div>
    </>
  );
}
