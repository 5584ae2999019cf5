/** The conditions on offer, each as it would be given with the number that has been picked. */
import type { Data } from '../../engine/fields';
import type { ConditionPreset } from '../../engine/fight';
import type { Prompt } from '../../engine/status';
import { describeTrait, type System } from '../../engine/system';
import { hasLength, timeLeftInWords, type Trait } from '../../engine/traits';
import { counted } from '../../engine/words';

/** Without a `count`, it has its usual number of turns, rounds or stacks. */
export function ownCondition({ counts, ...prompt }: ConditionPreset, count?: number): Prompt {
  if (!counts) return prompt;
  const amount = count ?? Number(prompt.input?.[counts.input]);
  return {
    ...prompt,
    detail: counted(amount, counts.one, counts.many),
    input: { ...prompt.input, [counts.input]: amount },
  };
}

/** A `count` gives an end to a trait that usually has none: so many rounds. */
export function traitCondition(system: System, preset: Trait, count?: number): Prompt {
  const isTimed = hasLength(preset);
  const trait: Trait =
    count === undefined
      ? preset
      : { ...preset, duration: count, lasts: isTimed ? preset.lasts : 'rounds' };
  const lasts = timeLeftInWords(trait, system.recovery.hoursInDay);
  return {
    label: trait.name,
    detail: [lasts, ...describeTrait(system, trait)].filter(Boolean).join(' · '),
    action: 'addTrait',
    input: trait as Data,
  };
}
