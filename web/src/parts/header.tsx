import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { browser } from "../browser";
import { useSession } from "../session";
import { IconButton } from "./icon";

/** The system's theme, until the player chooses one. */
function useDarkTheme(): [boolean, () => void] {
  const [system] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [systemIsDark, setSystemIsDark] = useState(system.matches);
  const [chosen, choose] = useState(() => browser.read("theme"));
  const isDark = chosen ? chosen === "dark" : systemIsDark;
  useLayoutEffect(() => {
    system.onchange = () => setSystemIsDark(system.matches);
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  }, [isDark]);
  const toggle = (): void => {
    const theme = isDark ? "light" : "dark";
    browser.write("theme", theme);
    choose(theme);
  };
  return [isDark, toggle];
}

/** Each section's link and the key of its name. */
const SECTIONS = [
  ["", "page-play"],
  ["contents", "label-learn"],
  ["puzzles", "label-puzzles"],
  ["statistics", "label-stats"],
] as const;

export function Header(): JSX.Element {
  const { text, screen, acting } = useSession();
  const [isDark, toggleTheme] = useDarkTheme();
  const otherLang = screen.lang === "zh" ? "en" : "zh";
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
        {SECTIONS.map(([link, name]) => (
          <button
            key={name}
            type="button"
            aria-current={link === screen.section ? "page" : undefined}
            onClick={acting({ go: link })}
          >
            {text(name)}
          </button>
        ))}
      </nav>
      <div class="switches">
        <button type="button" lang={otherLang} onClick={acting({ speak: otherLang })}>
          {text("label-other-language")}
        </button>
        <IconButton icon="moon" label={text("page-dark")} pressed={isDark} onClick={toggleTheme} />
      </div>
    </header>
  );
}
