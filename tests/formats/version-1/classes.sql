BEGIN TRANSACTION;
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    created REAL NOT NULL,
    lesson TEXT NOT NULL DEFAULT '',
    link TEXT NOT NULL DEFAULT '',
    paused_at REAL,
    timer_ends REAL,
    is_locked INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "classes" VALUES(1,'951833','My class',1.79819433634350109101e+09,'','',NULL,NULL,0);
CREATE TABLE games (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    number INTEGER NOT NULL,
    version INTEGER NOT NULL,
    position INTEGER NOT NULL,
    moved REAL NOT NULL,
    seconds REAL NOT NULL,
    since REAL,
    data TEXT NOT NULL,
    PRIMARY KEY (class_id, lesson, number)
);
INSERT INTO "games" VALUES(1,'prime_monopoly.ipynb',1,5,3,1.79819433678072786329e+09,1.9143962860107421875e-01,1.79819433678072786329e+09,'{"table": {"number": 1, "mode": "coach", "ask_every": 1, "real_dice": true, "seconds": 0, "looks": [0, 1], "game": {"format": "mathgames-game", "version": 1, "game": "prime-monopoly", "players": ["Ana", "Ben"], "bots": {}, "seed": 241738391, "options": {"rounds": 15, "minutes": null, "deeds": [2, 3, 5, 7, 11], "multiplier": 50, "prices": [], "starting_cash": 10, "rounding": "dollar", "resale": 90, "books": "computer", "accountant": 1, "tax": 0, "tax_every": 5}, "moves": [[1, "roll 4 2"], [1, "declare 42"], [2, "roll 6 1"]]}}, "holders": [1, 2], "bots": {}, "is_called": false, "turn": {}}');
CREATE TABLE places (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    games TEXT NOT NULL,
    host INTEGER REFERENCES pupils ON DELETE SET NULL,
    is_choosing INTEGER NOT NULL,
    PRIMARY KEY (pupil, lesson)
);
INSERT INTO "places" VALUES(1,'prime_monopoly.ipynb','[1]',NULL,0);
INSERT INTO "places" VALUES(2,'prime_monopoly.ipynb','[1]',1,0);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    nickname TEXT NOT NULL,
    table_code TEXT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    door TEXT NOT NULL DEFAULT 'shut',
    lesson TEXT,
    UNIQUE (class_id, table_code)
);
INSERT INTO "pupils" VALUES(1,1,'Ana','7406','55995a027dfea58bdd94c772ec25e746d4ceaefb7bc84f4f57f51f11c55fe879','shut','prime_monopoly.ipynb');
INSERT INTO "pupils" VALUES(2,1,'Ben','6032','49a30184b496531a0f4570e95afd0cfdb883b44d15a36a903fa302cae22fd2b8','shut','prime_monopoly.ipynb');
CREATE TABLE settings (name TEXT PRIMARY KEY, value NOT NULL);
INSERT INTO "settings" VALUES('class',1);
INSERT INTO "settings" VALUES('games 1',1);
CREATE TABLE works (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    version INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (pupil, lesson)
);
INSERT INTO "works" VALUES(1,'prime_monopoly.ipynb',3,'{"format": "mathgames-work", "version": 1, "lesson": "prime-monopoly", "seed": 136125078, "tables": [], "attempts": [["balance 10 42", "game 1 move 2", "Ana", "52"], ["keep-63", "", "", "63"]], "notes": {}, "times": [1798194336, 1798194336]}');
INSERT INTO "works" VALUES(2,'prime_monopoly.ipynb',1,'{"format": "mathgames-work", "version": 1, "lesson": "prime-monopoly", "seed": 620267712, "tables": [], "attempts": [], "notes": {}, "times": []}');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('pupils',2);
COMMIT;
PRAGMA user_version = 1;
