BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('astrokm_0003');
CREATE TABLE assignments (
	run_id INTEGER NOT NULL, 
	object_id INTEGER NOT NULL, 
	cluster INTEGER NOT NULL, 
	held_out BOOLEAN NOT NULL, 
	PRIMARY KEY (run_id, object_id)
)
 WITHOUT ROWID

;
INSERT INTO "assignments" VALUES(1,1,0,0);
INSERT INTO "assignments" VALUES(1,2,0,0);
INSERT INTO "assignments" VALUES(1,3,0,0);
INSERT INTO "assignments" VALUES(1,4,0,0);
INSERT INTO "assignments" VALUES(1,5,0,0);
INSERT INTO "assignments" VALUES(1,6,0,0);
INSERT INTO "assignments" VALUES(1,7,0,0);
INSERT INTO "assignments" VALUES(1,8,0,0);
INSERT INTO "assignments" VALUES(1,9,0,0);
INSERT INTO "assignments" VALUES(1,10,0,0);
INSERT INTO "assignments" VALUES(1,11,0,0);
INSERT INTO "assignments" VALUES(1,12,0,0);
INSERT INTO "assignments" VALUES(1,13,1,0);
INSERT INTO "assignments" VALUES(1,14,1,0);
INSERT INTO "assignments" VALUES(1,15,1,0);
INSERT INTO "assignments" VALUES(1,16,1,0);
INSERT INTO "assignments" VALUES(1,17,1,0);
INSERT INTO "assignments" VALUES(1,18,1,0);
INSERT INTO "assignments" VALUES(1,19,1,0);
INSERT INTO "assignments" VALUES(1,20,1,0);
INSERT INTO "assignments" VALUES(2,21,0,0);
INSERT INTO "assignments" VALUES(2,22,0,0);
INSERT INTO "assignments" VALUES(2,23,0,0);
INSERT INTO "assignments" VALUES(2,24,0,0);
INSERT INTO "assignments" VALUES(2,25,0,0);
INSERT INTO "assignments" VALUES(2,26,0,0);
INSERT INTO "assignments" VALUES(2,27,0,0);
INSERT INTO "assignments" VALUES(2,28,0,0);
INSERT INTO "assignments" VALUES(2,29,0,0);
INSERT INTO "assignments" VALUES(2,30,0,0);
INSERT INTO "assignments" VALUES(2,31,0,0);
INSERT INTO "assignments" VALUES(2,32,0,0);
INSERT INTO "assignments" VALUES(2,33,0,0);
INSERT INTO "assignments" VALUES(2,34,0,0);
INSERT INTO "assignments" VALUES(2,35,0,0);
INSERT INTO "assignments" VALUES(2,36,0,0);
INSERT INTO "assignments" VALUES(2,37,0,0);
INSERT INTO "assignments" VALUES(2,38,0,0);
INSERT INTO "assignments" VALUES(2,39,0,0);
INSERT INTO "assignments" VALUES(2,40,0,0);
INSERT INTO "assignments" VALUES(2,41,0,0);
INSERT INTO "assignments" VALUES(2,42,0,0);
INSERT INTO "assignments" VALUES(2,43,0,0);
INSERT INTO "assignments" VALUES(2,44,0,0);
INSERT INTO "assignments" VALUES(2,45,1,0);
INSERT INTO "assignments" VALUES(2,46,1,0);
INSERT INTO "assignments" VALUES(2,47,1,0);
INSERT INTO "assignments" VALUES(2,48,1,0);
INSERT INTO "assignments" VALUES(2,49,1,0);
INSERT INTO "assignments" VALUES(2,50,1,0);
INSERT INTO "assignments" VALUES(2,51,1,0);
INSERT INTO "assignments" VALUES(2,52,1,0);
INSERT INTO "assignments" VALUES(2,53,1,0);
INSERT INTO "assignments" VALUES(2,54,1,0);
INSERT INTO "assignments" VALUES(2,55,1,0);
INSERT INTO "assignments" VALUES(2,56,1,0);
INSERT INTO "assignments" VALUES(2,57,1,0);
INSERT INTO "assignments" VALUES(2,58,1,0);
INSERT INTO "assignments" VALUES(2,59,1,0);
INSERT INTO "assignments" VALUES(2,60,1,0);
INSERT INTO "assignments" VALUES(2,61,1,0);
INSERT INTO "assignments" VALUES(2,62,1,0);
INSERT INTO "assignments" VALUES(2,63,2,0);
INSERT INTO "assignments" VALUES(2,64,2,0);
INSERT INTO "assignments" VALUES(2,65,2,0);
INSERT INTO "assignments" VALUES(2,66,2,0);
INSERT INTO "assignments" VALUES(2,67,2,0);
INSERT INTO "assignments" VALUES(2,68,2,0);
INSERT INTO "assignments" VALUES(2,69,2,0);
INSERT INTO "assignments" VALUES(2,70,2,0);
INSERT INTO "assignments" VALUES(2,71,2,0);
INSERT INTO "assignments" VALUES(2,72,2,0);
INSERT INTO "assignments" VALUES(2,73,2,0);
INSERT INTO "assignments" VALUES(2,74,2,0);
INSERT INTO "assignments" VALUES(3,21,0,0);
INSERT INTO "assignments" VALUES(3,22,0,0);
INSERT INTO "assignments" VALUES(3,23,0,0);
INSERT INTO "assignments" VALUES(3,24,0,0);
INSERT INTO "assignments" VALUES(3,25,0,0);
INSERT INTO "assignments" VALUES(3,26,0,0);
INSERT INTO "assignments" VALUES(3,27,0,0);
INSERT INTO "assignments" VALUES(3,28,0,0);
INSERT INTO "assignments" VALUES(3,29,0,0);
INSERT INTO "assignments" VALUES(3,30,0,0);
INSERT INTO "assignments" VALUES(3,31,0,0);
INSERT INTO "assignments" VALUES(3,32,0,0);
INSERT INTO "assignments" VALUES(3,33,0,0);
INSERT INTO "assignments" VALUES(3,34,0,0);
INSERT INTO "assignments" VALUES(3,35,0,0);
INSERT INTO "assignments" VALUES(3,36,0,0);
INSERT INTO "assignments" VALUES(3,37,0,0);
INSERT INTO "assignments" VALUES(3,38,0,0);
INSERT INTO "assignments" VALUES(3,39,0,0);
INSERT INTO "assignments" VALUES(3,40,0,0);
INSERT INTO "assignments" VALUES(3,41,0,0);
INSERT INTO "assignments" VALUES(3,42,0,0);
INSERT INTO "assignments" VALUES(3,43,0,0);
INSERT INTO "assignments" VALUES(3,44,0,0);
INSERT INTO "assignments" VALUES(3,45,1,0);
INSERT INTO "assignments" VALUES(3,46,1,0);
INSERT INTO "assignments" VALUES(3,47,1,0);
INSERT INTO "assignments" VALUES(3,48,1,0);
INSERT INTO "assignments" VALUES(3,49,1,0);
INSERT INTO "assignments" VALUES(3,50,1,0);
INSERT INTO "assignments" VALUES(3,51,1,0);
INSERT INTO "assignments" VALUES(3,52,1,0);
INSERT INTO "assignments" VALUES(3,53,1,0);
INSERT INTO "assignments" VALUES(3,54,1,0);
INSERT INTO "assignments" VALUES(3,55,1,0);
INSERT INTO "assignments" VALUES(3,56,1,0);
INSERT INTO "assignments" VALUES(3,57,1,0);
INSERT INTO "assignments" VALUES(3,58,1,0);
INSERT INTO "assignments" VALUES(3,59,1,0);
INSERT INTO "assignments" VALUES(3,60,1,0);
INSERT INTO "assignments" VALUES(3,61,1,0);
INSERT INTO "assignments" VALUES(3,62,1,0);
INSERT INTO "assignments" VALUES(3,63,2,0);
INSERT INTO "assignments" VALUES(3,64,2,0);
INSERT INTO "assignments" VALUES(3,65,2,0);
INSERT INTO "assignments" VALUES(3,66,2,0);
INSERT INTO "assignments" VALUES(3,67,2,0);
INSERT INTO "assignments" VALUES(3,68,2,0);
INSERT INTO "assignments" VALUES(3,69,2,0);
INSERT INTO "assignments" VALUES(3,70,2,0);
INSERT INTO "assignments" VALUES(3,71,2,0);
INSERT INTO "assignments" VALUES(3,72,2,0);
INSERT INTO "assignments" VALUES(3,73,2,0);
INSERT INTO "assignments" VALUES(3,74,2,0);
INSERT INTO "assignments" VALUES(4,21,0,0);
INSERT INTO "assignments" VALUES(4,22,0,0);
INSERT INTO "assignments" VALUES(4,23,0,0);
INSERT INTO "assignments" VALUES(4,24,0,0);
INSERT INTO "assignments" VALUES(4,25,0,0);
INSERT INTO "assignments" VALUES(4,26,0,0);
INSERT INTO "assignments" VALUES(4,27,0,0);
INSERT INTO "assignments" VALUES(4,28,0,0);
INSERT INTO "assignments" VALUES(4,29,0,0);
INSERT INTO "assignments" VALUES(4,30,0,0);
INSERT INTO "assignments" VALUES(4,31,0,0);
INSERT INTO "assignments" VALUES(4,32,0,0);
INSERT INTO "assignments" VALUES(4,33,0,0);
INSERT INTO "assignments" VALUES(4,34,0,0);
INSERT INTO "assignments" VALUES(4,35,0,0);
INSERT INTO "assignments" VALUES(4,36,0,0);
INSERT INTO "assignments" VALUES(4,37,0,0);
INSERT INTO "assignments" VALUES(4,38,0,0);
INSERT INTO "assignments" VALUES(4,39,0,0);
INSERT INTO "assignments" VALUES(4,40,0,0);
INSERT INTO "assignments" VALUES(4,41,0,0);
INSERT INTO "assignments" VALUES(4,42,0,0);
INSERT INTO "assignments" VALUES(4,43,0,0);
INSERT INTO "assignments" VALUES(4,44,0,0);
INSERT INTO "assignments" VALUES(4,45,1,0);
INSERT INTO "assignments" VALUES(4,46,1,0);
INSERT INTO "assignments" VALUES(4,47,1,0);
INSERT INTO "assignments" VALUES(4,48,1,0);
INSERT INTO "assignments" VALUES(4,49,1,0);
INSERT INTO "assignments" VALUES(4,50,1,0);
INSERT INTO "assignments" VALUES(4,51,1,0);
INSERT INTO "assignments" VALUES(4,52,1,0);
INSERT INTO "assignments" VALUES(4,53,1,0);
INSERT INTO "assignments" VALUES(4,54,1,0);
INSERT INTO "assignments" VALUES(4,55,1,0);
INSERT INTO "assignments" VALUES(4,56,1,0);
INSERT INTO "assignments" VALUES(4,57,1,0);
INSERT INTO "assignments" VALUES(4,58,1,0);
INSERT INTO "assignments" VALUES(4,59,1,0);
INSERT INTO "assignments" VALUES(4,60,1,0);
INSERT INTO "assignments" VALUES(4,61,1,0);
INSERT INTO "assignments" VALUES(4,62,1,0);
INSERT INTO "assignments" VALUES(4,63,2,0);
INSERT INTO "assignments" VALUES(4,64,2,0);
INSERT INTO "assignments" VALUES(4,65,2,0);
INSERT INTO "assignments" VALUES(4,66,2,0);
INSERT INTO "assignments" VALUES(4,67,2,0);
INSERT INTO "assignments" VALUES(4,68,2,0);
INSERT INTO "assignments" VALUES(4,69,2,0);
INSERT INTO "assignments" VALUES(4,70,2,0);
INSERT INTO "assignments" VALUES(4,71,2,0);
INSERT INTO "assignments" VALUES(4,72,2,0);
INSERT INTO "assignments" VALUES(4,73,2,0);
INSERT INTO "assignments" VALUES(4,74,2,0);
INSERT INTO "assignments" VALUES(5,21,0,0);
INSERT INTO "assignments" VALUES(5,22,0,0);
INSERT INTO "assignments" VALUES(5,23,0,0);
INSERT INTO "assignments" VALUES(5,24,0,0);
INSERT INTO "assignments" VALUES(5,25,0,0);
INSERT INTO "assignments" VALUES(5,26,0,0);
INSERT INTO "assignments" VALUES(5,27,0,0);
INSERT INTO "assignments" VALUES(5,28,0,0);
INSERT INTO "assignments" VALUES(5,29,0,0);
INSERT INTO "assignments" VALUES(5,30,0,0);
INSERT INTO "assignments" VALUES(5,31,0,0);
INSERT INTO "assignments" VALUES(5,32,0,0);
INSERT INTO "assignments" VALUES(5,33,0,0);
INSERT INTO "assignments" VALUES(5,34,0,0);
INSERT INTO "assignments" VALUES(5,35,0,0);
INSERT INTO "assignments" VALUES(5,36,0,0);
INSERT INTO "assignments" VALUES(5,37,0,0);
INSERT INTO "assignments" VALUES(5,38,0,0);
INSERT INTO "assignments" VALUES(5,39,0,0);
INSERT INTO "assignments" VALUES(5,40,0,0);
INSERT INTO "assignments" VALUES(5,41,0,0);
INSERT INTO "assignments" VALUES(5,42,0,0);
INSERT INTO "assignments" VALUES(5,43,0,0);
INSERT INTO "assignments" VALUES(5,44,0,0);
INSERT INTO "assignments" VALUES(5,45,1,0);
INSERT INTO "assignments" VALUES(5,46,1,0);
INSERT INTO "assignments" VALUES(5,47,1,0);
INSERT INTO "assignments" VALUES(5,48,1,0);
INSERT INTO "assignments" VALUES(5,49,1,0);
INSERT INTO "assignments" VALUES(5,50,1,0);
INSERT INTO "assignments" VALUES(5,51,1,0);
INSERT INTO "assignments" VALUES(5,52,1,0);
INSERT INTO "assignments" VALUES(5,53,1,0);
INSERT INTO "assignments" VALUES(5,54,1,0);
INSERT INTO "assignments" VALUES(5,55,1,0);
INSERT INTO "assignments" VALUES(5,56,1,0);
INSERT INTO "assignments" VALUES(5,57,1,0);
INSERT INTO "assignments" VALUES(5,58,1,0);
INSERT INTO "assignments" VALUES(5,59,1,0);
INSERT INTO "assignments" VALUES(5,60,1,0);
INSERT INTO "assignments" VALUES(5,61,1,0);
INSERT INTO "assignments" VALUES(5,62,1,0);
INSERT INTO "assignments" VALUES(5,63,2,0);
INSERT INTO "assignments" VALUES(5,64,2,0);
INSERT INTO "assignments" VALUES(5,65,2,0);
INSERT INTO "assignments" VALUES(5,66,2,0);
INSERT INTO "assignments" VALUES(5,67,2,0);
INSERT INTO "assignments" VALUES(5,68,2,0);
INSERT INTO "assignments" VALUES(5,69,2,0);
INSERT INTO "assignments" VALUES(5,70,2,0);
INSERT INTO "assignments" VALUES(5,71,2,0);
INSERT INTO "assignments" VALUES(5,72,2,0);
INSERT INTO "assignments" VALUES(5,73,2,0);
INSERT INTO "assignments" VALUES(5,74,2,0);
INSERT INTO "assignments" VALUES(6,21,0,0);
INSERT INTO "assignments" VALUES(6,22,0,0);
INSERT INTO "assignments" VALUES(6,23,0,0);
INSERT INTO "assignments" VALUES(6,24,0,0);
INSERT INTO "assignments" VALUES(6,25,0,0);
INSERT INTO "assignments" VALUES(6,26,0,0);
INSERT INTO "assignments" VALUES(6,27,0,0);
INSERT INTO "assignments" VALUES(6,28,0,0);
INSERT INTO "assignments" VALUES(6,29,0,0);
INSERT INTO "assignments" VALUES(6,30,0,0);
INSERT INTO "assignments" VALUES(6,31,0,0);
INSERT INTO "assignments" VALUES(6,32,0,0);
INSERT INTO "assignments" VALUES(6,33,0,0);
INSERT INTO "assignments" VALUES(6,34,0,0);
INSERT INTO "assignments" VALUES(6,35,0,0);
INSERT INTO "assignments" VALUES(6,36,0,0);
INSERT INTO "assignments" VALUES(6,37,0,0);
INSERT INTO "assignments" VALUES(6,38,0,0);
INSERT INTO "assignments" VALUES(6,39,0,0);
INSERT INTO "assignments" VALUES(6,40,0,0);
INSERT INTO "assignments" VALUES(6,41,0,0);
INSERT INTO "assignments" VALUES(6,42,0,0);
INSERT INTO "assignments" VALUES(6,43,0,0);
INSERT INTO "assignments" VALUES(6,44,0,0);
INSERT INTO "assignments" VALUES(6,45,1,0);
INSERT INTO "assignments" VALUES(6,46,1,0);
INSERT INTO "assignments" VALUES(6,47,1,0);
INSERT INTO "assignments" VALUES(6,48,1,0);
INSERT INTO "assignments" VALUES(6,49,1,0);
INSERT INTO "assignments" VALUES(6,50,1,0);
INSERT INTO "assignments" VALUES(6,51,1,0);
INSERT INTO "assignments" VALUES(6,52,1,0);
INSERT INTO "assignments" VALUES(6,53,1,0);
INSERT INTO "assignments" VALUES(6,54,1,0);
INSERT INTO "assignments" VALUES(6,55,1,0);
INSERT INTO "assignments" VALUES(6,56,1,0);
INSERT INTO "assignments" VALUES(6,57,1,0);
INSERT INTO "assignments" VALUES(6,58,1,0);
INSERT INTO "assignments" VALUES(6,59,1,0);
INSERT INTO "assignments" VALUES(6,60,1,0);
INSERT INTO "assignments" VALUES(6,61,1,0);
INSERT INTO "assignments" VALUES(6,62,1,0);
INSERT INTO "assignments" VALUES(6,63,2,0);
INSERT INTO "assignments" VALUES(6,64,2,0);
INSERT INTO "assignments" VALUES(6,65,2,0);
INSERT INTO "assignments" VALUES(6,66,2,0);
INSERT INTO "assignments" VALUES(6,67,2,0);
INSERT INTO "assignments" VALUES(6,68,2,0);
INSERT INTO "assignments" VALUES(6,69,2,0);
INSERT INTO "assignments" VALUES(6,70,2,0);
INSERT INTO "assignments" VALUES(6,71,2,0);
INSERT INTO "assignments" VALUES(6,72,2,0);
INSERT INTO "assignments" VALUES(6,73,2,0);
INSERT INTO "assignments" VALUES(6,74,2,0);
INSERT INTO "assignments" VALUES(7,21,0,0);
INSERT INTO "assignments" VALUES(7,22,0,0);
INSERT INTO "assignments" VALUES(7,23,0,0);
INSERT INTO "assignments" VALUES(7,24,0,0);
INSERT INTO "assignments" VALUES(7,25,0,0);
INSERT INTO "assignments" VALUES(7,26,0,0);
INSERT INTO "assignments" VALUES(7,27,0,0);
INSERT INTO "assignments" VALUES(7,28,0,0);
INSERT INTO "assignments" VALUES(7,29,0,0);
INSERT INTO "assignments" VALUES(7,30,0,0);
INSERT INTO "assignments" VALUES(7,31,0,0);
INSERT INTO "assignments" VALUES(7,32,0,0);
INSERT INTO "assignments" VALUES(7,33,0,0);
INSERT INTO "assignments" VALUES(7,34,0,0);
INSERT INTO "assignments" VALUES(7,35,0,0);
INSERT INTO "assignments" VALUES(7,36,0,0);
INSERT INTO "assignments" VALUES(7,37,0,0);
INSERT INTO "assignments" VALUES(7,38,0,0);
INSERT INTO "assignments" VALUES(7,39,0,0);
INSERT INTO "assignments" VALUES(7,40,0,0);
INSERT INTO "assignments" VALUES(7,41,0,0);
INSERT INTO "assignments" VALUES(7,42,0,0);
INSERT INTO "assignments" VALUES(7,43,0,0);
INSERT INTO "assignments" VALUES(7,44,0,0);
INSERT INTO "assignments" VALUES(7,45,1,0);
INSERT INTO "assignments" VALUES(7,46,1,0);
INSERT INTO "assignments" VALUES(7,47,1,0);
INSERT INTO "assignments" VALUES(7,48,1,0);
INSERT INTO "assignments" VALUES(7,49,1,0);
INSERT INTO "assignments" VALUES(7,50,1,0);
INSERT INTO "assignments" VALUES(7,51,1,0);
INSERT INTO "assignments" VALUES(7,52,1,0);
INSERT INTO "assignments" VALUES(7,53,1,0);
INSERT INTO "assignments" VALUES(7,54,1,0);
INSERT INTO "assignments" VALUES(7,55,1,0);
INSERT INTO "assignments" VALUES(7,56,1,0);
INSERT INTO "assignments" VALUES(7,57,1,0);
INSERT INTO "assignments" VALUES(7,58,1,0);
INSERT INTO "assignments" VALUES(7,59,1,0);
INSERT INTO "assignments" VALUES(7,60,1,0);
INSERT INTO "assignments" VALUES(7,61,1,0);
INSERT INTO "assignments" VALUES(7,62,1,0);
INSERT INTO "assignments" VALUES(7,63,2,0);
INSERT INTO "assignments" VALUES(7,64,2,0);
INSERT INTO "assignments" VALUES(7,65,2,0);
INSERT INTO "assignments" VALUES(7,66,2,0);
INSERT INTO "assignments" VALUES(7,67,2,0);
INSERT INTO "assignments" VALUES(7,68,2,0);
INSERT INTO "assignments" VALUES(7,69,2,0);
INSERT INTO "assignments" VALUES(7,70,2,0);
INSERT INTO "assignments" VALUES(7,71,2,0);
INSERT INTO "assignments" VALUES(7,72,2,0);
INSERT INTO "assignments" VALUES(7,73,2,0);
INSERT INTO "assignments" VALUES(7,74,2,0);
INSERT INTO "assignments" VALUES(8,21,0,0);
INSERT INTO "assignments" VALUES(8,22,0,0);
INSERT INTO "assignments" VALUES(8,23,0,0);
INSERT INTO "assignments" VALUES(8,24,0,0);
INSERT INTO "assignments" VALUES(8,25,0,0);
INSERT INTO "assignments" VALUES(8,26,0,0);
INSERT INTO "assignments" VALUES(8,27,0,0);
INSERT INTO "assignments" VALUES(8,28,0,0);
INSERT INTO "assignments" VALUES(8,29,0,0);
INSERT INTO "assignments" VALUES(8,30,0,0);
INSERT INTO "assignments" VALUES(8,31,0,0);
INSERT INTO "assignments" VALUES(8,32,0,0);
INSERT INTO "assignments" VALUES(8,33,0,0);
INSERT INTO "assignments" VALUES(8,34,0,0);
INSERT INTO "assignments" VALUES(8,35,0,0);
INSERT INTO "assignments" VALUES(8,36,0,0);
INSERT INTO "assignments" VALUES(8,37,0,0);
INSERT INTO "assignments" VALUES(8,38,0,0);
INSERT INTO "assignments" VALUES(8,39,0,0);
INSERT INTO "assignments" VALUES(8,40,0,0);
INSERT INTO "assignments" VALUES(8,41,0,0);
INSERT INTO "assignments" VALUES(8,42,0,0);
INSERT INTO "assignments" VALUES(8,43,0,0);
INSERT INTO "assignments" VALUES(8,44,0,0);
INSERT INTO "assignments" VALUES(8,45,1,0);
INSERT INTO "assignments" VALUES(8,46,1,0);
INSERT INTO "assignments" VALUES(8,47,1,0);
INSERT INTO "assignments" VALUES(8,48,1,0);
INSERT INTO "assignments" VALUES(8,49,1,0);
INSERT INTO "assignments" VALUES(8,50,1,0);
INSERT INTO "assignments" VALUES(8,51,1,0);
INSERT INTO "assignments" VALUES(8,52,1,0);
INSERT INTO "assignments" VALUES(8,53,1,0);
INSERT INTO "assignments" VALUES(8,54,1,0);
INSERT INTO "assignments" VALUES(8,55,1,0);
INSERT INTO "assignments" VALUES(8,56,1,0);
INSERT INTO "assignments" VALUES(8,57,1,0);
INSERT INTO "assignments" VALUES(8,58,1,0);
INSERT INTO "assignments" VALUES(8,59,1,0);
INSERT INTO "assignments" VALUES(8,60,1,0);
INSERT INTO "assignments" VALUES(8,61,1,0);
INSERT INTO "assignments" VALUES(8,62,1,0);
INSERT INTO "assignments" VALUES(8,63,2,0);
INSERT INTO "assignments" VALUES(8,64,2,0);
INSERT INTO "assignments" VALUES(8,65,2,0);
INSERT INTO "assignments" VALUES(8,66,2,0);
INSERT INTO "assignments" VALUES(8,67,2,0);
INSERT INTO "assignments" VALUES(8,68,2,0);
INSERT INTO "assignments" VALUES(8,69,2,0);
INSERT INTO "assignments" VALUES(8,70,2,0);
INSERT INTO "assignments" VALUES(8,71,2,0);
INSERT INTO "assignments" VALUES(8,72,2,0);
INSERT INTO "assignments" VALUES(8,73,2,0);
INSERT INTO "assignments" VALUES(8,74,2,0);
INSERT INTO "assignments" VALUES(9,21,0,0);
INSERT INTO "assignments" VALUES(9,22,0,0);
INSERT INTO "assignments" VALUES(9,23,0,0);
INSERT INTO "assignments" VALUES(9,24,0,0);
INSERT INTO "assignments" VALUES(9,25,0,0);
INSERT INTO "assignments" VALUES(9,26,0,0);
INSERT INTO "assignments" VALUES(9,27,0,0);
INSERT INTO "assignments" VALUES(9,28,0,0);
INSERT INTO "assignments" VALUES(9,29,0,0);
INSERT INTO "assignments" VALUES(9,30,0,0);
INSERT INTO "assignments" VALUES(9,31,0,0);
INSERT INTO "assignments" VALUES(9,32,0,0);
INSERT INTO "assignments" VALUES(9,33,0,0);
INSERT INTO "assignments" VALUES(9,34,0,0);
INSERT INTO "assignments" VALUES(9,35,0,0);
INSERT INTO "assignments" VALUES(9,36,0,0);
INSERT INTO "assignments" VALUES(9,37,0,0);
INSERT INTO "assignments" VALUES(9,38,0,0);
INSERT INTO "assignments" VALUES(9,39,0,0);
INSERT INTO "assignments" VALUES(9,40,0,0);
INSERT INTO "assignments" VALUES(9,41,0,0);
INSERT INTO "assignments" VALUES(9,42,0,0);
INSERT INTO "assignments" VALUES(9,43,0,0);
INSERT INTO "assignments" VALUES(9,44,0,0);
INSERT INTO "assignments" VALUES(9,45,1,0);
INSERT INTO "assignments" VALUES(9,46,1,0);
INSERT INTO "assignments" VALUES(9,47,1,0);
INSERT INTO "assignments" VALUES(9,48,1,0);
INSERT INTO "assignments" VALUES(9,49,1,0);
INSERT INTO "assignments" VALUES(9,50,1,0);
INSERT INTO "assignments" VALUES(9,51,1,0);
INSERT INTO "assignments" VALUES(9,52,1,0);
INSERT INTO "assignments" VALUES(9,53,1,0);
INSERT INTO "assignments" VALUES(9,54,1,0);
INSERT INTO "assignments" VALUES(9,55,1,0);
INSERT INTO "assignments" VALUES(9,56,1,0);
INSERT INTO "assignments" VALUES(9,57,1,0);
INSERT INTO "assignments" VALUES(9,58,1,0);
INSERT INTO "assignments" VALUES(9,59,1,0);
INSERT INTO "assignments" VALUES(9,60,1,0);
INSERT INTO "assignments" VALUES(9,61,1,0);
INSERT INTO "assignments" VALUES(9,62,1,0);
INSERT INTO "assignments" VALUES(9,63,2,0);
INSERT INTO "assignments" VALUES(9,64,2,0);
INSERT INTO "assignments" VALUES(9,65,2,0);
INSERT INTO "assignments" VALUES(9,66,2,0);
INSERT INTO "assignments" VALUES(9,67,2,0);
INSERT INTO "assignments" VALUES(9,68,2,0);
INSERT INTO "assignments" VALUES(9,69,2,0);
INSERT INTO "assignments" VALUES(9,70,2,0);
INSERT INTO "assignments" VALUES(9,71,2,0);
INSERT INTO "assignments" VALUES(9,72,2,0);
INSERT INTO "assignments" VALUES(9,73,2,0);
INSERT INTO "assignments" VALUES(9,74,2,0);
INSERT INTO "assignments" VALUES(10,22,0,0);
INSERT INTO "assignments" VALUES(10,23,0,0);
INSERT INTO "assignments" VALUES(10,24,0,0);
INSERT INTO "assignments" VALUES(10,25,0,0);
INSERT INTO "assignments" VALUES(10,26,0,0);
INSERT INTO "assignments" VALUES(10,28,0,0);
INSERT INTO "assignments" VALUES(10,29,0,0);
INSERT INTO "assignments" VALUES(10,30,0,0);
INSERT INTO "assignments" VALUES(10,31,0,0);
INSERT INTO "assignments" VALUES(10,32,0,0);
INSERT INTO "assignments" VALUES(10,34,0,0);
INSERT INTO "assignments" VALUES(10,35,0,0);
INSERT INTO "assignments" VALUES(10,36,0,0);
INSERT INTO "assignments" VALUES(10,37,0,0);
INSERT INTO "assignments" VALUES(10,38,0,0);
INSERT INTO "assignments" VALUES(10,40,0,0);
INSERT INTO "assignments" VALUES(10,41,0,0);
INSERT INTO "assignments" VALUES(10,42,0,0);
INSERT INTO "assignments" VALUES(10,43,0,0);
INSERT INTO "assignments" VALUES(10,44,0,0);
INSERT INTO "assignments" VALUES(10,46,1,0);
INSERT INTO "assignments" VALUES(10,47,1,0);
INSERT INTO "assignments" VALUES(10,48,1,0);
INSERT INTO "assignments" VALUES(10,49,1,0);
INSERT INTO "assignments" VALUES(10,50,1,0);
INSERT INTO "assignments" VALUES(10,52,1,0);
INSERT INTO "assignments" VALUES(10,53,1,0);
INSERT INTO "assignments" VALUES(10,54,1,0);
INSERT INTO "assignments" VALUES(10,55,1,0);
INSERT INTO "assignments" VALUES(10,56,1,0);
INSERT INTO "assignments" VALUES(10,58,1,0);
INSERT INTO "assignments" VALUES(10,59,1,0);
INSERT INTO "assignments" VALUES(10,60,1,0);
INSERT INTO "assignments" VALUES(10,61,1,0);
INSERT INTO "assignments" VALUES(10,62,1,0);
INSERT INTO "assignments" VALUES(11,21,0,0);
INSERT INTO "assignments" VALUES(11,22,0,0);
INSERT INTO "assignments" VALUES(11,23,0,0);
INSERT INTO "assignments" VALUES(11,24,0,0);
INSERT INTO "assignments" VALUES(11,25,0,0);
INSERT INTO "assignments" VALUES(11,26,0,0);
INSERT INTO "assignments" VALUES(11,27,0,0);
INSERT INTO "assignments" VALUES(11,28,0,0);
INSERT INTO "assignments" VALUES(11,29,0,0);
INSERT INTO "assignments" VALUES(11,30,0,0);
INSERT INTO "assignments" VALUES(11,31,0,0);
INSERT INTO "assignments" VALUES(11,32,0,0);
INSERT INTO "assignments" VALUES(11,33,0,0);
INSERT INTO "assignments" VALUES(11,34,0,0);
INSERT INTO "assignments" VALUES(11,35,0,0);
INSERT INTO "assignments" VALUES(11,36,0,0);
INSERT INTO "assignments" VALUES(11,37,0,0);
INSERT INTO "assignments" VALUES(11,38,0,0);
INSERT INTO "assignments" VALUES(11,39,0,0);
INSERT INTO "assignments" VALUES(11,40,0,0);
INSERT INTO "assignments" VALUES(11,41,0,0);
INSERT INTO "assignments" VALUES(11,42,0,0);
INSERT INTO "assignments" VALUES(11,43,0,0);
INSERT INTO "assignments" VALUES(11,44,0,0);
INSERT INTO "assignments" VALUES(11,45,1,0);
INSERT INTO "assignments" VALUES(11,46,1,0);
INSERT INTO "assignments" VALUES(11,47,1,0);
INSERT INTO "assignments" VALUES(11,48,1,0);
INSERT INTO "assignments" VALUES(11,49,1,0);
INSERT INTO "assignments" VALUES(11,50,1,0);
INSERT INTO "assignments" VALUES(11,51,1,0);
INSERT INTO "assignments" VALUES(11,52,1,0);
INSERT INTO "assignments" VALUES(11,53,1,0);
INSERT INTO "assignments" VALUES(11,54,1,0);
INSERT INTO "assignments" VALUES(11,55,1,0);
INSERT INTO "assignments" VALUES(11,56,1,0);
INSERT INTO "assignments" VALUES(11,57,1,0);
INSERT INTO "assignments" VALUES(11,58,1,0);
INSERT INTO "assignments" VALUES(11,59,1,0);
INSERT INTO "assignments" VALUES(11,60,1,0);
INSERT INTO "assignments" VALUES(11,61,1,0);
INSERT INTO "assignments" VALUES(11,62,1,0);
INSERT INTO "assignments" VALUES(11,63,2,0);
INSERT INTO "assignments" VALUES(11,64,2,0);
INSERT INTO "assignments" VALUES(11,65,2,0);
INSERT INTO "assignments" VALUES(11,66,2,0);
INSERT INTO "assignments" VALUES(11,67,2,0);
INSERT INTO "assignments" VALUES(11,68,2,0);
INSERT INTO "assignments" VALUES(11,69,2,0);
INSERT INTO "assignments" VALUES(11,70,2,0);
INSERT INTO "assignments" VALUES(11,71,2,0);
INSERT INTO "assignments" VALUES(11,72,2,0);
INSERT INTO "assignments" VALUES(11,73,2,0);
INSERT INTO "assignments" VALUES(11,74,2,0);
INSERT INTO "assignments" VALUES(12,21,0,0);
INSERT INTO "assignments" VALUES(12,22,0,0);
INSERT INTO "assignments" VALUES(12,23,0,0);
INSERT INTO "assignments" VALUES(12,24,0,0);
INSERT INTO "assignments" VALUES(12,25,0,0);
INSERT INTO "assignments" VALUES(12,26,0,0);
INSERT INTO "assignments" VALUES(12,27,0,0);
INSERT INTO "assignments" VALUES(12,28,0,0);
INSERT INTO "assignments" VALUES(12,29,0,0);
INSERT INTO "assignments" VALUES(12,30,0,0);
INSERT INTO "assignments" VALUES(12,31,0,0);
INSERT INTO "assignments" VALUES(12,32,0,0);
INSERT INTO "assignments" VALUES(12,33,0,0);
INSERT INTO "assignments" VALUES(12,34,0,0);
INSERT INTO "assignments" VALUES(12,35,0,0);
INSERT INTO "assignments" VALUES(12,36,0,0);
INSERT INTO "assignments" VALUES(12,37,0,0);
INSERT INTO "assignments" VALUES(12,38,0,0);
INSERT INTO "assignments" VALUES(12,39,0,0);
INSERT INTO "assignments" VALUES(12,40,0,0);
INSERT INTO "assignments" VALUES(12,41,0,0);
INSERT INTO "assignments" VALUES(12,42,0,0);
INSERT INTO "assignments" VALUES(12,43,0,0);
INSERT INTO "assignments" VALUES(12,44,0,0);
INSERT INTO "assignments" VALUES(12,45,1,0);
INSERT INTO "assignments" VALUES(12,46,1,0);
INSERT INTO "assignments" VALUES(12,47,1,0);
INSERT INTO "assignments" VALUES(12,48,1,0);
INSERT INTO "assignments" VALUES(12,49,1,0);
INSERT INTO "assignments" VALUES(12,50,1,0);
INSERT INTO "assignments" VALUES(12,51,1,0);
INSERT INTO "assignments" VALUES(12,52,1,0);
INSERT INTO "assignments" VALUES(12,53,1,0);
INSERT INTO "assignments" VALUES(12,54,1,0);
INSERT INTO "assignments" VALUES(12,55,1,0);
INSERT INTO "assignments" VALUES(12,56,1,0);
INSERT INTO "assignments" VALUES(12,57,1,0);
INSERT INTO "assignments" VALUES(12,58,1,0);
INSERT INTO "assignments" VALUES(12,59,1,0);
INSERT INTO "assignments" VALUES(12,60,1,0);
INSERT INTO "assignments" VALUES(12,61,1,0);
INSERT INTO "assignments" VALUES(12,62,1,0);
INSERT INTO "assignments" VALUES(12,63,2,0);
INSERT INTO "assignments" VALUES(12,64,2,0);
INSERT INTO "assignments" VALUES(12,65,2,0);
INSERT INTO "assignments" VALUES(12,66,2,0);
INSERT INTO "assignments" VALUES(12,67,2,0);
INSERT INTO "assignments" VALUES(12,68,2,0);
INSERT INTO "assignments" VALUES(12,69,2,0);
INSERT INTO "assignments" VALUES(12,70,2,0);
INSERT INTO "assignments" VALUES(12,71,2,0);
INSERT INTO "assignments" VALUES(12,72,2,0);
INSERT INTO "assignments" VALUES(12,73,2,0);
INSERT INTO "assignments" VALUES(12,74,2,0);
INSERT INTO "assignments" VALUES(13,21,0,0);
INSERT INTO "assignments" VALUES(13,22,0,0);
INSERT INTO "assignments" VALUES(13,23,0,0);
INSERT INTO "assignments" VALUES(13,24,0,0);
INSERT INTO "assignments" VALUES(13,25,0,1);
INSERT INTO "assignments" VALUES(13,26,0,0);
INSERT INTO "assignments" VALUES(13,27,0,0);
INSERT INTO "assignments" VALUES(13,28,0,0);
INSERT INTO "assignments" VALUES(13,29,0,0);
INSERT INTO "assignments" VALUES(13,30,0,0);
INSERT INTO "assignments" VALUES(13,31,0,0);
INSERT INTO "assignments" VALUES(13,32,0,0);
INSERT INTO "assignments" VALUES(13,33,0,1);
INSERT INTO "assignments" VALUES(13,34,0,0);
INSERT INTO "assignments" VALUES(13,35,0,1);
INSERT INTO "assignments" VALUES(13,36,0,0);
INSERT INTO "assignments" VALUES(13,37,0,0);
INSERT INTO "assignments" VALUES(13,38,0,0);
INSERT INTO "assignments" VALUES(13,39,0,0);
INSERT INTO "assignments" VALUES(13,40,0,0);
INSERT INTO "assignments" VALUES(13,41,0,0);
INSERT INTO "assignments" VALUES(13,42,0,1);
INSERT INTO "assignments" VALUES(13,43,0,0);
INSERT INTO "assignments" VALUES(13,44,0,0);
INSERT INTO "assignments" VALUES(13,45,1,0);
INSERT INTO "assignments" VALUES(13,46,1,0);
INSERT INTO "assignments" VALUES(13,47,1,0);
INSERT INTO "assignments" VALUES(13,48,1,0);
INSERT INTO "assignments" VALUES(13,49,1,0);
INSERT INTO "assignments" VALUES(13,50,1,0);
INSERT INTO "assignments" VALUES(13,51,1,0);
INSERT INTO "assignments" VALUES(13,52,1,0);
INSERT INTO "assignments" VALUES(13,53,1,0);
INSERT INTO "assignments" VALUES(13,54,1,0);
INSERT INTO "assignments" VALUES(13,55,1,0);
INSERT INTO "assignments" VALUES(13,56,1,0);
INSERT INTO "assignments" VALUES(13,57,1,0);
INSERT INTO "assignments" VALUES(13,58,1,0);
INSERT INTO "assignments" VALUES(13,59,1,0);
INSERT INTO "assignments" VALUES(13,60,1,0);
INSERT INTO "assignments" VALUES(13,61,1,0);
INSERT INTO "assignments" VALUES(13,62,1,0);
INSERT INTO "assignments" VALUES(13,63,2,0);
INSERT INTO "assignments" VALUES(13,64,2,0);
INSERT INTO "assignments" VALUES(13,65,2,0);
INSERT INTO "assignments" VALUES(13,66,2,0);
INSERT INTO "assignments" VALUES(13,67,2,0);
INSERT INTO "assignments" VALUES(13,68,2,0);
INSERT INTO "assignments" VALUES(13,69,2,1);
INSERT INTO "assignments" VALUES(13,70,2,0);
INSERT INTO "assignments" VALUES(13,71,2,0);
INSERT INTO "assignments" VALUES(13,72,2,0);
INSERT INTO "assignments" VALUES(13,73,2,0);
INSERT INTO "assignments" VALUES(13,74,2,0);
INSERT INTO "assignments" VALUES(14,21,0,0);
INSERT INTO "assignments" VALUES(14,22,0,0);
INSERT INTO "assignments" VALUES(14,23,0,0);
INSERT INTO "assignments" VALUES(14,24,0,0);
INSERT INTO "assignments" VALUES(14,25,0,0);
INSERT INTO "assignments" VALUES(14,26,0,0);
INSERT INTO "assignments" VALUES(14,27,-1,0);
INSERT INTO "assignments" VALUES(14,28,0,0);
INSERT INTO "assignments" VALUES(14,29,0,0);
INSERT INTO "assignments" VALUES(14,30,0,0);
INSERT INTO "assignments" VALUES(14,31,0,0);
INSERT INTO "assignments" VALUES(14,32,0,0);
INSERT INTO "assignments" VALUES(14,33,0,0);
INSERT INTO "assignments" VALUES(14,34,0,0);
INSERT INTO "assignments" VALUES(14,35,0,0);
INSERT INTO "assignments" VALUES(14,36,0,0);
INSERT INTO "assignments" VALUES(14,37,0,0);
INSERT INTO "assignments" VALUES(14,38,0,0);
INSERT INTO "assignments" VALUES(14,39,0,0);
INSERT INTO "assignments" VALUES(14,40,0,0);
INSERT INTO "assignments" VALUES(14,41,0,0);
INSERT INTO "assignments" VALUES(14,42,0,0);
INSERT INTO "assignments" VALUES(14,43,0,0);
INSERT INTO "assignments" VALUES(14,44,-1,0);
INSERT INTO "assignments" VALUES(14,45,1,0);
INSERT INTO "assignments" VALUES(14,46,1,0);
INSERT INTO "assignments" VALUES(14,47,1,0);
INSERT INTO "assignments" VALUES(14,48,1,0);
INSERT INTO "assignments" VALUES(14,49,1,0);
INSERT INTO "assignments" VALUES(14,50,1,0);
INSERT INTO "assignments" VALUES(14,51,1,0);
INSERT INTO "assignments" VALUES(14,52,1,0);
INSERT INTO "assignments" VALUES(14,53,1,0);
INSERT INTO "assignments" VALUES(14,54,1,0);
INSERT INTO "assignments" VALUES(14,55,-1,0);
INSERT INTO "assignments" VALUES(14,56,1,0);
INSERT INTO "assignments" VALUES(14,57,1,0);
INSERT INTO "assignments" VALUES(14,58,-1,0);
INSERT INTO "assignments" VALUES(14,59,1,0);
INSERT INTO "assignments" VALUES(14,60,1,0);
INSERT INTO "assignments" VALUES(14,61,1,0);
INSERT INTO "assignments" VALUES(14,62,1,0);
INSERT INTO "assignments" VALUES(14,63,2,0);
INSERT INTO "assignments" VALUES(14,64,2,0);
INSERT INTO "assignments" VALUES(14,65,2,0);
INSERT INTO "assignments" VALUES(14,66,2,0);
INSERT INTO "assignments" VALUES(14,67,2,0);
INSERT INTO "assignments" VALUES(14,68,2,0);
INSERT INTO "assignments" VALUES(14,69,2,0);
INSERT INTO "assignments" VALUES(14,70,-1,0);
INSERT INTO "assignments" VALUES(14,71,2,0);
INSERT INTO "assignments" VALUES(14,72,2,0);
INSERT INTO "assignments" VALUES(14,73,2,0);
INSERT INTO "assignments" VALUES(14,74,2,0);
INSERT INTO "assignments" VALUES(15,21,0,0);
INSERT INTO "assignments" VALUES(15,22,0,0);
INSERT INTO "assignments" VALUES(15,23,2,0);
INSERT INTO "assignments" VALUES(15,24,0,0);
INSERT INTO "assignments" VALUES(15,25,0,0);
INSERT INTO "assignments" VALUES(15,26,0,0);
INSERT INTO "assignments" VALUES(15,27,2,0);
INSERT INTO "assignments" VALUES(15,28,0,0);
INSERT INTO "assignments" VALUES(15,29,0,0);
INSERT INTO "assignments" VALUES(15,30,0,0);
INSERT INTO "assignments" VALUES(15,31,2,0);
INSERT INTO "assignments" VALUES(15,32,2,0);
INSERT INTO "assignments" VALUES(15,33,0,0);
INSERT INTO "assignments" VALUES(15,34,0,0);
INSERT INTO "assignments" VALUES(15,35,0,0);
INSERT INTO "assignments" VALUES(15,36,2,0);
INSERT INTO "assignments" VALUES(15,37,0,0);
INSERT INTO "assignments" VALUES(15,38,0,0);
INSERT INTO "assignments" VALUES(15,39,0,0);
INSERT INTO "assignments" VALUES(15,40,0,0);
INSERT INTO "assignments" VALUES(15,41,2,0);
INSERT INTO "assignments" VALUES(15,42,0,0);
INSERT INTO "assignments" VALUES(15,43,0,0);
INSERT INTO "assignments" VALUES(15,44,0,0);
INSERT INTO "assignments" VALUES(15,45,1,0);
INSERT INTO "assignments" VALUES(15,46,1,0);
INSERT INTO "assignments" VALUES(15,47,1,0);
INSERT INTO "assignments" VALUES(15,48,1,0);
INSERT INTO "assignments" VALUES(15,49,1,0);
INSERT INTO "assignments" VALUES(15,50,1,0);
INSERT INTO "assignments" VALUES(15,51,1,0);
INSERT INTO "assignments" VALUES(15,52,1,0);
INSERT INTO "assignments" VALUES(15,53,1,0);
INSERT INTO "assignments" VALUES(15,54,1,0);
INSERT INTO "assignments" VALUES(15,55,1,0);
INSERT INTO "assignments" VALUES(15,56,1,0);
INSERT INTO "assignments" VALUES(15,57,1,0);
INSERT INTO "assignments" VALUES(15,58,1,0);
INSERT INTO "assignments" VALUES(15,59,1,0);
INSERT INTO "assignments" VALUES(15,60,1,0);
INSERT INTO "assignments" VALUES(15,61,1,0);
INSERT INTO "assignments" VALUES(15,62,1,0);
INSERT INTO "assignments" VALUES(15,63,2,0);
INSERT INTO "assignments" VALUES(15,64,2,0);
INSERT INTO "assignments" VALUES(15,65,2,0);
INSERT INTO "assignments" VALUES(15,66,2,0);
INSERT INTO "assignments" VALUES(15,67,2,0);
INSERT INTO "assignments" VALUES(15,68,2,0);
INSERT INTO "assignments" VALUES(15,69,2,0);
INSERT INTO "assignments" VALUES(15,70,2,0);
INSERT INTO "assignments" VALUES(15,71,2,0);
INSERT INTO "assignments" VALUES(15,72,2,0);
INSERT INTO "assignments" VALUES(15,73,2,0);
INSERT INTO "assignments" VALUES(15,74,2,0);
INSERT INTO "assignments" VALUES(16,21,0,0);
INSERT INTO "assignments" VALUES(16,22,0,0);
INSERT INTO "assignments" VALUES(16,23,0,0);
INSERT INTO "assignments" VALUES(16,24,0,0);
INSERT INTO "assignments" VALUES(16,25,0,0);
INSERT INTO "assignments" VALUES(16,26,0,0);
INSERT INTO "assignments" VALUES(16,27,0,0);
INSERT INTO "assignments" VALUES(16,28,0,0);
INSERT INTO "assignments" VALUES(16,29,0,0);
INSERT INTO "assignments" VALUES(16,30,0,0);
INSERT INTO "assignments" VALUES(16,31,0,0);
INSERT INTO "assignments" VALUES(16,32,0,0);
INSERT INTO "assignments" VALUES(16,33,0,0);
INSERT INTO "assignments" VALUES(16,34,0,0);
INSERT INTO "assignments" VALUES(16,35,0,0);
INSERT INTO "assignments" VALUES(16,36,0,0);
INSERT INTO "assignments" VALUES(16,37,0,0);
INSERT INTO "assignments" VALUES(16,38,0,0);
INSERT INTO "assignments" VALUES(16,39,0,0);
INSERT INTO "assignments" VALUES(16,40,0,0);
INSERT INTO "assignments" VALUES(16,41,0,0);
INSERT INTO "assignments" VALUES(16,42,0,0);
INSERT INTO "assignments" VALUES(16,43,0,0);
INSERT INTO "assignments" VALUES(16,44,0,0);
INSERT INTO "assignments" VALUES(16,45,1,0);
INSERT INTO "assignments" VALUES(16,46,1,0);
INSERT INTO "assignments" VALUES(16,47,1,0);
INSERT INTO "assignments" VALUES(16,48,1,0);
INSERT INTO "assignments" VALUES(16,49,1,0);
INSERT INTO "assignments" VALUES(16,50,1,0);
INSERT INTO "assignments" VALUES(16,51,1,0);
INSERT INTO "assignments" VALUES(16,52,1,0);
INSERT INTO "assignments" VALUES(16,53,1,0);
INSERT INTO "assignments" VALUES(16,54,1,0);
INSERT INTO "assignments" VALUES(16,55,1,0);
INSERT INTO "assignments" VALUES(16,56,1,0);
INSERT INTO "assignments" VALUES(16,57,1,0);
INSERT INTO "assignments" VALUES(16,58,1,0);
INSERT INTO "assignments" VALUES(16,59,1,0);
INSERT INTO "assignments" VALUES(16,60,1,0);
INSERT INTO "assignments" VALUES(16,61,1,0);
INSERT INTO "assignments" VALUES(16,62,1,0);
INSERT INTO "assignments" VALUES(16,63,2,0);
INSERT INTO "assignments" VALUES(16,64,2,0);
INSERT INTO "assignments" VALUES(16,65,2,0);
INSERT INTO "assignments" VALUES(16,66,2,0);
INSERT INTO "assignments" VALUES(16,67,2,0);
INSERT INTO "assignments" VALUES(16,68,2,0);
INSERT INTO "assignments" VALUES(16,69,2,0);
INSERT INTO "assignments" VALUES(16,70,2,0);
INSERT INTO "assignments" VALUES(16,71,2,0);
INSERT INTO "assignments" VALUES(16,72,2,0);
INSERT INTO "assignments" VALUES(16,73,2,0);
INSERT INTO "assignments" VALUES(16,74,2,0);
INSERT INTO "assignments" VALUES(17,21,0,0);
INSERT INTO "assignments" VALUES(17,22,0,0);
INSERT INTO "assignments" VALUES(17,23,0,0);
INSERT INTO "assignments" VALUES(17,24,0,0);
INSERT INTO "assignments" VALUES(17,25,0,0);
INSERT INTO "assignments" VALUES(17,26,0,0);
INSERT INTO "assignments" VALUES(17,27,0,0);
INSERT INTO "assignments" VALUES(17,28,0,0);
INSERT INTO "assignments" VALUES(17,29,0,0);
INSERT INTO "assignments" VALUES(17,30,0,0);
INSERT INTO "assignments" VALUES(17,31,0,0);
INSERT INTO "assignments" VALUES(17,32,0,0);
INSERT INTO "assignments" VALUES(17,33,0,0);
INSERT INTO "assignments" VALUES(17,34,0,0);
INSERT INTO "assignments" VALUES(17,35,0,0);
INSERT INTO "assignments" VALUES(17,36,0,0);
INSERT INTO "assignments" VALUES(17,37,0,0);
INSERT INTO "assignments" VALUES(17,38,0,0);
INSERT INTO "assignments" VALUES(17,39,0,0);
INSERT INTO "assignments" VALUES(17,40,0,0);
INSERT INTO "assignments" VALUES(17,41,0,0);
INSERT INTO "assignments" VALUES(17,42,0,0);
INSERT INTO "assignments" VALUES(17,43,0,0);
INSERT INTO "assignments" VALUES(17,44,0,0);
INSERT INTO "assignments" VALUES(17,45,1,0);
INSERT INTO "assignments" VALUES(17,46,1,0);
INSERT INTO "assignments" VALUES(17,47,1,0);
INSERT INTO "assignments" VALUES(17,48,1,0);
INSERT INTO "assignments" VALUES(17,49,1,0);
INSERT INTO "assignments" VALUES(17,50,1,0);
INSERT INTO "assignments" VALUES(17,51,1,0);
INSERT INTO "assignments" VALUES(17,52,1,0);
INSERT INTO "assignments" VALUES(17,53,1,0);
INSERT INTO "assignments" VALUES(17,54,1,0);
INSERT INTO "assignments" VALUES(17,55,1,0);
INSERT INTO "assignments" VALUES(17,56,1,0);
INSERT INTO "assignments" VALUES(17,57,1,0);
INSERT INTO "assignments" VALUES(17,58,1,0);
INSERT INTO "assignments" VALUES(17,59,1,0);
INSERT INTO "assignments" VALUES(17,60,1,0);
INSERT INTO "assignments" VALUES(17,61,1,0);
INSERT INTO "assignments" VALUES(17,62,1,0);
INSERT INTO "assignments" VALUES(17,63,2,0);
INSERT INTO "assignments" VALUES(17,64,2,0);
INSERT INTO "assignments" VALUES(17,65,2,0);
INSERT INTO "assignments" VALUES(17,66,2,0);
INSERT INTO "assignments" VALUES(17,67,2,0);
INSERT INTO "assignments" VALUES(17,68,2,0);
INSERT INTO "assignments" VALUES(17,69,2,0);
INSERT INTO "assignments" VALUES(17,70,2,0);
INSERT INTO "assignments" VALUES(17,71,2,0);
INSERT INTO "assignments" VALUES(17,72,2,0);
INSERT INTO "assignments" VALUES(17,73,2,0);
INSERT INTO "assignments" VALUES(17,74,2,0);
INSERT INTO "assignments" VALUES(18,21,0,0);
INSERT INTO "assignments" VALUES(18,22,0,0);
INSERT INTO "assignments" VALUES(18,23,0,0);
INSERT INTO "assignments" VALUES(18,24,0,0);
INSERT INTO "assignments" VALUES(18,25,0,0);
INSERT INTO "assignments" VALUES(18,26,0,0);
INSERT INTO "assignments" VALUES(18,27,0,0);
INSERT INTO "assignments" VALUES(18,28,0,0);
INSERT INTO "assignments" VALUES(18,29,0,0);
INSERT INTO "assignments" VALUES(18,30,0,0);
INSERT INTO "assignments" VALUES(18,31,0,0);
INSERT INTO "assignments" VALUES(18,32,0,0);
INSERT INTO "assignments" VALUES(18,33,0,0);
INSERT INTO "assignments" VALUES(18,34,0,0);
INSERT INTO "assignments" VALUES(18,35,0,0);
INSERT INTO "assignments" VALUES(18,36,0,0);
INSERT INTO "assignments" VALUES(18,37,0,0);
INSERT INTO "assignments" VALUES(18,38,0,0);
INSERT INTO "assignments" VALUES(18,39,0,0);
INSERT INTO "assignments" VALUES(18,40,0,0);
INSERT INTO "assignments" VALUES(18,41,0,0);
INSERT INTO "assignments" VALUES(18,42,0,0);
INSERT INTO "assignments" VALUES(18,43,0,0);
INSERT INTO "assignments" VALUES(18,44,0,0);
INSERT INTO "assignments" VALUES(18,45,1,0);
INSERT INTO "assignments" VALUES(18,46,1,0);
INSERT INTO "assignments" VALUES(18,47,1,0);
INSERT INTO "assignments" VALUES(18,48,1,0);
INSERT INTO "assignments" VALUES(18,49,1,0);
INSERT INTO "assignments" VALUES(18,50,1,0);
INSERT INTO "assignments" VALUES(18,51,1,0);
INSERT INTO "assignments" VALUES(18,52,1,0);
INSERT INTO "assignments" VALUES(18,53,1,0);
INSERT INTO "assignments" VALUES(18,54,1,0);
INSERT INTO "assignments" VALUES(18,55,1,0);
INSERT INTO "assignments" VALUES(18,56,1,0);
INSERT INTO "assignments" VALUES(18,57,1,0);
INSERT INTO "assignments" VALUES(18,58,1,0);
INSERT INTO "assignments" VALUES(18,59,1,0);
INSERT INTO "assignments" VALUES(18,60,1,0);
INSERT INTO "assignments" VALUES(18,61,1,0);
INSERT INTO "assignments" VALUES(18,62,1,0);
INSERT INTO "assignments" VALUES(18,63,-1,0);
INSERT INTO "assignments" VALUES(18,64,-1,0);
INSERT INTO "assignments" VALUES(18,65,-1,0);
INSERT INTO "assignments" VALUES(18,66,-1,0);
INSERT INTO "assignments" VALUES(18,67,-1,0);
INSERT INTO "assignments" VALUES(18,68,-1,0);
INSERT INTO "assignments" VALUES(18,69,-1,0);
INSERT INTO "assignments" VALUES(18,70,-1,0);
INSERT INTO "assignments" VALUES(18,71,-1,0);
INSERT INTO "assignments" VALUES(18,72,-1,0);
INSERT INTO "assignments" VALUES(18,73,-1,0);
INSERT INTO "assignments" VALUES(18,74,-1,0);
INSERT INTO "assignments" VALUES(19,21,0,0);
INSERT INTO "assignments" VALUES(19,22,0,0);
INSERT INTO "assignments" VALUES(19,23,0,0);
INSERT INTO "assignments" VALUES(19,24,0,0);
INSERT INTO "assignments" VALUES(19,25,0,0);
INSERT INTO "assignments" VALUES(19,26,0,0);
INSERT INTO "assignments" VALUES(19,27,0,0);
INSERT INTO "assignments" VALUES(19,28,0,0);
INSERT INTO "assignments" VALUES(19,29,0,0);
INSERT INTO "assignments" VALUES(19,30,0,0);
INSERT INTO "assignments" VALUES(19,31,0,0);
INSERT INTO "assignments" VALUES(19,32,0,0);
INSERT INTO "assignments" VALUES(19,33,0,0);
INSERT INTO "assignments" VALUES(19,34,0,0);
INSERT INTO "assignments" VALUES(19,35,0,0);
INSERT INTO "assignments" VALUES(19,36,0,0);
INSERT INTO "assignments" VALUES(19,37,0,0);
INSERT INTO "assignments" VALUES(19,38,0,0);
INSERT INTO "assignments" VALUES(19,39,0,0);
INSERT INTO "assignments" VALUES(19,40,0,0);
INSERT INTO "assignments" VALUES(19,41,0,0);
INSERT INTO "assignments" VALUES(19,42,0,0);
INSERT INTO "assignments" VALUES(19,43,0,0);
INSERT INTO "assignments" VALUES(19,44,0,0);
INSERT INTO "assignments" VALUES(19,45,1,0);
INSERT INTO "assignments" VALUES(19,46,1,0);
INSERT INTO "assignments" VALUES(19,47,1,0);
INSERT INTO "assignments" VALUES(19,48,1,0);
INSERT INTO "assignments" VALUES(19,49,1,0);
INSERT INTO "assignments" VALUES(19,50,1,0);
INSERT INTO "assignments" VALUES(19,51,1,0);
INSERT INTO "assignments" VALUES(19,52,1,0);
INSERT INTO "assignments" VALUES(19,53,1,0);
INSERT INTO "assignments" VALUES(19,54,1,0);
INSERT INTO "assignments" VALUES(19,55,1,0);
INSERT INTO "assignments" VALUES(19,56,1,0);
INSERT INTO "assignments" VALUES(19,57,1,0);
INSERT INTO "assignments" VALUES(19,58,1,0);
INSERT INTO "assignments" VALUES(19,59,1,0);
INSERT INTO "assignments" VALUES(19,60,1,0);
INSERT INTO "assignments" VALUES(19,61,1,0);
INSERT INTO "assignments" VALUES(19,62,1,0);
INSERT INTO "assignments" VALUES(19,63,-1,0);
INSERT INTO "assignments" VALUES(19,64,-1,0);
INSERT INTO "assignments" VALUES(19,65,-1,0);
INSERT INTO "assignments" VALUES(19,66,-1,0);
INSERT INTO "assignments" VALUES(19,67,-1,0);
INSERT INTO "assignments" VALUES(19,68,-1,0);
INSERT INTO "assignments" VALUES(19,69,-1,0);
INSERT INTO "assignments" VALUES(19,70,-1,0);
INSERT INTO "assignments" VALUES(19,71,-1,0);
INSERT INTO "assignments" VALUES(19,72,-1,0);
INSERT INTO "assignments" VALUES(19,73,-1,0);
INSERT INTO "assignments" VALUES(19,74,-1,0);
CREATE TABLE attributes_1 (object_id INTEGER PRIMARY KEY, "x" REAL, "height" REAL);
INSERT INTO "attributes_1" VALUES(1,-0.059,0.17);
INSERT INTO "attributes_1" VALUES(2,-0.002,-0.168);
INSERT INTO "attributes_1" VALUES(3,-0.26,0.92);
INSERT INTO "attributes_1" VALUES(4,-0.023,-0.605);
INSERT INTO "attributes_1" VALUES(5,-0.195,0.203);
INSERT INTO "attributes_1" VALUES(6,-0.15,0.408);
INSERT INTO "attributes_1" VALUES(7,0.301,-0.046);
INSERT INTO "attributes_1" VALUES(8,-0.142,-0.301);
INSERT INTO "attributes_1" VALUES(9,-0.21,-0.442);
INSERT INTO "attributes_1" VALUES(10,0.361,0.477);
INSERT INTO "attributes_1" VALUES(11,-0.377,-0.355);
INSERT INTO "attributes_1" VALUES(12,-0.531,-0.289);
INSERT INTO "attributes_1" VALUES(13,9.068,19.657);
INSERT INTO "attributes_1" VALUES(14,10.389,19.896);
INSERT INTO "attributes_1" VALUES(15,10.256,19.853);
INSERT INTO "attributes_1" VALUES(16,10.528,20.06);
INSERT INTO "attributes_1" VALUES(17,9.885,20.766);
INSERT INTO "attributes_1" VALUES(18,9.903,19.634);
INSERT INTO "attributes_1" VALUES(19,10.061,19.988);
INSERT INTO "attributes_1" VALUES(20,10.32,19.724);
CREATE TABLE attributes_2 (object_id INTEGER PRIMARY KEY, "redshift" REAL, "w" REAL, "serial" INTEGER);
INSERT INTO "attributes_2" VALUES(21,0.01775,1.31,4295806720123456789);
INSERT INTO "attributes_2" VALUES(22,0.02039,1.27,NULL);
INSERT INTO "attributes_2" VALUES(23,0.01942,1.86,4295806720123456791);
INSERT INTO "attributes_2" VALUES(24,0.02011,1.88,4295806720123456792);
INSERT INTO "attributes_2" VALUES(25,0.01992,1.51,4295806720123456793);
INSERT INTO "attributes_2" VALUES(26,0.0202,1.34,4295806720123456794);
INSERT INTO "attributes_2" VALUES(27,0.02069,1.99,4295806720123456795);
INSERT INTO "attributes_2" VALUES(28,0.01924,1.32,4295806720123456796);
INSERT INTO "attributes_2" VALUES(29,0.02142,1.18,4295806720123456797);
INSERT INTO "attributes_2" VALUES(30,0.02073,1.88,4295806720123456798);
INSERT INTO "attributes_2" VALUES(31,0.02084,1.81,4295806720123456799);
INSERT INTO "attributes_2" VALUES(32,0.02116,1.67,4295806720123456800);
INSERT INTO "attributes_2" VALUES(33,0.02079,1.96,4295806720123456801);
INSERT INTO "attributes_2" VALUES(34,0.02084,1.93,4295806720123456802);
INSERT INTO "attributes_2" VALUES(35,0.02008,1.75,4295806720123456803);
INSERT INTO "attributes_2" VALUES(36,0.01857,1.86,4295806720123456804);
INSERT INTO "attributes_2" VALUES(37,0.01986,1.25,4295806720123456805);
INSERT INTO "attributes_2" VALUES(38,0.01923,1.14,4295806720123456806);
INSERT INTO "attributes_2" VALUES(39,0.01858,1.67,4295806720123456807);
INSERT INTO "attributes_2" VALUES(40,0.02026,1.71,4295806720123456808);
INSERT INTO "attributes_2" VALUES(41,0.01943,1.17,4295806720123456809);
INSERT INTO "attributes_2" VALUES(42,0.01897,1.4,4295806720123456810);
INSERT INTO "attributes_2" VALUES(43,0.01896,1.91,4295806720123456811);
INSERT INTO "attributes_2" VALUES(44,0.02027,1.56,4295806720123456812);
INSERT INTO "attributes_2" VALUES(45,0.05036,1.58,4295806720123456813);
INSERT INTO "attributes_2" VALUES(46,0.05132,1.19,4295806720123456814);
INSERT INTO "attributes_2" VALUES(47,0.04999,1.53,4295806720123456815);
INSERT INTO "attributes_2" VALUES(48,0.05104,1.52,4295806720123456816);
INSERT INTO "attributes_2" VALUES(49,0.0514,1.09,4295806720123456817);
INSERT INTO "attributes_2" VALUES(50,0.05115,1.98,4295806720123456818);
INSERT INTO "attributes_2" VALUES(51,0.04763,1.57,4295806720123456819);
INSERT INTO "attributes_2" VALUES(52,0.05123,1.01,4295806720123456820);
INSERT INTO "attributes_2" VALUES(53,0.05034,1.77,4295806720123456821);
INSERT INTO "attributes_2" VALUES(54,0.05042,1.98,4295806720123456822);
INSERT INTO "attributes_2" VALUES(55,0.05037,1.59,4295806720123456823);
INSERT INTO "attributes_2" VALUES(56,0.05038,1.32,4295806720123456824);
INSERT INTO "attributes_2" VALUES(57,0.05032,1.19,4295806720123456825);
INSERT INTO "attributes_2" VALUES(58,0.04964,1.67,4295806720123456826);
INSERT INTO "attributes_2" VALUES(59,0.0481,1.2,4295806720123456827);
INSERT INTO "attributes_2" VALUES(60,0.04989,1.58,4295806720123456828);
INSERT INTO "attributes_2" VALUES(61,0.0492,1.6,4295806720123456829);
INSERT INTO "attributes_2" VALUES(62,0.05108,1.96,4295806720123456830);
INSERT INTO "attributes_2" VALUES(63,0.07971,1.07,4295806720123456831);
INSERT INTO "attributes_2" VALUES(64,0.08008,1.5,4295806720123456832);
INSERT INTO "attributes_2" VALUES(65,0.07915,1.74,4295806720123456833);
INSERT INTO "attributes_2" VALUES(66,0.07949,1.18,4295806720123456834);
INSERT INTO "attributes_2" VALUES(67,0.07999,1.39,4295806720123456835);
INSERT INTO "attributes_2" VALUES(68,0.07851,1.06,4295806720123456836);
INSERT INTO "attributes_2" VALUES(69,0.0803,1.73,4295806720123456837);
INSERT INTO "attributes_2" VALUES(70,0.07989,1.09,4295806720123456838);
INSERT INTO "attributes_2" VALUES(71,0.07881,1.4,4295806720123456839);
INSERT INTO "attributes_2" VALUES(72,0.0776,1.87,4295806720123456840);
INSERT INTO "attributes_2" VALUES(73,0.08051,1.47,4295806720123456841);
INSERT INTO "attributes_2" VALUES(74,0.0797,1.91,4295806720123456842);
CREATE TABLE catalog_columns (
	catalog_id INTEGER NOT NULL, 
	ordinal INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	original_name TEXT NOT NULL, 
	type TEXT NOT NULL, 
	unit TEXT, 
	ucd TEXT, 
	n_filled INTEGER, 
	PRIMARY KEY (catalog_id, ordinal), 
	FOREIGN KEY(catalog_id) REFERENCES catalogs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "catalog_columns" VALUES(1,0,'x','x','REAL',NULL,NULL,20);
INSERT INTO "catalog_columns" VALUES(1,1,'height','height','REAL',NULL,NULL,20);
INSERT INTO "catalog_columns" VALUES(2,0,'redshift','redshift','REAL',NULL,NULL,54);
INSERT INTO "catalog_columns" VALUES(2,1,'w','w','REAL',NULL,NULL,54);
INSERT INTO "catalog_columns" VALUES(2,2,'serial','serial','INTEGER',NULL,NULL,53);
CREATE TABLE catalogs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	source TEXT NOT NULL, 
	origin JSON NOT NULL, 
	content_hash TEXT NOT NULL, 
	n_objects INTEGER NOT NULL, 
	n_skipped INTEGER NOT NULL, 
	truncated BOOLEAN NOT NULL, 
	footprint JSON, 
	center_ra_deg FLOAT, 
	center_dec_deg FLOAT, 
	main_types JSON, 
	link JSON, 
	first_object_id INTEGER, 
	named BOOLEAN NOT NULL, 
	credit TEXT, 
	created_at TEXT NOT NULL
, roles JSON);
INSERT INTO "catalogs" VALUES(1,'plain','file','{"files": ["plain.csv"], "paths": ["/synthetic/plain.csv"], "options": {"plain": true}}','6ec857dd4ec8c691470de33c74426ed13ccc0dbb3893fa73c65c868501b4303e',20,0,0,NULL,NULL,NULL,NULL,NULL,1,0,NULL,'2027-01-03T02:59:45Z','{"chosen": {}, "meanings": {}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "catalogs" VALUES(2,'sky','file','{"files": ["sky.csv"], "names_from": "name", "paths": ["/synthetic/sky.csv"], "options": {}}','646bb59465dd67b406f026047d89af7070666d60b09855c4c1d542f9499befa0',54,0,0,NULL,1.79197481408110481648e-01,1.46183821807354852317e+00,'{"G": 45, "QSO": 9}',NULL,21,1,NULL,'2027-01-03T02:59:45Z','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
CREATE TABLE centroid_features (
	run_id INTEGER NOT NULL, 
	cluster INTEGER NOT NULL, 
	feature TEXT NOT NULL, 
	value FLOAT NOT NULL, spread FLOAT, error FLOAT, spread_limit FLOAT, 
	PRIMARY KEY (run_id, cluster, feature), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "centroid_features" VALUES(1,0,'height',-2.33333333333333092438e-03,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(1,0,'x',-0.10725,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(1,1,'height',19.94725,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(1,1,'x',10.05125,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(2,0,'dec_deg',-9.71103651585376703714e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(2,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(2,1,'dec_deg',2.99080247995940240457e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(2,1,'ra_deg',4.033539573123,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(2,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(2,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(3,0,'dec_deg',-9.71103651585376703714e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(3,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(3,1,'dec_deg',2.99080247995940240457e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(3,1,'ra_deg',4.033539573123,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(3,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(3,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(4,0,'dec_deg',-9.71103651585376703714e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(4,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(4,1,'dec_deg',2.99080247995940240457e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(4,1,'ra_deg',4.033539573123,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(4,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(4,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(5,0,'dec_deg',-9.71103651585376925758e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(5,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(5,1,'dec_deg',2.99080247995940240457e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(5,1,'ra_deg',4.033539573123,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(5,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(5,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(6,0,'dec_deg',-9.71103651585376925758e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(6,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(6,1,'dec_deg',2.99080247995940284866e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(6,1,'ra_deg',4.033539573123,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(6,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(6,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(7,0,'dec_deg',-9.71103651585376925758e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(7,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(7,1,'dec_deg',2.99080247995940284866e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(7,1,'ra_deg',4.033539573123,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(7,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(7,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(8,0,'dec_deg',-9.71103651585376703714e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(8,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(8,1,'dec_deg',2.99080247995940240457e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(8,1,'ra_deg',4.033539573123,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(8,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(8,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(9,0,'dec_deg',-9.71442722703978245313e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(9,0,'ra_deg',3.59884854166965112648e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(9,1,'dec_deg',2.9894120556942613831e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(9,1,'ra_deg',4.03065519813405881421e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(9,2,'dec_deg',4.02081910813300602569e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(9,2,'ra_deg',3.5498076006509523949e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(10,0,'dec_deg',-9.63391453340249115377e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(10,0,'ra_deg',3.59891737747125432626e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(10,1,'dec_deg',2.99211271286301760952e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(10,1,'ra_deg',4.02445469355768636887e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(11,0,'x',-2.94230228617760602993e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(11,0,'y',-2.43274502266441228215e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(11,1,'x',3.84869913082265213688e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(11,1,'y',1.53308438327904728026e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(11,2,'x',-5.18757164017704575087e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(11,2,'y',2.56953810492424,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(12,0,'redshift',1.9904583333333333156e-02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(12,0,'y',-2.43274502266441228215e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(12,1,'redshift',5.02144444444444434938e-02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(12,1,'y',1.53308438327904705822e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(12,2,'redshift',7.94783333333333313897e-02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(12,2,'y',2.56953810492423961875e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(13,0,'dec_deg',-9.64474589191562259316e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(13,0,'ra_deg',3.59876550016048838646e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(13,1,'dec_deg',2.99080247995940240457e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(13,1,'ra_deg',4.033539573123,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(13,2,'dec_deg',4.03035692086793151389e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(13,2,'ra_deg',3.54974868663544953053e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(14,0,'dec_deg',-9.76391989232109236418e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(14,0,'ra_deg',3.59887567395932137523e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(14,1,'dec_deg',3.01167672629618499158e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(14,1,'ra_deg',4.02238442151638331267e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(14,2,'dec_deg',4.03777432838550431881e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(14,2,'ra_deg',3.54988527888161797818e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(15,0,'dec_deg',-9.79066976255288379249e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(15,0,'ra_deg',3.59912896679893094635e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(15,1,'dec_deg',2.9908198999667221507e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(15,1,'ra_deg',4.03356369696121941359e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(15,2,'dec_deg',2.36853107404478402386e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(15,2,'ra_deg',3.56588018031831211363e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(16,0,'ra_deg',3.59884990291666667866e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(16,0,'redshift',1.9904583333333333156e-02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(16,1,'ra_deg',4.03353966666666696738e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(16,1,'redshift',5.02144444444444504327e-02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(16,2,'ra_deg',3.54978305333333310055e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(16,2,'redshift',7.94783333333333313897e-02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(17,0,'dec_deg',-9.8126263956619919071e-01,7.93840979994264311914e-02,1.65173275063881346003e-02,NULL);
INSERT INTO "centroid_features" VALUES(17,0,'ra_deg',3.59878638798905512883e+02,9.13784371380973736709e-02,1.65197501421486363237e-02,NULL);
INSERT INTO "centroid_features" VALUES(17,0,'redshift',0.0199751830556715,9.67818252309166787185e-04,1.9755549112502097009e-04,NULL);
INSERT INTO "centroid_features" VALUES(17,1,'dec_deg',2.98502566495316168371e+00,1.10440867079547644369e-01,3.04253012060521944859e-02,NULL);
INSERT INTO "centroid_features" VALUES(17,1,'ra_deg',4.02537263002584566606e+00,9.39748298521703717689e-02,3.04666389899207641633e-02,NULL);
INSERT INTO "centroid_features" VALUES(17,1,'redshift',5.03943952941614745077e-02,9.47817798458473271053e-04,2.23404561548660128816e-04,NULL);
INSERT INTO "centroid_features" VALUES(17,2,'dec_deg',4.04103694481481134914e+00,1.12681344924288343034e-01,0.0306738982903396,NULL);
INSERT INTO "centroid_features" VALUES(17,2,'ra_deg',354.98046133045,6.88513795434448766519e-02,3.0750348801009217553e-02,NULL);
INSERT INTO "centroid_features" VALUES(17,2,'redshift',7.96081294947170170495e-02,8.14549193227853771809e-04,2.35142667476741093956e-04,NULL);
INSERT INTO "centroid_features" VALUES(18,0,'dec_deg',-9.78084058017827939757e-01,0.0848132264196001,1.76116333984861345163e-02,NULL);
INSERT INTO "centroid_features" VALUES(18,0,'ra_deg',3.59882276155289559937e+02,8.48255857066955165635e-02,1.76141998287774950715e-02,NULL);
INSERT INTO "centroid_features" VALUES(18,0,'redshift',1.9902874550617420668e-02,9.61709939416274198903e-04,2.03929414129183411621e-04,NULL);
INSERT INTO "centroid_features" VALUES(18,1,'dec_deg',2.96365937370703669273e+00,1.02868231781206159736e-01,2.51510587609711025458e-02,NULL);
INSERT INTO "centroid_features" VALUES(18,1,'ra_deg',4.02417013692796210477e+00,1.0300599935175576427e-01,2.51847426320968292845e-02,NULL);
INSERT INTO "centroid_features" VALUES(18,1,'redshift',5.02253137070989494339e-02,1.06589703597567632582e-03,2.71068630409855354165e-04,NULL);
INSERT INTO "centroid_features" VALUES(19,0,'dec_deg',-9.71103651585376259625e-01,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(19,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(19,0,'redshift',1.99045833333333400949e-02,9.24614980583183913853e-04,1.88736242580181368903e-04,NULL);
INSERT INTO "centroid_features" VALUES(19,1,'dec_deg',2.99080247995940284866e+00,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(19,1,'ra_deg',4.033539573123,NULL,NULL,NULL);
INSERT INTO "centroid_features" VALUES(19,1,'redshift',5.02144444444444504327e-02,1.05082724959754104064e-03,2.47682358015343328204e-04,NULL);
CREATE TABLE centroids (
	run_id INTEGER NOT NULL, 
	cluster INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	ra_deg FLOAT, 
	dec_deg FLOAT, 
	x FLOAT, 
	y FLOAT, 
	weight FLOAT NOT NULL, 
	inertia FLOAT NOT NULL, 
	mean_distance FLOAT NOT NULL, 
	balance_offset FLOAT, 
	PRIMARY KEY (run_id, cluster), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "centroids" VALUES(1,0,12,NULL,NULL,NULL,NULL,12.0,2.90569691666666685136e+00,4.4524840601785925509e-01,NULL);
INSERT INTO "centroids" VALUES(1,1,8,NULL,NULL,NULL,NULL,8.0,2.4004529999999970613e+00,4.56926630419307144848e-01,NULL);
INSERT INTO "centroids" VALUES(2,0,24,3.5988499135236031634e+02,-9.71103651585376703714e-01,-2.94229861990791707881e-01,-2.43274783592314891578e+00,24.0,3.48141447524154823423e-01,1.05351138373892441735e-01,NULL);
INSERT INTO "centroids" VALUES(2,1,18,4.033539573123,2.99080247995940240457e+00,3.84870574366569950797e+00,1.5330866032339145466e+00,18.0,3.76282819757817521555e-01,1.33210877007876482558e-01,NULL);
INSERT INTO "centroids" VALUES(2,2,12,3.54978305040494490196e+02,4.02294782393810823606e+00,-5.18757995867456855876e+00,2.56954082481699,12.0,2.04987009508311918137e-01,1.24988899320930171854e-01,NULL);
INSERT INTO "centroids" VALUES(3,0,24,3.5988499135236031634e+02,-9.71103651585376703714e-01,-2.94229861990791707881e-01,-2.43274783592314891578e+00,24.0,3.48141447524154823423e-01,1.05351138373892441735e-01,NULL);
INSERT INTO "centroids" VALUES(3,1,18,4.033539573123,2.99080247995940240457e+00,3.84870574366569950797e+00,1.5330866032339145466e+00,18.0,3.76282819757817521555e-01,1.33210877007876482558e-01,NULL);
INSERT INTO "centroids" VALUES(3,2,12,3.54978305040494490196e+02,4.02294782393810823606e+00,-5.18757995867456855876e+00,2.56954082481699,12.0,2.04987009508311918137e-01,1.24988899320930171854e-01,NULL);
INSERT INTO "centroids" VALUES(4,0,24,3.5988499135236031634e+02,-9.71103651585376703714e-01,-2.94229861990791707881e-01,-2.43274783592314891578e+00,24.0,3.48141447524154823423e-01,1.05351138373892441735e-01,NULL);
INSERT INTO "centroids" VALUES(4,1,18,4.033539573123,2.99080247995940240457e+00,3.84870574366569950797e+00,1.5330866032339145466e+00,18.0,3.76282819757817521555e-01,1.33210877007876482558e-01,NULL);
INSERT INTO "centroids" VALUES(4,2,12,3.54978305040494490196e+02,4.02294782393810823606e+00,-5.18757995867456855876e+00,2.56954082481699,12.0,2.04987009508311918137e-01,1.24988899320930171854e-01,NULL);
INSERT INTO "centroids" VALUES(5,0,24,3.5988499135236031634e+02,-9.71103651585376925758e-01,-2.94229861990791707881e-01,-2.43274783592314891578e+00,24.0,3.48141447524154823423e-01,1.05351138373892441735e-01,NULL);
INSERT INTO "centroids" VALUES(5,1,18,4.033539573123,2.99080247995940240457e+00,3.84870574366569950797e+00,1.5330866032339145466e+00,18.0,3.76282819757817521555e-01,1.33210877007876482558e-01,NULL);
INSERT INTO "centroids" VALUES(5,2,12,3.54978305040494490196e+02,4.02294782393810823606e+00,-5.18757995867456855876e+00,2.56954082481699,12.0,2.04987009508311918137e-01,1.24988899320930171854e-01,NULL);
INSERT INTO "centroids" VALUES(6,0,24,3.5988499135236031634e+02,-9.71103651585376925758e-01,-2.94229861990791707881e-01,-2.43274783592314891578e+00,24.0,3.48141447524154823423e-01,1.05351138373892441735e-01,NULL);
INSERT INTO "centroids" VALUES(6,1,18,4.033539573123,2.99080247995940284866e+00,3.84870574366569950797e+00,1.53308660323391499069e+00,18.0,3.76282819757817521555e-01,1.33210877007876565825e-01,NULL);
INSERT INTO "centroids" VALUES(6,2,12,3.54978305040494490196e+02,4.02294782393810823606e+00,-5.18757995867456855876e+00,2.56954082481699,12.0,2.04987009508311918137e-01,1.24988899320930171854e-01,NULL);
INSERT INTO "centroids" VALUES(7,0,24,3.5988499135236031634e+02,-9.71103651585376925758e-01,-2.94229861990791707881e-01,-2.43274783592314891578e+00,24.0,3.48141447524154823423e-01,1.05351138373892441735e-01,NULL);
INSERT INTO "centroids" VALUES(7,1,18,4.033539573123,2.99080247995940284866e+00,3.84870574366569950797e+00,1.53308660323391499069e+00,18.0,3.76282819757817521555e-01,1.33210877007876565825e-01,NULL);
INSERT INTO "centroids" VALUES(7,2,12,3.54978305040494490196e+02,4.02294782393810823606e+00,-5.18757995867456855876e+00,2.56954082481699,12.0,2.04987009508311918137e-01,1.24988899320930171854e-01,NULL);
INSERT INTO "centroids" VALUES(8,0,24,3.5988499135236031634e+02,-9.71103651585376703714e-01,-2.94229861990791707881e-01,-2.43274783592314891578e+00,24.0,3.48141447524154823423e-01,1.05351138373892441735e-01,NULL);
INSERT INTO "centroids" VALUES(8,1,18,4.033539573123,2.99080247995940240457e+00,3.84870574366569950797e+00,1.5330866032339145466e+00,18.0,3.76282819757817521555e-01,1.33210877007876482558e-01,NULL);
INSERT INTO "centroids" VALUES(8,2,12,3.54978305040494490196e+02,4.02294782393810823606e+00,-5.18757995867456855876e+00,2.56954082481699,12.0,2.04987009508311918137e-01,1.24988899320930171854e-01,NULL);
INSERT INTO "centroids" VALUES(9,0,24,3.59884854166965112648e+02,-9.71442722703978245313e-01,-2.94367047114111046735e-01,-2.43308682123372621575e+00,3.83300000000000053992e+01,0.572184659722164,1.07399125581122731332e-01,NULL);
INSERT INTO "centroids" VALUES(9,1,18,4.03065519813405881421e+00,2.9894120556942613831e+00,3.84583093119107211066e+00,1.53168928566345963204e+00,27.33,5.93899937303219327411e-01,1.35411549841833761531e-01,NULL);
INSERT INTO "centroids" VALUES(9,2,12,3.5498076006509523949e+02,4.02081910813300602569e+00,-5.1851443122751019743e+00,2.56740230822702741875e+00,17.41,2.88523733477082156007e-01,1.23095073768716617435e-01,NULL);
INSERT INTO "centroids" VALUES(10,0,20,3.59891737747125432626e+02,-9.63391453340249115377e-01,-2.87483180447750785724e-01,-2.425037856248898116e+00,20.0,2.77875378230237501941e-01,1.04543765535937430155e-01,NULL);
INSERT INTO "centroids" VALUES(10,1,15,4.02445469355768636887e+00,2.99211271286301760952e+00,3.8396335695614682848e+00,1.5343778233992322324e+00,15.0,3.09004128565859959021e-01,1.31211711121519331024e-01,NULL);
INSERT INTO "centroids" VALUES(11,0,24,3.59884990985853619343e+02,-9.71100837729777177642e-01,-2.94230228617781586208e-01,-2.43274502266441272624e+00,24.0,3.48146372871842524343e-01,1.05352163473127424797e-01,NULL);
INSERT INTO "centroids" VALUES(11,1,18,4.03353294132092,2.9908002753923450534e+00,3.84869913082264636372e+00,1.53308438327904728026e+00,18.0,3.76337947602679967484e-01,1.33222778718924739216e-01,NULL);
INSERT INTO "centroids" VALUES(11,2,12,3.54978313400575700591e+02,4.02294513392131225515e+00,-5.18757164017704752723e+00,2.56953810492423917466e+00,12.0,2.05144074430472250769e-01,1.25034538597830258144e-01,NULL);
INSERT INTO "centroids" VALUES(12,0,24,3.5988499135236031634e+02,-9.71103651585376259625e-01,-2.94229861990791707881e-01,-2.4327478359231480276e+00,24.0,6.60953460424687638807e-02,4.78282758042441469292e-02,NULL);
INSERT INTO "centroids" VALUES(12,1,18,4.03353957312299904458e+00,2.99080247995940240457e+00,3.84870574366569906388e+00,1.5330866032339145466e+00,18.0,7.88877739130249278076e-02,6.00938072446659185543e-02,NULL);
INSERT INTO "centroids" VALUES(12,2,12,3.54978305040494490196e+02,4.02294782393810912424e+00,-5.18757995867456944694e+00,2.56954082481699108697e+00,12.0,4.429235636292636058e-02,5.66299590684941622775e-02,NULL);
INSERT INTO "centroids" VALUES(13,0,20,3.59876550016048838646e+02,-9.64474589191562259316e-01,-3.02672080153243372446e-01,-2.42611958533370897228e+00,20.0,2.81345326596352696135e-01,1.03062300159942332733e-01,NULL);
INSERT INTO "centroids" VALUES(13,1,18,4.033539573123,2.99080247995940240457e+00,3.84870574366569950797e+00,1.5330866032339145466e+00,18.0,3.76282819757817521555e-01,1.33210877007876482558e-01,NULL);
INSERT INTO "centroids" VALUES(13,2,11,3.54974868663544953053e+02,4.03035692086793151389e+00,-5.19096539447042637505e+00,2.57696706441843303991e+00,11.0,1.96189887162418113986e-01,1.27014740052550201276e-01,NULL);
INSERT INTO "centroids" VALUES(14,0,22,3.59887567395932137523e+02,-9.76391989232109236418e-01,-2.91653444783328275047e-01,-2.43803519244621069717e+00,22.0,2.4372659143699393347e-01,9.41086366297773369016e-02,NULL);
INSERT INTO "centroids" VALUES(14,1,16,4.02238442151638331267e+00,3.01167672629618499158e+00,3.83750716512231,1.55394653018286144074e+00,16.0,2.84720831766836379728e-01,1.23740331468199432629e-01,NULL);
INSERT INTO "centroids" VALUES(14,2,11,3.54988527888161797818e+02,4.03777432838550431881e+00,-5.17731086148441210781e+00,2.58434469882698403253e+00,11.0,1.62243420581395958457e-01,1.16422713094887081419e-01,NULL);
INSERT INTO "centroids" VALUES(15,0,18,3.59912896679893094635e+02,-9.79066976255288379249e-01,-2.66322099916422805332e-01,-2.44071141503164046326e+00,18.0,2.30111527663729775738e-01,9.94389372409184291168e-02,2.18072559254896241047e+01);
INSERT INTO "centroids" VALUES(15,1,18,4.03356369696121941359e+00,2.9908198999667221507e+00,3.84872976974489766632e+00,1.53310408366093153809e+00,18.0,3.76282835666742143665e-01,1.33213050122734544267e-01,1.09036279627448191571e+01);
INSERT INTO "centroids" VALUES(15,2,18,3.56588018031831211363e+02,2.36853107404478402386e+00,-3.58763446041995,9.0999754401093180256e-01,18.0,1.91914375884065123043e+02,3.07812731102384651293e+00,0.0);
INSERT INTO "centroids" VALUES(16,0,24,3.5988499135236031634e+02,-9.71103651585376259625e-01,-2.94229861990791707881e-01,-2.4327478359231480276e+00,24.0,3.96058910336285485698e-01,1.16897884605776533617e-01,NULL);
INSERT INTO "centroids" VALUES(16,1,18,4.03353957312299904458e+00,2.99080247995940240457e+00,3.84870574366569906388e+00,1.5330866032339145466e+00,18.0,3.45487110444444522894e-01,1.19189543490578780948e-01,NULL);
INSERT INTO "centroids" VALUES(16,2,12,3.54978305040494490196e+02,4.02294782393810912424e+00,-5.18757995867456944694e+00,2.56954082481699108697e+00,12.0,1.33382739977331937764e-01,9.51997565883703350531e-02,NULL);
INSERT INTO "centroids" VALUES(17,0,24,3.59878638798905512883e+02,-9.8126263956619919071e-01,-3.00582572396716429796e-01,-2.4429040684529055305e+00,24.0,3.51586598115516846263e-01,1.04946538952044962633e-01,NULL);
INSERT INTO "centroids" VALUES(17,1,18,4.02537263002584566606e+00,2.98502566495316168371e+00,3.84057146460427834e+00,1.52728942121671829035e+00,18.0,3.78080821912249398497e-01,1.32862276691508268688e-01,NULL);
INSERT INTO "centroids" VALUES(17,2,12,354.98046133045,4.04103694481481134914e+00,-5.18533355975375087609e+00,2.58763665738327,12.0,2.08969113829490460432e-01,1.24338677770653285858e-01,NULL);
INSERT INTO "centroids" VALUES(18,0,24,3.59882276155289559937e+02,-9.78084058017827939757e-01,-2.96945041268341425322e-01,-2.4397264793773434377e+00,24.0,3.49487754217099266806e-01,1.05045031237695707382e-01,NULL);
INSERT INTO "centroids" VALUES(18,1,18,4.02417013692796210477e+00,2.96365937370703669273e+00,3.83943615041539265675e+00,1.50591045168460624381e+00,18.0,3.91120131371189172497e-01,1.33608790601092042304e-01,NULL);
INSERT INTO "centroids" VALUES(19,0,24,3.5988499135236031634e+02,-9.71103651585376259625e-01,-2.94229861990791707881e-01,-2.4327478359231480276e+00,24.0,3.48141447524154823423e-01,1.0535113837389246949e-01,NULL);
INSERT INTO "centroids" VALUES(19,1,18,4.033539573123,2.99080247995940284866e+00,3.84870574366569950797e+00,1.53308660323391499069e+00,18.0,3.76282819757817521555e-01,1.33210877007876565825e-01,NULL);
CREATE TABLE "cluster_names" (
	run_id INTEGER NOT NULL, 
	cluster INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	separation_deg FLOAT, 
	source TEXT NOT NULL, 
	entry JSON, 
	entry_units JSON, 
	PRIMARY KEY (run_id, cluster), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "cluster_names" VALUES(17,0,'Home',2.84122014771783469588e-02,'table','{"ra_deg": 359.9, "dec_deg": -1.0}','{"ra_deg": "deg", "dec_deg": "deg"}');
INSERT INTO "cluster_names" VALUES(19,0,'Home',3.25605867266248044655e-02,'table','{"ra_deg": 359.9, "dec_deg": -1.0}','{"ra_deg": "deg", "dec_deg": "deg"}');
CREATE TABLE cluster_stability (
	run_id INTEGER NOT NULL, 
	n_resamples INTEGER NOT NULL, 
	cluster INTEGER NOT NULL, 
	jaccard FLOAT, 
	PRIMARY KEY (run_id, n_resamples, cluster), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "cluster_stability" VALUES(2,3,0,1.0);
INSERT INTO "cluster_stability" VALUES(2,3,1,1.0);
INSERT INTO "cluster_stability" VALUES(2,3,2,1.0);
CREATE TABLE cluster_stats (
	run_id INTEGER NOT NULL, 
	cluster INTEGER NOT NULL, 
	median_radius_deg FLOAT, 
	density_contrast FLOAT, significance FLOAT, expected_members FLOAT, n_velocities INTEGER, velocity_kms FLOAT, velocity_error_kms FLOAT, dispersion_kms FLOAT, dispersion_error_kms FLOAT, reliability FLOAT, peak_contrast FLOAT, distance_pc FLOAT, distance_error_pc FLOAT, parallax_offset_mas FLOAT, parallax_floor_mas FLOAT, radius_pc FLOAT, core_radius_pc FLOAT, core_radius_error_pc FLOAT, tidal_radius_pc FLOAT, tidal_radius_error_pc FLOAT, tangential_dispersion_kms FLOAT, tangential_dispersion_error_kms FLOAT, tangential_dispersion_limit_kms FLOAT, dispersion_limit_kms FLOAT, radius_mpc FLOAT, r200_mpc FLOAT, r200_error_mpc FLOAT, m200_msun FLOAT, m200_error_msun FLOAT, implied_dispersion_kms FLOAT, no_center BOOLEAN, cut_by_edge BOOLEAN, whole_sample BOOLEAN, mass_from_richness BOOLEAN, 
	PRIMARY KEY (run_id, cluster), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "cluster_stats" VALUES(2,0,9.66582569830530119459e-02,3.91670384928538197746e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.4571740815488101739e-01,6.27620209202892076483e-01,9.30321071289318402008e-02,2.68150328196348281244e+13,1.19243722685910371098e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(2,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099491787e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.04862686507685842762e-01,6.19644626176414470286e-01,1.08782399663559806168e-01,2.65757234410441445303e+13,1.39965918201419140627e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(2,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316643581e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.81881149244587536628e-01,4.86398239580325408848e-01,1.10485700228393643462e-01,1.3233581032292244141e+13,9.01805155469032617213e+12,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(3,0,9.66582569830530119459e-02,3.91670384928538197746e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.4571740815488101739e-01,6.27620209202892076483e-01,9.30321071289318402008e-02,2.68150328196348281244e+13,1.19243722685910371098e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(3,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099491787e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.04862686507685842762e-01,6.19644626176414470286e-01,1.08782399663559806168e-01,2.65757234410441445303e+13,1.39965918201419140627e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(3,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316643581e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.81881149244587536628e-01,4.86398239580325408848e-01,1.10485700228393643462e-01,1.3233581032292244141e+13,9.01805155469032617213e+12,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(4,0,9.66582569830530119459e-02,3.91670384928538197746e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.4571740815488101739e-01,6.27620209202892076483e-01,9.30321071289318402008e-02,2.68150328196348281244e+13,1.19243722685910371098e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(4,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099491787e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.04862686507685842762e-01,6.19644626176414470286e-01,1.08782399663559806168e-01,2.65757234410441445303e+13,1.39965918201419140627e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(4,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316643581e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.81881149244587536628e-01,4.86398239580325408848e-01,1.10485700228393643462e-01,1.3233581032292244141e+13,9.01805155469032617213e+12,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(5,0,9.66582569830530397014e-02,3.91670384928538055646e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.45717408154881072901e-01,6.27620209202892076483e-01,9.30321071289318402008e-02,2.68150328196348281244e+13,1.19243722685910371098e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(5,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099491787e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.04862686507685842762e-01,6.19644626176414470286e-01,1.08782399663559806168e-01,2.65757234410441445303e+13,1.39965918201419140627e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(5,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316643581e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.81881149244587536628e-01,4.86398239580325408848e-01,1.10485700228393643462e-01,1.3233581032292244141e+13,9.01805155469032617213e+12,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(6,0,9.66582569830530397014e-02,3.91670384928538055646e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.45717408154881072901e-01,6.27620209202892076483e-01,9.30321071289318402008e-02,2.68150328196348281244e+13,1.19243722685910371098e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(6,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099491787e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.04862686507685842762e-01,6.19644626176414470286e-01,1.08782399663559806168e-01,2.65757234410441445303e+13,1.39965918201419140627e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(6,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316643581e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.81881149244587536628e-01,4.86398239580325408848e-01,1.10485700228393643462e-01,1.3233581032292244141e+13,9.01805155469032617213e+12,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(7,0,9.66582569830530397014e-02,3.91670384928538055646e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.45717408154881072901e-01,6.27620209202892076483e-01,9.30321071289318402008e-02,2.68150328196348281244e+13,1.19243722685910371098e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(7,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099491787e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.04862686507685842762e-01,6.19644626176414470286e-01,1.08782399663559806168e-01,2.65757234410441445303e+13,1.39965918201419140627e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(7,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316643581e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.81881149244587536628e-01,4.86398239580325408848e-01,1.10485700228393643462e-01,1.3233581032292244141e+13,9.01805155469032617213e+12,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(8,0,9.66582569830530119459e-02,3.91670384928538197746e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.4571740815488101739e-01,6.27620209202892076483e-01,9.30321071289318402008e-02,2.68150328196348281244e+13,1.19243722685910371098e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(8,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099491787e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.04862686507685842762e-01,6.19644626176414470286e-01,1.08782399663559806168e-01,2.65757234410441445303e+13,1.39965918201419140627e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(8,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316643581e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.81881149244587536628e-01,4.86398239580325408848e-01,1.10485700228393643462e-01,1.3233581032292244141e+13,9.01805155469032617213e+12,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(9,0,9.66909678787056803273e-02,3.91405422881672748758e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.45766721551187861116e-01,6.27620209202892076483e-01,9.30321071289318402008e-02,2.68150328196348281244e+13,1.19243722685910371098e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(9,1,1.35885444879520700389e-01,1.48632628480543012012e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099491787e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0.497952543766834,6.19644626176414470286e-01,1.08782399663559806168e-01,2.65757234410441445303e+13,1.39965918201419140627e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(9,2,1.2224303037554894169e-01,1.22439209802461359546e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316643581e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.84248890770747242306e-01,4.86398239580325408848e-01,1.10485700228393643462e-01,1.3233581032292244141e+13,9.01805155469032617213e+12,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(10,0,9.19572514819098629779e-02,2.65962082139582527422e+01,NULL,NULL,20,5.99895679434681096614e+03,6.01594019157830217636e+01,2.33426088840957504546e+02,4.20182306516351715668e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.38855025946864024666e-01,5.41158455671417404353e-01,8.92052013444560726318e-02,1.7189951620480693359e+13,8.50083600839556054705e+12,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(10,1,1.35893396402861493799e-01,9.13390218101774564729e+00,NULL,NULL,15,1.51218580527921640172e+04,7.77145866845496300365e+01,2.47748051579047285026e+02,5.31457434445983665236e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,4.9863812757142983445e-01,0.563136439255849,1.10623967712791579365e-01,1.99493173113137617184e+13,1.17566853090980449219e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(11,0,0.0966577854972232,3.91674205985143046859e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0.145716697365185,6.27620209202892076483e-01,9.30321071289318402008e-02,2.68150328196348281244e+13,1.19243722685910371098e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(11,1,1.37766806325330143367e-01,1.44600856188920516847e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099491787e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.04846797367845323556e-01,6.19644626176414470286e-01,1.08782399663559806168e-01,2.65757234410441445303e+13,1.39965918201419140627e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(11,2,1.21822890648950049596e-01,1.23285196243644605833e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316643581e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.81897180894030063846e-01,4.86398239580325408848e-01,1.10485700228393643462e-01,1.3233581032292244141e+13,9.01805155469032617213e+12,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(12,0,9.66582569830529425569e-02,3.9167038492853862408e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.45717408154880934123e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(12,1,1.37771142286382541897e-01,1.44591754523079742966e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.04862686507683844361e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(12,2,1.21820026548713974956e-01,1.23290993404531192825e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.8188114924458909094e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(13,0,9.26573919061520479001e-02,3.94392074373339553963e+01,NULL,NULL,20,5.9920250269423859209e+03,7.51471550451683754099e+01,2.91587076524637780041e+02,52.4875908142212,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.39754498315299124922e-01,6.63449789264030531654e-01,1.09363849743059071695e-01,3.16749485980589335926e+13,1.56640082270882050781e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(13,1,1.37771142286383069253e-01,1.60551531429413572027e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099491787e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.04862686507685842762e-01,6.19644626176414470286e-01,1.08782399663559806168e-01,2.65757234410441445303e+13,1.39965918201419140627e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(13,2,1.27135015101459553088e-01,1.15218112213371739473e+01,NULL,NULL,11,23874.514189406,82.6028260741355,2.1167062110492608439e+02,5.57286802363637860917e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,7.11544683010851164439e-01,4.80526764488545754527e-01,1.15854556176584536086e-01,1.27599642029893808588e+13,9.22924651953499414029e+12,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(14,0,8.72025510635748152266e-02,4.41114860650008964179e+01,NULL,NULL,22,5.96546021762009513614e+03,6.84593118110086749092e+01,2.80348146812436937128e+02,4.7719788182710125568e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.30958011697208831503e-01,6.40020666297201223926e-01,9.976361481028474254e-02,2.84339407217091640631e+13,1.32964739690850234374e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(14,1,1.34038893565359029658e-01,1.35783138194987476057e+01,NULL,NULL,16,1.51162408293435546503e+04,8.74804992903238201086e+01,2.8974162230519829109e+02,5.96963464364198159728e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,4.91661626072775137519e-01,6.49963954143068400881e-01,1.22631911647750113658e-01,3.06723447019388945305e+13,1.73613086150753925785e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(14,2,1.15756035162786652392e-01,1.25167870999290968829e+01,NULL,NULL,11,2.38564423920549379537e+04,90.0365864383172,230.732594017832,6.07473199870875149022e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.47414501052502866507e-01,5.20024900639986742412e-01,1.25377520081619203695e-01,1.6171219118153757812e+13,1.16965976854302441403e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(15,0,0.0853477420988005,3.76769567638552516086e+01,NULL,NULL,18,5.9825899349219189391e+03,7.31515318659194093689e+01,2.67238188404830395933e+02,5.12315038744362638567e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.28531627739808779198e-01,0.612541211658428,1.07535351848686108744e-01,2.49278401057945312498e+13,1.31287038598434863286e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(15,1,1.37787364808926449111e-01,1.44557709259891247204e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099491787e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.04922133981062670748e-01,6.19644626176414470286e-01,1.08782399663559806168e-01,2.65757234410441445303e+13,1.39965918201419140627e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(15,2,2.38927642857414168631e+00,5.34173793704410093674e-01,NULL,NULL,18,2.38252109575589129226e+04,9.46386871253371708689e+01,3.26673284000018611557e+02,6.26256438678180558108e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.33471707034694819782e+01,7.15038763437740643169e-01,1.25529423242471072086e-01,4.20352406064089218753e+13,2.21386298715277578122e+13,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(16,0,9.66582569830529425569e-02,3.9167038492853862408e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.45717408154880934123e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(16,1,1.37771142286382541897e-01,1.44591754523079742966e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.04862686507683844361e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(16,2,1.21820026548713974956e-01,1.23290993404531192825e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.8188114924458909094e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(17,0,8.89207534058272658361e-02,3.8553335839605296087e+01,1.3234449644675173374e+01,2.39999492428609109131e+01,24,5.9884092272597090412e+03,5.92256462757672181868e+01,2.84462423769768122392e+02,3.84589832998746956604e+01,NULL,6.47239000154686346631e+06,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.34039587594936226988e-01,6.48593078610804174566e-01,0.0803012978279721,2.95940003459169765622e+13,1.09919611266369843748e+13,NULL,0,0,0,0);
INSERT INTO "cluster_stats" VALUES(17,1,1.41849059545109373869e-01,1.56373743647583012266e+01,1.16374447495363853022e+01,1.79998592114203894709e+01,18,15107.8596346603,66.9750026350851,2.70516130711492337464e+02,4.18496076790494413426e+01,NULL,1.91026274478917457164e+07,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.20038571985291242505e-01,6.10365004972780567094e-01,8.64699506872246143052e-02,2.54001405597077773443e+13,1.07952563650554570308e+13,NULL,0,0,0,0);
INSERT INTO "cluster_stats" VALUES(17,2,1.16765224163212777419e-01,1.33919436715123136845e+01,8.83721021535186501694e+00,1.19998684259147587734e+01,12,2.38659168180035121623e+04,7.04939982635288657757e+01,2.26189205257267531121e+02,4.2229555381009795667e+01,NULL,1.14973929956895392387e+06,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.53294006790012149465e-01,5.1063175571474483938e-01,8.73031302497923183958e-02,1.53111434311313535159e+13,7.85327626581086621088e+12,NULL,0,0,0,0);
INSERT INTO "cluster_stats" VALUES(18,0,9.74114731915107501247e-02,3.85636766381886104682e+01,7.77423613571398,2.31914496379822381304e+01,24,5.9667316827952417953e+03,6.11365003202878227756e+01,2.82687100717968462513e+02,4.10512792156570114352e+01,9.99999539645209156724e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.46319870283320913051e-01,6.44907497318989775259e-01,8.57621165710320404462e-02,2.90903598614532421864e+13,1.16056217856180351566e+13,NULL,NULL,0,0,0);
INSERT INTO "cluster_stats" VALUES(18,1,1.26541086431733257322e-01,17.139450289302,8.05021521062318790029e+00,1.67282305653930443156e+01,18,1.50571702500722858527e+04,8.12643309972640821587e+01,3.04266035315905810417e+02,5.4205646424182916121e+01,9.99999701235082749661e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,4.62454113448692305521e-01,6.79804731051093846794e-01,1.10905375534803438131e-01,3.50871202917337734377e+13,1.71726530045158652347e+13,NULL,NULL,0,0,0);
INSERT INTO "cluster_stats" VALUES(19,0,9.66582569830529425569e-02,3.9167038492853862408e+01,NULL,NULL,24,5.96724396296583472565e+03,5.65817020767968301706e+01,2.71782872890630699202e+02,3.67445769099481722719e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.45200642351223763171e-01,6.22088924096251716377e-01,7.70195535321830521136e-02,2.61104845082555625003e+13,9.69805657088185351592e+12,NULL,NULL,NULL,NULL,0);
INSERT INTO "cluster_stats" VALUES(19,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.50539117271044451621e+04,7.42533029126557693206e+01,2.99967388333603480529e+02,46.4051164714265,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.03392778645417759975e-01,6.71007967316251563438e-01,9.50597928576844136694e-02,3.37422140399946874993e+13,1.43404908738876953121e+13,NULL,NULL,NULL,NULL,0);
CREATE TABLE ingests (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	catalog_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	origin JSON NOT NULL, 
	created_at TEXT NOT NULL, left_out JSON, 
	FOREIGN KEY(catalog_id) REFERENCES catalogs (id) ON DELETE CASCADE
);
INSERT INTO "ingests" VALUES(1,1,'plain','{"files": ["plain.csv"], "paths": ["/synthetic/plain.csv"], "options": {"plain": true}}','2027-01-03T02:59:45Z',NULL);
INSERT INTO "ingests" VALUES(2,2,'sky','{"files": ["sky.csv"], "names_from": "name", "paths": ["/synthetic/sky.csv"], "options": {}}','2027-01-03T02:59:45Z',NULL);
CREATE TABLE inputs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	catalog_id INTEGER, 
	run_id INTEGER, 
	path TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	FOREIGN KEY(catalog_id) REFERENCES catalogs (id) ON DELETE CASCADE, 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "inputs" VALUES(1,1,NULL,'plain.csv','272:0a344a9067a14d51b92e06c5b4969bc92840ec4efb369ec49b75dd91cbfa9fac');
INSERT INTO "inputs" VALUES(2,2,NULL,'sky.csv','3348:d29728103018f06efe24e4ea5f152ad6dc1f51837476d726e51ca57d64368e75');
CREATE TABLE iteration_centroids (
	run_id INTEGER NOT NULL, 
	iteration INTEGER NOT NULL, 
	cluster INTEGER NOT NULL, 
	feature TEXT NOT NULL, 
	value FLOAT NOT NULL, 
	PRIMARY KEY (run_id, iteration, cluster, feature), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "iteration_centroids" VALUES(1,0,0,'height',-0.442);
INSERT INTO "iteration_centroids" VALUES(1,0,0,'x',-0.21);
INSERT INTO "iteration_centroids" VALUES(1,0,1,'height',19.896);
INSERT INTO "iteration_centroids" VALUES(1,0,1,'x',10.389);
INSERT INTO "iteration_centroids" VALUES(1,1,0,'height',-2.33328439130403575418e-03);
INSERT INTO "iteration_centroids" VALUES(1,1,0,'x',-1.07249962175891111471e-01);
INSERT INTO "iteration_centroids" VALUES(1,1,1,'height',1.99472488657609652307e+01);
INSERT INTO "iteration_centroids" VALUES(1,1,1,'x',1.00512485140935918796e+01);
INSERT INTO "iteration_centroids" VALUES(1,2,0,'height',-2.33333333333333092438e-03);
INSERT INTO "iteration_centroids" VALUES(1,2,0,'x',-0.10725);
INSERT INTO "iteration_centroids" VALUES(1,2,1,'height',19.94725);
INSERT INTO "iteration_centroids" VALUES(1,2,1,'x',10.05125);
INSERT INTO "iteration_centroids" VALUES(2,0,0,'dec_deg',-9.89509999999999889652e-01);
INSERT INTO "iteration_centroids" VALUES(2,0,0,'ra_deg',359.964042);
INSERT INTO "iteration_centroids" VALUES(2,0,1,'dec_deg',2.8791680000000008377e+00);
INSERT INTO "iteration_centroids" VALUES(2,0,1,'ra_deg',4.03573800000000115772e+00);
INSERT INTO "iteration_centroids" VALUES(2,0,2,'dec_deg',4.10314499999999870993e+00);
INSERT INTO "iteration_centroids" VALUES(2,0,2,'ra_deg',355.024979);
INSERT INTO "iteration_centroids" VALUES(2,1,0,'dec_deg',-9.71103643985651743264e-01);
INSERT INTO "iteration_centroids" VALUES(2,1,0,'ra_deg',3.59884991343297372173e+02);
INSERT INTO "iteration_centroids" VALUES(2,1,1,'dec_deg',2.99080248366255663228e+00);
INSERT INTO "iteration_centroids" VALUES(2,1,1,'ra_deg',4.03353993170400659806e+00);
INSERT INTO "iteration_centroids" VALUES(2,1,2,'dec_deg',4.02294774550099809573e+00);
INSERT INTO "iteration_centroids" VALUES(2,1,2,'ra_deg',3.54978305530382101553e+02);
INSERT INTO "iteration_centroids" VALUES(2,2,0,'dec_deg',-9.71103651585376703714e-01);
INSERT INTO "iteration_centroids" VALUES(2,2,0,'ra_deg',3.5988499135236031634e+02);
INSERT INTO "iteration_centroids" VALUES(2,2,1,'dec_deg',2.99080247995940240457e+00);
INSERT INTO "iteration_centroids" VALUES(2,2,1,'ra_deg',4.033539573123);
INSERT INTO "iteration_centroids" VALUES(2,2,2,'dec_deg',4.02294782393810823606e+00);
INSERT INTO "iteration_centroids" VALUES(2,2,2,'ra_deg',3.54978305040494490196e+02);
INSERT INTO "iteration_centroids" VALUES(3,0,0,'dec_deg',-9.89509999999999889652e-01);
INSERT INTO "iteration_centroids" VALUES(3,0,0,'ra_deg',359.964042);
INSERT INTO "iteration_centroids" VALUES(3,0,1,'dec_deg',2.8791680000000008377e+00);
INSERT INTO "iteration_centroids" VALUES(3,0,1,'ra_deg',4.03573800000000115772e+00);
INSERT INTO "iteration_centroids" VALUES(3,0,2,'dec_deg',4.10314499999999870993e+00);
INSERT INTO "iteration_centroids" VALUES(3,0,2,'ra_deg',355.024979);
INSERT INTO "iteration_centroids" VALUES(3,1,0,'dec_deg',-9.71103643985651743264e-01);
INSERT INTO "iteration_centroids" VALUES(3,1,0,'ra_deg',3.59884991343297372173e+02);
INSERT INTO "iteration_centroids" VALUES(3,1,1,'dec_deg',2.99080248366255663228e+00);
INSERT INTO "iteration_centroids" VALUES(3,1,1,'ra_deg',4.03353993170400659806e+00);
INSERT INTO "iteration_centroids" VALUES(3,1,2,'dec_deg',4.02294774550099809573e+00);
INSERT INTO "iteration_centroids" VALUES(3,1,2,'ra_deg',3.54978305530382101553e+02);
INSERT INTO "iteration_centroids" VALUES(3,2,0,'dec_deg',-9.71103651585376703714e-01);
INSERT INTO "iteration_centroids" VALUES(3,2,0,'ra_deg',3.5988499135236031634e+02);
INSERT INTO "iteration_centroids" VALUES(3,2,1,'dec_deg',2.99080247995940240457e+00);
INSERT INTO "iteration_centroids" VALUES(3,2,1,'ra_deg',4.033539573123);
INSERT INTO "iteration_centroids" VALUES(3,2,2,'dec_deg',4.02294782393810823606e+00);
INSERT INTO "iteration_centroids" VALUES(3,2,2,'ra_deg',3.54978305040494490196e+02);
INSERT INTO "iteration_centroids" VALUES(4,0,0,'dec_deg',-9.21868999999999827466e-01);
INSERT INTO "iteration_centroids" VALUES(4,0,0,'ra_deg',0.034588);
INSERT INTO "iteration_centroids" VALUES(4,0,1,'dec_deg',2.938209);
INSERT INTO "iteration_centroids" VALUES(4,0,1,'ra_deg',4.100396);
INSERT INTO "iteration_centroids" VALUES(4,0,2,'dec_deg',3.94144700000000103301e+00);
INSERT INTO "iteration_centroids" VALUES(4,0,2,'ra_deg',355.016101);
INSERT INTO "iteration_centroids" VALUES(4,1,0,'dec_deg',-9.71103651585376703714e-01);
INSERT INTO "iteration_centroids" VALUES(4,1,0,'ra_deg',3.5988499135236031634e+02);
INSERT INTO "iteration_centroids" VALUES(4,1,1,'dec_deg',2.99080247995940240457e+00);
INSERT INTO "iteration_centroids" VALUES(4,1,1,'ra_deg',4.033539573123);
INSERT INTO "iteration_centroids" VALUES(4,1,2,'dec_deg',4.02294782393810823606e+00);
INSERT INTO "iteration_centroids" VALUES(4,1,2,'ra_deg',3.54978305040494490196e+02);
INSERT INTO "iteration_centroids" VALUES(5,0,0,'dec_deg',2.77964900000000048052e+00);
INSERT INTO "iteration_centroids" VALUES(5,0,0,'ra_deg',4.0633350000000012514e+00);
INSERT INTO "iteration_centroids" VALUES(5,0,1,'dec_deg',3.03951199999999976952e+00);
INSERT INTO "iteration_centroids" VALUES(5,0,1,'ra_deg',3.871164);
INSERT INTO "iteration_centroids" VALUES(5,0,2,'dec_deg',4.062102);
INSERT INTO "iteration_centroids" VALUES(5,0,2,'ra_deg',354.928693);
INSERT INTO "iteration_centroids" VALUES(5,1,0,'dec_deg',-5.91677155318325390109e-03);
INSERT INTO "iteration_centroids" VALUES(5,1,0,'ra_deg',9.27920713502812355422e-01);
INSERT INTO "iteration_centroids" VALUES(5,1,1,'dec_deg',3.07084390588994482484e+00);
INSERT INTO "iteration_centroids" VALUES(5,1,1,'ra_deg',4.0110620635933180722e+00);
INSERT INTO "iteration_centroids" VALUES(5,1,2,'dec_deg',4.02294782393810823606e+00);
INSERT INTO "iteration_centroids" VALUES(5,1,2,'ra_deg',3.54978305040494490196e+02);
INSERT INTO "iteration_centroids" VALUES(5,2,0,'dec_deg',-9.71103651585376925758e-01);
INSERT INTO "iteration_centroids" VALUES(5,2,0,'ra_deg',3.5988499135236031634e+02);
INSERT INTO "iteration_centroids" VALUES(5,2,1,'dec_deg',2.99080247995940240457e+00);
INSERT INTO "iteration_centroids" VALUES(5,2,1,'ra_deg',4.033539573123);
INSERT INTO "iteration_centroids" VALUES(5,2,2,'dec_deg',4.02294782393810823606e+00);
INSERT INTO "iteration_centroids" VALUES(5,2,2,'ra_deg',3.54978305040494490196e+02);
INSERT INTO "iteration_centroids" VALUES(6,0,0,'dec_deg',-0.5);
INSERT INTO "iteration_centroids" VALUES(6,0,0,'ra_deg',360.4);
INSERT INTO "iteration_centroids" VALUES(6,0,1,'dec_deg',3.5);
INSERT INTO "iteration_centroids" VALUES(6,0,1,'ra_deg',4.5);
INSERT INTO "iteration_centroids" VALUES(6,0,2,'dec_deg',4.5);
INSERT INTO "iteration_centroids" VALUES(6,0,2,'ra_deg',355.5);
INSERT INTO "iteration_centroids" VALUES(6,1,0,'dec_deg',-9.71103651585376925758e-01);
INSERT INTO "iteration_centroids" VALUES(6,1,0,'ra_deg',3.5988499135236031634e+02);
INSERT INTO "iteration_centroids" VALUES(6,1,1,'dec_deg',2.99080247995940284866e+00);
INSERT INTO "iteration_centroids" VALUES(6,1,1,'ra_deg',4.033539573123);
INSERT INTO "iteration_centroids" VALUES(6,1,2,'dec_deg',4.02294782393810823606e+00);
INSERT INTO "iteration_centroids" VALUES(6,1,2,'ra_deg',3.54978305040494490196e+02);
INSERT INTO "iteration_centroids" VALUES(7,0,0,'dec_deg',-0.5);
INSERT INTO "iteration_centroids" VALUES(7,0,0,'ra_deg',360.4);
INSERT INTO "iteration_centroids" VALUES(7,0,1,'dec_deg',3.5);
INSERT INTO "iteration_centroids" VALUES(7,0,1,'ra_deg',4.5);
INSERT INTO "iteration_centroids" VALUES(7,0,2,'dec_deg',4.5);
INSERT INTO "iteration_centroids" VALUES(7,0,2,'ra_deg',355.5);
INSERT INTO "iteration_centroids" VALUES(7,1,0,'dec_deg',-9.71103651585376925758e-01);
INSERT INTO "iteration_centroids" VALUES(7,1,0,'ra_deg',3.5988499135236031634e+02);
INSERT INTO "iteration_centroids" VALUES(7,1,1,'dec_deg',2.99080247995940284866e+00);
INSERT INTO "iteration_centroids" VALUES(7,1,1,'ra_deg',4.033539573123);
INSERT INTO "iteration_centroids" VALUES(7,1,2,'dec_deg',4.02294782393810823606e+00);
INSERT INTO "iteration_centroids" VALUES(7,1,2,'ra_deg',3.54978305040494490196e+02);
INSERT INTO "iteration_centroids" VALUES(8,0,0,'dec_deg',-9.71103651585376703714e-01);
INSERT INTO "iteration_centroids" VALUES(8,0,0,'ra_deg',3.5988499135236031634e+02);
INSERT INTO "iteration_centroids" VALUES(8,0,1,'dec_deg',2.99080247995940240457e+00);
INSERT INTO "iteration_centroids" VALUES(8,0,1,'ra_deg',4.033539573123);
INSERT INTO "iteration_centroids" VALUES(8,0,2,'dec_deg',4.02294782393810823606e+00);
INSERT INTO "iteration_centroids" VALUES(8,0,2,'ra_deg',3.54978305040494490196e+02);
INSERT INTO "iteration_centroids" VALUES(8,1,0,'dec_deg',-9.71103651585376703714e-01);
INSERT INTO "iteration_centroids" VALUES(8,1,0,'ra_deg',3.5988499135236031634e+02);
INSERT INTO "iteration_centroids" VALUES(8,1,1,'dec_deg',2.99080247995940240457e+00);
INSERT INTO "iteration_centroids" VALUES(8,1,1,'ra_deg',4.033539573123);
INSERT INTO "iteration_centroids" VALUES(8,1,2,'dec_deg',4.02294782393810823606e+00);
INSERT INTO "iteration_centroids" VALUES(8,1,2,'ra_deg',3.54978305040494490196e+02);
INSERT INTO "iteration_centroids" VALUES(9,0,0,'dec_deg',-0.964849);
INSERT INTO "iteration_centroids" VALUES(9,0,0,'ra_deg',359.833481);
INSERT INTO "iteration_centroids" VALUES(9,0,1,'dec_deg',3.06960399999999955511e+00);
INSERT INTO "iteration_centroids" VALUES(9,0,1,'ra_deg',4.042986);
INSERT INTO "iteration_centroids" VALUES(9,0,2,'dec_deg',3.94144700000000103301e+00);
INSERT INTO "iteration_centroids" VALUES(9,0,2,'ra_deg',355.016101);
INSERT INTO "iteration_centroids" VALUES(9,1,0,'dec_deg',-9.71442274844372177788e-01);
INSERT INTO "iteration_centroids" VALUES(9,1,0,'ra_deg',3.59884854163335660354e+02);
INSERT INTO "iteration_centroids" VALUES(9,1,1,'dec_deg',2.98941205512545327138e+00);
INSERT INTO "iteration_centroids" VALUES(9,1,1,'ra_deg',4.03065539168929731772e+00);
INSERT INTO "iteration_centroids" VALUES(9,1,2,'dec_deg',4.0208190923667324057e+00);
INSERT INTO "iteration_centroids" VALUES(9,1,2,'ra_deg',3.54980759793069466923e+02);
INSERT INTO "iteration_centroids" VALUES(9,2,0,'dec_deg',-9.71442722703978245313e-01);
INSERT INTO "iteration_centroids" VALUES(9,2,0,'ra_deg',3.59884854166965112648e+02);
INSERT INTO "iteration_centroids" VALUES(9,2,1,'dec_deg',2.9894120556942613831e+00);
INSERT INTO "iteration_centroids" VALUES(9,2,1,'ra_deg',4.03065519813405881421e+00);
INSERT INTO "iteration_centroids" VALUES(9,2,2,'dec_deg',4.02081910813300602569e+00);
INSERT INTO "iteration_centroids" VALUES(9,2,2,'ra_deg',3.5498076006509523949e+02);
INSERT INTO "iteration_centroids" VALUES(10,0,0,'dec_deg',-0.964849);
INSERT INTO "iteration_centroids" VALUES(10,0,0,'ra_deg',359.833481);
INSERT INTO "iteration_centroids" VALUES(10,0,1,'dec_deg',3.06836900000000101229e+00);
INSERT INTO "iteration_centroids" VALUES(10,0,1,'ra_deg',4.00520300000000162299e+00);
INSERT INTO "iteration_centroids" VALUES(10,1,0,'dec_deg',-9.63391444120290429964e-01);
INSERT INTO "iteration_centroids" VALUES(10,1,0,'ra_deg',3.59891737741284771338e+02);
INSERT INTO "iteration_centroids" VALUES(10,1,1,'dec_deg',2.99211287269614301109e+00);
INSERT INTO "iteration_centroids" VALUES(10,1,1,'ra_deg',4.0244544739729120053e+00);
INSERT INTO "iteration_centroids" VALUES(10,2,0,'dec_deg',-9.63391453340249115377e-01);
INSERT INTO "iteration_centroids" VALUES(10,2,0,'ra_deg',3.59891737747125432626e+02);
INSERT INTO "iteration_centroids" VALUES(10,2,1,'dec_deg',2.99211271286301760952e+00);
INSERT INTO "iteration_centroids" VALUES(10,2,1,'ra_deg',4.02445469355768636887e+00);
INSERT INTO "iteration_centroids" VALUES(11,0,0,'x',-4.05141552536513793736e-01);
INSERT INTO "iteration_centroids" VALUES(11,0,0,'y',-2.31026757679788463661e+00);
INSERT INTO "iteration_centroids" VALUES(11,0,1,'x',3.81455389365232733211e+00);
INSERT INTO "iteration_centroids" VALUES(11,0,1,'y',1.60789224650098838687e+00);
INSERT INTO "iteration_centroids" VALUES(11,0,2,'x',-5.20960759942309792336e+00);
INSERT INTO "iteration_centroids" VALUES(11,0,2,'y',2.47304089556824635565e+00);
INSERT INTO "iteration_centroids" VALUES(11,1,0,'x',-2.94230235990061317341e-01);
INSERT INTO "iteration_centroids" VALUES(11,1,0,'y',-2.43274577460399843431e+00);
INSERT INTO "iteration_centroids" VALUES(11,1,1,'x',3.84869899193974340789e+00);
INSERT INTO "iteration_centroids" VALUES(11,1,1,'y',1.53308438136227);
INSERT INTO "iteration_centroids" VALUES(11,1,2,'x',-5.18757099457844);
INSERT INTO "iteration_centroids" VALUES(11,1,2,'y',2.56953801132926074046e+00);
INSERT INTO "iteration_centroids" VALUES(11,2,0,'x',-2.94230228617760602993e-01);
INSERT INTO "iteration_centroids" VALUES(11,2,0,'y',-2.43274502266441228215e+00);
INSERT INTO "iteration_centroids" VALUES(11,2,1,'x',3.84869913082265213688e+00);
INSERT INTO "iteration_centroids" VALUES(11,2,1,'y',1.53308438327904728026e+00);
INSERT INTO "iteration_centroids" VALUES(11,2,2,'x',-5.18757164017704575087e+00);
INSERT INTO "iteration_centroids" VALUES(11,2,2,'y',2.56953810492424);
INSERT INTO "iteration_centroids" VALUES(12,0,0,'redshift',0.02039);
INSERT INTO "iteration_centroids" VALUES(12,0,0,'y',-2.45115527200338378932e+00);
INSERT INTO "iteration_centroids" VALUES(12,0,1,'redshift',0.05042);
INSERT INTO "iteration_centroids" VALUES(12,0,1,'y',1.6746652592849531338e+00);
INSERT INTO "iteration_centroids" VALUES(12,0,2,'redshift',0.07971);
INSERT INTO "iteration_centroids" VALUES(12,0,2,'y',2.61002279024425298814e+00);
INSERT INTO "iteration_centroids" VALUES(12,1,0,'redshift',1.99045770862162109404e-02);
INSERT INTO "iteration_centroids" VALUES(12,1,0,'y',-2.43274561790618593093e+00);
INSERT INTO "iteration_centroids" VALUES(12,1,1,'redshift',5.02144443951381552748e-02);
INSERT INTO "iteration_centroids" VALUES(12,1,1,'y',1.5330843884300653368e+00);
INSERT INTO "iteration_centroids" VALUES(12,1,2,'redshift',0.0794783294712681);
INSERT INTO "iteration_centroids" VALUES(12,1,2,'y',2.56953793372657823823e+00);
INSERT INTO "iteration_centroids" VALUES(12,2,0,'redshift',1.9904583333333333156e-02);
INSERT INTO "iteration_centroids" VALUES(12,2,0,'y',-2.43274502266441228215e+00);
INSERT INTO "iteration_centroids" VALUES(12,2,1,'redshift',5.02144444444444434938e-02);
INSERT INTO "iteration_centroids" VALUES(12,2,1,'y',1.53308438327904705822e+00);
INSERT INTO "iteration_centroids" VALUES(12,2,2,'redshift',7.94783333333333313897e-02);
INSERT INTO "iteration_centroids" VALUES(12,2,2,'y',2.56953810492423961875e+00);
INSERT INTO "iteration_centroids" VALUES(13,0,0,'dec_deg',-1.02187899999999975975e+00);
INSERT INTO "iteration_centroids" VALUES(13,0,0,'ra_deg',359.667497);
INSERT INTO "iteration_centroids" VALUES(13,0,1,'dec_deg',3.06836900000000101229e+00);
INSERT INTO "iteration_centroids" VALUES(13,0,1,'ra_deg',4.00520300000000162299e+00);
INSERT INTO "iteration_centroids" VALUES(13,0,2,'dec_deg',4.10314499999999870993e+00);
INSERT INTO "iteration_centroids" VALUES(13,0,2,'ra_deg',355.024979);
INSERT INTO "iteration_centroids" VALUES(13,1,0,'dec_deg',-9.64475140710357115025e-01);
INSERT INTO "iteration_centroids" VALUES(13,1,0,'ra_deg',3.59876550011661208825e+02);
INSERT INTO "iteration_centroids" VALUES(13,1,1,'dec_deg',2.99080249010527765562e+00);
INSERT INTO "iteration_centroids" VALUES(13,1,1,'ra_deg',4.03353999101834581608e+00);
INSERT INTO "iteration_centroids" VALUES(13,1,2,'dec_deg',4.03035689718224698907e+00);
INSERT INTO "iteration_centroids" VALUES(13,1,2,'ra_deg',3.54974868581838620684e+02);
INSERT INTO "iteration_centroids" VALUES(13,2,0,'dec_deg',-9.64474589191562259316e-01);
INSERT INTO "iteration_centroids" VALUES(13,2,0,'ra_deg',3.59876550016048838646e+02);
INSERT INTO "iteration_centroids" VALUES(13,2,1,'dec_deg',2.99080247995940240457e+00);
INSERT INTO "iteration_centroids" VALUES(13,2,1,'ra_deg',4.033539573123);
INSERT INTO "iteration_centroids" VALUES(13,2,2,'dec_deg',4.03035692086793151389e+00);
INSERT INTO "iteration_centroids" VALUES(13,2,2,'ra_deg',3.54974868663544953053e+02);
INSERT INTO "iteration_centroids" VALUES(14,0,0,'dec_deg',-0.5);
INSERT INTO "iteration_centroids" VALUES(14,0,0,'ra_deg',360.4);
INSERT INTO "iteration_centroids" VALUES(14,0,1,'dec_deg',3.5);
INSERT INTO "iteration_centroids" VALUES(14,0,1,'ra_deg',4.5);
INSERT INTO "iteration_centroids" VALUES(14,0,2,'dec_deg',4.5);
INSERT INTO "iteration_centroids" VALUES(14,0,2,'ra_deg',355.5);
INSERT INTO "iteration_centroids" VALUES(14,1,0,'dec_deg',-9.56420433415840931523e-01);
INSERT INTO "iteration_centroids" VALUES(14,1,0,'ra_deg',3.5990320234701391655e+02);
INSERT INTO "iteration_centroids" VALUES(14,1,1,'dec_deg',3.00322325624866115489e+00);
INSERT INTO "iteration_centroids" VALUES(14,1,1,'ra_deg',4.03178655041459599317e+00);
INSERT INTO "iteration_centroids" VALUES(14,1,2,'dec_deg',4.03777432838550431881e+00);
INSERT INTO "iteration_centroids" VALUES(14,1,2,'ra_deg',3.54988527888161797818e+02);
INSERT INTO "iteration_centroids" VALUES(14,2,0,'dec_deg',-9.76391989232109236418e-01);
INSERT INTO "iteration_centroids" VALUES(14,2,0,'ra_deg',3.59887567395932137523e+02);
INSERT INTO "iteration_centroids" VALUES(14,2,1,'dec_deg',3.01167672629618499158e+00);
INSERT INTO "iteration_centroids" VALUES(14,2,1,'ra_deg',4.02238442151638331267e+00);
INSERT INTO "iteration_centroids" VALUES(14,2,2,'dec_deg',4.03777432838550431881e+00);
INSERT INTO "iteration_centroids" VALUES(14,2,2,'ra_deg',3.54988527888161797818e+02);
INSERT INTO "iteration_centroids" VALUES(15,0,0,'dec_deg',-1.0209180000000002142e+00);
INSERT INTO "iteration_centroids" VALUES(15,0,0,'ra_deg',359.799038);
INSERT INTO "iteration_centroids" VALUES(15,0,1,'dec_deg',2.93383000000000038198e+00);
INSERT INTO "iteration_centroids" VALUES(15,0,1,'ra_deg',3.88158799999999937213e+00);
INSERT INTO "iteration_centroids" VALUES(15,0,2,'dec_deg',4.15744100000000127437e+00);
INSERT INTO "iteration_centroids" VALUES(15,0,2,'ra_deg',354.971261);
INSERT INTO "iteration_centroids" VALUES(15,1,0,'dec_deg',-9.63141107879461055851e-01);
INSERT INTO "iteration_centroids" VALUES(15,1,0,'ra_deg',3.59941121141350265592e+02);
INSERT INTO "iteration_centroids" VALUES(15,1,1,'dec_deg',3.01358553807137763413e+00);
INSERT INTO "iteration_centroids" VALUES(15,1,1,'ra_deg',4.09432440157003796343e+00);
INSERT INTO "iteration_centroids" VALUES(15,1,2,'dec_deg',2.59063578274674766177e+00);
INSERT INTO "iteration_centroids" VALUES(15,1,2,'ra_deg',3.56325598986099237211e+02);
INSERT INTO "iteration_centroids" VALUES(15,2,0,'dec_deg',-9.85423381586714497437e-01);
INSERT INTO "iteration_centroids" VALUES(15,2,0,'ra_deg',3.59901604021702610221e+02);
INSERT INTO "iteration_centroids" VALUES(15,2,1,'dec_deg',2.98168831940238909794e+00);
INSERT INTO "iteration_centroids" VALUES(15,2,1,'ra_deg',4.00922636310617441779e+00);
INSERT INTO "iteration_centroids" VALUES(15,2,2,'dec_deg',2.27969216043546740735e+00);
INSERT INTO "iteration_centroids" VALUES(15,2,2,'ra_deg',3.5669299460235373545e+02);
INSERT INTO "iteration_centroids" VALUES(15,3,0,'dec_deg',-9.87084612773111658157e-01);
INSERT INTO "iteration_centroids" VALUES(15,3,0,'ra_deg',3.59912016339082583725e+02);
INSERT INTO "iteration_centroids" VALUES(15,3,1,'dec_deg',2.99444799343782452893e+00);
INSERT INTO "iteration_centroids" VALUES(15,3,1,'ra_deg',4.04326496938003);
INSERT INTO "iteration_centroids" VALUES(15,3,2,'dec_deg',2.16688670702007035728e+00);
INSERT INTO "iteration_centroids" VALUES(15,3,2,'ra_deg',3.567963129371681248e+02);
INSERT INTO "iteration_centroids" VALUES(15,4,0,'dec_deg',-9.78930675188803500752e-01);
INSERT INTO "iteration_centroids" VALUES(15,4,0,'ra_deg',3.59904856671902848583e+02);
INSERT INTO "iteration_centroids" VALUES(15,4,1,'dec_deg',2.98934425049850638345e+00);
INSERT INTO "iteration_centroids" VALUES(15,4,1,'ra_deg',4.02964943278295706363e+00);
INSERT INTO "iteration_centroids" VALUES(15,4,2,'dec_deg',2.72823242657386844101e+00);
INSERT INTO "iteration_centroids" VALUES(15,4,2,'ra_deg',3.56239751982934592443e+02);
INSERT INTO "iteration_centroids" VALUES(15,5,0,'dec_deg',-9.89681698487324457147e-01);
INSERT INTO "iteration_centroids" VALUES(15,5,0,'ra_deg',3.599107152829232632e+02);
INSERT INTO "iteration_centroids" VALUES(15,5,1,'dec_deg',2.99138576788946375373e+00);
INSERT INTO "iteration_centroids" VALUES(15,5,1,'ra_deg',4.03509563215208633124e+00);
INSERT INTO "iteration_centroids" VALUES(15,5,2,'dec_deg',1.98743214557810410347e+00);
INSERT INTO "iteration_centroids" VALUES(15,5,2,'ra_deg',3.56977487563771433086e+02);
INSERT INTO "iteration_centroids" VALUES(15,6,0,'dec_deg',-9.77891841894438229587e-01);
INSERT INTO "iteration_centroids" VALUES(15,6,0,'ra_deg',3.59905377094760069666e+02);
INSERT INTO "iteration_centroids" VALUES(15,6,1,'dec_deg',2.99056916417089357906e+00);
INSERT INTO "iteration_centroids" VALUES(15,6,1,'ra_deg',4.03291714997508776718e+00);
INSERT INTO "iteration_centroids" VALUES(15,6,2,'dec_deg',2.79996437404850606611e+00);
INSERT INTO "iteration_centroids" VALUES(15,6,2,'ra_deg',3.56167222643468392114e+02);
INSERT INTO "iteration_centroids" VALUES(15,7,0,'dec_deg',-0.979523150418802);
INSERT INTO "iteration_centroids" VALUES(15,7,0,'ra_deg',3.59915901715056747896e+02);
INSERT INTO "iteration_centroids" VALUES(15,7,1,'dec_deg',2.99089580617615524715e+00);
INSERT INTO "iteration_centroids" VALUES(15,7,1,'ra_deg',4.03378854245630780184e+00);
INSERT INTO "iteration_centroids" VALUES(15,7,2,'dec_deg',2.19594453133420186574e+00);
INSERT INTO "iteration_centroids" VALUES(15,7,2,'ra_deg',3.56756286855060864124e+02);
INSERT INTO "iteration_centroids" VALUES(15,8,0,'dec_deg',-9.78870630974973177096e-01);
INSERT INTO "iteration_centroids" VALUES(15,8,0,'ra_deg',3.59911691865733132547e+02);
INSERT INTO "iteration_centroids" VALUES(15,8,1,'dec_deg',2.99076514945691807056e+00);
INSERT INTO "iteration_centroids" VALUES(15,8,1,'ra_deg',4.03343998540154391463e+00);
INSERT INTO "iteration_centroids" VALUES(15,8,2,'dec_deg',2.43757533228923151114e+00);
INSERT INTO "iteration_centroids" VALUES(15,8,2,'ra_deg',3.56520733976882411289e+02);
INSERT INTO "iteration_centroids" VALUES(15,9,0,'dec_deg',-9.79066976255288379249e-01);
INSERT INTO "iteration_centroids" VALUES(15,9,0,'ra_deg',3.59912896679893094635e+02);
INSERT INTO "iteration_centroids" VALUES(15,9,1,'dec_deg',2.9908198999667221507e+00);
INSERT INTO "iteration_centroids" VALUES(15,9,1,'ra_deg',4.03356369696121941359e+00);
INSERT INTO "iteration_centroids" VALUES(15,9,2,'dec_deg',2.36853107404478402386e+00);
INSERT INTO "iteration_centroids" VALUES(15,9,2,'ra_deg',3.56588018031831211363e+02);
INSERT INTO "iteration_centroids" VALUES(16,0,0,'ra_deg',359.833481);
INSERT INTO "iteration_centroids" VALUES(16,0,0,'redshift',0.02116);
INSERT INTO "iteration_centroids" VALUES(16,0,1,'ra_deg',4.063335);
INSERT INTO "iteration_centroids" VALUES(16,0,1,'redshift',0.05037);
INSERT INTO "iteration_centroids" VALUES(16,0,2,'ra_deg',355.024979);
INSERT INTO "iteration_centroids" VALUES(16,0,2,'redshift',0.07851);
INSERT INTO "iteration_centroids" VALUES(16,1,0,'ra_deg',3.5988499028469158247e+02);
INSERT INTO "iteration_centroids" VALUES(16,1,0,'redshift',1.99045798540046503521e-02);
INSERT INTO "iteration_centroids" VALUES(16,1,1,'ra_deg',4.03354014341415734179e+00);
INSERT INTO "iteration_centroids" VALUES(16,1,1,'redshift',5.0214444492128161579e-02);
INSERT INTO "iteration_centroids" VALUES(16,1,2,'ra_deg',3.54978306761900171302e+02);
INSERT INTO "iteration_centroids" VALUES(16,1,2,'redshift',7.94783318861700116553e-02);
INSERT INTO "iteration_centroids" VALUES(16,2,0,'ra_deg',3.59884990291666667866e+02);
INSERT INTO "iteration_centroids" VALUES(16,2,0,'redshift',1.9904583333333333156e-02);
INSERT INTO "iteration_centroids" VALUES(16,2,1,'ra_deg',4.03353966666666696738e+00);
INSERT INTO "iteration_centroids" VALUES(16,2,1,'redshift',5.02144444444444504327e-02);
INSERT INTO "iteration_centroids" VALUES(16,2,2,'ra_deg',3.54978305333333310055e+02);
INSERT INTO "iteration_centroids" VALUES(16,2,2,'redshift',7.94783333333333313897e-02);
INSERT INTO "iteration_centroids" VALUES(17,0,0,'dec_deg',-9.8126263956619919071e-01);
INSERT INTO "iteration_centroids" VALUES(17,0,0,'ra_deg',3.59878638798905512883e+02);
INSERT INTO "iteration_centroids" VALUES(17,0,0,'redshift',0.0199174981902803);
INSERT INTO "iteration_centroids" VALUES(17,0,1,'dec_deg',2.98502566495316168371e+00);
INSERT INTO "iteration_centroids" VALUES(17,0,1,'ra_deg',4.02537263002584566606e+00);
INSERT INTO "iteration_centroids" VALUES(17,0,1,'redshift',5.02518700276957941408e-02);
INSERT INTO "iteration_centroids" VALUES(17,0,2,'dec_deg',4.04105550054812479032e+00);
INSERT INTO "iteration_centroids" VALUES(17,0,2,'ra_deg',3.54980462999407961896e+02);
INSERT INTO "iteration_centroids" VALUES(17,0,2,'redshift',7.95025742816981434435e-02);
INSERT INTO "iteration_centroids" VALUES(17,1,0,'dec_deg',-9.8126263956619919071e-01);
INSERT INTO "iteration_centroids" VALUES(17,1,0,'ra_deg',3.59878638798905512883e+02);
INSERT INTO "iteration_centroids" VALUES(17,1,0,'redshift',0.0199751830556715);
INSERT INTO "iteration_centroids" VALUES(17,1,1,'dec_deg',2.98502566495316168371e+00);
INSERT INTO "iteration_centroids" VALUES(17,1,1,'ra_deg',4.02537263002584566606e+00);
INSERT INTO "iteration_centroids" VALUES(17,1,1,'redshift',5.03943952941614745077e-02);
INSERT INTO "iteration_centroids" VALUES(17,1,2,'dec_deg',4.04103694481481134914e+00);
INSERT INTO "iteration_centroids" VALUES(17,1,2,'ra_deg',354.98046133045);
INSERT INTO "iteration_centroids" VALUES(17,1,2,'redshift',7.96081294947170170495e-02);
INSERT INTO "iteration_centroids" VALUES(18,0,0,'dec_deg',-9.78084058017827939757e-01);
INSERT INTO "iteration_centroids" VALUES(18,0,0,'ra_deg',3.59882276155289559937e+02);
INSERT INTO "iteration_centroids" VALUES(18,0,0,'redshift',1.9902874550617420668e-02);
INSERT INTO "iteration_centroids" VALUES(18,0,1,'dec_deg',2.96365937370703669273e+00);
INSERT INTO "iteration_centroids" VALUES(18,0,1,'ra_deg',4.02417013692796210477e+00);
INSERT INTO "iteration_centroids" VALUES(18,0,1,'redshift',5.02253137070989494339e-02);
INSERT INTO "iteration_centroids" VALUES(19,0,0,'dec_deg',-9.71103651585376259625e-01);
INSERT INTO "iteration_centroids" VALUES(19,0,0,'ra_deg',3.5988499135236031634e+02);
INSERT INTO "iteration_centroids" VALUES(19,0,0,'redshift',1.99045833333333400949e-02);
INSERT INTO "iteration_centroids" VALUES(19,0,1,'dec_deg',2.99080247995940284866e+00);
INSERT INTO "iteration_centroids" VALUES(19,0,1,'ra_deg',4.033539573123);
INSERT INTO "iteration_centroids" VALUES(19,0,1,'redshift',5.02144444444444504327e-02);
CREATE TABLE iterations (
	run_id INTEGER NOT NULL, 
	iteration INTEGER NOT NULL, 
	inertia FLOAT NOT NULL, 
	max_shift FLOAT, log_likelihood FLOAT, 
	PRIMARY KEY (run_id, iteration), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "iterations" VALUES(1,0,8.68613499999999483236e+00,NULL,NULL);
INSERT INTO "iterations" VALUES(1,1,5.30614991669466640189e+00,4.51513445078874420257e-01,NULL);
INSERT INTO "iterations" VALUES(1,2,5.30614991666666391267e+00,1.86933572192365461926e-06,NULL);
INSERT INTO "iterations" VALUES(2,0,1.41506978853614318047e+00,NULL,NULL);
INSERT INTO "iterations" VALUES(2,1,9.29411276795535812311e-01,1.11656064673803234743e-01,NULL);
INSERT INTO "iterations" VALUES(2,2,9.2941127679028423536e-01,4.94935399765571561268e-07,NULL);
INSERT INTO "iterations" VALUES(3,0,1.41506978853614318047e+00,NULL,NULL);
INSERT INTO "iterations" VALUES(3,1,9.29411276795535812311e-01,1.11656064673803234743e-01,NULL);
INSERT INTO "iterations" VALUES(3,2,9.2941127679028423536e-01,4.94935399765571561268e-07,NULL);
INSERT INTO "iterations" VALUES(4,0,1.75133783575071810822e+00,NULL,NULL);
INSERT INTO "iterations" VALUES(4,1,9.2941127679028423536e-01,1.57470949977558644095e-01,NULL);
INSERT INTO "iterations" VALUES(5,0,7.56905536836451460665e+02,NULL,NULL);
INSERT INTO "iterations" VALUES(5,1,4.95115898065785700046e+01,4.19314922221027241988e+00,NULL);
INSERT INTO "iterations" VALUES(5,2,9.2941127679028423536e-01,1.42097944015875032874e+00,NULL);
INSERT INTO "iterations" VALUES(6,0,2.71699906643450574952e+01,NULL,NULL);
INSERT INTO "iterations" VALUES(6,1,9.2941127679028423536e-01,0.705861169304805,NULL);
INSERT INTO "iterations" VALUES(7,0,2.71699906643450574952e+01,NULL,NULL);
INSERT INTO "iterations" VALUES(7,1,9.2941127679028423536e-01,0.705861169304805,NULL);
INSERT INTO "iterations" VALUES(8,0,9.29411276790284346382e-01,NULL,NULL);
INSERT INTO "iterations" VALUES(8,1,9.2941127679028423536e-01,0.0,NULL);
INSERT INTO "iterations" VALUES(9,0,1.86862331513019497286e+00,NULL,NULL);
INSERT INTO "iterations" VALUES(9,1,1.45460833051246130054e+00,8.68499237892497444324e-02,NULL);
INSERT INTO "iterations" VALUES(9,2,1.4546083305024657406e+00,4.47874308577372871311e-07,NULL);
INSERT INTO "iterations" VALUES(10,0,7.47548493478786935106e-01,NULL,NULL);
INSERT INTO "iterations" VALUES(10,1,5.86879506797204353318e-01,0.0786421035516952,NULL);
INSERT INTO "iterations" VALUES(10,2,5.86879506796097460963e-01,2.71353503146383551831e-07,NULL);
INSERT INTO "iterations" VALUES(11,0,1.82416309551372979314e+00,NULL,NULL);
INSERT INTO "iterations" VALUES(11,1,0.92962839492402,1.65233861771432677389e-01,NULL);
INSERT INTO "iterations" VALUES(11,2,9.29628394904994714842e-01,7.51975725698979520538e-07,NULL);
INSERT INTO "iterations" VALUES(12,0,2.8155211120877060571e-01,NULL,NULL);
INSERT INTO "iterations" VALUES(12,1,1.89275476322255942207e-01,6.46175414057600094874e-02,NULL);
INSERT INTO "iterations" VALUES(12,2,1.8927547631842003839e-01,3.78533772160791377736e-07,NULL);
INSERT INTO "iterations" VALUES(13,0,2.00199298362207311896e+00,NULL,NULL);
INSERT INTO "iterations" VALUES(13,1,8.53818033525888475665e-01,2.16760768333366410365e-01,NULL);
INSERT INTO "iterations" VALUES(13,2,8.53818033516588359432e-01,5.51536241934441768099e-07,NULL);
INSERT INTO "iterations" VALUES(14,0,2.34060319165484749244e+01,NULL,NULL);
INSERT INTO "iterations" VALUES(14,1,7.07396092626287553706e-01,6.88335186137667309758e-01,NULL);
INSERT INTO "iterations" VALUES(14,2,6.90690843785226271656e-01,2.53622789977708679165e-02,NULL);
INSERT INTO "iterations" VALUES(15,0,1.47876660122655891882e+02,NULL,NULL);
INSERT INTO "iterations" VALUES(15,1,1.94737193660367097431e+02,2.06945431649709776777e+00,NULL);
INSERT INTO "iterations" VALUES(15,2,2.1342916894563637698e+02,4.81062847325747278137e-01,NULL);
INSERT INTO "iterations" VALUES(15,3,1.74880955431056463568e+02,1.52917232716897055766e-01,NULL);
INSERT INTO "iterations" VALUES(15,4,2.23760435179958847126e+02,7.90127652413622816318e-01,NULL);
INSERT INTO "iterations" VALUES(15,5,1.80866557361435525315e+02,1.04504069753036787915e+00,NULL);
INSERT INTO "iterations" VALUES(15,6,1.99042518530510818665e+02,1.14698804138557,NULL);
INSERT INTO "iterations" VALUES(15,7,1.93564161156981413107e+02,8.43311478553567250848e-01,NULL);
INSERT INTO "iterations" VALUES(15,8,1.92687710494190298504e+02,3.37312690471654352819e-01,NULL);
INSERT INTO "iterations" VALUES(15,9,1.92520770247395603298e+02,9.63654203066593162407e-02,NULL);
INSERT INTO "iterations" VALUES(16,0,1.47585955029895821155e+00,NULL,NULL);
INSERT INTO "iterations" VALUES(16,1,8.74928760789801085451e-01,1.35698208680688797711e-01,NULL);
INSERT INTO "iterations" VALUES(16,2,0.874928760758062,1.43587816113527133696e-06,NULL);
INSERT INTO "iterations" VALUES(17,0,9.38644679708529716677e-01,NULL,736.938493648874);
INSERT INTO "iterations" VALUES(17,1,9.38636533857256649682e-01,1.86302664144510701244e-05,7.36938512122823681255e+02);
INSERT INTO "iterations" VALUES(18,0,7.40607885588288494815e-01,NULL,NULL);
INSERT INTO "iterations" VALUES(19,0,7.24424267281972289467e-01,NULL,NULL);
CREATE TABLE memberships (
	run_id INTEGER NOT NULL, 
	object_id INTEGER NOT NULL, 
	cluster INTEGER NOT NULL, 
	probability FLOAT NOT NULL, 
	PRIMARY KEY (run_id, object_id, cluster), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "memberships" VALUES(17,21,0,9.99997799333099179897e-01);
INSERT INTO "memberships" VALUES(17,22,0,9.99999871507600279763e-01);
INSERT INTO "memberships" VALUES(17,23,0,0.999999371687473);
INSERT INTO "memberships" VALUES(17,24,0,9.99996583561484131408e-01);
INSERT INTO "memberships" VALUES(17,25,0,9.99999866593865749386e-01);
INSERT INTO "memberships" VALUES(17,26,0,9.99999888415045279366e-01);
INSERT INTO "memberships" VALUES(17,27,0,9.99998136935472237141e-01);
INSERT INTO "memberships" VALUES(17,28,0,9.99998271428226614965e-01);
INSERT INTO "memberships" VALUES(17,29,0,0.99999997475907);
INSERT INTO "memberships" VALUES(17,30,0,9.99999157208101507876e-01);
INSERT INTO "memberships" VALUES(17,31,0,9.99996679178358882644e-01);
INSERT INTO "memberships" VALUES(17,32,0,9.99999914523044708403e-01);
INSERT INTO "memberships" VALUES(17,33,0,9.99999877159301386875e-01);
INSERT INTO "memberships" VALUES(17,34,0,9.99999957982950493651e-01);
INSERT INTO "memberships" VALUES(17,35,0,9.99999844101329138368e-01);
INSERT INTO "memberships" VALUES(17,36,0,9.99997401640508654097e-01);
INSERT INTO "memberships" VALUES(17,37,0,9.99999591046250690951e-01);
INSERT INTO "memberships" VALUES(17,38,0,9.99999264309181623566e-01);
INSERT INTO "memberships" VALUES(17,39,0,0.999998640369194);
INSERT INTO "memberships" VALUES(17,40,0,9.99994485226529450372e-01);
INSERT INTO "memberships" VALUES(17,41,0,9.99998413515235218262e-01);
INSERT INTO "memberships" VALUES(17,42,0,9.99993635745701880956e-01);
INSERT INTO "memberships" VALUES(17,43,0,9.99998320565076648236e-01);
INSERT INTO "memberships" VALUES(17,44,0,9.99984296044811094006e-01);
INSERT INTO "memberships" VALUES(17,45,1,9.99992408257855847075e-01);
INSERT INTO "memberships" VALUES(17,46,1,9.9999999069449629907e-01);
INSERT INTO "memberships" VALUES(17,47,1,9.99998752270558899368e-01);
INSERT INTO "memberships" VALUES(17,48,1,9.99999257904451321898e-01);
INSERT INTO "memberships" VALUES(17,49,1,9.99999890144980807527e-01);
INSERT INTO "memberships" VALUES(17,50,1,9.99999917540673410876e-01);
INSERT INTO "memberships" VALUES(17,51,1,9.99884439322042517517e-01);
INSERT INTO "memberships" VALUES(17,52,1,9.99999960854812908195e-01);
INSERT INTO "memberships" VALUES(17,53,1,9.99999964928512508066e-01);
INSERT INTO "memberships" VALUES(17,54,1,9.99994024603469311429e-01);
INSERT INTO "memberships" VALUES(17,55,1,9.99999978037199088731e-01);
INSERT INTO "memberships" VALUES(17,56,1,9.99999441160197344302e-01);
INSERT INTO "memberships" VALUES(17,57,1,9.99999966451667221534e-01);
INSERT INTO "memberships" VALUES(17,58,1,9.99999835009978133015e-01);
INSERT INTO "memberships" VALUES(17,59,1,9.99997404010848689459e-01);
INSERT INTO "memberships" VALUES(17,60,1,9.99994456348367144471e-01);
INSERT INTO "memberships" VALUES(17,61,1,9.99999540734955338905e-01);
INSERT INTO "memberships" VALUES(17,62,1,9.99999983127325076104e-01);
INSERT INTO "memberships" VALUES(17,63,2,9.99995602489480717167e-01);
INSERT INTO "memberships" VALUES(17,64,2,9.99994764350290554766e-01);
INSERT INTO "memberships" VALUES(17,65,2,9.9999933782985850339e-01);
INSERT INTO "memberships" VALUES(17,66,2,9.99998518178090933794e-01);
INSERT INTO "memberships" VALUES(17,67,2,9.99999854256143905217e-01);
INSERT INTO "memberships" VALUES(17,68,2,9.99999055476183396073e-01);
INSERT INTO "memberships" VALUES(17,69,2,9.99999898178462465203e-01);
INSERT INTO "memberships" VALUES(17,70,2,9.99999648326311829649e-01);
INSERT INTO "memberships" VALUES(17,71,2,9.99998025722346639554e-01);
INSERT INTO "memberships" VALUES(17,72,2,9.99885518684999863303e-01);
INSERT INTO "memberships" VALUES(17,73,2,9.99999870451727224107e-01);
INSERT INTO "memberships" VALUES(17,74,2,9.99998331958862118895e-01);
INSERT INTO "memberships" VALUES(18,21,0,9.66778990656502745792e-01);
INSERT INTO "memberships" VALUES(18,22,0,9.73498308070077422726e-01);
INSERT INTO "memberships" VALUES(18,23,0,9.81481990763511724651e-01);
INSERT INTO "memberships" VALUES(18,24,0,9.57051076388051424892e-01);
INSERT INTO "memberships" VALUES(18,25,0,9.58929718448959245158e-01);
INSERT INTO "memberships" VALUES(18,26,0,9.80189730197843056558e-01);
INSERT INTO "memberships" VALUES(18,27,0,9.40493699705549635048e-01);
INSERT INTO "memberships" VALUES(18,28,0,9.6010517399575523445e-01);
INSERT INTO "memberships" VALUES(18,29,0,9.7051336120090281323e-01);
INSERT INTO "memberships" VALUES(18,30,0,9.68227886902918277733e-01);
INSERT INTO "memberships" VALUES(18,31,0,9.6452404076425490853e-01);
INSERT INTO "memberships" VALUES(18,32,0,0.975893010822512);
INSERT INTO "memberships" VALUES(18,33,0,9.66219885142394874222e-01);
INSERT INTO "memberships" VALUES(18,34,0,9.6169820963056351637e-01);
INSERT INTO "memberships" VALUES(18,35,0,9.83640400950908433408e-01);
INSERT INTO "memberships" VALUES(18,36,0,9.65740877339240855192e-01);
INSERT INTO "memberships" VALUES(18,37,0,9.83021799624840264542e-01);
INSERT INTO "memberships" VALUES(18,38,0,9.80485446197601695494e-01);
INSERT INTO "memberships" VALUES(18,39,0,9.73594677417995435497e-01);
INSERT INTO "memberships" VALUES(18,40,0,9.57856658191248433453e-01);
INSERT INTO "memberships" VALUES(18,41,0,9.55303251603666248037e-01);
INSERT INTO "memberships" VALUES(18,42,0,9.53448539963106411754e-01);
INSERT INTO "memberships" VALUES(18,43,0,9.74115514632163281838e-01);
INSERT INTO "memberships" VALUES(18,44,0,9.38637389371671293503e-01);
INSERT INTO "memberships" VALUES(18,45,1,8.79060998530964865516e-01);
INSERT INTO "memberships" VALUES(18,46,1,9.5774130631932641311e-01);
INSERT INTO "memberships" VALUES(18,47,1,9.53129068464956707984e-01);
INSERT INTO "memberships" VALUES(18,48,1,9.14343882592196233183e-01);
INSERT INTO "memberships" VALUES(18,49,1,9.46017685277481756855e-01);
INSERT INTO "memberships" VALUES(18,50,1,9.28153640744704855336e-01);
INSERT INTO "memberships" VALUES(18,51,1,0.91638907568559);
INSERT INTO "memberships" VALUES(18,52,1,9.24460670975006393312e-01);
INSERT INTO "memberships" VALUES(18,53,1,9.8723221316902942668e-01);
INSERT INTO "memberships" VALUES(18,54,1,8.89293209466001211005e-01);
INSERT INTO "memberships" VALUES(18,55,1,9.07975613651679336335e-01);
INSERT INTO "memberships" VALUES(18,56,1,9.52568303283138129167e-01);
INSERT INTO "memberships" VALUES(18,57,1,9.64021673840846138325e-01);
INSERT INTO "memberships" VALUES(18,58,1,9.07800551879618167205e-01);
INSERT INTO "memberships" VALUES(18,59,1,8.92389773453326595742e-01);
INSERT INTO "memberships" VALUES(18,60,1,0.871434833898484);
INSERT INTO "memberships" VALUES(18,61,1,9.81451158415974411752e-01);
INSERT INTO "memberships" VALUES(18,62,1,9.5476690574472133921e-01);
CREATE TABLE objects (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	catalog_id INTEGER NOT NULL, 
	name TEXT, 
	otype TEXT, 
	ra_deg FLOAT, 
	dec_deg FLOAT, 
	x FLOAT, 
	y FLOAT, 
	FOREIGN KEY(catalog_id) REFERENCES catalogs (id)
);
INSERT INTO "objects" VALUES(1,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(2,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(3,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(4,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(5,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(6,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(7,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(8,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(9,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(10,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(11,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(12,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(13,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(14,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(15,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(16,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(17,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(18,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(19,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(20,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "objects" VALUES(21,2,'Barnard''s ☆','QSO',359.912573,-1.01321,-0.266644746698915,-2.4748466544859892835e+00);
INSERT INTO "objects" VALUES(22,2,'Syn 1','G',359.964042,-0.98951,-2.15172501373998903417e-01,-2.45115527200338334523e+00);
INSERT INTO "objects" VALUES(23,2,'Syn 2','G',359.846433,-0.96384,-3.32791487838222321826e-01,-2.42548264280177772178e+00);
INSERT INTO "objects" VALUES(24,2,'Syn 3','G',0.0304,-0.905292,-1.48810615128359607917e-01,-2.36695893878778296226e+00);
INSERT INTO "objects" VALUES(25,2,'Syn 4','G',359.829626,-1.126542,-3.49592550648913591437e-01,-2.58814495582145909224e+00);
INSERT INTO "objects" VALUES(26,2,'Syn 5','G',359.837673,-0.995867,-3.41550942159703108114e-01,-2.45750174522885256322e+00);
INSERT INTO "objects" VALUES(27,2,'Syn 6','QSO',359.667497,-1.021879,-5.11737597704433500034e-01,-2.48348921790748677906e+00);
INSERT INTO "objects" VALUES(28,2,'Syn 7','G',359.775409,-1.073227,-4.03815622421830333621e-01,-2.53483787829795259582e+00);
INSERT INTO "objects" VALUES(29,2,'Syn 8','G',359.845574,-1.03163,-3.3364791736399695976e-01,-2.49325724002815940494e+00);
INSERT INTO "objects" VALUES(30,2,'Syn 9','G',359.941163,-0.895749,-2.38055601860850979401e-01,-2.35741337140172824149e+00);
INSERT INTO "objects" VALUES(31,2,'Syn 10','G',359.887147,-0.863354,-2.92077136394459535573e-01,-2.32502122334760619182e+00);
INSERT INTO "objects" VALUES(32,2,'Syn 11','G',359.833481,-0.964849,-0.345744462406091,-2.42649027629910474246e+00);
INSERT INTO "objects" VALUES(33,2,'Syn 12','QSO',359.990347,-0.990599,-1.88865422357382822804e-01,-2.45224539846121558639e+00);
INSERT INTO "objects" VALUES(34,2,'Syn 13','G',359.82565,-1.092173,-3.5357050489524244341e-01,-2.55378409669164385675e+00);
INSERT INTO "objects" VALUES(35,2,'Syn 14','G',359.854227,-0.97798,-3.24996368681603142736e-01,-2.43962018126490232106e+00);
INSERT INTO "objects" VALUES(36,2,'Syn 15','G',359.799038,-1.020918,-3.80187667069711854317e-01,-2.48254346401159331492e+00);
INSERT INTO "objects" VALUES(37,2,'Syn 16','G',359.884077,-0.945915,-2.95145086454208505077e-01,-2.4075646490997111293e+00);
INSERT INTO "objects" VALUES(38,2,'Syn 17','G',359.921466,-0.964463,-2.57752525788317587984e-01,-2.42611127751183275336e+00);
INSERT INTO "objects" VALUES(39,2,'Syn 18','QSO',359.834617,-1.012961,-3.44606473785627864803e-01,-2.47459159309011900163e+00);
INSERT INTO "objects" VALUES(40,2,'Syn 19','G',359.978398,-0.850657,-0.200818138064281,-2.31233283510961573625e+00);
INSERT INTO "objects" VALUES(41,2,'Syn 20','G',359.774093,-0.848608,-4.05141552536513793736e-01,-2.31026757679788463661e+00);
INSERT INTO "objects" VALUES(42,2,'Syn 21','G',0.034588,-0.921869,-1.44622014240283397468e-01,-2.38353255329970892262e+00);
INSERT INTO "objects" VALUES(43,2,'Syn 22','G',359.926446,-1.031392,-2.52770153592645208107e-01,-2.49302535185384677163e+00);
INSERT INTO "objects" VALUES(44,2,'Syn 23','G',0.045802,-0.803974,-1.33408397360662123176e-01,-2.26566215034253648497e+00);
INSERT INTO "objects" VALUES(45,2,'Syn 24','QSO',4.180163,3.13151,3.99459966506208630221e+00,1.67418878135410209573e+00);
INSERT INTO "objects" VALUES(46,2,'Syn 25','G',4.035738,2.879168,3.85123675191741199341e+00,1.42140330865137753946e+00);
INSERT INTO "objects" VALUES(47,2,'Syn 26','G',3.999555,3.065647,3.81455389365232733211e+00,1.60789224650098838687e+00);
INSERT INTO "objects" VALUES(48,2,'Syn 27','G',3.871164,3.039512,3.6864813153796367473e+00,1.58147291871539130703e+00);
INSERT INTO "objects" VALUES(49,2,'Syn 28','G',4.042986,3.069604,3.85789007917682891246e+00,1.61194568427667794807e+00);
INSERT INTO "objects" VALUES(50,2,'Syn 29','G',3.881588,2.93383,3.69719674767511,1.4757672654734341755e+00);
INSERT INTO "objects" VALUES(51,2,'Syn 30','QSO',3.956356,2.88302,3.77198186468505669566e+00,1.42508960988202137976e+00);
INSERT INTO "objects" VALUES(52,2,'Syn 31','G',4.173937,2.950409,3.98896929789840548608e+00,1.49298148086212023599e+00);
INSERT INTO "objects" VALUES(53,2,'Syn 32','G',4.032897,2.974143,3.84811524841399599239e+00,1.51641784351437736155e+00);
INSERT INTO "objects" VALUES(54,2,'Syn 33','G',4.158347,3.132036,3.9728254671014617827e+00,1.6746652592849531338e+00);
INSERT INTO "objects" VALUES(55,2,'Syn 34','G',4.063335,2.779649,3.87907815841575365212e+00,1.32189363305634133283e+00);
INSERT INTO "objects" VALUES(56,2,'Syn 35','G',4.005203,3.068369,3.82018275254591399558e+00,1.61062772676189314147e+00);
INSERT INTO "objects" VALUES(57,2,'Syn 36','QSO',4.100396,2.938209,3.91560109457193394888e+00,1.48061293583203945622e+00);
INSERT INTO "objects" VALUES(58,2,'Syn 37','G',4.182201,2.867957,3.99747412590644968233e+00,1.41050452592094699433e+00);
INSERT INTO "objects" VALUES(59,2,'Syn 38','G',3.933847,3.093505,3.7488842714672370171e+00,1.63562124042443080007e+00);
INSERT INTO "objects" VALUES(60,2,'Syn 39','G',4.004905,3.200239,3.81946788359079869579e+00,1.74255598527490618288e+00);
INSERT INTO "objects" VALUES(61,2,'Syn 40','G',4.018852,2.936681,3.83420902400336727211e+00,1.4789078841226153127e+00);
INSERT INTO "objects" VALUES(62,2,'Syn 41','G',3.962244,2.890885,3.77783671334395920737e+00,1.43297056911423248415e+00);
INSERT INTO "objects" VALUES(63,2,'Syn 42','QSO',354.872232,4.063041,-5.29308581028421265557e+00,2.61002279024425298814e+00);
INSERT INTO "objects" VALUES(64,2,'Syn 43','G',355.058117,4.129456,-5.10745730918336438008e+00,2.67586316203603136187e+00);
INSERT INTO "objects" VALUES(65,2,'Syn 44','G',354.924539,4.168911,-5.24036744891043149152e+00,2.71579708423607923961e+00);
INSERT INTO "objects" VALUES(66,2,'Syn 45','G',354.971261,4.157441,-5.19386845920149209376e+00,2.70415955512012962103e+00);
INSERT INTO "objects" VALUES(67,2,'Syn 46','G',354.956721,3.926452,-5.20960759942309792336e+00,2.47304089556824635565e+00);
INSERT INTO "objects" VALUES(68,2,'Syn 47','G',355.024979,4.103145,-5.14062743293510138187e+00,2.64964311567245403011e+00);
INSERT INTO "objects" VALUES(69,2,'Syn 48','QSO',355.016101,3.941447,-5.15033629027036177205e+00,2.48785254573999559113e+00);
INSERT INTO "objects" VALUES(70,2,'Syn 49','G',354.865878,3.859848,-5.30051616646576650992e+00,2.40668350690804677682e+00);
INSERT INTO "objects" VALUES(71,2,'Syn 50','G',355.050268,4.098971,-5.11544456864523,2.64538215076965377292e+00);
INSERT INTO "objects" VALUES(72,2,'Syn 51','G',354.983571,3.892564,-5.18301918571231201582e+00,2.43903770163164512752e+00);
INSERT INTO "objects" VALUES(73,2,'Syn 52','G',355.087304,3.871961,-5.07971190573623854191e+00,2.41808319480300282222e+00);
INSERT INTO "objects" VALUES(74,2,'Syn 53','G',354.928693,4.062102,-5.23681750535694590098e+00,2.60889155636134084659e+00);
CREATE TABLE position_blocks (
	catalog_id INTEGER NOT NULL, 
	block INTEGER NOT NULL, 
	degrees BLOB NOT NULL, 
	PRIMARY KEY (catalog_id, block), 
	FOREIGN KEY(catalog_id) REFERENCES catalogs (id) ON DELETE CASCADE
);
INSERT INTO "position_blocks" VALUES(2,0,X'676325E6997E764087DF4DB76C7F7640155454FD8A7D7640C58F31772D219F3F959EE925467D7640E0BBCD1B677D7640DA925511AE7A764063804413687C764091459A78877D76404913EF000F7F7640EA7B0DC1317E7640664D2CF0557D7640118B1876D87F7640143FC6DC357D7640C345EEE9AA7D76402EE411DCC87C764055A2EC2D257E764004E62153BE7E7640F8FA5A975A7D76408D47A984A77F7640007157AF627C76405708ABB184B5A13F29780AB9D27E7640EFCA2E185C73A73F08CC43A67CB81040D6E59480982410401E6D1CB116FF0F40CF9ECBD424F80E4051BEA085042C10404E5E64027E0D0F40C1AA7AF99DA60F40E5417A8A1CB21040CA8B4CC0AF211040C9AD49B725A21040C6C4E6E3DA401040465D6BEF53051040CC988235CE661040A93121E692BA1040E0BDA3C684780F40F758FAD00505104055DB4DF04D131040842D76FBACB20F4065A88AA9F42D76407765170CEE307640060E68E9CA2E7640166EF9488A2F764058E6ADBA4E2F76406341615066307640ED461FF34130764037C5E3A2DA2D76409180D1E5CD307640B4E4F1B4BC2F7640F60CE1986531764063F030EDDB2E7640BCAE5FB01B36F0BF271422E010AAEFBFD673D2FBC6D7EEBFE692AAED26F8ECBF7D2079E75006F2BFDB4C857824DEEFBFC78157CB9D59F0BF73F22213F02BF1BFE12879758E81F0BF2D978DCEF9A9ECBF76DD5B9198A0EBBF778192020BE0EEBFE4688EACFCB2EFBFF52F49658A79F1BFEB8B84B69C4BEFBF185DDE1CAE55F0BF8577B988EF44EEBF2D776682E1DCEEBFADF9F1971635F0BF90A163079538EBBF8CF7E3F6CB27EBBF7847C66AF37FEDBF4FB2D5E59480F0BF9EB29AAE27BAE9BF93C6681D550D094090847D3B89080740E3A430EF718608407C65DEAAEB500840C45DBD8A8C8E08407F30F0DC7B7807401CB62DCA6C100740AF97A608709A0740C504357C0BCB07404128EFE3680E094072DF6A9DB83C0640577BD80B058C0840BF805EB87381074097AC8A7093F106408F19A88C7FBF0840E811A3E7169A0940D046AE9B527E0740C6F99B5088200740823AE5D18D4010407B15191D9084104016BD5301F7AC1040BA32A83638A11040A5828AAA5F690F40D2FBC6D79E691040A8565F5D15880F40813FFCFCF7E00E40790261A75865104010B22C98F8230F40831953B0C6F90E409510ACAA973F1040');
CREATE TABLE run_features (
	run_id INTEGER NOT NULL, 
	feature TEXT NOT NULL, 
	shift FLOAT NOT NULL, 
	scale FLOAT NOT NULL, 
	PRIMARY KEY (run_id, feature), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "run_features" VALUES(1,'height',0.0,1.0);
INSERT INTO "run_features" VALUES(1,'x',0.0,1.0);
INSERT INTO "run_features" VALUES(11,'x',0.0,1.0);
INSERT INTO "run_features" VALUES(11,'y',0.0,1.0);
INSERT INTO "run_features" VALUES(12,'redshift',4.3246481481481469089e-02,2.34715202649072862683e-02);
INSERT INTO "run_features" VALUES(12,'y',0.00081658544755248,2.2114642441130056838e+00);
INSERT INTO "run_features" VALUES(16,'ra_deg',0.0,1.0);
INSERT INTO "run_features" VALUES(16,'redshift',0.0,0.01);
CREATE TABLE run_parameters (
	run_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (run_id, name), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "run_parameters" VALUES(16,'longitudes','[[0, -0.47596050000001355, 0.0]]');
INSERT INTO "run_parameters" VALUES(17,'astrometry','null');
INSERT INTO "run_parameters" VALUES(17,'field','{"cells": [[0.984376178, 0.977875936, 0.987549927, 0.986374616, 0.983379062, 0.983577425, 0.999664244, 0.991491215, 0.996022076, 0.982292957, 0.98637116, 0.996259493, 0.99848995, 0.991947391, 0.983564633, 0.991616852, 0.978998804, 0.980886167, 0.989570211, 0.980778595, 0.99763059, 0.99261369, 0.984778912, 0.986007758, 0.982866335, 0.986799851, 0.980824106, 0.992702983, 0.992447415, 0.98024815, 0.988773928, 0.995135513, 0.986916795, 0.982323355, 0.994010954, 0.985620014, 0.976375233, 0.978554948, 0.976714922, 0.989983388, 0.986999954, 0.988328576, 0.987670227, 0.985707359, 0.982861115, 0.995411575, 0.980942827, 0.98882521, 0.986920148, 0.989757246, 0.989237169, 0.9943342, 0.986196571, 0.988711974, 0.989849122, 0.991471674, 0.989772393, 0.993729065, 0.98550676, 0.993304084, 0.981420522, 0.976407268, 0.985305191, 0.986835812, 0.996182591, 0.985147145, 0.998628652, 0.997561582, 0.983777532, 0.987074594, 0.975552187, 0.992986232, 0.994771653, 0.978089143, 0.992173146, 0.996391924, 0.994497609, 0.982567034, 0.996393746, 0.990889552, 0.994042554, 0.998382887, 0.994080269, 0.994544401, 0.984405189, 0.995905313, 0.975416527, 0.982434345, 0.998272197, 0.999934961, 0.998551614, 0.984128757, 0.985769045, 0.998793321, 0.989486091, 0.978158295, 0.985648077, 0.986513048, 0.983939975, 0.988725191, 0.990448016, 0.975627125, 0.983917852, 0.992211907, 0.998556791, 0.983017693, 0.999276832, 0.998926713, 0.984801166, 0.979470321, 0.982369472, 0.998945322, 0.983049219, 0.990112899, 0.977297879, 0.984444685, 0.99186736, 0.999302821, 0.990630068, 0.985185841, 0.990082675, 0.981568128, 0.997091647, 0.992098691, 0.979558526, 0.985779753, 0.988968174, 0.986462946, 0.995553054, 0.984025863, 0.987249248, 0.995074662, 0.998666724, 0.993573138, 0.988844402, 0.999266178, 0.981620961, 0.982168624, 0.987805305, 0.990573311, 0.996384454, 0.994967932, 0.998839241, 0.97588138, 0.978899357, 0.983970209, 0.998480668, 0.983082036, 0.976573284, 0.990314565, 0.991903278, 0.990901758, 0.987416362, 0.981105646, 0.989226564, 0.999189763, 0.98253562, 0.989233187, 0.999460399, 0.977217159, 0.995283259, 0.982033771, 0.984886857, 0.99944402, 0.978612052, 0.982268732, 0.993362103, 0.993510267, 0.988343599, 0.985453939, 0.981596679, 0.983214027, 0.992204889, 0.974949694, 0.99097901, 0.984337325, 0.998351804, 0.974849892, 0.978668951, 0.990729405, 0.984857594, 0.993980093, 0.983333836, 0.994537124, 0.996110743, 0.984075972, 0.985085825, 0.991442854, 0.975579936, 0.986072704, 0.998393464, 0.980487431, 0.981159102, 0.980256832, 0.999136704, 0.98632209, 0.992959798, 0.987364916, 0.986831819, 0.984246533, 0.998525078, 0.985366913, 0.988639461, 0.99820322, 0.996163464, 0.999448065, 0.986917111, 0.986352838, 0.985122057, 0.985445956, 0.989627924, 0.982747868, 0.976287602, 0.981055568, 0.998244921, 0.990117092, 0.999327013, 0.996580191, 0.989310422, 0.974739712, 0.985386078, 0.997612538, 0.989872112, 0.990324723, 0.999405375, 0.991271252, 0.990259611, 0.976756142, 0.992246424, 0.981466362, 0.989925088, 0.996717185, 0.990338743, 0.987134146, 0.993548764, 0.997303443, 0.986433035, 0.998932453, 0.989630048, 0.990407238, 0.985290367, 0.995194975, 0.995376295, 0.985600119, 0.990500158, 0.983812934, 0.991176595, 0.987559007, 0.982936443, 0.980227579, 0.993217841, 0.988031033, 0.984557079, 0.984713019, 0.991288408, 0.988113708, 0.989630794, 0.985094733, 0.997652947, 0.994580904, 0.988166801, 0.996612431, 0.986986201, 0.988901354, 0.98474563, 0.992007754, 0.995412167, 0.984114367, 0.991223766, 0.984199194, 0.992478304, 0.995181431, 0.985438836, 0.992161279, 0.988009389, 0.996296486, 0.983325416, 0.977435645, 0.99030914, 0.99669827, 0.994831303, 0.985592594, 0.997781279, 0.988870528, 0.996789892, 0.993360813, 0.977651634, 0.985554875, 0.998631085, 0.992142037, 0.989939213, 0.988385666, 0.987689786, 0.99930255, 0.980018487, 0.987551497, 0.97802021, 0.998977382, 0.99004651, 0.996090237, 0.99084144, 0.997746364, 0.995618834, 0.987588152, 0.984931634, 0.976891434, 0.995094166, 0.99596771, 0.999346394, 0.980948065, 0.982237853, 0.994816718, 0.998640031, 0.985962586, 0.986723706, 0.994394698, 0.992920858, 0.996590981, 0.99897762, 0.995070978, 0.991712862, 0.982023612, 0.975855324, 0.992702069, 0.987750571, 0.997828404, 0.982794543, 0.979741631, 0.995646776, 0.987063802, 0.975230974, 0.996192778, 0.984597678, 0.994995828, 0.997259128, 0.996995127, 0.980657321, 0.999705488, 0.985947579, 0.981005776, 0.989787087, 0.98729781, 0.993610155, 0.985651362, 0.990840245, 0.987991244, 0.992571426, 0.997041398, 0.981762883, 0.986106872, 0.997912414, 0.989467256, 0.978590757, 0.996534885, 0.989071051, 0.990026408, 0.997786058, 0.987697175, 0.980891731, 0.993788175, 0.992763946, 0.988133481, 0.983063413, 0.993798058, 0.986055718, 0.976732425, 0.995506415, 0.986228306, 0.986437498, 0.993675315, 0.980064208, 0.998584556, 0.983993141, 0.994105109, 0.993431989, 0.982516015, 0.985180075, 0.984765722, 0.993590916, 0.982580359, 0.998875136, 0.99239481, 0.982335111, 0.978354994, 0.991712741, 0.99279532, 0.988005216, 0.993291104, 0.996977809, 0.984540665, 0.9896841, 0.981704576, 0.984569116, 0.998852748, 0.991640711, 0.985664645, 0.982753027, 0.99227458, 0.984098176, 0.982101248, 0.98551668, 0.999596103, 0.995423491, 0.990275656, 0.981077983, 0.990005037, 0.986568141, 0.989525314, 0.983315351, 0.977208859, 0.989507501, 0.999026239, 0.979146276, 0.99126349, 0.997469281, 0.979332431, 0.993358042, 0.983181423, 0.983645723, 0.988621348, 0.988329428, 0.984504743, 0.987799299, 0.982274146, 0.997364007, 0.993241355, 0.976651192, 0.997669546, 0.983589705, 0.986923627, 0.998040138, 0.988877887, 0.981707014, 0.983427405, 0.991479837, 0.990060761, 0.987741756, 0.998212359, 0.999634339, 0.983881951, 0.987631696, 0.98057985, 0.987237968, 0.998279133, 0.987599938, 0.982483362, 0.979792586, 0.987016931, 0.980131473, 0.986114748, 0.991351521, 0.985930926, 0.998216013, 0.994552961, 0.988346914, 0.995652084, 0.99513049, 0.978941014, 0.982874754, 0.998994986, 0.999758214, 0.99487735, 0.982522478, 0.987746525, 0.976385362, 0.994707481, 0.992749204, 0.989804593, 0.979455401, 0.977455834, 0.992281376, 0.975440809, 0.980282903, 0.984921484, 0.999479808, 0.986151208, 0.984693406, 0.990345829, 0.989994228, 0.975000982, 0.98652912, 0.992442485, 0.997793858, 0.988800646, 0.97700932, 0.97913598, 0.999929041, 0.996043221, 0.998350564, 0.9969414, 0.976518989, 0.989142204, 0.997502673, 0.985267471, 0.994082353, 0.983904219, 0.989605006, 0.997690661, 0.990893768, 0.99606408, 0.975264228], [0.030740404, 0.180992365, 0.06446302, 0.106776413, -0.161091715, 0.118716768, -0.017415551, 0.040123835, -0.042504075, -0.068510277, -0.055228239, -0.041017447, -0.011116515, -0.126584211, -0.153601447, 0.04166108, -0.055177958, 0.122089745, 0.00217502, 0.106309233, -0.023703322, 0.008914503, -0.079871372, -0.0317954, -0.183418732, -0.093688462, 0.145713752, 0.065576236, 0.122149304, -0.194768024, 0.147721611, 0.098094518, 0.153897271, 0.1839053, 0.088062776, 0.056277712, -0.145764993, 0.197067435, 0.175136169, -0.107541069, -0.052351994, 0.152226282, 0.107829559, 0.096070005, -0.184317481, 0.085556181, 0.078121744, -0.029913841, 0.136544453, -0.027177642, -0.049457887, -0.04862332, 0.119333731, -0.102420351, 0.082352674, 0.028167004, 0.093333802, -0.110082531, -0.099797829, -0.082676556, 0.188198284, -0.005166708, -0.122557646, -0.040435213, -0.077224772, 0.125651789, 0.020004911, 0.058530372, 0.107874325, 0.096754204, -0.045864962, 0.050773016, -0.097011563, 0.040369026, -0.121350226, 0.084870207, -0.019513922, -0.162462445, -0.061648128, -0.037870938, 0.076296894, 0.04720828, 0.106989921, 0.103988764, -0.113893081, -0.002912542, 0.055090228, -0.11602413, 0.058511651, 0.004465593, 0.047782973, -0.095998707, -0.163807515, -0.021914367, -0.142859669, -0.083469368, 0.148955738, -0.139047914, -0.059962243, 0.075524941, -0.002222773, -0.095871419, 0.132998074, -0.052662504, 0.039007681, 0.128875016, -0.036770072, 0.026884371, 0.063940269, -0.18330287, 0.150522744, -0.032761384, -0.182397097, -0.099442428, -0.016918375, -0.068532332, -0.062247726, -0.007462702, 0.032506997, -0.171328543, -0.139382985, 0.185243014, -0.048523291, 0.119928152, -0.200241924, -0.166557435, -0.086500495, -0.146953472, -0.030586846, -0.090505884, 0.007837544, 0.006343005, 0.031299641, -0.101655287, 0.052955426, 0.038182976, 0.179678489, 0.176580904, -0.007943473, -0.108127052, 0.083163908, -0.035709542, 0.004731624, 0.031177481, 0.073694955, 0.006693397, 0.002373139, -0.053124933, 0.150759497, -0.132172371, -0.091953234, 0.11060821, 0.121134794, 0.191280597, 0.146312426, 0.001169665, 0.15719154, -0.127767075, 0.01062886, 0.118488218, -0.016301011, 0.167363477, 0.086565864, 0.010496566, -0.028898888, 0.181273256, 0.045621492, 0.108025278, 0.132739615, 0.138171843, 0.190441766, 0.143816141, 0.109135836, 0.099212325, 0.131485356, 0.163764404, -0.029966205, 0.000650315, 0.148558104, -0.125019861, -0.060208999, 0.068821299, 0.099677286, -0.001050537, 0.007096625, -0.145779068, -0.015168797, 0.05812876, 0.143166428, -0.011265535, -0.054313916, -0.080831576, 0.052934823, -0.191314628, 0.033585586, -0.072999863, -0.052808425, 0.031559478, -0.109921412, 0.161990643, 0.021248097, 0.016357979, -0.139254864, -0.05577223, 0.082484298, -0.003999329, 0.118546424, -0.134709155, -0.164392598, -0.128895999, 0.031632225, 0.164900659, -0.058218242, -0.003418585, -0.050340372, 0.107485185, -0.034159637, -0.020106131, 0.143785519, 0.12583861, 0.102403723, 0.003655683, -0.099062672, 0.12573227, -0.019751703, -0.062621591, -0.127590737, 0.162757878, -0.115811153, -0.089881753, 0.141472148, 0.024937923, -0.138668189, 0.159461782, -0.069247882, -0.067120986, -0.083369277, 0.008850997, -0.143131729, 0.098824298, 0.165060233, -0.097857544, 0.095874156, -0.099735156, 0.096272409, 0.10605548, -0.081181777, -0.065079436, 0.182485705, 0.193160476, -0.037912542, -0.120753204, 0.08635473, -0.160810185, 0.067452134, -0.121141383, -0.058754531, -0.066450911, -0.066110425, 0.043113339, 0.076303475, 0.04382443, -0.150837973, -0.122602404, -0.050463151, 0.096711792, -0.024099793, 0.003951386, -0.072981294, -0.079220742, -0.101652389, 0.092619499, -0.071807468, 0.093386311, 0.031881788, 0.077648971, 0.173544837, -0.10582161, 0.131175858, 0.035811561, 0.022709119, 0.131659504, 0.046131636, 0.096497184, 0.06296937, -0.012364115, 0.19929196, 0.167525844, 0.006964593, -0.028416906, 0.014310002, -0.144768232, 0.01976277, 0.031643084, 0.166586378, -0.104534476, 0.139898491, 0.041749054, 0.112871305, -0.085305403, -0.051269492, 0.062756414, 0.037237866, -0.154514998, -0.161287535, -0.075978868, -0.060459306, 0.06544069, 0.024764183, -0.153552484, 0.061892049, -0.097581077, -0.052091556, 0.07529054, -0.154122318, 0.082644727, -0.11245856, -0.012639108, -0.0157545, 0.019463848, 0.054380483, -0.139688641, -0.062699447, 0.039867853, -0.072394552, -0.007802461, 0.120568906, 0.188038434, -0.057350339, -0.160263786, 0.015329998, 0.043671335, -0.174243025, 0.053602342, -0.073978984, 0.075996173, -0.052691502, 0.017482351, -0.1669911, -0.19382364, -0.077610281, -0.158495748, -0.015584882, 0.004519493, 0.013300771, 0.150396301, -0.064795373, 0.00775336, -0.035620856, 0.043560712, -0.026484019, -0.094105193, 0.199919322, 0.067424381, -0.147377984, -0.136735421, 0.013379476, -0.062605911, -0.104961752, 0.053582524, 0.065666024, 0.043048705, -0.169750829, 0.101345485, -0.07195682, -0.128596855, -0.082404552, -0.163803579, 0.135817846, -0.074928352, -0.069968154, -0.010157596, -0.175668575, 0.031453227, 0.113773043, -0.173614109, -0.131602927, 0.148376692, -0.040968116, 0.137289143, -0.022616236, 0.01326268, 0.159092977, 0.130700153, -0.084218457, -0.095339257, 0.020391513, -0.115251222, 0.027708198, -0.122685584, -0.120815039, 0.094718334, 0.120993485, -0.046380741, -0.01976938, 0.168655734, -0.148217905, 0.079981873, 0.133144351, 0.15388638, -0.163414695, 0.015842175, 0.059827098, 0.067624583, -0.192435754, 0.121695925, 0.145930661, -0.067514842, 0.176155324, 0.19760692, 0.051502928, -0.035213163, -0.132616445, -0.130253339, 0.071079665, 0.183835019, 0.0921517, 0.114333115, -0.179849967, -0.143759485, -0.075856284, -0.175343194, -0.019838511, -0.180460659, -0.050736477, 0.080949587, -0.152623845, 0.026906132, 0.030625424, 0.007000241, 0.061541473, 0.118463537, -0.190150288, 0.180140459, 0.126707051, 0.057066396, -0.152627824, 0.005218024, 0.020438211, -0.032862548, 0.144150436, 0.196109618, -0.121173092, 0.046418077, -0.097371079, 0.080911227, 0.019371107, -0.149738175, 0.044432001, 0.155589685, 0.079130965, 0.161424624, -0.04033148, 0.089679775, -0.113793023, 0.064572925, -0.011994783, -0.168526885, 0.10654875, 0.043576812, 0.021218756, -0.081252118, -0.178758084, -0.139798529, 0.106030674, -0.074536526, -0.104619293, 0.12642821, -0.145647152, 0.08889811, 0.122687896, 0.114878875, -0.043574668, -0.002342537, 0.031087506, 0.163585373, -0.097097086, 0.129159517, -0.051040923, 0.078526273, -0.151467776, 0.106696559, 0.029031815, -0.107205, -0.16324672, 0.20159027, -0.006428802, -0.087478615, 0.05423077, -0.008686981, 0.130819925, 0.141006776, 0.045997221, -0.152489854, -0.108416624, -0.143882187, -0.139966089, -0.052300409, 0.133867951, -0.088632636, -0.071054741], [-0.173374068, 0.104882879, -0.143490981, 0.125155557, -0.083756079, -0.135947703, -0.019185854, 0.123835569, 0.078316207, 0.174375711, 0.1549896, -0.076056505, 0.053798172, -0.004100224, -0.094906313, -0.122312603, 0.196256808, 0.151513766, -0.14403495, 0.16362058, 0.064586057, -0.120990057, 0.154373112, -0.163639094, 0.018202634, 0.132092866, 0.129427875, -0.101195578, -0.011299401, 0.0343363, 0.022459854, 0.009098143, 0.0480715, 0.034923727, 0.064708347, 0.159329869, 0.159511664, 0.05995531, 0.123916435, 0.091475734, -0.151955123, 0.005812433, -0.113491446, 0.138389151, -0.003330907, 0.042847828, 0.177899308, -0.146047478, -0.085698501, 0.14014981, -0.137708899, 0.094526564, -0.114785816, 0.109355863, -0.115830705, -0.127242049, 0.107886108, -0.019605647, 0.137174415, -0.080694386, -0.037351908, 0.215875318, 0.11896766, 0.156588868, 0.040701103, -0.117033033, 0.048379948, 0.038014276, 0.143334911, -0.127759028, 0.214928678, -0.106772861, -0.031907906, 0.204235088, 0.029437583, -0.000425977, -0.102925767, 0.090376869, -0.058301039, -0.129242749, -0.077834342, -0.03167, -0.018909681, -0.008232344, -0.13407009, 0.090355549, 0.213372129, 0.146154575, 0.005385813, -0.010494397, 0.024727747, -0.149247573, 0.037768869, 0.043950684, 0.022547509, 0.190366, 0.079435857, -0.086357877, 0.168126899, 0.129299959, 0.137868734, 0.197383848, 0.119235784, 0.112881319, 0.036915259, -0.130642434, -0.009683741, -0.037718055, -0.161487787, 0.083892481, 0.110874363, 0.032170411, -0.018588515, -0.09893256, 0.211193334, 0.161777569, -0.111015141, 0.036581133, 0.132647518, -0.007442433, -0.017569274, 0.04700039, 0.058768506, 0.036843265, 0.01919027, -0.022291221, -0.120248138, -0.072770421, 0.089098608, 0.153302923, -0.158988979, -0.098925141, 0.041050053, 0.049785753, 0.139220947, -0.003027465, -0.064311188, 0.064528897, -0.155491419, -0.08410146, -0.017371951, -0.093614334, 0.047935187, 0.216063643, 0.190591454, 0.178207256, -0.055052011, 0.175292473, 0.153545417, 0.04251502, 0.087592745, -0.076678089, -0.101662629, 0.029042121, -0.004845598, 0.040229959, -0.099571957, -0.071367188, -0.031079533, 0.176088521, 0.09563217, 0.087173038, -0.150014102, 0.031646062, 0.203674508, -0.047834551, 0.105595514, -0.035607435, -0.07454613, -0.098939761, -0.014138361, -0.112281323, 0.060156689, 0.199072871, 0.025926862, 0.065278262, 0.048945908, 0.222861538, 0.141906922, -0.053153366, -0.162574277, 0.085247893, -0.152049355, 0.104378189, 0.087823834, 0.101700267, -0.171393771, -0.116885051, 0.166574796, 0.165932847, 0.016139664, 0.179194459, 0.185808293, 0.049952544, 0.024451075, -0.147782797, -0.106028818, -0.155288513, 0.118660203, -0.070836394, -0.049961858, -0.169659849, -0.05656942, -0.021904126, 0.02923515, -0.032978323, 0.10927654, 0.094665313, 0.050095971, -0.110824589, -0.140128425, -0.08375202, 0.208502169, 0.193696373, 0.031191743, -0.090083738, 0.013365627, 0.08014778, -0.024302538, 0.184518668, -0.136116695, -0.068962743, 0.101684751, -0.058722557, 0.028262451, 0.116016559, 0.055736045, 0.139489468, 0.045108872, 0.169248489, 0.005826714, 0.077025664, -0.000554644, -0.011752373, -0.089808604, -0.029675157, -0.141419344, -0.045338874, 0.012069647, 0.096577741, 0.044249441, -0.003295844, -0.005846081, -0.136547807, -0.098188899, -0.144444957, 0.104778222, 0.143149832, -0.023128246, 0.042929298, -0.109913419, -0.095986151, 0.152283351, -0.066935449, 0.113126042, 0.094636488, -0.131067906, -0.15865889, 0.017832783, -0.09460479, -0.133056953, 0.06959226, -0.055732795, -0.083921167, -0.166521816, -0.081039778, -0.092594917, -0.177491688, -0.110223305, -0.158354097, 0.068217363, -0.032179934, -0.154123288, 0.083036096, 0.151066205, -0.036931698, -0.054344425, 0.182815061, -0.045614699, -0.072870366, -0.09896956, -0.106174444, -0.048004073, -0.11324033, 0.04944461, 0.114374054, 0.066932786, -0.024833026, -0.051840631, 0.12184686, 0.140767821, -0.046216174, 0.155171906, -0.019827462, 0.108686449, -0.117535459, 0.154612037, -0.017355306, 0.084071262, -0.022961425, -0.124918695, 0.023745025, 0.085769917, -0.028191447, 0.062418006, 0.199775718, 0.078308838, -0.061366413, -0.026334765, 0.119006419, 0.177138854, 0.028594265, -0.002134811, 0.149027224, 0.051211713, -0.0659472, -0.038226198, -0.081527108, 0.042373475, 0.097236346, 0.116397434, 0.126951599, 0.209225156, 0.113811936, -0.138231105, 0.065403345, 0.139921499, 0.068904888, -0.073474057, -0.004535352, 0.22065706, -0.07545041, 0.014379861, 0.084321355, -0.001158477, 0.015009917, 0.188506829, -0.016831651, 0.004620006, -0.007750092, 0.11957494, 0.011051328, -0.111785377, -0.168733417, -0.134382657, 0.035415454, 0.102973412, 0.076474421, 0.186742591, -0.160298787, -0.058901698, 0.109994372, 0.048912118, -0.048704979, -0.004264604, -0.033928389, 0.065145775, -0.143299654, 0.163812217, 0.097539611, 0.100537163, 0.147441624, -0.069072292, 0.045765853, 0.15005445, 0.171629305, -0.046652615, 0.022849841, 0.092166019, 0.083636774, 0.185953236, -0.052208318, 0.029967478, 0.103758024, 0.012189259, 0.067234086, 0.110004044, -0.090668797, 0.105350388, -0.125249866, -0.041676958, 0.122379095, 0.098524892, 0.160433714, -0.097021089, -0.072580153, -0.153068218, 0.00948355, -0.072577569, -0.125011704, 0.077000709, 0.165180394, -0.126428764, 0.01191695, -0.127506364, 0.004522361, 0.110580016, -0.094837006, -0.117572793, -0.10860995, -0.045304652, -0.023593581, -0.07451706, -0.121577307, 0.021318343, -0.071275022, -0.073399901, -0.127598585, 0.045389669, 0.077552246, -0.134990197, -0.026582084, 0.153900776, 0.020754805, -0.001647559, 0.084336681, -0.068904752, -0.14241569, 0.009750943, 0.044283634, 0.132101346, 0.002274778, 0.154463519, -0.050709495, -0.051873381, 0.083179175, 0.151189986, 0.062701965, 0.177801504, 0.161036487, -0.011337096, -0.089927277, 0.009705987, 0.020492803, -0.030216822, 0.128542272, 0.032725674, 0.059538712, 0.017705017, 0.175773605, 0.061678893, 0.002043193, 0.103335745, 0.035834815, 0.123147208, 0.167868451, 0.199075986, 0.058103838, 0.193308286, -0.058047856, 0.104692181, -0.043385487, -0.044024578, -0.053121986, 0.101101563, 0.06713617, -0.097833704, 0.115209285, -0.150348205, 0.01049184, -0.0057687, 0.060142759, 0.051914611, 0.069377039, 0.188226251, -0.070720102, -0.059193094, 0.065595536, 0.139477682, 0.191512974, 0.018037492, 0.187931031, 0.192734738, -0.172986077, -0.008583753, 0.02730605, 0.144744784, 0.050328509, 0.13155323, 0.207862237, -0.061788415, -0.060611536, -0.059704018, 0.103828565, 0.137125113, 0.025575305, 0.01002917, 0.015665033, -0.01884609, 0.077668409, 0.171163112, 0.041410014, 0.05359732, 0.07742645, -0.006790456, -0.105973602, 0.033036724, 0.043336039, 0.014453783, -0.000777318, 0.209310557]], "cell_tiles": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "per_sr": [0.7259607259936747, 0.7332869916914235, 0.7730233502799105, 0.7212302145992934, 0.7366643892821607, 0.8073639848214632, 0.8033888998203311, 0.8058214793749605, 0.7505134613331098, 0.7847539066571517, 0.7868236250703743, 0.7538093390286924, 0.7633312918468692, 0.7576844207619376, 0.697513097709366, 0.7496913148424947, 0.7457961928186231, 0.7722722932620596, 0.7599139096674834, 0.7362149313455915, 0.7822923434293136, 0.7340602794993374, 0.7359997213564209, 0.7222660767624139, 0.8754582911768267, 0.7758368181288775, 0.7438159170736777, 0.7706468915598611, 0.7336877780554115, 0.7886858946780495, 0.7295504447346584, 0.7419513007089735, 0.7586315291378448, 0.7294196550731514, 0.7669675739394269, 0.7437596275321319, 0.7428834647973768, 0.718323180021436, 0.8001913555008837, 0.7616338639536002, 0.7287012296322214, 0.7636382598984441, 0.7273518118994895, 0.7322651988754356, 0.7291857747737513, 0.7679204220784184, 0.795689513822315, 0.7442879540340679, 0.7460122224594182, 0.7701652065232331, 0.7900931928460702, 0.8077426034075041, 0.6710841908223816, 0.7289410954412291, 0.7619628568751428, 0.751482322539248, 0.7476243589243833, 0.745941004741706, 0.6997616311768836, 0.756567895494836, 0.7672092015838028, 0.7844965832833075, 0.7713757778410099, 0.7358003032760302, 0.7608022924884951, 0.807191807581146, 0.6931817578173537, 0.7184749028085842, 0.7114127388240918, 0.8101805824006817, 0.7765308638008913, 0.7434415922070274, 0.8025160416046562, 0.7446456794490576, 0.7339410232679153, 0.7490983768977368, 0.7461396107931284, 0.7666494063243653, 0.7654276238413651, 0.8152877860465614, 0.7831707084927013, 0.7845836628542203, 0.7744644028795129, 0.8282253579803586, 0.7697895806351033, 0.750206423647015, 0.7458211236996948, 0.7667463246849215, 0.7735792987212433, 0.7645508766542768, 0.7291575120246327, 0.7296059709016296, 0.7535478034025432, 0.7588666738645404, 0.7079661358062941, 0.7288621293713511, 0.7723148788344177, 0.7347767084589346, 0.7582586480135087, 0.721064598364356, 0.7527251302502123, 0.7471942246381403, 0.8039123819408689, 0.7482473980451878, 0.7679018996684654, 0.6478856109987436, 0.738184060418141, 0.761716090383703, 0.729499945075412, 0.7139496742039478, 0.7373780678014576, 0.7533704526810929, 0.7529270731195087, 0.811591520374512, 0.7545815289381931, 0.7562356100900558, 0.7487334968745483, 0.712542308400653, 0.8215105102415923, 0.7428874936714395, 0.7484357706934124, 0.7366942805296729, 0.7513642772011051, 0.7381353584069691, 0.8548328226892196, 0.7670085777147349, 0.7503796251992447, 0.7785205820104901, 0.70633581257214, 0.7515543281011918, 0.7687997802958086, 0.7637222975452037, 0.7370314521494004, 0.7388173740405367, 0.7168092421976174, 0.7757125177320746, 0.7303917561932385, 0.732572177626885, 0.8437258274577913, 0.7163239331360994, 0.7235567707642633, 0.743221127366995, 0.8298876512713813, 0.7728715027641319, 0.7329588047969675, 0.7622677128355028, 0.6668603850858085, 0.7918737630017113, 0.6874853933821504, 0.745207173696476, 0.7539888981306692, 0.7598842878340545, 0.8004883203678846, 0.716267647703648, 0.7485984162210237, 0.7502456572078656, 0.7782229527831481, 0.7423717055678637, 0.7546975524305801, 0.7194953403350827, 0.7372128790140623, 0.7344024359336173, 0.7729629721525859, 0.7478281195889878, 0.7404242226455894, 0.7317602222315299, 0.7412442854079839, 0.7339536355167529, 0.750694310694686, 0.6964840927939089, 0.7474774981452211, 0.7110276143556407, 0.7671779776921728, 0.8147100669004794, 0.7810409826154497, 0.752498936780554, 0.7319153117346021, 0.7443489469637076, 0.7866318210758876, 0.7421968773192434, 0.6981228704502123, 0.7777587654898239, 0.8950827143639074, 0.6899615285611045, 0.7661625892905022, 0.7492496624019956, 0.6996983112932171, 0.7652727182832848, 0.6903560309958555, 0.7995164849392923, 0.7212341901729458, 0.7551345616367601, 0.7840609010831787, 0.7006930205314778, 0.731065343616627, 0.7287157558015113, 0.7599759536483979, 0.7612224711411663, 0.740015433090195, 0.7409440696479123, 0.7445832265336412, 0.7187069178877366, 0.7947909754250958, 0.7149951159129111, 0.7531115725648757, 0.753283393677431, 0.7663569157154305, 0.7457659175211193, 0.7342404302200736, 0.7380646317417505, 0.7526688494535085, 0.7602575284424518, 0.7266862160722766, 0.7739515866906088, 0.7477538592089811, 0.9070530394589207, 0.7466510605762421, 0.7197996299556917, 0.7716519164871267, 0.8466585838274608, 0.6904873713763998, 0.7508544942220113, 0.7707909307019969, 0.7593365507025325, 0.781496267475598, 0.7669038339906149, 0.7642859123872074, 0.6731153483741327, 0.8017170368519088, 0.7481351715279458, 0.7290958218175008, 0.7332488228043286, 0.73946901574997, 0.7400878723103824, 0.7368971152041798, 0.7771612891407293, 0.7354821914586649, 0.7493857065596796, 0.6887420572466348, 0.7276498300584755, 0.7342418547408389, 0.76974707564715, 0.8016358648998109, 0.721293278234013, 0.7639695544921359, 0.747352917670381, 0.7404263616360176, 0.7508774705635707, 0.7547546960288417, 0.7521257097874658, 0.7464182901034766, 0.8541418547396632, 0.7223493987456807, 0.7334683807489607, 0.7438566465791728, 0.7438465762982663, 0.7400786743359612, 0.6767904913418585, 0.7482994734824868, 0.7421527884754499, 0.7685899803984484, 0.7549618779487722, 0.7464619495021371, 0.9294310239638766, 0.7530767955092226, 0.7412491423713383, 0.7736497414274163, 0.8553895745880302, 0.7434551117798917, 0.8204141738635791, 0.7332362647821226, 0.7353327441392644, 0.7105278123356819, 0.7379734215666172, 0.7195172055948839, 0.7508836545346342, 0.729544715911587, 0.7392726576054709, 0.7709168602135551, 0.6856932780604524, 0.7435682757492076, 0.7173141479243953, 0.7836764591925034, 0.7107568374357718, 0.7891674388244745, 0.7758079704911943, 0.739328668164339, 0.7517025295502602, 0.7043014575721366, 0.7684234288329198, 0.7527889389574196, 0.7717187933569875, 0.73512362046661, 0.72887982186372, 0.7575721416409803, 0.7352006474418363, 0.7334270708207783, 0.8018997866385618, 0.766254940725832, 0.7294101846266264, 0.738509396938323, 0.729192806994294, 0.7676903503075839, 0.7318058118645491, 0.7634330972177307, 0.7390599172134906, 0.7445877159654377, 0.7287898846781851, 0.7288155609522764, 0.7932227676094213, 0.7477799786038123, 0.7393388459164348, 0.7765824228740524, 0.7339844594723597, 0.7466693139463058, 0.8048912637926879, 0.7669619855676111, 0.726846464288486, 0.742761042128724, 0.7815655746953623, 0.7352481003028195, 0.776044876228771, 0.7563511093224903, 0.7801413392066766, 0.7457411322741273, 0.7728617966933786, 0.7692371098152714, 0.767907512425608, 0.7335332204438588, 0.7568387267199885, 0.7457114924040865, 0.7318788247600662, 0.8038231726011472, 0.7661512640436632, 0.7502710374790595, 0.7364914985843872, 0.6252164433341127, 0.7297205414307485, 0.7292191790293856, 0.7644930531376231, 0.7159301506933131, 0.7722049369628615, 0.7565567861832421, 0.8019720281800725, 0.7698634589474042, 0.7763412903701842, 0.7637471756349992, 0.7692133678709692, 0.7287175801034999, 0.7648197375741784, 0.8476125758489463, 0.8019558473419595, 0.7829103559009876, 0.7271100619900193, 0.7943166873911651, 0.7587675846640163, 0.7808589124051779, 0.7287286129375627, 0.7381747475306997, 0.7565448993525379, 0.7670573229681662, 0.7806186475879454, 0.7314540330678896, 0.7598270914445274, 0.7091790402774997, 0.7424843863656725, 0.7556430645424954, 0.7416494713999885, 0.7487449649731287, 0.7523700419709904, 0.780359664651293, 0.7492215882390376, 0.8024138053896401, 0.7401546634269373, 0.7479826436019265, 0.7975960138922339, 0.7811182298852575, 0.7332190812247573, 0.7129268129666889, 0.7343044468650953, 0.7869326897405987, 0.7485273095527526, 0.7635678051957132, 0.7298856606885507, 0.7289048712406049, 0.7340146310813149, 0.7457621359891834, 0.7638870366998464, 0.725868029570582, 0.7430138901435527, 0.7470644896878934, 0.7980742046286667, 0.7734573256353526, 0.7291189754427854, 0.731325460097234, 0.7663514071454832, 0.7589549985450003, 0.7506412087399441, 0.7847816756481456, 0.6867057465628125, 0.7373907327565021, 0.7287598771816463, 0.74626445664845, 0.6936672953717019, 0.6982925667520822, 0.7083684965817297, 0.771957238741, 0.7483636694621641, 0.7618433173090156, 0.7469349770980955, 0.7757381398076832, 0.7530263104620286, 0.7243957897846461, 0.7725579939784221, 0.7885371878341312, 0.7823980550794638, 0.763249552864539, 0.7336538083873836, 0.8335569885217191, 0.7298252060078696, 0.7466060755492046, 0.7292191790293857, 0.7646742019560556, 0.7285369654952147, 0.7376634616805151, 0.7329856750911308, 0.7286900428904098, 0.7169250006417883, 0.7408171128485438, 0.6961895229231311, 0.7349868942711159, 0.761942327568713, 0.6647667133368295, 0.729354346131623, 0.7651313940335326, 0.7447828608631414, 0.7208349032759657, 0.775682621985283, 0.7598419135054799, 0.7551676846019613, 0.750115647400214, 0.7930167049246902, 0.7288657131077377, 0.7480080680708369, 0.7272662710025819, 0.7355838406246298, 0.7228953566319267, 0.7862809819808734, 0.7493060986577714, 0.7393386836000998, 0.7505799734241471, 0.7381401397504501, 0.7386116782950379, 0.7700883095485581, 0.7286396596248415, 0.7724272969419239, 0.8347709750943288, 0.7298905715353988, 0.7647201206492903, 0.7974287085776771, 0.7499629341119289, 0.811900999265567, 0.7604975776036341, 0.7436728874392712, 0.8030201282899526, 0.7369897028031805, 0.7608944940364497, 0.7116052147217558, 0.8363457723417004, 0.7635118228580609, 0.7398089724318876, 0.7523462328008435, 0.7179027648085212, 0.835504353171059, 0.7392779895780233, 0.7993105993031862, 0.7809180462767101, 0.7291189754427854, 0.7597211385885242, 0.7433802019731335, 0.7917391258269737, 0.7087371591301944, 0.74123849912533, 0.7286396596248415, 0.6745035457241028, 0.7943517189240067, 0.7403576387539154, 0.7396719714940188, 0.7807235839676101, 0.7522999142354815, 0.67684929842996, 0.7762277242665806, 0.7612179680617817, 0.7253192647665135, 0.7279962182342317, 0.7349544738340299, 0.8893469098687249, 0.746406760741683, 0.7419333155295174, 0.790347363931051, 0.7730720051154291], "tile_axes": [[[-0.003127580962841347, 0.9999951091067, 0.0], [-0.02551099727299169, -7.978809964918832e-05, 0.9996745383633598], [0.999669649061858, 0.003126563055222456, 0.025511122045167575]]], "tiles": [[{"share": 1.0, "mean": [-0.3440605157494729], "scatter": [[0.00055637001606864]], "dof": 4.0, "slope": [[-5.484103302398808, 23.833493653256614]]}]]}');
INSERT INTO "run_parameters" VALUES(17,'field_clumps','[]');
INSERT INTO "run_parameters" VALUES(17,'groups','[[{"count": 23.999442342583805, "axes": [[0.0021181509594012243, 0.9999977567157404, 0.0], [0.0171253882680061, -3.6274238963424886e-05, 0.9998533491271856], [0.9998511061719056, -0.0021178403307142756, -0.01712542668520622]], "sky_scatter": [[1.3541274642344369e-06, 3.2065506192214205e-07], [3.20655061922142e-07, 1.1637180612254441e-06]], "features": {"mean": [-1.3010527286695281], "scatter": [[0.001424874871937872]], "dof": 30.0}, "slope": [[0.0, 0.0]]}], [{"count": 17.99991491474655, "axes": [[-0.07019822409770038, 0.9975330617746606, 0.0], [-0.05194649546941474, -0.003655569794914624, 0.9986431787269769], [0.996179587695901, 0.07010297765391618, 0.05207496118173703]], "sky_scatter": [[2.070404181939614e-06, -2.1131698338147662e-08], [-2.1131698338147636e-08, 2.4753401373991787e-06]], "features": {"mean": [-0.004621262614902052], "scatter": [[0.0017391979771175735]], "dof": 30.0}, "slope": [[0.0, 0.0]]}], [{"count": 11.999868424149598, "axes": [[0.08749545412682012, 0.9961649188297796, 0.0], [-0.07020067911473293, 0.006165886976194847, 0.9975138327309688], [0.9936882862140279, -0.08727792579258101, 0.07047094089320016]], "sky_scatter": [[1.7664974514607395e-06, 3.157250110044693e-08], [3.1572501100446915e-08, 2.4659188495330942e-06]], "features": {"mean": [1.2454968335640344], "scatter": [[0.0010851714772888437]], "dof": 30.0}, "slope": [[0.0, 0.0]]}]]');
INSERT INTO "run_parameters" VALUES(17,'scales','[{"median": 0.05036, "spread": 0.023398361295357002, "typical_error": 0.0}]');
INSERT INTO "run_parameters" VALUES(18,'halo_size_mpc','[1.2852539393946623, 1.405469770760527]');
INSERT INTO "run_parameters" VALUES(18,'isolation','[1.0991280243026842, 1.4552641710745615]');
INSERT INTO "run_parameters" VALUES(18,'redshifts','[["redshift", 1.0, null], []]');
CREATE TABLE runs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	catalog_id INTEGER NOT NULL, 
	k INTEGER NOT NULL, 
	options JSON NOT NULL, 
	seed INTEGER NOT NULL, 
	n_objects INTEGER NOT NULL, 
	n_background INTEGER NOT NULL, 
	n_held_out INTEGER NOT NULL, 
	weight FLOAT NOT NULL, 
	inertia FLOAT NOT NULL, 
	mean_distance FLOAT NOT NULL, 
	holdout_weight FLOAT, 
	holdout_inertia FLOAT, 
	trim_radius FLOAT, 
	n_iter INTEGER NOT NULL, 
	stop_reason TEXT NOT NULL, 
	scan_id INTEGER, 
	version TEXT NOT NULL, 
	numpy_version TEXT NOT NULL, 
	seconds FLOAT NOT NULL, 
	note TEXT, 
	created_at TEXT NOT NULL, method TEXT DEFAULT 'kmeans' NOT NULL, roles JSON, 
	FOREIGN KEY(catalog_id) REFERENCES catalogs (id), 
	FOREIGN KEY(scan_id) REFERENCES scans (id)
);
INSERT INTO "runs" VALUES(1,1,2,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 2, "types": null, "where": null, "features": ["x", "height"], "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,20,0,0,20.0,5.30614991666666391267e+00,4.49919695778438488709e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',3.43377310000505531206e-02,'plain','2027-01-03T02:59:45Z','kmeans','{"chosen": {}, "meanings": {}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(2,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',1.97702421499980118824e+00,'search','2027-01-03T02:59:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(3,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,2,'stable',1,'0.3.0','2.4.6',4.67641412999910244252e-01,'auto','2027-01-03T02:59:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(4,2,3,'{"seed": 5, "init": "kmeans++", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',5,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,1,'stable',NULL,'0.3.0','2.4.6',1.56781260002389899455e-02,'kmeans++','2027-01-03T02:59:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(5,2,3,'{"seed": 0, "init": "random", "n_init": 30, "max_iter": 300, "tol": 0, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',2.45710369999869726598e-02,'random','2027-01-03T02:59:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(6,2,3,'{"seed": 0, "init": [[360.4, -0.5], [4.5, 3.5], [355.5, 4.5]], "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673325891e-01,NULL,NULL,NULL,1,'stable',NULL,'0.3.0','2.4.6',1.19709640002838568761e-02,'given centres','2027-01-03T02:59:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(7,2,3,'{"seed": 0, "init": [[360.4, -0.5], [4.5, 3.5], [355.5, 4.5]], "n_init": null, "max_iter": 1, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673325891e-01,NULL,NULL,NULL,1,'stable',NULL,'0.3.0','2.4.6',1.06692509998538298532e-02,'one step','2027-01-03T02:59:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(8,2,3,'{"seed": 0, "init": [[359.8849913523603, -0.9711036515853767], [4.033539573123, 2.9908024799594024], [354.9783050404945, 4.022947823938108]], "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": "run:2"}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,1,'stable',NULL,'0.3.0','2.4.6',1.50481660002697026357e-02,'from a run','2027-01-03T02:59:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(9,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": "w", "holdout": 0.0, "init_from": null}',0,54,0,0,83.07,1.4546083305024657406e+00,1.19904795654449364272e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',1.62298089999239891767e-02,'weights','2027-01-03T02:59:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(10,2,2,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 2, "types": "galaxies", "where": "redshift < 0.06", "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,35,0,0,35.0,5.86879506796097460963e-01,1.15972885072615383705e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',4.0825294000023859553e-01,'selection','2027-01-03T02:59:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(11,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": ["x", "y"], "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.29628394904994714842e-01,1.19016229693882730211e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',2.24063770001521334052e-02,'features','2027-01-03T02:59:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(12,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": ["y", "redshift"], "scale": "standard", "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,1.8927547631842003839e-01,5.38727158986625209724e-02,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',2.03283950004333746619e-02,'scaled','2027-01-03T02:59:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(13,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.1, "init_from": null}',0,54,0,5,49.0,8.53818033516588359432e-01,1.19514365916707679393e-01,5.0,7.91573043597679215643e-02,NULL,2,'stable',NULL,'0.3.0','2.4.6',1.7466765000790474005e-02,'holdout','2027-01-03T02:59:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(14,2,3,'{"seed": 0, "init": [[360.4, -0.5], [4.5, 3.5], [355.5, 4.5]], "n_init": null, "max_iter": 300, "tol": null, "trim": 0.1, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,5,0,49.0,6.90690843785226271656e-01,1.08793574558980615796e-01,NULL,NULL,1.97945971988535390773e-01,2,'stable',NULL,'0.3.0','2.4.6',1.2571048999234335497e-02,'trim','2027-01-03T02:59:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(15,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": true, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,1.92520770247395603298e+02,1.10359309946249961598e+00,NULL,NULL,NULL,9,'tolerance',NULL,'0.3.0','2.4.6',1.87670449995493981987e-02,'balance','2027-01-03T02:59:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(16,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": ["ra_deg", "redshift"], "scale": "redshift=0.01", "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,0.874928760758062,1.12839964674620346629e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',1.59871670002758037298e-02,'longitude','2027-01-03T02:59:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(17,2,3,'{"seed": 0, "model": "clumps", "at": null, "types": null, "where": null, "features": ["redshift"], "scale": null, "weights": null, "errors": ["none"], "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.38636533857256649682e-01,1.18561149047112360244e-01,NULL,NULL,NULL,1,'tolerance',NULL,'0.3.0','2.4.6',6.99534189998303190805e-02,'groups','2027-01-03T02:59:48Z','groups','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(18,2,2,'{"seed": 0, "model": "haloes", "at": null, "types": null, "where": null, "features": ["redshift"], "scale": null, "weights": null, "errors": ["none"], "holdout": 0.0, "init_from": null}',0,54,12,0,42.0,7.40607885588288494815e-01,1.1728664239343698783e-01,NULL,NULL,NULL,0,'stable',NULL,'0.3.0','2.4.6',1.33032809999349410645e-01,'haloes','2027-01-03T02:59:48Z','groups','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(19,2,2,'{"seed": 0, "labels": "Python", "field": null, "min_probability": null, "min_members": 1, "types": null, "where": null, "features": ["redshift"], "scale": null, "weights": null, "errors": ["none"], "incomplete": true, "holdout": 0.0, "init_from": null}',0,54,12,0,42.0,7.24424267281972289467e-01,1.17291026359885641738e-01,NULL,NULL,NULL,0,'stable',NULL,'0.3.0','2.4.6',1.48808959993402822874e-02,'recorded','2027-01-03T02:59:48Z','recorded','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
CREATE TABLE scan_scores (
	scan_id INTEGER NOT NULL, 
	k INTEGER NOT NULL, 
	mean_distance FLOAT NOT NULL, 
	inertia FLOAT NOT NULL, 
	silhouette FLOAT, 
	gap FLOAT, 
	gap_error FLOAT, 
	PRIMARY KEY (scan_id, k), 
	FOREIGN KEY(scan_id) REFERENCES scans (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "scan_scores" VALUES(1,1,3.75879012489795893969e+00,8.56137399141253808889e+02,NULL,-9.66460330350553231681e-01,9.02473819199900301191e-02);
INSERT INTO "scan_scores" VALUES(1,2,2.21351295470665165865e+00,3.39201488596333661012e+02,7.03606316704595058375e-01,-8.1707206971945511853e-01,7.16175713911649525211e-02);
INSERT INTO "scan_scores" VALUES(1,3,1.19001664795673284258e-01,9.2941127679028423536e-01,9.71344805695830371128e-01,4.58441581021418187447e+00,7.55763154506019219081e-02);
INSERT INTO "scan_scores" VALUES(1,4,1.05044634827024363499e-01,7.52781518298700325075e-01,7.18818067394842108441e-01,4.42543367405643,9.3248187122202189081e-02);
INSERT INTO "scan_scores" VALUES(1,5,9.23797641592165735824e-02,5.79726571690137748582e-01,5.25862127565339787516e-01,4.38870409053973098423e+00,0.0933335235149846);
INSERT INTO "scan_scores" VALUES(1,6,0.0802233039347891,4.46777065747072710255e-01,4.26151821135782704619e-01,4.39313357433401385776e+00,7.54630931900795581812e-02);
INSERT INTO "scan_scores" VALUES(1,7,7.62028995045394563767e-02,3.81628674304731185795e-01,4.03577290666446208966e-01,4.31904628076875507503e+00,7.36436840176235840704e-02);
INSERT INTO "scan_scores" VALUES(1,8,6.91077039904209877718e-02,3.32981147791557519077e-01,4.32532378783657078802e-01,4.26002791712610395791e+00,7.5625131024348160591e-02);
INSERT INTO "scan_scores" VALUES(1,9,6.43801226473805776606e-02,2.85099876255507533873e-01,0.383287948556984,4.24113263692345210387e+00,9.16299662665297359742e-02);
INSERT INTO "scan_scores" VALUES(1,10,6.0123489767799770389e-02,2.48407015339540793164e-01,4.07070465132411796194e-01,4.18783029526677808007e+00,1.02146115472944012947e-01);
INSERT INTO "scan_scores" VALUES(1,11,5.6707145137923381517e-02,2.24142386329061277239e-01,3.87628308227711326772e-01,4.1373721268606633572e+00,1.09083600375923975289e-01);
INSERT INTO "scan_scores" VALUES(1,12,5.26401148725523723714e-02,2.00854225464783514576e-01,4.04076683066077579908e-01,4.12725527476448306174e+00,1.0370232829130125729e-01);
INSERT INTO "scan_scores" VALUES(1,13,5.07037320980113226376e-02,0.182353555783111,3.86737373692617847353e-01,4.06365349300012290711e+00,9.27219089517010569556e-02);
INSERT INTO "scan_scores" VALUES(1,14,4.67205549510227233223e-02,1.5600804520023506261e-01,4.14774541149228903602e-01,4.05714436530853905793e+00,8.98805453637112339304e-02);
INSERT INTO "scan_scores" VALUES(1,15,4.41948568903931041096e-02,1.37331542345452223274e-01,0.409369855771268,4.06393675780193497359e+00,9.83652308112046430688e-02);
CREATE TABLE scans (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	catalog_id INTEGER NOT NULL, 
	randoms_catalog_id INTEGER, 
	options JSON NOT NULL, 
	n_objects INTEGER NOT NULL, 
	recommended_k INTEGER, 
	reference TEXT NOT NULL, 
	verdict TEXT NOT NULL, 
	remarks JSON NOT NULL, 
	version TEXT NOT NULL, 
	seconds FLOAT NOT NULL, 
	created_at TEXT NOT NULL, 
	FOREIGN KEY(catalog_id) REFERENCES catalogs (id) ON DELETE CASCADE, 
	FOREIGN KEY(randoms_catalog_id) REFERENCES catalogs (id)
);
INSERT INTO "scans" VALUES(1,2,NULL,'{"k": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], "types": null, "where": null, "features": null, "scale": null, "weights": null, "seed": 0}',54,3,'an even field in the convex hull of the objects','Recommended: k=3. Its gap is the largest, at 4.584 ± 0.076.','["This k holds only if the empty areas between the objects were observed: without them, no k stands out. If the footprint has gaps or an odd shape, give --randoms."]','0.3.0',4.47864219999246415682e-01,'2027-01-03T02:59:47Z');
CREATE VIEW members AS
        SELECT a.run_id, a.cluster, a.held_out, a.object_id,
               o.name, o.otype, o.ra_deg, o.dec_deg, o.x, o.y, m.probability
        FROM assignments AS a JOIN objects AS o ON o.id = a.object_id
        LEFT JOIN memberships AS m
            ON m.run_id = a.run_id AND m.object_id = a.object_id AND m.cluster = a.cluster;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('catalogs',3);
INSERT INTO "sqlite_sequence" VALUES('objects',79);
INSERT INTO "sqlite_sequence" VALUES('ingests',3);
INSERT INTO "sqlite_sequence" VALUES('inputs',3);
INSERT INTO "sqlite_sequence" VALUES('runs',20);
INSERT INTO "sqlite_sequence" VALUES('scans',1);
COMMIT;
