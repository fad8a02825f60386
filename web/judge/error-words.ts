// A plain sentence for each kind of compile error.
import { bilingual } from "../text/language.ts";
import type { CompileError } from "../toolchain/compile-error.ts";
import { longestCompileSeconds, mostSourceBytes } from "../toolchain/limits.ts";

const mostKilobytes = mostSourceBytes >> 10;

export const errorWords = bilingual<Record<CompileError["kind"], (error: CompileError) => string>>(
  {
    "too-long": () => `代码超过了 ${mostKilobytes} KB，这里不评测。`,
    "other-language": ({ subject }) => `这看起来是 ${subject} 程序。这里只能运行 C 和 C++。`,
    "compiler-failed": () => "编译器自己出错了，没能编译这份代码。这不一定是你的错。",
    "compiler-timeout": () => `编译了 ${longestCompileSeconds} 秒还没有结束，已经停下了。`,
    unsupported: ({ subject }) =>
      `这里的编译器没有 ${subject}，所以评测不了。g++ 里可能有，这不一定是你的错。`,
    "line-numbers": () => "每行前面的行号也一起复制进来了。行号不是代码，要全部删掉。",
    "text-above": ({ subject }) =>
      `从这里到第 ${subject} 行的 #include 之前都不是代码，像是一起复制进来的文字。把它们删掉。`,
    "text-below": () => "程序已经结束了，从这里往下都不是代码。把它们删掉。",
    "missing-hash": ({ subject }) => `${subject} 前面少了一个 #，要写成 #${subject}`,
    "swallowed-line": () =>
      "这行注释的最后是一个 \\，下一行也被当成了注释。有的汉字（比如“運”）存成 GBK 以后末尾就是 \\。删掉这行注释。",
    "commas-in-for": () => "for 的括号里有三个部分，中间要用分号 ; 隔开，不能用逗号。",
    "early-brace": () => "程序里的 } 比 { 多，函数提前结束了。删掉这一行的 }，或者在上面补上和它配对的 {",
    narrowing: ({ subject }) =>
      `大括号里有一个常数不是 ${subject} 能直接存的（比如 1e9 是小数，要写成 1000000000）。Dev-C++ 默认不报错，洛谷会编译错误。`,
    "full-width": ({ subject, wanted }) => `“${subject}”是中文（全角）符号。切换到英文输入法，改成 ${wanted}`,
    "odd-space": () => "这一行有全角空格或者看不见的字符，多半是复制网页时带进来的。删掉空白，重新打一遍。",
    "stray-character": () => "代码里混进了中文字符或中文标点。它们只能写在注释和字符串里。",
    "missing-semicolon": () => "少了一个分号 ;",
    "missing-bracket": ({ subject }) => `括号没有配对：到这里还少一个 ${subject}`,
    "extra-bracket": ({ subject }) => `括号没有配对：多了一个 ${subject}`,
    "nested-function": () => "函数不能写在另一个函数里面。看看上面是不是少了一个 }",
    "missing-namespace": ({ subject }) => `找不到 ${subject}。在 #include 的下面加一行 using namespace std;`,
    "missing-header": ({ subject, wanted }) => `要用 ${subject}，得在开头加一行 #include <${wanted}>`,
    "no-such-header": ({ subject }) => `这里没有 ${subject} 这个头文件。看看有没有拼错。`,
    "empty-loop": ({ subject }) =>
      `for 的括号后面多了一个 ;，循环到这里就结束了，所以后面用不了 ${subject}。`,
    undeclared: ({ subject }) => `${subject} 还没有定义。看看是不是拼错了，或者定义在后面、在别的大括号里。`,
    undefined: ({ subject }) => `找不到函数 ${subject} 的定义。看看是不是拼错了，或者只写了声明。`,
    redefined: ({ subject }) => `${subject} 定义了两次。`,
    "name-taken": ({ subject }) => `${subject} 和标准库里的名字重了，换一个名字。`,
    "no-main": () => "找不到 main 函数。这里要放完整的程序：看看是不是贴错了、没有复制全，或者 main 拼错了。",
    "main-type": () =>
      "main 必须返回 int。写成 int main()；如果用了 #define int long long，就写 signed main()。",
    "variable-size": () => "全局数组的大小必须是常量，不能是变量。直接写一个够大的数，比如 30。",
    "array-too-large": () => "数组开得太大了。n 和 m 最大只有 20。",
    "stream-arrows": () => "这样不能读入或输出。cin 后面用 >>，cout 后面用 <<，一次写一个值。",
    "mixed-types": ({ subject }) =>
      `${subject} 要两个类型相同的参数。比如和 long long 比较时，0 要写成 0LL。`,
    "not-assignable": () => "= 的左边不能赋值。如果是想比较，要写 ==",
    other: ({ message }) => `编译器说：${message}`,
  },
  {
    "too-long": () => `The source is over ${mostKilobytes} KB, so it is not judged.`,
    "other-language": ({ subject }) => `This looks like ${subject}. Only C and C++ run here.`,
    "compiler-failed": () => "The compiler itself failed on this source. That may not be your fault.",
    "compiler-timeout": () =>
      `The compiler had not finished after ${longestCompileSeconds} seconds, and was stopped.`,
    unsupported: ({ subject }) =>
      `The compiler here lacks ${subject}, so this cannot be judged. g++ may have it: that may not be your fault.`,
    "line-numbers": () =>
      "The line numbers were copied with the code. They are not part of it: delete them all.",
    "text-above": ({ subject }) =>
      `From here to the #include on line ${subject} is text, not code. Delete it.`,
    "text-below": () => "The program has ended, and from here on is text, not code. Delete it.",
    "missing-hash": ({ subject }) => `${subject} needs a # before it: write #${subject}`,
    "swallowed-line": () =>
      "This comment ends in \\, so the next line is part of it. Some characters, such as 運, end so when saved as GBK. Delete the comment.",
    "commas-in-for": () => "The three parts of a for are separated by semicolons, not by commas.",
    "early-brace": () =>
      "There are more } than {, so the function ends early. Delete the } on this line, or add its { above.",
    narrowing: ({ subject }) =>
      `A constant in these braces does not suit ${subject}: 1e9, say, is a double, so write 1000000000. Dev-C++ lets it pass by default, and Luogu does not.`,
    "full-width": ({ subject, wanted }) =>
      `“${subject}” is a full-width character. With an English keyboard, type ${wanted}`,
    "odd-space": () =>
      "This line has a wide space or an invisible character, often from a web page. Type its spaces again.",
    "stray-character": () =>
      "There is a character here that may stand only in a comment or a string, such as Chinese punctuation.",
    "missing-semicolon": () => "A semicolon is missing.",
    "missing-bracket": ({ subject }) => `The brackets do not pair up: a ${subject} is missing by here.`,
    "extra-bracket": ({ subject }) => `The brackets do not pair up: there is one ${subject} too many.`,
    "nested-function": () => "A function cannot stand inside another. Look for a missing } above.",
    "missing-namespace": ({ subject }) =>
      `${subject} is not found. Below the #include lines, add using namespace std;`,
    "missing-header": ({ subject, wanted }) => `To use ${subject}, add #include <${wanted}> at the top.`,
    "no-such-header": ({ subject }) => `There is no header ${subject} here. Check its spelling.`,
    "empty-loop": ({ subject }) =>
      `The ; after the brackets ends this loop, so what follows has no ${subject}.`,
    undeclared: ({ subject }) =>
      `${subject} is not declared. It may be misspelt, or declared later or inside other braces.`,
    undefined: ({ subject }) => `The function ${subject} has no body. It may be misspelt, or only declared.`,
    redefined: ({ subject }) => `${subject} is defined twice.`,
    "name-taken": ({ subject }) => `The standard library already uses the name ${subject}. Choose another.`,
    "no-main": () =>
      "There is no main function. Check that this is the whole program, and that main is spelt right.",
    "main-type": () =>
      "main must return int. Write int main(), or signed main() after #define int long long.",
    "variable-size": () =>
      "The size of a global array must be a constant. Write a number that is large enough, such as 30.",
    "array-too-large": () => "The array is far too large. n and m are at most 20.",
    "stream-arrows": () =>
      "This cannot be read or printed so. cin takes >> and cout takes <<, one value at a time.",
    "mixed-types": ({ subject }) =>
      `${subject} needs two arguments of one type. Beside a long long, write 0 as 0LL.`,
    "not-assignable": () => "What stands left of = cannot be assigned to. To compare, write ==",
    other: ({ message }) => `The compiler says: ${message}`,
  },
);
