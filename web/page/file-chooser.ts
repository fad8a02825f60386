/** Opens the browser's chooser of files. `take` is not called if it is cancelled. */
export function chooseFiles(kind: Partial<HTMLInputElement>, take: (...files: File[]) => void): void {
  const chooser = Object.assign(document.createElement("input"), { type: "file", ...kind });
  chooser.onchange = () => chooser.files?.length && take(...chooser.files);
  chooser.click();
}
