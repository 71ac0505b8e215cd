"""`serve`, as its requests and streams show it."""

import json
import re
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from cli.web import guards
from cli.web.addresses import lan_addresses
from rules.refusal import Refused
from tests.serving import PATIENCE, Device, ask, record, served
from tests.support import AKI, ROOT, WOLF, fighter


@pytest.fixture
def game(start):
    return start("coin", f"{AKI} variable=fighting-spirit", fighter("Ben"), WOLF, "player Mina Aki", "player Ren Ben")


@pytest.fixture
def server(game):
    with served(game.path) as server:
        yield server


def test_each_link_is_its_own_outlives_a_restart_and_is_not_in_the_file(game):
    with served(game.path) as first:
        pass
    tokens = [
        re.fullmatch(r"http://127\.0\.0\.1:\d+/([0-9a-f]{32})/", link)[1]
        for link in (first.table, *first.seats.values())
    ]
    assert len(set(tokens)) == 3 and not any(token.encode() in game.path.read_bytes() for token in tokens)
    with served(game.path, "--replace", "mina", port=first.port) as second:
        assert (second.table, second.seats["Ren"]) == (first.table, first.seats["Ren"])
        assert [ask(links.seats["Mina"])[0] for links in (first, second)] == [404, 200]


def test_a_player_who_joins_in_mid_game_gets_a_link_and_loses_it_if_that_is_undone(game, server):
    game("player Sho Wolf")
    server.read_links()
    with Device(server.seats["Sho"]) as device:
        game("undo")
        assert device.hears(lambda _: False) is None
    assert ask(server.seats["Sho"])[0] == 404


def test_a_busy_port_gets_a_clear_message(game, server, tosslog):
    assert f"Port {server.port} is in use" in tosslog("serve", game.path, "--port", server.port, status=2).err


@pytest.mark.parametrize(
    ("options", "cause"), [(["--replace", "Mena"], "Mina"), (["--url", "example.org"], "not an address")]
)
def test_a_bad_wish_is_refused_before_it_listens(game, tosslog, options, cause):
    assert cause in tosslog("serve", game.path, "--port", 0, *options, status=2).err


def test_the_state_is_that_players_with_the_receipt(game, server, tosslog):
    game("character Boss power=1 speed=1 toughness=77 mind=1 --secret", "enter Boss")
    expected = tosslog("state", game.path, "--for", "Mina", "--json").json | {"receipt": str(game.view.receipt())}
    assert json.loads(ask(f"{server.seats['Mina']}state")[1]) == expected


def test_a_seat_is_told_what_is_done_refused_and_not_its_own(server):
    mina = server.seats["Mina"]
    assert record(mina, "say Aki hello") == (200, {"status": "done", "action": 6})
    assert [record(mina, line)[0] for line in ("do Aki nonsense", "do Ben force", "undo", "")] == [409, 403, 403, 409]
    assert record(server.table, "say Aki hello")[0] == 403
    assert [ask(f"{mina}record", body)[0] for body in (b"{", b"[]", b'{"command": 5}', b"\xff")] == [400] * 4
    assert "GM が使う" in ask(f"{mina}record", {"command": "undo"}, Accept_Language="fr,ja-JP;q=0.8,en;q=0.5")[1]


def test_a_question_goes_to_its_own_seat_with_the_odds_of_each_answer(game, server):
    with Device(server.seats["Mina"]) as mina, Device(server.seats["Ren"]) as ren:
        question = game.asks("attack Aki force Ben --faces HHH --choose assist=no")
        heard = ren.hears(lambda message: "question" in message)
        assert heard["question"] == question and "Ben toughness -1.5" in heard["prompt"]
        assert "question" not in mina.hears(lambda message: message.get("at") == 6)
        answers = [record(link, f"answer none --to {question['id']}")[0] for link in (mina.link, ren.link, ren.link)]
        assert answers == [403, 200, 409]


def test_the_shell_and_a_phone_both_get_a_shake_with_no_extra_step(game, server, tosslog, tmp_path):
    with Device(server.seats["Mina"]) as mina:
        assert tosslog("record", game.path, "--json", "roll GM 3d6").json["status"] == "done"
        assert record(mina.link, "roll Aki 2d6")[1]["total"] in range(2, 13)
        mina.hears(lambda message: message.get("at") == 7)
    tosslog("record", game.path, "reveal")
    (tmp_path / "list").write_text("\n".join(map(json.dumps, mina.kept)))
    audited = tosslog("audit", game.path, "--witness", "list", "--json").json
    assert (audited["witnessed_faces"], audited["proved_faces"], audited["findings"]) == (5, 5, [])


def test_a_silent_device_is_passed_by_and_one_of_our_pages_is_then_not_asked_again(game, server, tosslog):
    with Device(server.seats["Mina"], "tab=1", silent=True) as mina:
        assert record(server.seats["Ren"], "roll Ben 2d6")[1]["status"] == "done"
        assert mina.hears(lambda _: False) is None
        tosslog("record", game.path, "roll Aki 2d6")
    assert tosslog("replay", game.path).out.count("did not answer in time") == 1


def test_a_second_tap_records_once_but_another_command_is_not_lost(server):
    lines = ("roll Aki 2d6", "roll Aki 2d6", "say Aki hi", "roll Aki 2d6 --choose assist=no")
    assert [record(server.seats["Mina"], line, after=5)[1]["action"] for line in lines] == [6, 6, 7, 8]


def test_a_device_that_was_away_catches_up_from_its_last_receipt(game, server):
    since = game.view.receipt()
    game("note --for Mina WHISPER", *(f"say Ben {count}" for count in range(80)))
    with Device(server.seats["Mina"], f"since={since}") as mina, Device(server.seats["Ren"], f"since={since}") as ren:
        assert list(mina.first["entries"]) == [str(number) for number in range(5, 87)] and "lost" not in mina.first
        assert ["WHISPER" in one.first["entries"]["6"] for one in (mina, ren)] == [True, False]
    assert "Aki" in json.loads(ask(f"{server.table}story?first=0&last=4")[1])["entries"]["1"]


def test_an_entry_is_struck_when_it_is_taken_back(game, server):
    with Device(server.table) as table:
        game("do Ben force --faces H")
        table.hears("success")
        game("undo")
        assert "gone" in table.hears("Taken back")["entries"]["6"]


@pytest.mark.parametrize(("more", "lost"), [(0, "rolled-back"), (2, "rewritten")])
def test_a_device_is_told_if_the_file_no_longer_has_what_it_saw(game, tosslog, more, lost):
    shutil.copyfile(game.path, "served.tosslog")
    game("say Aki seen")
    tosslog("record", "served.tosslog", stdin="say Aki other\n" * more)
    with served("served.tosslog") as server, Device(server.seats["Mina"], f"since={game.view.receipt()}") as mina:
        assert mina.first["lost"] == lost


def test_a_file_that_is_rolled_back_under_the_server_ends_the_streams(game):
    shutil.copyfile(game.path, "served.tosslog")
    with served("served.tosslog", may_complain=True) as server, Device(server.seats["Mina"]) as mina:  # Of a half copy.
        record(mina.link, "say Aki seen")
        seen = mina.hears("seen")["receipt"]
        Path("served.tosslog").write_bytes(game.path.read_bytes())
        assert mina.hears(lambda _: False) is None
        with Device(mina.link, f"since={seen}") as again:
            assert again.first["lost"] == "rolled-back"


def test_a_seat_hears_of_another_device_but_not_of_its_own_other_tab(server):
    link = server.seats["Mina"]
    with Device(link, "device=a&tab=1") as first, Device(link, "device=a&tab=2") as second:
        record(link, "say Aki mine", device="a")
        first.hears("mine")
        assert not any("elsewhere" in message for message in (*first.heard, *second.heard))
        record(link, "say Aki not mine")
        assert first.hears("elsewhere")
        with Device(link, "device=b&tab=3") as third:
            assert "elsewhere" in third.first


def test_a_player_saves_their_own_copy(game, server, tosslog):
    game("note --for Mina WHISPER", "note --secret HIDDEN")
    Path("copy.tosslog").write_bytes(ask(f"{server.seats['Mina']}copy.tosslog")[1].encode(errors="surrogateescape"))
    assert tosslog("audit", "copy.tosslog", "--json").json["receipt"] == str(game.view.receipt())
    for text in (tosslog("replay", "copy.tosslog", "--gm").out, ask(f"{server.seats['Mina']}replay.html")[1]):
        assert "WHISPER" in text and "HIDDEN" not in text


def test_nothing_is_given_without_a_link_and_every_reply_is_guarded(server):
    root = f"http://127.0.0.1:{server.port}/"
    for url in (
        root,
        f"{root}{'0' * 32}/",
        f"{root}{'0' * 32}/state",
        f"{root}%E3%81%82/events",
        server.table[:-2] + "/",
    ):
        assert ask(url)[0] == 404
    for url in (server.table, f"{server.table}state", root):
        headers = ask(url)[2]
        assert "default-src 'none'" in headers["Content-Security-Policy"] and "unsafe" not in str(headers)
        assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("no-referrer", "no-store")


def test_a_request_that_is_too_big_or_too_soon_is_refused_and_the_others_play_on(server):
    mina = server.seats["Mina"]
    assert ask(f"{mina}record", b"", Content_Length=str(guards.MOST_BODY_BYTES + 1))[0] == 413
    # All at once, since a slow computer that waits for each reply may stay within the rate.
    request = f"GET {urlsplit(mina).path}seat.css HTTP/1.1\r\nHost: {urlsplit(mina).netloc}\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE) as hasty:
        hasty.sendall((f"{request}\r\n" * 3 * guards.BURST + f"{request}Connection: close\r\n\r\n").encode())
        statuses = re.findall(rb"HTTP/1.1 ([0-9]+)", hasty.makefile("rb").read())
    assert statuses[: guards.BURST - 1] == [b"200"] * (guards.BURST - 1)
    assert b"429" in statuses
    assert record(server.seats["Ren"], "say Ben still here")[0] == 200


def test_so_are_too_many_streams_and_connections(server):
    with ExitStack() as held:
        for _ in range(guards.MOST_STREAMS):
            held.enter_context(Device(server.table))
        assert ask(f"{server.table}events")[0] == 429
        for _ in range(guards.MOST_CONNECTIONS):
            held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert ask(f"{server.table}state")[0] == 503


def test_the_address_for_phones_is_the_likeliest_to_be_the_rooms_wifi():
    def adapters(**addresses):
        return [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]

    found = adapters(lo="127.0.0.1", vEthernet="192.168.80.1", cable="10.0.0.7", wifi="192.168.1.5", six=("::1", 0, 0))
    assert lan_addresses(found) == ["192.168.1.5", "10.0.0.7", "192.168.80.1"]
    with pytest.raises(Refused, match="no-network"):
        lan_addresses(adapters(lo="127.0.0.1", unplugged="169.254.3.4"))


def test_no_other_verb_loads_the_server(game):
    script = "import sys; from cli.main import run; run(sys.argv[1:]); print('uvicorn' in sys.modules)"
    for arguments in (["--help"], ["record", game.path, "roll GM 2d6"]):
        printed = subprocess.check_output([sys.executable, "-c", script, *arguments], cwd=ROOT)
        assert printed.split()[-1] == b"False"
