package dev.stoker.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.util.ByteArrayBuilder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads {@link JsonLines}: plain or gzipped, in UTF-8 or UTF-16, with any line ends, or gathered into one array. */
final class JsonLinesReader implements AutoCloseable {
    /** These become binary nodes that hold UTF-8. As strings they would take several times their size to read. */
    private static final Set<String> LARGE_TEXTS = Set.of("input", "answer");

    private final JsonParser parser;

    JsonLinesReader(InputStream in) throws IOException {
        var buffered = new BufferedInputStream(in);
        buffered.mark(2);
        boolean gzipped = buffered.read() == 0x1f && buffered.read() == 0x8b;
        buffered.reset();
        parser = Json.MAPPER
                .reader()
                .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .createParser(gzipped ? gunzip(buffered) : buffered);
    }

    /**
     * Null after the last.
     *
     * @throws JacksonException if the line is not JSON
     */
    @Nullable
    JsonNode next() {
        JsonToken token = parser.nextToken();
        while (token == JsonToken.START_ARRAY || token == JsonToken.END_ARRAY) {
            token = parser.nextToken();
        }
        if (token != JsonToken.START_OBJECT) {
            return token == null ? null : Json.MAPPER.readTree(parser);
        }
        ObjectNode line = Json.MAPPER.createObjectNode();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            if (parser.nextToken() == JsonToken.VALUE_STRING && LARGE_TEXTS.contains(name)) {
                line.put(name, textAsUtf8());
            } else {
                line.set(name, Json.MAPPER.readTree(parser));
            }
        }
        return line;
    }

    private byte[] textAsUtf8() {
        var bytes = new ByteArrayBuilder();
        try (var text = new OutputStreamWriter(bytes, UTF_8)) {
            parser.readString(text);
            text.flush();
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static InputStream gunzip(InputStream in) throws IOException {
        try {
            return new GZIPInputStream(in, 1 << 16);
        } catch (EOFException | ZipException e) {
            throw new InvalidArchive("The file is damaged or cut short.");
        }
    }

    @Override
    public void close() {
        parser.close();
    }
}
