import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useSession } from "../session";
import * as store from "../store";
import { needsOfStoredGames } from "../waiting";
import { IconButton } from "./icon";

/** The system's theme, until the player chooses one. */
function useDarkTheme(): [boolean, () => void] {
  const [system] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [systemIsDark, setSystemIsDark] = useState(system.matches);
  const [chosen, choose] = useState(() => store.read("theme"));
  const isDark = chosen ? chosen === "dark" : systemIsDark;
  useLayoutEffect(() => {
    system.onchange = () => setSystemIsDark(system.matches);
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  }, [isDark]);
  const toggle = (): void => {
    const theme = isDark ? "light" : "dark";
    store.write("theme", theme);
    choose(theme);
  };
  return [isDark, toggle];
}

/** What can be shown in place of the board. */
export type List = "statistics" | "contents";

interface HeaderProps {
  list: List | null;
  showList: (list: List | null) => void;
}

export function Header({ list, showList }: HeaderProps): JSX.Element {
  const session = useSession();
  const { text, view } = session;
  const [isDark, toggleTheme] = useDarkTheme();
  const otherLang = session.page.lang() === "zh" ? "en" : "zh";
  const section = list ?? (view.card ? "contents" : view.mode === "puzzle" ? "puzzle" : "play");

  const go = (target: "play" | "puzzle"): void => {
    showList(null);
    if (target === "play") session.act((page) => page.show_game());
    else session.actOnPuzzles((page) => page.show_puzzle());
  };
  const switchLang = (): void => {
    store.write("lang", otherLang);
    session.act((page) => page.speak(otherLang));
  };
  const tab = (name: string, isCurrent: boolean, onClick: () => void): JSX.Element => (
    <button type="button" aria-current={isCurrent ? "page" : undefined} onClick={onClick}>
      {name}
    </button>
  );
  return (
    <header class="top">
      <h1>
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <ellipse cx="16" cy="25.5" rx="13" ry="5.5" />
          <ellipse cx="15" cy="14.8" rx="9" ry="4.5" transform="rotate(-5 15 15)" />
          <ellipse cx="17" cy="6" rx="5.5" ry="3.6" transform="rotate(9 17 6)" />
        </svg>
        <span>{text("label-title")}</span>
      </h1>
      <nav aria-label={text("page-sections")}>
        {tab(text("page-play"), section === "play", () => go("play"))}
        {tab(text("label-learn"), section === "contents", () => showList("contents"))}
        {tab(text("label-puzzles"), section === "puzzle", () => go("puzzle"))}
        {tab(text("label-stats"), section === "statistics", () =>
          session.waiting.for(needsOfStoredGames(), () => showList("statistics")),
        )}
      </nav>
      <div class="switches">
        <button type="button" lang={otherLang} onClick={switchLang}>
          {text("label-other-language")}
        </button>
        <IconButton icon="moon" label={text("page-dark")} pressed={isDark} onClick={toggleTheme} />
      </div>
    </header>
  );
}
