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
INSERT INTO "assignments" VALUES(17,21,-1,0);
INSERT INTO "assignments" VALUES(17,22,-1,0);
INSERT INTO "assignments" VALUES(17,23,-1,0);
INSERT INTO "assignments" VALUES(17,24,-1,0);
INSERT INTO "assignments" VALUES(17,25,-1,0);
INSERT INTO "assignments" VALUES(17,26,-1,0);
INSERT INTO "assignments" VALUES(17,27,-1,0);
INSERT INTO "assignments" VALUES(17,28,-1,0);
INSERT INTO "assignments" VALUES(17,29,-1,0);
INSERT INTO "assignments" VALUES(17,30,-1,0);
INSERT INTO "assignments" VALUES(17,31,-1,0);
INSERT INTO "assignments" VALUES(17,32,-1,0);
INSERT INTO "assignments" VALUES(17,33,-1,0);
INSERT INTO "assignments" VALUES(17,34,-1,0);
INSERT INTO "assignments" VALUES(17,35,-1,0);
INSERT INTO "assignments" VALUES(17,36,-1,0);
INSERT INTO "assignments" VALUES(17,37,-1,0);
INSERT INTO "assignments" VALUES(17,38,-1,0);
INSERT INTO "assignments" VALUES(17,39,-1,0);
INSERT INTO "assignments" VALUES(17,40,-1,0);
INSERT INTO "assignments" VALUES(17,41,-1,0);
INSERT INTO "assignments" VALUES(17,42,-1,0);
INSERT INTO "assignments" VALUES(17,43,-1,0);
INSERT INTO "assignments" VALUES(17,44,-1,0);
INSERT INTO "assignments" VALUES(17,45,-1,0);
INSERT INTO "assignments" VALUES(17,46,-1,0);
INSERT INTO "assignments" VALUES(17,47,-1,0);
INSERT INTO "assignments" VALUES(17,48,-1,0);
INSERT INTO "assignments" VALUES(17,49,-1,0);
INSERT INTO "assignments" VALUES(17,50,-1,0);
INSERT INTO "assignments" VALUES(17,51,-1,0);
INSERT INTO "assignments" VALUES(17,52,-1,0);
INSERT INTO "assignments" VALUES(17,53,-1,0);
INSERT INTO "assignments" VALUES(17,54,-1,0);
INSERT INTO "assignments" VALUES(17,55,-1,0);
INSERT INTO "assignments" VALUES(17,56,-1,0);
INSERT INTO "assignments" VALUES(17,57,-1,0);
INSERT INTO "assignments" VALUES(17,58,-1,0);
INSERT INTO "assignments" VALUES(17,59,-1,0);
INSERT INTO "assignments" VALUES(17,60,-1,0);
INSERT INTO "assignments" VALUES(17,61,-1,0);
INSERT INTO "assignments" VALUES(17,62,-1,0);
INSERT INTO "assignments" VALUES(17,63,-1,0);
INSERT INTO "assignments" VALUES(17,64,-1,0);
INSERT INTO "assignments" VALUES(17,65,-1,0);
INSERT INTO "assignments" VALUES(17,66,-1,0);
INSERT INTO "assignments" VALUES(17,67,-1,0);
INSERT INTO "assignments" VALUES(17,68,-1,0);
INSERT INTO "assignments" VALUES(17,69,-1,0);
INSERT INTO "assignments" VALUES(17,70,-1,0);
INSERT INTO "assignments" VALUES(17,71,-1,0);
INSERT INTO "assignments" VALUES(17,72,-1,0);
INSERT INTO "assignments" VALUES(17,73,-1,0);
INSERT INTO "assignments" VALUES(17,74,-1,0);
INSERT INTO "assignments" VALUES(18,21,-1,0);
INSERT INTO "assignments" VALUES(18,22,-1,0);
INSERT INTO "assignments" VALUES(18,23,-1,0);
INSERT INTO "assignments" VALUES(18,24,-1,0);
INSERT INTO "assignments" VALUES(18,25,-1,0);
INSERT INTO "assignments" VALUES(18,26,-1,0);
INSERT INTO "assignments" VALUES(18,27,-1,0);
INSERT INTO "assignments" VALUES(18,28,-1,0);
INSERT INTO "assignments" VALUES(18,29,-1,0);
INSERT INTO "assignments" VALUES(18,30,-1,0);
INSERT INTO "assignments" VALUES(18,31,-1,0);
INSERT INTO "assignments" VALUES(18,32,-1,0);
INSERT INTO "assignments" VALUES(18,33,-1,0);
INSERT INTO "assignments" VALUES(18,34,-1,0);
INSERT INTO "assignments" VALUES(18,35,-1,0);
INSERT INTO "assignments" VALUES(18,36,-1,0);
INSERT INTO "assignments" VALUES(18,37,-1,0);
INSERT INTO "assignments" VALUES(18,38,-1,0);
INSERT INTO "assignments" VALUES(18,39,-1,0);
INSERT INTO "assignments" VALUES(18,40,-1,0);
INSERT INTO "assignments" VALUES(18,41,-1,0);
INSERT INTO "assignments" VALUES(18,42,-1,0);
INSERT INTO "assignments" VALUES(18,43,-1,0);
INSERT INTO "assignments" VALUES(18,44,-1,0);
INSERT INTO "assignments" VALUES(18,45,0,0);
INSERT INTO "assignments" VALUES(18,46,0,0);
INSERT INTO "assignments" VALUES(18,47,0,0);
INSERT INTO "assignments" VALUES(18,48,0,0);
INSERT INTO "assignments" VALUES(18,49,0,0);
INSERT INTO "assignments" VALUES(18,50,0,0);
INSERT INTO "assignments" VALUES(18,51,0,0);
INSERT INTO "assignments" VALUES(18,52,0,0);
INSERT INTO "assignments" VALUES(18,53,0,0);
INSERT INTO "assignments" VALUES(18,54,0,0);
INSERT INTO "assignments" VALUES(18,55,0,0);
INSERT INTO "assignments" VALUES(18,56,0,0);
INSERT INTO "assignments" VALUES(18,57,0,0);
INSERT INTO "assignments" VALUES(18,58,0,0);
INSERT INTO "assignments" VALUES(18,59,0,0);
INSERT INTO "assignments" VALUES(18,60,0,0);
INSERT INTO "assignments" VALUES(18,61,0,0);
INSERT INTO "assignments" VALUES(18,62,0,0);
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
INSERT INTO "catalogs" VALUES(1,'plain','file','{"files": ["plain.csv"], "paths": ["/synthetic/plain.csv"], "options": {"plain": true}}','6ec857dd4ec8c691470de33c74426ed13ccc0dbb3893fa73c65c868501b4303e',20,0,0,NULL,NULL,NULL,NULL,NULL,1,0,NULL,'2027-01-02T20:00:46Z','{"chosen": {}, "meanings": {}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "catalogs" VALUES(2,'sky','file','{"files": ["sky.csv"], "names_from": "name", "paths": ["/synthetic/sky.csv"], "options": {}}','646bb59465dd67b406f026047d89af7070666d60b09855c4c1d542f9499befa0',54,0,0,NULL,1.79197481408110481648e-01,1.46183821807354852317e+00,'{"G": 45, "QSO": 9}',NULL,21,1,NULL,'2027-01-02T20:00:46Z','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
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
INSERT INTO "centroid_features" VALUES(18,0,'dec_deg',2.95477211497808855966e+00,1.03071286142336682178e-01,2.56990219906005762373e-02,NULL);
INSERT INTO "centroid_features" VALUES(18,0,'ra_deg',4.02540825542463664987e+00,1.03208498089697953137e-01,2.57332333891829197203e-02,NULL);
INSERT INTO "centroid_features" VALUES(18,0,'redshift',5.02430522915783828175e-02,1.05649655798117740601e-03,2.79014087708460078399e-04,NULL);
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
INSERT INTO "centroids" VALUES(18,0,18,4.02540825542463664987e+00,2.95477211497808855966e+00,3.84069893625381597601e+00,1.49702164159733719372e+00,18.0,4.0083703918600777083e-01,1.34664741412318461621e-01,NULL);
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
INSERT INTO "cluster_stats" VALUES(18,0,1.30657440262779672712e-01,1.60765083118512457365e+01,8.41166669924813525938e+00,1.60857827353182756269e+01,18,1.50624881439148157373e+04,8.36463191707468354217e+01,3.01577524645012488239e+02,5.76002819812982735925e+01,9.99999933927071094075e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,4.77656181994736528384e-01,6.74296084382236204923e-01,1.1793796686645501015e-01,3.42416474045729414066e+13,1.79671380447945546873e+13,NULL,NULL,0,0,0);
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
INSERT INTO "ingests" VALUES(1,1,'plain','{"files": ["plain.csv"], "paths": ["/synthetic/plain.csv"], "options": {"plain": true}}','2027-01-02T20:00:46Z',NULL);
INSERT INTO "ingests" VALUES(2,2,'sky','{"files": ["sky.csv"], "names_from": "name", "paths": ["/synthetic/sky.csv"], "options": {}}','2027-01-02T20:00:46Z',NULL);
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
INSERT INTO "iteration_centroids" VALUES(18,0,0,'dec_deg',2.95477211497808855966e+00);
INSERT INTO "iteration_centroids" VALUES(18,0,0,'ra_deg',4.02540825542463664987e+00);
INSERT INTO "iteration_centroids" VALUES(18,0,0,'redshift',5.02430522915783828175e-02);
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
INSERT INTO "iterations" VALUES(17,0,0.0,NULL,7.70337580411636849934e+02);
INSERT INTO "iterations" VALUES(17,1,0.0,0.0,7.70388139575567720395e+02);
INSERT INTO "iterations" VALUES(18,0,4.0083703918600777083e-01,NULL,NULL);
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
INSERT INTO "memberships" VALUES(18,45,0,8.0989911789906143813e-01);
INSERT INTO "memberships" VALUES(18,46,0,9.48138937839802742324e-01);
INSERT INTO "memberships" VALUES(18,47,0,9.31580526042985468393e-01);
INSERT INTO "memberships" VALUES(18,48,0,0.87078111095442);
INSERT INTO "memberships" VALUES(18,49,0,9.16580878539753673983e-01);
INSERT INTO "memberships" VALUES(18,50,0,8.97865907386569350734e-01);
INSERT INTO "memberships" VALUES(18,51,0,8.54174240842687892971e-01);
INSERT INTO "memberships" VALUES(18,52,0,8.92769314663589219627e-01);
INSERT INTO "memberships" VALUES(18,53,0,9.83092309273341347086e-01);
INSERT INTO "memberships" VALUES(18,54,0,8.28104071788521856056e-01);
INSERT INTO "memberships" VALUES(18,55,0,8.7741660124801046372e-01);
INSERT INTO "memberships" VALUES(18,56,0,9.30933466315936319901e-01);
INSERT INTO "memberships" VALUES(18,57,0,9.55709998485938072576e-01);
INSERT INTO "memberships" VALUES(18,58,0,8.7188730231873845522e-01);
INSERT INTO "memberships" VALUES(18,59,0,8.03732026459454407252e-01);
INSERT INTO "memberships" VALUES(18,60,0,7.89614880096302651502e-01);
INSERT INTO "memberships" VALUES(18,61,0,9.8092182404999650469e-01);
INSERT INTO "memberships" VALUES(18,62,0,9.42580221113167193713e-01);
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
INSERT INTO "run_parameters" VALUES(17,'field','{"cells": [[0.999824122, 0.999835801, 0.999882638, 0.999871196, 0.996272547, 0.996357028, 0.996077616, 0.993892313, 0.993669179], [-0.005802317, -0.002333668, 0.000644476, -0.002036848, 0.070364703, 0.0675121, 0.070686654, -0.087363516, -0.087307937], [-0.017834208, -0.01797013, -0.015306725, -0.01591987, 0.049898109, 0.052103639, 0.053223856, 0.067421703, 0.070702805]], "cell_tiles": [0, 0, 0, 0, 0, 0, 0, 0, 0], "per_sr": [98580.63570392692, 60747.88488610723, 99224.67761394332, 62946.104797688036, 80412.76678643092, 128994.89059325738, 41694.92968534996, 102518.88731790538, 50207.089346830915], "tile_axes": [[[-0.003127580962841347, 0.9999951091067, 0.0], [-0.02551099727299169, -7.978809964918832e-05, 0.9996745383633598], [0.999669649061858, 0.003126563055222456, 0.025511122045167575]]], "tiles": [[{"share": 1.0, "mean": [-0.34827694657248576], "scatter": [[0.0011015818729792793]], "dof": 4.0, "slope": [[-5.56833006801201, 23.422961164415742]]}]]}');
INSERT INTO "run_parameters" VALUES(17,'field_clumps','[{"count": 46.43355629788449, "axes": [[0.0019099786127391642, 0.999998175989186, 0.0], [0.016928416928870614, -3.233297325736735e-05, 0.9998567035604959], [0.9998548798110561, -0.0019097049196044298, -0.016928447806542478]], "sky_scatter": [[4.7471376756281285e-06, 2.977707727714223e-07], [2.97770772771422e-07, 4.608291341164723e-06]], "features": {"mean": [-1.2894190349174108], "scatter": [[0.0013358002843816648]], "dof": 30.0}, "slope": [[0.0, 0.0]]}, {"count": 52.92294843190111, "axes": [[-0.0708503928529825, 0.9974869532142153, 0.0], [-0.05175077490276674, -0.00367580019016036, 0.998653266048795], [0.9961436036684377, 0.07075497622347118, 0.0518811546717574]], "sky_scatter": [[1.698780348486262e-05, 1.771610216326712e-07], [1.7716102163267067e-07, 1.6955847800660665e-05]], "features": {"mean": [0.008263264757183315], "scatter": [[0.0006092593698230351]], "dof": 30.0}, "slope": [[0.0, 0.0]]}, {"count": 99.47530492878187, "axes": [[0.08589795860219623, 0.9963039399239448, 0.0], [-0.0728414433909545, 0.006280143075011895, 0.997323760835808], [0.9936375923004815, -0.08566807512126089, 0.07311166851002819]], "sky_scatter": [[1.6702121800959723e-05, 3.1384030859214196e-08], [3.1384030859213686e-08, 1.6782568402898272e-05]], "features": {"mean": [1.2426942484813406], "scatter": [[0.0005863885491445347]], "dof": 30.0}, "slope": [[0.0, 0.0]]}]');
INSERT INTO "run_parameters" VALUES(17,'groups','[]');
INSERT INTO "run_parameters" VALUES(17,'scales','[{"median": 0.05036, "spread": 0.02358954350370659, "typical_error": 0.0}]');
INSERT INTO "run_parameters" VALUES(18,'halo_size_mpc','[1.1039892187496958]');
INSERT INTO "run_parameters" VALUES(18,'isolation','[1.4256787402919946]');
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
INSERT INTO "runs" VALUES(1,1,2,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 2, "types": null, "where": null, "features": ["x", "height"], "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,20,0,0,20.0,5.30614991666666391267e+00,4.49919695778438488709e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',2.12303180001072178129e-02,'plain','2027-01-02T20:00:46Z','kmeans','{"chosen": {}, "meanings": {}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(2,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',5.05121733000123640522e-01,'search','2027-01-02T20:00:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(3,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,2,'stable',1,'0.3.0','2.4.6',3.88612694999665109207e-01,'auto','2027-01-02T20:00:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(4,2,3,'{"seed": 5, "init": "kmeans++", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',5,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,1,'stable',NULL,'0.3.0','2.4.6',2.22701799998503702227e-02,'kmeans++','2027-01-02T20:00:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(5,2,3,'{"seed": 0, "init": "random", "n_init": 30, "max_iter": 300, "tol": 0, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',3.63346060003095772117e-02,'random','2027-01-02T20:00:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(6,2,3,'{"seed": 0, "init": [[360.4, -0.5], [4.5, 3.5], [355.5, 4.5]], "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673325891e-01,NULL,NULL,NULL,1,'stable',NULL,'0.3.0','2.4.6',0.00816814500012697,'given centres','2027-01-02T20:00:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(7,2,3,'{"seed": 0, "init": [[360.4, -0.5], [4.5, 3.5], [355.5, 4.5]], "n_init": null, "max_iter": 1, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673325891e-01,NULL,NULL,NULL,1,'stable',NULL,'0.3.0','2.4.6',1.6035570999974879669e-02,'one step','2027-01-02T20:00:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(8,2,3,'{"seed": 0, "init": [[359.8849913523603, -0.9711036515853767], [4.033539573123, 2.9908024799594024], [354.9783050404945, 4.022947823938108]], "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": "run:2"}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,1,'stable',NULL,'0.3.0','2.4.6',1.83008640001389721874e-02,'from a run','2027-01-02T20:00:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(9,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": "w", "holdout": 0.0, "init_from": null}',0,54,0,0,83.07,1.4546083305024657406e+00,1.19904795654449364272e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',2.24118209998778183944e-02,'weights','2027-01-02T20:00:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(10,2,2,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 2, "types": "galaxies", "where": "redshift < 0.06", "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,35,0,0,35.0,5.86879506796097460963e-01,1.15972885072615383705e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',5.42288649999136396218e-02,'selection','2027-01-02T20:00:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(11,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": ["x", "y"], "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.29628394904994714842e-01,1.19016229693882730211e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',2.38793829998940054792e-02,'features','2027-01-02T20:00:47Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(12,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": ["y", "redshift"], "scale": "standard", "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,1.8927547631842003839e-01,5.38727158986625209724e-02,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',1.65907309997237462084e-02,'scaled','2027-01-02T20:00:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(13,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.1, "init_from": null}',0,54,0,5,49.0,8.53818033516588359432e-01,1.19514365916707679393e-01,5.0,7.91573043597679215643e-02,NULL,2,'stable',NULL,'0.3.0','2.4.6',1.82816759997876943089e-02,'holdout','2027-01-02T20:00:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(14,2,3,'{"seed": 0, "init": [[360.4, -0.5], [4.5, 3.5], [355.5, 4.5]], "n_init": null, "max_iter": 300, "tol": null, "trim": 0.1, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,5,0,49.0,6.90690843785226271656e-01,1.08793574558980615796e-01,NULL,NULL,1.97945971988535390773e-01,2,'stable',NULL,'0.3.0','2.4.6',1.63205469998501939699e-02,'trim','2027-01-02T20:00:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(15,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": true, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,1.92520770247395603298e+02,1.10359309946249961598e+00,NULL,NULL,NULL,9,'tolerance',NULL,'0.3.0','2.4.6',1.55779180004174122586e-02,'balance','2027-01-02T20:00:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(16,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": ["ra_deg", "redshift"], "scale": "redshift=0.01", "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,0.874928760758062,1.12839964674620346629e-01,NULL,NULL,NULL,2,'stable',NULL,'0.3.0','2.4.6',2.36706910000066272914e-02,'longitude','2027-01-02T20:00:48Z','kmeans','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(17,2,0,'{"seed": 0, "model": "clumps", "at": null, "types": null, "where": null, "features": ["redshift"], "scale": null, "weights": null, "errors": ["none"], "holdout": 0.0, "init_from": null}',0,54,54,0,0.0,0.0,0.0,NULL,NULL,NULL,1,'tolerance',NULL,'0.3.0','2.4.6',6.68167590001758071593e-02,'groups','2027-01-02T20:00:48Z','groups','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(18,2,1,'{"seed": 0, "model": "haloes", "at": null, "types": null, "where": null, "features": ["redshift"], "scale": null, "weights": null, "errors": ["none"], "holdout": 0.0, "init_from": null}',0,54,36,0,18.0,4.0083703918600777083e-01,1.34664741412318461621e-01,NULL,NULL,NULL,0,'stable',NULL,'0.3.0','2.4.6',1.60166620999916631262e-01,'haloes','2027-01-02T20:00:48Z','groups','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
INSERT INTO "runs" VALUES(19,2,2,'{"seed": 0, "labels": "Python", "field": null, "min_probability": null, "min_members": 1, "types": null, "where": null, "features": ["redshift"], "scale": null, "weights": null, "errors": ["none"], "incomplete": true, "holdout": 0.0, "init_from": null}',0,54,12,0,42.0,7.24424267281972289467e-01,1.17291026359885641738e-01,NULL,NULL,NULL,0,'stable',NULL,'0.3.0','2.4.6',2.81943250001859269104e-02,'recorded','2027-01-02T20:00:48Z','recorded','{"chosen": {"redshift": "redshift"}, "meanings": {"redshift": {"role": "redshift", "to_standard": 1.0, "convention": null}}, "errors": {}, "error_powers": {}, "bands": [], "photometric_marks": {}, "near_misses": {}, "parallax_offset_mas": 0.0, "parallax_floor_mas": 0.0, "all_real": [], "corrections": []}');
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
INSERT INTO "scans" VALUES(1,2,NULL,'{"k": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], "types": null, "where": null, "features": null, "scale": null, "weights": null, "seed": 0}',54,3,'an even field in the convex hull of the objects','Recommended: k=3. Its gap is the largest, at 4.584 ± 0.076.','["This k holds only if the empty areas between the objects were observed: without them, no k stands out. If the footprint has gaps or an odd shape, give --randoms."]','0.3.0',3.76275595000151952262e-01,'2027-01-02T20:00:47Z');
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
