import json
import sys
from urllib.request import Request, urlopen

API = "http://127.0.0.1:3000"
if len(sys.argv) != 3:
    sys.exit("Usage: python3 chat-bot.py GAME WEBHOOK")
game_id, webhook = sys.argv[1:]


def post_to_chat(text, image):
    """Change the body to suit your chat app."""
    body = json.dumps({"text": text, "image": image}).encode()
    urlopen(Request(webhook, body, {"Content-Type": "application/json"})).close()


with urlopen(f"{API}/v1/games/{game_id}/events") as stream:
    for line in stream:
        field, _, value = line.decode().strip().partition(": ")
        if field == "event":
            name = value
        elif field == "data" and name == "move":
            move = json.loads(value)
            post_to_chat(move["text"], f"{API}/v1/games/{game_id}/board.png?at={move['seq']}")
