/** The frame of the page: its language and its views. */
import "./handout";

import { effect } from "@preact/signals";
import { type FunctionComponent, type JSX, render } from "preact";

import { fieldInAddress, keysInAddress, visits, writeAddress } from "./address";
import { Core } from "./core/client";
import { language, text } from "./texts";
import { Ask } from "./views/ask";
import { Audit } from "./views/audit";
import { Formulas } from "./views/formulas";
import { Homework } from "./views/homework";
import { Play } from "./views/play";
import { Simulation } from "./views/simulation";

const VIEWS = {
  ask: Ask,
  homework: Homework,
  simulation: Simulation,
  audit: Audit,
  formulas: Formulas,
  play: Play,
} satisfies Record<string, FunctionComponent>;

type ViewName = keyof typeof VIEWS;

const NAMES = Object.keys(VIEWS) as ViewName[];
const LANGUAGES = [
  ["en", "English"],
  ["zh-TW", "繁體中文"],
] as const;

/** A link that names no view opens the one that it has fields for. */
function shownView(): ViewName {
  const asked = [fieldInAddress("view"), ...keysInAddress().map((key) => key.split(".")[0])];
  return asked.find((name): name is ViewName => NAMES.some((own) => own === name)) ?? "ask";
}

function Tabs({ shown }: { shown: ViewName }): JSX.Element {
  const moveByKey = (event: KeyboardEvent) => {
    const place = NAMES.indexOf(shown);
    const places: Record<string, number> = {
      ArrowLeft: place - 1,
      ArrowRight: place + 1,
      Home: 0,
      End: -1,
    };
    const next = places[event.key];
    const view = next === undefined ? undefined : NAMES.at(next % NAMES.length);
    if (!view) return;
    event.preventDefault();
    writeAddress({ view });
    document.getElementById(`tab-${view}`)?.focus();
  };
  return (
    <nav>
      <div role="tablist" aria-label={text("views")} onKeyDown={moveByKey}>
        {NAMES.map((view) => (
          <button
            key={view}
            id={`tab-${view}`}
            role="tab"
            aria-selected={view === shown}
            aria-controls="view"
            tabIndex={view === shown ? 0 : -1}
            onClick={() => writeAddress({ view })}
          >
            {text(view)}
          </button>
        ))}
      </div>
    </nav>
  );
}

function Page(): JSX.Element {
  const shown = shownView();
  const View = VIEWS[shown];
  return (
    <>
      <header>
        <h1>{text("title")}</h1>
        <div class="languages" role="group" aria-label={text("language")}>
          {LANGUAGES.map(([lang, name]) => (
            <button
              key={lang}
              lang={lang}
              aria-pressed={lang === language.value}
              onClick={() => writeAddress({ lang })}
            >
              {name}
            </button>
          ))}
        </div>
      </header>
      <Tabs shown={shown} />
      <main>
        <div id="view" role="tabpanel" aria-labelledby={`tab-${shown}`}>
          <View key={visits.value} />
        </div>
      </main>
      <footer class="hint">
        {text("about", { version: document.documentElement.dataset.version ?? "" })}{" "}
        {text("licence")}
      </footer>
    </>
  );
}

effect(() => {
  document.documentElement.lang = language.value;
  document.title = text("title");
});

// The tests and the benchmark call the core through this.
Object.assign(window, { showhand: new Core() });

render(<Page />, document.getElementById("page") ?? document.body);
