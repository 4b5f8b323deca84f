// Answers, as the browser keeps them. notes/book.md gives the format.

const FORMAT = 1;

interface Entry {
  format: number;
  code: string;
  /** Whether this very code was checked, and found correct. */
  correct?: boolean;
}

const keyOf = (program: string, exercise: string) => `downhill/${program}/${exercise}`;

/** What can't be read is given as code in an unknown format, so that it is never replaced. */
function entryAt(key: string): Entry | undefined {
  let text: string | null = null;
  try {
    text = localStorage.getItem(key);
    const entry = JSON.parse(text ?? "") as Entry;
    if (typeof entry.code === "string") return entry;
  } catch {
    // The storage is closed, or the entry is not JSON.
  }
  return text === null ? undefined : { format: Infinity, code: text };
}

export const isCorrect = (program: string, exercise: string) =>
  entryAt(keyOf(program, exercise))?.correct === true;

const CHANGED = "downhill-saved";

/** Calls back when any answer may have changed, in this tab or another. */
export function watchSaved(changed: () => void): void {
  for (const type of ["storage", "pageshow", "focus", CHANGED]) addEventListener(type, changed);
}

export class SavedAnswer {
  private readonly key: string;
  /** The saved code that this tab last read or wrote. */
  private known?: string;
  /** Why the last change was not saved. */
  trouble = "";

  constructor(program: string, exercise: string) {
    this.key = keyOf(program, exercise);
  }

  /** The saved code, if this tab has not seen it yet, and has nothing unsaved to lose by it. */
  news(): string | undefined {
    const code = entryAt(this.key)?.code;
    if (code === this.known || this.trouble) return undefined;
    return (this.known = code);
  }

  /** Saves the code. Gives any text that was added to it, to keep another tab's unseen work. */
  save(code: string): string {
    const old = entryAt(this.key);
    if (old && old.format !== FORMAT) {
      this.trouble = "What is saved here comes from a later edition, and is left as it is.";
      return "";
    }
    const unseen = old && old.code !== this.known && old.code !== code;
    const added = unseen ? `\n\nFrom another tab:\n${old.code}`.replace(/^(?=.)/gm, "// ") : "";
    this.write({ format: FORMAT, code: code + added });
    return added;
  }

  /** Does nothing if the saved code is no longer that which was checked. */
  mark(code: string, correct: boolean): void {
    const entry = entryAt(this.key);
    if (entry?.format === FORMAT && entry.code === code) this.write({ ...entry, correct });
  }

  private write(entry: Entry): void {
    try {
      localStorage.setItem(this.key, JSON.stringify(entry));
      [this.known, this.trouble] = [entry.code, ""];
      dispatchEvent(new Event(CHANGED));
    } catch {
      this.trouble = "This browser's storage is full, or switched off.";
    }
  }
}
