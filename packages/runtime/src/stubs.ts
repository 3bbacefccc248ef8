// A function with no body can be given a stub, which does what the inputs say. docs/compare.md has the rules.
import { FnAttr, Module, type Instruction, type IrFunction, type Param } from "@phiddle/ir";
import { findHostFunction } from "./library/index.ts";

export interface Stub {
  readonly fn: IrFunction;
  readonly calls: readonly Instruction[];
  /**
   * A mask of `FnAttr`: the attributes of its declaration and of its calls, and those that its callers' attributes
   * imply.
   */
  readonly fnAttrs: number;
  /**
   * Whether it may write inaccessible memory, so that passes keep its calls in order. Otherwise it is a function of its
   * arguments and of the memory that it may read, and passes may drop, merge or move its calls.
   */
  readonly hasEffects: boolean;
  /** Why no run may call it, as a clause. */
  readonly refusal: string | undefined;
}

/** What a stub may be told to do, besides giving its results. Each is the input `NAME.BEHAVIOUR`, among the globals. */
export const BEHAVIOURS = ["writes", "reads", "stops", "poison", "offset", "alias"] as const;

export type Behaviour = (typeof BEHAVIOURS)[number];

export const behaviourInput = (stub: string, behaviour: Behaviour): string => `${stub}.${behaviour}`;

/** Its results, and its behaviours. Each has an entry for each call, and starts anew when they run out. */
export const stubInputs = (stub: string): string[] => [stub, ...BEHAVIOURS.map((each) => behaviourInput(stub, each))];

/** The name of the stub that stands for every function that was passed in. */
export const CALLBACK = "callback";

/** Passes know what these do, whatever their declarations say. */
const LIBRARY_NAMES = [
  String.raw`__.*|_IO_.*|_Z(?:n[wa]|d[la]|N?K?St|GV).*|\?\?.*|objc_.*|omp_.*|vec_.*|mlir.*|_mlir_.*`,
  "(?:mem|st[rp]|wcs)(?:n?(?:cpy|cat|cmp|casecmp|dup|len)|[clp]cpy|lcat|r?chr|move|set.*|align|c?spn|pbrk|str|coll|xfrm|to.*)",
  "(?:a?(?:sin|cos|tan)h?|atan2|sincos(?:pi)?|exp(?:2|10|m1)?|log(?:2|10|1p|b)?|ilogb|pow|sqrt|cbrt|hypot|erfc?)[fl]?",
  "(?:[cf]abs|ceil|floor|trunc|l{0,2}r(?:ound|int)|roundeven|nearbyint|copysign|fm(?:a|ax|in|od)|fdim|[lt]gamma)[fl]?",
  "(?:fm(?:ax|in)imum_num|remainder|remquo|frexp|ldexp|modf|scalbl?n|nan|next(?:after|toward))[fl]?",
  "v?(?:f|s|sn)?i?(?:printf|scanf)|f?(?:get|put)(?:c|s|char)(?:_unlocked)?|ungetc|f(?:read|write)(?:_unlocked)?",
  "f(?:d?open|close|eof|error|flush|[gs]etpos|ileno|(?:try|un)?lockfile|seeko?|tello?|ork|[fl]sl{0,2})(?:64)?",
  "(?:p?(?:open|read|write)|[fl]?stat(?:vfs)?|tmpfile)(?:64)?|(?:open|close|mk|rm)dir|exec[lv].{0,2}|l?ch(?:own|mod)",
  "b(?:cmp|copy|zero)|hton[ls]|ntoh[ls]|(?:is|to)ascii|p?valloc|realloc(?:f|array)|posix_memalign|_?(?:sig)?(?:set|long)jmp",
  "access|clearerr|ctermid|(?:get|unset)env|[gs]etitimer|getlogin_r|getpwnam|gettimeofday|mktime|pclose|perror|readlink",
  "realpath|remove|rename|rewind|setv?buf|system|u?times|utime|uname|unlink",
];
const LIBRARY_NAME = new RegExp(`^(?:${LIBRARY_NAMES.join("|")})$`);

const NO_INACCESSIBLE = FnAttr.noInaccessibleRead | FnAttr.noInaccessibleWrite;

function refusalOf({ name, source }: IrFunction, fnAttrs: number): string | undefined {
  const takesMore = source?.params.some((type) => type.kind !== "numbers" && (type.kind !== "buffer" || type.isTensor));
  if (LIBRARY_NAME.test(name)) return "passes may know it as a library function";
  if (fnAttrs & FnAttr.special) return "its attributes tell passes what it does";
  if (takesMore) return "it takes more than numbers and ranked memrefs";
  return source?.results.some(({ kind }) => kind !== "numbers") ? "it returns more than numbers" : undefined;
}

const callbacks = new WeakMap<Instruction, IrFunction>();

/** The declaration of a function that was passed in, as an indirect call of it implies. */
export function callbackOf(call: Instruction): IrFunction {
  const { elementType, block } = call;
  if (!callbacks.has(call) && elementType.kind === "function") {
    callbacks.set(call, new Module(block.fn.module.layout).addFunction(CALLBACK, elementType));
  }
  return callbacks.get(call)!;
}

interface Stubs {
  readonly declared: ReadonlyMap<string, Stub>;
  readonly callback: Stub | undefined;
}

function findStubs(module: Module): Stubs {
  const callsOf = new Map<IrFunction | undefined, Instruction[]>();
  for (const inst of module.instructions().filter(({ op }) => op === "call")) {
    if (!callsOf.get(inst.callee)?.push(inst)) callsOf.set(inst.callee, [inst]);
  }
  const stubOf = (fn: IrFunction, calls: readonly Instruction[] = []): Stub => {
    // `noreturn` on one call says nothing about the others.
    let fnAttrs = calls.reduce((all, { attrs }) => all | (attrs.fnAttrs ?? 0), 0) & ~FnAttr.noReturn;
    const callers = new Set(calls.map(({ block }) => block.fn));
    for (const caller of callers) {
      const outer = callsOf.get(caller) ?? [];
      for (const attrs of [caller.returnAttrs, ...outer.map((call) => call.attrs)]) {
        fnAttrs |= (attrs.fnAttrs ?? 0) & (NO_INACCESSIBLE | FnAttr.willReturn);
      }
      for (const { block } of outer) callers.add(block.fn);
    }
    fnAttrs |= fn.returnAttrs.fnAttrs ?? 0;
    return { fn, calls, fnAttrs, hasEffects: !(fnAttrs & FnAttr.noInaccessibleWrite), refusal: refusalOf(fn, fnAttrs) };
  };
  const unknown = [...module.functions.values()].filter((fn) => !fn.hasBody && !findHostFunction(fn.name));
  const indirect = callsOf.get(undefined);
  return {
    declared: new Map(unknown.map((fn) => [fn.name, stubOf(fn, callsOf.get(fn))])),
    callback: indirect && stubOf(callbackOf(indirect[0]!), indirect),
  };
}

const remembered = new WeakMap<Module, Stubs>();

function allStubs(module: Module): Stubs {
  if (!remembered.has(module)) remembered.set(module, findStubs(module));
  return remembered.get(module)!;
}

/** By name, for each function of a linked module that has no body and is no host function. */
export const stubsOf = (module: Module): ReadonlyMap<string, Stub> => allStubs(module).declared;

/** `undefined` if the module has no indirect call. */
export const callbackStubOf = (module: Module): Stub | undefined => allStubs(module).callback;

const unscoped = new WeakMap<IrFunction, boolean>();

/**
 * Whether the module has alias scopes, or `noalias` in a callee. Those hide memory from a call for only a part of the
 * run, which stubs do not track.
 */
function hasScopes(entry: IrFunction): boolean {
  const { module } = entry;
  const callees = module.definitions().filter((fn) => fn !== entry);
  const hasNoalias = callees.some(({ params }) => params.some(({ attrs }) => attrs.noalias));
  return hasNoalias || module.instructions().some(({ scopes }) => scopes);
}

/** Whether a stub may use pointers that it is not given: the entry's parameters, and those of earlier calls. */
export function knowsOtherPointers(entry: IrFunction): boolean {
  if (!unscoped.has(entry)) unscoped.set(entry, !entry.source && !hasScopes(entry));
  return unscoped.get(entry)!;
}

export function exposedParameters(entry: IrFunction): Param[] {
  const params = knowsOtherPointers(entry) ? entry.params : [];
  return params.filter(({ type, attrs }) => type.kind === "ptr" && !attrs.noalias && !attrs.byval && !attrs.sret);
}
