"""`plague play` at a terminal of 100 columns and 45 rows."""

import io
import re

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.output.vt100 import Vt100_Output

import plaguecore as pc
from plaguecli.output import OVERHEARD
from plaguecli.playing.console import Console, _Words
from plaguecli.playing.frame import frame
from plaguecli.playing.keyboard import Leave, Question
from plaguecli.playing.sparing import only_move
from plaguecore.bots import choose, next_move, play_out
from tests.cli.running import Stream, plague
from tests.support import GAMES

BOTH = "--human", 0, "--human", 1


@pytest.fixture(autouse=True)
def _terminal(folder, monkeypatch):
    for name, value in {"COLUMNS": "100", "LINES": "45", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("NO_COLOR", raising=False)
    yield
    OVERHEARD.set(None)


def run(*flags):
    out = () if "--resume" in flags else ("--out", "a.plog", "--force")
    return plague("play", *flags, *out, stdin=Stream(b"\n" * 50, terminal=True), terminal=True)


@pytest.fixture
def sit(monkeypatch):
    """Plays with typed lines, and gives each screen. A line that ends in … is not yet entered."""

    def sitting(*flags, typed=()):
        lines, screens = iter(typed), []

        def read(console, question, *, framed):
            line = next(lines, None)
            begun = line[:-1] if line and line.endswith("…") else ""
            shown = frame(question, console._news, begun, 99, 44) if framed else console._news
            screens.append("\n".join(each.text for each in shown))
            if line is None or begun:
                raise Leave
            console._news.clear()
            return line

        monkeypatch.setattr(Console, "_read", read)
        run(*flags)
        return screens

    return sitting


def moves(seat=0):
    return [str(step.command) for step in pc.load("a.plog").steps if step.seat == seat]


@pytest.mark.parametrize("name", GAMES)
def test_the_position_and_every_kind_of_choice_share_the_screen(name, sit):
    players = {"black-death": 6, "carcassonne": 5, "iberia": 5, "orleans": 4}[name]
    sign = {"black-death": "Virul.", "carcassonne": "y \\ x", "iberia": "Outbreaks"}.get(
        name, "round"
    )
    whole = play_out(pc.new(name, players, seed=1), "random")
    positions = [whole.at(number) for number in range(len(whole.steps) - 1)]
    for part in range(4):
        game = max(positions[part::4], key=lambda it: len(it.legal(it.to_act[0])) * it.status.turn)
        seat = game.to_act[0]
        pc.save(game, "a.plog")
        everyone = [word for each in range(players) for word in ("--human", each)]
        (screen,) = sit("--resume", "a.plog", *everyone)
        position, _, below = screen.partition("── `help`")
        assert len(screen.splitlines()) == 44
        assert sign in position
        assert "…\n" not in position
        assert game.prompt(seat) in below
        assert all(command.tag in below for command in game.legal(seat))


@pytest.mark.parametrize("name", GAMES)
def test_what_a_game_draws_fits_the_room_that_it_is_given(name):
    whole = play_out(pc.new(name, 4, seed=2), "random")
    for number in range(0, len(whole.steps), len(whole.steps) // 8):
        seen = whole.at(number).seen_by(1)
        artist, events = pc.artist(seen), seen.steps[-1].events
        for columns, rows in (99, 24), (79, 14):
            lines = artist.text_within(seen.state, events, 1, columns, rows).splitlines()
            assert 0 < len(lines) <= rows
            assert max(len(line.rstrip()) for line in lines) <= columns
    drawn = artist.text_map(seen.state, "", 99, 42)
    assert all(place in drawn for place in artist.narrator.ways_from(seen.state, 1))


def test_several_moves_go_on_one_line_and_stop_at_a_refusal(sit):
    typed = ["start girona", "carriage barcelona; carriage lisboa; carriage palma"]
    screens = sit("iberia", "--seed", 1, typed=typed)
    assert moves() == ["start girona", "carriage barcelona"]
    assert "Not played: carriage palma" in screens[-1]


def test_typing_narrows_the_choices_and_shows_the_outcome_without_playing(sit):
    assert "build_hospital" not in sit("iberia", "--seed", 1, typed=["girona", "carr…"])[-1]
    screen = sit("iberia", "--seed", 1, typed=["girona", "carriage barcelona…"])[-1]
    assert "Politician, in barcelona" in screen
    assert moves() == ["start girona"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("route zaragoza", "in 2 moves: barcelona by carriage; zaragoza by carriage"),
        ("route Ciudad Real to Jaén", "From ciudad_real in 2 moves: albacete by carriage; jaen"),
        ("route san", "can be"),
        ("route atlantis", "no place 'atlantis'"),
        ("map", "girona[@0]"),
        ("map lisboa", "evora"),
        ("help nurse", "Nurse (role nurse)."),
        ("help Lisboa", "porto by carriage"),
        ("help undo", "Take back"),
        ("help zzz", "Nothing is called 'zzz'"),
        ("help", "Several moves on one line"),
        ("correct", "for the referee"),
        ("99", "no choice 99"),
        ("/zzz", "no request"),
        ("clear", "No move like that"),
    ],
)
def test_things_are_looked_up(line, answer, sit):
    screen = sit("iberia", "--seed", 1, typed=["girona", line])[-1]
    assert answer in " ".join(screen.split())
    assert moves() == ["start girona"]


def test_words_that_only_one_choice_has_play_it(sit):
    sit("carcassonne", "--seed", 3, typed=["place_tile -1 0 0", "follower road"])
    assert moves() == ["place_tile -1 0 0", "deploy follower r1"]


def test_a_share_code_is_shown_whole(sit):
    pc.save(play_out(pc.new("iberia", 2, seed=1), "greedy").at(30), "a.plog")
    screens = sit("--resume", "a.plog", "--human", 0, typed=["/share"])
    (code,) = re.findall(r"plague1-\S+", screens[-1])
    assert len(code) > 100
    assert len(pc.from_share(code).steps) == len(pc.load("a.plog").steps)


def test_a_plan_is_changed_freely_and_only_what_is_sent_is_in_the_log(sit):
    sit("orleans", "--seed", 1, typed=["village"])
    assert moves() == ["draw 0"]
    typed = ["village", "undo", "castle", "clear trader", "place own_trader wagon 1; done"]
    sit("orleans", "--seed", 1, typed=typed)
    planned = "place own_farmer castle 0", "place own_boatman castle 1", "place own_trader wagon 1"
    assert moves()[:5] == ["draw 0", *planned, "done"]
    assert not pc.load("a.plog").undos


def test_numbers_on_one_line_are_those_of_the_screen(sit):
    listed = sit("orleans", "--seed", 1)[0]
    numbers = [re.search(rf"(\d+)\) {text}", listed)[1] for text in ("fill farm_house", "done")]
    sit("orleans", "--seed", 1, typed=["; ".join(numbers)])
    assert [move.split()[0] for move in moves()[1:4]] == ["place", "place", "done"]


def test_one_persons_plan_is_not_on_the_next_ones_screen(sit):
    screens = sit("orleans", "--seed", 1, *BOTH, typed=["village", "log", "", "done"])
    assert "Village[F* B* C*]" in screens[1]
    assert "Ben: Where do you place" in screens[-1]
    assert not re.search(r"Village\[F|Ada (plans|puts)", screens[-1])


def test_an_only_move_is_not_asked_for_and_undo_goes_back_past_it(sit):
    screens = sit("orleans", "--seed", 1, typed=["done"])
    assert "pass" in moves()
    assert not any("Do you pass?" in screen and "2)" not in screen for screen in screens)
    sit("orleans", "--seed", 1, typed=["done", "undo"])
    assert moves() == ["draw 0"]


def test_an_only_move_is_asked_for_where_its_silence_would_give_a_hand_away():
    game, spared, asked = pc.new("orleans", seed=1), set(), set()
    while game.status.turn < 5:
        seat, command = next_move(game, "greedy")
        if len(game.legal(seat)) == 1:
            assert only_move(game, seat, [seat], secrets=False) == command
            silent = only_move(game, seat, [0, 1], secrets=True)
            (spared if silent else asked).add(game.prompt(seat))
        game = game.play(seat, command)
    assert "You can draw no tile. Do you go on?" in spared
    assert "Do you fulfil an indulgence card before the game goes on?" in asked


def test_an_orleans_seat_answers_half_as_many_prompts_as_it_makes_moves(sit):
    """In a pipe, as in the release, each move is a prompt. Here a plan goes on one line."""
    game, typed = pc.new("orleans", seed=1), [""]
    while game.status.turn < 7:
        if move := next_move(game, [None, "greedy"]):
            game = game.play(*move)
            continue
        command = choose(game, 0, "greedy")
        if typed[-1] or len(game.legal(0)) > 1:
            planning = game.status.phase == "planning" and command.tag == "place"
            typed[-1:] = [f"{typed[-1]}{command}; "] if planning else [f"{typed[-1]}{command}", ""]
        game = game.play(0, command)
    screens = sit("orleans", "--seed", 1, typed=typed[:-1])
    own = [str(step.command) for step in game.steps if step.seat == 0]
    assert moves()[: len(own)] == own
    assert len(screens) - 1 <= len(own) / 2


def test_a_referee_picks_a_tile_from_pictures_and_is_asked_whose_undo_it_is(sit):
    typed = [
        "city cap road",
        "straight road city",
        "1; pass; cloister",
        "undo",
        "typo",
        "pass; rrrr",
        "1",
    ]
    screens = sit("carcassonne", "--table", typed=[*typed, "undo", "player"])
    assert "──────┐" in screens[1]
    assert "1) city cap with" in screens[1]
    game = pc.load("a.plog")
    assert game.steps[0].draws == (("bag", "D"),)
    assert [undo.seat for undo in game.undos] == [None, 1]


@pytest.mark.parametrize("coloured", [True, False])
def test_real_keys_play_and_colour_is_optional(coloured, monkeypatch):
    if not coloured:
        monkeypatch.setenv("NO_COLOR", "1")
    screen = io.StringIO()
    output = Vt100_Output(
        screen, lambda: Size(45, 100), default_color_depth=ColorDepth.from_env(), enable_cpr=False
    )
    with create_pipe_input() as keys, create_app_session(keys, output):
        keys.send_text("girona\rcarriage barcelona\rcarriage girona\rzzz\r\x04")
        said = run("iberia", "--seed", 1).out
    assert moves() == ["start girona", "carriage barcelona", "carriage girona"]
    assert "Outbreaks" in screen.getvalue()
    assert bool(re.search(r"\x1b\[0;31m[^\x1b]*santander", screen.getvalue())) == coloured
    assert ("\x1b[31m" in said) == coloured


def test_completion_gives_the_next_word_of_the_last_move_on_the_line():
    words = _Words(Question("", phrases=lambda: ["carriage braga", "carriage vigo", "ship bilbao"]))

    def completed(text):
        return [each.text for each in words.get_completions(Document(text), None)]

    assert completed("ship bilbao; carriage ") == ["braga", "vigo"]
    assert completed("Ca") == ["carriage"]
    assert completed("b") == ["braga", "bilbao"]
