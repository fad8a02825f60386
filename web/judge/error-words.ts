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
    undeclared: ({ subject, wanted }) =>
      `${subject} 还没有定义。看看是不是${wanted ? `想写 ${wanted}` : "拼错了"}，或者定义在后面、在别的大括号里。`,
    undefined: ({ subject }) => `找不到函数 ${subject} 的定义。看看是不是拼错了，或者只写了声明。`,
    redefined: ({ subject }) => `${subject} 定义了两次。删掉一个，或者给其中一个换个名字。`,
    "name-taken": ({ subject }) => `${subject} 和标准库里的名字重了，换一个名字。`,
    "no-main": () => "找不到 main 函数。这里要放完整的程序：看看是不是贴错了、没有复制全，或者 main 拼错了。",
    "main-type": () =>
      "main 必须返回 int。写成 int main()；如果用了 #define int long long，就写 signed main()。",
    "variable-size": () => "全局数组的大小必须是常量，不能是变量。照着题目的数据范围，直接写一个够大的数。",
    "array-too-large": () => "数组开得太大了。照着题目的数据范围来开，够用就好。",
    "stream-arrows": () =>
      "这样不能读入或输出。cin 后面用 >>，cout 后面用 <<，每个值前面都要写一次。cin 只能读进变量里。",
    "mixed-types": ({ subject }) =>
      `${subject} 要两个类型相同的参数。比如和 long long 比较时，0 要写成 0LL。`,
    "not-assignable": () => "= 的左边不能赋值。如果是想比较，要写 ==",
    "open-quote": () => "引号没有配对。在这句话的结尾补上另一个引号。",
    "reading-endl": () => "endl 是输出时换行用的，不能读入。删掉 >> endl，cin 自己会跳过换行。",
    "square-call": () => "这是函数，不是数组。调用函数要用小括号：写 f(x, y)，不写 f[x][y]。",
    "hidden-function": ({ subject }) =>
      `${subject} 在这里是一个变量，不能当函数用。想调用函数，就给这个变量换个名字；想做乘法，要写 *`,
    "open-comment": () => "/* 开始的注释没有结束。在注释的最后写上 */",
    "bare-condition": ({ subject }) => `${subject} 后面的内容要放在一对小括号里，写成 ${subject} (……)`,
    "split-condition": ({ subject }) =>
      `整个条件要放在同一对括号里。在最外面再加一对：${subject} ((a > 0) && (b > 0))`,
    "stray-else": () =>
      "这个 else 找不到它的 if。if 里有两句以上时，要用 { } 包起来；if (……) 和 } 的后面不要写分号。",
    "else-condition": () => "else 后面不能直接写条件。要写成 else if (……)，或者把条件删掉。",
    "for-parts": () => "for 的括号里正好要两个分号，像这样：for (int i = 0; i < n; i++)",
    "odd-operator": () =>
      "C++ 里没有这个运算符。比较写 >=、<=、==、!=，中间不能有空格；除法写 /，平方写 a * a。",
    "half-comparison": () => "&& 和 || 的两边都要写完整的比较，比如 x > 0 && x < 5。",
    "bad-format": ({ subject }) =>
      `${subject} 的括号里，先写双引号里的格式，再用逗号隔开变量：scanf("%d", &n)、printf("%d", n)。`,
    "missing-comma": () => "两个变量名之间少了逗号。写成 int a, b; 这样。一个名字的中间也不能有空格。",
    "outside-function": () =>
      "这一句跑到函数外面去了。把它移到 main 的大括号里，或者看看上面是不是多了一个 }",
    untyped: ({ subject }) =>
      `${subject} 的前面少了类型。函数和它的每个参数都要写类型，比如 int f(int a, int b)。`,
    "comma-in-size": () => "二维数组的两个大小要各用一对方括号：写 a[30][30]，不写 a[30, 30]。",
    "other-signature": ({ subject }) => `${subject} 写了两次，两次的类型不一样。把声明和定义改成一样的。`,
    "bad-include": () => "# 开头的这一行写错了。头文件要写成 #include <iostream> 这样。",
    "bad-using": () => "这一行拼错了，应该是 using namespace std;",
    "bad-size": () => "数组的每一对方括号里都要写一个正整数，比如 a[1005][1005]。1e3 是小数，要写成 1000。",
    "too-many-values": () => "大括号里的数比数组能装的多。数一数有几个，把数组开大，或者删掉多的。",
    "bad-list": () =>
      "只有定义数组的时候，才能用大括号一次给好几个数：int a[3] = {1, 2, 3}; 在别的地方要一个一个地赋值。",
    "missing-index": () =>
      "这里把整个数组，或者数组的一整行，当成一个数用了。把下标写全：二维数组要写 f[i][j]。",
    quotes: () => "单引号和双引号用反了。一个字符用单引号，比如 '#'；字符串才用双引号。",
    "extra-index": () => "方括号用多了：它前面的不是数组。看看定义时写了几对方括号，用的时候也写几对。",
    "fractional-index": () =>
      "方括号里的下标必须是整数。看看里面有没有 double 变量或者 pow、sqrt，有就改成 int。",
    "round-index": () => "数组的下标要用方括号：写 f[i][j]，不写 f(i, j)。",
    "three-arguments": ({ subject }) =>
      `${subject} 一次只能比两个数。三个数要写成 ${subject}(a, ${subject}(b, c))。`,
    "missing-times": () =>
      "这里像是少了运算符：2n、2(n + 1) 要写成 2 * n、2 * (n + 1)。如果是想调用函数，看看是不是有变量和它重名了。",
    "fractional-remainder": () =>
      "% 的两边都必须是整数。1e9 + 7 和 pow 的结果都是小数：1e9 + 7 要写成 1000000007。",
    "void-value": () =>
      "这个函数是 void 的，没有返回值，不能当成一个数用。把 void 改成 int 或 long long，再在函数里写 return。",
    "wrong-arguments": () =>
      "调用函数时，给的参数和它要的对不上。对照它的定义，看看参数的个数、顺序和类型；数组参数的大小也要一样。",
    "type-in-call": () => "调用函数时不写参数的类型：写 f(a, b)，不写 f(int a, int b)。",
    uncalled: () =>
      "函数名的后面少了小括号，比如 s.size 要写成 s.size()。如果这是你的变量，它可能还没有定义。",
    constant: () => "const 的量要在定义时给好值，以后不能再改。要改它，就删掉 const。",
    "outside-loop": ({ subject }) =>
      `${subject} 只能写在循环里面。看看循环是不是少了大括号；想结束函数，要写 return。`,
    "empty-return": ({ subject }) =>
      `函数 ${subject} 要返回一个值，所以 return 的后面要写一个数，比如 return 0;`,
    "needless-return": ({ subject }) =>
      `函数 ${subject} 是 void 的，return 后面不能有值。删掉这个值，或者把 void 改成 int 或 long long。`,
    "no-member": ({ subject }) =>
      `点号前面的东西里没有 ${subject}。看看有没有拼错；普通的数组和整数后面不能用点号。`,
    "repeated-type": ({ subject }) => `逗号后面不用再写 ${subject}。写成 int a, b; 或者把逗号改成分号。`,
    "bad-type": () => "这里的类型写重了。一个变量只写一种类型，比如 int 或者 long long。",
    "function-body": () => "函数的小括号后面要紧跟一对大括号，中间不能有分号：int f(int a) { …… }",
    "bad-name": ({ subject }) => `${subject} 不能当名字：名字不能用数字开头，也不能是 C++ 的关键字。换一个。`,
    "bare-template": ({ subject }) => `${subject} 的后面要写上里面装的类型，比如 ${subject}<int>。`,
    "bad-number": () => "这个数不能这样写：整数不要用 0 开头，也不能超过 long long 的范围。",
    "wrong-type": () =>
      "这里两边的类型对不上，比如把字符串或者结构体当成了数。看看这一行的每个变量定义成了什么类型。",
    "bad-define": () =>
      "这里多了或者少了符号。如果用到了 #define，看看那一行：不写等号，也不写分号，像 #define N 30 这样。",
    "missing-value": () => "这里少了一个数或者变量。看看运算符的两边、括号里面、逗号后面，有没有空着的。",
    pragma: () =>
      "这道题的评测网站洛谷不允许用 #pragma GCC optimize 这类写法自己开优化。删掉它：洛谷本来就开 O2。",
    other: ({ message }) =>
      `编译器看不懂这一行。对照一下这一行和上一行，看看有没有少写、多写或者写错的地方。它的原话是：${message}`,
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
    undeclared: ({ subject, wanted }) =>
      `${subject} is not declared. It may be ${wanted ? `a typo for ${wanted}` : "misspelt"}, or declared later or inside other braces.`,
    undefined: ({ subject }) => `The function ${subject} has no body. It may be misspelt, or only declared.`,
    redefined: ({ subject }) => `${subject} is defined twice. Delete one, or give it another name.`,
    "name-taken": ({ subject }) => `The standard library already uses the name ${subject}. Choose another.`,
    "no-main": () =>
      "There is no main function. Check that this is the whole program, and that main is spelt right.",
    "main-type": () =>
      "main must return int. Write int main(), or signed main() after #define int long long.",
    "variable-size": () =>
      "The size of a global array must be a constant. Write a number that is large enough for the problem’s limits.",
    "array-too-large": () => "The array is far too large. Take its size from the problem’s limits.",
    "stream-arrows": () =>
      "This cannot be read or printed so. cin takes >> and cout takes <<, before each value. cin reads only into variables.",
    "mixed-types": ({ subject }) =>
      `${subject} needs two arguments of one type. Beside a long long, write 0 as 0LL.`,
    "not-assignable": () => "What stands left of = cannot be assigned to. To compare, write ==",
    "open-quote": () => "A quotation mark has no partner. Add the closing one.",
    "reading-endl": () =>
      "endl ends a line of output, and cannot be read. Delete >> endl: cin skips line ends by itself.",
    "square-call": () =>
      "This is a function, not an array. A call takes round brackets: f(x, y), and not f[x][y].",
    "hidden-function": ({ subject }) =>
      `${subject} is a variable here, and cannot be called. To call the function, rename the variable. To multiply, write *`,
    "open-comment": () => "The comment that starts with /* never ends. End it with */",
    "bare-condition": ({ subject }) => `What follows ${subject} goes in round brackets: ${subject} (…)`,
    "split-condition": ({ subject }) =>
      `The whole condition goes in one pair of brackets. Add a pair round it all: ${subject} ((a > 0) && (b > 0))`,
    "stray-else": () =>
      "This else has no if. If the if has several statements, put them in { }, and write no semicolon after if (…) or after }",
    "else-condition": () => "An else takes no condition. Write else if (…), or delete the condition.",
    "for-parts": () => "A for has exactly two semicolons in its brackets: for (int i = 0; i < n; i++)",
    "odd-operator": () =>
      "C++ has no such operator. Compare with >=, <=, == or !=, with no space inside. Divide with /, and square with a * a.",
    "half-comparison": () => "Each side of && or || is a whole comparison, as in x > 0 && x < 5.",
    "bad-format": ({ subject }) =>
      `${subject} takes a format in double quotes, and then commas between the values: scanf("%d", &n), printf("%d", n).`,
    "missing-comma": () => "A comma is missing between two names, as in int a, b; A name has no space in it.",
    "outside-function": () =>
      "This statement is outside any function. Move it inside main, or look for an extra } above.",
    untyped: ({ subject }) =>
      `${subject} has no type before it. A function and each of its parameters need one, as in int f(int a, int b).`,
    "comma-in-size": () => "Each size of an array has its own brackets: a[30][30], and not a[30, 30].",
    "other-signature": ({ subject }) =>
      `${subject} is written twice, with different types. Make its declaration and its definition agree.`,
    "bad-include": () =>
      "This line that starts with # is misspelt. A header is included as in #include <iostream>",
    "bad-using": () => "This line is misspelt. It should be using namespace std;",
    "bad-size": () =>
      "Each pair of brackets needs a positive whole number, as in a[1005][1005]. 1e3 is a double, so write 1000.",
    "too-many-values": () =>
      "The braces hold more values than the array has room for. Count them, and enlarge the array or delete the extra ones.",
    "bad-list": () =>
      "Several values in braces are only for where an array is declared: int a[3] = {1, 2, 3}; Elsewhere, set them one at a time.",
    "missing-index": () =>
      "A whole array, or a whole row, is used as one number here. Give every index: f[i][j] for a table.",
    quotes: () =>
      "The wrong quotes are used. One character takes single quotes, as in '#', and a string takes double ones.",
    "extra-index": () =>
      "What stands before these square brackets is no array. Use as many pairs as its declaration has.",
    "fractional-index": () =>
      "An index must be a whole number. Look for a double, pow or sqrt in the brackets, and make it an int.",
    "round-index": () => "An array takes square brackets: f[i][j], and not f(i, j).",
    "three-arguments": ({ subject }) =>
      `${subject} compares two numbers at a time. For three, write ${subject}(a, ${subject}(b, c)).`,
    "missing-times": () =>
      "An operator seems to be missing: write 2 * n and 2 * (n + 1), not 2n and 2(n + 1). If you meant a call, look for a variable of the function’s name.",
    "fractional-remainder": () =>
      "Both sides of % must be whole numbers. 1e9 + 7 and what pow gives are doubles: write 1000000007.",
    "void-value": () =>
      "This function is void, so it gives no value to use. Change void to int or long long, and return one.",
    "wrong-arguments": () =>
      "The arguments of this call do not suit the function. Compare their number, order and types with its definition, and the sizes of any arrays.",
    "type-in-call": () => "A call names no types: f(a, b), and not f(int a, int b).",
    uncalled: () =>
      "A function needs round brackets after its name: s.size(), and not s.size. If this is your variable, it may not be declared.",
    constant: () =>
      "A const gets its value where it is declared, and keeps it. To change it, delete the const.",
    "outside-loop": ({ subject }) =>
      `${subject} belongs inside a loop. Check the loop’s braces. To leave a function, write return.`,
    "empty-return": ({ subject }) =>
      `The function ${subject} returns a value, so its return needs one, as in return 0;`,
    "needless-return": ({ subject }) =>
      `The function ${subject} is void, so its return takes no value. Delete the value, or change void to int or long long.`,
    "no-member": ({ subject }) =>
      `What stands before the dot has no ${subject}. Check its spelling. A plain array or a number has no members.`,
    "repeated-type": ({ subject }) =>
      `The type ${subject} is not repeated after a comma. Write int a, b; or change the comma to a semicolon.`,
    "bad-type": () => "There are too many types here. A variable has one, such as int or long long.",
    "function-body": () =>
      "A function’s round brackets are followed by its braces, with no semicolon between: int f(int a) { … }",
    "bad-name": ({ subject }) =>
      `${subject} cannot be a name. A name does not start with a digit, and is no keyword of C++. Choose another.`,
    "bare-template": ({ subject }) => `${subject} needs the type that it holds, as in ${subject}<int>.`,
    "bad-number": () =>
      "This number cannot be written so. A whole number does not start with 0, and must fit a long long.",
    "wrong-type": () =>
      "The types here do not go together, as when a string or a struct is used as a number. Look up the type of each variable on this line.",
    "bad-define": () =>
      "A sign is missing or extra here. If a #define is used, check that it has no = and no semicolon, as in #define N 30",
    "missing-value": () =>
      "A number or a variable is missing here. Look on both sides of each operator, inside brackets and after commas.",
    pragma: () =>
      "This problem’s judge, Luogu, refuses #pragma GCC optimize and the like. Delete it: Luogu uses -O2 anyway.",
    other: ({ message }) =>
      `The compiler cannot read this line. Check it and the one before. It says: ${message}`,
  },
);
