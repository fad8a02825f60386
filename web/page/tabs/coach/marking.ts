// The way to the part that marks a class.
import type { App } from "../../app.ts";
import { OnDemand } from "../../on-demand.ts";
import { obstacleLine } from "../../widgets.ts";
import { coachWords } from "./words.ts";

export const marker = new OnDemand<typeof import("./marking/panel.ts")>("marking");

export function markingView(app: App): unknown {
  return marker.part(app)?.panel(app) ?? obstacleLine(app, marker, coachWords[app.language]);
}
