"""While playing: tap to painted frame, idleness, the heap, and the page while the solver runs."""

from statistics import median, quantiles

from support.chromium import chromium, wait_until_playable
from support.host import Host
from support.runtime import heap_bytes, run_python, watch_runtime
from support.sites import built_site

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TWO_FRAMES_MS = 2000 / 60
ROUNDS = 25
TAP_EVERY_MS = 300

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
apply, bridge.calls = bridge.Door._apply, []
bridge.Door._apply = lambda door, event: (bridge.calls.append(1), apply(door, event))
"""
IS_SOLVING = "from pyramid_solitaire import bridge\nbridge.handle.__self__.session.job is not None"
# The longest wait of a message that is posted again as soon as it arrives.
WATCH_BLOCKS = """() => {
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  window.longest = 0;
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (window.watching) setTimeout(() => port2.postMessage(null));
  };
  window.watching = true;
  port2.postMessage(null);
}"""


def open_game(browser, url, link):
    page = browser.new_context(**PHONE, device_scale_factor=3).new_page()
    watch_runtime(page)
    page.goto(f"{url}#{link}")
    wait_until_playable(page)
    page.wait_for_timeout(3000)
    return page


def centre(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def timed_taps(page, points):
    """Each round ends by undoing its moves, so the history stays at one length."""
    slowing = page.context.new_cdp_session(page)
    slowing.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate("latencies.length = 0")
    for _ in range(ROUNDS):
        before = int(page.text_content("[data-stat=moves]"))
        for point in points:
            page.touchscreen.tap(*point)
            page.wait_for_timeout(TAP_EVERY_MS)
        page.evaluate(PRESS, ["u", int(page.text_content("[data-stat=moves]")) - before])
        page.wait_for_timeout(2 * TAP_EVERY_MS)
    slowing.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return page.evaluate("latencies")


def report_taps(page):
    page.evaluate(TIME_TAPS)
    moves = [centre(page, f"[data-place={place}]") for place in ("p22", "p28", "s", "s")]
    samples = {"bare felt (baseline)": timed_taps(page, [(30, 140)] * 4)}
    for move, draws in ((20, 20), (2000, 1980)):
        page.evaluate(PRESS, ["d", draws])
        page.wait_for_timeout(1000)
        samples[f"at move {move:,}"] = timed_taps(page, moves)
    print(f"tap to painted frame, CPU slowed 4x, {ROUNDS * 4} taps each")
    for name, times in samples.items():
        ratio = median(times) / median(samples["bare felt (baseline)"])
        within = sum(time <= TWO_FRAMES_MS for time in times) / len(times)
        print(
            f"  {name:22} median {median(times):5.1f} ms ({ratio:.1f} x baseline), "
            f"95% {quantiles(times, n=20)[-1]:5.1f} ms, within two frames {within:.0%}"
        )


def report_idle(page):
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
    longest = {"before asking": 0.0, "solving": 0.0}
    for deal in range(1, 61):
        page.evaluate(f"location.hash = 'game=double-pyramid&deal={deal}&goal=all'")
        page.wait_for_timeout(1200)
        page.evaluate(WATCH_BLOCKS)
        page.wait_for_timeout(100)
        longest["before asking"] = max(longest["before asking"], page.evaluate("longest"))
        page.evaluate(PRESS, ["h", 1])
        while run_python(page, IS_SOLVING):
            page.wait_for_timeout(500)
        page.wait_for_timeout(50)
        longest["solving"] = max(longest["solving"], page.evaluate("watching = false, longest"))
    print(
        f"longest block of the page over 60 Double Pyramid hints: {longest['solving']:.0f} ms "
        f"({longest['before asking']:.0f} ms before asking); "
        f"heap {heap_bytes(page) / 2**20:.0f} MiB"
    )


def main():
    with Host(built_site()) as host, chromium() as browser:
        page = open_game(browser, host.url, "deal=1")
        report_taps(page)
        report_idle(page)
        page.context.close()
        for report in (report_heap, report_blocking):
            page = open_game(browser, host.url, "deal=1")
            report(page)
            page.context.close()
