import { Copy, Pencil, Share2 } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { canCopy, copy } from '../../device/share';
import { systemIdOf, type LogId } from '../../log/ids';
import { nameFight } from '../../store/commands/board/reports';
import { readReport } from '../../store/queries/reports';
import { useStore } from '../../store/state';
import { registry } from '../../systems/registry';
import { reportAsText } from '../../table/report/chat';
import type { Report } from '../../table/report/report';
import { isRunHere } from '../../table/views';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Hint, Page } from '../../ui/Page';
import { TextDialog } from '../../ui/TextDialog';
import { notify } from '../../ui/Toast';
import { paths } from '../../widgets/paths';
import type { Drawing } from '../../widgets/picture/canvas';
import { PictureDialog } from '../../widgets/picture/PictureDialog';
import { Body } from '../../widgets/status/Body';
import { drawReport } from './report-picture';
import { useReading } from './use-reading';

export function ReportPage({ party, fight }: { party: LogId; fight: string }): ReactNode {
  const read = useCallback(() => readReport(party, fight), [party, fight]);
  const reading = useReading(party, read);
  return (
    <Page title="Casualty report" back={paths.fights(party)}>
      {!reading && <Hint>Reading the log…</Hint>}
      {reading && !reading.found && <Hint>This device has not heard that this fight ended.</Hint>}
      {reading?.found && (
        <>
          <ReportCard report={reading.found} />
          <Sharing party={party} report={reading.found} />
        </>
      )}
    </Page>
  );
}

function ReportCard({ report: { name, when, toll, party, lines } }: { report: Report }): ReactNode {
  return (
    <article className="flex flex-col gap-3 border-4 border-double border-accent/50 p-3.5 sm:p-6">
      <div className="text-center">
        <h2 className="font-display text-4xl leading-tight font-semibold">{name}</h2>
        <Hint>
          {when} · {toll}
        </Hint>
      </div>
      <ul aria-label="The party" className="flex flex-wrap justify-center gap-x-1.5 gap-y-3">
        {party.map((each) => (
          <li
            key={each.log}
            className="flex max-w-36 min-w-0 flex-1 basis-14 flex-col items-center text-center font-display leading-tight font-semibold *:max-w-full"
          >
            <Body small of={each} className="h-28 sm:h-44" />
            <span className="mt-1 text-lg leading-none sm:text-2xl">{each.name}</span>{' '}
            <span data-severity={each.severity} className="text-tone sm:text-lg">
              {each.state}
            </span>
          </li>
        ))}
      </ul>
      <dl className="empty:hidden">
        {lines.map(({ heading, text }) => (
          <div key={heading} className="border-t border-line/30 py-2">
            <dt className="eyebrow text-accent!">{heading}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </article>
  );
}

function Sharing({ party, report }: { party: LogId; report: Report }): ReactNode {
  const isGm = useStore((state) => isRunHere(state, party));
  const [opened, setOpened] = useState<'picture' | 'text' | 'name'>();
  const close = (): void => setOpened(undefined);
  const credit = `Fleshwound · ${registry[systemIdOf(party)]?.name}`;
  const draw: Drawing = useCallback(
    (pen, materials) => drawReport(pen, materials, report, credit),
    [report, credit],
  );

  /** Where the browser will not copy it, the text is shown to be copied by hand. */
  function copyText(): void {
    const show = (): void => setOpened('text');
    if (canCopy()) copy(reportAsText(report)).then(() => notify('Copied'), show);
    else show();
  }

  return (
    <>
      <ButtonRow>
        {isGm && (
          <Button onClick={() => setOpened('name')}>
            <Pencil aria-hidden size="1.1em" /> Rename
          </Button>
        )}
        <Button onClick={copyText}>
          <Copy aria-hidden size="1.1em" /> Copy as text
        </Button>
        <Button look="primary" onClick={() => setOpened('picture')}>
          <Share2 aria-hidden size="1.1em" /> Share as a picture
        </Button>
      </ButtonRow>
      {opened === 'name' && (
        <TextDialog
          title="Name the fight"
          hint="The players see it too."
          text={report.name}
          onSave={(name) => nameFight(party, report.id, name)}
          onClose={close}
        />
      )}
      {opened === 'text' && (
        <Dialog title="Select and copy" onClose={close}>
          <p className="whitespace-pre-wrap select-all">{reportAsText(report)}</p>
        </Dialog>
      )}
      {opened === 'picture' && (
        <PictureDialog
          label={`The casualty report of ${report.name}`}
          fileName={`${report.name} casualty report`}
          draw={draw}
          onClose={close}
        >
          {report.party.map((each) => (
            <Body key={each.log} small of={each} />
          ))}
        </PictureDialog>
      )}
    </>
  );
}
