// The bar of controls at the top.
import type { ReactNode } from "react";
import { DumpPicker, FunctionPicker } from "../../document/Pickers.tsx";
import { OpenMenu } from "../../drafts/OpenMenu.tsx";
import { ExamplesMenu } from "../../examples/ExamplesMenu.tsx";
import { RunControls } from "../../runs/RunControls.tsx";
import { RunSettings } from "../../runs/RunSettings.tsx";
import { ShareButton } from "../../share/ShareButton.tsx";
import { toggleTheme, useTheme } from "../../theme/store.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Shortcuts } from "./Shortcuts.tsx";
import { VisitBar } from "./VisitBar.tsx";
import "./header.css";

export function Header(): ReactNode {
  return (
    <header>
      <div className="header">
        <h1>
          <img src="./favicon.svg" alt="" width={20} height={20} />
          <span>Phiddle</span>
        </h1>
        <ExamplesMenu />
        <OpenMenu />
        <div className="header-actions">
          <FunctionPicker />
          <DumpPicker />
          <RunControls />
        </div>
        <RunSettings />
        <Shortcuts />
        <ShareButton />
        <ThemeButton />
      </div>
      <VisitBar />
    </header>
  );
}

function ThemeButton(): ReactNode {
  const isDark = useTheme(({ theme }) => theme === "dark");
  const label = isDark ? "Use the light theme" : "Use the dark theme";
  return (
    <button className="quiet" aria-label={label} title={label} onClick={toggleTheme}>
      <Icon name={isDark ? "sun" : "moon"} />
    </button>
  );
}
