package dev.stoker.api.settings;

/** A setting that stops start-up or a command. The message alone is shown, so it says what to change. */
public final class BadSetting extends RuntimeException {

    private static final long serialVersionUID = 1L;

    public BadSetting(String message) {
        super(message);
    }

    public BadSetting(String message, Throwable cause) {
        super(message, cause);
    }
}
