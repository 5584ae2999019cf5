/**
 * The items that change a sheet. Each is known by its id in the core compendium, or else by its name
 * in English, German, French, Spanish, Italian, Polish, Russian or Japanese.
 */
import { keysOf, type Data } from '../../../engine/fields';
import { bareName, namesOf, plainName, sourceIdOf } from '../shared/document';

interface Known {
  type: string;
  id: string | undefined;
  /** The English one first. */
  names: string[];
}

function known(type: string, id: string | undefined, names: string): Known {
  return { type, id, names: names.split(', ') };
}

// prettier-ignore
const KNOWN = {
  endurance: known('skill', 'CcNJsS4jSwB6Ug1J', 'Endurance, Ausdauer, Résistance, Aguante, Tempra, Odporność, Стойкость, 肉体抵抗'),
  heal: known('skill', 'HXZaV1CJhmTvcAz4', 'Heal, Heilen, Guérison, Sanar, Guarire, Leczenie, Лечение, 治療'),
  cool: known('skill', 'pxNjTxsp1Kp0SmQe', 'Cool, Besonnenheit, Calme, Frialdad, Freddezza, Opanowanie, Хладнокровие, 冷静さ'),
  dodge: known('skill', '1jCxbFAUuFuAPLJl', 'Dodge, Ausweichen, Esquive, Esquivar, Schivare, Unik, Уклонение, 回避'),
  armour: known('trait', 'VUJUZVN3VYhOaPjj', 'Armour, Armor, Rüstung, Armure, Armadura, Armatura, Pancerz, Броня, 鎧'),
  size: known('trait', '8slW8CJ2oVTxeQ6q', 'Size, Größe, Taille, Tamaño, Taglia, Rozmiar, Размер, サイズ'),
  fear: known('trait', 'pTorrE0l3VybAbtn', 'Fear, Peur, Strach'),
  regenerates: known('trait', 'SfUUdOGjdYpr3KSR', 'Regenerate, Régénération, Regeneracja'),
  small: known('talent', 'eBwHnWdwQJ590ASb', 'Small, Zierlich, Petit, Pequeño, Piccolo, Mały, Небольшой, 小柄'),
  hardy: known('talent', 'zImcTgEl2XNnbu5W', 'Hardy, Robustheit, Dur à cuire, Recio, Gagliardo, Twardziel, Здоровяк, スタミナ'),
  robust: known('talent', 'nWLsoWQBCjPRKxYx', 'Robust, Hart im Nehmen, Robuste, Robusto, Krzepki, Живучесть, 頑健無比'),
  implacable: known('talent', 'xx8SgdWYEjKct7ym', 'Implacable, Unaufhaltsam, Endurci, Implacabile, Nieubłagany, Суровый, 不死身の戦士'),
  mightyBlow: known('talent', '4MJJCiOKPkBByYwW', 'Strike Mighty Blow, Coup puissant, Silny Cios'),
  accurateShot: known('talent', undefined, 'Accurate Shot, Tir précis, Celny Strzał'),
  ironJaw: known('talent', 'UaDGF5MBFBwPq5YU', 'Iron Jaw, Stahlkinn, Mâchoires d’acier, Quijada de hierro, Mascella di Ferro, Żelazna Szczęka, Стальная челюсть, 鉄の顎'),
};
export type Meaning = keyof typeof KNOWN;

const BY_ID = new Map(keysOf(KNOWN).map((meaning) => [KNOWN[meaning].id, meaning]));
const BY_NAME = new Map(
  keysOf(KNOWN).flatMap((meaning) =>
    KNOWN[meaning].names.map((name) => [plainName(name), meaning]),
  ),
);

export function meaningOf(item: Data): Meaning | undefined {
  const meanings = [
    BY_ID.get(sourceIdOf(item) ?? ''),
    ...namesOf(item).map((name) => BY_NAME.get(bareName(name))),
  ];
  // Hardy is both a talent and a creature's trait, and the others turn up as either in homebrew.
  return meanings.find(
    (each) => each && (KNOWN[each].type === 'skill') === (item.type === 'skill'),
  );
}

/** Traits with a number that is no armour. In other languages their source id tells them apart. */
const OTHER_RATED = new Set(
  'terror flight ward daemonic tentacles magicresistance weapon ranged bite horns tail web breath'.split(
    ' ',
  ),
);

/** Talents and traits that bear on an attack or a defence, and that no rule here applies. */
const FOR_THE_TABLE = new Set(
  `berserkcharge champion combatmaster combatreflexes deadeyeshot dirtyfighting dualwielder frenzy
  terror furiousassault hatred infighter painless resolute riposte sharpshooter shieldsman slayer sniper
  striketoinjure striketostun sureshot swarm venom`.split(/\s+/),
);

export function isForTheTable(item: Data): boolean {
  return namesOf(item).some((name) => FOR_THE_TABLE.has(bareName(name)));
}

/** Whether an item with no known meaning may be a known one under another name. */
export function mayBeRenamed(item: Data): boolean {
  return !sourceIdOf(item) && !namesOf(item).some((name) => OTHER_RATED.has(bareName(name)));
}

// prettier-ignore
export const SIZES = {
  tiny: 'Tiny, Winzig, Minuscule, Minúsculo, Minuscola, Drobny, Крохотный, 超小型',
  ltl: 'Little, Klein, Très petite, Muy pequeño, Minuta, Niewielki, Маленький, 小型',
  sml: 'Small, Zierlich, Petit, Petite, Pequeño, Piccola, Mały, Небольшой, 小柄',
  avg: 'Average, Normal, Moyenne, Media, Średni, Средний, 平均',
  lrg: 'Large, Groß, Grande, Duży, Большой, 大柄',
  enor: 'Enormous, Enorm, Enorme, Wielki, Огромный, 大型',
  mnst: 'Monstrous, Monströs, Monstrueuse, Monstruoso, Mostruosa, Monstrualny, Чудовищный, 超大型',
};
export type Size = keyof typeof SIZES;

export function sizeNamed(name: string): Size | undefined {
  return keysOf(SIZES).find(
    (size) => size === name || SIZES[size].split(', ').map(plainName).includes(plainName(name)),
  );
}
