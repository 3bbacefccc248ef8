// Lowers the operand bundles of `llvm.assume` to plain assumptions and markers.
import { boolConstant, zeroOf } from "../constants.ts";
import type { Builder } from "../edit/builder.ts";
import { withNumber } from "../edit/idioms.ts";
import type { Instruction, IrFunction, Value } from "../module.ts";
import { I64, type Type, VOID } from "../types.ts";
import { rewrite, stopAt } from "./rewrite.ts";
import { whyCannotRun } from "./unsupported.ts";

interface BundleRule {
  /** The kind of type of each operand. Those past the first `least` are optional. */
  readonly kinds: readonly (Type["kind"] | "any")[];
  readonly least: number;
  readonly build: (builder: Builder, first: Value, ...rest: Value[]) => void;
}

const broken = (tag: string): string => `the "${tag}" bundle of 'llvm.assume' does not hold`;
const isZero = (builder: Builder, value: Value): Value => builder.compare("eq", value, zeroOf(value.type));

/** Only null has an alignment that is no power of two. */
function assumeAligned(builder: Builder, pointer: Value, alignment: Value, offset: Value = zeroOf(I64)): void {
  const align = builder.resize(alignment, I64, "zext");
  const address = builder.binary("sub", builder.cast("ptrtoint", pointer, I64), builder.resize(offset, I64, "sext"));
  const mask = withNumber(builder, "sub", align, 1);
  const isPowerOfTwo = isZero(builder, builder.binary("and", align, mask));
  const lowBits = builder.select(isPowerOfTwo, builder.binary("and", address, mask), address);
  builder.assume(isZero(builder, lowBits), broken("align"));
}

function assumeDereferenceable(builder: Builder, pointer: Value, size: Value): void {
  builder.emit("dereferenceable", VOID, [pointer, size]);
}

const BUNDLE_RULES = new Map(
  Object.entries<BundleRule>({
    align: { kinds: ["ptr", "int", "int"], least: 2, build: assumeAligned },
    dereferenceable: { kinds: ["ptr", "int"], least: 2, build: assumeDereferenceable },
    dereferenceable_or_null: {
      kinds: ["ptr", "int"],
      least: 2,
      build: (builder, pointer, size) =>
        assumeDereferenceable(builder, pointer, builder.select(isZero(builder, pointer), zeroOf(size.type), size)),
    },
    nonnull: {
      kinds: ["ptr"],
      least: 1,
      build: (builder, pointer) =>
        builder.assume(builder.compare("ne", pointer, zeroOf(pointer.type)), broken("nonnull")),
    },
    noundef: {
      kinds: ["any"],
      least: 1,
      build: (builder, value) =>
        builder.emit("assume", VOID, [boolConstant(true), value], { argAttrs: [{}, { noundef: true }] }),
    },
    separate_storage: {
      kinds: ["ptr", "ptr"],
      least: 2,
      build: (builder, ...pointers) => builder.emit("separate_storage", VOID, pointers),
    },
  }),
);

const SAYS_NOTHING = new Set(["ignore", "cold"]);

function fits({ kinds, least }: BundleRule, operands: readonly Value[]): boolean {
  return operands.length >= least && operands.every(({ type }, at) => kinds[at] === "any" || kinds[at] === type.kind);
}

function lowerBundles(call: Instruction): void {
  const rest = call.operands.slice(2);
  const bundles = call.attrs
    .bundles!.map(({ tag, count }) => ({ tag, rule: BUNDLE_RULES.get(tag), operands: rest.splice(0, count) }))
    .filter(({ tag }) => !SAYS_NOTHING.has(tag));
  const unknown = bundles.find(({ rule, operands }) => !rule || !fits(rule, operands));
  const reason = unknown ? `the operand bundle "${unknown.tag}" of 'llvm.assume' is not supported` : whyCannotRun(call);
  if (reason) return stopAt(call, "unsupported", reason);
  rewrite(call, (builder) => {
    for (const { rule, operands } of bundles) rule!.build(builder, operands[0]!, ...operands.slice(1));
    return builder.assume(call.operand(1));
  });
}

export function lowerAssumeBundles(fn: IrFunction): void {
  for (const inst of fn.instructions()) if (inst.attrs.bundles && !inst.isErased) lowerBundles(inst);
}
