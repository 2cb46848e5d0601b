-- A progress store of format 1. Every later quizgen must open it, so never write it anew.
PRAGMA application_id = 1363625294;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (id INTEGER PRIMARY KEY, at TEXT NOT NULL, attempt TEXT NOT NULL, template TEXT NOT NULL,
        seed TEXT NOT NULL, part TEXT NOT NULL, typed TEXT NOT NULL, status TEXT NOT NULL,
        points TEXT NOT NULL, out_of TEXT NOT NULL, hints INTEGER NOT NULL,
        notation TEXT NOT NULL, skills TEXT NOT NULL, mistakes TEXT NOT NULL);
INSERT INTO "answers" VALUES(1,'2027-01-02T13:42:54.953763+00:00','85e8fa4ceb57d0d7','ols.slope-by-hand','1','slope','1','wrong','0','2',0,'uk','ols.slope-by-hand','');
INSERT INTO "answers" VALUES(2,'2027-01-02T13:42:54.968291+00:00','85e8fa4ceb57d0d7','ols.slope-by-hand','1','intercept','2','wrong','0','1',0,'uk','ols.slope-by-hand','');
INSERT INTO "answers" VALUES(3,'2027-01-02T13:42:54.983428+00:00','6cb336c55f95fd9d','ols.slope-by-hand','1-2','slope','1','wrong','0','2',0,'uk','ols.slope-by-hand','rounded-too-far');
INSERT INTO "answers" VALUES(4,'2027-01-02T13:42:54.999894+00:00','6cb336c55f95fd9d','ols.slope-by-hand','1-2','intercept','2','wrong','0','1',0,'uk','ols.slope-by-hand','');
CREATE TABLE mistakes (template TEXT NOT NULL, part TEXT NOT NULL, id TEXT NOT NULL, feedback TEXT NOT NULL,
        times INTEGER NOT NULL, at TEXT NOT NULL, right_since INTEGER NOT NULL,
        PRIMARY KEY (template, part, id));
INSERT INTO "mistakes" VALUES('','','rounded-too-far','You are close, but this is rounded too far. Give the decimals that the question asks for.',1,'2027-01-02T13:42:54.983428+00:00',0);
CREATE TABLE preferences (id INTEGER PRIMARY KEY, chosen TEXT NOT NULL);
INSERT INTO "preferences" VALUES(1,'{"topics":[],"without":[],"notation":"uk","exam":null}');
CREATE TABLE skills (id TEXT PRIMARY KEY, standing TEXT NOT NULL, earlier TEXT NOT NULL, attempt TEXT NOT NULL);
INSERT INTO "skills" VALUES('ols.slope-by-hand','{"questions":2,"score":0.0,"state":1,"stability":0.08335671711031604,"difficulty":8.806304468856837,"last":"2027-01-02T13:42:54.999894Z","due":"2027-01-02T13:52:54.999894Z"}','{"questions":1,"score":0.0,"state":1,"stability":0.212,"difficulty":6.4133,"last":"2027-01-02T13:42:54.968291Z","due":"2027-01-02T13:52:54.968291Z"}','6cb336c55f95fd9d');
CREATE TABLE templates (id TEXT PRIMARY KEY, used TEXT NOT NULL);
INSERT INTO "templates" VALUES('ols.slope-by-hand','{"at":"2027-01-02T13:42:54.999894Z","variants":[3340483814,3745810291]}');
COMMIT;
