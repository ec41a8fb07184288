import { adapter } from "gfxconform";
import { readId } from "./example.mjs"; // Import your own parser here.

// The profile asks only for `target.processor`. Keep those of the other claims that your parser meets.
export default adapter("id-reader,invalid-ids,features,canonical,kind,triple,isa-version", {
  parse: ({ form, text }) => readId(form, text),
});
