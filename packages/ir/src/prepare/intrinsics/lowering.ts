// Replaces each call of an intrinsic with an operation, or with a call of a hidden function that does the same.
import { Fault } from "../../diagnostics.ts";
import type { Builder } from "../../edit/builder.ts";
import type { Instruction, IrFunction, Module, Value } from "../../module.ts";
import { FAST_MATH, Flag, POISON_FLAGS } from "../../ops.ts";
import { callType, type Type } from "../../types.ts";
import { addHiddenFunction, OWN_PREFIX } from "../own-functions.ts";
import { rewrite, stopAt } from "../rewrite.ts";
import { whyCannotRun } from "../unsupported.ts";
import { buildBody, callMember } from "./expansion.ts";
import { FREM } from "./generic/libm.ts";
import { accepts, type Intrinsic, IntrinsicCall, takesImmediate } from "./intrinsic.ts";
import { findIntrinsic, INTRINSICS } from "./table.ts";
import { intrinsicProblem } from "./verify.ts";

const TRAP = /^llvm\.(debug|ubsan)?trap$/;

/** For a pass that brings an intrinsic into a prepared module. */
export function callIntrinsic(builder: Builder, stem: string, returns: Type, args: readonly Value[]): Instruction {
  return callMember(builder, INTRINSICS, stem, returns, args);
}

export class IntrinsicLowering {
  readonly #source: Module;
  readonly #module: Module;
  readonly #expansions = new Map<string, IrFunction>();

  constructor(source: Module, module: Module) {
    this.#source = source;
    this.#module = module;
  }

  lower(fn: IrFunction): void {
    for (const inst of fn.instructions()) {
      if (inst.isErased) continue;
      const callee = inst.op === "call" ? inst.operand(0) : undefined;
      if (callee?.kind === "symbol" && this.#isIntrinsic(callee.name)) this.#lowerCall(inst, callee.name);
      else if (inst.op === "frem" && !whyCannotRun(inst)) this.#replace(inst, FREM, inst.operands);
    }
  }

  #isIntrinsic(name: string): boolean {
    return /^(llvm|xla)\./.test(name) && !this.#source.functions.get(name)?.hasBody;
  }

  #lowerCall(inst: Instruction, name: string): void {
    if (TRAP.test(name)) return stopAt(inst, "trap", `'${name}' was called`);
    const { overloads, isCertain } = findIntrinsic(name);
    const call = new IntrinsicCall(inst.type, inst.operands.slice(1), 0);
    const overload = overloads.find((candidate) => accepts(candidate, call));
    const reason = overload?.params === "any" ? undefined : whyCannotRun(inst);
    if (overload && !reason) return this.#replace(inst, overload, call.args);
    const problem = intrinsicProblem(inst);
    if (problem) throw new Fault("invalid", problem, inst.origin);
    stopAt(inst, "unsupported", isCertain && reason ? reason : `the intrinsic '@${name}' is not supported`);
  }

  #replace(inst: Instruction, intrinsic: Intrinsic, args: readonly Value[]): void {
    const { argAttrs, scopes } = inst;
    const call = new IntrinsicCall(inst.type, args, inst.flags & FAST_MATH, argAttrs);
    rewrite(inst, (builder) => {
      // The expansion makes the poison that flags ask for, so the call keeps only the other flags.
      const made = intrinsic.isInline
        ? intrinsic.build(builder, call)
        : Object.assign(builder.call(this.#expansion(intrinsic, call), args, call.flags & ~POISON_FLAGS), {
            argAttrs,
          });
      if (made?.kind === "instruction" && made.next === inst && !args.includes(made)) {
        made.scopes = scopes;
        made.flags |= inst.flags & Flag.tail;
      }
      return made;
    });
  }

  #expansion(intrinsic: Intrinsic, call: IntrinsicCall): IrFunction {
    const type = callType(call.type, call.args);
    const immediates = call.args.map((_, index) => (takesImmediate(intrinsic, index) ? call.immediate(index) : ""));
    const key = [intrinsic.name, type.id, call.flags, ...immediates].join();
    let fn = this.#expansions.get(key);
    if (!fn) {
      fn = addHiddenFunction(this.#module, this.#freshName(intrinsic.name), type);
      this.#expansions.set(key, fn);
      buildBody(fn, intrinsic, call);
    }
    return fn;
  }

  #freshName(stem: string): string {
    for (let number = this.#expansions.size; ; number++) {
      const name = `${OWN_PREFIX}${stem}.${number}`;
      if (!this.#source.functions.has(name) && !this.#module.functions.has(name)) return name;
    }
  }
}
