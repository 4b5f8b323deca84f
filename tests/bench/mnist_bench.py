"""Slide 21's network, beside PyTorch in float32 and in bfloat16."""
import functools
import math
import struct
import tempfile
from pathlib import Path
from typing import Any, Iterable, NamedTuple, Optional

import harness
from harness import Array

torch = harness.peer_module("torch")
torch.set_flush_denormal(True)  # as we do; its threads start later, and inherit this


class Job(NamedTuple):
    rule: str = "adam"
    rate: float = 0.001
    widths: tuple[int, ...] = (1000, 1000)
    batch: int = 128
    epochs: int = 5


def optimizer_for(job: Job, parameters: Iterable[Array]) -> Any:
    """The rule, in the fastest form that torch.optim has of it."""
    kind, options = {
        "nesterov": (torch.optim.SGD, dict(momentum=0.9, nesterov=True, fused=True)),
        "adadelta": (torch.optim.Adadelta, dict(foreach=True)),
        "adam": (torch.optim.Adam, dict(fused=True)),
    }[job.rule]
    return kind(parameters, lr=job.rate, **options)


def network_for(job: Job, inputs: int, classes: int) -> Any:
    parts = [torch.nn.Dropout(0.2)]
    for width in (*job.widths, classes):
        layer = torch.nn.Linear(inputs, width)
        torch.nn.init.kaiming_uniform_(layer.weight, nonlinearity="relu")
        torch.nn.init.zeros_(layer.bias)
        parts += [layer, torch.nn.ReLU(inplace=True), torch.nn.Dropout(0.5)]
        inputs = width
    return torch.nn.Sequential(*parts[:-2])


def read(images: Path, part: str) -> tuple[Array, Array]:
    pixels, labels = harness.read_idx(images, part)
    return torch.tensor(pixels).float().div_(255), torch.tensor(labels).long()


def train(images: Path, job: Job, bfloat16: bool) -> harness.Results:
    torch.manual_seed(1)
    (x, y), (test_x, test_y) = read(images, "train"), read(images, "t10k")
    network = network_for(job, x.shape[1], int(y.max()) + 1)
    optimizer = optimizer_for(job, network.parameters())
    precision = functools.partial(torch.autocast, "cpu", torch.bfloat16, enabled=bfloat16)
    for epoch in range(1, job.epochs + 1):
        optimizer.param_groups[0]["lr"] = job.rate / math.sqrt(epoch)
        network.train()
        total = 0
        for batch in torch.randperm(len(y)).split(job.batch):
            optimizer.zero_grad()
            with precision():
                cost = torch.nn.functional.cross_entropy(network(x[batch]), y[batch])
            cost.backward()
            optimizer.step()
            total += cost.item() * len(batch)
        network.eval()
        with torch.no_grad(), precision():
            accuracy = (network(test_x).argmax(1) == test_y).float().mean().item()
        with tempfile.TemporaryFile() as checkpoint:
            torch.save((network.state_dict(), optimizer.state_dict()), checkpoint)
    return {f"{job.rule}.cost": total / len(y), f"{job.rule}.test_accuracy": accuracy}


def ours(images: Path, job: Job) -> harness.Timing:
    return harness.run("mnist", "--data", images, "--optimizer", job.rule, "--rate", job.rate,
                       "--widths", ",".join(map(str, job.widths)), "--batch", job.batch,
                       "--epochs", job.epochs)


def compare(name: str, images: Path, job: Job, targets: dict[str, Optional[float]],
            cost_gap: float, accuracy_gap: float = 0.015, repeats: int = 1) -> None:
    """`targets` has a key for each of PyTorch's precisions that is to run.

    The two sides draw different random numbers, so their results agree only to the noise.
    """
    peers = [harness.Peer(f"{harness.named('PyTorch', torch)}, {kind}",
                          functools.partial(harness.timed, train, images, job,
                                            kind != "float32"), target)
             for kind, target in targets.items()]
    harness.compare(f"{name}, {job.epochs} epoch{'s' * (job.epochs > 1)}",
                    lambda: ours(images, job), peers,
                    {f"{job.rule}.cost": cost_gap, f"{job.rule}.test_accuracy": accuracy_gap},
                    repeats)


def write_first_fifth(images: Path, to: Path) -> None:
    for part in ("train", "t10k"):
        pixels, labels = harness.read_idx(images, part)
        count = len(labels) // 5
        (to / f"{part}-images-idx3-ubyte").write_bytes(
            struct.pack(">4I", 0x803, count, 28, 28) + pixels[:count].tobytes())
        (to / f"{part}-labels-idx1-ubyte").write_bytes(
            struct.pack(">2I", 0x801, count) + labels[:count].tobytes())


def compare_with_targets(name: str, images: Path, batch: int, float32: float,
                         bfloat16: float) -> None:
    """Emulated bfloat16 takes minutes for one epoch, so it gets a shorter job."""
    name, job = f"Slide 21, {name}, batches of {batch}", Job(batch=batch)
    if torch.ops.mkldnn._is_mkldnn_bf16_supported():
        compare(name, images, job, {"float32": float32, "bfloat16": bfloat16}, 0.015, repeats=3)
        return
    compare(name, images, job, {"float32": float32}, 0.015, repeats=3)
    with tempfile.TemporaryDirectory() as fifth:
        write_first_fifth(images, Path(fifth))
        # The fewer the updates, the more the cost depends on the first weights.
        compare(f"{name}, a fifth of the images", Path(fifth), job._replace(epochs=1),
                {"emulated bfloat16": bfloat16}, cost_gap=batch / 3000, accuracy_gap=0.05)


def compare_other_settings(mnist: Path) -> None:
    for name, job, cost_gap in (
            ("Other batch: 32", Job(batch=32, epochs=1), 0.025),
            ("Other batch: 300", Job(batch=300, epochs=2), 0.025),
            ("Other batch: 4096", Job(batch=4096, epochs=2), 0.05),
            ("Other widths: 256-256", Job(widths=(256, 256), epochs=2), 0.025),
            ("Other widths: 37-1000", Job(widths=(37, 1000), epochs=2), 0.05),
            ("Other rule: Nesterov", Job("nesterov", 0.1, epochs=2), 0.025),
            ("Other rule: AdaDelta", Job("adadelta", 1, epochs=2), 0.025)):
        compare(f"{name}, MNIST", mnist, job, {"float32": None}, cost_gap)


def main() -> None:
    mnist, fashion = harness.folder("MNIST"), harness.folder("FASHION")
    if fashion:
        compare_with_targets("Fashion-MNIST", fashion, batch=128, float32=4, bfloat16=3)
        compare_with_targets("Fashion-MNIST", fashion, batch=512, float32=3, bfloat16=2)
    if mnist:
        compare_with_targets("MNIST", mnist, batch=128, float32=5, bfloat16=3)
        compare_with_targets("MNIST", mnist, batch=1024, float32=4, bfloat16=2)
        compare_other_settings(mnist)


if __name__ == "__main__":
    main()
