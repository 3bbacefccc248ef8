import { branch, conditionalBranch } from "../cf/branches.ts";
import type { Dialect } from "../dialect.ts";
import { definition, returnOp } from "../func/definition.ts";
import { CONSTANT_OPS } from "./constants.ts";
import { call, llvmSwitch, unreachable, withLoopAnnotation } from "./control.ts";
import { INTRINSIC_OPS } from "./intrinsics.ts";
import { MEMORY_OPS } from "./memory.ts";
import { ADVICE } from "./module.ts";
import { VALUE_OPS } from "./values.ts";

/** What MLIR's conversions produce. The rest of the dialect is for importing LLVM IR, which Phiddle reads as it is. */
export const llvm: Dialect = {
  name: "llvm",
  ops: {
    ...VALUE_OPS,
    ...MEMORY_OPS,
    ...CONSTANT_OPS,
    ...INTRINSIC_OPS,
    br: withLoopAnnotation(branch),
    call,
    cond_br: withLoopAnnotation(conditionalBranch),
    func: definition,
    return: returnOp,
    switch: llvmSwitch,
    unreachable,
  },
  advice: ADVICE,
};
