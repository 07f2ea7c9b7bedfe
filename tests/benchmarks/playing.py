"""While playing: tap to painted frame, idleness, the heap, and the page while the solver runs."""

from contextlib import ExitStack
from statistics import median, quantiles

from support.chromium import PHONE, chromium, slow_down, wait_until_playable
from support.host import Host
from support.runtime import heap_bytes, run_python, watch_runtime
from support.sites import built_site

TWO_FRAMES_MS = 2000 / 60
ROUNDS = 20
TAP_EVERY_MS = 150
BASELINE = "bare felt (baseline)"

# The frame callback is asked for after the game's own; the message lands once that frame's
# drawing has left the main thread.
TIME_TAPS = """() => {
  window.latencies = [];
  addEventListener("pointerup", ({ timeStamp }) => {
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => latencies.push(performance.now() - timeStamp);
      port2.postMessage(null);
    });
  });
}"""
PRESS = """async ([keys, times]) => {
  for (let done = 0; done < times; done++) {
    for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
    if (done % 100 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}"""
COUNT_FRAMES = """() => {
  const ask = requestAnimationFrame;
  window.frames_asked = 0;
  window.requestAnimationFrame = (paint) => (frames_asked++, ask(paint));
}"""
COUNT_CALLS = """
from pyramid_solitaire import bridge
handle, bridge.calls = bridge.handle_event, []
bridge.handle_event = lambda *parts: (bridge.calls.append(1), handle(*parts))
"""
# The longest wait of a message that is posted again as soon as it arrives.
WATCH_BLOCKS = """() => {
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  window.longest = 0;
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (window.watching) port2.postMessage(null);
  };
  window.watching = true;
  port2.postMessage(null);
}"""


def open_game(browser, url):
    page = browser.new_context(**PHONE).new_page()
    watch_runtime(page)
    page.goto(f"{url}#deal=1")
    wait_until_playable(page)
    page.wait_for_timeout(3000)
    return page


def centre(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def timed_round(page, points, slowness):
    """It ends by undoing its moves, so the history stays at one length."""
    page.bring_to_front()
    before = int(page.text_content("[data-stat=moves]"))
    slowing = slow_down(page, slowness)
    for point in points:
        page.wait_for_timeout(TAP_EVERY_MS)
        page.touchscreen.tap(*point)
    page.wait_for_timeout(TAP_EVERY_MS)
    slowing.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    slowing.detach()
    page.evaluate(PRESS, ["u", int(page.text_content("[data-stat=moves]")) - before])
    page.wait_for_timeout(TAP_EVERY_MS)
    return page.evaluate("latencies.splice(0)")


def tap_cases(browser, url):
    """By name, a page and the points to tap on it."""
    early, late = (open_game(browser, url) for _ in range(2))
    for page, draws in ((early, 20), (late, 2020)):  # Whole passes apart: the same table.
        page.evaluate(PRESS, ["d", draws])
        page.evaluate(TIME_TAPS)
    moves = [centre(early, f"[data-place={place}]") for place in ("p22", "p28", "s", "s")]
    beside_the_peak = (centre(early, "[data-place=p22]")[0], centre(early, "[data-place=p1]")[1])
    return {
        BASELINE: (early, [beside_the_peak] * 4),
        "selecting a card": (early, [centre(early, "[data-place=p22]")] * 4),
        "showing partners": (early, [centre(early, f"[data-place=p{n}]") for n in (5, 7, 2, 12)]),
        "at move 20": (early, moves),
        "at move 2,020": (late, moves),
    }


def report_taps(browser, urls):
    """The cases take turns, so that a busy spell falls on them all."""
    cases = {
        (label, name): case
        for label, url in urls.items()
        for name, case in tap_cases(browser, url).items()
    }
    for slowness in (1, 4):
        samples = {name: [] for name in cases}
        for _ in range(ROUNDS):
            for name, (page, points) in cases.items():
                samples[name] += timed_round(page, points, slowness)
        print(f"tap to painted frame, CPU slowed {slowness}x, {ROUNDS * 4} taps each")
        for (label, name), times in samples.items():
            slower = median(times) / median(samples[label, BASELINE])
            within = sum(time <= TWO_FRAMES_MS for time in times) / len(times)
            print(
                f"  {label}{name:22} median {median(times):5.1f} ms ({slower:.1f} x baseline), "
                f"95% {quantiles(times, n=20)[-1]:5.1f} ms, within two frames {within:.0%}"
            )
    for page, _ in cases.values():
        page.context.close()


def report_idle(page):
    page.evaluate(PRESS, ["d", 1])
    page.wait_for_timeout(1000)
    page.evaluate(COUNT_FRAMES)
    run_python(page, COUNT_CALLS)
    page.wait_for_timeout(5000)
    calls = run_python(page, "from pyramid_solitaire import bridge\nlen(bridge.calls)")
    print(f"idle for 5 s: {page.evaluate('frames_asked')} frames, {calls} engine calls")


def report_heap(page):
    sizes = [heap_bytes(page)]
    for keys, times in (("d", 10_000), ("nd", 500)):
        page.evaluate(PRESS, [keys, times])
        sizes.append(heap_bytes(page))
    start, moved, dealt = (size / 2**20 for size in sizes)
    print(
        f"wasm heap: {start:.1f} MiB at the start, {moved:.1f} after 10,000 moves, "
        f"{dealt:.1f} after 500 more deals ({dealt / start:.2f} x)"
    )


def report_blocking(page):
    before = solving = 0.0
    hardest = "deal=15&passes=1"  # Still unsolved when its ten seconds are up.
    for deal in [*(f"deal={number}" for number in range(1, 21)), hardest]:
        page.evaluate(f"location.hash = 'game=double-pyramid&{deal}'")
        page.wait_for_timeout(1500)
        page.evaluate(WATCH_BLOCKS)
        page.wait_for_timeout(100)
        before = max(before, page.evaluate("longest"))
        page.keyboard.press("h")
        page.wait_for_timeout(10_000 if deal == hardest else 500)
        solving = max(solving, page.evaluate("watching = false, longest"))
    print(
        f"longest block of the page over 21 Double Pyramid hints: {solving:.0f} ms "
        f"({before:.0f} ms before asking); heap {heap_bytes(page) / 2**20:.0f} MiB"
    )


def main(against=None):
    """`against` is another commit's name and site."""
    sites = {"": built_site()} | ({f"{against[0]}: ": against[1]} if against else {})
    with ExitStack() as hosts, chromium() as browser:
        urls = {label: hosts.enter_context(Host(site)).url for label, site in sites.items()}
        report_taps(browser, urls)
        for report in (report_idle, report_heap, report_blocking):
            for label, url in urls.items():
                page = open_game(browser, url)
                print(label, end="")
                report(page)
                page.context.close()
