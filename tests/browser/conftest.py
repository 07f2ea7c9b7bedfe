import pytest
from player import LAPTOP, PHONE, Player


@pytest.fixture
def phone(new_page, site_url):
    """`phone(link, **context_options)`: the game, up and played by touch."""
    return lambda link="", **more: Player(new_page(**PHONE | more), touch=True).open(site_url, link)


@pytest.fixture
def laptop(new_page, site_url):
    return lambda link="", **more: Player(new_page(**LAPTOP | more)).open(site_url, link)
