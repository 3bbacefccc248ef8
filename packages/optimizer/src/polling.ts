// Compiled code cannot be interrupted, so this inserts safepoint polls: a call to the host now and then, which may end
// the run.
import {
  Builder,
  functionType,
  I32,
  loopsOf,
  OWN_PREFIX,
  symbolConstant,
  VOID,
  withNumber,
  zeroOf,
  type Module,
} from "@phiddle/ir";

const POLL = `${OWN_PREFIX}host.poll`;
const COUNTER = `${OWN_PREFIX}polls`;

/** In iterations and calls. A power of two. */
const PERIOD = 2 ** 16;

/** Counts at the head of each loop and each function. It comes after the passes, which the counter would hinder. */
export function addPolling(module: Module): void {
  const poll = module.addFunction(POLL, functionType(VOID, []));
  const counter = symbolConstant(COUNTER);
  module.variables.set(COUNTER, { name: COUNTER, type: I32, initializer: zeroOf(I32), isConstant: false, align: 4 });
  for (const fn of module.definitions()) {
    const heads = loopsOf(fn).innermostFirst.map(({ header }) => header);
    const mayRecurse = fn.instructions().some(({ op, callee }) => op === "call" && callee?.hasBody !== false);
    for (const block of mayRecurse ? [fn.entry, ...heads] : heads) {
      const [polling, rest] = [fn.addBlock(), fn.addBlock()];
      block.moveTail(
        block.instructions().findLast(({ op }) => op === "phi" || op === "alloca")?.next ?? block.first!,
        rest,
      );
      const builder = new Builder(block);
      const count = withNumber(builder, "add", builder.load(I32, counter), 1);
      builder.store(count, counter);
      builder.branch(builder.compare("eq", withNumber(builder, "and", count, PERIOD - 1), zeroOf(I32)), polling, rest);
      builder.moveTo(polling).call(poll, []);
      builder.jump(rest);
    }
  }
}
