package dev.stoker.db;

import static dev.stoker.db.TestServer.SHARED;
import static dev.stoker.db.TestServer.STORE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A superuser changes the third of four records, or what lies around it. */
class TamperingTest {
    private final String tenant = TestServer.newName("tenant");
    private final String third = " WHERE tenant = '" + tenant + "' AND sequence = 3";
    private final List<StoredRecord> chain = IntStream.rangeClosed(1, 4)
            .mapToObj(nodes -> STORE.append(draft(nodes)).record())
            .toList();

    @Test
    void anUntouchedChainIsIntactAndHoldsEachEarlierHead() {
        assertThat(STORE.trail().verify(tenant, null)).isEqualTo(new Verification(4, hash(4), null));
        assertThat(STORE.trail()
                        .verify(tenant, hash(2).toUpperCase(Locale.ROOT))
                        .intact())
                .isTrue();
        assertThat(STORE.trail().verify("nobody", null)).isEqualTo(new Verification(0, null, null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "format = 2",
                "caller = 'eve'",
                "build = '0.9'",
                "previous_hash = hash",
                "hash = previous_hash",
                "input = '{}'",
                "answer = overlay(answer PLACING 'X' FROM length(answer) - 1)",
                "answer = ''",
                "answer = '\\xffffff7f00'",
                "answer = substr(answer, 1, 90)",
                "id = gen_random_uuid()",
                "kind = 'quote'",
                "kind = 'unheard-of'",
                "workload = 'other'",
                "version = 9",
                "created_at = created_at - interval '1 microsecond'",
                "created_at = 'infinity'",
                "rule_set = 'sha256:other'",
                "verdict = 'pass'",
                "verdict = NULL",
                "labels = '{}'",
                "labels = 'not JSON'",
                "fingerprint = hash"
            })
    void aChangeToAnyColumnIsNamed(String change) {
        TestServer.tamper(SHARED, "UPDATE stoker.record SET " + change + third);

        assertDamage(Damage.Type.CHANGED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DELETE FROM stoker.record_label",
                "UPDATE stoker.record_label SET label = sha256(label)",
                "UPDATE stoker.record_label SET kind = 'recommendation'",
                "UPDATE stoker.record_label SET workload = 'other'",
                "UPDATE stoker.record_label SET created_at = 'epoch'",
                "INSERT INTO stoker.record_label SELECT tenant, sequence, hash, kind, workload, created_at FROM stoker.record"
            })
    void aChangeToTheLabelIndexIsNamed(String statement) {
        TestServer.tamper(SHARED, statement + third);

        assertDamage(Damage.Type.CHANGED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DELETE FROM stoker.record",
                "UPDATE stoker.record SET sequence = 99",
                "UPDATE stoker.record SET tenant = tenant || '-moved'"
            })
    void aRemovedRecordIsNamed(String statement) {
        TestServer.tamper(SHARED, statement + third);

        assertDamage(Damage.Type.REMOVED);
    }

    @Test
    void aRecordRewrittenWithAFreshHashIsNamed() {
        RecordSummary original = chain.get(2).summary();
        Draft draft = draft(3);
        byte[] answer = draft.answer().apply(new Stamp(original.id(), 3, original.createdAt(), hash(2)));
        answer[answer.length - 2] = '7';
        Link forged =
                Link.hashed(draft, 3, hash(2), answer, RecordFields.read(answer).hashOffset());
        TestServer.tamper(
                SHARED,
                "UPDATE stoker.record SET hash = '\\x" + forged.hash() + "', answer = '\\x"
                        + Digests.hex(Compression.compress(answer)) + "'" + third);

        assertDamage(Damage.Type.CHANGED);
        assertThat(STORE.trail().verify(tenant, null).damage().id()).isEqualTo(original.id());
    }

    @Test
    void aChangedKindIsFoundEvenIfEverySearchColumnFollowsIt() {
        Draft draft = draft(3);
        byte[] answer = new String(chain.get(2).answer(), UTF_8)
                .replace("preflight", "benchmark")
                .getBytes(UTF_8);
        byte[] fingerprint = Digests.fingerprint(
                tenant, new RecordKind("benchmark"), draft.workloadName(), draft.ruleSet(), draft.input());
        TestServer.tamper(SHARED, "UPDATE stoker.record_label SET kind = 'benchmark'" + third);
        TestServer.tamper(
                SHARED,
                "UPDATE stoker.record SET kind = 'benchmark', fingerprint = '\\x" + Digests.hex(fingerprint)
                        + "', answer = '\\x" + Digests.hex(Compression.compress(answer)) + "'" + third);

        assertDamage(Damage.Type.CHANGED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE stoker.rule_set SET sources = overlay(sources PLACING 'X' FROM 20)",
                "UPDATE stoker.rule_set SET sources = ''",
                "DELETE FROM stoker.rule_set"
            })
    void aDamagedRuleSetIsNamedWithItsFirstRecordButHidesNoDamagedRecord(String statement) {
        Map<String, String> sources = Map.of("sizing.drl", "rule \"" + tenant + "\" end");
        String digest = Digests.ruleSet(sources);
        STORE.ruleSets().save(digest, sources);
        Drafts drafts = Drafts.of(tenant).ruleSet(digest);
        RecordSummary fifth = STORE.append(drafts.nodes(5)).record().summary();
        RecordSummary sixth = STORE.append(drafts.nodes(6)).record().summary();
        assertThat(STORE.trail().verify(tenant, null).intact()).isTrue();

        TestServer.tamper(SHARED, statement + " WHERE digest = '" + digest + "'");

        Verification found = STORE.trail().verify(tenant, null);
        assertThat(found).extracting(Verification::records, Verification::head).containsExactly(6L, sixth.hash());
        assertThat(found.damage())
                .extracting(Damage::type, Damage::sequence, Damage::id)
                .containsExactly(Damage.Type.RULE_SET_CHANGED, 5L, fifth.id());
        assertThat(found.damage().message()).contains(digest);

        TestServer.tamper(SHARED, "UPDATE stoker.record SET caller = 'eve' WHERE hash = '\\x" + sixth.hash() + "'");

        assertThat(STORE.trail().verify(tenant, null).damage())
                .extracting(Damage::type, Damage::sequence)
                .containsExactly(Damage.Type.CHANGED, 6L);
    }

    @Test
    void onlyAHeadKeptElsewhereRevealsACutTail() {
        TestServer.tamper(SHARED, "DELETE FROM stoker.record WHERE tenant = '" + tenant + "' AND sequence = 4");

        assertThat(STORE.trail().verify(tenant, null).intact()).isTrue();
        assertThat(STORE.trail().verify(tenant, hash(4)).damage().type()).isEqualTo(Damage.Type.HEAD_MISSING);
    }

    private void assertDamage(Damage.Type type) {
        Verification verification = STORE.trail().verify(tenant, hash(4));
        assertThat(verification.damage())
                .extracting(Damage::type, Damage::sequence)
                .containsExactly(type, 3L);
        assertThat(verification)
                .extracting(Verification::records, Verification::head)
                .containsExactly(2L, hash(2));
    }

    private Draft draft(int nodes) {
        return Drafts.of(tenant)
                .kind(RecordKind.PREFLIGHT)
                .verdict("fail")
                .labels(Map.of("team", "red"))
                .nodes(nodes);
    }

    private String hash(int sequence) {
        return chain.get(sequence - 1).summary().hash();
    }
}
