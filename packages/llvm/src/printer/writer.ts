// Notes what printed text mentions, so that the module can define it: named types, intrinsics and alias scopes.
import {
  Fault,
  nameText,
  OWN_PREFIX,
  structBodyText,
  typeText,
  type AliasScope,
  type FunctionType,
  type IrFunction,
  type Module,
  type Type,
} from "@phiddle/ir";
import { isIntrinsicName, isNumberName } from "../keywords.ts";
import { LocalNames } from "./names.ts";

export const cannotPrint = (what: string): Fault => new Fault("unsupported", `${what} cannot be printed as LLVM text`);

export class Writer {
  readonly module: Module;
  /** The bodies of the named types, by their spelling. */
  readonly namedTypes = new Map<string, string>();
  /** No type for a name that is called with several: left undeclared, LLVM gives each call the right name. */
  readonly intrinsics = new Map<string, FunctionType | undefined>();
  readonly metadata: string[] = [];
  readonly #spellings = new Map<Type, string>();
  readonly #nodeNumbers = new Map<string, number>();
  readonly #localNames = new Map<IrFunction, LocalNames>();

  constructor(module: Module) {
    this.module = module;
  }

  type(type: Type): string {
    let text = this.#spellings.get(type);
    if (text === undefined) {
      text = typeText(type);
      this.#spellings.set(type, text);
      this.#noteNamedTypes(type, text);
    }
    return text;
  }

  /** Numbers are quoted, as LLVM wants bare ones in order. */
  symbol(name: string): string {
    return isNumberName(name) ? `@"${name}"` : `@${nameText(this.linkName(name))}`;
  }

  /** Only intrinsics may be `llvm.*`; and a C function that `prepare` declared links by its C name, if that is free. */
  linkName(name: string): string {
    const { functions, variables, aliases } = this.module;
    if (functions.get(name)?.hasBody) return isIntrinsicName(name) ? `expanded.${name}` : name;
    if (!name.startsWith(OWN_PREFIX) || !functions.has(name)) return name;
    const cName = name.slice(OWN_PREFIX.length);
    return functions.get(cName)?.hasBody || variables.has(cName) || aliases.has(cName) ? name : cName;
  }

  noteIntrinsic(name: string, type: FunctionType): void {
    const isAmbiguous = this.intrinsics.has(name) && this.intrinsics.get(name) !== type;
    this.intrinsics.set(name, isAmbiguous ? undefined : type);
  }

  namesIn(fn: IrFunction): LocalNames {
    let names = this.#localNames.get(fn);
    if (!names) {
      names = new LocalNames(fn);
      this.#localNames.set(fn, names);
    }
    return names;
  }

  scope({ id, domain }: AliasScope): string {
    return this.#distinctNode(`${domain} ${id}`, this.#distinctNode(`${domain}`));
  }

  #distinctNode(key: string, ...operands: string[]): string {
    let number = this.#nodeNumbers.get(key);
    if (number === undefined) {
      number = this.metadata.length;
      this.#nodeNumbers.set(key, number);
      this.metadata.push(`!${number} = distinct !{${[`!${number}`, ...operands].join(", ")}}`);
    }
    return `!${number}`;
  }

  #noteNamedTypes(type: Type, text: string): void {
    if (type.kind === "array" || type.kind === "vector") this.type(type.element);
    else if (type.kind === "function") for (const part of [type.returns, ...type.params]) this.type(part);
    else if (type.kind === "opaque" && text.startsWith("%")) this.namedTypes.set(text, "opaque");
    else if (type.kind === "struct") {
      for (const field of type.fields) this.type(field);
      if (type.name === undefined) return;
      if (this.namedTypes.has(text)) throw cannotPrint(`a second type named '${text}'`);
      this.namedTypes.set(text, structBodyText(type));
    }
  }
}
