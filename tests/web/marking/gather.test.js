import { expect, test } from "vitest";
import { joined, noClass } from "../../../web/marking/class.ts";
import { gather, reread } from "../../../web/marking/gather.ts";
import { tableOf } from "../../../web/marking/table.ts";
import { entriesOfZip } from "../../../web/marking/zip.ts";
import { inGbk, unmarkedZipOf, zipOf } from "../../support/zips.js";

const source = "int main() {}";
const fromZip = (bytes) => gather(entriesOfZip(new Blob([bytes])));
const rowsOf = (gathered) => tableOf(joined(noClass, gathered)).rows;
const pupilsOf = (gathered) => rowsOf(gathered).map(({ pupil }) => pupil);

test("every file is a submission, or is skipped with its reason", async () => {
  const { submissions, skipped } = await fromZip(
    zipOf({
      "10/zu.CPP": source,
      "2/zu.c": source,
      "2/zu.exe": "MZ",
      "3/zu.py": "print(6)",
      "4/zu.cpp": "MZ\0\0",
      "5/zu.cpp": " ".repeat(300_000),
      "6.rar": "Rar!",
      "__MACOSX/2/._zu.c": "\0",
      "__MACOSX/10/._zu.CPP": "\0",
    }),
  );
  expect(submissions).toMatchObject([
    { file: "2/zu.c", text: source },
    { file: "10/zu.CPP", text: source },
  ]);
  expect(skipped).toEqual([
    { file: "__MACOSX", reason: "hidden" },
    { file: "2/zu.exe", reason: "only-exe" },
    { file: "3/zu.py", reason: "other-language" },
    { file: "4/zu.cpp", reason: "not-text" },
    { file: "5/zu.cpp", reason: "too-long" },
    { file: "6.rar", reason: "archive" },
  ]);
});

test("a zip keeps its Chinese names, from Windows, a Mac or anywhere else", async () => {
  // In GBK, 陆谢 is also valid UTF-8.
  const files = { "张三/zu.cpp": source, "陆谢/zu.cpp": source };
  const withBackslashes = (name) => inGbk(name.replace("/", "\\"));
  for (const zip of [
    zipOf(files),
    ...[inGbk, withBackslashes, Buffer.from].map((how) => unmarkedZipOf(files, how)),
  ])
    expect(pupilsOf(await fromZip(zip))).toEqual(["陆谢", "张三"]);
});

test("a file that is damaged, or larger than the zip says, is skipped and the rest are kept", async () => {
  const zip = zipOf({ "a.cpp": source, "b.cpp": " ".repeat(5e6), "c.cpp": source });
  const sizeInDirectory = zip.lastIndexOf("b.cpp") - 22;
  zip.writeUInt32LE(100, sizeInDirectory);
  zip.writeUInt32LE(100, zip.indexOf("b.cpp") - 8);
  zip[zip.indexOf("a.cpp") + 8] ^= 1;
  const { submissions, skipped } = await fromZip(zip);
  expect(submissions.map(({ file }) => file)).toEqual(["c.cpp"]);
  expect(skipped.map(({ file, reason }) => `${file} ${reason}`)).toEqual([
    "a.cpp unreadable",
    "b.cpp unreadable",
  ]);
});

test("a zip that is cut short or has a password is refused", async () => {
  const zip = zipOf({ "a.cpp": source });
  await expect(fromZip(zip.subarray(0, 60))).rejects.toMatchObject({ cause: "bad-zip" });
  const flagsInDirectory = zip.lastIndexOf("a.cpp") - 38;
  zip[flagsInDirectory] |= 1;
  await expect(fromZip(zip)).rejects.toMatchObject({ cause: "locked-zip" });
});

test("a class past a limit is refused before any file is read, and one at the limit is taken", async () => {
  let reads = 0;
  async function* entries(amount, size, ending = "cpp") {
    const read = async () => Buffer.from(`${reads++}`);
    for (let index = 0; index < amount; index++) yield { file: `${index}.${ending}`, size, read };
  }
  await expect(gather(entries(Infinity, 1))).rejects.toMatchObject({ cause: "too-many" });
  await expect(gather(entries(201, 1 << 18))).rejects.toMatchObject({ cause: "too-large" });
  await expect(gather(entries(Infinity, 1, "txt"))).rejects.toMatchObject({ cause: "too-many" });
  expect(reads).toBe(0);
  expect((await gather(entries(500, 1))).submissions).toHaveLength(500);
  expect((await gather(entries(200, 1 << 18))).submissions).toHaveLength(200);
  expect((await gather(entries(600, 2 << 20, "exe"))).skipped).toHaveLength(600);
});

test("a pupil whose program is packed, or was saved as text, is not missed", async () => {
  const files = {
    "班/张三/zu.cpp": source,
    "班/孙八/zu.cpp.txt": source,
    "班/郑一.zip": "",
    "班/张三/zu.in": "",
  };
  const rows = rowsOf(await fromZip(zipOf(files)));
  expect(rows.map(({ pupil, skipped }) => `${pupil} ${skipped.length}`)).toEqual([
    "孙八 1",
    "张三 0",
    "郑一 1",
  ]);
});

test("names that both encodings can read are UTF-8, with a warning, until GBK is chosen", async () => {
  const zip = new Blob([unmarkedZipOf({ "郑伟/zu.cpp": source, "叶茂/zu.cpp": source }, inGbk)]);
  expect((await gather(entriesOfZip(zip))).areNamesUnsure).toBe(true);
  const gathered = await gather(entriesOfZip(zip, { encoding: "gbk" }));
  expect([pupilsOf(gathered), gathered.areNamesUnsure]).toEqual([["叶茂", "郑伟"], false]);
});

test("names that a zip flags as UTF-8 are that, whatever is chosen", async () => {
  const zip = new Blob([zipOf({ "张三/zu.cpp": source })]);
  expect((await gather(entriesOfZip(zip))).areNamesUnsure).toBe(false);
  expect((await gather(entriesOfZip(zip, { encoding: "gbk" }))).submissions[0].file).toBe("张三/zu.cpp");
});

test("a source in GBK is garbled until that is chosen, beforehand or afterwards", async () => {
  const zip = new Blob([zipOf({ "a.cpp": inGbk("// 张三"), "b.cpp": "\ufeff// 张三" })]);
  const [garbled, clean] = (await gather(entriesOfZip(zip))).submissions;
  expect([garbled.text.includes("\ufffd"), reread(garbled, "gbk"), clean.saved]).toEqual([
    true,
    "// 张三",
    undefined,
  ]);
  const { submissions } = await gather(entriesOfZip(zip), "gbk");
  expect(submissions.map(({ text }) => text)).toEqual(["// 张三", "// 张三"]);
});

test("a pupil whose folder is empty, or holds no program, is in the class", async () => {
  const files = { "班/张三/zu.cpp": source, "班/李四/zu.cpp": source, "班/王五/zu.exe": "", "班/赵六/": "" };
  const gathered = await fromZip(
    zipOf({ ...files, "班/data/1.in": "", "班/题面.pdf": "", "班/张三/zu/": "" }),
  );
  expect(pupilsOf(gathered)).toEqual(["李四", "王五", "张三", "赵六"]);
});
