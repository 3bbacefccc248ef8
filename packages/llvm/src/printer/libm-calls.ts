// LLVM has no intrinsic for some of our operations, so a module is printed with calls of the C library in their place.
import { Builder, callLibmOnLanes, cloneModule, type Instruction, type Module, type Op } from "@phiddle/ir";

const WITHOUT_INTRINSIC = new Set<Op>(["expm1", "log1p", "erf", "hypot"]);

const lacksIntrinsic = ({ op }: Instruction): boolean => WITHOUT_INTRINSIC.has(op);

export function withLibmCalls(module: Module): Module {
  if (!module.instructions().some(lacksIntrinsic)) return module;
  const copy = cloneModule(module);
  for (const inst of copy.instructions().filter(lacksIntrinsic)) {
    inst.replaceWith(callLibmOnLanes(Builder.before(inst), inst.op, inst.operands));
  }
  return copy;
}
