// What LLVM refuses but has one clear meaning. Each kind is reported once, as filtered output can have thousands.
import type { Diagnostic, Origin } from "@phiddle/ir";

type WarningKind = "metadata" | "attributes" | "inexact float" | "numbering" | "redeclaration" | "undeclared";

export class Warnings {
  readonly #firsts = new Map<WarningKind, { message: string; origin: Origin; others: number }>();

  add(kind: WarningKind, message: string, origin: Origin): void {
    const first = this.#firsts.get(kind);
    if (first) first.others++;
    else this.#firsts.set(kind, { message, origin, others: 0 });
  }

  withdraw(kind: WarningKind): void {
    this.#firsts.delete(kind);
  }

  diagnostics(): Diagnostic[] {
    return [...this.#firsts.values()].map(({ message, origin, others }) => ({
      severity: "warning",
      message: others > 0 ? `${message} (and ${others} more like it)` : message,
      origin,
    }));
  }
}
