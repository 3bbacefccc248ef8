// Modules, their variables, and what a front end gives.
import type { Constant } from "./constants.ts";
import type { Diagnostic, Origin } from "./diagnostics.ts";
import { IrFunction } from "./function.ts";
import type { Instruction } from "./instruction.ts";
import { DataLayout } from "./layout.ts";
import type { SourceType } from "./source.ts";
import type { FunctionType, Type } from "./types.ts";

export interface GlobalVariable {
  readonly name: string;
  /** Of its contents. */
  readonly type: Type;
  /** Absent for an external one, whose contents are an input of the run. */
  readonly initializer: Constant | undefined;
  readonly isConstant: boolean;
  readonly align: number;
  readonly space?: number;
  /** `internal` or `private`. */
  readonly isInternal?: boolean;
  /** `extern_weak`: its address is null unless something defines it. */
  readonly isWeak?: boolean;
  /** `weak` or `linkonce`: a linker may take another definition, with other contents. */
  readonly isInterposable?: boolean;
  /** `unnamed_addr`: it may share its address with another constant. */
  readonly isUnnamed?: boolean;
  readonly isThreadLocal?: boolean;
  /** Its type in a source that is not LLVM IR. */
  readonly source?: SourceType;
  readonly origin?: Origin;
  /** Why its text cannot be used. Only requests that need it fail. */
  readonly error?: Diagnostic;
}

/** Functions, variables and aliases share one namespace. Each map is in the order of the text. */
export class Module {
  readonly functions = new Map<string, IrFunction>();
  readonly variables = new Map<string, GlobalVariable>();
  readonly aliases = new Map<string, Constant>();
  readonly layout: DataLayout;

  constructor(layout = new DataLayout()) {
    this.layout = layout;
  }

  addFunction(name: string, type: FunctionType): IrFunction {
    const fn = new IrFunction(this, name, type);
    this.functions.set(name, fn);
    return fn;
  }

  /** The functions that have a body. */
  definitions(): IrFunction[] {
    return [...this.functions.values()].filter((fn) => fn.hasBody);
  }

  /** Those of every function, in a list of their own. */
  instructions(): Instruction[] {
    return this.definitions().flatMap((fn) => fn.instructions());
  }
}

/** What a front end makes of a text. The parts of a `// -----` file are modules of their own. */
export interface Translation {
  readonly modules: readonly Module[];
  /** All of them, those of single functions and variables too, in the order of the text. */
  readonly diagnostics: readonly Diagnostic[];
  /** An error that belongs to no function or variable, and so fails every request. */
  readonly error?: Diagnostic;
}

/** What a front end finds when it only checks a text. */
export interface CheckResult {
  /** Those with a body or an error, in the order of the text. */
  readonly functions: readonly { readonly name: string; readonly blocks: number }[];
  readonly diagnostics: readonly Diagnostic[];
}
