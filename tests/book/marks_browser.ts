// A wrong answer and then a right one in every chapter, against build/grade on the downloaded file.
import assert from "node:assert/strict";
import { Exercise, codeOf, gradeNatively, mistakeIn, solutionsOf } from "./exercises";
import type { Marked } from "./exercises";
import { check, inFirefox, serve, suite, visit } from "./harness";
import { CHAPTERS, assertSameText } from "./live";

async function assertNative(exercise: Exercise, marks: Map<string, Marked>): Promise<void> {
  const native = gradeNatively(await exercise.download());
  for (const [name, { points, feedback }] of marks) {
    assert.equal(points, native.get(name)?.points, `${name}: ${feedback}`);
    assertSameText(feedback, native.get(name)?.feedback ?? "no mark");
  }
}

suite(async (browser) => {
  const home = await serve();
  for (const chapter of inFirefox() ? CHAPTERS.slice(0, 1) : CHAPTERS)
    await check(`${chapter} is marked as the grader marks it, wrong and then right`, async () => {
      const page = await visit(browser, `${home}${chapter}.html`);
      const solutions = solutionsOf(chapter);
      const ids = await page.$$eval("[data-exercise]:has(.cm-editor)", (all) =>
        all.map((e) => e.id),
      );
      const figures = await page.$$eval("figure", (all) => all.map(({ id }) => id));
      assert.deepEqual(
        ids,
        solutions.map(({ name }) => (figures.includes(name) ? `${name}-exercise` : name)),
      );

      const right = solutions.findLast((each) => mistakeIn(chapter, each));
      const wrong = right && mistakeIn(chapter, right);
      assert(right && wrong);
      const exercise = new Exercise(page, right.name);
      await exercise.type(wrong.code);
      const mark = await exercise.check();
      assert.equal(mark.points, "0/10");
      assert(mark.feedback.replace(/\s+/g, " ").includes(wrong.advice), mark.feedback);
      await assertNative(exercise, new Map([[right.name, mark]]));

      const marks = new Map<string, Marked>();
      for (const each of solutions) {
        await new Exercise(page, each.name).paste(codeOf(each));
        marks.set(each.name, await new Exercise(page, each.name).check());
        assert.deepEqual(marks.get(each.name), { points: "10/10", feedback: "" }, each.name);
      }
      await assertNative(exercise, marks);

      await page.reload();
      assert.equal(await exercise.code(), codeOf(right));
      const progress = await page.$eval("[aria-current=page] .progress", (e) => e.textContent);
      assert.equal(progress, `${solutions.length}/${solutions.length}`);
    });
});
