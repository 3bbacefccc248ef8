// A pass dump prints the same things again after each pass. Only the last version of each stays.
import type { Diagnostic } from "@phiddle/ir";
import { type Entity, outline } from "./entities.ts";
import { blank, type Line, originOf } from "./lines.ts";
import { headOf, type Syntax } from "./syntax.ts";

const BANNER = /^[\s;/*#-]*IR Dump (?:After|Before|At)\b/;
const SYMBOL = /@(?:[-\w$.]+|"[^"]*")/;
const REASON = "an earlier version in the pass dump";

interface LastVersions {
  readonly entities: readonly Entity[];
  /** One for each function that had earlier versions. */
  readonly notes: readonly Diagnostic[];
  /** Where the last dump that has an entity begins; 0 if the text is no dump. */
  readonly lastDump: number;
}

export function keepLastVersions(lines: readonly Line[], all: readonly Entity[], syntax: Syntax): LastVersions {
  const banners = lines.filter((line) => line.text.includes("IR Dump") && BANNER.test(line.text));
  if (banners.length === 0) return { entities: all, notes: [], lastDump: 0 };
  const versions = countVersions(all.flatMap((entity) => contentsOf(entity, syntax)));
  const lastEntity = all.at(-1)?.first.start ?? 0;
  const lastDump = banners.findLast((banner) => banner.start < lastEntity)?.start ?? 0;
  const isOld = (entity: Entity): boolean => entity.first.start < lastDump;

  // A whole module replaces all before it. Functions that are dumped after it replace the ones in it.
  const lastModule = all.findLastIndex((entity) => entity.kind === "module");
  const candidates = all
    .filter((entity, index) => index >= lastModule || entity.kind === "alias")
    .filter((entity) => !(entity.kind === "numbered" && isOld(entity)))
    .flatMap((entity) => (isOld(entity) ? contentsOf(entity, syntax) : [entity]));
  const latest = new Map(candidates.map((entity) => [nameOf(entity) ?? entity, entity]));
  const entities = candidates.filter((entity) => latest.get(nameOf(entity) ?? entity) === entity);

  const kept = new Set(entities.flatMap((entity) => entity.lines));
  for (const line of all.flatMap((entity) => entity.lines)) if (!kept.has(line)) blank(line, REASON);
  const notes = entities.flatMap((entity) => contentsOf(entity, syntax)).flatMap((entity) => noteOn(entity, versions));
  return { entities, notes, lastDump };
}

/** What an MLIR module holds, or else the entity itself. */
function contentsOf(entity: Entity, syntax: Syntax): Entity[] {
  if (entity.kind !== "module" || entity.lines.length < 3 || entity.isCutOff) return [entity];
  const { entities, strays } = outline(entity.lines.slice(1, -1), syntax);
  return strays.length === 0 ? entities : [entity];
}

function nameOf({ kind, first }: Entity): string | undefined {
  const head = headOf(first.text.trim());
  const assigned = /^(?:[@%$#!](?:[-\w$.]+|"[^"]*")|target \w+|attributes #\d+)(?=\s*=)/.exec(head);
  if (assigned || kind === "module") return assigned?.[0];
  return SYMBOL.exec(head)?.[0] ?? /sym_name = "([^"]*)"/.exec(head)?.[1]?.replace(/^/, "@");
}

function countVersions(entities: readonly Entity[]): Map<string | undefined, number> {
  const counts = new Map<string | undefined, number>();
  for (const entity of entities) {
    if (entity.kind === "function") counts.set(nameOf(entity), (counts.get(nameOf(entity)) ?? 0) + 1);
  }
  return counts;
}

function noteOn(entity: Entity, versions: ReadonlyMap<string | undefined, number>): Diagnostic[] {
  const name = nameOf(entity);
  const count = versions.get(name) ?? 0;
  if (name === undefined || count < 2) return [];
  const message = `the pass dump has ${count} versions of '${name}', and this last one is used`;
  return [{ severity: "note", message, origin: originOf(entity.first) }];
}
