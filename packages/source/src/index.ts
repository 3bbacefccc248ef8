// A text as it was pasted: cleaned, parsed, and described for the editor and the graph.
export { failure, lineStarts, locate, position } from "./diagnostics.ts";
export { defaultFunction, openDocument, type SourceDocument, surveyDocument } from "./document.ts";
export { analyseBlock } from "./graph/analyse.ts";
export { describeGraph } from "./graph/describe.ts";
export { toDot } from "./graph/dot.ts";
export { LANGUAGES } from "./languages.ts";
export type { Dump } from "./paste/banners.ts";
export { contentsOf, nameOf } from "./paste/dumps.ts";
export type { Entity } from "./paste/entities.ts";
export { scanPaste } from "./paste/scan.ts";
export { symbolCommands } from "./symbols/index.ts";
