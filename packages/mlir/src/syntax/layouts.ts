// The layouts of memrefs: strides in their two spellings, and affine maps.
import type { Size } from "@phiddle/ir";
import { isIdentityMap, stridesOfMap, type AffineMap } from "../tree/affine.ts";
import type { Attribute } from "../tree/attributes.ts";
import type { BufferType } from "../tree/types.ts";
import type { Scanner } from "./scanner.ts";

export function layoutOfMap(map: AffineMap): BufferType["layout"] {
  return isIdentityMap(map) ? undefined : (stridesOfMap(map) ?? "irregular");
}

export function layoutRank(attribute: Attribute): number | undefined {
  if (attribute.kind === "map") return attribute.map.dims;
  return attribute.kind === "strided" ? attribute.layout.strides.length : undefined;
}

const parseSize = (s: Scanner): Size => (s.accept("?") ? "?" : Number(s.integer()));

/** What stands in the brackets of `strided<[4, 1], offset: 2>`. */
export function parseStrided(s: Scanner): Attribute {
  const strides = s.list("[]", () => parseSize(s));
  if (!s.accept(",")) return { kind: "strided", layout: { strides, offset: 0 } };
  s.expect("offset", ":");
  return { kind: "strided", layout: { strides, offset: parseSize(s) } };
}

/** `offset: 0, strides: [4, 1]`, as older releases wrote it. */
export function parseOldStrided(s: Scanner): Attribute {
  s.expect("offset", ":");
  const offset = parseSize(s);
  s.expect(",", "strides", ":");
  return { kind: "strided", layout: { offset, strides: s.list("[]", () => parseSize(s)) } };
}
