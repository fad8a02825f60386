// The name, the reason and the lesson of each repair operator. A reason says only what every edit of its
// operator bears out, so change a row together with its operator in wasm/repair/operators.
import type { PatchKind } from "../engine/ids.ts";
import type { Row } from "./finding-wording.ts";

/** `s` is the operator's subjects, in the learner's own text. */
export const patchWords: Record<PatchKind, Row> = {
  // typos.cpp
  "unused-comparison": {
    zh: ["把 = 写成了 ==", (s) => `== 只是比较，不会改变 ${s}。赋值要写一个 =。`],
    en: ["== in place of =", (s) => `== only compares, and does not change ${s}. To assign, write one =.`],
  },
  "assigning-test": {
    zh: ["把 == 写成了 =", (s) => `条件里的 = 是给 ${s} 赋值，不是比较。比较要写 ==。`],
    en: ["= in place of ==", (s) => `The = in this condition assigns to ${s}. To compare, write ==.`],
  },
  "chained-comparison": {
    zh: ["比较不能连着写", (s) => `${s} 会先算出 0 或 1，再拿它去比。两个比较要分开写，中间用 && 连起来。`],
    en: [
      "Two comparisons in a row",
      (s) => `${s} first gives 0 or 1, and then compares that. Write two comparisons, joined by &&.`,
    ],
  },
  "empty-body": {
    zh: ["多了一个分号", (s) => `括号后面紧跟着 ;，这个 ${s} 就什么也不管了，下面的语句不归它管。`],
    en: [
      "A stray semicolon",
      (s) => `The ; after the brackets ends this ${s}, so the next statement is not part of it.`,
    ],
  },
  "comma-in-index": {
    zh: ["下标里写了逗号", (s) => `${s} 只用到了逗号后面的那个数。二维数组的两个下标，要各写一对方括号。`],
    en: [
      "A comma between indices",
      (s) => `${s} uses only the number after the comma. Each index needs its own square brackets.`,
    ],
  },
  "unused-result": {
    zh: ["少了 return", (s) => `这一行算出的值，是 ${s} 要返回的结果，前面却没有 return。`],
    en: ["A missing return", (s) => `This line works out the result of ${s}, but does not return it.`],
  },
  "missing-return": {
    zh: ["函数没有返回值", (s) => `${s} 说好要返回一个值，走到结尾却没有 return。`],
    en: [
      "A function that returns nothing",
      (s) => `${s} promises a value, and reaches its end without a return.`,
    ],
  },
  "swallowed-line": {
    zh: [
      "注释吞掉了下一行",
      () => "这行注释的最后是一个 \\，下一行也就成了注释。有的汉字（比如“運”）存成 GBK 以后，末尾就是 \\。",
    ],
    en: [
      "A comment swallows the next line",
      () =>
        "This comment ends in \\, so the next line is part of it. Some characters, such as 運, end so when saved as GBK.",
    ],
  },
  // reading.cpp
  "comma-in-reading": {
    zh: ["cin 里用了逗号", (s) => `cin 读几个数，中间都要用 >>。逗号后面的 ${s} 没有读入。`],
    en: ["A comma in cin", (s) => `cin takes >> between its variables. After the comma, ${s} is never read.`],
  },
  "comma-in-format": {
    zh: ["scanf 的格式里有逗号", () => "输入的数是用空格隔开的。格式里写了逗号，逗号后面的数就读不到了。"],
    en: [
      "A comma in the format of scanf",
      () => "The input has no commas, so scanf stops at the comma and reads no more.",
    ],
  },
  "scanf-argument": {
    zh: ["scanf 没有写对", (s) => `${s} 没有读对。scanf 里的变量前面要加 &；int 用 %d，long long 用 %lld。`],
    en: [
      "scanf and its variables do not match",
      (s) =>
        `${s} is not read properly. A variable in scanf needs & before it, and %d for an int or %lld for a long long.`,
    ],
  },
  "input-order": {
    zh: ["读入的顺序不对", () => "变量要照着输入里的顺序一个一个地读。这里有的数读进了别的变量。"],
    en: [
      "Reading in the wrong order",
      () => "Variables must be read in the order of the input. Here a number goes into the wrong one.",
    ],
  },
  "late-input": {
    zh: ["还没读入就用了", (s) => `程序从上往下运行。上面用到 ${s} 的时候，它还没有读入。`],
    en: [
      "Used before it is read",
      (s) => `A program runs from the top down. ${s} is used above, before it has been read.`,
    ],
  },
  "endless-input": {
    zh: ["输入读完了还在读", () => "输入读完以后，这个循环还不停。要看一看这一次有没有真的读到数。"],
    en: [
      "Reading past the end of the input",
      () => "The loop goes on after the input has ended. It must check that the numbers were really read.",
    ],
  },
  "file-mode": {
    zh: ["文件的打开方式不对", (s) => `读入的文件要用 "r" 打开，输出的文件要用 "w" 打开。这里 ${s} 用错了。`],
    en: [
      "A file opened the wrong way",
      (s) => `Open a file for reading with "r", and for writing with "w". Here ${s} has the wrong one.`,
    ],
  },
  "file-name": {
    zh: ["文件名写错了", (s) => `这次要用文件 ${s}。文件名错一个字，评测机就找不到，只能得 0 分。`],
    en: [
      "A wrong file name",
      (s) => `This task uses ${s}. With one letter wrong the judge finds no file, and gives 0.`,
    ],
  },
  "missing-files": {
    zh: ["没有用文件读写", (s) => `这次要用文件 ${s}。评测机不从键盘输入，也不看屏幕上的输出。`],
    en: [
      "The files are not used",
      (s) => `This task uses ${s}. The judge types nothing in, and does not look at the screen.`,
    ],
  },
  "needless-files": {
    zh: [
      "这次不用文件",
      () => "这次评测只用标准输入输出。程序要读的文件不存在，写进文件的答案评测机也看不到。",
    ],
    en: [
      "This judge uses no files",
      () =>
        "It uses only the standard streams. There is no file to read, and it does not see an answer that goes to a file.",
    ],
  },
  "unsynced-streams": {
    zh: [
      "两种输入输出混用了",
      () => "写了 sync_with_stdio(false)，cin、cout 就不能再和 scanf、printf、getchar、fclose 一起用了。",
    ],
    en: [
      "Two kinds of input and output mixed",
      () =>
        "After sync_with_stdio(false), cin and cout cannot be used beside scanf, printf, getchar or fclose.",
    ],
  },
  // printing.cpp
  "extra-output": {
    zh: [
      "多输出了内容",
      () => "评测机拿输出和答案逐字比较。提示语、调试输出、答案前面的空格和空行，多一点都算错。",
    ],
    en: [
      "Extra output",
      () =>
        "A judge compares the output with the answer, letter by letter. A prompt, debugging output, or a blank before the answer makes it wrong.",
    ],
  },
  "no-output": {
    zh: ["答案是 0 也要输出", () => "走到这里时答案是 0，程序却什么也没有输出。"],
    en: ["0 is an answer too", () => "When the program gets here the answer is 0, and it prints nothing."],
  },
  misprinted: {
    zh: [
      "输出的格式不对",
      (s) =>
        `这样输出 ${s}，得到的不是它完整的值。long long 要配 %lld；double 大了，cout 会写成 1e+06 的样子。`,
    ],
    en: [
      "Printed in the wrong format",
      (s) =>
        `This does not print the whole of ${s}. A long long needs %lld, and cout writes a large double as 1e+06.`,
    ],
  },
  "run-together": {
    zh: ["答案之间没有换行", () => "有好几组数据，每组的答案要单独占一行。"],
    en: [
      "No line break between answers",
      () => "There are several cases, and each answer needs a line of its own.",
    ],
  },
  "last-row": {
    lesson: "state",
    zh: [
      "答案要在最后一行里挑",
      (s) => `走到最后一行的哪一格都可以。${s} 只是其中一格，答案是这一行里最大的数。`,
    ],
    en: [
      "The answer is the best of the last row",
      (s) =>
        `A path may end anywhere in the last row. ${s} is only one of its cells, and the answer is the greatest.`,
    ],
  },
  "first-stairs": {
    lesson: "boundary",
    zh: ["漏了最小的情况", (s) => `${s} 只有 1 或 2 的时候，程序会答错。这两种情况可以单独输出答案。`],
    en: [
      "The smallest cases are missed",
      (s) => `The program goes wrong when ${s} is only 1 or 2. Those two can be answered by themselves.`,
    ],
  },
  "wrong-output": {
    lesson: "state",
    zh: [
      "输出的不是答案",
      () => "答案是表里的一个数，这里输出的却是别的位置。想一想：哪个下标才是题目问的那个点？",
    ],
    en: [
      "What is printed is not the answer",
      () =>
        "The answer is one number of the table, and this prints from another place. Which indices stand for the cell that the problem asks about?",
    ],
  },
  unpadded: {
    zh: ["高精度输出少了 0", (s) => `${s} 里存着好几位数字。不够位数时前面要补 0，不然中间的 0 就丢了。`],
    en: [
      "Zeros lost from a big integer",
      (s) =>
        `${s} holds several digits. It must be padded with zeros, or those in the middle of the number are lost.`,
    ],
  },
  "zeros-skipped": {
    zh: [
      "中间的 0 没有输出",
      (s) => `只有最前面的 0 才不用输出。每一位都判断 ${s}，中间和末尾的 0 也被跳过了。`,
    ],
    en: [
      "Zeros inside the number are left out",
      (s) => `Only the zeros in front may be left out. Testing ${s} at every digit drops the later ones too.`,
    ],
  },
  "exit-status": {
    zh: ["返回值不是 0", (s) => `程序结束时返回 ${s}。只要不是 0，评测机就判运行时错误 RE。`],
    en: [
      "An exit status other than 0",
      (s) => `The program ends with ${s}. A judge takes anything but 0 for a crash.`,
    ],
  },
  // storage.cpp
  "narrow-variable": {
    lesson: "range",
    zh: [
      "没开 long long",
      (s) =>
        `数一大，${s} 的类型就装不下了。溢出不会报错，只会变成别的数。存这个数的变量、返回它的函数和输出的格式，都要够大。`,
    ],
    en: [
      "A type that is too narrow",
      (s) =>
        `The type of ${s} cannot hold the large counts. Overflow gives no error, only another number. Every variable, function and format that the answer passes through must be wide enough.`,
    ],
  },
  "small-array": {
    zh: [
      "数组开小了",
      (s) => `程序用到的下标超过了 ${s} 的大小。大小是 N 的数组，下标只能从 0 到 N − 1；要照着数据范围来开。`,
    ],
    en: [
      "An array that is too small",
      (s) =>
        `The program uses an index past the end of ${s}. An array of size N has indices 0 to N − 1, so take its size from the problem’s limits.`,
    ],
  },
  "few-digits": {
    zh: ["高精度的位数不够", (s) => `最大的答案有 1045 位，程序里写的 ${s} 不够用，前面的几位就丢了。`],
    en: [
      "Too few digits are kept",
      (s) =>
        `The largest answer has 1,045 digits. The program’s ${s} is too little for that, so the first digits are lost.`,
    ],
  },
  "huge-array": {
    zh: ["数组开得太大", (s) => `${s} 占的内存太多了。照着数据范围来开，够用就好。`],
    en: [
      "An array that is too large",
      (s) => `${s} takes too much memory. Take its size from the problem’s limits.`,
    ],
  },
  "by-value": {
    zh: [
      "每次调用都复制了一遍",
      (s) => `${s} 是按值传进来的，每调用一次就整个复制一遍。加上 &，大家用的才是同一个。`,
    ],
    en: [
      "Copied at every call",
      (s) => `${s} is passed by value, so each call copies the whole of it. With &, all the calls share one.`,
    ],
  },
  "changed-copy": {
    zh: [
      "改的是复制出来的那一份",
      (s) => `${s} 是复制出来的，改了它，原来的那个不会跟着变。在它前面加上 &，改的才是原来的那个。`,
    ],
    en: [
      "Only a copy is changed",
      (s) => `${s} is a copy, so changing it leaves the original as it was. With &, it is the original.`,
    ],
  },
  uninitialised: {
    zh: ["没有赋初值", (s) => `${s} 是局部变量，不会自动清零。程序还没给它赋值，就用到了里面的数。`],
    en: [
      "No starting value",
      (s) => `${s} is local, so it does not start at 0. The program uses what is in it before setting it.`,
    ],
  },
  unfilled: {
    lesson: "boundary",
    zh: ["数组没有先填好", (s) => `照你的写法，${s} 一开始不该是 0。用它之前，要先把整个数组填好。`],
    en: [
      "An array is not filled first",
      (s) =>
        `As the program uses it, ${s} must not start at 0. The whole of it must be filled before it is used.`,
    ],
  },
  uncleared: {
    zh: ["多组数据没有清空", (s) => `${s} 里还留着上一组数据的结果。每组数据都要从头算。`],
    en: [
      "Not cleared between cases",
      (s) => `${s} still holds what the case before left in it. Each case must start afresh.`,
    ],
  },
  // bounds.cpp
  "out-of-bounds": {
    zh: [
      "数组越界",
      (s) => `${s} 的下标会跑到数组外面去。那里是什么，全凭运气。用下标之前，要先判断它在不在范围里。`,
    ],
    en: [
      "An index out of bounds",
      (s) =>
        `An index of ${s} can go outside the array, and what lies there is luck. Check that an index is in range before using it.`,
    ],
  },
  "shared-guard": {
    zh: [
      "几个点共用了一个判断",
      () => "马跳到的每个点，出不出界各不相同。共用一个 if，有的点就判断错了。每个点要有自己的判断。",
    ],
    en: [
      "One test for several jumps",
      () =>
        "Each jump leaves the board at a different place, so one if is wrong for some of them. Each needs its own test.",
    ],
  },
  "wrong-guard": {
    lesson: "boundary",
    zh: [
      "判断出界的条件不对",
      () => "最边上的一圈也在棋盘里，而且行要和行数比，列要和列数比。这里的条件，让有的控制点判断错了。",
    ],
    en: [
      "The test for “on the board” is wrong",
      () =>
        "The first and last rows and columns are on the board too, and a row is compared with the rows, a column with the columns. This test misjudges some of the horse’s jumps.",
    ],
  },
  // marks.cpp
  "own-cell-unmarked": {
    lesson: "boundary",
    zh: ["漏了马自己站的点", () => "马站的那个点，卒也不能走。控制点一共是 9 个，不是 8 个。"],
    en: [
      "The horse’s own cell is missed",
      () => "The pawn cannot step on the horse either. It controls nine cells, not eight.",
    ],
  },
  unmarked: {
    lesson: "boundary",
    zh: ["漏了一个控制点", (s) => `马走日，一共能跳到 8 个点。这里少标记了 ${s}。`],
    en: ["A jump is missed", (s) => `A horse has eight jumps. The mark for ${s} is missing.`],
  },
  "wrong-jump": {
    lesson: "boundary",
    zh: [
      "马的走法写错了",
      (s) =>
        `马走日：一个方向走 1 格，另一个方向走 2 格，8 种走法各不相同。${s} 写错了，或者和另一种走法重复了。`,
    ],
    en: [
      "A jump is written wrongly",
      (s) =>
        `A horse goes 1 one way and 2 the other, in eight different ways. ${s} is wrong, or repeats another.`,
    ],
  },
  "mark-erased": {
    lesson: "boundary",
    zh: ["标记被盖掉了", () => "这个 1 是在标记控制点之后才填的。这个点正好不能走时，它的标记就被盖掉了。"],
    en: [
      "A mark is written over",
      () => "This 1 is put in after the marks. If its cell is blocked, the mark is lost.",
    ],
  },
  "swapped-sides": {
    zh: ["行和列弄反了", (s) => `这里 ${s} 用反了：该用管行的那个数，却用了管列的。`],
    en: [
      "Rows and columns are swapped",
      (s) =>
        `Here ${s} have changed places: the one for the rows stands where the one for the columns should.`,
    ],
  },
  "missing-shift": {
    lesson: "boundary",
    zh: ["坐标没有一起偏移", (s) => `表里的坐标整体挪过了，${s} 却没有跟着挪。要偏移，所有的坐标都得偏移。`],
    en: [
      "A coordinate is not shifted",
      (s) => `The table is shifted, and ${s} is not. If one coordinate is shifted, all must be.`,
    ],
  },
  // blocked.cpp
  "blocked-counted": {
    lesson: "boundary",
    zh: ["不能走的点也算了", () => "不能走的点，路径条数必须是 0，终点也一样。这里没有先看它能不能走。"],
    en: [
      "A blocked cell is counted",
      () =>
        "A blocked cell must count 0, even if it is the target. Here the program does not first ask whether the cell is blocked.",
    ],
  },
  stale: {
    lesson: "boundary",
    zh: [
      "跳过的点没有清零",
      (s) => `不能走的点只是跳过还不够：${s} 里原来的数还在，后面会被当成路径条数用掉。`,
    ],
    en: [
      "A skipped cell is not cleared",
      (s) =>
        `Skipping a blocked cell is not enough: what ${s} held is still there, and is later taken for a count.`,
    ],
  },
  "marker-printed": {
    lesson: "state",
    zh: ["把标记当成了答案", (s) => `${s} 是“不能走”的标记，不是路径条数。终点不能走时，答案是 0。`],
    en: [
      "A mark is printed as the answer",
      (s) => `${s} is the mark of a blocked cell, not a count. When the target is blocked, the answer is 0.`,
    ],
  },
  "marker-added": {
    lesson: "state",
    zh: ["把标记加了进去", (s) => `${s} 是“不能走”的标记，不是路径条数。加的时候，要把它当成 0。`],
    en: [
      "A mark is added as a count",
      (s) => `${s} is the mark of a blocked cell, not a count. In a sum it must be taken as 0.`,
    ],
  },
  // edges.cpp
  "constant-count": {
    lesson: "edge-ones",
    zh: [
      "边上的点不一定是 1",
      (s) =>
        `最上面一行和最左边一列只有一条路。路上有一个点不能走，它后面的点就都是 0，程序却在 ${s} 里把它们填成了 1。`,
    ],
    en: [
      "The first row and column are not always 1",
      (s) => `Only one path runs along an edge. Past a blocked cell every count is 0, but ${s} has 1 there.`,
    ],
  },
  "no-edges": {
    lesson: "boundary",
    zh: [
      "边上的点没有算",
      (s) => `循环跳过了 ${s} 边上的点，后面的点却要用到它们。边上的点要先从前一个点推出来。`,
    ],
    en: [
      "The edges are not filled",
      (s) =>
        `The loops leave out an edge of ${s}, and later cells use it. Each cell of an edge comes from the one before it.`,
    ],
  },
  "edge-unsummed": {
    lesson: "boundary",
    zh: [
      "边上的点没有累加",
      (s) => `${s} 记的是一路走来的总和。边上的点也一样：除了自己的数，还要加上前一个点的总和。`,
    ],
    en: [
      "An edge is not added up",
      (s) =>
        `${s} holds the total of a whole path. A cell on an edge, too, adds its own number to the total before it.`,
    ],
  },
  "no-seed": {
    lesson: "no-start",
    zh: ["少了第一个数", (s) => `递推要有一个开头。别的点都从 ${s} 推出来，它自己得先直接给出。`],
    en: [
      "No first number",
      (s) => `A recurrence needs somewhere to begin. The other cells come from ${s}, which must be given.`,
    ],
  },
  "wrong-seed": {
    lesson: "no-start",
    zh: [
      "第一个数不对",
      () => "别的点都从第一个数推出来。站着不动也算 1 种走法，这个 1 要放在递推开始的地方。",
    ],
    en: [
      "The first number is wrong",
      () =>
        "Every other cell comes from the first number. Standing still is 1 way, and that 1 must be where the recurrence begins.",
    ],
  },
  overwritten: {
    lesson: "no-start",
    zh: ["第一个数被盖掉了", (s) => `${s} 是直接给的，循环却又用递推式算了它一遍，把它盖掉了。`],
    en: [
      "The first number is overwritten",
      (s) => `${s} is given, but the loop works it out again by the recurrence, and so loses it.`,
    ],
  },
  "no-base-case": {
    lesson: "boundary",
    zh: ["递归少了一个出口", (s) => `${s} 走出棋盘、或者走到头的时候，要直接返回。这里少了一种情况。`],
    en: [
      "A base case is missing",
      (s) =>
        `${s} must return at once when it is off the board, or at the end of the way. One such case is missing.`,
    ],
  },
  "off-board": {
    lesson: "boundary",
    zh: [
      "把棋盘外面也当成了路",
      () =>
        "求最小值时，棋盘外面不能当成一个很小的数，不然它就成了最便宜的一条路。边上的点只能从棋盘里面走来。",
    ],
    en: [
      "No path comes from off the board",
      () =>
        "In a least total, a small number for “off the board” becomes the cheapest way in. A cell on an edge is reached only from inside.",
    ],
  },
  "lone-cell": {
    lesson: "boundary",
    zh: ["只有一个数的情况", (s) => `只有一个数时，答案就是它自己。这时 ${s} 还是一开始的值，没有被更新。`],
    en: [
      "A board of one number",
      (s) => `With only one number, that number is the answer. Then ${s} keeps its starting value.`,
    ],
  },
  // sums.cpp
  "missing-source": {
    lesson: "transition",
    zh: ["少加了一个方向", (s) => `走到一个点，最后一步有两种走法，两种都要加上。这里少了 ${s}。`],
    en: [
      "A source is left out",
      (s) => `There are two last steps to a cell, and both must be added. ${s} is missing.`,
    ],
  },
  "own-number": {
    lesson: "transition",
    zh: ["没有加上自己的数", (s) => `从前面的两个点里挑出最好的以后，还要加上这个点自己的数 ${s}。`],
    en: [
      "A cell’s own number is left out",
      (s) => `After taking the best of its sources, a cell adds its own number, ${s}.`,
    ],
  },
  unreduced: {
    lesson: "transition",
    zh: [
      "没有边加边取模",
      (s) =>
        `路径多得连 long long 也装不下。每加一次，就要把加出来的和对 ${s} 取一次模。% 比 + 先算，所以和要加括号。`,
    ],
    en: [
      "The sums are not reduced",
      (s) => `The paths outgrow even a long long. Each sum must be taken modulo ${s}.`,
    ],
  },
  "no-carry": {
    zh: ["高精度少了进位", (s) => `${s} 满了要向前进位。这里只留下了余数，进位丢了。`],
    en: ["The carry is lost", (s) => `When ${s} is full it must carry. Here only the remainder is kept.`],
  },
  "wrong-carry": {
    zh: ["进位算错了", (s) => `这一位上的和是 ${s}。做完除法，余数（%）留在这一位，商（/）才是进位。`],
    en: [
      "The carry is wrong",
      (s) => `The sum of this column is ${s}. Its remainder stays here, and its quotient is the carry.`,
    ],
  },
  "lost-carry": {
    zh: [
      "进位被盖掉了",
      (s) => `算上一位的时候，进位已经放进 ${s} 了。这里用 = 赋值，就把进位盖掉了，应该加上去。`,
    ],
    en: [
      "The carry is written over",
      (s) =>
        `The column before has already put its carry in ${s}. Assigning with = loses that, so add to it.`,
    ],
  },
  "late-carry": {
    zh: ["进位算晚了", (s) => `${s} 取过余数以后，进位就没有了。要先算进位，再取余数。`],
    en: [
      "The carry is taken too late",
      (s) => `Once ${s} has been cut to its remainder, the carry is gone. Take the carry first.`,
    ],
  },
  "needless-carry": {
    zh: ["没有进位也多添了一位", (s) => `最高位加完以后，只有进位 ${s} 不是 0，才要多添一位。`],
    en: [
      "A digit is added with nothing to carry",
      (s) => `After the last column, the sum gets one more digit only if the carry ${s} is not 0.`,
    ],
  },
  // memo.cpp
  "memo-ignored": {
    lesson: "memo",
    zh: [
      "把 0 当成了“没算过”",
      (s) => `算出来的结果也可能是 0。${s} 里是 0 的点被当成没算过，一遍又一遍地重算。`,
    ],
    en: [
      "0 is taken for “not known”",
      (s) =>
        `A result can be 0 too. Where ${s} holds 0, the cell is taken for unknown and worked out again and again.`,
    ],
  },
  "memo-uncleared": {
    lesson: "memo",
    zh: [
      "每组数据都要重新记",
      (s) =>
        `${s} 里还留着上一组数据的结果。每组开始前要把它全填成 -1，表示“没算过”。不能用 0 表示，因为结果也可能是 0。`,
    ],
    en: [
      "Each case needs a fresh memo",
      (s) =>
        `${s} still holds the results of the case before. Fill it with -1, for “not known”, before each. 0 will not do, since a result can be 0.`,
    ],
  },
  "memo-unset": {
    lesson: "memo",
    zh: ["记忆化数组没有填好", (s) => `“没算过”要用一个专门的记号。开始之前，${s} 的每一个位置都得填上它。`],
    en: [
      "The memo is not filled first",
      (s) => `“Not known” has a sign of its own, and every element of ${s} must hold it at the start.`,
    ],
  },
  "memo-unused": {
    lesson: "memo",
    zh: [
      "记忆化只做了一半",
      (s) => `记忆化是两件事：算完把结果存进 ${s}，再遇到时直接拿出来。这里少了一件。`,
    ],
    en: [
      "Half of the memo is missing",
      (s) =>
        `A memo takes two things: keep each result in ${s}, and look it up the next time. One of them is missing.`,
    ],
  },
  "local-memo": {
    lesson: "memo",
    zh: [
      "记忆化数组写在了函数里",
      (s) => `${s} 定义在函数里面，每调用一次都是一个新的，存进去的结果别的调用看不到。`,
    ],
    en: [
      "The memo is inside the function",
      (s) =>
        `${s} is declared in the function, so each call has a new one, and no call sees what another kept.`,
    ],
  },
  // loops.cpp
  "loop-start": {
    lesson: "order",
    zh: ["循环的起点不对", (s) => `${s} 开始的位置差了 1。看一看第一个该轮到的下标是几。`],
    en: [
      "A loop starts in the wrong place",
      (s) => `${s} starts one step out. Which index should have the first turn?`,
    ],
  },
  "loop-bound": {
    lesson: "order",
    zh: ["循环的终点不对", (s) => `${s} 的循环多走或者少走了一步。看一看最后一个该轮到的下标是几。`],
    en: [
      "A loop ends in the wrong place",
      (s) =>
        `The loop over ${s} goes one step too far, or stops one short. Which index should have the last turn?`,
    ],
  },
  "loop-direction": {
    zh: ["循环的方向反了", (s) => `${s} 走的方向反了。想一想：应该先轮到大的，还是先轮到小的？`],
    en: [
      "A loop goes the wrong way",
      (s) => `${s} goes the wrong way. Should the large indices come first, or the small ones?`,
    ],
  },
  "endless-loop": {
    zh: ["循环变量没有变", (s) => `这个循环要靠 ${s} 变化才能结束，可是它一直没有变。`],
    en: [
      "A loop’s variable never changes",
      (s) => `The loop can end only if ${s} changes, and it never does.`,
    ],
  },
  "shared-loop": {
    lesson: "boundary",
    zh: [
      "两条边共用了一个循环",
      (s) => `一条边的长度看行数，另一条看列数。${s} 不一样大时，一个循环管不了两条边。`,
    ],
    en: [
      "One loop for two edges",
      (s) =>
        `One edge is as long as the rows and the other as the columns. When ${s} differ, one loop cannot do both.`,
    ],
  },
  // control.cpp
  "blocked-walked": {
    lesson: "boundary",
    zh: ["判断的先后不对", () => "要先看这个点能不能走。它写在后面，前面的判断就把不能走的点也算进去了。"],
    en: [
      "A blocked cell is tested too late",
      () =>
        "Ask first whether the cell is blocked. This test comes after another, which has already counted the cell.",
    ],
  },
  "late-test": {
    zh: ["判断写晚了", (s) => `${s} 要先判断。它写在后面，轮到它时已经晚了。`],
    en: [
      "A test comes too late",
      (s) => `${s} must be tested first. By the time it is reached, the harm is done.`,
    ],
  },
  "misplaced-brace": {
    zh: [
      "大括号的位置不对",
      () => "循环和 if 只管自己大括号里的语句，和缩进没有关系。这里有一句放错了地方。",
    ],
    en: [
      "A brace is in the wrong place",
      () =>
        "A loop or an if governs what is in its braces, however it is indented. One statement here is on the wrong side.",
    ],
  },
  "break-for-continue": {
    zh: [
      "break 和 continue 用混了",
      (s) => `break 是结束整个循环，continue 只是跳过这一次。这里不该用 ${s}。`,
    ],
    en: [
      "break and continue are confused",
      (s) => `break ends the whole loop, and continue skips one round. ${s} is the wrong one here.`,
    ],
  },
  "missing-exit": {
    zh: ["处理完没有停下", () => "这种情况到这里就该停下了，程序却还接着往下运行。"],
    en: ["A case runs on", () => "This case should stop here, but the program goes on with the rest."],
  },
  "missing-else": {
    zh: ["少了 else", () => "这一句只该在上面的条件不成立时运行，现在却每次都运行。"],
    en: ["A missing else", () => "This should run only when the condition above fails, but it always runs."],
  },
  "extra-else": {
    zh: ["多了一个 else", () => "有了 else，上面的条件一成立，这一句就不运行了。可是这两件事都要做。"],
    en: [
      "An else too many",
      () => "With the else, this is skipped whenever the condition above holds. But both must be done.",
    ],
  },
  "missing-condition": {
    zh: ["条件少了一部分", () => "这个条件不完整，有的情况会判断错。想一想：还有什么没有判断？"],
    en: [
      "Part of a condition is missing",
      () => "This condition is not complete, and misjudges some cases. What else must it test?",
    ],
  },
  "extra-condition": {
    zh: ["条件多了一部分", (s) => `条件里的 ${s} 不该有，它让有的情况判断错了。`],
    en: [
      "A condition has a part too many",
      (s) => `${s} does not belong in this condition, and makes it misjudge some cases.`,
    ],
  },
  "extra-statement": {
    zh: ["多了一句", () => "这一句不该有，程序是因为它才出错的。"],
    en: [
      "A statement too many",
      () => "This statement does not belong here, and makes the program go wrong.",
    ],
  },
  // tokens.cpp
  "wrong-comparison": {
    zh: ["比较符号不对", (s) => `${s} 的比较符号不对。想一想：两边相等时该怎么样？哪边该大？`],
    en: [
      "The wrong comparison",
      (s) =>
        `The comparison in ${s} is wrong. What should happen when the two sides are equal, and which should be the greater?`,
    ],
  },
  "wrong-logic": {
    zh: ["条件的意思不对", (s) => `${s} 说的不是你想要的意思。&& 是“并且”，|| 是“或者”，! 是“不是”。`],
    en: [
      "A condition means something else",
      (s) => `${s} does not say what you meant. && is “and”, || is “or”, and ! is “not”.`,
    ],
  },
  "wrong-operator": {
    zh: ["运算用错了", (s) => `这里写的是 ${s}，运算用错了。想一想这一步到底要算什么。`],
    en: ["The wrong operation", (s) => `${s} is the wrong operation here. What should this step work out?`],
  },
  "wrong-index": {
    zh: ["下标不对", (s) => `${s} 不是这里该用的那个位置。把下标换成具体的数，看看它指的是哪里。`],
    en: [
      "The wrong index",
      (s) =>
        `${s} is not the place that is needed here. Put numbers in for its indices, and see where it points.`,
    ],
  },
  "wrong-variable": {
    zh: ["用错了变量", (s) => `这里写了 ${s}，该用的是另一个变量。`],
    en: ["The wrong variable", (s) => `${s} stands where another variable should.`],
  },
  "wrong-number": {
    zh: ["有一个数不对", (s) => `这里的 ${s} 差了一点。拿一个小的输入，自己算一算它该是多少。`],
    en: [
      "A number is out",
      (s) => `${s} is a little out here. Take a small input, and work out by hand what it should be.`,
    ],
  },
};
