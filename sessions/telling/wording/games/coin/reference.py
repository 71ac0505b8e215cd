"""The coin game's rules as `explain` cites them, and its help."""

_NEED = (
    "A Do needs 1 head if a fixed tag selects the field, else 2; 1 more if hard; then each tag's 1 more or less. "
    "A spare coin is one more toss for the same need. (Ruling: this holds for every Do, those inside other checks too.)",
    "Do判定に必要な表は、分野が選択済みなら 1、未選択なら 2。難しければ +1、さらにタグで増減します。"
    "予備コインは必要数を変えずに1枚多く投げます。（裁定: ほかの判定の中の Do判定にも適用）",
)
_MENTAL = (
    "Toss until 1 head, or 2 if mind is under half its maximum, and lose the number of tosses. "
    "(Ruling: the last toss counts; house rule last-toss.)",
    "表が1回（精神が最大値の半分未満なら2回）出るまで投げ、その回数だけ精神が減ります。（裁定: 最後の1回も数える。ハウスルール last-toss）",
)

WORDS = {
    "rule.step.need": _NEED,
    "rule.step.need-unselected": _NEED,
    "rule.step.mental-normal": _MENTAL,
    "rule.step.mental-abnormal": _MENTAL,
    "rule.do.attack": (
        "One Do serves all the targets. A success hits each in turn, and a failure misses.",
        "Do判定は1回で、成功なら対象に順に命中し、失敗なら外れます。",
    ),
    "rule.do.surprise": (
        "A Surprise is an attack to which nobody may react.",
        "不意打ちには、反撃・回避・かばうができません。",
    ),
    "rule.do.restrain": (
        "A hold lasts half the holder's power in turns, rounded up. (Ruling: whoever resists wins ties, "
        "and needs 1 head fewer, though never none, if faster.)",
        "拘束は力の半分（切り上げ）のターン続きます。（裁定: 同点は抵抗側の勝ち。速度で勝れば必要な表が 1 減るが 0 にはならない）",
    ),
    "rule.do.escape": (
        "Winning the Opposition ends the hold. (Ruling: whoever resists wins ties.)",
        "Opposition判定に勝てば拘束が解けます。（裁定: 同点は抵抗側の勝ち）",
    ),
    "rule.do.heal": (
        "If the Do fails, the healer loses 1 mind.",
        "Do判定に失敗すると、回復する側の精神が 1 減ります。",
    ),
    "rule.do.part": (
        "Leaving takes a Do in psychology, unless by flight or courage.",
        "逃避か勇気がなければ、離れるには心理の Do判定が必要です。",
    ),
    "rule.do.tag": (
        "(Ruling) Changing one's own variable tag is free, at any time between actions.",
        "（裁定）自分の可変タグは、アクションの合間ならいつでも自由に変えられます。",
    ),
    "rule.do.retag": (
        "Whoever rewrites another's tag pays 1 mind. The GM does not.",
        "書き換える側は精神を 1 消費します。GM は消費しません。",
    ),
    "rule.do.next": (
        "As a turn starts, that character can react again, and a hold that they keep loses a turn.",
        "手番の開始時に反応が戻り、そのキャラクターの拘束の残りが 1 減ります。",
    ),
    "rule.toss.do": ("It succeeds with at least as many heads as it needs.", "必要な枚数以上の表が出れば成功です。"),
    "rule.toss.gate": (
        "With apathy, a check is made only on heads. (Ruling: one coin for the whole action.)",
        "無気力のときは、表が出なければ判定できません。（裁定: 1アクションにつき1回）",
    ),
    "rule.toss.damage": (
        "A plain success deals the heads among as many coins as the attacker's power.",
        "通常の成功では、力の枚数だけ投げて表の数がダメージになります。",
    ),
    "rule.toss.endurance": (
        "On heads, endurance has the damage rolled again. (Ruling: it is always used.)",
        "忍耐は、表が出ればダメージを振り直させます。（裁定: 常に使う）",
    ),
    "rule.toss.sprint": (
        "Toss half one's speed, rounded down. Any head avoids.",
        "速度の半分（切り捨て）の枚数を投げ、1枚でも表なら回避します。",
    ),
    "rule.toss.order": (
        "(Ruling) Each tied place tosses a coin, and heads go before tails, until no tie is left.",
        "（裁定）同速の者が1枚ずつ投げ、表が先、裏が後。同点がなくなるまで繰り返します。",
    ),
    "rule.step.no-toss": (
        "(Ruling; house rule zero-tosses) A need of 0 succeeds without a toss.",
        "（裁定、ハウスルール zero-tosses）必要数が 0 なら投げずに成功します。",
    ),
    "rule.step.assist": (
        "Pay 1 mind and toss two. Two heads make it {Success, Special}, two tails {Fail, Special}, "
        "and one of each leaves it. Each tail costs 1 more mind.",
        "精神を 1 払って2枚投げます。表2枚で大成功、裏2枚で大失敗、1枚ずつなら結果はそのまま。裏1枚につき精神がさらに 1 減ります。",
    ),
    "rule.step.persisted": (
        "Obsession turns a failure in senses, knowledge or first-aid into a success. (Ruling: not in an Opposition.)",
        "執着は、感覚・知識・手当の失敗を成功にできます。（裁定: Opposition判定では不可）",
    ),
    "rule.step.combined": (
        "A Combine takes the mean of the two ranks, rounded down.",
        "Combine判定は2つの結果を平均します（切り捨て）。",
    ),
    "rule.step.opposed": ("The better result wins.", "結果の高い方が勝ちます。"),
    "rule.step.fumbled": (
        "{Fail, Special} hits the attacker or an ally, as a plain success would.",
        "大失敗では、自分か味方に通常の成功と同じように命中します。",
    ),
    "rule.step.special-damage": (
        "{Success, Special} tosses until a head, at most twice the target's toughness, and deals power plus half the "
        "tosses. (Ruling: the last toss counts; house rule last-toss.)",
        "大成功では表が出るまで（対象の強度の2倍まで）投げ、力 + 回数の半分がダメージです。（裁定: 最後の1回も数える。ハウスルール last-toss）",
    ),
    "rule.step.toss-cap": (
        "Every damage roll is capped so (house rule toss-cap).",
        "この上限はすべてのダメージ計算にかかります（ハウスルール toss-cap）。",
    ),
    "rule.step.bloodlust": (
        "Bloodlust rolls damage twice. (Ruling: it is always used.)",
        "殺意はダメージを2回計算します。（裁定: 常に使う）",
    ),
    "rule.step.damage": (
        "Add the weapon. (Ruling; house rule damage-cap) Take off the armour, then cap it at the target's toughness, "
        "before any reaction.",
        "武器を足します。（裁定、ハウスルール damage-cap）反応の前に防具を引き、対象の強度を上限にします。",
    ),
    "rule.step.counter-halved": (
        "A Counter or riposte deals half, rounded down.",
        "反撃と切り返しのダメージは半分（切り捨て）です。",
    ),
    "rule.step.countered": (
        "A successful Counter halves the incoming damage, rounding up.",
        "反撃に成功すると、受けるダメージは半分（切り上げ）です。",
    ),
    "rule.step.avoided": (
        "Avoiding cuts the damage to 1. (Ruling: 0 stays 0.)",
        "回避に成功するとダメージは 1 になります。（裁定: 0 は 0 のまま）",
    ),
    "rule.step.guarded": (
        "A successful guard halves the damage. (Ruling: rounding up.)",
        "防御に成功するとダメージは半分です。（裁定: 切り上げ）",
    ),
    "rule.step.shared": (
        "The two in a hold share damage, the odd point going to the one hit.",
        "拘束中の2人はダメージを分け合い、端数は対象側が受けます。",
    ),
    "rule.step.own-armour": (
        "(Ruling) Whoever takes damage meant for another wears their own armour.",
        "（裁定）対象以外がダメージを受けるときは、自分の防具で軽減します。",
    ),
    "rule.step.healed": (
        "Psychology tosses until 1 tail and first-aid until 2, or 1 more after {Success, Special}. Each toss restores 1. "
        "(Ruling: the last toss counts; house rule last-toss.)",
        "心理は裏1回、手当は裏2回（大成功なら +1 回）まで投げ、その回数だけ回復します。（裁定: 最後の1回も数える。ハウスルール last-toss）",
    ),
    "rule.step.hollow": ("(Ruling) The half is rounded up.", "（裁定）半分は切り上げます。"),
    "rule.step.retag-won": (
        "They toss in turn, and the first head wins. The rewriter starts, unless only the owner showed strong will.",
        "交互に投げて先に表を出した側の勝ちです。持ち主だけが強い意志を示したときは持ち主から、それ以外は書き換える側から投げます。",
    ),
    "rule.step.sticky": (
        "Flight, confusion and apathy are sticky. (Ruling: even after a won Re-Tag.)",
        "逃避・混乱・無気力は簡単には外せません。（裁定: Re-Tag判定に勝った場合も同じ）",
    ),
    "rule.ask.assist": (
        "After any Do, the roller may Assist once, or twice in resonance.",
        "Do判定の後、Assist判定を1回（共鳴中は2回）行えます。",
    ),
    "rule.ask.trust": (
        "(Ruling) Trust gives an ally one spare coin, once for each Do.",
        "（裁定）信頼は、味方の Do判定ごとに予備コインを1枚渡せます。",
    ),
    "rule.ask.react": ("One reaction, until one's own next turn.", "反応は、自分の次の手番までに1回だけです。"),
    "rule.ask.riposte": (
        "After a {Success, Special} Avoid, one may strike back. (Ruling: as a Counter does, but without halving the hit.)",
        "回避が大成功なら切り返せます。（裁定: 反撃と同じだが、受けるダメージは減らない）",
    ),
    "rule.ask.cover": (
        "(Ruling) If the target does not react, an ally who can may take the hit.",
        "（裁定）対象が反応しないとき、反応できる味方が肩代わりできます。",
    ),
    "rule.ask.will": (
        "Strong will takes a Do. (Ruling: in psychology.)",
        "強い意志は Do判定で示します。（裁定: 分野は心理）",
    ),
    "rule.house.zero-tosses": (
        "(House rule) A Do needs at least 1 head.",
        "（ハウスルール）Do判定には最低1枚の表が必要です。",
    ),
    "rule.house.last-toss": (
        "(House rule) The toss that ends a run is not counted.",
        "（ハウスルール）最後の1回は数えません。",
    ),
    "rule.house.toss-cap": (
        "(House rule) Only special damage is capped.",
        "（ハウスルール）トスの上限は大成功のときだけです。",
    ),
    "rule.house.damage-cap": (
        "(House rule) Armour comes off last, after any reaction, and there is no cap before it.",
        "（ハウスルール）防具は反応の後で引き、その前に上限はかけません。",
    ),
    "flag.--hard": ("The actor's Dos need 1 more head.", "行動する側の Do判定に必要な表を 1 増やします。"),
    "flag.--hard-for": (
        "The same for another character. Repeatable.",
        "別のキャラクターの Do判定を難しくします。複数指定できます。",
    ),
    "flag.--no-gate": (
        "Waive apathy's coin for everyone in this action.",
        "このアクションでは全員の無気力のコインを免除します。",
    ),
    "flag.--out-of-turn": ("Allow it though it is another's turn.", "手番でなくても行います。"),
    "flag.--group": (
        "These act together, at the slowest one's speed. Repeatable.",
        "最も遅い者の速度で一緒に行動します。複数指定できます。",
    ),
    "flag.--first": ("The order agreed among equal speeds.", "同じ速度の間で、話し合いで決めた順番。"),
    "flag.--slot": ("fixed, variable or fate.", "固定・可変・運命のどれか。"),
    "flag.--selects": ("The fields that a fixed tag selects.", "固定タグが選択する分野。"),
    "help.character.example": (
        "character Aki power=3 speed=4 toughness=10 mind=8 fixed=belligerent variable=courage",
        "キャラ アキ 力=3 速度=4 強度=10 精神=8 固定=好戦的 可変=勇気",
    ),
    "help.set.example": ("set Aki toughness-=3 --why trap", "設定 アキ 強度-=3 --why 罠"),
    "help.house.example": ("house last-toss=free", "ハウスルール 最後のトス=数えない"),
    "help.do": ("Make a Do in one field.", "1つの分野で Do判定をします。"),
    "help.do.example": ("do Aki senses --hard", "判定 アキ 感覚 --hard"),
    "help.combine": ("Make a Do in each of two fields, and take the mean.", "2つの分野で Do判定をして平均します。"),
    "help.combine.example": ("combine Aki precision machines", "複合 アキ 緻密 機械"),
    "help.oppose": ("Compete with another character.", "ほかのキャラクターと競います。"),
    "help.oppose.example": ("oppose Aki force Wolf agility", "対抗 アキ 威力 狼 身ごなし"),
    "help.restrain": ("Try to hold another character.", "ほかのキャラクターの拘束を試みます。"),
    "help.restrain.example": ("restrain Aki force Wolf dodge", "拘束 アキ 威力 狼 回避"),
    "help.escape": ("Try to break out of a hold.", "拘束からの脱出を試みます。"),
    "help.escape.example": ("escape Wolf agility Aki force", "脱出 狼 身ごなし アキ 威力"),
    "help.release": ("Let go of whoever is held.", "拘束を解きます。"),
    "help.release.example": ("release Aki", "解放 アキ"),
    "help.attack": (
        "Attack one or more targets.\nJoin two fields with + to combine them.",
        "対象を攻撃します。\n分野を + でつなぐと Combine判定になります。",
    ),
    "help.attack.example": (
        "attack Aki force Wolf --choose assist=on-fail",
        "攻撃 アキ 威力 狼 --choose アシスト=失敗時",
    ),
    "help.surprise": ("Attack so that nobody may react.", "反応を許さずに攻撃します。"),
    "help.surprise.example": ("surprise Aki firearms Wolf", "不意打ち アキ 火器 狼"),
    "help.heal": ("Restore mind by psychology, or toughness by first-aid.", "心理で精神を、手当で強度を回復します。"),
    "help.heal.example": ("heal Aki first-aid Aki", "回復 アキ 手当 アキ"),
    "help.mental": ("Call a Mental check, which wears the mind down.", "精神をすり減らす Mental判定をさせます。"),
    "help.mental.example": ("mental Aki", "精神判定 アキ"),
    "help.part": ("Try to leave the one who enthrals them.", "魅入られた相手から離れようとします。"),
    "help.part.example": ("part Aki", "離脱 アキ"),
    "help.tag": (
        "Change one's own variable tag.\n`none` empties the slot.",
        "自分の可変タグを変えます。\n「なし」で空にします。",
    ),
    "help.tag.example": ("tag Aki focus", "タグ アキ 集中"),
    "help.retag": (
        "Try to rewrite another's variable tag.\nNAME may be GM.",
        "他人の可変タグの書き換えを試みます。\n名前は GM でも構いません。",
    ),
    "help.retag.example": ("retag GM Aki confusion", "書換 GM アキ 混乱"),
    "help.scene": (
        "Start a scene: past, action, battle, after, player or master.\nA battle sets turn order.",
        "シーンを始めます（導入・行動・戦闘・後日談・プレイヤー・マスター）。\n戦闘はターン制になります。",
    ),
    "help.scene.example": ("scene battle At the gate", "シーン 戦闘 城門にて"),
    "help.system": (
        "Set the system tag: turn-order, free-play or time-limit:MINUTES.",
        "システムタグを設定します（ターン制・自由行動・時間制限:分）。",
    ),
    "help.system.example": ("system time-limit:10", "システム 時間制限:10"),
    "help.next": (
        "Pass the turn, or outside turn order about a minute.",
        "手番を進めます。ターン制でなければ約1分進めます。",
    ),
    "help.next.example": ("next", "次"),
    "help.leave": ("Take a character off the stage.", "キャラクターを退場させます。"),
    "help.leave.example": ("leave Wolf", "退場 狼"),
    "help.enter": ("Bring a character back.", "キャラクターを再登場させます。"),
    "help.enter.example": ("enter Wolf", "登場 狼"),
    "help.define": ("Add a tag of the table's own.", "卓独自のタグを定義します。"),
    "help.define.example": (
        "define hunter --slot fixed --selects firearms,senses",
        "定義 狩人 --slot 固定 --selects 火器、感覚",
    ),
}
