// CodeMirror, set up for a short C++ program. Its colours are in panel.css.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  insertTab,
  isolateHistory,
} from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  ChangeSet,
  Compartment,
  EditorState,
  type Extension,
  type Line,
  StateEffect,
  StateField,
  type Text,
  type Transaction,
} from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { LineEdit } from "../../../toolchain/repair.ts";
import { blank } from "./guided/template.ts";

/** Something to say about one line, counted from 1. */
export interface Remark {
  readonly line: number;
  readonly text: string;
  /** What was only seen on a line is no error of that line. */
  readonly severity: "error" | "warning" | "info";
}

export interface EditorListeners {
  /** By the user. With `isAnother`, by a paste that makes up most of the text. */
  changed(text: string, isAnother: boolean): void;
  /** Whether the editor may come to hold this text. */
  allows(text: string): boolean;
  dropped(file: File): void;
  run(): void;
}

const shown = Annotation.define<true>();
const light = StateEffect.define<readonly Line[]>();

const litLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lit, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(light));
    if (!effect) return docChanged ? Decoration.none : lit;
    return Decoration.set(
      effect.value.map(({ from }: Line) => Decoration.line({ class: "cm-lit" }).range(from)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

function isReplacement(transaction: Transaction): boolean {
  let inserted = 0;
  transaction.changes.iterChangedRanges((_from, _to, from, to) => {
    inserted += to - from;
  });
  const kept = transaction.newDoc.length - inserted;
  // A paste into a skeleton, or the first word of a program, loses nothing.
  return (
    transaction.isUserEvent("input") &&
    kept < transaction.startState.doc.length / 2 &&
    inserted > transaction.newDoc.length / 2
  );
}

/** A click on a blank selects it, so that what is typed takes its place. */
const selectingBlanks = EditorState.transactionFilter.of((transaction) => {
  const caret = transaction.selection?.main;
  if (!caret?.empty || transaction.docChanged) return transaction;
  const line = transaction.newDoc.lineAt(caret.head);
  const column = caret.head - line.from;
  // An arrow key must be able to stop beside it.
  const margin = transaction.isUserEvent("select.pointer") ? 0 : 1;
  const start = line.text.lastIndexOf(blank, column - margin);
  const isOn = start >= 0 && start + margin <= column && column <= start + blank.length - margin;
  const anchor = line.from + start;
  return isOn ? [transaction, { selection: { anchor, head: anchor + blank.length } }] : transaction;
});

export class Editor {
  readonly #view: EditorView;
  readonly #wording = new Compartment();
  /** The text that line numbers refer to, and what has been done to it since. */
  #pinned: { readonly doc: Text; readonly changes: ChangeSet } | undefined;

  constructor(text: string, on: EditorListeners) {
    const run = (): boolean => {
      on.run();
      return true;
    };
    // A file takes the place of the text. CodeMirror would put it into the middle.
    const drop = ({ dataTransfer }: DragEvent): boolean => {
      const file = dataTransfer?.files[0];
      if (file) on.dropped(file);
      return file !== undefined;
    };
    this.#view = new EditorView({
      doc: text,
      extensions: [
        lintGutter(),
        lineNumbers(),
        history(),
        cppLanguage,
        syntaxHighlighting(classHighlighter),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
        EditorView.lineWrapping,
        litLines,
        selectingBlanks,
        this.#wording.of([]),
        // Escape and then Tab leaves the editor, as CodeMirror provides.
        keymap.of([
          { key: "Mod-Enter", run },
          { key: "Tab", run: insertTab, shift: indentLess },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.domEventHandlers({ drop }),
        EditorState.changeFilter.of(({ docChanged, newDoc }) => !docChanged || on.allows(newDoc.toString())),
        EditorView.updateListener.of(({ docChanged, changes, transactions }) => {
          if (!docChanged) return;
          this.#pinned &&= { ...this.#pinned, changes: this.#pinned.changes.compose(changes) };
          if (!transactions.some((each) => each.annotation(shown)))
            on.changed(this.text, transactions.some(isReplacement));
        }),
      ],
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Undo brings back what was there. */
  show(text: string): void {
    if (text === this.text) return;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: [isolateHistory.of("full"), shown.of(true)],
      scrollIntoView: true,
    });
  }

  /** If the editor holds this text, a line number means that line of it from now on, wherever edits move it. */
  pin(text: string | undefined): void {
    const { doc } = this.#view.state;
    if (text === this.text) this.#pinned = { doc, changes: ChangeSet.empty(doc.length) };
  }

  word(label: string, whenEmpty: string): void {
    const wording: Extension = [
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      placeholder(whenEmpty),
    ];
    this.#view.dispatch({ effects: this.#wording.reconfigure(wording) });
  }

  /** Remarks stay with their lines while the text around them changes. */
  remark(remarks: readonly Remark[]): void {
    const diagnostics = remarks.map(({ line, text: message, severity }): Diagnostic => {
      const { to, text } = this.#line(line);
      return { from: to - text.trimStart().length, to, message, severity };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** Lights lines and brings the first into view, scrolling the editor alone: on a phone the board must stay put. */
  light(numbers: readonly number[]): void {
    const lines = numbers.map((number) => this.#line(number));
    this.#view.dispatch({ effects: light.of(lines) });
    const [line] = lines;
    if (!line) return;
    this.#view.requestMeasure({
      read: (view) => ({
        block: view.lineBlockAt(Math.min(line.from, view.state.doc.length)),
        box: view.scrollDOM,
      }),
      write({ block, box }) {
        const isSeen = block.top >= box.scrollTop && block.bottom + 8 <= box.scrollTop + box.clientHeight;
        if (!isSeen) box.scrollTop = block.top - (box.clientHeight - block.height) / 2;
      },
    });
  }

  /** As if the user had typed it all, in one step to undo. A line that becomes empty is removed. */
  replaceLines(edits: readonly LineEdit[]): void {
    const { length } = this.#view.state.doc;
    const changes = edits.map(({ line, text: insert }) => {
      const { from, to } = this.#line(line);
      return insert.trim() ? { from, to, insert } : { from, to: Math.min(to + 1, length) };
    });
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** Puts the cursor on a line, ready to mend it. */
  goTo(number: number): void {
    const { to } = this.#line(number);
    this.#view.dispatch({
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(to, { y: "center" }),
    });
    this.#view.focus();
  }

  /** Selects the first place where `wanted` stands, ready to be typed over. */
  selectFirst(wanted: string): void {
    const anchor = this.text.indexOf(wanted);
    // First, since on a phone the focus enlarges the text.
    this.#view.focus();
    if (anchor >= 0)
      this.#view.dispatch({
        selection: { anchor, head: anchor + wanted.length },
        effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      });
  }

  focus(): void {
    this.#view.focus();
  }

  #line(number: number): Line {
    const { doc } = this.#view.state;
    const then = this.#pinned?.doc ?? doc;
    const { from } = then.line(Math.max(1, Math.min(number, then.lines)));
    return doc.lineAt(this.#pinned?.changes.mapPos(from, 1) ?? from);
  }
}
