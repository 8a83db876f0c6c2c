-- Data as format 3 stores it. Every later release must open it, so never edit this file.
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE items (shelf TEXT, key TEXT, value TEXT, PRIMARY KEY (shelf, key));
INSERT INTO "items" VALUES('settings','practice','{}');
INSERT INTO "items" VALUES('settings','hard','{}');
INSERT INTO "items" VALUES('results','2026-03-07/0/tarse=YYBBB abbot=GGGGG','{"day":"2026-03-07","guesses":2,"rows":[["tarse","YYBBB"],["abbot","GGGGG"]],"hard":false,"answer":"abbot","late":true,"extra":0,"recorded":"2026-03-10T12:00:00Z","scores":null,"decided":"2026-03-10T12:00:00Z","removed":false}');
INSERT INTO "items" VALUES('results','2026-03-08/0/None','{"day":"2026-03-08","guesses":null,"rows":[],"hard":false,"answer":"","late":false,"extra":0,"recorded":"2026-03-10T12:00:00Z","scores":null,"decided":"2026-03-10T12:00:00Z","removed":false}');
INSERT INTO "items" VALUES('results','2026-03-08/0/5','{"day":"2026-03-08","guesses":5,"rows":[],"hard":false,"answer":"","late":false,"extra":0,"recorded":"2026-03-10T12:05:00Z","scores":null,"decided":"2026-03-10T12:05:00Z","removed":false}');
INSERT INTO "items" VALUES('results','2026-03-06/0/3','{"day":"2026-03-06","guesses":3,"rows":[],"hard":false,"answer":"","late":false,"extra":0,"recorded":"2026-03-10T12:00:00Z","scores":null,"decided":"2026-03-10T12:05:00Z","removed":true}');
INSERT INTO "items" VALUES('results','2026-03-09/0/4','{"day":"2026-03-09","guesses":4,"rows":[],"hard":false,"answer":"","late":false,"extra":0,"recorded":null,"scores":null,"decided":"1970-01-01T00:00:00.001000Z","removed":false}');
INSERT INTO "items" VALUES('settings','puzzle','{"puzzle":{"pool":"nyt","day":"2026-03-10","rules":{"length":5,"guesses":6,"boards":1,"hard":false,"in_sequence":false},"language":"en"}}');
INSERT INTO "items" VALUES('boards','nyt/en/5/6/1/2026-03-10','{"puzzle":{"pool":"nyt","day":"2026-03-10","rules":{"length":5,"guesses":6,"boards":1,"hard":false,"in_sequence":false},"language":"en"},"game":{"rules":{"length":5,"guesses":6,"boards":1,"hard":false,"in_sequence":false},"lines":[{"letters":"slate","colours":"BBYBG","played":true,"from_grid":false,"doubtful":[]},{"letters":"     ","colours":"BBBBB","played":false,"from_grid":false,"doubtful":[]},{"letters":"     ","colours":"BBBBB","played":false,"from_grid":false,"doubtful":[]},{"letters":"     ","colours":"BBBBB","played":false,"from_grid":false,"doubtful":[]},{"letters":"     ","colours":"BBBBB","played":false,"from_grid":false,"doubtful":[]},{"letters":"     ","colours":"BBBBB","played":false,"from_grid":false,"doubtful":[]}],"notes":{"greens":"","required":"","ruled_out":"","misplaced":[]},"answer":"","kind":"real"},"begun":"2026-03-10","doubt":"What you pasted may not be the whole game."}');
COMMIT;
