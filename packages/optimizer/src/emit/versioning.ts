// Versioning: a transformed copy of some code runs behind a check of its run-time conditions, and the original runs if
// they fail.
import { type Block, boolConstant, Builder, I64, type Loop, type Value } from "@phiddle/ir";
import { type Condition, mergeConditions } from "../analysis/conditions.ts";
import { tripCountSymbol } from "../analysis/memory-access.ts";
import { iterationOf, minus, type Polynomial, substitute, ZERO } from "../analysis/polynomial.ts";
import { closeLoop, latchOf } from "../cfg/loop-form.ts";
import type { Expander } from "./expander.ts";

/** A test may be computed from poison that the program never uses, so each is frozen. */
export function emitAll(tests: readonly Value[], code: Expander): Value {
  return tests
    .map((test) => (test.kind === "int" ? test : code.builder.unary("freeze", test)))
    .reduce<Value>((all, test) => code.binary("and", test, all), boolConstant(true));
}

/** Whether all the conditions hold. `tripCounts` has a value for each loop whose `tripCountSymbol` they name. */
export function emitConditions(
  conditions: readonly Condition[],
  code: Expander,
  tripCounts: ReadonlyMap<Loop, Value> = new Map(),
): Value {
  const counts = new Map([...tripCounts].map(([loop, count]) => [tripCountSymbol(loop), iterationOf(count)]));
  const emit = (polynomial: Polynomial, type = code.indexType): Value =>
    code.integer(substitute(polynomial, counts), type);
  const tests = mergeConditions(conditions).map((condition) => {
    if (condition.kind === "nonNegative") return code.compare("sge", emit(condition.value, I64), 0);
    // One unsigned comparison tests both limits.
    const { least, greatest } = condition;
    return code.compare("ugt", emit(minus(ZERO, least)), emit(minus(greatest, least)));
  });
  return emitAll(tests, code);
}

/** Code that does all that a loop does. */
export interface LoopVersion {
  readonly entry: Block;
  /** It has no terminator yet. */
  readonly end: Block;
  /** What stands for a value that is used after the loop. */
  valueAfter(value: Value): Value;
}

/** Runs `version` instead of a loop with one exit, if `isSafe`. */
export function versionLoop(loop: Loop, exit: Block, isSafe: Value, version: LoopVersion): void {
  const entry = loop.preheader!.terminator;
  closeLoop(loop, exit);
  for (const phi of exit.phis()) phi.addIncoming(version.valueAfter(phi.incoming(latchOf(loop))), version.end);
  new Builder(version.end).jump(exit);
  Builder.before(entry).branch(isSafe, version.entry, loop.header);
  entry.erase();
}
