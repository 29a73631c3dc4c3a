"""What the server refuses to go past. docs/serving.md lists each with its status code."""

MAX_BODY_BYTES = 2**20
MAX_BODY_SECONDS = 10
MAX_MESSAGES = 500
MAX_REQUEST_CHARACTERS = 200_000
MAX_CONTENT_PARTS = 5_000
MAX_READINGS = 10_000
"""The model reads each message once for each service, and again for every `CHARACTERS_A_READING` of it."""
CHARACTERS_A_READING = 80
MAX_EDITS = 256
MAX_CORRECTION_CHARACTERS = 500
MAX_NAME_CHARACTERS = 200
"""Of a conversation's id or an idempotency key."""
MAX_CONVERSATION_BYTES = 256 * 2**10

MAX_QUEUE = 256
MAX_WAIT_SECONDS = 10
STORE_SECONDS = 2
REMEMBERED_WRITES = 1_000
"""An idempotency key is kept for at least this many later writes to its conversation."""

# A schema that a client sends.
MAX_SCHEMA_BYTES = 128 * 2**10
MAX_SCHEMA_VALUES = 30_000
MAX_SCHEMA_REFERENCES = 256
MAX_SCHEMA_SERVICES = 32
MAX_SCHEMA_WEIGHT = 16_000
MAX_CACHED_WEIGHT = 48_000
