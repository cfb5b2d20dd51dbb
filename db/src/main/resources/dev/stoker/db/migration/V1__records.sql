-- Names sort as bytes (COLLATE "C"), so that neither paging nor an index depends on the server's locale.

CREATE TABLE rule_set (
    digest  text COLLATE "C" PRIMARY KEY,
    sources bytea NOT NULL -- a JSON object from path to text, compressed like record.answer
);

CREATE TABLE record (
    -- What the hash covers, and the hash.
    format        integer NOT NULL,
    tenant        text COLLATE "C" NOT NULL,
    sequence      bigint NOT NULL,
    caller        text COLLATE "C" NOT NULL,
    build         text NOT NULL,
    previous_hash bytea NOT NULL,
    hash          bytea NOT NULL,
    input         bytea NOT NULL,
    answer        bytea NOT NULL, -- its length as four bytes, little-endian, then one LZ4 block
    -- Search columns, which all follow from the columns above.
    id            uuid NOT NULL UNIQUE,
    kind          text COLLATE "C" NOT NULL,
    workload      text COLLATE "C" NOT NULL,
    version       integer NOT NULL,
    created_at    timestamptz NOT NULL,
    rule_set      text COLLATE "C" NOT NULL REFERENCES rule_set,
    verdict       text COLLATE "C",
    labels        text NOT NULL, -- a JSON object; jsonb would refuse some characters
    fingerprint   bytea NOT NULL, -- the same for a request and its repeat
    PRIMARY KEY (tenant, sequence),
    UNIQUE (tenant, kind, workload, version)
);

-- These arrive compressed. Keeping answers out of line also leaves the rows that lists read small.
ALTER TABLE rule_set ALTER sources SET STORAGE EXTERNAL;
ALTER TABLE record ALTER answer SET STORAGE EXTERNAL;

CREATE UNIQUE INDEX record_repeat ON record (fingerprint) WHERE kind <> 'recommendation';
CREATE INDEX record_by_time ON record (tenant, created_at, sequence);
CREATE INDEX record_by_workload ON record (tenant, workload, created_at, sequence);
CREATE INDEX record_by_kind ON record (tenant, kind, created_at, sequence);
CREATE INDEX record_by_caller ON record (tenant, caller, created_at, sequence);
CREATE INDEX record_by_verdict ON record (tenant, verdict, created_at, sequence) WHERE verdict IS NOT NULL;

-- One row for each label of each record. Unlike a GIN index on the labels, it yields matches in page order.
CREATE TABLE record_label (
    tenant     text COLLATE "C" NOT NULL,
    sequence   bigint NOT NULL,
    label      bytea NOT NULL, -- a digest of key and value, so that any length fits an index
    kind       text COLLATE "C" NOT NULL,
    workload   text COLLATE "C" NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (tenant, sequence, label)
);

CREATE INDEX record_label_by_time ON record_label (tenant, label, created_at, sequence);
CREATE INDEX record_label_by_workload ON record_label (tenant, label, workload) WHERE kind = 'recommendation';

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only: % is refused', TG_TABLE_NAME, TG_OP USING ERRCODE = 'insufficient_privilege';
END
$$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON rule_set EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON record EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON record_label EXECUTE FUNCTION refuse_change();

-- ALWAYS: also under session_replication_role = replica, which bulk tools set.
ALTER TABLE rule_set ENABLE ALWAYS TRIGGER append_only;
ALTER TABLE record ENABLE ALWAYS TRIGGER append_only;
ALTER TABLE record_label ENABLE ALWAYS TRIGGER append_only;
