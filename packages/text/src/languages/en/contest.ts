export default {
  versus:
    "These rules are ours, and are not in the tabletop game. Versus is a duel that gives the HVT player real choices to the end. It changes five things.",
  "term.shortlist": "Shortlist",
  "text.shortlist": "After the team, {targets} targets are dealt face up. The HVT player picks one of them.",
  "term.once": "Each number once",
  "text.once":
    "Playing a variable spends its die number, so the {challenges} challenges get {challenges} different numbers. Both players see which are spent.",
  "term.marked": "Marked criticals",
  "text.marked":
    "A 1 kills outright only on the variable marked Crit fail, and a 6 heals only on the one marked Crit heal.",
  "term.wounded": "The Wounded may deploy",
  "text.wounded": "They need not wait until nobody is Active.",
  "term.aimed": "Aimed shots",
  "text.aimed": "The HVT player chooses whom each counterattack is fired at.",
  series:
    "The two sides do not have the same chances, so a fair contest is a series: two duels, called legs, with the sides swapped. The second leg keeps the settings, scenario, team and shortlist, and has a new hand and new dice. It begins when both players are ready, or after {seconds} seconds.",
  ladder:
    "Whoever did better as the operators takes the series. Go down this ladder, and stop at the first rung on which the two missions differ.",
  "better.result": "Bringing the target down beats failing to.",
  "better.damage": "Fewer HP left on the target is better.",
  "better.survivors": "More operators alive at the end is better.",
  "better.unwounded": "More of them Active is better.",
  "better.time": "A quicker win is better, and so is a slower loss. Count the challenges faced and the turns begun.",
  "term.draw": "Draw",
  "text.draw": "If the missions are level on every rung, the series is drawn.",
  "term.forfeit": "Forfeit",
  "text.forfeit": "A player who resigns or runs out of time, in either leg, loses the series at once.",
  accuracy:
    "This measure is ours, and changes no result. The dice decide much of a match, so accuracy leaves them out: it compares each of your decisions with the best one, as the solver works it out.",
  "term.cost": "Cost",
  "text.cost": "The chance of winning that your move gave up, next to the best move.",
  "term.stake": "Stake",
  "text.stake":
    "What a move picked at random would have given up, on average. A forced move has no stake, and so counts for nothing.",
  "term.accuracy": "Accuracy",
  "text.accuracy":
    "Add up your costs and your stakes. Accuracy is the share of the stakes that you kept: 100% is flawless, and 0% is no better than picking at random. With nothing at stake, there is no figure.",
  "term.known": "What you could know",
  "text.known":
    "The operators’ moves and the pick of the target are judged without the face-down cards. The HVT player’s other moves are judged with them.",
  "term.secondLeg": "In a second leg",
  "text.secondLeg":
    "The chance is that of taking the series, with a draw as half. Playing for the ladder is never marked down.",
  "term.givingUp": "Giving up",
  "text.givingUp":
    "Resigning or running out of time costs all the chance that you still had. Before the challenges are drawn, it adds 50 points to both cost and stake.",
  example:
    "Say that your three moves would win 50%, 44% and 26% of the time. They average 40%, so 10 points are at stake. Playing the second costs 6, and is 40% accurate.",
} as const;
