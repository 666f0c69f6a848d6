BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE books (
	id VARCHAR(32) NOT NULL, 
	format INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "books" VALUES('13fdd8ea4b390ea2',1,'Freitag','db1869c9657a03a971849fee281a63c882374af394f6fc8e3e4744cafc9a304f',3);
CREATE TABLE events (
	game_id VARCHAR(32) NOT NULL, 
	id INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (game_id, id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('SEHUKETU',1,'{"at":1798000000.0,"type":"created","settings":{"seconds":60.0,"announce_seconds":8.0,"objection_seconds":4.0,"wait_seconds":60.0,"first_round_master":null,"task_number":null,"track":["handicap","handicap"],"fields_per_card":3,"max_rounds":2,"double":true,"veto":true,"teams":false,"moderator":false,"vote_on_invalid":false,"rules":{"reach":"contains","typos":true},"book":"13fdd8ea4b390ea2","lang":"de"},"tasks":["Obst","Typische Tiere in Afrika"],"task_number":9,"records_votes":true}');
INSERT INTO "events" VALUES('SEHUKETU',2,'{"at":1798000000.0,"type":"player_joined","seat":0,"name":"Anna","team":null,"age":null}');
INSERT INTO "events" VALUES('SEHUKETU',3,'{"at":1798000000.0,"type":"player_joined","seat":1,"name":"Benno","team":null,"age":null}');
INSERT INTO "events" VALUES('SEHUKETU',4,'{"at":1798000000.0,"type":"token_reissued","seat":1}');
INSERT INTO "events" VALUES('SEHUKETU',5,'{"at":1798000000.0,"type":"round_started","round":1,"round_master":0}');
INSERT INTO "events" VALUES('SEHUKETU',6,'{"at":1798000000.0,"type":"task_drawn","task":"Obst","task_id":"obst","card":null}');
INSERT INTO "events" VALUES('SEHUKETU',7,'{"at":1798000000.0,"type":"vetoed","seat":0}');
INSERT INTO "events" VALUES('SEHUKETU',8,'{"at":1798000000.0,"type":"task_drawn","task":"Typische Tiere in Afrika","task_id":"tiere-in-afrika","card":null}');
INSERT INTO "events" VALUES('SEHUKETU',9,'{"at":1798000000.0,"type":"doubled","seat":0}');
INSERT INTO "events" VALUES('SEHUKETU',10,'{"at":1798000008.0,"type":"writing_started"}');
INSERT INTO "events" VALUES('SEHUKETU',11,'{"at":1798000008.0,"type":"sheet_written","seat":0,"words":["Löwe","Gnu"],"revision":1}');
INSERT INTO "events" VALUES('SEHUKETU',12,'{"at":1798000008.0,"type":"sheet_written","seat":1,"words":["Löwin","Tiger"],"revision":null}');
INSERT INTO "events" VALUES('SEHUKETU',13,'{"at":1798000068.0,"type":"bidding_started"}');
INSERT INTO "events" VALUES('SEHUKETU',14,'{"at":1798000068.0,"type":"bid_placed","seat":0,"cards_laid":1,"cards":[1]}');
INSERT INTO "events" VALUES('SEHUKETU',15,'{"at":1798000068.0,"type":"bid_placed","seat":1,"cards_laid":1,"cards":[2]}');
INSERT INTO "events" VALUES('SEHUKETU',16,'{"at":1798000068.0,"type":"bids_revealed","bids":[1,2],"reading_order":[0,1]}');
INSERT INTO "events" VALUES('SEHUKETU',17,'{"read_id":1,"seat":0,"word":"Löwe","verdict":"valid","rule":"listed","explanation":"„Löwe“ ist eine typische Antwort auf diese Aufgabe.","rejected":false,"struck":1,"at":1798000068.0,"type":"word_read","absent":false}');
INSERT INTO "events" VALUES('SEHUKETU',18,'{"at":1798000068.0,"type":"marked","marks":[{"seat":0,"index":0,"entry":{"word":"Löwe","state":"read","read_id":1,"rule":null,"reason":null}},{"seat":1,"index":0,"entry":{"word":"Löwin","state":"struck","read_id":1,"rule":"same_stem","reason":"„Löwin“ hat denselben Wortstamm wie „Löwe“ (Löwe)."}}]}');
INSERT INTO "events" VALUES('SEHUKETU',19,'{"at":1798000068.0,"type":"moved","seat":0,"position":2}');
INSERT INTO "events" VALUES('SEHUKETU',20,'{"vote_id":1,"kind":"appeal","seat":1,"read_id":1,"word":"Löwin","at":1798000068.0,"type":"vote_opened","question":"appeal 1 loewin","hopes":true}');
INSERT INTO "events" VALUES('SEHUKETU',21,'{"at":1798000068.0,"type":"vote_cast","vote_id":1,"seat":0,"accept":false}');
INSERT INTO "events" VALUES('SEHUKETU',22,'{"at":1798000068.0,"type":"vote_cast","vote_id":1,"seat":1,"accept":true}');
INSERT INTO "events" VALUES('SEHUKETU',23,'{"vote_id":1,"kind":"appeal","seat":1,"read_id":1,"word":"Löwin","at":1798000068.0,"type":"vote_closed","accepted":true,"ayes":1,"noes":1}');
INSERT INTO "events" VALUES('SEHUKETU',24,'{"at":1798000068.0,"type":"marked","marks":[{"seat":1,"index":0,"entry":{"word":"Löwin","state":"open","read_id":null,"rule":null,"reason":null}}]}');
INSERT INTO "events" VALUES('SEHUKETU',25,'{"read_id":2,"seat":1,"word":"Tiger","verdict":"invalid","rule":"near_miss","explanation":"„Tiger“ liegt nahe, passt aber nicht zu „Typische Tiere in Afrika“.","rejected":false,"struck":0,"at":1798000072.0,"type":"word_read","absent":false}');
INSERT INTO "events" VALUES('SEHUKETU',26,'{"at":1798000072.0,"type":"marked","marks":[{"seat":1,"index":1,"entry":{"word":"Tiger","state":"read","read_id":2,"rule":null,"reason":null}}]}');
INSERT INTO "events" VALUES('SEHUKETU',27,'{"vote_id":2,"kind":"objection","seat":0,"read_id":2,"word":"Tiger","at":1798000072.0,"type":"vote_opened","question":"objection 2 tiger","hopes":false}');
INSERT INTO "events" VALUES('SEHUKETU',28,'{"at":1798000072.0,"type":"vote_cast","vote_id":2,"seat":0,"accept":false}');
INSERT INTO "events" VALUES('SEHUKETU',29,'{"at":1798000072.0,"type":"vote_cast","vote_id":2,"seat":1,"accept":false}');
INSERT INTO "events" VALUES('SEHUKETU',30,'{"vote_id":2,"kind":"objection","seat":0,"read_id":2,"word":"Tiger","at":1798000072.0,"type":"vote_closed","accepted":false,"ayes":0,"noes":2}');
INSERT INTO "events" VALUES('SEHUKETU',31,'{"at":1798000072.0,"type":"marked","marks":[{"seat":1,"index":1,"entry":{"word":"Tiger","state":"rejected","read_id":2,"rule":"vote","reason":"So hat die Runde abgestimmt."}}]}');
INSERT INTO "events" VALUES('SEHUKETU',32,'{"read_id":3,"seat":1,"word":"Löwin","verdict":"valid","rule":"listed","explanation":"„Löwin“ (gelesen als „Löwe“) ist eine typische Antwort auf diese Aufgabe.","rejected":false,"struck":0,"at":1798000172.0,"type":"word_read","absent":true}');
INSERT INTO "events" VALUES('SEHUKETU',33,'{"at":1798000172.0,"type":"marked","marks":[{"seat":1,"index":0,"entry":{"word":"Löwin","state":"read","read_id":3,"rule":null,"reason":null}}]}');
INSERT INTO "events" VALUES('SEHUKETU',34,'{"at":1798000272.0,"type":"round_ended","sheets":[[{"word":"Löwe","state":"read","read_id":1,"rule":null,"reason":null},{"word":"Gnu","state":"open","read_id":null,"rule":null,"reason":null}],[{"word":"Löwin","state":"read","read_id":3,"rule":null,"reason":null},{"word":"Tiger","state":"rejected","read_id":2,"rule":"vote","reason":"So hat die Runde abgestimmt."}]]}');
INSERT INTO "events" VALUES('SEHUKETU',35,'{"at":1798000272.0,"type":"round_started","round":2,"round_master":1}');
INSERT INTO "events" VALUES('SEHUKETU',36,'{"at":1798000272.0,"type":"handicap_drawn","handicap":{"id":"hoechstens-sechs","text":"Nur Wörter mit höchstens sechs Buchstaben zählen.","penalty":0},"seats":[0]}');
INSERT INTO "events" VALUES('SEHUKETU',37,'{"at":1798000272.0,"type":"task_drawn","task":"Mitglieder der Europäischen Union","task_id":"eu-laender","card":42}');
INSERT INTO "events" VALUES('SEHUKETU',38,'{"at":1798000372.0,"type":"writing_started"}');
INSERT INTO "events" VALUES('SEHUKETU',39,'{"at":1798000472.0,"type":"bidding_started"}');
INSERT INTO "events" VALUES('SEHUKETU',40,'{"at":1798000572.0,"type":"bid_placed","seat":0,"cards_laid":1,"cards":[1]}');
INSERT INTO "events" VALUES('SEHUKETU',41,'{"at":1798000572.0,"type":"bid_placed","seat":1,"cards_laid":1,"cards":[1]}');
INSERT INTO "events" VALUES('SEHUKETU',42,'{"at":1798000572.0,"type":"bids_revealed","bids":[1,1],"reading_order":[1,0]}');
INSERT INTO "events" VALUES('SEHUKETU',43,'{"at":1798000572.0,"type":"round_ended","sheets":[[],[]]}');
INSERT INTO "events" VALUES('SEHUKETU',44,'{"at":1798000572.0,"type":"game_finished","winner":0}');
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	format INTEGER NOT NULL, 
	event_id INTEGER NOT NULL, 
	deadline DOUBLE, 
	touched DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('SEHUKETU',1,44,NULL,1798000572.0);
CREATE TABLE requests (
	game_id VARCHAR(32) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	fingerprint VARCHAR(64) NOT NULL, 
	salt VARCHAR(64) NOT NULL, 
	PRIMARY KEY (game_id, "key"), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "requests" VALUES('SEHUKETU','3d20e84bd7153498844e74c9c8b47255937b65e774071449775339ae7be5ad07','0ce08af491bed0c902763fd1b2850b86e7b33b11ac58a5eeba278a562fbfdbda','p6YnxvLcuIb0y4v1OwbtHNuSi0Q89wyZ');
CREATE TABLE rulings (
	book_id VARCHAR(32) NOT NULL, 
	id INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (book_id, id), 
	FOREIGN KEY(book_id) REFERENCES books (id) ON DELETE CASCADE
);
INSERT INTO "rulings" VALUES('13fdd8ea4b390ea2',1,'{"kind":"strike","read":"Brot","word":"Brötchen","strike":false,"note":"=Hausregel"}');
INSERT INTO "rulings" VALUES('13fdd8ea4b390ea2',2,'{"kind":"strike","read":"Löwe","word":"Löwin","strike":false,"note":"1:1"}');
INSERT INTO "rulings" VALUES('13fdd8ea4b390ea2',3,'{"kind":"answer","task":"Typische Tiere in Afrika","word":"Tiger","valid":false,"note":"0:2"}');
CREATE TABLE tokens (
	game_id VARCHAR(32) NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	role VARCHAR(16) NOT NULL, 
	seat INTEGER, 
	PRIMARY KEY (game_id, digest), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('SEHUKETU','cf2b3c322606f68e261aece973aa56b36316bcf17f1f8a9029fc573b508a4a3c','host',NULL);
INSERT INTO "tokens" VALUES('SEHUKETU','0594bd6a4f6844eef70ef4f20cb67e725c5793441b9bc090e26cf6ca760aa7d7','player',0);
INSERT INTO "tokens" VALUES('SEHUKETU','bdd427a21a15ff06760d92f5abf0bebe769eb11566cc821948ce6137e4c4495b','player',1);
CREATE INDEX ix_games_touched ON games (touched);
CREATE INDEX ix_games_deadline ON games (deadline);
COMMIT;
