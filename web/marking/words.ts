// What the page and the command say about a class.
import { bilingual } from "../text/language.ts";
import { mostSourceBytes } from "../toolchain/limits.ts";
import type { ClassRefused, Skipped } from "./gather.ts";
import { mostFiles, mostMegabytes, mostPrograms } from "./limits.ts";

const kilobytes = mostSourceBytes >> 10;

export const markingWords = bilingual(
  {
    columns: ["姓名", "分数", "结果", "错误", "出错的输入", "行号", "说明", "文件"],
    pupil: "姓名",
    total: "总分",
    absent: "未交",
    waiting: "还没批改",
    undecided: "待确认",
    perhaps: (pupil: string) => `${pupil}（待确认）`,
    unexplained: "还没有找错",
    unfit: "看不出是哪道题，或者这里没有这道题",
    unscored: "没有计分",
    remarkOn: (problem: string) => `${problem}的说明`,
    because: (file: string, reason: string) => `${file}（${reason}）`,
    cards: "成绩条",
    points: (score: number) => `${score} 分`,
    failingInput: "出错的输入",
    boardKey: "× 是控制点",
    failsElsewhere: (verdict: string) => `满分，但别的输入不对：${verdict}`,
    noPrograms: "没有找到能批改的程序（.cpp、.cc、.cxx 或 .c 文件）。",
    reasons: {
      hidden: "隐藏的文件或文件夹",
      empty: "空文件夹",
      "test-data": "在测试数据的文件夹里",
      "only-exe": "编译好的程序，不是源代码",
      archive: "压缩包，请先解压",
      "not-source": "不是 .cpp、.cc、.cxx 或 .c 文件",
      "other-language": "只能批改 C 和 C++",
      "too-long": `超过了 ${kilobytes} KB`,
      "not-text": "内容不是源代码",
      unreadable: "读不出来",
    } satisfies Record<Skipped["reason"], string>,
    refusals: {
      "too-many": `程序超过了 ${mostPrograms} 份，或者文件一共超过了 ${mostFiles} 个。请分几次批改。`,
      "too-large": `程序一共超过了 ${mostMegabytes} MB（zip 按解压后的大小算）。请只留下学生的程序。`,
      "bad-zip": "这个 zip 打不开：它可能坏了，或者其实是别的格式。请先解压，再批改文件夹。",
      "bad-class": "这个文件打不开：它不是用“保存这个班”存的，或者已经坏了，或者是更新的版本存的。",
      "locked-zip": "这个 zip 有密码。请先解压，再批改文件夹。",
    } satisfies Record<ClassRefused["cause"], string>,
  },
  {
    columns: ["Name", "Score", "Verdict", "Mistake", "Failing input", "Line", "Finding", "File"],
    pupil: "Name",
    total: "Total",
    absent: "Not handed in",
    waiting: "Not marked yet",
    undecided: "To be confirmed",
    perhaps: (pupil) => `${pupil} (to be confirmed)`,
    unexplained: "Faults not looked for yet",
    unfit: "fits no problem that we have",
    unscored: "Not scored",
    remarkOn: (problem) => `${problem}: remarks`,
    because: (file, reason) => `${file} (${reason})`,
    cards: "Pupils' report cards",
    points: (score) => `${score} points`,
    failingInput: "The failing input",
    boardKey: "× is controlled",
    failsElsewhere: (verdict) => `Full marks, but fails elsewhere: ${verdict}`,
    noPrograms: "There is no program to mark: a .cpp, .cc, .cxx or .c file.",
    reasons: {
      hidden: "a hidden file or folder",
      empty: "an empty folder",
      "test-data": "in the folder of test data",
      "only-exe": "a compiled program, and not its source",
      archive: "an archive: unpack it first",
      "not-source": "not a .cpp, .cc, .cxx or .c file",
      "other-language": "only C and C++ can be marked",
      "too-long": `over ${kilobytes} KB`,
      "not-text": "what it holds is not source code",
      unreadable: "it could not be read",
    },
    refusals: {
      "too-many": `That is more than ${mostPrograms} programs, or ${mostFiles} files in all. Mark them in parts.`,
      "too-large": `The programs take more than ${mostMegabytes} MB, unpacked. Keep only the pupils' programs.`,
      "bad-zip":
        "That zip cannot be opened: it is damaged, or in another format. Unpack it, and mark the folder.",
      "bad-class": "That file was not made by “Save class”, or is damaged, or is from a later version.",
      "locked-zip": "That zip has a password. Unpack it, and mark the folder.",
    },
  },
);
