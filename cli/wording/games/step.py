"""The step-die game's wording."""

WORDS = {
    "result.unneeded": ("unneeded", "判定不要"),
    "question.xp": ("experience", "経験点"),
    "mod.circumstances": ("circumstances", "状況"),
    "mod.ankle": ("water to the ankle", "水深が足首"),
    "mod.knee": ("water to the knee", "水深が膝"),
    "mod.waist": ("water to the waist", "水深が腰"),
    "mod.chest": ("water to the chest", "水深が胸"),
    "mod.shoulder": ("water to the shoulder", "水深が肩以上"),
    "why.check": ("the check", "達成値"),
    "why.difficulty": ("the difficulty", "難易度"),
    "why.ego": ("ego", "自我"),
    "why.pressure": ("the pressure", "共感+心理強度"),
    "cause.psych": ("psych check", "心理判定"),
    "do.check": (
        "{who}: {ability:modified} check at difficulty {difficulty}",
        "{who}の{ability:modified}の行為判定（難易度 {difficulty}）",
    ),
    "do.oppose": (
        "{who} ({ability:modified}) opposes {other} ({other_ability:modified})",
        "{who}（{ability:modified}）と{other}（{other_ability:modified}）の対抗判定",
    ),
    "do.crowd": ("{who} works a crowd at difficulty {difficulty}", "{who}が群衆に働きかける（難易度 {difficulty}）"),
    "do.psych": ("{who} faces a psych check of intensity {intensity}", "{who}の心理判定（心理強度 {intensity}）"),
    "do.offset": ("{who} takes {points} fatigue to offset the penalty", "{who}が疲労 {points} でペナルティを相殺"),
    "do.recover": ("{who} recovers", "{who}が立ち直る"),
    "step.level": (
        "{who}: {ability:term} {base}[[, +1 each for {specialties}]][[, {mods:mods}]]: level {level}, {die}",
        "{who}: {ability:term} {base}[[、特技（{specialties}）各 +1]][[、{mods:mods}]] → レベル {level}、{die}",
    ),
    "step.difficulty": ("Difficulty: level {level}, {die}", "難易度: レベル {level}、{die}"),
    "step.crowd": ("The lower of empathy and knack is {ability:term}", "共感と要領の低い方は{ability:term}"),
    "step.values": (
        "{value} against {other_value}: margin {margin:signed}",
        "達成値 {value} 対 {other_value}: 差 {margin:signed}",
    ),
    "step.spent": ("{who} spends experience: value +{points}", "{who}が経験点を消費: 達成値 +{points}"),
    "step.unneeded": (
        "Empathy {empathy} and intensity {intensity} come to less than 0",
        "共感 {empathy} と心理強度 {intensity} の合計が 0 未満",
    ),
    "step.ego": ("{who}: ego, level {level}, {die}", "{who}: 自我 → レベル {level}、{die}"),
    "step.pressure": (
        "Pressure: empathy {empathy}, intensity {intensity:signed}: level {level}, {die}",
        "共感 {empathy}、心理強度 {intensity:signed} → レベル {level}、{die}",
    ),
    "step.fear-startled": ("Startled: stops for an instant", "驚き: 一瞬動きが止まる"),
    "step.fear-cold-sweat": ("Cold sweat", "冷や汗: 背筋が冷える"),
    "step.fear-trembling": ("Trembling: acts timidly", "震え／脅え: 消極的になる"),
    "step.fear-panic": ("Panic: tries to flee", "恐怖／恐慌: 逃げようとする"),
    "step.fear-confusion": ("Confusion: cannot take in the surroundings", "混乱／錯乱: 周りの状況が分からなくなる"),
    "step.fear-withdrawal": (
        "Withdrawal: shuts everything out, and flees if able",
        "拒否／逃亡: 心を閉ざし、できるなら逃げる",
    ),
    "step.fear-madness": ("Madness", "発狂: 精神が崩壊する"),
    "step.fear-death": ("Death by shock", "ショック死"),
    "outcome.psych": ("=> {result:result}[[: {text}]]", "=> {result:result}[[: {text}]]"),
    "ask.xp": (
        "{who}: spend experience? {needed} or more turns the result",
        "{who}: 経験点を使いますか？ {needed} 点以上で結果が覆ります",
    ),
    "board.npc_budget": (
        "Experience suggested for the main NPCs: {npc_budget}",
        "主要 NPC の経験点の目安: {npc_budget}",
    ),
    "error.dead": ("{who} has died of shock.", "{who}はショック死しています。"),
    "error.lacks-ability": (
        "{who} has no {ability:term}, which this needs.",
        "この判定には{who}の{ability:term}が必要です。",
    ),
    "error.not-in-check": ("{who} takes no part in this check.", "{who}はこの判定に参加していません。"),
    "error.xp-off": (
        "Spending experience is off. `house xp=before` or `house xp=after` turns it on.",
        "経験点の消費は無効です。`ハウスルール 経験点=事前` または `経験点=事後` で有効になります。",
    ),
    "error.not-enough-xp": ("{who} has only {has} experience.", "{who}の経験点は {has} 点しかありません。"),
    "error.offset-too-much": ("{who}'s penalty is only {penalty}.", "{who}のペナルティは {penalty} しかありません。"),
    "rule.step.level": (
        "Level modifiers are added to the ability before the die is looked up. (Ruling: below level 0 it is d2.)",
        "レベル修正を能力に足してからダイスを決めます。（裁定: レベルが 0 未満なら d2）",
    ),
    "rule.step.difficulty": ("Modifiers never change the difficulty.", "修正は難易度にはかかりません。"),
    "rule.step.crowd": (
        "A crowd takes the lower of the two, unless the GM names an ability.",
        "GM の指定がなければ、群衆には低い方で判定します。",
    ),
    "rule.do.check": (
        "It succeeds only if the actor's value is strictly higher.",
        "達成値が難易度の達成値を上回れば成功です。同じなら失敗です。",
    ),
    "rule.do.crowd": (
        "It succeeds only if the actor's value is strictly higher.",
        "達成値が難易度の達成値を上回れば成功です。同じなら失敗です。",
    ),
    "rule.do.oppose": (
        "The active side succeeds only if its value is strictly higher.",
        "能動側の達成値が上回れば成功です。同じなら失敗です。",
    ),
    "rule.do.psych": (
        "One is affected if ego's value is strictly lower, and then takes the intensity as a penalty. "
        "(Ruling: no level modifiers apply, and only the worst penalty counts; house rule fear.)",
        "自我の達成値が下回ると影響を受け、心理強度と同じペナルティを負います。（裁定: レベル修正はなく、ペナルティは最も重いものだけ。ハウスルール fear）",
    ),
    "rule.do.offset": (
        "Each point of fatigue cancels one of the penalty.",
        "疲労 1 点につきペナルティを 1 相殺します。",
    ),
    "rule.do.recover": (
        "(Ruling) The GM ends the fear and the penalty. Fatigue stays.",
        "（裁定）GM が恐怖とペナルティを終わらせます。疲労は残ります。",
    ),
    "rule.step.spent": (
        "(Ruling; house rule xp) Each point adds 1 to the rolled value.",
        "（裁定、ハウスルール xp）1 点につき達成値が 1 上がります。",
    ),
    "rule.house.xp": (
        "(House rule) The losing side may spend experience after seeing the dice.",
        "（ハウスルール）負けている側は、出目を見てから経験点を使えます。",
    ),
    "rule.house.fear": (
        "(House rule) Each new penalty is added to the present one.",
        "（ハウスルール）新しいペナルティは今のものに加算されます。",
    ),
    "flag.--with": (
        "A specialty that helps, for +1 level. Repeatable.",
        "有利になる特技（+1 レベル）。複数指定できます。",
    ),
    "flag.--water": (
        "ankle, knee, waist, chest or shoulder: 0 to -4 levels.",
        "足首・膝・腰・胸・肩（0〜-4 レベル）。",
    ),
    "flag.--xp": ("Spend this much experience before the roll.", "振る前に経験点を使います。"),
    "flag.--ability": ("The ability to use instead.", "代わりに使う能力。"),
    "flag.--mod": ("A level modifier for circumstances.", "状況によるレベル修正。"),
    "flag.--effect": (
        "The GM's own effect, in place of the fear table's.",
        "恐怖の表の代わりに使う、GM が決めた効果。",
    ),
    "help.character.example": (
        "character Aki ego=3 empathy=2 knack=2 agility=3 specialties=oratory xp=5",
        "キャラ アキ 自我=3 共感=2 要領=2 機敏=3 特技=雄弁 経験点=5",
    ),
    "help.set.example": ("set Aki xp+=3 --why reward", "設定 アキ 経験点+=3 --why 報酬"),
    "help.always.example": ("always foes xp=0", "既定 敵 経験点=0"),
    "help.house.example": ("house xp=after", "ハウスルール 経験点=事後"),
    "help.check": (
        "Roll an ability against a difficulty.\nDIFFICULTY is a level, or a name such as average.",
        "能力で難易度に挑みます。\n難易度はレベルか、「並」などの名前で指定します。",
    ),
    "help.check.example": ("check Aki agility+1 hard --water knee", "判定 アキ 機敏+1 難 --water 膝"),
    "help.oppose": ("Roll one character's ability against another's.", "キャラクター同士の能力で対抗判定をします。"),
    "help.oppose.example": ("oppose Aki agility Wolf senses", "対抗 アキ 機敏 狼 感覚"),
    "help.crowd": ("Sway a crowd, with the lower of empathy and knack.", "共感と要領の低い方で群衆に働きかけます。"),
    "help.crowd.example": ("crowd Aki average --with oratory", "群衆 アキ 並 --with 雄弁"),
    "help.psych": ("Call a psych check of this intensity.", "この心理強度で心理判定をさせます。"),
    "help.psych.example": ("psych Aki 2", "心理判定 アキ 2"),
    "help.offset": ("Take fatigue to cancel as much of the penalty.", "疲労を受けて、同じだけペナルティを相殺します。"),
    "help.offset.example": ("offset Aki 1", "相殺 アキ 1"),
    "help.recover": ("End a character's fear and penalty.", "恐怖とペナルティを終わらせます。"),
    "help.recover.example": ("recover Aki", "回復 アキ"),
}
