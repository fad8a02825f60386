// The lessons tab.
import { bilingual } from "../../../text/language.ts";

export const learnWords = bilingual(
  {
    lessonsLabel: "方法",
    advanced: "进阶，初学不用看",
    onward: "接着看",
    topics: {
      gallery: "并排看",
      listing: "程序",
      method: "四个问题",
      tree: "递归树",
      time: "为什么超时",
      type: "为什么开 long long",
      next: "接下来",
    },

    smallExample: "小例子：没有马，走到 (2, 3)",
    thisBoard: "现在的棋盘",
    noGroups: "这个棋盘上，卒没有“最后一步”可以比：换一个走得通的棋盘看看。",
    fromAbove: (amount: string) => `最后一步从<a>上面</a>来：<a>${amount}</a> 条`,
    fromLeft: (amount: string) => `最后一步从<l>左边</l>来：<l>${amount}</l> 条`,
    pathName: (place: string) => `第 ${place} 条路径`,
    whyAdd: (above: string, left: string, all: string) =>
      `每条路径都恰好属于其中一组，不重不漏，所以一共 <a>${above}</a> + <l>${left}</l> = <b>${all}</b> 条。`,

    timesOut: "会超时",
    overflows: "N 大了会溢出",
    version: "程序的写法",
    versions: { cpp: "C++", big: "C++ 高精度", py: "Python", pas: "Pascal" },
    usesInt: "这个程序用的是 int，棋盘一大就会溢出，拿不到满分。",
    useLongLong: "改回 long long",
    programHidden: "完整的程序先藏着，自己想一想。",
    backToProgram: "← 回去写程序",
    showProgram: "显示程序",
    copyProgram: "复制程序",
    editProgram: "改一改，运行",
    listingLabel: "完整程序",
    judgeOnly: "程序是按原题写的，现在这个棋盘超出了原题的范围。",

    chart: "搜索和填表的步数随棋盘变大的曲线",
    chartSize: (isRow: boolean) => `横轴：${isRow ? "楼梯的级数" : "棋盘的行数"}；纵轴：步数`,
    search: "搜索",
    table: "填表",
    oneSecond: "评测机 1 秒",
    marked: "圆点是这个棋盘",
    cost: (calls: string, cells: string, time: string) =>
      `这个输入：深搜要 <b>${calls}</b> 步，填表只要 <b>${cells}</b> 步。评测机一秒大约走 1 亿步，深搜要<b>${time}</b>。`,
    tooSmall: "这个输入的走法不多，深搜也很快，看不出差别。",
    instant: "不到 0.01 秒",
    about: (amount: string, unit: string) => `大约 ${amount} ${unit}`,
    timeUnits: ["秒", "分钟", "小时", "天", "年"],
    tryLargest: "换一个大的试试",

    whyBig: "为什么要高精度",
    fitsQuestion: "表里的数越来越大，int 装得下吗？",
    typeNotes: {
      int32:
        "int 最大是 2147483647。再大就装不下了（溢出），存进去的数是错的，还可能变成负数。红色的点就是装不下的。",
      int64: "long long 最大是 9223372036854775807，有 19 位。再大的数它也装不下，那就要用高精度。",
      exact: "高精度就是把数的每一位存进数组，像列竖式一样逐位相加、满十进一，多大的数都装得下。",
    },
    tryType: { int32: "看看 int 溢出", int64: "看看 long long 溢出", exact: "列竖式算" },
  },
  {
    lessonsLabel: "Method",
    advanced: "Advanced",
    onward: "Go on",
    topics: {
      gallery: "Side by side",
      listing: "Program",
      method: "The method",
      tree: "Call tree",
      time: "Why it times out",
      type: "Why long long",
      next: "Next",
    },

    smallExample: "Example: no horse, to (2, 3)",
    thisBoard: "This board",
    noGroups: "No path on this board has a last move to compare. Try a board that the pawn can cross.",
    fromAbove: (amount) => `Last move from <a>above</a>: <a>${amount}</a>`,
    fromLeft: (amount) => `Last move from the <l>left</l>: <l>${amount}</l>`,
    pathName: (place) => `Path ${place}`,
    whyAdd: (above, left, all) =>
      `Each path is in exactly one group, so there are <a>${above}</a> + <l>${left}</l> = <b>${all}</b>. `,

    timesOut: "Times out",
    overflows: "Overflows for large N",
    version: "Version of the program",
    versions: { cpp: "C++", big: "C++, big integers", py: "Python", pas: "Pascal" },
    usesInt: "This program uses int, which overflows on a large board and loses points.",
    useLongLong: "Use long long",
    programHidden: "The whole program is hidden, so that you can think first.",
    backToProgram: "← Back to my program",
    showProgram: "Show the program",
    copyProgram: "Copy",
    editProgram: "Edit and run",
    listingLabel: "The whole program",
    judgeOnly: "The program is for the judge's problem, and this board goes past its statement.",

    chart: "Steps of the search and of the table, against the size of the board",
    chartSize: (isRow) => `Steps against the number of ${isRow ? "stairs" : "rows"}`,
    search: "search",
    table: "table",
    oneSecond: "one second",
    marked: "Dots: this board",
    cost: (calls, cells, time) =>
      `On this board the search takes <b>${calls}</b> steps and the table <b>${cells}</b>. At a judge's 100 million steps a second, the search needs <b>${time}</b>.`,
    tooSmall: " This board has so few ways to go that the search is quick too.",
    instant: "under 0.01 seconds",
    about: (amount, unit) => `about ${amount} ${unit}${amount === "1" ? "" : "s"}`,
    timeUnits: ["second", "minute", "hour", "day", "year"],
    tryLargest: "Try a large one",

    whyBig: "Why big integers",
    fitsQuestion: "The numbers in the table grow and grow. Does an int hold them?",
    typeNotes: {
      int32:
        "Past 2147483647 an int overflows, and usually wraps round, even to a negative. If only a cell on the way overflows and the answer fits, the result tends to come out right. It is still undefined behaviour in C++, and some judges stop on it.",
      int64:
        "A long long holds up to 9223372036854775807, which has 19 digits. Past that it overflows too, and you need big integers.",
      exact:
        "A big integer keeps each digit in an array, and adds column by column with carries, as on paper. It holds a number of any size.",
    },
    tryType: { int32: "See int overflow", int64: "See long long overflow", exact: "Add in columns" },
  },
);
