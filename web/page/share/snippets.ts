// What an author pastes. Each works exactly as it is copied.

import { version } from "../../../package.json";
import { hidesAnswer } from "../../present/hiding.ts";
import { wordsOf } from "../../problems/words.ts";
import { encodeScene, tagNames } from "../../scene/codec.ts";
import { type Carried, encodeHash } from "../../scene/link.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Language, languageTags } from "../../text/language.ts";
import { unmarked } from "../../text/marks.ts";

export const offlineName = "guohezu.html";
export const scriptName = "guohezu.js";

const privateHost =
  /^(\[.*\]|[^.]*|.*\.(localhost|local|lan|internal)|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

/** Whether readers elsewhere can reach this address. */
export function isPublic({ protocol, hostname }: URL): boolean {
  return protocol.startsWith("http") && !privateHost.test(hostname);
}

function boardTag(scene: Scene, readonly: boolean, language: Language): string {
  // A tag cannot be in the middle of a quiz, but it can keep the answer hidden.
  const told: Scene = hidesAnswer(scene) ? { ...scene, view: "bare" } : scene;
  const attributes = encodeScene(told, tagNames).map(([name, value]) => ` ${name}="${value}"`);
  const fallback = unmarked(wordsOf(scene.problem, language).statement);
  return `<guohezu-board${attributes.join("")}${readonly ? " readonly" : ""}>${fallback}</guohezu-board>`;
}

/** `site` is the folder that holds guohezu.js, or nothing if the author must host it. */
export function tagSnippet(
  scene: Scene,
  readonly: boolean,
  language: Language,
  site: URL | undefined,
): string {
  return `<script src="${site ? new URL(scriptName, site) : scriptName}"></script>\n${boardTag(scene, readonly, language)}`;
}

/** The package is in no registry. Only on GitHub Pages does a site's address say where its repository is. */
export function installCommand(site: URL | undefined): string | undefined {
  const [, user, repository] = `${site}`.match(/\/\/([\w-]+)\.github\.io\/([\w.-]+)\/(index\.html)?$/) ?? [];
  return user && `npm install --allow-git=root git+https://github.com/${user}/${repository}.git`;
}

export const tarballCommand = `npm install ./guohezu-${version}.tgz`;

export function packageSnippet(scene: Scene, readonly: boolean, language: Language): string {
  return `<script type="module">import "guohezu/element";</script>\n${boardTag(scene, readonly, language)}`;
}

export function frameSnippet(
  scene: Scene,
  readonly: boolean,
  language: Language,
  page: URL | undefined,
  exercise?: Carried,
): string {
  const address = `${page ?? offlineName}?embed&lang=${languageTags[language]}${readonly ? "&readonly" : ""}#${encodeHash(scene, exercise)}`;
  const title = wordsOf(scene.problem, language).name;
  return `<iframe src="${address.replaceAll("&", "&amp;")}" title="${title}" width="100%" height="${exercise ? 760 : 600}" frameborder="0" allow="clipboard-write"></iframe>`;
}
