// The page around the board: its heading and its notices.
import { bilingual } from "../text/language.ts";

export const pageWords = bilingual(
  {
    problems: "题目",
    passed: "已经通过",
    tabs: "要做什么",
    statement: "输入格式和细则",
    inputRule: (input: string) => `<b>输入：</b>${input}可以把题面里的样例整个贴进来，也可以把文件拖进来。`,
    coordinates: (first: number) =>
      `<b>坐标：</b>(x, y) 是第 x 行第 y 列，和程序里的 f[x][y] 一样。起点是 (${first}, ${first})。`,
    tutorial: "教程",
    fullScreen: "全屏",
    leaveFullScreen: "退出全屏",
    otherLanguage: "English",
    switchTheme: "切换浅色和深色",
    openFull: "打开完整页面",
    damagedLink: "这个链接有一部分读不出来，其余的已经打开。",
    linkTooLong: "这个棋盘太大，链接装不下。可以把它存成文本，以后再拖进来。",
    saveBoard: "保存棋盘",
    homework: "这是作业，所以不给完整的程序和改法。",
    more: "更多",
    retry: "再试一次",
    outdated: "可能是网站刚更新过。",
    reload: "刷新网页",
  },
  {
    problems: "Problems",
    passed: "passed",
    tabs: "What to do",
    statement: "Input format and fine print",
    inputRule: (input) =>
      `<b>Input:</b> ${input} You can paste the judge's sample whole, or drop a file on the page.`,
    coordinates: (first) =>
      `<b>Coordinates:</b> (x, y) is row x and column y, as in a program's f[x][y]. The start is (${first}, ${first}).`,
    tutorial: "Tutorial",
    fullScreen: "Full screen",
    leaveFullScreen: "Leave full screen",
    otherLanguage: "中文",
    switchTheme: "Switch between light and dark",
    openFull: "Open the full page",
    damagedLink: "Part of this link could not be read. The rest is shown.",
    linkTooLong: "This board is too large for a link. Save it as text, and drop that here later.",
    saveBoard: "Save the board",
    homework: "This is homework, so the programs and the edits are withheld.",
    more: "More",
    retry: "Try again",
    outdated: "The site may have just been updated.",
    reload: "Reload the page",
  },
);
