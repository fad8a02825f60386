import {
  type Cell,
  cellAt,
  cellOf,
  type PackedBoard,
  type Piece,
  sameCell,
  within,
} from "../engine/cells.ts";
import { rememberLast } from "../engine/remember.ts";
import { piecesOf } from "../problems/boards.ts";
import {
  type Camera,
  closeUp,
  inView,
  moved,
  type Point,
  piecePoint,
  pieceRadius,
  placeOfCell,
  pointOf,
  type Size,
  smallerPitch,
  type Viewport,
  viewportFor,
  wholeBoard,
} from "./viewport.ts";

/** What the reader has before them. */
export interface Subject {
  readonly board: PackedBoard;
  readonly border: number;
  readonly selected: Cell | undefined;
  /** Its pieces cannot be moved, added or removed. */
  readonly isFixed: boolean;
}

/** A piece in the reader's hand, from picking it up to putting it down. */
export interface Grip {
  readonly piece: Piece;
  readonly by: "pointer" | "keyboard";
  readonly home: Cell;
}

/** Whoever owns the board decides what comes of each of these. */
export interface Reports {
  move(grip: Grip, to: Cell): void;
  tap(cell: Cell): void;
  select(cell: Cell | undefined): void;
  toggle(kind: "horses" | "walls", cell: Cell): void;
  /** The size, the camera, the hover or the grip has changed. */
  looked(): void;
  /** By a button, a key or a new size, and so on no place in particular. */
  zoomed(): void;
}

/** How one reader is looking at a board, and what they do to it by pointer or by keyboard. */
export class Interaction {
  readonly reports: Reports;
  size: Size | undefined;
  hovered: Cell | undefined;
  /** The size that a board is drawn at. If that is less than its canvas's, it is enlarged to fill it. */
  drawnSize = (size: Size, _board: PackedBoard, _border: number): Size => size;

  readonly #subject: () => Subject;
  readonly #viewportFor = rememberLast((size: Size, board: PackedBoard, camera: Camera, border: number) =>
    viewportFor(this.drawnSize(size, board, border), board, camera, border),
  );
  #camera: Camera = wholeBoard;
  #grip: Grip | undefined;
  /** Kept while a piece is dragged, so that the board never rescales under the pointer. */
  #frozen: Viewport | undefined;
  #followed: PackedBoard | undefined;

  constructor(subject: () => Subject, reports: Reports) {
    this.#subject = subject;
    this.reports = reports;
  }

  get subject(): Subject {
    return this.#subject();
  }

  get held(): Piece | undefined {
    return this.#grip?.piece;
  }

  get viewport(): Viewport | undefined {
    const { board, border } = this.subject;
    return this.#frozen ?? (this.size && this.#viewportFor(this.size, board, this.#camera, border));
  }

  /** CSS pixels to each of the viewport's. */
  get scale(): number {
    const { size, viewport } = this;
    return size && viewport ? size.width / viewport.width : 1;
  }

  get isZoomed(): boolean {
    return (this.viewport?.zoom ?? 1) > 1;
  }

  /** Whether there is more to see by zooming in, or the reader has done so. */
  get isZoomable(): boolean {
    const { viewport } = this;
    const [n, m] = this.subject.board.target;
    return (
      viewport !== undefined &&
      viewport.shape !== "row" &&
      (viewport.zoom > 1 || smallerPitch(viewport) < (n + m > 14 ? 44 : 24))
    );
  }

  /** To be called when the subject may have changed. */
  follow(): void {
    const { board } = this.subject;
    const { target, horses, problem } = board;
    const isOtherProblem = problem !== this.#followed?.problem;
    if (isOtherProblem || (!this.#grip && !sameCell(target, this.#followed?.target)))
      this.#camera = wholeBoard;
    this.#followed = board;
    // Undo, or an attribute, may take away the horse that is being held.
    if (isOtherProblem || (typeof this.held === "number" && 2 * this.held >= horses.length)) this.putDown();
  }

  resize(size: Size): void {
    if (size.width === this.size?.width && size.height === this.size.height) return;
    const { scale } = this;
    this.size = size.width >= 100 && size.height >= 100 ? size : undefined;
    this.#frozen &&= { ...this.#frozen, width: size.width / scale, height: size.height / scale };
    this.reports.looked();
    this.reports.zoomed();
  }

  hover(cell: Cell | undefined): void {
    if (sameCell(cell, this.hovered)) return;
    this.hovered = cell;
    this.reports.looked();
  }

  look(camera: Camera): void {
    if (this.#frozen) return;
    this.#camera = camera;
    this.hovered = undefined;
    this.reports.looked();
  }

  zoom(factor: number, from?: Point, to?: Point): void {
    if (this.viewport) this.look(moved(this.viewport, factor, from, to));
    if (!from) this.reports.zoomed();
  }

  lookAtHorse(): void {
    if (this.viewport) this.look(closeUp(this.viewport, cellAt(this.subject.board.horses, 0)));
  }

  /** Pans a zoomed board so that a cell can be seen. */
  keepInView(cell: Cell): void {
    const { viewport } = this;
    // A stair is reached from the two below it, which must be seen too.
    if (viewport?.shape === "row") this.look({ ...this.#camera, centre: [0, cell[1] - 1] });
    else if (viewport && !inView(viewport, pointOf(viewport, cell)))
      this.look({ ...this.#camera, centre: placeOfCell(viewport, cell) });
  }

  /** The nearest piece within `slack` pixels of its edge. */
  pieceAt(point: Point, slack: number): Piece | undefined {
    const { viewport } = this;
    const { board, isFixed } = this.subject;
    if (!viewport || isFixed) return undefined;
    let nearest: Piece | undefined;
    let least = pieceRadius(viewport) + slack;
    for (const piece of piecesOf(board)) {
      const { left, top } = piecePoint(viewport, cellOf(board, piece), board.target);
      const distance = Math.hypot(left - point.left, top - point.top);
      if (distance < least) [nearest, least] = [piece, distance];
    }
    return nearest;
  }

  pickUp(piece: Piece, by: Grip["by"]): void {
    const { board, isFixed } = this.subject;
    if (isFixed) return;
    this.#frozen = by === "pointer" ? this.viewport : undefined;
    this.#grip = { piece, by, home: cellOf(board, piece) };
    this.hovered = undefined;
    this.reports.looked();
  }

  carryTo(cell: Cell): void {
    if (this.#grip) this.reports.move(this.#grip, cell);
  }

  putDown(): void {
    if (!this.#grip) return;
    this.#grip = undefined;
    this.#frozen = undefined;
    this.reports.looked();
  }

  putBack(): void {
    if (this.#grip) this.carryTo(this.#grip.home);
    this.putDown();
  }

  toggle(kind: "horses" | "walls", cell: Cell): void {
    if (!this.subject.isFixed) this.reports.toggle(kind, cell);
  }

  /**
   * A click on a cell, near a piece or not. On the board it means that very cell, however large the
   * piece's hit area; off the board, where a horse may be parked, it means the horse.
   */
  tap(cell: Cell, near: Piece | undefined): void {
    const { board } = this.subject;
    const isOnBoard = within(cell, board.target);
    this.reports.tap(isOnBoard || typeof near !== "number" ? cell : cellOf(board, near));
  }
}
