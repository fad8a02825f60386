// What is said of the things that depend on the judge or its compiler.
import { bilingual } from "../text/language.ts";
import type { Note } from "../toolchain/note.ts";

export const noteWords = bilingual<Record<Note["kind"], (subject?: string, wanted?: string) => string>>(
  {
    "narrow-long": (type = "long") =>
      `这份程序里的 ${type} 这里只能按 32 位评测，在洛谷这样的 Linux 评测机上有 64 位，结果可能不一样。存路径条数用 long long，在哪里都一样。`,
    "windows-long": () =>
      "long 在洛谷这样的 Linux 评测机上有 64 位，这里也按 64 位评测；在 Dev-C++ 里只有 32 位，大的数据会算错。改成 long long（配 %lld），在哪里都一样。",
    unoptimised: () =>
      "Dev-C++ 默认不开 O2 优化，少了 return 也可能照常运行；洛谷默认开 O2，多半会 RE 或 TLE。",
    "controlled-target": () =>
      "试过的输入里，程序只在终点 B 是马的控制点时出错。有的评测没有这样的测试点，交上去可能也是满分，但正确答案是 0。",
    "unused-memory": (megabytes) =>
      `这个数组有 ${megabytes} MB，全部数组加起来超过了内存限制。洛谷只算真正用到的部分，这里也一样；比赛时按开了多大来算，会判 MLE。够用就好，开小一些。`,
    pragma: () => "洛谷和 CSP、NOIP 都不允许用 #pragma GCC optimize 这类写法自己开优化。别养成这个习惯。",
    "format-width": () =>
      "%d 是配 int 的，%lld 是配 long long 的，这里配错了。这次碰巧没有出错，换一组数或者换一台电脑就不一定了。",
    "c++17": (name = "这种写法") =>
      `${name} 是 C++17 才有的。比赛用的是 C++14，洛谷也常选 C++14，在那里可能会编译错误。`,
    "older-name": (name) => `${name} 在 C++14 里被删掉了。Dev-C++ 里还能用，按 C++14 评测就会编译错误。`,
    "void-main": () => "void main 没有确定的返回值，评测机可能因此判 RE。写成 int main，最后 return 0;",
    files: (task) =>
      `程序读 ${task}.in，写 ${task}.out。比赛要求用文件时，这样写是对的。洛谷不用文件，只用标准输入输出。`,
    "no-files": () => "这次评测不用文件，只用标准输入输出。改用 cin 和 cout。",
    "file-names": (opened, task) =>
      `程序打开的是 ${opened}。比赛时，${task}.cpp 必须读 ${task}.in、写 ${task}.out，错一个字就是 0 分。洛谷不用文件。`,
    "windows-format": () => "%I64d 只能在 Windows 上用，在洛谷这样的 Linux 评测机上会出错。改成 %lld。",
    "windows-only": (name) => `${name} 只有 Windows 上才有，在洛谷这样的 Linux 评测机上会编译错误。`,
    "newer-name": (name) => `${name} 在新版的 C++ 里和标准库重名，有的评测机会编译错误。换一个名字。`,
    fence: () => "``` 不是代码，这里跳过了。提交之前要删掉。",
    "only-c": () => "这份代码只能按 C 语言编译。提交时语言要选 C，不要选 C++。",
    catch: () => "这里不能用 catch 接住异常，所以结果可能和评测机不一样。",
  },
  {
    "narrow-long": (type = "long") =>
      `In this program ${type} could be judged only with 32 bits. On a Linux judge such as Luogu it has 64, so the result may differ. For counts, long long is the same everywhere.`,
    "windows-long": () =>
      "long has 64 bits on a Linux judge such as Luogu, and was judged so. In Dev-C++ it has 32, and the large tests go wrong. long long, with %lld, is the same everywhere.",
    unoptimised: () =>
      "Dev-C++ does not optimise by default, so there a missing return may do no harm. Luogu compiles with -O2, where it mostly crashes or hangs.",
    "controlled-target": () =>
      "Of the inputs tried, it fails only where the horse controls B. Some judges have no such test, and may give it full marks, but the right count there is 0.",
    "unused-memory": (megabytes) =>
      `This array takes ${megabytes} MB, and together the arrays pass the memory limit. Luogu counts only the part that is used, and so does this judge. A contest counts all of it, and gives MLE. Make it smaller.`,
    pragma: () =>
      "Luogu, CSP and NOIP do not let a program turn on optimising, as #pragma GCC optimize does. Do not make it a habit.",
    "format-width": () =>
      "%d goes with int and %lld with long long, and here they do not match. It happened to do no harm, but may with other numbers or on another computer.",
    "c++17": (name = "What is written here") =>
      `${name} came with C++17. Contests use C++14, and Luogu often does, so there it may be a compile error.`,
    "older-name": (name) =>
      `${name} was removed in C++14. Dev-C++ still has it, but as C++14 it is a compile error.`,
    "void-main": () =>
      "void main leaves its exit status to chance, which a judge may take for a crash. Write int main, and end it with return 0;",
    files: (task) =>
      `The program reads ${task}.in and writes ${task}.out, which is right for a contest that uses files. Luogu uses only the standard streams.`,
    "no-files": () => "This judge uses no files, only the standard streams. Use cin and cout.",
    "file-names": (opened, task) =>
      `The program opens ${opened}. In a contest, ${task}.cpp must read ${task}.in and write ${task}.out, or it scores 0. Luogu uses no files.`,
    "windows-format": () =>
      "%I64d works only on Windows, and goes wrong on a Linux judge such as Luogu. Write %lld.",
    "windows-only": (name) =>
      `${name} exists only on Windows. On a Linux judge such as Luogu it is a compile error.`,
    "newer-name": (name) =>
      `Newer C++ libraries use the name ${name}, so some judges give a compile error. Choose another.`,
    fence: () => "``` is not code, and was skipped. Delete it before you submit.",
    "only-c": () => "This compiles only as C. Submit it as C, not as C++.",
    catch: () => "catch catches nothing here, so a judge may give another result.",
  },
);
