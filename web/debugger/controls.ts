// The slider, play, and a pair of buttons and keys for each kind of move.
import { button, create, setLabel } from "../app/dom";
import type { Stride } from "../wasm/recording-core";
import { icon } from "./drawing";
import type { Say } from "./host";

export type Move = Stride | "step";

/** Back, and then forward. */
const KEYS: Record<Move, [string, string]> = {
  line: ["ArrowLeft", "ArrowRight"],
  over: ["Shift+ArrowLeft", "Shift+ArrowRight"],
  out: [",", "."],
  pass: ["[", "]"],
  step: ["PageUp", "PageDown"],
};
const LINES_A_SECOND = [4, 16, 64, 256, 1024];
const MOST_FRAMES_A_SECOND = 16;

interface Actions {
  goTo(moment: number): void;
  /** Where a move from that moment leads. */
  after(moment: number, move: Move, way: number): number;
}

export class Controls {
  private readonly slider = Object.assign(create("input", "moment-slider"), {
    id: "moment",
    type: "range",
  });
  private readonly position = Object.assign(create("span", ""), { id: "moment-position" });
  private readonly play = Object.assign(
    button("", () => this.togglePlaying()),
    { id: "moment-play", className: "icon primary" },
  );
  private readonly speed = create("select", "");
  private readonly pairs = (Object.keys(KEYS) as Move[]).map((move) => this.makePair(move));
  readonly element = create(
    "div",
    "debugger-controls",
    create("div", "moment-row", this.play, this.slider, this.position, this.speed),
    create("div", "moves", ...this.pairs.map(({ element }) => element)),
  );
  private moment = 0;
  private last = 0;
  private timer = 0;

  constructor(
    private readonly say: Say,
    private readonly actions: Actions,
  ) {
    this.play.append(
      icon({
        "when-paused": "M8.5 5.5v13l10-6.5z",
        "when-playing": "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
      }),
    );
    this.slider.addEventListener("input", () => this.jump(Number(this.slider.value)));
    this.speed.append(...LINES_A_SECOND.map((lines) => new Option(`${lines / 4}×`, `${lines}`)));
  }

  show(moment: number, moments: number, position: string, hasSteps: boolean): void {
    [this.moment, this.last] = [moment, moments - 1];
    this.slider.max = String(this.last);
    this.slider.value = String(moment);
    this.slider.ariaValueText = this.position.textContent = position;
    this.position.classList.toggle("with-steps", hasSteps);
    this.slider.style.setProperty("--played", `${(100 * moment) / (this.last || 1)}%`);
    for (const { move, element, buttons } of this.pairs) {
      element.hidden = move === "step" && !hasSteps;
      // A disabled button would lose the focus, and the keys with it.
      buttons.forEach((each, index) => {
        each.ariaDisabled = String(moment === index * this.last);
      });
    }
  }

  onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isTaken =
      target.closest("textarea, select, input:not(#moment)") ||
      (event.key === " " && target.matches("button, summary"));
    if (isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const key = event.shiftKey && event.key.startsWith("Arrow") ? `Shift+${event.key}` : event.key;
    const pair = this.pairs.find(
      ({ move, element }) => !element.hidden && KEYS[move].includes(key),
    );
    const others: Record<string, () => void> = {
      " ": () => this.togglePlaying(),
      Home: () => this.jump(0),
      End: () => this.jump(this.last),
    };
    if (pair || others[key]) {
      event.preventDefault();
      pair?.buttons[KEYS[pair.move].indexOf(key)]?.click();
      others[key]?.();
    }
  }

  pause(): void {
    if (this.timer) {
      clearTimeout(this.timer);
      this.timer = 0;
      this.showPlaying();
    }
  }

  translate(): void {
    const { say } = this;
    setLabel(this.slider, say("moment"));
    setLabel(this.speed, say("speed"));
    this.showPlaying();
    for (const { move, element, label, buttons } of this.pairs) {
      element.ariaLabel = label.textContent = say(`move.${move}`);
      buttons.forEach((each, index) => {
        const key = KEYS[move][index] as string;
        setLabel(each, say(`move.${move}.${index ? "forward" : "back"}`));
        each.title += ` (${key.replace("ArrowLeft", "←").replace("ArrowRight", "→")})`;
        each.ariaKeyShortcuts = key;
      });
    }
  }

  private makePair(move: Move) {
    const buttons = [-1, 1].map((way) => {
      const each = button("", () => this.jump(this.actions.after(this.moment, move, way)));
      each.id = `${move}-${way < 0 ? "back" : "forward"}`;
      each.append(icon({ "": way < 0 ? "M15 6l-7 6 7 6" : "M9 6l7 6-7 6" }));
      return each;
    });
    const label = create("span", "");
    const element = Object.assign(create("div", "move", ...buttons, label), { role: "group" });
    return { move, element, label, buttons };
  }

  private jump(moment: number): void {
    this.pause();
    this.actions.goTo(moment);
  }

  private togglePlaying(): void {
    if (this.timer) {
      this.pause();
      return;
    }
    if (this.moment === this.last) {
      this.actions.goTo(0);
    }
    this.tick();
    this.showPlaying();
  }

  private tick(): void {
    const lines = Number(this.speed.value);
    const frames = Math.min(lines, MOST_FRAMES_A_SECOND);
    this.timer = window.setTimeout(() => {
      let { moment } = this;
      for (let count = 0; count < lines / frames; count++) {
        moment = this.actions.after(moment, "line", 1);
      }
      this.actions.goTo(moment);
      if (moment < this.last && this.element.offsetParent) {
        this.tick();
      } else {
        this.pause();
      }
    }, 1000 / frames);
  }

  private showPlaying(): void {
    this.play.classList.toggle("playing", this.timer !== 0);
    setLabel(this.play, this.say(this.timer ? "pause" : "play"));
  }
}
