BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('astrokm_0002');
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
INSERT INTO "assignments" VALUES(17,45,2,0);
INSERT INTO "assignments" VALUES(17,46,2,0);
INSERT INTO "assignments" VALUES(17,47,2,0);
INSERT INTO "assignments" VALUES(17,48,2,0);
INSERT INTO "assignments" VALUES(17,49,2,0);
INSERT INTO "assignments" VALUES(17,50,2,0);
INSERT INTO "assignments" VALUES(17,51,-1,0);
INSERT INTO "assignments" VALUES(17,52,2,0);
INSERT INTO "assignments" VALUES(17,53,2,0);
INSERT INTO "assignments" VALUES(17,54,2,0);
INSERT INTO "assignments" VALUES(17,55,2,0);
INSERT INTO "assignments" VALUES(17,56,2,0);
INSERT INTO "assignments" VALUES(17,57,2,0);
INSERT INTO "assignments" VALUES(17,58,2,0);
INSERT INTO "assignments" VALUES(17,59,-1,0);
INSERT INTO "assignments" VALUES(17,60,2,0);
INSERT INTO "assignments" VALUES(17,61,2,0);
INSERT INTO "assignments" VALUES(17,62,2,0);
INSERT INTO "assignments" VALUES(17,63,1,0);
INSERT INTO "assignments" VALUES(17,64,1,0);
INSERT INTO "assignments" VALUES(17,65,1,0);
INSERT INTO "assignments" VALUES(17,66,1,0);
INSERT INTO "assignments" VALUES(17,67,1,0);
INSERT INTO "assignments" VALUES(17,68,1,0);
INSERT INTO "assignments" VALUES(17,69,1,0);
INSERT INTO "assignments" VALUES(17,70,1,0);
INSERT INTO "assignments" VALUES(17,71,1,0);
INSERT INTO "assignments" VALUES(17,72,1,0);
INSERT INTO "assignments" VALUES(17,73,1,0);
INSERT INTO "assignments" VALUES(17,74,1,0);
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
);
INSERT INTO "catalogs" VALUES(1,'plain','file','{"files": ["plain.csv"], "paths": ["/synthetic/plain.csv"], "options": {"plain": true}}','6ec857dd4ec8c691470de33c74426ed13ccc0dbb3893fa73c65c868501b4303e',20,0,0,NULL,NULL,NULL,NULL,NULL,1,0,NULL,'2027-01-02T12:03:27Z');
INSERT INTO "catalogs" VALUES(2,'sky','file','{"files": ["sky.csv"], "paths": ["/synthetic/sky.csv"], "options": {}}','646bb59465dd67b406f026047d89af7070666d60b09855c4c1d542f9499befa0',54,0,0,NULL,1.79197481408110481648e-01,1.46183821807354852317e+00,'{"G": 45, "QSO": 9}',NULL,21,1,NULL,'2027-01-02T12:03:28Z');
CREATE TABLE centroid_features (
	run_id INTEGER NOT NULL, 
	cluster INTEGER NOT NULL, 
	feature TEXT NOT NULL, 
	value FLOAT NOT NULL, spread FLOAT, error FLOAT, 
	PRIMARY KEY (run_id, cluster, feature), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "centroid_features" VALUES(1,0,'height',-2.33333333333333092438e-03,NULL,NULL);
INSERT INTO "centroid_features" VALUES(1,0,'x',-0.10725,NULL,NULL);
INSERT INTO "centroid_features" VALUES(1,1,'height',19.94725,NULL,NULL);
INSERT INTO "centroid_features" VALUES(1,1,'x',10.05125,NULL,NULL);
INSERT INTO "centroid_features" VALUES(2,0,'dec_deg',-9.71103651585376703714e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(2,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(2,1,'dec_deg',2.99080247995940240457e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(2,1,'ra_deg',4.033539573123,NULL,NULL);
INSERT INTO "centroid_features" VALUES(2,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(2,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(3,0,'dec_deg',-9.71103651585376703714e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(3,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(3,1,'dec_deg',2.99080247995940240457e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(3,1,'ra_deg',4.033539573123,NULL,NULL);
INSERT INTO "centroid_features" VALUES(3,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(3,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(4,0,'dec_deg',-9.71103651585376703714e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(4,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(4,1,'dec_deg',2.99080247995940240457e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(4,1,'ra_deg',4.033539573123,NULL,NULL);
INSERT INTO "centroid_features" VALUES(4,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(4,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(5,0,'dec_deg',-9.71103651585376925758e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(5,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(5,1,'dec_deg',2.99080247995940240457e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(5,1,'ra_deg',4.033539573123,NULL,NULL);
INSERT INTO "centroid_features" VALUES(5,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(5,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(6,0,'dec_deg',-9.71103651585376925758e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(6,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(6,1,'dec_deg',2.99080247995940284866e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(6,1,'ra_deg',4.033539573123,NULL,NULL);
INSERT INTO "centroid_features" VALUES(6,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(6,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(7,0,'dec_deg',-9.71103651585376925758e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(7,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(7,1,'dec_deg',2.99080247995940284866e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(7,1,'ra_deg',4.033539573123,NULL,NULL);
INSERT INTO "centroid_features" VALUES(7,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(7,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(8,0,'dec_deg',-9.71103651585376703714e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(8,0,'ra_deg',3.5988499135236031634e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(8,1,'dec_deg',2.99080247995940240457e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(8,1,'ra_deg',4.033539573123,NULL,NULL);
INSERT INTO "centroid_features" VALUES(8,2,'dec_deg',4.02294782393810823606e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(8,2,'ra_deg',3.54978305040494490196e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(9,0,'dec_deg',-9.71442722703978245313e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(9,0,'ra_deg',3.59884854166965112648e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(9,1,'dec_deg',2.9894120556942613831e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(9,1,'ra_deg',4.03065519813405881421e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(9,2,'dec_deg',4.02081910813300602569e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(9,2,'ra_deg',3.5498076006509523949e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(10,0,'dec_deg',-9.63391453340249115377e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(10,0,'ra_deg',3.59891737747125432626e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(10,1,'dec_deg',2.99211271286301760952e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(10,1,'ra_deg',4.02445469355768636887e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(11,0,'x',-2.94230228617760602993e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(11,0,'y',-2.43274502266441228215e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(11,1,'x',3.84869913082265213688e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(11,1,'y',1.53308438327904728026e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(11,2,'x',-5.18757164017704575087e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(11,2,'y',2.56953810492424,NULL,NULL);
INSERT INTO "centroid_features" VALUES(12,0,'redshift',1.9904583333333333156e-02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(12,0,'y',-2.43274502266441228215e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(12,1,'redshift',5.02144444444444434938e-02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(12,1,'y',1.53308438327904705822e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(12,2,'redshift',7.94783333333333313897e-02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(12,2,'y',2.56953810492423961875e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(13,0,'dec_deg',-9.64474589191562259316e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(13,0,'ra_deg',3.59876550016048838646e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(13,1,'dec_deg',2.99080247995940240457e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(13,1,'ra_deg',4.033539573123,NULL,NULL);
INSERT INTO "centroid_features" VALUES(13,2,'dec_deg',4.03035692086793151389e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(13,2,'ra_deg',3.54974868663544953053e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(14,0,'dec_deg',-9.76391989232109236418e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(14,0,'ra_deg',3.59887567395932137523e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(14,1,'dec_deg',3.01167672629618499158e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(14,1,'ra_deg',4.02238442151638331267e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(14,2,'dec_deg',4.03777432838550431881e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(14,2,'ra_deg',3.54988527888161797818e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(15,0,'dec_deg',-9.79055127102212208178e-01,NULL,NULL);
INSERT INTO "centroid_features" VALUES(15,0,'ra_deg',3.59912906776564398112e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(15,1,'dec_deg',2.99082758338265630726e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(15,1,'ra_deg',4.03354710961035589633e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(15,2,'dec_deg',2.36851769107275167414e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(15,2,'ra_deg',3.56588030488348522333e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(16,0,'ra_deg',3.59884990291666667866e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(16,0,'redshift',1.9904583333333333156e-02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(16,1,'ra_deg',4.03353966666666696738e+00,NULL,NULL);
INSERT INTO "centroid_features" VALUES(16,1,'redshift',5.02144444444444504327e-02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(16,2,'ra_deg',3.54978305333333310055e+02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(16,2,'redshift',7.94783333333333313897e-02,NULL,NULL);
INSERT INTO "centroid_features" VALUES(17,0,'dec_deg',-9.81197998403766202812e-01,7.93760168393271292597e-02,1.73590588344943730358e-02);
INSERT INTO "centroid_features" VALUES(17,0,'ra_deg',359.883642060023,9.11673506239485675894e-02,1.73616045935128873733e-02);
INSERT INTO "centroid_features" VALUES(17,0,'redshift',1.99125189708921450371e-02,9.56957654303128421244e-04,1.91225431096908360427e-04);
INSERT INTO "centroid_features" VALUES(17,1,'dec_deg',4.06688266898094941126e+00,1.19583359972585415165e-01,3.08263165498471221337e-02);
INSERT INTO "centroid_features" VALUES(17,1,'ra_deg',3.54989811394396099337e+02,6.97749488497065306624e-02,3.09041349449143687433e-02);
INSERT INTO "centroid_features" VALUES(17,1,'redshift',7.94930971040351402878e-02,7.89311050210082408226e-04,2.1815442803412073299e-04);
INSERT INTO "centroid_features" VALUES(17,2,'dec_deg',2.99305908404067411154e+00,1.10215805752703871478e-01,3.08514531393997495922e-02);
INSERT INTO "centroid_features" VALUES(17,2,'ra_deg',4.05307621259368122679e+00,9.35866103144174232841e-02,3.08935960978230124418e-02);
INSERT INTO "centroid_features" VALUES(17,2,'redshift',5.05344319731120816818e-02,6.68683712964079153724e-04,1.71123050895027797174e-04);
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
INSERT INTO "centroids" VALUES(15,0,18,3.59912906776564398112e+02,-9.79055127102212208178e-01,-2.66312002810279169207e-01,-2.44069956923209385735e+00,18.0,2.30111528524673814022e-01,9.94395315813581537334e-02,2.17967942238686696043e+01);
INSERT INTO "centroids" VALUES(15,1,18,4.03354710961035589633e+00,2.99082758338265630726e+00,3.84871318939213,1.53311173482868223771e+00,18.0,3.76282832120644061824e-01,1.33212849380585307557e-01,1.08983971119335407705e+01);
INSERT INTO "centroids" VALUES(15,2,18,3.56588030488348522333e+02,2.36851769107275167414e+00,-3.58762205164612701935e+00,9.09984131923711414557e-01,18.0,1.91914375884462714335e+02,3.07813339244964945251e+00,0.0);
INSERT INTO "centroids" VALUES(16,0,24,3.5988499135236031634e+02,-9.71103651585376259625e-01,-2.94229861990791707881e-01,-2.4327478359231480276e+00,24.0,3.96058910336285485698e-01,1.16897884605776533617e-01,NULL);
INSERT INTO "centroids" VALUES(16,1,18,4.03353957312299904458e+00,2.99080247995940240457e+00,3.84870574366569906388e+00,1.5330866032339145466e+00,18.0,3.45487110444444522894e-01,1.19189543490578780948e-01,NULL);
INSERT INTO "centroids" VALUES(16,2,12,3.54978305040494490196e+02,4.02294782393810912424e+00,-5.18757995867456944694e+00,2.56954082481699108697e+00,12.0,1.33382739977331937764e-01,9.51997565883703350531e-02,NULL);
INSERT INTO "centroids" VALUES(17,0,24,359.883642060023,-9.81197998403766202812e-01,-2.95578926941214126244e-01,-2.44283982837928359543e+00,24.0,3.50630623596511925565e-01,1.05180675241492507798e-01,NULL);
INSERT INTO "centroids" VALUES(17,1,12,3.54989811394396099337e+02,4.06688266898094941126e+00,-5.17587484637770156581e+00,2.6134708848754546473e+00,12.0,2.29731040100795841363e-01,1.25753425184113143409e-01,NULL);
INSERT INTO "centroids" VALUES(17,2,16,4.05307621259368122679e+00,2.99305908404067411154e+00,3.86819941799635,1.53538665447176159162e+00,16.0,3.37522277452055929902e-01,1.33697434798381198373e-01,NULL);
CREATE TABLE cluster_names (
	run_id INTEGER NOT NULL, 
	cluster INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	separation_deg FLOAT NOT NULL, 
	source TEXT NOT NULL, 
	PRIMARY KEY (run_id, cluster), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "cluster_names" VALUES(17,0,'Home',2.49202224113868504862e-02,'table');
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
	density_contrast FLOAT, significance FLOAT, expected_members FLOAT, n_velocities INTEGER, velocity_kms FLOAT, velocity_error_kms FLOAT, dispersion_kms FLOAT, dispersion_error_kms FLOAT, 
	PRIMARY KEY (run_id, cluster), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "cluster_stats" VALUES(2,0,9.66582569830530119459e-02,3.91670384928538197746e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01);
INSERT INTO "cluster_stats" VALUES(2,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099562867e+01);
INSERT INTO "cluster_stats" VALUES(2,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316714618e+01);
INSERT INTO "cluster_stats" VALUES(3,0,9.66582569830530119459e-02,3.91670384928538197746e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01);
INSERT INTO "cluster_stats" VALUES(3,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099562867e+01);
INSERT INTO "cluster_stats" VALUES(3,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316714618e+01);
INSERT INTO "cluster_stats" VALUES(4,0,9.66582569830530119459e-02,3.91670384928538197746e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01);
INSERT INTO "cluster_stats" VALUES(4,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099562867e+01);
INSERT INTO "cluster_stats" VALUES(4,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316714618e+01);
INSERT INTO "cluster_stats" VALUES(5,0,9.66582569830530397014e-02,3.91670384928538055646e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01);
INSERT INTO "cluster_stats" VALUES(5,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099562867e+01);
INSERT INTO "cluster_stats" VALUES(5,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316714618e+01);
INSERT INTO "cluster_stats" VALUES(6,0,9.66582569830530397014e-02,3.91670384928538055646e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01);
INSERT INTO "cluster_stats" VALUES(6,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099562867e+01);
INSERT INTO "cluster_stats" VALUES(6,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316714618e+01);
INSERT INTO "cluster_stats" VALUES(7,0,9.66582569830530397014e-02,3.91670384928538055646e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01);
INSERT INTO "cluster_stats" VALUES(7,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099562867e+01);
INSERT INTO "cluster_stats" VALUES(7,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316714618e+01);
INSERT INTO "cluster_stats" VALUES(8,0,9.66582569830530119459e-02,3.91670384928538197746e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01);
INSERT INTO "cluster_stats" VALUES(8,1,1.37771142286383069253e-01,1.44591754523078712684e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099562867e+01);
INSERT INTO "cluster_stats" VALUES(8,2,1.21820026548713711278e-01,1.23290993404531725732e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316714618e+01);
INSERT INTO "cluster_stats" VALUES(9,0,9.66909678787056803273e-02,3.91405422881672748758e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01);
INSERT INTO "cluster_stats" VALUES(9,1,1.35885444879520700389e-01,1.48632628480543012012e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099562867e+01);
INSERT INTO "cluster_stats" VALUES(9,2,1.2224303037554894169e-01,1.22439209802461359546e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316714618e+01);
INSERT INTO "cluster_stats" VALUES(10,0,9.19572514819098629779e-02,2.65962082139582527422e+01,NULL,NULL,20,5.99895679434681096614e+03,6.01594019157830217636e+01,2.33426088840957504546e+02,4.20182306516351644631e+01);
INSERT INTO "cluster_stats" VALUES(10,1,1.35893396402861493799e-01,9.13390218101774564729e+00,NULL,NULL,15,1.51218580527921640172e+04,7.77145866845496300365e+01,2.47748051579047285026e+02,5.31457434445983665236e+01);
INSERT INTO "cluster_stats" VALUES(11,0,0.0966577854972232,3.91674205985142904751e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,2.74433189324589363886e+02,4.44217035463766407588e+01);
INSERT INTO "cluster_stats" VALUES(11,1,1.37766806325330143367e-01,1.44600856188920516847e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099562867e+01);
INSERT INTO "cluster_stats" VALUES(11,2,1.21822890648950049596e-01,1.23285196243644605833e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,2.1449778018555358016e+02,5.32058662633316714618e+01);
INSERT INTO "cluster_stats" VALUES(12,0,9.66582569830529425569e-02,3.9167038492853862408e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,NULL,NULL);
INSERT INTO "cluster_stats" VALUES(12,1,1.37771142286382541897e-01,1.44591754523079742966e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,NULL,NULL);
INSERT INTO "cluster_stats" VALUES(12,2,1.21820026548713974956e-01,1.23290993404531192825e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,NULL,NULL);
INSERT INTO "cluster_stats" VALUES(13,0,9.26573919061520479001e-02,3.94392074373339553963e+01,NULL,NULL,20,5.9920250269423859209e+03,7.51471550451683754099e+01,2.91587076524637780041e+02,52.4875908142212);
INSERT INTO "cluster_stats" VALUES(13,1,1.37771142286383069253e-01,1.60551531429413572027e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099562867e+01);
INSERT INTO "cluster_stats" VALUES(13,2,1.27135015101459553088e-01,1.15218112213371739473e+01,NULL,NULL,11,23874.514189406,82.6028260741355,2.1167062110492608439e+02,5.57286802363637789881e+01);
INSERT INTO "cluster_stats" VALUES(14,0,8.72025510635748152266e-02,4.41114860650008964179e+01,NULL,NULL,22,5.96546021762009513614e+03,6.84593118110086749092e+01,2.80348146812436937128e+02,4.77197881827101326717e+01);
INSERT INTO "cluster_stats" VALUES(14,1,1.34038893565359029658e-01,1.35783138194987476057e+01,NULL,NULL,16,1.51162408293435546503e+04,8.74804992903238201086e+01,2.8974162230519829109e+02,5.96963464364198159728e+01);
INSERT INTO "cluster_stats" VALUES(14,2,1.15756035162786652392e-01,1.25167870999290968829e+01,NULL,NULL,11,2.38564423920549379537e+04,90.0365864383172,230.732594017832,6.07473199870875077985e+01);
INSERT INTO "cluster_stats" VALUES(15,0,8.53623533213275775821e-02,3.766405976325197713e+01,NULL,NULL,18,5.9825899349219189391e+03,7.31515318659194093689e+01,2.67238188404830395933e+02,5.12315038744362709604e+01);
INSERT INTO "cluster_stats" VALUES(15,1,1.37777147811212641315e-01,1.44579149675994731438e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,2.75006865323643637558e+02,5.27208157278099562867e+01);
INSERT INTO "cluster_stats" VALUES(15,2,2.38929470046013125994e+00,0.534168188294005,NULL,NULL,18,2.38252109575589129226e+04,9.46386871253371708689e+01,3.26673284000018611557e+02,6.26256438678180558108e+01);
INSERT INTO "cluster_stats" VALUES(16,0,9.66582569830529425569e-02,3.9167038492853862408e+01,NULL,NULL,24,5.98901029549021586724e+03,6.38419408208916649982e+01,NULL,NULL);
INSERT INTO "cluster_stats" VALUES(16,1,1.37771142286382541897e-01,1.44591754523079742966e+01,NULL,NULL,18,1.51006782269321265625e+04,7.75228255155780345822e+01,NULL,NULL);
INSERT INTO "cluster_stats" VALUES(16,2,1.21820026548713974956e-01,1.23290993404531192825e+01,NULL,NULL,12,23877.7272592231,79.2273343879508,NULL,NULL);
INSERT INTO "cluster_stats" VALUES(17,0,9.34523430055146236972e-02,1.90950994099913537501e+07,19.4662328987296,2.39999857734113959391e+01,24,5.9696230072553862554e+03,5.73279420206517897895e+01,2.81287543832606672811e+02,3.653593030317393442e+01);
INSERT INTO "cluster_stats" VALUES(17,1,1.17346502859957749209e-01,3.46928213326468551521e+06,1.26311673881044317369e+01,1.19999781980746114131e+01,12,2.38314309748513769582e+04,6.54010522039331618779e+01,2.19204273287017656454e+02,3.77634369336537716326e+01);
INSERT INTO "cluster_stats" VALUES(17,2,1.28012102531749022427e-01,1.82032441287794938484e+02,5.24175197953642069137e+00,1.50837368052188498519e+01,16,1.51498415748530605925e+04,5.13014000482794827471e+01,1.90823192303704132653e+02,3.25677619077868811818e+01);
CREATE TABLE ingests (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	catalog_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	origin JSON NOT NULL, 
	created_at TEXT NOT NULL, 
	FOREIGN KEY(catalog_id) REFERENCES catalogs (id) ON DELETE CASCADE
);
INSERT INTO "ingests" VALUES(1,1,'plain','{"files": ["plain.csv"], "paths": ["/synthetic/plain.csv"], "options": {"plain": true}}','2027-01-02T12:03:27Z');
INSERT INTO "ingests" VALUES(2,2,'sky','{"files": ["sky.csv"], "paths": ["/synthetic/sky.csv"], "options": {}}','2027-01-02T12:03:28Z');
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
INSERT INTO "iteration_centroids" VALUES(15,0,0,'dec_deg',-9.64848999999999734633e-01);
INSERT INTO "iteration_centroids" VALUES(15,0,0,'ra_deg',359.833481);
INSERT INTO "iteration_centroids" VALUES(15,0,1,'dec_deg',2.93383000000000038198e+00);
INSERT INTO "iteration_centroids" VALUES(15,0,1,'ra_deg',3.88158799999999937213e+00);
INSERT INTO "iteration_centroids" VALUES(15,0,2,'dec_deg',4.10314499999999870993e+00);
INSERT INTO "iteration_centroids" VALUES(15,0,2,'ra_deg',355.024979);
INSERT INTO "iteration_centroids" VALUES(15,1,0,'dec_deg',-9.85569172270664761725e-01);
INSERT INTO "iteration_centroids" VALUES(15,1,0,'ra_deg',3.59927344858741435026e+02);
INSERT INTO "iteration_centroids" VALUES(15,1,1,'dec_deg',3.01358553807137763413e+00);
INSERT INTO "iteration_centroids" VALUES(15,1,1,'ra_deg',4.09432440157003796343e+00);
INSERT INTO "iteration_centroids" VALUES(15,1,2,'dec_deg',2.61236493985599560474e+00);
INSERT INTO "iteration_centroids" VALUES(15,1,2,'ra_deg',3.56304190923030319028e+02);
INSERT INTO "iteration_centroids" VALUES(15,2,0,'dec_deg',-0.991032942626559);
INSERT INTO "iteration_centroids" VALUES(15,2,0,'ra_deg',3.59916834781616273635e+02);
INSERT INTO "iteration_centroids" VALUES(15,2,1,'dec_deg',2.98168831940238909794e+00);
INSERT INTO "iteration_centroids" VALUES(15,2,1,'ra_deg',4.00922636310617441779e+00);
INSERT INTO "iteration_centroids" VALUES(15,2,2,'dec_deg',1.42784598550971808528e+00);
INSERT INTO "iteration_centroids" VALUES(15,2,2,'ra_deg',3.57542779021868113893e+02);
INSERT INTO "iteration_centroids" VALUES(15,3,0,'dec_deg',-9.75095951141875527667e-01);
INSERT INTO "iteration_centroids" VALUES(15,3,0,'ra_deg',3.59894003228356268659e+02);
INSERT INTO "iteration_centroids" VALUES(15,3,1,'dec_deg',2.99444799343782452893e+00);
INSERT INTO "iteration_centroids" VALUES(15,3,1,'ra_deg',4.04326496938003);
INSERT INTO "iteration_centroids" VALUES(15,3,2,'dec_deg',3.68158786174813945635e+00);
INSERT INTO "iteration_centroids" VALUES(15,3,2,'ra_deg',3.55296929120083461841e+02);
INSERT INTO "iteration_centroids" VALUES(15,4,0,'dec_deg',-9.80641481592480435125e-01);
INSERT INTO "iteration_centroids" VALUES(15,4,0,'ra_deg',3.599204512723064795e+02);
INSERT INTO "iteration_centroids" VALUES(15,4,1,'dec_deg',2.98934425049850638345e+00);
INSERT INTO "iteration_centroids" VALUES(15,4,1,'ra_deg',4.02964943278295706363e+00);
INSERT INTO "iteration_centroids" VALUES(15,4,2,'dec_deg',1.843178686368470931e+00);
INSERT INTO "iteration_centroids" VALUES(15,4,2,'ra_deg',3.57103503615688453007e+02);
INSERT INTO "iteration_centroids" VALUES(15,5,0,'dec_deg',-9.81507914469115894107e-01);
INSERT INTO "iteration_centroids" VALUES(15,5,0,'ra_deg',3.59901482692329409483e+02);
INSERT INTO "iteration_centroids" VALUES(15,5,1,'dec_deg',2.99138576788946375373e+00);
INSERT INTO "iteration_centroids" VALUES(15,5,1,'ra_deg',4.03509563215208633124e+00);
INSERT INTO "iteration_centroids" VALUES(15,5,2,'dec_deg',2.85761525206901767504e+00);
INSERT INTO "iteration_centroids" VALUES(15,5,2,'ra_deg',3.5611676252841488121e+02);
INSERT INTO "iteration_centroids" VALUES(15,6,0,'dec_deg',-9.78076715248055728046e-01);
INSERT INTO "iteration_centroids" VALUES(15,6,0,'ra_deg',3.59917459469834966501e+02);
INSERT INTO "iteration_centroids" VALUES(15,6,1,'dec_deg',2.99056916417089357906e+00);
INSERT INTO "iteration_centroids" VALUES(15,6,1,'ra_deg',4.03291714997508776718e+00);
INSERT INTO "iteration_centroids" VALUES(15,6,2,'dec_deg',2.17287807879068362026e+00);
INSERT INTO "iteration_centroids" VALUES(15,6,2,'ra_deg',3.56776446646764497936e+02);
INSERT INTO "iteration_centroids" VALUES(15,7,0,'dec_deg',-9.79449204057604494444e-01);
INSERT INTO "iteration_centroids" VALUES(15,7,0,'ra_deg',3.5991106876284408144e+02);
INSERT INTO "iteration_centroids" VALUES(15,7,1,'dec_deg',2.99089580617615524715e+00);
INSERT INTO "iteration_centroids" VALUES(15,7,1,'ra_deg',4.03378854245630780184e+00);
INSERT INTO "iteration_centroids" VALUES(15,7,2,'dec_deg',2.44680027168611236021e+00);
INSERT INTO "iteration_centroids" VALUES(15,7,2,'ra_deg',3.5651266718272250954e+02);
INSERT INTO "iteration_centroids" VALUES(15,8,0,'dec_deg',-9.79055127102212208178e-01);
INSERT INTO "iteration_centroids" VALUES(15,8,0,'ra_deg',3.59912906776564398112e+02);
INSERT INTO "iteration_centroids" VALUES(15,8,1,'dec_deg',2.99082758338265630726e+00);
INSERT INTO "iteration_centroids" VALUES(15,8,1,'ra_deg',4.03354710961035589633e+00);
INSERT INTO "iteration_centroids" VALUES(15,8,2,'dec_deg',2.36851769107275167414e+00);
INSERT INTO "iteration_centroids" VALUES(15,8,2,'ra_deg',3.56588030488348522333e+02);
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
INSERT INTO "iteration_centroids" VALUES(17,0,0,'dec_deg',-9.81198505316896563144e-01);
INSERT INTO "iteration_centroids" VALUES(17,0,0,'ra_deg',3.59883641135652112543e+02);
INSERT INTO "iteration_centroids" VALUES(17,0,0,'redshift',1.99125189705395694295e-02);
INSERT INTO "iteration_centroids" VALUES(17,0,1,'dec_deg',4.06731301417215540539e+00);
INSERT INTO "iteration_centroids" VALUES(17,0,1,'ra_deg',3.54989743441275209081e+02);
INSERT INTO "iteration_centroids" VALUES(17,0,1,'redshift',7.94931272614322614877e-02);
INSERT INTO "iteration_centroids" VALUES(17,0,2,'dec_deg',2.99289819041773963448e+00);
INSERT INTO "iteration_centroids" VALUES(17,0,2,'ra_deg',4.05306211424893714223e+00);
INSERT INTO "iteration_centroids" VALUES(17,0,2,'redshift',5.05339749742524310671e-02);
INSERT INTO "iteration_centroids" VALUES(17,1,0,'dec_deg',-9.81197998403766202812e-01);
INSERT INTO "iteration_centroids" VALUES(17,1,0,'ra_deg',359.883642060023);
INSERT INTO "iteration_centroids" VALUES(17,1,0,'redshift',1.99125189708921450371e-02);
INSERT INTO "iteration_centroids" VALUES(17,1,1,'dec_deg',4.06688266898094941126e+00);
INSERT INTO "iteration_centroids" VALUES(17,1,1,'ra_deg',3.54989811394396099337e+02);
INSERT INTO "iteration_centroids" VALUES(17,1,1,'redshift',7.94930971040351402878e-02);
INSERT INTO "iteration_centroids" VALUES(17,1,2,'dec_deg',2.99305908404067411154e+00);
INSERT INTO "iteration_centroids" VALUES(17,1,2,'ra_deg',4.05307621259368122679e+00);
INSERT INTO "iteration_centroids" VALUES(17,1,2,'redshift',5.05344319731120816818e-02);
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
INSERT INTO "iterations" VALUES(15,0,144.439487742849,NULL,NULL);
INSERT INTO "iterations" VALUES(15,1,2.96950759102389952211e+02,1.96293187828021542529e+00,NULL);
INSERT INTO "iterations" VALUES(15,2,1.91752633584138550302e+02,1.71324970303946777505e+00,NULL);
INSERT INTO "iterations" VALUES(15,3,2.53379439051176376558e+02,3.18001869751209964576e+00,NULL);
INSERT INTO "iterations" VALUES(15,4,1.8680579151469501653e+02,2.57596530647766153165e+00,NULL);
INSERT INTO "iterations" VALUES(15,5,2.0080472165720615863e+02,1.41459407169397843873e+00,NULL);
INSERT INTO "iterations" VALUES(15,6,1.93846059234585254673e+02,9.50370874123374731468e-01,NULL);
INSERT INTO "iterations" VALUES(15,7,1.9273281279367958518e+02,3.80131316463879709299e-01,NULL);
INSERT INTO "iterations" VALUES(15,8,1.92520770245108025159e+02,1.08617522140968966737e-01,NULL);
INSERT INTO "iterations" VALUES(16,0,1.47585955029895821155e+00,NULL,NULL);
INSERT INTO "iterations" VALUES(16,1,8.74928760789801085451e-01,1.35698208680688797711e-01,NULL);
INSERT INTO "iterations" VALUES(16,2,0.874928760758062,1.43587816113527133696e-06,NULL);
INSERT INTO "iterations" VALUES(17,0,9.1830823674816874913e-01,NULL,7.49593983067671501899e+02);
INSERT INTO "iterations" VALUES(17,1,9.17883941149363780098e-01,4.35650527550930882596e-04,7.49573930245211158748e+02);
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
INSERT INTO "memberships" VALUES(17,21,0,9.99999076188742841431e-01);
INSERT INTO "memberships" VALUES(17,22,0,9.99999830750888940578e-01);
INSERT INTO "memberships" VALUES(17,23,0,9.99999927664642518365e-01);
INSERT INTO "memberships" VALUES(17,24,0,9.9999941508053835637e-01);
INSERT INTO "memberships" VALUES(17,25,0,0.999999449566587);
INSERT INTO "memberships" VALUES(17,26,0,9.99999918307844626319e-01);
INSERT INTO "memberships" VALUES(17,27,0,9.99996827538797927736e-01);
INSERT INTO "memberships" VALUES(17,28,0,9.99999580401495835602e-01);
INSERT INTO "memberships" VALUES(17,29,0,9.99999500024345233661e-01);
INSERT INTO "memberships" VALUES(17,30,0,9.99999690797375495598e-01);
INSERT INTO "memberships" VALUES(17,31,0,9.99999399290101398385e-01);
INSERT INTO "memberships" VALUES(17,32,0,9.99999736537965921989e-01);
INSERT INTO "memberships" VALUES(17,33,0,9.99999550129277769983e-01);
INSERT INTO "memberships" VALUES(17,34,0,9.99999394529984320101e-01);
INSERT INTO "memberships" VALUES(17,35,0,0.999999935860868);
INSERT INTO "memberships" VALUES(17,36,0,0.999999631972222);
INSERT INTO "memberships" VALUES(17,37,0,9.99999938174522817746e-01);
INSERT INTO "memberships" VALUES(17,38,0,9.99999925046833881836e-01);
INSERT INTO "memberships" VALUES(17,39,0,9.99999795277967784556e-01);
INSERT INTO "memberships" VALUES(17,40,0,9.99999347904215851734e-01);
INSERT INTO "memberships" VALUES(17,41,0,9.99998970798325115261e-01);
INSERT INTO "memberships" VALUES(17,42,0,9.99999200618227224168e-01);
INSERT INTO "memberships" VALUES(17,43,0,9.99999819869182737797e-01);
INSERT INTO "memberships" VALUES(17,44,0,9.99997911080442225539e-01);
INSERT INTO "memberships" VALUES(17,45,2,9.70712818426949231032e-01);
INSERT INTO "memberships" VALUES(17,46,2,9.56405932071179076814e-01);
INSERT INTO "memberships" VALUES(17,47,2,9.83391303000170413639e-01);
INSERT INTO "memberships" VALUES(17,48,2,9.38311418572460143039e-01);
INSERT INTO "memberships" VALUES(17,49,2,0.984973951494772);
INSERT INTO "memberships" VALUES(17,50,2,9.37583813385310826937e-01);
INSERT INTO "memberships" VALUES(17,52,2,9.80098805083537416571e-01);
INSERT INTO "memberships" VALUES(17,53,2,9.93463023233627451347e-01);
INSERT INTO "memberships" VALUES(17,54,2,9.76131744641879794954e-01);
INSERT INTO "memberships" VALUES(17,55,2,0.912491596217636);
INSERT INTO "memberships" VALUES(17,56,2,9.90130129557664662165e-01);
INSERT INTO "memberships" VALUES(17,57,2,9.79140939535781740232e-01);
INSERT INTO "memberships" VALUES(17,58,2,8.01102504238512258538e-01);
INSERT INTO "memberships" VALUES(17,59,2,1.21403531119980232638e-02);
INSERT INTO "memberships" VALUES(17,60,2,0.924151857137052);
INSERT INTO "memberships" VALUES(17,61,2,7.83818041439424795235e-01);
INSERT INTO "memberships" VALUES(17,62,2,9.59688574070894695466e-01);
INSERT INTO "memberships" VALUES(17,63,1,9.99999421295351687e-01);
INSERT INTO "memberships" VALUES(17,64,1,9.99999458517522588074e-01);
INSERT INTO "memberships" VALUES(17,65,1,9.99999326330933135942e-01);
INSERT INTO "memberships" VALUES(17,66,1,9.99999559524301417923e-01);
INSERT INTO "memberships" VALUES(17,67,1,9.99999509879287207247e-01);
INSERT INTO "memberships" VALUES(17,68,1,9.99999142737120649826e-01);
INSERT INTO "memberships" VALUES(17,69,1,9.99999441083990192602e-01);
INSERT INTO "memberships" VALUES(17,70,1,9.99998716789478492295e-01);
INSERT INTO "memberships" VALUES(17,71,1,9.99999389782675884852e-01);
INSERT INTO "memberships" VALUES(17,72,1,9.99986499210944068671e-01);
INSERT INTO "memberships" VALUES(17,73,1,9.99998090554513718863e-01);
INSERT INTO "memberships" VALUES(17,74,1,9.9999964236849248067e-01);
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
INSERT INTO "run_parameters" VALUES(17,'field','{"cells": [[0.9998241216144305, 0.9998358007221606, 0.9998826375180959, 0.9998711962011422, 0.9962725467282368, 0.9963570279649733, 0.9960776164724098, 0.9938923131218778, 0.9936691790896651], [-0.005802316589515697, -0.002333668361549568, 0.0006444759601351182, -0.0020368478124099185, 0.07036470265857908, 0.06751209991905517, 0.07068665443944272, -0.08736351553844629, -0.08730793700806962], [-0.017834207583398255, -0.017970130390572346, -0.015306725338649923, -0.015919869920515334, 0.049898108735730605, 0.052103638925941796, 0.05322385599335484, 0.06742170325649588, 0.07070280519658263]], "cell_tiles": [0, 0, 0, 0, 0, 0, 0, 0, 0], "per_sr": [4901.006634669276, 3414.046341803019, 3659.9969382725026, 3165.4251640624334, 67324.89466055612, 56539.348617132986, 28468.656507464362, 4846.247197858396, 7974.955912284508], "tiles": [[{"share": 1.0, "mean": [-0.043833030965759634], "scatter": [[0.010000000000000002]], "dof": 4.0}]]}');
INSERT INTO "run_parameters" VALUES(17,'field_clumps','[]');
INSERT INTO "run_parameters" VALUES(17,'groups','[[{"count": 27.18582459276921, "axes": [[0.0020302415723074314, 0.9999979384717186, -3.4226759202882324e-05], [0.017124332845765082, -5.447931046165493e-07, 0.9998533678616534], [0.9998513066170117, -0.0020305299840611456, -0.017124298649530228]], "sky_scatter": [[1.7750086392682226e-06, 2.9169339846081597e-07], [2.916933984608159e-07, 1.4736590453549053e-06]], "features": {"mean": [-1.2505816363660984], "scatter": [[0.0014283385047203002]], "dof": 50.0}, "slope": [[0.0, 0.0]]}], [{"count": 21.942817189511715, "axes": [[-0.07064802602562036, 0.006215439297543381, 0.9974819420586128], [-0.08733442920067878, -0.9961790486672357, 2.1740122260970606e-05], [0.9936707472271059, -0.0871129801509502, 0.070920905199703]], "sky_scatter": [[5.565879682921448e-06, -6.334631181873051e-08], [-6.334631181873035e-08, 5.0721423974179985e-06]], "features": {"mean": [1.27455349204025], "scatter": [[0.0010979286844451245]], "dof": 50.0}, "slope": [[0.0, 0.0]]}], [{"count": 21.103143999884907, "axes": [[-0.05208493616119973, -0.003682882761625697, 0.9986358674710457], [0.07068013971861443, -0.9974990314731775, 7.709093583142158e-06], [0.9961382822050566, 0.07058412416852038, 0.05221498004329799]], "sky_scatter": [[4.408590352466733e-06, -1.057647606697754e-07], [-1.057647606697758e-07, 4.190470941061998e-06]], "features": {"mean": [0.047231688776768005], "scatter": [[0.0006539276255132993]], "dof": 50.0}, "slope": [[0.0, 0.0]]}]]');
INSERT INTO "run_parameters" VALUES(17,'scales','[{"median": 0.04942, "spread": 0.02359500585251658, "typical_error": 0.0}]');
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
	created_at TEXT NOT NULL, method TEXT DEFAULT 'kmeans' NOT NULL, 
	FOREIGN KEY(catalog_id) REFERENCES catalogs (id), 
	FOREIGN KEY(scan_id) REFERENCES scans (id)
);
INSERT INTO "runs" VALUES(1,1,2,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 2, "types": null, "where": null, "features": ["x", "height"], "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,20,0,0,20.0,5.30614991666666391267e+00,4.49919695778438488709e-01,NULL,NULL,NULL,2,'stable',NULL,'0.2.0','2.4.6',2.320075199895654805e-02,'plain','2027-01-02T12:03:27Z','kmeans');
INSERT INTO "runs" VALUES(2,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,2,'stable',NULL,'0.2.0','2.4.6',0.0261510639993503,'search','2027-01-02T12:03:28Z','kmeans');
INSERT INTO "runs" VALUES(3,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,2,'stable',1,'0.2.0','2.4.6',2.22699614500015741214e+00,'auto','2027-01-02T12:03:30Z','kmeans');
INSERT INTO "runs" VALUES(4,2,3,'{"seed": 5, "init": "kmeans++", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',5,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,1,'stable',NULL,'0.2.0','2.4.6',3.29452030000538798049e-02,'kmeans++','2027-01-02T12:03:30Z','kmeans');
INSERT INTO "runs" VALUES(5,2,3,'{"seed": 0, "init": "random", "n_init": 30, "max_iter": 300, "tol": 0, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,2,'stable',NULL,'0.2.0','2.4.6',6.04162959989480441436e-02,'random','2027-01-02T12:03:30Z','kmeans');
INSERT INTO "runs" VALUES(6,2,3,'{"seed": 0, "init": [[360.4, -0.5], [4.5, 3.5], [355.5, 4.5]], "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673325891e-01,NULL,NULL,NULL,1,'stable',NULL,'0.2.0','2.4.6',2.03114760006428696215e-02,'given centres','2027-01-02T12:03:30Z','kmeans');
INSERT INTO "runs" VALUES(7,2,3,'{"seed": 0, "init": [[360.4, -0.5], [4.5, 3.5], [355.5, 4.5]], "n_init": null, "max_iter": 1, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673325891e-01,NULL,NULL,NULL,1,'stable',NULL,'0.2.0','2.4.6',1.98226890006480971351e-02,'one step','2027-01-02T12:03:30Z','kmeans');
INSERT INTO "runs" VALUES(8,2,3,'{"seed": 0, "init": [[359.8849913523603, -0.9711036515853767], [4.033539573123, 2.9908024799594024], [354.9783050404945, 4.022947823938108]], "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": "run:2"}',0,54,0,0,54.0,9.2941127679028423536e-01,1.19001664795673284258e-01,NULL,NULL,NULL,1,'stable',NULL,'0.2.0','2.4.6',2.64883769996231421828e-02,'from a run','2027-01-02T12:03:30Z','kmeans');
INSERT INTO "runs" VALUES(9,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": "w", "holdout": 0.0, "init_from": null}',0,54,0,0,83.07,1.4546083305024657406e+00,1.19904795654449364272e-01,NULL,NULL,NULL,2,'stable',NULL,'0.2.0','2.4.6',2.52889540006435709074e-02,'weights','2027-01-02T12:03:30Z','kmeans');
INSERT INTO "runs" VALUES(10,2,2,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 2, "types": "galaxies", "where": "redshift < 0.06", "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,35,0,0,35.0,5.86879506796097460963e-01,1.15972885072615383705e-01,NULL,NULL,NULL,2,'stable',NULL,'0.2.0','2.4.6',2.16098016000614734366e-01,'selection','2027-01-02T12:03:30Z','kmeans');
INSERT INTO "runs" VALUES(11,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": ["x", "y"], "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,9.29628394904994714842e-01,1.19016229693882730211e-01,NULL,NULL,NULL,2,'stable',NULL,'0.2.0','2.4.6',2.68763660005788551643e-02,'features','2027-01-02T12:03:30Z','kmeans');
INSERT INTO "runs" VALUES(12,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": ["y", "redshift"], "scale": "standard", "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,1.8927547631842003839e-01,5.38727158986625209724e-02,NULL,NULL,NULL,2,'stable',NULL,'0.2.0','2.4.6',2.46435429999110056087e-02,'scaled','2027-01-02T12:03:31Z','kmeans');
INSERT INTO "runs" VALUES(13,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.1, "init_from": null}',0,54,0,5,49.0,8.53818033516588359432e-01,1.19514365916707679393e-01,5.0,7.91573043597679215643e-02,NULL,2,'stable',NULL,'0.2.0','2.4.6',2.27656959996238583698e-02,'holdout','2027-01-02T12:03:31Z','kmeans');
INSERT INTO "runs" VALUES(14,2,3,'{"seed": 0, "init": [[360.4, -0.5], [4.5, 3.5], [355.5, 4.5]], "n_init": null, "max_iter": 300, "tol": null, "trim": 0.1, "balance": false, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,5,0,49.0,6.90690843785226271656e-01,1.08793574558980615796e-01,NULL,NULL,1.97945971988535390773e-01,2,'stable',NULL,'0.2.0','2.4.6',2.07892039998114341869e-02,'trim','2027-01-02T12:03:31Z','kmeans');
INSERT INTO "runs" VALUES(15,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": true, "k": 3, "types": null, "where": null, "features": null, "scale": null, "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,1.92520770245108025159e+02,1.10359525780386436011e+00,NULL,NULL,NULL,8,'tolerance',NULL,'0.2.0','2.4.6',3.63494360008189687505e-02,'balance','2027-01-02T12:03:31Z','kmeans');
INSERT INTO "runs" VALUES(16,2,3,'{"seed": 0, "init": "search", "n_init": null, "max_iter": 300, "tol": null, "trim": 0.0, "balance": false, "k": 3, "types": null, "where": null, "features": ["ra_deg", "redshift"], "scale": "redshift=0.01", "weights": null, "holdout": 0.0, "init_from": null}',0,54,0,0,54.0,0.874928760758062,1.12839964674620346629e-01,NULL,NULL,NULL,2,'stable',NULL,'0.2.0','2.4.6',2.4707312000828096643e-02,'longitude','2027-01-02T12:03:31Z','kmeans');
INSERT INTO "runs" VALUES(17,2,3,'{"seed": 0, "types": null, "where": null, "features": ["redshift"], "scale": null, "weights": null, "errors": ["none"], "holdout": 0.0, "init_from": null}',0,54,2,0,52.0,9.17883941149363780098e-01,1.18702620476524564607e-01,NULL,NULL,NULL,1,'tolerance',NULL,'0.2.0','2.4.6',1.41770984999311622232e-01,'groups','2027-01-02T12:03:31Z','groups');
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
INSERT INTO "scan_scores" VALUES(1,1,3.75879012489795893969e+00,8.56137399141253808889e+02,NULL,-9.66460330350552787592e-01,9.02473819199899190968e-02);
INSERT INTO "scan_scores" VALUES(1,2,2.21351295470665165865e+00,3.39201488596333661012e+02,7.03606316704595058375e-01,-8.17074931487283162567e-01,7.16175628205596159769e-02);
INSERT INTO "scan_scores" VALUES(1,3,1.19001664795673284258e-01,9.2941127679028423536e-01,9.71344805695830371128e-01,4.5844665692644017696e+00,7.56108579457821228242e-02);
INSERT INTO "scan_scores" VALUES(1,4,1.05044634827024363499e-01,7.52781518298700325075e-01,7.18818067394842108441e-01,4.42668147723501359536e+00,9.40637245766429153093e-02);
INSERT INTO "scan_scores" VALUES(1,5,9.23797641592165735824e-02,5.79726571690137748582e-01,5.25862127565339787516e-01,4.39144247846209712093e+00,9.79232059177920777237e-02);
INSERT INTO "scan_scores" VALUES(1,6,0.0802233039347891,4.46777065747072710255e-01,4.26151821135782704619e-01,4.39976414086491818267e+00,7.84174084593796533182e-02);
INSERT INTO "scan_scores" VALUES(1,7,7.62028995045394563767e-02,3.81628674304731185795e-01,4.03577290666446208966e-01,4.31740704687370246972e+00,7.57938519225431622805e-02);
INSERT INTO "scan_scores" VALUES(1,8,6.91077039904209877718e-02,3.32981147791557519077e-01,4.32532378783657078802e-01,4.24191072149980197281e+00,7.30673839196657459726e-02);
INSERT INTO "scan_scores" VALUES(1,9,6.39155152988901409383e-02,2.85330228363171123362e-01,3.95293546069407253362e-01,4.21451732350862773301e+00,9.04399588289925560058e-02);
INSERT INTO "scan_scores" VALUES(1,10,6.0123489767799770389e-02,2.48407015339540793164e-01,4.07070465132411796194e-01,4.18270246014914359733e+00,1.00023406341425896703e-01);
INSERT INTO "scan_scores" VALUES(1,11,5.74261502874036933175e-02,2.23459171038507015127e-01,4.09787068319833969187e-01,4.14461228290148842035e+00,1.04371660107956037988e-01);
INSERT INTO "scan_scores" VALUES(1,12,5.33591200220326772329e-02,2.00171010174229252465e-01,4.26235443158200111302e-01,4.11689880189140833266e+00,0.094034999535605);
INSERT INTO "scan_scores" VALUES(1,13,4.96628102367512175296e-02,1.75433590218591589637e-01,3.98155690011058271959e-01,4.10651513359357789312e+00,9.51509374721655476481e-02);
INSERT INTO "scan_scores" VALUES(1,14,4.67205549510227302612e-02,1.5600804520023506261e-01,4.14774541149228903602e-01,4.11803302830217621277e+00,0.0985810126850724);
INSERT INTO "scan_scores" VALUES(1,15,4.44519779372896453595e-02,1.37391151933741323398e-01,4.02589779470329089949e-01,4.112427256174759016e+00,1.01792389171280237003e-01);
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
INSERT INTO "scans" VALUES(1,2,NULL,'{"k": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], "types": null, "where": null, "features": null, "scale": null, "weights": null, "seed": 0}',54,3,'an even field in the convex hull of the objects','Recommended: k=3. Its gap is the largest, at 4.584 ± 0.076.','["This rests on the empty areas having been observed: within a tight outline of the objects no k stands out. If the footprint has gaps or an odd shape, give --randoms."]','0.2.0',1.80117799999970884528e+00,'2027-01-02T12:03:30Z');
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
INSERT INTO "sqlite_sequence" VALUES('runs',18);
INSERT INTO "sqlite_sequence" VALUES('scans',1);
COMMIT;
