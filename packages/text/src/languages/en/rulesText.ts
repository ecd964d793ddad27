export default {
  overview:
    "A team of operators has to get through {challenges} face-down challenges, and then has {turns} turns to bring down a high-value target, the HVT. Everything is settled with one six-sided die.",
  scenario: "Scenario",
  "scenario.text": "It sets the scene. In the printed deck, it changes no number.",
  team: "Team",
  "team.named": "It comes from the named operators, and lies face up.",
  "team.generic": "It comes from the generic operators only, and lies face up.",
  "team.all": "It comes from the named and generic operators together, and lies face up.",
  balanced: "Balanced draw",
  "balanced.text":
    "A dealt team is sure to have a Commando or Fighter, and {specialists, plural, one {a specialist} other {two specialists of different archetypes}}. A specialist is anyone but a Commando, Fighter or Sniper.",
  cards: "Target and challenges",
  "cards.duel": "Duel",
  "cards.solo": "Solo and co-op",
  "cards.drafted":
    "The HVT player picks {targets, select, six {one of {shortlist} targets that are dealt face up} other {any target}}, draws {hand} challenges in secret, and lays {challenges} of them face down, in any order.",
  "cards.dealt": "The deck deals the target, and {challenges} challenges face down.",
  "step.variable":
    "The next challenge turns up. {picker, select, player {The HVT player} die {A die} other {The HVT player in a duel, or else a die,}} picks one of its six variables, which sets the printed number.{variables, select, once { Each die number from 1 to 6 may be played once a mission, and is then spent.} other {}}",
  "step.heal": "A Medic may try a heal.",
  "step.deploy": "One operator deploys and rolls. Whatever the roll, the challenge is then behind you.",
  proficiency: "Proficiency",
  "proficiency.text":
    "The card says which archetypes are Good ({good}) or Ordinary ({ordinary}). Everyone else is Bad ({bad}). The operator needs the higher of that and the printed number.",
  failure: "Failure",
  "failure.text": "It costs one step: Active to Wounded, or Wounded to KIA. With nobody alive, the mission is lost.",
  wounded: "Wounded",
  "wounded.text":
    "These operators drop a tier: {good} becomes {hurtGood}, {ordinary} becomes {hurtOrdinary}, {bad} becomes {hurtBad}. {deploy, select, always {They may deploy even while others are Active.} other {They deploy only when nobody is Active.}}",
  pressure: "Pressure",
  "pressure.text":
    "A card with a bolt takes 1 off the roll, unless the operator has the Init star. {pressure, select, double {Under it, a die that would have failed anyway costs two steps, and so kills.} other {A failure under it still costs one step.}}",
  criticals: "Criticals",
  "criticals.always":
    "They go by the die’s face, before Pressure. A 1 kills. A 6 always succeeds, and heals whoever rolled it.",
  "criticals.marked":
    "They go by the die’s face, before Pressure. A 1 kills outright only on the variable marked Crit fail, and is a plain failure elsewhere. A 6 always succeeds, but heals only on the variable marked Crit heal.",
  everyone: "Everyone deploys once",
  "everyone.text": "When only as many challenges remain as operators who have not, they must go.",
  medic:
    "Each Medic has {tries} tries a mission, and at most one a challenge. On {needs}, one Wounded operator becomes Active, and it may be the Medic. A failed try is spent. There is no healing in the confrontation.",
  confrontation:
    "One die picks which of the target’s three counterattacks it will use. Then, for up to {turns} turns, each living operator acts once, in any order. An attack needs the first of these that applies, a tier worse if Wounded:",
  "attack.weak": "The target is weak to their archetype: the number on its card.",
  "attack.combat": "They are a Commando, Fighter or Sniper: {needs}.",
  "attack.fallback": "Nobody alive has the target’s weak spot: {needs}.",
  "attack.default": "Otherwise {needs}.",
  hits: "Hits",
  "hits.any": "Each takes 1 HP. There are no criticals here.",
  "hits.of": "Each takes 1 of the target’s {hp} HP. There are no criticals here.",
  recover: "Recover",
  "recover.text": "A Wounded operator may try this instead of attacking, and becomes Active on {needs}.",
  counter: "Counterattack",
  "counter.text":
    "After the team, the target fires {shots, plural, =0 {its shots} one {one shot} other {# shots}}. {aim, select, chosen {The HVT player aims each shot at any living operator.} other {Each shot is at a living operator, picked at random.}} It hits on the counterattack’s number or higher, and a hit costs one step.",
  winning: "Winning",
  "winning.text": "The operators win at 0 HP. The HVT wins if they all die, or if it outlasts turn {turns}.",
  coop: "These rules are ours: the tabletop game has none. Two to four players, never more than there are operators, share one solo mission. Only its owner acts with an operator, and the first legal move stands; anyone can mark a suggestion. A player with nobody left takes an operator from a teammate who has two. A leaver’s operators go to those who stay, and after {seconds} seconds away, a player’s operators are anyone’s until they return.",
  "departure.pressure": "† A failure under Pressure costs one step",
  "departure.pressure.text": "The printed rule can be read as two, which is the Double option.",
  "departure.wounded.always": "† A Wounded operator may deploy",
  "departure.wounded.last-resort": "† A Wounded operator may deploy when nobody is Active",
  "departure.wounded.text": "As printed, many games reach a challenge that nobody may face.",
  "departure.medic": "† Any living Medic may treat anyone, and need not deploy next",
  "departure.medic.text": "The rulebook’s own walkthrough plays it that way.",
  "departure.fallback": "† The fallback attack counts only the living, and is always granted",
  "departure.fallback.text":
    "As printed, a dead specialist would go on blocking it, and it asks for a story that no server can judge.",
} as const;
