// The names of one function's values and blocks, which may be used before they are defined.
import {
  type Block,
  didYouMean,
  type Fault,
  type IrFunction,
  type Local,
  localText,
  nameText,
  type Note,
  type Origin,
  Param,
  replaceUses,
  type Type,
  typeText,
} from "@phiddle/ir";
import { isNumberName } from "../../keywords.ts";
import type { ParseContext } from "../context.ts";

/** Stands for a value until its definition comes. */
interface ForwardUse {
  readonly placeholder: Param;
  readonly origin: Origin;
  readonly user: string;
}

const quoted = (name: string): string => `'${localText(name)}'`;
const definedAt = (name: string, origin?: Origin): Note[] => [{ message: `${quoted(name)} is defined here`, origin }];

export class Locals {
  readonly #context: ParseContext;
  readonly #fn: IrFunction;
  readonly #values = new Map<string, Local>();
  readonly #blocks = new Map<string, Block>();
  readonly #forwardValues = new Map<string, ForwardUse>();
  /** Each with its first use. */
  readonly #forwardBlocks = new Map<string, Origin>();
  /** The values and blocks whose numbers are not written. */
  readonly #unnamed = new Set<Local | Block>();
  #nextNumber = 0;

  constructor(context: ParseContext, fn: IrFunction) {
    this.#context = context;
    this.#fn = fn;
  }

  /** Reads `%name`, which `user` takes as a `type`. */
  readValue(type: Type, user: string): Local {
    const { reader } = this.#context;
    const { name } = reader;
    const value = this.#values.get(name) ?? this.#placeholder(name, type, user);
    if (value.type !== type) throw this.#mismatch(name, value, type, user, reader.origin);
    reader.advance();
    return value;
  }

  /** The type that a value which is not yet defined has been used with. */
  awaitedType(name: string): Type | undefined {
    return this.#forwardValues.get(name)?.placeholder.type;
  }

  awaitsBlock(name: string): boolean {
    return this.#forwardBlocks.has(name);
  }

  readBlock(): Block {
    const { reader } = this.#context;
    const { start } = reader;
    const name = reader.expectName("local", "the name of a block, such as '%exit'");
    let block = this.#blocks.get(name);
    if (!block) {
      block = this.#fn.createBlock(name);
      this.#blocks.set(name, block);
      this.#forwardBlocks.set(name, reader.since(start));
    }
    return block;
  }

  defineValue(value: Local, writtenName: string | undefined): void {
    const name = this.#number(writtenName, value.origin!);
    const earlier = this.#values.get(name);
    if (earlier && !this.#yieldsItsNumber(earlier, earlier.users)) {
      throw this.#twice(name, value.origin!, earlier.origin);
    }
    value.name = name;
    this.#values.set(name, value);
    if (writtenName === undefined) this.#unnamed.add(value);

    const forward = this.#forwardValues.get(name);
    if (!forward) return;
    const { placeholder, user, origin } = forward;
    if (placeholder.type !== value.type) throw this.#mismatch(name, value, placeholder.type, user, origin);
    replaceUses(placeholder, value);
    this.#forwardValues.delete(name);
  }

  /** Starts the next block. */
  defineBlock(writtenName: string | undefined, origin: Origin | undefined): Block {
    const name = this.#number(writtenName ?? this.#numberInComment(), origin ?? this.#context.reader.origin);
    let block = this.#blocks.get(name);
    if (!block || !this.#forwardBlocks.delete(name)) {
      if (block && !this.#yieldsItsNumber(block, block.predecessors)) throw this.#twice(name, origin, block.origin);
      block = this.#fn.createBlock(name);
      this.#blocks.set(name, block);
    }
    if (writtenName === undefined) this.#unnamed.add(block);
    block.origin = origin;
    this.#fn.blocks.push(block);
    return block;
  }

  /** Fails at the first name that was used and never defined. */
  finish(): void {
    const [value] = this.#forwardValues;
    const [block] = this.#forwardBlocks;
    if (value && (!block || value[1].origin.start < block[1].start)) {
      throw this.#undefined("value", value[0], value[1].origin);
    }
    if (block) throw this.#undefined("block", block[0], block[1]);
    for (const { name = "", origin } of this.#fn.blocks) {
      const namesake = this.#values.get(name);
      if (namesake && !isNumberName(name)) throw this.#twice(name, namesake.origin, origin);
    }
  }

  #placeholder(name: string, type: Type, user: string): Param {
    let forward = this.#forwardValues.get(name);
    if (!forward) {
      forward = { placeholder: new Param(0, type), origin: this.#context.reader.origin, user };
      this.#forwardValues.set(name, forward);
    }
    return forward.placeholder;
  }

  #number(writtenName: string | undefined, origin: Origin): string {
    if (writtenName === undefined) return String(this.#nextNumber++);
    if (!isNumberName(writtenName)) return writtenName;
    if (Number(writtenName) >= this.#nextNumber) this.#nextNumber = Number(writtenName) + 1;
    else {
      const message = `'%${writtenName}' is out of order: LLVM expects %${this.#nextNumber} or higher here`;
      this.#context.warnings.add("numbering", message, origin);
    }
    return writtenName;
  }

  /** LLVM ignores `; <label>:9:`, so it counts only where a branch wants its number and none wants the next one. */
  #numberInComment(): string | undefined {
    if (this.#forwardBlocks.has(String(this.#nextNumber))) return undefined;
    const number = /; <label>:(\d+)/.exec(this.#context.reader.gap)?.[1];
    return number !== undefined && this.#forwardBlocks.has(number) ? number : undefined;
  }

  /** Whether an unnamed, unused value or block gives up its implicit number to one that is written with it. */
  #yieldsItsNumber(holder: Local | Block, uses: readonly unknown[]): boolean {
    if (!this.#unnamed.has(holder) || uses.length > 0) return false;
    holder.name = undefined;
    return true;
  }

  #mismatch(name: string, value: Local, type: Type, user: string, origin: Origin): Fault {
    const firstUse = value.origin ? undefined : this.#forwardValues.get(name)?.origin;
    const message = `${quoted(name)} is ${typeText(value.type)}, but '${user}' was given it as ${typeText(type)}`;
    const notes = firstUse ? [{ message: `${quoted(name)} is first used here`, origin: firstUse }] : undefined;
    return this.#context.reader.error(message, origin, notes ?? definedAt(name, value.origin));
  }

  #twice(name: string, origin: Origin | undefined, earlier: Origin | undefined): Fault {
    const note = { message: "the other definition is here", origin: earlier };
    return this.#context.reader.error(`${quoted(name)} is defined twice`, origin, earlier ? [note] : []);
  }

  #undefined(wanted: "value" | "block", name: string, origin: Origin): Fault {
    const { reader } = this.#context;
    const blocks = new Map(this.#fn.blocks.map((block) => [block.name ?? "", block]));
    const [same, other] = wanted === "value" ? [this.#values, blocks] : [blocks, this.#values];
    const namesake = other.get(name);
    if (namesake) {
      const message = `${quoted(name)} is a ${wanted === "value" ? "block" : "value"}, but a ${wanted} is needed here`;
      return reader.error(message, origin, namesake.origin ? definedAt(name, namesake.origin) : []);
    }
    const hint = didYouMean(name, same.keys(), "%");
    return reader.error(`'@${nameText(this.#fn.name)}' has no ${wanted} named ${quoted(name)}${hint}`, origin);
  }
}
