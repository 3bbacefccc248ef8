// Small changes to a text. Most put like for like, so that the result gets past the parser to the verifier and beyond.
import type { Random } from "../../../ir/test/random.ts";

/** `donor` is another sample, from which pieces may be taken. */
type Mutation = (text: string, donor: string, random: Random) => string;

const NUMBERS = "0 1 2 3 -1 7 64 65 128 1000 65536 2147483648 -9223372036854775808 18446744073709551616 ? 0.5".split(
  " ",
);
const TYPES = (
  "i0 i1 i7 i8 i64 i128 ui8 index f16 bf16 f64 f80 none half double fp128 ptr void label token metadata {} " +
  "tensor<f32> tensor<*xf32> tensor<0xi1> memref<f32> memref<*xf32> vector<f32> vector<[4]xf32> complex<f32>"
).split(" ");
const MARKS = '()[]{}<>,:;=*"\\#!%@^-?x \t\r\n\0\u00a0\u200b\u2028\ufeff“é\ud800'
  .split("")
  .concat("\x1b[0m", "...", "->", "//");
const ATTRIBUTES = ["unit", '"x"', "[]", "[1]", "1", "true", "array<i64>", "@f", "i32", "affine_map<() -> ()>"];
const INHERITED_NAMES = ["constructor", "__proto__", "toString"];

/** A kind of piece, and odd ones of that kind that the samples may lack. */
type Kind = readonly [pattern: RegExp, oddities: readonly string[]];

/** One of these in place of another mostly leaves the syntax whole. */
const GENTLE_KINDS: readonly Kind[] = [
  [/(?<![%^#!\d]|[a-wyz_]\d*)-?\d+/g, NUMBERS],
  [/(?<![a-wyz%])(?:[if]\d+|index|float|double|ptr)\b/g, TYPES],
  [/\b(?:tensor|memref|vector)<(?:[^<>]|<[^<>]*>)*>|[<[]\d+ x \w+[>\]]/g, TYPES],
  [/(?<=[<x])(?:\d+|\?)x/g, ["", "?x", "0x", "1x", "2x3x"]],
  [/(?<=[{,] ?\w+ = )(?:#?[\w.]*<(?:[^<>\n]|->)*>|\[[^\]]*\]|[^,<>{}\n])+/g, ATTRIBUTES],
  [/, *(?:-?\d+|[ds]\d|\w+ = [^,<>{}[\]]+)(?=[,>)\]}])/g, ["", ", 0, 1"]],
];

const KINDS: readonly Kind[] = [
  ...GENTLE_KINDS,
  [/[%@^#!][\w.$]+/g, ["undef", "poison", "null", "zeroinitializer"]],
  [/(?<=^\s*"?|= "?)[a-z][\w.]+/gm, INHERITED_NAMES],
  [/[a-z_]\w*/gi, INHERITED_NAMES],
  [/\[[^[\]\n]*\]/g, ["[]"]],
  [/\([^()\n]*\)/g, ["()"]],
  [/<?\{[^{}\n]*\}>?/g, ["", "{}"]],
  [/, *[^,()[\]<>{}:\n]+/g, [""]],
  [/^.*\n/gm, [""]],
  [/[^\w\s]/g, MARKS],
];

function changePiece(text: string, donor: string, random: Random, kinds = KINDS): string {
  const [pattern, oddities] = random.pick(kinds);
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { 0: piece, index } = random.pick(matches);
  const replacement = random.pick([
    () => random.pick(matches)[0],
    () => random.pick(donor.match(pattern) ?? oddities),
    () => random.pick(oddities),
    () => changePiece(piece, donor, random, kinds),
    () => (kinds === KINDS ? random.pick(["", piece + piece, `${piece}, ${piece}`]) : piece),
  ])();
  // A type that changes everywhere still matches its uses.
  if (random.oneIn(2)) return text.replace(pattern, (other) => (other === piece ? replacement : other));
  return text.slice(0, index) + replacement + text.slice(index + piece.length);
}

export function mutateGently(text: string, donor: string, random: Random): string {
  const mutant = changePiece(text, donor, random, GENTLE_KINDS);
  return mutant !== text || random.oneIn(20) ? mutant : mutateGently(text, donor, random);
}

function changeCharacters(text: string, donor: string, random: Random): string {
  const [at, from] = [random.below(text.length), random.below(donor.length)];
  const inserted = random.pick(["", random.pick(MARKS), donor.slice(from, from + random.below(200))]);
  return text.slice(0, at) + inserted + text.slice(at + random.pick([0, 1, 10, 200, text.length]));
}

const MUTATIONS: readonly Mutation[] = [
  mutateGently,
  mutateGently,
  changePiece,
  changePiece,
  changePiece,
  changeCharacters,
];

export function mutate(text: string, donor: string, random: Random): string {
  const mutant = random.pick(MUTATIONS)(text, donor, random);
  return mutant === text || random.oneIn(3) ? mutate(mutant, donor, random) : mutant;
}

const JSON_ODDITIES = [
  null,
  true,
  -1,
  0,
  0.5,
  2 ** 31,
  2 ** 53,
  1e308,
  "",
  "poison",
  "null",
  "f16",
  "ptr",
  [],
  [[]],
  {},
];

function partsOf(json: unknown): unknown[] {
  return typeof json === "object" && json ? [json, ...Object.values(json).flatMap(partsOf)] : [json];
}

/** Replaces, drops or renames one part. */
export function mutateJson(json: unknown, donor: unknown, random: Random): unknown {
  if (typeof json === "string" && random.oneIn(2)) return mutate(json, json, random);
  const entries = typeof json === "object" && json ? Object.entries(json) : [];
  if (entries.length === 0 || random.oneIn(8)) return random.pick(random.oneIn(2) ? JSON_ODDITIES : partsOf(donor));
  const at = random.below(entries.length);
  const [key, value] = entries[at]!;
  if (random.oneIn(8)) entries.splice(at, 1);
  else if (random.oneIn(10)) entries.push([random.pick(INHERITED_NAMES), value]);
  else entries[at] = [key, mutateJson(value, donor, random)];
  return Array.isArray(json) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
