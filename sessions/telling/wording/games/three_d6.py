"""The 3D6 game's wording."""

_HIDDEN = ("", "")
_ROLLED = (
    "=> {result:result}, margin {margin}[[; on its table, {total}: {text}]]",
    "=> {result:result}（{margin:degree}）[[、表の {total}: {text}]]",
)
_MOVE = (
    "The steps of declared moves add up: 1 is a big move, 2 or more a showy one. "
    "(Ruling: it stays until that character's next active action, and the GM applies any modifier.)",
    "宣言した動きの段階は合計され、1 で大技、2 以上で魅せ技です。（裁定: 次の能動的行動まで残り、修正は GM が与える）",
)
_CONTEST = (
    "The highest margin wins, even if all failed, and equal leaders draw. Contests have no criticals or fumbles.",
    "全員が失敗でも差の最も大きい者が勝ち、同じなら引き分けです。即決勝負にクリティカルやファンブルはありません。",
)

WORDS = {
    "why.check": ("the check", "成功判定"),
    "why.contest": ("the contest", "即決勝負"),
    "why.critical-table": ("the critical table", "クリティカル表"),
    "why.fumble-table": ("the fumble table", "ファンブル表"),
    "cause.effect": ("effect", "効果"),
    "do.check": ("{who}: {trait:modified} check", "{who}の{trait:modified}判定"),
    "do.respond": ("{who} answers #{to}: {trait:modified} check", "{who}が #{to} に{trait:modified}判定で応じる"),
    "do.contest": (
        "Contest: {who} ({trait:modified}), {rivals:modified}",
        "競争即決勝負: {who} ({trait:modified})、{rivals:modified}",
    ),
    "do.oppose": (
        "{trait:modified} contest: {who} against {other} ({other_trait:modified})",
        "{trait:modified}の対抗即決勝負: {who} 対 {other}（{other_trait:modified}）",
    ),
    "do.effect": ("{who}: {label} roll[[ on the table {table_:term}]]", "{who}の{label}判定[[（表: {table_:term}）]]"),
    "do.table": ("Table {name:term}: {rows:rows}", "表「{name:term}」: {rows:rows}"),
    "step.target": (
        "{who}'s target: [[{trait:term} ]]{base}[[, modifier {mods:signed} = {target}]]",
        "{who}の目標値: [[{trait:term} ]]{base}[[、修正 {mods:signed} = {target}]]",
    ),
    "step.capped": ("{who}'s target is capped at {cap} ({kind:term})", "{who}の目標値は最大 {cap}（{kind:term}）"),
    "step.success-roll": (
        "Rolled {roll} against {target}: margin {margin}",
        "目標値 {target} に判定値 {roll}: {margin:degree}",
    ),
    "step.contest-roll": (
        "{who} rolled {roll} against {target}: margin {margin}",
        "{who}は目標値 {target} に判定値 {roll}: {margin:degree}",
    ),
    "step.contest-won": (
        "Best margin {best}, next {second}: gap {gap}",
        "首位は{best:degree}、次点は{second:degree}: 成功差 {gap}",
    ),
    "step.contest-all-failed": (
        "All failed. Best margin {best}, next {second}: gap {gap}",
        "全員失敗。首位は{best:degree}、次点は{second:degree}: 失敗差 {gap}",
    ),
    "step.active-failed": ("The active side failed, so {other} does not roll", "能動側が失敗したので{other}は振らない"),
    "step.passive-failed": ("{other} failed", "{other}は失敗"),
    "step.opposed": ("Margin {margin} against {other_margin}", "成功度 {margin} 対 {other_margin}"),
    "step.effect": ("{dice}: {working} = {total}", "{dice}: {working} = {total}"),
    "step.big-move": ("{who} makes a big move: {moves}, size {size}", "{who}の大技: {moves}（{size} 段階）"),
    "step.showy-move": ("{who} makes a showy move: {moves}, size {size}", "{who}の魅せ技: {moves}（{size} 段階）"),
    "step.after-big-move": ("{who} is coming out of a big move (size {size})", "{who}は大技の直後（{size} 段階）"),
    "step.after-showy-move": (
        "{who} is coming out of a showy move (size {size})",
        "{who}は魅せ技の直後（{size} 段階）",
    ),
    "outcome.check": _ROLLED,
    "outcome.respond": _ROLLED,
    "outcome.oppose": ("=> {result:result}[[, gap {gap}]]", "=> {result:result}[[（成功差 {gap}）]]"),
    "outcome.contest": ("=> {winner} wins by {gap}", "=> {winner}の勝ち（差 {gap}）"),
    "outcome.draw": ("=> a draw", "=> 引き分け"),
    "outcome.effect": ("=> {total}[[: {text}]]", "=> {total}[[: {text}]]"),
    "change.class": ("{who}: the class of {name:term} → {after:term}", "{who}: {name:term}の分類 → {after:term}"),
    "badge.size.on": ("size {value}", "動き {value}"),
    "sheet.size.off": _HIDDEN,
    "sheet.classes.any": ("classes: {value:pairs}", "分類: {value:pairs}"),
    "error.bad-trait-name": ("'{word}' cannot be the name of a trait.", "「{word}」は能力値や技能の名前にできません。"),
    "error.needs-trait": ("{who} needs a trait for the contest.", "{who}の目標値がありません。"),
    "error.needs-class": (
        "{who}'s {trait:term} has no class, and at target {target} its cap matters. "
        "Give it one, as in `set {who} {trait:term}={value}:physical`.",
        "{who}の{trait:term}には分類がなく、目標値 {target} では最大目標値が決まりません。"
        "`設定 {who} {trait:term}={value}:肉体` のように指定してください。",
    ),
    "error.respond-needs-to": (
        "Say which action this answers: --to N.",
        "どのアクションに応じるかを --to N で指定してください。",
    ),
    "error.taken-back": (
        "Action {action} does not stand, so it cannot be answered.",
        "アクション {action} は有効でないため、応じられません。",
    ),
    "error.nothing-to-answer": (
        "Action {action} is neither a successful check nor an effect, so it cannot be answered.",
        "アクション {action} は成功した判定でも効果でもないため、応じられません。",
    ),
    "error.oppose-answered": (
        "Action {action} is an opposed contest, which has had its passive action.",
        "アクション {action} は対抗即決勝負で、受動的行動はすでに済んでいます。",
    ),
    "error.own-action": ("Action {action} is {who}'s own.", "アクション {action} は{who}自身の行動です。"),
    "error.second-response": (
        "{who} has already answered action {action}. One active action takes one passive action.",
        "{who}はすでにアクション {action} に応じています。1つの能動的行動への受動的行動は1つだけです。",
    ),
    "error.same-response": (
        "{who} has already answered effect {action} with {trait:term}.",
        "{who}はすでに{trait:term}で効果 {action} に応じています。",
    ),
    "error.bad-move": (
        "'{word}' is not LABEL:STEPS, as in vault:1.",
        "「{word}」は 名前:段階 の形（例: 宙返り:1）ではありません。",
    ),
    "error.bad-loss": (
        "'{word}' is not WHO:TRAIT, as in Ben:hp.",
        "「{word}」は 名前:項目 の形（例: ベン:HP）ではありません。",
    ),
    "error.bad-row": ("'{word}' is not a row such as 3-9=text.", "「{word}」は 3-9=内容 の形の行ではありません。"),
    "error.not-a-sum": (
        "'{word}' is not a sum of dice, such as 2D+1.",
        "「{word}」は 2D+1 のようなダイスの式ではありません。",
    ),
    "error.rows-overlap": ("Two rows cover {total}.", "{total} を含む行が2つあります。"),
    "error.row-missing": (
        "The table {name:term} has no row for {total}.",
        "表「{name:term}」に {total} の行がありません。",
    ),
    "rule.step.success-roll": (
        "Fumble on 18, on 17 at a target up to 15, or when missing by 10. Otherwise failure on 17 or above the target. "
        "Otherwise critical on 3 or 4, or on 5 or 6 with a margin of 10. Otherwise success.",
        "18、目標値 15 以下での 17、失敗度 10 以上はファンブル。それ以外の 17 と目標値超えは失敗。"
        "それ以外で 3・4、または成功度 10 以上の 5・6 はクリティカル。残りは成功です。",
    ),
    "rule.step.capped": (
        "In a contest, the trait's class caps the target after modifiers (house rule contest-caps).",
        "即決勝負では、修正後の目標値に分類ごとの上限があります（ハウスルール contest-caps）。",
    ),
    "rule.step.contest-won": _CONTEST,
    "rule.step.contest-all-failed": _CONTEST,
    "rule.step.active-failed": (
        "A failed active action meets no passive one.",
        "能動的行動が失敗すれば、受動的行動は生まれません。",
    ),
    "rule.step.passive-failed": (
        "(Ruling; house rule failed-defence) A failed defence loses, even to a margin of 0.",
        "（裁定、ハウスルール failed-defence）受動側が失敗すれば、成功度 0 でも能動側の勝ちです。",
    ),
    "rule.step.opposed": (
        "The active side needs the greater margin. Otherwise it is blocked.",
        "能動側は成功度で上回る必要があり、同じか下なら阻止されます。",
    ),
    "rule.step.effect": (
        "The total is the effect, or picks a table's row. (Ruling: a negative total takes nothing off a trait.)",
        "判定値がそのまま効果、または表の欄になります。（裁定: 負の値では何も減らさない）",
    ),
    "rule.step.big-move": _MOVE,
    "rule.step.showy-move": _MOVE,
    "rule.step.after-big-move": _MOVE,
    "rule.step.after-showy-move": _MOVE,
    "rule.do.respond": (
        "A check takes one passive action (ruling: from each character, and only if it succeeded). "
        "An effect takes any number, but not the same one twice.",
        "判定への受動的行動は1つです（裁定: キャラクターごとに1つ、成功した判定にのみ）。効果にはいくつでも応じられますが、同じものは1回だけです。",
    ),
    "rule.house.contest-caps": (
        "(House rule) Contests have no caps.",
        "（ハウスルール）即決勝負に最大目標値はありません。",
    ),
    "rule.house.failed-defence": (
        "(House rule) A failed defence has margin 0, and so blocks a margin of 0.",
        "（ハウスルール）失敗した受動側は成功度 0 として、成功度 0 の能動側を阻止します。",
    ),
    "flag.--move": ("A large movement by the actor. Repeatable.", "行動する側の大きな動き。複数指定できます。"),
    "flag.--to": ("The action that this answers.", "応じる相手のアクション。"),
    "flag.--table": ("Look the total up in this table.", "判定値をこの表で引きます。"),
    "flag.--lose": ("Take the total off this trait.", "判定値をこの項目から引きます。"),
    "help.character.example": (
        "character Aki ST=12 DX=11 hp=12 sword=14:physical",
        "キャラ アキ 体力=12 敏捷力=11 HP=12 剣=14:肉体",
    ),
    "help.set.example": ("set Aki hp-=3 --why trap", "設定 アキ HP-=3 --why 罠"),
    "help.house.example": ("house contest-caps=off", "ハウスルール 最大目標値=なし"),
    "help.check": (
        "Make a success roll.\nTRAIT is sword, sword+2, or a bare target.",
        "成功判定をします。\n目標値は 剣、剣+2、または数値で指定します。",
    ),
    "help.check.example": ("check Aki sword-2 --move vault:1", "判定 アキ 剣-2 --move 宙返り:1"),
    "help.respond": ("Answer a check or an effect with a passive action.", "判定や効果に受動的行動で応じます。"),
    "help.respond.example": ("respond Wolf DX --to 7", "受動 狼 敏捷力 --to 7"),
    "help.contest": ("Hold a competitive contest among two or more.", "2人以上で競争即決勝負をします。"),
    "help.contest.example": ("contest Aki DX Wolf DX+1", "競争 アキ 敏捷力 狼 敏捷力+1"),
    "help.oppose": ("Hold an opposed contest: active, then passive.", "対抗即決勝負をします（能動側、受動側の順）。"),
    "help.oppose.example": ("oppose Aki sword Wolf DX", "対抗 アキ 剣 狼 敏捷力"),
    "help.effect": (
        "Make an effect roll: 3D6, unless other dice are given.",
        "効果判定をします。ダイスを省くと 3D6 です。",
    ),
    "help.effect.example": ("effect Aki damage 2D+1 --lose Wolf:hp", "効果 アキ ダメージ 2D+1 --lose 狼:HP"),
    "help.table": (
        "Define a table.\nOne named critical or fumble is rolled on by that result.",
        "表を定義します。\n名前が クリティカル・ファンブル の表は、その結果のときに自動で振られます。",
    ),
    "help.table.example": ('table reaction 3-9=hostile 10-18="warm enough"', "表 反応 3-9=敵対的 10-18=友好的"),
    "error.label-is-dice": (
        "A label goes before the dice, as in `effect NAME damage {word}`.",
        "ダイスの前に名称を書いてください（例: `効果 名前 ダメージ {word}`）。",
    ),
}
