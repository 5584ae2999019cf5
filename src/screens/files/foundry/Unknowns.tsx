import type { ReactNode } from 'react';
import type { Said, Unknown } from '../../../files/foundry/shared/account';
import { Details } from '../../../ui/Details';
import { Framed } from '../../../ui/inputs';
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
      <Framed key={key} label={`${name} is`} hint={doubt}>
        {(control) => (
          <select
            {...control}
            value={said[key] ?? ''}
            onChange={({ target }) => onSay({ ...said, [key]: target.value })}
          >
            <option value="">Not used here</option>
            {Object.entries(meanings).map(([id, label]) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        )}
      </Framed>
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
