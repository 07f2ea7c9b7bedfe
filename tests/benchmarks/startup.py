"""How soon the table is painted and playable, beside stock loadPyodide(), and what is sent."""

import os
import shutil
from collections import defaultdict
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import sync_playwright

from pyramid_solitaire.builder.workspace import NODE_MODULES, scratch_folder
from support.chromium import launch_options, wait_until_kept_offline, wait_until_playable
from support.host import Host
from support.sites import built_site

ROUNDS = 7
SETTLE_MS = 1500
STOCK = "stock loadPyodide()"
TARGETS = {
    STOCK: None,
    "table painted, first visit": 0.1,
    "saved table painted, later visit": 0.1,
    "playable, first visit": 0.5,
    "playable, later visit": 0.35,
    "playable, one file": None,
}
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
"""


@contextmanager
def opened_browser(playwright, profile):
    """A new browser process, so that only what is on disk carries over between visits."""
    context = playwright.chromium.launch_persistent_context(
        profile, viewport={"width": 390, "height": 844}, **launch_options()
    )
    context.add_init_script(STOPWATCH)
    page = context.pages[0]
    page.wait_for_timeout(SETTLE_MS)
    yield page
    context.close()


def visit(page, url):
    page.goto(url, wait_until="commit")
    # Rare polling takes little from the start-up being timed.
    page.wait_for_function("() => globalThis.times?.playable", polling=250, timeout=120_000)
    wait_until_playable(page)
    page.wait_for_timeout(200)
    return page.evaluate("times")


def one_round(playwright, stock, game, one_file):
    """Milliseconds by figure, and the bytes of the first visit."""
    with scratch_folder() as profiles:
        with opened_browser(playwright, profiles / "stock") as page:
            baseline = visit(page, stock.url)
        game.sent.clear()
        with opened_browser(playwright, profiles / "game") as page:
            first = visit(page, game.url)
            wait_until_kept_offline(page)
            page.click("[data-place=s]")
            page.wait_for_timeout(SETTLE_MS)
        sent = sum(size for _, size in game.sent)
        with opened_browser(playwright, profiles / "game") as page:
            later = visit(page, game.url)
        with opened_browser(playwright, profiles / "file") as page:
            from_file = visit(page, one_file.as_uri())
    times = (
        baseline["playable"],
        first["painted"],
        max(later["painted"], later["cards"]),
        first["playable"],
        later["playable"],
        from_file["playable"],
    )
    return dict(zip(TARGETS, times, strict=True)), sent


def verdict(figure, target, unit=""):
    return f"≤ {target}{unit}: {'met' if figure <= target else 'MISSED'}" if target else ""


def main():
    site = built_site()
    one_file = site / "pyramid-solitaire.html"
    samples = defaultdict(list)
    with scratch_folder() as folder, sync_playwright() as playwright:
        shutil.copytree(NODE_MODULES / "pyodide", folder, dirs_exist_ok=True)
        (folder / "index.html").write_text(STOCK_PAGE)
        with Host(folder, compress=True) as stock, Host(site, compress=True) as game:
            # The first round only warms the hosts' gzip and the system's file cache.
            _, sent = one_round(playwright, stock, game, one_file)
            for _ in range(ROUNDS):
                for figure, time in one_round(playwright, stock, game, one_file)[0].items():
                    samples[figure].append(time)

    print(f"Median of {ROUNDS} rounds, on {os.cpu_count()} cores.\n")
    print("| figure | median | range | × stock | target |\n|---|---|---|---|---|")
    for figure, times in samples.items():
        ratio = median(times) / median(samples[STOCK])
        spread = f"{min(times):.0f}–{max(times):.0f} ms"
        met = verdict(ratio, TARGETS[figure])
        print(f"| {figure} | {median(times):.0f} ms | {spread} | {ratio:.3f} | {met} |")
    sizes = (("first visit, gzipped", sent, 5.4), ("one file", one_file.stat().st_size, 8))
    for figure, size, target in sizes:
        print(f"| {figure} | {size / 1e6:.2f} MB | | | {verdict(size / 1e6, target, ' MB')} |")
