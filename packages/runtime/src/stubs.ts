// A function that is only declared can be given a stub, which does what the inputs say. docs/compare.md has the rules.
import { FnAttr, type Instruction, type IrFunction, type Module, type Param } from "@phiddle/ir";
import { findHostFunction } from "./library/index.ts";

export interface Stub {
  readonly fn: IrFunction;
  /** The direct calls of it. */
  readonly calls: readonly Instruction[];
  /** All that its declaration or any of its calls promises, as a mask of `FnAttr`. */
  readonly fnAttrs: number;
  /** It changes nothing, so a pass may drop, merge or move its calls. */
  readonly isPure: boolean;
  /** Why no run may call it, as a clause. */
  readonly refusal: string | undefined;
}

/** The names of its inputs, among the globals. Each has an entry for each call, and starts anew when they run out. */
export const stubInputs = (name: string): Record<"results" | "writes" | "stops", string> => ({
  results: name,
  writes: `${name}.writes`,
  stops: `${name}.stops`,
});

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

const promises = (fnAttrs: number, mask: number): boolean => (fnAttrs & mask) === mask;

function isPure({ type }: IrFunction, fnAttrs: number): boolean {
  const takesPointers = type.variadic || type.params.some(({ kind }) => kind !== "int" && kind !== "float");
  const ofArguments = takesPointers ? FnAttr.noArgumentWrite : 0;
  return promises(fnAttrs, FnAttr.noInaccessibleWrite | FnAttr.noOtherWrite | ofArguments);
}

function refusalOf(fn: IrFunction, calls: readonly Instruction[], fnAttrs: number): string | undefined {
  const facts = [...fn.params.map((param) => param.facts), ...calls.flatMap((call) => call.argumentFacts)];
  if (LIBRARY_NAME.test(fn.name)) return "passes may know it as a library function";
  if (fnAttrs & FnAttr.special) return "its attributes tell passes what it does";
  if (fn.source?.params.some(({ kind }) => kind !== "numbers")) return "it takes more than numbers";
  if (fn.source?.results.some(({ kind }) => kind !== "numbers")) return "it returns more than numbers";
  if (facts.some(({ initializes, deadOnReturn }) => initializes ?? deadOnReturn))
    return "its attributes let passes drop stores to its arguments";
  const mayBeDropped = fnAttrs & (FnAttr.noInaccessibleRead | FnAttr.noInaccessibleWrite);
  return mayBeDropped && !isPure(fn, fnAttrs) ? "it writes memory, yet passes may drop or move its calls" : undefined;
}

function findStubs(module: Module): Map<string, Stub> {
  const unknown = [...module.functions.values()].filter((fn) => !fn.hasBody && !findHostFunction(fn.name));
  const callsOf = new Map<IrFunction | undefined, Instruction[]>(unknown.map((fn) => [fn, []]));
  if (unknown.length > 0) for (const inst of module.instructions()) callsOf.get(inst.callee)?.push(inst);
  return new Map(
    unknown.map((fn) => {
      const calls = callsOf.get(fn)!;
      const fnAttrs = calls.reduce((all, { facts }) => all | (facts.fnAttrs ?? 0), fn.returnFacts.fnAttrs ?? 0);
      return [fn.name, { fn, calls, fnAttrs, isPure: isPure(fn, fnAttrs), refusal: refusalOf(fn, calls, fnAttrs) }];
    }),
  );
}

const remembered = new WeakMap<Module, ReadonlyMap<string, Stub>>();

/** By name, for each function of a linked module that has no body and is no host function. */
export function stubsOf(module: Module): ReadonlyMap<string, Stub> {
  if (!remembered.has(module)) remembered.set(module, findStubs(module));
  return remembered.get(module)!;
}

const unscoped = new WeakMap<IrFunction, boolean>();

/** Alias scopes, and `noalias` in a callee, keep memory from a call for a part of the run, which is not followed. */
function hasScopes(entry: IrFunction): boolean {
  const { module } = entry;
  const callees = module.definitions().filter((fn) => fn !== entry);
  const hasNoalias = callees.some(({ params }) => params.some(({ facts }) => facts.noalias));
  return hasNoalias || module.instructions().some(({ scopes }) => scopes);
}

/** Whether a stub may use pointers that it is not given: the entry's parameters, and those of earlier calls. */
export function knowsOtherPointers(entry: IrFunction): boolean {
  if (!unscoped.has(entry)) unscoped.set(entry, !entry.source && !hasScopes(entry));
  return unscoped.get(entry)!;
}

export function exposedParameters(entry: IrFunction): Param[] {
  const params = knowsOtherPointers(entry) ? entry.params : [];
  return params.filter(({ type, facts }) => type.kind === "ptr" && !facts.noalias && !facts.byval && !facts.sret);
}
