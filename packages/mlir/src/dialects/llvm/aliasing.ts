// The alias scopes and TBAA tags of an access. They nest, by alias or in full, and are read from their text.
import { MOST_ACCESS_TYPES, type AccessType, type AliasScope, type AliasScopes, type Module } from "@phiddle/ir";
import type { AttributeOf } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";

type Node = AttributeOf<"other">;

const ID = /^\s*id\s*=\s*("[^"]*"|distinct\[\d+\])/;
const FIRST_MEMBER = /^\s*id\s*=\s*"[^"]*"\s*,\s*members\s*=\s*\{\s*</;
const MOST_TBAA_DEPTH = 64;

/** What the accesses of one module share, by the ids that the text gives. */
class Known {
  readonly scopes = new Map<string, AliasScope>();
  readonly domains = new Map<string, number>();
  readonly accessTypes = new Map<string, AccessType>();
  tbaaRoot: string | undefined;
}

const knownByModule = new WeakMap<Module, Known>();

function knownIn(module: Module): Known {
  if (!knownByModule.has(module)) knownByModule.set(module, new Known());
  return knownByModule.get(module)!;
}

const idOf = ({ body }: Node): string => ID.exec(body)?.[1] ?? "";

/** The attribute that follows `lead` in a node's body. If it is written in full, the body runs on past its end. */
function childOf(node: Node, lead: RegExp): Node | undefined {
  const found = lead.exec(node.body);
  if (!found) return undefined;
  const rest = node.body.slice(found.index + found[0].length);
  const [head, name = "", bracket] = /^\s*(#[\w$.-]+)?(<)?/.exec(rest)!;
  const child = bracket ? { ...node, body: rest.slice(head.length) } : node.aliases?.get(name);
  return child?.kind === "other" ? child : undefined;
}

function nodesOf(op: Operation, name: string): Node[] {
  const items = op.optional(name, "array")?.items ?? [];
  return items.map((item) =>
    item.kind === "other" ? item : op.fail(`attribute '${name}' failed to satisfy constraint`),
  );
}

function scopesIn(op: Operation, name: string, { scopes, domains }: Known): AliasScope[] {
  return nodesOf(op, name).flatMap((node) => {
    const parent = childOf(node, /\bdomain\s*=/);
    if (!parent || !idOf(node)) return op.decline(`with '${name}' of this form`);
    // As in LLVM IR, those of loop versioning hold for one execution of a loop, and do not say which.
    if (/^[^"]*"LVerDomain"/.test(parent.body)) return [];
    const [id, domain] = [`${idOf(parent)} ${idOf(node)}`, idOf(parent)];
    if (!domains.has(domain)) domains.set(domain, domains.size);
    if (!scopes.has(id)) scopes.set(id, { id: scopes.size, domain: domains.get(domain)!, isRenewed: false });
    return scopes.get(id)!;
  });
}

export function aliasScopesOf(op: Operation, module: Module): AliasScopes | undefined {
  if (!op.attributes.has("alias_scopes") && !op.attributes.has("noalias_scopes")) return undefined;
  const known = knownIn(module);
  return { within: scopesIn(op, "alias_scopes", known), apartFrom: scopesIn(op, "noalias_scopes", known) };
}

/** As for LLVM IR: the ancestor of the accessed type that lies two levels below the root. LLVM takes only one tag. */
export function accessTypeOf(op: Operation, module: Module): AccessType | undefined {
  const [tag, another] = nodesOf(op, "tbaa");
  if (!tag || another) return undefined;
  const path: string[] = [];
  for (let node = childOf(tag, /\baccess_type\s*=/); node; node = childOf(node, FIRST_MEMBER)) {
    if (path.unshift(idOf(node)) > MOST_TBAA_DEPTH) return undefined;
  }
  const known = knownIn(module);
  const [root, , name] = path;
  if (name === undefined || root !== (known.tbaaRoot ??= root)) return undefined;
  const { accessTypes } = known;
  if (!accessTypes.has(name) && accessTypes.size < MOST_ACCESS_TYPES) {
    accessTypes.set(name, { id: accessTypes.size + 1, name: name.slice(1, -1) });
  }
  return accessTypes.get(name);
}
