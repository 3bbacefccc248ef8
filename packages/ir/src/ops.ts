// Every operation, with its family and its effects, and the flags that operations carry.

/**
 * An instruction's side effects. `pure` may be speculated or dropped. `partial` has none, but is undefined for some
 * operands, as division is. `pinned` may be dropped but not moved. `read` and `write` are of memory, and `any` is all
 * the rest.
 */
export type Effect = "pure" | "partial" | "pinned" | "read" | "write" | "any";

/** The first five families work lane by lane on vectors. In `integer` and `float`, operands have the result's type. */
export type Family =
  | "integer"
  | "float"
  | "compare"
  | "cast"
  | "choice"
  | "vector"
  | "aggregate"
  | "memory"
  | "control"
  | "terminator";

export interface OpInfo {
  readonly family: Family;
  readonly effect: Effect;
}

function group<const Name extends string>(family: Family, effect: Effect, names: Name[]): Record<Name, OpInfo> {
  return Object.fromEntries(names.map((name) => [name, { family, effect }])) as Record<Name, OpInfo>;
}

/** LLVM's instructions that the engines run. Operands are in the order of LLVM's text; `call` has its callee first. */
const INSTRUCTIONS = {
  ...group("integer", "pure", ["add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr"]),
  ...group("integer", "partial", ["udiv", "sdiv", "urem", "srem"]),
  ...group("float", "pure", ["fneg", "fadd", "fsub", "fmul", "fdiv"]),
  ...group("compare", "pure", ["icmp", "fcmp"]),
  ...group("cast", "pure", ["trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp"]),
  ...group("cast", "pure", ["ptrtoint", "inttoptr", "addrspacecast"]),
  ...group("choice", "pure", ["select", "freeze"]),
  ...group("vector", "pure", ["bitcast", "extractelement", "insertelement", "shufflevector"]),
  ...group("aggregate", "pure", ["extractvalue", "insertvalue"]),
  ...group("memory", "pure", ["getelementptr"]),
  ...group("memory", "pinned", ["alloca"]),
  ...group("memory", "read", ["load"]),
  ...group("memory", "write", ["store"]),
  ...group("control", "pinned", ["phi"]),
  ...group("control", "any", ["call"]),
  ...group("terminator", "any", ["ret", "br", "switch", "unreachable"]),
};

/** The functions of libm that are operations, each with a formula in `math`. */
export const UNARY_ELEMENTARY_OPS = [
  "exp",
  "exp2",
  "expm1",
  "log",
  "log2",
  "log10",
  "log1p",
  "sin",
  "cos",
  "atan",
  "tanh",
  "erf",
] as const;
export const BINARY_ELEMENTARY_OPS = ["pow", "atan2", "hypot"] as const;
const ELEMENTARY_OPS = group("float", "pure", [...UNARY_ELEMENTARY_OPS, ...BINARY_ELEMENTARY_OPS]);

/**
 * The common intrinsics, which are operations of their own here and print as calls. Their constant arguments are flags
 * instead: `nsw` on `abs`, `zeroIsPoison` on `ctlz` and `cttz`, `volatile` on the memory ones. `ftrunc` is
 * `llvm.trunc`. LLVM has no intrinsic for `expm1`, `log1p`, `erf` and `hypot`.
 */
const INTRINSIC_OPS = {
  ...group("integer", "pure", ["smin", "smax", "umin", "umax", "abs", "ctlz", "cttz", "ctpop", "fshl", "fshr"]),
  ...group("integer", "pure", ["sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"]),
  ...group("float", "pure", ["fabs", "sqrt", "floor", "ceil", "ftrunc", "roundeven", "copysign"]),
  ...group("float", "pure", ["minnum", "maxnum", "minimum", "maximum"]),
  ...ELEMENTARY_OPS,
  ...group("memory", "write", ["memcpy", "memmove", "memset", "lifetime.start", "lifetime.end", "va_start"]),
  ...group("memory", "any", ["stacksave", "stackrestore"]),
  ...group("control", "any", ["assume"]),
};

/**
 * Markers: pseudo-instructions into which `prepare` turns metadata, for the interpreter to check. They compute nothing,
 * and the optimiser and the back end ignore them. `scope.decl` starts the alias scopes that it is `within` afresh. A
 * parallel loop, whose number is in `indices`, has `parallel.next` at the start of each iteration and `parallel.end` at
 * each exit. `volatile` reports the access before it. The rest take a pointer and a size, or two pointers.
 */
const MARKERS = group("control", "any", [
  "scope.decl",
  "parallel.next",
  "parallel.end",
  "volatile",
  "invariant.start",
  "invariant.end",
  "dereferenceable",
  "separate_storage",
]);

/** Stops that are not LLVM's. Each ends the run with its name as the status and its `text` as the message. */
const STOPS = group("terminator", "any", ["trap", "unsupported"]);

/** Read, verified, drawn and printed, but rewritten by `prepare`: no engine or pass meets them. */
const SOURCE_ONLY = {
  ...group("float", "pure", ["frem"]),
  ...group("cast", "pure", ["ptrtoaddr"]),
  ...group("memory", "any", ["atomicrmw", "cmpxchg", "fence", "va_arg"]),
  ...group("control", "any", ["landingpad", "catchpad", "cleanuppad"]),
  ...group("terminator", "any", ["invoke", "indirectbr", "callbr", "resume", "catchswitch", "catchret", "cleanupret"]),
};

export type ElementaryOp = keyof typeof ELEMENTARY_OPS;
export type IntrinsicOp = keyof typeof INTRINSIC_OPS;
export type MarkerOp = keyof typeof MARKERS;
type SourceOnlyOp = keyof typeof SOURCE_ONLY;
export type Op = keyof typeof INSTRUCTIONS | IntrinsicOp | MarkerOp | keyof typeof STOPS | SourceOnlyOp;

export const OPS: Readonly<Record<Op, OpInfo>> = {
  ...INSTRUCTIONS,
  ...INTRINSIC_OPS,
  ...MARKERS,
  ...STOPS,
  ...SOURCE_ONLY,
};

export const isElementaryOp = (name: string): name is ElementaryOp => Object.hasOwn(ELEMENTARY_OPS, name);
export const isIntrinsicOp = (name: string): name is IntrinsicOp => Object.hasOwn(INTRINSIC_OPS, name);
export const isMarkerOp = (name: string): name is MarkerOp => Object.hasOwn(MARKERS, name);
export const isSourceOnlyOp = (name: string): name is SourceOnlyOp => Object.hasOwn(SOURCE_ONLY, name);

type IntPredicate = "eq" | "ne" | `${"u" | "s"}${"gt" | "ge" | "lt" | "le"}`;
type FloatPredicate = "false" | "true" | "ord" | "uno" | `${"o" | "u"}${"eq" | "ne" | "gt" | "ge" | "lt" | "le"}`;
export type Predicate = IntPredicate | FloatPredicate;

export const INT_PREDICATES: ReadonlySet<string> = new Set("eq ne slt sle sgt sge ult ule ugt uge".split(" "));
export const FLOAT_PREDICATES: ReadonlySet<string> = new Set(
  "oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno true false".split(" "),
);

export const Flag = {
  nuw: 1 << 0,
  nsw: 1 << 1,
  exact: 1 << 2,
  disjoint: 1 << 3,
  nneg: 1 << 4,
  samesign: 1 << 5,
  /** Always comes with `nusw`, which it implies. */
  inbounds: 1 << 6,
  nusw: 1 << 7,
  zeroIsPoison: 1 << 8,
  nnan: 1 << 9,
  ninf: 1 << 10,
  nsz: 1 << 11,
  arcp: 1 << 12,
  contract: 1 << 13,
  afn: 1 << 14,
  reassoc: 1 << 15,
  volatile: 1 << 16,
  /** `!invariant.load` */
  invariant: 1 << 17,
  /** The first instruction of a source operation. The debugger stops only before these. */
  step: 1 << 18,
  /** `tail` or `musttail`: the callee does not access its caller's stack. */
  tail: 1 << 19,
  /** An access that races with no other atomic one. */
  atomic: 1 << 20,
  /** On a loop's back edge: no iteration touches what another writes. */
  parallel: 1 << 21,
  /** On a loop's back edge: the loop ends, or has an effect that can be seen. */
  mustProgress: 1 << 22,
  /** On a `select` that flushes a subnormal to zero: its last operand would do as well. */
  optionalFlush: 1 << 23,
} as const;

export const FAST_MATH = Flag.nnan | Flag.ninf | Flag.nsz | Flag.arcp | Flag.contract | Flag.afn | Flag.reassoc;

/** The flags that can turn a result into poison. */
export const POISON_FLAGS =
  Flag.nuw |
  Flag.nsw |
  Flag.exact |
  Flag.disjoint |
  Flag.nneg |
  Flag.samesign |
  Flag.inbounds |
  Flag.nusw |
  Flag.zeroIsPoison |
  Flag.nnan |
  Flag.ninf;
