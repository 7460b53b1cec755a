"""The committed mode, against the format's formulas worked out with hashlib and msgpack alone."""

import hashlib
import hmac
import json
import pickle
import stat

import msgpack
import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.testing import setups
from tests.audit.events import PHRASES, PLAYERS, codes, committed, forged, played, secret
from tests.support import GAMES, entries
from tests.toy import DECK, Fleas

SECRET = secret(1)


def h(*parts):
    return hashlib.sha256(msgpack.packb(parts)).digest()


KEY = h("plaguecore-key", SECRET, PHRASES)


def draw(stream, n, options):
    digest = hashlib.sha256(KEY + stream.encode() + b"\0" + n.to_bytes(8, "big")).digest()
    return options[int.from_bytes(digest, "big") % len(options)]


def check(log, **demands):
    return pc.validate(pc.dumps(log) if isinstance(log, pc.Game) else log, Fleas, **demands)


@pytest.mark.parametrize("game", GAMES)
def test_the_commitment_is_the_formats_formula(game):
    made = pc.commit(game, PLAYERS, secret=SECRET)
    header = entries(pc.dumps(pc.new(game, PLAYERS, secret=SECRET, phrases=PHRASES)))[0]
    terms = game, header["revision"], header["pack"]["digest"], PLAYERS, header["options"]
    due = h("plaguecore-commitment", SECRET, *terms).hex()
    assert made.commitment == due
    assert header["chance"] == {"mode": "committed", "commitment": due, "phrases": [*PHRASES]}


def test_every_draw_is_the_formats_formula():
    game = committed(options={"goal": 100})
    for turn in range(10):
        game = game.play(turn % 2, "roll")
    assert game.steps[0].draws[0] == ("deck", draw("deck", 0, DECK))
    dice = [step.draws[0][1] for step in game.steps[1:]]
    assert dice == [draw("die", n, range(1, 7)) for n in range(10)]


def test_a_receipt_is_the_formats_formula():
    game = played(committed(), 3)
    link = pc.dumps(game)[-32:]
    assert pc.receipt(game) == hmac.new(KEY, b"plaguecore-receipt" + link, "sha256").hexdigest()


def test_each_commit_has_a_secret_of_its_own():
    assert len({pc.commit(Fleas).secret for _ in range(5)}) == 5


def test_a_running_game_survives_a_restart_with_the_secrets_file(here):
    pc.commit(Fleas, PLAYERS, options={"goal": 30}, table=7).save("7.secret")
    assert stat.S_IMODE((here / "7.secret").stat().st_mode) == 0o600
    game = played(pc.new_committed("7.secret", PHRASES), 3)
    assert (game.players, game.options["goal"], game.meta) == (PLAYERS, 30, {"table": "7"})
    pc.save(game, "7.plog")
    with pytest.raises(pc.UsageError, match="secret"):
        played(pc.load("7.plog"), 1)
    resumed = pc.load("7.plog", secret=pc.read_secret("7.secret"))
    assert play_out(resumed, seed=1) == play_out(game, seed=1)


def test_the_reveal_proves_the_luck():
    game = play_out(committed())
    assert check(game).luck == "possible"
    revealed = pc.reveal(pc.loads(pc.dumps(game), Fleas), [secret(2), SECRET])
    assert entries(pc.dumps(revealed))[-1] == {"kind": "reveal", "secret": SECRET}
    assert (check(revealed).ok, check(revealed).luck) == (True, "proven")
    assert pc.reveal(revealed, SECRET) is revealed


@pytest.mark.parametrize(
    ("game", "code"),
    [
        (committed(2), "wrong_secret"),
        (committed().seen_by(0), "seat_game"),
        (pc.new(Fleas), "not_committed"),
    ],
)
def test_what_cannot_be_revealed(game, code):
    with pytest.raises(pc.UsageError) as refusal:
        pc.reveal(game, SECRET)
    assert refusal.value.code == code


def test_a_committed_game_refuses_a_reseed_and_an_undo_across_a_draw():
    game = committed().play(0, "roll").play(1, "creep 1")
    for refused in lambda: game.reseed(1), lambda: game.undo(2):
        with pytest.raises(pc.UsageError, match="committed"):
            refused()
    assert check(game.undo(seat=1).reveal()).ok


def _honest(game):
    host = played(pc.new(game, PLAYERS, secret=SECRET, phrases=PHRASES), 30)
    published = {"commitment": pc.commit(game, PLAYERS, secret=SECRET).commitment}
    return host, published | {"phrases": PHRASES}


OTHER_OPTIONS = {
    "black-death": {"mutations": True},
    "carcassonne": {"inns_cathedrals": True},
    "iberia": {"epidemics": 5},
    "orleans": {"plague": False},
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("change", ["secret", "players", "options", "phrases"])
def test_a_host_who_plays_on_other_terms_than_published_is_caught(game, change):
    host, published = _honest(game)
    assert pc.validate(pc.dumps(host.reveal()), **published, receipts=pc.receipt(host)).ok
    other = {
        "secret": secret(2),
        "players": PLAYERS[::-1],
        "options": OTHER_OPTIONS[game],
        "phrases": ("salt", "Pepper"),
    }
    terms = {"players": PLAYERS, "secret": SECRET, "phrases": PHRASES, change: other[change]}
    cheat = played(pc.new(game, **terms), 5).reveal()
    report = pc.validate(pc.dumps(cheat), **published)
    assert codes(report) == ["wrong-phrases" if change == "phrases" else "wrong-commitment"]
    assert report.luck == "possible"
    assert codes(pc.validate(pc.dumps(cheat), receipts=pc.receipt(host))) == ["wrong-receipt"]
    # Nor does it help to write the published ones into the header.
    disguised = forged(cheat, lambda log: log[0]["chance"].update(published))
    due = "wrong-draws" if change == "phrases" else "wrong-secret"
    assert due in codes(pc.validate(disguised, **published))


@pytest.mark.parametrize("game", GAMES)
def test_a_host_who_picks_a_draw_is_caught_by_the_reveal(game):
    host, published = _honest(game)
    # Another secret's draws are all possible, and the events follow from them.
    luckier = played(pc.new(game, PLAYERS, secret=secret(2), phrases=PHRASES), 30)
    log = forged(luckier, lambda log: log[0].update(entries(pc.dumps(host))[0]))
    assert pc.validate(log, **published).ok
    report = pc.validate(pc.dumps(pc.reveal(pc.loads(log), SECRET)), **published)
    assert "wrong-draws" in codes(report)
    assert report.luck == "possible"


def test_a_phrase_that_the_host_adds_is_caught():
    game = committed(phrases=(*PHRASES, "rolled by nobody")).reveal()
    assert "3 phrases, not the 2" in check(game, phrases=PHRASES).findings[0].message


def test_a_seeded_game_does_not_pass_for_a_committed_one():
    demands = {"commitment": "AB" * 32, "receipts": "ab" * 32}
    assert codes(check(pc.new(Fleas), **demands)) == ["wrong-commitment", "wrong-receipt"]


def test_receipts_vouch_for_the_game_up_to_their_step():
    game = played(committed(), 6)
    receipts = [pc.receipt(game.at(step)) for step in range(5)]
    report = check(game.reveal(), receipts=receipts)
    assert (report.ok, report.receipt_step) == (True, 4)
    cut = check(game.at(2).reveal(), receipts=receipts)
    assert (codes(cut), cut.receipt_step) == (["wrong-receipt"], 2)
    assert codes(check(game, receipts=receipts)) == ["missing-reveal"]


def test_a_host_who_replays_a_move_is_caught_also_behind_an_undo():
    game = committed().play(0, "creep 2")
    forked, undone = game.at(0).play(0, "creep 1"), game.undo(seat=0).play(0, "creep 1")
    assert codes(check(forked.reveal(), receipts=pc.receipt(game))) == ["wrong-receipt"]
    assert codes(check(undone.reveal(), receipts=pc.receipt(game))) == ["receipt-undone"]
    # A player who went on after the undo has seen it.
    assert check(undone.reveal(), receipts=[pc.receipt(game), pc.receipt(undone)]).ok


def test_receipts_are_read_from_a_file_as_people_keep_them(here):
    game = played(committed(), 2)
    first, last = pc.receipt(game.at(1)), pc.receipt(game)
    text = f"\ufeffMy receipts\r\n\r\nstep 1: {first.upper()}\r\nReceipt: {last} \r\n"
    (here / "mine.txt").write_bytes(text.encode())
    assert check(game.reveal(), receipts=here / "mine.txt").receipt_step == 2
    (here / "cut.txt").write_text(f"{first}\n{last[:40]}")
    (here / "none.txt").write_text("nothing")
    for wrong in "cut.txt", "none.txt", last[:63]:
        with pytest.raises(pc.UsageError, match="a receipt is 64 hexadecimal digits"):
            check(game, receipts=[wrong])
    with pytest.raises(pc.UsageError, match="a commitment is 64 hexadecimal digits"):
        check(game, commitment="abc")


def test_only_the_host_of_a_committed_game_makes_receipts():
    games = pc.new(Fleas), committed().seen_by(0), pc.loads(pc.dumps(committed()), Fleas)
    for game, code in zip(games, ("not_committed", "seat_game", "no_secret"), strict=True):
        with pytest.raises(pc.UsageError) as refusal:
            pc.receipt(game)
        assert refusal.value.code == code


@pytest.mark.parametrize("game", GAMES)
def test_no_seats_log_receipt_or_error_holds_the_secret(game):
    host, _ = _honest(game)
    told = [pc.dumps(host), repr(host), repr(pc.commit(game, secret=SECRET)), pc.receipt(host)]
    told += [pc.transcript(host), pc.share(host)]
    for seat in 0, 1, None:
        seen = host.reveal().seen_by(seat)
        told += [pc.dumps(seen), pickle.dumps(seen), json.dumps(pc.to_dict(seen.steps))]
    for mistake in (
        lambda: host.play(0, "nonsense"),
        lambda: host.play(9, "nonsense"),
        lambda: host.reseed(1),
        lambda: host.undo(30),
        lambda: pc.loads(pc.dumps(host), secret=SECRET[:-1]),
        lambda: pc.loads(pc.dumps(host.seen_by(0)), secret=SECRET).play(0, "nonsense"),
        lambda: pc.loads(pc.dumps(committed(2)), Fleas, secret=SECRET),
        lambda: pc.read_secret(SECRET),
        lambda: pc.new_committed(SECRET, PHRASES),
    ):
        with pytest.raises(pc.PlagueError) as error:
            mistake()
        told += [repr(error.value), pickle.dumps(error.value)]
    everything = b" ".join(each if isinstance(each, bytes) else each.encode() for each in told)
    for hidden in SECRET[:32].encode(), bytes.fromhex(SECRET), KEY, KEY.hex().encode():
        assert hidden not in everything


def test_trying_every_card_against_two_receipts_learns_nothing():
    """Rui knows all of the log but Ana's card, and holds what two moments of it gave him."""
    game = committed()
    after = game.play(0, "creep 1")
    header, setup, step = entries(pc.dumps(after))

    def links(card):
        setup["draws"][0][1] = setup["events"][0]["card"] = card
        link, chain = b"", []
        for entry in header, setup, step:
            chain.append(link := hashlib.sha256(link + msgpack.packb(entry)).digest())
        return chain[1:]

    def guesses(held):
        public = (b"", *held, bytes.fromhex(header["chance"]["commitment"]), h(*PHRASES))
        right = set()
        for card in DECK:
            for link in links(card):
                message = b"plaguecore-receipt" + link
                tries = {link, hashlib.sha256(message).digest()}
                tries |= {hmac.digest(key, message, "sha256") for key in public}
                right |= {card} if tries & set(held) else set()
        return right

    assert guesses([pc.dumps(each)[-32:] for each in (game, after)]) == {game.state.hands[0][0]}
    assert guesses([bytes.fromhex(pc.receipt(each)) for each in (game, after)]) == set()


@pytest.mark.parametrize(
    "typed",
    [{"game": "iberia"}, {"players": PLAYERS[::-1]}, {"players": 3}, {"options": {"goal": "6"}}],
)
def test_a_game_on_other_terms_than_committed_does_not_start(here, typed):
    pc.commit(Fleas, PLAYERS, options={"goal": 5}).save("a.secret")
    with pytest.raises(pc.UsageError, match=r"fleas in revision 1 for Ana and Rui, with .*goal=5"):
        pc.new_committed("a.secret", PHRASES, **typed)
    same = pc.new_committed("a.secret", PHRASES, "Fleas", 2, options={"Goal": "5"})
    assert same == pc.new_committed("a.secret", PHRASES)


@pytest.mark.parametrize("game", GAMES)
def test_any_terms_survive_the_secrets_file_and_the_terms_file(here, game):
    for table, (count, options) in zip(range(6), setups(game), strict=False):
        players = [f'"{seat}" \\ é\x7f\n😀' for seat in range(count)]
        made = pc.commit(game, players, options=options, table=table, terms="event.toml")
        made.save(f"{table}.secret")
        made.publish("event.toml")
        started = pc.new_committed(f"{table}.secret", ["x"] * count)
        pc.save(started.end([0], "no-show").reveal(), f"logs/{table}.plog")
        assert made.secret not in (here / "event.toml").read_text("utf-8")
    assert pc.audit_folder("logs", terms="event.toml").findings == ()


def test_a_bare_secret_as_an_editor_saves_it(here):
    (here / "a.secret").write_bytes(f"\ufeff {SECRET.upper()}\r\n\r\n".encode())
    assert pc.new_committed("a.secret", PHRASES, Fleas, PLAYERS) == committed()
    with pytest.raises(pc.UsageError, match="name the game"):
        pc.new_committed("a.secret", PHRASES)


@pytest.mark.parametrize("content", [b"", b"[]", b"{}", b"\xff\xfe", b"[" * 99_999, b"ab" * 31])
def test_a_wrong_secrets_file_gets_a_clear_error(here, content):
    (here / "a.secret").write_bytes(content)
    with pytest.raises(pc.UsageError, match=r"a\.secret: this is not a secret's file"):
        pc.read_secret("a.secret")


def test_files_that_cannot_be_read_or_written(here):
    made = pc.commit(Fleas, table=1)
    made.save("a.secret")
    (here / "huge").write_bytes(b" " * (17 << 20))
    for mistake, cause in (
        (lambda: made.save("a.secret"), "exists already"),
        (lambda: made.save("nowhere/a.secret"), "cannot be written"),
        (lambda: made.publish("nowhere/event.toml"), "cannot be written"),
        (lambda: pc.read_secret("b.secret"), "No such file"),
        (lambda: pc.read_secret("huge"), "at most 16 MiB"),
        (lambda: pc.read_secret(3), "expected the name of a secret's file"),
    ):
        with pytest.raises(pc.UsageError, match=cause):
            mistake()
    assert pc.read_secret("a.secret") == made.secret


def test_a_table_takes_the_events_terms_and_is_listed_once(here):
    terms = here / "event.toml"
    terms.write_text('game = "fleas"\n[options]\ngoal = 9\ncards = false')
    made = pc.commit(None, options={"Cards": "on"}, table="Table 1", terms=terms)
    assert (made.game, made.options) == ("fleas", {"cards": True, "goal": 9})
    made.publish(terms)
    for text, arguments, cause in (
        (terms.read_text(), {"table": "01"}, "listed already"),
        ("", {"table": 1}, "name the game"),
        ("", {"table": " "}, "a table's name"),
        ("", {}, "needs a name"),
        ('chance = "table"', {"table": 1}, "chance is table"),
        (f'game = "fleas"\npack = "{"a" * 64}"', {"table": 1}, "give that pack's file"),
    ):
        terms.write_text(text)
        with pytest.raises(pc.UsageError, match=cause):
            pc.commit(None, terms=terms, **arguments)
