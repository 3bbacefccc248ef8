// Turns the constant expressions among operands into instructions.
import type { Block } from "../block.ts";
import { Builder } from "../builder.ts";
import { isConstant, listConstant, partsOf, poisonOf, type Constant, type ListConstant } from "../constants.ts";
import type { IrFunction } from "../function.ts";
import type { Instruction, Value } from "../instruction.ts";
import type { ConstantResolver } from "./resolve-constants.ts";
import { buildBefore, rewrite } from "./rewrite.ts";

function isPlain(constant: Constant): boolean {
  return constant.kind !== "expression" && constant.kind !== "opaque" && partsOf(constant).every(isPlain);
}

function computeList(builder: Builder, { type, elements }: ListConstant): Value {
  const plainPart = elements.map((element) => (isPlain(element) ? element : poisonOf(element.type)));
  return elements.reduce<Value>(
    (list, element, index) => {
      if (element === plainPart[index]) return list;
      const member = compute(builder, element);
      return type.kind === "vector"
        ? builder.insertElement(list, member, index)
        : builder.insertValue(list, member, index);
    },
    listConstant(type, plainPart),
  );
}

function compute(builder: Builder, constant: Constant): Value {
  if (constant.kind === "list" && !isPlain(constant)) return computeList(builder, constant);
  if (constant.kind !== "expression") return constant;
  const operands = constant.operands.map((operand) => compute(builder, operand));
  return builder.emit(constant.op, constant.type, operands, constant);
}

const isCompound = (constant: Constant): boolean => constant.kind === "list" || constant.kind === "expression";

/** A phi's constant is computed at the end of its predecessor, once for all the edges from there. */
function lowerPhi(phi: Instruction, resolver: ConstantResolver): void {
  const computed = new Map<Block, Value>();
  phi.operands.forEach((operand, index) => {
    if (!isConstant(operand)) return;
    const from = phi.target(index);
    const value = computed.get(from) ?? compute(Builder.before(from.terminator), resolver.resolve(operand));
    computed.set(from, value);
    phi.setOperand(index, value);
  });
}

function lowerOperands(inst: Instruction, resolver: ConstantResolver): void {
  inst.operands.forEach((operand, index) => {
    if (!isConstant(operand)) return;
    const resolved = resolver.resolve(operand);
    inst.setOperand(
      index,
      isCompound(resolved) ? buildBefore(inst, (builder) => compute(builder, resolved)) : resolved,
    );
  });
}

export function lowerConstantOperands(fn: IrFunction, resolver: ConstantResolver): void {
  for (const inst of fn.instructions()) {
    if (inst.op === "phi") lowerPhi(inst, resolver);
    else lowerOperands(inst, resolver);
  }
}

/** `ptrtoaddr` gives the same number as `ptrtoint`. */
export function lowerAddressCasts(fn: IrFunction): void {
  for (const inst of fn.instructions()) {
    if (inst.op === "ptrtoaddr") rewrite(inst, (builder) => builder.cast("ptrtoint", inst.operand(0), inst.type));
  }
}
