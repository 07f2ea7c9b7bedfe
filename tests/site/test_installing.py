"""Installed outside the checkout, the command serves and exports the game with no Node."""

import re
import subprocess
import sys

import pytest

from browser.player import Player
from pyramid_solitaire.builder.workspace import program_in
from pyramid_solitaire.hosting.folder import read_site
from support.sites import copy_checkout, linked_checkout


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert result.returncode == 0, result.stdout + result.stderr


def from_wheel(folder):
    checkout = linked_checkout(folder / "checkout")
    run(sys.executable, "-m", "pip", "wheel", "--wheel-dir", folder, checkout, cwd=folder)
    (wheel,) = folder.glob("*.whl")
    return wheel


def from_git(folder):
    checkout = copy_checkout(folder / "checkout")
    git = ["git", "-C", checkout, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Snapshot")
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_the_installed_command_exports_and_serves_the_game(new_page, tmp_path, source):
    environment = tmp_path / "environment"
    run(sys.executable, "-m", "venv", environment)
    run(program_in(environment, "pip"), "install", source(tmp_path), cwd=tmp_path)
    (tmp_path / "checkout").rename(tmp_path / "gone")
    command = program_in(environment, "pyramid-solitaire")
    bare = {"cwd": tmp_path, "env": {"PATH": str(command.parent)}}

    for _ in range(2):
        run(command, "export", "exported", **bare)
    assert {"index.html", "pyramid-solitaire.html"} <= read_site(tmp_path / "exported").keys()
    one_file = tmp_path / "exported" / "pyramid-solitaire.html"
    Player(new_page()).open(one_file.as_uri()).expect_state("playing")

    play = [command, "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(play, stdout=subprocess.PIPE, text=True, **bare) as process:
        try:
            url = re.search(r"http://\S+", process.stdout.readline())[0]
            Player(new_page()).open(url).expect_state("playing")
        finally:
            process.terminate()
