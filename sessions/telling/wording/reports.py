"""What the verbs report: state, audit, explanation, odds, luck, import and export."""

WORDS = {
    "receipt": ("Receipt: {receipt}", "レシート: {receipt}"),
    "progress": ("Working... {percent}%", "処理中… {percent}%"),
    "new.started": (
        "Started {path}: {rules:game}, {dice:dice}.",
        "{path} を作成しました（{rules:game}、{dice:dice}）。",
    ),
    "new.next": (
        "Post the receipt where the players can keep it[[{sealed:flag}, then let one of them `cut`]]. "
        "To play: tosslog record {path}",
        "レシートをプレイヤーに共有してください。[[{sealed:flag}そのあと誰かに `カット` してもらいます。]]"
        "記録を始めるには: tosslog record {path}",
    ),
    "record.script": (
        "Recorded {count} {count:command|commands}. The last action is #{last}.",
        "{count} 件のコマンドを記録しました。最後のアクションは #{last} です。",
    ),
    "record.seed-lost": (
        "This session's seed is not in this computer's seed folder, so a new seal was started. "
        "Faces drawn under the old one can no longer be proved.",
        "このセッションのシードがこのコンピューターに見つからないため、新しく封印しました。前の封印で振った出目は証明できません。",
    ),
    "state.title": ("[[{title}: ]]after action {at} of {last}", "[[{title}: ]]アクション {at} の時点（全 {last} 件）"),
    "state.time": ("[[Time left: {left}]][[Overtime: {over}]]", "[[残り時間: {left}]][[時間超過: {over}]]"),
    "state.empty": ("No characters yet.", "キャラクターはまだいません。"),
    "state.waiting": ("Waiting ({id}): {text}", "回答待ち（{id}）: {text}"),
    "state.answer": (
        "Reply with `answer` and one of: {options:answer}",
        "`回答` に続けて選んでください: {options:answer}",
    ),
    "state.answer-faces": ("Reply with `answer` and the faces.", "`回答` に続けて出目を入力してください。"),
    # Audit
    "audit.ok": ("{path}: no fault found", "{path}: 問題は見つかりませんでした"),
    "audit.faults": ("{path}: {faults} {faults:fault|faults} found", "{path}: {faults} 件の問題が見つかりました"),
    "audit.sound": (
        "The chain is unbroken, and the rules were applied again to {actions} {actions:action|actions}.",
        "ハッシュの連鎖に切れ目はなく、{actions} 件のアクションにルールを再適用しました。",
    ),
    "audit.imported": (
        "Imported rolls: {checked} worked out again, {unchecked} could not be (another game's commands). "
        "Imported dice can be shown to be consistent, but never proved honest.",
        "取り込んだロール: {checked} 件を再計算し、{unchecked} 件は確認できませんでした（ゲーム固有のコマンド）。"
        "取り込んだ出目は、つじつまが合うことは示せても、公正だったことは証明できません。",
    ),
    "audit.more": (
        "... and {count} more of kind {kind:kind}. --json lists all.",
        "…ほか {count} 件（{kind:kind}）。--json ですべて表示します。",
    ),
    "audit.stopped": (
        "The rules could not be checked from action {action} on.",
        "アクション {action} 以降は、ルールとの照合ができませんでした。",
    ),
    "audit.matches": (
        "Up to action {action}, it matches the receipt you kept ({receipt}).",
        "アクション {action} までは、手元のレシート（{receipt}）と一致します。",
    ),
    "audit.keep": (
        "Only a receipt kept from earlier (--receipt) shows that the whole file was not rewritten or cut short.",
        "ファイル全体の書き直しや末尾の削除は、以前に控えたレシート（--receipt）でのみ検出できます。",
    ),
    "finding": (
        "[[{fault:flag}FAULT]][[{notice:flag}notice]] [[#{action} ]]{kind:kind}: ",
        "[[{fault:flag}【問題】]][[{notice:flag}（参考）]][[#{action} ]]{kind:kind}: ",
    ),
    "kind.tampered": ("tampered", "改変"),
    "kind.differs": ("differs", "不一致"),
    "kind.dice": ("dice", "ダイス"),
    "kind.receipt": ("receipt", "レシート"),
    "kind.undone": ("undone", "取消"),
    "kind.amended": ("amended", "訂正"),
    "kind.overruled": ("overruled", "結果の変更"),
    "kind.ruling": ("ruling", "裁定"),
    "kind.set": ("set", "直接変更"),
    "kind.typed": ("typed", "手入力"),
    "kind.unrevealed": ("unrevealed", "未公開"),
    "kind.withheld": ("withheld", "非公開"),
    "kind.gap": ("gap", "値の飛び"),
    "finding.recorded": ("Recorded:", "記録:"),
    "finding.expected": ("Expected:", "本来の内容:"),
    "finding.nothing": ("(nothing more)", "（以降なし）"),
    "finding.hidden": ("in a secret action; --gm shows it.", "秘密のアクションです。--gm で表示します。"),
    "finding.tampered.edited": (
        "the file was edited or damaged here, after this was recorded.",
        "記録の後で、この箇所が書き換えられたか壊れています。",
    ),
    "finding.tampered.missing": (
        "rows are missing or out of order here.",
        "この箇所の行が欠けているか、順序が違います。",
    ),
    "finding.tampered.withheld": ("a public row has been withheld.", "公開されるべき行が伏せられています。"),
    "finding.tampered.erased": (
        "a secret has been erased here, and this is not a players' copy.",
        "プレイヤー用のコピーではないのに、この箇所の秘密が消されています。",
    ),
    "finding.dice.stray-seed": (
        "a seed is published here other than by a whole `reveal`.",
        "正規の `公開` ではない形でシードが公開されています。",
    ),
    "finding.tampered.unreadable": ("this is not a record that tosslog wrote.", "tosslog が書いた記録ではありません。"),
    "finding.tampered.end": (
        "the file does not end where it was last written.",
        "ファイルの末尾が、最後に書いた位置と違います。",
    ),
    "finding.tampered.damaged": ("the SQLite file itself is damaged.", "SQLite ファイルそのものが壊れています。"),
    "finding.tampered.schema": (
        "the file's views, triggers or tables were altered.",
        "ファイルのビュー・トリガー・テーブルが変更されています。",
    ),
    "finding.tampered.snapshot": (
        "the cached sheets after this action are not what its events give.",
        "このアクション後のシートのキャッシュが、イベントの内容と合いません。",
    ),
    "finding.differs.outcome": (
        "the rules give another outcome for the recorded faces and answers.",
        "記録された出目と回答からは、ルール上別の結果になります。",
    ),
    "finding.differs.inputs": (
        "the recorded faces and answers do not fit the rules. {refusal:problem}",
        "記録された出目や回答がルールと合いません。{refusal:problem}",
    ),
    "finding.differs.illegal": (
        "the rules refuse this action. {refusal:problem}",
        "ルール上できないアクションです。{refusal:problem}",
    ),
    "finding.differs.malformed": ("this is not an action of this game.", "このゲームのアクションではありません。"),
    "finding.differs.public-part": (
        "what the players were shown is not what the secret row holds.",
        "プレイヤーに見せた内容が、秘密の行の内容と合いません。",
    ),
    "finding.differs.wrong-start": (
        "a change does not fit the value that was there.",
        "変更の内容が、その時点の値と合いません。",
    ),
    "finding.differs.sum": (
        "{who}'s roll does not add up.\nPrinted: {printed}\nIts faces give: {worked}",
        "{who}のロールの計算が合いません。\nログ: {printed}\n出目から: {worked}",
    ),
    "finding.differs.impossible-face": (
        "{who}'s roll shows a face that its dice do not have.\nPrinted: {printed}",
        "{who}のロールに、そのダイスにはない目があります。\nログ: {printed}",
    ),
    "finding.dice.wrong-faces": (
        "the seed gives {faces:faces}, not these faces.",
        "シードから出る目は {faces:faces} で、記録と違います。",
    ),
    "finding.dice.wrong-seed": (
        "the revealed seed is not the one that was sealed.",
        "公開されたシードが、封印したものと違います。",
    ),
    "finding.dice.out-of-order": (
        "this uses draw {draw}, but the next draw was {next}.",
        "{draw} 番目の出目を使っていますが、次は {next} 番目のはずです。",
    ),
    "finding.dice.no-seal": ("these faces were drawn under no valid seal.", "有効な封印のない状態で振られた出目です。"),
    "finding.receipt.cut": (
        "the file ends before the receipt {receipt}: it was cut short, or is an older copy.",
        "ファイルがレシート {receipt} より手前で終わっています。末尾が削られたか、古いコピーです。",
    ),
    "finding.receipt.other": (
        "the file does not match the receipt {receipt}: it was rewritten, or is another session.",
        "ファイルがレシート {receipt} と一致しません。書き直されたか、別のセッションです。",
    ),
    "finding.undone.seen": (
        "taken back by #{by}, after its dice had been seen.[[ Why: {why}]]",
        "出目を見た後に #{by} で取り消されました。[[理由: {why}]]",
    ),
    "finding.undone.unseen": (
        "taken back by #{by}; no dice had been seen.[[ Why: {why}]]",
        "#{by} で取り消されました。ダイスは振られていません。[[理由: {why}]]",
    ),
    "finding.undone.unknown": (
        "a secret action, taken back by #{by}.[[ Why: {why}]]",
        "秘密のアクションが #{by} で取り消されました。[[理由: {why}]]",
    ),
    "finding.amended.seen": (
        "replaced by #{by} after its dice had been seen. Faces kept: {kept}[[, dropped: {dropped}]][[, new: {new}]].[[ Why: {why}]]",
        "出目を見た後に #{by} で訂正されました。出目は引き継ぎ {kept} 個[[、不使用 {dropped} 個]][[、追加 {new} 個]]です。[[理由: {why}]]",
    ),
    "finding.amended.unseen": (
        "replaced by #{by}; no dice had been seen.[[ Why: {why}]]",
        "#{by} で訂正されました。ダイスは振られていません。[[理由: {why}]]",
    ),
    "finding.amended.unknown": (
        "a secret action, replaced by #{by}.[[ Why: {why}]]",
        "秘密のアクションが #{by} で訂正されました。[[理由: {why}]]",
    ),
    "finding.overruled.result": (
        "the dice gave {was:result}, and the GM ruled {now:result}. Why: {why}",
        "出目では {was:result} のところ、GM が {now:result} と裁定しました。理由: {why}",
    ),
    "finding.ruling.text": ("on #{about}: {text}", "#{about} について: {text}"),
    "finding.set.sheet": (
        "the GM changed a sheet outright[[, about #{about}]].[[ Why: {why}]]",
        "GM がシートを直接変更しました[[（#{about} について）]]。[[理由: {why}]]",
    ),
    "finding.typed.faces": (
        "{faces} {faces:face was|faces were} typed by hand, not drawn from the seed.",
        "{faces} 個の出目が、シードからではなく手で入力されています。",
    ),
    "finding.unrevealed.yet": (
        "{faces} drawn {faces:face|faces}, from here on, cannot be checked until the seed is revealed (`reveal`).",
        "ここからの {faces} 個の出目は、シードが公開（`公開`）されるまで確認できません。",
    ),
    "finding.unrevealed.abandoned": (
        "a new seal was started without revealing the last. Its cuts no longer count, "
        "and the {faces} {faces:face|faces} drawn under it cannot be checked.",
        "前のシードを公開しないまま新しく封印されました。それまでのカットは無効になり、前の封印の {faces} 個の出目は確認できません。",
    ),
    "finding.withheld.secret": (
        "this is a secret or rests on one, so players cannot check it.",
        "秘密が関わるため、プレイヤーには確認できません。",
    ),
    "finding.gap.status": (
        "{who}'s {key} starts from {start}, but was last {known}. It was probably changed outside the chat.",
        "{who}の {key} が {start} から始まっていますが、直前の値は {known} でした。チャットの外で変更されたようです。",
    ),
    # Explain
    "explain.at": ("Recorded {at:time}", "記録日時 {at:time}"),
    "explain.sheets": ("The sheets as they stood", "その時点のシート"),
    "explain.steps": ("What happened, and why", "経過と根拠"),
    "explain.rule": ("Rule: {rule}", "ルール: {rule}"),
    "explain.source": ("  [{source}]", "［{source}］"),
    "source.typed": ("tossed by hand and typed in", "手入力"),
    "source.drawn": ("sealed draw {first}[[ to {last}]]", "封印ダイス {first}[[〜{last}]] 番"),
    "source.reused": (
        "kept from the action that this amends[[, draws {draws}]]",
        "訂正前のアクションから引き継ぎ[[、封印ダイス {draws} 番]]",
    ),
    "explain.chance": (
        "Chance of the dice giving this, with the same answers: [[{exact} = ]]{chance:percent}",
        "同じ回答でこの結果が出る確率: [[{exact} = ]]{chance:percent}",
    ),
    "explain.sound": (
        "Audit: this action fits its place in the chain, and follows from the rules."
        "[[{proved:flag} Its drawn faces match the revealed seed.]]",
        "監査: このアクションはハッシュの連鎖と一致し、ルールどおりです。[[{proved:flag}出目は公開済みのシードと一致します。]]",
    ),
    "explain.faulty": ("Audit: there is a fault in this action.", "監査: このアクションには問題があります。"),
    "explain.secret": (
        "This involves a secret. Only its changes to the sheets are public; in the GM's file, --gm shows the rest.",
        "秘密が関わるアクションです。公開されるのはシートの変化だけで、残りは GM のファイルで --gm を付けると表示されます。",
    ),
    "explain.imported": (
        "Audit: nothing inconsistent was found. It was imported, so its dice cannot be proved honest.",
        "監査: 矛盾は見つかりませんでした。取り込んだ記録なので、出目の公正さは証明できません。",
    ),
    "explain.later": ("Later", "その後"),
    "explain.what-if": ("The same faces and answers under {house:pairs}", "同じ出目と回答で {house:pairs} だった場合"),
    "explain.unmade-toss": (
        "That reading needs a toss that nobody made ({who}, for {why:why}), so its outcome cannot be known.",
        "この解釈では、誰も振っていない出目（{who}の{why:why}）が必要になるため、結果は分かりません。",
    ),
    "explain.refused": (
        "Under that reading the action is refused. {refusal:problem}",
        "この解釈では、このアクションはできません。{refusal:problem}",
    ),
    # Odds
    "odds.results": ("Result", "結果"),
    "odds.result": ("{result:result}", "{result:result}"),
    "odds.totals": ("Total (mean {mean})", "合計（平均 {mean}）"),
    "odds.change": ("{who}'s {key:key} (mean {mean})", "{who}の{key:key}（平均 {mean}）"),
    "odds.nothing": ("It has no result, and changes no number.", "結果も数値の変化もありません。"),
    "odds.answer": ("{answer:answer}", "{answer:answer}"),
    "odds.if": ("If {answer:answer}:", "「{answer:answer}」の場合:"),
    "odds.success": ("success {chance:percent}", "成功 {chance:percent}"),
    "odds.mean": ("{who} {key:key} {mean}", "{who} {key:key} {mean}"),
    # Luck
    "luck.nothing": ("No dice have been tossed.", "まだダイスは振られていません。"),
    "luck.overall.fair": (
        "Nothing here suggests unfair dice. Streaks and uneven counts like these come with fair ones.",
        "ダイスが偏っている様子はありません。この程度のばらつきは、公正なダイスでも起こります。",
    ),
    "luck.overall.unfair": (
        "Some faces are more uneven than luck readily explains. Fair dice set off this alarm at most 1 time in 20.",
        "運だけでは説明しにくい偏りがあります。公正なダイスでこの警告が出るのは、多くて 20 回に 1 回です。",
    ),
    "luck.overall.too-few": (
        "There are too few rolls to tell whether the dice are fair. Name more sessions to pool them.",
        "回数が少なすぎて、公正かどうかは判断できません。複数のセッションを指定すると合算できます。",
    ),
    "luck.die": ("{sides:die}", "{sides:die}"),
    "luck.everyone": ("Everyone", "全員"),
    "luck.nameless": ("(no name)", "（名前なし）"),
    "luck.tally": ("{who}, {rolls} {rolls:face|faces}: {verdict}", "{who}、{rolls} 回: {verdict}"),
    "luck.fair": ("in line with fair dice", "公正なダイスの範囲内"),
    "luck.unfair": ("too uneven for fair dice (p = {p})", "公正なダイスにしては偏りすぎ（p = {p}）"),
    "luck.too-few": ("too few to tell (it takes about {enough})", "少なすぎて判断できません（目安は {enough} 回）"),
    "luck.face": ("{face:faces}", "{face:faces}"),
    "luck.expected": ("expected {expected}", "期待値 {expected}"),
    "luck.successes": ("Successes against their exact odds, luckiest first", "成功数と期待値（運が良い順）"),
    "luck.columns": ("checks|successes|expected|luck", "判定|成功|期待値|差"),
    # Import, export and demo
    "import.done": (
        "Imported into {path}: {messages} {messages:message|messages}, {rolls} {rolls:roll|rolls}, {status_changes} status {status_changes:change|changes}, {secrets} secret.",
        "{path} に取り込みました: 発言 {messages} 件、ロール {rolls} 件、ステータス変更 {status_changes} 件、秘密 {secrets} 件。",
    ),
    "import.tabs": ("Tabs:", "タブ:"),
    "import.open": ("open to all", "公開"),
    "import.secret": ("secret", "秘密"),
    "import.left-out": ("left out", "除外"),
    "import.speakers": ("Speakers: {speakers}", "発言者: {speakers}"),
    "import.hint": (
        "To hide or drop a tab, or merge speakers, import again with --secret-tab, --skip-tab or --rename.",
        "タブを秘密・除外にしたり発言者をまとめたりするには、--secret-tab、--skip-tab、--rename を付けて取り込み直してください。",
    ),
    "export.written": ("Wrote {path}, without secrets.", "{path} を書き出しました（秘密は含みません）。"),
    "export.with-secrets": ("Wrote {path}. It INCLUDES the secrets.", "{path} を書き出しました。秘密を含んでいます。"),
    "export.untitled": ("Session replay", "セッションのリプレイ"),
    "export.sheets": ("Final sheets", "最終的なシート"),
    "export.speech": ("**{who}**: {text}", "**{who}**：{text}"),
    "export.csv-columns": (
        "action|time|who|for|die|count|faces|total or heads|source|secret",
        "アクション|日時|キャラクター|用途|ダイス|個数|出目|合計・表の数|出どころ|秘密",
    ),
    "export.csv-imported": ("imported", "取り込み"),
    "page.toss": ("[[{sides:die}, ]]{who}, for {why:why}", "[[{sides:die}、]]{who}（{why:why}）"),
    "page.sheets": ("Sheets", "シート"),
    "page.action": ("Action", "アクション"),
    "page.keys": ("Drag the slider, or use the ← and → keys.", "スライダーか ← → キーで移動できます。"),
    "page.charts": ("Over time", "数値の推移"),
    "page.check": (
        "To check this record, ask the GM for the players' copy and run tosslog audit with this receipt.",
        "この記録を検証するには、GM からプレイヤー用のコピーを受け取り、このレシートで tosslog audit を実行します。",
    ),
    "demo.audit": ("The audit of this session", "このセッションの監査"),
    "demo.edited": (
        "The audit of a copy in which a face of action #{action} was edited",
        "アクション #{action} の出目を書き換えたコピーの監査",
    ),
    "demo.next": (
        "To step through it yourself: tosslog demo --rules {rules} --keep demo.tosslog, then tosslog replay demo.tosslog",
        "1手ずつ見るには: tosslog demo --rules {rules} --keep demo.tosslog のあと tosslog replay demo.tosslog",
    ),
    "demo.kept": ("To step through it: tosslog replay {path}", "1手ずつ見るには: tosslog replay {path}"),
    "import.secret-tabs": (
        "Kept secret: {tabs}. To open a tab to the players, import again with --open-tab TAB.",
        "秘密にしたタブ: {tabs}。プレイヤーに見せるには、--open-tab タブ名 を付けて取り込み直してください。",
    ),
    "record.forked": (
        "This computer had already dealt or revealed these dice for a copy or a later version of this file, so a new seal was started. The audit says so. Let a player `cut` again.",
        "このコンピューターは、このファイルのコピーや新しい版ですでに先の出目を振ったか、シードを公開しています。そのため新しく封印しました（監査にも載ります）。もう一度プレイヤーに `カット` してもらってください。",
    ),
    "record.cut-again": (
        "The new seal is uncut. If play goes on, post the receipt and let a player `cut`.",
        "新しい封印はカットされていません。続けて遊ぶなら、レシートを共有してからプレイヤーに `カット` してもらってください。",
    ),
    "kind.uncut": ("uncut", "カットなし"),
    "kind.forked": ("forked", "分岐"),
    "finding.uncut.faces": (
        "{faces} {faces:face was|faces were} drawn, from here on, under a seal that nobody had cut.",
        "ここからの {faces} 個の出目は、誰もカットしていない封印で振られています。",
    ),
    "finding.forked.behind": (
        "the GM's computer had already dealt further into the seal, or revealed it, for a copy or a later version of this file. Play went on under a new seal, and earlier cuts no longer count.",
        "GM のコンピューターは、このファイルのコピーや新しい版で、すでに先の出目を振ったかシードを公開していました。ここから新しい封印になり、それまでのカットは無効です。",
    ),
    "trust.faulty": (
        "Until the faults are explained, nothing here vouches for the dice.",
        "問題の説明がつくまで、出目は信用できません。",
    ),
    "trust.table": (
        "The dice were tossed at the table and typed in, so every face rests on the word of whoever typed it.",
        "ダイスは卓で振って手で入力されています。出目が本当かどうかは、入力した人を信じるしかありません。",
    ),
    "trust.proved": (
        "{faces} {faces:face|faces} came from a seed that was sealed beforehand, so nobody picked or changed {faces:it|them}.",
        "{faces} 個の出目は、事前に封印したシードから出たものです。選んだり差し替えたりはされていません。",
    ),
    "trust.unproved": (
        "{faces} drawn {faces:face rests|faces rest} on the GM's word while the seed is not revealed.",
        "{faces} 個の出目はシードが公開されていないため、今は GM を信じるしかありません。",
    ),
    "trust.typed": (
        "{actions} {actions:action has|actions have} faces typed by hand, which rest on the word of whoever typed them.",
        "{actions} 件のアクションには手入力の出目があり、入力した人を信じるしかありません。",
    ),
    "trust.uncut": (
        "Nobody had cut the seal for {faces} of the drawn faces, so the GM could have tried seeds for a good one.",
        "{faces} 個の出目は誰もカットしていない封印で振られており、GM が都合の良いシードを選ぶこともできました。",
    ),
    "trust.foresight": (
        "A GM who copies the seed folder can see drawn faces coming. No audit shows that.",
        "シードの保存フォルダごとコピーすれば、GM は先の出目を覗けます。これは監査では分かりません。",
    ),
    "trust.forked": (
        "The GM's computer dealt some faces for another version of this file, so rolls may have been tried or thrown away.",
        "GM のコンピューターは、このファイルの別の版でも出目を振っています。試し振りや振り直しがあったかもしれません。",
    ),
    "trust.no-dice": ("No dice have been tossed in the open.", "公開で振られたダイスはまだありません。"),
    "trust.secrets": (
        "Players cannot check {actions} {actions:action|actions} with a secret in {actions:it|them}.",
        "{actions} 件のアクションには秘密が関わり、プレイヤーには確認できません。",
    ),
    "audit.continues": ("It starts where {file} ends.", "{file} の終わりから正しく続いています。"),
    "audit.continues-unseen": (
        "It goes on from a session that is not among these files, so its opening sheets are unchecked.",
        "前回のセッションが指定されていないため、開始時のシートは確認していません。",
    ),
    "kind.house": ("house", "ハウスルール"),
    "kind.continuity": ("continuity", "引き継ぎ"),
    "finding.house.changed": (
        "a house rule changed after play began.[[ Why: {why}]]",
        "プレイの途中でハウスルールが変更されました。[[理由: {why}]]",
    ),
    "finding.house.between": (
        "a house rule is not as it was at the end of {file}.",
        "{file} の終わりとハウスルールが違います。",
    ),
    "finding.continuity.receipt": (
        "this session was started from another version of {file} than the one given.",
        "このセッションは、指定された {file} とは別の版から始められています。",
    ),
    "finding.continuity.sheets": (
        "this session's opening sheets are not those at the end of {file}.",
        "このセッションの開始時のシートが、{file} の終わりのシートと違います。",
    ),
    "finding.amended.rerolled": (
        "replaced by #{by} after its dice had been seen, which was a reroll. Faces kept: {kept}, dropped: {dropped}, new: {new}.[[ Why: {why}]]",
        "出目を見た後に #{by} で訂正され、振り直しになっています。出目は引き継ぎ {kept} 個、破棄 {dropped} 個、新規 {new} 個です。[[理由: {why}]]",
    ),
    "finding.amended.in-secret": (
        "replaced in secret by #{by}, after its dice had been seen.",
        "出目を見た後に、#{by} で秘密裏に訂正されました。",
    ),
    "explain.unchecked": (
        "Audit: this roll was not checked, since tosslog cannot work it out again. It was imported, so its dice cannot be proved honest.",
        "監査: このロールは再計算できないため、確認していません。取り込んだ記録なので、出目の公正さも証明できません。",
    ),
    "kind.errata": ("errata", "正誤"),
    "finding.differs.revision": (
        "this claims revision {revision} of the rules, after an action under revision {earlier}.",
        "第 {earlier} 版のルールで記録された後なのに、第 {revision} 版を名乗っています。",
    ),
    "finding.errata.outcome": (
        "recorded before a correction to the rules, and it stands. {erratum:erratum} Today's rule gives something else.",
        "ルールの修正前に記録されたもので、そのまま有効です。{erratum:erratum}今のルールでは別の結果になります。",
    ),
    "finding.errata.inputs": (
        "recorded before a correction to the rules, and it stands. {erratum:erratum} Today's rule needs other faces or answers.",
        "ルールの修正前に記録されたもので、そのまま有効です。{erratum:erratum}今のルールでは別の出目や回答が必要です。",
    ),
    "finding.errata.illegal": (
        "recorded before a correction to the rules, and it stands. {erratum:erratum} Today's rule refuses it. {refusal:problem}",
        "ルールの修正前に記録されたもので、そのまま有効です。{erratum:erratum}今のルールではできないアクションです。{refusal:problem}",
    ),
    "finding.tampered.marks": (
        "the file's index of rulings, corrections, reveals and scenes is not what its events give.",
        "裁定・訂正・公開・シーンの索引が、イベントの内容と合いません。",
    ),
}
