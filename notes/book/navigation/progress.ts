import { isCorrect, watchSaved } from "../exercises/saved";

/** Fills each <span data-program="adam" data-exercises="…"> with how many of those are correct. */
export function showProgress(): void {
  const refresh = () => {
    for (const element of document.querySelectorAll<HTMLElement>("[data-exercises]")) {
      const { program = "", exercises = "" } = element.dataset;
      const all = exercises.split(" ");
      const done = all.filter((exercise) => isCorrect(program, exercise)).length;
      element.textContent = done ? `${done}/${all.length}` : "";
      element.title = `${done} of ${all.length} exercises correct`;
      element.classList.toggle("complete", done === all.length);
    }
  };
  watchSaved(refresh);
  refresh();
}
