/** How a sheet is shown. Screens draw from these alone, and so know nothing of any one system. */
import type { Data } from './fields';

/** 0 is unhurt or good news, 6 is death. Screens turn it into colour, always beside words. */
export type Severity = 0 | 1 | 2 | 3 | 4 | 5 | 6;

/** One line of working, or of an explanation. */
export interface Step {
  label: string;
  value?: string;
}

/** A short fact, shown as a chip. */
export interface Tag {
  /** Set on a condition, and on whatever else tells of one, so that it is not said twice. */
  id?: string;
  label: string;
  /** For tight places: "Dazed", without its turns. */
  brief?: string;
  severity?: Severity;
  /** Shown when it is tapped. */
  explanation?: Step[];
  /** It is among the status's `injuries` too, so a screen that lists those leaves the chip out. */
  isInjury?: boolean;
  /** Ends this condition. */
  end?: Prompt;
  /** Takes one stack off it, where it has several. */
  ease?: Prompt;
}

/** Something that is in force now. */
export interface Condition extends Tag {
  id: string;
}

/** A condition with a time or a place after its name: "Dazed · 2 turns". */
export function conditionNamed(id: string, name: string, detail?: string): Condition {
  return detail ? { id, label: `${name} · ${detail}`, brief: name } : { id, label: name };
}

/** An action ready to be taken, with the inputs that are already known. */
export interface Prompt {
  label: string;
  detail?: string;
  action: string;
  input?: Data;
  /** Set where it can wait until after the fight, and so is shown only on the Recovery screen. */
  menu?: 'recovery';
}

export interface Box {
  label: string;
  /** The damage written in it. */
  value?: string;
  /** The damage that lands here for this character, shown while the box is empty: "4–6". */
  band?: string;
  severity: Severity;
  /** Reached or written in. */
  marked: boolean;
  current: boolean;
  notes: Step[];
}

export interface Track {
  label: string;
  boxes: Box[];
}

/** An injury that has not healed, as it is written beside the track. */
export interface Injury {
  /** The box that it is in: "Acute". */
  box: string;
  severity: Severity;
  /** Where it is, or what it is called: "Torso". */
  name: string;
  /** "Stunned 2 turns, S −2". */
  effects: string;
  /** The id of its row of the effects sheet. Absent for one that no table named. */
  row?: string;
}

export type BodyPart = 'head' | 'torso' | 'groin' | 'rightArm' | 'leftArm' | 'rightLeg' | 'leftLeg';

/** A hit location. Tapping it opens the pad with `location` set to its id. */
export interface Region {
  id: string;
  label: string;
  /** The parts of the drawing that it covers. Its boxes stand beside the first. */
  parts: BodyPart[];
  /** The location rolls that land here: "4–7". */
  rolls?: string;
  /** Drawn on the body: `mark` is a short word or a number, and `label` says it in full. */
  injury?: { mark: string; label: string; severity: Severity; lost?: boolean };
  /** The part has been replaced by a machine. */
  bionic?: boolean;
  /** What is worn here: "Flak coat". */
  covering?: string;
  /** The protection of a shield that is carried on this arm. */
  shield?: number;
  /** Small boxes beside the body, such as armour by type or the levels of a track. */
  cells: Cell[];
  /** Every hurt ever taken here, for the scar map. */
  scars?: { count: number; label: string; severity: Severity };
}

export interface Cell {
  /** A letter or two. */
  heading: string;
  /** The heading in full. */
  label: string;
  value: string;
  /** Set where armour is worn down or a level is reached. */
  severity?: Severity;
  /** Says why it is marked: "worn from 5". */
  note?: string;
}

/** A number on the sheet, such as a current characteristic. */
export interface Figure {
  label: string;
  value: string;
  lowered: boolean;
  explanation: Step[];
  test?: Prompt;
}

export interface DeathClock {
  /** "Passes out this round, dies in 4". */
  text: string;
  /** Where they are sure to die within rounds: how many, this one included. */
  rounds?: number;
  /** The action that would stop it, and how many tries there is time for. */
  rescue?: { action: string; tries: number };
}

/** Something that those nearby must each react to, once. */
export interface Scene {
  /** Differs for each time that it happens to this character. */
  id: string;
  /** Taken by the witness, on their own sheet. */
  prompt: Prompt;
  /** Nobody reacts when it happens to a foe. */
  alliesOnly?: boolean;
}

/** Points to spend, such as Fate or Fortune. */
export interface Points {
  label: string;
  left: number;
  /** What they refill to, if they do. */
  most?: number;
  /** Seldom needed in play, and so shown only once the points are opened. */
  isMinor?: boolean;
  /** The ways to spend or regain one now, apart from a reroll, which a result offers. */
  uses: Prompt[];
}

/** A piece of armour, or a trait that is gear. */
export interface Gear {
  id: string;
  name: string;
  /** "3: arms, torso, groin". */
  detail: string;
  isOn: boolean;
  /** Takes it off, or puts it on. */
  toggle: Prompt;
}

export interface Reminder {
  text: string;
  /** Shown only when it is their turn. */
  onTurn: boolean;
}

/** The part of a status that turns and tactics go by. It is quick to work out. */
export interface Footing {
  /** Able to see and react to what happens nearby. */
  awake: boolean;
  dead: boolean;
  /** Dead, or out of the fight: takes no turn and is no target. */
  down: boolean;
  /** What still runs by the round, if anything: "Bleeding". Ending a fight warns of it. */
  ongoing?: string;
}

export interface Status extends Footing {
  /** Names what the headline says. A verdict or a condition that says the same has the same id. */
  id: string;
  /** "Acute injury". */
  headline: string;
  /** The headline for a small card: "Acute". */
  brief: string;
  severity: Severity;
  /** "T 34 · TB 3". */
  vitals: string;
  /** What stands between them and a hit, for a card: "TB 3 · Armour 2–5". */
  defences: string;
  /** Absent for someone who has none at all. */
  points?: Points[];
  /** For the dead: cancels the death within the rules, as burning Fate does. */
  cheatDeath?: Prompt;
  /** Armour pieces first. */
  gear?: Gear[];
  talents?: Tag[];
  reminders?: Reminder[];
  /** Always in view: "All tests −10", and how it adds up. */
  penalty: Tag;
  /** The total on each kind of test where it differs from `penalty`: "Moving −20". */
  partialPenalties: Tag[];
  /** Whether they can act, and what they can still do, in one line. */
  readiness: Tag;
  /** The first is the main one, which small cards show. */
  tracks: Track[];
  /** The worst comes first. */
  injuries: Injury[];
  /** Set by `defineSystem`, for someone who is drawn as a beast. */
  fourLegged?: boolean;
  /** Empty for a system with no hit locations. */
  regions: Region[];
  /** In force now, with the time left. */
  conditions: Condition[];
  /** What the injuries have cost for good, or until mended. */
  lasting: Tag[];
  figures: Figure[];
  /** Rolls and decisions that are waiting. */
  prompts: Prompt[];
  scenes: Scene[];
  deathClock?: DeathClock;
  /** Set where one more hit would kill, saying why. */
  danger?: string;
}

/** Still on their feet in the fight: neither down nor unconscious. */
export function isUp({ awake, down }: Footing): boolean {
  return awake && !down;
}

/** A table to look things up in. */
export interface Chart {
  /** Set where other views have the same table, so that it stays open from one to the next. */
  id?: string;
  title: string;
  note?: string;
  columns: string[];
  rows: ChartRow[];
}

export interface ChartRow {
  /** Set where an injury can point to it. */
  id?: string;
  heading: string;
  severity?: Severity;
  /** The injury in words, hidden when gore is off. */
  story?: string;
  cells: string[];
}

/** One way to see the effects reference, such as for one damage type. */
export interface ReferenceView {
  label: string;
  note?: string;
  charts: Chart[];
}
