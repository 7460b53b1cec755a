from plaguecli.playing import menu


def choices(*texts, hint=lambda text: ""):
    return [menu.Choice(n, text, text, "", hint(text)) for n, text in enumerate(texts, 1)]


def found(offered, typed, whole_words=True):
    return [choice.text for choice in menu.matching(offered, typed, whole_words=whole_words)]


def test_a_hint_that_many_share_is_given_once_and_every_choice_stays_in_sight(capsys):
    texts = [f"infect town.{n}" for n in range(40)]
    menu.show(choices(*texts, "stop", hint=lambda text: "easy" if "1" in text else "hard"))
    out = capsys.readouterr().out
    assert out.count("easy") == 1
    assert len(out.splitlines()) < 12
    assert all(f"{n + 1}) town.{n}" in out for n in range(40))
    assert "41) stop" in out


def test_a_huge_list_is_folded_to_a_screen_and_can_be_listed_whole(capsys):
    offered = choices(*(f"card {c} town.{n}" for c in ("fire", "war") for n in range(300)), "stop")
    menu.show(offered)
    folded = capsys.readouterr().out
    assert len(folded.splitlines()) < 10
    assert all(part in folded for part in ("fire (300)", "war (300)", "601) stop"))
    menu.show(offered, fold=False)
    assert "600) war town.299" in capsys.readouterr().out


def test_choices_that_only_add_a_flag_give_way_to_the_hints_of_the_others(capsys):
    texts = [f"infect a_long_town.{n}{flag}" for flag in ("", " boost") for n in range(70)]
    menu.show(choices(*texts, hint=lambda text: "dear" if "boost" in text else "cheap"))
    out = capsys.readouterr().out
    assert all(part in out for part in ("cheap", "70) a_long_town.69", "70 more with `boost`"))
    assert "71)" not in out


def test_words_match_whole_and_without_case_or_accents():
    offered = choices("ship a_coruna", "place 1 2", "place -1 2", "place 11 2", "end_infection")
    assert found(offered, "A Coruña") == ["ship a_coruna"]
    assert found(offered, "1 2") == ["place 1 2"]
    assert found(offered, "-1") == ["place -1 2"]
    assert found(offered, "end") == ["end_infection"]
    assert found(offered, "cor") == found(offered, "...") == []
    assert found(offered, "cor", whole_words=False) == ["ship a_coruna"]
