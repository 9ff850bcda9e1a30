-- A running server. One write to `alive_until` renews the leases of all its rooms.
CREATE TABLE nodes (
    id BIGINT PRIMARY KEY,
    address TEXT NOT NULL,
    token TEXT NOT NULL,
    alive_until BIGINT NOT NULL
);

CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    -- The node that runs it, or 0.
    holder BIGINT NOT NULL,
    -- New each time that a node takes it up. A write under any other is ignored.
    lease BIGINT NOT NULL,
    -- The time on the room's own clock, so that a write which was held up cannot undo a later one.
    revision BIGINT NOT NULL,
    wants_strangers BIGINT NOT NULL,
    saved TEXT NOT NULL,
    saved_at BIGINT NOT NULL
);

CREATE INDEX rooms_for_strangers ON rooms (holder) WHERE wants_strangers = 1;
