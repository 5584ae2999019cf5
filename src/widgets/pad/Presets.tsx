import { useRef, type ReactNode } from 'react';
import { whatIsSet } from '../../engine/action';
import { coerce } from '../../engine/coerce';
import { mapValues, type Data, type GroupField } from '../../engine/fields';
import type { Weapon } from '../../engine/fight';
import { itemShape } from '../../engine/system';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { useAsync } from '../../ui/use-async';
import { attackersPart } from './inputs';
import type { Preset } from './recent';

interface PresetsProps {
  view: CharacterView;
  presets: Preset[];
  /** Adds what nobody wields, such as a fall. */
  showsHazards: boolean;
  onPick: (changes: Partial<Data>, preset: Preset) => void;
}

/** Attacks that fill in the pad. A shield or cover that was set by hand stays as it is. */
export function Presets({ view, presets, showsHazards, onPick }: PresetsProps): ReactNode {
  const { system } = view;
  const { hit } = system.actions;
  const { value: all } = useAsync(showsHazards ? system.presets : undefined, [
    system,
    showsHazards,
  ]);
  const lastPicked = useRef<Data>({});
  function pick(preset: Preset): void {
    const set = whatIsSet(hit, preset.input);
    const cleared = mapValues(lastPicked.current, () => undefined);
    lastPicked.current = set;
    onPick({ ...cleared, ...attackersPart(system, hit.input.initial), ...set }, preset);
  }

  const offered = [...(all?.hazards ?? []).map((hazard) => weaponPreset(view, hazard)), ...presets];
  if (offered.length === 0) return null;
  return (
    <div
      role="group"
      aria-label="Attacks"
      className="-m-1 flex shrink-0 gap-1.5 overflow-x-auto p-1"
    >
      {offered.map((preset) => (
        <Button
          key={preset.label}
          look="quiet"
          className="shrink-0 border-line/50! text-sm"
          onClick={() => pick(preset)}
        >
          {preset.label}
        </Button>
      ))}
    </div>
  );
}

/** For a weapon that nobody holds: a hazard, or one that the GM has saved from the pad. */
export function weaponPreset({ system, rules }: CharacterView, fields: Data): Preset {
  const weapon = coerce(itemShape(system, 'weapons') as GroupField, fields) as Weapon;
  const input = system.attacks.hitWith(weapon, undefined, rules.options);
  return { label: weapon.name, input, weapon };
}
