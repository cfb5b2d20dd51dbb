package dev.stoker.api.http;

import dev.stoker.db.InvalidCursor;
import dev.stoker.db.KeyReused;
import dev.stoker.db.StoreUnavailable;
import dev.stoker.evaluation.runtime.HouseRuleFailure;
import dev.stoker.formats.quote.NoSuchOption;
import dev.stoker.input.document.InputTooLarge;
import dev.stoker.input.document.InvalidInput;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.apache.catalina.connector.ClientAbortException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import tools.jackson.databind.json.JsonMapper;

/** Answers every failure with a problem document, whatever the request's Accept header asks for. */
@Component
public final class Problems implements HandlerExceptionResolver, Ordered {

    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

    private final JsonMapper json;

    Problems(JsonMapper json) {
        this.json = json;
    }

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        if (response.isCommitted()) {
            // Any other is left to the server, which logs it and breaks the connection, so that half a stream cannot
            // pass for a whole one.
            return connectionFailed(request, failure) ? new ModelAndView() : null;
        }
        send(failure, response);
        return new ModelAndView();
    }

    /** Replaces whatever the response holds so far. */
    public void send(Throwable failure, HttpServletResponse response) {
        response.resetBuffer();
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
        Problem problem = describe(failure, response);
        byte[] body = json.writeValueAsBytes(problem);
        response.setStatus(problem.status());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.setContentLength(body.length);
        try {
            response.getOutputStream().write(body);
        } catch (IOException gone) {
            LOG.debug("The client left before its refusal was sent", gone);
        }
    }

    /** Whether the client hung up or stalled, which is no error of the service's. Tomcat has set the status. */
    private static boolean connectionFailed(HttpServletRequest request, Throwable failure) {
        return request.getAttribute(RequestDispatcher.ERROR_EXCEPTION) instanceof IOException
                || causes(failure).stream().anyMatch(ClientAbortException.class::isInstance);
    }

    private static Problem describe(Throwable failure, HttpServletResponse response) {
        if (failure instanceof HouseRuleFailure) {
            LOG.error(failure.getMessage(), failure.getCause());
            String detail = failure.getMessage() + " The service's operator must fix it.";
            return Problem.of(HttpStatus.INTERNAL_SERVER_ERROR, detail, null);
        }
        // Innermost first: Spring and Jackson wrap what Stoker throws in vaguer failures of their own.
        for (Throwable cause : causes(failure)) {
            Problem problem = expected(translate(cause), response);
            if (problem != null) {
                return problem;
            }
        }
        LOG.error("A request failed", failure);
        String detail = "Stoker failed on this request. Its log has the cause under this requestId.";
        return Problem.of(HttpStatus.INTERNAL_SERVER_ERROR, detail, null);
    }

    private static Deque<Throwable> causes(Throwable failure) {
        Deque<Throwable> causes = new ArrayDeque<>();
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            causes.push(cause);
        }
        return causes;
    }

    private static Throwable translate(Throwable cause) {
        if (cause instanceof StoreUnavailable) {
            LOG.warn(cause.getMessage());
            return Refusal.unavailable("The database is unavailable. Repeating the request is safe.");
        }
        if (cause instanceof RequestRejectedException) {
            // Its own message quotes the header, which may hold a secret.
            return new Refusal(HttpStatus.BAD_REQUEST, "The request's method, path, query or a header is malformed.");
        }
        if (cause instanceof InvalidCursor) {
            return new InvalidInput("cursor", String.valueOf(cause.getMessage()));
        }
        if (cause instanceof InputTooLarge) {
            return new Refusal(HttpStatus.CONTENT_TOO_LARGE, String.valueOf(cause.getMessage()));
        }
        if (cause instanceof KeyReused) {
            return new Refusal(HttpStatus.UNPROCESSABLE_CONTENT, String.valueOf(cause.getMessage()));
        }
        if (cause instanceof NoSuchOption) {
            return Refusal.notFound(String.valueOf(cause.getMessage()));
        }
        return Objects.requireNonNullElse(ParameterErrors.of(cause), cause);
    }

    private static @Nullable Problem expected(Throwable cause, HttpServletResponse response) {
        if (cause instanceof InvalidInput invalid) {
            return Problem.of(HttpStatus.BAD_REQUEST, String.valueOf(invalid.getMessage()), invalid.errors());
        }
        if (cause instanceof Refusal refusal) {
            if (refusal.retryAfterSeconds() > 0) {
                response.setHeader(HttpHeaders.RETRY_AFTER, Long.toString(refusal.retryAfterSeconds()));
            }
            if (refusal.status() == HttpStatus.UNSUPPORTED_MEDIA_TYPE) {
                response.setHeader(HttpHeaders.ACCEPT_ENCODING, "gzip");
            }
            return Problem.of(refusal.status(), String.valueOf(refusal.getMessage()), null);
        }
        if (cause instanceof ErrorResponse error) {
            error.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
            return Problem.of(error.getStatusCode(), detail(error), null);
        }
        return null;
    }

    private static String detail(ErrorResponse error) {
        return error.getStatusCode().isSameCodeAs(HttpStatus.NOT_FOUND)
                ? "There is no such route. /docs lists them all."
                : Objects.requireNonNullElse(error.getBody().getDetail(), "The request cannot be served.");
    }
}
