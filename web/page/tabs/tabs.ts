import type { Scene } from "../../scene/scene.ts";
import type { Tab } from "../app.ts";
import { coach } from "./coach/tab.ts";
import { explore } from "./explore/tab.ts";
import { learn } from "./learn/tab.ts";
import { workbench } from "./workbench/tab.ts";

export const programTab = workbench;

export const tabs: readonly Tab[] = [explore, learn, programTab, coach];

export function tabNamed(id: string): Tab {
  return tabs.find((tab) => tab.id === id) ?? explore;
}

export function tabFor(scene: Scene): Tab {
  return tabs.find((tab) => tab.claims?.(scene)) ?? explore;
}
