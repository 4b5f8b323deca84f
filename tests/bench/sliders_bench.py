"""The book's sliders in Chromium, beside matplotlib rebuilding Figure 2, as a notebook does."""
import io
import json
import os
import subprocess

import figure_bench
import harness

FIGURE_2 = ("12-adam", "figure-2", "gd-rate")


def rebuild() -> harness.Results:
    """A notebook's kernel is warm, and shows a PNG."""
    figure, _ = figure_bench.peer_figure()
    figure.savefig(io.BytesIO(), format="png")
    return {}


def sliders_of(chapter: str) -> dict[str, list[str]]:
    """Each figure that redraws as a slider moves, with its options that have one."""
    command = harness.run_command(harness.program(chapter[3:]), "--describe")
    description = json.loads(command.result["output"])
    sliders = {option["name"] for option in description["options"] if "slider" in option}
    return {figure["name"]: [option for option in figure["options"] if option in sliders]
            for figure in description["figures"] if not figure.get("slow")}


def main() -> None:
    name = harness.named("matplotlib", harness.peer_module("matplotlib")) + ", Figure 2"
    if not harness.program("tests/bench/sliders").exists():
        harness.skip("the book's tools are missing; run make setup-book")
        return
    rebuild()
    with subprocess.Popen([harness.program("tests/bench/sliders")], text=True, bufsize=1,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as browser:
        def move(*slider: str) -> harness.Timing:
            assert browser.stdin and browser.stdout
            print(*slider, file=browser.stdin)
            return harness.Timing(float(browser.stdout.readline()), {})

        def compare(job: str, slider: tuple[str, ...], target: float) -> None:
            peer = harness.Peer(name, lambda: harness.timed(rebuild), target)
            harness.compare(job, lambda: move(*slider), [peer], {}, installed=False)

        compare("Figure 2, after a slider moves", FIGURE_2, 10)
        for chapter in sorted(os.listdir("chapters")):
            sliders = [(chapter, figure, option)
                       for figure, options in sliders_of(chapter).items() for option in options]
            if sliders and harness.wanted(f"Slowest slider of {chapter}"):
                slowest = max(sliders, key=lambda slider: move(*slider).seconds)
                compare("Slowest slider of {}: {}, {}".format(*slowest), slowest, 2)


if __name__ == "__main__":
    main()
