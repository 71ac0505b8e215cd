"""The same events in `eventsourcing` on SQLite: as it comes, and tuned."""

import gc
from dataclasses import field, make_dataclass
from uuid import UUID, uuid4

import orjson
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, Snapshot
from eventsourcing.persistence import Transcoder
from eventsourcing.utils import get_topic

# Written out, so that the peer's own process loads nothing of ours.
FIELDS = {
    "declared": "command args at revision faces choose ruled why secret amends corrects to for_sheet by",
    "tossed": "who why faces sides draw reused hidden",
    "asked": "who key options default facts",
    "answered": "who key value how faces by",
    "applied": "rule facts",
    "overruled": "was now",
    "resolved": "outcome unused",
    "changed": "key before after who cause",
    "joined": "who sheet cause ahead_of",
    "removed": "who sheet cause ahead_of",
    "renamed": "who name cause",
    "opened": "rules dice at title continues follows imported",
    "retracted": "taken standing place holder later also back",
    "replayed": "action place holder",
    "sealed": "public secret forked",
    "cut": "phrase",
    "revealed": "seed secret",
    "addressed": "players",
    "disclosed": "rows everything",
}


class Session(Aggregate):
    def __init__(self):
        self.sheets, self.board = {}, {}


def _change(event, session):
    place = session.board if event.who is None else session.sheets[event.who]
    if event.after is None:
        place.pop(event.key, None)
    else:
        place[event.key] = event.after


_APPLY = {
    "changed": _change,
    "joined": lambda event, session: session.sheets.__setitem__(event.who, dict(event.sheet)),
    "renamed": lambda event, session: session.sheets.__setitem__(event.name, session.sheets.pop(event.who)),
    "removed": lambda event, session: session.sheets.pop(event.who),
}


def _event_class(wire):
    name, fields = wire.title(), [(one, object, field(default=None)) for one in FIELDS[wire].split()]
    namespace = {"__module__": __name__} | ({"apply": _APPLY[wire]} if wire in _APPLY else {})
    made = make_dataclass(name, fields, bases=(Aggregate.Event,), namespace=namespace, frozen=True)
    made.__module__ = __name__
    globals()[name] = made  # The peer finds a class by its import path.
    return made


CLASSES = {wire: _event_class(wire) for wire in FIELDS}
_APPLY_BY_CLASS = {CLASSES[wire]: apply for wire, apply in _APPLY.items()}


class Plain:
    """An aggregate, the standard transcoder and projector, and no snapshots."""

    application = Application

    def __init__(self, path):
        self.app = self.application(env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)})

    def append(self, actions):
        session = Session()
        for events in actions:
            for wire, fields in events:
                session.trigger_event(CLASSES[wire], **fields)
        self.app.save(session)
        self.id = session.id

    def state(self, version=None):
        return self.app.repository.get(self.id, version=version)

    rebuild = state


class _Orjson(Transcoder):
    def encode(self, obj):
        return orjson.dumps(obj)

    def decode(self, data):
        return orjson.loads(data)


class _TunedApplication(Application):
    is_snapshotting_enabled = True

    def construct_transcoder(self):
        return _Orjson()


class _Lean:
    def __init__(self, sheets, board):
        self.sheets, self.board = sheets, board


def _project(session, events):
    session = _Lean({}, {})
    for event in events:
        if apply := _APPLY_BY_CLASS.get(type(event)):
            apply(event, session)
        elif type(event) is Snapshot:
            session = _Lean(**event.state)
    return session


class Tuned(Plain):
    """orjson, events stored with no aggregate in the way, a lean projector, and snapshots where ours are."""

    application = _TunedApplication

    def append(self, actions):
        self.id, stored, now = uuid4(), [], Session.Event.create_timestamp
        for events in actions:
            for wire, fields in events:
                stored.append(CLASSES[wire](self.id, len(stored) + 1, now(), **fields))
        self.app.events.put(stored)

    def snapshot(self, version):
        state = vars(self.state(version))
        self.app.snapshots.put([Snapshot(self.id, version, Snapshot.create_timestamp(), "lean", state)])

    def state(self, version=None):
        return self.app.repository.get(self.id, version=version, projector_func=_project)

    def replay(self):
        """Every event is constructed, as it is for an audit."""
        return _project(None, self.app.events.get(self.id))

    def rebuild(self):
        """Only the events that change a sheet are selected, by their topics."""
        chosen = self.app.recorder.select_notifications(None, 2**62, topics=list(map(get_topic, _APPLY_BY_CLASS)))
        return _project(None, map(self.app.mapper.to_domain_event, chosen))


def replay_as_a_process(path, session):
    gc.set_threshold(200_000)  # As tosslog does.
    replaying = Tuned(path)
    replaying.id = UUID(session)
    assert replaying.replay().sheets
