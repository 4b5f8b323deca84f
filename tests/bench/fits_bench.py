"""Softmax regression on MNIST, logistic regression on a large CSV file, and standard errors.

scikit-learn runs with its own default tolerance. Our cost must be no higher than the peer's.
"""
import functools
import sys
import tempfile
from pathlib import Path
from types import ModuleType
from typing import Any, Callable

import harness
from harness import Array, Results, Timing

numpy = harness.peer_module("numpy")
pandas = harness.peer_module("pandas")
sklearn = harness.peer_module("sklearn")
linear_model = harness.peer_module("sklearn.linear_model")
metrics = harness.peer_module("sklearn.metrics")

Fit = tuple[Any, Array, Array, Results]
SOLVERS = ("lbfgs", "newton-cholesky")


def timed_fit(fit: Callable[[], Fit], penalty: float, our_costs: list[float]) -> Timing:
    """Times `fit`, which returns a model, its training set and its results."""
    timing = harness.timed(fit)
    model, features, labels, results = timing.result
    # In float32, log_loss would clip the worst mistakes and so understate the cost.
    cost = metrics.log_loss(labels, model.predict_proba(features.astype(numpy.float64)))
    cost += penalty * float(numpy.sum(model.coef_ ** 2)) / (2 * len(labels))
    if our_costs[-1] > cost * (1 + 1e-9):
        sys.exit(f"bench: our cost, {our_costs[-1]}, is above the peer's, {cost}")
    return timing._replace(result={**results, "cost": cost})


def compare(job: str, command: tuple[str, str, Path], fits: dict[str, Callable[[], Fit]],
            penalty: float, tolerances: dict[str, float], target: float) -> None:
    our_costs: list[float] = []

    def ours() -> Timing:
        timing = harness.run(*command)
        our_costs.append(timing.result["cost"])
        return timing

    peers = [harness.Peer(f"{harness.named('scikit-learn', sklearn)}, {name}",
                          functools.partial(timed_fit, fit, penalty, our_costs), target=target)
             for name, fit in fits.items()]
    harness.compare(job, ours, peers, tolerances)


def softmax_peer(images: Path, solver: str) -> Callable[[], Fit]:
    def fit() -> Fit:
        (pixels, labels), (test_pixels, test_labels) = (
            harness.read_idx(images, part) for part in ("train", "t10k"))
        features = pixels / numpy.float32(255)
        model = linear_model.LogisticRegression(solver=solver, max_iter=5000)
        model.fit(features, labels)
        accuracy = model.score(test_pixels / numpy.float32(255), test_labels)
        return model, features, labels, {"test_accuracy": accuracy}
    return fit


def logistic_peer(path: Path, solver: str) -> Callable[[], Fit]:
    def fit() -> Fit:
        features = pandas.read_csv(path)
        labels = features.pop("label")
        model = linear_model.LogisticRegression(C=numpy.inf, solver=solver, max_iter=5000)
        model.fit(features, labels)
        return model, features, labels, {"accuracy": model.score(features, labels)}
    return fit


def write_table(path: Path, rows: int, columns: int, linear: bool = False) -> None:
    """Correlated features to six decimal places, and targets from a logistic or linear model."""
    random = numpy.random.default_rng(7)
    mixing = numpy.eye(columns) + 0.2 * random.normal(size=(columns, columns))
    features = random.normal(size=(rows, columns)) @ mixing
    logits = features @ random.normal(scale=0.4, size=columns) - 0.5
    noise = random.logistic(size=rows)
    labels = logits + noise if linear else noise < logits
    header = ",".join([*(f"x{i + 1}" for i in range(columns)), "label"])
    numpy.savetxt(path, numpy.column_stack([features, labels]),
                  ["%.6f"] * columns + ["%.6f" if linear else "%d"],
                  delimiter=",", header=header, comments="")


def fit_alone(table: Path) -> Timing:
    """A run that reads and fits, less one that only reads: the least time of three for each.

    What is left also has our standard errors, accuracy and figure.
    """
    whole, reading = [], []
    for _ in range(3):
        whole.append(harness.run("logistic-regression", "--data", table, "--only", "boundary"))
        reading.append(harness.run("logistic-regression", "--data", table, "--only", "gradient"))
    seconds = min(run.seconds for run in whole) - min(run.seconds for run in reading)
    return Timing(seconds, whole[0].result)


def compare_fit_alone(job: str, table: Path) -> None:
    """The peer's arrays are already in memory, and it too gets the least time of three."""
    frame = pandas.read_csv(table)
    labels, features = frame.pop("label").to_numpy(), numpy.ascontiguousarray(frame)

    def peer(solver: str) -> Timing:
        model = linear_model.LogisticRegression(C=numpy.inf, solver=solver, max_iter=5000)
        seconds = min(harness.timed(model.fit, features, labels).seconds for _ in range(3))
        return Timing(seconds, {"cost": metrics.log_loss(labels, model.predict_proba(features))})

    harness.compare(job, lambda: fit_alone(table),
                    [harness.Peer(f"{harness.named('scikit-learn', sklearn)}, {solver}",
                                  functools.partial(peer, solver), target=2)
                     for solver in SOLVERS], {"cost": 1e-5})


def compare_large_table() -> None:
    whole = "Logistic regression, 1,000,000 × 20 CSV"
    alone = "Logistic regression, 1,000,000 × 20, the fit alone"
    if not harness.wanted(whole) and not harness.wanted(alone):
        return
    with tempfile.TemporaryDirectory() as scratch:
        table = Path(scratch) / "table.csv"
        write_table(table, 1_000_000, 20)
        compare(whole, ("logistic-regression", "--data", table),
                {f"{solver}, with {harness.named('pandas', pandas)}": logistic_peer(table, solver)
                 for solver in SOLVERS},
                0, {"cost": 1e-5, "accuracy": 1e-4}, target=1)
        compare_fit_alone(alone, table)


def statsmodels_summary(api: ModuleType, table: Path, linear: bool) -> Results:
    frame = pandas.read_csv(table)
    targets, features = frame.pop("label").to_numpy(), api.add_constant(frame.to_numpy())
    fit = api.OLS(targets, features).fit() if linear else api.Logit(targets, features).fit(disp=0)
    return {"weights": fit.params[1:], "bias_error": fit.bse[0], "weight_errors": fit.bse[1:],
            "weight_statistics": fit.tvalues[1:], "weight_p_values": fit.pvalues[1:]}


def compare_standard_errors(rows: int, columns: int, linear: bool) -> None:
    """Ours runs only the experiment that fits, reports and draws the table."""
    job = f"Standard errors, {'linear' if linear else 'logistic'}, {rows:,} × {columns} CSV"
    if not harness.wanted(job):
        return
    api = harness.peer_module("statsmodels.api")
    chapter, *options = ("regularization", "--lambda", "0", "--only", "fits") if linear \
        else ("logistic-regression", "--only", "boundary")
    with tempfile.TemporaryDirectory() as scratch:
        table = Path(scratch) / "table.csv"
        write_table(table, rows, columns, linear)
        harness.compare(
            job, lambda: harness.run(chapter, "--data", table, *options),
            [harness.Peer(f"{harness.named('statsmodels', api)}, with pandas", target=1,
                          run=lambda: harness.timed(statsmodels_summary, api, table, linear))],
            {"weights": 1e-8, "bias_error": 1e-7, "weight_errors": 1e-7,
             "weight_statistics": 1e-3, "weight_p_values": 1e-6},
            repeats=7 if rows < 100_000 else 3)


name = "Softmax regression, MNIST, λ = 1"
folder = harness.folder("MNIST") if harness.wanted(name) else None
if folder:
    compare(name, ("softmax", "--data", folder),
            {f"{solver} in float32": softmax_peer(folder, solver)
             for solver in ("lbfgs", "newton-cg")},
            1, {"cost": 0.005, "test_accuracy": 0.003}, target=3)
compare_large_table()
for shape in ((600, 8), (30_000, 12), (400_000, 40)):
    compare_standard_errors(*shape, linear=False)
    compare_standard_errors(*shape, linear=True)
