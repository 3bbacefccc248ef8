// Replaces each call of an intrinsic with an operation, or with a call of a hidden function that does the same.
import { Builder } from "../../builder.ts";
import { boolConstant } from "../../constants.ts";
import { Fault } from "../../diagnostics.ts";
import type { IrFunction } from "../../function.ts";
import type { Instruction, Value } from "../../instruction.ts";
import type { Module } from "../../module.ts";
import { FAST_MATH, Flag, POISON_FLAGS } from "../../ops.ts";
import { typeText } from "../../type-text.ts";
import { callType, laneType, type Type } from "../../types.ts";
import { addHiddenFunction, OWN_PREFIX } from "../own-functions.ts";
import { rewrite, stopAt } from "../rewrite.ts";
import { whyCannotRun } from "../unsupported.ts";
import { accepts, Call, IMMEDIATE, type Intrinsic } from "./intrinsic.ts";
import { FREM } from "./libm.ts";
import { findIntrinsic } from "./table.ts";

const TRAP = /^llvm\.(debug|ubsan)?trap$/;

/** A `select` that changes nothing, but gives the poison that `nnan` and `ninf` ask for. */
function applyFlags(builder: Builder, value: Value, flags: number): Value {
  const poisonFlags = flags & (Flag.nnan | Flag.ninf);
  if (!poisonFlags || laneType(value.type).kind !== "float") return value;
  return builder.select(boolConstant(true), value, value, poisonFlags);
}

function buildBody(fn: IrFunction, intrinsic: Intrinsic, call: Call): void {
  const builder = new Builder(fn.entry);
  fn.effect = intrinsic.effect ?? "pure";
  const argumentFlags = fn.effect === "pure" ? call.flags : 0;
  const args = fn.params.map((param, index) =>
    intrinsic.params[index] === IMMEDIATE ? call.arg(index) : applyFlags(builder, param, argumentFlags),
  );
  const result = intrinsic.build(builder, new Call(call.type, args, call.flags));
  builder.ret(result && applyFlags(builder, result, call.flags));
}

/** Calls an intrinsic's expansion, for a pass that brings one into a prepared module. It takes no immediates. */
export function callIntrinsic(builder: Builder, stem: string, returns: Type, args: readonly Value[]): Instruction {
  const { module } = builder.fn;
  const type = callType(returns, args);
  for (let number = 0; ; number++) {
    const name = `${OWN_PREFIX}${stem}.${number}`;
    const existing = module.functions.get(name);
    if (existing?.isHidden && existing.type === type) return builder.call(existing, args);
    if (existing || module.variables.has(name)) continue;
    const fn = addHiddenFunction(module, name, type);
    const call = new Call(returns, fn.params, 0);
    buildBody(
      fn,
      findIntrinsic(`llvm.${stem}`).forms.find((form) => accepts(form, call))!,
      call,
    );
    return builder.call(fn, args);
  }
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
    const { forms, isCertain } = findIntrinsic(name);
    const call = new Call(inst.type, inst.operands.slice(1), 0);
    const form = forms.find((candidate) => accepts(candidate, call));
    const reason = form?.params === "any" ? undefined : whyCannotRun(inst);
    if (form && !reason) return this.#replace(inst, form, call.args);
    if (isCertain && !reason) {
      const message = `'@${name}' cannot be called with these arguments, as '${typeText(callType(call.type, call.args))}'`;
      throw new Fault("invalid", message, inst.origin);
    }
    stopAt(inst, "unsupported", isCertain ? reason! : `the intrinsic '@${name}' is not supported`);
  }

  #replace(inst: Instruction, intrinsic: Intrinsic, args: readonly Value[]): void {
    const { argumentFacts, scopes } = inst;
    const call = new Call(inst.type, args, inst.flags & FAST_MATH, argumentFacts);
    rewrite(inst, (builder) => {
      if (intrinsic.isInline) return intrinsic.build(builder, call);
      // The expansion makes the poison that flags ask for. The call keeps those that only allow other results.
      const expanded = builder.call(this.#expansion(intrinsic, call), args, call.flags & ~POISON_FLAGS);
      return Object.assign(expanded, { argumentFacts, scopes });
    });
  }

  #expansion(intrinsic: Intrinsic, call: Call): IrFunction {
    const type = callType(call.type, call.args);
    const immediates = call.args.map((_, index) =>
      intrinsic.params[index] === IMMEDIATE ? call.immediate(index) : "",
    );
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
