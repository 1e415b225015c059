// The offer to go on with a game that the same link has begun before.

import type { JSX } from "preact";
import { useSession } from "../session";

export function Offer(): JSX.Element | null {
  const session = useSession();
  const { keeper, page, view, text } = session;
  if (!keeper.offered || view.mode !== "play") return null;
  return (
    <p class="offer">
      {page.offer(keeper.offered.record)}
      <button type="button" onClick={() => session.act(() => keeper.takeOffer())}>
        {text("page-go-on")}
      </button>
    </p>
  );
}
