package dev.stoker.rules.engine;

import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/**
 * Gives each evaluation an empty session of its own.
 *
 * <p>Building a session's memories takes a third of an evaluation's time, so a session that ended well is emptied and
 * used again. Drools' own pool would also take back one whose rule threw, in whatever state that left it.
 */
public final class Engine {

    private final KieBase network;
    private final RuleIndex rules;
    private final Map<String, Object> globals;
    private final int mostIdle;
    private final Deque<KieSession> idle = new ConcurrentLinkedDeque<>();

    /**
     * @param globals the rule data that DRL reads, by the names that it declares
     * @param mostIdle how many emptied sessions to keep
     */
    public Engine(RuleBase base, RuleBase.Purpose purpose, Map<String, Object> globals, int mostIdle) {
        this.network = base.network(purpose);
        this.rules = new RuleIndex(base.rules());
        this.globals = Map.copyOf(globals);
        this.mostIdle = mostIdle;
    }

    public <T> T evaluate(Function<Session, T> evaluation) {
        KieSession drools = take();
        boolean kept = false;
        try {
            globals.forEach(drools::setGlobal);
            T result = evaluation.apply(new Session(drools, rules));
            if (idle.size() < mostIdle) {
                SessionReset.empty(drools);
                kept = idle.offerFirst(drools);
            }
            return result;
        } finally {
            if (!kept) {
                drools.dispose();
            }
        }
    }

    private KieSession take() {
        KieSession emptied = idle.pollFirst();
        // Never ThreadSafeOption.NO, though one thread uses a session: all sessions would share each rule's arguments.
        return emptied == null ? network.newKieSession() : emptied;
    }
}
