export const QUIZ_LIMITS = { questions: 1000, name: 100, text: 500, answer: 200, inList: 8 };

/** With `wrong`, it is multiple choice. */
export interface Question {
  text: string;
  /** Those that are accepted. The first is shown as the solution. */
  answers: string[];
  wrong?: string[];
  explanation?: string;
}

/** Its id gives its answers away. */
export interface Quiz {
  id: string;
  name: string;
  questions: Question[];
}

/** The keys that a number pad has besides its digits. */
export interface NumberPad {
  minus: boolean;
  decimal: boolean;
}
