import json
import time
import uuid
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

API = "http://127.0.0.1:3000"
created = json.load(urlopen(Request(API + "/v1/games", method="POST")))


def roll(key, expected_move_count):
    request = Request(
        f"{API}/v1/games/{created['game']['id']}/rolls",
        json.dumps({"expectedMoveCount": expected_move_count}).encode(),
        {
            "Authorization": "Bearer " + created["tokens"]["host"],
            "Content-Type": "application/json",
            "Idempotency-Key": key,
        },
    )
    for attempt in range(5):
        seconds = 2**attempt
        try:
            with urlopen(request, timeout=5) as response:
                return response.headers, json.load(response)
        except HTTPError as error:
            if error.code < 500 and error.code != 429:
                raise
            seconds = int(error.headers.get("Retry-After", seconds))
        except (OSError, HTTPException):
            pass  # The roll may or may not have been made. The key makes it safe to ask again.
        time.sleep(seconds)
    raise RuntimeError("The server did not answer.")


key = str(uuid.uuid4())
headers, update = roll(key, 0)
print(update["moves"][0]["text"])
# As if that answer had been lost: the same key gets it again, and nothing is rolled.
headers, update = roll(key, 0)
print("Idempotent-Replayed:", headers["Idempotent-Replayed"])
