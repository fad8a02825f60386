// The coach's tab and the worksheet. Marking brings its own words.
import { bilingual } from "../../../text/language.ts";

export const coachWords = bilingual(
  {
    name: "给教练",
    jobs: { marking: "批改作业", worksheet: "练习纸", pack: "数据包" },
    offline: "这个离线文件里没有编译器，不能批改，完整版的才有。",
    failed: "没能下载批改工具。",

    another: "换一套",
    setNumber: (seed: number) => `第 ${seed} 套`,
    seed: "随机种子",
    aboutSeed: "换一个数，就是另一套。同一个数，每次都是同一套。",
    badSeed: "随机种子应该是 0 到 4294967295 之间的整数。",
    packAbout: (problem: string) =>
      `“${problem}”的 10 个测试点。文件是按洛谷、Hydro 和 HUSTOJ 的说明排的，不过还没有在这些网站上试过。`,
    ruledOut: "包含 A 被控制、马在 A 上的数据",
    download: "下载数据包",
    mistakes: "常见错误：点名字，就在棋盘上演示",
    seeFix: "看看怎么改",

    sheetAbout: (problem: string) => `“${problem}”的练习纸：一页 A4，六道口算题，从易到难；第二页是答案。`,
    print: "打印或存为 PDF",
    nameLine: "姓名：______________　",
    fillIn: (meaning: string) => `在每个圆圈里写上：${meaning}。`,
    marked: "× 不能走。",
    find: "先给控制点画上 ×。",
    colon: "：",
    keyTitle: (problem: string) => `${problem}：答案`,
  },
  {
    name: "Coach",
    jobs: { marking: "Mark a class", worksheet: "Worksheet", pack: "Tests" },
    offline: "This offline file has no compiler, so it cannot mark. The full one can.",
    failed: "The marking tool could not be downloaded.",

    another: "Another set",
    setNumber: (seed) => `Set ${seed}`,
    seed: "Seed",
    aboutSeed: "Each number gives another set, and always the same one.",
    badSeed: "The seed must be a whole number from 0 to 4294967295.",
    packAbout: (problem) =>
      `Ten tests for “${problem}”. The zip is laid out as the manuals of Luogu, Hydro and HUSTOJ ask, but has not been tried on those sites.`,
    ruledOut: "Include a controlled A, and a horse on A",
    download: "Download the tests",
    mistakes: "Common mistakes: press one to see it on the board",
    seeFix: "See the fix",

    sheetAbout: (problem) =>
      `A worksheet for “${problem}”: six graded boards on one A4 page, and the key on a second.`,
    print: "Print or save as PDF",
    nameLine: "Name: ______________　",
    fillIn: (meaning) => ` In each circle, write ${meaning}.`,
    marked: "× is blocked.",
    find: "Cross out the controlled cells.",
    colon: ": ",
    keyTitle: (problem) => `${problem}: the key`,
  },
);
