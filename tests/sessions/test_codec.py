import random
from collections.abc import Mapping
from itertools import islice
from types import MappingProxyType, NoneType

import pytest
from attrs.exceptions import FrozenInstanceError

from rules.common.talk import Say
from rules.engine.events import Choice, Cut, Declared, Tossed
from rules.engine.values import Record
from rules.engine.wire import Unreadable
from rules.games import load_game
from sessions.codec import codec_of, encode
from tests.play import GAMES, random_play

CODEC = codec_of(load_game("coin"))


def test_events_are_stored_as_named_fields_without_defaults():
    events = [
        Tossed("アキ", "do", "HT"),
        Declared("say", Say(who="A", text="Hi"), 5, 1, choose=(Choice("assist", "yes"),)),
    ]
    body = encode(events)
    assert body.decode() == (
        '[["tossed",{"who":"アキ","why":"do","faces":"HT"}],'
        '["declared",{"command":"say","args":{"who":"A","text":"Hi"},"at":5,"revision":1,'
        '"choose":[{"key":"assist","value":"yes"}]}]]'
    )
    assert CODEC.decode(body) == events


@pytest.mark.parametrize(
    "body",
    [
        '[["revealed",{"seed":"00","secret":"false"}]]',
        '[["retracted",{"taken":5.9,"standing":1}]]',
        '[["retracted",{"taken":true,"standing":1}]]',
        '[["retracted",{"taken":5}]]',
        '[["cut",{"phrase":"a","extra":1}]]',
        '[["cut",{"phrase":7}]]',
        '[["tossed",{"who":"A","why":"do","faces":[1,"2"]}]]',
        '[["tossed",{"who":"A","why":"do","faces":"H","draw":"1"}]]',
        '[["asked",{"who":"A","key":"k","options":"no","default":null,"facts":{}}]]',
        '[["applied",{"rule":"r","facts":[]}]]',
        '[["changed",{"who":"A","key":"mnid","after":3}]]',
        '[["changed",{"who":"A","key":"mind","before":4,"after":"3"}]]',
        '[["changed",{"who":"A","key":"mind","before":4}]]',
        '[["changed",{"key":"house:toss-cap","after":"never"}]]',
        '[["joined",{"who":"A","sheet":{"power":3}}]]',
        '[["declared",{"command":"do","args":{"who":"A","field":"froce"},"at":5,"revision":1}]]',
        '[["declared",{"command":"dance","args":{},"at":5,"revision":1}]]',
        '[["tossed",{"who":"A","why":"do","faces":"HX"}]]',
        '[["os.system",{}]]',
        '{"not":"a list"}',
        "[[",
    ],
)
def test_nothing_is_coerced_or_ignored(body):
    with pytest.raises(Unreadable):
        CODEC.decode(body.encode())


def parts(value):
    yield value
    if isinstance(value, Record):
        value = vars(value)
    if isinstance(value, (Mapping, tuple, list)):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from parts(part)


@pytest.mark.parametrize("rules", GAMES)
def test_nothing_in_an_event_can_be_changed_whether_just_made_or_read_back(start, rules):
    game = start(rules)
    play = random_play(rules, random.Random(3), game.recorder, game.recorder.record)
    made = [event for _, recorded in islice(play, 300) for event in recorded.action.events]
    read = [event for action in game.view.actions() for event in action.events]
    found = [part for event in (*made, *read) for part in parts(event)]
    assert len(found) > 5000
    assert [part for part in found if not isinstance(part, (Record, MappingProxyType, tuple, str, int, NoneType))] == []
    for record in {type(part): part for part in found if isinstance(part, Record)}.values():
        with pytest.raises(FrozenInstanceError):
            record.who = "B"


def test_what_was_read_before_is_not_taken_for_what_only_looks_like_it():
    CODEC.decode(b'[["retracted",{"taken":1,"standing":0}],["resolved",{"outcome":{"result":"fail"}}]]', None, "do")
    with pytest.raises(Unreadable):
        CODEC.decode(b'[["retracted",{"taken":true,"standing":0}]]')
    with pytest.raises(Unreadable):
        CODEC.decode(b'[["resolved",{"outcome":{"result":"fail"}}]]', None, "roll")


@pytest.mark.parametrize("start_of_row", ['[["cut"', '[ [\n "cut"', '[["\\u0063ut"', '[["cu\\u0074"'])
def test_an_event_that_is_asked_for_is_found_however_its_row_is_spelt(start_of_row):
    body = f'{start_of_row}, {{"phrase": "x"}}]]'.encode()
    assert codec_of(load_game("free")).decode(body, frozenset({"cut"})) == [Cut("x")]
