import csv

import pytest
from selectolax.lexbor import LexborHTMLParser

HOSTILE = "</script></template><img src=x onerror=alert(1)> **bold** [a](http://b) `c` # d"


@pytest.fixture
def game(start):
    name = "=SUM(A1)<b>"
    return start(
        "free",
        f"character {name} <i>=3",
        f"say {name} {HOSTILE}",
        f"roll {name} 2d6 --faces 1,2",
        "scene <h1>",
        title=HOSTILE,
    )


@pytest.fixture
def exported(game, tosslog, tmp_path):
    def exported(ending, *options):
        tosslog("export", game.path, f"out{ending}", *options)
        return (tmp_path / f"out{ending}").read_bytes().decode()

    return exported


def test_the_page_is_whole_in_itself_and_keeps_text_as_text(exported, game):
    html = exported(".html")
    page = LexborHTMLParser(html)
    assert (len(page.css("script")), page.css("img, link, [src], h1 *, main b *")) == (1, [])
    assert html.count("</script>") == 1
    assert HOSTILE in page.css_first("#a2").text()
    assert [die.text() for die in page.css("#a3 .die")] == ["1", "2"]
    assert [link.attributes["href"] for link in page.css("main a")] == [f"#a{number}" for number in range(5)]
    assert str(game.view.receipt()) in page.css_first("footer").text()
    assert page.css_first("footer svg path") and "<i>" in page.css_first("#final").text()


def test_the_written_replay_keeps_markdown_as_text(exported):
    replay = exported(".md")
    assert (
        r"**\=SUM(A1)\<b\>**: \</script\>\</template\>\<img src=x onerror=alert(1)\> "
        r"\*\*bold\*\* \[a\](http\://b) \`c\` \# d" in replay
    )
    assert "<" not in replay.replace("\\<", "")
    assert "\n## Scene: \\<h1\\>\n" in replay


def test_the_spreadsheet_opens_in_japanese_excel_and_runs_no_formula(exported):
    text = exported(".csv", "--lang", "ja")
    assert text.startswith("\ufeffアクション,") and text.endswith("\r\n")
    [row] = list(csv.reader(text.splitlines()))[1:]
    assert (row[0], row[2], row[4:8]) == ("3", "'=SUM(A1)<b>", ["d6", "2", "1 2", "3"])


def test_the_events_are_those_of_the_log(exported, game, tosslog):
    assert exported(".jsonl") == tosslog("log", game.path, "--json").out


def test_nothing_is_overwritten_unasked_and_the_session_never(exported, game, tosslog, tmp_path):
    (tmp_path / "out.md").write_text("mine")
    assert "--force" in tosslog("export", game.path, "out.md", status=2).err
    assert (tmp_path / "out.md").read_text() == "mine"
    assert exported(".md", "--force") != "mine"
    assert "the session itself" in tosslog("export", game.path, game.path, "--force", status=2).err
    assert ".html, .md" in tosslog("export", game.path, "out.pdf", status=2).err


@pytest.mark.parametrize("name", ["game.tosslog", "game.html", "damaged.tosslog"])
def test_no_export_replaces_a_session_that_can_be_recorded_to(game, tosslog, tmp_path, name):
    tosslog("export", game.path, "players.tosslog")
    kept = game.path.read_bytes()[: 6000 if name.startswith("damaged") else None]
    (target := tmp_path / f"my-{name}").write_bytes(kept)
    assert "no export replaces one" in tosslog("export", "players.tosslog", target, "--force", status=2).err
    assert target.read_bytes() == kept


def test_a_players_copy_is_replaced_by_a_later_one(game, tosslog):
    tosslog("export", game.path, "players.tosslog")
    game("note more")
    tosslog("export", game.path, "players.tosslog", "--force")
    assert tosslog("state", "players.tosslog", "--json").json["at"] == 5
