// A pass dump prints the same things again after each pass. Only the last version of each stays,
// as of the dump that the user chose.
import { type Diagnostic, Fault, type LineSyntax } from "@phiddle/ir";
import { LANGUAGES } from "../languages.ts";
import { type Entity, splitTopLevel, type TopLevel } from "./entities.ts";
import { headOf, type Line, type Omissions, omit, originOf } from "./lines.ts";
import type { Scan } from "./scan.ts";

const SYMBOL = /@(?:[-\w$.]+|"[^"]*")/;
const REASON = "an earlier version in the pass dump";

export interface LastVersions {
  readonly entities: readonly Entity[];
  /** One for each function that had earlier versions. */
  readonly notes: readonly Diagnostic[];
  /** Where the last dump that has an entity begins; 0 if the text is no dump. */
  readonly lastDump: number;
}

/** Omits all that follows the chosen dump, and gives the entities of the rest. */
export function dropLaterDumps({ lines, whole, dumps }: Scan, chosen: number, omissions: Omissions): TopLevel {
  const dump = dumps[chosen];
  if (!dump) {
    const known = dumps.length > 0 ? `the dumps are numbered 0 to ${dumps.length - 1}` : "the text is not a pass dump";
    throw new Fault("invalid", `there is no dump ${chosen}: ${known}`);
  }
  const isKept = ({ start }: Line): boolean => start < dump.end;
  const later = lines.filter((line) => !isKept(line));
  omit(omissions, later, "later than the chosen dump");
  const strays = whole.strays.map((run) => run.filter(isKept)).filter((run) => run.length > 0);
  return { entities: whole.entities.filter(({ first }) => isKept(first)), strays };
}

export function keepLastVersions(scan: Scan, all: readonly Entity[], omissions: Omissions): LastVersions {
  const syntax = LANGUAGES[scan.language].lines;
  const banners = scan.banners.filter((banner) => !omissions.has(banner));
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
  const isDropped = (line: Line): boolean => !kept.has(line);
  for (const entity of all) omit(omissions, entity.lines.filter(isDropped), REASON);
  const notes = entities.flatMap((entity) => contentsOf(entity, syntax)).flatMap((entity) => noteOn(entity, versions));
  return { entities, notes, lastDump };
}

const contents = new WeakMap<Entity, Entity[]>();

/** What an MLIR module holds, or else the entity itself. */
export function contentsOf(entity: Entity, syntax: LineSyntax): Entity[] {
  if (entity.kind !== "module" || entity.lines.length < 3 || entity.isCutOff) return [entity];
  if (!contents.has(entity)) {
    const { entities, strays } = splitTopLevel(entity.lines.slice(1, -1), syntax);
    contents.set(entity, strays.length === 0 ? entities : [entity]);
  }
  return contents.get(entity)!;
}

export function nameOf({ kind, first }: Entity): string | undefined {
  const head = headOf(first.text.trim());
  const assigned = /^(?:[@%$#!](?:[-\w$.]+|"[^"]*")|target \w+|attributes #\d+)(?=\s*=)/.exec(head);
  if (assigned || kind === "module") return assigned?.[0];
  const symbolName = /sym_name = "([^"]*)"/.exec(head)?.[1];
  return SYMBOL.exec(head)?.[0] ?? (symbolName === undefined ? undefined : `@${symbolName}`);
}

function countVersions(entities: readonly Entity[]): Map<string | undefined, number> {
  const counts = new Map<string | undefined, number>();
  for (const entity of entities) {
    if (entity.kind !== "function") continue;
    const name = nameOf(entity);
    counts.set(name, (counts.get(name) ?? 0) + 1);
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
