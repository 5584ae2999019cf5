import { Share2 } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/Page';
import type { Drawing } from '../../widgets/picture/canvas';
import { PictureDialog } from '../../widgets/picture/PictureDialog';
import { ScarList } from '../../widgets/scars/ScarList';
import { scarredBody } from '../../widgets/scars/story';
import { useScars } from '../../widgets/scars/use-scars';
import { Body } from '../../widgets/status/Body';
import { Paper } from './Paper';
import { drawRecord } from './record-picture';

interface MedicalRecordProps {
  view: CharacterView;
  systemName: string;
  credit: string;
}

/** Every injury that the character has taken, on paper or as a picture. */
export function MedicalRecord({ view, systemName, credit }: MedicalRecordProps): ReactNode {
  const scars = useScars(view.log);
  const [isSharing, setSharing] = useState(false);
  const { character, status } = view;
  const { name } = character;
  const draw: Drawing = useCallback(
    (pen, materials) =>
      drawRecord(pen, materials, { name, systemName, status, scars: scars ?? [] }),
    [name, systemName, status, scars],
  );
  if (!scars) return <Hint>Reading the log…</Hint>;
  const costs = status.lasting.map(({ label }) => label).join(', ');

  return (
    <>
      <Button onClick={() => setSharing(true)}>
        <Share2 aria-hidden size="1.1em" /> Share as a picture
      </Button>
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
      {isSharing && (
        <PictureDialog
          label={`${name}’s medical record`}
          fileName={`${name} medical record`}
          draw={draw}
          onClose={() => setSharing(false)}
        >
          <Body small of={scarredBody(status)} />
        </PictureDialog>
      )}
    </>
  );
}
