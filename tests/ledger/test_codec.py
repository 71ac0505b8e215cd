import pytest

from ledger.codec import Unreadable
from rules.engine.events import Choice, Declared, Tossed
from sessions.events import CODEC


def test_events_are_stored_as_named_fields_without_defaults():
    events = [Tossed("アキ", "do", "HT"), Declared("do", {"who": "A"}, 5, 1, choose=(Choice("assist", "yes"),))]
    body = CODEC.encode(events)
    assert body.decode() == (
        '[["tossed",{"who":"アキ","why":"do","faces":"HT"}],'
        '["declared",{"command":"do","args":{"who":"A"},"at":5,"revision":1,"choose":[{"key":"assist","value":"yes"}]}]]'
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
        '[["os.system",{}]]',
        '{"not":"a list"}',
        "[[",
    ],
)
def test_nothing_is_coerced_or_ignored(body):
    with pytest.raises(Unreadable):
        CODEC.decode(body.encode())


def test_events_are_frozen():
    with pytest.raises(AttributeError):
        Tossed("A", "do", "H").faces = "T"
