openapi: 3.1.0
info:
  title: houserules
  version: "1"
  description: Plays any game at a running server. Later versions may add calls and fields.
  license: {name: MIT, identifier: MIT}
servers: [{url: "http://127.0.0.1:7420"}]
security: [{token: []}]
paths:
  /api/tables:
    post:
      operationId: create
      summary: Make a table (host)
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: setup.schema.json}, example: {game: montage, own_dice: true}}
          application/yaml: {schema: {$ref: setup.schema.json}}
      responses:
        "201":
          description: The table, with a token for each seat that a person holds
          content: {application/json: {schema: {$ref: "#/components/schemas/Created"}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/tables/{table}:
    parameters: [{$ref: "#/components/parameters/Table"}]
    get:
      operationId: look
      summary: The table as the token's seat sees it
      responses: &table
        "200":
          description: The table
          content: {application/json: {schema: {$ref: "#/components/schemas/Table"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: delete
      summary: Delete the table (host)
      responses:
        "204": {description: It is gone}
        default: {$ref: "#/components/responses/Problem"}
  /api/tables/{table}/moves:
    parameters: [{$ref: "#/components/parameters/Table"}]
    post:
      operationId: move
      summary: Answer a decision; 409 if it is stale, 422 if the move is illegal
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [decision, move], properties: {decision: {type: string}, move: {type: string}}}
      responses: *table
  /api/tables/{table}/forms:
    parameters: [{$ref: "#/components/parameters/Table"}]
    post:
      operationId: form
      summary: Send one of the seat's forms
      requestBody: &form
        required: true
        content:
          application/json:
            schema: {type: object, required: [form], properties: {form: {type: string}, decision: {type: string}, version: {type: integer}, values: {type: object}}}
      responses: *table
  /api/tables/{table}/edits:
    parameters: [{$ref: "#/components/parameters/Table"}]
    post:
      operationId: edit
      summary: Send one of the referee's edits (host)
      requestBody: *form
      responses: *table
  /api/tables/{table}/rolls:
    parameters: [{$ref: "#/components/parameters/Table"}]
    post:
      operationId: roll
      summary: Type real dice, by the ID of each roll, as faces, a total or "auto"
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, additionalProperties: {type: string}}}}
      responses: *table
  /api/tables/{table}/undo:
    parameters: [{$ref: "#/components/parameters/Table"}]
    post: {operationId: undo, summary: Take back a person's last move, responses: *table}
  /api/tables/{table}/resume:
    parameters: [{$ref: "#/components/parameters/Table"}]
    post: {operationId: resume, summary: Let paused bots play on, responses: *table}
  /api/tables/{table}/finish:
    parameters: [{$ref: "#/components/parameters/Table"}]
    post: {operationId: finish, summary: Hand every seat to a bot (host), responses: *table}
  /api/tables/{table}/events:
    parameters: [{$ref: "#/components/parameters/Table"}]
    get:
      operationId: events
      summary: One event for each version, and one more if the bots stop
      responses:
        "200":
          description: Each event's id is a version, and its data is the table
          content: {text/event-stream: {schema: {$ref: "#/components/schemas/Table"}}}
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  parameters:
    Table: {name: table, in: path, required: true, schema: {type: string}}
  responses:
    Problem:
      description: A refusal, which changed nothing
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
  schemas:
    Created:
      type: object
      required: [id, seats]
      properties:
        id: {type: string}
        seats:
          type: array
          items: {type: object, required: [name, token], properties: {name: {type: string}, token: {type: string}}}
    Table:
      type: object
      required: [version, over, decision, moves, view, log, waiting_for]
      properties:
        version: {type: integer}
        over: {type: boolean}
        result: {type: string}
        seed: {type: integer, description: "Once the game is over, or if it was shared"}
        paused: {type: boolean}
        stopped:
          description: Present while bots and clocks have stopped for trouble
          type: object
          required: [cause, detail]
          properties:
            cause: {type: string, enum: [limit, unsaved, broken]}
            detail: {type: string}
        seat: {type: string}
        waiting_for: {type: array, items: {type: string}}
        decision: {type: [string, "null"]}
        prompt: {type: string}
        moves:
          type: array
          items: {type: object, required: [id, label], properties: {id: {type: string}, label: {type: string}, note: {type: string}}}
        forms: {$ref: "#/components/schemas/Forms"}
        edits: {$ref: "#/components/schemas/Forms"}
        rolls:
          type: array
          items:
            type: object
            required: [id, label, count, sides]
            properties:
              id: {type: string}
              label: {type: string}
              count: {type: integer}
              sides: {type: integer}
              faces: {type: array, items: {type: string}, description: "For a die with faces of its own, which are typed as places from 1"}
              total: {type: boolean, description: The sum alone will do}
        view: {type: object, description: The game's own}
        log:
          type: array
          items:
            type: object
            required: [version, text]
            properties:
              version: {type: integer, description: 0 while its move waits for dice}
              text: {type: string}
              details: {type: array, items: {type: string}}
              dice: {type: array, items: {type: integer}, description: The first 200 at most}
              typed: {type: boolean}
    Forms:
      type: array
      items:
        type: object
        required: [id, label, fields]
        properties:
          id: {type: string}
          label: {type: string}
          fields:
            type: array
            items:
              type: object
              required: [name, label, kind]
              properties:
                name: {type: string}
                label: {type: string}
                help: {type: string}
                kind: {enum: [choice, choices, number, switch, line, paragraph, dice]}
                choices:
                  type: array
                  items:
                    type: object
                    required: [value]
                    properties:
                      value: {type: string}
                      label: {type: string}
                      implies: {type: object, description: The defaults of later fields if this is chosen}
                default: {type: string}
                min: {type: integer}
                max: {type: integer}
                optional: {type: boolean}
                advanced: {type: boolean}
    Problem:
      type: object
      required: [type, title, status, detail]
      properties: {type: {type: string}, title: {type: string}, status: {type: integer}, detail: {type: string}}
