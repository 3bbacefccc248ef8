// The contract of a call: what must be checked while it runs. That is all that the attributes of the callee and of the
// call guarantee, less what `memory-effects.ts` proves from the callee's body. Most contracts are empty, and those
// calls stay in the fast loop.
import {
  type Attributes,
  Flag,
  FnAttr,
  type Instruction,
  type IrFunction,
  type Module,
  NO_ATTRS,
  type Param,
} from "@phiddle/ir";
import { isScoped } from "./alias-scopes.ts";
import {
  ACCESS,
  fnAttrsOf,
  forbiddenOtherUses,
  forbiddenUses,
  holdsPointers,
  initialisesAtOnce,
  mayReachStack,
  type MemoryEffects,
  memoryEffectsOf,
  Use,
} from "./memory-effects.ts";

/** The pointers that could violate a `noalias` by aliasing it. In most calls none does. */
export interface PossibleAliases {
  /** The positions of arguments that must not point into the same allocation. */
  readonly args: readonly number[];
  /** Whether a pointer loaded from memory could, in which case the allocation must not have escaped. */
  readonly inMemory: boolean;
}

export interface ParamContract {
  readonly param: Param;
  /** Those of the parameter and of the argument. */
  readonly attrs: Attributes;
  /** A mask of `Use`: what the attributes forbid, but the body might do. */
  readonly forbidden: number;
  readonly initializes: Attributes["initializes"];
  readonly isDeadOnReturn: boolean;
  readonly aliases: PossibleAliases | undefined;
}

export interface Contract {
  readonly callee: IrFunction;
  /** Absent for the outermost call. */
  readonly call: Instruction | undefined;
  readonly fnAttrs: number;
  /** Only those with something to check. */
  readonly params: readonly ParamContract[];
  /** A mask of `Use`, for other memory than the arguments'. */
  readonly forbidden: number;
  readonly checksResult: boolean;
  readonly mayRecurse: boolean;
  /** It is a `tail` call that could get at its caller's stack. */
  readonly watchesCallerStack: boolean;
  readonly isScoped: boolean;
}

const acyclicFunctions = new WeakMap<Module, ReadonlySet<IrFunction>>();

/** Those that lead to no cycle of calls and to no indirect call, found by peeling the call graph from its leaves. */
function findAcyclic(module: Module): Set<IrFunction> {
  const callers = new Map([...module.functions.values()].map((fn) => [fn, [] as IrFunction[]]));
  const openCalls = new Map<IrFunction, number>();
  for (const { op, callee, block } of module.instructions()) {
    if (op !== "call") continue;
    openCalls.set(block.fn, (openCalls.get(block.fn) ?? 0) + 1);
    if (callee) callers.get(callee)!.push(block.fn);
  }
  const acyclic = new Set([...callers.keys()].filter((fn) => !openCalls.has(fn)));
  for (const fn of acyclic) {
    for (const caller of callers.get(fn)!) {
      openCalls.set(caller, openCalls.get(caller)! - 1);
      if (openCalls.get(caller) === 0) acyclic.add(caller);
    }
  }
  return acyclic;
}

function isAcyclic(fn: IrFunction): boolean {
  if (!acyclicFunctions.has(fn.module)) acyclicFunctions.set(fn.module, findAcyclic(fn.module));
  return acyclicFunctions.get(fn.module)!.has(fn);
}

export const attrsOf = (param: Param, call: Instruction | undefined): Attributes => ({
  ...call?.argAttrs[param.id],
  ...param.attrs,
});

const mayConflict = (uses: number, others: number): boolean =>
  (uses & ACCESS) !== 0 && (others & ACCESS) !== 0 && ((uses | others) & Use.write) !== 0;

function possibleAliasesOf({ id }: Param, uses: readonly number[], other: number): PossibleAliases | undefined {
  const args = [...uses.keys()].filter((index) => index !== id && mayConflict(uses[id]!, uses[index]!));
  const inMemory = mayConflict(uses[id]!, other);
  return args.length > 0 || inMemory ? { args, inMemory } : undefined;
}

function paramContracts(callee: IrFunction, call: Instruction | undefined, summary: MemoryEffects): ParamContract[] {
  const fnAttrs = fnAttrsOf(callee, call);
  const forbiddenAt = ({ id, attrs }: Param): number =>
    forbiddenUses(attrs, fnAttrs) | forbiddenUses(call?.argAttrs[id] ?? NO_ATTRS, fnAttrs);
  const isCopied = (param: Param): boolean => attrsOf(param, call).byval !== undefined;
  const uses = callee.params.map((param) => (isCopied(param) ? 0 : summary.params[param.id]! & ~forbiddenAt(param)));
  const pointers = callee.params.filter((param) => holdsPointers(param.type));
  return pointers.flatMap((param) => {
    const attrs = attrsOf(param, call);
    const contract = {
      param,
      attrs,
      // The `byval` copy counts as the caller's memory, so a write to it can violate the attributes.
      forbidden: summary.params[param.id]! & forbiddenAt(param) & (isCopied(param) ? Use.write : -1),
      initializes:
        attrs.initializes && !initialisesAtOnce(callee, param, attrs.initializes) ? attrs.initializes : undefined,
      isDeadOnReturn: attrs.deadOnReturn !== undefined && (uses[param.id]! & Use.write) !== 0,
      aliases: attrs.noalias && possibleAliasesOf(param, uses, summary.other),
    };
    return isAlwaysMonitored(contract) || contract.aliases ? [contract] : [];
  });
}

export const isAlwaysMonitored = ({ forbidden, initializes, isDeadOnReturn }: ParamContract): boolean =>
  forbidden !== 0 || initializes !== undefined || isDeadOnReturn;

function constrainsResult(callee: IrFunction, call: Instruction | undefined): boolean {
  if (fnAttrsOf(callee, call) & (FnAttr.noReturn | FnAttr.noCreateUndefOrPoison)) return true;
  const returnsOnly = (param: Param): boolean =>
    callee.blocks.every(({ terminator }) => terminator.op !== "ret" || terminator.operands[0] === param);
  const isOpen = (param: Param, { returned, allocAlign } = attrsOf(param, call)): boolean =>
    allocAlign === true || (returned === true && !returnsOnly(param));
  return Boolean(callee.returnAttrs.allocSize ?? call?.attrs.allocSize) || callee.params.some((param) => isOpen(param));
}

function computeContract(callee: IrFunction, call: Instruction | undefined): Contract {
  // The attributes of a library declaration describe the real library's body, not ours.
  const isWritten = callee.hasBody && !callee.isHidden;
  const fnAttrs = fnAttrsOf(callee, call) & (isWritten ? -1 : FnAttr.noReturn);
  const summary = isWritten ? memoryEffectsOf(callee) : undefined;
  return {
    callee,
    call,
    fnAttrs,
    params: summary ? paramContracts(callee, call, summary) : [],
    forbidden: summary ? summary.other & forbiddenOtherUses(fnAttrs) : 0,
    checksResult: isWritten ? constrainsResult(callee, call) : fnAttrs !== 0,
    mayRecurse: (fnAttrs & FnAttr.noRecurse) !== 0 && !isAcyclic(callee),
    watchesCallerStack: call !== undefined && call.has(Flag.tail) && mayReachStack(call),
    isScoped: call !== undefined && isScoped(call),
  };
}

const contracts = new WeakMap<Instruction | IrFunction, Map<IrFunction, Contract>>();

export function contractOf(callee: IrFunction, call: Instruction | undefined): Contract {
  let known = contracts.get(call ?? callee);
  if (!known) contracts.set(call ?? callee, (known = new Map()));
  if (!known.has(callee)) known.set(callee, computeContract(callee, call));
  return known.get(callee)!;
}

/** Whether a call needs no monitor, as long as nothing aliases a `noalias` argument. */
export function isPlain({
  params,
  forbidden,
  checksResult,
  mayRecurse,
  watchesCallerStack,
  isScoped: scoped,
}: Contract): boolean {
  return (
    !params.some(isAlwaysMonitored) && forbidden === 0 && !checksResult && !mayRecurse && !watchesCallerStack && !scoped
  );
}
