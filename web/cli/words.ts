// The guohezu command.
import { problemIds } from "../engine/ids.ts";
import { problemWords } from "../problems/words.ts";
import { bilingual, type Language } from "../text/language.ts";

function listProblems(language: Language): string {
  const lines = problemIds.map((id) => {
    const { name, judge } = problemWords[id][language];
    return `  ${id.padEnd(10)}${name} (${judge})`;
  });
  return lines.join("\n");
}

export const cliWords = bilingual(
  {
    usage: `用法：
  guohezu [文件] [--format horse|grid|walls] [--mod P]
      每组数据输出一行路径条数。不给文件就读标准输入。
  guohezu [文件] --problem 题目
      输出这道题的正确答案。
  guohezu explain [--json] N M HX HY 输出
      哪种错误会让程序这样输出。
  guohezu check [--problem 题目] [--encoding gbk] [--json] 文件.cpp
      编译这个程序，在沙箱里运行并测试。也可以是 .cc、.cxx 或 .c 文件。
  guohezu check [--problem 题目] [--json] [--time-limit 秒] [--name 名字] -- 命令...
      测试一条命令。它可以用标准输入输出，也可以用文件 名字.in 和 名字.out；名字默认是 knight。
  guohezu mark 文件夹 [--problem 题目|any] [--roster 名单] [--io files|standard] [--encoding gbk] [--json] [--output 文件]
      批改文件夹（或 zip）里的每个 C 和 C++ 程序，输出 CSV。any 会自动分题，一人一行。
      --io files：X.cpp 必须读 X.in、写 X.out。不写 --io 时，一道题多数程序这样做，就这样要求。
      名单是一个文本文件，一行一个学生。
      --output 的文件名以 .html 结尾，就写成每个学生的成绩条。
  guohezu pack [--problem 题目] [--ruled-out] [--seed N] 文件.zip
      生成 10 个测试点。--ruled-out 会加入 A 被控制的数据。

题目（默认是第一个）：
${listProblems("zh")}

退出状态：0 成功；1 check 发现了错误；2 输入有误。`,
    seeHelp: "用 guohezu --help 查看用法。",
    badOption: (name: string, value: string, wanted: string) =>
      `${name} 不能是“${value}”，应该是 ${wanted}。`,
    range: (low: number, high: number) => `${low} 到 ${high} 之间的数`,
    notForProblem: (option: string, problem: string) => `${option} 不能和 --problem ${problem} 一起用。`,
    oneFile: "一次只能读一个文件。",
    cannotRead: (file: string, why: string) => `读不了 ${file}：${why}`,
    cannotWrite: (file: string, why: string) => `写不了 ${file}：${why}`,
    systemErrors: {
      ENOENT: "找不到。",
      ENOSPC: "磁盘满了。",
      EPIPE: "管道的另一头已经关闭。",
      EBUSY: "别的程序（比如 Excel）正开着它。",
      EISDIR: "这是一个文件夹。",
      EACCES: "没有权限，或者它不是可执行文件。",
    } as Record<string, string>,
    garbled: (file: string, encoding = "UTF-8") =>
      `${file} 不是 ${encoding} 编码，里面的汉字成了乱码。${encoding === "gbk" ? "" : "Dev-C++ 存的文件，请加上 --encoding gbk。"}`,
    inCase: (place: number) => `第 ${place} 组数据：`,
    theOutput: "标准输出",
    formatFits: (format: string) => `加上 --format ${format} 就能读。`,
    checkInstead: "要测试它，请用 guohezu check。",
  },
  {
    usage: `Usage:
  guohezu [FILE] [--format horse|grid|walls] [--mod P]
      Prints a count for each case. Reads standard input without FILE.
  guohezu [FILE] --problem ID
      Prints what a right program for that problem prints.
  guohezu explain [--json] N M HX HY PRINTED
      Names the mistakes that make a program print PRINTED.
  guohezu check [--problem ID] [--encoding gbk] [--json] FILE.cpp
      Compiles a program, and tests it in a sandbox. Also .cc, .cxx and .c.
  guohezu check [--problem ID] [--json] [--time-limit SECONDS] [--name NAME] -- COMMAND...
      Tests a command. It may use the standard streams, or NAME.in and NAME.out: knight by default.
  guohezu mark FOLDER [--problem ID|any] [--roster FILE] [--io files|standard] [--encoding gbk] [--json] [--output FILE]
      Marks every C and C++ program in a folder or a zip, and prints CSV. With any, it tells
      each file's problem, and a pupil has one row. A FILE that ends in .html gets the pupils' report cards.
      --roster gives the pupils' names, one a line.
      With --io files, X.cpp must read X.in and write X.out. By default it must where most of the class's do.
  guohezu pack [--problem ID] [--ruled-out] [--seed N] FILE.zip
      Writes ten tests. --ruled-out adds inputs with a controlled A.

Problems, of which the first is the default:
${listProblems("en")}

Exit status: 0 on success, 1 when check finds a failure, 2 on bad input.`,
    seeHelp: "See guohezu --help.",
    badOption: (name, value, wanted) => `${name} cannot be “${value}”: it must be ${wanted}.`,
    range: (low, high) => `a number from ${low} to ${high}`,
    notForProblem: (option, problem) => `${option} does not go with --problem ${problem}.`,
    oneFile: "Give one file at a time.",
    cannotRead: (file, why) => `Cannot read ${file}: ${why}`,
    cannotWrite: (file, why) => `Cannot write ${file}: ${why}`,
    systemErrors: {
      ENOENT: "not found.",
      ENOSPC: "the disk is full.",
      EPIPE: "the other end of the pipe is closed.",
      EBUSY: "another program, such as Excel, has it open.",
      EISDIR: "it is a folder.",
      EACCES: "permission denied, or it is not executable.",
    },
    garbled: (file, encoding = "UTF-8") =>
      `${file} is not ${encoding}, so part of it is garbled.${encoding === "gbk" ? "" : " For Chinese that Dev-C++ saved, add --encoding gbk."}`,
    inCase: (place) => `Case ${place}: `,
    theOutput: "the output",
    formatFits: (format) => ` It reads with --format ${format}.`,
    checkInstead: " To test it, use guohezu check.",
  },
);
