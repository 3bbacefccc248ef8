// The status, the debugger's bar and the notices.
import type { ReactNode } from "react";
import { Transport } from "../debugger/Transport.tsx";
import { Status } from "../status/Status.tsx";
import { NoticeList } from "../ui/NoticeList.tsx";

export function Footer(): ReactNode {
  return (
    <footer>
      <div className="footer-bars">
        <div className="status-bar">
          <Status />
        </div>
        <Transport />
      </div>
      <NoticeList />
    </footer>
  );
}
