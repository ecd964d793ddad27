export default {
  "kind.invalid-input": "That is not valid.",
  "kind.body-not-object": "The body must be a JSON object, sent as application/json.",
  "kind.step-not-object": 'A step must be an object with a "type".',
  "kind.match-over": "The match is over.",
  "kind.no-hvt-player": "Only a duel has an HVT player who could forfeit.",
  "kind.no-challenge": "No challenge is ready to be faced.",
  "kind.no-target": "There is no target yet.",
  "kind.no-confrontation": "The confrontation has not begun.",
  "kind.empty-slot": "Every slot of the gauntlet needs a card.",
  "kind.no-balanced-draw":
    "This deck's roster cannot give a balanced draw, which needs a Commando or a Fighter, and different specialists.",
  "kind.deck-not-object": 'This is not a deck: a deck is one JSON object, with "deck": 1 and a "name".',
  "kind.deck-missing": 'A record in format 2 carries its deck, but this one has no "deck".',
  "kind.deck-in-format-1": 'This record has a "deck", so its "format" must be 2.',
  "kind.file-empty": "The file is empty.",
  "kind.file-not-object":
    "The file is not a match record: it does not hold a JSON object. Nothing may come before the opening \"'{'\".",
  "kind.file-cut-short": "The file is cut short: its JSON stops before the end.",
  "kind.no-format": 'This is not a match record: it has no "format".',
  "kind.no-proof":
    "The dice cannot be checked: this record carries no proof. Only a finished match from a server has one.",
  "kind.proof-unfinished": "The dice cannot be checked: the record stops before the match's end.",
  "kind.wrong-secret": "The secret is not the one that was committed to.",
  "kind.seed-count": "The proof does not have one seed for each player.",
  "kind.bot-seed": "The proof gives a bot a seed, which would let the server steer the dice.",
  "kind.other-commitment": "The commitment is not the one that this browser was shown before the deal.",
  "kind.seed-unused": "The seed that this browser sent was not used.",
  "kind.legs-same-match": "These are not the legs of one series: both files are the same match.",
  "kind.legs-out-of-order": "The first file is a second leg. Give the first leg first.",
  "kind.legs-other-players":
    "These are not the legs of one series: they do not have the same two players with their sides swapped.",
  "kind.other-first-leg":
    "These are not the legs of one series: the second file followed a first leg that ended differently.",
  "out-of-order":
    '"{step}" cannot come now: the match is waiting for {awaited, select, scenario {the scenario} team {the team} shortlist {the shortlist of targets} target {the target} draw {the draw of the challenges} arrange {the gauntlet to be arranged} variable {the challenge\'s variable} deploy {an operator to deploy} attack {an operator to attack or recover} aim {the counterattack to be aimed} other {a roll of the die}}.',
  "message-not-object":
    "{message, select, move {A move} suggestion {A suggestion} other {This message}} must be an object with {fields}.",
  "missing-card": "The {card} card is missing.",
  "unknown-card": "There is no {card} card {given}.",
  "roster-too-small":
    "The team takes {wanted}, but this deck's {roster} roster has {given}. Choose the roster of all operators.",
  "not-in-roster": "{name} is not in the {roster} roster.",
  "leg-not-duel":
    "{leg, plural, =1 {The first file} other {The second file}} is not a duel, and a series is two duels.",
  "leg-called-off":
    "{leg, plural, =1 {The first file} other {The second file}} is a match that was called off, which counts for nothing.",
  "leg-unfinished": "{leg, plural, =1 {The first file} other {The second file}} stops before the end of its match.",
  "legs-differ":
    "These are not the legs of one series: their {part, select, deck {decks} difficulty {difficulties} options {table options} scenario {scenarios} team {teams} other {shortlists}} differ.",
  "missing-field": '"{field}" is missing: it must be {wanted}.',
  "wrong-field": '"{field}" must be {wanted}, not {given}.',
  "wrong-chat-message": 'A chat message must have a "text", or a "phrase" that is one of {phrases}.',
  "unknown-step": "There is no step of type {given}.",
  "unknown-option": "There is no option {given}. The options are {options}.",
  "challenge-unnamed": "Challenge {number} is face up by now, but the record does not name it.",
  "variable-spent":
    "Number {number} is spent: it was played on challenge {challenge}, and each number may be played once a mission.",
  "not-on-shortlist": "{name} is not on the shortlist.",
  "target-twice": "{name} is on the shortlist twice.",
  "shortlist-size": "The shortlist takes {wanted} targets, not {given}.",
  "no-coop": "There is no co-op on {difficulty}: it has only one operator.",
  "team-size": "{difficulty} takes a team of {wanted}, not {given}.",
  "draw-size": "The draw takes {wanted} challenges, not {given}.",
  "gauntlet-size": "The gauntlet takes {wanted} challenges, not {given}.",
  "not-in-team": "{name} is not in this team.",
  "operator-twice": "{name} is in the team twice.",
  "challenge-twice": "{name} is there twice.",
  "not-in-hand": "{name} is not in the hand.",
  "others-must-deploy": "{count, plural, other {{names} must}} still deploy once, and there is no challenge to spare.",
  "operator-kia": "{name} is KIA.",
  "already-acted": "{name} has already acted this turn.",
  "not-wounded": "{name} is not Wounded.",
  "already-kia": "{name} is already KIA.",
  "wounded-last-resort": "{name} is Wounded, and deploys only when nobody is Active.",
  "not-a-medic": "{name} is not a Medic.",
  "no-heals-left": "{name} has no heals left.",
  "already-healed": "{name} has already tried a heal on this challenge.",
  "deck-too-large": "The deck is too large: the limit is {kilobytes} KB.",
  "newer-deck":
    '"deck" is {format}, which is newer than the format {known} that this version reads. Update HVT to open it.',
  "file-too-large": "The file is too large to be a match record: the limit is {megabytes} MB.",
  "file-too-complex": "The file is not a match record: it holds more than {most} lists and objects.",
  "file-not-json": "The file is not valid JSON: {detail}.",
  "newer-format":
    "This record is in format {format}, which is newer than the format {known} that this version reads. Update HVT to open it.",
  "wrong-format": '"format" must be a number from 1 to {known}, not {given}.',
  "carried-past-set-up":
    '"carried" is {carried}, but only set-up steps can be carried over, and this match has {most} of those.',
  "illegal-step": "Step {step} is illegal. {why}",
  "forged-step":
    "Step {step} ({type}) does not agree with the proof: the record has {recorded}, and the secret and seeds give {fair}.",
  "forged-move":
    "Step {step} does not agree with the proof: the record has “{recorded}”, and the secret and seeds give “{fair}”.",
  "deck-too-complex":
    "The deck holds more than {most} lists and objects, which is far more cards than a deck may have.",
} as const;
