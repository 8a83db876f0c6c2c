-- Data as format 1 stored it. Every later release must open it, so never edit this file.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
    key TEXT PRIMARY KEY, day TEXT NOT NULL, rows TEXT NOT NULL, hard INTEGER NOT NULL,
    answer TEXT NOT NULL, guesses_lost REAL, luck REAL);
INSERT INTO "games" VALUES('a','2026-12-24','tarse=YYBBB abbot=GGGGG',0,'abbot',0.1,1.2);
CREATE TABLE lists (title TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "lists" VALUES('palabras.csv','{"name": "palabras.csv", "answers": ["se\u00f1or", "sue\u00f1o"], "frequencies": [2.5, null], "guesses": ["due\u00f1o"]}');
CREATE TABLE past (word TEXT NOT NULL, day TEXT NOT NULL, PRIMARY KEY (word, day));
INSERT INTO "past" VALUES('abhor','');
INSERT INTO "past" VALUES('abode','2026-01-02');
CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "state" VALUES('game','{"lines": [{"letters": "slate", "colours": "BBYBG", "played": true, "from_grid": false, "doubtful": []}, {"letters": "abide", "colours": "YBBBG", "played": false, "from_grid": false, "doubtful": []}, {"letters": "     ", "colours": "BBBBB", "played": false, "from_grid": false, "doubtful": []}, {"letters": "     ", "colours": "BBBBB", "played": false, "from_grid": false, "doubtful": []}, {"letters": "     ", "colours": "BBBBB", "played": false, "from_grid": false, "doubtful": []}, {"letters": "     ", "colours": "BBBBB", "played": false, "from_grid": false, "doubtful": []}], "notes": {"greens": ".....", "required": "", "ruled_out": "q", "misplaced": []}, "hard": true, "answer": "", "kind": "daily", "day": "2026-12-25", "key": "b", "cursor": [1, 5], "choosing": false}');
INSERT INTO "state" VALUES('settings','{"pool": "palabras.csv", "ignore_past": false, "hide_words": false, "theme": "dark", "high_contrast": false, "on_top": false, "show_clues": false, "columns": ["word", "expected", "win", "answer", "left"], "geometry": ""}');
COMMIT;
