"""The npm package, from its packed tarball."""

import gzip
import io
import json
import runpy
import shutil
import zipfile
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

import plaguecore as pc
from plaguecore.audit.seals import verifies
from plaguecore.service import Service
from tests.service.calls import script
from tests.support import GAMES
from tests.web.packed import ROOT, WEB, node, run
from tests.web.static import hosted

HERE = Path(__file__).parent
EXAMPLES = ROOT / "docs/examples"


def test_the_example_passes_tsc_and_a_wrong_field_fails(installed):
    shutil.copy(HERE / "typed.ts", installed)
    run("npx", "--no", "--", "tsc", "--strict", cwd=installed)


def test_pyodide_answers_as_the_service_does_and_the_client_works_on_both(installed):
    service, requests, expected = Service(), [], []
    for game in GAMES:
        # One engine runs all four scripts, so each one's tables are numbered after the last's.
        before = service._opened
        for asked, _ in script(game):
            if table := asked["params"].get("table"):
                asked = asked | {
                    "params": asked["params"] | {"table": f"t{int(table[1:]) + before}"}
                }
            response = service.call(asked)
            error = response.get("error")
            refusal = error and {"code": error["data"]["code"], "message": error["message"]}
            requests.append(asked), expected.append(refusal or response["result"])
    shutil.copy(HERE / "under_node.js", installed)
    responses = json.loads(node("under_node.js", cwd=installed, input=json.dumps(requests)))
    for asked, response, wanted in zip(requests, responses, expected, strict=True):
        assert response == wanted, asked["method"]


def test_the_bundle_is_small_and_holds_only_what_a_page_needs(installed):
    packed = (installed / "node_modules/plaguecore/dist/engine.bin").read_bytes()
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(packed))).namelist()
    assert len(packed) < 1_480_000  # with our JavaScript, 1.5 MB
    assert not [name for name in names if name.startswith(("plaguecore/testing", "plaguecli"))]
    assert len([name for name in names if name.startswith("licenses/")]) == 5


CLICK_THROUGH = """async () => {
  const prompt = document.querySelector("#prompt"), answers = document.querySelector("#answers");
  let clicks = 0;
  for (let quiet = 0; quiet < 3000 && prompt.textContent !== window.over; quiet++) {
    if (answers.firstChild) {
      answers.firstChild.click();
      [clicks, quiet] = [clicks + 1, 0];
    }
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return { clicks, prompt: prompt.textContent };
}"""
# Only the answers show that the game is over, whatever its sentences are.
LISTEN = """window.Worker = class extends Worker { constructor(...given) {
  super(...given);
  this.addEventListener("message", ({ data }) => {
    if (typeof data === "string") window.over ||= JSON.parse(data).result?.outcome;
  });
}}"""


def test_the_built_page_plays_a_whole_game_and_asks_no_other_origin(installed, visit):
    with hosted(installed / "dist") as address:
        page = visit("about:blank")
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        page.add_init_script(LISTEN)
        page.goto(address)
        page.wait_for_selector("#answers button", timeout=90_000)
        played = page.evaluate(CLICK_THROUGH)
        assert played["clicks"] > 35  # half of the tiles, at least
        assert played["prompt"] == page.evaluate("over")
        assert page.locator("#board svg").count()
    assert any(url.endswith(".wasm") for url in asked)
    assert [url for url in asked if not url.startswith(address)] == []
    assert page.problems == []


UNBUNDLED = """const { local } = await import("/node_modules/plaguecore/index.js");
const engine = await local();"""
THINK = """const table = await engine.new({ game: "carcassonne", players: 2, seed: 1 });
let frames = 0, thinking = true;
const frame = () => thinking && (frames++, requestAnimationFrame(frame));
const move = table.bot(0, "search");
requestAnimationFrame(frame);
await table.play(0, [await move]);
thinking = false;
return frames;"""


def test_without_a_bundler_the_page_goes_on_drawing_while_a_bot_thinks(installed, visit):
    with hosted(installed) as address:
        page = visit(f"{address}package.json")
        assert page.evaluate(f"async () => {{ {UNBUNDLED} {THINK} }}") > 2


@pytest.mark.parametrize(
    ("stem", "suffix"),
    [("engine", ".bin"), ("pyodide.asm", ".wasm"), ("python_stdlib", ".zip"), ("worker", ".js")],
)
def test_a_missing_file_is_named(installed, visit, tmp_path, stem, suffix):
    without = shutil.ignore_patterns(f"{stem}-*{suffix}")
    with hosted(shutil.copytree(installed / "dist", tmp_path / "dist", ignore=without)) as address:
        page = visit("about:blank")
        with page.expect_event("pageerror", timeout=90_000) as caught:
            page.goto(address)
    assert f"{stem}{suffix} could not be loaded" in caught.value.message


def test_the_bundle_judges_signatures_as_cryptography_does():
    own = runpy.run_path(str(WEB / "packing/in_pyodide/ed25519.py"))
    for number in range(12):
        private = Ed25519PrivateKey.from_private_bytes(bytes([number]) * 32)
        good = private.public_key().public_bytes_raw(), private.sign(b"link"), b"link"
        assert own["verifies"](*good)
        s = int.from_bytes(good[1][32:], "little") + own["_ORDER"]
        cases = [(good[0], good[1][:32] + s.to_bytes(32, "little"), good[2])]
        for part in range(3):
            spoilt = [bytearray(each) for each in good]
            spoilt[part][number * 5 % len(good[part])] ^= 1 << number % 8
            cases.append(tuple(map(bytes, spoilt)))
        assert [own["verifies"](*each) for each in cases] == [verifies(*each) for each in cases]


def test_the_examples_are_short():
    def lines(*paths):
        return sum(len(path.read_text("utf-8").splitlines()) for path in paths)

    assert lines(*(EXAMPLES / "browser").iterdir()) < 60
    assert lines(EXAMPLES / "client.pl") < 40


def test_the_perl_client_plays_a_game_to_its_end():
    *_, outcome, code = run("perl", EXAMPLES / "client.pl").stdout.splitlines()
    game = pc.from_share(code)
    assert game.result
    assert outcome == game.describe(game.result)


def test_pyodide_can_be_somewhere_else(installed, visit):
    with hosted(installed) as address:
        elsewhere = UNBUNDLED.replace("local()", 'local({ pyodide: "/vendor" })')
        with pytest.raises(Exception, match=f"could not be loaded from {address}vendor/pyodide"):
            visit(f"{address}package.json").evaluate(f"async () => {{ {elsewhere} }}")
