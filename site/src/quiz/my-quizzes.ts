import { collection } from "../storage.ts";

export interface SavedQuiz {
  id: string;
  name: string;
  questionCount: number;
}

/** The quizzes that were saved in this browser, the latest first. */
export const myQuizzes = collection<SavedQuiz>("snakes-and-ladders.my-quizzes", 500);
