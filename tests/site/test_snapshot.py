"""The page resumes Python from a snapshot that the build took, on any device."""

import time

import pytest

from browser.player import Player
from pyramid_solitaire.builder.runtime import take_snapshot
from pyramid_solitaire.builder.workspace import WEB, BuildError, run
from support.runtime import run_python, watch_runtime

# Pyodide's own script calls C functions through a wasm-gc module, which crashes iOS 18.
WATCH_INSTANCES = """
self.instances = [];
const note = (made) => (instances.push(Object.keys((made.instance ?? made).exports)), made);
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = (...parts) => instantiate(...parts).then(note);
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, parts) => note(new Instance(...parts)),
});
"""
SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
MAC = "Macintosh; Intel Mac OS X 10_15_7"


@pytest.mark.parametrize(
    ("system", "platform", "touch_points"),
    [
        ("iPhone; CPU iPhone OS 18_3 like Mac OS X", "iPhone", 5),
        ("iPad; CPU OS 18_3 like Mac OS X", "iPad", 5),
        (MAC, "MacIntel", 5),
        (MAC, "MacIntel", 0),
    ],
    ids=["iPhone", "iPad", "iPad posing as a Mac", "Mac"],
)
def test_no_device_gets_the_wasm_gc_trampoline(new_page, site_url, system, platform, touch_points):
    page = new_page(user_agent=f"Mozilla/5.0 ({system}) {SAFARI}")
    for name, value in {"platform": platform, "maxTouchPoints": touch_points}.items():
        page.add_init_script(f"Object.defineProperty(navigator, '{name}', {{value: {value!r}}})")
    page.add_init_script(f"{{{WATCH_INSTANCES}}}")
    watch_runtime(page)
    Player(page).open(site_url).expect_state("playing")
    (python,) = page.evaluate("instances")
    assert "PyObject_CallOneArg" in python
    # C functions of one, two and three arguments.
    assert run_python(page, "['a'.upper(), 'ab'.removeprefix('a'), max([1, 2])]") == ["A", "b", 2]


def test_python_has_clocks_randomness_and_room_to_grow_but_no_files(new_page, site_url):
    page = new_page()
    watch_runtime(page)
    Player(page).open(site_url)
    assert run_python(page, "import time\ntime.time()") == pytest.approx(time.time(), abs=60)
    for moment in (0, -86_401, 1_835_481_599, 1_861_919_999):
        found = run_python(page, f"import time\ntime.gmtime({moment})")
        assert found == list(time.gmtime(moment))
    clock = "import time\ntime.perf_counter() * 1000"
    assert run_python(page, clock) <= page.evaluate("performance.now()") + 1
    assert run_python(page, "import os\nlen(set(os.urandom(100_000)[-10_000:]))") == 256
    assert run_python(page, "len(bytes(50_000_000))") == 50_000_000
    with pytest.raises(RuntimeError, match="MemoryError"):
        run_python(page, "bytes(2_140_000_000)")
    with pytest.raises(RuntimeError, match="OSError"):
        run_python(page, "open('/lib/application.zip')")
    player = Player(page)
    player.tap("s")
    player.expect_stat("moves", 1)


CHARACTER_FACTS = """[
    [c.upper(), c.casefold(), c.isalpha(), c.isspace(), c.isprintable(), c.isdecimal() and int(c)]
    for c in "éßİяΩ٣३７札ト♠№\\xa0\\u3000\\u200b\\U0001f0a1"
]"""


def test_text_is_read_as_on_cpython_without_the_erased_tables(new_page, site_url):
    page = new_page()
    watch_runtime(page)
    Player(page).open(site_url)
    assert run_python(page, CHARACTER_FACTS) == eval(CHARACTER_FACTS)
    with pytest.raises(RuntimeError, match="ModuleNotFoundError"):
        run_python(page, "import unicodedata")


def test_deals_stay_random(new_page, site_url):
    deals = []
    for _ in range(2):
        player = Player(new_page()).open(site_url)
        player.button("New").click()
        deals.append(player.cards())
    assert deals[0] != deals[1]


@pytest.fixture
def snapshot_of(site):
    return lambda source: take_snapshot({"sample.py": source.encode()})


def test_it_holds_the_library_modules_that_are_imported_and_no_others(snapshot_of):
    sign = b"Invalid literal for Fraction"
    assert sign in snapshot_of("from fractions import Fraction")
    assert sign not in snapshot_of("def half(): ...")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("import os; SEED = os.urandom(8)", "drew random bytes"),
        ("import _codecs_jp", "needs _codecs_jp"),
        ("import unicodedata", "needs unicodedata"),
        ("1 / 0", "(?s)Traceback.*sample.py.*ZeroDivisionError"),
    ],
)
def test_an_import_that_cannot_be_shipped_stops_the_build(snapshot_of, source, reason):
    with pytest.raises(BuildError, match=reason):
        snapshot_of(source)


# A memory of 64 KiB: constants, then the stack from 0x8000, then the heap from 0x9000. At 0x100 is
# a character map named "big5", whose index at 0x1000 has two rows of four cells, from 0x2000.
TIDYING = """
import { eraseCharacterMap, eraseUnreadTables, wipeFreeMemory, withoutStack } from "%s";
const memory = new WebAssembly.Memory({ initial: 1 });
const [bytes, words] = [new Uint8Array(memory.buffer), new Uint32Array(memory.buffer)];
words[1] = 0xa000;
words.set([0x200, 0x1000, 0], 0x100 / 4);
bytes.set(Buffer.from("big5"), 0x200);
words.set([0x2000, 0x0300, 0x2008, 0x0300], 0x1000 / 4);
bytes.fill(7, 0x2000, 0x2011);
const free = [0x9000];
const c = {
  memory, free() {}, malloc: () => free.pop() ?? 0xa000, emscripten_get_sbrk_ptr: () => 4,
  emscripten_stack_get_end: () => 0x8000, emscripten_stack_get_base: () => 0x9000,
  emscripten_stack_get_current: () => 0x9000,
  PyCapsule_GetPointer: () => 0x100, PyCapsule_GetName() {},
};
%s;
wipeFreeMemory(c);
const snapshot = withoutStack(c);
eraseCharacterMap(c, "big5", 0, snapshot);
console.log(snapshot.length, snapshot.indexOf(7));
"""


def tidy(change):
    script = TIDYING % ((WEB / "tools" / "memory.js").as_uri(), change)
    return run("node", "--input-type=module", stdin=script.encode()).decode().split()


def test_tidying_the_memory_erases_the_stack_and_the_maps_cells_and_no_more():
    assert tidy("") == [str(0x9000), str(0x2010)]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("eraseUnreadTables(bytes)", "tables of unicodedata are not where they were"),
        ("words[1] = 0x8800", "does not lie below the heap"),
        ("c.emscripten_stack_get_current = () => 0x8800", "not empty"),
        ("free.push(0x400)", "outside the heap"),
        ("words.set([0x1000, 0x200], 0x100 / 4)", "not laid out"),
        ("words[0x1008 / 4] = 0x3000", "not laid out"),
        ("words.set([0x9000, 0x0300, 0], 0x1000 / 4)", "not laid out"),
    ],
)
def test_a_memory_laid_out_otherwise_stops_the_build(change, complaint):
    with pytest.raises(BuildError, match=complaint):
        tidy(change)
