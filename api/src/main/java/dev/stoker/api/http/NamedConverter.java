package dev.stoker.api.http;

import dev.stoker.rules.input.Named;
import java.util.Arrays;
import java.util.Locale;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.converter.ConverterFactory;

/** Reads an enum in a query or path as a body would spell it. */
final class NamedConverter implements ConverterFactory<String, Named> {

    @Override
    public <T extends Named> Converter<String, T> getConverter(Class<T> type) {
        return text -> {
            String id = text.strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-");
            return Arrays.stream(type.getEnumConstants())
                    .filter(constant -> constant.id().equals(id))
                    .findFirst()
                    .orElseThrow(IllegalArgumentException::new);
        };
    }
}
