-- Every node goes by the database's time, in ms since 1970, so their own clocks need not agree.
CREATE VIEW clock AS SELECT CAST(unixepoch('subsec') * 1000 AS BIGINT) AS ms;
