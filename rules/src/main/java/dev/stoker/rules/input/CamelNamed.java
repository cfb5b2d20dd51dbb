package dev.stoker.rules.input;

import com.fasterxml.jackson.annotation.JsonValue;

/** An enum whose constants are field names in answers, and so are spelt in camel case. */
public interface CamelNamed extends Named {

    @Override
    @JsonValue
    default String id() {
        var id = new StringBuilder();
        boolean wordStarts = false;
        for (char letter : name().toCharArray()) {
            if (letter != '_') {
                id.append(wordStarts ? letter : Character.toLowerCase(letter));
            }
            wordStarts = letter == '_';
        }
        return id.toString();
    }
}
