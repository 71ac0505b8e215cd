"""Help for the verbs and for the table commands that every game has. These entries are shown as they are."""


def _both(text: str) -> tuple[str, str]:
    return text, text


_LABELS = {
    "NAME": "名前",
    "WHO": "誰",
    "KEY": "項目",
    "VALUE": "値",
    "TEXT": "本文",
    "TITLE": "題",
    "EXPRESSION": "式",
    "COMMAND": "コマンド",
    "PHRASE": "言葉",
    "LIST": "出目",
    "RESULT": "結果",
    "FIELD": "分野",
    "TARGET": "対象",
    "OTHER": "相手",
    "OWNER": "持ち主",
    "TAG": "タグ",
    "KIND": "種類",
    "SLOT": "スロット",
    "TRAIT": "目標値",
    "LABEL": "名称",
    "STEPS": "段階",
    "DICE": "ダイス",
    "TABLE": "表",
    "TOTALS": "範囲",
    "ABILITY": "能力",
    "DIFFICULTY": "難易度",
    "SPECIALTY": "特技",
    "DEPTH": "水深",
    "INTENSITY": "心理強度",
}

WORDS = {
    **{f"label.{label}": (label, japanese) for label, japanese in _LABELS.items()},
    "help.usage": ("Usage: {usage}", "書き方: {usage}"),
    "help.verbs": ("Verbs:", "サブコマンド:"),
    "help.options": ("Options:", "オプション:"),
    "help.example": ("Example:", "例:"),
    "help.commands": ("Table commands (each takes --help):", "卓のコマンド（それぞれ --help が使えます）:"),
    "option.--help": ("Show this help.", "このヘルプを表示します。"),
    "option.--version": ("Show the version.", "バージョンを表示します。"),
    "option.--lang": (
        "The language. Default: TOSSLOG_LANG, then the locale.",
        "表示言語。省略時は TOSSLOG_LANG、次にロケールに従います。",
    ),
    "option.--json": ("Print JSON, for programs.", "プログラム向けに JSON で出力します。"),
    "option.--gm": ("Include secrets.", "秘密も含めます。"),
    "option.--title": ("The session's title.", "セッションの題名。"),
    "option.--from": ("The first action.", "最初のアクション。"),
    "option.--to": ("The last action.", "最後のアクション。"),
    "option.--rules": ("The game.", "ゲーム。"),
    "verb.tosslog": (
        "Record a tabletop RPG session, then audit any roll and replay any battle.",
        "TRPG のセッションを記録し、あとから出目を監査したり、戦闘をリプレイしたりできます。",
    ),
    "verb.tosslog.usage": _both("tosslog VERB [OPTIONS]"),
    "verb.tosslog.example": _both("tosslog demo\ntosslog new game.tosslog --rules coin\ntosslog record game.tosslog"),
    "verb.demo": (
        "Play a bundled battle, audit it, and catch an edited copy.",
        "付属の戦闘を再生・監査し、書き換えたコピーを見破ります。",
    ),
    "verb.demo.usage": _both("tosslog demo [OPTIONS]"),
    "verb.demo.example": _both("tosslog demo --rules 3d6 --keep demo.tosslog"),
    "option.demo.--keep": ("Keep the session in this new file.", "セッションをこの新しいファイルに残します。"),
    "verb.new": (
        "Start a session file.\nIt never overwrites one.",
        "セッションファイルを作ります。\n既存のファイルは上書きしません。",
    ),
    "verb.new.usage": _both("tosslog new FILE (--rules GAME | --from OLD) [OPTIONS]"),
    "verb.new.example": _both(
        "tosslog new game.tosslog --rules coin --dice table\ntosslog new week2.tosslog --from game.tosslog"
    ),
    "option.new.--from": (
        "Go on from this session's rules, definitions and final sheets.",
        "このセッションのルール・定義・最終的なシートを引き継ぎます。",
    ),
    "option.new.--dice": (
        "sealed (default): the program tosses. table: people toss.",
        "sealed（既定）はプログラムが、table は人が振ります。",
    ),
    "option.new.--house": ("A house rule. Repeatable.", "ハウスルール。複数指定できます。"),
    "verb.record": (
        "Record table commands.\nWith no command: the console at a terminal, else one command for each line of input.\n"
        "`tosslog record FILE --help` lists that game's commands.",
        "卓のコマンドを記録します。\nコマンドを省くと、端末ではコンソールを開き、それ以外では標準入力を1行ずつ読みます。\n"
        "`tosslog record FILE --help` で、そのゲームのコマンド一覧を表示します。",
    ),
    "verb.record.usage": _both("tosslog record FILE [OPTIONS] [TABLE COMMAND]"),
    "verb.record.example": (
        "tosslog record game.tosslog attack Aki force Wolf",
        "tosslog record game.tosslog 攻撃 アキ 威力 狼",
    ),
    "option.record.--script": (
        "Record every command in this file, or none. Implies --defaults.",
        "ファイルのコマンドをすべて記録します。誤りがあれば何も記録しません。--defaults を含みます。",
    ),
    "option.record.--defaults": (
        "Never wait: each question takes its default.",
        "質問で止まらず、省略時の回答を使います。",
    ),
    "verb.state": ("Show the sheets, now or at any point.", "現在または任意の時点のシートを表示します。"),
    "verb.state.usage": _both("tosslog state FILE [NAME] [OPTIONS]"),
    "verb.state.example": _both("tosslog state game.tosslog --at 12"),
    "option.state.--at": (
        "After action N, or after its Kth event.",
        "アクション N の後、またはその K 番目のイベントの後。",
    ),
    "verb.log": ("List the events.", "イベントを一覧します。"),
    "verb.log.usage": _both("tosslog log FILE [OPTIONS]"),
    "verb.log.example": (
        "tosslog log game.tosslog --who Aki --kind tossed",
        "tosslog log game.tosslog --who アキ --kind tossed",
    ),
    "option.log.--who": ("Only events that name this character.", "このキャラクターが関わるイベントだけ。"),
    "option.log.--kind": (
        "Only this kind of event (tossed, changed...) or command (attack...). Repeatable.",
        "この種類のイベント（tossed、changed など）やコマンド（攻撃など）だけ。複数指定できます。",
    ),
    "verb.replay": (
        "Watch the session again.\nAt a terminal this opens the viewer. Otherwise it prints the story.",
        "セッションをリプレイします。\n端末ではビューアを開き、それ以外では経過を文章で出力します。",
    ),
    "verb.replay.usage": _both("tosslog replay FILE [OPTIONS]"),
    "verb.replay.example": _both("tosslog replay game.tosslog --from 10"),
    "option.replay.--follow": ("Keep up with a game being recorded.", "記録中のゲームに追従します。"),
    "option.replay.--text": ("Print the story, even at a terminal.", "端末でも文章で出力します。"),
    "verb.audit": (
        "Check the chain, the rules and the dice.\nThe exit status is 1 if there is a fault.",
        "ハッシュの連鎖・ルール・ダイスを検証します。\n問題があれば終了ステータスは 1 です。",
    ),
    "verb.audit.usage": _both("tosslog audit FILE... [OPTIONS]"),
    "verb.audit.example": _both("tosslog audit game.tosslog --receipt 1-0123456789abcdef0123456789abcdef"),
    "option.audit.--receipt": ("A receipt kept from earlier. Repeatable.", "以前に控えたレシート。複数指定できます。"),
    "verb.explain": ("Say why an action came out as it did.", "アクションがその結果になった理由を説明します。"),
    "verb.explain.usage": _both("tosslog explain FILE N [OPTIONS]"),
    "verb.explain.example": _both("tosslog explain game.tosslog 12 --house damage-cap=last"),
    "option.explain.--house": (
        "Also show the same faces under this house rule. Repeatable.",
        "このハウスルールなら同じ出目でどうなったかも示します。複数指定できます。",
    ),
    "verb.odds": (
        "Give the exact odds of a command.\nWith no command, compare the answers to the open question. Nothing is recorded.",
        "コマンドの正確な確率を求めます。\nコマンドを省くと、回答待ちの質問の選択肢を比べます。記録はしません。",
    ),
    "verb.odds.usage": _both("tosslog odds FILE [OPTIONS] [TABLE COMMAND]"),
    "verb.odds.example": (
        "tosslog odds game.tosslog attack Aki force Wolf --choose react=dodge",
        "tosslog odds game.tosslog 攻撃 アキ 威力 狼 --choose 反応=回避",
    ),
    "option.odds.--at": ("On the sheets after action N.", "アクション N の後のシートで計算します。"),
    "verb.luck": (
        "Say whether the dice were fair, and who was lucky.",
        "ダイスが公正だったか、誰の運が良かったかを調べます。",
    ),
    "verb.luck.usage": _both("tosslog luck FILE... [OPTIONS]"),
    "verb.luck.example": _both("tosslog luck week1.tosslog week2.tosslog"),
    "verb.export": (
        "Write the session in another form.\nBy OUT's extension: .html (a page), .md (a written replay), "
        ".csv (the tosses),\n.jsonl (the events), or .tosslog (a copy for the players).",
        "セッションを別の形式で書き出します。\nOUT の拡張子で選びます: .html（ページ）、.md（リプレイ）、"
        ".csv（出目）、\n.jsonl（イベント）、.tosslog（プレイヤー用のコピー）。",
    ),
    "verb.export.usage": _both("tosslog export FILE OUT [OPTIONS]"),
    "verb.export.example": _both("tosslog export game.tosslog replay.html"),
    "option.export.--force": ("Replace OUT if it exists.", "OUT がすでにあれば上書きします。"),
    "verb.import": (
        "Make a session from a CCFOLIA or Udonarium log.",
        "ココフォリアやユドナリウムのログからセッションを作ります。",
    ),
    "verb.import.usage": _both("tosslog import LOG FILE [OPTIONS]"),
    "verb.import.example": _both("tosslog import room.html room.tosslog --rename KP=GM"),
    "option.import.--rename": (
        "Merge a speaker into another name. Repeatable.",
        "発言者を別の名前にまとめます。複数指定できます。",
    ),
    "option.import.--skip-tab": ("Leave this tab out. Repeatable.", "このタブを除外します。複数指定できます。"),
    "option.import.--secret-tab": ("Make this tab secret. Repeatable.", "このタブを秘密にします。複数指定できます。"),
    "flag.--faces": (
        "What was tossed at the table, in the rulebook's order.",
        "卓で振った出目。ルールの順に並べます。",
    ),
    "flag.--choose": ("An answer given ahead. Repeatable.", "質問への回答を先に指定します。複数指定できます。"),
    "flag.--ruled": (
        "Put this result in place of the dice's. Needs --why.",
        "出目の結果をこの結果に置き換えます。--why が必要です。",
    ),
    "flag.--why": ("The reason, kept in the log.", "理由。記録に残ります。"),
    "flag.--secret": ("Hide all but its changes to the sheets.", "シートの変化以外を秘密にします。"),
    "flag.--about": ("The earlier action that this is about.", "関係する以前のアクション。"),
    "flag.answer.--to": (
        "Only if this question, such as 7.4, is still the open one.",
        "この質問（例: 7.4）がまだ回答待ちのときだけ回答します。",
    ),
    "help.character": (
        "Add a character.\ncount=3 adds NAME1 to NAME3.",
        "キャラクターを追加します。\n人数=3 で 名前1〜名前3 を追加します。",
    ),
    "help.character.example": ("character Aki HP=10 SAN=50", "キャラ アキ HP=10 SAN=50"),
    "help.set": (
        "Change a sheet outright.\nKEY+=N and KEY-=N adjust, and `none` empties. The audit lists it.",
        "シートを直接変更します。\n項目+=N と 項目-=N で増減、「なし」で空にします。監査の一覧に載ります。",
    ),
    "help.set.example": ("set Aki HP-=3 --why trap", "設定 アキ HP-=3 --why 罠"),
    "help.always": (
        "Give a standing answer for a character or a side.\nThe answer `ask` ends it.",
        "キャラクターや陣営の既定の回答を決めます。\n「毎回」で解除します。",
    ),
    "help.always.example": ("always foes react=dodge", "既定 敵 反応=回避"),
    "help.say": (
        "Record speech.\nThe rest of the line is kept as typed.",
        "発言を記録します。\n行の残りはそのまま保存されます。",
    ),
    "help.say.example": ("say Aki Who's there?", "発言 アキ 誰かいるの？"),
    "help.note": (
        "Record a note.\nThe rest of the line is kept as typed.",
        "メモを記録します。\n行の残りはそのまま保存されます。",
    ),
    "help.note.example": ("note --secret The innkeeper is lying.", "メモ --secret 宿の主人は嘘をついている。"),
    "help.scene": ("Start a scene with this heading.", "この見出しでシーンを始めます。"),
    "help.scene.example": ("scene The old mill", "シーン 古い水車小屋"),
    "help.roll": (
        "Roll free dice in BCDice notation.\nNAME may be GM.",
        "BCDice の書式でダイスを振ります。\n名前は GM でも構いません。",
    ),
    "help.roll.example": ("roll GM 2d6+3>=7 ambush", "ダイス GM 2d6+3>=7 奇襲"),
    "help.ruling": ("Record the GM's decision on an earlier action.", "以前のアクションへの GM の裁定を記録します。"),
    "help.ruling.example": ("ruling 1 It stands.", "裁定 1 このまま有効とする。"),
    "help.house": ("Change a house rule from here on.", "ここからのハウスルールを変更します。"),
    "help.house.example": _both("house KEY=VALUE"),
    "help.answer": (
        "Answer the open question, or give the faces asked for.",
        "回答待ちの質問に答えるか、出目を入力します。",
    ),
    "help.answer.example": ("answer yes", "回答 はい"),
    "help.undo": (
        "Take back the latest action that still stands.\nRepeat it to go further back.",
        "有効な最新のアクションを取り消します。\n繰り返すとさらに遡ります。",
    ),
    "help.undo.example": ('undo --why "wrong character"', "取消 --why キャラを間違えた"),
    "help.amend": (
        "Replace the latest action, keeping its faces and answers.",
        "最新のアクションを、出目と回答を引き継いで置き換えます。",
    ),
    "help.amend.example": ("amend roll GM 2d6+4>=7", "訂正 ダイス GM 2d6+4>=7"),
    "help.cut": (
        "Mix a player's phrase into the sealed dice.\nThen the GM cannot have picked a good seed.",
        "プレイヤーの言葉を封印ダイスに混ぜます。\nGM が都合の良いシードを選べなくなります。",
    ),
    "help.cut.example": ("cut Aki north wind", "カット アキ 北風"),
    "help.reveal": (
        "Publish the seed, so that the dice can be checked, and seal the next.",
        "出目を検証できるようにシードを公開し、次のシードを封印します。",
    ),
    "help.reveal.example": ("reveal", "公開"),
    "option.import.--open-tab": (
        "Open this tab to the players. `all` opens every tab not marked private. Repeatable.",
        "このタブをプレイヤーに公開します。all なら秘匿タブ以外のすべて。複数指定できます。",
    ),
}
