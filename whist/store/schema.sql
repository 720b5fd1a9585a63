-- The records. PRAGMA user_version is the version of this format; see docs/files.md.
-- Each section is what its version adds, and so is also the migration to it. Every table needs a primary key.

-- Version 2

CREATE TABLE profiles (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,  -- empty until its person gives one
    cameo TEXT NOT NULL DEFAULT '',
    lessons TEXT NOT NULL DEFAULT '',  -- those finished, with spaces between. The first profile's are in the settings
    totals BLOB  -- a checksum and then the sums of its results, which can always be made again
);

-- A finished hand from one person's side. The columns from `match` on are those of `ResultRow` in result.py.
-- It is counted, with its cards and the new totals, in one transaction after the save that holds it is on disk, or at
-- the next start if a kill came between. If the match goes back, the hands that it no longer holds are taken out.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,  -- the order of play
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    cleared INTEGER NOT NULL,  -- by a reset. The row stays, so that its hand cannot be counted again
    marked INTEGER NOT NULL DEFAULT 0,  -- by its person, to find it again
    cost REAL,  -- the sum of its judged cards' costs, or NULL until it is judged
    strength REAL,  -- of the person's cards, kept with the cost
    match TEXT NOT NULL,
    hand INTEGER NOT NULL,
    attempt TEXT NOT NULL,
    date TEXT NOT NULL,
    rules TEXT NOT NULL,
    level TEXT NOT NULL,
    helped INTEGER NOT NULL,
    tricks INTEGER NOT NULL,
    trumps INTEGER NOT NULL,
    honours INTEGER NOT NULL,
    dealer INTEGER NOT NULL,
    chance INTEGER NOT NULL,
    game INTEGER NOT NULL,
    lurch INTEGER NOT NULL,
    rubber INTEGER NOT NULL,
    game_helped INTEGER NOT NULL,
    rubber_helped INTEGER NOT NULL,
    seat TEXT NOT NULL,
    UNIQUE (match, attempt, hand, profile)
);

CREATE INDEX results_by_date ON results (profile, cleared, date);

CREATE INDEX results_by_cost ON results (profile, cleared, cost) WHERE cost >= 0;

CREATE INDEX marked_results ON results (profile, cleared, marked, date) WHERE marked = 1;

-- The expert's judgement of each card that the person had to choose. The columns from `play` on are `JudgedCard`'s.
CREATE TABLE judged_cards (
    result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    play INTEGER NOT NULL,
    situation TEXT NOT NULL,
    played TEXT NOT NULL,
    better TEXT NOT NULL,
    cost REAL NOT NULL,
    costly INTEGER NOT NULL,
    PRIMARY KEY (result, play)
) WITHOUT ROWID;

-- The cards, once for all who sat at the table. Results from version 1 have none.
CREATE TABLE hands (
    match TEXT NOT NULL,
    attempt TEXT NOT NULL,
    hand INTEGER NOT NULL,
    seats TEXT NOT NULL,  -- JSON: a name and a level for each
    cards TEXT NOT NULL,  -- JSON: the hand as a save holds it
    PRIMARY KEY (match, attempt, hand)
);

-- The puzzles that each profile has solved.
CREATE TABLE puzzles (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    unaided INTEGER NOT NULL,  -- at the first try, with no hint
    PRIMARY KEY (profile, puzzle)
);

-- Play that is kept by profile, in slots. The Season has evening/KEY for an unfinished try, seal/KEY/GOAL for a goal
-- that was met, and evening/last for where the map opens. A try without `chosen` goes on with its own code's deals.
-- Today's deals have daily/DATE and daily/last. A day from version 2 is marked `by_code`, and so keeps its deals.
-- tried/KEY marks a puzzle whose first try is used up.
CREATE TABLE sittings (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    slot TEXT NOT NULL,
    state TEXT NOT NULL,  -- JSON
    save BLOB,  -- its match, as match.pickle would hold it
    PRIMARY KEY (profile, slot)
);

-- The files of earlier versions that have been read in.
CREATE TABLE imports (file TEXT PRIMARY KEY);

-- Version 3

-- An id is never given again.
CREATE TABLE IF NOT EXISTS deleted_profiles (id INTEGER PRIMARY KEY);

-- The size of each file in `imports` when it was last read, and the last hand that it then had.
CREATE TABLE import_ends (file TEXT PRIMARY KEY, size INTEGER NOT NULL, last TEXT NOT NULL) WITHOUT ROWID;

-- To find a deal that was played before. That part of the JSON has North's cards and most of East's.
CREATE INDEX IF NOT EXISTS hands_by_deal ON hands (substr(cards, instr(cards, '"hands"'), 80));

-- A finished hand of German, knock-out or nomination whist, for one person. From `match` on, as in `VariantResult`.
CREATE TABLE variant_results (
    id INTEGER PRIMARY KEY,  -- the order of play
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    cleared INTEGER NOT NULL DEFAULT 0,
    match TEXT NOT NULL,
    hand INTEGER NOT NULL,
    date TEXT NOT NULL,
    game TEXT NOT NULL,
    players INTEGER NOT NULL,
    level TEXT NOT NULL,
    moves TEXT NOT NULL,
    helped INTEGER NOT NULL,
    tricks INTEGER NOT NULL,
    points INTEGER NOT NULL,
    bid INTEGER,
    outcome INTEGER NOT NULL,
    match_helped INTEGER NOT NULL,
    UNIQUE (match, hand, profile)
);
