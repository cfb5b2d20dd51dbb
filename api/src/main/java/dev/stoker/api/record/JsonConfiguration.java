package dev.stoker.api.record;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.module.blackbird.BlackbirdModule;

/** Has Jackson call accessors directly: an answer has hundreds of fields. */
@Configuration(proxyBeanMethods = false)
class JsonConfiguration {

    @Bean
    BlackbirdModule directAccessors() {
        return new BlackbirdModule();
    }
}
