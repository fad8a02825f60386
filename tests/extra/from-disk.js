// A learner and a coach in the full offline file. A page from a disk imports nothing, so this goes into it as text.

/** Gives "ok". `until` and `inside` are those of reporting.js. */
export async function useFullFile({ until, inside }, { edgeOnes, faultyLine, mended }) {
  const text = (selector) => () => document.querySelector(selector)?.textContent;
  const named = (name) =>
    [...document.querySelectorAll("button")].find((one) => one.textContent.trim() === name);
  const press = async (name) => {
    await until(() => named(name)?.textContent, name);
    named(name).click();
  };
  const drop = (files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, program] of Object.entries(files)) dataTransfer.items.add(new File([program], name));
    document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
  };
  const judge = async (name, program, wanted) => {
    drop({ [name]: program });
    await until(text(".file-name"), name);
    await press("Judge");
    await until(text(".outcome"), wanted, 300);
  };

  await until(() => inside(document, ".legend li") && "ready", "ready");
  await judge("sixty.cpp", edgeOnes, `Line ${faultyLine}`);
  await judge("mended.cpp", mended, "All 176,400");
  drop({ "Ann.cpp": edgeOnes, "Bo.cpp": mended });
  await until(
    () => document.querySelector(".marks tbody")?.textContent.match(/Ann\D+[1-9]0.*Bo\D+100/s) && "marked",
    "marked",
    300,
  );
  return "ok";
}
