// Random functions on tensors of four integers, each with a plain model in which no value is ever changed.

const T = "tensor<4xi32>";

type Values = Map<string, number[]>;
/** Gives a whole number below its argument. */
type Pick = (count: number) => number;

interface Code {
  readonly text: string;
  readonly run: (values: Values) => void;
}

interface Body extends Code {
  /** The tensors that it ends with. */
  readonly picks: readonly string[];
}

/** Makes code that defines `results` from the tensors in `scope`. */
type Maker = (g: Generator, results: string[], scope: string[], depth: number) => Code;

const assign = (values: Values, names: readonly string[], from: readonly string[]): void =>
  from.map((name) => values.get(name)!).forEach((value, position) => values.set(names[position]!, value));

const types = (names: readonly string[]): string => names.map(() => T).join(", ");
const typed = (names: readonly string[]): string => `${names.join(", ")} : ${types(names)}`;
const params = (names: readonly string[]): string => names.map((name) => `${name}: ${T}`).join(", ");
const bind = (names: string[], inits: string[]): string => names.map((name, at) => `${name} = ${inits[at]}`).join(", ");

class Generator {
  readonly pick: Pick;
  #names = 0;

  constructor(pick: Pick) {
    this.pick = pick;
  }

  names(count: number): string[] {
    return Array.from({ length: count }, () => `%t${this.#names++}`);
  }

  /** Mostly recent ones, so that many values die young. */
  choose(scope: readonly string[], count: number): string[] {
    return Array.from({ length: count }, () => scope.at(-1 - this.pick(Math.min(scope.length, 2 + this.pick(2) * 9)))!);
  }

  body(outer: readonly string[], depth: number, count: number): Body {
    const scope = [...outer];
    const codes = Array.from({ length: this.pick(4) + (depth === 0 ? 3 : 0) }, () => {
      const isNested = depth < 3 && this.pick(3) === 0;
      const makers = isNested ? NESTED : SIMPLE;
      const results = this.names(isNested ? 1 + this.pick(2) : 1);
      const code = makers[this.pick(makers.length)]!(this, results, scope, depth + 1);
      scope.push(...results);
      return code;
    });
    const text = codes.map((code) => `${code.text}\n`).join("");
    return { text, run: (values) => codes.forEach((code) => code.run(values)), picks: this.choose(scope, count) };
  }
}

/** `write` gets the result, two operands, two spare names and a position. */
function simple(
  write: (r: string, a: string, b: string, spare: string[], k: number) => string,
  model: (a: number[], b: number[], k: number) => number[],
): Maker {
  return (g, [r], scope) => {
    const [[a, b], k] = [g.choose(scope, 2), g.pick(3)];
    const run = (values: Values): unknown => values.set(r!, model(values.get(a!)!, values.get(b!)!, k));
    return { text: write(r!, a!, b!, g.names(2), k), run };
  };
}

const SIMPLE: Maker[] = [
  simple(
    (r, a, b, [x, y], k) => `${x} = tensor.extract ${b}[%c3] : ${T}
      ${y} = arith.addi ${x}, %one : i32
      ${r} = tensor.insert ${y} into ${a}[%c${k}] : ${T}`,
    (a, b, k) => a.with(k, (b[3]! + 1) | 0),
  ),
  simple(
    (r, a, b) => `${r} = arith.addi ${a}, ${b} : ${T}`,
    (a, b) => a.map((x, at) => (x + b[at]!) | 0),
  ),
  simple(
    (r, a, b, [x], k) => `${x} = tensor.extract_slice ${b}[1] [2] [2] : ${T} to tensor<2xi32>
      ${r} = tensor.insert_slice ${x} into ${a}[${k}] [2] [1] : tensor<2xi32> into ${T}`,
    (a, b, k) => a.toSpliced(k, 2, b[1]!, b[3]!),
  ),
  simple(
    (r, a, b) => `${r} = tensor.insert_slice ${b} into ${a}[3] [4] [-1] : ${T} into ${T}`,
    (_, b) => b.toReversed(),
  ),
  simple(
    (r, a, _, [x]) => `${x} = tensor.expand_shape ${a} [[0, 1]] output_shape [2, 2] : ${T} into tensor<2x2xi32>
      ${r} = tensor.collapse_shape ${x} [[0, 1]] : tensor<2x2xi32> into ${T}`,
    (a) => a,
  ),
  simple(
    (r, a, _, [x, y], k) => `${x} = tensor.cast ${a} : ${T} to tensor<?xi32>
      ${y} = tensor.insert %one into ${x}[%c${k}] : tensor<?xi32>
      ${r} = tensor.cast ${y} : tensor<?xi32> to ${T}`,
    (a, _, k) => a.with(k, 1),
  ),
  simple(
    (r, a, b, _, k) => `${r} = arith.select %if${k % 2}, ${a}, ${b} : ${T}`,
    (a, b, k) => (k % 2 ? a : b),
  ),
  simple(
    (r, a, b, [x]) => `${r}, ${x} = func.call @callee(${a}, ${b}) : (${T}, ${T}) -> (${T}, ${T})`,
    (a) => a.with(3, 1),
  ),
  simple(
    (r, a, b, [x, y]) => `${r} = linalg.generic {indexing_maps = [#reverse, #same], iterator_types = ["parallel"]}
      ins(${b} : ${T}) outs(${a} : ${T}) {
      ^bb0(${x}: i32, ${y}: i32):
        ${y}.new = arith.subi ${x}, ${y} : i32
        linalg.yield ${y}.new : i32
      } -> ${T}`,
    (a, b) => a.map((x, at) => (b[3 - at]! - x) | 0),
  ),
  simple(
    (r, a, b, [i, o]) => `${r} = scf.forall (${i}) in (2) shared_outs(${o} = ${a}) -> ${T} {
        ${o}.part = tensor.extract_slice ${b}[${i}] [1] [1] : ${T} to tensor<i32>
        ${i}.next = arith.addi ${i}, %c1 : index
        scf.forall.in_parallel {
          tensor.parallel_insert_slice ${o}.part into ${o}[${i}.next] [1] [1] : tensor<i32> into ${T}
        }
      }`,
    (a, b) => a.toSpliced(1, 2, b[0]!, b[1]!),
  ),
];

interface LoopText {
  readonly results: string[];
  readonly args: string[];
  readonly inits: string[];
  readonly body: Body;
  readonly i: string;
  readonly trips: number;
}

function loop(write: (parts: LoopText) => string): Maker {
  return (g, results, scope, depth) => {
    const [args, inits, trips] = [g.names(results.length), g.choose(scope, results.length), g.pick(4)];
    const body = g.body([...scope, ...args], depth, results.length);
    const run = (values: Values): void => {
      assign(values, args, inits);
      for (let trip = 0; trip < trips; trip++) {
        body.run(values);
        assign(values, args, body.picks);
      }
      assign(values, results, args);
    };
    return { text: `${results.join(", ")} = ${write({ results, args, inits, body, i: g.names(1)[0]!, trips })}`, run };
  };
}

function choice(write: (condition: string, yes: Body, no: Body, spare: string[]) => string): Maker {
  return (g, results, scope, depth) => {
    const [no, yes, which] = [g.body(scope, depth, results.length), g.body(scope, depth, results.length), g.pick(2)];
    const run = (values: Values): void => {
      (which ? yes : no).run(values);
      assign(values, results, (which ? yes : no).picks);
    };
    return { text: `${results.join(", ")} = ${write(`%if${which}`, yes, no, g.names(results.length))}`, run };
  };
}

const NESTED: Maker[] = [
  loop(
    ({ args, inits, body, i, trips }) =>
      `scf.for ${i} = %c0 to %c${trips} step %c1 iter_args(${bind(args, inits)}) -> (${types(args)}) {
      ${body.text} scf.yield ${typed(body.picks)} }`,
  ),
  loop(
    ({ args, inits, body, i, trips }) =>
      `affine.for ${i} = 0 to ${trips} iter_args(${bind(args, inits)}) -> (${types(args)}) {
      ${body.text} affine.yield ${typed(body.picks)} }`,
  ),
  loop(
    ({ args, inits, body, i, trips }) => `scf.execute_region -> (${types(args)}) {
      ${args.map((arg) => `${arg}.last`).join(", ")}, ${i}.last = scf.while (${bind(args, inits)}, ${i} = %c0)
          : (${types(args)}, index) -> (${types(args)}, index) {
        ${i}.more = arith.cmpi ult, ${i}, %c${trips} : index
        scf.condition(${i}.more) ${args.join(", ")}, ${i} : ${types(args)}, index
      } do {
      ^bb0(${params(args)}, ${i}: index):
        ${body.text} ${i}.next = arith.addi ${i}, %c1 : index
        scf.yield ${body.picks.join(", ")}, ${i}.next : ${types(args)}, index
      }
      scf.yield ${typed(args.map((arg) => `${arg}.last`))} }`,
  ),
  loop(
    ({ args, inits, body, i, trips }) => `scf.execute_region -> (${types(args)}) {
      cf.br ^head(%c0, ${inits.join(", ")} : index, ${types(args)})
    ^head(${i}: index, ${params(args)}):
      ${i}.more = arith.cmpi ult, ${i}, %c${trips} : index
      cf.cond_br ${i}.more, ^body, ^done
    ^body:
      ${body.text} ${i}.next = arith.addi ${i}, %c1 : index
      cf.br ^head(${i}.next, ${body.picks.join(", ")} : index, ${types(args)})
    ^done:
      scf.yield ${typed(args)} }`,
  ),
  choice(
    (condition, yes, no) => `scf.if ${condition} -> (${types(yes.picks)}) {
      ${yes.text} scf.yield ${typed(yes.picks)} } else { ${no.text} scf.yield ${typed(no.picks)} }`,
  ),
  choice(
    (condition, yes, no, joined) => `scf.execute_region -> (${types(joined)}) {
      ${no.text} cf.cond_br ${condition}, ^yes, ^join(${typed(no.picks)})
    ^yes:
      ${yes.text} cf.br ^join(${typed(yes.picks)})
    ^join(${params(joined)}):
      scf.yield ${typed(joined)} }`,
  ),
];

const ARGUMENT = [10, 200, 3000, 40_000];
const CONSTANT = [5, -6, 7, -8];

/** The function `@f` returns two tensors. */
export function randomTensorProgram(pick: Pick): { source: string; argument: number[]; results: number[][] } {
  const body = new Generator(pick).body(["%constant", "%argument"], 0, 2);
  const values: Values = new Map(Object.entries({ "%argument": ARGUMENT, "%constant": CONSTANT }));
  body.run(values);
  const source = `#same = affine_map<(i) -> (i)>
    #reverse = affine_map<(i) -> (3 - i)>
    func.func @f(%argument: ${T}) -> (${T}, ${T}) {
      ${[0, 1, 2, 3].map((k) => `%c${k} = arith.constant ${k} : index`).join("\n")}
      %one = arith.constant 1 : i32
      %if0 = arith.constant false
      %if1 = arith.constant true
      %constant = arith.constant dense<[${CONSTANT.join(", ")}]> : ${T}
      ${body.text} return ${typed(body.picks)}
    }
    func.func private @callee(%a: ${T}, %b: ${T}) -> (${T}, ${T}) {
      %c3 = arith.constant 3 : index
      %one = arith.constant 1 : i32
      %changed = tensor.insert %one into %a[%c3] : ${T}
      return %changed, %b : ${T}, ${T}
    }`;
  return { source, argument: ARGUMENT, results: body.picks.map((name) => values.get(name)!) };
}
