package dev.stoker.api.testing;

import static com.atlassian.oai.validator.whitelist.rule.WhitelistRules.allOf;
import static com.atlassian.oai.validator.whitelist.rule.WhitelistRules.messageHasKey;
import static com.atlassian.oai.validator.whitelist.rule.WhitelistRules.pathContainsSubstring;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.Request;
import com.atlassian.oai.validator.report.LevelResolver;
import com.atlassian.oai.validator.report.SimpleValidationReportFormat;
import com.atlassian.oai.validator.report.ValidationReport;
import com.atlassian.oai.validator.restassured.RestAssuredResponse;
import com.atlassian.oai.validator.whitelist.ValidationErrorsWhitelist;
import io.restassured.filter.Filter;
import io.restassured.response.Response;
import java.net.URI;

/** Holds answers to the OpenAPI contract. */
public final class Contract {

    private Contract() {}

    /** Judges answers only, since tests send bad requests on purpose. A field that the contract lacks is a fault. */
    public static OpenApiInteractionValidator validator(String contract) {
        return OpenApiInteractionValidator.createForInlineApiSpecification(contract)
                .withLevelResolver(LevelResolver.create()
                        .withLevel("validation.request", ValidationReport.Level.IGNORE)
                        .build())
                .withWhitelist(ValidationErrorsWhitelist.create()
                        .withRule(
                                "An export of no records has no lines",
                                allOf(
                                        messageHasKey("validation.response.body.missing"),
                                        pathContainsSubstring("/v1/audit/export"))))
                .build();
    }

    /** Fails a call whose answer departs from the contract. */
    static Filter filter(String contract) {
        OpenApiInteractionValidator validator = validator(contract);
        return (request, expectations, chain) -> {
            Response response = chain.next(request, expectations);
            ValidationReport report = validator.validateResponse(
                    URI.create(request.getURI()).getRawPath(),
                    Request.Method.valueOf(request.getMethod()),
                    RestAssuredResponse.of(response));
            if (report.hasErrors()) {
                throw new AssertionError("The answer to " + request.getMethod() + " " + request.getURI()
                        + " departs from the contract:\n"
                        + SimpleValidationReportFormat.getInstance().apply(report));
            }
            return response;
        };
    }
}
