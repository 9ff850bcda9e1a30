-- An owner or a maker is the digest of a secret. `used_at` is when a thing's year of keeping last began.

CREATE TABLE challenges (
    code TEXT PRIMARY KEY,
    -- Its rules and seed, as a replay with no steps.
    deal TEXT NOT NULL,
    goal BIGINT NOT NULL,
    maker TEXT NOT NULL,
    -- Of its preview.
    lang TEXT NOT NULL,
    used_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_use ON challenges (used_at);

-- Each player's best in a challenge.
CREATE TABLE challenge_runs (
    code TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE,
    owner TEXT NOT NULL,
    id BIGINT NOT NULL,
    name TEXT NOT NULL,
    -- `Run::merit`.
    merit BIGINT NOT NULL,
    score BIGINT NOT NULL,
    eaten BIGINT NOT NULL,
    steps BIGINT NOT NULL,
    is_won BIGINT NOT NULL,
    entered_at BIGINT NOT NULL,
    replay TEXT NOT NULL,
    PRIMARY KEY (code, owner)
);

-- Each player's best on a deal, which goes by the digest of its text.
CREATE TABLE world_runs (
    deal TEXT NOT NULL,
    owner TEXT NOT NULL,
    -- Rises with the merit; see api/histogram.rs.
    band BIGINT NOT NULL,
    merit BIGINT NOT NULL,
    used_at BIGINT NOT NULL,
    replay TEXT NOT NULL,
    PRIMARY KEY (owner, deal)
);
CREATE INDEX world_runs_by_merit ON world_runs (deal, merit);
CREATE INDEX world_runs_by_use ON world_runs (used_at);

-- Triggers keep these two counts, so that neither a histogram nor a place reads the runs.
CREATE TABLE world_bands (
    deal TEXT NOT NULL,
    band BIGINT NOT NULL,
    runs BIGINT NOT NULL,
    PRIMARY KEY (deal, band)
);
CREATE TABLE world_merits (
    deal TEXT NOT NULL,
    band BIGINT NOT NULL,
    merit BIGINT NOT NULL,
    runs BIGINT NOT NULL,
    PRIMARY KEY (deal, band, merit)
);

CREATE TABLE mazes (
    code TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    lang TEXT NOT NULL,
    used_at BIGINT NOT NULL,
    maze TEXT NOT NULL
);
CREATE INDEX mazes_by_use ON mazes (used_at);
