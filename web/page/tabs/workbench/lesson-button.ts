// From the editor to a lesson, and back to the same board.
import { nothing } from "lit/html.js";
import { button } from "../../../element/controls.ts";
import type { Teaching } from "../../../judge/finding-wording.ts";
import type { App } from "../../app.ts";
import { goOnFrom } from "../../back-button.ts";
import { comeFromProgram } from "../../state/studying.ts";
import { lessonOn } from "../../teaching.ts";
import { inputOnBoard } from "./exhibit.ts";
import { putOnBoard } from "./judging.ts";
import { panelWords } from "./panel-words.ts";

/** An exercise in an article has no lessons. */
export function lessonButton(app: App, teaching: Teaching | undefined, input?: string): unknown {
  if (!teaching || app.isEmbedded) return nothing;
  const words = panelWords[app.language];
  const visit = (): void =>
    goOnFrom(app, () =>
      app.dispatch(
        putOnBoard(inputOnBoard(app.state)),
        ...lessonOn(app, teaching, input),
        comeFromProgram(true),
      ),
    );
  return button(teaching === "best-path" ? words.toBestPath : words.toLesson, visit);
}
