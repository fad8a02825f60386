import { BaseSequencer } from "vitest/node";
import { listingFiles } from "../scripts/listings.js";
import { solverPlugins } from "../scripts/solver-plugins.js";

/** These take minutes each. Left to the end, one of them would run alone while the other cores wait. */
const slowest = /\/(programs|kinds|slips|stages|real-judge)\.test\.js$/;

class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (slowest.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default {
  plugins: [solverPlugins(), listingFiles],
  test: {
    include: ["tests/web/**/*.test.js", "tests/slips/*.test.js"],
    maxWorkers: "100%",
    sequence: { sequencer: SlowestFirst },
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
};
