/* The headings of question sheets, in the eight languages. */
import { folded } from "../board-text/words/lookup.ts";

export type Role = "question" | "key" | "option" | "wrong" | "explanation" | "other";

const wordsIn = (list: string) => new Set(list.split(" ").map(folded));

const QUESTION = wordsIn(
  "question questions prompt term front q soru sorular pregunta preguntas enunciado pergunta perguntas questão énoncé frage fragen aufgabe soal pertanyaan प्रश्न सवाल",
);
const ANSWER = wordsIn(
  "answer answers definition back cevap cevabı yanıt respuesta respuestas resposta respostas réponse réponses antwort antworten jawaban jawab उत्तर जवाब",
);
const OPTION = wordsIn(
  "option choice seçenek şık opción opção alternativa choix proposition auswahl pilihan opsi विकल्प",
);
const RIGHT = wordsIn(
  "correct right key solution doğru anahtar anahtarı correcta correcto solución clave correta certa gabarito bonne bonnes correcte richtig richtige lösung kunci benar सही कुंजी",
);
const WRONG = wordsIn(
  "incorrect wrong false decoy distractor yanlış çeldirici incorrecta errónea incorreta errada mauvaise fausse falsch falsche salah pengecoh गलत ग़लत",
);
const EXPLANATION = wordsIn(
  "explanation feedback açıklama açıklaması explicación explicação explication erklärung erläuterung pembahasan penjelasan व्याख्या स्पष्टीकरण",
);
/** They add nothing to a heading. */
const FILLER = wordsIn("text the of de da do la metni texto texte teks");
/** A column about the answer, and not of it. */
const ABOUT = wordsIn("type points image time tipo puntos pontos typ punkte tipe puan");

const MOST_WORDS = 5;

export function roleOf(heading: string): Role {
  // What follows a dash, or stands in brackets, is advice to whoever fills the column in.
  const bare = heading.replace(/\(.*?\)|\s[-–]\s.*/gs, " ");
  const words = (folded(bare).match(/[\p{L}\p{M}]+|\p{Nd}+|#/gu) ?? []).filter(
    (word) => !FILLER.has(word),
  );
  const has = (known: Set<string>) => words.some((word) => known.has(word));
  const [first = "", second] = words;
  if (words.length > MOST_WORDS || has(ABOUT)) return "other";
  if (has(EXPLANATION)) return "explanation";
  if (has(WRONG)) return "wrong";
  if (has(RIGHT)) return "key";
  if (words.length === 1 && /^[a-h]$/.test(first)) return "option";
  if (has(OPTION) || (has(ANSWER) && words.some((word) => /^(\p{Nd}|[a-h])$/u.test(word))))
    return "option";
  if (second !== undefined) return "other";
  if (QUESTION.has(first)) return "question";
  return ANSWER.has(first) ? "key" : "other";
}

const ADVICE =
  /\((required|optional|zorunlu|isteğe bağlı|obligatori[oa]|opcional|obrigatóri[oa]|obligatoire|facultatif|pflicht\w*|wajib|opsional|आवश्यक|वैकल्पिक)/i;

/** Templates put a row of advice under their headings. */
export const isAdvice = (cells: string[]) => cells.filter((cell) => ADVICE.test(cell)).length > 1;
