import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { hi } from "./hi.ts";
import { id } from "./id.ts";
import { type Meaning, REFINED, type WordList } from "./meanings.ts";
import { pt } from "./pt.ts";
import { tr } from "./tr.ts";

export interface Sense {
  kind: Meaning;
  isPlural?: boolean;
  isRide?: boolean;
  followsItsNumber: boolean;
}

/** Earlier lists win a tie. */
const LISTS = [en, es, pt, fr, de, id, tr, hi];

/** In lower case, with no Latin accents. Devanagari's marks are its vowels, and stay. */
export const folded = (word: string) =>
  word
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’\p{Cf}]/gu, "")
    .toLowerCase()
    .replaceAll("ı", "i");

function dictionaryOf({ hasPostpositions = false, ...lists }: WordList): Map<string, Sense> {
  const dictionary = new Map<string, Sense>();
  for (const [name, words] of Object.entries(lists)) {
    const meaning = REFINED[name as keyof typeof REFINED] ?? { kind: name as Meaning };
    const sense = { ...meaning, followsItsNumber: hasPostpositions };
    for (const word of words.split(" ")) dictionary.set(folded(word), sense);
  }
  return dictionary;
}

const DICTIONARIES = LISTS.map(dictionaryOf);
const KNOWN = new Set(DICTIONARIES.flatMap((dictionary) => [...dictionary.keys()]));

/** A letter or a small word of another language is more likely an initial or a name, such as "Dan". */
function borrowed(word: string): Sense | undefined {
  const sense = DICTIONARIES.find((dictionary) => dictionary.has(word))?.get(word);
  const isSmall = word.length === 1 || sense?.kind === "and" || sense?.kind === "filler";
  return isSmall ? undefined : sense;
}

/**
 * What each of some folded words means. "Ten" and "no" mean different things in different
 * languages, so the language that knows most of the words is asked first.
 */
export function sensesOf(words: string[]): Map<string, Sense> {
  const known = words.filter((word) => KNOWN.has(word));
  const senses = new Map<string, Sense>();
  if (known.length === 0) return senses;
  const scores = DICTIONARIES.map(
    (dictionary) => known.filter((word) => dictionary.has(word)).length,
  );
  const likeliest = DICTIONARIES[scores.indexOf(Math.max(...scores))];
  for (const word of known) {
    const sense = likeliest?.get(word) ?? borrowed(word);
    if (sense) senses.set(word, sense);
  }
  return senses;
}
