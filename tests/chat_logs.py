"""Chat logs in the markup of CCFOLIA and Udonarium. A message is (tab, speaker, text), or with a dice result after."""

import json
from html import escape


def classic_page(messages):
    paragraphs = "".join(
        f'<p style="color:#4caf50;">\n  <span> [{escape(tab)}]</span>\n  <span>{escape(who)} </span> :\n'
        f"  <span>\n    {escape(text).replace('|', '<br>')}\n  </span>\n</p>\n\n"
        for tab, who, text in messages
    )
    return (
        f"<!DOCTYPE html>\n<html>\n<head><title>ccfolia - logs</title></head>\n<body>\n{paragraphs}</body>\n</html>\n"
    )


def page_of_2019(messages):
    paragraphs = "".join(
        f"<p>\n<span>{escape(who)}</span> :\n<span>\n{escape(text)}\n</span>\n</p>\n" for _, who, text in messages
    )
    return f"<!DOCTYPE html>\n<html><body>\n{paragraphs}</body></html>\n"


def article_page(messages, title="Room [すべて]", first_minute=0):
    articles = []
    for minute, (tab, who, text, *result) in enumerate(messages, first_minute):
        header = f'<span class="speaker" style="--speaker-color:#2196f3">{escape(who)}</span>'
        header += f'<time class="timestamp" datetime="2026-10-01T12:{minute:02}:00.000Z"></time>'
        header += f'<span class="channel-name">[{escape(tab)}]</span>' if tab else ""
        roll = "".join(f'<span class="roll-result">{escape(one)}</span>' for one in result)
        kind = "message system" if who == "system" else "message"
        articles.append(
            f'<article class="{kind}" data-channel="id-{escape(tab)}"><div class="message-header">{header}</div>\n'
            f'<div class="message-text">{escape(text)}</div>{roll}</article>\n'
        )
    main = f'<main class="message-list">\n{"".join(articles)}</main>'
    return f"<!DOCTYPE html>\n<html><head><title>{title}</title></head><body>{main}</body></html>"


def json_log(messages, unit=1000):
    entries = [
        {
            "name": who,
            "text": text,
            "type": "system" if who == "system" else "text",
            "channelName": tab,
            "createdAt": (1_790_856_000 + 60 * minute) * unit,
            "extend": {"roll": {"result": result[0], "secret": False}} if result else {},
        }
        for minute, (tab, who, text, *result) in enumerate(messages)
    ]
    return json.dumps({"messages": entries}, ensure_ascii=False, indent=1)


def udonarium_xml(tabs):
    """`tabs` maps each name to its chats, as (attributes, text)."""
    body = ""
    for name, chats in tabs.items():
        lines = (
            "<chat "
            + " ".join(f'{key}="{escape(str(value))}"' for key, value in attributes.items())
            + f">{escape(text)}</chat>\n"
            for attributes, text in chats
        )
        body += f'<chat-tab name="{name}">\n{"".join(lines)}</chat-tab>\n'
    return f"<?xml version='1.0' encoding='utf-8'?>\n<chat-tab-list>\n{body}</chat-tab-list>\n"


def a_nights_chat(rng, count):
    """Mostly talk, with rolls that add up and status changes, in three tabs."""
    names, health, messages = ("Aki", "Ben", "ミオ", "鬼"), {}, []
    for _ in range(count):
        who, tab, kind = rng.choice(names), rng.choice(["main"] * 4 + ["other", "info"]), rng.random()
        a, b, face = rng.randint(1, 6), rng.randint(1, 6), rng.randint(21, 95)
        if kind < 0.15:
            text = f"2d6+3 命中 (2D6+3) ＞ {a + b}[{a},{b}]+3 ＞ {a + b + 3}"
        elif kind < 0.3:
            text = f"CCB<=60 【目星】 (1D100<=60) ＞ {face} ＞ {'成功' if face <= 60 else '失敗'}"
        elif kind < 0.4:
            text, health[who] = f"[ {who} ] HP : {health.get(who, 12)} → {a + b}", a + b
            who = "system"
        else:
            text = "".join(rng.choices(("静かに。", "何か聞こえる。", "ここは通さないぞ。", "Hold the door. "), k=a))
        messages.append((tab, who, text))
    return messages
