package dev.stoker.rules.finding;

/** Something that the caller should know, with what to do about it. */
public record Finding(String id, Severity severity, String message, String fix) {

    public static Finding error(String id, String message, String fix) {
        return new Finding(id, Severity.ERROR, message, fix);
    }

    public static Finding warning(String id, String message, String fix) {
        return new Finding(id, Severity.WARNING, message, fix);
    }

    public static Finding info(String id, String message, String fix) {
        return new Finding(id, Severity.INFO, message, fix);
    }
}
