import { useMemo, type ReactNode } from 'react';
import { coerce } from '../../engine/coerce';
import {
  BEST,
  NOBODY,
  OUTSIDER,
  carerInputOf,
  carerOf,
  skilledMembers,
  type RoleInput,
} from '../../engine/downtime/care';
import { careToday, type Downtime } from '../../engine/downtime/span';
import type { Data } from '../../engine/fields';
import type { LogId } from '../../log/ids';
import { rememberOutsider } from '../../store/commands/outsiders';
import { writeSetting } from '../../store/commands/settings';
import { careSetting } from '../../store/queries/downtime';
import { readSetting } from '../../store/settings';
import type { CareChoice } from '../../table/time/downtime';
import { Hint } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/form/Select';
import { FieldEditor, FieldsEditor } from '../form/FieldEditor';
import { describeInput } from '../pad/inputs';

interface CareProps {
  /** The sheet or the party whose screen this is. */
  log: LogId;
  downtime: Downtime;
  /** Set where only this member's carer is being picked. */
  patient?: LogId;
}

function changeCare(log: LogId, change: (choice: CareChoice) => Partial<CareChoice>): void {
  const setting = careSetting(log);
  const choice = readSetting(setting);
  void writeSetting(setting, { ...choice, ...change(choice) });
}

function setOwnCarer(log: LogId, patient: LogId, carer: string): void {
  changeCare(log, ({ ownCarers }) => ({ ownCarers: { ...ownCarers, [patient]: carer } }));
}

/** Who can be picked to tend a patient or, with none given, everyone. The best come first. */
function carerOptions(downtime: Downtime, patient?: LogId): [string, string][] {
  const { system, plan } = downtime;
  const input = carerInputOf(system);
  if (!input) return [];
  const skillOf = (carer: string): number => {
    const care = careToday({ ...downtime, plan: { ...plan, carer } })('')[input.name];
    return care ? system.recovery.skillOf(care as Data, 'day') : -Number.MAX_SAFE_INTEGER;
  };
  const members = skilledMembers(downtime)
    .filter(({ id }) => id !== patient)
    .map((member) => ({ ...member, skill: skillOf(member.id) }))
    .toSorted((one, other) => other.skill - one.skill)
    .map(({ id, name }): [string, string] => [id, name]);
  const kind = input.shape.label.toLowerCase();
  return [
    [NOBODY, 'Nobody'],
    ...(members.length > 1 ? [[BEST, `The best ${kind}`] as [string, string]] : []),
    ...members,
    [OUTSIDER, members.length > 0 ? 'Someone else' : `A ${kind}`],
  ];
}

/** With one medic or none, "the best" is shown as that medic, or as nobody. */
function shownAs(carer: string, options: [string, string][]): string {
  if (options.some(([value]) => value === carer)) return carer;
  return options.find(([value]) => value !== NOBODY && value !== OUTSIDER)?.[0] ?? NOBODY;
}

/** Who tends the hurt, and where. Goes inside a `Form`, which stops a number that is out of range. */
export function CarePicker(props: CareProps): ReactNode {
  const { log, downtime } = props;
  const { system, plan } = downtime;
  const carerInput = carerInputOf(system);
  return Object.entries(system.recovery.care.fields).map(([name, field]) => {
    if (name === carerInput?.name) return <CarerPicker key={name} {...props} input={carerInput} />;
    if (field.hidden) return null;
    return (
      <FieldEditor
        key={name}
        field={field}
        value={coerce(field, plan.values[name])}
        onChange={(value) =>
          changeCare(log, ({ values }) => ({ values: { ...values, [name]: value } }))
        }
      />
    );
  });
}

function CarerPicker({
  log,
  downtime,
  patient,
  input,
}: CareProps & { input: RoleInput }): ReactNode {
  const { system, plan, members } = downtime;
  const options = useMemo(() => carerOptions(downtime, patient), [downtime, patient]);
  const carer = shownAs(patient ? carerOf(plan, patient) : plan.carer, options);
  const today = careToday(downtime)(patient ?? '')[input.name] as Data | null;
  const member = members.find(({ id }) => id === (today?.member ?? carer));
  const hasOutsider =
    carer === OUTSIDER || (!patient && Object.values(plan.ownCarers).includes(OUTSIDER));
  const hint = system.recovery.care.fields[input.name]?.hint ?? input.shape.hint;

  function pick(picked: string): void {
    if (patient) return setOwnCarer(log, patient, picked);
    changeCare(log, () => ({ tenders: { [input.name]: picked }, ownCarers: {} }));
  }

  return (
    <div className="flex min-w-0 flex-col gap-2">
      <Segmented showLabel label="Tended by" options={options} value={carer} onChange={pick} />
      {member && (
        <Hint>
          {today
            ? `From ${member.name}’s sheet, worked out each day. Today: ${describeInput(input.shape, today)}`
            : `${member.name} cannot tend anyone today, and starts once they can.`}
        </Hint>
      )}
      {hasOutsider && (
        <FieldsEditor
          field={input.shape}
          value={plan.outsider}
          onChange={(numbers) => rememberOutsider(system, log, input.role, numbers)}
        />
      )}
      {carer !== NOBODY && hint && <Hint>{hint}</Hint>}
    </div>
  );
}

/** One patient's own carer, small enough for a row in a list. */
export function OwnCarer({ log, downtime, patient }: Required<CareProps>): ReactNode {
  const options = useMemo(() => carerOptions(downtime, patient), [downtime, patient]);
  const name = downtime.members.find(({ id }) => id === patient)?.name;
  if (options.length === 0) return null;
  return (
    <Select
      hideLabel
      label={`${name}’s carer`}
      options={options.map(([value, label]) => [value, `Carer: ${label}`])}
      value={shownAs(carerOf(downtime.plan, patient), options)}
      onChange={(carer) => setOwnCarer(log, patient, carer)}
    />
  );
}
