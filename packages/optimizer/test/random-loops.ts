// Random single loops with branches, early exits, inner loops that end on data, gathers, and variables that pass
// between iterations in every way that the loop vectoriser knows. None has undefined behaviour.
import type { Random } from "../../ir/test/random.ts";
import { type Argument, optimized, pointer } from "./harness.ts";
import { loop } from "./nests.ts";

const VARIABLES = ["%u", "%v", "%w"];

class LoopWriter {
  readonly lines: string[] = [];
  readonly type: string;
  readonly #random: Random;
  readonly #isFloat: boolean;
  #count = 0;

  constructor(random: Random) {
    this.#random = random;
    this.type = random.pick(["i8", "i16", "i32", "i32", "i64", "float", "float", "double"]);
    this.#isFloat = !this.type.startsWith("i");
  }

  number(value: number): string {
    return this.#isFloat ? value.toFixed(1) : String(value);
  }

  statement(depth = 0): void {
    const random = this.#random;
    const variable = random.pick(VARIABLES);
    const accumulate = (): string => this.#set(variable, this.#combine(this.#get(variable), this.#term()));
    const choices = [
      () => this.#store(this.#term()),
      () => this.#store(this.#term()),
      accumulate,
      () => this.#store(accumulate()),
      () => this.#select(),
      () => this.#select(),
      () => this.#delay(),
      () => this.#set(variable, this.#term()),
      () => this.#if(this.#test(), () => this.lines.push("br label %i.done", `${this.#name()}:`)),
      () =>
        this.#if(
          this.#test(),
          () => this.statement(depth + 1),
          random.oneIn(2) ? () => this.statement(depth + 1) : undefined,
        ),
      () => this.#if(this.#test(), () => this.#store(this.#term())),
      () => this.#divide(),
      () => this.#keepPlace(),
      () => this.#innerLoop(),
    ];
    random.pick(depth > 1 ? choices.slice(0, 3) : choices)();
  }

  #name(): string {
    return `t${this.#count++}`;
  }

  #emit(text: string): string {
    const name = `%${this.#name()}`;
    this.lines.push(`${name} = ${text}`);
    return name;
  }

  #get(variable: string): string {
    return this.#emit(`load ${this.type}, ptr ${variable}`);
  }

  #set(variable: string, value: string): string {
    this.lines.push(`store ${this.type} ${value}, ptr ${variable}`);
    return value;
  }

  #address(array: string): string {
    const stride = this.#random.pick([1, 1, 1, 1, 1, 1, 1, -1, 2, 0]);
    const index = this.#emit(
      `add nsw i32 ${this.#emit(`mul nsw i32 %i, ${stride}`)}, ${this.#random.pick([0, 0, 0, 1, -1, 5])}`,
    );
    return this.#emit(`getelementptr inbounds ${this.type}, ptr ${array}, i32 ${index}`);
  }

  #load(): string {
    if (!this.#random.oneIn(12)) return this.#get(this.#address(this.#random.pick(["%a", "%a", "%b", "%b", "%c"])));
    const index = this.#emit(`and i32 ${this.#emit("mul i32 %i, %i")}, 31`);
    return this.#get(this.#emit(`getelementptr ${this.type}, ptr %b, i32 ${index}`));
  }

  #store(value: string): void {
    this.#set(this.#address("%c"), value);
  }

  #counter(): string {
    if (this.type === "i32") return "%i";
    return this.#emit(`${this.#isFloat ? "sitofp" : this.type === "i64" ? "sext" : "trunc"} i32 %i to ${this.type}`);
  }

  /** Quotients of small floats make NaNs, infinities and zeros of both signs. */
  #term(depth = 0): string {
    const random = this.#random;
    if (depth > 1 || random.oneIn(2)) return random.oneIn(8) ? this.#counter() : this.#load();
    const op = random.pick(this.#isFloat ? ["fadd", "fmul", "fdiv", "fdiv"] : ["add", "mul", "xor", "and"]);
    return this.#emit(`${op} ${this.type} ${this.#term(depth + 1)}, ${this.#term(depth + 1)}`);
  }

  #call(name: string, left: string, right: string): string {
    const { type } = this;
    const suffix = { float: "f32", double: "f64" }[type] ?? type;
    return this.#emit(`call ${type} @llvm.${name}.${suffix}(${type} ${left}, ${type} ${right})`);
  }

  #combine(left: string, right: string): string {
    const random = this.#random;
    if (random.oneIn(3))
      return this.#call(
        random.pick(this.#isFloat ? ["maximum", "minimum"] : ["smax", "smin", "umax", "umin"]),
        left,
        right,
      );
    return this.#emit(
      `${random.pick(this.#isFloat ? ["fadd", "fsub"] : ["add", "add", "sub", "xor", "or", "and", "mul"])} ${this.type} ${left}, ${right}`,
    );
  }

  #compare(left: string, right: string): string {
    const predicate =
      this.#random.pick(this.#isFloat ? ["o", "o", "o", "u"] : ["s", "u"]) +
      this.#random.pick(["lt", "le", "gt", "ge"]);
    return this.#emit(`${this.#isFloat ? "fcmp" : "icmp"} ${predicate} ${this.type} ${left}, ${right}`);
  }

  /** Half of them seldom hold. */
  #test(): string {
    if (this.#random.oneIn(2))
      return this.#compare(this.#term(1), this.#random.oneIn(6) ? this.#get("%u") : this.#term(2));
    if (this.#isFloat) return this.#emit(`fcmp oeq ${this.type} ${this.#load()}, 7.0`);
    return this.#emit(`icmp eq ${this.type} ${this.#emit(`and ${this.type} ${this.#load()}, 31`)}, 7`);
  }

  #if(condition: string, then: () => void, otherwise?: () => void): void {
    const name = this.#name();
    this.lines.push(`br i1 ${condition}, label %${name}.then, label %${name}.else`, `${name}.then:`);
    then();
    this.lines.push(`br label %${name}.end`, `${name}.else:`);
    otherwise?.();
    this.lines.push(`br label %${name}.end`, `${name}.end:`);
  }

  /** Integer keys have few values, so that there are ties. */
  #select(): void {
    const random = this.#random;
    const term = this.#isFloat ? this.#term(1) : this.#emit(`and ${this.type} ${this.#load()}, -125`);
    const payload = random.oneIn(2) ? this.#counter() : this.#load();
    if (random.oneIn(4)) return this.#if(this.#test(), () => this.#set("%w", payload));
    const best = this.#get("%v");
    const wins = random.oneIn(2) ? this.#compare(term, best) : this.#compare(best, term);
    if (random.oneIn(4)) {
      this.#set("%v", this.#call(random.pick(this.#isFloat ? ["maximum", "minimum"] : ["smax", "umin"]), best, term));
      return this.#if(wins, () => this.#set("%w", payload));
    }
    const take = (): unknown => this.#set("%v", term) && (random.oneIn(4) || this.#set("%w", payload));
    if (random.oneIn(3)) this.#if(wins, () => undefined, take);
    else this.#if(wins, take);
  }

  #delay(): void {
    const [older, last, next] = [this.#get("%w"), this.#get("%v"), this.#load()];
    this.#store(this.#combine(this.#combine(older, last), next));
    this.#set("%w", last);
    this.#set("%v", next);
  }

  /** An index that follows the counter: always, or when its element loses. */
  #keepPlace(): void {
    const at = (index: string): string =>
      this.#get(this.#emit(`getelementptr inbounds ${this.type}, ptr %a, i32 ${index}`));
    const kept = at(this.#emit("load i32, ptr %place"));
    const follow = (): unknown => this.lines.push("store i32 %i, ptr %place");
    if (this.#random.oneIn(2)) return this.#if(this.#compare(at("%i"), kept), follow);
    this.#store(kept);
    follow();
  }

  #divide(): void {
    if (this.#isFloat) return this.#store(this.#term());
    const divisor = this.#emit(`and ${this.type} ${this.#load()}, 3`);
    this.#if(this.#emit(`icmp ne ${this.type} ${divisor}, 0`), () =>
      this.#store(this.#emit(`sdiv ${this.type} ${this.#term()}, ${divisor}`)),
    );
  }

  #innerLoop(): void {
    const [name, limit, step] = [this.#name(), this.#load(), this.#load()];
    this.#set("%x", this.#load());
    const outer = this.lines.splice(0);
    this.#if(this.#compare(this.#get("%x"), limit), () =>
      this.lines.push(`br label %${name}.done`, `${this.#name()}:`),
    );
    const factor = this.#random.oneIn(3)
      ? this.#get(this.#emit(`getelementptr ${this.type}, ptr %b, i32 %${name}`))
      : this.#get("%x");
    const product = this.#emit(`${this.#isFloat ? "fmul" : "mul"} ${this.type} ${this.#get("%x")}, ${factor}`);
    this.#set("%x", this.#combine(product, step));
    this.lines.push(...outer, loop(name, "%m", this.lines.splice(0).join("\n")));
    this.#store(this.#get("%x"));
  }
}

export function randomLoop(random: Random): string {
  const writer = new LoopWriter(random);
  for (let left = random.pick([1, 1, 2, 2, 3]); left > 0; left--) writer.statement();
  const { type } = writer;
  const restrict = random.oneIn(3) ? "noalias" : "";
  const results = VARIABLES.map(
    (variable, index) => `${variable}.last = load ${type}, ptr ${variable}
      ${variable}.at = getelementptr ${type}, ptr %c, i32 ${200 + index}
      store ${type} ${variable}.last, ptr ${variable}.at`,
  );
  return `define i32 @f(ptr %a, ptr ${restrict} %b, ptr %c, i32 %n, i32 %m) {
    entry:
      %place = alloca i32
      store i32 ${random.pick([-1, 0, 9])}, ptr %place
      %typed = load ${type}, ptr %c
      ${[...VARIABLES, "%x"].map((variable) => `${variable} = alloca ${type}`).join("\n")}
      ${VARIABLES.map((variable) => `store ${type} ${writer.number(random.pick([0, 3, -9]))}, ptr ${variable}`).join("\n")}
      ${loop("i", "%n", writer.lines.join("\n"))}
      ${results.join("\n")}
      %result = load i32, ptr %place
      ret i32 %result
    }`;
}

const run = (c: Argument, n: number): Argument[] => [pointer(0, 1024), pointer(1, 1024), c, n, 6];
const RUNS = [
  ...[0, 3, 16, 71].map((n) => run(pointer(2, 1024), n)),
  ...[-8, 0, 8].map((gap) => run(pointer(0, 1024 + gap), 37)),
];

/** Holds the loop against its source, and gives the remarks. Only WebAssembly runs accesses ahead of the program. */
export function checkLoop(text: string): string[] {
  const result = optimized(text);
  result.expectSameOn(...RUNS);
  result.expectSameInWasmOn(...RUNS.slice(2));
  return result.remarks;
}
