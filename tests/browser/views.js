// Every view of the page that needs no compiler: its link, the way on from there, and words that only it shows.

import { mistakeWords } from "../../web/judge/mistake-words.ts";
import { animationWords } from "../../web/page/share/animation/words.ts";
import { shareWords } from "../../web/page/share/words.ts";
import { classWords } from "../../web/page/tabs/coach/marking/words.ts";
import { coachWords } from "../../web/page/tabs/coach/words.ts";
import { exploreWords } from "../../web/page/tabs/explore/words.ts";
import { nextWords } from "../../web/page/tabs/learn/next-words.ts";
import { learnWords } from "../../web/page/tabs/learn/words.ts";
import { interviewWords } from "../../web/page/tabs/workbench/interview/words.ts";
import { panelWords } from "../../web/page/tabs/workbench/panel-words.ts";
import { programWords } from "../../web/page/tabs/workbench/words.ts";
import { pageWords } from "../../web/page/words.ts";
import { methodWords } from "../../web/present/lessons/method-words.ts";
import { unmarked } from "../../web/text/marks.ts";
import { box, expect, press } from "./fixtures.js";

/** A step is a button's name, or a function of the page. */
export function viewsIn(language) {
  const [whole, explore, learn, diagnose, coach, share] = [
    pageWords,
    exploreWords,
    learnWords,
    interviewWords,
    coachWords,
    shareWords,
  ].map((words) => words[language]);
  const either = (zh, en) => (language === "zh" ? zh : en);
  const unfold = (name) => (page) => page.locator("summary", { hasText: name }).click();
  const type = (text) => (page) => box(page).fill(text);
  const findMistake = either("写程序 · 找错", "Write · Debug");
  const interview = [findMistake, programWords[language].ways.ask];
  const shared = (tab, way, shows) => [
    "lesson=pull&step=20",
    [share.title, share.tabs[tab], share.ways[way]],
    shows,
  ];
  return {
    "the first screen": ["", [], explore.toProgram[1]],
    "the folds": ["cell=4,6", [unfold(whole.more), unfold(whole.statement)], explore.format],
    "several cases and an error": ["view=path", [type("6 6 3 3\n99 99 4 4"), type("6 x")], "“x”"],
    "a map": ["target=100000,100000&horses=5,5", [], /60,?20\d/],
    "the gallery": ["lesson=enumerate&step=5", [], learn.smallExample],
    "a listing": ["lesson=dfs&step=9", [], learn.timesOut],
    "the tree": ["target=3,2&horses=9,9&lesson=memo&step=9", [learn.topics.tree], /^2,1/],
    "the method": ["lesson=pull", [learn.topics.method], unmarked(methodWords[language].lead)],
    "the chart": ["problem=stairs&lesson=dfs&step=4", [learn.topics.time], learn.oneSecond],
    "the types": ["lesson=pull&step=8", [learn.topics.type], learn.tryType.exact],
    "what next": ["lesson=formula", [learn.topics.next], nextWords[language].onward],
    "a greedy walk": ["problem=triangle&view=path&path=1&cell=2,1", [], /28/],
    "another problem's method": [
      "problem=toll&lesson=pull",
      [learn.topics.method],
      methodWords[language].breaking,
    ],
    "tall stairs": [
      "problem=stairs&lesson=pull",
      [learn.whyBig, learn.tryType.exact],
      "12200160415121876738",
    ],
    "the quiz": ["lesson=pull", [either("我来填", "Your turn")], either("确定", "Check")],
    "full screen": ["lesson=pull&step=20", [whole.fullScreen], whole.leaveFullScreen],
    "the editor": ["", [findMistake], panelWords[language].private],
    "the interview": ["", interview, diagnose.run],
    "the checklist": ["", [...interview, diagnose.crashes], unmarked(diagnose.checklist[0])],
    "a mistake": ["target=4,5&horses=1,4&mistake=edge-ones", [], mistakeWords[language]["edge-ones"].name],
    marking: ["", [coach.name], classWords[language].about],
    "the worksheet": ["", [coach.name, coach.jobs.worksheet], coach.print],
    "the test pack": ["", [coach.name, coach.jobs.pack], coach.download],
    "a demonstration": ["", [coach.name, coach.jobs.pack, mistakeWords[language].int32.name], coach.seeFix],
    "a tag to share": shared("authors", "tag", share.about.tag),
    "a picture to share": shared("picture", "picture", share.copyPicture),
    "an animation to share": shared("picture", "animation", animationWords[language].download),
    "a table to share": shared("authors", "table", share.about.table),
  };
}

export async function openView(page, open, [hash, steps, shows]) {
  await open(hash);
  for (const step of steps) await (typeof step === "string" ? press(page, step) : step(page));
  await expect(page.getByText(shows).filter({ visible: true }).first()).toBeVisible();
}
