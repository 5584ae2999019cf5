import type { ReactNode } from 'react';
import { counted } from '../../engine/words';
import type { Scar } from '../../table/scars';
import type { CharacterView } from '../../table/views';
import { Hint } from '../../ui/Page';
import type { Picture } from '../../widgets/picture/picture';
import { PictureButton } from '../../widgets/picture/PictureButton';
import { ScarList, UNMARKED } from '../../widgets/scars/ScarList';
import { gravest, scarredBody, storyOf } from '../../widgets/scars/story';
import { useScars } from '../../widgets/scars/use-scars';
import { Body } from '../../widgets/status/Body';
import { Paper } from './Paper';

const MOST_PICTURED = 6;

interface MedicalRecordProps {
  view: CharacterView;
  systemName: string;
  credit: string;
}

/** Every injury that the character has taken, on paper or as a picture. */
export function MedicalRecord({ view, systemName, credit }: MedicalRecordProps): ReactNode {
  const scars = useScars(view.log);

  const { character, status } = view;
  const { name } = character;

  if (!scars) return <Hint>Reading the log…</Hint>;
  const costs = status.lasting.map(({ label }) => label).join(', ');

  return (
    <>
      <PictureButton
        label={`${name}’s medical record`}
        picture={pictureOf(view, scars, systemName)}
      />
      <Paper credit={credit}>
        <div className="flex items-end justify-between gap-[2em] border-b">
          <h2 className="min-w-0">{character.name} · Medical record</h2>
          <p className="shrink-0 text-right">
            <span className="block">{systemName}</span>
            <strong className="font-semibold">Now: {status.headline}</strong>
          </p>
        </div>
        <div className="grid grid-cols-[2fr_3fr] items-start gap-[2em]">
          <Body of={scarredBody(status)} className="w-full" />
          <div className="flex min-w-0 flex-col gap-[1em]">
            <ScarList scars={scars} />
            {costs && (
              <div>
                <h3>Lasting costs</h3>
                <p>{costs}</p>
              </div>
            )}
          </div>
        </div>
      </Paper>
    </>
  );
}

function pictureOf(
  { character, status }: CharacterView,
  scars: Scar[],
  systemName: string,
): Picture {
  const lines = gravest(scars, MOST_PICTURED).map((scar) => ({
    heading: scar.harm,
    text: storyOf(scar),
    severity: scar.severity,
  }));
  const more = scars.length - lines.length;
  const rest = more > 0 ? `And ${counted(more, 'lesser injury', 'lesser injuries')}.` : UNMARKED;
  return {
    kind: 'Medical record',
    title: character.name,
    subtitle: `Now: ${status.headline}`,
    figures: [scarredBody(status)],
    lines: more > 0 || scars.length === 0 ? [...lines, { text: rest }] : lines,
    credit: `Fleshwound · ${systemName}`,
  };
}
