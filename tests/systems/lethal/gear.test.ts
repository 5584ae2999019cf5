import { describe, expect, test } from 'vitest';
import { coerce } from '../../../src/engine/coerce';
import type { Data } from '../../../src/engine/fields';
import type { Weapon } from '../../../src/engine/fight';
import { playAction } from '../../../src/engine/play-action';
import { inWordsOf, itemShape } from '../../../src/engine/system';
import { covering } from '../../../src/systems/lethal/outfit';
import { armourAt } from '../../../src/systems/lethal/rules/armour';
import { preset, situationOf, statusOf, system, take } from './support';

const working = (result: { steps: { label: string; value?: string }[] }) =>
  result.steps.map(({ label, value }) => `${label} = ${value}`);
const labels = (tags: { label: string }[]) => tags.map(({ label }) => label);

describe('armour pieces', () => {
  const pieces = [preset('Flak coat'), preset('Carapace chestplate'), preset('Flak helmet')];
  const values = (sheet: any) =>
    (['head', 'leftArm', 'torso', 'leftLeg'] as const).map((place) => armourAt(sheet, place, 'I'));

  test('the best counts at each location, and one that adds goes on top', () => {
    expect(values(situationOf({ pieces }).sheet)).toEqual([2, 3, 6, 0]);
    const adding = [...pieces, { ...preset('Bodyglove'), adds: true }];
    expect(values(situationOf({ pieces: adding }).sheet)).toEqual([2, 5, 8, 2]);
  });

  test('one that is taken off stops counting until it is put on', () => {
    const chestplate = statusOf({ pieces }).gear![1]!;
    expect(chestplate.detail).toBe('6: torso, groin');
    const { sheet } = take({ pieces }, 'switchGear', chestplate.toggle.input);
    expect(values(sheet)).toEqual([2, 3, 3, 0]);
    expect(values(take(sheet, 'switchGear', statusOf(sheet).gear![1]!.toggle.input).sheet)).toEqual(
      [2, 3, 6, 0],
    );
  });

  test('wear lowers the total, and stays with the pieces that took it', () => {
    const acid = (sheet: Data, eaten: number) =>
      take(sheet, 'hit', { corrosive: true }, { corrosive: eaten }).sheet;
    const without = (sheet: Data, id: string) => take(sheet, 'switchGear', { id, off: true }).sheet;
    const torso = (sheet: Data) => values(sheet)[2];

    const scratched = acid({ pieces }, 2);
    expect([torso(scratched), torso(without(scratched, 'Carapace chestplate'))]).toEqual([4, 3]);
    const holed = acid(scratched, 3);
    expect([torso(holed), torso(without(holed, 'Carapace chestplate'))]).toEqual([1, 1]);
    const rearmed = situationOf({ ...holed, pieces: [...holed.pieces, preset('Mesh vest')] }).sheet;
    expect(torso(rearmed)).toBe(4);
    expect(
      take(without(holed, 'Flak coat'), 'repairArmour').sheet.pieces.map(
        ({ wear }) => wear.torso.I,
      ),
    ).toEqual([0, 0, 0]);
  });

  test('however it is made up, a location loses just what was taken', () => {
    const layers = [...pieces, { ...preset('Bodyglove'), adds: true }];
    let { sheet } = situationOf({
      armour: covering(5),
      pieces: layers,
      traits: [preset('Machine')],
    });
    const totals = [1, 2, 3, 3, 9].map((corrosive) => {
      sheet = take(sheet, 'hit', { corrosive: true }, { corrosive, resist: 1 }).sheet;
      return values(sheet)[2];
    });
    expect(totals).toEqual([10, 8, 5, 2, 0]);
  });

  test('armour from before there were pieces keeps its values and wear, and comes off too', () => {
    const stored = { armour: covering(4), wear: { torso: { I: 1 } } };
    expect(values(situationOf(stored).sheet)).toEqual([4, 4, 3, 4]);
    const bare = take(stored, 'switchGear', statusOf(stored).gear![0]!.toggle.input).sheet;
    expect(values(bare)).toEqual([0, 0, 0, 0]);
    const dressed = take(bare, 'switchGear', statusOf(bare).gear![0]!.toggle.input).sheet;
    expect(values(dressed)).toEqual([4, 4, 3, 4]);
  });

  test('each piece that counts is named in the working', () => {
    const layered = { T: 90, pieces: [...pieces, { ...preset('Bodyglove'), adds: true }] };
    expect(working(take(layered, 'hit', { damage: 9 }))[0]).toBe(
      'Carapace chestplate 6 + Bodyglove 2 = DV 8',
    );
  });

  test('the higher of Machine and Natural Armour adds to it, and is named in the working', () => {
    const sheet = { pieces, traits: [preset('Natural Armour'), preset('Machine')] };
    expect(values(situationOf(sheet).sheet)).toEqual([5, 6, 9, 3]);
    expect(working(take(sheet, 'hit', { damage: 10 }))[0]).toBe(
      'Carapace chestplate 6 + Machine 3 = DV 9',
    );
  });
});

describe('a trait that bears on a hit is named in its working', () => {
  test('a bionic limb, only there', () => {
    const sheet = { T: 35, traits: [preset('Bionic left arm')] };
    const result = take(sheet, 'hit', { damage: 5, location: 'leftArm' });
    expect(working(result)).toContain('TB 3 + Bionic left arm 2 = TB 5');
    expect(result.verdict.label).toBe('No injury');
    expect(take(sheet, 'hit', { damage: 5 }, { resist: 99 }).verdict.label).toBe('Light injury');
  });

  test('damage taken, for one type and location', () => {
    const traits = [{ id: 'ward', name: 'Ward', damage: -4, type: 'E', location: 'torso' }];
    const net = (input: Data) =>
      working(take({ T: 90, traits }, 'hit', { damage: 9, ...input }))[0];
    expect(net({ type: 'E' })).toBe('Damage 9 − Ward 4 = 5');
    expect([net({ type: 'I' }), net({ type: 'E', location: 'head' })]).toEqual([
      'Damage = 9',
      'Damage = 9',
    ]);
  });

  test('a field, which is off from an overload until it is repaired', () => {
    const stopped = take(
      { traits: [preset('Refractor field')] },
      'hit',
      { damage: 40 },
      { field: 10 },
    );
    expect(stopped.verdict.label).toBe('Stopped by Refractor field');
    expect(take(stopped.sheet, 'hit', { damage: 40 }).sheet.dead).toBe(true);
    const repaired = take(stopped.sheet, 'repairField').sheet;
    expect(take(repaired, 'hit', { damage: 40 }, { field: 30 }).sheet).toEqual(repaired);
  });
});

test('an injury lists only what outlasts the fight', () => {
  const effects = (input: Data) =>
    statusOf(take({ T: 35 }, 'hit', input, { resist: 99, scatter: 1 }).sheet).injuries[0]!.effects;
  expect(effects({ damage: 8, location: 'head' })).toBe('No lasting effect');
  expect(effects({ damage: 11, location: 'leftArm' })).toBe('Fingers lost, CC −2 · RC −2');
});

test('fitting a bionic gives its Toughness, and losing the limb again takes it away', () => {
  const lost = take({ T: 35 }, 'hit', { damage: 17, location: 'leftLeg' }, { resist: 99 }).sheet;
  const fitted = take(lost, 'fitReplacement', { id: lost.maimings[0]!.id }).sheet;
  expect(fitted.traits).toMatchObject([{ name: 'Bionic left leg', extraTB: 2 }]);
  const healed = { ...take(fitted, 'healNow', { points: 99 }).sheet, fatigue: 0 };
  expect(
    take(healed, 'hit', { damage: 27, location: 'leftLeg' }, { resist: 99 }).sheet.traits,
  ).toEqual([]);
});

describe('passing traits', () => {
  test('Stimm hides the pain and stops stuns for 3d10 rounds, and then has its price', () => {
    const hurt = { T: 35, fatigue: 2, dazed: 9, stunned: 2 };
    const dice = { duration: 1, 'duration#2': 1, 'duration#3': 1 };
    let { sheet } = take(hurt, 'addTrait', preset('Stimm'), dice);
    expect([sheet.stunned, statusOf(sheet).penalty.label]).toEqual([0, 'All tests ±0']);
    expect(take(sheet, 'hit', { damage: 8, location: 'head' }, { resist: 99 }).sheet.stunned).toBe(
      0,
    );
    expect(take(sheet, 'gainCondition', { condition: 'stunned' }).sheet.stunned).toBe(0);

    sheet = take(take(sheet, 'endRound').sheet, 'endRound').sheet;
    expect(labels(statusOf(sheet).conditions)).toContain('Stimm · 1 round');
    sheet = take(sheet, 'endRound').sheet;
    const { penalty, partialPenalties } = statusOf(sheet);
    expect([sheet.fatigue, ...labels([penalty, ...partialPenalties])]).toEqual([
      3,
      'All tests −25',
      'S −45',
      'T −45',
      'Ag −45',
    ]);
    const rested = (minutes: number) =>
      take(take(sheet, 'endFight').sheet, 'passHours', { hours: 0, minutes }, {}, false).sheet
        .traits;
    expect([rested(30), rested(60)]).toMatchObject([[{ name: 'After Stimm' }], []]);
  });

  test('the death clock counts the Fatigue that a Stimm will leave, and never counts on Die Hard', () => {
    const dying = { T: 35, bloodLoss: 16, bleeding: 1, unconscious: 9 };
    const stimm = { ...preset('Stimm'), duration: 1 };
    const clocks = [[], [preset('Die Hard')], [stimm]].map(
      (traits) => statusOf({ ...dying, traits }).deathClock?.rescue?.tries,
    );
    expect(clocks).toEqual([3, 3, 2]);
  });

  test('a Stimm whose end would kill says so first', () => {
    const danger = (bloodLoss: number) =>
      statusOf({ T: 35, bloodLoss, traits: [preset('Stimm')] }).danger;
    expect([danger(17), danger(18)]).toEqual([undefined, 'When Stimm ends, its Fatigue kills']);
  });

  test('Pinned hinders shooting until Willpower ends it', () => {
    const { sheet } = take({ WP: 40 }, 'addTrait', preset('Pinned'));
    expect(labels(statusOf(sheet).partialPenalties)).toEqual(['RC −20']);
    expect(statusOf(sheet).readiness.label).toBe('One Half Action a turn');
    expect(take(sheet, 'endTurn', {}, { willpower: 41 }).sheet.traits).toHaveLength(1);
    expect(take(sheet, 'endTurn', {}, { willpower: 40 }).sheet.traits).toEqual([]);
    expect(take({ ...sheet, cover: 4 }, 'endTurn', {}, { willpower: 70 }).sheet.traits).toEqual([]);
  });

  test('Blinded fails every shot, and hinders close combat', () => {
    const sheet = { CC: 40, RC: 90, traits: [preset('Blinded')] };
    expect(take(sheet, 'strike').verdict.hits).toEqual([]);
    expect(take(sheet, 'test', { characteristic: 'RC' }).verdict.label).toBe('Failed');
    expect(take(sheet, 'strike', { weapon: { melee: true } }, { attack: 21 }).stakes).toEqual([
      'Attack on 20',
    ]);
  });

  test('Regeneration is rolled once a turn, whether or not its start is marked', () => {
    const sheet = {
      T: 40,
      boxes: { 1: 5 },
      traits: [{ ...preset('Regeneration'), regeneration: 2 }],
    };
    const started = take(sheet, 'startTurn', {}, { regeneration: 40 }).sheet;
    const ended = take(take(started, 'endTurn').sheet, 'endRound').sheet;
    expect(ended.boxes[1]).toBe(3);
    expect(take(ended, 'endRound', {}, { regeneration: 1 }).sheet.boxes[1]).toBe(1);
  });

  test('Warp Instability reminds only once the daemon is hurt', () => {
    const traits = [preset('Warp Instability')];
    expect(statusOf({ traits }).reminders).toEqual([]);
    expect(statusOf({ traits, boxes: { 1: 4 } }).reminders).toMatchObject([{ onTurn: true }]);
  });
});

test('a medic offers their talents, and nothing while Stunned or Burning', () => {
  const medic = { medicae: 40, Int: 41, traits: [preset('Superior Chirurgeon')] };
  const offers = (more: Data) =>
    system.roles.medic!(situationOf({ ...medic, ...more }).sheet, system.options.initial);
  expect([{}, { stunned: 1 }, { burning: 1 }].map(offers)).toEqual([
    { skill: 60, intBonus: 4 },
    undefined,
    undefined,
  ]);
});

describe('an attack', () => {
  const { attacks } = system;
  const { sheet: attacker, options } = situationOf({ CC: 45, RC: 50, S: 42 });
  const weapon = (name: string) => coerce(itemShape(system, 'weapons')!, preset(name)) as Weapon;
  const hitsOf = (name: string, mode: string, rolled: number) => {
    const prompt = attacks!.modes!(weapon(name), attacker, options).find(({ id }) => id === mode)!;
    const input = { ...prompt.input, weapon: weapon(name) };
    const result = playAction(
      system.actions.strike!,
      situationOf(attacker),
      input,
      { attack: rolled },
      () => 1,
    );
    return result.done ? result.verdict.hits! : [];
  };

  test.each([
    ['Autogun', 'single', [61, 60, 1], [0, 1, 1]],
    ['Autogun', 'semi', [51, 50, 40, 39, 20, 19, 1], [0, 1, 1, 2, 2, 3, 3]],
    ['Laspistol', 'semi', [1], [2]],
    ['Autogun', 'full', [41, 40, 39, 1], [0, 1, 2, 5]],
  ])('%s, %s', (name, mode, rolls, hits) => {
    expect(rolls.map((rolled) => hitsOf(name, mode, rolled).length)).toEqual(hits);
  });

  test('adds Strength Bonus in melee only', () => {
    const damage = (name: string) => attacks!.hitWith(weapon(name), attacker, options).damage;
    expect(['Chainsword', 'Knife', 'Boltgun'].map(damage)).toEqual(['1d10+6', '1d5+4', '1d10+5']);
  });

  test('is not rolled without a skill, nor for a fall, which adds its metres past any armour', () => {
    expect(attacks!.modes!(weapon('Autogun'), { ...attacker, RC: 0 }, options)).toEqual([]);
    expect(attacks!.modes!(weapon('A fall'), attacker, options)).toEqual([]);
    const fall = { ...attacks!.hitWith(weapon('A fall'), undefined, options), metres: 6 };
    const { sheet } = take({ T: 35, armour: covering(7) }, 'hit', fall, { damage: 5, resist: 99 });
    expect([sheet.boxes[3], sheet.wear.torso.I]).toEqual([11, 0]);
  });

  test('gives no Righteous Fury to a fall', () => {
    const fall = attacks!.hitWith(weapon('A fall'), undefined, options);
    expect(take({ T: 35 }, 'hit', fall, { damage: 10, resist: 99 }).sheet.boxes[4]).toBe(13);
  });

  test('asks for its degrees once, for Razor Sharp and Fury alike', () => {
    const input = { damage: '1d10', pen: 2, razorSharp: true };
    const result = take({ T: 90, armour: covering(5) }, 'hit', input, { fury: '3', damage: 10 });
    expect(working(result)).toContain('Damage 10 + Fury 3 − DV 1 = 12');
  });
});

test('a party’s choice of words leaves their own names alone', () => {
  const options = coerce(system.options, { words: 'sheet' });
  const { sheet } = situationOf({ traits: [{ id: 'a', name: 'RC car', kind: 'gear' }] });
  expect(inWordsOf(system, options).status(sheet, options).gear![0]!.name).toBe('RC car');
});

test('a party that chooses WS and BS reads them everywhere, and stores the same ids', async () => {
  const options = coerce(system.options, { words: 'sheet' });
  const worded = inWordsOf(system, options);
  const situation = situationOf({ T: 35, traits: [preset('Pinned'), preset('Blinded')] }, options);
  const input = { damage: 11, location: 'leftArm' };
  const answers = { resist: 99, scatter: 1 };
  const result = playAction(worded.actions.hit, situation, input, answers);
  if (!result.done) throw new Error(result.key);

  const guide = await worded.guide();
  const status = worded.status(result.sheet, options);
  const shown = [result.steps, result.gains, status, guide.sections, guide.reference(options, [])];
  const forms = [worded.sheet, Object.values(worded.actions)];
  const spoken = new Set(['label', 'hint', 'paragraphs', 'cells', 'effects', 'detail']);
  let text = '';
  JSON.stringify([shown, forms], (key, value) => {
    if (spoken.has(key)) text += ` ${value}`;
    if (key === 'options') text += ` ${Object.values(value).join(' ')}`;
    return value;
  });
  expect(text).toContain('Ballistic Skill');
  expect(text).not.toMatch(/\b(CC|RC|Action Points|Close Combat|Ranged Combat)\b/);
  expect(labels(result.gains)).toContain('WS −2 · BS −2');
  expect(worded.sheet.fields.CC!.label).toBe('Weapon Skill');
  expect(status.figures[0]!.test!.input).toEqual({ characteristic: 'CC' });
  expect(result.sheet.tcd).toMatchObject({ CC: 2, RC: 2 });
  expect(worded.actions.test!.input.fields.characteristic).toMatchObject({ options: { CC: 'WS' } });
  const test = playAction(worded.actions.test!, situation, { characteristic: 'CC' });
  expect(test.steps[0]!.label).toBe('Weapon Skill: WS 30, Blinded −30');
  expect(inWordsOf(system, options)).toBe(worded);
});
