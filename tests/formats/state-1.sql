PRAGMA application_id = 1398231892;
PRAGMA user_version = 1;
CREATE TABLE settings (key TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE stacks (lineage TEXT PRIMARY KEY, name TEXT NOT NULL, keystone TEXT NOT NULL, project TEXT NOT NULL, region TEXT NOT NULL, project_name TEXT NOT NULL, project_key TEXT NOT NULL, file TEXT NOT NULL, serial INTEGER NOT NULL, outputs TEXT NOT NULL DEFAULT '[]', UNIQUE (name, keystone, project, region));
CREATE TABLE objects (lineage TEXT NOT NULL REFERENCES stacks, address TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (lineage, address));
CREATE TABLE intents (lineage TEXT NOT NULL REFERENCES stacks, token TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (lineage, token));
INSERT INTO stacks VALUES ('0123456789ab', 'old', 'https://keystone.invalid', 'p1', 'One', 'demo', 'key', '../old.yaml', 7, '[]');
INSERT INTO objects VALUES ('0123456789ab', 'net', '{"address":"net","kind":"network","id":"n-1","ready":true}');
