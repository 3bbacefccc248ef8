// The interface that each op implements, and the registry that finds an op's definition by its name.
import { Fault, type Module, nearWords, offer, type Origin } from "@phiddle/ir";
import type { Lowering, ModuleState } from "../lowering/context.ts";
import type { OpGrammar, OpSyntax } from "../syntax/parser.ts";
import type { Operation } from "../tree/operation.ts";

/** An op's syntax, check and lowering. The generic form skips `parse`, so `verify` checks all that `lower` relies on. */
export interface OpDefinition extends OpSyntax {
  verify?(op: Operation, symbols: ReadonlyMap<string, Operation>): void;
  /** Builds at the cursor, and defines the op's results. */
  lower(op: Operation, cx: Lowering): void;
  /** For a symbol at the top of a module: adds its name to the IR module, before anything is defined. */
  declare?(op: Operation, module: Module): void;
  define?(op: Operation, module: Module, moduleState: ModuleState): void;
  /** On tensors, it does to each element what it does to a scalar. */
  readonly isElementwise?: boolean;
  readonly isTerminator?: boolean;
  /** The blocks of its regions end with no terminator. */
  readonly hasNoTerminator?: boolean;
}

export interface Dialect {
  readonly name: string;
  /** By their names without the dialect's. */
  readonly ops: Readonly<Record<string, OpDefinition>>;
  /** Real ops that we lack. They are `unsupported`, where any other name is a mistake. */
  readonly lacking?: readonly string[];
  /** A hint on how to run the ops that `ops` lacks. With it, every unknown name of the dialect is `unsupported`. */
  readonly advice?: string;
  /** From a whole spelling of an older release, or a short one, to the op's name in `ops`. */
  readonly spellings?: Readonly<Record<string, string>>;
}

/** The `lower` of a terminator that its parent lowers, or of a symbol that stands at the top of a module. */
export function lowersElsewhere(op: Operation): never {
  return op.fail(`cannot stand here, in '${op.parent?.name}'`);
}

function unsupportedOp(name: string, origin: Origin, hint = ""): Fault {
  return new Fault("unsupported", `the op '${name}' is not supported${hint}`, origin);
}

/** An op's name without its dialect's. */
const mnemonicOf = (name: string): string => name.slice(name.indexOf(".") + 1);

export class DialectRegistry implements OpGrammar {
  readonly #definitions = new Map<string, OpDefinition>();
  readonly #spellings = new Map<string, string>();
  readonly #dialects: readonly Dialect[];

  constructor(dialects: readonly Dialect[]) {
    this.#dialects = dialects;
    for (const { name, ops, spellings = {} } of dialects) {
      for (const [op, definition] of Object.entries(ops)) this.#definitions.set(`${name}.${op}`, definition);
      for (const [spelling, op] of Object.entries(spellings)) this.#spellings.set(spelling, `${name}.${op}`);
    }
  }

  canonicalName(spelling: string): string {
    // What was once the `std` dialect is known by its bare names.
    return this.#spellings.get(spelling.startsWith("std.") ? spelling.slice("std.".length) : spelling) ?? spelling;
  }

  syntaxOf(name: string): OpDefinition | undefined {
    return this.#definitions.get(name);
  }

  definitionFor(op: Operation): OpDefinition {
    const definition = this.syntaxOf(op.name);
    if (definition) return definition;
    // Only the generic form gets this far, and there any name is valid that no dialect claims.
    throw op.name.includes(".") ? this.unknownOp(op.name, op.nameOrigin) : unsupportedOp(op.name, op.nameOrigin);
  }

  unknownOp(name: string, origin: Origin): Fault {
    const dialect = this.#dialects.find((known) => name.startsWith(`${known.name}.`));
    if (dialect?.advice) return unsupportedOp(name, origin, `; ${dialect.advice}`);
    if (dialect?.lacking?.includes(mnemonicOf(name))) return unsupportedOp(name, origin);
    const ops = [...this.#definitions.keys()];
    const near = nearWords(name, [...ops, ...this.#spellings.keys()]);
    // Anyone may define a dialect, so even `afine.load` could be real.
    if (!dialect && name.includes(".")) return unsupportedOp(name, origin, offer(near));
    const inOtherDialects = ops.filter((op) => mnemonicOf(op) === mnemonicOf(name));
    return new Fault(
      "invalid",
      `custom op '${name}' is unknown${offer(near.length > 0 ? near : inOtherDialects)}`,
      origin,
    );
  }
}

/** The oldest releases wrote the ops of `arith` and `math` with no dialect's name in front. */
export function bareSpellings(ops: Dialect["ops"]): Record<string, string> {
  return Object.fromEntries(Object.keys(ops).map((name) => [name, name]));
}
