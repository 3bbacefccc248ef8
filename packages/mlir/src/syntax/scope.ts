// The names of values and blocks in one region. Either may be used before it is defined.
import { didYouMean, Fault, type Origin } from "@phiddle/ir";
import { MlirBlock, type MlirValue, type Operation, type Region } from "../tree/operation.ts";
import { isSameType, type MlirType } from "../tree/types.ts";

/** A name as it stands in the text, not yet looked up. */
export interface NameRef {
  readonly name: string;
  readonly origin: Origin;
}

/** `%pair#0` and `%pair` are one value. */
const keyOf = (name: string): string => (name.endsWith("#0") ? name.slice(0, -2) : name);

function clash(message: string, at: Origin, note: string, { origin }: { origin?: Origin }): Fault {
  return new Fault("invalid", message, at, [{ message: note, origin }]);
}

export class NameScope {
  readonly region: Region;
  /** Shared with the scopes around it, up to the nearest op that is isolated from above. */
  readonly #values: Map<string, MlirValue>;
  readonly #outermost: NameScope;
  readonly #defined: string[] = [];
  /** In the outermost scope: the names that a use which is still undefined may be a misspelling of. */
  #candidates: Set<string> | undefined;
  readonly #blocks = new Map<string, MlirBlock>();

  constructor(region: Region, outer: NameScope | undefined) {
    this.region = region;
    this.#values = outer ? outer.#values : new Map();
    this.#outermost = outer ? outer.#outermost : this;
  }

  #valueNamed(name: string, type: MlirType, origin: Origin): MlirValue {
    const key = keyOf(name);
    let value = this.#values.get(key);
    if (!value) {
      value = { name, type, origin, owner: undefined };
      this.#values.set(key, value);
    }
    return value;
  }

  resolve({ name, origin }: NameRef, type: MlirType): MlirValue {
    const value = this.#valueNamed(name, type, origin);
    if (!value.owner) this.#outermost.region.hasUseAboveDefinition = true;
    if (isSameType(value.type, type)) return value;
    const message = `use of value '${name}' expects different type than prior uses: '${type.text}' vs '${value.type.text}'`;
    throw clash(message, origin, "prior use here", value);
  }

  define({ name, origin }: NameRef, type: MlirType, owner: Operation | MlirBlock): MlirValue {
    const value = this.#valueNamed(name, type, origin);
    if (value.owner) throw clash(`redefinition of SSA value '${name}'`, origin, "previously defined here", value);
    if (!isSameType(value.type, type)) {
      throw clash(
        `definition of SSA value '${name}' has type '${type.text}'`,
        origin,
        `previously used here with type '${value.type.text}'`,
        value,
      );
    }
    value.origin = origin;
    value.owner = owner;
    this.#defined.push(keyOf(name));
    return value;
  }

  block({ name, origin }: NameRef): MlirBlock {
    const block = this.#blocks.get(name) ?? Object.assign(new MlirBlock(this.region), { name: name.slice(1), origin });
    this.#blocks.set(name, block);
    return block;
  }

  /** Forgets the region's values, and reports what was used but never defined. */
  close(): void {
    const placed = this.#blocks.size > 0 && new Set(this.region.blocks);
    const lost = placed && [...this.#blocks.values()].find((block) => !placed.has(block));
    if (lost) {
      const names = this.region.blocks.flatMap(({ name }) => name ?? []);
      const hint = didYouMean(lost.name!, names, "^");
      throw new Fault("invalid", `reference to an undefined block '^${lost.name}'${hint}`, lost.origin);
    }
    if (this.#outermost === this && !this.region.hasUseAboveDefinition) return;
    const { region } = this.#outermost;
    for (const key of this.#defined) {
      this.#values.delete(key);
      if (region.hasUseAboveDefinition) (this.#outermost.#candidates ??= new Set()).add(key.slice(1));
    }
    const [undeclared] = this.#outermost === this ? this.#values.values() : [];
    if (!undeclared) return;
    const hint = didYouMean(undeclared.name.slice(1), this.#candidates ?? [], "%");
    throw new Fault("invalid", `use of undeclared SSA value name '${undeclared.name}'${hint}`, undeclared.origin);
  }
}
