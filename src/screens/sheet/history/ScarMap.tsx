import type { ReactNode } from 'react';
import { counted } from '../../../engine/words';
import type { CharacterView } from '../../../table/views';
import { LinkButton } from '../../../ui/Button';
import { Hint, Panel } from '../../../ui/Page';
import { paths } from '../../../widgets/paths';
import { ScarList } from '../../../widgets/scars/ScarList';
import { gravest, scarredBody } from '../../../widgets/scars/story';
import { useScars } from '../../../widgets/scars/use-scars';
import { Body } from '../../../widgets/status/Body';

const MOST_LISTED = 8;

/** Everywhere that the character has ever been hurt, healed or not, and how it happened. */
export function ScarMap({ view }: { view: CharacterView }): ReactNode {
  const scars = useScars(view.log);
  const more = (scars?.length ?? 0) - MOST_LISTED;
  return (
    <Panel
      title="Scars"
      tools={<LinkButton to={paths.medicalRecord(view.log)}>Medical record</LinkButton>}
    >
      <div className="flex flex-wrap items-start gap-4">
        <Body of={scarredBody(view.status)} className="h-60 lg:h-80" />
        <div className="flex min-w-0 flex-1 basis-32 flex-col gap-2">
          {scars && <ScarList scars={gravest(scars, MOST_LISTED)} />}
          {more > 0 && (
            <Hint>
              The medical record has {counted(more, 'lesser injury', 'lesser injuries')} more.
            </Hint>
          )}
        </div>
      </div>
    </Panel>
  );
}
