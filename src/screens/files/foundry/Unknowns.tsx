import type { ReactNode } from 'react';
import type { Said, Unknown } from '../../../files/foundry/shared/account';
import { Details } from '../../../ui/Details';
import { Select } from '../../../ui/form/Select';
import { Lines } from './Lines';

interface UnknownsProps {
  unknown: Unknown[];
  said: Said;
  onSay: (said: Said) => void;
}

/** Whatever may change a number is asked about in the open. The rest is named, and can be asked for. */
export function Unknowns({ unknown, said, onSay }: UnknownsProps): ReactNode {
  const doubtful = unknown.filter(({ doubt }) => doubt);
  const others = unknown.filter(({ doubt }) => !doubt);
  const unused = others.filter(({ key }) => !said[key]).map(({ name }) => name);

  function question({ key, name, doubt, meanings }: Unknown): ReactNode {
    if (Object.keys(meanings).length === 0) {
      return (
        <p key={key} className="text-sm">
          <span className="font-semibold">{name}.</span> {doubt}
        </p>
      );
    }
    return (
      <Select
        key={key}
        label={`${name} is`}
        hint={doubt}
        options={[['', 'Not used here'], ...Object.entries(meanings)]}
        value={said[key] ?? ''}
        onChange={(meaning) => onSay({ ...said, [key]: meaning })}
      />
    );
  }

  return (
    <>
      <Lines title="Not used" lines={unused.length > 0 ? [`${unused.join(', ')}.`] : []} />
      {doubtful.length > 0 && (
        <div data-severity={2} className="flex flex-col gap-2 rounded-xl border border-tone p-2.5">
          <h3 className="font-semibold text-tone">Check these</h3>
          {doubtful.map(question)}
        </div>
      )}
      {others.length > 0 && <Details title="Say what an item is">{others.map(question)}</Details>}
    </>
  );
}
