package dev.stoker.api.contract;

import dev.stoker.api.access.Caller;
import dev.stoker.api.http.RawBody;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Has springdoc write the contract that is served at /v3/api-docs and kept in openapi/. */
@Configuration(proxyBeanMethods = false)
class ContractConfiguration {

    private static final String BEARER = "bearer";

    static {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(RawBody.class, Caller.class);
    }

    @Bean
    OpenAPI contract() {
        var bearer = new SecurityScheme()
                .type(SecurityScheme.Type.HTTP)
                .scheme(BEARER)
                .description("An API key from `stoker key`, or an OIDC access token. Open mode needs neither.");
        var info = new Info()
                .title("Stoker")
                .version("1")
                .description("Sizes and places storage for AI workloads, and keeps every answer."
                        + " A body may be JSON or YAML, gzipped or not. What does not apply is absent, never zero."
                        + " Answers may gain fields, and enums may gain values: generate a client that allows both."
                        + " Only Tier, AchievedTier, Verdict, CheckStatus and Severity never grow.");
        return new OpenAPI()
                .info(info)
                .addServersItem(new Server().url("/"))
                .components(new Components().addSecuritySchemes(BEARER, bearer))
                .addSecurityItem(new SecurityRequirement().addList(BEARER));
    }
}
