"""Neither form of the game can reach another origin, or run a script that it did not ship."""

import pytest

from browser.player import Player
from support.host import Host

ATTEMPTS = """async (elsewhere) => {
  const blocked = new Set();
  addEventListener("securitypolicyviolation", (event) => blocked.add(event.effectiveDirective));
  const add = (tag, properties) =>
    document.body.append(Object.assign(document.createElement(tag), properties));
  add("img", { src: elsewhere });
  add("script", { src: elsewhere });
  add("script", { textContent: "self.injected = true" });
  add("link", { rel: "stylesheet", href: elsewhere });
  add("iframe", { src: elsewhere });
  await fetch(elsewhere, { mode: "no-cors" }).catch(() => {});
  for (let tries = 0; blocked.size < 5 && tries < 100; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return [...blocked].sort();
}"""


@pytest.mark.parametrize("form", ["hosted", "one file"])
def test_the_policy_blocks_other_origins_and_foreign_scripts(browser, site, site_url, form):
    url = site_url if form == "hosted" else (site / "pyramid-solitaire.html").as_uri()
    with Host(site) as elsewhere, browser.new_context() as context:
        page = Player(context.new_page()).open(url).page
        blocked = page.evaluate(ATTEMPTS, elsewhere.url)
        assert page.evaluate("self.injected") is None
    assert blocked == ["connect-src", "frame-src", "img-src", "script-src-elem", "style-src-elem"]
    assert elsewhere.sent == []
