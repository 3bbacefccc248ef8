// One op in generic form, alone in a function, with its types or attributes changed.
// The function follows suit, so the op's own verifier has to object.
import type { Random } from "../../../ir/test/random.ts";
import { mutateGently } from "./mutate.ts";

const GENERIC_OP =
  /^( +)(?:%\S+ = )?("(?!func\.|\w+\.yield)[\w.]+")\([^()]*\)((?:.*\(\{\n[^]*?^\1\}\))?.*) : \((.*)\) -> (.*)$/gm;
const TYPE = /(?:[^\s,()<]|<(?:[^<>]|->|<(?:[^<>]|->)*>)*>)+/g;
const ALIAS = /^[#!]\w+ = .*\n/gm;

function changeTypes(types: string[], donor: string, random: Random): string[] {
  const at = random.below(types.length);
  const [type, other] = [types[at] ?? "i32", types[random.below(types.length)] ?? "index"];
  if (random.oneIn(5)) return types.toSpliced(at, random.below(2), ...(random.oneIn(2) ? [other] : []));
  const changed = mutateGently(type, donor, random);
  return types.map((each, index) => (index === at || (each === type && random.oneIn(2)) ? changed : each));
}

/** Undefined if the text has no op in generic form. */
export function mutateLoneOp(text: string, donor: string, random: Random): string | undefined {
  const match = random.pick([...text.matchAll(GENERIC_OP)]);
  if (!match) return undefined;
  const [name, attributes, operandTypes, resultTypes] = match.slice(2) as [string, string, string, string];
  const resultCount = resultTypes.match(TYPE)?.length ?? 0;
  const original = `${operandTypes} ${resultTypes}`.match(TYPE) ?? [];
  const keepsTypes = attributes !== "" && random.oneIn(3);
  const types = keepsTypes ? original : changeTypes(original, donor, random);
  const rest = keepsTypes ? mutateGently(attributes, donor, random) : attributes;

  const inputs = types.slice(0, Math.max(0, types.length - resultCount));
  const outputs = types.slice(inputs.length);
  const operands = inputs.map((_, index) => `%in${index}`);
  const results = outputs.map((_, index) => `%out${index}`).join();
  return `${text.match(ALIAS)?.join("") ?? ""}
func.func @f(${operands.map((operand, index) => `${operand}: ${inputs[index]}`).join()}) -> (${outputs.join()}) {
  ${results && `${results} =`} ${name}(${operands.join()})${rest} : (${inputs.join()}) -> (${outputs.join()})
  "func.return"(${results}) : (${outputs.join()}) -> ()
}`;
}
