import { bilingual } from "../../../text/language.ts";

export const programWords = bilingual(
  {
    how: "怎么找错",
    ways: { run: "运行和评测", ask: "回答问题找错" },
    loading: "正在打开编辑器…",
    offline: "这个离线文件里没有编译器，不能运行程序，完整版的才有。回答几个问题也能找错。",
    failed: "没能下载编辑器，暂时不能运行程序。回答几个问题也能找错。",
    alone: {
      offline: "这个离线文件里没有编译器，不能运行程序，完整版的才有。",
      failed: "没能下载编辑器，暂时不能运行程序。",
    },
  },
  {
    how: "How to find it",
    ways: { run: "Run and judge", ask: "Answer questions" },
    loading: "Opening the editor…",
    offline:
      "This offline file has no compiler, so it cannot run your program. The full one can. A few questions can still find the mistake.",
    failed:
      "The editor could not be downloaded, so your program cannot run now. A few questions can still find the mistake.",
    alone: {
      offline: "This offline file has no compiler, so it cannot run a program. The full one can.",
      failed: "The editor could not be downloaded, so a program cannot run now.",
    },
  },
);
