/** Everything that a medic does on the spot. */
import type { Verdict } from '../../../engine/action';
import { d5 } from '../../../engine/dice';
import { choice, group, integer, type ValueOf } from '../../../engine/fields';
import { unlessZero } from '../../../engine/numbers';
import { aside, roll, type Procedure } from '../../../engine/questions';
import { passedOrFailed } from '../../../engine/verdicts';
import { counted } from '../../../engine/words';
import { SPECIES_NAMES, type Species } from '../data/terms';
import { defineAction, type Play } from '../sheet';
import { percentileTest, type Attempt, type Test } from './percentile';

export const medicField = group(
  'Medic',
  {
    skill: integer('Medicae', { initial: 40, min: -999, hint: 'With the medic’s own penalty.' }),
    intBonus: integer('Int Bonus', { initial: 3, max: 20 }),
  },
  { role: 'medic', remember: true },
);
export type Medic = ValueOf<typeof medicField>;

const donorField = group(
  'Donor',
  { species: choice('Donor', { same: 'Same kind', ...SPECIES_NAMES }) },
  { role: 'donor' },
);

function medicaeTest(medic: Medic, modifier: number, matters: Test['matters']): Test {
  const modifiers = [{ label: 'skill', value: medic.skill }, ...unlessZero('task', modifier)];
  return { die: 'medicae', label: 'Medicae', modifiers, matters, by: medic };
}

/** A Medicae test on which 96 or more infects the patient. */
export function* tend(
  play: Play,
  medic: Medic,
  modifier: number,
  matters: Test['matters'],
): Procedure<Attempt> {
  const canInfect = play.sheet.infection === 0;
  const attempt = yield* percentileTest(
    play,
    medicaeTest(medic, modifier, (tried) => (canInfect && tried.botched) || `${matters(tried)}`),
  );
  if (canInfect && attempt.botched) yield* infect(play);
  return attempt;
}

export function* infect(play: Play): Procedure {
  const days = yield* roll({ name: 'infection', label: 'Days infected', dice: d5, grade: aside });
  play.sheet.infection = days;
  play.sheet.infectionTreated = false;
  play.note('96 or more infects the wound', counted(days, 'day'));
  play.gain(`Infected · ${counted(days, 'day')}`, 5);
}

export const staunch = defineAction({
  label: 'Staunch the bleeding',
  input: group('Staunching', { medic: medicField }),
  applies: (sheet) => sheet.bleeding > 0,
  *procedure(play, { medic }) {
    const { passed } = yield* tend(play, medic, -10, (attempt) => attempt.passed);
    if (!passed) return { id: 'stillBleeding', label: 'Still bleeding', severity: 4 };
    play.sheet.bleeding = 0;
    return { id: 'bleedingStopped', label: 'Bleeding stopped', severity: 0, succeeded: true };
  },
});

/** Why this donor cannot give, if they cannot. Pairs that the rules leave open are allowed. */
function whyUnfit(donor: Species, patient: Species): string | undefined {
  if (donor === patient) return undefined;
  if (donor === 'xenos') return 'Xenos cannot give to humans or abhumans';
  if (patient === 'xenos') return 'Xenos cannot receive from humans or abhumans';
  return patient === 'human' ? 'An abhuman cannot give to a human' : undefined;
}

const donation = group('Donation', { medic: medicField, donor: donorField });

function* donate(
  play: Play,
  pool: 'bloodLoss' | 'burns',
  { medic, donor }: ValueOf<typeof donation>,
): Procedure<Verdict> {
  const { sheet } = play;
  const species = donor.species === 'same' ? sheet.species : donor.species;
  const unfit = whyUnfit(species, sheet.species);
  if (unfit) {
    play.note(unfit);
    play.stakes(unfit);
    return { id: 'wrongDonor', label: 'Wrong donor', severity: 3 };
  }
  if (species !== 'human') {
    play.note('Whether this donor serves is the GM’s call');
    play.stakes('This donor is the GM’s call');
  }

  const { passed, degrees } = yield* tend(play, medic, -20, (attempt) => attempt.passed);
  if (!passed) return passedOrFailed(false);
  const lowered = Math.min(sheet[pool], medic.intBonus + degrees);
  sheet[pool] -= lowered;
  play.note(`IntB ${medic.intBonus} + ${counted(degrees, 'degree')}`, medic.intBonus + degrees);
  play.gain(`${pool === 'burns' ? 'Burns' : 'Blood loss'} −${lowered}`, 0);
  return { id: 'itTakes', label: 'It takes', severity: 0, succeeded: true };
}

export const transfuse = defineAction({
  label: 'Transfuse blood',
  menu: 'recovery',
  input: donation,
  applies: (sheet) => sheet.bloodLoss > 0,
  procedure: (play, input) => donate(play, 'bloodLoss', input),
});

export const graft = defineAction({
  label: 'Graft skin',
  hint: 'A failure costs Fellowship for good, a point for each point of burns.',
  menu: 'recovery',
  input: donation,
  applies: (sheet) => sheet.burns > 0,
  *procedure(play, input) {
    const { sheet } = play;
    const verdict = yield* donate(play, 'burns', input);
    if (verdict.succeeded === false && !sheet.daemonic) {
      sheet.pcd.Fel += sheet.burns;
      play.gain(`Fel −${sheet.burns} for good`, 5);
    }
    return verdict;
  },
});

export const treatInfection = defineAction({
  label: 'Treat the infection',
  hint: 'One try for each infection. Each Degree of Success takes off a day.',
  menu: 'recovery',
  input: group('Treatment', { medic: medicField }),
  applies: (sheet) => sheet.infection > 0 && !sheet.infectionTreated,
  *procedure(play, { medic }) {
    const { sheet } = play;
    const daysOff = ({ degrees }: Attempt): number => Math.min(sheet.infection, degrees);
    const days = daysOff(yield* percentileTest(play, medicaeTest(medic, -10, daysOff)));
    sheet.infection -= days;
    sheet.infectionTreated = true;
    if (days === 0) return { id: 'noBetter', label: 'No better', severity: 4 };
    play.gain(`Infection −${counted(days, 'day')}`, 0);
    return sheet.infection === 0
      ? { id: 'cured', label: 'Cured', severity: 0, succeeded: true }
      : { id: 'shortened', label: 'Shortened', severity: 1, succeeded: true };
  },
});
