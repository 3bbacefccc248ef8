// How many inputs the user has edited, for the tab.
import type { ReactNode } from "react";
import { Badge } from "../ui/Badge.tsx";
import { countEdits, useEdits } from "./store.ts";

export function InputsBadge(): ReactNode {
  return <Badge count={countEdits(useEdits())} />;
}
