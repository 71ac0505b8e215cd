"""The console and the viewer."""

WORDS = {
    "console.welcome": (
        "[[{title}. ]]Tab completes, `help` lists the commands, and Ctrl-D leaves. Everything is saved as you go.",
        "[[{title}。]]Tab で補完、`ヘルプ` でコマンド一覧、Ctrl-D で終了します。入力はその都度保存されます。",
    ),
    "console.help": (
        "Also here: state [NAME], odds [COMMAND], explain [N], help [COMMAND], quit",
        "ほかに使えるもの: 状態 [名前]、確率 [コマンド]、説明 [番号]、ヘルプ [コマンド]、終了",
    ),
    "console.question-keys": ("One key answers. Esc leaves it open.", "キー1つで回答します。Esc で保留します。"),
    "console.coin-prompt": ("H/T, then Enter>", "表/裏（H/T）と Enter>"),
    "console.dice-prompt": ("faces, with spaces between>", "出目（空白で区切る）>"),
    "console.left-open": (
        "The question stays open. Answer it later, or use `amend` or `undo`.",
        "質問は保留中です。あとで回答するか、`訂正`・`取消` をしてください。",
    ),
    "console.offer-reveal": (
        "Reveal the seed, so that the players can check the dice drawn so far? [Y/n]",
        "シードを公開して、ここまでの出目をプレイヤーが検証できるようにしますか？ [Y/n]",
    ),
    "status.line": (
        "#{at} | [[waiting: Enter asks again | {waiting:flag}]][[{left} left | ]][[overtime {over} | ]]"
        "[[{scene}]][[ | round {round}]][[ | {order}]]",
        "#{at} | [[回答待ち: Enter で再表示 | {waiting:flag}]][[残り {left} | ]][[超過 {over} | ]]"
        "[[{scene}]][[ | ラウンド {round}]][[ | {order}]]",
    ),
    "viewer.title": (
        " [[{title}  ]]#{at}[[.{place}]] / {last}[[  playing ×{speed}]][[  following{follow:flag}]][[  GM view{gm:flag}]]",
        " [[{title}  ]]#{at}[[.{place}]] / {last}[[  再生中 ×{speed}]][[  追従中{follow:flag}]][[  GM 表示{gm:flag}]]",
    ),
    "viewer.keys": (
        " ←→ action  ↑↓ event  [ ] round  PgUp/PgDn scene  Home/End  g go to\n"
        " / search  n next  Space play  +/- speed  e explain  Tab more sheets  q quit",
        " ←→ アクション  ↑↓ イベント  [ ] ラウンド  PgUp/PgDn シーン  Home/End  g 移動\n"
        " / 検索  n 次  Space 再生  +/- 速度  e 説明  Tab シート送り  q 終了",
    ),
    "viewer.explain-keys": (
        " ↑↓ PgUp/PgDn scroll  e or Esc back  q quit\n",
        " ↑↓ PgUp/PgDn スクロール  e・Esc 戻る  q 終了\n",
    ),
    "viewer.go": ("Go to action: ", "移動先の番号: "),
    "viewer.search": ("Search: ", "検索: "),
    "viewer.not-found": ("Not found: {text}", "見つかりません: {text}"),
    "viewer.no-more": ("There is no other in that direction.", "その方向にはもうありません。"),
    "viewer.more-sheets": ("+{count} more (Tab)", "ほか {count} 人（Tab）"),
}
