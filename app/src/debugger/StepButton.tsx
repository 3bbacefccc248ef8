// The header's button, which starts debugging or takes a step.
import type { ReactNode } from "react";
import { Icon } from "../ui/Icon.tsx";
import { step } from "./commands.ts";

export function StepButton(): ReactNode {
  return (
    <button title="Step through the function, one operation at a time (F11)" onClick={() => step("forward")}>
      <Icon name="into" />
      Step
    </button>
  );
}
