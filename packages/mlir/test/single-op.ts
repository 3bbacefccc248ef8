// Functions of one op, for tables of cases.

/** `signature` is such as `i8, i8 -> i8, i1`. The op stands on line 2, and its operands are `%a`, `%b` and `%c`. */
export function functionOf(op: string, signature: string): string {
  const [inputs = "", outputs = ""] = signature.split("->");
  const params = (inputs.match(/[^, ]+/g) ?? []).map((type, position) => `%${"abc"[position]}: ${type}`);
  const results = outputs
    .split(",")
    .map((_, position) => `%r${position}`)
    .join();
  return `func.func @f(${params.join()}) -> (${outputs}) {\n${results} = ${op}\nreturn ${results} : ${outputs}\n}`;
}

export type Case = [op: string, signature: string, args: unknown[], returns: unknown[]];
