export { loadSolver } from "./solver/facade.ts";
export type { Board, Cell, Explained, Format, Lesson, Mistake, RefusalCode, Solver } from "./solver/types.ts";
