"""An exercise checked in the book, in Chromium, beside `make check` on its chapter."""
import functools
import os
import re
import subprocess
from typing import IO

import harness

CHAPTERS = ("01-neuron", "06-knn", "09-regularization", "12-adam", "13-mnist")


def check_in_page(requests: IO[str], replies: IO[str], chapter: str) -> harness.Timing:
    print(chapter, file=requests)
    seconds, points = replies.readline().split()
    return harness.Timing(float(seconds), {"points": float(points.split("/")[0])})


def make_check(chapter: str) -> harness.Timing:
    timing = harness.run_command("make", "-s", "check", f"CHAPTER={chapter}",
                                 f"BUILD={os.environ['BUILD']}")
    points = re.findall(r"^ *(\d+)/\d+ ", timing.result["output"], re.MULTILINE)
    return timing._replace(result={"points": float(points[-1])})


def main() -> None:
    driver = harness.program("tests/bench/checks")
    if not driver.exists():
        harness.skip("the book's tools are missing; run make setup-book")
        return
    with subprocess.Popen([driver], text=True, bufsize=1,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as browser:
        assert browser.stdin and browser.stdout
        for chapter in filter(lambda chapter: harness.wanted(f"Check in {chapter}"), CHAPTERS):
            ours = functools.partial(check_in_page, browser.stdin, browser.stdout, chapter)
            peer = harness.Peer("`make check`", functools.partial(make_check, chapter), 1 / 3)
            if chapter == CHAPTERS[0]:
                harness.compare(f"First Check in {chapter}, from loopback", ours,
                                [peer._replace(target=None)], {"points": 0}, 1, installed=False)
            else:
                ours()
            harness.compare(f"Check in {chapter}", ours, [peer], {"points": 0}, installed=False)


if __name__ == "__main__":
    main()
