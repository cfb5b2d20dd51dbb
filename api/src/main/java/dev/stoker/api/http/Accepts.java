package dev.stoker.api.http;

import java.util.Comparator;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;

/** Reads a request's Accept header, for routes that have one form besides JSON. */
public final class Accepts {

    private Accepts() {}

    /** JSON wins a tie, since a generated client lists every type that the contract has, and expects JSON. */
    public static boolean overJson(HttpHeaders request, MediaType other) {
        return request.getAccept().stream()
                .filter(type -> type.includes(MediaType.APPLICATION_JSON) || type.includes(other))
                .max(Comparator.comparingDouble(MediaType::getQualityValue)
                        .thenComparing(MediaType::isConcrete)
                        .thenComparing(type -> type.includes(MediaType.APPLICATION_JSON)))
                .filter(type -> !type.includes(MediaType.APPLICATION_JSON))
                .isPresent();
    }
}
