// Whether a call of an intrinsic is valid. Of one that we do not run, only its declaration is known.
import type { Instruction, IrFunction } from "../../module.ts";
import { callType, nameText, typeText } from "../../types.ts";
import { whyCannotRun } from "../unsupported.ts";
import { accepts, fitsTypes, type Intrinsic, IntrinsicCall, takesImmediate } from "./intrinsic.ts";
import { findIntrinsic } from "./table.ts";

/** LLVM rewrites some old calls of these without a look at their declarations. */
const UPGRADED_BY_NAME = /^llvm\.(dbg|nvvm|amdgcn)\./;

/** Each callee's overloads. Empty if its name may be that of an unknown intrinsic. */
const knownOverloads = new WeakMap<IrFunction, readonly Intrinsic[]>();

function overloadsOf(callee: IrFunction): readonly Intrinsic[] {
  let known = knownOverloads.get(callee);
  if (!known) {
    const { overloads, isCertain } = findIntrinsic(callee.name);
    known = isCertain ? overloads : [];
    knownOverloads.set(callee, known);
  }
  return known;
}

function mismatch(overloads: readonly Intrinsic[], call: IntrinsicCall): string {
  const counts = new Set(overloads.flatMap(({ params }) => (params === "any" ? [] : [params.length])));
  if (counts.size > 0 && !counts.has(call.args.length)) {
    const wanted = [...counts].toSorted((a, b) => a - b).join(" or ");
    return `takes ${wanted} ${wanted === "1" ? "argument" : "arguments"}, but is given ${call.args.length}`;
  }
  const overload = overloads.find((each) => fitsTypes(each, call));
  const variable = call.args.findIndex(
    (arg, index) => overload && takesImmediate(overload, index) && arg.kind !== "int",
  );
  if (variable >= 0) return `needs a constant as argument ${variable + 1}`;
  return `cannot be called with these arguments, as '${typeText(callType(call.type, call.args))}'`;
}

function problemOf(inst: Instruction, callee: IrFunction): string | undefined {
  const overloads = overloadsOf(callee);
  const call = new IntrinsicCall(inst.type, inst.operands.slice(1), 0);
  // The rules speak only of types that run.
  if (overloads.length > 0 && !overloads.some((overload) => accepts(overload, call)) && !whyCannotRun(inst))
    return mismatch(overloads, call);
  // With no declaration in the text, each call has its own.
  if (!callee.origin || inst.elementType === callee.type || UPGRADED_BY_NAME.test(callee.name)) return undefined;
  return `is ${typeText(callee.type)}, but is called as ${typeText(inst.elementType)}`;
}

export function intrinsicProblem(inst: Instruction): string | undefined {
  const target = inst.operand(0);
  const callee = target.kind === "symbol" && target.name.startsWith("llvm.") ? inst.callee : undefined;
  // The operands of an assumption's bundles follow its own.
  if (!callee || callee.hasBody || (callee.name === "llvm.assume" && inst.text)) return undefined;
  const problem = problemOf(inst, callee);
  return problem && `'@${nameText(callee.name)}' ${problem}`;
}
