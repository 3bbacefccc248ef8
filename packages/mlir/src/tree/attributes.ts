// MLIR's attributes, as far as any op reads them.
import {
  intConstant,
  I64,
  type Constant,
  type FloatConstant,
  type IntConstant,
  type Size,
  type StridedLayout,
} from "@phiddle/ir";
import type { AffineMap, IntegerSet } from "./affine.ts";
import { integerType, type MlirType } from "./types.ts";

interface DenseAttribute {
  readonly kind: "dense";
  readonly type: MlirType;
  /** Flat and row-major; a splat has one element. */
  readonly elements: readonly Constant[];
  /** If the text gives every element's bytes. The `elements` are then made only when they are asked for. */
  readonly bytes?: Uint8Array;
}

/** Kept as text. In `#arith.fastmath<nnan>`, the `name` is `arith.fastmath` and the `body` is `nnan`. */
interface OpaqueAttribute {
  readonly kind: "other";
  readonly name: string;
  readonly body: string;
  readonly type?: MlirType;
  /** The aliases that `body` may refer to. */
  readonly aliases?: ReadonlyMap<string, Attribute>;
}

export type Attribute =
  /** `true` and `false` are integers of the type `i1`. */
  | { readonly kind: "int"; readonly type: MlirType; readonly constant: IntConstant }
  | { readonly kind: "float"; readonly type: MlirType; readonly constant: FloatConstant }
  | { readonly kind: "string"; readonly value: string }
  | { readonly kind: "unit" }
  | { readonly kind: "type"; readonly type: MlirType }
  | { readonly kind: "symbol"; readonly name: string }
  /** `[...]` and `array<...>` alike. */
  | { readonly kind: "array"; readonly items: readonly Attribute[] }
  | { readonly kind: "dictionary"; readonly entries: ReadonlyMap<string, Attribute> }
  | { readonly kind: "map"; readonly map: AffineMap }
  | { readonly kind: "set"; readonly set: IntegerSet }
  | { readonly kind: "strided"; readonly layout: StridedLayout }
  | DenseAttribute
  | OpaqueAttribute;

export type AttributeOf<Kind extends Attribute["kind"]> = Extract<Attribute, { kind: Kind }>;

/** How the generic form spells a `?` among static sizes. */
export const DYNAMIC = -(2 ** 63);

export function intAttribute(value: number | bigint): Attribute {
  return { kind: "int", type: integerType(64), constant: intConstant(I64, value) };
}

export function sizesAttribute(sizes: readonly Size[]): Attribute {
  return { kind: "array", items: sizes.map((size) => intAttribute(size === "?" ? DYNAMIC : size)) };
}
