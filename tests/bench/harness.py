"""Times Downhill beside its peers, and prints one Markdown table row for each job.

`make bench` runs every tests/bench/NAME_bench.py in a process of its own. A driver is:

    import harness

    faiss = harness.peer_module("faiss")          # absent: the driver is skipped
    images = harness.folder("MNIST")              # absent: None, after a row that says so
    if images:
        harness.compare(
            "Exact 5-NN, MNIST",
            ours=lambda: harness.run("knn", "--data", images, "--k", 5),
            peers=[harness.Peer(harness.named("FAISS", faiss), target=3,
                                run=lambda: harness.timed(search, images))],
            tolerances={"accuracy": 0.0005})

Here `search` returns {"accuracy": ...}, which must match that key of our JSON.
`ours` is called for each build: that of `make`, and then that of `make install`.
"""
import gzip
import importlib
import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import ModuleType
from typing import Any, Callable, NamedTuple, Optional, Sequence

HERE = Path(__file__).resolve().parent
COLUMNS = ("Job", "`make`", "Installed", "Our memory", "Peer", "Peer's time", "Ratio",
           "Ratio, installed", "Target", "Verdict")
PEER_HANDICAPS = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
SETTLING_SECONDS = 0.3  # lets the last contestant's threads stop spinning

# A child's peak memory starts at its parent's, so a bare interpreter starts our programs.
STOPWATCH = """
import os, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print("", time.perf_counter() - began, usage.ru_maxrss, sep="\\t")
sys.exit(status != 0)
"""

Results = dict[str, Any]
Array = Any  # of NumPy or PyTorch, which need not be installed


class Timing(NamedTuple):
    seconds: float
    result: Any
    megabytes: float = 0


class Peer(NamedTuple):
    name: str
    run: Callable[[], Timing]
    target: Optional[float] = None


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells + ("",) * (len(COLUMNS) - len(cells))), "|", flush=True)


def skip(reason: str) -> None:
    print_row(f"{Path(sys.argv[0]).stem}: skipped, since {reason}")


def peer_module(name: str) -> ModuleType:
    """Imports a peer, or ends the driver with a row that says it is absent."""
    try:
        return importlib.import_module(name)
    except ImportError:
        skip(f"this Python has no `{name}`; set PYTHON=")
        sys.exit(0)


def named(name: str, module: ModuleType) -> str:
    return f"{name} {module.__version__}"


def folder(variable: str) -> Optional[Path]:
    """The folder that MNIST= or FASHION= names, or None after a row that says so."""
    path = Path(os.environ[variable])
    if path.is_dir():
        return path
    skip(f"`{path}` is not a folder; set {variable}=")
    return None


def read_idx(images: Path, part: str) -> tuple[Array, Array]:
    """Pixels, one row an image, and labels of an IDX folder's "train" or "t10k" part."""
    import numpy

    def read(name: str, header: int) -> Array:
        plain, packed = images / name, images / f"{name}.gz"
        data = plain.read_bytes() if plain.exists() else gzip.decompress(packed.read_bytes())
        return numpy.frombuffer(data, numpy.uint8, offset=header)

    labels = read(f"{part}-labels-idx1-ubyte", 8)
    return read(f"{part}-images-idx3-ubyte", 16).reshape(len(labels), -1), labels


def run_command(*command: object) -> Timing:
    """Times a whole process. The result is {"output": what it printed}."""
    words = [str(word) for word in command]
    done = subprocess.run([sys.executable, "-I", "-S", "-c", STOPWATCH, *words],
                          stdout=subprocess.PIPE, text=True)
    if done.returncode != 0:
        sys.exit(f"bench: failed: {' '.join(words)}")
    output, seconds, peak = done.stdout.rsplit("\t", 2)
    unit = 1 if sys.platform == "darwin" else 1024
    return Timing(float(seconds), {"output": output}, int(peak) * unit / 1e6)


def program(name: str) -> Path:
    """A program of the build that is being timed."""
    return Path(os.environ["BUILD"]).resolve() / name


def with_installed_programs(ours: Callable[[], Timing]) -> Timing:
    built = os.environ["BUILD"]
    os.environ["BUILD"] = os.environ["INSTALLED"]
    try:
        return ours()
    finally:
        os.environ["BUILD"] = built


def run(chapter: str, *options: object, out: Optional[str] = None) -> Timing:
    """Times a chapter as a whole process. The result is its JSON."""
    with tempfile.TemporaryDirectory() as scratch:
        timing = run_command(program(chapter), *options, "--json", "--out", out or scratch)
    return timing._replace(result=json.loads(timing.result["output"]))


def timed(function: Callable[..., object], *arguments: object) -> Timing:
    """Times a peer's function, which returns its results as a dictionary."""
    began = time.perf_counter()
    result = function(*arguments)
    return Timing(time.perf_counter() - began, result)


def numbers_at(result: Results, key: str) -> list[float]:
    """The number or list under a key such as "adam.cost", as a list."""
    if key not in result:
        head, rest = key.split(".", 1)
        return numbers_at(result[head], rest)
    return list(result[key]) if hasattr(result[key], "__len__") else [result[key]]


def require_equal(job: str, ours: Results, theirs: Results, tolerances: dict[str, float]) -> None:
    for key, tolerance in tolerances.items():
        left, right = numbers_at(ours, key), numbers_at(theirs, key)
        if len(left) != len(right) or not all(
                a is not None and abs(a - b) <= tolerance for a, b in zip(left, right)):
            sys.exit(f"bench: {job}: our {key} is {left}, the peer's {right}; "
                     f"they may differ by {tolerance}")


def median_seconds(timings: list[Timing]) -> float:
    return statistics.median(timing.seconds for timing in timings)


def verdict(ratios: list[float], target: float) -> str:
    if min(ratios) >= target:
        return "met"
    if max(ratios) < target:
        return "**missed**"
    return "**missed** by `make`" if ratios[0] < target else "**missed** when installed"


def print_comparison(job: str, builds: list[list[Timing]], peer: Peer,
                     theirs: list[Timing]) -> None:
    times = [median_seconds(timings) for timings in builds]
    ratios = [median_seconds(theirs) / seconds for seconds in times]
    absent = [""] * (2 - len(builds))
    megabytes = max(timing.megabytes for timings in builds for timing in timings)
    print_row(job, *(f"{seconds:.3g} s" for seconds in times), *absent,
              f"{megabytes:.0f} MB" if megabytes else "",
              peer.name, f"{median_seconds(theirs):.3g} s",
              *(f"{ratio:.2f}×" for ratio in ratios), *absent,
              *((f"{peer.target:.3g}×", verdict(ratios, peer.target)) if peer.target else ()))


def wanted(job: str) -> bool:
    """Whether ONLY= lets this job run. Ask before preparing costly inputs."""
    return os.environ.get("ONLY", "").lower() in job.lower()


def compare(job: str, ours: Callable[[], Timing], peers: Sequence[Peer],
            tolerances: dict[str, float], repeats: int = 3, installed: bool = True) -> None:
    """Runs each of our builds and each peer in turn, `repeats` times, and prints the medians.

    `tolerances` gives each key of the results its largest absolute difference. Unequal
    results end the driver with an error; a missed target is only reported.
    `installed` is false for what `make install` leaves out, such as the book.
    """
    if not wanted(job):
        return
    builds = [ours]
    if installed and os.environ.get("INSTALLED"):
        builds.append(lambda: with_installed_programs(ours))
    contestants = [*builds, *(peer.run for peer in peers)]
    timings: list[list[Timing]] = [[] for _ in contestants]
    for _ in range(int(os.environ.get("REPEATS") or repeats)):
        for contestant, own in zip(contestants, timings):
            time.sleep(SETTLING_SECONDS)
            own.append(contestant())
        for our, their in itertools.product(timings[:len(builds)], timings[len(builds):]):
            require_equal(job, our[-1].result, their[-1].result, tolerances)
    for peer, theirs in zip(peers, timings[len(builds):]):
        print_comparison(job, timings[:len(builds)], peer, theirs)


def main(jobs: list[str]) -> bool:
    drivers = {path.stem[:-len("_bench")]: path for path in sorted(HERE.glob("*_bench.py"))}
    for job in set(jobs) - set(drivers):
        sys.exit(f"bench: JOB={job} is not one of: {' '.join(drivers)}")
    for variable in PEER_HANDICAPS:
        os.environ.pop(variable, None)
    print_row(*COLUMNS)
    print_row(*["---"] * len(COLUMNS))
    return any([subprocess.call([sys.executable, "-B", drivers[job]])
                for job in jobs or drivers])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
