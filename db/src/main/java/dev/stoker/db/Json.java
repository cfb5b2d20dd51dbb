package dev.stoker.db;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** The store's own JSON: labels, rule sources, exports and backups. */
final class Json {
    /** Whatever could be stored must be readable, or it would look like damage for ever. */
    private static final JsonFactory WITHOUT_LIMITS = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .build();

    static final JsonMapper MAPPER = JsonMapper.builder(WITHOUT_LIMITS)
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();
    static final TypeReference<TreeMap<String, String>> TEXTS = new TypeReference<>() {};

    private Json() {}

    static byte[] write(Map<String, String> texts) {
        return MAPPER.writeValueAsBytes(new TreeMap<>(texts));
    }

    static SortedMap<String, String> read(String texts) {
        return Collections.unmodifiableSortedMap(MAPPER.readValue(texts, TEXTS));
    }
}
