export const ms = (value) => `${Number(value.toPrecision(3))} ms`;
export const times = (value) => `${Number(value.toPrecision(2))}×`;

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** One row of the results, as Markdown. */
export function report(work, figure, target = "", isMet = undefined) {
  console.log(`| ${work} | ${figure} | ${target} | ${isMet === undefined ? "" : isMet ? "met" : "MISSED"} |`);
}
