// A text as it was pasted: cleaned, parsed, and described for the editor and the graph.
export { failure, lineStarts, locate, position } from "./diagnostics.ts";
export { defaultFunction, openDocument, type SourceDocument, surveyDocument } from "./document.ts";
export { describeGraph, toDot } from "./graph/index.ts";
export { beginsLine, blockName } from "./graph/narrator.ts";
export { SourceValues } from "./graph/source-values.ts";
export { contentsOf, type Dump, nameOf } from "./paste/dumps.ts";
export { type Entity } from "./paste/entities.ts";
export { readPaste } from "./paste/reading.ts";
export { SYNTAX, type Syntax } from "./paste/syntax.ts";
export { symbolCommands } from "./symbols/index.ts";
