// The fault of a check that a front end has added, such as that two sizes agree.
import { checkMessage, Fault, madeBy, type Instruction, type Predicate, type Value } from "@phiddle/ir";

export class FailedCheck extends Fault {
  /** The numbers that its message quotes. */
  readonly quoted: readonly bigint[];
  /** The values that held them. */
  readonly quotedValues: readonly Value[];
  /** Of its condition, if that is a comparison. */
  readonly predicate: Predicate | undefined;

  constructor(check: Instruction, quoted: readonly bigint[]) {
    super("ub", checkMessage(check.text, quoted));
    this.quoted = quoted;
    this.quotedValues = check.operands.slice(1);
    this.predicate = madeBy(check.operand(0), "icmp")?.predicate;
  }
}
