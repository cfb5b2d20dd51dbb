package dev.stoker.api.runtask;

/** Why a plan could not be judged, in words for the run's page. */
final class TaskFailure extends RuntimeException {

    private static final long serialVersionUID = 1L;

    private final boolean passing;

    private TaskFailure(String message, boolean passing) {
        super(message, null, false, false);
        this.passing = passing;
    }

    static TaskFailure lasting(String message) {
        return new TaskFailure(message, false);
    }

    /** A failure that the same call may well not meet a moment later. */
    static TaskFailure passing(String message) {
        return new TaskFailure(message, true);
    }

    boolean isPassing() {
        return passing;
    }
}
