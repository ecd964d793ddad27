export default {
  "remark.ahead": "The gain lies further ahead.",
  "remark.noRoll": "No single roll shows it: the gain lies further ahead.",
  "deploy.clears": "{better} clears on {faces, plural, one {# face} other {# faces}} and {played} on {other}.",
  "deploy.killed": "{played} is killed on {faces, plural, one {# face} other {# faces}} and {better} on {other}.",
  "deploy.crit": "A 6 makes {better} Active again.",
  "deploy.sparesAttack": "It spares {played} for the confrontation, where they hit on {needs} and {better} on {other}.",
  "deploy.sparesMedic": "It spares {played}, a Medic who can still heal.",
  "deploy.owed": "{better} has yet to deploy, and everyone must.",
  "heal.gain": "{name} hits the target on {active} when Active, and on {wounded} when Wounded.",
  "heal.works":
    "The heal makes {name} Active on {faces, plural, one {# face} other {# faces}}, and the team still deploys after it.",
  "heal.wasted": "The heal spent an attempt that {medic} could have kept for a later challenge.",
  "order.later":
    "By acting later, {played} could have seen {better}’s roll before choosing between an attack on {needs} and Recover.",
  "order.only": "Both act in this turn, so only the order differs.",
  "attack.hits": "{name} hits on {faces, plural, one {# face} other {# faces}}, and Recover deals no damage.",
  "attack.left": "The target has {hp} HP in turn {turn} of {turns}.",
  "recover.works":
    "Recover works on {faces, plural, one {# face} other {# faces}}, and then one shot cannot kill {name}.",
  "shot.kills":
    "The shot kills {better} on {faces, plural, one {# face} other {# faces}}, and can only wound {played}.",
  "shot.cuts":
    "A hit cuts {better}’s attack from {faces, plural, one {# face} other {# faces}} to {left}, and {played}’s from {other} to {otherLeft}.",
  "shot.frees": "With {played} dead, nobody has the weak spot, so {freed} improvises and hits more often.",
  "target.hits": "{name} hits {soft} on {faces, plural, one {# face} other {# faces}}, and {tough} on {other}.",
  "target.fires": "{tough} fires back on {needs}, and {soft} on {other}.",
  "target.strip": "{name} attacks {target}",
  "draft.order": "The five cards were right, and only their order differs.",
  "draft.harder": "At their hardest, {missed} asks the team for {needs}, and {kept} for {other}.",
  "keeps.deadly":
    "It keeps the {number}, the deadly number of {count, plural, one {challenge} other {challenges}} {places}.",
  "keeps.hard": "It keeps the {number}, which asks {asks} on challenge {place}.",
  "spent.deadly":
    "This spent the {number}, the deadly number of {count, plural, one {challenge} other {challenges}} {places}.",
  "spent.hard":
    "This spent the {played}, which asks {asks} on challenge {place}, {name}, where the {better} asks {otherAsks}.",
  "variable.clears":
    "{name} clears the {better} on {faces, plural, one {# face} other {# faces}}, and the {played} on {other}.",
  "variable.deadly": "The {better} is deadly here: a roll of 1 kills outright.",
  "variable.heals": "On the {played}, a roll of 6 makes {name} Active again.",
  "variable.strip": "{name} on the {number}, {variable}",
} as const;
