import { Copy, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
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
import { DialogButton } from '../../ui/DialogButton';
import { Hint, Page } from '../../ui/Page';
import { TextDialog } from '../../ui/form/TextDialog';
import { notify } from '../../ui/Toast';
import { paths } from '../../widgets/paths';
import { PictureButton } from '../../widgets/picture/PictureButton';
import { Body } from '../../widgets/status/Body';
import { useReading } from './use-reading';

export function ReportPage({ party, fight }: { party: LogId; fight: string }): ReactNode {
  const reading = useReading(party, () => readReport(party, fight));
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
  const [isTextShown, setTextShown] = useState(false);
  const { id, name, when, toll, lines } = report;
  const picture = {
    kind: 'Casualty report',
    title: name,
    subtitle: `${when} · ${toll}`,
    figures: report.party,
    lines,
    credit: `Fleshwound · ${registry[systemIdOf(party)]?.name}`,
  };

  /** Where the browser will not copy it, the text is shown to be copied by hand. */
  function copyText(): void {
    const show = (): void => setTextShown(true);
    if (canCopy()) copy(reportAsText(report)).then(() => notify('Copied'), show);
    else show();
  }

  const renaming = (close: () => void): ReactNode => (
    <TextDialog
      title="Name the fight"
      hint="The players see it too."
      text={name}
      onSave={(typed) => nameFight(party, id, typed)}
      onClose={close}
    />
  );
  return (
    <ButtonRow>
      {isGm && (
        <DialogButton dialog={renaming}>
          <Pencil aria-hidden size="1.1em" /> Rename
        </DialogButton>
      )}
      <Button onClick={copyText}>
        <Copy aria-hidden size="1.1em" /> Copy as text
      </Button>
      <PictureButton look="primary" label={`The casualty report of ${name}`} picture={picture} />
      {isTextShown && (
        <Dialog title="Select and copy" onClose={() => setTextShown(false)}>
          <p className="whitespace-pre-wrap select-all">{reportAsText(report)}</p>
        </Dialog>
      )}
    </ButtonRow>
  );
}
