"""Refusals, problems with files, and wrong usage."""

WORDS = {
    # Files
    "error.missing": ("{path} does not exist.", "{path} がありません。"),
    "error.not-a-file": ("{path} is not a file.", "{path} はファイルではありません。"),
    "error.no-folder": ("The folder {path} does not exist.", "フォルダ {path} がありません。"),
    "error.exists": ("{path} already exists, and is left as it is.", "{path} はすでにあります。上書きはしません。"),
    "error.foreign": (
        "{path} is not a tosslog session file.",
        "{path} は tosslog のセッションファイルではありません。",
    ),
    "error.newer": (
        "{path} is in format {version}, from a newer tosslog. This one reads up to format {known}: please upgrade.",
        "{path} は新しい tosslog の形式 {version} です。この版が読めるのは形式 {known} までです。更新してください。",
    ),
    "error.unknown-game": (
        "{path} uses the rules '{rules}', which this tosslog does not know. Please upgrade.",
        "{path} のルール「{rules}」にこの版は対応していません。更新してください。",
    ),
    "error.damaged": (
        "{path} is damaged or has been edited[[ at action {action}]]. `tosslog audit` tells more.",
        "{path} は[[アクション {action} で]]壊れているか、書き換えられています。`tosslog audit` で詳しく調べられます。",
    ),
    "error.unreadable": (
        "Something in the session makes no sense ({error}). `tosslog audit` tells whether it was edited.",
        "セッションに解釈できない内容があります（{error}）。書き換えの有無は `tosslog audit` で調べられます。",
    ),
    "error.altered-schema": (
        "The tables, views or triggers of {path} have been altered, so nothing is recorded to it. "
        "`tosslog new NEW --from` this file carries the game on.",
        "{path} のテーブル・ビュー・トリガーが変更されているため、記録できません。"
        "`tosslog new 新ファイル --from このファイル` で続きを始められます。",
    ),
    "error.players-copy": (
        "{path} is a players' copy. Nothing can be recorded to it.",
        "{path} はプレイヤー用のコピーです。記録はできません。",
    ),
    "error.locked": (
        "{path} is locked by another program. Close it there and try again.",
        "{path} はほかのプログラムがロックしています。そちらを閉じてからやり直してください。",
    ),
    "error.read-only": (
        "{path} or its folder is read-only. Nothing was recorded.",
        "{path} またはそのフォルダが読み取り専用です。何も記録していません。",
    ),
    "error.cannot-open": (
        "{path} cannot be opened, or its folder cannot be written to. Check their permissions.",
        "{path} を開けないか、フォルダに書き込めません。アクセス権を確認してください。",
    ),
    "error.disk-full": (
        "The disk holding {path} is full. Nothing was recorded.",
        "{path} のディスクに空きがありません。何も記録していません。",
    ),
    "error.disk-error": (
        "The disk failed while using {path}; it may be full. Nothing was recorded.",
        "{path} の読み書きに失敗しました。ディスクの空きを確認してください。何も記録していません。",
    ),
    "error.cannot-read": ("Cannot read {path}: {reason}.", "{path} を読めません（{reason}）。"),
    "error.cannot-write": ("Cannot write {path}: {reason}.", "{path} に書き込めません（{reason}）。"),
    "error.system": ("The system reports an error: {reason}.", "システムがエラーを返しました（{reason}）。"),
    "error.too-big": ("{path} holds more than {megabytes} MB.", "{path} は上限の {megabytes} MB を超えています。"),
    "error.seed-folder": (
        "The seed folder {path} cannot be used. Fix that, or name another in TOSSLOG_SEEDS. Nothing was recorded.",
        "シードの保存フォルダ {path} を使えません。直すか、TOSSLOG_SEEDS で別の場所を指定してください。何も記録していません。",
    ),
    "error.log-unknown": (
        "{path} is not a log that tosslog reads. It reads CCFOLIA's exports (classic HTML, 2019 HTML, "
        "HTML and JSON since v1.37, and their ZIP) and Udonarium's chat.xml and save ZIP.",
        "{path} は対応していない形式です。読めるのは、ココフォリアのログ（従来の HTML、2019 年の HTML、"
        "v1.37 以降の HTML と JSON、その ZIP）と、ユドナリウムの chat.xml・セーブ ZIP です。",
    ),
    "error.log-truncated": (
        "{path} is truncated: it stops before its end. Export or download it again.",
        "{path} は途中で切れています。もう一度出力またはダウンロードしてください。",
    ),
    "error.log-malformed": (
        "{path} is not well-formed at line {line}. Export it again, or undo any edit there.",
        "{path} は {line} 行目の書式が壊れています。出力し直すか、編集を元に戻してください。",
    ),
    "error.log-not-text": (
        "{path} is not UTF-8 text, as a CCFOLIA or Udonarium log is. If an editor saved it, save it again as UTF-8.",
        "{path} は UTF-8 のテキスト（ココフォリアやユドナリウムのログ）ではありません。"
        "エディタで保存したなら、UTF-8 で保存し直してください。",
    ),
    "error.log-entities": (
        "{path} defines XML entities, which can expand past any limit. No Udonarium log does.",
        "{path} は、際限なく展開されうる XML 実体を定義しています。ユドナリウムのログにはないものです。",
    ),
    # The verbs' own arguments
    "usage.hint": ("{cause} See `{command} --help`.", "{cause}使い方は `{command} --help` で見られます。"),
    "usage.missing": ("{name} is missing.", "{name} を指定してください。"),
    "usage.bad": ("{name} takes {form}.", "{name} には {form} を指定してください。"),
    "usage.extra": ("Unexpected argument: {words}.", "余分な引数があります: {words}。"),
    "error.needs-rules": (
        "Name the game with --rules ({games}), or go on from an earlier session with --from.",
        "--rules でゲーム（{games}）を指定するか、--from で前回のセッションを指定してください。",
    ),
    "error.other-rules": (
        "The earlier session uses the {rules} rules, and --from keeps them.",
        "前回のセッションのルールは {rules} です。--from ではルールを変えられません。",
    ),
    "error.script-and-command": (
        "Give --script or a command, not both.",
        "--script とコマンドは同時に指定できません。",
    ),
    "error.backwards-range": ("--to comes before --from.", "--to が --from より前です。"),
    "error.follow-needs-terminal": (
        "--follow needs the viewer, at a terminal.",
        "--follow は端末のビューアでのみ使えます。",
    ),
    "error.not-a-receipt": (
        "'{word}' is not a receipt. A receipt is a number, a hyphen and 32 hex digits.",
        "「{word}」はレシートではありません。レシートは数字、ハイフン、16進数32桁です。",
    ),
    "error.export-format": (
        "{path} must end in one of {formats}.",
        "{path} の拡張子は {formats} のどれかにしてください。",
    ),
    "error.export-exists": (
        "{path} already exists. --force replaces it.",
        "{path} はすでにあります。上書きするなら --force を付けてください。",
    ),
    "error.export-onto-itself": ("{path} is the session itself.", "{path} はセッションファイルそのものです。"),
    "error.copy-with-secrets": (
        "A .tosslog export is the players' copy, so it takes no --gm. To keep the secrets, copy the file itself.",
        ".tosslog への出力はプレイヤー用のコピーなので --gm は使えません。秘密も残すならファイルをそのままコピーしてください。",
    ),
    "error.no-such-action": (
        "There is no action {action}. The last is {last}.",
        "アクション {action} はありません。最後は {last} です。",
    ),
    "error.no-such-event": (
        "Action {action} has events 1 to {last}, and no event {place}.",
        "アクション {action} のイベントは 1〜{last} で、{place} はありません。",
    ),
    "error.no-what-if": (
        "Action {action} cannot be played again under other house rules.",
        "アクション {action} は、別のハウスルールでは再現できません。",
    ),
    # Reading a command
    "error.at-line": ("line {line}: {refusal:problem}", "{line} 行目: {refusal:problem}"),
    "error.in-script": (
        "{path}, line {line}: {refusal:problem} Nothing from the script was recorded.",
        "{path} の {line} 行目: {refusal:problem}スクリプトからは何も記録していません。",
    ),
    "error.unknown-character": (
        "Unknown character '{word}'.[[ Did you mean: {near}?]][[ Known: {known}.]]",
        "「{word}」というキャラクターはいません。[[もしかして: {near}。]][[候補: {known}。]]",
    ),
    "error.unknown": (
        "Unknown {what:what} '{word}'.[[ Did you mean: {near}?]][[ Known: {known}.]]",
        "「{word}」という{what:what}はありません。[[もしかして: {near}。]][[候補: {known}。]]",
    ),
    "what.ability": ("ability", "能力"),
    "what.answer": ("answer", "回答"),
    "what.character": ("character", "キャラクター"),
    "what.character-or-side": ("character or side", "キャラクターや陣営"),
    "what.class": ("class", "分類"),
    "what.command": ("command", "コマンド"),
    "what.depth": ("depth", "水深"),
    "what.difficulty": ("difficulty", "難易度"),
    "what.field": ("field", "分野"),
    "what.house-rule": ("house rule", "ハウスルール"),
    "what.key": ("key", "項目"),
    "what.kind": ("kind", "種類"),
    "what.option": ("option", "オプション"),
    "what.question": ("question", "質問"),
    "what.result": ("result", "結果"),
    "what.scene": ("kind of scene", "シーンの種類"),
    "what.side": ("side", "陣営"),
    "what.slot": ("slot", "スロット"),
    "what.speaker": ("speaker", "発言者"),
    "what.specialty": ("specialty", "特技"),
    "what.tab": ("tab", "タブ"),
    "what.table": ("table", "表"),
    "what.tag": ("tag", "タグ"),
    "what.trait": ("trait", "能力値や技能"),
    "what.value": ("value", "値"),
    "what.verb": ("verb", "サブコマンド"),
    "error.no-command": ("No command was given.", "コマンドがありません。"),
    "error.not-text": (
        "This is not UTF-8 text. Save or send it as UTF-8.",
        "UTF-8 のテキストではありません。UTF-8 で保存・入力してください。",
    ),
    "error.line-too-long": ("A line holds at most {most} characters.", "1行は {most} 文字までです。"),
    "error.open-quote": ("A quote is not closed in {word}", "引用符が閉じていません: {word}。"),
    "error.missing-argument": (
        "{missing} is missing. Usage: {usage:spelling}",
        "{missing:spelling}がありません。書き方: {usage:spelling}。",
    ),
    "error.extra-argument": (
        "'{word}' is one word too many. Usage: {usage:spelling}",
        "「{word}」が余分です。書き方: {usage:spelling}。",
    ),
    "error.needs-value": ("{option} needs a value.", "{option} には値が必要です。"),
    "error.takes-no-value": ("{option} takes no value.", "{option} に値は付けられません。"),
    "error.given-twice": ("{option} is given twice.", "{option} が2回指定されています。"),
    "error.not-a-number": ("'{word}' is not a whole number.", "「{word}」は整数ではありません。"),
    "error.out-of-range": ("{number} is outside {least} to {most}.", "{number} は範囲外です（{least}〜{most}）。"),
    "error.not-a-pair": ("'{word}' is not of the form KEY=VALUE.", "「{word}」は 項目=値 の形ではありません。"),
    "error.name-length": ("A name has 1 to {most} characters.", "名前は 1〜{most} 文字にしてください。"),
    "error.no-single-turn": (
        "@ is the one character whose turn it is, but no one character has the turn now[[ (the turn is with {turn})]].",
        "@ は手番のキャラクター1人を指しますが、今は決まりません[[（手番: {turn}）]]。",
    ),
    "error.misplaced-secret": (
        "'{word}' looks like --secret, which goes right after the verb, as in `{command} --secret ...`. If it is part of the text, leave its dashes out. Nothing was published.",
        "「{word}」は --secret の書き間違いのようです。秘密にするなら `{command} --secret ...` のようにコマンド名の直後に書きます。本文の一部なら、ダッシュを外すか「――」にしてください。何も公開していません。",
    ),
    "error.always-public": (
        "What `{command}` does is public, so it cannot be secret.",
        "`{command}` の内容は全員に見えるため、秘密にはできません。",
    ),
    # Sheets
    "error.name-taken": ("There is already a character called {who}.", "{who} というキャラクターはすでにいます。"),
    "error.reserved-name": (
        "{who} means something else here. Choose another name.",
        "{who} は別の意味で使われるため、名前にできません。",
    ),
    "error.too-many-characters": ("A session holds at most {most} characters.", "キャラクターは {most} 人までです。"),
    "error.too-many-keys": ("A sheet holds at most {most} entries.", "シートの項目は {most} 個までです。"),
    "error.cannot-adjust": (
        "{key:term} holds no number to adjust. Set it with =.",
        "{key:term}には増減できる数値がありません。= で設定してください。",
    ),
    "error.too-low": ("{key:term} must be at least {least}.", "{key:term}は {least} 以上にしてください。"),
    "error.needs-another": ("{who} cannot be on both sides of this.", "{who}自身は相手にできません。"),
    "error.named-twice": ("{who} is named twice.", "{who}が2回指定されています。"),
    # Faces and questions
    "error.not-faces": (
        "'{word}' is not a list of faces. Coins are H and T, and dice are numbers.",
        "「{word}」は出目として読めません。コインは 表・裏（H・T）、ダイスは数字で書きます。",
    ),
    "error.impossible-face": (
        "{face} is not a face of the {sides:die} that {who} tosses for {why:why}.",
        "{sides:die} に {face} の目はありません（{who}の{why:why}）。",
    ),
    "error.faces-left-over": (
        "More faces were given than the rules toss. Left over: {faces:faces}.",
        "出目が多すぎます。余った出目: {faces:faces}。",
    ),
    "error.too-few-faces": (
        "More faces are needed: {who} must toss [[{count} more ({sides:die})]][[until {until:faces}]] for {why:why}. "
        "Give them with --faces.",
        "出目が足りません。{who}の{why:why}に[[、あと {count} 個（{sides:die}）]][[、{until:faces}が出るまでの分]]必要です。"
        "--faces で指定してください。",
    ),
    "error.toss-too-big": (
        "That is a toss of {count}, and one toss holds at most {most}.",
        "{count} 個は多すぎます。一度に投げられるのは {most} 個までです。",
    ),
    "error.toss-not-made": (
        "The rules call for a toss ({sides:die}) that was not recorded.",
        "ルール上必要な出目（{sides:die}）が記録にありません。",
    ),
    "error.program-tosses": (
        "The program is tossing for this action, so it takes no faces.",
        "このアクションはプログラムが振るため、出目は指定できません。",
    ),
    "error.waiting": (
        "Action {action} is waiting for an answer. Use `answer`, `amend` or `undo` first.",
        "アクション {action} が回答を待っています。先に `回答`・`訂正`・`取消` のどれかを行ってください。",
    ),
    "error.no-question": ("No question is open.", "回答待ちの質問はありません。"),
    "error.question-closed": (
        "Question {given} is no longer open. The open one is {open}.",
        "質問 {given} はもう回答を受け付けていません。今の質問は {open} です。",
    ),
    "error.not-on-offer": (
        "'{value}' is not on offer. The answers are: {options:answer}.",
        "「{value}」は選べません。選べるのは {options:answer} です。",
    ),
    "error.not-with-answer": ("`answer` does not take {option}.", "`回答` に {option} は付けられません。"),
    "error.cannot-resume": (
        "Action {action} was begun under other rules, and cannot go on. Use `amend` or `undo`.",
        "アクション {action} は別の版のルールで始まったため、続けられません。`訂正` か `取消` をしてください。",
    ),
    # Corrections and seals
    "error.nothing-to-undo": ("There is no action to take back.", "取り消せるアクションがありません。"),
    "error.cannot-amend-to": ("`amend` cannot record `{command}`.", "`訂正` で `{command}` は記録できません。"),
    "error.not-an-action": ("`{command}` is not an action.", "`{command}` はアクションではありません。"),
    "error.no-result-to-rule": (
        "`{command}` has no result for --ruled to replace.",
        "`{command}` には --ruled で置き換える結果がありません。",
    ),
    "error.ruled-needs-why": ("--ruled needs a reason in --why.", "--ruled には --why で理由を付けてください。"),
    "error.not-sealed": (
        "In this session people toss, so there are no sealed dice.",
        "このセッションは実物のダイスを使うため、封印ダイスはありません。",
    ),
    # Odds
    "error.odds-budget": (
        "Exact odds for this would take more than {budget} branches. Try fewer targets, sides or dice.",
        "正確な確率を出すには分岐が {budget} を超えます。対象・人数・ダイスを減らしてください。",
    ),
    "error.odds-on-secret": (
        "These odds rest on a secret action. In the GM's file, --gm gives them.",
        "この確率には秘密のアクションが関わります。GM のファイルで --gm を付けると表示されます。",
    ),
    "error.beyond-reading": (
        "{path} is so badly damaged, or cut short, that it cannot be read at all. Use a copy of it.",
        "{path} は壊れているか途中で切れていて、まったく読めません。コピーを使ってください。",
    ),
    "error.no-odds-for": ("`{command}` has no odds.", "`{command}` に確率はありません。"),
    "error.odds-with-faces": (
        "Odds are for faces not yet tossed, so leave out --faces.",
        "確率は振る前のものです。--faces は外してください。",
    ),
    "error.no-answers-to-compare": (
        "There is no open question with answers to compare (a secret one needs --gm). Give a command to get its odds.",
        "回答を比べられる質問がありません（秘密の質問には --gm が必要です）。確率を知りたいコマンドを指定してください。",
    ),
    # Dice notation
    "error.not-a-roll": (
        "'{word}' is not in the dice notation. Examples: 2D6+3>=7, 4B6>=4, choice[A,B].",
        "「{word}」はダイスの書式ではありません。例: 2D6+3>=7、4B6>=4、choice[A,B]。",
    ),
    "error.spaces-in-roll": (
        "What follows a space is a comment. Write it without spaces: {spelling}",
        "空白より後はコメントになります。空白を入れずに {spelling} と書いてください。",
    ),
    "error.divide-by-zero": ("That divides by zero.", "0 で割ることはできません。"),
    "error.dice-count": (
        "The number of dice must be {least} to {most}.",
        "ダイスの個数は {least}〜{most} にしてください。",
    ),
    "error.dice-sides": ("The number of sides must be 1 to {most}.", "ダイスの面数は 1〜{most} にしてください。"),
    "error.roll-too-long": (
        "A roll holds at most {most} numbers and signs.",
        "式の数字と記号は合わせて {most} 個までです。",
    ),
    "error.roll-too-deep": ("Brackets nest at most {most} deep.", "括弧の入れ子は {most} 段までです。"),
    "error.repeat-count": ("A roll is repeated 1 to {most} times.", "繰り返しは 1〜{most} 回にしてください。"),
    "error.reroll-needs-target": (
        "Say which faces roll again, as in 2R6>=5, 2R6[5] or 3U6[6].",
        "2R6>=5、2R6[5]、3U6[6] のように、振り足す目を指定してください。",
    ),
    "error.endless-reroll": ("Every face would roll again, without end.", "すべての目が振り足しになり、終わりません。"),
    "error.too-many-rerolls": ("That rolled again more than {most} times.", "振り足しが {most} 回を超えました。"),
    "error.choice-items": (
        "choice needs 2 to {most} items (or a rising range such as A-F), and picks from 1 to all of them.",
        "choice の項目は 2〜{most} 個（または A-F のような範囲）で、選べるのは 1 個から項目数までです。",
    ),
    "error.too-many-totals": (
        "These dice have too many possible totals to check against a table.",
        "取りうる合計が多すぎて、表と照合できません。",
    ),
    "error.name-is-a-pair": (
        "'{word}' holds an =, so it cannot be a name. Is the name missing?",
        "「{word}」には = があるため、名前にできません。名前が抜けていませんか？",
    ),
    "error.invisible": (
        "There is an invisible character ({code}) in this. Type it again instead of pasting it.",
        "見えない文字（{code}）が入っています。貼り付けずに入力し直してください。",
    ),
    "error.export-onto-session": (
        "{path} is a session that can be recorded to, and no export replaces one. The session to read comes first, and the file to write second.",
        "{path} は記録のできるセッションなので、書き出しでは上書きしません。読むセッションを先に、書き出し先を後に指定します。",
    ),
    "error.replaced": (
        "{path} has been replaced by another copy since it was opened. Nothing was recorded. Leave, and open it again.",
        "{path} は、開いた後で別のコピーに置き換えられています。何も記録していません。いったん終了して開き直してください。",
    ),
    "error.sqlite": (
        "SQLite {version} could not work on {path}: {reason}. Nothing was recorded.",
        "SQLite {version} で {path} を扱えませんでした（{reason}）。何も記録していません。",
    ),
    "error.row-too-big": (
        "One action would take more than {megabytes} MB. Nothing was recorded.",
        "1つのアクションが上限の {megabytes} MB を超えます。何も記録していません。",
    ),
    "error.amend-passes-over": (
        "`amend` replaces the latest action, #{latest}, which is of another kind.[[ If you mean #{likely}, `undo` what came after it first.]]",
        "`訂正` が置き換えるのは最新のアクション #{latest} で、これは別の種類のものです。[[#{likely} を直すなら、先にその後のアクションを `取消` してください。]]",
    ),
    "error.refused-on-secret": (
        "This cannot be recorded. The reason could give a secret action away, so it is not shown. Check the faces, and look at that action with `explain N --gm`.",
        "これは記録できません。理由は秘密のアクションの内容に関わるため表示しません。出目を確かめ、そのアクションを `explain 番号 --gm` で確認してください。",
    ),
    "error.not-for-secret-question": (
        "That does not answer the secret question. `state --gm` shows what it asks for.",
        "秘密の質問への回答になっていません。質問は `state --gm` で確認できます。",
    ),
    "error.newer-rules": (
        "{path} was last recorded to under a later revision of the rules. Please upgrade. Nothing was recorded.",
        "{path} は、より新しい版のルールで記録されています。更新してください。何も記録していません。",
    ),
}
