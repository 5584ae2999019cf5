import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Hint } from '../../ui/Page';
import './paper.css';

const LARGEST_POINTS = 11;
const SMALLEST_POINTS = 6;
const POINTS_STEP = 0.25;

/** Sets the largest type at which all of it is on one page, and says whether there is one. */
function fitType(paper: HTMLElement): boolean {
  const pageHeight = Number.parseFloat(getComputedStyle(paper).minHeight);
  function fitsAt(points: number): boolean {
    paper.style.fontSize = `${points}pt`;
    const isNarrowEnough = [...paper.querySelectorAll('table')].every(
      (table) => table.offsetWidth <= (table.parentElement?.clientWidth ?? 0) + 1,
    );
    return isNarrowEnough && paper.offsetHeight <= Math.ceil(pageHeight);
  }
  if (!fitsAt(SMALLEST_POINTS)) {
    paper.style.fontSize = '8pt';
    return false;
  }

  // Each try lays out the whole page, so the sizes are searched by halves.
  let [fitting, tooLarge] = [SMALLEST_POINTS, LARGEST_POINTS + POINTS_STEP];
  while (tooLarge - fitting > POINTS_STEP) {
    const between = Math.floor((fitting + tooLarge) / 2 / POINTS_STEP) * POINTS_STEP;
    if (fitsAt(between)) fitting = between;
    else tooLarge = between;
  }
  paper.style.fontSize = `${fitting}pt`;
  return true;
}

/** Printing hides all but the paper and what holds it. `:has()` could find those, but needs Chrome 105. */
function markHolders(paper: HTMLElement | null): () => void {
  const holders: HTMLElement[] = [];
  for (let each = paper?.parentElement; each; each = each.parentElement) holders.push(each);
  for (const holder of holders) holder.toggleAttribute('data-holds-paper', true);
  return () => holders.forEach((holder) => holder.removeAttribute('data-holds-paper'));
}

/** One printed page, laid out at its real size and shrunk to the screen as a preview. */
export function Paper({ credit, children }: { credit: string; children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const paper = useRef<HTMLDivElement>(null);
  const [fits, setFits] = useState(true);

  useLayoutEffect(() => markHolders(paper.current), []);
  useLayoutEffect(() => {
    function fit(): void {
      if (!frame.current || !paper.current) return;
      setFits(fitType(paper.current));
      const scale = frame.current.clientWidth / paper.current.offsetWidth;
      frame.current.style.setProperty('--scale', `${scale}`);
      frame.current.style.setProperty('--height', `${scale * paper.current.offsetHeight}px`);
    }
    fit();
    addEventListener('resize', fit);
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      removeEventListener('resize', fit);
      document.fonts.removeEventListener('loadingdone', fit);
    };
  }, [children]);

  return (
    <>
      <Hint>
        {fits ? 'One page' : 'This is too long for one page, so it takes several'}, on Letter or A4.
        The print dialog can also save it as a PDF.
      </Hint>
      <section aria-label="Preview" className="paper-margin">
        <div ref={frame} className="paper-frame">
          <div ref={paper} className="paper">
            {children}
            <p className="paper-credit">{credit}</p>
          </div>
        </div>
      </section>
    </>
  );
}
