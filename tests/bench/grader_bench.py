"""Times the grader beside compiling the same files with `cc FILE -lm` on as many cores."""
import csv
import functools
import json
import os
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Optional

import harness

CLASS_SIZE = 200
ADAM = Path("chapters/12-adam/adam.c")
SOLUTION = re.compile(r"// BEGIN SOLUTION.*?// END SOLUTION", re.DOTALL)


def write_class(folder: Path) -> int:
    """Distinct files, with from none to all three exercises wrong. Returns their points."""
    points = 0
    for student in range(CLASS_SIZE):
        wrong = student % 4
        source = ADAM.read_text()
        if wrong:
            source = SOLUTION.sub(f"return along(theta, -{student}, g);", source, count=wrong)
        (folder / f"student{student}_{student}_{1000 + student}_adam.c").write_text(
            f"// Student {student}\n{source}")
        points += 3 - wrong
    return points


def compile_all(files: list[Path], chapter: Path, points: int) -> harness.Results:
    def build(file: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run(["cc", "-iquote", chapter, file, "-lm", "-o", f"{scratch}/a.out"],
                           check=True)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(build, files))
    return {"points": points}


def grade_class(folder: Path, points_file: Path) -> harness.Timing:
    with tempfile.TemporaryDirectory() as out:
        timing = harness.run_command(harness.program("grade"), "--chapter", "adam",
                                     "--points", points_file, "--out", out, folder)
        with open(f"{out}/gradebook.csv", newline="", encoding="utf-8") as gradebook:
            points = sum(float(row["score"]) for row in csv.DictReader(gradebook))
    return timing._replace(result={"points": points})


def grade_one(source: Path) -> harness.Timing:
    timing = harness.run_command(harness.program("grade"), "--json", source)
    tests = json.loads(timing.result["output"])["tests"]
    return timing._replace(
        result={"points": sum(test["status"] == "passed" for test in tests) / len(tests)})


def compiling(files: list[Path], chapter: Path, points: int,
              target: Optional[float] = None) -> harness.Peer:
    return harness.Peer("`cc FILE -lm`", target=target,
                        run=lambda: harness.timed(compile_all, files, chapter, points))


def main() -> None:
    grade = harness.program("grade")
    trial = [str(grade), "--json", str(ADAM)]
    if not grade.exists() or subprocess.run(trial, capture_output=True).returncode:
        harness.skip("`build/grade` cannot run here")
        return
    for source in (ADAM, *Path("chapters").glob("*-mnist/mnist.c")):
        harness.compare(f"Grading one file, {source.stem}", functools.partial(grade_one, source),
                        peers=[compiling([source], source.parent, 1)], tolerances={"points": 0},
                        installed=False)
    with tempfile.TemporaryDirectory() as scratch:
        folder, points_file = Path(scratch, "class"), Path(scratch, "points.txt")
        folder.mkdir()
        points_file.write_text("* 1\n")
        points = write_class(folder)
        harness.compare(f"Grading a class of {CLASS_SIZE}, adam",
                        ours=lambda: grade_class(folder, points_file),
                        peers=[compiling(sorted(folder.iterdir()), ADAM.parent, points, 0.5)],
                        tolerances={"points": 0}, repeats=1, installed=False)


main()
