/** The words that people put in tables, in the languages that these games are played in. */

/** Evens out case, spaces and dashes. */
export function tidy(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Dash}/gu, '-')
    .replace(/[\s\u200b]+/g, '')
    .replace(/^'/, '');
}

/** For comparing names: "Days to heal" and "DAYS_TO_HEAL" are one, as are "Dé" and "de". */
export function lettersOf(words: string): string {
  return tidy(words)
    .normalize('NFD')
    .replace(/[^\p{L}\d#%]/gu, '');
}

export type Vocabulary = (written: string) => boolean;

function anyOf(words: string): Vocabulary {
  const known = new Set(words.split(/\s+/).map((word) => lettersOf(word) || word));
  return (written) => known.has(lettersOf(written) || tidy(written).replace('\ufe0f', ''));
}

/** With what a spreadsheet writes for TRUE and FALSE in each language. */
export const isYes = anyOf(`yes y true x 1 ✓ ✔ ☑ ☒ ✅ ja j wahr oui vrai sí verdadero vero sim
  verdadeiro tak prawda да истина так істина waar sant sann sand kyllä tosi ano pravda igen igaz
  evet doğru da ναι はい 是 예`);
export const isNo = anyOf(`no n false 0 ☐ ❌ nein falsch non faux falso não nie fałsz нет ложь ні
  хибність nee onwaar nej nei falskt falsk usann ei epätosi ne nepravda nem hamis hayır yanlış nu
  όχι いいえ 否 아니요`);
export const isNothing = anyOf('- -- none n/a keine aucun aucune ninguno ninguna nessuno brak');

export const isDeath = anyOf(`death dead dies die fatal killed kills instantdeath † ☠ tod tot mort
  morte morto muerte muerto śmierć zgon смерть dood död`);
export const isForGood = anyOf('permanent permanente permanently never forever dauerhaft');

export const UNITS = {
  hours: anyOf(
    'h hr hrs hour hours stunde stunden heure heures hora horas ora ore godzin godziny часы часов',
  ),
  days: anyOf(
    'd day days tag tage jour jours día días giorno giorni dzień dni день дня дни дней dag dagen dagar',
  ),
  weeks: anyOf(`wk wks week weeks woche wochen semaine semaines semana semanas settimana settimane
    tydzień tygodnie tygodni неделя недели недель`),
};

/** What may follow the number in a column, as in "2 rounds". */
export const COUNTED_IN: Record<string, Vocabulary> = {
  rounds: anyOf('round rounds rd rds runde runden asalto asaltos runda rundy раунд раунда'),
  dice: anyOf('d die dice würfel dé dés dado dados dadi kość kości'),
  wounds: anyOf('w wound wounds lp blessure blessures herida heridas ferita ferite rana rany'),
  penalty: anyOf('%'),
};
export const isStacks = anyOf('stack stacks condition conditions');

/** Headings other than a column's own label, by the field that the column fills. */
export const HEADINGS: Record<string, Vocabulary> = {
  lowest: anyOf('from min minimum low lowest start von ab desde od от'),
  upTo: anyOf(`roll rolls rolled dieroll diceroll die value values range criticalvalue to upto max
    maximum high highest wurf würfel wert bis jet dé dés valeur tirada valor hasta tiro valore
    rolagem rzut wartość бросок значение worp slag`),
  name: anyOf(`injury injuries title critical criticalwound criticalinjury result outcome wound
    verletzung ergebnis bezeichnung nom blessure résultat nombre lesión herida resultado nome
    ferita risultato ferimento nazwa rana uraz wynik название травма результат naam namn`),
  story: anyOf(`text details flavor flavour flavortext flavourtext desc beschreibung descripción
    descrizione descrição opis описание beschrijving beskrivning`),
  note: anyOf(`effect effects additionaleffect additionaleffects gameeffect note notes rules special
    condition conditions
    effekt effekte auswirkung auswirkungen zusätzlicheeffekte zusätzlicheauswirkungen effet effets effetssupplémentaires
    efecto efectos efectosadicionales effetto effetti effettiaggiuntivi efeito efeitos efekt efekty
    dodatkoweefekty эффект эффекты дополнительныеэффекты`),
  wounds: anyOf(`woundslost extrawounds additionalwounds wunden lp lebenspunkte blessures
    pointsdeblessure heridas ferite ferimentos rany żywotność раны`),
  bleeding: anyOf(
    'bleed blutend hémorragie hémorragique sangrado sanguinante krwawienie кровотечение',
  ),
  stunned: anyOf('stun betäubt sonné assommé aturdido stordito oszołomienie'),
  days: anyOf('healsin healing healingtime duration recovery tage jours días giorni dni дни'),
  unit: anyOf('healing healingtime duration recovery'),
  surgery: anyOf('operation chirurgie cirugía chirurgia operacja'),
  kills: anyOf(`kill death dead fatal lethal deadly tod tödlich mort mortel mortelle muerte mortal
    morte mortale śmierć смерть`),
  dice: anyOf('penalty dicepenalty dicelost'),
  rounds: anyOf('roundslost runden'),
};

/** Heads a column that numbers the rows, and so holds the rolls unless another does. */
export const isNumbering = anyOf('# no nr num number n°');
/** Heads a column of numbers that are not rolls. */
export const isReference = anyOf('page pages pg p pp seite página pagina strona source book');
/** Heads a column of numbers that could be rolls, but are more likely each row's share of them. */
export const isChance = anyOf(
  'weight weights chance odds probability percent % gewicht poids peso',
);
