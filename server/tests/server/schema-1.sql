-- A database as schema 1 keeps it. Every later release must read this; never edit it.
PRAGMA application_id = 1196247893;
PRAGMA user_version = 1;
CREATE TABLE rooms (id TEXT PRIMARY KEY, changed_at INTEGER NOT NULL, room TEXT NOT NULL) STRICT;
CREATE TABLE server (uptime_ms INTEGER NOT NULL) STRICT;
INSERT INTO server VALUES (10000);
INSERT INTO rooms VALUES ('kept', 0, '{"game":{"setup":{"size":15,"rule":"renju","opening":"free","black":[],"white":[],"turn":"black"},"moves":"h8 h9"},"revision":2,"round":1,"round_start":0,"players":{"first":{"token":"da1b4c56c009b664eca59cc9ea3fe746a3ff2c4282ad09c30359fe9f3ba6aab8","code":["a7411a3704a56d0f9319ab779f26e6b14ab739435ecfa99f4b7c8dafb649b7d8",605000]},"second":{"token":"d803d3f984a78a49609381f899d1359ea91d699ccf96b7f8184479ef865025e1","code":null}},"offer":{"kind":"draw","by":"second"},"clock":{"control":{"initial_ms":60000,"increment_ms":2000},"banked_ms":{"first":60000,"second":60000},"since":3000,"running":"first","has_moved":{"first":true,"second":true}}}');
