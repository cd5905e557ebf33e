openapi: 3.1.0
info:
  title: Snakes and Ladders API
  version: 1.2.0
  description: |-
    Play Snakes and Ladders over HTTP, on any board, and get its exact odds.

    **Conventions.** JSON is in camelCase, and times are ISO 8601 in UTC. Seats count from 0 and moves from 1. Unknown body fields and query parameters are refused by name. In answers, ignore fields and events that you do not know. A POST whose fields are all optional also works with no body.

    **Tokens.** Whoever has a game's id may read it, and games are listed only to their own room. Changing one takes `Authorization: Bearer TOKEN`, with a token from the answer that created it: the host's, or a seat's. In a room, the host and each member keep one token for the room and all its games.

    **Errors.** Each is `application/problem+json`, with a stable `code` and a `detail` that says what to do. Every answer has an `X-Request-Id`.

    **Streams.** They are server-sent events, whose data is JSON. While the database is out of reach, a client that prefers `text/event-stream` gets an empty stream and not a 503, so that EventSource tries again. A reader that stops reading is dropped 30 to 60 seconds after the network's buffers fill, and can resume.

    **Caching.** JSON and pictures carry an `ETag`, and answer 304 to `If-None-Match`. Variants, their odds and seeded simulations may be cached by anyone. CORS is open to every origin, with no cookies.

    **Limits.** A body holds up to 64 KiB, and a quiz 1 MiB. By default an address may make 3,000 requests a minute; the `RateLimit` and `RateLimit-Policy` headers say what is left. Text may be in any script, with no control characters.
servers:
  - url: /
    description: The server that serves this document.
tags:
  - name: Games
    description: Create a game, roll, and read or follow its moves.
  - name: Players
    description: Rename, leave, and invite.
  - name: Rooms
    description: Groups that join with a code, and are dealt to tables.
  - name: Variants
    description: "Boards and house rules: the built-in ones, and your own."
  - name: Quizzes
    description: Questions whose answers move the pawn, and who got what wrong.
  - name: Odds
    description: Exact, simulated, live, and as really played.
  - name: Server
    description: Health, metrics and this document.
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: The host's token for this game or room, or a seat's, or a member's.
  headers:
    X-Request-Id:
      description: Names this request in the server's log.
      schema:
        type: string
    ETag:
      description: Send it as `If-None-Match` to get 304 if nothing has changed.
      schema:
        type: string
    Location:
      description: Where to get it.
      schema:
        type: string
    Idempotent-Replayed:
      description: "`true` if this is the stored answer to an earlier request."
      schema:
        type: string
    Retry-After:
      description: The seconds to wait.
      schema:
        type: string
    WWW-Authenticate:
      description: The `Bearer` challenge.
      schema:
        type: string
  responses:
    InvalidRequestOrUnplayableVariant:
      description: |-
        `invalid-request`: Correct each field, parameter or line named in `errors`, and send the request again.

        `unplayable-variant`: Move or remove jumps near the squares named in `errors`, or change the rules.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid-request:
              value:
                type: http://127.0.0.1:3000/reference/errors/#invalid-request
                title: Invalid request
                status: 422
                detail: player is not a known parameter. Check its spelling, or leave it out.
                code: invalid-request
                errors:
                  - detail: player is not a known parameter. Check its spelling, or leave it out.
                    reason: unknown-field
                    params:
                      noun: parameter
                    parameter: player
            unplayable-variant:
              value:
                type: http://127.0.0.1:3000/reference/errors/#unplayable-variant
                title: Unplayable variant
                status: 422
                detail: The jumps on squares 3, 9 go round in a loop. Move one, or turn chainJumps off.
                code: unplayable-variant
                errors:
                  - detail: The jumps on squares 3, 9 go round in a loop. Move one, or turn chainJumps off.
                    reason: jumps-loop
                    params: {}
                    squares:
                      - 3
                      - 9
    Internal:
      description: "`internal`: Try again. If it keeps happening, give the `X-Request-Id` to whoever runs the server."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            internal:
              value:
                type: http://127.0.0.1:3000/reference/errors/#internal
                title: Internal error
                status: 500
                detail: Try again. If it keeps happening, give the `X-Request-Id` to whoever runs the server.
                code: internal
    RateLimited:
      description: "`rate-limited`: Wait for the seconds given in `Retry-After`, then try again."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
        Retry-After:
          $ref: "#/components/headers/Retry-After"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            rate-limited:
              value:
                type: http://127.0.0.1:3000/reference/errors/#rate-limited
                title: Too many requests
                status: 429
                detail: Wait for the seconds given in `Retry-After`, then try again.
                code: rate-limited
    Busy:
      description: "`busy`: Wait for the seconds given in `Retry-After`, then try again."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
        Retry-After:
          $ref: "#/components/headers/Retry-After"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            busy:
              value:
                type: http://127.0.0.1:3000/reference/errors/#busy
                title: Server busy
                status: 503
                detail: Wait for the seconds given in `Retry-After`, then try again.
                code: busy
    MalformedRequest:
      description: "`malformed-request`: The request could not be read. Send the whole body, as valid JSON in UTF-8."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            malformed-request:
              value:
                type: http://127.0.0.1:3000/reference/errors/#malformed-request
                title: Malformed request
                status: 400
                detail: The request could not be read. Send the whole body, as valid JSON in UTF-8.
                code: malformed-request
    TooLarge:
      description: "`too-large`: Send a body of at most 64 KiB, or 1 MiB for a quiz."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            too-large:
              value:
                type: http://127.0.0.1:3000/reference/errors/#too-large
                title: Body too large
                status: 413
                detail: Send a body of at most 64 KiB, or 1 MiB for a quiz.
                code: too-large
    UnsupportedMediaType:
      description: "`unsupported-media-type`: Send the body uncompressed, with the header `Content-Type: application/json`."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            unsupported-media-type:
              value:
                type: http://127.0.0.1:3000/reference/errors/#unsupported-media-type
                title: Unsupported media type
                status: 415
                detail: "Send the body uncompressed, with the header `Content-Type: application/json`."
                code: unsupported-media-type
    InvalidRequest:
      description: "`invalid-request`: Correct each field, parameter or line named in `errors`, and send the request again."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid-request:
              value:
                type: http://127.0.0.1:3000/reference/errors/#invalid-request
                title: Invalid request
                status: 422
                detail: player is not a known parameter. Check its spelling, or leave it out.
                code: invalid-request
                errors:
                  - detail: player is not a known parameter. Check its spelling, or leave it out.
                    reason: unknown-field
                    params:
                      noun: parameter
                    parameter: player
    NotFound:
      description: "`not-found`: Check the path and the id. A game, room or variant that was deleted does not come back."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-found:
              value:
                type: http://127.0.0.1:3000/reference/errors/#not-found
                title: Not found
                status: 404
                detail: Check the path and the id. A game, room or variant that was deleted does not come back.
                code: not-found
    Forbidden:
      description: "`forbidden`: A seat's or a member's token only speaks for its holder. Use the host's token. In a room, the host deals again in place of a rematch."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            forbidden:
              value:
                type: http://127.0.0.1:3000/reference/errors/#forbidden
                title: Not allowed
                status: 403
                detail: A seat's or a member's token only speaks for its holder. Use the host's token. In a room, the host deals again in place of a rematch.
                code: forbidden
    GameOver:
      description: "`game-over`: The game is finished or abandoned. Ask for a rematch, or create a new game."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-over:
              value:
                type: http://127.0.0.1:3000/reference/errors/#game-over
                title: The game is over
                status: 409
                detail: The game is finished or abandoned. Ask for a rematch, or create a new game.
                code: game-over
    Unauthorized:
      description: "`unauthorized`: Send one of this game's or room's tokens in the header `Authorization: Bearer TOKEN`."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
        WWW-Authenticate:
          $ref: "#/components/headers/WWW-Authenticate"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            unauthorized:
              value:
                type: http://127.0.0.1:3000/reference/errors/#unauthorized
                title: Token needed
                status: 401
                detail: "Send one of this game's or room's tokens in the header `Authorization: Bearer TOKEN`."
                code: unauthorized
    GameActive:
      description: "`game-active`: Finish or abandon the game before you ask for a rematch or deal again."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-active:
              value:
                type: http://127.0.0.1:3000/reference/errors/#game-active
                title: The game is still going
                status: 409
                detail: Finish or abandon the game before you ask for a rematch or deal again.
                code: game-active
    InvalidRequestOrIdempotencyKeyReused:
      description: |-
        `invalid-request`: Correct each field, parameter or line named in `errors`, and send the request again.

        `idempotency-key-reused`: This key was first sent with another body. Use a new key for each new roll.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid-request:
              value:
                type: http://127.0.0.1:3000/reference/errors/#invalid-request
                title: Invalid request
                status: 422
                detail: player is not a known parameter. Check its spelling, or leave it out.
                code: invalid-request
                errors:
                  - detail: player is not a known parameter. Check its spelling, or leave it out.
                    reason: unknown-field
                    params:
                      noun: parameter
                    parameter: player
            idempotency-key-reused:
              value:
                type: http://127.0.0.1:3000/reference/errors/#idempotency-key-reused
                title: Idempotency key reused
                status: 422
                detail: This key was first sent with another body. Use a new key for each new roll.
                code: idempotency-key-reused
    GameOverOrPausedOrStaleStateOrAnswerFirstOrNotYourTurn:
      description: |-
        `game-over`: The game is finished or abandoned. Ask for a rematch, or create a new game.

        `paused`: Wait until the room's host lifts the pause.

        `stale-state`: Fetch the game, then roll with its current `moveCount` if it is still your turn.

        `answer-first`: Answer the game's `question` before you roll again.

        `not-your-turn`: Wait until `currentSeat` is your seat, then roll.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-over:
              value:
                type: http://127.0.0.1:3000/reference/errors/#game-over
                title: The game is over
                status: 409
                detail: The game is finished or abandoned. Ask for a rematch, or create a new game.
                code: game-over
            paused:
              value:
                type: http://127.0.0.1:3000/reference/errors/#paused
                title: The room is paused
                status: 409
                detail: Wait until the room's host lifts the pause.
                code: paused
            stale-state:
              value:
                type: http://127.0.0.1:3000/reference/errors/#stale-state
                title: The game has moved on
                status: 409
                detail: Fetch the game, then roll with its current `moveCount` if it is still your turn.
                code: stale-state
            answer-first:
              value:
                type: http://127.0.0.1:3000/reference/errors/#answer-first
                title: A question is open
                status: 409
                detail: Answer the game's `question` before you roll again.
                code: answer-first
            not-your-turn:
              value:
                type: http://127.0.0.1:3000/reference/errors/#not-your-turn
                title: Not your turn
                status: 409
                detail: Wait until `currentSeat` is your seat, then roll.
                code: not-your-turn
    GameOverOrPausedOrStaleStateOrNothingToAnswerOrNotYourTurn:
      description: |-
        `game-over`: The game is finished or abandoned. Ask for a rematch, or create a new game.

        `paused`: Wait until the room's host lifts the pause.

        `stale-state`: Fetch the game, then roll with its current `moveCount` if it is still your turn.

        `nothing-to-answer`: It was answered, timed out or taken back, or none was asked. Fetch the game.

        `not-your-turn`: Wait until `currentSeat` is your seat, then roll.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-over:
              value:
                type: http://127.0.0.1:3000/reference/errors/#game-over
                title: The game is over
                status: 409
                detail: The game is finished or abandoned. Ask for a rematch, or create a new game.
                code: game-over
            paused:
              value:
                type: http://127.0.0.1:3000/reference/errors/#paused
                title: The room is paused
                status: 409
                detail: Wait until the room's host lifts the pause.
                code: paused
            stale-state:
              value:
                type: http://127.0.0.1:3000/reference/errors/#stale-state
                title: The game has moved on
                status: 409
                detail: Fetch the game, then roll with its current `moveCount` if it is still your turn.
                code: stale-state
            nothing-to-answer:
              value:
                type: http://127.0.0.1:3000/reference/errors/#nothing-to-answer
                title: No question is open
                status: 409
                detail: It was answered, timed out or taken back, or none was asked. Fetch the game.
                code: nothing-to-answer
            not-your-turn:
              value:
                type: http://127.0.0.1:3000/reference/errors/#not-your-turn
                title: Not your turn
                status: 409
                detail: Wait until `currentSeat` is your seat, then roll.
                code: not-your-turn
    GameOverOrPausedOrStaleStateOrNothingToTakeBack:
      description: |-
        `game-over`: The game is finished or abandoned. Ask for a rematch, or create a new game.

        `paused`: Wait until the room's host lifts the pause.

        `stale-state`: Fetch the game, then roll with its current `moveCount` if it is still your turn.

        `nothing-to-take-back`: No roll has been made, or every roll has been taken back already.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-over:
              value:
                type: http://127.0.0.1:3000/reference/errors/#game-over
                title: The game is over
                status: 409
                detail: The game is finished or abandoned. Ask for a rematch, or create a new game.
                code: game-over
            paused:
              value:
                type: http://127.0.0.1:3000/reference/errors/#paused
                title: The room is paused
                status: 409
                detail: Wait until the room's host lifts the pause.
                code: paused
            stale-state:
              value:
                type: http://127.0.0.1:3000/reference/errors/#stale-state
                title: The game has moved on
                status: 409
                detail: Fetch the game, then roll with its current `moveCount` if it is still your turn.
                code: stale-state
            nothing-to-take-back:
              value:
                type: http://127.0.0.1:3000/reference/errors/#nothing-to-take-back
                title: Nothing to take back
                status: 409
                detail: No roll has been made, or every roll has been taken back already.
                code: nothing-to-take-back
    GameOverOrPausedOrStaleStateOrTooSoon:
      description: |-
        `game-over`: The game is finished or abandoned. Ask for a rematch, or create a new game.

        `paused`: Wait until the room's host lifts the pause.

        `stale-state`: Fetch the game, then roll with its current `moveCount` if it is still your turn.

        `too-soon`: The player still has time to roll. Wait for the seconds given in `Retry-After`.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-over:
              value:
                type: http://127.0.0.1:3000/reference/errors/#game-over
                title: The game is over
                status: 409
                detail: The game is finished or abandoned. Ask for a rematch, or create a new game.
                code: game-over
            paused:
              value:
                type: http://127.0.0.1:3000/reference/errors/#paused
                title: The room is paused
                status: 409
                detail: Wait until the room's host lifts the pause.
                code: paused
            stale-state:
              value:
                type: http://127.0.0.1:3000/reference/errors/#stale-state
                title: The game has moved on
                status: 409
                detail: Fetch the game, then roll with its current `moveCount` if it is still your turn.
                code: stale-state
            too-soon:
              value:
                type: http://127.0.0.1:3000/reference/errors/#too-soon
                title: Too soon to roll for them
                status: 409
                detail: The player still has time to roll. Wait for the seconds given in `Retry-After`.
                code: too-soon
    GameActiveOrPaused:
      description: |-
        `game-active`: Finish or abandon the game before you ask for a rematch or deal again.

        `paused`: Wait until the room's host lifts the pause.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-active:
              value:
                type: http://127.0.0.1:3000/reference/errors/#game-active
                title: The game is still going
                status: 409
                detail: Finish or abandon the game before you ask for a rematch or deal again.
                code: game-active
            paused:
              value:
                type: http://127.0.0.1:3000/reference/errors/#paused
                title: The room is paused
                status: 409
                detail: Wait until the room's host lifts the pause.
                code: paused
    InvalidRequestOrSimulationTooLargeOrUnplayableVariant:
      description: |-
        `invalid-request`: Correct each field, parameter or line named in `errors`, and send the request again.

        `simulation-too-large`: Ask for fewer games or fewer players, or use the exact odds.

        `unplayable-variant`: Move or remove jumps near the squares named in `errors`, or change the rules.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid-request:
              value:
                type: http://127.0.0.1:3000/reference/errors/#invalid-request
                title: Invalid request
                status: 422
                detail: player is not a known parameter. Check its spelling, or leave it out.
                code: invalid-request
                errors:
                  - detail: player is not a known parameter. Check its spelling, or leave it out.
                    reason: unknown-field
                    params:
                      noun: parameter
                    parameter: player
            simulation-too-large:
              value:
                type: http://127.0.0.1:3000/reference/errors/#simulation-too-large
                title: Simulation too large
                status: 422
                detail: Ask for fewer games or fewer players, or use the exact odds.
                code: simulation-too-large
            unplayable-variant:
              value:
                type: http://127.0.0.1:3000/reference/errors/#unplayable-variant
                title: Unplayable variant
                status: 422
                detail: The jumps on squares 3, 9 go round in a loop. Move one, or turn chainJumps off.
                code: unplayable-variant
                errors:
                  - detail: The jumps on squares 3, 9 go round in a loop. Move one, or turn chainJumps off.
                    reason: jumps-loop
                    params: {}
                    squares:
                      - 3
                      - 9
  schemas:
    Problem:
      type: object
      properties:
        type:
          type: string
          format: uri
          description: A link to this code's entry on the errors page.
        title:
          type: string
          description: A short summary, the same for every error with this `code`.
        status:
          type: integer
          description: The HTTP status code.
        detail:
          type: string
          description: What to do about it. The wording may change.
        message:
          type: string
          description: "With `lang`: one sentence fit to show a parent."
        code:
          type: string
          enum:
            - malformed-request
            - unauthorized
            - forbidden
            - not-found
            - method-not-allowed
            - game-over
            - stale-state
            - not-your-turn
            - answer-first
            - nothing-to-answer
            - nothing-to-take-back
            - too-soon
            - paused
            - game-active
            - too-large
            - unsupported-media-type
            - invalid-request
            - unplayable-variant
            - simulation-too-large
            - idempotency-key-reused
            - rate-limited
            - internal
            - busy
          description: What programs should test.
        currentSeat:
          type: integer
          minimum: 0
          maximum: 7
          description: "With `not-your-turn`: whose turn it is."
        errors:
          type: array
          items:
            type: object
            properties:
              detail:
                type: string
                description: What is wrong. The wording may change.
              reason:
                type: string
                enum:
                  - unknown-field
                  - bad-value
                  - conflicting-fields
                  - too-many-columns
                  - jump-off-board
                  - jump-goes-nowhere
                  - jump-wrong-way
                  - jumps-share-start
                  - square-off-board
                  - square-repeated
                  - square-empty
                  - effect-on-finish
                  - effect-on-jump
                  - too-many-sides
                  - weights-not-one-per-face
                  - weights-sum
                  - entry-impossible
                  - entry-move-needs-entry
                  - doubles-need-two-dice
                  - third-bonus-needs-bonus
                  - bounce-off-board
                  - jumps-loop
                  - chain-too-long
                  - snakes-bar-way
                  - no-exact-roll
                  - cannot-finish
                  - endless-turn
                  - too-slow
                  - endless-captures
                  - over-budget
                  - too-many-jumps
                  - length-too-long
                  - length-too-short
                  - length-with-captures
                  - no-exact-odds
                  - too-many-games
                  - unknown-variant
                  - cannot-begin-there
                  - endless-head-starts
                  - bad-faces
                  - needs-manual-dice
                  - needs-server-dice
                  - room-full
                  - room-empty
                  - name-needed
                  - name-taken
                  - not-a-member
                  - unknown-quiz
                  - answer-traps
                  - choice-in-both
                  - not-a-choice
                  - no-questions
                  - too-many-questions
                  - not-plain-text
                  - text-too-long
                  - line-too-long
                  - no-jumps
                  - half-a-jump
                  - unclear-numbers
                  - unclear-direction
                  - not-a-square
                  - not-a-number
                  - jump-as-date
                  - wrong-count
                  - stray-number
                  - two-sizes
                  - bad-size
                  - rows-without-columns
                  - bad-square-text
                  - unknown-effect
                  - never-closed
                  - unreadable-xml
                  - table-of-distances
                  - column-without-heading
                description: The kind of fault, which programs should test.
              params:
                type: object
                additionalProperties:
                  anyOf:
                    - type: number
                    - type: string
                    - type: array
                      items:
                        type: number
                description: The limits and values that a sentence about the fault needs, such as `max`.
              message:
                type: string
                description: "With `lang`: one sentence fit to show a parent."
              pointer:
                type: string
                description: A JSON Pointer into the body, as a URI fragment.
              parameter:
                type: string
                description: The query parameter, path parameter or header at fault.
              squares:
                type: array
                items:
                  type: integer
                description: The squares at fault.
              line:
                type: integer
                description: The line of a board's text, counted from 1.
            required:
              - detail
              - reason
          description: Up to 20 separate faults.
      required:
        - type
        - title
        - status
        - detail
        - code
      description: An error, as in RFC 9457.
    CreatedGame:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/Game"
        moves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: The moves that this call made, computers' included.
        tokens:
          type: object
          properties:
            host:
              type: string
              description: The host's token, for managing the game.
            seats:
              type: array
              items:
                type:
                  - string
                  - "null"
              description: Null for a computer.
          required:
            - host
            - seats
          description: Shown this once, and stored only as hashes.
      required:
        - game
        - moves
        - tokens
    Game:
      type: object
      properties:
        id:
          type: string
          description: Whoever has it may read the game.
        variant:
          type: string
          description: The variant's id.
        status:
          type: string
          enum:
            - active
            - finished
            - abandoned
          description: "`active` until it is played out (`finished`) or stopped early (`abandoned`)."
        version:
          type: integer
          minimum: 0
          description: Rises with every change, a rename included.
        players:
          type: array
          items:
            $ref: "#/components/schemas/Player"
          description: In seat order.
        quiz:
          type:
            - object
            - "null"
          properties:
            name:
              type: string
              description: The quiz's name.
            ask:
              type: string
              enum:
                - jumps
                - rolls
              description: "When a question comes: at a ladder's foot or a snake's head, or at every roll that would walk."
            accuracy:
              type: integer
              minimum: 1
              maximum: 100
              description: The per cent of a computer's answers that are right. Live odds take everyone to be as good.
          required:
            - name
            - ask
            - accuracy
          description: Null with no quiz.
        question:
          type:
            - object
            - "null"
          properties:
            seat:
              type: integer
              minimum: 0
              maximum: 7
              description: Who is to answer.
            faces:
              type: array
              items:
                type: integer
                minimum: 0
              description: The roll that waits for the answer. It cannot change.
            text:
              type: string
              description: What is asked.
            choices:
              type:
                - array
                - "null"
              items:
                type: string
              description: Null for a typed answer. Their order tells nothing.
            numberPad:
              type: object
              properties:
                minus:
                  type: boolean
                  description: Some answer in the quiz is below zero.
                decimal:
                  type: boolean
                  description: Some answer in the quiz has decimals.
              required:
                - minus
                - decimal
              description: Only if this answer is typed, and all the quiz's typed ones are numbers.
          required:
            - seat
            - faces
            - text
            - choices
          description: The question that is open, if one is.
        currentSeat:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 7
          description: Null once the game is over.
        round:
          type: integer
          minimum: 0
          description: Counted from 1. Once the game is over, the round in which it ended.
        bonusRolls:
          type: integer
          minimum: 0
          description: Earned by the dice so far in this turn.
        winnerSeat:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 7
          description: "First place. With `finish: all`, an active game can have one."
        finish:
          type: string
          enum:
            - first
            - all
          description: "`first` ends the game at the first winner. With `all`, it goes on until every pawn has a place."
        turnSeconds:
          type:
            - integer
            - "null"
          minimum: 0
          description: Null with no timer.
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: When the server will roll for the current seat. Null with no timer, in a paused room, while it waits for a lone player, or once the game is over.
        roomId:
          type:
            - string
            - "null"
          description: Null outside rooms. It is of no use without one of the room's tokens.
        table:
          type:
            - integer
            - "null"
          minimum: 0
          description: Its number in its room, from 1. Null outside rooms, and in games that an earlier release dealt.
        rematchId:
          type:
            - string
            - "null"
          description: The id of its rematch. Null until one is made.
        moveCount:
          type: integer
          minimum: 0
          description: "The moves so far, take-backs included: the latest move's `seq`, or 0."
        dice:
          type: object
          properties:
            mode:
              type: string
              enum:
                - fair
                - seeded
                - manual
              description: "`fair` dice are random, `seeded` dice repeat, and `manual` dice are real ones that the players throw."
            commitment:
              type:
                - string
                - "null"
              description: The SHA-256 of the secret. Null with manual dice.
            secret:
              type:
                - string
                - "null"
              description: Shown only once the game is over. Null with manual dice.
          required:
            - mode
            - commitment
            - secret
          description: How the dice are thrown, and what is needed to check them.
        createdAt:
          type: string
          format: date-time
          description: When the game was created.
        updatedAt:
          type: string
          format: date-time
          description: When it last changed, a rename included.
        endedAt:
          type:
            - string
            - "null"
          format: date-time
          description: When it was finished or abandoned. Null while it is active.
      required:
        - id
        - variant
        - status
        - version
        - players
        - quiz
        - question
        - currentSeat
        - round
        - bonusRolls
        - winnerSeat
        - finish
        - turnSeconds
        - deadline
        - roomId
        - table
        - rematchId
        - moveCount
        - dice
        - createdAt
        - updatedAt
        - endedAt
      description: A game's players, dice and state of play, without its moves.
    Player:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 7
          description: Its position in the order of play, counted from 0.
        name:
          type: string
          description: "The name to show. Default: the seat's colour."
        unnamed:
          type: boolean
          description: Present, and true, while `name` is only that default. Show the colour in your reader's language.
        color:
          type: string
          enum:
            - red
            - blue
            - green
            - yellow
            - purple
            - orange
            - teal
            - pink
          description: The pawn's colour, by which a move's `text` names it.
        type:
          type: string
          enum:
            - human
            - computer
          description: The server rolls for a `computer`.
        start:
          type: integer
          minimum: 0
          description: "Where its pawn began: `rules.start`, or a head start."
        position:
          type: integer
          minimum: 0
          description: 0 is off the board.
        place:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 8
          description: Null until it is earned.
        missesTurn:
          type: boolean
          description: True until that turn has been skipped.
        memberId:
          type:
            - string
            - "null"
          description: Null outside rooms, and for a room's computer.
        leftAfter:
          type:
            - integer
            - "null"
          minimum: 0
          description: "If they left: the game's `moveCount` then. The computer made their later moves."
        timeouts:
          type: integer
          minimum: 0
          description: The turns running that have been rolled for them. Left out at 0.
      required:
        - seat
        - name
        - color
        - type
        - start
        - position
        - place
        - missesTurn
        - memberId
        - leftAfter
    Move:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          description: Counted from 1.
        round:
          type: integer
          minimum: 0
          description: The round in which it was made, counted from 1.
        seat:
          type: integer
          minimum: 0
          maximum: 7
          description: The seat whose pawn it concerns, counted from 0.
        faces:
          type: array
          items:
            type: integer
            minimum: 0
          description: One for each die. Empty on a take-back.
        from:
          type: integer
          minimum: 0
          description: The pawn's square before the move. 0 is off the board.
        path:
          type: array
          items:
            type: integer
            minimum: 0
          description: Each square stepped on, before any jump.
        jumps:
          type: array
          items:
            $ref: "#/components/schemas/Jump"
          description: The snakes and ladders taken, in order.
        to:
          type: integer
          minimum: 0
          description: The pawn's square after the move and any jumps.
        outcome:
          type: string
          enum:
            - moved
            - bounced
            - blocked
            - penalty
            - taken-back
          description: "`taken-back` is no roll, but the undoing of one."
        effect:
          type:
            - string
            - "null"
          enum:
            - roll-again
            - miss-turn
            - null
          description: Of the square where the pawn came to rest.
        captured:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 7
          description: The seats that it sent back to the start.
        skipped:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 7
          description: The seats whose missed turns were passed over between this move and the next, in order. Empty on moves that an earlier release stored.
        rollAgain:
          type: boolean
          description: The same seat rolls next, in the same turn.
        won:
          type: boolean
          description: True for first place only.
        place:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 8
          description: The place that this move earned.
        takesBack:
          type:
            - integer
            - "null"
          minimum: 0
          description: On a take-back, the `seq` of the roll that it undoes.
        answer:
          type:
            - object
            - "null"
          properties:
            question:
              type:
                - string
                - "null"
              description: Null for a computer, and where a roll itself timed out.
            right:
              type: boolean
              description: A time-out is not.
            solution:
              type:
                - string
                - "null"
              description: The first accepted answer. Null where `question` is.
            explanation:
              type:
                - string
                - "null"
              description: Null also where the quiz has none.
          required:
            - question
            - right
            - solution
            - explanation
          description: Null unless the roll asked a question. What the player typed is not in it.
        timedOut:
          type: boolean
          description: It was rolled for an absent player, by the timer or on request.
        text:
          type: string
          description: What happened and why, by colour and never by name. The wording may change.
        entropy:
          type: string
          description: What the request that made this move sent, or empty.
        at:
          type: string
          format: date-time
          description: When the move was made.
      required:
        - seq
        - round
        - seat
        - faces
        - from
        - path
        - jumps
        - to
        - outcome
        - effect
        - captured
        - skipped
        - rollAgain
        - won
        - place
        - takesBack
        - answer
        - timedOut
        - text
        - entropy
        - at
    Jump:
      type: object
      properties:
        type:
          type: string
          enum:
            - ladder
            - snake
          description: A ladder goes up, and a snake goes down.
        from:
          type: integer
          description: "Where it starts: 1 to size − 1. A square starts at most one jump."
        to:
          type: integer
          description: "Where it ends: 0 to size."
      required:
        - type
        - from
        - to
    GameRequest:
      type: object
      properties:
        variant:
          type: string
          description: Default `yilan-merdiven`.
        finish:
          type: string
          enum:
            - first
            - all
          description: With `all`, the game goes on until every pawn has a place. Default `first`.
        turnSeconds:
          type: integer
          minimum: 3
          maximum: 604800
          description: The time for each roll, after which the server rolls the rest of that turn. When every human still racing has timed out three turns running, the game is abandoned; but a room's game with one human waits for them, with no `deadline`. Not with `manual` dice.
        quiz:
          type:
            - object
            - "null"
          properties:
            id:
              type: string
              maxLength: 64
              description: A stored quiz's id.
            ask:
              type: string
              enum:
                - jumps
                - rolls
              description: "When a question comes: at a ladder's foot or a snake's head, or at every roll that would walk."
            accuracy:
              type: integer
              minimum: 1
              maximum: 100
              description: The per cent of a computer's answers that are right. Live odds take everyone to be as good. Default 70.
          required:
            - id
          additionalProperties: false
          description: Questions whose answers move the pawn. `ask` is `jumps` by default.
        players:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                minLength: 1
                maxLength: 40
                description: "Default: the seat's colour."
              type:
                type: string
                enum:
                  - human
                  - computer
                description: Default `human`.
              start:
                type: integer
                minimum: 0
                description: "A head start: any square where a turn can begin. No jump or effect applies there. Default `rules.start`."
            additionalProperties: false
          minItems: 1
          maxItems: 8
          description: "In seat order, with at least one human. Default: a human, then a computer."
        dice:
          type: object
          properties:
            mode:
              type: string
              enum:
                - fair
                - seeded
                - manual
              description: "`seeded` dice repeat, for tests. With `manual` dice you throw real ones, and no computer can play."
            seed:
              type: string
              maxLength: 256
              description: Required with `seeded` dice, and refused otherwise.
          required:
            - mode
          additionalProperties: false
          description: "Default: `fair` dice."
      additionalProperties: false
    GameUpdate:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/Game"
        moves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: The moves that this call made, computers' included.
      required:
        - game
        - moves
    RollRequest:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          description: Roll only if it is this seat's turn.
        expectedMoveCount:
          type: integer
          minimum: 0
          description: Go ahead only if the game's `moveCount` is still this.
        entropy:
          type: string
          maxLength: 64
          description: Mixed into the dice, so that the server cannot have chosen them.
        faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 100
          description: What you threw. Required with `manual` dice, and refused otherwise.
      additionalProperties: false
    AnswerRequest:
      type: object
      properties:
        answer:
          type: string
          minLength: 1
          maxLength: 200
          description: What was typed, or one of the question's `choices`.
        expectedMoveCount:
          type: integer
          minimum: 0
          description: Go ahead only if the game's `moveCount` is still this.
      required:
        - answer
      additionalProperties: false
    MoveGuard:
      type: object
      properties:
        expectedMoveCount:
          type: integer
          minimum: 0
          description: Go ahead only if the game's `moveCount` is still this.
      additionalProperties: false
    MovePage:
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: Oldest first.
        hasMore:
          type: boolean
          description: If true, ask again with the last `seq` as `after`.
      required:
        - moves
        - hasMore
    Ping:
      type: object
      properties: {}
      additionalProperties: false
      description: Shows that the stream is alive.
    PlayerChange:
      type: object
      properties:
        name:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 40
          description: The player's new name. Null gives the seat its default again.
        type:
          type: string
          enum:
            - computer
          description: Leave the game.
      additionalProperties: false
    SeatToken:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/Game"
        token:
          type: string
          description: The seat's new token. Shown this once, and stored only as a hash.
      required:
        - game
        - token
    CreatedRoom:
      type: object
      properties:
        room:
          $ref: "#/components/schemas/Room"
        token:
          type: string
          description: Shown this once, and stored only as a hash.
      required:
        - room
        - token
    Room:
      type: object
      properties:
        id:
          type: string
          description: The room's id. It is of no use without one of the room's tokens.
        name:
          type: string
          description: The room's name, for showing to its members.
        version:
          type: integer
          minimum: 0
          description: Rises with every change.
        code:
          type:
            - string
            - "null"
          description: For joining. Null while closed, or 24 hours after it was made.
        paused:
          type: boolean
          description: While true, rolls, take-backs, time-outs and deals are `paused`, and neither a timer nor a computer rolls. Afterwards each player gets a full turn.
        membersMayDeal:
          type: boolean
          description: Whether any member may deal, and not only the host.
        defaults:
          $ref: "#/components/schemas/RoomDefaults"
        members:
          type: array
          items:
            $ref: "#/components/schemas/Member"
          description: In the order in which they joined.
        createdAt:
          type: string
          format: date-time
          description: When the room was created.
        updatedAt:
          type: string
          format: date-time
          description: When the room last changed.
      required:
        - id
        - name
        - version
        - code
        - paused
        - membersMayDeal
        - defaults
        - members
        - createdAt
        - updatedAt
      description: A group of members from which games are dealt.
    RoomDefaults:
      type: object
      properties:
        variant:
          type: string
          description: Default `yilan-merdiven`.
        finish:
          type: string
          enum:
            - first
            - all
          description: With `all`, the game goes on until every pawn has a place. Default `first`.
        turnSeconds:
          type:
            - integer
            - "null"
          minimum: 3
          maximum: 604800
          description: As in a new game. Null is no timer, and so are `manual` dice.
        dice:
          type: object
          properties:
            mode:
              type: string
              enum:
                - fair
                - manual
              description: "`manual` is for real dice."
          required:
            - mode
          additionalProperties: false
          description: "Default: `fair` dice."
        quiz:
          type: object
          properties:
            name:
              type: string
              description: The quiz's name.
            ask:
              type: string
              enum:
                - jumps
                - rolls
              description: "When a question comes: at a ladder's foot or a snake's head, or at every roll that would walk."
            accuracy:
              type: integer
              minimum: 1
              maximum: 100
              description: The per cent of a computer's answers that are right. Live odds take everyone to be as good.
          required:
            - name
            - ask
            - accuracy
          description: A quiz and how it is asked, without its id.
        tableSize:
          type: integer
          minimum: 2
          maximum: 8
          description: The most at one table. Default 4.
      description: What a deal takes for each field that it leaves out.
    Member:
      type: object
      properties:
        id:
          type: string
          description: The member's id, which a game's players give as `memberId`.
        name:
          type: string
          description: The name that the room and its games show.
        reference:
          type:
            - string
            - "null"
          description: The host's own id for this person.
        gameId:
          type:
            - string
            - "null"
          description: Their latest game in this room.
        played:
          type: integer
          minimum: 0
          description: Games in this room that ended with a winner, even if they were stopped after that.
        wins:
          type: integer
          minimum: 0
          description: First places in them, but for any won after leaving.
        sitsOut:
          type: boolean
          description: Whether a deal that lists no `members` leaves them out.
      required:
        - id
        - name
        - reference
        - gameId
        - played
        - wins
        - sitsOut
      description: A person in a room, and their record there.
    RoomRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: Default "Snakes and Ladders", in the language of `lang`.
      additionalProperties: false
    RoomChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: The room's new name.
        open:
          type: boolean
          description: True gives a fresh code and ends the old one. False ends it.
        paused:
          type: boolean
          description: While true, rolls, take-backs, time-outs and deals are `paused`, and neither a timer nor a computer rolls. Afterwards each player gets a full turn.
        membersMayDeal:
          type: boolean
          description: Whether any member may deal, and not only the host.
        defaults:
          type: object
          properties:
            variant:
              type: string
              description: Default `yilan-merdiven`.
            finish:
              type: string
              enum:
                - first
                - all
              description: With `all`, the game goes on until every pawn has a place. Default `first`.
            turnSeconds:
              type:
                - integer
                - "null"
              minimum: 3
              maximum: 604800
              description: As in a new game. Null is no timer, and so are `manual` dice.
            dice:
              type: object
              properties:
                mode:
                  type: string
                  enum:
                    - fair
                    - manual
                  description: "`manual` is for real dice."
              required:
                - mode
              additionalProperties: false
              description: "Default: `fair` dice."
            quiz:
              type:
                - object
                - "null"
              properties:
                id:
                  type: string
                  maxLength: 64
                  description: Leave it out to keep the quiz in the room's `defaults`.
                ask:
                  type: string
                  enum:
                    - jumps
                    - rolls
                  description: "When a question comes: at a ladder's foot or a snake's head, or at every roll that would walk."
                accuracy:
                  type: integer
                  minimum: 1
                  maximum: 100
                  description: The per cent of a computer's answers that are right. Live odds take everyone to be as good. Default 70.
                name:
                  type: string
                  description: Ignored, so that `defaults` can be sent back as they came.
              additionalProperties: false
              description: As in a new game. Null is no quiz.
            tableSize:
              type: integer
              minimum: 2
              maximum: 8
              description: The most at one table. Default 4.
          additionalProperties: false
          description: Replaces the room's `defaults` whole. They are checked as a deal is.
      additionalProperties: false
    Membership:
      type: object
      properties:
        room:
          $ref: "#/components/schemas/Room"
        member:
          $ref: "#/components/schemas/Member"
        token:
          type: string
          description: Shown this once, and stored only as a hash.
      required:
        - room
        - member
        - token
    JoinRequest:
      type: object
      properties:
        code:
          type: string
          maxLength: 64
          description: A room's code or a return code, in any case, with or without spaces and hyphens.
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: Required with a room's code, and not used with a return code.
        uniqueName:
          type: boolean
          description: Refuses, with the reason `name-taken`, a name that a member has in any letter case.
      required:
        - code
      additionalProperties: false
    KnownMembership:
      type: object
      properties:
        room:
          $ref: "#/components/schemas/Room"
        member:
          $ref: "#/components/schemas/Member"
        token:
          type:
            - string
            - "null"
          description: Always null.
      required:
        - room
        - member
        - token
    MemberRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: The name that the room and its games will show.
        reference:
          type: string
          minLength: 1
          maxLength: 200
          description: Your own id for this person, such as a chat user's. Every member can read it.
      required:
        - name
      additionalProperties: false
    RenamedMember:
      type: object
      properties:
        room:
          $ref: "#/components/schemas/Room"
        member:
          $ref: "#/components/schemas/Member"
      required:
        - room
        - member
    MemberChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: The member's new name.
        sitsOut:
          type: boolean
          description: Whether a deal that lists no `members` leaves them out.
      additionalProperties: false
    ReturnCode:
      type: object
      properties:
        code:
          type: string
          description: Send it as `code` when joining, to come back as this member.
        expiresAt:
          type: string
          format: date-time
          description: When the code stops working.
      required:
        - code
        - expiresAt
    FormerMembers:
      type: object
      properties:
        members:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: The member's id, which a game's players give as `memberId`.
              name:
                type: string
                description: The name that the room and its games show.
            required:
              - id
              - name
          description: In the order of their first games.
      required:
        - members
    Deal:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: "#/components/schemas/Game"
          description: The new games, one for each table.
      required:
        - games
    DealRequest:
      type: object
      properties:
        variant:
          type: string
          description: Default `yilan-merdiven`.
        finish:
          type: string
          enum:
            - first
            - all
          description: With `all`, the game goes on until every pawn has a place. Default `first`.
        turnSeconds:
          type:
            - integer
            - "null"
          minimum: 3
          maximum: 604800
          description: As in a new game. Null is no timer, and so are `manual` dice.
        dice:
          type: object
          properties:
            mode:
              type: string
              enum:
                - fair
                - manual
              description: "`manual` is for real dice."
          required:
            - mode
          additionalProperties: false
          description: "Default: `fair` dice."
        quiz:
          type:
            - object
            - "null"
          properties:
            id:
              type: string
              maxLength: 64
              description: Leave it out to keep the quiz in the room's `defaults`.
            ask:
              type: string
              enum:
                - jumps
                - rolls
              description: "When a question comes: at a ladder's foot or a snake's head, or at every roll that would walk."
            accuracy:
              type: integer
              minimum: 1
              maximum: 100
              description: The per cent of a computer's answers that are right. Live odds take everyone to be as good. Default 70.
            name:
              type: string
              description: Ignored, so that `defaults` can be sent back as they came.
          additionalProperties: false
          description: As in a new game. Null is no quiz.
        tableSize:
          type: integer
          minimum: 2
          maximum: 8
          description: The most at one table. Default 4.
        members:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 200
          description: "Their ids, in seat order. Default: everyone who is not in an active game or sitting out, shuffled."
        starts:
          type: object
          additionalProperties:
            type: integer
            minimum: 0
          description: "Head starts: a square for each member's id, as `players[].start` in a new game."
      additionalProperties: false
    GamePage:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: "#/components/schemas/Game"
          description: Newest first.
        hasMore:
          type: boolean
          description: If true, ask again with the last game's id as `after`.
      required:
        - games
        - hasMore
    RoomUpdate:
      type: object
      properties:
        id:
          type: string
          description: The room's id. It is of no use without one of the room's tokens.
        name:
          type: string
          description: The room's name, for showing to its members.
        version:
          type: integer
          minimum: 0
          description: Rises with every change.
        code:
          type:
            - string
            - "null"
          description: For joining. Null while closed, or 24 hours after it was made.
        paused:
          type: boolean
          description: While true, rolls, take-backs, time-outs and deals are `paused`, and neither a timer nor a computer rolls. Afterwards each player gets a full turn.
        membersMayDeal:
          type: boolean
          description: Whether any member may deal, and not only the host.
        defaults:
          $ref: "#/components/schemas/RoomDefaults"
        members:
          type: array
          items:
            $ref: "#/components/schemas/Member"
          description: Only those who are new or have changed.
        createdAt:
          type: string
          format: date-time
          description: When the room was created.
        updatedAt:
          type: string
          format: date-time
          description: When the room last changed.
        removed:
          type: array
          items:
            type: string
          description: The ids of members who have gone.
      required:
        - id
        - name
        - version
        - code
        - paused
        - membersMayDeal
        - defaults
        - members
        - createdAt
        - updatedAt
        - removed
    TableOdds:
      type: object
      properties:
        gameId:
          type: string
          description: The game that these odds are for.
        moveCount:
          type: integer
          minimum: 0
          description: The game's `moveCount` at the position that these odds are for.
        method:
          type: string
          enum:
            - exact
            - simulation
          description: Pawns that capture are simulated if there are over two, or the board is too large.
        winProbability:
          type: array
          items:
            type: number
            description: From 0 to 1.
          description: One for each seat.
        standardError:
          type: array
          items:
            type: number
          description: "With captures or `simulation`: one for each seat, and 0 if exact."
        next:
          type: array
          items:
            type: object
            properties:
              total:
                type: integer
                minimum: 0
                description: The sum of the faces.
              earnsBonus:
                type: boolean
                description: Whether the throw counts as a bonus under `rules.bonusRoll`.
              right:
                type: boolean
                description: A throw that asks a question is listed once for each answer.
              probability:
                type: number
                description: From 0 to 1.
              to:
                type: integer
                minimum: 0
                description: Where the pawn would end, after any jumps.
              jumps:
                type: array
                items:
                  $ref: "#/components/schemas/Jump"
                description: The snakes and ladders that it would take, in order.
              outcome:
                type: string
                enum:
                  - moved
                  - bounced
                  - blocked
                  - penalty
                description: As a move's `outcome` would report it.
            required:
              - total
              - earnsBonus
              - probability
              - to
              - jumps
              - outcome
          description: What each kind of throw would do for the current seat. Empty once the game is over.
      required:
        - gameId
        - moveCount
        - method
        - winProbability
        - next
    RoomStats:
      type: object
      properties:
        groups:
          type: array
          items:
            type: object
            properties:
              variant:
                type: string
                description: The variant's id.
              players:
                type: integer
                minimum: 1
                maximum: 8
                description: The number of seats at the table.
              games:
                type: integer
                minimum: 0
                description: "The games counted: those with a winner, and no head start or quiz."
              wins:
                type: array
                items:
                  type: integer
                  minimum: 0
                description: One for each seat.
              rounds:
                type: array
                items:
                  type: integer
                  minimum: 0
                description: "`[n]` counts the games that were won in round n."
              faces:
                type: array
                items:
                  type: integer
                  minimum: 0
                description: How often each face came up, from 1.
            required:
              - variant
              - players
              - games
              - wins
              - rounds
              - faces
          description: One for each variant and table size, in the order first played.
      required:
        - groups
    VariantList:
      type: object
      properties:
        variants:
          type: array
          items:
            $ref: "#/components/schemas/Variant"
      required:
        - variants
    Variant:
      type: object
      properties:
        id:
          type: string
          description: Send it as `variant` to play on this board.
        name:
          type: string
          description: The name to show.
        description:
          type: string
          description: A note about the variant, for people. It may be empty.
        board:
          $ref: "#/components/schemas/Board"
        rules:
          $ref: "#/components/schemas/Rules"
      required:
        - id
        - name
        - description
        - board
        - rules
      description: A board and its rules, with every default filled in and jumps sorted by `from`.
    Board:
      type: object
      properties:
        size:
          type: integer
          minimum: 2
          maximum: 1000
          description: The number of squares. Default 100.
        columns:
          type: integer
          minimum: 1
          maximum: 1000
          description: "For drawing only. Default: the square root of size, rounded up."
        ladders:
          type: array
          items:
            $ref: "#/components/schemas/Span"
          description: "Jumps up: `to` is above `from`."
        snakes:
          type: array
          items:
            $ref: "#/components/schemas/Span"
          description: "Jumps down: `to` is below `from`."
        squares:
          type: array
          items:
            $ref: "#/components/schemas/SpecialSquare"
          description: Each has text, an effect or both. Sorted by `square`.
      required:
        - size
        - columns
        - ladders
        - snakes
        - squares
      description: The squares, and the ladders and snakes between them.
    Span:
      type: object
      properties:
        from:
          type: integer
          description: "Where it starts: 1 to size − 1. A square starts at most one jump."
        to:
          type: integer
          description: "Where it ends: 0 to size."
      required:
        - from
        - to
    SpecialSquare:
      type: object
      properties:
        square:
          type: integer
          description: 1 to size, and listed once.
        text:
          type: string
          minLength: 1
          maxLength: 80
          description: A sum, a question or a forfeit. It changes no rule.
        effect:
          type: string
          enum:
            - roll-again
            - miss-turn
          description: Applies where a pawn comes to rest after a walk. Not on the last square, nor on one that starts a jump.
      required:
        - square
    Rules:
      type: object
      properties:
        start:
          type: integer
          minimum: 0
          maximum: 1
          description: Where pawns begin; 0 is off the board. Beginning on a square takes neither its jump nor its effect. Default `0`.
        diceCount:
          type: integer
          minimum: 1
          maximum: 2
          description: Dice thrown per roll. The pawn moves their total. Default `1`.
        sides:
          type: integer
          minimum: 2
          maximum: 100
          description: Faces on each die; at most 20 with two dice. Default `6`.
        weights:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 256
          maxItems: 100
          description: If not empty, one whole number for each face, with a sum of 1 to 256. A die shows each face in proportion to its weight. Default `[]`.
        entry:
          type: array
          items:
            type: integer
          maxItems: 100
          description: If not empty, a pawn on square 0 moves only on one of these totals. Default `[]`.
        entryMove:
          type: string
          enum:
            - total
            - first-square
          description: With `first-square`, an `entry` total steps onto square 1 only, and takes what is there. Default `total`.
        chainJumps:
          type: boolean
          description: Whether a jump that ends on the start of another is followed on. Default `false`.
        bonusRoll:
          type: string
          enum:
            - none
            - highest
            - doubles
          description: "What earns another roll: every die showing its top face, or two dice that match. Default `none`."
        thirdBonus:
          type: string
          enum:
            - none
            - undo-turn
            - end-turn
            - restart
          description: "What a turn's third bonus-earning roll does: no limit, back to where the turn began, stay, or back to `start`. Default `none`."
        capture:
          type: string
          enum:
            - none
            - restart
          description: With `restart`, a pawn that comes to rest after a walk and its jumps sends any other on that square back to `start`. Default `none`.
        overshoot:
          type: string
          enum:
            - stay
            - bounce
            - win
          description: "What a total past the last square does: no move, walk to the end and back, or win. Default `stay`."
      required:
        - start
        - diceCount
        - sides
        - weights
        - entry
        - entryMove
        - chainJumps
        - bonusRoll
        - thirdBonus
        - capture
        - overshoot
      description: The house rules, with every default filled in.
    VariantDraft:
      type: object
      properties:
        id:
          type:
            - string
            - "null"
          description: Ignored, so that you can fetch a variant, edit it and post it.
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: Default "Custom board".
        description:
          type: string
          maxLength: 500
          description: A note about the variant, for people. It changes no rule.
        board:
          $ref: "#/components/schemas/BoardDraft"
        rules:
          $ref: "#/components/schemas/RulesDraft"
        read:
          type: array
          items:
            type: object
            properties:
              line:
                type: integer
                description: Counted from 1.
              text:
                type: string
                description: The sentence, item or row, cut to 200 characters.
              from:
                type: integer
                description: "Where it starts: 1 to size − 1. A square starts at most one jump."
              to:
                type: integer
                description: "Where it ends: 0 to size."
              sure:
                type: boolean
                description: Whether its own words were understood, and its heading was too, or names the kind that all its pairs are.
            required:
              - line
              - text
              - from
              - to
              - sure
          description: Not used. It lets a parsed board be sent on as it came.
        ignored:
          type: array
          items:
            type: object
            properties:
              line:
                type: integer
                description: Counted from 1.
              text:
                type: string
                description: The sentence, item or row, cut to 200 characters.
            required:
              - line
              - text
          description: Not used. It lets a parsed board be sent on as it came.
        sizeSource:
          type: string
          enum:
            - text
            - parameter
            - default
          description: Not used. It lets a parsed board be sent on as it came.
      required:
        - board
        - rules
      additionalProperties: false
    BoardDraft:
      type: object
      properties:
        size:
          type: integer
          minimum: 2
          maximum: 1000
          description: The number of squares. Default 100.
        columns:
          type: integer
          minimum: 1
          maximum: 1000
          description: "For drawing only. Default: the square root of size, rounded up."
        ladders:
          type: array
          items:
            type: object
            properties:
              from:
                type: integer
                description: "Where it starts: 1 to size − 1. A square starts at most one jump."
              to:
                type: integer
                description: "Where it ends: 0 to size."
            required:
              - from
              - to
            additionalProperties: false
          description: "Jumps up: `to` is above `from`."
        snakes:
          type: array
          items:
            type: object
            properties:
              from:
                type: integer
                description: "Where it starts: 1 to size − 1. A square starts at most one jump."
              to:
                type: integer
                description: "Where it ends: 0 to size."
            required:
              - from
              - to
            additionalProperties: false
          description: "Jumps down: `to` is below `from`."
        squares:
          type: array
          items:
            type: object
            properties:
              square:
                type: integer
                description: 1 to size, and listed once.
              text:
                type: string
                minLength: 1
                maxLength: 80
                description: A sum, a question or a forfeit. It changes no rule.
              effect:
                type: string
                enum:
                  - roll-again
                  - miss-turn
                description: Applies where a pawn comes to rest after a walk. Not on the last square, nor on one that starts a jump.
            required:
              - square
            additionalProperties: false
          description: Each has text, an effect or both. Sorted by `square`.
      additionalProperties: false
      description: A board in which any field may be left out, to take its default.
    RulesDraft:
      type: object
      properties:
        start:
          type: integer
          minimum: 0
          maximum: 1
          description: Where pawns begin; 0 is off the board. Beginning on a square takes neither its jump nor its effect. Default `0`.
        diceCount:
          type: integer
          minimum: 1
          maximum: 2
          description: Dice thrown per roll. The pawn moves their total. Default `1`.
        sides:
          type: integer
          minimum: 2
          maximum: 100
          description: Faces on each die; at most 20 with two dice. Default `6`.
        weights:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 256
          maxItems: 100
          description: If not empty, one whole number for each face, with a sum of 1 to 256. A die shows each face in proportion to its weight. Default `[]`.
        entry:
          type: array
          items:
            type: integer
          maxItems: 100
          description: If not empty, a pawn on square 0 moves only on one of these totals. Default `[]`.
        entryMove:
          type: string
          enum:
            - total
            - first-square
          description: With `first-square`, an `entry` total steps onto square 1 only, and takes what is there. Default `total`.
        chainJumps:
          type: boolean
          description: Whether a jump that ends on the start of another is followed on. Default `false`.
        bonusRoll:
          type: string
          enum:
            - none
            - highest
            - doubles
          description: "What earns another roll: every die showing its top face, or two dice that match. Default `none`."
        thirdBonus:
          type: string
          enum:
            - none
            - undo-turn
            - end-turn
            - restart
          description: "What a turn's third bonus-earning roll does: no limit, back to where the turn began, stay, or back to `start`. Default `none`."
        capture:
          type: string
          enum:
            - none
            - restart
          description: With `restart`, a pawn that comes to rest after a walk and its jumps sends any other on that square back to `start`. Default `none`.
        overshoot:
          type: string
          enum:
            - stay
            - bounce
            - win
          description: "What a total past the last square does: no move, walk to the end and back, or win. Default `stay`."
      additionalProperties: false
      description: Send `{}` for the defaults.
    ParsedBoard:
      type: object
      properties:
        board:
          $ref: "#/components/schemas/Board"
        read:
          type: array
          items:
            type: object
            properties:
              line:
                type: integer
                description: Counted from 1.
              text:
                type: string
                description: The sentence, item or row, cut to 200 characters.
              from:
                type: integer
                description: "Where it starts: 1 to size − 1. A square starts at most one jump."
              to:
                type: integer
                description: "Where it ends: 0 to size."
              sure:
                type: boolean
                description: Whether its own words were understood, and its heading was too, or names the kind that all its pairs are.
            required:
              - line
              - text
              - from
              - to
              - sure
          description: Where each jump came from.
        ignored:
          type: array
          items:
            type: object
            properties:
              line:
                type: integer
                description: Counted from 1.
              text:
                type: string
                description: The sentence, item or row, cut to 200 characters.
            required:
              - line
              - text
          description: Each sentence, item or row with a number that was not used, and each column that was not.
        sizeSource:
          type: string
          enum:
            - text
            - parameter
            - default
          description: Where the number of squares came from.
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: Only from a variant's own JSON.
        rules:
          $ref: "#/components/schemas/RulesDraft"
      required:
        - board
        - read
        - ignored
        - sizeSource
    PlayStats:
      type: object
      properties:
        variant:
          type: string
          description: The variant's id.
        finished:
          type: integer
          minimum: 0
          description: The games counted, at all table sizes.
        faces:
          type: array
          items:
            type: integer
            minimum: 0
          description: How often each face came up, from face 1.
        byPlayers:
          type: array
          items:
            type: object
            properties:
              players:
                type: integer
                minimum: 1
                maximum: 8
                description: The number of seats at the table.
              finished:
                type: integer
                minimum: 0
                description: The games counted at this table size.
              wins:
                type: array
                items:
                  type: integer
                  minimum: 0
                description: By seat.
              meanRounds:
                type: number
                description: The mean rounds that those games took to win.
            required:
              - players
              - finished
              - wins
              - meanRounds
          description: One for each table size played, smallest first.
      required:
        - variant
        - finished
        - faces
        - byPlayers
    Article:
      type: object
      properties:
        variant:
          type: string
          description: The variant's id.
        title:
          type: string
          description: The variant's name.
        sections:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                enum:
                  - how-to-play
                  - board
                  - odds
                  - practice
                description: The same in every language.
              heading:
                type: string
                description: Its heading.
              paragraphs:
                type: array
                items:
                  type: string
                description: Plain text. Escape it for HTML.
              table:
                type:
                  - object
                  - "null"
                properties:
                  columns:
                    type: array
                    items:
                      type: string
                    description: The headings.
                  rows:
                    type: array
                    items:
                      type: array
                      items:
                        type: string
                    description: A cell for each column.
                required:
                  - columns
                  - rows
                description: It follows the paragraphs.
            required:
              - id
              - heading
              - paragraphs
              - table
          description: In the order to read them.
      required:
        - variant
        - title
        - sections
    Quiz:
      type: object
      properties:
        id:
          type: string
          description: It gives the answers away, so keep it from the players.
        name:
          type: string
          description: The name to show.
        questions:
          type: array
          items:
            $ref: "#/components/schemas/Question"
          description: As they were sent.
      required:
        - id
        - name
        - questions
    Question:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 500
          description: What is asked.
        answers:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          minItems: 1
          maxItems: 8
          description: Those that are accepted. The first is shown as the solution.
        wrong:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 8
          description: With these, it is multiple choice, and the choices are both lists together.
        explanation:
          type: string
          maxLength: 500
          description: Shown once it has been answered.
      required:
        - text
        - answers
    QuizDraft:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: Players see it. Default "Quiz".
        questions:
          type: array
          items:
            $ref: "#/components/schemas/QuestionDraft"
          minItems: 1
          maxItems: 1000
          description: Each table meets them in an order of its own.
        id:
          type: string
          description: Ignored, so that you can fetch a quiz, edit it and post it.
        ignored:
          type: array
          items:
            type: object
            properties:
              line:
                type: integer
                description: Counted from 1.
              text:
                type: string
                description: The row, cut to 200 characters.
            required:
              - line
              - text
          description: Not used. It lets a parsed sheet be sent on as it came.
      required:
        - questions
      additionalProperties: false
    QuestionDraft:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 500
          description: What is asked.
        answers:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          minItems: 1
          maxItems: 8
          description: Those that are accepted. The first is shown as the solution.
        wrong:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 8
          description: With these, it is multiple choice, and the choices are both lists together.
        explanation:
          type: string
          maxLength: 500
          description: Shown once it has been answered.
      required:
        - text
        - answers
      additionalProperties: false
    ParsedQuiz:
      type: object
      properties:
        name:
          type: string
          description: Only from a quiz's own JSON.
        questions:
          type: array
          items:
            $ref: "#/components/schemas/Question"
          description: In the order of the sheet.
        ignored:
          type: array
          items:
            type: object
            properties:
              line:
                type: integer
                description: Counted from 1.
              text:
                type: string
                description: The row, cut to 200 characters.
            required:
              - line
              - text
          description: Each row that is neither a question nor the headings.
      required:
        - questions
        - ignored
    AnswerReport:
      type: object
      properties:
        members:
          type: array
          items:
            type: object
            properties:
              memberId:
                type: string
                description: The member's id.
              name:
                type: string
                description: Their name.
              asked:
                type: integer
                minimum: 0
                description: The answers given. Time-outs and take-backs do not count.
              right:
                type: integer
                minimum: 0
                description: How many of them were right.
            required:
              - memberId
              - name
              - asked
              - right
          description: Every member, and then anyone who answered and has left.
        questions:
          type: array
          items:
            type: object
            properties:
              text:
                type: string
                description: The question.
              asked:
                type: integer
                minimum: 0
                description: The answers given. Time-outs and take-backs do not count.
              right:
                type: integer
                minimum: 0
                description: How many of them were right.
              wrongAnswers:
                type: array
                items:
                  type: object
                  properties:
                    answer:
                      type: string
                      description: As it was most often written.
                    count:
                      type: integer
                      minimum: 0
                      description: How often it was given.
                  required:
                    - answer
                    - count
                description: The commonest first.
            required:
              - text
              - asked
              - right
              - wrongAnswers
          description: Those that were missed most come first.
      required:
        - members
        - questions
    ExactOdds:
      type: object
      properties:
        method:
          type: string
          enum:
            - exact
          description: Calculated, not sampled. The race has its own `method`.
        variant:
          type:
            - string
            - "null"
          description: Null for a variant that is not stored.
        players:
          type: integer
          minimum: 1
          maximum: 8
          description: The number of pawns in the race.
        solo:
          $ref: "#/components/schemas/Solo"
        race:
          $ref: "#/components/schemas/Race"
        jumps:
          type: array
          items:
            type: object
            properties:
              type:
                type: string
                enum:
                  - ladder
                  - snake
                description: A ladder goes up, and a snake goes down.
              from:
                type: integer
                description: "Where it starts: 1 to size − 1. A square starts at most one jump."
              to:
                type: integer
                description: "Where it ends: 0 to size."
              meanHits:
                type: number
                description: Times taken in one run.
            required:
              - type
              - from
              - to
              - meanHits
          description: Each snake and ladder, and how often a lone pawn takes it.
        squares:
          type: array
          items:
            type: object
            properties:
              square:
                type: integer
                minimum: 0
                description: The square's number. 0 is off the board.
              meanTurnsLeft:
                type:
                  - number
                  - "null"
                description: For a turn that begins here; null where none can.
              meanLandings:
                type: number
                description: Walks that end here in one run, before any jump.
            required:
              - square
              - meanTurnsLeft
              - meanLandings
          description: A lone pawn's figures for each square.
      required:
        - method
        - variant
        - players
        - solo
        - race
        - jumps
        - squares
    Solo:
      type: object
      properties:
        turns:
          type: object
          properties:
            mean:
              type: number
              description: The mean number of turns to finish.
            standardDeviation:
              type: number
              description: Of the number of turns to finish.
            min:
              type: integer
              minimum: 0
              description: The fewest turns to finish.
            mode:
              type: integer
              minimum: 0
              description: The likeliest number of turns.
            p10:
              type: integer
              minimum: 0
              description: At least 10% of runs finish within this many turns.
            median:
              type: integer
              minimum: 0
              description: At least half of runs finish within this many turns.
            p90:
              type: integer
              minimum: 0
              description: At least 90% of runs finish within this many turns.
            p99:
              type: integer
              minimum: 0
              description: At least 99% of runs finish within this many turns.
          required:
            - mean
            - standardDeviation
            - min
            - mode
            - p10
            - median
            - p90
            - p99
          description: A turn includes its extra rolls, and a missed turn counts.
        meanRolls:
          type: number
          description: The mean rolls in one run, extra rolls included.
        meanSnakes:
          type: number
          description: The mean snakes taken in one run.
        meanLadders:
          type: number
          description: The mean ladders taken in one run.
        snakeFree:
          type: number
          description: The chance of finishing without meeting a snake.
        meanQuestions:
          type: number
          description: "With `ask`: the mean questions in one run."
        distribution:
          type: array
          items:
            type: number
            description: From 0 to 1.
          description: "`[n]` is the chance of taking exactly n turns. It stops at 99.99% or at 5,000 entries."
        distributionTail:
          type: number
          description: The chance left over. No other figure is cut short.
      required:
        - turns
        - meanRolls
        - meanSnakes
        - meanLadders
        - snakeFree
        - distribution
        - distributionTail
      description: One pawn's run to the finish.
    Race:
      type: object
      properties:
        method:
          type: string
          enum:
            - exact
            - simulation
          description: Pawns that capture are simulated if there are over two, or the board is too large.
        winProbability:
          type: array
          items:
            type: number
            description: From 0 to 1.
          description: One for each seat.
        standardError:
          type: array
          items:
            type: number
          description: "With captures or `simulation`: one for each seat, and 0 if exact."
        meanRounds:
          type: number
          description: The mean rounds in a race, the winning round included.
        meanTurns:
          type: number
          description: By all players up to the winning one, missed turns included.
        rounds:
          type: object
          properties:
            p10:
              type: integer
              minimum: 0
              description: At least 10% of races are won within this many rounds.
            median:
              type: integer
              minimum: 0
              description: At least half of races are won within this many rounds.
            p90:
              type: integer
              minimum: 0
              description: At least 90% of races are won within this many rounds.
            distribution:
              type: array
              items:
                type: number
                description: From 0 to 1.
              description: "`[n]` is the chance of taking exactly n rounds. It stops at 99.99% or at 5,000 entries."
            distributionTail:
              type: number
              description: The chance left over. No other figure is cut short.
          required:
            - p10
            - median
            - p90
            - distribution
            - distributionTail
          description: How many rounds it takes until a pawn wins.
      required:
        - method
        - winProbability
        - meanRounds
        - meanTurns
        - rounds
      description: All the pawns, moving in seat order.
    OddsRequest:
      type: object
      properties:
        id:
          type:
            - string
            - "null"
          description: Ignored, so that you can fetch a variant, edit it and post it.
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: Default "Custom board".
        description:
          type: string
          maxLength: 500
          description: A note about the variant, for people. It changes no rule.
        board:
          $ref: "#/components/schemas/BoardDraft"
        rules:
          $ref: "#/components/schemas/RulesDraft"
        read:
          type: array
          items:
            type: object
            properties:
              line:
                type: integer
                description: Counted from 1.
              text:
                type: string
                description: The sentence, item or row, cut to 200 characters.
              from:
                type: integer
                description: "Where it starts: 1 to size − 1. A square starts at most one jump."
              to:
                type: integer
                description: "Where it ends: 0 to size."
              sure:
                type: boolean
                description: Whether its own words were understood, and its heading was too, or names the kind that all its pairs are.
            required:
              - line
              - text
              - from
              - to
              - sure
          description: Not used. It lets a parsed board be sent on as it came.
        ignored:
          type: array
          items:
            type: object
            properties:
              line:
                type: integer
                description: Counted from 1.
              text:
                type: string
                description: The sentence, item or row, cut to 200 characters.
            required:
              - line
              - text
          description: Not used. It lets a parsed board be sent on as it came.
        sizeSource:
          type: string
          enum:
            - text
            - parameter
            - default
          description: Not used. It lets a parsed board be sent on as it came.
        ask:
          type: string
          enum:
            - jumps
            - rolls
          description: "When a question comes: at a ladder's foot or a snake's head, or at every roll that would walk."
        accuracy:
          type: integer
          minimum: 1
          maximum: 100
          description: The per cent of answers that are right. With only one of `ask` and `accuracy`, the other is `jumps` or 70.
        players:
          type: integer
          minimum: 1
          maximum: 8
          description: Default 2.
      required:
        - board
        - rules
      additionalProperties: false
    SimulatedOdds:
      type: object
      properties:
        method:
          type: string
          enum:
            - simulation
          description: The figures come from simulated games.
        variant:
          type:
            - string
            - "null"
          description: Null for a variant that is not stored.
        players:
          type: integer
          minimum: 1
          maximum: 8
          description: The number of pawns in the race.
        solo:
          $ref: "#/components/schemas/Solo"
        race:
          $ref: "#/components/schemas/Race"
        games:
          type: integer
          minimum: 0
          description: The number of games simulated.
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          format: int64
          description: Send it back to get this answer again.
        standardError:
          type: object
          properties:
            meanTurns:
              type: number
              description: The standard error of `solo.turns.mean`.
            winProbability:
              type: array
              items:
                type: number
                description: From 0 to 1.
              description: One for each seat.
          required:
            - meanTurns
            - winProbability
          description: The sampling error of the main figures.
      required:
        - method
        - variant
        - players
        - solo
        - race
        - games
        - seed
        - standardError
    SimulationProgress:
      type: object
      properties:
        done:
          type: integer
          minimum: 0
          description: The games played so far. The figures are theirs.
        games:
          type: integer
          minimum: 0
          description: The games asked for.
        meanTurns:
          type: number
          description: For one pawn alone.
        meanRounds:
          type: number
          description: The mean rounds in a race, the winning round included.
        winProbability:
          type: array
          items:
            type: number
            description: From 0 to 1.
          description: One for each seat.
      required:
        - done
        - games
        - meanTurns
        - meanRounds
        - winProbability
    GameOdds:
      type: object
      properties:
        moveCount:
          type: integer
          minimum: 0
          description: The game's `moveCount` at the position that these odds are for.
        method:
          type: string
          enum:
            - exact
            - simulation
          description: Pawns that capture are simulated if there are over two, or the board is too large.
        winProbability:
          type: array
          items:
            type: number
            description: From 0 to 1.
          description: One for each seat.
        standardError:
          type: array
          items:
            type: number
          description: "With captures or `simulation`: one for each seat, and 0 if exact."
        next:
          type: array
          items:
            type: object
            properties:
              total:
                type: integer
                minimum: 0
                description: The sum of the faces.
              earnsBonus:
                type: boolean
                description: Whether the throw counts as a bonus under `rules.bonusRoll`.
              right:
                type: boolean
                description: A throw that asks a question is listed once for each answer.
              probability:
                type: number
                description: From 0 to 1.
              to:
                type: integer
                minimum: 0
                description: Where the pawn would end, after any jumps.
              jumps:
                type: array
                items:
                  $ref: "#/components/schemas/Jump"
                description: The snakes and ladders that it would take, in order.
              outcome:
                type: string
                enum:
                  - moved
                  - bounced
                  - blocked
                  - penalty
                description: As a move's `outcome` would report it.
            required:
              - total
              - earnsBonus
              - probability
              - to
              - jumps
              - outcome
          description: What each kind of throw would do for the current seat. Empty once the game is over.
      required:
        - moveCount
        - method
        - winProbability
        - next
    OddsHistory:
      type: object
      properties:
        points:
          type: array
          items:
            type: object
            properties:
              seq:
                type: integer
                minimum: 0
                description: The move after which these were the chances. 0 is the start.
              winProbability:
                type: array
                items:
                  type: number
                  description: From 0 to 1.
                description: One for each seat.
            required:
              - seq
              - winProbability
          description: Oldest first.
        hasMore:
          type: boolean
          description: If true, ask again with the last `seq` as `after`.
      required:
        - points
        - hasMore
    Analysis:
      type: object
      properties:
        variant:
          type: string
          description: The variant's id.
        jumps:
          type: array
          items:
            type: object
            properties:
              type:
                type: string
                enum:
                  - ladder
                  - snake
                description: A ladder goes up, and a snake goes down.
              from:
                type: integer
                description: "Where it starts: 1 to size − 1. A square starts at most one jump."
              to:
                type: integer
                description: "Where it ends: 0 to size."
              turnsSaved:
                type:
                  - number
                  - "null"
                description: A lone pawn's mean turns without this jump, less its mean turns with it. Null if the board would be unplayable without it.
            required:
              - type
              - from
              - to
              - turnsSaved
          description: In order of `from`.
        shortest:
          type: object
          properties:
            rolls:
              type: integer
              minimum: 0
              description: How many rolls it takes.
            faces:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: 0
              description: One throw for each roll, as a manual game takes them.
          required:
            - rolls
            - faces
          description: A finish for a lone pawn in the fewest rolls.
      required:
        - variant
        - jumps
        - shortest
    PositionOdds:
      type: object
      properties:
        method:
          type: string
          enum:
            - exact
            - simulation
          description: Pawns that capture are simulated if there are over two, or the board is too large.
        winProbability:
          type: array
          items:
            type: number
            description: From 0 to 1.
          description: One for each seat.
        standardError:
          type: array
          items:
            type: number
          description: "With captures or `simulation`: one for each seat, and 0 if exact."
        next:
          type: array
          items:
            type: object
            properties:
              total:
                type: integer
                minimum: 0
                description: The sum of the faces.
              earnsBonus:
                type: boolean
                description: Whether the throw counts as a bonus under `rules.bonusRoll`.
              right:
                type: boolean
                description: A throw that asks a question is listed once for each answer.
              probability:
                type: number
                description: From 0 to 1.
              to:
                type: integer
                minimum: 0
                description: Where the pawn would end, after any jumps.
              jumps:
                type: array
                items:
                  $ref: "#/components/schemas/Jump"
                description: The snakes and ladders that it would take, in order.
              outcome:
                type: string
                enum:
                  - moved
                  - bounced
                  - blocked
                  - penalty
                description: As a move's `outcome` would report it.
            required:
              - total
              - earnsBonus
              - probability
              - to
              - jumps
              - outcome
          description: What each kind of throw would do for the current seat. Empty once the game is over.
      required:
        - method
        - winProbability
        - next
    HeadStarts:
      type: object
      properties:
        variant:
          type: string
          description: The variant's id.
        players:
          type: integer
          minimum: 1
          maximum: 8
          description: The number of pawns in the race.
        seat:
          type: integer
          minimum: 0
          maximum: 7
          description: The seat that gets the head start, counted from 0.
        starts:
          type: array
          items:
            type: object
            properties:
              square:
                type: integer
                minimum: 0
                description: Where that seat's pawn would begin.
              winProbability:
                type: number
                description: From 0 to 1.
            required:
              - square
              - winProbability
          description: In order of `square`.
      required:
        - variant
        - players
        - seat
        - starts
    Occupancy:
      type: object
      properties:
        variant:
          type: string
          description: The variant's id.
        turns:
          type: integer
          minimum: 0
          description: The last turn that `chances` covers.
        chances:
          type: array
          items:
            type: array
            items:
              type: number
              description: From 0 to 1.
          description: "`[t][s]` is the chance that a lone pawn is on square s after t of its turns. Both count from 0."
      required:
        - variant
        - turns
        - chances
    GeneratedBoard:
      type: object
      properties:
        board:
          $ref: "#/components/schemas/Board"
        rules:
          $ref: "#/components/schemas/Rules"
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          format: int64
          description: Send it back to get this board again.
        meanRounds:
          type: number
          description: As the board's odds give it.
      required:
        - board
        - rules
        - seed
        - meanRounds
    BoardRequest:
      type: object
      properties:
        size:
          type: integer
          minimum: 2
          maximum: 1000
          description: Default 100.
        columns:
          type: integer
          minimum: 1
          maximum: 1000
          description: "Default: the square root of size, rounded up."
        ladders:
          type: integer
          minimum: 0
          maximum: 500
          description: "How many. Default: a twelfth of `size`."
        snakes:
          type: integer
          minimum: 0
          maximum: 500
          description: "How many. Default: a twelfth of `size`."
        rules:
          $ref: "#/components/schemas/RulesDraft"
        players:
          type: integer
          minimum: 1
          maximum: 8
          description: Default 2.
        rounds:
          type: number
          minimum: 1
          maximum: 2000
          description: "The mean rounds wanted, to within 2%, or 5% for three or more players with captures. Default: any sensible length."
        seed:
          type: integer
          minimum: 0
          maximum: 4294967295
          format: int64
          description: Without one, the server picks it and reports it.
        ask:
          type: string
          enum:
            - jumps
            - rolls
          description: "When a question comes: at a ladder's foot or a snake's head, or at every roll that would walk."
        accuracy:
          type: integer
          minimum: 1
          maximum: 100
          description: The per cent of answers that are right. With only one of `ask` and `accuracy`, the other is `jumps` or 70.
      additionalProperties: false
    LanguageList:
      type: object
      properties:
        languages:
          type: array
          items:
            type: object
            properties:
              code:
                type: string
                description: For `lang`.
              name:
                type: string
                description: In its own language.
            required:
              - code
              - name
          description: Every language.
      required:
        - languages
  parameters: {}
paths:
  /v1/games:
    post:
      operationId: createGame
      tags:
        - Games
      summary: Create a game
      description: "With no body, you play red against one computer. Computers that go first roll at once. Keep the tokens: they are never shown again, so if this answer is lost, create another game."
      security: []
      parameters:
        - schema:
            type: boolean
          required: false
          description: Has each move's `text` use the players' names, in place of their colours.
          name: names
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: false
        content:
          application/json:
            example:
              variant: yilan-merdiven
              players:
                - name: Red
                - type: computer
            schema:
              $ref: "#/components/schemas/GameRequest"
      responses:
        "201":
          description: The game and its tokens.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Location:
              $ref: "#/components/headers/Location"
          content:
            application/json:
              example:
                game:
                  id: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                  variant: yilan-merdiven
                  status: active
                  version: 1
                  players:
                    - seat: 0
                      name: Red
                      color: red
                      type: human
                      start: 0
                      position: 0
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                    - seat: 1
                      name: Blue
                      color: blue
                      type: computer
                      start: 0
                      position: 0
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                  quiz: null
                  question: null
                  currentSeat: 0
                  round: 1
                  bonusRolls: 0
                  winnerSeat: null
                  finish: first
                  turnSeconds: null
                  deadline: null
                  roomId: null
                  table: null
                  rematchId: null
                  moveCount: 0
                  dice:
                    mode: fair
                    commitment: b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7
                    secret: null
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:00.000Z"
                  endedAt: null
                moves: []
                tokens:
                  host: host_example-Zk3vQ8pLm2Xw7RtY5bNc9dHa
                  seats:
                    - seat_example-Jq6sW1eUo4Ti0PyA8fGh3kVz
                    - null
              schema:
                $ref: "#/components/schemas/CreatedGame"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequestOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}:
    get:
      operationId: getGame
      tags:
        - Games
      summary: Get a game
      description: Where the pawns are, and whose turn it is. It needs no token.
      security: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                id: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                variant: 92d3f73faa9c0f5acbc90276a36c21dc
                status: active
                version: 2
                players:
                  - seat: 0
                    name: Red
                    color: red
                    type: human
                    start: 0
                    position: 7
                    place: null
                    missesTurn: false
                    memberId: null
                    leftAfter: null
                  - seat: 1
                    name: Blue
                    color: blue
                    type: computer
                    start: 0
                    position: 1
                    place: null
                    missesTurn: false
                    memberId: null
                    leftAfter: null
                quiz: null
                question: null
                currentSeat: 0
                round: 2
                bonusRolls: 0
                winnerSeat: null
                finish: first
                turnSeconds: null
                deadline: null
                roomId: null
                table: null
                rematchId: null
                moveCount: 2
                dice:
                  mode: fair
                  commitment: b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7
                  secret: null
                createdAt: "2026-01-15T09:30:00.000Z"
                updatedAt: "2026-01-15T09:30:04.000Z"
                endedAt: null
              schema:
                $ref: "#/components/schemas/Game"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
    delete:
      operationId: deleteGame
      tags:
        - Games
      summary: Delete a game
      description: Removes the game, its log and its idempotency keys, and closes its streams. Host only.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "204":
          description: It is gone.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/abandon:
    post:
      operationId: abandonGame
      tags:
        - Games
      summary: Abandon a game
      description: Ends a game with no winner, and shows its secret. Host only; safe to repeat.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The abandoned game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                id: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                variant: 92d3f73faa9c0f5acbc90276a36c21dc
                status: abandoned
                version: 3
                players:
                  - seat: 0
                    name: Red
                    color: red
                    type: human
                    start: 0
                    position: 7
                    place: null
                    missesTurn: false
                    memberId: null
                    leftAfter: null
                  - seat: 1
                    name: Blue
                    color: blue
                    type: computer
                    start: 0
                    position: 1
                    place: null
                    missesTurn: false
                    memberId: null
                    leftAfter: null
                quiz: null
                question: null
                currentSeat: null
                round: 2
                bonusRolls: 0
                winnerSeat: null
                finish: first
                turnSeconds: null
                deadline: null
                roomId: null
                table: null
                rematchId: null
                moveCount: 2
                dice:
                  mode: fair
                  commitment: b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7
                  secret: 2a97516c354b68848cdbd8f54a226a0a55b21ed138e207ad6c5cbb9c00aa5aea
                createdAt: "2026-01-15T09:30:00.000Z"
                updatedAt: "2026-01-15T09:30:04.000Z"
                endedAt: "2026-01-15T09:30:04.000Z"
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameOver"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/rematch:
    post:
      operationId: rematch
      tags:
        - Games
      summary: Start a rematch
      description: "Once a game is over, any of its tokens starts a new one with the same variant, seats, tokens, quiz, timer and `finish`. Its dice are `fair`, unless they were `manual`. If the game was abandoned because its players left, they get their seats back. Everyone who asks gets the same rematch. In a room it is `forbidden`: the host deals again."
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: boolean
          required: false
          description: Has each move's `text` use the players' names, in place of their colours.
          name: names
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameActive"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
        2XX:
          description: "201: The new game. 200: The rematch that already exists, with its first 1,000 moves."
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Location:
              $ref: "#/components/headers/Location"
          content:
            application/json:
              example:
                game:
                  id: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                  variant: 92d3f73faa9c0f5acbc90276a36c21dc
                  status: active
                  version: 1
                  players:
                    - seat: 0
                      name: Red
                      color: red
                      type: human
                      start: 0
                      position: 0
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                    - seat: 1
                      name: Blue
                      color: blue
                      type: computer
                      start: 0
                      position: 0
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                  quiz: null
                  question: null
                  currentSeat: 0
                  round: 1
                  bonusRolls: 0
                  winnerSeat: null
                  finish: first
                  turnSeconds: null
                  deadline: null
                  roomId: null
                  table: null
                  rematchId: null
                  moveCount: 0
                  dice:
                    mode: fair
                    commitment: b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7
                    secret: null
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:00.000Z"
                  endedAt: null
                moves: []
              schema:
                $ref: "#/components/schemas/GameUpdate"
  /v1/games/{gameId}/rolls:
    post:
      operationId: roll
      tags:
        - Games
      summary: Roll
      description: |-
        One roll for the current seat, then the moves of any computers that follow. A human's bonus roll is a call of its own. It takes the current seat's token, or the host's, which may roll for anyone. A roll that calls for a question makes no move yet, and opens the game's `question`.

        The checks run in this order: the token, a replay of `Idempotency-Key`, then `game-over`, `paused`, `stale-state`, `answer-first` and `not-your-turn`.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: boolean
          required: false
          description: Has each move's `text` use the players' names, in place of their colours.
          name: names
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
        - schema:
            type: string
          required: false
          description: Up to 255 characters, bare or quoted. For 24 hours, a retry with the same key and token gets the first answer and makes no move.
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example:
              expectedMoveCount: 0
            schema:
              $ref: "#/components/schemas/RollRequest"
      responses:
        "201":
          description: The moves made, once they are on disk.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              example:
                game:
                  id: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                  variant: 92d3f73faa9c0f5acbc90276a36c21dc
                  status: active
                  version: 2
                  players:
                    - seat: 0
                      name: Red
                      color: red
                      type: human
                      start: 0
                      position: 7
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                    - seat: 1
                      name: Blue
                      color: blue
                      type: computer
                      start: 0
                      position: 1
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                  quiz: null
                  question: null
                  currentSeat: 0
                  round: 2
                  bonusRolls: 0
                  winnerSeat: null
                  finish: first
                  turnSeconds: null
                  deadline: null
                  roomId: null
                  table: null
                  rematchId: null
                  moveCount: 2
                  dice:
                    mode: fair
                    commitment: b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7
                    secret: null
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:04.000Z"
                  endedAt: null
                moves:
                  - seq: 1
                    round: 1
                    seat: 0
                    faces:
                      - 2
                    from: 0
                    path:
                      - 1
                      - 2
                    jumps:
                      - type: ladder
                        from: 2
                        to: 7
                    to: 7
                    outcome: moved
                    effect: null
                    captured: []
                    skipped: []
                    rollAgain: false
                    won: false
                    place: null
                    takesBack: null
                    answer: null
                    timedOut: false
                    entropy: ""
                    at: "2026-01-15T09:30:04.000Z"
                    text: Red rolled 2, moved to 2 and climbed a ladder to 7.
                  - seq: 2
                    round: 1
                    seat: 1
                    faces:
                      - 1
                    from: 0
                    path:
                      - 1
                    jumps: []
                    to: 1
                    outcome: moved
                    effect: null
                    captured: []
                    skipped: []
                    rollAgain: false
                    won: false
                    place: null
                    takesBack: null
                    answer: null
                    timedOut: false
                    entropy: ""
                    at: "2026-01-15T09:30:04.000Z"
                    text: Blue rolled 1 and moved to 1.
              schema:
                $ref: "#/components/schemas/GameUpdate"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameOverOrPausedOrStaleStateOrAnswerFirstOrNotYourTurn"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequestOrIdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/answers:
    post:
      operationId: answer
      tags:
        - Quizzes
      summary: Answer a question
      description: |-
        Marks the answer to the game's open `question`. It makes one move for the roll and its answer, and then the moves of any computers that follow. It takes that seat's token, or the host's.

        A typed answer is right whatever its letter case, spacing, Unicode form or script of digits, and `0,5` is `0.5`. Accents and a minus sign count. A text that is not one of the `choices` is `invalid-request`, and costs nothing.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: boolean
          required: false
          description: Has each move's `text` use the players' names, in place of their colours.
          name: names
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
        - schema:
            type: string
          required: false
          description: Up to 255 characters, bare or quoted. For 24 hours, a retry with the same key and token gets the first answer and makes no move.
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              answer: "56"
            schema:
              $ref: "#/components/schemas/AnswerRequest"
      responses:
        "201":
          description: The moves made, once they are on disk.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              example:
                game:
                  id: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                  variant: 92d3f73faa9c0f5acbc90276a36c21dc
                  status: active
                  version: 3
                  players:
                    - seat: 0
                      name: Red
                      color: red
                      type: human
                      start: 0
                      position: 7
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                    - seat: 1
                      name: Blue
                      color: blue
                      type: human
                      start: 0
                      position: 0
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                  quiz:
                    name: Times tables
                    ask: jumps
                    accuracy: 70
                  question: null
                  currentSeat: 1
                  round: 1
                  bonusRolls: 0
                  winnerSeat: null
                  finish: first
                  turnSeconds: null
                  deadline: null
                  roomId: null
                  table: null
                  rematchId: null
                  moveCount: 1
                  dice:
                    mode: fair
                    commitment: b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7
                    secret: null
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:00.000Z"
                  endedAt: null
                moves:
                  - seq: 1
                    round: 1
                    seat: 0
                    faces:
                      - 2
                    from: 0
                    path:
                      - 1
                      - 2
                    jumps:
                      - type: ladder
                        from: 2
                        to: 7
                    to: 7
                    outcome: moved
                    effect: null
                    captured: []
                    skipped: []
                    rollAgain: false
                    won: false
                    place: null
                    takesBack: null
                    answer:
                      question: 7 × 8
                      right: true
                      solution: "56"
                      explanation: null
                    timedOut: false
                    entropy: ""
                    at: "2026-01-15T09:30:00.000Z"
                    text: Red rolled 2, moved to 2, answered right and climbed a ladder to 7.
              schema:
                $ref: "#/components/schemas/GameUpdate"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameOverOrPausedOrStaleStateOrNothingToAnswerOrNotYourTurn"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequestOrIdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/take-back:
    post:
      operationId: takeBack
      tags:
        - Games
      summary: Take back a roll
      description: |-
        For `manual` dice only. Undoes the latest roll that still stands, with all that it did; called again, it undoes the one before. It takes the host's token, or that of the seat that made the roll. While a question is open, it withdraws that roll and makes no move.

        The take-back is a move of its own, so `moveCount` rises. Its `seat` and `round` are the roll's, and its `from` and `to` are the roll's `to` and `from`.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: boolean
          required: false
          description: Has each move's `text` use the players' names, in place of their colours.
          name: names
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
        - schema:
            type: string
          required: false
          description: Up to 255 characters, bare or quoted. For 24 hours, a retry with the same key and token gets the first answer and makes no move.
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example:
              expectedMoveCount: 1
            schema:
              $ref: "#/components/schemas/MoveGuard"
      responses:
        "201":
          description: The moves made, once they are on disk.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              example:
                game:
                  id: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                  variant: 92d3f73faa9c0f5acbc90276a36c21dc
                  status: active
                  version: 3
                  players:
                    - seat: 0
                      name: Red
                      color: red
                      type: human
                      start: 0
                      position: 0
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                    - seat: 1
                      name: Blue
                      color: blue
                      type: human
                      start: 0
                      position: 0
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                  quiz: null
                  question: null
                  currentSeat: 0
                  round: 1
                  bonusRolls: 0
                  winnerSeat: null
                  finish: first
                  turnSeconds: null
                  deadline: null
                  roomId: null
                  table: null
                  rematchId: null
                  moveCount: 2
                  dice:
                    mode: manual
                    commitment: null
                    secret: null
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:00.000Z"
                  endedAt: null
                moves:
                  - seq: 2
                    round: 1
                    seat: 0
                    faces: []
                    from: 5
                    path: []
                    jumps: []
                    to: 0
                    outcome: taken-back
                    effect: null
                    captured: []
                    skipped: []
                    rollAgain: false
                    won: false
                    place: null
                    takesBack: 1
                    answer: null
                    timedOut: false
                    entropy: ""
                    at: "2026-01-15T09:30:00.000Z"
                    text: Red's roll was taken back. Red is at the start, as before.
              schema:
                $ref: "#/components/schemas/GameUpdate"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameOverOrPausedOrStaleStateOrNothingToTakeBack"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequestOrIdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/time-out:
    post:
      operationId: timeOut
      tags:
        - Games
      summary: Roll for an absent player
      description: "Does what a turn timer does when it runs out: rolls the rest of the current turn, and marks those moves `timedOut`. Any of the game's tokens will do. It is `too-soon`, with `Retry-After`, until the roll has been with that player for 30 seconds, or for 3 if their last turn timed out. Not with `manual` dice."
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: boolean
          required: false
          description: Has each move's `text` use the players' names, in place of their colours.
          name: names
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
        - schema:
            type: string
          required: false
          description: Up to 255 characters, bare or quoted. For 24 hours, a retry with the same key and token gets the first answer and makes no move.
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example:
              expectedMoveCount: 0
            schema:
              $ref: "#/components/schemas/MoveGuard"
      responses:
        "201":
          description: The moves made, once they are on disk.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              example:
                game:
                  id: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                  variant: 92d3f73faa9c0f5acbc90276a36c21dc
                  status: active
                  version: 2
                  players:
                    - seat: 0
                      name: Red
                      color: red
                      type: human
                      start: 0
                      position: 7
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                      timeouts: 1
                    - seat: 1
                      name: Blue
                      color: blue
                      type: computer
                      start: 0
                      position: 1
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                  quiz: null
                  question: null
                  currentSeat: 0
                  round: 2
                  bonusRolls: 0
                  winnerSeat: null
                  finish: first
                  turnSeconds: null
                  deadline: null
                  roomId: null
                  table: null
                  rematchId: null
                  moveCount: 2
                  dice:
                    mode: fair
                    commitment: b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7
                    secret: null
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:00.000Z"
                  endedAt: null
                moves:
                  - seq: 1
                    round: 1
                    seat: 0
                    faces:
                      - 2
                    from: 0
                    path:
                      - 1
                      - 2
                    jumps:
                      - type: ladder
                        from: 2
                        to: 7
                    to: 7
                    outcome: moved
                    effect: null
                    captured: []
                    skipped: []
                    rollAgain: false
                    won: false
                    place: null
                    takesBack: null
                    answer: null
                    timedOut: true
                    entropy: ""
                    at: "2026-01-15T09:30:00.000Z"
                    text: Red rolled 2, moved to 2 and climbed a ladder to 7.
                  - seq: 2
                    round: 1
                    seat: 1
                    faces:
                      - 1
                    from: 0
                    path:
                      - 1
                    jumps: []
                    to: 1
                    outcome: moved
                    effect: null
                    captured: []
                    skipped: []
                    rollAgain: false
                    won: false
                    place: null
                    takesBack: null
                    answer: null
                    timedOut: false
                    entropy: ""
                    at: "2026-01-15T09:30:00.000Z"
                    text: Blue rolled 1 and moved to 1.
              schema:
                $ref: "#/components/schemas/GameUpdate"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameOverOrPausedOrStaleStateOrTooSoon"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequestOrIdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/moves:
    get:
      operationId: listMoves
      tags:
        - Games
      summary: List the moves
      description: Oldest first. While `hasMore` is true, ask again with the last `seq` as `after`.
      security: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: integer
            minimum: 0
          required: false
          description: Leave out the moves up to this `seq`. Default 0.
          name: after
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 200
          required: false
          description: The most moves to return.
          name: limit
          in: query
        - schema:
            type: boolean
          required: false
          description: Has each move's `text` use the players' names, in place of their colours.
          name: names
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: A page of the log.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                moves:
                  - seq: 1
                    round: 1
                    seat: 0
                    faces:
                      - 2
                    from: 0
                    path:
                      - 1
                      - 2
                    jumps:
                      - type: ladder
                        from: 2
                        to: 7
                    to: 7
                    outcome: moved
                    effect: null
                    captured: []
                    skipped: []
                    rollAgain: false
                    won: false
                    place: null
                    takesBack: null
                    answer: null
                    timedOut: false
                    entropy: ""
                    at: "2026-01-15T09:30:04.000Z"
                    text: Red rolled 2, moved to 2 and climbed a ladder to 7.
                  - seq: 2
                    round: 1
                    seat: 1
                    faces:
                      - 1
                    from: 0
                    path:
                      - 1
                    jumps: []
                    to: 1
                    outcome: moved
                    effect: null
                    captured: []
                    skipped: []
                    rollAgain: false
                    won: false
                    place: null
                    takesBack: null
                    answer: null
                    timedOut: false
                    entropy: ""
                    at: "2026-01-15T09:30:04.000Z"
                    text: Blue rolled 1 and moved to 1.
                hasMore: false
              schema:
                $ref: "#/components/schemas/MovePage"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/moves.csv:
    get:
      operationId: getMovesCsv
      tags:
        - Games
      summary: Download the moves as CSV
      description: The whole log for a spreadsheet, in UTF-8 with a byte-order mark. A name or entropy that looks like a formula gets an apostrophe in front.
      security: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: string
            enum:
              - comma
              - semicolon
            default: comma
          required: false
          description: "`semicolon` also writes decimal commas, as Excel expects in much of the world."
          name: separator
          in: query
        - schema:
            type: boolean
          required: false
          description: Has each move's `text` use the players' names, in place of their colours.
          name: names
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: One row for each move.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            text/csv:
              example: "seq,round,seat,name,faces,from,to,outcome,jumps,text,entropy,at,question,right,solution,explanation\r\n1,1,0,Red,2,0,7,moved,ladder 2 to 7,\"Red rolled 2, moved to 2 and climbed a ladder to 7.\",,2026-01-15T09:30:04.000Z,,,,\r\n2,1,1,Blue,1,0,1,moved,,Blue rolled 1 and moved to 1.,,2026-01-15T09:30:04.000Z,,,,\r\n"
              schema:
                type: string
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/events:
    get:
      operationId: followGame
      tags:
        - Games
      summary: Follow a game live
      description: |-
        Server-sent events, with no token. First comes each `move` so far, then a `game`. To skip moves that you have seen, send `after`, or `Last-Event-ID`, which wins. The same follows every change, and a `ping` comes every 15 seconds.

        An event's id is the last `seq` sent, except that the `game` event of a game that is over has the id `end` and closes the stream.
      security: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: integer
            minimum: 0
          required: false
          description: Leave out the moves up to this `seq`. Default 0.
          name: after
          in: query
        - schema:
            type: boolean
          required: false
          description: Has each move's `text` use the players' names, in place of their colours.
          name: names
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
        - schema:
            type: string
          required: false
          description: The id of the last event seen. EventSource sends it by itself.
          name: Last-Event-ID
          in: header
      responses:
        "200":
          description: The stream.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            text/event-stream:
              x-transcript: |+
                event: move
                id: 1
                data: {"seq":1,"round":1,"seat":0,"faces":[2],"from":0,"path":[1,2],"jumps":[{"type":"ladder","from":2,"to":7}],"to":7,"outcome":"moved","effect":null,"captured":[],"skipped":[],"rollAgain":false,"won":false,"place":null,"takesBack":null,"answer":null,"timedOut":false,"entropy":"","at":"2026-01-15T09:30:04.000Z","text":"Red rolled 2, moved to 2 and climbed a ladder to 7."}

                event: move
                id: 2
                data: {"seq":2,"round":1,"seat":1,"faces":[1],"from":0,"path":[1],"jumps":[],"to":1,"outcome":"moved","effect":null,"captured":[],"skipped":[],"rollAgain":false,"won":false,"place":null,"takesBack":null,"answer":null,"timedOut":false,"entropy":"","at":"2026-01-15T09:30:04.000Z","text":"Blue rolled 1 and moved to 1."}

                event: game
                id: 2
                data: {"id":"5f0c1e9a7b3d4c28a6e1f09b2d7c4a83","variant":"92d3f73faa9c0f5acbc90276a36c21dc","status":"active","version":2,"players":[{"seat":0,"name":"Red","color":"red","type":"human","start":0,"position":7,"place":null,"missesTurn":false,"memberId":null,"leftAfter":null},{"seat":1,"name":"Blue","color":"blue","type":"computer","start":0,"position":1,"place":null,"missesTurn":false,"memberId":null,"leftAfter":null}],"quiz":null,"question":null,"currentSeat":0,"round":2,"bonusRolls":0,"winnerSeat":null,"finish":"first","turnSeconds":null,"deadline":null,"roomId":null,"table":null,"rematchId":null,"moveCount":2,"dice":{"mode":"fair","commitment":"b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7","secret":null},"createdAt":"2026-01-15T09:30:00.000Z","updatedAt":"2026-01-15T09:30:04.000Z","endedAt":null}

              schema:
                anyOf:
                  - $ref: "#/components/schemas/Move"
                  - $ref: "#/components/schemas/Game"
                  - $ref: "#/components/schemas/Ping"
                x-event-names:
                  - move
                  - game
                  - ping
        "204":
          description: "`Last-Event-ID` was `end`: there is nothing more, and EventSource stops."
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/players/{seat}:
    patch:
      operationId: updatePlayer
      tags:
        - Players
      summary: Rename or leave
      description: Takes that seat's token or the host's. Leaving hands the seat to the computer, so nobody's turn shifts, and is safe to repeat. When the last human leaves, or anyone still racing leaves a game with `manual` dice, the game is abandoned.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: integer
            minimum: 0
            example: 1
          required: true
          description: Counted from 0.
          name: seat
          in: path
        - schema:
            type: boolean
          required: false
          description: Has each move's `text` use the players' names, in place of their colours.
          name: names
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: false
        content:
          application/json:
            example:
              type: computer
            schema:
              $ref: "#/components/schemas/PlayerChange"
      responses:
        "200":
          description: The game, and any moves that the computer made.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                game:
                  id: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                  variant: 92d3f73faa9c0f5acbc90276a36c21dc
                  status: active
                  version: 2
                  players:
                    - seat: 0
                      name: Red
                      color: red
                      type: human
                      start: 0
                      position: 7
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                    - seat: 1
                      name: Blue
                      color: blue
                      type: computer
                      start: 0
                      position: 1
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                  quiz: null
                  question: null
                  currentSeat: 0
                  round: 2
                  bonusRolls: 0
                  winnerSeat: null
                  finish: first
                  turnSeconds: null
                  deadline: null
                  roomId: null
                  table: null
                  rematchId: null
                  moveCount: 2
                  dice:
                    mode: fair
                    commitment: b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7
                    secret: null
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:04.000Z"
                  endedAt: null
                moves: []
              schema:
                $ref: "#/components/schemas/GameUpdate"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/players/{seat}/token:
    post:
      operationId: replaceToken
      tags:
        - Players
      summary: Give a seat a new token
      description: "Makes the seat human and replaces its token: for an invitation, a return or a lost token. The old token stops working in this game, in those before it and in its rematches. Host only, and not in a room."
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: integer
            minimum: 0
            example: 1
          required: true
          description: Counted from 0.
          name: seat
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The game and the seat's new token.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                game:
                  id: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                  variant: 92d3f73faa9c0f5acbc90276a36c21dc
                  status: active
                  version: 2
                  players:
                    - seat: 0
                      name: Red
                      color: red
                      type: human
                      start: 0
                      position: 7
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                    - seat: 1
                      name: Blue
                      color: blue
                      type: computer
                      start: 0
                      position: 1
                      place: null
                      missesTurn: false
                      memberId: null
                      leftAfter: null
                  quiz: null
                  question: null
                  currentSeat: 0
                  round: 2
                  bonusRolls: 0
                  winnerSeat: null
                  finish: first
                  turnSeconds: null
                  deadline: null
                  roomId: null
                  table: null
                  rematchId: null
                  moveCount: 2
                  dice:
                    mode: fair
                    commitment: b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7
                    secret: null
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:04.000Z"
                  endedAt: null
                token: seat_example-Bn7xC2mKr9Ld4EwS6uTy1oQi
              schema:
                $ref: "#/components/schemas/SeatToken"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/rooms:
    post:
      operationId: createRoom
      tags:
        - Rooms
      summary: Create a room
      description: It starts open, with no members. The token is the host's, for the room and for all its games. A host who wants to play joins too.
      security: []
      parameters:
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: false
        content:
          application/json:
            example:
              name: Class 3B
            schema:
              $ref: "#/components/schemas/RoomRequest"
      responses:
        "201":
          description: The room, and the host's token.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Location:
              $ref: "#/components/headers/Location"
          content:
            application/json:
              example:
                room:
                  id: c41d7e0b92a85f36d1b04e7a9c2f5863
                  name: Class 3B
                  version: 1
                  code: K7QM2XWD
                  paused: false
                  membersMayDeal: false
                  defaults:
                    finish: all
                  members: []
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:00.000Z"
                token: host_example-Zk3vQ8pLm2Xw7RtY5bNc9dHa
              schema:
                $ref: "#/components/schemas/CreatedRoom"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/rooms/{roomId}:
    get:
      operationId: getRoom
      tags:
        - Rooms
      summary: Get a room
      description: Its code, members and standings. It takes the host's token or a member's.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The room.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                id: c41d7e0b92a85f36d1b04e7a9c2f5863
                name: Class 3B
                version: 3
                code: K7QM2XWD
                paused: false
                membersMayDeal: false
                defaults:
                  finish: all
                members:
                  - id: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                    name: Red
                    reference: null
                    gameId: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                    played: 0
                    wins: 0
                    sitsOut: false
                createdAt: "2026-01-15T09:30:00.000Z"
                updatedAt: "2026-01-15T09:30:00.000Z"
              schema:
                $ref: "#/components/schemas/Room"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
    patch:
      operationId: updateRoom
      tags:
        - Rooms
      summary: Change a room's settings
      description: Closing a room only stops people from joining it. Host only.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: false
        content:
          application/json:
            example:
              open: true
            schema:
              $ref: "#/components/schemas/RoomChange"
      responses:
        "200":
          description: The room.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                id: c41d7e0b92a85f36d1b04e7a9c2f5863
                name: Class 3B
                version: 3
                code: K7QM2XWD
                paused: false
                membersMayDeal: false
                defaults:
                  finish: all
                members:
                  - id: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                    name: Red
                    reference: null
                    gameId: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                    played: 0
                    wins: 0
                    sitsOut: false
                createdAt: "2026-01-15T09:30:00.000Z"
                updatedAt: "2026-01-15T09:30:00.000Z"
              schema:
                $ref: "#/components/schemas/Room"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequestOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
    delete:
      operationId: deleteRoom
      tags:
        - Rooms
      summary: Delete a room
      description: Removes the room and all its games, and closes their streams. Host only.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "204":
          description: It is gone.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/rooms/join:
    post:
      operationId: joinRoom
      tags:
        - Rooms
      summary: Join a room
      description: |-
        A room's code makes a new member. A return code gives an old one a new token, and ends the one they had.

        A wrong or lapsed code is `not-found`. After 60 of them in a minute, an address is `rate-limited`. A room holds 200 members, and two may share a name.
      security: []
      parameters:
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: true
        content:
          application/json:
            example:
              code: K7QM2XWD
              name: Red
            schema:
              $ref: "#/components/schemas/JoinRequest"
      responses:
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
        2XX:
          description: "201: The room, the new member, and their token, which is also their seat's in each game. 200: With a return code: the same member, and their new token."
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                room:
                  id: c41d7e0b92a85f36d1b04e7a9c2f5863
                  name: Class 3B
                  version: 3
                  code: K7QM2XWD
                  paused: false
                  membersMayDeal: false
                  defaults:
                    finish: all
                  members:
                    - id: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                      name: Red
                      reference: null
                      gameId: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                      played: 0
                      wins: 0
                      sitsOut: false
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:00.000Z"
                member:
                  id: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                  name: Red
                  reference: null
                  gameId: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                  played: 0
                  wins: 0
                  sitsOut: false
                token: member_example-Jq6sW1eUo4Ti0PyA8fGh3kVz
              schema:
                $ref: "#/components/schemas/Membership"
  /v1/rooms/{roomId}/members:
    post:
      operationId: addMember
      tags:
        - Rooms
      summary: Add a member
      description: For a bot that acts for its users. It works while the room is closed, and with a `reference` it is safe to repeat. Host only.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: true
        content:
          application/json:
            example:
              name: Red
              reference: U024BE7
            schema:
              $ref: "#/components/schemas/MemberRequest"
      responses:
        "200":
          description: The member who already has that `reference`.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                room:
                  id: c41d7e0b92a85f36d1b04e7a9c2f5863
                  name: Class 3B
                  version: 3
                  code: K7QM2XWD
                  paused: false
                  membersMayDeal: false
                  defaults:
                    finish: all
                  members:
                    - id: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                      name: Red
                      reference: null
                      gameId: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                      played: 0
                      wins: 0
                      sitsOut: false
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:00.000Z"
                member:
                  id: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                  name: Red
                  reference: null
                  gameId: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                  played: 0
                  wins: 0
                  sitsOut: false
                token: null
              schema:
                $ref: "#/components/schemas/KnownMembership"
        "201":
          description: The room, the new member, and their token, which is also their seat's in each game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                room:
                  id: c41d7e0b92a85f36d1b04e7a9c2f5863
                  name: Class 3B
                  version: 3
                  code: K7QM2XWD
                  paused: false
                  membersMayDeal: false
                  defaults:
                    finish: all
                  members:
                    - id: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                      name: Red
                      reference: null
                      gameId: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                      played: 0
                      wins: 0
                      sitsOut: false
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:00.000Z"
                member:
                  id: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                  name: Red
                  reference: null
                  gameId: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                  played: 0
                  wins: 0
                  sitsOut: false
                token: member_example-Jq6sW1eUo4Ti0PyA8fGh3kVz
              schema:
                $ref: "#/components/schemas/Membership"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/rooms/{roomId}/members/{memberId}:
    patch:
      operationId: renameMember
      tags:
        - Rooms
      summary: Rename a member, or sit out
      description: Takes that member's token or the host's. A new name changes in all the room's games too.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
            example: 9a3e5c71f0d24b86a7c1e4d03b6f2958
          required: true
          description: The member's id.
          name: memberId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: false
        content:
          application/json:
            example:
              name: Red
            schema:
              $ref: "#/components/schemas/MemberChange"
      responses:
        "200":
          description: The room and the member.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                room:
                  id: c41d7e0b92a85f36d1b04e7a9c2f5863
                  name: Class 3B
                  version: 3
                  code: K7QM2XWD
                  paused: false
                  membersMayDeal: false
                  defaults:
                    finish: all
                  members:
                    - id: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                      name: Red
                      reference: null
                      gameId: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                      played: 0
                      wins: 0
                      sitsOut: false
                  createdAt: "2026-01-15T09:30:00.000Z"
                  updatedAt: "2026-01-15T09:30:00.000Z"
                member:
                  id: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                  name: Red
                  reference: null
                  gameId: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                  played: 0
                  wins: 0
                  sitsOut: false
              schema:
                $ref: "#/components/schemas/RenamedMember"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
    delete:
      operationId: removeMember
      tags:
        - Rooms
      summary: Leave, or remove a member
      description: Takes that member's token or the host's. They leave their game as any player does, and their token stops working.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
            example: 9a3e5c71f0d24b86a7c1e4d03b6f2958
          required: true
          description: The member's id.
          name: memberId
          in: path
        - schema:
            type: boolean
          required: false
          description: Also takes their name out of all the room's games, where their seat gets its default name, and erases their answers. The host can do this for someone who has already left.
          name: erase
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "204":
          description: They are gone.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/rooms/{roomId}/members/{memberId}/code:
    post:
      operationId: createReturnCode
      tags:
        - Rooms
      summary: Give a member a return code
      description: "For a member on another device: joining with it gives them their seat and their record. It works once, for 15 minutes, even in a closed room. A newer one ends it. Takes that member's token or the host's."
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
            example: 9a3e5c71f0d24b86a7c1e4d03b6f2958
          required: true
          description: The member's id.
          name: memberId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "201":
          description: The code, shown this once.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                code: T4WN8HBC
                expiresAt: "2026-01-15T09:45:00.000Z"
              schema:
                $ref: "#/components/schemas/ReturnCode"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/rooms/{roomId}/former-members:
    get:
      operationId: listFormerMembers
      tags:
        - Rooms
      summary: List those who have gone
      description: Everyone who left or was removed, and whose name is still in one of the room's games. Removing one with `erase` takes the name out. Host only.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The former members.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                members:
                  - id: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                    name: Red
              schema:
                $ref: "#/components/schemas/FormerMembers"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/rooms/{roomId}/games:
    post:
      operationId: deal
      tags:
        - Rooms
      summary: Deal members to tables
      description: Makes the fewest tables, with sizes that differ by at most one, all or nothing. Someone alone at a table gets a computer to play against, unless the dice are `manual`. A field that is left out is taken from the room's `defaults`. Tables are numbered on from those that are still shown, which are the members' latest games, and else from 1. If a listed member is in an active game, or all members are, the answer is `game-active`, so a double click deals once. Host only, unless the room has `membersMayDeal`.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: false
        content:
          application/json:
            example:
              tableSize: 4
              finish: all
            schema:
              $ref: "#/components/schemas/DealRequest"
      responses:
        "201":
          description: The new games.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                games:
                  - id: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                    variant: 92d3f73faa9c0f5acbc90276a36c21dc
                    status: active
                    version: 1
                    players:
                      - seat: 0
                        name: Red
                        color: red
                        type: human
                        start: 0
                        position: 0
                        place: null
                        missesTurn: false
                        memberId: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                        leftAfter: null
                      - seat: 1
                        name: Blue
                        color: blue
                        type: computer
                        start: 0
                        position: 0
                        place: null
                        missesTurn: false
                        memberId: null
                        leftAfter: null
                    quiz: null
                    question: null
                    currentSeat: 0
                    round: 1
                    bonusRolls: 0
                    winnerSeat: null
                    finish: all
                    turnSeconds: 30
                    deadline: "2026-01-15T09:30:30.000Z"
                    roomId: c41d7e0b92a85f36d1b04e7a9c2f5863
                    table: 1
                    rematchId: null
                    moveCount: 0
                    dice:
                      mode: fair
                      commitment: b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7
                      secret: null
                    createdAt: "2026-01-15T09:30:00.000Z"
                    updatedAt: "2026-01-15T09:30:00.000Z"
                    endedAt: null
              schema:
                $ref: "#/components/schemas/Deal"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameActiveOrPaused"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequestOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
    get:
      operationId: listRoomGames
      tags:
        - Rooms
      summary: List a room's games
      description: Newest first. While `hasMore` is true, ask again with the last game's id as `after`.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
            enum:
              - active
              - finished
              - abandoned
          required: false
          description: Only games with this status.
          name: status
          in: query
        - schema:
            type: string
          required: false
          description: "A game's id: leave it out, and all newer ones."
          name: after
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 200
          required: false
          description: The most games to return.
          name: limit
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: A page of games.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                games:
                  - id: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
                    variant: 92d3f73faa9c0f5acbc90276a36c21dc
                    status: active
                    version: 1
                    players:
                      - seat: 0
                        name: Red
                        color: red
                        type: human
                        start: 0
                        position: 0
                        place: null
                        missesTurn: false
                        memberId: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                        leftAfter: null
                      - seat: 1
                        name: Blue
                        color: blue
                        type: computer
                        start: 0
                        position: 0
                        place: null
                        missesTurn: false
                        memberId: null
                        leftAfter: null
                    quiz: null
                    question: null
                    currentSeat: 0
                    round: 1
                    bonusRolls: 0
                    winnerSeat: null
                    finish: all
                    turnSeconds: 30
                    deadline: "2026-01-15T09:30:30.000Z"
                    roomId: c41d7e0b92a85f36d1b04e7a9c2f5863
                    table: 1
                    rematchId: null
                    moveCount: 0
                    dice:
                      mode: fair
                      commitment: b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7
                      secret: null
                    createdAt: "2026-01-15T09:30:00.000Z"
                    updatedAt: "2026-01-15T09:30:00.000Z"
                    endedAt: null
                hasMore: false
              schema:
                $ref: "#/components/schemas/GamePage"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/rooms/{roomId}/events:
    get:
      operationId: followRoom
      tags:
        - Rooms
      summary: Follow a room live
      description: |-
        Server-sent events. First comes `room` (a Room), then a `game` (a Game) for each active game; then each again whenever it changes, a game's ending included. These are whole states, so a burst may be merged, and a reconnect starts afresh. A `ping` comes every 15 seconds.

        In a large room, a player's device should ask for less: `changes=true&games=none&follow=MEMBER` is all that it needs.

        It closes when the room is deleted or your token stops working. A browser's EventSource cannot send the token: use `fetch`, or a library that can.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: boolean
            default: false
          required: false
          description: After the first `room`, send `roomUpdate` events, which list only the members who changed. A reader that falls behind gets a whole `room` again.
          name: changes
          in: query
        - schema:
            type: string
            enum:
              - active
              - latest
              - none
            default: active
          required: false
          description: Which games get `game` events. `latest` adds each member's latest game, even if it is over.
          name: games
          in: query
        - schema:
            type: string
            maxLength: 64
          required: false
          description: The id of one of the room's games, or of a member, whose latest game it then is. That game gets `table` events, with the moves just made, and `odds` after each of them. If a `table` leaves a gap in the moves, read the log.
          name: follow
          in: query
        - schema:
            type: boolean
          required: false
          description: Has each move's `text` use the players' names, in place of their colours.
          name: names
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The stream.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            text/event-stream:
              x-transcript: |+
                event: room
                data: {"id":"c41d7e0b92a85f36d1b04e7a9c2f5863","name":"Class 3B","version":3,"code":"K7QM2XWD","paused":false,"membersMayDeal":false,"defaults":{"finish":"all"},"members":[{"id":"9a3e5c71f0d24b86a7c1e4d03b6f2958","name":"Red","reference":null,"gameId":"5f0c1e9a7b3d4c28a6e1f09b2d7c4a83","played":0,"wins":0,"sitsOut":false}],"createdAt":"2026-01-15T09:30:00.000Z","updatedAt":"2026-01-15T09:30:00.000Z"}

                event: game
                data: {"id":"5f0c1e9a7b3d4c28a6e1f09b2d7c4a83","variant":"92d3f73faa9c0f5acbc90276a36c21dc","status":"active","version":1,"players":[{"seat":0,"name":"Red","color":"red","type":"human","start":0,"position":0,"place":null,"missesTurn":false,"memberId":"9a3e5c71f0d24b86a7c1e4d03b6f2958","leftAfter":null},{"seat":1,"name":"Blue","color":"blue","type":"computer","start":0,"position":0,"place":null,"missesTurn":false,"memberId":null,"leftAfter":null}],"quiz":null,"question":null,"currentSeat":0,"round":1,"bonusRolls":0,"winnerSeat":null,"finish":"all","turnSeconds":30,"deadline":"2026-01-15T09:30:30.000Z","roomId":"c41d7e0b92a85f36d1b04e7a9c2f5863","table":1,"rematchId":null,"moveCount":0,"dice":{"mode":"fair","commitment":"b14ebc2510c9b27ec843ae98686260cc691338edf2db0a2d625fa50a1f4ebba7","secret":null},"createdAt":"2026-01-15T09:30:00.000Z","updatedAt":"2026-01-15T09:30:00.000Z","endedAt":null}

              schema:
                anyOf:
                  - $ref: "#/components/schemas/Room"
                  - $ref: "#/components/schemas/Game"
                  - $ref: "#/components/schemas/RoomUpdate"
                  - $ref: "#/components/schemas/GameUpdate"
                  - $ref: "#/components/schemas/TableOdds"
                  - $ref: "#/components/schemas/Ping"
                x-event-names:
                  - room
                  - game
                  - roomUpdate
                  - table
                  - odds
                  - ping
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/rooms/{roomId}/stats:
    get:
      operationId: getRoomStats
      tags:
        - Rooms
      summary: Get a room's statistics
      description: What happened in its games that have a winner, and no head start or quiz, real dice included, to hold against the theory. A roll that was taken back is not counted. It takes any of the room's tokens.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The statistics.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                groups:
                  - variant: 92d3f73faa9c0f5acbc90276a36c21dc
                    players: 2
                    games: 3
                    wins:
                      - 2
                      - 1
                    rounds:
                      - 0
                      - 0
                      - 1
                      - 2
                    faces:
                      - 2
                      - 3
                      - 1
                      - 2
                      - 3
                      - 3
              schema:
                $ref: "#/components/schemas/RoomStats"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/rooms/{roomId}/results.csv:
    get:
      operationId: getRoomResultsCsv
      tags:
        - Rooms
      summary: Download a room's results as CSV
      description: A row for each player of each game that is over, oldest first, in UTF-8 with a byte-order mark. A name that looks like a formula gets an apostrophe in front. `place` is empty where the computer earned it for someone who had left. It takes any of the room's tokens.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
            enum:
              - comma
              - semicolon
            default: comma
          required: false
          description: "`semicolon` also writes decimal commas, as Excel expects in much of the world."
          name: separator
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The results.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            text/csv:
              example: "gameId,table,variant,status,seat,memberId,name,start,place,square,rolls,ladders,snakes,endedAt\r\n5f0c1e9a7b3d4c28a6e1f09b2d7c4a83,1,92d3f73faa9c0f5acbc90276a36c21dc,finished,0,9a3e5c71f0d24b86a7c1e4d03b6f2958,Red,0,1,12,3,1,0,2026-01-15T09:30:00.000Z\r\n"
              schema:
                type: string
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants:
    get:
      operationId: listVariants
      tags:
        - Variants
      summary: List the built-in variants
      description: The first is the default. Stored variants are never listed.
      security: []
      parameters:
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The built-in variants.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                variants:
                  - id: yilan-merdiven
                    name: Yılan Merdiven
                    description: The game under its Turkish name. A six rolls again, three sixes undo the turn, and too big a roll bounces back from the finish.
                    board:
                      size: 100
                      columns: 10
                      ladders:
                        - from: 3
                          to: 22
                        - from: 8
                          to: 30
                        - from: 17
                          to: 45
                        - from: 28
                          to: 55
                        - from: 37
                          to: 59
                        - from: 50
                          to: 69
                        - from: 63
                          to: 81
                        - from: 71
                          to: 92
                        - from: 80
                          to: 96
                      snakes:
                        - from: 25
                          to: 5
                        - from: 34
                          to: 12
                        - from: 48
                          to: 19
                        - from: 57
                          to: 38
                        - from: 62
                          to: 41
                        - from: 74
                          to: 53
                        - from: 88
                          to: 67
                        - from: 93
                          to: 73
                        - from: 98
                          to: 79
                      squares: []
                    rules:
                      start: 0
                      diceCount: 1
                      sides: 6
                      weights: []
                      entry: []
                      entryMove: total
                      chainJumps: false
                      bonusRoll: highest
                      thirdBonus: undo-turn
                      capture: none
                      overshoot: bounce
              schema:
                $ref: "#/components/schemas/VariantList"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
    post:
      operationId: createVariant
      tags:
        - Variants
      summary: Store a variant
      description: A stored variant works wherever a built-in one does. Its id is a hash of its name, description, board and rules, so posting it again gives the same id. One that cannot be played out is refused, naming the squares at fault.
      security: []
      parameters:
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: true
        content:
          application/json:
            example:
              name: Garden path
              board:
                size: 12
                columns: 4
                ladders:
                  - from: 2
                    to: 7
                snakes:
                  - from: 10
                    to: 3
              rules:
                overshoot: win
            schema:
              $ref: "#/components/schemas/VariantDraft"
      responses:
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequestOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
        2XX:
          description: "201: The new variant. 200: It was already stored."
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Location:
              $ref: "#/components/headers/Location"
          content:
            application/json:
              example:
                id: 92d3f73faa9c0f5acbc90276a36c21dc
                name: Garden path
                description: ""
                board:
                  size: 12
                  columns: 4
                  ladders:
                    - from: 2
                      to: 7
                  snakes:
                    - from: 10
                      to: 3
                  squares: []
                rules:
                  start: 0
                  diceCount: 1
                  sides: 6
                  weights: []
                  entry: []
                  entryMove: total
                  chainJumps: false
                  bonusRoll: none
                  thirdBonus: none
                  capture: none
                  overshoot: win
              schema:
                $ref: "#/components/schemas/Variant"
  /v1/variants/{variantId}:
    get:
      operationId: getVariant
      tags:
        - Variants
      summary: Get a variant
      description: A board and its rules. Variants never change.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The variant.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                id: 92d3f73faa9c0f5acbc90276a36c21dc
                name: Garden path
                description: ""
                board:
                  size: 12
                  columns: 4
                  ladders:
                    - from: 2
                      to: 7
                  snakes:
                    - from: 10
                      to: 3
                  squares: []
                rules:
                  start: 0
                  diceCount: 1
                  sides: 6
                  weights: []
                  entry: []
                  entryMove: total
                  chainJumps: false
                  bonusRoll: none
                  thirdBonus: none
                  capture: none
                  overshoot: win
              schema:
                $ref: "#/components/schemas/Variant"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/boards/parse:
    post:
      operationId: parseBoard
      tags:
        - Variants
      summary: Read a board from text
      description: Takes CSV, lists, arrows, sentences, tables, JSON, YAML, XML and simple program text, under any content type, and stores nothing. With no `charset`, it may be UTF-8, UTF-16, Windows-1252 or Windows-1254. A sentence gives a jump only if it is about a snake or a ladder. Every number in the text is either used or listed in `ignored`, and a jump among words that were not understood is marked as not `sure`. Direction tells a snake from a ladder. If a label contradicts it, or numbers could be read two ways, the refusal names the line.
      security: []
      parameters:
        - schema:
            type: integer
            minimum: 2
            maximum: 1000
          required: false
          description: The number of squares, for a text that gives none. With neither, it is 100. Two that differ are refused.
          name: size
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              2-4 players
              size: 12
              Ladders: 2 -> 7
              Snakes: 10 -> 3
            schema:
              type: string
      responses:
        "200":
          description: The board.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                board:
                  size: 12
                  columns: 4
                  ladders:
                    - from: 2
                      to: 7
                  snakes:
                    - from: 10
                      to: 3
                  squares: []
                read:
                  - line: 3
                    text: "Ladders: 2 -> 7"
                    from: 2
                    to: 7
                    sure: true
                  - line: 4
                    text: "Snakes: 10 -> 3"
                    from: 10
                    to: 3
                    sure: true
                ignored:
                  - line: 1
                    text: 2-4 players
                sizeSource: text
              schema:
                $ref: "#/components/schemas/ParsedBoard"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/play-stats:
    get:
      operationId: getPlayStats
      tags:
        - Odds
      summary: Get the results of real games
      description: What happened in this server's finished games with `fair` dice, and no head start or quiz, to hold against the theory. A game still counts after it is deleted.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The counts so far.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                variant: 92d3f73faa9c0f5acbc90276a36c21dc
                finished: 40
                faces:
                  - 41
                  - 38
                  - 36
                  - 43
                  - 39
                  - 42
                byPlayers:
                  - players: 2
                    finished: 40
                    wins:
                      - 24
                      - 16
                    meanRounds: 3.3
              schema:
                $ref: "#/components/schemas/PlayStats"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/article:
    get:
      operationId: getArticle
      tags:
        - Variants
      summary: Get a board's article
      description: How to play it, what is on it, its odds and what a child can practise, in plain words. Examples are worked on its own squares. Odds that are over the work budget are said to be missing. The wording may change.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The article.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                variant: 92d3f73faa9c0f5acbc90276a36c21dc
                title: Garden path
                sections:
                  - id: how-to-play
                    heading: How to play
                    paragraphs:
                      - The board has 12 squares. They are numbered from the bottom left, and zigzag up through 3 rows. The first to reach square 12 wins.
                      - Each player has one pawn. Start off the board. Take turns to roll one die, and hop that many squares.
                      - Climb a ladder if you stop at its foot. Slide down a snake if you stop on its head. From the start, a roll of 2 lands on 2, and the ladder goes up to 7.
                      - "You need no exact roll: passing the last square wins too. From 9, a roll of 5 wins."
                    table: null
                  - id: board
                    heading: The board
                    paragraphs:
                      - It has one ladder and one snake. The ladder climbs 5 squares, from 2 to 7. The snake drops 7 squares, from 10 to 3.
                    table:
                      columns:
                        - Type
                        - From
                        - To
                        - Squares
                      rows:
                        - - Ladder
                          - "2"
                          - "7"
                          - "5"
                        - - Snake
                          - "10"
                          - "3"
                          - "7"
                  - id: odds
                    heading: The odds
                    paragraphs:
                      - A pawn on its own finishes in about 4.3 turns, on average. Its chance of being home within 4 turns is 66%. At most one time in ten does it take over 7.
                      - On the way, it meets 0.2 ladders and 0.4 snakes, on average. Its chance of meeting no snake at all is 71.9%.
                      - With two players, whoever starts wins 60.3% of games. With four, the first wins 39.1%, and the last 14.3%.
                      - "These figures are exact but for rounding: they are worked out from the rules, not from trial games."
                    table:
                      columns:
                        - Order of play
                        - 2 players
                        - 4 players
                      rows:
                        - - First
                          - 60.3%
                          - 39.1%
                        - - Second
                          - 39.7%
                          - 27.2%
                        - - Third
                          - –
                          - 19.4%
                        - - Fourth
                          - –
                          - 14.3%
                  - id: practice
                    heading: What a child can practise
                    paragraphs:
                      - There is no strategy. Nobody makes a choice, so a small child plays just as well as a grown-up.
                      - "A child can count each hop aloud, and name the numbers up to 12. Ask which roll would reach the snake on 10 from 7: it is 3. An older child can work out the length of the snake on 10: 10 − 3 = 7."
                    table: null
              schema:
                $ref: "#/components/schemas/Article"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/article.md:
    get:
      operationId: getArticleMarkdown
      tags:
        - Variants
      summary: Get a board's article as Markdown
      description: The same, with GitHub's tables. A name or a square's text is escaped.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The article.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            text/markdown:
              example: |
                # Garden path

                ## How to play

                The board has 12 squares. They are numbered from the bottom left, and zigzag up through 3 rows. The first to reach square 12 wins.

                Each player has one pawn. Start off the board. Take turns to roll one die, and hop that many squares.

                Climb a ladder if you stop at its foot. Slide down a snake if you stop on its head. From the start, a roll of 2 lands on 2, and the ladder goes up to 7.

                You need no exact roll: passing the last square wins too. From 9, a roll of 5 wins.

                ## The board

                It has one ladder and one snake. The ladder climbs 5 squares, from 2 to 7. The snake drops 7 squares, from 10 to 3.

                | Type | From | To | Squares |
                | --- | --- | --- | --- |
                | Ladder | 2 | 7 | 5 |
                | Snake | 10 | 3 | 7 |

                ## The odds

                A pawn on its own finishes in about 4.3 turns, on average. Its chance of being home within 4 turns is 66%. At most one time in ten does it take over 7.

                On the way, it meets 0.2 ladders and 0.4 snakes, on average. Its chance of meeting no snake at all is 71.9%.

                With two players, whoever starts wins 60.3% of games. With four, the first wins 39.1%, and the last 14.3%.

                These figures are exact but for rounding: they are worked out from the rules, not from trial games.

                | Order of play | 2 players | 4 players |
                | --- | --- | --- |
                | First | 60\.3% | 39\.1% |
                | Second | 39\.7% | 27\.2% |
                | Third | – | 19\.4% |
                | Fourth | – | 14\.3% |

                ## What a child can practise

                There is no strategy. Nobody makes a choice, so a small child plays just as well as a grown-up.

                A child can count each hop aloud, and name the numbers up to 12. Ask which roll would reach the snake on 10 from 7: it is 3. An older child can work out the length of the snake on 10: 10 − 3 = 7.
              schema:
                type: string
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/quizzes:
    post:
      operationId: createQuiz
      tags:
        - Quizzes
      summary: Store a quiz
      description: A quiz never changes, and the same content has the same id. The id gives the answers away, so no game, move or room shows it. The body may be up to 1 MiB.
      security: []
      parameters:
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: true
        content:
          application/json:
            example:
              name: Times tables
              questions:
                - text: 7 × 8
                  answers:
                    - "56"
            schema:
              $ref: "#/components/schemas/QuizDraft"
      responses:
        "201":
          description: The quiz.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Location:
              $ref: "#/components/headers/Location"
          content:
            application/json:
              example:
                id: 2a9c054de76e416aae12d78778624079
                name: Times tables
                questions:
                  - text: 7 × 8
                    answers:
                      - "56"
              schema:
                $ref: "#/components/schemas/Quiz"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/quizzes/{quizId}:
    get:
      operationId: getQuiz
      tags:
        - Quizzes
      summary: Get a quiz
      description: With its answers. It needs no token.
      security: []
      parameters:
        - schema:
            type: string
            example: 2a9c054de76e416aae12d78778624079
          required: true
          description: Whoever has it can read the answers.
          name: quizId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The quiz.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                id: 2a9c054de76e416aae12d78778624079
                name: Times tables
                questions:
                  - text: 7 × 8
                    answers:
                      - "56"
              schema:
                $ref: "#/components/schemas/Quiz"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/quizzes/parse:
    post:
      operationId: parseQuiz
      tags:
        - Quizzes
      summary: Read a quiz from a sheet
      description: Takes up to 1 MiB of text, in the encodings that a board's may have, and stores nothing. It reads two columns, an answer with decoys, options with a key, the Aiken format, and a quiz's own JSON. Every row is a question, the headings, or in `ignored`. A row with no answer is never guessed.
      security: []
      parameters:
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: true
        content:
          text/plain:
            example: |
              Question,Answer
              7 × 8,56
              Draw a square,
            schema:
              type: string
      responses:
        "200":
          description: The questions, ready to store.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                questions:
                  - text: 7 × 8
                    answers:
                      - "56"
                ignored:
                  - line: 3
                    text: Draw a square,
              schema:
                $ref: "#/components/schemas/ParsedQuiz"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/rooms/{roomId}/answers:
    get:
      operationId: getAnswerReport
      tags:
        - Quizzes
      summary: Get who answered what
      description: Counts people's answers in all the room's games. Host only.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The report.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                members:
                  - memberId: 9a3e5c71f0d24b86a7c1e4d03b6f2958
                    name: Red
                    asked: 3
                    right: 1
                questions:
                  - text: 7 × 8
                    asked: 3
                    right: 1
                    wrongAnswers:
                      - answer: "54"
                        count: 2
              schema:
                $ref: "#/components/schemas/AnswerReport"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/rooms/{roomId}/answers.csv:
    get:
      operationId: getAnswersCsv
      tags:
        - Quizzes
      summary: Download the answers as CSV
      description: A row for each answer, game by game, in UTF-8 with a byte-order mark. A text that looks like a formula gets an apostrophe in front. Host only.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            example: c41d7e0b92a85f36d1b04e7a9c2f5863
          required: true
          description: The room's id.
          name: roomId
          in: path
        - schema:
            type: string
            enum:
              - comma
              - semicolon
            default: comma
          required: false
          description: "`semicolon` also writes decimal commas, as Excel expects in much of the world."
          name: separator
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The answers.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            text/csv:
              example: "gameId,table,memberId,name,question,answer,right,at\r\n5f0c1e9a7b3d4c28a6e1f09b2d7c4a83,1,9a3e5c71f0d24b86a7c1e4d03b6f2958,Red,7 × 8,54,false,2026-01-15T09:30:00.000Z\r\n"
              schema:
                type: string
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/odds:
    get:
      operationId: getOdds
      tags:
        - Odds
      summary: Get exact odds
      description: Solves the variant's Markov chain. Figures are right to 1e-9, relative for values over 1. With captures, `race` is exact for two players on up to 200 squares; else it is simulated, and says so.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: integer
            minimum: 1
            maximum: 8
            default: 2
          required: false
          description: The number of pawns in the race.
          name: players
          in: query
        - schema:
            type: string
            enum:
              - jumps
              - rolls
          required: false
          description: "When a question comes: at a ladder's foot or a snake's head, or at every roll that would walk."
          name: ask
          in: query
        - schema:
            type: string
            pattern: ^(100|[1-9]\d?)(, ?(100|[1-9]\d?)){0,7}$
          required: false
          description: The per cent of answers that are right. Without captures it may list one for each seat, as in `90,60`, and `solo` is then the first seat's. With only one of `ask` and `accuracy`, the other is `jumps` or 70.
          name: accuracy
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The odds.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                method: exact
                variant: 92d3f73faa9c0f5acbc90276a36c21dc
                players: 2
                solo:
                  turns:
                    mean: 4.32753
                    standardDeviation: 1.91045
                    min: 2
                    mode: 3
                    p10: 3
                    median: 4
                    p90: 7
                    p99: 11
                  meanRolls: 4.32753
                  meanSnakes: 0.376837
                  meanLadders: 0.194444
                  snakeFree: 0.718731
                  distribution:
                    - 0
                    - 0
                    - 0.0833333
                    - 0.319444
                    - 0.259259
                    - 0.140689
                    - 0.0814901
                    - 0.0481932
                    - 0.0280993
                    - 0.0164091
                    - 0.0095935
                    - 0.00560613
                    - 0.00327602
                    - 0.00191449
                    - 0.0011188
                    - 0.000653813
                    - 0.00038208
                    - 0.000223283
                    - 0.000130484
                    - 0.000076253
                    - 0.0000445613
                  distributionTail: 0.000062657
                race:
                  method: exact
                  winProbability:
                    - 0.60308
                    - 0.39692
                  meanRounds: 3.37043
                  meanTurns: 6.13778
                  rounds:
                    p10: 2
                    median: 3
                    p90: 5
                    distribution:
                      - 0
                      - 0
                      - 0.159722
                      - 0.483603
                      - 0.242455
                      - 0.0753021
                      - 0.0255111
                      - 0.00883737
                      - 0.00300892
                      - 0.00102677
                      - 0.00035084
                      - 0.000119809
                    distributionTail: 0.0000621329
                jumps:
                  - type: ladder
                    from: 2
                    to: 7
                    meanHits: 0.194444
                  - type: snake
                    from: 10
                    to: 3
                    meanHits: 0.376837
                squares:
                  - square: 0
                    meanTurnsLeft: 4.32753
                    meanLandings: 0
                  - square: 1
                    meanTurnsLeft: 4.05545
                    meanLandings: 0.166667
                  - square: 2
                    meanTurnsLeft: null
                    meanLandings: 0.194444
                  - square: 3
                    meanTurnsLeft: 3.68096
                    meanLandings: 0.194444
                  - square: 4
                    meanTurnsLeft: 3.68096
                    meanLandings: 0.289658
                  - square: 5
                    meanTurnsLeft: 3.29797
                    meanLandings: 0.337934
                  - square: 6
                    meanTurnsLeft: 2.82683
                    meanLandings: 0.394257
                  - square: 7
                    meanTurnsLeft: 2.423
                    meanLandings: 0.293299
                  - square: 8
                    meanTurnsLeft: 2.07685
                    meanLandings: 0.346812
                  - square: 9
                    meanTurnsLeft: 1.78016
                    meanLandings: 0.404614
                  - square: 10
                    meanTurnsLeft: null
                    meanLandings: 0.376837
                  - square: 11
                    meanTurnsLeft: 1
                    meanLandings: 0.32856
                  - square: 12
                    meanTurnsLeft: 0
                    meanLandings: 1
              schema:
                $ref: "#/components/schemas/ExactOdds"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequestOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/odds:
    post:
      operationId: solveVariant
      tags:
        - Odds
      summary: Get exact odds for any board
      description: The same odds for a variant that is not stored. It refuses what storing would refuse.
      security: []
      parameters:
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: true
        content:
          application/json:
            example:
              name: Garden path
              board:
                size: 12
                columns: 4
                ladders:
                  - from: 2
                    to: 7
                snakes:
                  - from: 10
                    to: 3
              rules:
                overshoot: win
              players: 2
            schema:
              $ref: "#/components/schemas/OddsRequest"
      responses:
        "200":
          description: The odds.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                method: exact
                variant: null
                players: 2
                solo:
                  turns:
                    mean: 4.32753
                    standardDeviation: 1.91045
                    min: 2
                    mode: 3
                    p10: 3
                    median: 4
                    p90: 7
                    p99: 11
                  meanRolls: 4.32753
                  meanSnakes: 0.376837
                  meanLadders: 0.194444
                  snakeFree: 0.718731
                  distribution:
                    - 0
                    - 0
                    - 0.0833333
                    - 0.319444
                    - 0.259259
                    - 0.140689
                    - 0.0814901
                    - 0.0481932
                    - 0.0280993
                    - 0.0164091
                    - 0.0095935
                    - 0.00560613
                    - 0.00327602
                    - 0.00191449
                    - 0.0011188
                    - 0.000653813
                    - 0.00038208
                    - 0.000223283
                    - 0.000130484
                    - 0.000076253
                    - 0.0000445613
                  distributionTail: 0.000062657
                race:
                  method: exact
                  winProbability:
                    - 0.60308
                    - 0.39692
                  meanRounds: 3.37043
                  meanTurns: 6.13778
                  rounds:
                    p10: 2
                    median: 3
                    p90: 5
                    distribution:
                      - 0
                      - 0
                      - 0.159722
                      - 0.483603
                      - 0.242455
                      - 0.0753021
                      - 0.0255111
                      - 0.00883737
                      - 0.00300892
                      - 0.00102677
                      - 0.00035084
                      - 0.000119809
                    distributionTail: 0.0000621329
                jumps:
                  - type: ladder
                    from: 2
                    to: 7
                    meanHits: 0.194444
                  - type: snake
                    from: 10
                    to: 3
                    meanHits: 0.376837
                squares:
                  - square: 0
                    meanTurnsLeft: 4.32753
                    meanLandings: 0
                  - square: 1
                    meanTurnsLeft: 4.05545
                    meanLandings: 0.166667
                  - square: 2
                    meanTurnsLeft: null
                    meanLandings: 0.194444
                  - square: 3
                    meanTurnsLeft: 3.68096
                    meanLandings: 0.194444
                  - square: 4
                    meanTurnsLeft: 3.68096
                    meanLandings: 0.289658
                  - square: 5
                    meanTurnsLeft: 3.29797
                    meanLandings: 0.337934
                  - square: 6
                    meanTurnsLeft: 2.82683
                    meanLandings: 0.394257
                  - square: 7
                    meanTurnsLeft: 2.423
                    meanLandings: 0.293299
                  - square: 8
                    meanTurnsLeft: 2.07685
                    meanLandings: 0.346812
                  - square: 9
                    meanTurnsLeft: 1.78016
                    meanLandings: 0.404614
                  - square: 10
                    meanTurnsLeft: null
                    meanLandings: 0.376837
                  - square: 11
                    meanTurnsLeft: 1
                    meanLandings: 0.32856
                  - square: 12
                    meanTurnsLeft: 0
                    meanLandings: 1
              schema:
                $ref: "#/components/schemas/ExactOdds"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequestOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/simulation:
    get:
      operationId: simulate
      tags:
        - Odds
      summary: Simulate games
      description: |-
        Rolls pseudo-random dice for every pawn of every game, all the way to the finish, so solo figures cover games × players runs. With captures, the `race` comes from that many games in which the pawns meet. Within one release, a seed gives the same answer on any machine. It stops when its client goes away.

        If `Accept` prefers `text/event-stream` to JSON, it sends `progress` events, then one `result` with the id `end`.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: integer
            minimum: 1
            default: 200000
            example: 10000
          required: false
          description: "By default a server allows a billion expected rolls: games × players × mean rolls."
          name: games
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 8
            default: 2
          required: false
          description: The number of pawns in the race.
          name: players
          in: query
        - schema:
            type: integer
            minimum: 0
            maximum: 4294967295
            format: int64
            example: 7
          required: false
          description: Without one, the server picks it and reports it.
          name: seed
          in: query
        - schema:
            type: string
            enum:
              - jumps
              - rolls
          required: false
          description: "When a question comes: at a ladder's foot or a snake's head, or at every roll that would walk."
          name: ask
          in: query
        - schema:
            type: string
            pattern: ^(100|[1-9]\d?)(, ?(100|[1-9]\d?)){0,7}$
          required: false
          description: The per cent of answers that are right. Without captures it may list one for each seat, as in `90,60`, and `solo` is then the first seat's. With only one of `ask` and `accuracy`, the other is `jumps` or 70.
          name: accuracy
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The odds, or a stream that ends with them.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                method: simulation
                variant: 92d3f73faa9c0f5acbc90276a36c21dc
                players: 2
                games: 10000
                seed: 7
                solo:
                  turns:
                    mean: 4.31695
                    standardDeviation: 1.88801
                    min: 2
                    mode: 3
                    p10: 3
                    median: 4
                    p90: 7
                    p99: 11
                  meanRolls: 4.31695
                  meanSnakes: 0.37165
                  meanLadders: 0.1952
                  snakeFree: 0.7203
                  distribution:
                    - 0
                    - 0
                    - 0.08145
                    - 0.32095
                    - 0.2652
                    - 0.13655
                    - 0.08085
                    - 0.048
                    - 0.0294
                    - 0.01525
                    - 0.0093
                    - 0.00515
                    - 0.00315
                    - 0.0023
                    - 0.00105
                    - 0.00065
                    - 0.0006
                    - 0
                    - 0.00015
                  distributionTail: 0
                race:
                  method: simulation
                  winProbability:
                    - 0.6068
                    - 0.3932
                  meanRounds: 3.3662
                  meanTurns: 6.1256
                  rounds:
                    p10: 2
                    median: 3
                    p90: 5
                    distribution:
                      - 0
                      - 0
                      - 0.1556
                      - 0.488
                      - 0.2467
                      - 0.0735
                      - 0.023
                      - 0.0093
                      - 0.0025
                      - 0.0008
                      - 0.0004
                      - 0
                      - 0.0002
                    distributionTail: 0
                  standardError:
                    - 0.00488461
                    - 0.00488461
                standardError:
                  meanTurns: 0.0133502
                  winProbability:
                    - 0.00488461
                    - 0.00488461
              schema:
                $ref: "#/components/schemas/SimulatedOdds"
            text/event-stream:
              x-transcript: |+
                event: progress
                data: {"done":10000,"games":10000,"meanTurns":4.31695,"meanRounds":3.3662,"winProbability":[0.6068,0.3932]}

                event: result
                id: end
                data: {"method":"simulation","variant":"92d3f73faa9c0f5acbc90276a36c21dc","players":2,"games":10000,"seed":7,"solo":{"turns":{"mean":4.31695,"standardDeviation":1.88801,"min":2,"mode":3,"p10":3,"median":4,"p90":7,"p99":11},"meanRolls":4.31695,"meanSnakes":0.37165,"meanLadders":0.1952,"snakeFree":0.7203,"distribution":[0,0,0.08145,0.32095,0.2652,0.13655,0.08085,0.048,0.0294,0.01525,0.0093,0.00515,0.00315,0.0023,0.00105,0.00065,0.0006,0,0.00015],"distributionTail":0},"race":{"method":"simulation","winProbability":[0.6068,0.3932],"meanRounds":3.3662,"meanTurns":6.1256,"rounds":{"p10":2,"median":3,"p90":5,"distribution":[0,0,0.1556,0.488,0.2467,0.0735,0.023,0.0093,0.0025,0.0008,0.0004,0,0.0002],"distributionTail":0},"standardError":[0.00488461,0.00488461]},"standardError":{"meanTurns":0.0133502,"winProbability":[0.00488461,0.00488461]}}

              schema:
                anyOf:
                  - $ref: "#/components/schemas/SimulationProgress"
                  - $ref: "#/components/schemas/SimulatedOdds"
                x-event-names:
                  - progress
                  - result
        "204":
          description: "A stream came back with `Last-Event-ID: end`."
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequestOrSimulationTooLargeOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/odds:
    get:
      operationId: getGameOdds
      tags:
        - Odds
      summary: Get a game's live odds
      description: Each seat's exact chance of winning from here, also between two sixes. With captures it is exact where `race` is, and else simulated. An abandoned game keeps the chances it had when it stopped.
      security: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: integer
            minimum: 0
          required: false
          description: "A move's `seq`, to see the game as it stood after that move; 0 is the start. Default: now."
          name: at
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The chances.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                moveCount: 2
                method: exact
                winProbability:
                  - 0.855657
                  - 0.144343
                next:
                  - total: 1
                    earnsBonus: false
                    probability: 0.166667
                    to: 8
                    jumps: []
                    outcome: moved
                  - total: 2
                    earnsBonus: false
                    probability: 0.166667
                    to: 9
                    jumps: []
                    outcome: moved
                  - total: 3
                    earnsBonus: false
                    probability: 0.166667
                    to: 3
                    jumps:
                      - type: snake
                        from: 10
                        to: 3
                    outcome: moved
                  - total: 4
                    earnsBonus: false
                    probability: 0.166667
                    to: 11
                    jumps: []
                    outcome: moved
                  - total: 5
                    earnsBonus: false
                    probability: 0.166667
                    to: 12
                    jumps: []
                    outcome: moved
                  - total: 6
                    earnsBonus: false
                    probability: 0.166667
                    to: 12
                    jumps: []
                    outcome: moved
              schema:
                $ref: "#/components/schemas/GameOdds"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequestOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/odds/history:
    get:
      operationId: getOddsHistory
      tags:
        - Odds
      summary: Get a game's odds after every move
      description: What live odds give with `at`, for each move in one call. It is `invalid-request` where captures leave no exact figure.
      security: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: integer
            minimum: 0
          required: false
          description: Leave out the points up to this `seq`.
          name: after
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 200
          required: false
          description: The most points to return.
          name: limit
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: A page of chances.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                points:
                  - seq: 2
                    winProbability:
                      - 0.855657
                      - 0.144343
                hasMore: false
              schema:
                $ref: "#/components/schemas/OddsHistory"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequestOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/analysis:
    get:
      operationId: getAnalysis
      tags:
        - Odds
      summary: Find what each jump is worth
      description: Solves the board again without each jump, and finds a shortest game. Where that is over the work budget, it is refused at once. That never happens with up to 400 squares and 100 jumps.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The analysis.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                variant: 92d3f73faa9c0f5acbc90276a36c21dc
                jumps:
                  - type: ladder
                    from: 2
                    to: 7
                    turnsSaved: 0.306204
                  - type: snake
                    from: 10
                    to: 3
                    turnsSaved: -0.707193
                shortest:
                  rolls: 2
                  faces:
                    - - 2
                    - - 5
              schema:
                $ref: "#/components/schemas/Analysis"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequestOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/position:
    get:
      operationId: getPositionOdds
      tags:
        - Odds
      summary: Get the odds of any position
      description: As a game's live odds, with the first pawn about to begin a turn. A square where no turn can begin is refused.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: string
            pattern: ^\d{1,4}(, ?\d{1,4}){0,7}$
            example: 7,1
          required: true
          description: One for each pawn, with commas between. 0 is off the board.
          name: squares
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The chances.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                method: exact
                winProbability:
                  - 0.855657
                  - 0.144343
                next:
                  - total: 1
                    earnsBonus: false
                    probability: 0.166667
                    to: 8
                    jumps: []
                    outcome: moved
                  - total: 2
                    earnsBonus: false
                    probability: 0.166667
                    to: 9
                    jumps: []
                    outcome: moved
                  - total: 3
                    earnsBonus: false
                    probability: 0.166667
                    to: 3
                    jumps:
                      - type: snake
                        from: 10
                        to: 3
                    outcome: moved
                  - total: 4
                    earnsBonus: false
                    probability: 0.166667
                    to: 11
                    jumps: []
                    outcome: moved
                  - total: 5
                    earnsBonus: false
                    probability: 0.166667
                    to: 12
                    jumps: []
                    outcome: moved
                  - total: 6
                    earnsBonus: false
                    probability: 0.166667
                    to: 12
                    jumps: []
                    outcome: moved
              schema:
                $ref: "#/components/schemas/PositionOdds"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequestOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/head-starts:
    get:
      operationId: getHeadStarts
      tags:
        - Odds
      summary: Find what each head start is worth
      description: One seat's exact chance of winning from each square where a turn can begin, with the other pawns on `rules.start`. It is `invalid-request` where captures leave no exact figure.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: integer
            minimum: 1
            maximum: 8
            default: 2
          required: false
          description: The number of pawns in the race.
          name: players
          in: query
        - schema:
            type: integer
            minimum: 0
            maximum: 7
            default: 0
          required: false
          description: Who gets the head start, counted from 0.
          name: seat
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The chances.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                variant: 92d3f73faa9c0f5acbc90276a36c21dc
                players: 2
                seat: 0
                starts:
                  - square: 0
                    winProbability: 0.60308
                  - square: 1
                    winProbability: 0.657318
                  - square: 3
                    winProbability: 0.723299
                  - square: 4
                    winProbability: 0.723299
                  - square: 5
                    winProbability: 0.786421
                  - square: 6
                    winProbability: 0.835421
                  - square: 7
                    winProbability: 0.872884
                  - square: 8
                    winProbability: 0.90112
                  - square: 9
                    winProbability: 0.922183
                  - square: 11
                    winProbability: 1
              schema:
                $ref: "#/components/schemas/HeadStarts"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/occupancy:
    get:
      operationId: getOccupancy
      tags:
        - Odds
      summary: Find where a pawn is after n turns
      description: The exact chance that a lone pawn is on each square after each number of turns. A missed turn counts, and a pawn that has finished stays on the last square.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 500
            default: 50
          required: false
          description: The last turn for which to say where the pawn is.
          name: turns
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The chances.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                variant: 92d3f73faa9c0f5acbc90276a36c21dc
                turns: 1
                chances:
                  - - 1
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                  - - 0
                    - 0.166667
                    - 0
                    - 0.166667
                    - 0.166667
                    - 0.166667
                    - 0.166667
                    - 0.166667
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
              schema:
                $ref: "#/components/schemas/Occupancy"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/boards/generate:
    post:
      operationId: generateBoard
      tags:
        - Variants
      summary: Make a board to order
      description: |-
        A playable, tidy board, which is not stored. No square is an end of two jumps, nor is the first or the last. Taken as straight lines, no jump spans over twice as many columns as rows, none passes within half a square of another's end, and there is at most one crossing for every four.

        Within one release, the same request and `seed` give the same board. A request that cannot be met is refused with the nearest length that was found.
      security: []
      parameters:
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      requestBody:
        required: false
        content:
          application/json:
            example:
              size: 12
              columns: 4
              players: 2
              seed: 7
            schema:
              $ref: "#/components/schemas/BoardRequest"
      responses:
        "200":
          description: The board.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              example:
                board:
                  size: 12
                  columns: 4
                  ladders:
                    - from: 5
                      to: 11
                  snakes:
                    - from: 8
                      to: 2
                  squares: []
                meanRounds: 5.3717
                rules:
                  start: 0
                  diceCount: 1
                  sides: 6
                  weights: []
                  entry: []
                  entryMove: total
                  chainJumps: false
                  bonusRoll: none
                  thirdBonus: none
                  capture: none
                  overshoot: stay
                seed: 7
              schema:
                $ref: "#/components/schemas/GeneratedBoard"
        "400":
          $ref: "#/components/responses/MalformedRequest"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/odds.csv:
    get:
      operationId: getOddsCsv
      tags:
        - Odds
      summary: Download odds as CSV
      description: One table of the exact odds, for a spreadsheet or R. `turns` and `rounds` are the distributions, with their running totals. `seats`, `squares` and `jumps` have their JSON fields. `occupancy` has no row for a chance of 0. `transitions` is one whole turn from each square where one can begin, with `turns` 2 where the next is missed; it leaves out chances below 1e-20.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: string
            enum:
              - comma
              - semicolon
            default: comma
          required: false
          description: "`semicolon` also writes decimal commas, as Excel expects in much of the world."
          name: separator
          in: query
        - schema:
            type: string
            enum:
              - turns
              - rounds
              - seats
              - squares
              - jumps
              - transitions
              - occupancy
            default: turns
          required: false
          description: Which table.
          name: table
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 8
            default: 2
          required: false
          description: The number of pawns in the race.
          name: players
          in: query
        - schema:
            type: integer
            minimum: 0
            maximum: 500
            default: 50
          required: false
          description: The last turn for which to say where the pawn is.
          name: turns
          in: query
        - schema:
            type: string
            enum:
              - jumps
              - rolls
          required: false
          description: "When a question comes: at a ladder's foot or a snake's head, or at every roll that would walk."
          name: ask
          in: query
        - schema:
            type: string
            pattern: ^(100|[1-9]\d?)(, ?(100|[1-9]\d?)){0,7}$
          required: false
          description: The per cent of answers that are right. Without captures it may list one for each seat, as in `90,60`, and `solo` is then the first seat's. With only one of `ask` and `accuracy`, the other is `jumps` or 70.
          name: accuracy
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The table.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            text/csv:
              example: "turns,probability,cumulative\r\n0,0,0\r\n1,0,0\r\n2,0.0833333,0.0833333\r\n"
              schema:
                type: string
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequestOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/simulation.csv:
    get:
      operationId: getSimulationCsv
      tags:
        - Odds
      summary: Download a simulation as CSV
      description: One table of a simulation, with the columns of the exact one. The file's name ends with the seed.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: integer
            minimum: 1
            default: 200000
            example: 10000
          required: false
          description: "By default a server allows a billion expected rolls: games × players × mean rolls."
          name: games
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 8
            default: 2
          required: false
          description: The number of pawns in the race.
          name: players
          in: query
        - schema:
            type: integer
            minimum: 0
            maximum: 4294967295
            format: int64
            example: 7
          required: false
          description: Without one, the server picks it and reports it.
          name: seed
          in: query
        - schema:
            type: string
            enum:
              - jumps
              - rolls
          required: false
          description: "When a question comes: at a ladder's foot or a snake's head, or at every roll that would walk."
          name: ask
          in: query
        - schema:
            type: string
            pattern: ^(100|[1-9]\d?)(, ?(100|[1-9]\d?)){0,7}$
          required: false
          description: The per cent of answers that are right. Without captures it may list one for each seat, as in `90,60`, and `solo` is then the first seat's. With only one of `ask` and `accuracy`, the other is `jumps` or 70.
          name: accuracy
          in: query
        - schema:
            type: string
            enum:
              - comma
              - semicolon
            default: comma
          required: false
          description: "`semicolon` also writes decimal commas, as Excel expects in much of the world."
          name: separator
          in: query
        - schema:
            type: string
            enum:
              - turns
              - rounds
              - seats
            default: turns
          required: false
          description: Which table.
          name: table
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The table.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            text/csv:
              example: "seat,winProbability,standardError\r\n0,0.6,0.0049\r\n1,0.4,0.0049\r\n"
              schema:
                type: string
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequestOrSimulationTooLargeOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/analysis.csv:
    get:
      operationId: getAnalysisCsv
      tags:
        - Odds
      summary: Download the analysis as CSV
      description: What each jump is worth. `turnsSaved` is empty where the analysis has null.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: string
            enum:
              - comma
              - semicolon
            default: comma
          required: false
          description: "`semicolon` also writes decimal commas, as Excel expects in much of the world."
          name: separator
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The table.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            text/csv:
              example: "type,from,to,turnsSaved\r\nladder,2,7,0.25\r\n"
              schema:
                type: string
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequestOrUnplayableVariant"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/board.svg:
    get:
      operationId: getVariantSvg
      tags:
        - Variants
      summary: Draw a board as SVG
      description: The empty board. It scales to any size.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: string
            enum:
              - outline
          required: false
          description: Black lines on white, for a photocopier or for colouring in.
          name: style
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The picture.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            image/svg+xml:
              example: <svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 428 428"><title>Garden path</title>…</svg>
              schema:
                type: string
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/board.svg:
    get:
      operationId: getGameSvg
      tags:
        - Games
      summary: Draw a game as SVG
      description: The board with its pawns. It scales to any size. With `at`, each move's picture has an address of its own.
      security: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: string
            enum:
              - outline
          required: false
          description: Black lines on white, for a photocopier or for colouring in.
          name: style
          in: query
        - schema:
            type: integer
            minimum: 0
          required: false
          description: "A move's `seq`, to see the game as it stood after that move; 0 is the start. Default: now."
          name: at
          in: query
        - schema:
            type: boolean
          required: false
          description: Marks the last move's route, and adds a strip with its dice and each player's name, square and place.
          name: legend
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The picture.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            image/svg+xml:
              example: <svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 428 428"><title>Garden path</title>…</svg>
              schema:
                type: string
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/variants/{variantId}/board.png:
    get:
      operationId: getVariantPng
      tags:
        - Variants
      summary: Draw a board as PNG
      description: The empty board. At most 2,048 pixels a side, for apps that show no SVG.
      security: []
      parameters:
        - schema:
            type: string
            example: 92d3f73faa9c0f5acbc90276a36c21dc
          required: true
          description: A built-in variant's id, or one that you stored.
          name: variantId
          in: path
        - schema:
            type: string
            enum:
              - outline
          required: false
          description: Black lines on white, for a photocopier or for colouring in.
          name: style
          in: query
        - schema:
            type: integer
            minimum: 200
            maximum: 2048
          required: false
          description: In pixels. The height follows, within the same limit.
          name: width
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The picture.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            image/png:
              example: (the bytes of a PNG file)
              schema:
                type: string
                format: binary
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/games/{gameId}/board.png:
    get:
      operationId: getGamePng
      tags:
        - Games
      summary: Draw a game as PNG
      description: The board with its pawns. At most 2,048 pixels a side, for apps that show no SVG. With `at`, each move's picture has an address of its own.
      security: []
      parameters:
        - schema:
            type: string
            example: 5f0c1e9a7b3d4c28a6e1f09b2d7c4a83
          required: true
          description: Whoever has it may read the game.
          name: gameId
          in: path
        - schema:
            type: string
            enum:
              - outline
          required: false
          description: Black lines on white, for a photocopier or for colouring in.
          name: style
          in: query
        - schema:
            type: integer
            minimum: 200
            maximum: 2048
          required: false
          description: In pixels. The height follows, within the same limit.
          name: width
          in: query
        - schema:
            type: integer
            minimum: 0
          required: false
          description: "A move's `seq`, to see the game as it stood after that move; 0 is the start. Default: now."
          name: at
          in: query
        - schema:
            type: boolean
          required: false
          description: Marks the last move's route, and adds a strip with its dice and each player's name, square and place.
          name: legend
          in: query
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The picture.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            image/png:
              example: (the bytes of a PNG file)
              schema:
                type: string
                format: binary
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/languages:
    get:
      operationId: listLanguages
      tags:
        - Server
      summary: List the languages
      description: What `lang` can be, on any call. The first is the default.
      security: []
      parameters:
        - schema:
            type: string
          required: false
          description: "The language of the answer's words: en, tr, es, pt, fr, de, id, hi. `pt-BR` finds `pt`. Default English."
          name: lang
          in: query
      responses:
        "200":
          description: The languages.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                languages:
                  - code: en
                    name: English
                  - code: tr
                    name: Türkçe
                  - code: es
                    name: Español
                  - code: pt
                    name: Português
                  - code: fr
                    name: Français
                  - code: de
                    name: Deutsch
                  - code: id
                    name: Bahasa Indonesia
                  - code: hi
                    name: हिन्दी
              schema:
                $ref: "#/components/schemas/LanguageList"
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /healthz:
    get:
      operationId: checkHealth
      tags:
        - Server
      summary: Check the server
      description: Succeeds if the database takes a write.
      security: []
      responses:
        "200":
          description: All is well.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                status: ok
                version: 1.2.0
              schema:
                type: object
                properties:
                  status:
                    type: string
                    enum:
                      - ok
                    description: Always `ok`.
                  version:
                    type: string
                    description: The server's release.
                required:
                  - status
                  - version
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Busy"
  /metrics:
    get:
      operationId: getMetrics
      tags:
        - Server
      summary: Get metrics
      description: For Prometheus, labelled by route. Off unless the server runs with `METRICS=true`.
      security: []
      responses:
        "200":
          description: The metrics.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            text/plain:
              example: |
                # TYPE open_streams gauge
                open_streams 12
              schema:
                type: string
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "500":
          $ref: "#/components/responses/Internal"
  /openapi.yaml:
    get:
      operationId: getOpenApiYaml
      tags:
        - Server
      summary: Get this reference as YAML
      description: The OpenAPI 3.1 document, for generating clients.
      security: []
      responses:
        "200":
          description: The document.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/yaml:
              example: |
                openapi: 3.1.0
              schema:
                type: string
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "500":
          $ref: "#/components/responses/Internal"
  /openapi.json:
    get:
      operationId: getOpenApiJson
      tags:
        - Server
      summary: Get this reference as JSON
      description: The OpenAPI 3.1 document, for generating clients.
      security: []
      responses:
        "200":
          description: The document.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              example:
                openapi: 3.1.0
              schema:
                type: object
                properties:
                  openapi:
                    type: string
                required:
                  - openapi
                additionalProperties: {}
        "304":
          description: Unchanged since the `ETag` that you sent.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "422":
          $ref: "#/components/responses/InvalidRequest"
        "500":
          $ref: "#/components/responses/Internal"
webhooks: {}
