export default {
  "note.mission": "The mission",
  "note.mission.text": "Five challenges lie between your team and the target. One operator faces each, with one die.",
  "note.challenge": "The challenge",
  "note.challenge.text":
    "A die has picked the red row: it takes at least a 4. The bolt means Pressure, which is −1 on the roll for anyone without the Init star.",
  "note.strips": "See it before you roll",
  "note.strips.text":
    "Each strip shows what every face would do. The higher of the operator’s number and the card’s counts, and then Pressure.",
  "note.patrol": "Send Ironwall",
  "note.patrol.text": "She needs 5+, and the others need a 6. Pick her, then press Deploy.",
  "note.everyone": "Send Breach",
  "note.everyone.text":
    "Everyone must deploy at least once. Diallo is better at this card, but she is your Medic, so let Breach take his turn.",
  "note.ordinary": "Send Diallo",
  "note.ordinary.text": "She is Ordinary at this card and needs 4+. The others are Bad, and need 5+.",
  "note.wounded": "Wounded",
  "note.wounded.text":
    "A failed roll still gets you past, but it wounds. Diallo’s numbers are now worse, and another wound would kill her. So would any 1.",
  "note.traps": "Send Breach",
  "note.traps.text":
    "Traps are his trade, so only the printed 3+ holds him back. You will be asked about healing: deploy anyway.",
  "note.heal": "Heal Diallo",
  "note.heal.text":
    "A Medic has two tries a mission, made before someone deploys, and may treat herself. This is the last chance: press Heal.",
  "note.firefight": "Send Ironwall",
  "note.firefight.text":
    "The heal worked, and it did not use up your deployment. The last card is a firefight, which suits Ironwall.",
  "note.confrontation": "The confrontation",
  "note.confrontation.text":
    "You have three turns to take Vanchev’s three hit points. Each operator acts once a turn, and then he fires back.",
  "note.combat": "Attack with Ironwall",
  "note.combat.text": "Fighters, Commandos and Snipers hit on 2+. Here a 1 is only a miss.",
  "note.weakSpot": "Attack with Breach",
  "note.weakSpot.text":
    "Vanchev is weak to Demo Experts, so Breach hits on 2+ too. That is why he was worth protecting.",
  "note.forced": "Attack with Diallo",
  "note.forced.text": "She needs 5+, but trying costs nothing. A forced move is picked for you: just press Attack.",
  "note.finish": "Finish it",
  "note.finish.text":
    "Vanchev’s shot wounded Ironwall, so she needs 4+. She could give up her attack to Recover on 5+, but one hit wins: attack with her.",
  "why.patrol": "Ironwall has the best chance against the patrol, so send her.",
  "why.everyone": "This mission keeps the Medic safe for now, and everyone has to deploy once. Send Breach.",
  "why.ordinary": "Diallo has the best number here, and has not deployed yet.",
  "why.traps": "This mission saves the heal for the next card, and Breach is Good at this one. Send Breach.",
  "why.heal": "There is no healing once the fight begins, so this is the last chance. Heal Diallo first.",
  "why.firefight": "Ironwall is Good in a firefight, so she has the best chance at this card.",
  "why.combat": "Any order is legal. This mission opens with Ironwall.",
  "why.weakSpot": "Breach hits on 2+, so he goes next.",
  "why.forced": "Only Diallo is left to act.",
  "why.finish": "One hit ends it, and this mission gives the last shot to Ironwall.",
  "note.team": "Read the team",
  "note.team.text":
    "You see them before you choose anything. None of these three has Init, so Pressure hurts them all. Diallo can heal twice.",
  "note.target": "Pick a target",
  "note.target.text":
    "Each target lists what these operators need to hit it. High numbers keep it alive, and low “Fires on” numbers make it deadly. Any will do, but try one under “Toughest for this team”.",
  "note.hand": "Your secret hand",
  "note.hand.text":
    "Only you see these eight cards. Under each is the roll that every operator would need. They will send their best, so look at the lowest number.",
  "note.draft": "Build the gauntlet",
  "note.draft.text":
    "Place five cards, in the order they will be met. Leave out those that someone clears easily. Then lock it in.",
  "note.variable": "Choose the variable",
  "note.variable.text":
    "As each card turns up, you set its printed number. The chips show what each operator would then need. When the rows differ for this team, pick the worst for them. Then play it.",
  "note.threshold": "Keep the pressure on",
  "note.threshold.text":
    "The printed number matters only to operators who are Good at the card: the others already need 4 or more. Choose again.",
  "note.wear": "Wear them down",
  "note.wear.text":
    "You need not kill anyone here. Wounded operators shoot badly, and your counterattack finishes them. One more.",
  "note.shortlist": "A shortlist of six",
  "note.shortlist.text":
    "In Versus you pick among six targets, and the rival sees them too. Avoid one whose weak spot is on the team. This lesson then builds the gauntlet for you.",
  "note.once": "Each number once",
  "note.once.text":
    "Playing a variable spends its die number for the whole mission. Nobody here is Good at this card, so every number asks the same roll. Spend one that you will not miss, such as the 6.",
  "note.spent": "Spent",
  "note.spent.text":
    "The red die on the first card is the number that you spent, and both players see it. Breach is Good at this card, so here a 4+ is worth more than a 3+.",
  "note.deadly": "The deadly number",
  "note.deadly.text":
    "A rolled 1 kills outright only on the variable marked Crit fail, so you get one such chance a mission. It is number 1. It prints only 3+, which costs you nothing on a card like this, where nobody is Good.",
  "note.plan": "Plan ahead",
  "note.plan.text":
    "The plan shows what each number left would do on your cards to come. Look before you spend. On the variable marked Crit heal, a rolled 6 heals whoever deploys.",
  "note.last": "The last two",
  "note.last.text": "Five challenges use five numbers, so one is never played. Pick the worse for them.",
  "note.aim": "Aim the shot",
  "note.aim.text":
    "You choose whom your target fires at. A hit kills a Wounded operator, or spoils a good shooter’s aim. Pick one, read the six faces, and press Fire.",
  "title.operators": "Lead the operators",
  "title.hvt": "Play the HVT",
  "title.versus": "Play Versus",
  "summary.operators": "Play a whole mission, one short note at a time.",
  "summary.hvt": "Read the team, pick a target, build a gauntlet and spring it.",
  "summary.versus": "Our rules for a contest: a shortlist, numbers that run out, and aimed shots.",
  "closing.operators": "That is the whole game. In a duel, the other player builds the gauntlet.",
  "closing.hvt":
    "That is the HVT’s job. After the fifth card your target fires by itself, and you win if it lasts three turns.",
  "closing.versus":
    "That is Versus. It is usually played as a series: two legs with the same team and shortlist, and the sides swapped. Whoever does better as the operators wins, so even in a lost mission every hit and every survivor counts.",
  wouldNeed: "{name} would need {needs}.",
  allowed: "That is allowed in a real match.",
  "player.operators": "The rival",
  "player.hvt": "The learner",
  page: "Learn",
  heading: "Learn to play",
  intro: "Three short lessons on the real table. Stop whenever you like: your place is kept.",
  lesson: "Lesson {number}",
  finished: "Finished",
  "open.start": "Start lesson {number}",
  "open.resume": "Resume lesson {number}",
  "open.repeat": "Repeat lesson {number}",
  startOver: "Start over",
  puzzles: "Puzzles",
  "puzzles.text": "One position, and one best move that is not the obvious one. They get harder as you solve them.",
  "puzzles.solve": "Solve puzzles",
  "puzzles.try": "Try a puzzle",
  read: "Rather read? <link>The rules are on one page</link>.",
  skip: "Skip",
  showNote: "Show the note",
  closeNote: "Close the note",
  next: "Next",
  "next.hvt": "Next lesson: the HVT",
  "next.versus": "Next lesson: Versus",
  complete: "Lesson complete",
  "play.match": "Play a real match",
  "play.series": "Play a series",
} as const;
