package dev.stoker.api.application;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.autoconfigure.aop.AopAutoConfiguration;
import org.springframework.boot.autoconfigure.context.MessageSourceAutoConfiguration;
import org.springframework.boot.autoconfigure.task.TaskSchedulingAutoConfiguration;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.micrometer.observation.autoconfigure.ScheduledTasksObservationAutoConfiguration;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;
import org.springframework.boot.validation.autoconfigure.ValidationAutoConfiguration;
import org.springframework.boot.web.server.Ssl;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;

/** The HTTP service. */
@SpringBootApplication(
        scanBasePackages = "dev.stoker.api",
        exclude = {
            ErrorMvcAutoConfiguration.class,
            UserDetailsServiceAutoConfiguration.class,
            // Stoker uses none of the rest, and each would slow its start.
            AopAutoConfiguration.class,
            MessageSourceAutoConfiguration.class,
            ScheduledTasksObservationAutoConfiguration.class,
            TaskSchedulingAutoConfiguration.class,
            ValidationAutoConfiguration.class
        },
        proxyBeanMethods = false)
@ConfigurationPropertiesScan("dev.stoker.api")
public class StokerService {

    private static final Logger LOG = LoggerFactory.getLogger(StokerService.class);

    /** Returns once the service answers. Each setting has the form {@code --server.port=0}. */
    public static ConfigurableApplicationContext start(String... settings) {
        // The database and the rules already start on the other cores.
        System.setProperty("spring.backgroundpreinitializer.ignore", "true");
        var application = new SpringApplication(StokerService.class);
        application.setLogStartupInfo(false);
        var backends = new Backends();
        application.addInitializers(backends);
        try {
            return application.run(settings);
        } catch (RuntimeException failure) {
            backends.close();
            throw failure;
        }
    }

    @EventListener
    void announce(ApplicationReadyEvent ready) {
        Environment environment = ready.getApplicationContext().getEnvironment();
        Ssl ssl = Binder.get(environment).bind("server.ssl", Ssl.class).orElse(null);
        String host = environment.getProperty("server.address", "");
        LOG.info(
                "Stoker is ready at {}://{}:{}",
                Ssl.isEnabled(ssl) ? "https" : "http",
                host.contains(":") ? "[" + host + "]" : host,
                environment.getProperty("local.server.port"));
    }
}
