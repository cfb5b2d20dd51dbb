package dev.stoker.api.audit;

import dev.stoker.api.access.Caller;
import dev.stoker.api.admission.Lane;
import dev.stoker.api.admission.RunsIn;
import dev.stoker.api.http.ClientConnection;
import dev.stoker.api.http.Refusal;
import dev.stoker.api.record.LabelFilter;
import dev.stoker.api.record.Paging;
import dev.stoker.api.record.RecordPage;
import dev.stoker.db.AuditStore;
import dev.stoker.db.Trail;
import dev.stoker.db.Verification;
import dev.stoker.db.signing.UnusableKey;
import dev.stoker.db.signing.VerifyingKey;
import dev.stoker.input.document.InvalidInput;
import dev.stoker.text.Spelling;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/v1/audit", produces = MediaType.APPLICATION_JSON_VALUE)
class TrailRoutes {

    private final AuditStore store;

    TrailRoutes(AuditStore store) {
        this.store = store;
    }

    /**
     * Searches the records of all kinds, newest first.
     *
     * @param label Keeps those with this label, written `team=research`. Repeat it to ask for several.
     * @return A page of the records that match every filter.
     */
    @GetMapping("/records")
    RecordPage searchRecords(
            Caller caller,
            @ParameterObject RecordFilter filter,
            @RequestParam(required = false) @Nullable List<LabelFilter> label,
            @ParameterObject Paging paging) {
        return RecordPage.of(
                store.records().search(caller.tenant(), filter.toSearch(LabelFilter.toMap(label)), paging.request()));
    }

    /**
     * Reads the newest record's hash.
     *
     * <p>Keep it somewhere else, and `verify` can later prove that nothing up to it was removed or rewritten.
     *
     * @return The head of the chain.
     */
    @GetMapping("/head")
    ChainHead getHead(Caller caller) {
        return store.trail().head(caller.tenant()).map(ChainHead::of).orElse(ChainHead.EMPTY);
    }

    /**
     * Checks every record against its hash, the record before it and its search columns.
     *
     * <p>The stored sources of each record's rule set must give its digest. If the service has a signing key,
     * signatures must also cover every record. It reads the whole chain, so its time grows with the number of records.
     *
     * @param head A hash kept elsewhere, which the chain must hold. Without it, a cut tail goes unseen.
     * @param publicKey Checks the signatures by this key, in place of the service's own. Give the Base64 line of its
     *     PEM, and repeat it for several.
     * @return What was found. A damaged chain is a 200 too.
     */
    @GetMapping("/verify")
    @RunsIn(Lane.TRAIL)
    ChainReport verifyChain(
            Caller caller,
            @RequestParam(required = false) @Nullable String head,
            @RequestParam(required = false) @Nullable List<String> publicKey,
            HttpServletRequest request) {
        if (head != null && !Verification.isHash(head.strip())) {
            throw new InvalidInput("head", "Write a record's hash: 64 hexadecimal digits.");
        }
        String kept = head == null ? null : head.strip();
        Trail trail = store.trail().stoppedBy(ClientConnection.of(request)::stopIfClientLeft);
        return ChainReport.of(
                publicKey == null
                        ? trail.verify(caller.tenant(), kept)
                        : trail.verify(caller.tenant(), kept, keysOf(publicKey)));
    }

    /** An empty value, as from an unset variable, must not turn the check off. */
    @SuppressWarnings("UnusedException") // The caller needs only the form.
    private static List<VerifyingKey> keysOf(List<String> lines) {
        try {
            // A query turns a + that was not encoded into a space.
            return (lines.isEmpty() ? List.of("") : lines)
                    .stream()
                            .map(line -> VerifyingKey.ofBase64(line.replace(' ', '+')))
                            .toList();
        } catch (UnusableKey unusable) {
            throw new InvalidInput(
                    "publicKey", "Write the Base64 line of an Ed25519 public key's PEM, which starts with MCow.");
        }
    }

    /**
     * Reads the public keys of the signatures.
     *
     * <p>Keep them somewhere else, and `stoker verify-export` can later find a chain that the database's owner rewrote.
     *
     * @return The key that signs now, and those that it replaced.
     */
    @GetMapping("/public-keys")
    PublicKeys getPublicKeys() {
        return store.signingKey().map(PublicKeys::of).orElse(PublicKeys.NONE);
    }

    /**
     * Streams the whole chain, oldest first.
     *
     * <p>`stoker verify-export` checks the file with no service running. With no records, the file is empty.
     *
     * @param signatures False leaves them out, for the first release's `verify-export`, which refuses them.
     */
    @GetMapping(path = "/export", produces = MediaType.ALL_VALUE)
    @ApiResponse(
            responseCode = "200",
            description = "JSON Lines, one record a line, with its input and its answer as strings.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_NDJSON_VALUE,
                            schema = @Schema(type = "string", format = "binary")))
    @RunsIn(Lane.TRAIL)
    void exportChain(
            Caller caller, @RequestParam(defaultValue = "true") boolean signatures, HttpServletResponse response)
            throws IOException {
        response.setContentType(MediaType.APPLICATION_NDJSON_VALUE);
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"stoker-audit.jsonl\"");
        store.trail().export(caller.tenant(), signatures, response.getOutputStream());
    }

    /**
     * Reads the rules that made a record.
     *
     * @param digest A record's `ruleSet`.
     * @return The rule set's sources, the operator's policy files included.
     */
    @GetMapping("/rule-sets/{digest}")
    RuleSetSources getRuleSet(@PathVariable String digest) {
        return store.ruleSets()
                .sources(digest)
                .map(sources -> RuleSetSources.of(digest, sources))
                .orElseThrow(() -> Refusal.notFound("There is no rule set " + Spelling.excerpt(digest)
                        + ". Give a record's whole ruleSet, with its sha256: prefix."));
    }
}
