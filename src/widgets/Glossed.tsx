import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { systemIdOf } from '../log/ids';
import { loadedSystem } from '../systems/registry';
import { Dialog } from '../ui/Dialog';
import { DialogButton } from '../ui/DialogButton';
import { logIn } from './paths';

/** The terms of the rules that this screen is played by. */
function useGlossary(): Record<string, string> {
  const [path] = useLocation();
  // Nothing on paper can be tapped.
  if (path.startsWith('/print/')) return {};
  return loadedSystem(systemIdOf(logIn(path)))?.glossary ?? {};
}

/** Text in which a term of the rules, such as DV, explains itself when tapped. */
export function Glossed({ children: text }: { children: string }): ReactNode {
  const glossary = useGlossary();
  return text.split(/(\p{L}+)/u).map((word, index) =>
    Object.hasOwn(glossary, word) ? (
      <Term key={index} term={word}>
        {glossary[word]}
      </Term>
    ) : (
      word
    ),
  );
}

/** It takes a whole finger's tap, without moving the text around it. */
export function Term({ term, children }: { term: string; children: ReactNode }): ReactNode {
  return (
    <DialogButton
      look="none"
      className="relative -m-3.5 p-3.5 underline decoration-dotted underline-offset-2"
      dialog={(close) => (
        <Dialog title={term} onClose={close}>
          <div>{children}</div>
        </Dialog>
      )}
    >
      {term}
    </DialogButton>
  );
}
