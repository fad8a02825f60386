// The tutorial, with the page's own listing, the list of next problems and the program to mend written into it.
import { readdirSync, readFileSync } from "node:fs";
import { linesOf } from "../web/listings/lines.ts";
import { nextProblems, nextWords } from "../web/page/tabs/learn/next-words.ts";
import { packProgram } from "../web/page/tabs/workbench/link-code.ts";
import { packListing } from "./listings.js";

/** @type {Record<import("../web/text/language.ts").Language, string>} */
const articles = { zh: "index.html", en: "en.html" };

const toMend = "web/tutorial/to-mend.txt";

/**
 * @param {import("../web/listings/lines.ts").Token} token
 * @returns {string}
 */
function tokenHtml({ text, kind }) {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return kind === "plain" ? escaped : `<span class="${kind}">${escaped}</span>`;
}

/**
 * @param {import("../web/text/language.ts").Language} language
 * @returns {string}
 */
function article(language) {
  const lines = linesOf(packListing("web/listings/pawn/pull.cpp"), language).map(
    ({ tokens }) => `<span>${tokens.map(tokenHtml).join("")}\n</span>`,
  );
  const problems = nextProblems(language).map(
    ({ address, name, change }) =>
      `<li><a href="${address}">${name}</a>${nextWords[language].colon}${change}</li>`,
  );
  return readFileSync(`web/tutorial/${articles[language]}`, "utf8")
    .replace("<!-- the listing -->", () => `<pre class="listing"><code>${lines.join("")}</code></pre>`)
    .replace("THE-PROGRAM-TO-MEND", packProgram(readFileSync(toMend, "utf8")))
    .replace("<!-- the next problems -->", () => `<ol>${problems.join("\n")}</ol>`);
}

/** @returns {Map<string, () => string | Uint8Array>} The making of each file, by its name. */
export function tutorialFiles() {
  const files = new Map();
  for (const name of readdirSync("web/tutorial")) files.set(name, () => readFileSync(`web/tutorial/${name}`));
  files.set("listing.css", () => readFileSync("web/listings/listing.css"));
  for (const language of /** @type {const} */ (["zh", "en"]))
    files.set(articles[language], () => article(language));
  return files;
}
