// Random loops as another compiler leaves them: vectorised or unrolled, with checks and remainder loops. Some have a
// number or an operator changed afterwards, so that they only look like copies of one iteration.
import { sequence, tabulate } from "@phiddle/ir";
import type { Random } from "../../ir/test/random.ts";

interface Place {
  readonly array: string;
  readonly offset: number;
  readonly stride: 1 | -1;
}

type Expression =
  | Place
  | "index"
  | "%k"
  | { readonly op: string; readonly left: Expression; readonly right: Expression };

interface Kernel {
  readonly stores: readonly { place: Place; value: Expression; condition: Expression | undefined }[];
  readonly total: { readonly op: "add" | "xor" | "smax"; readonly term: Expression; readonly isStored: boolean };
}

const randomPlace = (random: Random): Place => ({
  array: random.pick(["%a", "%b", "%c"]),
  offset: random.oneIn(3) ? random.below(11) - 5 : 0,
  stride: random.oneIn(8) ? -1 : 1,
});

function randomExpression(random: Random, depth = 2): Expression {
  if (depth === 0 || random.oneIn(3))
    return random.oneIn(4) ? random.pick(["index", "%k"] as const) : randomPlace(random);
  const [left, right] = [randomExpression(random, depth - 1), randomExpression(random, depth - 1)];
  return { op: random.pick(["add", "sub", "mul", "xor"]), left, right };
}

/** Writes iterations, `lanes` at a time. */
class Writer {
  readonly lines: string[] = [];
  block = "rows";
  lanes = 1;

  get type(): string {
    return this.lanes === 1 ? "i32" : `<${this.lanes} x i32>`;
  }

  let(text: string): string {
    this.lines.push(`%v${this.lines.length} = ${text}`);
    return `%v${this.lines.length - 1}`;
  }

  label(name: string, before: string): void {
    this.lines.push(before, `${name}:`);
    this.block = name;
  }

  splat(scalar: string): string {
    if (this.lanes === 1) return scalar;
    return this.shuffle(this.let(`insertelement ${this.type} poison, i32 ${scalar}, i64 0`), () => 0);
  }

  list(lane: (index: number) => number): string {
    return `<${tabulate(this.lanes, (index) => `i32 ${lane(index)}`).join(", ")}>`;
  }

  shuffle(vector: string, lane: (index: number) => number, type = this.type): string {
    return this.let(`shufflevector ${type} ${vector}, ${type} poison, ${this.type} ${this.list(lane)}`);
  }

  inMemoryOrder(vector: string, { stride }: Place, type = this.type): string {
    return stride > 0 || this.lanes === 1 ? vector : this.shuffle(vector, (index) => this.lanes - 1 - index, type);
  }

  address({ array, offset, stride }: Place, index: string): string {
    const first = stride > 0 ? offset : offset - this.lanes + 1;
    const element = this.let(`${stride > 0 ? "add" : "sub"} i64 ${first}, ${index}`);
    return this.let(`getelementptr i32, ptr ${array === "%c" ? "%row" : array}, i64 ${element}`);
  }

  value(expression: Expression, index: string): string {
    if (expression === "%k") return this.splat(expression);
    if (expression === "index") {
      const first = this.splat(this.let(`trunc i64 ${index} to i32`));
      return this.lanes === 1 ? first : this.let(`add ${this.type} ${first}, ${this.list((lane) => lane)}`);
    }
    if ("op" in expression) {
      return this.combine(expression.op, this.value(expression.left, index), this.value(expression.right, index));
    }
    return this.inMemoryOrder(
      this.let(`load ${this.type}, ptr ${this.address(expression, index)}, align 4`),
      expression,
    );
  }

  combine(op: string, left: string, right: string): string {
    const { type } = this;
    const suffix = this.lanes === 1 ? "i32" : `v${this.lanes}i32`;
    return this.let(
      op === "smax"
        ? `call ${type} @llvm.smax.${suffix}(${type} ${left}, ${type} ${right})`
        : `${op} ${type} ${left}, ${right}`,
    );
  }

  store({ place, value, condition }: Kernel["stores"][number], index: string): void {
    const { type, lanes } = this;
    const stored = this.inMemoryOrder(this.value(value, index), place);
    const address = this.address(place, index);
    const store = `store ${type} ${stored}, ptr ${address}, align 4`;
    if (!condition) return void this.lines.push(store);
    const isOn = this.let(`icmp sgt ${type} ${this.value(condition, index)}, ${this.splat("%k")}`);
    if (lanes > 1) {
      const mask = `<${lanes} x i1> ${this.inMemoryOrder(isOn, place, `<${lanes} x i1>`)}`;
      return void this.lines.push(
        `call void @llvm.masked.store.v${lanes}i32.p0(${type} ${stored}, ptr ${address}, ${mask})`,
      );
    }
    const name = `if${this.lines.length}`;
    this.label(name, `br i1 ${isOn}, label %${name}, label %${name}.end`);
    this.label(`${name}.end`, `${store}\nbr label %${name}.end`);
  }

  /** Runs each statement at all the indices before the next. Returns the totals. */
  iterate({ stores, total }: Kernel, indices: readonly string[], totals: readonly string[]): string[] {
    for (const store of stores) for (const index of indices) this.store(store, index);
    const sums = indices.map((index, part) => this.combine(total.op, totals[part]!, this.value(total.term, index)));
    if (total.isStored && this.lanes === 1) this.lines.push(`store i32 ${sums[0]}, ptr %row`);
    return sums;
  }
}

interface Span {
  readonly name: string;
  readonly from: string;
  readonly to: string;
  readonly total: string;
}

/** A loop that is entered from the current block. Returns the total after it. */
function writeLoop(out: Writer, kernel: Kernel, { name, from, to, total }: Span, lanes: number, parts: number): string {
  out.lanes = lanes;
  const neutral = kernel.total.op === "smax" ? out.splat(total) : "zeroinitializer";
  const firsts =
    lanes === 1
      ? [total]
      : tabulate(parts, (part) =>
          part > 0 ? neutral : out.let(`insertelement ${out.type} ${neutral}, i32 ${total}, i64 0`),
        );
  const before = out.block;
  out.label(name, `br label %${name}`);
  const at = out.lines.push("") - 1;
  const indices = sequence(parts).map((part) => out.let(`add nuw i64 %${name}.i, ${part * lanes}`));
  const phis = firsts.map((_, part) => `%${name}.s${part}`);
  const totals =
    lanes > 1
      ? out.iterate(kernel, indices, phis)
      : indices.reduce((sums, index) => out.iterate(kernel, [index], sums), phis);
  const next = out.let(`add nuw i64 %${name}.i, ${parts * lanes}`);
  const phi = (type: string, first: string, last: string) =>
    `phi ${type} [${first}, %${before}], [${last}, %${out.block}]`;
  out.lines[at] = [
    `%${name}.i = ${phi("i64", from, next)}`,
    ...phis.map((own, part) => `${own} = ${phi(out.type, firsts[part]!, totals[part]!)}`),
  ].join("\n");
  out.label(`${name}.end`, `br i1 ${out.let(`icmp eq i64 ${next}, ${to}`)}, label %${name}.end, label %${name}`);
  const whole = totals.reduce((left, right) => out.combine(kernel.total.op, left, right));
  const scalar =
    lanes === 1 ? whole : out.let(`call i32 @llvm.vector.reduce.${kernel.total.op}.v${lanes}i32(${out.type} ${whole})`);
  if (kernel.total.isStored && lanes > 1) out.lines.push(`store i32 ${scalar}, ptr %row`);
  out.lanes = 1;
  return scalar;
}

/** Writes a span unless `skip` holds. Returns the index and the total after it. */
function writeUnless(out: Writer, skip: string, span: Span, write: () => string): { from: string; total: string } {
  const { name, from, to, total } = span;
  const head = out.block;
  out.label(`${name}.begin`, `br i1 ${skip}, label %${name}.join, label %${name}.begin`);
  const [after, end] = [write(), out.block];
  out.label(`${name}.join`, `br label %${name}.join`);
  return {
    from: out.let(`phi i64 [${from}, %${head}], [${to}, %${end}]`),
    total: out.let(`phi i32 [${total}, %${head}], [${after}, %${end}]`),
  };
}

/** The iterations that are left, one at a time, or unrolled after a prologue. */
function writeRest(out: Writer, kernel: Kernel, start: { from: string; total: string }, parts: number): string {
  const left = out.let(`sub i64 %count, ${start.from}`);
  if (parts > 1) {
    const extra = out.let(`and i64 ${left}, ${parts - 1}`);
    const span = { ...start, name: "prologue", to: out.let(`add i64 ${start.from}, ${parts === 2 ? 1 : extra}`) };
    start = writeUnless(out, out.let(`icmp eq i64 ${extra}, 0`), span, () =>
      parts === 2 ? out.iterate(kernel, [span.from], [span.total])[0]! : writeLoop(out, kernel, span, 1, 1),
    );
  }
  const span = { ...start, name: "rest", to: "%count" };
  return writeUnless(out, out.let(`icmp ult i64 ${left}, ${parts}`), span, () => writeLoop(out, kernel, span, 1, parts))
    .total;
}

const MUTABLE = /(?<=^%v\d+ = )(add|sub|xor)(?= )|(?<=, |i32 )-?\d+(?=$|[,>])|(?<=icmp )(ult|eq)/gm;
const OTHER_WORDS: Record<string, string> = { add: "sub", sub: "add", xor: "or", ult: "ule", eq: "uge" };

function mutate(text: string, random: Random): string {
  const { index, 0: word } = random.pick([...text.matchAll(MUTABLE)]);
  const other = OTHER_WORDS[word] ?? String(Number(word) + (Number(word) > 1 ? -1 : 1));
  return text.slice(0, index) + other + text.slice(index + word.length);
}

/** `@f(a, b, c, n, k)` reads and writes up to `n + 40` elements to either side of each pointer. */
export function randomCopies(random: Random): string {
  const kernel: Kernel = {
    stores: tabulate(random.below(3), () => ({
      place: { ...randomPlace(random), ...(random.oneIn(2) && { array: "%c" }) },
      value: randomExpression(random),
      condition: random.oneIn(4) ? randomExpression(random, 1) : undefined,
    })),
    total: {
      isStored: random.oneIn(4),
      op: random.pick(["add", "xor", "smax"] as const),
      term: { op: "xor", left: randomPlace(random), right: randomExpression(random, 1) },
    },
  };
  const lanes = random.pick([1, 2, 4]);
  const parts = random.pick(lanes === 1 ? [2, 4] : [1, 2]);
  const copies = lanes * parts;
  const out = new Writer();
  const span = { name: "main", from: "0", to: out.let(`and i64 %count, ${-copies}`), total: "%sum" };
  let skip = out.let(`icmp ult i32 %n, ${copies}`);
  if (random.oneIn(2)) {
    const distance = out.let(`sub i64 ${out.let("ptrtoint ptr %row to i64")}, ${out.let("ptrtoint ptr %a to i64")}`);
    skip = out.let(`or i1 ${skip}, ${out.let(`icmp ult i64 ${distance}, ${4 * copies - random.below(2) * 4}`)}`);
  }
  const middle = writeUnless(out, skip, span, () => writeLoop(out, kernel, span, lanes, parts));
  const total = writeRest(out, kernel, middle, lanes === 1 ? 1 : random.pick([1, 2, 4]));
  const body = out.lines.join("\n");
  return `define i32 @f(ptr %a, ptr %b, ptr %c, i32 %n, i32 %k) {
      %any = icmp sgt i32 %n, 0
      br i1 %any, label %some, label %none
    none:
      ret i32 0
    some:
      %count = zext nneg i32 %n to i64
      br label %rows
    rows:
      %y = phi i64 [0, %some], [%y.next, %${out.block}]
      %sum = phi i32 [%k, %some], [${total}, %${out.block}]
      %row = getelementptr [9 x i32], ptr %c, i64 %y
${random.oneIn(2) ? mutate(body, random) : body}
      %y.next = add nuw nsw i64 %y, 1
      %last = icmp eq i64 %y.next, ${random.pick([1, 3])}
      br i1 %last, label %done, label %rows
    done:
      ret i32 ${total}
  }`;
}
