/** The conditions on offer, each as it would be given with the number that has been picked. */
import type { Data } from '../../engine/fields';
import type { ConditionPreset } from '../../engine/fight';
import type { Prompt } from '../../engine/status';
import { describeTrait, type System } from '../../engine/system';
import { hasLength, isPassing, timeLeftInWords, type Trait } from '../../engine/traits';
import { counted } from '../../engine/words';
import type { LogId } from '../../log/ids';
import { useLoaded } from '../../ui/use-loaded';
import { useOffered } from '../library/use-library';

/** Without a `count`, it has its usual number of turns, rounds or stacks. */
function ownCondition({ counts, ...prompt }: ConditionPreset, count?: number): Prompt {
  if (!counts) return prompt;
  const amount = count ?? Number(prompt.input?.[counts.input]);
  return {
    ...prompt,
    detail: counted(amount, counts.one, counts.many),
    input: { ...prompt.input, [counts.input]: amount },
  };
}

/** A `count` gives an end to a trait that usually has none: so many rounds. */
function traitCondition(system: System, preset: Trait, count?: number): Prompt {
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

/** The system's own conditions, and the passing traits that the group has or the presets give. */
export function useConditions(
  system: System,
  rulesLog: LogId,
  isForPlayer: boolean,
  count?: number,
): { own: Prompt[]; traits: Prompt[] } {
  const own = useLoaded(system.presets).conditions.map((preset) => ownCondition(preset, count));
  const traits = (useOffered(system, rulesLog, 'traits', isForPlayer) as Data[] as Trait[])
    .filter(isPassing)
    .map((preset) => traitCondition(system, preset, count));
  return { own, traits };
}
