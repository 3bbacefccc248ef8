// Whether a call of an intrinsic is valid. Of one that we do not run, only its declaration is known.
import type { IrFunction } from "../../function.ts";
import type { Instruction } from "../../instruction.ts";
import { nameText, typeText } from "../../type-text.ts";
import { callType } from "../../types.ts";
import { whyCannotRun } from "../unsupported.ts";
import { accepts, Call, fitsTypes, takesImmediate, type Intrinsic } from "./intrinsic.ts";
import { findIntrinsic } from "./table.ts";

/** LLVM rewrites some old calls of these without a look at their declarations. */
const UPGRADED_BY_NAME = /^llvm\.(dbg|nvvm|amdgcn)\./;

/** None where the name may be that of an intrinsic that we do not know. */
const knownForms = new WeakMap<IrFunction, readonly Intrinsic[]>();

function formsOf(callee: IrFunction): readonly Intrinsic[] {
  let known = knownForms.get(callee);
  if (!known) {
    const { forms, isCertain } = findIntrinsic(callee.name);
    known = isCertain ? forms : [];
    knownForms.set(callee, known);
  }
  return known;
}

function mismatch(forms: readonly Intrinsic[], call: Call): string {
  const counts = new Set(forms.flatMap(({ params }) => (params === "any" ? [] : [params.length])));
  if (counts.size > 0 && !counts.has(call.args.length)) {
    const wanted = [...counts].toSorted((a, b) => a - b).join(" or ");
    return `takes ${wanted} ${wanted === "1" ? "argument" : "arguments"}, but is given ${call.args.length}`;
  }
  const form = forms.find((each) => fitsTypes(each, call));
  const variable = call.args.findIndex((arg, index) => form && takesImmediate(form, index) && arg.kind !== "int");
  if (variable >= 0) return `needs a constant as argument ${variable + 1}`;
  return `cannot be called with these arguments, as '${typeText(callType(call.type, call.args))}'`;
}

function problemOf(inst: Instruction, callee: IrFunction): string | undefined {
  const forms = formsOf(callee);
  const call = new Call(inst.type, inst.operands.slice(1), 0);
  // The rules speak only of types that run.
  if (forms.length > 0 && !forms.some((form) => accepts(form, call)) && !whyCannotRun(inst))
    return mismatch(forms, call);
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
