/** For young children with a real die. */
export const USUAL_TURN_SECONDS = 20;
/** To read a question, answer it, and read how it went. */
export const ANSWER_SECONDS = 20;
export const MAX_TURN_SECONDS = 600;
