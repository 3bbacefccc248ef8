// Queries about flags and attributes that the bytecode compiler and the general path share, so that they agree.
import { type Attributes, Flag, type Instruction, type IrFunction } from "@phiddle/ir";

export const forbidsSpecials = (inst: Instruction): boolean => (inst.flags & (Flag.nnan | Flag.ninf)) !== 0;

/** Why an integer op whose flags are broken gives poison. */
export function brokenFlagsReason(inst: Instruction): string {
  if (inst.has(Flag.exact)) return `'${inst.op} exact' was not exact`;
  if (inst.has(Flag.disjoint)) return "the operands of 'or disjoint' shared a bit";
  if (inst.has(Flag.zeroIsPoison)) return `'llvm.${inst.op}' was given 0, which its second argument rules out`;
  if (inst.op === "abs") return "'llvm.abs' overflowed";
  return `'${inst.op}${inst.has(Flag.nuw) ? " nuw" : ""}${inst.has(Flag.nsw) ? " nsw" : ""}' overflowed`;
}

/** Whether `nnan` and `ninf` are checked on the result afterwards. Other instructions check them as they run. */
export const hasLateFlags = (inst: Instruction): boolean =>
  (inst.op === "call" || inst.op === "phi") && forbidsSpecials(inst);

const isAboutPointer = (attrs: Attributes): boolean =>
  Boolean(attrs.nonnull || attrs.align || attrs.dereferenceable || attrs.dereferenceableOrNull);

/** Whether a value that is neither poison nor undef can break the attributes. */
export const restrictsValue = (attrs: Attributes): boolean =>
  Boolean(attrs.ranges || attrs.nofpclass) || isAboutPointer(attrs);
export const forbidsWrites = (attrs: Attributes): boolean => attrs.access === "read" || attrs.access === "none";

/** A call through a prototype without parameters may be variadic where its callee is not. */
export function matchesSignature(call: Instruction, { type }: IrFunction): boolean {
  const count = call.operands.length - 1;
  if (call.type !== type.returns || count < type.params.length || (count > type.params.length && !type.variadic)) {
    return false;
  }
  return type.params.every((param, index) => param === call.operand(index + 1).type);
}

/** Hidden functions are exempt: they call, and are called, in any convention. */
export function matchesConvention({ attrs, block }: Instruction, callee: IrFunction): boolean {
  return attrs.convention === callee.returnAttrs.convention || block.fn.isHidden || callee.isHidden;
}
