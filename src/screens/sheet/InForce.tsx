import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Figure, Tag } from '../../engine/status';
import { mayChange, type CharacterView } from '../../store/views';
import { Button, ButtonRow } from '../../ui/Button';
import { Explained } from '../../widgets/Chip';
import { Hint, Panel } from '../../ui/Page';
import { openAction } from '../../widgets/pad/open-action';
import { actionsOn } from '../../widgets/status/Prompts';
import { GearList, hasGear } from './GearList';

/** What is in force now, spelt out, and the character's current numbers. */
export default function InForce({ view }: { view: CharacterView }): ReactNode {
  const { log, status, character } = view;
  const tags = [...status.conditions, ...status.lasting];
  const canAct = mayChange(character) && !status.dead;
  return (
    <>
      <Panel title="In force now">
        <p data-severity={status.readiness.severity} className="font-semibold text-tone">
          {status.readiness.label}
        </p>
        {tags.length === 0 && <Hint>Nothing. The effects of each hit will be listed here.</Hint>}
        {tags.map((tag, index) => (
          <SpeltOut key={index} tag={tag} />
        ))}
      </Panel>
      {hasGear(view) && (
        <Panel title="Gear and talents">
          <GearList view={view} />
        </Panel>
      )}
      <Panel title="Current values">
        <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,3.75rem),1fr))] gap-1.5">
          {status.figures.map((figure) => (
            <li
              key={figure.label}
              className={clsx(
                figure.label.length + figure.value.length > 9 && 'min-[20rem]:col-span-2',
              )}
            >
              <FigureButton view={view} figure={figure} canTest={canAct} />
            </li>
          ))}
        </ul>
        {canAct && (
          <ButtonRow className="text-sm">
            {actionsOn(view, 'sheet').map((prompt) => (
              <Button key={prompt.action} once onClick={() => openAction(log, prompt)}>
                {prompt.label}
              </Button>
            ))}
          </ButtonRow>
        )}
      </Panel>
    </>
  );
}

function SpeltOut({ tag }: { tag: Tag }): ReactNode {
  const lines = tag.explanation?.map(({ label, value }) => (value ? `${label}: ${value}` : label));
  return (
    <div className="border-t border-line/30 pt-2">
      <p data-severity={tag.severity} className="font-semibold text-tone">
        {tag.label}
      </p>
      {lines && <Hint>{lines.join(' · ')}</Hint>}
    </div>
  );
}

function FigureButton({
  view,
  figure,
  canTest,
}: {
  view: CharacterView;
  figure: Figure;
  canTest: boolean;
}): ReactNode {
  const { label, value, lowered, explanation, test } = figure;
  const offerTest = (close: () => void): ReactNode =>
    test &&
    canTest && (
      <Button
        look="primary"
        onClick={() => {
          close();
          openAction(view.log, test);
        }}
      >
        {test.label}
      </Button>
    );

  return (
    <Explained
      title={`${label} ${value}`}
      steps={explanation}
      more={offerTest}
      data-severity={lowered ? 4 : undefined}
      className="flex size-full min-h-11 flex-col items-center justify-center rounded-xl bg-control p-1"
    >
      <span className="text-xs text-soft">{label}</span>{' '}
      <span className="font-display text-xl leading-tight font-semibold text-tone">
        {value}
        {lowered && (
          <span role="img" aria-label=", lowered" className="text-xs">
            {' '}
            ▼
          </span>
        )}
      </span>
    </Explained>
  );
}
