// The debugger's bar, the status bar and the notices.
import type { ReactNode } from "react";
import { Transport } from "../debugger/Transport.tsx";
import { Status } from "../status/Status.tsx";
import { NoticeList } from "../ui/NoticeList.tsx";

export function Footer(): ReactNode {
  return (
    <footer>
      <Transport />
      <div className="status-bar">
        <Status />
      </div>
      <NoticeList />
    </footer>
  );
}
