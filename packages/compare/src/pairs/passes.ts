// The passes of a log that changed a function. The log is read once, as text, and nothing in it is parsed.
import type { LineSyntax } from "@phiddle/ir";
import type { Pair, SourceRequest } from "@phiddle/protocol";
import { contentsOf, type Dump, type Entity, LANGUAGES, nameOf, scanPaste } from "@phiddle/source";

interface DumpedFunction {
  readonly dump: number;
  readonly start: number;
  readonly code: string;
}

/** LLVM prints only the loop after a loop pass, so the change shows first in the next dump of the whole function. */
const LOOP_DUMP = /^\s*; (?:Loop|Preheader):/;

/** Without comments, and without the numbers of metadata and attributes, which each dump gives afresh. */
function codeOf({ lines }: Entity, { lineComment }: LineSyntax): string {
  const noise = new RegExp(String.raw`("[^"]*")|${lineComment}.*|([!#])\d+`, "g");
  const code = lines.map(({ text }) => text.replace(noise, "$1$2").trim());
  return code.filter((line) => line !== "").join("\n");
}

function functionsIn(entities: readonly Entity[], syntax: LineSyntax): Entity[] {
  return entities.flatMap((entity) => {
    if (entity.kind === "function") return entity.lines.some(({ text }) => text.includes("}")) ? [entity] : [];
    const contents = contentsOf(entity, syntax);
    return contents[0] === entity ? [] : functionsIn(contents, syntax);
  });
}

/** A dump that is printed before a pass shows the work of the pass before. */
function passBetween(earlier: Dump, later: Dump): string {
  const { title } = later.title.startsWith("Before") && earlier.title.startsWith("Before") ? earlier : later;
  const pass = title.replace(/^\w+ | on .*$| \(['"].*$/g, "");
  const isUnnamed = title.startsWith("Before") && title === later.title && earlier.title !== title;
  return isUnnamed ? `A pass before ${pass}` : pass;
}

export function findPasses({ source, language: asked }: SourceRequest): Pair[] {
  if (!source.includes("IR Dump")) return [];
  const { lines, language, whole, dumps } = scanPaste(source, asked);
  const syntax = LANGUAGES[language].lines;
  const loopDumps = lines.filter(({ text }) => LOOP_DUMP.test(text)).map(({ start }) => start);
  const latest = new Map<string, DumpedFunction>();
  const pairs: Pair[] = [];
  let [dump, loopsPassed] = [0, 0];
  for (const entity of functionsIn(whole.entities, syntax)) {
    const { start } = entity.first;
    while (start >= (dumps[dump]?.end ?? Infinity)) dump++;
    while (start > (loopDumps[loopsPassed] ?? Infinity)) loopsPassed++;
    const name = nameOf(entity)?.replace(/^@"?|"$/g, "");
    if (name === undefined || dump === dumps.length) continue;
    const [earlier, code] = [latest.get(name), codeOf(entity, syntax)];
    latest.set(name, { dump, start, code });
    if (!earlier || earlier.code === code || earlier.dump === dump) continue;
    const hedge = (loopDumps[loopsPassed - 1] ?? -1) > earlier.start ? ", or a loop pass before it," : "";
    pairs.push({
      title: `${passBetween(dumps[earlier.dump]!, dumps[dump]!)}${hedge} on @${name}`,
      options: { function: name, dump: dump - 1, against: { dump } },
    });
  }
  return pairs;
}
