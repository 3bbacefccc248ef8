// Stores the whole site for use without a network, and offers a new release once that has been stored too.
import { registerSW } from "virtual:pwa-register";
import { showNotice } from "../ui/notices.ts";
import { headStart } from "../workers/headStart.ts";

export async function workOffline(): Promise<void> {
  await headStart;
  const update = registerSW({
    onNeedRefresh: () =>
      showNotice({
        severity: "note",
        text: "A new release of Phiddle is ready.",
        action: { label: "Reload", perform: () => void update() },
      }),
  });
}
