"""Races and traces beside NumPy, and Lagrange's search beside SciPy, on seeded formulas.

The peers are given their gradients ready made, where we differentiate the formula. NumPy stands
in for torch.optim, which is slower on so few variables. No peer draws a figure.
"""
import functools
import json
from typing import Callable, Iterator, NamedTuple

import harness
from harness import Array, Results, Timing

numpy = harness.peer_module("numpy")
scipy = harness.peer_module("scipy")
optimize = harness.peer_module("scipy.optimize")

TARGET = 2
PEER_STARTS = 20  # for each of the least and the greatest; we try at least 40 in all


class Chain:
    """Beads joined by springs, each pulled towards a place of its own."""

    def __init__(self, size: int) -> None:
        random = numpy.random.default_rng(size)
        self.springs = random.uniform(0.5, 3, size - 1).round(2)
        self.places = random.uniform(0.1, 2, size).round(2)
        self.start = random.uniform(-3, 3, size).round(2)
        self.formula = "+".join(
            [*(f"{k}*(x{i + 1}-x{i})^2" for i, k in enumerate(self.springs, 1)),
             *(f"sqrt(1+(x{i}-{place})^2)" for i, place in enumerate(self.places, 1))])

    def value(self, x: Array) -> float:
        return float(self.springs @ (x[1:] - x[:-1]) ** 2
                     + numpy.sqrt(1 + (x - self.places) ** 2).sum())

    def gradient(self, x: Array) -> Array:
        offset, tension = x - self.places, 2 * self.springs * (x[1:] - x[:-1])
        g = offset / numpy.sqrt(1 + offset * offset)
        g[1:] += tension
        g[:-1] -= tension
        return g


# ---- Races. A method yields θ and its two memories, after each update.

State = tuple[Array, Array, Array]


def adam(chain: Chain, steps: int, rate: float, decay: float = 0) -> Iterator[State]:
    theta, m, v = chain.start, 0.0, 0.0
    for t in range(1, steps + 1):
        g = chain.gradient(theta)
        m, v = 0.9 * m + 0.1 * g, 0.99 * v + 0.01 * g * g
        step = m / (1 - 0.9 ** t) / (numpy.sqrt(v / (1 - 0.99 ** t)) + 1e-8)
        theta = theta - rate * (step + decay * theta if decay else step)
        yield theta, m, v


def nesterov(chain: Chain, steps: int, rate: float) -> Iterator[State]:
    theta, z = chain.start, 0.0
    for _ in range(steps):
        g = chain.gradient(theta)
        z = 0.8 * z + g
        theta = theta - rate * (g + 0.8 * z)
        yield theta, z, None


def amsgrad(chain: Chain, steps: int, rate: float) -> Iterator[State]:
    theta, m, v, peak = chain.start, 0.0, 0.0, 0.0
    for _ in range(steps):
        g = chain.gradient(theta)
        m, v = 0.9 * m + 0.1 * g, 0.99 * v + 0.01 * g * g
        peak = numpy.maximum(peak, v)
        theta = theta - rate * m / (numpy.sqrt(peak) + 1e-8)
        yield theta, m, v


class Entrant(NamedTuple):
    option: str
    text: str  # with {} for the rate
    method: Callable[[Chain, int, float], Iterator[State]]


ADAM = Entrant("--method", "adam:rate={}", adam)
METHODS = [ADAM, Entrant("--method", "nesterov:rate={}", nesterov),
           Entrant("--method", "adamw:rate={}", functools.partial(adam, decay=0.01))]
RULE = Entrant("--rule", "AMSGrad: m = 0.9*m + 0.1*g; v = 0.99*v + 0.01*g^2; peak = max(peak, v);"
               "theta = theta - {}*m/(sqrt(peak) + 1e-8)", amsgrad)


def peer_race(chain: Chain, entrants: list[Entrant], steps: int, rate: float) -> Results:
    ends, losses = [], []
    for entrant in entrants:
        for theta, _, _ in entrant.method(chain, steps, rate):
            losses.append(chain.value(theta))  # for the curve that a race draws
        ends.extend(theta)
    return {"ends": ends}


def peer_trace(chain: Chain, steps: int, rate: float) -> Results:
    rows = [{"theta": theta.tolist(), "loss": chain.value(theta),
             "g": chain.gradient(theta).tolist(), "m": m.tolist(), "v": v.tolist()}
            for theta, m, v in adam(chain, steps, rate)]
    json.dumps(rows)
    return {"ends": rows[-1]["theta"], "middle": rows[steps // 2 - 1]["v"]}


def compare_race(name: str, entrants: list[Entrant], size: int, steps: int,
                 traced: bool = False) -> None:
    """The rate is too low to arrive, so the last points depend on every update, and Adam
    doesn't start to chatter, which would magnify rounding."""
    chain, rate = Chain(size), 0.02 / steps
    options = [word for option, text, _ in entrants for word in (option, text.format(rate))]

    def ours() -> Timing:
        timing = harness.run("adam", "--objective", chain.formula, "--steps", steps,
                             "--start", ",".join(map(str, chain.start)), "--only", "figure-2",
                             *options, *["--trace"] * traced)
        runs = timing.result["runs"]
        return timing._replace(result={
            "ends": [x for run in runs for x in run["theta"]],
            "middle": runs[0]["trace"][steps // 2]["v"] if traced else None})

    def theirs() -> Timing:
        if traced:
            return harness.timed(peer_trace, chain, steps, rate)
        return harness.timed(peer_race, chain, entrants, steps, rate)

    harness.compare(f"{name}, {size} variables, {steps:,} steps", ours,
                    [harness.Peer(harness.named("NumPy", numpy), theirs, TARGET)],
                    dict.fromkeys(["ends", "middle"] if traced else ["ends"], 1e-8))


# ---- Lagrange's search

def peer_extremes(chain: Chain, planes: Array) -> Results:
    """SLSQP from random starts, on the sphere of radius 3 and in the planes."""
    size, random = len(chain.start), numpy.random.default_rng(1)
    constraints = {"type": "eq", "fun": lambda x: numpy.append(planes @ x - 1, x @ x - 9),
                   "jac": lambda x: numpy.vstack([planes, 2 * x])}

    def lowest(sign: int) -> float:
        runs = (optimize.minimize(lambda x: sign * chain.value(x), random.standard_normal(size),
                                  jac=lambda x: sign * chain.gradient(x), method="SLSQP",
                                  constraints=constraints, options={"ftol": 1e-10, "maxiter": 500})
                for _ in range(PEER_STARTS))
        return min(float(run.fun) for run in runs if run.success)

    return {"least.value": lowest(1), "greatest.value": -lowest(-1)}


def compare_search(size: int, plane_count: int) -> None:
    chain = Chain(size)
    planes = numpy.random.default_rng(0).uniform(0.1, 2, (plane_count, size)).round(1)
    constraints = ["+".join(f"x{i + 1}^2" for i in range(size)) + "=9",
                   *("+".join(f"{a}*x{i}" for i, a in enumerate(row, 1)) + "=1" for row in planes)]
    harness.compare(
        f"Lagrange's search, {size} variables, {len(constraints)} "
        f"constraint{'s' if plane_count else ''}",
        lambda: harness.run("lagrange", "--objective", chain.formula, "--only", "answer",
                            "--constraint", ";".join(constraints)),
        [harness.Peer(f"{harness.named('SciPy', scipy)}, SLSQP from {2 * PEER_STARTS} starts",
                      lambda: harness.timed(peer_extremes, chain, planes), TARGET)],
        {"least.value": 1e-6, "greatest.value": 1e-6})


for shape in ((2, 500), (2, 50_000), (30, 20_000)):
    compare_race("Three `--method`s", METHODS, *shape)
    compare_race("A `--rule`", [RULE], *shape)
    compare_race("`--trace` as JSON", [ADAM], *shape, traced=True)
for shape in ((2, 0), (5, 1), (12, 2), (28, 3)):
    compare_search(*shape)
