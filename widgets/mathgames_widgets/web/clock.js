/** Whole seconds as a clock shows them: 65 is "1:05". */
export const clockFace = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
