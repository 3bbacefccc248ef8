// How many inputs the user has edited, for the tab.
import type { ReactNode } from "react";
import { useEdits } from "../state/inspection.ts";
import { countEdits } from "../state/workspace.ts";
import { Badge } from "../ui/Badge.tsx";

export function InputsBadge(): ReactNode {
  return <Badge count={countEdits(useEdits())} />;
}
