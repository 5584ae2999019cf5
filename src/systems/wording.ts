/** Lets a group read a system in the words that are on their own sheets, such as WS for CC. */
import { perform, type Action } from '../engine/action';
import { mapValues, type Data } from '../engine/fields';
import type { System, Terms } from '../engine/system';

/** These hold ids and stored values, which stay as they are. */
const UNSPOKEN = new Set(['id', 'action', 'initial', 'hits']);

const reworded = new WeakMap<Terms, System>();

/** The same rules, showing the words that these house rules choose. Always the same object. */
export function inWordsOf(system: System, options: Data | undefined): System {
  const terms = options && system.terms?.(options);
  if (!terms) return system;
  const known = reworded.get(terms) ?? reword(system, terms);
  reworded.set(terms, known);
  return known;
}

function reword(system: System, terms: Terms): System {
  const pattern = new RegExp(`\\b(?:${Object.keys(terms).join('|')})\\b`, 'g');

  /** Every text in a value, and in whatever its functions give. */
  function say<Value>(value: Value): Value {
    if (typeof value === 'string')
      return value.replaceAll(pattern, (term) => terms[term] ?? term) as Value;
    if (typeof value === 'function')
      return ((...given: unknown[]) => say(value(...given))) as Value;
    if (Array.isArray(value)) return value.map(say) as Value;
    if (typeof value !== 'object' || value === null) return value;
    const isPrompt = 'action' in value;
    return mapValues(value as Data, (inner, key) =>
      UNSPOKEN.has(key) || (isPrompt && key === 'input') ? inner : say(inner),
    ) as Value;
  }

  function sayAction(action: Action): Action {
    const { label, hint, input, title } = action;
    return {
      ...action,
      ...say({ label, hint, input, title }),
      *procedure(play, given) {
        const running = perform(
          action,
          {
            ...play,
            note: (text, value) => play.note(say(text), say(value)),
            gain: (text, severity) => play.gain(say(text), severity),
            stakes: (text) => play.stakes(say(text)),
            secondChance: (name, offer) =>
              play.secondChance(name, { ...offer, label: say(offer.label) }),
          },
          given,
        );
        let next = running.next(null);
        while (!next.done)
          next = running.next(yield { ...next.value, label: say(next.value.label) });
        return say(next.value);
      },
    };
  }

  const { sheet, status, traits } = system;
  return {
    ...system,
    ...say({ sheet, status }),
    traits: traits && { ...traits, ...say({ describe: traits.describe }) },
    actions: mapValues(system.actions, sayAction) as System['actions'],
    guide: async () => say(await system.guide()),
  };
}
