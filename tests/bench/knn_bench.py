"""Exact nearest neighbours: images beside FAISS, and tables beside scikit-learn."""
import tempfile
from pathlib import Path

import harness

numpy = harness.peer_module("numpy")
pandas = harness.peer_module("pandas")
faiss = harness.peer_module("faiss")
sklearn = harness.peer_module("sklearn")
neighbors = harness.peer_module("sklearn.neighbors")
preprocessing = harness.peer_module("sklearn.preprocessing")

K = 5
SAMPLE = 10_000  # the rows that a default run leaves out of a large table

# Training rows, test rows, features, K, and scikit-learn's quickest method on that shape.
TABLES = [
    (200_000, 200_000, 3, K, "kd_tree"),
    (100_000, 100_000, 5, K, "kd_tree"),
    (50_000, 50_000, 8, K, "kd_tree"),
    (50_000, 50_000, 12, K, "brute"),
    (50_000, 50_000, 30, K, "brute"),
    (10_000, 10_000, 500, K, "brute"),
    (50_000, 10_000, 3, 501, "kd_tree"),
]


def vote(classes: harness.Array) -> harness.Array:
    """Each row's commonest class. Of tied classes, the one that comes first in the row."""
    support = (classes[:, :, None] == classes[:, None, :]).sum(axis=2)
    return classes[numpy.arange(len(classes)), support.argmax(axis=1)]


def faiss_accuracy(images: Path) -> harness.Results:
    pixels, labels = harness.read_idx(images, "train")
    queries, truth = harness.read_idx(images, "t10k")
    index = faiss.IndexFlatL2(pixels.shape[1])
    index.add(pixels.astype(numpy.float32))
    _, nearest = index.search(queries.astype(numpy.float32), K)
    return {"accuracy": (vote(labels[nearest]) == truth).mean()}


def compare_images(name: str, variable: str) -> None:
    images = harness.folder(variable)
    if not images:
        return
    harness.compare(
        f"Exact {K}-NN, {name}",
        ours=lambda: harness.run("knn", "--data", images, "--k", K),
        peers=[harness.Peer(harness.named("FAISS", faiss), target=3,
                            run=lambda: harness.timed(faiss_accuracy, images))],
        tolerances={"accuracy": 1e-12})


def write_table(path: Path, rows: int, columns: int, seed: int) -> None:
    """Uncorrelated normal features, and two noisy classes, so that no odd vote is tied."""
    random = numpy.random.default_rng(seed)
    values = random.standard_normal((rows, columns))
    table = pandas.DataFrame(values).add_prefix("x")
    table["label"] = (values[:, :3].sum(axis=1) + random.standard_normal(rows) > 0) * 1
    table.to_csv(path, index=False, float_format="%.6f")


def sklearn_accuracy(train_path: Path, test_path: Path, k: int, method: str) -> harness.Results:
    train, test = pandas.read_csv(train_path), pandas.read_csv(test_path)
    labels, truth = train.pop("label").to_numpy(), test.pop("label").to_numpy()
    scaler = preprocessing.StandardScaler()
    model = neighbors.KNeighborsClassifier(k, algorithm=method, n_jobs=-1)
    model.fit(scaler.fit_transform(train.to_numpy()), labels)
    return {"accuracy": (model.predict(scaler.transform(test.to_numpy())) == truth).mean()}


def compare_tables(rows: int, queries: int, columns: int, k: int, method: str) -> None:
    job = f"Exact {k}-NN, {rows:,} × {queries:,} rows in {columns}-D"
    if not harness.wanted(job):
        return
    with tempfile.TemporaryDirectory() as scratch:
        train, test = Path(scratch, "train.csv"), Path(scratch, "test.csv")
        write_table(train, rows, columns, seed=1)
        write_table(test, queries, columns, seed=2)
        harness.compare(
            job,
            ours=lambda: harness.run("knn", "--data", train, "--test", test, "--k", k),
            peers=[harness.Peer(
                f"{harness.named('scikit-learn', sklearn)}, {method}", target=2,
                run=lambda: harness.timed(sklearn_accuracy, train, test, k, method))],
            tolerances={"accuracy": 1e-12})


def sklearn_left_out_accuracy(path: Path) -> harness.Results:
    table = pandas.read_csv(path)
    labels = table.pop("label").to_numpy()
    values = preprocessing.scale(table.to_numpy())
    asked = numpy.random.default_rng(4).choice(len(labels), SAMPLE, replace=False)
    model = neighbors.NearestNeighbors(n_neighbors=K + 1, algorithm="kd_tree", n_jobs=-1)
    nearest = model.fit(values).kneighbors(values[asked], return_distance=False)[:, 1:]
    return {"accuracy": (vote(labels[nearest]) == labels[asked]).mean(), "scored_rows": SAMPLE}


def compare_default_run(rows: int, columns: int) -> None:
    """Each side draws its own sample, so they may differ by four standard errors."""
    job = f"Default KNN run, {SAMPLE:,} left out of {rows:,} rows in {columns}-D"
    if not harness.wanted(job):
        return
    with tempfile.TemporaryDirectory() as scratch:
        table = Path(scratch, "table.csv")
        write_table(table, rows, columns, seed=3)
        harness.compare(
            job,
            ours=lambda: harness.run("knn", "--data", table),
            peers=[harness.Peer(f"{harness.named('scikit-learn', sklearn)}, kd_tree", target=2,
                                run=lambda: harness.timed(sklearn_left_out_accuracy, table))],
            tolerances={"accuracy": 4 * (2 * 0.8 * 0.2 / SAMPLE) ** 0.5, "scored_rows": 0})


compare_images("MNIST", "MNIST")
compare_images("Fashion-MNIST", "FASHION")
for shape in TABLES:
    compare_tables(*shape)
compare_default_run(100_000, 10)
compare_default_run(1_000_000, 10)
