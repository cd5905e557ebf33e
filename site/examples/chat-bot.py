import json
import os
import sys
import time
import unicodedata
from threading import Thread
from urllib.error import HTTPError
from urllib.request import Request, urlopen

API = "http://127.0.0.1:3000"
ROOM, TOKEN, WEBHOOK = (os.environ[name] for name in ("ROOM", "TOKEN", "WEBHOOK"))
HEADERS = {"Content-Type": "application/json", "User-Agent": "snakes-and-ladders-bot/1.0"}
AS_HOST = {**HEADERS, "Authorization": f"Bearer {TOKEN}"}
outbox, games = [], {}


def send(url, headers, body=None):
    """Waits for as long as a busy server asks, and tries again."""
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            return urlopen(Request(url, data, headers), timeout=45)
        except HTTPError as refusal:
            if refusal.code not in (429, 503):
                return refusal
            time.sleep(float(refusal.headers.get("Retry-After", 1)))


def call(path, body=None, headers={}):
    with send(f"{API}/v1{path}", {**AS_HOST, **headers}, body) as response:
        return json.load(response)


def post():
    """One post, holding all that has been said since the last. Suit its body to your chat app."""
    said = [outbox.pop(0) for _ in outbox[:20]]
    images = [image for _, image in said if image]
    if said:
        text = "\n".join(text for text, _ in said)
        send(WEBHOOK, HEADERS, {"text": text, "image": images[-1] if images else None}).close()


def say(text, image=None):
    outbox.append((text, image))


def plain(name):
    """So that a name cannot mention anyone, or carry markup."""
    return "".join(c for c in name if c == " " or unicodedata.category(c)[0] in "LMN")


def announce(game):
    path, players = f"/games/{game['id']}", game["players"]
    if game["id"] not in games:
        say("Game on: " + ", ".join(f"{plain(p['name'])} is {p['color']}" for p in players) + ".")
    after = games.get(game["id"], game)["moveCount"]
    moves = call(f"{path}/moves?after={after}&limit=1000").get("moves", [])
    for move in moves[: game["moveCount"] - after]:
        late = "Too slow! " if move["timedOut"] else ""
        say(late + move["text"], f"{API}/v1{path}/board.png?at={move['seq']}")
    games[game["id"]] = game
    if game["status"] != "active":
        del games[game["id"]]
        places = sorted(f"{p['place']}. {plain(p['name'])}" for p in players if p["place"])
        say("\n".join([f"The game is {game['status']}.", *places]))


def follow_room():
    """Each connection begins with the active games, so a restart needs no file."""
    with send(f"{API}/v1/rooms/{ROOM}/events", AS_HOST) as stream:
        for line in stream:
            field, _, value = line.decode().strip().partition(": ")
            if field == "event":
                event = value
            elif field == "data" and event == "game":
                announce(json.loads(value))


def obey(message):
    user, name, text = message["user"], message["name"], message["text"]
    if text == "join":
        answer = call(f"/rooms/{ROOM}/members", {"name": name, "reference": user})
        if answer.get("token") or "detail" in answer:
            say(answer.get("detail", f"{plain(name)} joined."))
    elif text == "start":
        variant = os.environ.get("VARIANT", "yilan-merdiven")
        seconds = int(os.environ.get("TURN_SECONDS", 60))
        terms = {"variant": variant, "finish": "all", "turnSeconds": seconds}
        if detail := call(f"/rooms/{ROOM}/games", terms).get("detail"):
            say(detail)
    elif text == "roll":
        members = call(f"/rooms/{ROOM}")["members"]
        member = next((m for m in members if m["reference"] == user), {})
        for player in games.get(member.get("gameId"), {}).get("players", []):
            if player["memberId"] == member["id"]:
                key = {"Idempotency-Key": message["id"]}
                call(f"/games/{member['gameId']}/rolls", {"seat": player["seat"]}, key)


def survive(task, *args):
    try:
        task(*args)
    except OSError as error:
        print(error, file=sys.stderr)


def every_second(task):
    while True:
        survive(task)
        time.sleep(1)


if "detail" in call(f"/rooms/{ROOM}"):
    sys.exit("Check ROOM and TOKEN.")
for task in (follow_room, post):
    Thread(target=every_second, args=(task,), daemon=True).start()
for line in sys.stdin:
    survive(obey, json.loads(line))
