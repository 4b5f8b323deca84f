// One live figure: it carries the reader's settings to the program, and its pictures back.
import { Activity } from "./activity";
import { button, make, motionIsWelcome } from "./dom";
import { Form } from "./form";
import { Handles } from "./handles";
import { OWN_SECONDS } from "./modules";
import { Picture } from "./picture";
import { Player } from "./player";
import type { Description, Files, Option, Outcome } from "./protocol";
import { Report } from "./report";
import { Runner } from "./runner";
import { download, pngOf } from "./saving";
import { argumentsOf, filesOf, readAddress, writeAddress } from "./settings";
import type { Setting, Settings } from "./settings";

export interface Program {
  name: string;
  module: WebAssembly.Module;
  data: Files;
  /** Set where the reader's own code is in it. */
  build?: symbol;
}

// Widths in ems, of which the picture's type is one high.
const PX_PER_EM = 13.5;
const [NARROWEST, LECTURE, SLIDE] = [24, 52, 64];
const RESIZE_PAUSE_MS = 120;

const textOf = (bytes?: Uint8Array) => new TextDecoder().decode(bytes);

export class LiveFigure {
  private readonly name: string;
  private options: Option[];
  private settings: Settings;
  /** The settings of the picture that is showing. */
  private drawn: Settings = new Map();
  private heldRanges?: string;
  private lastChanged?: string;
  private width = 0;
  private resizing?: number;
  private reportWasOffered = false;

  private readonly activity: Activity;
  private readonly form: Form;
  private readonly runner = new Runner((line) => this.activity.progress(line));
  private readonly picture = new Picture();
  private readonly handles = new Handles(this.picture, (...edit) => this.change(...edit));
  private readonly player = new Player(() => this.redraw(this.drawnOrComing()));
  private readonly report = new Report();
  private readonly run = button("run", "Run", () => this.redraw());
  private readonly resetter = button("reset", "Reset", () => this.reset());

  constructor(
    readonly element: HTMLElement,
    private program: Program,
    options: Option[],
    private readonly slow: boolean,
  ) {
    this.name = element.id;
    const telling = options.slice(0, 3).filter(({ cosmetic }) => !cosmetic);
    const first = element.dataset.show?.split(" ") ?? telling.map(({ name }) => name);
    this.options = [
      ...first.flatMap((name) => options.filter((option) => option.name === name)),
      ...options.filter(({ name }) => !first.includes(name)),
    ];
    this.settings = readAddress(this.name, options);
    this.activity = new Activity(element, () => this.stop());
    this.form = new Form(this.name, this.options, first.length, (...edit) => this.change(...edit));
    this.picture.element.append(this.activity.element);
    this.run.hidden = !slow;
    element.prepend(this.picture.element, this.panel());
    new ResizeObserver(() => {
      clearTimeout(this.resizing);
      this.resizing = window.setTimeout(() => this.refit(), RESIZE_PAUSE_MS);
    }).observe(element);
  }

  /** Draws the figure with this program. Until one can draw it, the still picture stays. */
  async use(program: Program): Promise<void> {
    if (program.build !== this.program.build)
      this.picture.ghost = program.build && this.picture.svg;
    this.program = program;
    if (this.picture.svg) return this.redraw();
    await this.activity.during(async () => {
      // The lecture's own picture is there to fall back on, whatever the address asks for.
      await this.redraw(new Map());
      if (this.settings.size > 0) await this.offerReport().redraw();
    });
    if (this.element.querySelector("[data-animation]") && motionIsWelcome()) this.playOnSight();
  }

  /** The option that takes a dropped file. */
  get fileOption(): string | undefined {
    return this.options.find(({ kind }) => kind === "file")?.name;
  }

  change(name: string, setting: Setting, dragging = false): void {
    const { picture } = this;
    const kind = this.options.find((option) => option.name === name)?.kind;
    if (this.heldRanges === undefined) {
      const sameLandscape = kind === "number" || kind === "count" || kind === "vector";
      picture.ghost = sameLandscape ? picture.svg : undefined;
    }
    if (dragging !== (this.heldRanges !== undefined)) picture.hold(dragging);
    this.heldRanges = dragging ? (this.heldRanges ?? picture.svg?.dataset.ranges) : undefined;
    const settings = new Map(this.settings).set(name, setting);
    if (setting.length === 0) settings.delete(name);
    [this.settings, this.lastChanged] = [settings, name];
    this.showSettings();
    if (!dragging) writeAddress(this.name, settings);
    if (!this.slow) void this.offerReport().redraw();
  }

  private panel(): HTMLElement {
    const fullScreen = button("full-screen", "Full screen", () =>
      document.fullscreenElement ? document.exitFullscreen() : this.element.requestFullscreen(),
    );
    fullScreen.hidden = !document.fullscreenEnabled;
    this.resetter.hidden = this.options.length === 0;
    const saves = make(
      "span",
      { className: "saves", role: "group", ariaLabel: "Save as" },
      make("span", {}, "Save"),
      button("svg", "SVG", () => this.save("svg")),
      button("png", "PNG", () => this.save("png")),
      button("gp", "gnuplot", () => this.save("gp")),
    );
    this.run.addEventListener("click", () => this.offerReport());
    const tools = make("div", { className: "tools" }, this.run, this.resetter, fullScreen, saves);
    const { shown, more } = this.form;
    const parts = [this.player.element, shown, tools, more, this.report.element];
    return make("div", { className: "panel" }, ...parts);
  }

  /** The report opens by itself once, when it first has something new to say. */
  private offerReport(): this {
    this.report.element.open ||= !this.reportWasOffered;
    this.reportWasOffered = true;
    return this;
  }

  private playOnSight(): void {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        void this.player.play();
      },
      { threshold: 0.6 },
    );
    observer.observe(this.picture.element);
  }

  /** The settings for a redraw that the reader didn't ask for with a setting or with Run. */
  private drawnOrComing(): Settings {
    return this.slow || this.element.querySelector(".message") ? this.drawn : this.settings;
  }

  private fittingWidth(): number {
    const most = document.fullscreenElement === this.element ? LECTURE : SLIDE;
    return Math.max(NARROWEST, Math.min(Math.round(this.element.clientWidth / PX_PER_EM), most));
  }

  private refit(): void {
    if (this.width && this.width !== this.fittingWidth()) void this.redraw(this.drawnOrComing());
  }

  private showSettings(): void {
    this.form.show(this.settings, this.options);
    this.run.classList.toggle(
      "due",
      this.settings.size + this.drawn.size > 0 && this.settings !== this.drawn,
    );
  }

  private reset(): void {
    this.player.until = this.picture.ghost = undefined;
    this.player.pause();
    this.settings = new Map();
    writeAddress(this.name, this.settings);
    void this.redraw();
  }

  private stop(): void {
    this.player.pause();
    this.runner.stop();
    this.form.complain("Stopped. The picture is from the last run that finished.");
    if (this.slow) this.run.focus();
  }

  private execute(settings: Settings, ...extra: string[]): Promise<Outcome | undefined> {
    const { name, module, data, build } = this.program;
    const { until } = this.player;
    const args = [name, `--only=${this.name}`, ...argumentsOf(settings, this.options), ...extra];
    if (until !== undefined) args.push(`--until=${until}`);
    const files = new Map([...data, ...filesOf(settings)]);
    return this.runner.run({ module, args, files, seconds: build && OWN_SECONDS });
  }

  private redraw(settings = this.settings): Promise<void> {
    return this.activity.during(async () => {
      const held = this.heldRanges ? [`--ranges=${this.heldRanges}`] : [];
      const resized = this.width !== (this.width = this.fittingWidth());
      const isOwn = !!this.program.build;
      const outcome = await this.execute(settings, `--svg=${this.width}`, ...held);
      if (!outcome) return;
      const drew = outcome.written.has("description.json");
      if (drew) this.present(outcome, settings, held.length === 0 && !resized);
      if (drew) this.element.classList.toggle("own", isOwn);
      if (!drew || settings === this.settings)
        this.form.complain(drew ? "" : outcome.errors.trim(), this.lastChanged);
      this.showSettings();
    });
  }

  private present(outcome: Outcome, settings: Settings, refitted: boolean): void {
    const others = new Map(outcome.written);
    const take = (name: string) => {
      others.delete(name);
      return textOf(outcome.written.get(name));
    };
    const description = JSON.parse(take("description.json")) as Description;
    this.options = this.options.map(
      (old) => description.options.find(({ name }) => name === old.name) ?? old,
    );
    this.drawn = settings;
    this.element.classList.add("live");
    this.picture.show(take(`${this.name}.svg`), refitted);
    this.player.show(this.slow ? 0 : Number(this.picture.svg?.dataset.steps));
    this.report.show(description.command, outcome, others);
    this.handles.show(this.options);
  }

  /** Saves the picture that is showing, drawn afresh at the size of a slide. */
  private save(format: "svg" | "png" | "gp"): Promise<void> {
    this.player.pause();
    return this.activity.during(async () => {
      const [extra, type] = format === "gp" ? [[], "gp"] : [[`--svg=${SLIDE}`], "svg"];
      const bytes = (await this.execute(this.drawn, ...extra))?.written.get(`${this.name}.${type}`);
      if (!bytes) return;
      download(`${this.name}.${format}`, format === "png" ? await pngOf(textOf(bytes)) : bytes);
    });
  }
}
