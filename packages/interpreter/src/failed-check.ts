// The fault of a check that a front end has added, such as that two sizes agree.
import { Fault, type Instruction } from "@phiddle/ir";

export class FailedCheck extends Fault {
  /** The numbers that its message quotes. */
  readonly quoted: readonly bigint[];
  /** Of its condition, if that is a comparison. */
  readonly predicate: Instruction["predicate"] | undefined;

  constructor(check: Instruction, quoted: readonly bigint[]) {
    const condition = check.operand(0);
    super(
      "ub",
      check.text.replace(/\{(\d+)\}/g, (_, position: string) => String(quoted[Number(position)])),
    );
    this.quoted = quoted;
    this.predicate = condition.kind === "instruction" && condition.op === "icmp" ? condition.predicate : undefined;
  }
}
