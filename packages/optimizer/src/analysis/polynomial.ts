// Multivariate polynomials over IR values, such as `4 * n * i + p + 8`: the symbolic form of addresses and trip counts.
// Coefficients are unbounded integers, and are truncated to a width only when code is emitted.
import type { Value } from "@phiddle/ir";

/** A variable of a polynomial: an IR value, and the extension that makes its bits an integer. */
export interface Atom {
  readonly value: Value;
  readonly extension: "sext" | "zext";
}

/** With no atoms, a constant. */
export interface Monomial {
  readonly coefficient: bigint;
  readonly atoms: readonly Atom[];
}

/** Terms by the key of their atoms. No coefficient is zero. */
export type Polynomial = ReadonlyMap<string, Monomial>;

const atomKey = ({ value, extension }: Atom): string => `${value.id}${extension}`;

function keyOf(atoms: readonly Atom[]): string {
  if (atoms.length === 0) return "";
  return atoms.length === 1 ? atomKey(atoms[0]!) : atoms.map(atomKey).toSorted().join();
}

function accumulate(polynomial: Map<string, Monomial>, key: string, term: Monomial): void {
  const like = polynomial.get(key);
  const sum = like ? { coefficient: like.coefficient + term.coefficient, atoms: term.atoms } : term;
  if (sum.coefficient === 0n) polynomial.delete(key);
  else polynomial.set(key, sum);
}

function fromTerms(terms: Iterable<Monomial>): Polynomial {
  const polynomial = new Map<string, Monomial>();
  for (const term of terms) accumulate(polynomial, keyOf(term.atoms), term);
  return polynomial;
}

export const ZERO: Polynomial = new Map();
export const constant = (value: bigint | number): Polynomial => fromTerms([{ coefficient: BigInt(value), atoms: [] }]);
export const atom = (value: Value, extension: Atom["extension"] = "sext"): Polynomial =>
  fromTerms([{ coefficient: 1n, atoms: [{ value, extension }] }]);

export function plus(left: Polynomial, right: Polynomial): Polynomial {
  if (left.size === 0 || right.size === 0) return left.size === 0 ? right : left;
  const sum = new Map<string, Monomial>();
  left.forEach((term, key) => sum.set(key, term));
  right.forEach((term, key) => accumulate(sum, key, term));
  return sum;
}

export const isConstant = (polynomial: Polynomial): boolean => polynomial.size === (polynomial.has("") ? 1 : 0);

/** `factor` must not be zero, so that no term vanishes. */
function scaled(polynomial: Polynomial, factor: bigint): Polynomial {
  if (factor === 1n) return polynomial;
  const product = new Map<string, Monomial>();
  polynomial.forEach(({ coefficient, atoms }, key) => product.set(key, { coefficient: coefficient * factor, atoms }));
  return product;
}

export function times(left: Polynomial, right: Polynomial): Polynomial {
  if (left.size === 0 || right.size === 0) return ZERO;
  if (isConstant(right)) return scaled(left, constantTermOf(right));
  if (isConstant(left)) return scaled(right, constantTermOf(left));
  const products: Monomial[] = [];
  for (const a of left.values()) {
    for (const b of right.values()) {
      products.push({ coefficient: a.coefficient * b.coefficient, atoms: a.atoms.concat(b.atoms) });
    }
  }
  return fromTerms(products);
}

export const minus = (left: Polynomial, right: Polynomial): Polynomial =>
  right.size === 0 ? left : plus(left, scaled(right, -1n));

export const constantTermOf = (polynomial: Polynomial): bigint => polynomial.get("")?.coefficient ?? 0n;

export const withoutConstantTerm = (polynomial: Polynomial): Polynomial =>
  minus(polynomial, constant(constantTermOf(polynomial)));

/** The signed value at a width, if the polynomial is a constant. */
export function constantOf(polynomial: Polynomial, bits: number): bigint | undefined {
  return isConstant(polynomial) ? BigInt.asIntN(bits, constantTermOf(polynomial)) : undefined;
}

/** The same text for equal polynomials, and for no others. */
export function polynomialKey(polynomial: Polynomial): string {
  return [...polynomial]
    .map(([key, term]) => `${term.coefficient}*${key}`)
    .toSorted()
    .join("+");
}

export function atomsOf(polynomial: Polynomial): Atom[] {
  const atoms: Atom[] = [];
  for (const term of polynomial.values()) for (const item of term.atoms) atoms.push(item);
  return atoms;
}

/** The number of an iteration, which is never negative. */
export const iterationOf = (value: Value): Polynomial => (value.kind === "int" ? constant(value.value) : atom(value));

/** The one pointer among the atoms of an address. */
export function basePointerOf(address: Polynomial): Value {
  return atomsOf(address).find(({ value }) => value.type.kind === "ptr")!.value;
}

/** Replaces each atom for which `replace` has a polynomial. */
export function mapAtoms(polynomial: Polynomial, replace: (atom: Atom) => Polynomial | undefined): Polynomial {
  const factorOf = (factor: Atom): Polynomial => replace(factor) ?? atom(factor.value, factor.extension);
  return [...polynomial.values()]
    .map(({ coefficient, atoms }) => atoms.map(factorOf).reduce(times, constant(coefficient)))
    .reduce(plus, ZERO);
}

/** Replaces each atom of the given values. */
export function substitute(polynomial: Polynomial, values: ReadonlyMap<Value, Polynomial>): Polynomial {
  if (!atomsOf(polynomial).some(({ value }) => values.has(value))) return polynomial;
  return mapAtoms(polynomial, ({ value }) => values.get(value));
}

/** `undefined` unless the divisor divides every coefficient. */
export function dividedBy(polynomial: Polynomial, divisor: number): Polynomial | undefined {
  const { quotient, remainder } = divide(polynomial, constant(divisor));
  return remainder.size === 0 ? quotient : undefined;
}

/** The term with the most atoms, if there is any. */
export function leadingTermOf(polynomial: Polynomial): Monomial | undefined {
  let leading: Monomial | undefined;
  for (const term of polynomial.values()) if (!leading || term.atoms.length > leading.atoms.length) leading = term;
  return leading;
}

function quotientOf(term: Monomial, divisor: Monomial): Monomial | undefined {
  const atoms = [...term.atoms];
  for (const factor of divisor.atoms) {
    const at = atoms.findIndex((other) => atomKey(other) === atomKey(factor));
    if (at < 0) return undefined;
    atoms.splice(at, 1);
  }
  return { coefficient: BigInt(Math.round(Number(term.coefficient) / Number(divisor.coefficient))), atoms };
}

/** Divides the terms that the leading term of `divisor` divides, and rounds each coefficient to the nearest. */
export function divide(dividend: Polynomial, divisor: Polynomial): { quotient: Polynomial; remainder: Polynomial } {
  const leading = leadingTermOf(divisor)!;
  const quotient = fromTerms([...dividend.values()].flatMap((term) => quotientOf(term, leading) ?? []));
  return { quotient, remainder: minus(dividend, times(quotient, divisor)) };
}
