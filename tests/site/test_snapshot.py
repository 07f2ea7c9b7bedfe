"""Later visits resume Python from a snapshot made on the device, or else start it afresh."""

import json
from pathlib import Path

import engine_tour
import pytest

from browser.player import Player
from support.chromium import eventually, wait_until_kept_offline
from support.runtime import run_python, watch_runtime

# Python draws this secret anew each time it starts, so only a snapshot repeats it.
SECRET = "hash('secret')"
REWRITE = """async (how) => {
  const cache = await caches.open((await caches.keys())[0]);
  const response = await cache.match("python-snapshot");
  const headers = new Headers(response.headers);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (how === "damaged") bytes[bytes.length - 1] ^= 1;
  if (how === "from another browser") headers.set("Browser", "another");
  if (how === "unable to run") {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes.fill(255)));
    headers.set("Sha256", btoa(String.fromCharCode(...digest)));
  }
  await cache.put("python-snapshot", new Response(bytes, { headers }));
  return headers.get("Sha256");
}"""
STORED_HASH = "async () => (await caches.match('python-snapshot')).headers.get('Sha256')"


@pytest.fixture
def player(new_page, site_url):
    page = new_page()
    watch_runtime(page)
    player = Player(page).open(site_url)
    wait_until_kept_offline(page)
    return player


def secret_after_reload(player):
    player.reload()
    player.expect_state("playing")
    return run_python(player.page, SECRET)


def test_a_resumed_python_answers_as_cpython_does(player):
    assert run_python(player.page, SECRET) == secret_after_reload(player)
    tour = Path(engine_tour.__file__).read_text(encoding="utf-8")
    log = run_python(player.page, f"{tour}\nevery_event()")
    assert log == json.loads(json.dumps(engine_tour.every_event()))


def test_new_stays_random(player):
    deals = []
    for _ in range(2):
        player.reload()
        player.button("New").click()
        deals.append(player.cards())
    assert deals[0] != deals[1]


@pytest.mark.parametrize("how", ["damaged", "from another browser", "unable to run"])
def test_a_bad_snapshot_gives_way_to_a_cold_start_and_is_replaced(player, how):
    first = run_python(player.page, SECRET)
    bad = player.page.evaluate(REWRITE, how)
    cold = secret_after_reload(player)
    assert cold != first
    eventually(player.page, f"async () => await ({STORED_HASH})() !== '{bad}'", True)
    assert secret_after_reload(player) == cold
