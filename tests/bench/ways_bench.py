"""Every chapter through every way of calling it, at a usual size and at ten times that.

These have no peer, so they come as two tables of their own. Each time is one run.
"""
import gzip
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any, Callable, Iterator

import harness

numpy = harness.peer_module("numpy")
ROOT = harness.HERE.parent.parent


def print_heading(*cells: str) -> None:
    print("\n|", " | ".join(cells), "|\n|" + "---|" * len(cells), flush=True)


def seconds(*command: object) -> str:
    return f"{harness.run_command(*command).seconds:.2f} s"


def time_the_lessons(scratch: Path) -> None:
    """A copy with nothing built stands for an edit that changes all of a chapter's figures."""
    copy = scratch / "copy"
    for part in ("chapters", "common", "data", "figures", "notes"):
        shutil.copytree(ROOT / part, copy / part, ignore=shutil.ignore_patterns("mnist", "book"))
    shutil.copy(ROOT / "Makefile", copy)
    make = ["make", "-s", "-C", copy, "BUILD=build"]
    harness.run_command(*make, "build/flags")
    print_heading("Chapter", "No arguments", "`cc FILE -lm`", "That build's run", "Edit to figures")
    for source in sorted(copy.glob("chapters/*/*.c")):
        bare, out = scratch / "bare", scratch / "out"
        print(f"| {source.stem} |", seconds(harness.program(source.stem), "--out", out), "|",
              seconds("cc", source, "-lm", "-o", bare), "|", seconds(bare, "--out", out), "|",
              seconds(*make, "figures", f"CHAPTER={source.stem}"), "|", flush=True)


def table(scratch: Path, rows: int, columns: int, classes: int = 2, ending: str = ".csv") -> Path:
    """Normal features, with classes from a noisy linear model."""
    path = scratch / f"{rows}-{columns}-{classes}{ending}"
    if not path.exists():
        random = numpy.random.default_rng(3)
        values = random.standard_normal((rows, columns))
        logits = values @ random.standard_normal((columns, classes)) / columns ** 0.5
        labels = (logits + random.gumbel(size=logits.shape)).argmax(axis=1)
        with (gzip.open(path, "wt", 1) if ending.endswith("gz") else open(path, "w")) as file:
            numpy.savetxt(file, numpy.column_stack([values, labels]), "%.6g", ",")
    return path


def valley(variables: int) -> str:
    return "+".join(f"100*(x{i + 1}-x{i}^2)^2+(2-x{i})^2" for i in range(1, variables))


def growing_jobs(scratch: Path) -> Iterator[tuple[str, Callable[[int], list[Any]]]]:
    """Each job's name, and its command line at n times the usual size."""
    def data(rows: int, columns: int, classes: int = 2, ending: str = ".csv") -> list[object]:
        return ["--data", table(scratch, rows, columns, classes, ending)]

    yield "neuron, 50,000 steps", lambda n: [
        "neuron", "--equation", "x^2+2", "--steps", 50000 * n]
    for name in ("descent-lemma", "adam"):
        yield f"{name}, 10,000 steps", lambda n: [
            name, "--objective", "rosenbrock", "--steps", 10000 * n]
    for name in ("newton-vs-gd", "hessian-jacobian", "adam"):
        yield f"{name}, 3 variables", lambda n: [name, "--objective", valley(3 * n)]
    yield "lagrange, 3 variables", lambda n: [
        "lagrange", "--objective", valley(3 * n), "--constraint", "x1+x2+x3=2"]
    yield "relu, 10 layers", lambda n: ["relu", "--depth", 10 * n]
    yield "mnist, 10 epochs of the small digits", lambda n: ["mnist", "--epochs", 10 * n]
    for name in ("knn", "logistic-regression", "softmax", "regularization", "batching"):
        yield f"{name}, 30,000 rows × 6", lambda n: [name, *data(30000 * n, 6)]
        yield f"{name}, 500 columns × 300", lambda n: [name, *data(300, 500 * n)]
    for name in ("knn", "softmax"):
        yield f"{name}, 20 classes", lambda n: [name, *data(20000, 6, 20 * n)]
    yield "knn, K = 50", lambda n: ["knn", *data(30000, 6), "--k", 50 * n]
    yield "logistic-regression, 30,000 rows, gzipped", lambda n: [
        "logistic-regression", *data(30000 * n, 6, ending=".csv.gz")]


def time_the_growth(scratch: Path) -> None:
    print_heading("Job", "Time", "At ten times the first number", "Memory there")
    for name, command in growing_jobs(scratch):
        usual, large = harness.run(*command(1)), harness.run(*command(10))
        print(f"| {name} | {usual.seconds:.3f} s | {large.seconds:.3f} s |",
              f"{large.megabytes:.0f} MB |", flush=True)


for variable in ("MAKEFLAGS", "MAKELEVEL"):
    os.environ.pop(variable, None)
with tempfile.TemporaryDirectory() as folder:
    if harness.wanted("lessons"):
        time_the_lessons(Path(folder))
    if harness.wanted("growth"):
        time_the_growth(Path(folder))
