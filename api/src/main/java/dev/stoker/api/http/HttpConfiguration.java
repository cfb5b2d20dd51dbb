package dev.stoker.api.http;

import static java.util.Objects.requireNonNull;

import dev.stoker.api.settings.LoadSettings;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.format.FormatterRegistry;
import org.springframework.validation.Validator;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.databind.json.JsonMapper;

/** Makes Spring MVC and Tomcat keep the API's conventions. */
@Configuration(proxyBeanMethods = false)
class HttpConfiguration implements WebMvcConfigurer {

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new QueryCheck()).addPathPatterns("/v1/**");
    }

    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        negotiation.strategies(List.of(new AcceptedTypes()));
    }

    @Override
    public void addFormatters(FormatterRegistry registry) {
        registry.addConverterFactory(new NamedConverter());
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new RawBodyResolver());
    }

    /** Stoker's readers check every input. Spring would otherwise start the Bean Validation that springdoc brings. */
    @Override
    public Validator getValidator() {
        return Validator.forInstanceOf(Object.class, (target, errors) -> {});
    }

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> tomcatConventions(JsonMapper json, LoadSettings load) {
        return factory -> {
            factory.addConnectorCustomizers(connector -> {
                // `curl -d` labels its body a form, which Tomcat would consume in search of parameters.
                connector.setParseBodyMethods("");
                // A client that asks first is refused before it uploads.
                connector.setProperty("continueResponseTiming", "onRead");
                // Terraform addresses hold brackets and quotes, which people paste into a query unencoded.
                connector.setProperty("relaxedQueryChars", "[]\"");
                connector.setProperty("disableUploadTimeout", "false");
                connector.setProperty(
                        "connectionUploadTimeout",
                        Long.toString(load.uploadTimeout().toMillis()));
            });
            factory.addContextValves(ClientConnection.valve(load.uploadTimeout()));
            // The valve that is added last reports first.
            factory.addContextCustomizers(
                    context -> context.getParent().getPipeline().addValve(new ProblemValve(json)));
        };
    }

    private static final class RawBodyResolver implements HandlerMethodArgumentResolver {

        @Override
        public boolean supportsParameter(MethodParameter parameter) {
            return parameter.getParameterType() == RawBody.class;
        }

        @Override
        public RawBody resolveArgument(
                MethodParameter parameter,
                @Nullable ModelAndViewContainer container,
                NativeWebRequest request,
                @Nullable WebDataBinderFactory binders)
                throws IOException {
            return RawBody.of(requireNonNull(request.getNativeRequest(HttpServletRequest.class)));
        }
    }
}
