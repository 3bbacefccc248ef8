// The `kind` attribute, which says how an op combines elements.
import type { Parser } from "../../syntax/parser.ts";
import type { Operation } from "../../tree/operation.ts";
import type { MlirType } from "../../tree/types.ts";
import type { CombiningKind } from "../arith/combine.ts";

type Spellings = ReadonlyMap<string, CombiningKind>;

function spellings(kinds: readonly CombiningKind[], older: Record<string, CombiningKind>): Spellings {
  return new Map([...kinds.map((kind) => [kind, kind] as const), ...Object.entries(older)]);
}

const INTEGER_KINDS = spellings(["add", "mul", "minui", "minsi", "maxui", "maxsi", "and", "or", "xor"], {
  min: "minsi",
  max: "maxsi",
});

const FLOAT_KINDS = spellings(["add", "mul", "minnumf", "maxnumf", "minimumf", "maximumf"], {
  min: "minnumf",
  max: "maxnumf",
  minf: "minnumf",
  maxf: "maxnumf",
});

/** `<add>,` or `#vector.kind<add>,` or the older `"add",` */
export function parseKind(p: Parser, op: Operation): void {
  op.attributes.set("kind", p.strippedAttribute("vector.kind"));
  p.expect(",");
}

function spellingOf(op: Operation): string {
  const attribute = op.attributes.get("kind");
  if (!attribute) return "add";
  return attribute.kind === "string" ? attribute.value : op.attribute("kind", "other").body.trim();
}

/** Fails if the op's kind does not suit its elements. */
export function kindOf(op: Operation, element: MlirType): CombiningKind {
  const spelling = spellingOf(op);
  const kind = (element.kind === "float" ? FLOAT_KINDS : INTEGER_KINDS).get(spelling);
  return kind ?? op.fail(`unsupported reduction type '${element.text}' for kind '${spelling}'`);
}
