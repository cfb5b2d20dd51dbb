package dev.stoker.api.runtask;

import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.StringUtils;

/**
 * The run task is off until it has a key. docs/run-task.md describes each setting.
 *
 * @param keys entries of the form {@code tenant:key}
 * @param hosts the only hosts that it may call
 */
@ConfigurationProperties("stoker.run-task")
record RunTaskSettings(
        @DefaultValue List<String> keys, @DefaultValue List<String> hosts) {

    RunTaskSettings {
        keys = keys.stream().filter(StringUtils::hasText).toList();
        hosts = hosts.stream().filter(StringUtils::hasText).toList();
    }

    @Override
    public String toString() {
        return "RunTaskSettings[hosts=" + hosts + ']';
    }
}
