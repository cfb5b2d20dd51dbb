package dev.stoker.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.node.ObjectNode;

/** The JSON Lines of exports and backups. */
final class Lines {
    private static final int RECORD_FIELDS = 9;

    private Lines() {}

    static ObjectNode of(Link link) {
        return Json.MAPPER
                .createObjectNode()
                .put("format", link.format())
                .put("tenant", link.tenant())
                .put("sequence", link.sequence())
                .put("caller", link.caller())
                .put("build", link.build())
                .put("previousHash", link.previousHash())
                .put("hash", link.hash())
                .put("input", new String(link.input(), UTF_8))
                .put("answer", new String(link.answer(), UTF_8));
    }

    /** Empty unless the line has a record's fields and no others, since no hash would vouch for those. */
    static Optional<Link> link(JsonNode line) {
        try {
            var link = new Link(
                    line.required("format").intValue(),
                    text(line, "tenant"),
                    line.required("sequence").longValue(),
                    text(line, "caller"),
                    text(line, "build"),
                    text(line, "previousHash"),
                    text(line, "hash"),
                    Digests.utf8(text(line, "input")),
                    Digests.utf8(text(line, "answer")));
            return line.size() == RECORD_FIELDS ? Optional.of(link) : Optional.empty();
        } catch (JacksonException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    static void write(OutputStream out, JsonNode line) {
        try {
            out.write(Json.MAPPER.writeValueAsBytes(line));
            out.write('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads plain or gzipped lines, in UTF-8 or UTF-16, with any line ends. Reading throws {@link JacksonException}. */
    static MappingIterator<JsonNode> read(InputStream in) throws IOException {
        var buffered = new BufferedInputStream(in);
        buffered.mark(2);
        boolean gzipped = buffered.read() == 0x1f && buffered.read() == 0x8b;
        buffered.reset();
        return Json.MAPPER
                .readerFor(JsonNode.class)
                .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .readValues(gzipped ? gunzip(buffered) : buffered);
    }

    private static InputStream gunzip(InputStream in) throws IOException {
        try {
            return new GZIPInputStream(in, 1 << 16);
        } catch (EOFException | ZipException e) {
            throw new InvalidArchive("The file is damaged or cut short.");
        }
    }

    private static String text(JsonNode line, String name) {
        JsonNode value = line.required(name);
        if (!value.isString()) {
            throw new IllegalArgumentException(name + " is not text.");
        }
        return value.stringValue();
    }
}
