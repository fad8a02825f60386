import { expect, test } from "vitest";
import { readConsole } from "../../../web/judge/console.ts";
import { isPublic } from "../../../web/page/share/snippets.ts";

const footer = (status) =>
  `\r\n--------------------------------\r\nProcess exited after 3.021 seconds with return value ${status}\r\n请按任意键继续. . .`;

test.each([
  ["-1", { kind: "printed", printed: "-1" }],
  [" １２ \n", { kind: "printed", printed: "12" }],
  [`19 20 3 1\r\n5.64774e+010${footer(0)}`, { kind: "printed", printed: "5.64774e+10" }],
  ["19 20\n3 1\n19请按任意键继续. . .", { kind: "printed", printed: "19" }],
  ["19 20 3 1\n42\nProcess returned 0 (0x0)   execution time : 1.2 s", { kind: "printed", printed: "42" }],
  [`19 20 3 1${footer(3221225477)}`, { kind: "crash" }],
  ["Process returned -1073741819 (0xC0000005)", { kind: "crash" }],
  ["3221225477", { kind: "printed", printed: "3221225477" }],
  [`19 20 3 1${footer(0)}`, { kind: "nothing" }],
  [`19 20 3 1\n1 1 1\n42${footer(0)}`, { kind: "extra" }],
  ["ans=42", { kind: "extra" }],
  ["D:\\oi>a.exe\n请输入：19 20 3 1\n42\nD:\\oi>", { kind: "extra" }],
  ["D:\\oi>a.exe\n19 20 3 1\n\nD:\\oi>", { kind: "nothing" }],
  ["6 6 3 3\n924", { kind: "printed", printed: "924", input: "6 6 3 3" }],
  ["$ ./a\n19 20 3 1\nSegmentation fault (core dumped)\n$", { kind: "crash" }],
  ["19 20 3 1\n段错误 (核心已转储)", { kind: "crash" }],
  ["19 20 3 1\nzsh: segmentation fault  ./a", { kind: "crash" }],
  ["19 20 3 1\n\n进程已结束，退出代码为 -1073741819 (0xC0000005)", { kind: "crash" }],
  ["19 20 3 1\nRuntime error 201 at $00401490", { kind: "crash" }],
  [
    '19 20 3 1\nTraceback (most recent call last):\n  File "D:\\a.py", line 9, in <module>\nIndexError: list index out of range',
    { kind: "crash" },
  ],
  ["D:\\oi>a.exe\n19 20 3 1\n^C\nD:\\oi>", { kind: "printed", printed: "TLE" }],
  ["Traceback (most recent call last):\nKeyboardInterrupt", { kind: "printed", printed: "TLE" }],
  [`19 20 3 1${footer(3221225786)}`, { kind: "printed", printed: "TLE" }],
])("the console %j is read", (pasted, expected) => {
  expect(readConsole(pasted, "19 20 3 1")).toEqual(expected);
});

test.each([
  ["cmd", "D:\\oi>a.exe\r\n", "\r\nD:\\oi>"],
  [
    "cmd from its start",
    "Microsoft Windows [版本 10.0.19045.3803]\n(c) Microsoft Corporation。保留所有权利。\n\nD:\\oi>g++ a.cpp\n\nD:\\oi>a\n",
    "\n\nD:\\oi>",
  ],
  ["cmd, run twice", "D:\\oi>a.exe\n6 6 3 3\n6\n\nD:\\oi>a.exe\n", "\n"],
  ["PowerShell", "PS D:\\信息学\\oi 2> .\\a.exe\n", "\nPS D:\\信息学\\oi 2> "],
  ["bash, with no line break", "li@lab-3:~/oi$ ./a\n", "li@lab-3:~/oi$ "],
  ["bash on Fedora", "[li@lab oi]$ ./a\n", "\n[li@lab oi]$"],
  ["Git Bash", "li@PC MINGW64 /d/oi\n$ ./a\n", "\n\nli@PC MINGW64 /d/oi\n$"],
  ["zsh", "(base) li@MacBook-Air oi % ./a\n", "%\n(base) li@MacBook-Air oi % "],
  ["oh-my-zsh", "➜  oi ./a\n", "\n➜  oi"],
  ["CLion", "D:\\oi\\cmake-build-debug\\oi.exe\n", "\n\nProcess finished with exit code 0\n"],
  ["CLion in Chinese", "/Users/li/oi/cmake-build-debug/oi\n", "\n\n进程已结束，退出代码为 0"],
  ["IDLE", "=========== RESTART: D:/oi/a.py ===========\n", "\n>>> "],
  [
    "Visual Studio",
    "",
    "\n\nD:\\oi\\x64\\a.exe (进程 7240)已退出，代码为 0。\n要在调试停止时自动关闭控制台，请启用“工具”。\n按任意键关闭此窗口. . .",
  ],
])("a window of %s gives the number alone", (_, before, after) => {
  expect(readConsole(`${before}19 20 3 1\n-1724963822${after}`, "19 20 3 1")).toEqual({
    kind: "printed",
    printed: "-1724963822",
  });
});

test("only an address that others can reach is public", () => {
  const local = [
    "file:///a/index.html",
    "http://localhost:4173/",
    "http://127.0.0.1/",
    "http://[::1]/",
    "http://192.168.1.5/",
    "http://10.0.0.2/",
    "http://lab-pc/",
    "http://pc.local/",
  ];
  expect(local.filter((url) => isPublic(new URL(url)))).toEqual([]);
  expect(isPublic(new URL("https://example.org/guohezu/"))).toBe(true);
});
