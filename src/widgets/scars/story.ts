import type { Status } from '../../engine/status';
import { inSentence } from '../../engine/words';
import type { Scar } from '../../table/scars';
import type { Likeness } from '../status/Body';

/** "Right arm, heavy stubber (Cultist 3), day 1. Bionic since day 121." */
export function storyOf({ name, cause, attacker, day, isLost, bionic }: Scar): string {
  const blow = [cause && inSentence(cause), attacker && `(${attacker})`].filter(Boolean).join(' ');
  const sentences = [
    [name, blow, day && `day ${day}`].filter(Boolean).join(', '),
    isLost && !bionic && 'Lost',
    bionic && (bionic.since ? `Bionic since day ${bionic.since}` : 'Bionic'),
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

/** At most so many, in the order that they came. Lost limbs and the worst injuries are kept. */
export function gravest(scars: Scar[], most: number): Scar[] {
  const weight = ({ severity, isLost, bionic }: Scar): number => (isLost || bionic ? 9 : severity);
  const ranked = scars.toReversed().toSorted((one, other) => weight(other) - weight(one));
  const kept = new Set(ranked.slice(0, most));
  return scars.filter((scar) => kept.has(scar));
}

/** The body, coloured by the worst that each place has ever taken and marked with how often. */
export function scarredBody({ regions, fourLegged }: Status): Likeness {
  const scarred = regions.map(({ id, parts, scars, injury, bionic }) => {
    const ever = scars && {
      ...scars,
      mark: scars.count > 1 ? `×${scars.count}` : '',
      lost: injury?.lost,
    };
    return { id, parts, bionic, injury: bionic ? undefined : (ever ?? injury) };
  });
  return { regions: scarred, fourLegged };
}
