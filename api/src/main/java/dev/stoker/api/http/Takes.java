package dev.stoker.api.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Tells the contract what a route reads from its {@link RawBody}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Takes {

    /** A record; {@code Object} for any JSON object; {@code String} for a file that is sent as text. */
    Class<?> value();

    /** What the body is, for callers. */
    String description();

    /** A body to show, as JSON, or as the text itself for {@code String}. */
    String example() default "";
}
