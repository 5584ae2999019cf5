/** Parses JSON from outside. Its nesting and its number of parts are checked first, unbuilt. */
import { LIMITS, withCommas } from './limits';
import { damaged, tooLarge } from './refusal';

export function parseWithinLimits(text: string, mostParts: number = LIMITS.parts): unknown {
  let [depth, parts] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    const letter = text[index];
    if (letter === '"') {
      while (++index < text.length && text[index] !== '"') if (text[index] === '\\') index++;
    } else if (letter === '{' || letter === '[') {
      if (++depth > LIMITS.nesting) throw tooLarge(`${LIMITS.nesting} levels of nesting`);
      if (++parts > mostParts) throw tooLarge(`${withCommas(mostParts)} lists and records`);
    } else if (letter === '}' || letter === ']') {
      depth--;
    }
  }
  try {
    return JSON.parse(text);
  } catch {
    throw damaged('its text is incomplete or changed');
  }
}
