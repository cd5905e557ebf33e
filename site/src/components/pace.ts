/** For young children with a real die. */
export const USUAL_TURN_SECONDS = 20;
export const MAX_TURN_SECONDS = 600;
