import { adapter } from "gfxconform";
import { rank, select } from "./example.mjs"; // Import your own selector here.

// Keep the claim, and the function, for each question that your code answers.
export default adapter("selector,runs", {
  pick: ({ data, device }) => select(data, device),
  runs: ({ target, device }) => rank("target", target, device) > 0,
});
