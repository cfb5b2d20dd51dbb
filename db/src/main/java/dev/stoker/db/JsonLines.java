package dev.stoker.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stoker.db.signing.HeadSignature;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;

/** The JSON Lines of exports and backups, which {@link JsonLinesReader} reads. */
final class JsonLines {
    private static final int RECORD_FIELDS = 9;
    private static final String SIGNATURES = "signatures";
    private static final ObjectWriter WRITER = Json.MAPPER
            .writer()
            .withoutFeatures(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM);

    private JsonLines() {}

    /** Streams the input and the answer, so that neither is copied. */
    static void write(OutputStream out, Link link) {
        writeLine(out, line -> {
            line.writeStartObject()
                    .writeNumberProperty("format", link.format())
                    .writeStringProperty("tenant", link.tenant())
                    .writeNumberProperty("sequence", link.sequence())
                    .writeStringProperty("caller", link.caller())
                    .writeStringProperty("build", link.build())
                    .writeStringProperty("previousHash", link.previousHash())
                    .writeStringProperty("hash", link.hash());
            line.writeName("input").writeString(reader(link.input()), -1);
            line.writeName("answer").writeString(reader(link.answer()), -1);
            if (!link.signatures().isEmpty()) {
                line.writePOJOProperty(SIGNATURES, link.signatures());
            }
            line.writeEndObject();
        });
    }

    static void write(OutputStream out, JsonNode value) {
        writeLine(out, line -> line.writeTree(value));
    }

    /** Empty unless the line has a record's fields and no others, since no hash would vouch for those. */
    static Optional<Link> link(JsonNode line) {
        try {
            boolean signed = line.has(SIGNATURES);
            var link = new Link(
                    line.required("format").intValue(),
                    text(line, "tenant"),
                    line.required("sequence").longValue(),
                    text(line, "caller"),
                    text(line, "build"),
                    text(line, "previousHash"),
                    text(line, "hash"),
                    required(line, "input", JsonNode::isBinary).binaryValue(),
                    required(line, "answer", JsonNode::isBinary).binaryValue(),
                    signed ? signatures(required(line, SIGNATURES, JsonNode::isArray)) : List.of());
            return line.size() == RECORD_FIELDS + (signed ? 1 : 0) ? Optional.of(link) : Optional.empty();
        } catch (JacksonException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static List<HeadSignature> signatures(JsonNode list) {
        return list.valueStream()
                .map(signature -> new HeadSignature(
                        signature.required("coversFrom").longValue(),
                        signature.required("written").longValue(),
                        text(signature, "signedAt"),
                        text(signature, "keyId"),
                        text(signature, "value")))
                .toList();
    }

    private static void writeLine(OutputStream out, Consumer<JsonGenerator> contents) {
        try (JsonGenerator line = WRITER.createGenerator(out)) {
            contents.accept(line);
            line.writeRaw('\n');
        } catch (JacksonIOException e) {
            throw new UncheckedIOException(e.getCause());
        }
    }

    private static InputStreamReader reader(byte[] utf8) {
        return new InputStreamReader(new ByteArrayInputStream(utf8), UTF_8);
    }

    private static String text(JsonNode line, String name) {
        return required(line, name, JsonNode::isString).stringValue();
    }

    private static JsonNode required(JsonNode line, String name, Predicate<JsonNode> ofItsType) {
        JsonNode value = line.required(name);
        if (!ofItsType.test(value)) {
            throw new IllegalArgumentException(name + " has the wrong type.");
        }
        return value;
    }
}
