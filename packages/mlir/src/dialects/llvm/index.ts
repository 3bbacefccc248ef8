// The `llvm` dialect: the table of its ops.
import { branch, conditionalBranch } from "../cf/index.ts";
import type { Dialect } from "../dialect.ts";
import { funcOp, returnOp } from "../func/index.ts";
import { CONSTANT_OPS } from "./constants.ts";
import { call, llvmSwitch, unreachable, withLoopAnnotation } from "./control.ts";
import { VALUE_OPS } from "./instructions.ts";
import { INTRINSIC_OPS } from "./intrinsics.ts";
import { LLVM_MEMORY_OPS } from "./memory.ts";
import { ADVICE } from "./module.ts";

/** What MLIR's conversions produce. The rest of the dialect is for importing LLVM IR, which Phiddle reads as it is. */
export const llvm: Dialect = {
  name: "llvm",
  ops: {
    ...VALUE_OPS,
    ...LLVM_MEMORY_OPS,
    ...CONSTANT_OPS,
    ...INTRINSIC_OPS,
    br: withLoopAnnotation(branch),
    call,
    cond_br: withLoopAnnotation(conditionalBranch),
    func: funcOp,
    return: returnOp,
    switch: llvmSwitch,
    unreachable,
  },
  advice: ADVICE,
};
