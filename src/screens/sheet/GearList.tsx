import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import { weaponsOf } from '../../engine/fight';
import { editCharacter } from '../../store/commands/characters';
import { tableNow } from '../../store/state';
import { mayChange, type CharacterView } from '../../table/views';
import { UpdateOffer } from '../../widgets/library/UpdateOffer';
import { PromptButton } from '../../widgets/pad/PromptButton';

export function hasGear({ character: { sheet }, status }: CharacterView): boolean {
  return Boolean(
    status.gear?.length || status.talents?.length || weaponsOf(sheet).length || sheet.notes,
  );
}

/** What they wear, carry and are. Armour and gear come off and go on from here. */
export function GearList({ view }: { view: CharacterView }): ReactNode {
  const { system, character, rules, status } = view;
  const { gear = [], talents = [] } = status;
  const weapons = weaponsOf(character.sheet);
  const notes = (character.sheet.notes as string | undefined)?.trim();

  return (
    <>
      <ul className="flex flex-col divide-y divide-line/30 empty:hidden">
        {gear.map(({ id, name, detail, isOn, toggle }) => (
          <Row key={id} name={name} detail={isOn ? detail : `Taken off · ${detail}`} isOff={!isOn}>
            {mayChange(tableNow(), character) && !status.dead && (
              <PromptButton
                view={view}
                prompt={toggle}
                aria-label={`${toggle.label}: ${name}`}
                className="shrink-0 text-sm"
              />
            )}
          </Row>
        ))}
        {weapons.map((weapon) => (
          <Row
            key={weapon.id}
            name={weapon.name}
            detail={system.attacks.describe(weapon, rules.options)}
          />
        ))}
        {talents.map(({ label, explanation = [] }, index) => (
          <Row
            key={index}
            name={label}
            detail={explanation.map((step) => step.label).join(' · ')}
          />
        ))}
      </ul>
      {mayChange(tableNow(), character) &&
        (['weapons', 'traits'] as const).map((kind) => (
          <UpdateOffer
            key={kind}
            {...{ system, kind }}
            items={character.sheet[kind] as Data[]}
            options={rules.options}
            onUpdate={(item) => void update(view, kind, item)}
          />
        ))}
      {notes && (
        <>
          <h3 className="eyebrow">Notes</h3>
          <p className="whitespace-pre-line">{notes}</p>
        </>
      )}
    </>
  );
}

function update(view: CharacterView, list: string, item: Data): Promise<boolean> {
  const { name, sheet } = view.character;
  const items = (sheet[list] as Data[]).map((each) => (each.id === item.id ? item : each));
  return editCharacter(view, { name, sheet: { ...sheet, [list]: items }, note: '' });
}

interface RowProps {
  name: string;
  detail?: string;
  isOff?: boolean;
  children?: ReactNode;
}

function Row({ name, detail, isOff, children }: RowProps): ReactNode {
  return (
    <li className="flex items-center justify-between gap-2 py-1.5">
      <p className="min-w-0">
        <span className={clsx('font-semibold', isOff && 'text-soft')}>{name}</span>{' '}
        <span className="block text-sm text-soft">{detail}</span>
      </p>
      {children}
    </li>
  );
}
