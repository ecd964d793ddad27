# A bot of your own. Try it with: hvt arena "python3 my_bot.py" 1
import json
import sys


def choose(side, record, choices):
    if side == "hvt":
        return choices[0]
    # Heal when we can, attack before we rest, and share the work among the team.
    def rank(step):
        order = ["heal", "attack", "deploy", "recover"].index(step["type"])
        return order, record["steps"].count(step)

    return min(choices, key=rank)


for line in sys.stdin:
    decision = json.loads(line)
    step = choose(decision["side"], decision["record"], decision["choices"])
    print(json.dumps(step), flush=True)  # Without the flush, the answer would never arrive.
