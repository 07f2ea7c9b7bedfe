"""How soon the game is playable, beside stock Pyodide, and its size."""

import shutil
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from statistics import median

from playwright.sync_api import sync_playwright

from pyramid_solitaire.builder.runtime import PYODIDE
from pyramid_solitaire.builder.workspace import scratch_folder
from support.chromium import (
    PHONE,
    launch_options,
    slow_down,
    wait_until_kept_offline,
    wait_until_playable,
)
from support.host import Host
from support.sites import built_site

ROUNDS = 7
SETTLE_MS = 1500
SLOW_LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": -1}
STOCK_PAGE = """<!doctype html><body data-state="loading"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.state = "playing";
</script>"""

# Times count from the start of navigation. A task queued from a frame runs once it is painted.
STOPWATCH = """
globalThis.times = {};
new MutationObserver(() => {
  const state = document.body?.dataset.state;
  if (state && state !== "loading") times.playable ??= performance.now();
  if (!times.dealt && document.querySelector("[data-card]")) {
    times.dealt = true;
    requestAnimationFrame(() =>
      scheduler.postTask(() => (times.cards = performance.now()), { priority: "user-blocking" }));
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
new PerformanceObserver((list) => {
  times.painted ??= list.getEntriesByName("first-contentful-paint")[0]?.startTime;
}).observe({ type: "paint", buffered: true });
globalThis.blocks = [];
new PerformanceObserver((list) => blocks.push(...list.getEntries())).observe({ type: "longtask" });
"""
# The browser reports no task under 50 ms.
RESULTS = """() => {
  const before = ({ startTime }) => startTime < times.playable;
  const fetched = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const meanwhile = blocks.filter((task) => before(task) && task.startTime >= times.cards);
  return {
    ...times,
    sent: fetched.filter(before).reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000,
    block: Math.max(0, ...meanwhile.map(({ duration }) => duration)),
  };
}"""


@contextmanager
def phone(playwright, profile, slow=False):
    """A new browser process, so that only what is on disk carries over between visits."""
    context = playwright.chromium.launch_persistent_context(profile, **PHONE, **launch_options())
    context.add_init_script(STOPWATCH)
    page = context.pages[0]
    page.wait_for_timeout(SETTLE_MS)
    if slow:
        devtools = slow_down(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
    yield page
    context.close()


def visit(page, url):
    page.goto(url, wait_until="commit")
    # Rare polling takes little from the start-up being timed.
    page.wait_for_function("() => globalThis.times?.playable", polling=250, timeout=120_000)
    wait_until_playable(page)
    page.wait_for_timeout(200)
    return page.evaluate(RESULTS)


def only_visit(playwright, url, slow=False):
    with scratch_folder() as profile, phone(playwright, profile, slow) as page:
        return visit(page, url)


def two_visits(playwright, url, slow=False):
    with scratch_folder() as profile:
        with phone(playwright, profile, slow) as page:
            first = visit(page, url)
            wait_until_kept_offline(page)
            page.tap("[data-place=s]")
            page.wait_for_timeout(SETTLE_MS)
            first["stored"] = page.evaluate("navigator.storage.estimate()")["usage"] / 1000
        with phone(playwright, profile, slow) as page:
            return first, visit(page, url)


def one_round(playwright, site, compressing, plain):
    """Each figure's name, unit and value."""
    slow_first, slow_later = two_visits(playwright, compressing.url, slow=True)
    uncompressed = only_visit(playwright, plain.url, slow=True)
    first, later = two_visits(playwright, compressing.url)
    one_file = site / "pyramid-solitaire.html"
    return [
        ("slow phone, first visit", "ms", slow_first["playable"]),
        ("slow phone, first visit, host does not compress", "ms", uncompressed["playable"]),
        ("slow phone, later visit", "ms", slow_later["playable"]),
        ("first visit", "ms", first["playable"]),
        ("later visit", "ms", later["playable"]),
        ("one file", "ms", only_visit(playwright, one_file.as_uri())["playable"]),
        ("table painted, first visit", "ms", first["painted"]),
        ("saved table painted, later visit", "ms", max(later["painted"], later["cards"])),
        ("longest block while a saved table shows", "ms", later["block"]),
        ("before playable", "kB", slow_first["sent"]),
        ("before playable, host does not compress", "kB", uncompressed["sent"]),
        ("stored on the device", "kB", first["stored"]),
        ("the one file", "kB", one_file.stat().st_size / 1000),
    ]


def main(against=None):
    """`against` is another commit's name and site."""
    sites = dict(filter(None, [(None, built_site()), against]))
    samples, stock_times = defaultdict(lambda: defaultdict(list)), []
    with scratch_folder() as folder, sync_playwright() as playwright, ExitStack() as running:
        shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
        (folder / "index.html").write_text(STOCK_PAGE)

        def hosted(site, compress):
            host = running.enter_context(Host(site, compress=compress))
            only_visit(playwright, host.url)  # Warms its gzip and the system's file cache.
            return host

        stock = hosted(folder, True)
        hosts = {name: (hosted(site, True), hosted(site, False)) for name, site in sites.items()}
        for _ in range(ROUNDS):
            stock_times.append(only_visit(playwright, stock.url)["playable"])
            for name, site in sites.items():
                for figure, unit, value in one_round(playwright, site, *hosts[name]):
                    samples[figure, unit][name].append(value)

    print(f"{ROUNDS} rounds. Times are until playable, or painted.")
    print(f"Stock loadPyodide(), unslowed: {median(stock_times):.0f} ms.\n")
    headings = ["figure", "median", "range", "× stock", *([f"× {against[0]}"] if against else [])]
    print(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for (figure, unit), values in samples.items():
        ours = values[None]
        cells = [figure, f"{median(ours):.0f} {unit}", f"{min(ours):.0f}–{max(ours):.0f}"]
        unslowed = unit == "ms" and not figure.startswith("slow")
        cells.append(ratio(ours, stock_times) if unslowed else "")
        if against:
            cells.append(ratio(ours, values[against[0]]))
        print(f"| {' | '.join(cells)} |")


def ratio(values, baseline):
    return f"{median(values) / median(baseline):.2f}" if median(baseline) else ""
