"""The book's sliders in Chromium, beside matplotlib rebuilding Figure 2, as a notebook does."""
import io
import json
import os
import subprocess

import figure_bench
import harness

Slider = tuple[str, str, str]  # chapter, figure, option
FIGURE_2 = ("12-adam", "figure-2", "gd-rate")


def rebuild() -> harness.Results:
    """A notebook's kernel is warm, and shows a PNG."""
    figure, _ = figure_bench.peer_figure()
    figure.savefig(io.BytesIO(), format="png")
    return {}


def time_rebuilds() -> harness.Timing:
    return harness.Timing(harness.median_seconds([harness.timed(rebuild) for _ in range(3)]), {})


def sliders_of(chapter: str) -> list[Slider]:
    """Those whose figure redraws as they move."""
    command = harness.run_command(harness.program(chapter[3:]), "--describe")
    description = json.loads(command.result["output"])
    sliders = {option["name"] for option in description["options"] if "slider" in option}
    return [(chapter, figure["name"], option)
            for figure in description["figures"] if not figure.get("slow")
            for option in figure["options"] if option in sliders]


def main() -> None:
    name = harness.named("matplotlib", harness.peer_module("matplotlib")) + ", Figure 2"
    if not harness.program("tests/bench/sliders").exists():
        harness.skip("the book's tools are missing; run make setup-book")
        return
    rebuild()
    with subprocess.Popen([harness.program("tests/bench/sliders")], text=True, bufsize=1,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as browser:
        def move(slider: Slider, warm_ups: int, moves: int) -> harness.Timing:
            assert browser.stdin and browser.stdout
            print(*slider, warm_ups, moves, file=browser.stdin)
            return harness.Timing(float(browser.stdout.readline()), {})

        def compare(job: str, slider: Slider, target: float, moves: int, repeats: int) -> None:
            harness.compare(job, lambda: move(slider, moves // 3, moves),
                            [harness.Peer(name, time_rebuilds, target)], {}, repeats,
                            installed=False)

        compare("Figure 2, after a slider moves", FIGURE_2, target=10, moves=15, repeats=3)
        for chapter in sorted(os.listdir("chapters")):
            if not harness.wanted(f"Slowest slider of {chapter}"):
                continue
            # One move each picks out a few, and three more the slowest of those.
            sliders = sorted(sliders_of(chapter), key=lambda slider: move(slider, 0, 1).seconds)
            if sliders:
                slowest = max(sliders[-3:], key=lambda slider: move(slider, 0, 3).seconds)
                compare("Slowest slider of {}: {}, {}".format(*slowest), slowest,
                        target=2, moves=7, repeats=1)


if __name__ == "__main__":
    main()
