package dev.stoker.api.record;

import dev.stoker.rules.engine.RuleInfo;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** Counts answers and the rules behind them. No tag names a tenant or a workload. */
@Component
final class DecisionMetrics {

    private final MeterRegistry registry;
    // An answer names dozens of rules, and the registry's own look-up builds a key for each.
    private final Map<String, Counter> firingsByRule = new ConcurrentHashMap<>();

    DecisionMetrics(MeterRegistry registry) {
        this.registry = registry;
    }

    void count(Decision decision, String outcome) {
        registry.counter("stoker.answers", "kind", decision.kind().id(), "outcome", outcome)
                .increment();
        if (decision.verdict() != null) {
            registry.counter("stoker.verdicts", "verdict", decision.verdict()).increment();
        }
        for (RuleInfo rule : decision.firedRules()) {
            firingsByRule
                    .computeIfAbsent(rule.id(), id -> registry.counter("stoker.rule.firings", "rule", id))
                    .increment();
        }
    }
}
