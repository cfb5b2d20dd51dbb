package dev.stoker.rules.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** What the tests of every reader share. */
public final class Refusals {

    private Refusals() {}

    public static JsonNode document(String text) {
        return Documents.read(text.getBytes(StandardCharsets.UTF_8));
    }

    /** A file under dev/stoker/rules on the class path. */
    public static String fixture(String path) {
        try (InputStream file = Refusals.class.getResourceAsStream("/dev/stoker/rules/" + path)) {
            return Documents.text(file.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The messages, by field, of the refusal that this must end in. */
    public static Map<String, String> faults(Runnable reading) {
        InvalidInput refusal = catchThrowableOfType(InvalidInput.class, reading::run);
        assertThat(refusal).as("the refusal").isNotNull();
        return refusal.faults().stream()
                .collect(Collectors.toMap(Fault::field, Fault::message, (one, other) -> one + " " + other));
    }
}
